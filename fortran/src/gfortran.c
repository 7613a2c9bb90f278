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

/* A kind of 0 is unknown. */
static CFI_type_t type_code(int category, size_t kind) {
    static const CFI_type_t classes[] = {[INTEGERS] = CFI_type_Integer,
                                         [LOGICALS] = CFI_type_Logical,
                                         [REALS] = CFI_type_Real,
                                         [COMPLEXES] = CFI_type_Complex};
    if (category >= INTEGERS && category <= COMPLEXES)
        return (CFI_type_t)(classes[category] + (kind << CFI_type_kind_shift));
    return category == CHARACTERS ? CFI_type_char
           : category == DERIVED  ? CFI_type_struct
                                  : CFI_type_other;
}

/* The descriptor has a size but no kind, and on x86 real(10) has the size of real(16). */
static CFI_type_t type_of(const own_descriptor *own) {
    size_t kind = own->category == COMPLEXES ? own->elem_len / 2 : own->elem_len;
    bool is_float = own->category == REALS || own->category == COMPLEXES;
    return type_code(own->category, LDBL_MANT_DIG == 64 && is_float && kind > 8 ? 0 : kind);
}

__attribute__((always_inline)) static inline CFI_cdesc_t *convert(const own_descriptor *own,
                                                                  CFI_cdesc_t *room) {
    if (is_absent(own))
        return NULL;
    /* Only what is not allocated is to have no address. */
    mpishim_gfortran_typed(own->base_addr ? own->base_addr : room, type_of(own), own->elem_len,
                           room);
    room->rank = own->rank;
    bool is_empty = own->elem_len == 0;
    for (int i = 0; i < own->rank; i++) {
        ptrdiff_t extent = own->dim[i].upper - own->dim[i].lower + 1;
        room->dim[i].lower_bound = own->dim[i].lower;
        room->dim[i].extent = extent < 0 ? 0 : extent;
        room->dim[i].sm = own->dim[i].stride * own->span;
        is_empty |= extent <= 0;
    }
    /* With q => p%y, the address of q(2:3) is wrong, and nothing tells that section from q. A class
     * array looks the same, but has the size of its declared type. */
    if (own->rank > 0 && !is_empty && own->span != (ptrdiff_t)own->elem_len)
        room->attribute = IS_EMBEDDED;
    return room;
}

CFI_cdesc_t *mpishim_gfortran_shaped(const void *given, CFI_cdesc_t *room) {
    return convert(given, room);
}

CFI_cdesc_t *mpishim_gfortran_any_rank(const void *given, CFI_type_t type, CFI_cdesc_t *room) {
    const own_descriptor *own = given;
    if (!convert(own, room))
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
