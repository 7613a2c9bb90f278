/* A library that calls MPI as it is loaded, as Open MPI's C++ bindings do. */
#include <mpi.h>

__attribute__((constructor)) static void look_at_the_world(void) {
    int initialized, size;
    MPI_Initialized(&initialized);
    if (initialized) {
        MPI_Comm_size(MPI_COMM_WORLD, &size);
    }
}
