"""The examples of the manual's pages on Python, on two ranks. The argument is libcallee.so."""

import sys

import numpy as np
from mpi4py import MPI

import mpishim
import mpishim.cffi

path = sys.argv[1]

lib = mpishim.load(path)  # a ctypes.CDLL; MismatchError if it uses another MPI
lib.comm_size.argtypes = [mpishim.Comm]
size = lib.comm_size(MPI.COMM_WORLD)

lib.split_in_two.argtypes = [mpishim.Comm, mpishim.Comm.FortranPointer]
out = mpishim.Comm.FortranPointer.out()
lib.split_in_two(MPI.COMM_WORLD, out)
with out.value.adopt() as half:  # ours to free
    members = half.to_mpi4py().allreduce(1)
assert (size, members) == (2, 1)

ffi = mpishim.cffi.FFI()
ffi.cdef("int comm_size(MPI_Comm comm);")
size = ffi.load(path).comm_size(ffi.argument(mpishim.Comm, MPI.COMM_WORLD))
assert size == 2

comm = mpishim.COMM_WORLD
peer = 1 - comm.rank
grid = np.full((4, 6), float(comm.rank))

with mpishim.Buffer(grid[:, 1]).map("r") as a, mpishim.Buffer(grid[:, 0]).map("w") as b:
    MPI.COMM_WORLD.Sendrecv(a.to_mpi4py(), peer, recvbuf=b.to_mpi4py(), source=peer)
assert (grid[:, 0] == peer).all()

edge, halo = mpishim.Buffer(grid[:, -2]), mpishim.Buffer(grid[:, -1])
status, _ = mpishim.wait_all([comm.irecv(halo, peer), comm.isend(edge, peer)])
assert (status.source, status.count) == (peer, 4)
assert (grid[:, -1] == peer).all()

counter, ticket = np.zeros(1, "int64"), np.zeros(1, "int64")
with mpishim.Win.create(counter, comm, disp_unit=8) as win, win.lock(0):
    win.fetch_and_op(np.int64(1), ticket, rank=0, disp=0, op=mpishim.SUM)
assert counter[0] == (2 if comm.rank == 0 else 0)


def average(field):
    """Takes an array of NumPy, CuPy or PyTorch, or a slice of one."""
    mpishim.COMM_WORLD.allreduce(None, field, mpishim.SUM)
    field /= mpishim.COMM_WORLD.size


average(grid[:, 2])
assert (grid[:, 2] == 0.5).all()

sys.stdout.write("ok\n")
