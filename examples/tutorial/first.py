from mpi4py import MPI

import mpishim

Comm = mpishim.Comm.StandardFortranPointer  # Fortran's `integer :: comm`
solver = mpishim.load("./libsolver.so")
solver.make_row.argtypes = [Comm, Comm]

world, row = MPI.COMM_WORLD, None
team = world.Split(MPI.UNDEFINED if world.rank == 0 else 1)  # all ranks but 0
if team:
    out = Comm.out()
    solver.make_row(team, out)
    row = out.value.to_mpi4py()
    members = row.gather(world.rank)
    if row.rank == 0:
        print(f"Fortran made a {type(row).__name__} of ranks {members} on {MPI.get_vendor()[0]}")
