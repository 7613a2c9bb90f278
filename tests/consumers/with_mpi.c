/* An MPI program that hands a split communicator to mpishim, and says what mpishim found. */
#include <mpi.h>

#include <mpishim.h>
#include <stdio.h>

int main(void) {
    MPI_Comm alone, back;
    mpishim_runtime runtime;
    int32_t fortran;
    int rank;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_split(MPI_COMM_WORLD, rank, 0, &alone);
    mpishim_result result = mpishim_comm_c2f(alone, &fortran);
    if (result || (result = mpishim_comm_f2c(fortran, &back)) ||
        (result = mpishim_runtime_get(&runtime)) || (result = mpishim_check())) {
        printf("%s: %s\n", result == MPISHIM_ERR_MISMATCH ? "mismatch" : "error",
               mpishim_last_error());
    } else if (back == alone && fortran == MPI_Comm_c2f(alone)) {
        printf("%s, %s ABI, in %s\n", runtime.vendor,
               runtime.abi == MPISHIM_ABI_OTHER ? "unknown" : "known", runtime.path);
    }
    MPI_Comm_free(&alone);
    return MPI_Finalize();
}
