"""Things that a process can do only once. The first argument names one; it prints "ok" if done."""

import array
import ctypes
import importlib
import os
import re
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpishim
from mpishim import COMM_WORLD, DOUBLE, SUM, Comm


def fails(error, text, function, *arguments):
    try:
        function(*arguments)
    except error as caught:
        message = f"{getattr(caught, 'code', '')} {caught}"
    else:
        message = "no error"
    assert text in message, message
    return message


def declare(callee):
    lib = mpishim.load(callee)
    lib.comm_size.argtypes = [Comm]
    lib.initialise.argtypes = [Comm.FortranPointer]
    return lib


def no_mpi():
    class Last:
        """It is dropped when Python can no longer import."""

        def __del__(self, comm=COMM_WORLD, expected=mpishim.StateError):
            try:  # noqa: SIM105
                _ = comm.rank
            except expected:
                pass

    mpishim.last = Last()
    names = {DOUBLE: "double", SUM: "sum"}
    assert (names[DOUBLE], repr(COMM_WORLD)) == ("double", "<mpishim.Comm COMM_WORLD>")
    for use in (mpishim.runtime, COMM_WORLD.c2f, lambda: Comm.f2c(0), lambda: Comm(None)):
        fails(mpishim.StateError, "NO_MPI", use)
    mpishim.finalize()
    with open("/proc/self/maps") as maps:
        assert "libmpi." not in maps.read()


def no_argtypes(callee, starter):
    """The constant was imported before there was an MPI."""
    lib = ctypes.CDLL(callee)
    fails(ctypes.ArgumentError, "StateError", lib.comm_size, COMM_WORLD)
    if starter == "C":
        lib.initialise(ctypes.byref(ctypes.c_int()))
    else:
        importlib.import_module("mpi4py.MPI")
    assert lib.comm_size(COMM_WORLD) == 1
    assert isinstance(COMM_WORLD, Comm)
    if starter == "C":
        lib.MPI_Finalize()


def threads(callee, level):
    """A stale handle is refused, the GIL is kept only where it may be, and two threads are right
    or refused."""
    provided = mpishim.init(None if level == "default" else level)
    is_old_open_mpi = (mpishim.runtime().vendor, mpishim.runtime().version[0]) == ("Open MPI", "4")
    default = "serialized" if is_old_open_mpi else "multiple"
    assert provided == (default if level == "default" else level)

    lib = mpishim.load(callee)
    lib.MPI_Comm_dup.argtypes = [Comm, Comm.Pointer]
    made = Comm.Pointer.out()
    lib.MPI_Comm_dup(COMM_WORLD, made)
    stale = made.value
    assert stale.size == COMM_WORLD.size
    lib.MPI_Comm_free(made)
    lib.MPI_Comm_dup(mpishim.COMM_SELF, made)
    fails(mpishim.HandleError, "FREED", stale.barrier)

    lib.ask_when_freed.argtypes = [mpishim.Datatype, ctypes.c_void_p, ctypes.c_void_p]
    has_gil = ctypes.c_int(-1)
    with mpishim.INT.dup() as datatype:
        lib.ask_when_freed(datatype, ctypes.pythonapi.PyGILState_Check, ctypes.byref(has_gil))
    assert has_gil.value == (provided != "multiple")

    rank, word = COMM_WORLD.rank, bytearray(2)
    with ThreadPoolExecutor(1) as pool:
        if provided in ("single", "funneled"):
            fails(mpishim.Error, "only the thread that", pool.submit(COMM_WORLD.barrier).result)
            return
        pool.submit(COMM_WORLD.barrier).result()
        if rank == 1:
            # It answers once rank 0 has made its second call, which MPI cannot tell it.
            while not os.path.exists(os.environ["TEST_SIGNAL"]):
                time.sleep(0.01)
            COMM_WORLD.send(b"hi", 0)
            return
        waiting = pool.submit(COMM_WORLD.irecv(word, 1).wait)
        time.sleep(0.3)
        try:
            if provided == "multiple":
                mpishim.COMM_SELF.sendrecv(b"me", 0, word, 0)
                assert word == b"me"
            else:
                fails(mpishim.Error, "another thread is in", mpishim.COMM_SELF.barrier)
                fails(mpishim.Error, "another thread is in", mpishim.finalize)
        finally:
            Path(os.environ["TEST_SIGNAL"]).touch()
        assert (waiting.result().source, word) == (1, b"hi")
    mpishim.finalize()


def no_memory():
    """Each call needs several times the room that is left."""
    mpishim.init()
    length, room = 1 << 22, bytearray(1)
    transfers, counts, text = [mpishim.Transfer()] * length, [1] * length, "x" * 8 * length
    datatypes, hints = [mpishim.BYTE] * length, mpishim.Info.create()
    escaped = text + "\udc80"  # Valid UTF-8 would not be copied.
    with open("/proc/self/statm") as statm:
        used = int(statm.read().split()[0]) * resource.getpagesize()
    for left, attempt in (
        (1, lambda: mpishim.wait_all(transfers)),
        (12, lambda: mpishim.test_any(transfers)),
        (20, lambda: mpishim.test_all(transfers)),
        (1, lambda: COMM_WORLD.allgatherv(room, room, counts)),
        (1, lambda: COMM_WORLD.reduce_scatter(room, room, counts)),
        (1, lambda: COMM_WORLD.alltoallw(room, [1], [0], datatypes, room, [1], [0], datatypes)),
        (1, lambda: mpishim.WIN_NULL.post(counts)),
        (1, lambda: mpishim.WIN_NULL.start(counts)),
        (12, lambda: hints.set("key", escaped)),
    ):
        resource.setrlimit(resource.RLIMIT_AS, (used + left * length, resource.RLIM_INFINITY))
        assert fails(MemoryError, "", attempt) != "no error"
    fails(mpishim.ArgumentError, "expected one of", mpishim.Buffer, room, text)
    resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
    hints.free()


