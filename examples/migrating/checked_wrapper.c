/* Replaces wrapper.c for those who keep their glue: a bad handle is reported. */

#include <mpi.h>
#include <mpishim.h>
#include <stdio.h>

int comm_size(MPI_Comm comm);

int comm_size_wrapper(int32_t fortran) {
    MPI_Comm comm;
    if (mpishim_comm_f2c(fortran, &comm) != MPISHIM_OK) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        return -1;
    }
    return comm_size(comm);
}
