"""Writes one row per rank with PnetCDF, through cffi, with or without mpi4py.

mpiexec -n 3 python with_cffi.py libpnetcdf.so
"""

import sys

import numpy as np

import mpishim
import mpishim.cffi

try:
    from mpi4py.MPI import COMM_WORLD as comm
except ImportError:
    mpishim.init()
    comm = mpishim.COMM_WORLD

ffi = mpishim.cffi.FFI()  # knows MPI_Comm and the others, as this MPI has them
ffi.cdef("""
    #define NC_CLOBBER 0
    #define NC_DOUBLE 6
    int ncmpi_create(MPI_Comm comm, const char *path, int mode, MPI_Info info, int *file);
    int ncmpi_def_dim(int file, const char *name, int64_t length, int *id);
    int ncmpi_def_var(int file, const char *name, int type, int ndims, const int *dims, int *id);
    int ncmpi_enddef(int file);
    int ncmpi_put_vara_all(int file, int id, const int64_t *start, const int64_t *count,
                           const void *data, int64_t data_count, MPI_Datatype datatype);
    int ncmpi_close(int file);
    const char *ncmpi_strerror(int status);
""")
lib = ffi.load(sys.argv[1])


def check(status: int) -> None:
    if status != 0:
        raise OSError(ffi.string(lib.ncmpi_strerror(status)).decode())


row = np.arange(10.0 * comm.rank, 10.0 * comm.rank + 10)[::2]
file, dims, field = ffi.new("int *"), ffi.new("int[2]"), ffi.new("int *")
with mpishim.Info.create({"nc_var_align_size": "4096"}) as hints:
    c_comm, c_hints = ffi.argument(mpishim.Comm, comm), ffi.argument(mpishim.Info, hints)
    check(lib.ncmpi_create(c_comm, b"rows.nc", lib.NC_CLOBBER, c_hints, file))
check(lib.ncmpi_def_dim(file[0], b"y", comm.size, dims))
check(lib.ncmpi_def_dim(file[0], b"x", row.size, dims + 1))
check(lib.ncmpi_def_var(file[0], b"field", lib.NC_DOUBLE, 2, dims, field))
check(lib.ncmpi_enddef(file[0]))

with mpishim.Buffer(row).map("r", host=True) as m:
    data = ffi.cast("void *", m.address), m.count, ffi.argument(mpishim.Datatype, m.datatype)
    check(lib.ncmpi_put_vara_all(file[0], field[0], [comm.rank, 0], [1, row.size], *data))
check(lib.ncmpi_close(file[0]))
