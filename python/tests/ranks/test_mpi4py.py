"""Working beside mpi4py, 3.1 or 4, on four ranks."""

import ctypes
import gc
import os
import sys
import weakref
from ctypes import c_int

import numpy as np
import pytest
from mpi4py import MPI
from support import DTYPES, data, guarded, refused

import mpishim
from mpishim import Buffer, Comm

WORLD = MPI.COMM_WORLD


def test_every_kind_both_ways(declare, tmp_path):
    sending = MPI.COMM_SELF.Isend(b"", 0)
    objects = {
        "Comm": WORLD.Dup(),
        "Group": WORLD.Get_group(),
        "Info": MPI.Info.Create(),
        "Win": MPI.Win.Allocate(8, comm=WORLD),
        "Datatype": MPI.INT.Create_contiguous(2),
        "Op": MPI.Op.Create(lambda *_: None),
        "Request": WORLD.Recv_init(bytearray(1)),
        "Message": MPI.COMM_SELF.Mprobe(),
        "File": MPI.File.Open(MPI.COMM_SELF, str(tmp_path / "f"), MPI.MODE_CREATE | MPI.MODE_RDWR),
        "Errhandler": WORLD.Get_errhandler(),
    }
    if hasattr(MPI, "Session") and "sessions" in os.environ["HARNESS_FEATURES"]:
        objects["Session"] = MPI.Session.Init()
    for name, live in objects.items():
        kind = getattr(mpishim, name)
        for theirs in (live, getattr(MPI, f"{name.upper()}_NULL")):
            ours = kind(theirs)
            assert ours == theirs
            assert ours.c2f() == theirs.py2f() == declare(f"{name}_to_fortran", c_int, kind)(theirs)
            assert mpishim.sizeof(theirs) == mpishim.sizeof(type(theirs)) == MPI._sizeof(theirs)
            assert mpishim.c2f(theirs) == theirs.py2f()
            assert mpishim.addressof(theirs) == MPI._addressof(theirs)
            assert kind.from_value(MPI._handleof(theirs)).value == mpishim.handleof(theirs)
            back = kind.f2c(theirs.py2f()).to_mpi4py()
            assert isinstance(back, getattr(MPI, name))
            assert back == theirs
    del back
    objects.pop("Message").Recv(bytearray())
    sending.Wait()
    for name, live in objects.items():
        getattr(live, {"File": "Close", "Session": "Finalize"}.get(name, "Free"))()


def test_the_right_subclass():
    half = WORLD.Split(WORLD.rank % 2)
    for theirs in (
        WORLD.Create_cart([2, 2]),
        WORLD.Create_graph([1, 2, 3, 4], [1, 2, 3, 0]),
        WORLD.Create_dist_graph_adjacent([], []),
        half.Create_intercomm(0, WORLD, 1 - WORLD.rank % 2),
        half,
    ):
        ours = Comm.f2c(theirs.py2f())
        assert type(ours.to_mpi4py()) is type(ours.to_mpi4py()) is type(theirs)
        del ours
        gc.collect()
        theirs.Barrier()
        theirs.Free()
    assert mpishim.COMM_WORLD.to_mpi4py() is WORLD
    assert mpishim.SUM.to_mpi4py() is MPI.SUM


def test_python_to_c_to_fortran_and_back(declare):
    relay = mpishim.load(os.environ["TEST_RELAY"]).relay
    relay.argtypes = [Comm.FortranPointer, Comm.FortranPointer, ctypes.POINTER(c_int)]
    part = WORLD.Split(WORLD.rank == 3)
    out, size = Comm.FortranPointer.out(), c_int()
    relay(declare("Comm_to_fortran", Comm.Fortran, Comm)(part), out, size)
    assert MPI.Comm.Compare(out.value.to_mpi4py(), part) == MPI.IDENT
    assert size.value == (1 if WORLD.rank == 3 else 3)
    part.Free()


def test_a_borrowed_handle_keeps_its_source_and_notices_its_end():
    source = WORLD.Get_group()
    alive, borrowed = weakref.ref(source), mpishim.Group(source)
    back = borrowed.to_mpi4py()
    del source, borrowed
    assert back.size == WORLD.size
    alive().Free()
    del back
    assert alive() is None

    source = WORLD.Dup()
    borrowed = Comm(source)
    Comm.from_param(borrowed)
    source.Free()
    successor = WORLD.Dup()
    for use in (borrowed.c2f, lambda: Comm.from_param(borrowed), lambda: borrowed.send(b"", -3)):
        with refused("FREED", "mpi4py"):
            use()
    successor.Free()


