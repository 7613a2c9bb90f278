/* One parent spawns two children, so that their worlds differ in size. All of them check. */
#include <mpi.h>

#include <mpishim.h>

#include "../check.h"

int main(int argc, char **argv) {
    MPI_Comm peers, back;
    int32_t fortran;
    CHECK_MPI(MPI_Init(&argc, &argv));
    CHECK_MPI(MPI_Comm_get_parent(&peers));
    int is_parent = peers == MPI_COMM_NULL, checked = 1, total;
    if (is_parent) {
        CHECK_MPI(MPI_Comm_spawn(argv[0], MPI_ARGV_NULL, 2, MPI_INFO_NULL, 0, MPI_COMM_WORLD,
                                 &peers, MPI_ERRCODES_IGNORE));
    }
    CHECK_OK(mpishim_check());
    CHECK_OK(mpishim_comm_c2f(peers, &fortran));
    CHECK_OK(mpishim_comm_f2c(fortran, &back));
    CHECK_MPI(MPI_Allreduce(&checked, &total, 1, MPI_INT, MPI_SUM, back));
    if (is_parent) {
        printf("%d children checked\n", total);
    }
    CHECK_MPI(MPI_Comm_disconnect(&peers));
    return MPI_Finalize();
}
