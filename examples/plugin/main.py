"""Calls the plug-in from Python: mpiexec -n 3 python main.py path/to/libring.so

It needs no mpi4py, but would take mpi4py's communicator and window in the same places.
"""

import ctypes
import sys

import numpy as np

import mpishim

ROWS, COLUMNS, DRAWS = 3, 4, 5

mpishim.init()
comm = mpishim.COMM_WORLD
ring = mpishim.load(sys.argv[1])
matrix = np.ctypeslib.ndpointer(np.float64, ndim=2, flags="C,W")
ring.ring_exchange_halo.argtypes = [mpishim.Comm.Stable, matrix, ctypes.c_int64, ctypes.c_int64]
ring.ring_draw_ticket.argtypes = [mpishim.Win.Stable, ctypes.POINTER(ctypes.c_int64)]
ring.mpishim_last_error.restype = ctypes.c_char_p


def check(result: int) -> None:
    if result != 0:
        print(ring.mpishim_last_error().decode(), file=sys.stderr)
        comm.abort(1)


field = 100.0 * comm.rank + np.add.outer(10 * np.arange(ROWS), np.arange(COLUMNS))
check(ring.ring_exchange_halo(comm, field, ROWS, COLUMNS))

ticket, total = ctypes.c_int64(), np.zeros(1, np.int64)
counter = mpishim.Win.create(np.zeros(1, np.int64), comm)
for _ in range(DRAWS):
    check(ring.ring_draw_ticket(counter, ticket))
    total += ticket.value
counter.free()
comm.allreduce(None, total, op=mpishim.SUM)

if comm.rank == 0:
    np.savetxt(sys.stdout, field, "%g")
    print("tickets add up to", total[0])
