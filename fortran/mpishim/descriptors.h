/* Reads the data and the lists that Fortran passes by descriptor. */
#ifndef MPISHIM_FORTRAN_DESCRIPTORS_H
#define MPISHIM_FORTRAN_DESCRIPTORS_H

#include <stdlib.h>

#include "deferred.h"
#include "scalars.h"

/* As in mpishim_keywords.f90. */
typedef struct {
    int32_t is_bytes;
} mpishim_unit;

/* The values of `attribute` with which gfortran.c marks a descriptor that cannot be trusted. */
enum {
    /* The compiler's temporary, given to a call that keeps the memory. */
    IS_COPY = 64,
    /* Its elements lie inside larger ones. Its address, or the size of an element, may be wrong. */
    IS_EMBEDDED,
    /* A scalar string, whose length may be that of the string that it is part of. */
    HAS_NO_LENGTH,
};

/* What a call wants of its data. */
typedef enum {
    /* Only the elements, in their order. */
    AS_ELEMENTS,
    /* Those, or no buffer if it is MPI_IN_PLACE. */
    OR_IN_PLACE,
    /* The shape too, so the data must not be deferred. */
    WITH_SHAPE,
} data_use;

enum { LIST_ROOM = 128 };

/* A copy of some lists. One of a few dozen ranks needs no memory but the stack's. */
typedef struct {
    /* NULL until there is a copy. */
    void *numbers;
    size_t length;
    int64_t room[LIST_ROOM];
} list_copy;

/* A scalar, or an array with no gaps. */
typedef struct {
    void *address;
    size_t bytes, element_bytes;
    /* Whether its elements are integers of 4 or 8 bytes, or of a derived type. */
    bool holds_integers, is_derived;
} dense_array;

/* libmpishim exports this for us, but not in its header. */
bool mpishim_has_no_devices_(void);

#pragma GCC visibility push(hidden)

/* Says why `is_usable` is false. */
__attribute__((cold)) void mpishim_fortran_refuse_descriptor(mpishim_result *code, argument given,
                                                             const char *name);

/* The buffer that `data` is, or one in `room` that describes it. NULL if it is absent or refused.
 * Unless it `is_on_host` for certain, the library finds out where it is. */
const mpishim_buffer *mpishim_fortran_buffer(mpishim_result *code, argument data, const char *name,
                                             data_use use, mpishim_buffer *room, bool is_on_host);

/* It refuses an argument that is not contiguous. */
dense_array mpishim_fortran_dense_array(mpishim_result *code, argument given, const char *name);

/* Fills `blocks` with dense, 8-byte copies of the lists, whose names begin with `side`. There is no
 * copy if there are no counts. */
void mpishim_fortran_blocks(mpishim_result *code, const char *side, argument counts,
                            argument displacements, argument datatypes, list_copy *copy,
                            mpishim_blocks *blocks);

/* Makes a dense copy of a list, in integers of `width` bytes. */
void mpishim_fortran_list(mpishim_result *code, argument list, const char *name, size_t width,
                          list_copy *copy);

/* Turns `length` numbers from the `unit` that the caller stated, if any, into the elements of
 * `buffer`, which was made from `data`. With a `datatype`, they count that and stay. */
void mpishim_fortran_in_unit(mpishim_result *code, const mpishim_unit *unit, argument data,
                             const mpishim_buffer *buffer, const char *name,
                             const mpishim_handle *datatype, int64_t *numbers, size_t length);

/* Refuses data that may be of either of two kinds. */
void mpishim_fortran_need_kind(mpishim_result *code, argument data, const char *name);

/* Whether an array, which may be deferred, is allocated. */
bool mpishim_fortran_is_allocated(argument given);

#pragma GCC visibility pop

INLINE bool is_allocated(argument given) {
#ifdef HAS_GFORTRANS_HEADER
    return USUALLY(own_of(given)) || mpishim_fortran_is_allocated(given);
#else
    return IS_ALLOCATED(given);
#endif
}

/* Refuses an argument that is not allocated, or whose descriptor is foreign, a copy or embedded.
 * It is false after an earlier failure too. */
static inline bool is_usable(mpishim_result *code, argument given, const char *name) {
    if (!IS_ALLOCATED(given) || given->version != CFI_VERSION || given->attribute == IS_COPY ||
        given->attribute == IS_EMBEDDED)
        mpishim_fortran_refuse_descriptor(code, given, name);
    return *code == MPISHIM_OK;
}

static inline bool holds_integers(argument given) {
    return given->type == CFI_type_int32_t || given->type == CFI_type_int64_t;
}

/* gfortran may describe the empty a(3:1) in the same way. */
static inline bool is_assumed_size(argument given) {
    return given && given->rank > 0 && given->dim[given->rank - 1].extent == -1;
}

/* The number of elements along a dimension. */
static inline int64_t extent_of(argument given, int dimension) {
    /* gfortran gives upper - lower + 1 for an empty dimension, even when that is negative. */
    return given->dim[dimension].extent < 0 ? 0 : given->dim[dimension].extent;
}

static inline bool is_empty(argument given) {
    for (int i = 0; i < given->rank; i++)
        if (extent_of(given, i) == 0)
            return true;
    return false;
}

static inline void release(list_copy *copy) {
    if (copy->numbers != copy->room)
        free(copy->numbers);
}

#define REQUIRE_ARRAY(given) REQUIRE(is_allocated(given), given)
/* Data of an unknown kind is described as one of these. */
#define NEED_KIND(data)                                                                            \
    if (c_##data && (c_##data->element == MPISHIM_ELEMENT_FLOAT128 ||                              \
                     c_##data->element == MPISHIM_ELEMENT_COMPLEX256))                             \
    mpishim_fortran_need_kind(&code, data, #data)
/* With no `unit`, only a buffer of bytes leaves a doubt. */
#define IN_UNIT(result, data, ...)                                                                 \
    if (unit || (c_##data && c_##data->element == MPISHIM_ELEMENT_BYTE))                           \
    mpishim_fortran_in_unit(result, unit, data, c_##data, #data, __VA_ARGS__)
/* This expects `bool is_on_host` in scope. */
#define BUFFER_FOR(result, buffer, data, use)                                                      \
    mpishim_buffer buffer##_room;                                                                  \
    const mpishim_buffer *buffer =                                                                 \
        mpishim_fortran_buffer(result, data, #data, use, &buffer##_room, is_on_host)
#define BUFFER(buffer, data, use) BUFFER_FOR(&code, buffer, data, use)

#endif
