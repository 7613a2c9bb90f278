/* The glue that before.f90 needs: one such function for each function of the library. */

#include <mpi.h>

int comm_size(MPI_Comm comm);

int comm_size_wrapper(MPI_Fint comm) {
    return comm_size(MPI_Comm_f2c(comm));
}
