"""What each rank of the demo runs. The first rank of each communicator says what it saw."""

import argparse
import ctypes
import os
import sys

import mpishim


def say(comm, who: str, what: str) -> None:
    if comm.rank == 0:
        sys.stdout.write(f"[rank {mpishim.COMM_WORLD.rank}] {who:8}{what}\n")
        sys.stdout.flush()


def describe(comm) -> str:
    package = type(comm).__module__.partition(".")[0]
    return f"{package} {type(comm).__name__} {mpishim.handleof(comm):#x}, size {comm.size}"


def store(lib: ctypes.CDLL, half) -> None:
    """Python, Fortran, C, PnetCDF."""
    lib.store.argtypes = [mpishim.Comm.FortranPointer, mpishim.Info.FortranPointer, ctypes.c_char_p]
    path = f"half{mpishim.COMM_WORLD.rank // 2}.nc"
    with mpishim.Info.create({"nc_var_align_size": "4096"}) as hints:
        if lib.store(half, hints, path.encode()) != 0:
            raise RuntimeError(f"could not write and read {path}")


def round_trip(lib: ctypes.CDLL, part) -> None:
    """Python, C, Fortran, Python."""
    lib.pass_on.argtypes = [mpishim.Comm, mpishim.Comm.FortranPointer]
    lib.identical.argtypes = [mpishim.Comm, mpishim.Comm]
    out = mpishim.Comm.FortranPointer.out()
    if lib.pass_on(part, out) != 0:
        raise RuntimeError("C refused the communicator")
    back = out.value if isinstance(part, mpishim.Comm) else out.value.to_mpi4py()
    if not lib.identical(part, back):
        raise RuntimeError(f"sent {describe(part)}, but {describe(back)} came back")
    say(back, "Python", f"{describe(back)}: MPI_IDENT")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["store", "round_trip"])
    parser.add_argument("library", help="built from the C and Fortran files of that step")
    parser.add_argument("--no-mpi4py", action="store_true")
    args = parser.parse_args()
    step, first_part = (store, 2) if args.step == "store" else (round_trip, 3)

    if args.no_mpi4py:
        mpishim.init()
        world = mpishim.COMM_WORLD
        part = world.split(world.rank // first_part, world.rank)
    else:
        from mpi4py.MPI import COMM_WORLD as world

        part = world.Split(world.rank // first_part, world.rank)

    runtime, library = mpishim.runtime(), os.path.realpath(mpishim.get_library())
    say(world, "mpishim", f"{library} on {runtime.vendor} {runtime.version}")
    say(part, "Python", describe(part))
    step(mpishim.load(args.library), part)
    part.free()


if __name__ == "__main__":
    main()
