"""Each rank owns columns 1 to 3 of its grid. Columns 0 and 4 get its neighbours' edges."""

import numpy as np

import mpishim

mpishim.init()
comm = mpishim.COMM_WORLD
left, right = (comm.rank - 1) % comm.size, (comm.rank + 1) % comm.size
grid = np.empty((4, 5))
grid[:] = 10 * comm.rank + np.arange(4)[:, None]

transfers = [
    comm.irecv(grid[:, 0], left, tag=0),
    comm.irecv(grid[:, 4], right, tag=1),
    comm.isend(grid[:, 3], right, tag=0),
    comm.isend(grid[:, 1], left, tag=1),
]
mpishim.wait_all(transfers)

if comm.rank == 0:
    for row in grid:
        print(f"{row[0]:g} {row[4]:g}")
