from ctypes import c_int

import numpy as np
from first import Comm, row, solver, world

import mpishim

solver.solve.argtypes = [Comm, Comm, np.ctypeslib.ndpointer(float, flags="C"), c_int, c_int]

u = np.zeros((64 + 2, 32 + 2))  # NumPy's last index is Fortran's first
if row:
    solver.solve(world, row, u, 32, 64)
else:
    plate = np.zeros((64, 96))
    plate[10:30, 20:44] = plate[40:52, 56:76] = 100
    start, strips = plate.copy(), np.hsplit(plate, 3)  # the strips are strided views

    comm = mpishim.Comm(world)
    for rank, strip in enumerate(strips, start=1):
        comm.send(strip, rank)
    mpishim.wait_all([comm.irecv(strip, rank) for rank, strip in enumerate(strips, start=1)])
    print(f"the hottest point has {plate.max():.2f} degrees")
    np.savez("plate.npz", start=start, end=plate)
