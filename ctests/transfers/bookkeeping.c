/* A window gathers an entry for each rank only when the ranks' sizes differ. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <mpi.h>
#include <mpishim.h>

#include "../check.h"

static int gathers;

int PMPI_Allgather(const void *send, int send_count, MPI_Datatype send_type, void *recv,
                   int recv_count, MPI_Datatype recv_type, MPI_Comm comm) {
    __typeof__(PMPI_Allgather) *real = dlsym(RTLD_NEXT, "PMPI_Allgather");
    gathers++;
    return real(send, send_count, send_type, recv, recv_count, recv_type, comm);
}

static int gathers_for(int64_t nbytes) {
    mpishim_handle comm, win;
    mpishim_buffer memory;
    gathers = 0;
    CHECK_OK(mpishim_comm_wrap(MPI_COMM_WORLD, &comm));
    CHECK_OK(mpishim_win_allocate(nbytes, MPISHIM_ELEMENT_BYTE, 1, NULL, comm, &memory, &win));
    CHECK_OK(mpishim_free(&win));
    return gathers;
}

int main(void) {
    int rank;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    CHECK_EQ(gathers_for(64), 0);
    CHECK_EQ(gathers_for(64 * rank), 1);
    return MPI_Finalize();
}