def life_cycle(callee):
    """MPI arrives through RTLD_LOCAL; objects of every sort are still alive at exit."""
    global survivors
    lib = declare(callee)
    assert mpishim.runtime().state == "not_initialized"
    assert mpishim.sizeof(Comm) in (4, 8)
    fails(mpishim.StateError, "NOT_INITIALIZED", COMM_WORLD.c2f)
    fails(mpishim.ArgumentError, "'multiple'", mpishim.init, "many")
    assert mpishim.init("funneled") == mpishim.init() != "single"
    owned = COMM_WORLD.dup()
    for comm in (owned, owned, COMM_WORLD, COMM_WORLD):
        assert lib.comm_size(comm) == COMM_WORLD.size
    memory = mpishim.alloc_mem(8)
    survivors = owned, memory, memory.map(), owned.irecv(bytearray(1), persistent=True)
    mpishim.finalize()
    mpishim.finalize()
    assert mpishim.runtime().state == "finalized"
    for use in (owned.free, owned.barrier, COMM_WORLD.c2f, mpishim.init, survivors[-1].start):
        fails(mpishim.StateError, "FINALIZED", use)
    for comm in (owned, COMM_WORLD):
        fails(ctypes.ArgumentError, "StateError", lib.comm_size, comm)
    assert "owned" in repr(owned)


def finalize_at_exit():
    """The launcher fails a job that does not finalise."""
    mpishim.init()
    total = array.array("d", [1])
    COMM_WORLD.allreduce(None, total, SUM)
    assert total[0] == 2


def initialised_by_c(callee):
    lib = declare(callee)
    world, unwritten = Comm.FortranPointer.out(), Comm.FortranPointer.out()
    lib.initialise(world)
    assert (world.value, unwritten.value) == (COMM_WORLD, mpishim.COMM_NULL)
    mpishim.init()
    mpishim.finalize()
    assert lib.comm_size(COMM_WORLD) == lib.comm_size(COMM_WORLD) == 1
    lib.MPI_Finalize()
    fails(ctypes.ArgumentError, "StateError", lib.comm_size, COMM_WORLD)


def finalised_by_mpi4py(callee):
    from mpi4py import MPI

    lib = declare(callee)
    theirs = MPI.COMM_WORLD.Dup()
    for comm in (theirs, theirs, MPI.COMM_WORLD, MPI.COMM_WORLD):
        assert lib.comm_size(comm) == 1
    MPI.Finalize()
    for comm in (theirs, MPI.COMM_WORLD):
        fails(ctypes.ArgumentError, "StateError", lib.comm_size, comm)


def one_rank_gives_up(how):
    mpishim.init()
    with COMM_WORLD.dup() as comm, mpishim.Win.allocate(8, comm):
        if comm.rank == 0:
            if how == "abort":
                COMM_WORLD.abort(7)
            raise RuntimeError("rank 0 gives up")
        comm.recv(bytearray(1), 0)


def spawn():
    from mpi4py import MPI

    parent = MPI.Comm.Get_parent()
    theirs = parent or MPI.COMM_SELF.Spawn(sys.executable, sys.argv)
    mpishim.check()
    ours = Comm.f2c(theirs.py2f())
    assert type(ours.to_mpi4py()) is MPI.Intercomm
    word = bytearray(b"hello" if parent else b"there")
    ours.sendrecv(None, 0, word, 0)
    assert word == (b"there" if parent else b"hello")
    theirs.Disconnect()


def two_mpis(library, other_mpi, starter):
    """mpi4py loads its MPI locally, and init globally, where the library would bind to it."""
    if starter == "mpi4py":
        importlib.import_module("mpi4py.MPI")
    mpishim.init()
    message = fails(mpishim.MismatchError, os.path.basename(library), mpishim.load, library)
    named = {os.path.realpath(path) for path in re.findall(r"\((/.*?)\)", message)}
    assert named >= {other_mpi, os.path.realpath(mpishim.runtime().path)}, message
    fails(OSError, "libabsent.so", mpishim.load, "libabsent.so")
    mpishim.check()
    assert COMM_WORLD.size == 1


def second_mpi_through_ctypes(library):
    importlib.import_module("mpi4py.MPI")
    ctypes.CDLL(library)
    fails(mpishim.MismatchError, os.path.basename(library), mpishim.check)


def wrong_launcher(callee):
    mpishim.init()
    fails(mpishim.MismatchError, "started 2 processes", mpishim.check)
    fails(mpishim.MismatchError, "started 2 processes", mpishim.load, callee)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
    sys.stdout.write("ok\n")
