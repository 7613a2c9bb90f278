/* Each way for a tool to define one of MPI's names and pass the call on. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <mpi.h>

#if defined(BY_PMPI)
int MPI_Comm_size(MPI_Comm comm, int *size) {
    return PMPI_Comm_size(comm, size);
}
#elif defined(BY_DLSYM)
int MPI_Comm_size(MPI_Comm comm, int *size) {
    int (*next)(MPI_Comm, int *);
    *(void **)&next = dlsym(RTLD_NEXT, "MPI_Comm_size");
    return next(comm, size);
}
#elif defined(BY_C)
void mpi_comm_size_(int *comm, int *size, int *error) {
    *error = MPI_Comm_size(*comm ? MPI_COMM_SELF : MPI_COMM_WORLD, size);
}
#elif defined(BY_CORE)
int measured_size(MPI_Comm comm, int *size);
int MPI_Comm_size(MPI_Comm comm, int *size) {
    return measured_size(comm, size);
}
#else
int measured_size(MPI_Comm comm, int *size) {
    return PMPI_Comm_size(comm, size);
}
#endif
