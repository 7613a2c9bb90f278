/* Gives MPI each kind of a GPU's memory. */
#include <mpi.h>

#include "gpu.h"

int main(void) {
    MPI_Init(NULL, NULL);
    gpu_open();
    void *device = gpu_alloc(64, GPU_DEVICE);
    MPI_Send(gpu_alloc(64, GPU_PINNED), 1, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD);
    MPI_Send(gpu_alloc(64, GPU_MANAGED), 1, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD);
    MPI_Send(device, 0, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD);
    MPI_Recv(device, 1, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
