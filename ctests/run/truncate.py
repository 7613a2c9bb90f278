"""Gives PnetCDF a communicator as a c_int, which is right only where handles are ints."""

import ctypes
import sys

from mpi4py import MPI

library = ctypes.CDLL(sys.argv[1])
comm, info = ctypes.c_int(MPI.COMM_WORLD.handle), ctypes.c_void_p(MPI.INFO_NULL.handle)
file = ctypes.c_int()
assert library.ncmpi_create(comm, b"file.nc", 0, info, ctypes.byref(file)) == 0
assert library.ncmpi_close(file) == 0
