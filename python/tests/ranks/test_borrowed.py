"""Communicators and operations that only MPI itself can make."""

import contextlib
import ctypes
import os

import numpy as np
import pytest
from mpi4py import MPI
from support import data, guarded, refused

import mpishim

WORLD = MPI.COMM_WORLD


@contextlib.contextmanager
def freed(thing):
    yield thing
    thing.Free()


def test_a_grid():
    with freed(WORLD.Create_cart([2, 2], [True, False])) as theirs:
        grid = mpishim.Comm(theirs)
        assert (grid.topology, grid.is_inter, grid.ndim) == ("cartesian", False, 2)
        assert (grid.dims, grid.periods, grid.coords) == (
            (2, 2),
            (True, False),
            tuple(theirs.coords),
        )
        assert grid.coordinate(2, 0) == 1
        for axis, step in ((0, 1), (1, 1), (1, -1), (0, 5), (1, 2)):
            assert grid.shift(axis, step) == tuple(
                map(mpishim.rank_from_native, theirs.Shift(axis, step))
            )
        assert grid.shift(1, 2**31 - 1) == (mpishim.PROC_NULL,) * 2
        left, right = grid.shift(1)
        with guarded(np.ones(1) if left < 0 else np.full(1, 7.0)) as halo:
            grid.sendrecv(np.full(1, 7.0), right, halo, left)
        with refused("RANGE", "no dimension 2"):
            grid.shift(2)
        with refused("RANK"):
            grid.coordinate(4, 0)


def test_other_topologies(comm):
    assert comm.topology == "none"
    with refused("ARGUMENT", "Cartesian"):
        comm.shift(0)
    with refused("ARGUMENT", "remote group"):
        _ = comm.remote_size
    with freed(WORLD.Create_graph([1, 2, 3, 4], [1, 0, 3, 2])) as graph:
        assert mpishim.Comm(graph).topology == "graph"
    with freed(WORLD.Create_dist_graph_adjacent([], [])) as graph:
        assert mpishim.Comm(graph).topology == "distributed_graph"
    with comm.split_shared(-comm.rank) as node:
        assert (node.size, node.rank, node.owned) == (4, 3 - comm.rank, True)


def test_special_ranks(comm):
    for name in ("ANY_SOURCE", "PROC_NULL", "ROOT", "UNDEFINED"):
        assert mpishim.rank_from_native(getattr(MPI, name)) == getattr(mpishim, name)
        assert mpishim.rank_to_native(getattr(mpishim, name)) == getattr(MPI, name)
    with refused("RANK"):
        mpishim.rank_from_native(-77)
    assert comm.iprobe(MPI.PROC_NULL).source == mpishim.PROC_NULL


@pytest.fixture(scope="module", params=["alone", "beside the portable mpi.h"])
def _either_process(request):
    """Its library gives -1 and -3 a second meaning."""
    if request.param != "alone":
        team_sum = mpishim.load(os.environ["TEST_PORTABLE"]).team_sum
        team_sum.argtypes = mpishim.Comm.Standard, ctypes.c_double
        team_sum(WORLD, 0)


@pytest.mark.usefixtures("_either_process")
def test_mpi4pys_wildcards_and_neighbours(comm):
    with freed(WORLD.Create_cart([4], [False])) as line:
        ours, (left, right) = mpishim.Comm(line), line.Shift(0, 1)
        with guarded(data(left, 2) if line.rank else np.ones(2)) as halo:
            status = ours.sendrecv(data(line.rank, 2), right, halo, left, 5, MPI.ANY_TAG)
        assert (status.source, status.tag) == (left, 5 if line.rank else MPI.ANY_TAG)
        assert ours.shift(0) == (left, right)
        assert (ours.shift(0)[0] != MPI.PROC_NULL) == (left != mpishim.PROC_NULL) == bool(line.rank)
    assert mpishim.PROC_NULL not in (MPI.ANY_SOURCE, MPI.ROOT, mpishim.ANY_SOURCE, 0)
    with guarded(data(comm.rank ^ 1, 2)) as incoming:
        status = comm.sendrecv(data(comm.rank, 2), comm.rank ^ 1, incoming, MPI.ANY_SOURCE, 3)
    assert status.source == comm.rank ^ 1
    assert mpishim.Status(MPI.PROC_NULL).to_mpi4py().source == MPI.PROC_NULL
    assert not comm.split(MPI.UNDEFINED)
    assert mpishim.init(MPI.THREAD_FUNNELED) == MPI.Query_thread()


@pytest.mark.usefixtures("_either_process")
def test_mpi4pys_root(inter, call):
    root = 1 if WORLD.rank == 3 else MPI.ROOT if WORLD.rank == 1 else MPI.PROC_NULL
    for name in ("reduce", "gather"):
        with guarded(np.full(1, 7.0 if WORLD.rank == 1 else 1.0)) as incoming:
            call(inter, name, np.full(1, 7.0), incoming, root=root)


def test_mpi_refuses_our_constants(comm):
    theirs, room = comm.to_mpi4py(), np.zeros(1)
    for error, attempt in (
        (MPI.ERR_RANK, lambda: theirs.Recv(room, mpishim.ANY_SOURCE)),
        (MPI.ERR_RANK, lambda: theirs.Send(room, mpishim.PROC_NULL)),
        (MPI.ERR_TAG, lambda: theirs.Recv(room, 0, mpishim.ANY_TAG)),
        (MPI.ERR_ROOT, lambda: theirs.Bcast(room, mpishim.ROOT)),
    ):
        with pytest.raises(MPI.Exception) as caught:
            attempt()
        assert caught.value.Get_error_class() == error


