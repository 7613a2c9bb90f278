// An error handler that throws, through MPI and whatever stands in front of it.
#include <cstdio>
#include <mpi.h>

static void raise(MPI_Comm *, int *code, ...) {
    throw *code;
}

int main() {
    MPI_Init(nullptr, nullptr);
    MPI_Errhandler handler;
    MPI_Comm_create_errhandler(raise, &handler);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
    try {
        MPI_Send(nullptr, -1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    } catch (int) {
        std::puts("caught");
    }
    return MPI_Finalize();
}
