/* Statuses. MPI's private fields, which hold the count, are kept as they are in MPI_internal. */
#ifndef STATUSES_H
#define STATUSES_H

#include "binding.h"

typedef struct {
    _Alignas(8) int ints[8];
} native_status;

/* Copies the private fields, and marks the public ones as not written. */
void prepare_statuses(const MPI_Status *statuses, int64_t count, int *theirs);
/* Copies the private fields back, and the public ones that were written. */
void statuses_from_native(const int *theirs, int64_t count, MPI_Status *statuses);
/* Translates all the fields. */
void status_to_native(const MPI_Status *status, int *theirs);

#endif
