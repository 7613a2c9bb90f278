"""Cuts a ring in two with Scotch's ParMETIS interface, which takes an `MPI_Comm *`.

mpiexec -n 3 python partition.py libparmetis.so
"""

import sys
from ctypes import POINTER, c_float, c_int

import numpy as np
from mpi4py import MPI

import mpishim

PER_RANK, PARTS, METIS_OK = 8, 2, 1
lib = mpishim.load(sys.argv[1])
ints, floats = POINTER(c_int), POINTER(c_float)
lib.ParMETIS_V3_PartKway.argtypes = [*[ints] * 9, floats, floats, *[ints] * 3, mpishim.Comm.Pointer]


def array(values):
    return np.ctypeslib.as_ctypes(np.array(values, c_int))


def partition(comm: MPI.Comm) -> None:
    owners = PER_RANK * np.arange(comm.size + 1)
    vertices = np.arange(owners[comm.rank], owners[comm.rank + 1])
    neighbours = np.add.outer(vertices, [-1, 1]).ravel() % owners[-1]
    graph = array(owners), array(2 * np.arange(PER_RANK + 1)), array(neighbours), None, None
    counts = c_int(0), c_int(0), c_int(1), c_int(PARTS)  # no weights, from 0, one constraint
    balance = (c_float * PARTS)(*[1 / PARTS] * PARTS), c_float(1.05)
    options, cut, part = array([0, 0, 0]), c_int(), (c_int * PER_RANK)()
    if lib.ParMETIS_V3_PartKway(*graph, *counts, *balance, options, cut, part, comm) != METIS_OK:
        raise RuntimeError("ParMETIS_V3_PartKway failed")
    parts = comm.reduce(list(part))
    if comm.rank == 0:
        print("parts:", *parts)


workers = MPI.COMM_WORLD.Split(MPI.UNDEFINED if MPI.COMM_WORLD.rank == 0 else 0)
if workers:
    partition(workers)
    workers.Free()
