/* Turns a Fortran descriptor into a buffer, and reports the arguments that cannot be one. */
#include "descriptors.h"

#include <stdatomic.h>
#include <string.h>

/* In mpishim_transfers.f90. */
extern int32_t mpishim_fortran_in_place;

void mpishim_fortran_refuse_descriptor(mpishim_result *code, argument given, const char *name) {
    if (!IS_ALLOCATED(given))
        mpishim_fortran_refuse_unallocated(code, name);
    else if (given->version != CFI_VERSION)
        mpishim_fortran_refuse_foreign(code);
    else if (given->attribute == IS_COPY)
        mpishim_fortran_refuse(
            code, MPISHIM_ERR_BUFFER,
            "%s is a copy that gfortran frees when this call returns, as it "
            "makes of an expression or of a slice such as p%%y; pass a variable, "
            "or the buffer from mpishim_buffer_from_array(p, buffer, "
            "first=p(1)%%y)",
            name);
    else
        mpishim_fortran_refuse(code, MPISHIM_ERR_BUFFER,
                               "%s is a class array of an extended type, or a pointer to a slice "
                               "such as p%%y, and gfortran misdescribes those; for the first pass "
                               "a(:) inside select type, and for the second the slice itself",
                               name);
}

/* The element that a type travels as. MPISHIM_ELEMENT_BYTE is for an intrinsic type that has none
 * of its own, such as a string, and 0 for any other type.
 *
 * Compilers give one code several names, so the first match wins and a switch would not compile. */
INLINE mpishim_element element_of(CFI_type_t type) {
    static const struct {
        CFI_type_t type;
        mpishim_element element;
    } elements[] = {
        {CFI_type_double, MPISHIM_ELEMENT_FLOAT64},
        {CFI_type_float, MPISHIM_ELEMENT_FLOAT32},
        {CFI_type_int32_t, MPISHIM_ELEMENT_INT32},
        {CFI_type_int64_t, MPISHIM_ELEMENT_INT64},
        {CFI_type_double_Complex, MPISHIM_ELEMENT_COMPLEX128},
        {CFI_type_float_Complex, MPISHIM_ELEMENT_COMPLEX64},
        {CFI_type_int8_t, MPISHIM_ELEMENT_INT8},
        {CFI_type_int16_t, MPISHIM_ELEMENT_INT16},
        {CFI_type_long_double, MPISHIM_ELEMENT_LONG_DOUBLE},
        {CFI_type_long_double_Complex, MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX},
        {CFI_type_Bool, MPISHIM_ELEMENT_BOOL},
        {CFI_type_char, MPISHIM_ELEMENT_BYTE},
#ifdef CFI_type_int128_t
        {CFI_type_int128_t, MPISHIM_ELEMENT_INT128},
#endif
#ifdef CFI_type_float128
        {CFI_type_float128, MPISHIM_ELEMENT_FLOAT128},
        {CFI_type_float128_Complex, MPISHIM_ELEMENT_COMPLEX256},
#endif
#ifdef HAS_GFORTRANS_HEADER
        {CFI_type_Logical + (2 << CFI_type_kind_shift), MPISHIM_ELEMENT_LOGICAL16},
        {CFI_type_Logical + (4 << CFI_type_kind_shift), MPISHIM_ELEMENT_LOGICAL32},
        {CFI_type_Logical + (8 << CFI_type_kind_shift), MPISHIM_ELEMENT_LOGICAL64},
        {CFI_type_Logical + (16 << CFI_type_kind_shift), MPISHIM_ELEMENT_LOGICAL128},
        {CFI_type_ucs4_char, MPISHIM_ELEMENT_BYTE},
        /* Of kind 10 or 16, which NEED_KIND refuses where it matters. */
        {CFI_type_Real, MPISHIM_ELEMENT_FLOAT128},
        {CFI_type_Complex, MPISHIM_ELEMENT_COMPLEX256},
#endif
#ifdef CFI_type_bfloat /* flang, which marks a logical as an int_least type */
        {CFI_type_int_least16_t, MPISHIM_ELEMENT_LOGICAL16},
        {CFI_type_int_least32_t, MPISHIM_ELEMENT_LOGICAL32},
        {CFI_type_int_least64_t, MPISHIM_ELEMENT_LOGICAL64},
        {CFI_type_half_float, MPISHIM_ELEMENT_FLOAT16},
        {CFI_type_bfloat, MPISHIM_ELEMENT_BFLOAT16},
        {CFI_type_extended_double, MPISHIM_ELEMENT_LONG_DOUBLE},
        {CFI_type_extended_double_Complex, MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX},
        {CFI_type_half_float_Complex, MPISHIM_ELEMENT_BYTE},
        {CFI_type_bfloat_Complex, MPISHIM_ELEMENT_BYTE},
        {CFI_type_char16_t, MPISHIM_ELEMENT_BYTE},
        {CFI_type_char32_t, MPISHIM_ELEMENT_BYTE},
#endif
    };
#pragma GCC unroll 32
    for (size_t i = 0; i < sizeof elements / sizeof *elements; i++)
        if (USUALLY(elements[i].type == type))
            return elements[i].element;
    return 0;
}