def test_mpi4pys_in_place(comm, call):
    values = np.full(2, comm.rank)
    call(comm, "allreduce", MPI.IN_PLACE, values)
    assert values.tolist() == [6, 6]
    call(comm, "scatter", np.arange(8), values if comm.rank else MPI.IN_PLACE)
    assert values.tolist() == ([2 * comm.rank, 2 * comm.rank + 1] if comm.rank else [6, 6])
    with refused("BUFFER", "IN_PLACE"):
        comm.send(MPI.IN_PLACE, mpishim.PROC_NULL)


def append_digit(first, second, datatype):
    """It does not commute. Each record is a number and its power of ten."""
    a, b = (np.frombuffer(it, "int64").reshape(-1, 2) for it in (first, second))
    b[:] = np.stack([a[:, 0] * b[:, 1] + b[:, 0], a[:, 1] * b[:, 1]], axis=1)


def test_an_operation_of_the_users(comm, call):
    own = np.array([(comm.rank + 1, 10)] * 3, "i8,i8")
    with freed(MPI.Op.Create(append_digit, commute=False)) as op:
        with guarded(np.array([(1234, 10**4)] * 3, own.dtype), 2) as result:
            call(comm, "allreduce", own, result, op)
        call(comm, "scan", None, own, mpishim.Op(op))
        assert own["f0"][0] == [1, 12, 123, 1234][comm.rank]
        with mpishim.Win.allocate(8, comm) as win, refused("OP", "of your own"):
            win.accumulate(np.zeros(1), 0, op=op)


def test_mpis_own_pairs_beside_mpi4py(comm):
    own = np.array([(abs(comm.rank - 2), comm.rank)], np.dtype("f8,i4", align=True))
    if comm.rank % 2:
        comm.to_mpi4py().Allreduce(MPI.IN_PLACE, [own, MPI.DOUBLE_INT], MPI.MINLOC)
    else:
        comm.allreduce(None, mpishim.Buffer(own, dtype=MPI.DOUBLE_INT), MPI.MINLOC)
    assert own.tolist() == [(0, 2)]


def test_a_datatype_on_a_strided_array(comm):
    grid = np.zeros((3, 4))
    with freed(MPI.DOUBLE.Create_vector(3, 1, 4).Commit()) as diagonal:
        comm.sendrecv(data(1, 3), comm.rank, mpishim.Buffer(grid[:, :3], dtype=diagonal), comm.rank)
    assert grid.tolist() == [[1, 0, 0, 0], [0, 4, 0, 0], [0, 0, 7, 0]]


@pytest.fixture
def inter():
    """Ranks 0, 1 and 2 face rank 3."""
    is_alone = WORLD.rank == 3
    with (
        freed(WORLD.Split(is_alone)) as own,
        freed(own.Create_intercomm(0, WORLD, 3 - 3 * is_alone)) as both,
    ):
        both.Set_errhandler(MPI.ERRORS_RETURN)
        yield mpishim.Comm(both)


@pytest.mark.parametrize("leader", [1, 3])
def test_roots_of_an_intercommunicator(inter, call, leader):
    is_root, is_member = WORLD.rank == leader, (WORLD.rank == 3) != (leader == 3)
    root = leader % 3 if is_member else mpishim.ROOT if is_root else mpishim.PROC_NULL
    members = range(3 if leader == 3 else 1)
    own, everything = data(inter.rank, 2), np.concatenate([data(rank, 2) for rank in members])
    for name, more in (("gather", ()), ("gatherv", ([2] * len(members), None))):
        with guarded(everything if is_root else np.ones(1), 2) as incoming:
            call(inter, name, own if is_member else None, incoming, *more, root)
        with guarded(own if is_member else np.ones(1), 2) as incoming:
            call(inter, name.replace("gather", "scatter"), everything, incoming, *more, root)
    total = everything.reshape(-1, 2).sum(axis=0)
    with guarded(total if is_root else np.ones(1), 2) as incoming:
        call(inter, "reduce", own if is_member else None, incoming, root=root)
    with guarded(data(9, 2) if is_root or is_member else np.ones(2), 2) as both:
        both[:] = data(9, 2) if is_root else 1
        call(inter, "broadcast", both, root)


def test_all_of_an_intercommunicator(inter, call):
    assert (inter.is_inter, inter.size + inter.remote_size, inter.topology) == (True, 4, "none")
    theirs = [data(rank, 3) for rank in range(inter.remote_size)]
    own, total = data(inter.rank, 3), np.sum(theirs, axis=0)
    share = total.reshape(inter.size, -1)[inter.rank]
    for name, expected, *more in (
        ("allgather", np.concatenate(theirs)),
        ("allgatherv", np.concatenate(theirs), [3] * inter.remote_size),
        ("allreduce", total),
        ("reduce_scatter_block", share),
        ("reduce_scatter", share, [len(share)] * inter.size),
    ):
        with guarded(expected, 2) as incoming:
            call(inter, name, own, incoming, *more)
        with refused("ARGUMENT", "intracommunicator"):
            call(inter, name, None, incoming, *more)
    with guarded(np.arange(inter.remote_size) * 10.0 + inter.rank, 2) as incoming:
        call(inter, "alltoall", 10.0 * inter.rank + np.arange(inter.remote_size), incoming)
    call(inter, "barrier")
    with refused("ARGUMENT", "intracommunicator"):
        call(inter, "scan", own, total)
    with refused("ARGUMENT", "intracommunicator"):
        inter.split_shared()
