/* One program of an MPMD job. With "convert" it converts and checks, with "own" it duplicates and
   splits MPI_COMM_SELF, and with "idle" it never calls mpishim. */
#include <mpi.h>

#include <mpishim.h>

#include "../check.h"

int main(int argc, char **argv) {
    CHECK(argc == 2);
    CHECK_MPI(MPI_Init(NULL, NULL));
    mpishim_handle handle, copy, part;
    if (strcmp(argv[1], "convert") == 0) {
        int32_t fortran, size;
        MPI_Comm comm;
        CHECK_OK(mpishim_comm_c2f(MPI_COMM_WORLD, &fortran));
        CHECK_OK(mpishim_comm_f2c(fortran, &comm));
        CHECK_OK(mpishim_comm_wrap(comm, &handle));
        CHECK_OK(mpishim_comm_size(handle, &size));
        CHECK_ERR(mpishim_comm_f2c(0x12345678, &comm), MPISHIM_ERR_HANDLE);
        CHECK_OK(mpishim_check());
        printf("converted among %d\n", size);
    } else if (strcmp(argv[1], "own") == 0) {
        CHECK_OK(mpishim_comm_wrap(MPI_COMM_SELF, &handle));
        CHECK_OK(mpishim_dup(handle, &copy));
        CHECK_OK(mpishim_comm_split(copy, 0, 0, &part));
        CHECK_OK(mpishim_free(&part));
        CHECK_OK(mpishim_free(&copy));
    }
    return MPI_Finalize();
}
