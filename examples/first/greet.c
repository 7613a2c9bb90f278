/* Stands for any C library that takes an MPI_Comm. It knows nothing of mpishim. */

#include <mpi.h>
#include <stdio.h>

void greet_in_c(MPI_Comm comm) {
    int rank, size;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);
    printf("C is rank %d of %d\n", rank, size);
}
