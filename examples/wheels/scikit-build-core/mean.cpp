#include <mpi.h>
#include <mpishim_nanobind.hpp>

// Plain MPI, which knows nothing of Python or mpishim.
double mean(MPI_Comm comm, double x) {
    int ranks;
    MPI_Comm_size(comm, &ranks);
    MPI_Allreduce(MPI_IN_PLACE, &x, 1, MPI_DOUBLE, MPI_SUM, comm);
    return x / ranks;
}

NB_MODULE(_mean, m) {
    m.def("mean", [](mpishim::Comm comm, double x) { return mean(mpishim::to_mpi(comm), x); });
}
