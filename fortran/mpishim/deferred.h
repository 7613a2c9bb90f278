/* gfortran's arrays, before they are converted.
 *
 * Most data and lists lie in one line, which is faster to see in gfortran's own descriptor than
 * it is to make a standard one. So an entry passes that on, inside a stand-in whose version every
 * reader of standard descriptors refuses. All else is converted, and checked in full.
 */
#ifndef MPISHIM_FORTRAN_DEFERRED_H
#define MPISHIM_FORTRAN_DEFERRED_H

#include <stdint.h>

#include "layouts.h"

/* Room for a descriptor, until the function returns. */
#define ROOM __builtin_alloca(sizeof(CFI_cdesc_t) + CFI_MAX_RANK * sizeof(CFI_dim_t))

#ifdef HAS_GFORTRANS_HEADER

enum { DEFERRED_VERSION = -1 };

/* The dummy that it came in: assumed-shape, assumed-rank, or that in a call which keeps it. */
enum { IN_SHAPED, IN_ANY_RANK, IN_KEPT };

#define DEFER(given, dummy)                                                                        \
    (&(CFI_cdesc_t){.base_addr = (void *)given, .version = DEFERRED_VERSION, .attribute = dummy})

__attribute__((visibility("hidden"))) argument mpishim_gfortran_standard(argument deferred,
                                                                         CFI_cdesc_t *room);

INLINE bool is_deferred(argument given) {
    return USUALLY(given) && USUALLY(given->version == DEFERRED_VERSION);
}

/* The standard descriptor of any argument, or NULL if it is absent. */
#define STANDARD(given) (is_deferred(given) ? mpishim_gfortran_standard(given, ROOM) : given)

/* The own descriptor of a deferred argument that has an address, or NULL. */
INLINE const own_descriptor *own_of(argument given) {
    const own_descriptor *own = is_deferred(given) ? given->base_addr : NULL;
    return IS_ALLOCATED(own) ? own : NULL;
}

/* Some elements, `step` bytes apart. A count of 0 stands for any other layout. */
typedef struct {
    int64_t count, step;
} line;

/* The length of a dimension, or 0 if it is empty or may be that of an assumed-size array. */
INLINE int64_t length_of(const own_descriptor *own, int i) {
    ptrdiff_t lower = own->dim[i].lower, upper = own->dim[i].upper;
    return RARELY(upper < lower) || RARELY(upper == -1) ? 0 : upper - lower + 1;
}

/* Whether the conversion would mark an array as embedded or a copy. */
INLINE bool is_marked(argument deferred, const own_descriptor *own) {
    return RARELY(own->span != (int64_t)own->elem_len) ||
           (RARELY(own->dim[0].lower == 0) && deferred->attribute == IN_KEPT);
}

/* The elements of an array of rank 1, unless it `is_marked` or may be assumed-size. */
INLINE line row_of(argument deferred, const own_descriptor *own) {
    if (is_marked(deferred, own))
        return (line){0};
    return (line){length_of(own, 0), own->dim[0].stride * (int64_t)own->elem_len};
}

/* The same for a scalar or a dense array too. */
INLINE line line_of(argument deferred, const own_descriptor *own) {
    const int64_t size = (int64_t)own->elem_len;
    if (RARELY(own->rank == 0))
        return (line){1, size};
    if (USUALLY(own->rank == 1) || is_marked(deferred, own))
        return row_of(deferred, own);
    int64_t count = 1;
    for (int i = 0; i < own->rank; i++)
        if (own->dim[i].stride != count || __builtin_mul_overflow(count, length_of(own, i), &count))
            return (line){0};
    return (line){count, size};
}

#else

/* This is another compiler's header, so the readers are to refuse whatever gfortran passes. */
#define DEFER(given, dummy) SHAPED(given)
#define STANDARD(given) (given)

#endif

#endif
