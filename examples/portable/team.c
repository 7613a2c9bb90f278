/* An ordinary MPI library. Build it once:  mpishim-mpicc -shared -fPIC team.c -o libteam.so */
#include <mpi.h>

double team_sum(MPI_Comm comm, double value) {
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, MPI_SUM, comm);
    return value;
}

double team_sum_f(MPI_Fint comm, double value) {
    return team_sum(MPI_Comm_f2c(comm), value);
}

/* Gives the even ranks a communicator of their own, and the others none. */
void team_evens(MPI_Comm comm, MPI_Comm *evens) {
    int rank;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_split(comm, rank % 2 ? MPI_UNDEFINED : 0, rank, evens);
}

MPI_Datatype team_type(void) {
    return MPI_DOUBLE;
}
