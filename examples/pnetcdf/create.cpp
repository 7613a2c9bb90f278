// Creates a netCDF file in parallel, on a communicator that arrives as a Fortran integer.
#include <mpi.h>
#include <mpishim.hpp>
#include <pnetcdf.h>

void create_file(int fortran_comm) {
    auto comm = mpishim::Comm::f2c(fortran_comm).dup(); // freed at the end of the scope
    int file, dimension;
    if (ncmpi_create(mpishim::to_mpi(comm), "created.nc", NC_CLOBBER, MPI_INFO_NULL, &file) ||
        ncmpi_def_dim(file, "rank", comm.size(), &dimension) || ncmpi_close(file)) {
        throw std::runtime_error("PnetCDF failed");
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    create_file(MPI_Comm_c2f(MPI_COMM_WORLD));
    MPI_Finalize();
}
