#include "statuses.h"

#include "codes.h"
#include "errors.h"

enum { SOURCE, TAG, ERROR, PUBLIC };

void prepare_statuses(const MPI_Status *status, int64_t count, int *theirs) {
    for (; count > 0; count--, status++, theirs += mpi.status_size) {
        for (int i = 0; i < mpi.status_size - PUBLIC; i++) {
            theirs[mpi.status_private + i] = status->MPI_internal[i];
        }
        int *public = theirs + mpi.status_source;
        public[SOURCE] = public[TAG] = public[ERROR] = UNSET;
    }
}

void statuses_from_native(const int *theirs, int64_t count, MPI_Status *status) {
    for (; count > 0; count--, status++, theirs += mpi.status_size) {
        for (int i = 0; i < mpi.status_size - PUBLIC; i++) {
            status->MPI_internal[i] = theirs[mpi.status_private + i];
        }
        const int *public = theirs + mpi.status_source;
        int source = public[SOURCE], tag = public[TAG], error = public[ERROR];
        if (source != UNSET) {
            status->MPI_SOURCE = source >= 0 ? source : code_from_native(ROLE_rank, source);
        }
        if (tag != UNSET) {
            status->MPI_TAG = tag >= 0 ? tag : code_from_native(ROLE_tag, tag);
        }
        if (error != UNSET) {
            status->MPI_ERROR = error ? error_from_native(error) : MPI_SUCCESS;
        }
    }
}

void status_to_native(const MPI_Status *status, int *theirs) {
    prepare_statuses(status, 1, theirs);
    int *public = theirs + mpi.status_source;
    public[SOURCE] = (int)code_to_native(ROLE_rank, status->MPI_SOURCE);
    public[TAG] = (int)code_to_native(ROLE_tag, status->MPI_TAG);
    public[ERROR] = error_to_native(status->MPI_ERROR);
}
