"""The same calls as before.py, with mpishim: mpiexec -n 4 python after.py path/to/liblibrary.so"""

import sys

from mpi4py import MPI

import mpishim
import mpishim.cffi

path, comm = sys.argv[1], MPI.COMM_WORLD

lib = mpishim.load(path)
lib.comm_size.argtypes = [mpishim.Comm]
size = lib.comm_size(comm)

lib.comm_size_by_pointer.argtypes = [mpishim.Comm.Pointer]
lib.comm_size_by_fortran.argtypes = [mpishim.Comm.FortranPointer]
by_pointer = lib.comm_size_by_pointer(comm)
by_fortran = lib.comm_size_by_fortran(comm)
assert size == by_pointer == by_fortran == 4

out = mpishim.Comm.Pointer.out()
lib.split_in_two.argtypes = [mpishim.Comm, mpishim.Comm.Pointer]
lib.split_in_two(comm, out)
with out.value.adopt() as half:
    members = half.to_mpi4py().allreduce(1)

ffi = mpishim.cffi.FFI()
ffi.cdef("int comm_size(MPI_Comm comm);")
size = ffi.load(path).comm_size(ffi.argument(mpishim.Comm, comm))
assert (size, members) == (4, 2)

# The lines of the table of one-for-one replacements.
assert mpishim.sizeof(MPI.Comm) == MPI._sizeof(MPI.Comm)
assert mpishim.addressof(comm) == MPI._addressof(comm)
assert mpishim.handleof(comm) == MPI._handleof(comm) % 256 ** MPI._sizeof(comm)
assert mpishim.Comm(comm).c2f() == comm.py2f()
assert mpishim.Comm.f2c(comm.py2f()).to_mpi4py() == comm
assert mpishim.Comm.from_value(MPI._handleof(comm)).to_mpi4py() == comm

print("passed")
