"""Passes a communicator to an f2py module, and takes ownership of the one that it returns.

FC=mpif90 python -m numpy.f2py --backend meson --dep ompi-fort -c -m halves halves.f90
mpiexec -n 3 python main.py
"""

import sys

import halves
from mpi4py import MPI

import mpishim

mpishim.check()  # MismatchError if the module and mpi4py were built for different MPIs
fortran = halves.split_in_two(mpishim.Comm(MPI.COMM_WORLD).c2f())
with mpishim.Comm.f2c(fortran).adopt() as half:
    members = half.to_mpi4py().gather(MPI.COMM_WORLD.rank)
    if half.rank == 0:
        sys.stdout.write(f"world ranks {members}\n")
