/* Creates a netCDF file in parallel, on a communicator that arrives as a Fortran integer. */
#include <mpi.h>
#include <mpishim.h>
#include <pnetcdf.h>
#include <stdio.h>

int create_file(int32_t fortran_comm) {
    MPI_Comm comm;
    if (mpishim_comm_f2c(fortran_comm, &comm) != MPISHIM_OK) {
        fprintf(stderr, "%s\n", mpishim_last_error());
        return 1;
    }
    int ranks, file, dimension;
    MPI_Comm_size(comm, &ranks);
    return ncmpi_create(comm, "created.nc", NC_CLOBBER, MPI_INFO_NULL, &file) ||
           ncmpi_def_dim(file, "rank", ranks, &dimension) || ncmpi_close(file);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int failed = create_file(MPI_Comm_c2f(MPI_COMM_WORLD));
    MPI_Finalize();
    return failed;
}