/* Whether the fields after `version` are where this file expects them. */
static bool is_readable(argument given) {
    return given->version == CFI_VERSION;
}

/* As `is_usable`, and refuses an assumed-size array. Where gfortran describes the empty a(3:1) in
 * the same way, refusing both is safer than quietly sending nothing for the second. */
INLINE bool is_sound(mpishim_result *code, argument given, const char *name) {
    if (is_readable(given) && is_assumed_size(given))
        mpishim_fortran_refuse(
            code, MPISHIM_ERR_BUFFER,
            "%s is an assumed-size array, whose length is unknown; pass a(:n). "
            "gfortran may describe the empty section a(i:i-2) that way, or a "
            "last upper bound of -1; write a(i:max(j, i-1)), or use other bounds",
            name);
    return is_usable(code, given, name);
}

/* The bytes of the elements, if there are some and they are adjacent and in order; otherwise 0. */
INLINE int64_t dense_bytes(argument given) {
    int64_t bytes = (int64_t)given->elem_len;
    for (int i = 0; i < given->rank; i++) {
        const CFI_dim_t *dim = &given->dim[i];
        if (dim->extent <= 0 || (dim->sm != bytes && dim->extent != 1) ||
            __builtin_mul_overflow(bytes, dim->extent, &bytes))
            return 0;
    }
    return bytes;
}

OUTLINE dense_array checked_dense_array(mpishim_result *code, argument given, const char *name) {
    given = STANDARD(given);
    if (!is_sound(code, given, name))
        return (dense_array){0};
    int64_t bytes = dense_bytes(given);
    if (bytes == 0 && given->elem_len > 0 && !is_empty(given))
        mpishim_fortran_refuse(code, MPISHIM_ERR_BUFFER,
                               "%s has gaps between its elements; pass a contiguous array", name);
    return (dense_array){given->base_addr, (size_t)bytes, given->elem_len, holds_integers(given),
                         given->type == CFI_type_struct};
}

dense_array mpishim_fortran_dense_array(mpishim_result *code, argument given, const char *name) {
#ifdef HAS_GFORTRANS_HEADER
    const own_descriptor *own = own_of(given);
    if (own && (own->category == INTEGERS || own->category == DERIVED)) {
        const size_t size = own->elem_len;
        const line along = line_of(given, own);
        if (along.count && along.step == (int64_t)size)
            return (dense_array){own->base_addr, (size_t)along.count * size, size,
                                 own->category == INTEGERS && (size == 4 || size == 8),
                                 own->category == DERIVED};
    }
#endif
    return checked_dense_array(code, given, name);
}

/* MPI's sentinels that stand for data are integers, alone or in an array that a wrapper may pass
 * on. */
INLINE bool may_be_sentinel(argument data) {
    return data->base_addr == &mpishim_fortran_in_place ||
           (holds_integers(data) && (data->rank == 0 || is_assumed_size(data) ||
                                     (data->rank == 1 && data->dim[0].extent == 1)));
}

/* The MPISHIM_SENTINEL_* that such `data` is, or 0. */
INLINE int32_t sentinel_of(argument data) {
    if (data->base_addr == &mpishim_fortran_in_place)
        return MPISHIM_SENTINEL_IN_PLACE;
    int32_t sentinel = 0;
    mpishim_sentinel_find(data->base_addr, data->elem_len, &sentinel);
    return sentinel;
}

