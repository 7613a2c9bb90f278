"""Writes one row per rank with PnetCDF, through ctypes, with or without mpi4py.

mpiexec -n 3 python with_ctypes.py libpnetcdf.so
"""

import sys
from ctypes import POINTER, c_char_p, c_int, c_int64, c_void_p

import numpy as np

import mpishim

try:
    from mpi4py.MPI import COMM_WORLD as comm
except ImportError:
    mpishim.init()
    comm = mpishim.COMM_WORLD

NC_CLOBBER, NC_DOUBLE = 0, 6
Pair = c_int64 * 2
lib = mpishim.load(sys.argv[1])
lib.ncmpi_create.argtypes = [mpishim.Comm, c_char_p, c_int, mpishim.Info, POINTER(c_int)]
lib.ncmpi_def_dim.argtypes = [c_int, c_char_p, c_int64, POINTER(c_int)]
lib.ncmpi_def_var.argtypes = [c_int, c_char_p, c_int, c_int, POINTER(c_int), POINTER(c_int)]
lib.ncmpi_put_vara_all.argtypes = [c_int, c_int, Pair, Pair, c_void_p, c_int64, mpishim.Datatype]
lib.ncmpi_strerror.restype = c_char_p


def check(status: int) -> None:
    if status != 0:
        raise OSError(lib.ncmpi_strerror(status).decode())


row = np.arange(10.0 * comm.rank, 10.0 * comm.rank + 10)[::2]
file, y, x, field = c_int(), c_int(), c_int(), c_int()
with mpishim.Info.create({"nc_var_align_size": "4096"}) as hints:
    check(lib.ncmpi_create(comm, b"rows.nc", NC_CLOBBER, hints, file))
check(lib.ncmpi_def_dim(file, b"y", comm.size, y))
check(lib.ncmpi_def_dim(file, b"x", row.size, x))
check(lib.ncmpi_def_var(file, b"field", NC_DOUBLE, 2, (c_int * 2)(y, x), field))
check(lib.ncmpi_enddef(file))

# PnetCDF needs host memory, and may swap bytes in its input: add copy=True if that is read-only.
with mpishim.Buffer(row).map("r", host=True) as data:
    start, count = Pair(comm.rank, 0), Pair(1, row.size)
    check(
        lib.ncmpi_put_vara_all(file, field, start, count, data.address, data.count, data.datatype)
    )
check(lib.ncmpi_close(file))
