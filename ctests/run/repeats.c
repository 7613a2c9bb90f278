/* Gives a freed communicator to MPI again and again, from two places. */
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Comm comm, freed;
    int number;
    MPI_Init(&argc, &argv);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    freed = comm;
    MPI_Comm_free(&comm);
    for (int i = 0; i < 500; i++) {
        MPI_Comm_rank(freed, &number); /* line: rank */
        MPI_Comm_size(freed, &number); /* line: size */
    }
    return MPI_Finalize();
}
