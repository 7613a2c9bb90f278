/* The ordinary handle mistakes, named as in docs/reference/checks.md. Nothing here calls mpishim,
   so that census.py can make the same mistakes with raw MPI and with mpi4py. */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "kinds.h"

enum { MAX_WRONG_VALUES = MAX_KINDS };

struct mistake {
    const char *name;
    /* Whether the values are given as Fortran integers or as C handles. */
    bool is_fortran;
    /* Returns how many wrong values it wrote: none where this is no mistake, or cannot be made. */
    size_t (*make)(const struct kind *kind, uint64_t *values);
};

extern const struct mistake mistakes[];
extern const size_t mistake_count;

/* Make and free the live objects that the mistakes start from. */
void mistakes_begin(void);
void mistakes_end(void);

#endif