OUTLINE mpishim_result describe_with_shape(argument data, data_use use, mpishim_element element,
                                           mpishim_buffer *room) {
    int64_t shape[CFI_MAX_RANK + 1], strides[CFI_MAX_RANK + 1];
    int32_t ndim = 0;
    if (element == MPISHIM_ELEMENT_BYTE && data->elem_len != 1) {
        shape[ndim] = (int64_t)data->elem_len;
        strides[ndim++] = 1;
    }
    for (int i = 0; i < data->rank; i++) {
        /* The face a(1:1, :) is then as fast as the row a(1, :). */
        if (data->dim[i].extent == 1 && use != WITH_SHAPE)
            continue;
        shape[ndim] = extent_of(data, i);
        strides[ndim++] = data->dim[i].sm;
    }
    return mpishim_buffer_strided(data->base_addr, element, ndim, shape, strides,
                                  MPISHIM_BUFFER_FORTRAN_ORDER, room);
}

OUTLINE const mpishim_buffer *checked_buffer(mpishim_result *code, argument data, const char *name,
                                             data_use use, mpishim_buffer *room) {
    data = STANDARD(data);
    if (!data)
        return NULL;
    /* This comes first, as what stands for data may be an assumed-size array. */
    int32_t sentinel = is_readable(data) && may_be_sentinel(data) ? sentinel_of(data) : 0;
    if (sentinel == MPISHIM_SENTINEL_IN_PLACE && use == OR_IN_PLACE)
        return NULL;
    if (sentinel)
        mpishim_fortran_refuse(code, MPISHIM_ERR_BUFFER,
                               "%s is a sentinel such as MPI_IN_PLACE or MPI_BOTTOM, which holds "
                               "no data; pass the array itself",
                               name);
    if (!is_sound(code, data, name))
        return NULL;
    /* A descriptor tells derived types apart only by size. The library checks the contents. */
    if (data->type == CFI_type_struct && data->elem_len == sizeof *room && data->rank == 0)
        return data->base_addr;

    /* A scalar of a derived type is more likely a mistake, such as a c_ptr given for its memory. */
    bool is_records = data->type == CFI_type_struct && data->rank > 0;
    mpishim_element element = is_records ? MPISHIM_ELEMENT_BYTE : element_of(data->type);
    if (!USUALLY(element))
        mpishim_fortran_refuse(
            code, MPISHIM_ERR_TYPE,
            "%s is neither of an intrinsic type nor one mpishim_buffer; pass a "
            "derived type as an array, or wrap an address with mpishim_buffer_wrap",
            name);
    else if (data->attribute == HAS_NO_LENGTH)
        mpishim_fortran_refuse(code, MPISHIM_ERR_BUFFER,
                               "gfortran does not give the length of the string %s in this call; "
                               "pass an array of strings, or the buffer from "
                               "mpishim_buffer_from_array(s, buffer, first=s)",
                               name);
    if (*code != MPISHIM_OK)
        return NULL;

    /* The library is fastest with one dimension, so a scalar and a dense array get that. */
    int64_t bytes = use == WITH_SHAPE ? 0 : dense_bytes(data);
    if (bytes > 0)
        *code = mpishim_buffer_wrap(data->base_addr, bytes, element, 0, room);
    else
        *code = describe_with_shape(data, use, element, room);
    if (*code == MPISHIM_OK)
        return room;
    mpishim_fortran_keep_message();
    return NULL;
}

#ifdef HAS_GFORTRANS_HEADER

/* The element of each category and size that `general_buffer` has met, or 0. */
static _Atomic mpishim_element known_elements[COMPLEXES + 1][32];

INLINE _Atomic mpishim_element *known_element(const own_descriptor *own) {
    bool is_listed =
        USUALLY((unsigned char)own->category <= COMPLEXES) && USUALLY(own->elem_len < 32);
    return is_listed ? &known_elements[own->category][own->elem_len] : NULL;
}

