/* PnetCDF, which knows nothing of devices, writes and reads them through its flexible API. */
#include "suite.h"

#include <pnetcdf.h>

int rank, next, previous;

#define CHECK_NC(call) CHECK_EQ(call, NC_NOERR)

int main(int argc, char **argv) {
    int size, file, dims[2], variable;
    CHECK_MPI(MPI_Init(&argc, &argv));
    CHECK_MPI(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    CHECK_MPI(MPI_Comm_size(MPI_COMM_WORLD, &size));
    next = (rank + 1) % size;
    gpu_open();
    array from = array_new(&interior, GPU_DEVICE, rank), to = array_new(&transposed, GPU_DEVICE, 9);
    const MPI_Offset own[] = {rank, 0}, other[] = {next, 0}, row[] = {1, from.count};
    mpishim_mapping mapping;
    /* A GPU-aware MPI does not make a library GPU-aware; that is what MAP_HOST is for. */
    CHECK_OK(mpishim_gpu_aware_set(MPISHIM_GPU_AWARE_YES));

    CHECK_NC(ncmpi_create(MPI_COMM_WORLD, argv[1], NC_CLOBBER, MPI_INFO_NULL, &file));
    CHECK_NC(ncmpi_def_dim(file, "rank", size, &dims[0]));
    CHECK_NC(ncmpi_def_dim(file, "index", from.count, &dims[1]));
    CHECK_NC(ncmpi_def_var(file, "values", NC_INT, 2, dims, &variable));
    CHECK_NC(ncmpi_enddef(file));
    CHECK_OK(mpishim_map(&from.buffer, READ | MPISHIM_MAP_HOST, &mapping));
    CHECK_NC(ncmpi_put_vara_all(file, variable, own, row, MAPPED(mapping)));
    CHECK_OK(mpishim_unmap(&mapping));
    CHECK_NC(ncmpi_close(file));

    CHECK_NC(ncmpi_open(MPI_COMM_WORLD, argv[1], NC_NOWRITE, MPI_INFO_NULL, &file));
    int *plain = malloc(4 * from.count);
    CHECK_NC(ncmpi_get_vara_int_all(file, variable, other, row, plain));
    for (int64_t i = 0; i < from.count; i++) {
        CHECK_EQ(plain[i], value(next, i));
    }
    free(plain);
    CHECK_OK(mpishim_map(&to.buffer, WRITE | MPISHIM_MAP_HOST, &mapping));
    CHECK_NC(ncmpi_get_vara_all(file, variable, other, row, MAPPED(mapping)));
    CHECK_OK(mpishim_unmap(&mapping));
    CHECK_NC(ncmpi_close(file));
    array_expect(&to, to.count, next);
    array_free(&from);
    array_free(&to);
    CHECK_MPI(MPI_Finalize());
    puts("ok pnetcdf");
    return 0;
}
