from mpi4py import MPI

import mpishim

Comm = mpishim.Comm.NonNull.StandardFortranPointer  # Fortran's `integer, intent(in)`
NewComm = mpishim.Comm.StandardFortranPointer  # and its `intent(out)`
solver = mpishim.load("./libsolver.so")
solver.make_row.argtypes = [Comm, NewComm]

world, row = MPI.COMM_WORLD, None
team = world.Split(MPI.UNDEFINED if world.rank == 0 else 1)  # all ranks but 0
if team:
    out = NewComm.out()
    solver.make_row(team, out)
    row = out.value.to_mpi4py()
    members = row.gather(world.rank)
    if row.rank == 0:
        print(f"Fortran made a {type(row).__name__} of ranks {members} on {MPI.get_vendor()[0]}")
