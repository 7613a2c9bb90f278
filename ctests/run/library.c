/* A library that passes on what it is given. */
#include <mpi.h>
#include <stddef.h>

void total_(const void *from, int *into) {
    MPI_Allreduce(from, into, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
}

void receive_(MPI_Status *status) {
    MPI_Recv(NULL, 0, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD, status);
}

void uses_mpi(void) {
    MPI_Barrier(MPI_COMM_WORLD);
}