def test_arguments_follow_their_object(declare):
    size = declare("comm_size", c_int, Comm)
    for color, expected in ((0, 4), (WORLD.rank, 1), (WORLD.rank % 2, 2)):
        theirs = WORLD.Split(color)
        stale = MPI.Intracomm(theirs)
        assert size(theirs) == size(theirs) == size(stale) == expected
        theirs.Free()
        with pytest.raises(ctypes.ArgumentError, match="HandleError"):
            size(stale)
    with pytest.raises(ctypes.ArgumentError, match=r"mpi4py\.MPI\.Info"):
        size(MPI.INFO_NULL)


def test_freeing_nulls_the_mpi4py_objects():
    source = MPI.Info.Create()
    with mpishim.Info(source).adopt() as info:
        many = [info.to_mpi4py() for _ in range(1000)][::7]
        lent = info.to_mpi4py()
        info.set("key", "value")
        assert lent["key"] == source["key"] == "value"
    assert lent == source == MPI.INFO_NULL
    assert not any(many)


def test_an_mpi4py_object_is_given_again_only_while_it_fits(declare):
    with Comm(WORLD).dup() as ours:
        assert ours.to_mpi4py() is ours.to_mpi4py()
    null = Comm(None)
    assert null.to_mpi4py() is not null.to_mpi4py()

    # MPI reuses the value, now for a grid.
    borrowed, one = Comm.from_value(MPI._handleof(MPI.COMM_SELF.Dup())), (c_int * 1)(1)
    address = mpishim.addressof(borrowed)
    assert type(borrowed.to_mpi4py()) is MPI.Intracomm
    declare("MPI_Comm_free", c_int, ctypes.c_void_p)(address)
    create = declare("MPI_Cart_create", c_int, Comm, c_int, *[ctypes.c_void_p] * 4)
    create(MPI.COMM_SELF, 1, one, one, None, address)
    grid = borrowed.to_mpi4py()
    assert (type(grid), grid.dims) == (MPI.Cartcomm, [1])
    grid.Free()


@pytest.mark.parametrize("is_in_cycle", [False, True])
def test_an_mpi4py_object_may_outlive_its_handle(leaks, is_in_cycle):
    class Holder:
        def __del__(self):
            if self.frees:
                self.handle.free()

    for frees in (True, False):
        handle, holder = mpishim.COMM_SELF.dup(), Holder()
        holder.handle, holder.frees, holder.cycle = handle, frees, is_in_cycle and holder
        theirs, value = handle.to_mpi4py(), handle.value
        del handle, holder
        gc.collect()
        assert (bool(theirs), len(leaks)) == (not frees, 0)
        del theirs
    assert len(leaks) == 1
    Comm.from_value(value).reclaim().free()


def test_the_error_handler_is_left_alone():
    theirs = WORLD.Dup()
    theirs.Set_errhandler(MPI.ERRORS_ARE_FATAL)
    handler = Comm(theirs).to_mpi4py().Get_errhandler()
    assert handler == MPI.ERRORS_ARE_FATAL
    handler.Free()
    theirs.Free()


def test_status(ring):
    left, right = ring
    theirs = MPI.Status()
    WORLD.Sendrecv(data(0, 5, "int32"), right, 77, np.zeros(9, "int32"), left, 77, theirs)
    ours = mpishim.Status.from_mpi4py(theirs, MPI.INT)
    assert (ours.source, ours.tag, ours.count, ours.cancelled) == (left, 77, 5, False)
    back = ours.to_mpi4py(mpishim.INT)
    assert (back.source, back.tag, back.Get_count(MPI.INT)) == (left, 77, 5)
    back = mpishim.Status(cancelled=True).to_mpi4py()
    assert (back.source, back.tag, back.Is_cancelled()) == (MPI.ANY_SOURCE, MPI.ANY_TAG, True)
    with pytest.raises(TypeError):
        mpishim.Status.from_mpi4py(ours)


@pytest.mark.parametrize("step", [1, 2])
def test_a_status_tells_mpi4py_its_bytes(comm, ring, step):
    left, right = ring
    outgoing, incoming = np.ones(16), np.zeros(40)[::step]
    statuses = [comm.sendrecv(outgoing, right, incoming, left)]
    sending = comm.isend(outgoing, right)
    statuses += [comm.probe(left, dtype=float), comm.irecv(incoming, left).wait()]
    sending.wait()
    for status in statuses:
        for theirs in (status.to_mpi4py(), status.to_mpi4py(MPI.DOUBLE)):
            assert (theirs.source, theirs.Get_count(MPI.DOUBLE)) == (left, 16)
        with refused("TYPE", "128 bytes"):
            status.to_mpi4py(MPI.INT)
    by_hand = mpishim.Status(count=3)
    assert (by_hand.to_mpi4py().Get_count(), by_hand.to_mpi4py(MPI.INT).Get_count()) == (3, 12)


