/* Prints a communicator as C sees it. */

#include <mpi.h>
#include <stdint.h>
#include <stdio.h>

static inline void report(MPI_Comm comm, const char *who, const char *what) {
    int rank, world_rank;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_rank(MPI_COMM_WORLD, &world_rank);
    if (rank == 0) {
        printf("[rank %d] %-8s%s\n", world_rank, who, what);
        fflush(stdout);
    }
}

static inline void report_comm(MPI_Comm comm) {
    char text[80];
    int size, is_int = sizeof(MPI_Comm) == sizeof(int);
    uintptr_t value = (uintptr_t)comm;
    MPI_Comm_size(comm, &size);
    snprintf(text, sizeof text, "MPI_Comm %#jx (%s), size %d",
             (uintmax_t)(is_int ? (uint32_t)value : value), is_int ? "an int" : "a pointer", size);
    report(comm, "C", text);
}
