/* Ordinary MPI and PnetCDF code, which knows nothing of mpishim. */

#include <pnetcdf.h>

#include "report.h"

enum { PER_RANK = 1000 };

#define TRY(call)                                                                                  \
    do {                                                                                           \
        int status = (call);                                                                       \
        if (status != NC_NOERR) {                                                                  \
            fprintf(stderr, "%s: %s\n", #call, ncmpi_strerror(status));                            \
            return 1;                                                                              \
        }                                                                                          \
    } while (0)

/* Each rank writes its share of 0, 1, 2, ..., then reads and checks the next rank's. */
int write_and_check(MPI_Comm comm, MPI_Info hints, const char *path) {
    int rank, size, file, dimension, variable, values[PER_RANK], wrong = 0;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);
    report_comm(comm);

    MPI_Offset start = rank * PER_RANK, count = PER_RANK, offset;
    for (int i = 0; i < PER_RANK; i++) {
        values[i] = (int)start + i;
    }
    TRY(ncmpi_create(comm, path, NC_CLOBBER, hints, &file));
    TRY(ncmpi_def_dim(file, "x", size * count, &dimension));
    TRY(ncmpi_def_var(file, "index", NC_INT, 1, &dimension, &variable));
    TRY(ncmpi_enddef(file));
    TRY(ncmpi_put_vara_int_all(file, variable, &start, &count, values));
    TRY(ncmpi_close(file));

    start = (rank + 1) % size * PER_RANK;
    TRY(ncmpi_open(comm, path, NC_NOWRITE, MPI_INFO_NULL, &file));
    TRY(ncmpi_inq_varoffset(file, variable, &offset));
    TRY(ncmpi_get_vara_int_all(file, variable, &start, &count, values));
    TRY(ncmpi_close(file));
    for (int i = 0; i < PER_RANK; i++) {
        wrong += values[i] != start + i;
    }
    MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_SUM, comm);

    char hint[32] = "unset", text[200];
    int found;
    MPI_Info_get(hints, "nc_var_align_size", sizeof hint - 1, hint, &found);
    snprintf(text, sizeof text, "%s: %d values read back, %d wrong; aligned to %s, at byte %lld",
             path, size * PER_RANK, wrong, hint, (long long)offset);
    report(comm, "PnetCDF", text);
    return wrong != 0;
}
