"""Handles passed by hand: mpiexec -n 4 python before.py path/to/liblibrary.so"""

import ctypes
import sys

import cffi
from mpi4py import MPI

path, comm = sys.argv[1], MPI.COMM_WORLD

lib = ctypes.CDLL(path)
MPI_Comm = ctypes.c_int if MPI._sizeof(MPI.Comm) == 4 else ctypes.c_void_p
lib.comm_size.argtypes = [MPI_Comm]
size = lib.comm_size(MPI_Comm.from_address(MPI._addressof(comm)))

by_pointer = lib.comm_size_by_pointer(ctypes.c_void_p(MPI._addressof(comm)))
by_fortran = lib.comm_size_by_fortran(ctypes.byref(ctypes.c_int(comm.py2f())))
assert size == by_pointer == by_fortran == 4

half = MPI.Intracomm()
lib.split_in_two.argtypes = [MPI_Comm, ctypes.c_void_p]
lib.split_in_two(MPI_Comm(MPI._handleof(comm)), MPI._addressof(half))
members = half.allreduce(1)
half.Free()

ffi = cffi.FFI()
ffi.cdef("typedef int MPI_Comm;" if MPI._sizeof(MPI.Comm) == 4 else "typedef void *MPI_Comm;")
ffi.cdef("int comm_size(MPI_Comm comm);")
size = ffi.dlopen(path).comm_size(ffi.cast("MPI_Comm *", MPI._addressof(comm))[0])
assert (size, members) == (4, 2)

print("passed")
