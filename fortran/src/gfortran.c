#include "gfortran.h"

#include <float.h>

CFI_cdesc_t *mpishim_gfortran_typed(const void *address, CFI_type_t type, size_t bytes,
                                    CFI_cdesc_t *room) {
    room->base_addr = (void *)address;
    room->elem_len = bytes;
    room->version = CFI_VERSION;
    room->rank = 0;
    room->type = type;
    room->attribute = CFI_attribute_other;
    return address ? room : NULL;
}

CFI_cdesc_t *mpishim_gfortran_strings(const void *given, size_t length, CFI_cdesc_t *room) {
    if (!mpishim_gfortran_any_rank(given, 0, room))
        return NULL;
    if (room->attribute == HAS_NO_LENGTH)
        mpishim_gfortran_typed(room->base_addr, CFI_type_char, length, room);
    return room;
}

#ifdef HAS_GFORTRANS_HEADER

_Static_assert(INTEGERS == CFI_type_Integer && LOGICALS == CFI_type_Logical &&
                   REALS == CFI_type_Real && COMPLEXES == CFI_type_Complex,
               "the two descriptors number these alike");

/* A kind of 0 is unknown. */
static inline CFI_type_t type_code(int category, size_t kind) {
    if (category >= INTEGERS && category <= COMPLEXES)
        return (CFI_type_t)(category + (kind << CFI_type_kind_shift));
    return category == CHARACTERS ? CFI_type_char
           : category == DERIVED  ? CFI_type_struct
                                  : CFI_type_other;
}

/* The descriptor has a size but no kind, and on x86 real(10) has the size of real(16). */
static inline CFI_type_t type_of(const own_descriptor *own) {
    size_t kind = own->elem_len >> (own->category == COMPLEXES);
    bool is_float = own->category == REALS || own->category == COMPLEXES;
    return type_code(own->category, LDBL_MANT_DIG == 64 && kind > 8 && is_float ? 0 : kind);
}

INLINE CFI_cdesc_t *shaped(const own_descriptor *restrict own, CFI_cdesc_t *restrict room) {
    if (is_absent(own))
        return NULL;
    /* Only what is not allocated is to have no address. */
    mpishim_gfortran_typed(own->base_addr ? own->base_addr : room, type_of(own), own->elem_len,
                           room);
    room->rank = own->rank;
    for (int i = 0, rank = own->rank; i < rank; i++) {
        ptrdiff_t extent = own->dim[i].upper - own->dim[i].lower + 1;
        room->dim[i].lower_bound = own->dim[i].lower;
        room->dim[i].extent = extent < 0 ? 0 : extent;
        room->dim[i].sm = own->dim[i].stride * own->span;
    }
    /* With q => p%y, the address of q(2:3) is wrong, and nothing tells that section from q. A class
     * array looks the same, but has the size of its declared type. */
    if (own->rank > 0 && own->span != (ptrdiff_t)own->elem_len && own->elem_len > 0 &&
        !is_empty(room))
        room->attribute = IS_EMBEDDED;
    return room;
}

INLINE CFI_cdesc_t *any_rank(const own_descriptor *restrict own, CFI_type_t type,
                             CFI_cdesc_t *restrict room) {
    if (!shaped(own, room))
        return NULL;
    if (type)
        room->type = type;
    if (own->rank == 0 && own->category == CHARACTERS)
        room->attribute = HAS_NO_LENGTH;
    /* An assumed-size array has this upper bound, whatever its lower one. */
    if (own->rank > 0 && own->dim[own->rank - 1].upper == -1)
        room->dim[own->rank - 1].extent = -1;
    return room;
}

OUTLINE CFI_cdesc_t *shaped_in_general(const own_descriptor *own, CFI_cdesc_t *room) {
    return shaped(own, room);
}

OUTLINE CFI_cdesc_t *any_rank_in_general(const own_descriptor *own, CFI_type_t type,
                                         CFI_cdesc_t *room) {
    return any_rank(own, type, room);
}

/* Whether it has numbers or logicals of up to 8 bytes in that rank. The same function converts it
 * either way, but knowing this the compiler makes a copy with no loop and few branches. */
INLINE bool is_usual(const own_descriptor *own, int rank) {
    return USUALLY(IS_ALLOCATED(own) && own->rank == rank && own->elem_len <= 8 &&
                   own->category >= INTEGERS && own->category <= COMPLEXES &&
                   (rank == 0 || own->span == (ptrdiff_t)own->elem_len));
}

CFI_cdesc_t *mpishim_gfortran_shaped(const void *given, CFI_cdesc_t *room) {
    return is_usual(given, 1) ? shaped(given, room) : shaped_in_general(given, room);
}

CFI_cdesc_t *mpishim_gfortran_any_rank(const void *given, CFI_type_t type, CFI_cdesc_t *room) {
    if (is_usual(given, 1))
        return any_rank(given, type, room);
    return is_usual(given, 0) ? any_rank(given, type, room)
                              : any_rank_in_general(given, type, room);
}

void __mpishim_scalars_MOD_classify(const void *scalar, int32_t *category, int32_t *kind,
                                    size_t *bytes);

CFI_cdesc_t *mpishim_gfortran_class(const void *given, CFI_cdesc_t *room) {
    /* A class(*) scalar begins with the address of its data. */
    const void *address = given ? *(void *const *)given : NULL;
    if (!address)
        return NULL;
    int32_t category, kind;
    size_t bytes;
    __mpishim_scalars_MOD_classify(given, &category, &kind, &bytes);
    return mpishim_gfortran_typed(address, type_code(category, (size_t)kind), bytes, room);
}

#else

/* This is another compiler's header. If gfortran calls all the same, the readers are to say so. */
CFI_cdesc_t *mpishim_gfortran_shaped(const void *given, CFI_cdesc_t *room) {
    CFI_cdesc_t *foreign = mpishim_gfortran_typed(given, CFI_type_other, 0, room);
    room->version = 0;
    return foreign;
}

CFI_cdesc_t *mpishim_gfortran_any_rank(const void *given, CFI_type_t type, CFI_cdesc_t *room) {
    (void)type;
    return mpishim_gfortran_shaped(given, room);
}

CFI_cdesc_t *mpishim_gfortran_class(const void *given, CFI_cdesc_t *room) {
    return mpishim_gfortran_shaped(given, room);
}

#endif
