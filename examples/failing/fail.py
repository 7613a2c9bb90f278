"""Rank 1 names a root that does not exist, and ends the job in which rank 0 would wait for ever."""

import traceback

import numpy as np
from mpi4py import MPI

import mpishim


def main():
    comm = mpishim.Comm(MPI.COMM_WORLD)
    comm.broadcast(np.zeros(3), root=1 + 98 * comm.rank)


try:
    main()
except Exception:
    traceback.print_exc()
    mpishim.COMM_WORLD.abort(1)
