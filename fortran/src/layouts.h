/* The layouts of descriptors.
 *
 * They belong to the Fortran compiler, so these C files are compiled with that compiler's
 * ISO_Fortran_binding.h and are no part of libmpishim. */
#ifndef MPISHIM_FORTRAN_LAYOUTS_H
#define MPISHIM_FORTRAN_LAYOUTS_H

#include <ISO_Fortran_binding.h>
#include <stdbool.h>
#include <stddef.h>

/* Data or a list, in a standard descriptor. */
typedef const CFI_cdesc_t *argument;

/* gfortran gives no descriptor or no address for what is not allocated, and flang no address. */
#define IS_ALLOCATED(given) ((given) && (given)->base_addr)

#define INLINE __attribute__((always_inline)) static inline
#define OUTLINE __attribute__((noinline)) static
#define USUALLY(condition) __builtin_expect(!!(condition), true)

#ifdef CFI_type_kind_shift
#define HAS_GFORTRANS_HEADER

/* gfortran's own descriptor, whose layout has been part of libgfortran's ABI since GCC 8. */
typedef struct {
    void *base_addr;
    ptrdiff_t offset;
    size_t elem_len;
    int version;
    signed char rank, category;
    short attribute;
    /* The bytes in a stride of 1: more than an element has in a pointer to a component. */
    ptrdiff_t span;
    struct {
        ptrdiff_t stride, lower, upper;
    } dim[];
} own_descriptor;

/* In the numbering of libgfortran, which mpishim_scalars.F90 uses too. */
enum { INTEGERS = 1, LOGICALS, REALS, COMPLEXES, DERIVED, CHARACTERS };

/* An absent argument that the caller passes on may have a descriptor, with no address. So has the
 * temporary of an array constructor that turned out empty, which alone has the bounds 0:-1. */
static inline bool is_absent(const own_descriptor *own) {
    return !own || (!own->base_addr &&
                    !(own->rank == 1 && own->dim[0].lower == 0 && own->dim[0].upper == -1));
}
#endif

#endif
