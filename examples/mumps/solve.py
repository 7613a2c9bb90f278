"""Even and odd ranks each solve a sparse system with MUMPS, which takes a Fortran communicator.

mpiexec -n 4 python solve.py libdmumps.so /usr/include/dmumps_c.h
"""

import re
import sys
from pathlib import Path

from mpi4py import MPI

import mpishim
import mpishim.cffi

START, ANALYSE_FACTOR_AND_SOLVE, END = -1, 6, -2
N = 5

# The struct changes between versions of MUMPS, so take it from the installed header.
header = Path(sys.argv[2]).read_text()
ffi = mpishim.cffi.FFI()
ffi.cdef("typedef int MUMPS_INT; typedef int64_t MUMPS_INT8;")
ffi.cdef("typedef double DMUMPS_REAL, DMUMPS_COMPLEX;")
ffi.cdef(re.search(r"#define MUMPS_VERSION_MAX_LEN \d+", header)[0])
ffi.cdef(re.search(r"typedef struct.*DMUMPS_STRUC_C;", header, re.DOTALL)[0])
ffi.cdef("void dmumps_c(DMUMPS_STRUC_C *);")
lib = ffi.load(sys.argv[1])

color = MPI.COMM_WORLD.rank % 2
comm = MPI.COMM_WORLD.Split(color)
mumps = ffi.new("DMUMPS_STRUC_C *", {"par": 1, "comm_fortran": mpishim.Comm(comm).c2f()})


def run(job: int) -> None:
    mumps.job = job
    lib.dmumps_c(mumps)
    if mumps.infog[0] < 0:
        raise ArithmeticError(f"MUMPS gave INFOG(1) = {mumps.infog[0]}")


run(START)
mumps.icntl[2] = 0  # no statistics
if comm.rank == 0:
    # A rod of N points, held at 0 at one end and at 6 or 12 at the other.
    entries = [(i, j) for i in range(1, N + 1) for j in range(1, N + 1) if abs(i - j) <= 1]
    rows, columns = (ffi.new("int[]", indices) for indices in zip(*entries))
    values = ffi.new("double[]", [2 if i == j else -1 for i, j in entries])
    x = ffi.new("double[]", [0] * (N - 1) + [6 * (color + 1)])
    mumps.n, mumps.nnz = N, len(entries)
    mumps.irn, mumps.jcn, mumps.a, mumps.rhs = rows, columns, values, x
run(ANALYSE_FACTOR_AND_SOLVE)
if comm.rank == 0:
    sys.stdout.write("x = " + " ".join(f"{value:g}" for value in x) + "\n")
run(END)
comm.Free()
