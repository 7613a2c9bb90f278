import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
if world.rank == 0:
    plate = np.tile(np.repeat([1.0, 2.0, 3.0], 32), (64, 1))
    for rank, strip in enumerate(np.hsplit(plate, 3), start=1):
        world.Isend(strip.copy(), rank)  # mpi4py takes no strided array, hence the copy
else:
    strip = np.empty((64, 32))
    world.Recv(strip, 0)
    print(f"rank {world.rank} got strip {strip[-1, -1]:g}")
world.Barrier()
