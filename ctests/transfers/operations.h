/* What each reduction means, and on which element types it must work. */
#ifndef MPISHIM_TESTS_OPERATIONS_H
#define MPISHIM_TESTS_OPERATIONS_H

#include "job.h"

typedef struct {
    const char *name;
    mpishim_constant id;
    /* A bit for each family of elements that the MPI standard defines it on. */
    unsigned families;
} operation;

/* The first REDUCTIONS suit allreduce. The last two are for one-sided calls only. */
enum { REDUCTIONS = 10, OPERATIONS = 12 };
extern const operation operations[OPERATIONS];

/* The index-th value that one contributor brings to an operation. */
number operand(const operation *op, const element *type, int contributor, int64_t index);
number apply(const operation *op, const element *type, number target, number origin);

typedef enum { COLLECTIVE, ONE_SIDED } call_kind;

/* Whether a call with this result went ahead. It must on the types that every MPI has, it must not
   where the operation has no meaning, and a refusal must name both the operation and the type. */
int went_ahead(mpishim_result result, const operation *op, const element *type, call_kind call);

#endif
