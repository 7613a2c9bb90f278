"""Each half of a native mpi4py job writes its world ranks with a PnetCDF that was built once."""

import sys
from ctypes import byref, c_char_p, c_int, c_int64, c_void_p

from mpi4py import MPI

import mpishim

NC_INT = 4
lib = mpishim.load(sys.argv[1])
lib.ncmpi_create.argtypes = [
    mpishim.Comm.Standard,
    c_char_p,
    c_int,
    mpishim.Info.Standard,
    c_void_p,
]

rank = MPI.COMM_WORLD.rank
half = MPI.COMM_WORLD.Split(rank % 2)
file, dimension, variable = c_int(), c_int(), c_int()
assert lib.ncmpi_create(half, b"half%d.nc" % (rank % 2), 0, MPI.INFO_NULL, byref(file)) == 0
assert lib.ncmpi_def_dim(file, b"member", c_int64(half.size), byref(dimension)) == 0
assert lib.ncmpi_def_var(file, b"rank", NC_INT, 1, byref(dimension), byref(variable)) == 0
assert lib.ncmpi_enddef(file) == 0
index = c_int64(half.rank)
assert lib.ncmpi_put_var1_int_all(file, variable, byref(index), byref(c_int(rank))) == 0
assert lib.ncmpi_close(file) == 0
