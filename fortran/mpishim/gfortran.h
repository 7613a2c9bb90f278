/* Makes standard descriptors of the arguments that gfortran passes in its own forms. The entries in
 * generated/gfortran_entries.c use these; docs/contributing/fortran-compilers.md says why they
 * exist. */
#ifndef MPISHIM_FORTRAN_GFORTRAN_H
#define MPISHIM_FORTRAN_GFORTRAN_H

#include "descriptors.h"

/* An argument in one of those forms. */
typedef const void *unread;

#pragma GCC visibility push(hidden)

/* Each fills `room` and returns it, or returns NULL for an absent argument. */

/* An assumed-shape dummy. */
CFI_cdesc_t *mpishim_gfortran_shaped(const void *given, CFI_cdesc_t *room);

/* An assumed-rank dummy, whose actual argument may be assumed-size. `type` is 0 unless the dummy
 * has one. */
CFI_cdesc_t *mpishim_gfortran_any_rank(const void *given, CFI_type_t type, CFI_cdesc_t *room);

/* An assumed-rank dummy of strings, which have `length` characters. */
CFI_cdesc_t *mpishim_gfortran_strings(const void *given, size_t length, CFI_cdesc_t *room);

/* A class(*) scalar. */
CFI_cdesc_t *mpishim_gfortran_class(const void *given, CFI_cdesc_t *room);

/* A scalar of a known type. */
CFI_cdesc_t *mpishim_gfortran_typed(const void *address, CFI_type_t type, size_t bytes,
                                    CFI_cdesc_t *room);

#pragma GCC visibility pop

/* To an assumed-rank dummy, gfortran gives every variable the lower bound 1, and its own
 * temporaries 0. */
static inline argument mark_copy(CFI_cdesc_t *kept) {
    if (kept && kept->rank > 0 && kept->dim[0].lower_bound == 0)
        kept->attribute = IS_COPY;
    return kept;
}

/* What the entries convert with. */
#define KEPT(converted) mark_copy(converted)
#define SHAPED(given) mpishim_gfortran_shaped(given, ROOM)
#define ANY_RANK(given) mpishim_gfortran_any_rank(given, 0, ROOM)
#define CLASS(given) mpishim_gfortran_class(given, ROOM)
#ifdef HAS_GFORTRANS_HEADER
#define SCALAR(given) given
#define INT(given, bytes)                                                                          \
    (given                                                                                         \
         ? &(own_descriptor){.base_addr = (void *)given, .elem_len = bytes, .category = INTEGERS}  \
         : NULL)
#else
#define SCALAR(given) SHAPED(given)
#define INT(given, bytes) SHAPED(given)
#endif
#define STRING(given) mpishim_gfortran_typed(given, CFI_type_char, given##_length, ROOM)
#define STRINGS(given) mpishim_gfortran_strings(given, given##_length, ROOM)
#ifdef CFI_type_float128
#define WIDE(given, type) mpishim_gfortran_any_rank(given, type, ROOM)
#else
#define WIDE(given, type) ANY_RANK(given)
#endif

#define ALIAS(name, target) extern __typeof__(target) name __attribute__((alias(#target)))

#endif
