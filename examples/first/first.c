#include <mpi.h>
#include <mpishim.h>
#include <stdio.h>

void greet_in_fortran(const int32_t *comm);

int main(int argc, char **argv) {
    int32_t comm;
    MPI_Init(&argc, &argv);
    if (mpishim_comm_c2f(MPI_COMM_WORLD, &comm) == MPISHIM_OK)
        greet_in_fortran(&comm);
    else
        fprintf(stderr, "%s\n", mpishim_last_error());
    return MPI_Finalize();
}
