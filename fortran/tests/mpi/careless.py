"""Makes one mistake with library.f90. mpi4py has errors returned, and nobody looks at them."""

import ctypes
import sys
from ctypes import byref, c_int

from mpi4py import MPI

library, mistake = ctypes.CDLL(sys.argv[1]), sys.argv[2]
world = MPI.COMM_WORLD.py2f()
if mistake == "garbage":
    library.split(byref(c_int(12345)), byref(c_int()), byref(c_int()), byref(c_int()))
elif mistake == "by value":
    library.total(world, byref(c_int()))
else:
    library.abandon(byref(c_int(world)))
