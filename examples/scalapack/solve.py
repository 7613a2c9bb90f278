"""Solves a dense system with ScaLAPACK on all ranks but the first, which is free for other work.

mpiexec -n 3 python solve.py libscalapack-openmpi.so
"""

import sys
from ctypes import byref, c_int

import numpy as np
from mpi4py import MPI

import mpishim

N, BLOCK = 8, 2
lib = mpishim.load(sys.argv[1])
lib.Csys2blacs_handle.argtypes = [mpishim.Comm]


def ref(value: int):
    return byref(c_int(value))


def solve(comm: MPI.Comm, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Deals the columns of `a` out over one row of ranks. The first rank gets the solution."""
    context = c_int(lib.Csys2blacs_handle(comm))
    lib.Cblacs_gridinit(byref(context), b"Row", 1, comm.size)
    columns = np.asfortranarray(a[:, np.arange(N) // BLOCK % comm.size == comm.rank])
    x, pivots, info = b.copy(), (c_int * (N + BLOCK))(), c_int()
    a_layout, x_layout = ((c_int * 9)(1, context, N, n, BLOCK, BLOCK, 0, 0, N) for n in (N, 1))
    matrix = columns.ctypes, ref(1), ref(1), a_layout
    lib.pdgesv_(ref(N), ref(1), *matrix, pivots, x.ctypes, ref(1), ref(1), x_layout, byref(info))
    lib.Cblacs_gridexit(context)
    if info.value != 0:
        raise ArithmeticError(f"pdgesv gave info = {info.value}")
    return x


world = MPI.COMM_WORLD
lib.Cblacs_pinfo(byref(c_int()), byref(c_int()))
solvers = world.Split(MPI.UNDEFINED if world.rank == 0 else 0)
if solvers:
    a = np.eye(N) + 1 / np.add.outer(np.arange(N), 2.0 * np.arange(N) + 1)
    x = solve(solvers, a, a @ np.arange(1.0, N + 1))
    if solvers.rank == 0:
        print("x =", *x.round(9))
    solvers.Free()
