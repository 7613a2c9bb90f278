/* The bodies of the calls that spec/calls/ marks FORTRAN_ONLY. */
#include "generated/calls.h"
#include "gfortran.h"

#include <string.h>

/* Describes, in `room`, the part of each element of `data` that `first` is of the first one. */
static argument parts_of(mpishim_result *code, argument data, argument first, CFI_cdesc_t *room) {
    if (data->attribute == IS_COPY)
        return data;
    uintptr_t offset = (uintptr_t)first->base_addr - (uintptr_t)data->base_addr;
    bool is_inside = (offset <= data->elem_len && first->elem_len <= data->elem_len - offset) ||
                     (offset == 0 && data->attribute == HAS_NO_LENGTH);
    if (first->rank != 0 || !(is_inside || is_empty(data)))
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT,
                               "first must be the first element of data, or a scalar inside it, "
                               "such as p(2)%%y for p(2:5)");
    memcpy(room, data, sizeof *room + (size_t)data->rank * sizeof *room->dim);
    room->base_addr = is_empty(data) ? data->base_addr : first->base_addr;
    room->elem_len = first->elem_len;
    room->type = first->type;
    room->attribute = CFI_attribute_other;
    return room;
}

void mpishim_fortran_v1_buffer_from_array(argument data, mpishim_buffer *buffer, scalar ierror,
                                          argument first) {
    mpishim_result code = MPISHIM_OK;
    data = STANDARD(data);
    REQUIRE_ALLOCATED(data);
    if (first)
        data = parts_of(&code, data, first, ROOM);
    mpishim_fortran_need_kind(&code, data, "data");
    /* The library writes only on success. If `data` is a buffer itself, it is not written. */
    const mpishim_buffer *described =
        mpishim_fortran_buffer(&code, data, "data", WITH_SHAPE, buffer, false);
    if (code == MPISHIM_OK && described != buffer)
        *buffer = *described;
    FINISH(MPISHIM_OK);
}

/* The two arrays of a conversion, and the number of handles. */
typedef struct {
    dense_array fortran, native;
    size_t count;
} handle_arrays;

/* It checks that `native` has room for as many handles as `fortran` has. */
INLINE handle_arrays read_arrays(mpishim_result *code, mpishim_kind kind, argument given_fortran,
                                 argument given_native) {
    dense_array fortran = mpishim_fortran_dense_array(code, given_fortran, "fortran");
    dense_array native = mpishim_fortran_dense_array(code, given_native, "native");
    /* A descriptor tells derived types apart only by size. */
    if (!fortran.holds_integers && !(fortran.is_derived && fortran.element_bytes == 4))
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT,
                               "fortran must hold integers of 4 or 8 bytes, or mpi_f08's handles");
    size_t count = fortran.element_bytes == 4 ? fortran.bytes / 4 : fortran.bytes / 8, width = 0;
    if (*code == MPISHIM_OK && native.bytes < count * sizeof(void *))
        *code = mpishim_sizeof(kind, &width);
    if (native.bytes < count * width)
        mpishim_fortran_refuse(code, MPISHIM_ERR_RANGE,
                               "native has %zu bytes, but %zu C handles take %zu; declare it "
                               "integer(c_intptr_t), with an element for each handle",
                               native.bytes, count, count * width);
    return (handle_arrays){fortran, native, count};
}

void mpishim_fortran_v1_f2c_array(scalar kind, argument fortran, argument native, scalar ierror) {
    mpishim_result code = MPISHIM_OK;
    REQUIRE_ALLOCATED(kind);
    REQUIRE_ARRAY(fortran);
    REQUIRE_ARRAY(native);
    mpishim_kind which = INT32(kind);
    handle_arrays it = read_arrays(&code, which, fortran, native);
    FINISH(mpishim_f2c_array(which, it.fortran.address, it.fortran.element_bytes, it.count,
                             it.native.address));
}

void mpishim_fortran_v1_c2f_array(scalar kind, argument native, argument fortran, scalar ierror) {
    mpishim_result code = MPISHIM_OK;
    REQUIRE_ALLOCATED(kind);
    REQUIRE_ARRAY(fortran);
    REQUIRE_ARRAY(native);
    mpishim_kind which = INT32(kind);
    handle_arrays it = read_arrays(&code, which, fortran, native);
    FINISH(mpishim_c2f_array(which, it.native.address, it.count, it.fortran.address,
                             it.fortran.element_bytes));
}

/* Which of MPISHIM_STATUS_* `native` is. */
INLINE int32_t status_form(mpishim_result *code, dense_array native) {
    size_t bytes = 0;
    if (native.holds_integers)
        return native.element_bytes == 4 ? MPISHIM_STATUS_FORTRAN4 : MPISHIM_STATUS_FORTRAN8;
    if (*code == MPISHIM_OK)
        *code = mpishim_status_sizeof(&bytes);
    if (!native.is_derived || native.element_bytes != bytes)
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT,
                               "native must be an array of MPI_STATUS_SIZE integers of 4 or 8 "
                               "bytes, or this MPI's type(MPI_Status)");
    return MPISHIM_STATUS_C;
}

void mpishim_fortran_v1_status_from_native(argument native, const mpishim_handle *datatype,
                                           mpishim_status *status, scalar ierror) {
    mpishim_result code = MPISHIM_OK;
    REQUIRE_ARRAY(native);
    dense_array it = mpishim_fortran_dense_array(&code, native, "native");
    int32_t form = status_form(&code, it);
    FINISH(mpishim_status_from_native(form, it.address, it.bytes, *datatype, status));
}

void mpishim_fortran_v1_status_to_native(const mpishim_status *status,
                                         const mpishim_handle *datatype, argument native,
                                         scalar ierror) {
    mpishim_result code = MPISHIM_OK;
    REQUIRE_ARRAY(native);
    dense_array it = mpishim_fortran_dense_array(&code, native, "native");
    int32_t form = status_form(&code, it);
    FINISH(mpishim_status_to_native(status, *datatype, form, it.address, it.bytes));
}

void mpishim_fortran_v1_sentinel_f2c(argument variable, void **address, scalar ierror) {
    mpishim_result code = MPISHIM_OK;
    variable = STANDARD(variable);
    REQUIRE_ALLOCATED(variable);
    /* MPI's choice arguments are often assumed-size, which is contiguous whatever its length. */
    if (!is_assumed_size(variable))
        mpishim_fortran_dense_array(&code, variable, "variable");
    int32_t sentinel = 0;
    size_t width = holds_integers(variable) ? variable->elem_len : 0;
    if (code == MPISHIM_OK)
        code = mpishim_sentinel_find(variable->base_addr, width, &sentinel);
    if (code == MPISHIM_OK && !sentinel)
        *address = variable->base_addr;
    FINISH(sentinel ? mpishim_sentinel_get(sentinel, address) : MPISHIM_OK);
}

void mpishim_fortran_v1_sentinel_register(scalar sentinel, argument variable, scalar ierror) {
    mpishim_result code = MPISHIM_OK;
    REQUIRE_ALLOCATED(sentinel);
    variable = STANDARD(variable);
    REQUIRE_ALLOCATED(variable);
    int32_t which = INT32(sentinel);
    if (!is_assumed_size(variable))
        is_usable(&code, variable, "variable");
    FINISH(mpishim_sentinel_register(which, variable->base_addr));
}