def test_a_pointer_tells_what_a_function_freed_or_made(declare):
    incoming = np.zeros(1)
    requests = [MPI.COMM_SELF.Irecv(incoming, 0), MPI.COMM_SELF.Isend(np.ones(1), 0)]
    wait_all = declare("MPI_Waitall", c_int, c_int, mpishim.Request.Pointer, ctypes.c_void_p)
    assert wait_all(2, requests, ctypes.create_string_buffer(64)) == 0
    assert (requests, incoming[0]) == ([MPI.REQUEST_NULL] * 2, 1)

    create, info = declare("MPI_Info_create", c_int, mpishim.Info.Pointer), MPI.Info()
    assert create(info) == 0
    info.Set("key", "value")
    ours = mpishim.Info.f2c(info.py2f())
    assert declare("MPI_Info_free", c_int, mpishim.Info.Pointer)(ours) == 0
    with refused("FREED", r"out\(\)"):
        ours.get("key")

    grid = WORLD.Dup()
    for given in (grid, MPI.COMM_NULL, mpishim.COMM_NULL):
        declare("Comm_load_fortran", None, Comm.FortranPointer, Comm.Pointer)(MPI.COMM_SELF, given)
    assert (grid.size, bool(MPI.COMM_NULL), bool(mpishim.COMM_NULL)) == (4, False, False)
    grid.Free()


def test_a_plain_mpi4py_peer():
    """Odd ranks use only mpi4py."""
    peer, ours = WORLD.rank ^ 1, Comm(WORLD)
    for dtype in (name for name in DTYPES if name != "float16"):
        if WORLD.rank % 2:
            array = np.zeros(6, dtype)
            WORLD.Recv(array, peer, 5)
            WORLD.Send(array[::-1].copy(), peer, 6)
        else:
            ours.send(Buffer(data(1, 6, dtype).reshape(2, 3).T, "F"), peer, 5)
            with guarded(data(1, 6, dtype)[::-1], 2) as array:
                assert ours.recv(array, peer).tag == 6
    with guarded(np.array([3.0])) as largest:
        mine = np.array([WORLD.rank], float)
        (WORLD.Allreduce if WORLD.rank % 2 else ours.allreduce)(mine, largest, MPI.MAX)


def test_mappings_as_messages(ring):
    left, right = ring
    for cut in (np.s_[:, :], np.s_[::-1, ::2], np.s_[::-1, :600], np.s_[:0]):
        source = data(WORLD.rank, 8000).reshape(8, 1000)
        target, expected = np.zeros((2, 8, 1000))
        expected[cut] = data(left, 8000).reshape(8, 1000)[cut]
        with Buffer(source[cut]).map("r") as a, Buffer(target[cut]).map("w") as b:
            message = a.to_mpi4py()
            WORLD.Sendrecv(message, right, 0, b.to_mpi4py(), left)
            with pytest.raises(BufferError):
                WORLD.Recv(message, left)
        assert message == []
        assert np.array_equal(target, expected)


@pytest.mark.parametrize("cut", [np.s_[:], np.s_[::-1]], ids=["dense", "reversed"])
def test_a_dropped_mapping_lasts_as_long_as_its_message(ring, leaks, cut):
    left, right = ring
    first, second = np.zeros(4)[cut], np.zeros(4)[cut]
    request = WORLD.Irecv(Buffer(first).map("w").to_mpi4py(), left, 1)
    WORLD.Sendrecv(data(WORLD.rank, 4), right, 2, Buffer(second).map("w").to_mpi4py(), left, 2)
    WORLD.Send(-data(WORLD.rank, 4), right, 1)
    request.Wait()
    assert (-first).tolist() == second.tolist() == data(left, 4).tolist()


def test_a_mapping_keeps_only_the_messages_that_are_in_use():
    with Buffer(np.zeros(4)).map() as mapping:
        whole, memory = mapping.to_mpi4py(), mapping.to_mpi4py()[0]
        before = sys.getrefcount(MPI.DOUBLE)
        for _ in range(1000):
            mapping.to_mpi4py()
        assert (sys.getrefcount(MPI.DOUBLE) - before < 20, len(memory)) == (True, 32)
    assert (whole, len(memory)) == ([], 0)


def test_a_borrowed_window(ring):
    left, right = ring
    with guarded(data(left, 4)) as memory:
        theirs = MPI.Win.Create(memory, 8, comm=WORLD)
        ours = mpishim.Win(theirs)
        ours.fence()
        ours.put(data(WORLD.rank, 4).repeat(2)[::2], right)
        ours.fence()
        with guarded(data(WORLD.rank, 4), 2) as back:
            ours.get(back, right)
            ours.fence()
        with refused("NOT_OWNED"):
            ours.free()
        theirs.Free()
