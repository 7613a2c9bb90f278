"""Heats a plate with a laser that Python moves: python driver.py path/to/libsolver.so field.npy"""

import sys
from ctypes import c_double, c_int

import numpy as np
from mpi4py import MPI

import mpishim

SHAPE, PULSES, STEPS = (24, 18), 12, 5
_, library, output = sys.argv

solver = mpishim.load(library)
solver.solver_advance.argtypes = [mpishim.Comm.FortranPointer, mpishim.Buffer, c_int]
solver.solver_advance.restype = c_double

cart = MPI.COMM_WORLD.Create_cart(MPI.Compute_dims(MPI.COMM_WORLD.size, 2))
(m, n), rest = np.divmod(SHAPE, cart.dims)
if rest.any():
    sys.exit(f"{cart.dims} ranks do not divide {SHAPE} cells")

# The tile and its halo. The plate starts at 0, as does its boundary, apart from the warm west side.
x, y = np.ogrid[: m + 2, : n + 2]
x, y = x + m * cart.coords[0], y + n * cart.coords[1]
tile = np.zeros((m + 2, n + 2), order="F")
tile[x[:, 0] == 0] = 1
inside = tile[1:-1, 1:-1]

for pulse in range(PULSES):
    inside += np.exp(-((x - 2 * pulse) ** 2 + (y - pulse - 3) ** 2) / 8)[1:-1, 1:-1]
    hottest = solver.solver_advance(cart, mpishim.Buffer(tile, order="F"), STEPS)

# Rank r's tile arrives in tiles[:, :, r].
tiles = np.empty((m, n, cart.size), order="F")
mpishim.Comm(cart).gather(mpishim.Buffer(inside, order="F"), mpishim.Buffer(tiles, order="F"))
if cart.rank == 0:
    rows, columns = map(range, cart.dims)
    field = np.block([[tiles[:, :, cart.Get_cart_rank([i, j])] for j in columns] for i in rows])
    np.save(output, field)
    print(f"hottest: {hottest:.6f}")
cart.Free()
