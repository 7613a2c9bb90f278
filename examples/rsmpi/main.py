"""Calls an rsmpi library with a split communicator.

cargo build && mpiexec -n 4 python main.py target/debug/libaverage.so
"""

import ctypes
import sys

from mpi4py import MPI

import mpishim

library = mpishim.load(sys.argv[1])
library.average.argtypes = [mpishim.Comm.Stable, ctypes.c_double]
library.average.restype = ctypes.c_double
library.average_world.restype = mpishim.Comm.Stable

world = MPI.COMM_WORLD
half = world.Split(world.rank % 2)
mean = library.average(half, world.rank)
half.Free()  # It is still ours to free.

means = library.average_world().to_mpi4py().gather(mean)
if world.rank == 0:
    print("means:", *means)
