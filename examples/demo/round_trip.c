/* Takes a C communicator from Python and hands it to Fortran. */

#include <mpi.h>
#include <mpishim.h>

#include "report.h"

void hand_back(const int32_t *comm, int32_t *back);

int pass_on(MPI_Comm comm, int32_t *back) {
    int32_t fortran;
    if (mpishim_comm_c2f(comm, &fortran) != MPISHIM_OK) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        return 1;
    }
    report_comm(comm);
    hand_back(&fortran, back);
    return 0;
}

int identical(MPI_Comm a, MPI_Comm b) {
    int result;
    MPI_Comm_compare(a, b, &result);
    return result == MPI_IDENT;
}
