/* Stands for the library that you call. It stays as it is. */

#include <mpi.h>

int comm_size(MPI_Comm comm) {
    int size;
    MPI_Comm_size(comm, &size);
    return size;
}

int comm_size_by_pointer(MPI_Comm *comm) {
    return comm_size(*comm);
}

int comm_size_by_fortran(MPI_Fint *comm) {
    return comm_size(MPI_Comm_f2c(*comm));
}

void split_in_two(MPI_Comm comm, MPI_Comm *half) {
    int rank;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_split(comm, rank % 2, rank, half);
}
