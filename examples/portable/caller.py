"""A native mpi4py calls a library that was built once: mpiexec -n 4 python caller.py LIBRARY"""

import ctypes
import sys

from mpi4py import MPI

import mpishim
import mpishim.cffi

lib = mpishim.load(sys.argv[1])
lib.team_sum.argtypes = [mpishim.Comm.Standard, ctypes.c_double]
lib.team_sum.restype = ctypes.c_double
total = lib.team_sum(MPI.COMM_WORLD, 0.5)
assert total == 2

evens = mpishim.Comm.StandardPointer.out()
lib.team_evens.argtypes = [mpishim.Comm.Standard, mpishim.Comm.StandardPointer]
lib.team_evens(MPI.COMM_WORLD, evens)
if MPI.COMM_WORLD.rank % 2:
    assert evens.value.to_mpi4py() == MPI.COMM_NULL
else:
    with evens.value.adopt() as team:
        assert team.to_mpi4py().allreduce(1) == lib.team_sum(team, 1) == 2

lib.team_type.restype = mpishim.Datatype.Standard
assert lib.team_type().to_mpi4py() == MPI.DOUBLE

ffi = mpishim.cffi.FFI(standard=True)
ffi.cdef("double team_sum(MPI_Comm comm, double value); MPI_Datatype team_type(void);")
lib = ffi.load(sys.argv[1])
assert lib.team_sum(ffi.argument(mpishim.Comm.Standard, MPI.COMM_WORLD), 0.5) == 2
assert ffi.result(mpishim.Datatype.Standard, lib.team_type()) == mpishim.DOUBLE
print("passed")