/* No call reads the other dimensions, and to clear them would take longer than all the rest. */
INLINE const mpishim_buffer *on_host(void *address, mpishim_element element, line along,
                                     mpishim_buffer *room) {
    memset(room, 0, offsetof(mpishim_buffer, shape));
    memset(&room->array_run_, 0, sizeof *room - offsetof(mpishim_buffer, array_run_));
    room->address = address;
    room->element = element;
    room->memory = MPISHIM_MEMORY_HOST;
    room->device = MPISHIM_DEVICE_NONE;
    room->ndim = 1;
    room->shape[0] = along.count;
    room->strides[0] = along.step;
    return room;
}

/* As `may_be_sentinel`. */
INLINE bool is_suspect(const own_descriptor *own, line along) {
    return RARELY(own->base_addr == &mpishim_fortran_in_place) ||
           (RARELY(own->category == INTEGERS) && along.count == 1);
}

/* `room` describes deferred data, which `is_suspect`. */
OUTLINE const mpishim_buffer *unless_sentinel(mpishim_result *code, argument data, const char *name,
                                              data_use use, mpishim_buffer *room) {
    int32_t sentinel = MPISHIM_SENTINEL_IN_PLACE;
    if (room->address != &mpishim_fortran_in_place &&
        mpishim_sentinel_find(room->address, own_of(data)->elem_len, &sentinel) == MPISHIM_OK &&
        !sentinel)
        return room;
    return checked_buffer(code, data, name, use, room);
}

/* It takes deferred numbers or logicals in one line, in which `checked_buffer` would find no fault
 * unless they are a sentinel. It leaves all else to that, as it does a failure of the library's. */
OUTLINE const mpishim_buffer *general_buffer(mpishim_result *code, argument data, const char *name,
                                             data_use use, mpishim_buffer *room, bool is_on_host) {
    const own_descriptor *own = *code == MPISHIM_OK ? own_of(data) : NULL;
    bool is_numbers = own && own->category >= INTEGERS && own->category <= COMPLEXES;
    line along = is_numbers ? line_of(data, own) : (line){0};
    mpishim_element element = along.count ? element_of(type_of(own)) : 0;
    if (!element)
        return checked_buffer(code, data, name, use, room);
    if (known_element(own) && !atomic_load_explicit(known_element(own), memory_order_relaxed))
        atomic_store_explicit(known_element(own), element, memory_order_relaxed);
    if (is_on_host)
        on_host(own->base_addr, element, along, room);
    else if (mpishim_buffer_strided(own->base_addr, element, 1, &along.count, &along.step, 0, room))
        return checked_buffer(code, data, name, use, room);
    return is_suspect(own, along) ? unless_sentinel(code, data, name, use, room) : room;
}

#endif

const mpishim_buffer *mpishim_fortran_buffer(mpishim_result *code, argument data, const char *name,
                                             data_use use, mpishim_buffer *room, bool is_on_host) {
#ifdef HAS_GFORTRANS_HEADER
    /* The fast path has no loop and makes no call, and so saves no registers. */
    const own_descriptor *own = USUALLY(is_on_host) ? own_of(data) : NULL;
    if (USUALLY(own) && USUALLY((unsigned char)own->rank <= 1) && known_element(own)) {
        mpishim_element element = atomic_load_explicit(known_element(own), memory_order_relaxed);
        line along = USUALLY(own->rank) ? row_of(data, own) : (line){1, (int64_t)own->elem_len};
        if (USUALLY(element) && USUALLY(along.count)) {
            on_host(own->base_addr, element, along, room);
            return is_suspect(own, along) ? unless_sentinel(code, data, name, use, room) : room;
        }
    }
    return general_buffer(code, data, name, use, room, is_on_host);
#else
    (void)is_on_host;
    return checked_buffer(code, data, name, use, room);
#endif
}

bool mpishim_fortran_is_allocated(argument given) {
    given = STANDARD(given);
    return IS_ALLOCATED(given);
}

void mpishim_fortran_need_kind(mpishim_result *code, argument data, const char *name) {
#ifdef HAS_GFORTRANS_HEADER
    data = STANDARD(data);
    if (data && (data->type == CFI_type_Real || data->type == CFI_type_Complex))
        mpishim_fortran_refuse(
            code, MPISHIM_ERR_TYPE,
            "gfortran does not say here whether %s is of kind 10 or 16; give the "
            "operands one declared type and kind, or pass the buffer from "
            "mpishim_buffer_from_array(a, buffer, first=a(1))",
            name);
#else
    (void)code, (void)data, (void)name;
#endif
}
