from ctypes import POINTER, c_char_p, c_int, c_int64

import numpy as np
from heat import row, u
from mpi4py import MPI

import mpishim

Pair, Array = c_int64 * 2, np.ctypeslib.ndpointer(float, flags="C")
lib = mpishim.load("libpnetcdf.so", translate=True)
lib.ncmpi_create.argtypes = [mpishim.Comm, c_char_p, c_int, mpishim.Info, POINTER(c_int)]
lib.ncmpi_def_dim.argtypes = [c_int, c_char_p, c_int64, POINTER(c_int)]
lib.ncmpi_def_var.argtypes = [c_int, c_char_p, c_int, c_int, POINTER(c_int), POINTER(c_int)]
lib.ncmpi_put_vara_double_all.argtypes = [c_int, c_int, Pair, Pair, Array]

NC_CLOBBER, NC_DOUBLE = 0, 6
file, y, x, field = c_int(), c_int(), c_int(), c_int()
strip = u[1:-1, 1:-1].copy()
if row and (
    lib.ncmpi_create(row, b"plate.nc", NC_CLOBBER, MPI.INFO_NULL, file)
    or lib.ncmpi_def_dim(file, b"y", 64, y)
    or lib.ncmpi_def_dim(file, b"x", 96, x)
    or lib.ncmpi_def_var(file, b"temperature", NC_DOUBLE, 2, (c_int * 2)(y, x), field)
    or lib.ncmpi_enddef(file)
    or lib.ncmpi_put_vara_double_all(file, field, Pair(0, 32 * row.rank), Pair(64, 32), strip)
    or lib.ncmpi_close(file)
):
    raise OSError("PnetCDF failed")
