"""Calls MPI inside a Numba function: mpiexec -n 3 python allreduce.py

Numba passes only numbers. `handleof` as a 64-bit integer serves for a C handle on every MPI. Pass
it as an argument, since a global would be compiled in and differs from one run to the next.
"""

from ctypes import CDLL, c_int, c_uint64, c_void_p

import numba
import numpy as np

import mpishim

mpishim.init()
MPI_Allreduce = CDLL(mpishim.runtime().path).MPI_Allreduce
MPI_Allreduce.argtypes = [c_void_p, c_void_p, c_int, c_uint64, c_uint64, c_uint64]


@numba.njit
def global_sum(values, datatype, op, comm):
    total = np.empty_like(values)
    if MPI_Allreduce(values.ctypes, total.ctypes, values.size, datatype, op, comm) != 0:
        raise RuntimeError("MPI_Allreduce failed")
    return total


comm = mpishim.COMM_WORLD  # or one of mpi4py's
handles = [mpishim.handleof(handle) for handle in (mpishim.DOUBLE, mpishim.SUM, comm)]
total = global_sum(np.array([1.0, comm.rank + 1.0]), *handles)
if comm.rank == 0:
    print("sums:", *total)
