from mpi4py import MPI

import mpishim

lib = mpishim.load("./libgreet.so")  # refused if it was built for another MPI
lib.greet_in_c.argtypes = [mpishim.Comm]
lib.greet_in_fortran.argtypes = [mpishim.Comm.FortranPointer]

lib.greet_in_c(MPI.COMM_WORLD)
lib.greet_in_fortran(MPI.COMM_WORLD)
