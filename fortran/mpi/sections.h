/* Reads the descriptors of the buffers that a call keeps. It is compiled with the Fortran
 * compiler's own header, and gives the library a form that is the same for every compiler. */
#ifndef MPISHIM_MPI_SECTIONS_H
#define MPISHIM_MPI_SECTIONS_H

#include <gfortran.h>

#include "registration.h"

/* As in crates/fortran/src/staged.rs. */
typedef struct {
    void *address;
    int64_t element_bytes;
    bool is_temporary, is_embedded, has_no_length;
    int32_t rank;
    int64_t bytes, shape[15], strides[15];
} section;

OUTLINE section *describe(const void *given, section *it) {
#ifdef HAS_GFORTRANS_HEADER
    /* Read as if it had a shape, an assumed-size array is empty or dense, and either will do. */
    argument array = mark_copy(SHAPED(given));
    *it = (section){0};
    if (!array)
        return it;
    it->is_temporary = array->attribute == IS_COPY;
    it->is_embedded = array->attribute == IS_EMBEDDED;
    it->has_no_length = array->rank == 0 && array->type == CFI_type_char;
    it->address = ((const own_descriptor *)given)->base_addr;
#else
    argument array = given;
    *it = (section){.address = array->base_addr};
#endif
    it->bytes = it->element_bytes = (int64_t)array->elem_len;
    bool is_dense = true;
    for (int i = 0; it->address && i < array->rank; i++) {
        int64_t extent = extent_of(array, i);
        if (extent == 1)
            continue;
        is_dense &= array->dim[i].sm == it->bytes;
        it->bytes *= extent;
        it->shape[it->rank] = extent;
        it->strides[it->rank++] = array->dim[i].sm;
    }
    if (is_dense || !it->bytes)
        it->rank = 0;
    it->is_temporary &= it->address && it->bytes;
    return it;
}

#define DESCRIBED(given) describe(given, __builtin_alloca(sizeof(section)))
#define NOT_DENSE ((void *)-1)

/* The fast path: the address, if `describe` would find adjacent elements and nothing to mark. */
INLINE void *dense_inline(const void *given) {
#ifdef HAS_GFORTRANS_HEADER
    const own_descriptor *own = given;
    if (RARELY(!own))
        return NOT_DENSE;
    if (USUALLY(own->rank) && (RARELY(own->span != (ptrdiff_t)own->elem_len) ||
                               RARELY(own->dim[0].lower == 0) || RARELY(own->dim[0].stride != 1)))
        return NOT_DENSE;
    for (int i = 1; RARELY(i < own->rank); i++) {
        ptrdiff_t extent = own->dim[i - 1].upper - own->dim[i - 1].lower + 1;
        if (own->dim[i].stride != own->dim[i - 1].stride * extent)
            return NOT_DENSE;
    }
    return own->base_addr;
#else
    argument array = given;
    CFI_index_t bytes = (CFI_index_t)array->elem_len;
    for (int i = 0; i < array->rank; bytes *= array->dim[i++].extent)
        if (array->dim[i].sm != bytes)
            return NOT_DENSE;
    return array->base_addr;
#endif
}

OUTLINE void *dense(const void *given) {
    return dense_inline(given);
}

#endif
