"""One half of the plate, in Python: python heat.py path/to/libcoupler.so left|right"""

import sys
from ctypes import c_double, c_int

import numpy as np
from mpi4py import MPI  # noqa: F401 (initialises MPI)

import mpishim

ROWS, COLUMNS, MOST_STEPS, TOLERANCE = 12, 4, 2000, 1e-8
_, library, name = sys.argv
side = ["left", "right"].index(name)

coupler = mpishim.load(library)
coupler.coupler_init.argtypes = [c_int, mpishim.Comm.FortranPointer]
coupler.coupler_set_grid.argtypes = [mpishim.Comm.FortranPointer, c_int]
Column = np.ctypeslib.ndpointer(np.float64, ndim=1, flags="CONTIGUOUS")
coupler.coupler_exchange.argtypes = [c_int, Column, Column]
coupler.coupler_max.argtypes, coupler.coupler_max.restype = [c_double], c_double

out = mpishim.Comm.FortranPointer.out()
coupler.coupler_init(side, out)
with out.value.adopt() as realm:
    cart = realm.to_mpi4py().Create_cart([realm.size], reorder=True)
coupler.coupler_set_grid(cart, ROWS)
below, above = cart.Shift(0, 1)

n = ROWS // cart.size
x = (side * COLUMNS + np.arange(COLUMNS + 2)) / ROWS
y = (cart.rank * n + np.arange(n + 2))[:, None] / ROWS
exact = 1 + x**3 - 3 * x * y**2
# Only the plate's outer boundary is known.
u = np.zeros_like(exact)
u[:, -side] = exact[:, -side]
if cart.rank == 0:
    u[0] = exact[0]
if cart.rank == cart.size - 1:
    u[-1] = exact[-1]

edge, halo = (u[1:-1, column] for column in [(-2, -1), (1, 0)][side])
received = np.empty(n)
for step in range(1, MOST_STEPS + 1):
    coupler.coupler_exchange(n, edge.copy(), received)
    halo[:] = received
    cart.Sendrecv(u[-2], above, recvbuf=u[0], source=below)
    cart.Sendrecv(u[1], below, recvbuf=u[-1], source=above)
    u[1:-1, 1:-1] = (u[1:-1, :-2] + u[1:-1, 2:] + u[:-2, 1:-1] + u[2:, 1:-1]) / 4
    if coupler.coupler_max(abs(u - exact)[1:-1, 1:-1].max()) < TOLERANCE:
        if cart.rank == 0:
            sys.stdout.write(f"{name}: Python agrees after {step} steps\n")
        break
else:
    sys.exit("no agreement with the analytic solution")
cart.Free()
