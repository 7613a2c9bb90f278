/* A profiler of the real MPI. */
#include <mpi.h>
#include <stdio.h>

int MPI_Comm_size(MPI_Comm comm, int *size) {
    puts(comm == MPI_COMM_WORLD ? "profiled the world" : "profiled another");
    return PMPI_Comm_size(comm, size);
}
