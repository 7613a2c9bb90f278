"""Point-to-point transfers and collectives, on any number of ranks."""

import gc
import os
import signal
import threading
import time
import weakref

import numpy as np
import pytest
from support import DTYPES, REALS, data, guarded, refused

import mpishim
from mpishim import ANY_SOURCE, ANY_TAG, PROC_NULL, Buffer

CASES = [(dtype, count, 1 + count % 2) for dtype in DTYPES for count in range(10)]


def test_every_type_and_count(comm, ring):
    left, right = ring
    for dtype, count, step in CASES:
        mine, theirs = data(comm.rank, count, dtype), data(left, count, dtype)
        with guarded(theirs, step) as first, guarded(theirs, step) as second:
            pending = comm.irecv(first, left, tag=1)
            comm.send(mine.repeat(2)[::2], right, tag=1)
            statuses = [pending.wait(), comm.sendrecv(mine, right, second, left, 1, 1)]
        for status in statuses:
            assert (status.source, status.tag, status.count) == (left, 1, count)


def test_wildcards_scalars_and_short_messages(comm, ring):
    left, right = ring
    with comm.isend(np.float32(comm.rank), np.int64(right), tag=np.int16(7)):
        scalar = np.full((), -1, "float32")
        status = comm.recv(scalar)
    assert (scalar, status) == (left, mpishim.Status(left, 7, 1, 0))
    with comm.isend(data(comm.rank, 2), right, 8):
        longer = np.full(8, -1.0)
        assert comm.recv(Buffer(longer[::2]), ANY_SOURCE, 8).count == 2
    assert longer.tolist() == [left, -1, left + 3, -1, -1, -1, -1, -1]


def test_proc_null(comm):
    comm.send(b"abc", PROC_NULL)
    with guarded(np.ones(3)) as untouched:
        for status in (comm.recv(untouched, PROC_NULL), comm.irecv(untouched, PROC_NULL).wait()):
            assert (status.source, status.tag, status.count) == (PROC_NULL, ANY_TAG, 0)


@pytest.mark.parametrize("mode", ["standard", "synchronous", "buffered", "ready"])
def test_modes(comm, ring, mode):
    left, right = ring
    mpishim.bsend_attach(80, messages=2)
    with guarded(data(left, 5)) as first, guarded(data(left, 5), 2) as second:
        receives = [comm.irecv(first, left), comm.irecv(second, left)]
        comm.barrier()
        comm.send(data(comm.rank, 5), right, mode=mode)
        statuses = mpishim.wait_all([*receives, comm.isend(data(comm.rank, 5), right, mode=mode)])
    mpishim.bsend_detach()
    assert [status.count for status in statuses[:2]] == [5, 5]
    assert receives[0].wait() == receives[0].test() == statuses[0]


def test_a_synchronous_send_waits_for_its_receive(comm):
    pending = comm.isend(b"a", comm.rank, mode="synchronous")
    assert pending.test() is None
    comm.recv(bytearray(1), comm.rank)
    while pending.test() is None:
        pass


def test_replace(comm, ring):
    left, right = ring
    with guarded(data(left, 6), 3) as both:
        both[:] = data(comm.rank, 6)
        comm.sendrecv(None, right, both, left)


def test_persistent_transfers_restage(comm, ring):
    left, right = ring
    outgoing, incoming = np.zeros(8), np.zeros(12)
    with (
        comm.isend(outgoing[::2], right, persistent=True) as send,
        comm.irecv(incoming[::-3], left, persistent=True) as receive,
    ):
        for turn in range(3):
            outgoing[::2] = data(comm.rank + turn, 4)
            assert mpishim.wait_all([receive.start(), send.start()])[0].count == 4
            assert incoming[::-3].tolist() == data(left + turn, 4).tolist()
        comm.barrier()
        receive.start()
        with refused("PENDING"):
            receive.free()
        receive.cancel()
        assert receive.wait().cancelled
    with pytest.raises(mpishim.ArgumentError, match="persistent=True"):
        send.start()


def test_a_transfer_keeps_its_buffer_until_complete(comm):
    array = np.zeros(4)
    alive = weakref.ref(array)
    pending = comm.irecv(array, comm.rank)
    del array
    assert alive() is not None
    comm.send(np.ones(4), comm.rank)
    pending.wait()
    assert alive() is None


def test_a_dropped_transfer_is_finished_later(comm, ring, leaks):
    left, right = ring
    outgoing, incoming = data(comm.rank, 100_000), np.zeros(200_000)
    alive = [weakref.ref(outgoing), weakref.ref(view := incoming[::2])]
    comm.isend(outgoing, right, mode="synchronous")
    del outgoing
    gc.collect()
    comm.barrier()
    assert alive[0]() is not None
    comm.barrier()
    comm.irecv(view, left)
    comm.irecv(view, left, persistent=True)
    del view
    assert [leak.category for leak in leaks] == [ResourceWarning] * 3
    deadline = time.monotonic() + 20
    while any(reference() is not None for reference in alive):
        assert time.monotonic() < deadline
        mpishim.COMM_SELF.barrier()
    assert np.array_equal(incoming[::2], data(left, 100_000))


def test_waiting_releases_the_gil(comm):
    """Rank 1 answers only once another thread of rank 0 has run."""
    if comm.size < 2:
        pytest.skip("needs two ranks")
    with mpishim.Win.allocate_shared(1, comm) as win:
        flag = np.asarray(win.shared_query(0))
        flag[0] = 0
        comm.barrier()
        if comm.rank == 0:
            timer = threading.Timer(0.05, lambda: np.asarray(win.memory).fill(1))
            timer.start()
            assert comm.recv(bytearray(1), 1).count == 1
            timer.join()
        elif comm.rank == 1:
            while not flag[0]:
                time.sleep(0.01)
            comm.send(b"a", 0)
        del flag


def test_bad_arguments_never_reach_mpi(comm):
    good = Buffer(np.zeros(2))
    for call in (comm.send, comm.isend, comm.recv, comm.irecv):
        for rank in (comm.size, -77, 2**32, -(2**32)):
            with refused("RANK", error=mpishim.ArgumentError):
                call(good, rank)
        for tag in (-77, 2**32):
            with refused("TAG", error=mpishim.ArgumentError):
                call(good, 0, tag)
        for arguments in (([1, 2], 0), (good, 0.0), (good, None), (good, 0, b"tag")):
            with pytest.raises(TypeError):
                call(*arguments)
    with refused("READ_ONLY"):
        comm.recv(b"abc")
    with refused("RANK"):
        comm.send(good, ANY_SOURCE)
    with refused("ARGUMENT", "'buffered'"):
        comm.send(good, 0, mode="bsend")
    with pytest.raises(TypeError):
        mpishim.wait_all([None])


@pytest.fixture
def _world_returns_errors(declare):
    """MPICH gives an error found by MPI_Wait to these handlers, whatever the communicator."""
    set_handler = declare("MPI_Comm_set_errhandler", None, mpishim.Comm, mpishim.Errhandler)
    set_handler(mpishim.COMM_WORLD, mpishim.ERRORS_RETURN)
    set_handler(mpishim.COMM_SELF, mpishim.ERRORS_RETURN)
    yield
    set_handler(mpishim.COMM_WORLD, mpishim.ERRORS_ARE_FATAL)
    set_handler(mpishim.COMM_SELF, mpishim.ERRORS_ARE_FATAL)


@pytest.mark.usefixtures("_world_returns_errors")
def test_truncation_is_an_mpi_error(comm, ring):
    left, right = ring
    for receive in (comm.recv, lambda *arguments: comm.irecv(*arguments).wait()):
        with comm.isend(np.zeros(4), right), refused("MPI", "(?i)truncat") as caught:
            receive(np.zeros(2), left)
        assert caught.value.error_class == "MPI_ERR_TRUNCATE"


@pytest.mark.usefixtures("_world_returns_errors")
@pytest.mark.parametrize("persistent", [False, True])
def test_each_transfer_keeps_its_outcome_when_wait_all_fails(comm, ring, persistent):
    left, right = ring
    # Open MPI does not report the truncation of a message to oneself whose receive came first.
    sends = [comm.isend(np.ones(3), right, tag) for tag in (2, 5, 1)]
    receives = [comm.irecv(np.zeros(n), left, n, persistent=persistent) for n in (2, 5, 1)]
    for receive in receives if persistent else ():
        receive.start()
    mpishim.wait_all(sends)
    with refused("MPI", "transfer 0"):
        mpishim.wait_all(receives)
    assert receives[1].wait() == mpishim.Status(left, 5, 3)
    for again in (receives[0].wait, receives[2].test, lambda: mpishim.wait_all(receives)):
        with refused("MPI") as caught:
            again()
        assert caught.value.error_class == "MPI_ERR_TRUNCATE"
    for receive in receives:
        receive.free()


@pytest.mark.parametrize("persistent", [False, True])
@pytest.mark.parametrize("wait", [mpishim.Transfer.wait, lambda one: mpishim.wait_all([one])])
def test_an_interrupted_wait_keeps_its_status(comm, wait, persistent):
    """Rank 1 sends only after its signal has reached rank 0, which by then waits inside MPI."""
    if comm.size < 2:
        pytest.skip("needs two ranks")
    process = np.array([os.getpid()])
    if comm.rank == 1:
        comm.recv(process, 0)
        time.sleep(0.05)
        os.kill(process[0], signal.SIGUSR1)
        comm.send(np.ones(3), 0, 7)
    elif comm.rank == 0:
        earlier = signal.signal(signal.SIGUSR1, signal.default_int_handler)
        with comm.irecv(np.zeros(5), 1, persistent=persistent) as receive:
            if persistent:
                receive.start()
            with pytest.raises(KeyboardInterrupt):  # noqa: PT012, the signal follows the send
                comm.send(process, 1)
                wait(receive)
            assert receive.wait() == mpishim.Status(1, 7, 3)
        signal.signal(signal.SIGUSR1, earlier)


def test_broadcast_and_alltoall(comm):
    root, ranks = comm.size - 1, range(comm.size)
    for dtype, count, step in CASES[::3]:
        with guarded(data(root, count, dtype), step) as array:
            array[:] = data(comm.rank, count, dtype)
            comm.broadcast(array, root)
        rows = [data(rank, count * comm.size, dtype).reshape(comm.size, count) for rank in ranks]
        with guarded(np.concatenate([row[comm.rank] for row in rows]), step) as array:
            comm.alltoall(mpishim.Buffer(np.asfortranarray(rows[comm.rank]), "C"), array)


def test_allreduce(comm):
    ops = {mpishim.SUM: np.add, mpishim.MAX: np.maximum, mpishim.MIN: np.minimum}
    for count, dtype in enumerate(REALS):
        everyone = [data(rank, count, dtype) // 2 for rank in range(comm.size)]
        for op, ufunc in ops.items():
            expected = ufunc.reduce(everyone, dtype=dtype)
            with guarded(expected) as apart, guarded(expected, 2) as in_place:
                comm.allreduce(everyone[comm.rank], apart, op=op)
                in_place[:] = everyone[comm.rank]
                comm.allreduce(None, in_place, op)
    with guarded(np.array([(1 + 1j) ** comm.size])) as product:
        comm.allreduce(np.array([1 + 1j]), product, mpishim.PROD)


def test_refused_collectives(comm, declare):
    with refused("OP"):
        comm.allreduce(None, np.zeros(1, complex), mpishim.MAX)
    with declare("Op_make", mpishim.Op)().adopt() as own:
        comm.allreduce(None, np.zeros(1), own)
    with refused("FREED"):
        comm.allreduce(None, np.zeros(1), own)
    with refused("COUNT"):
        comm.allreduce(np.zeros(2), np.zeros(3))
    with refused("RANK"):
        comm.broadcast(np.zeros(1), comm.size)
    ones, room = [1] * comm.size, np.zeros(comm.size)
    for counts, displs in (([2] * comm.size, None), ([*ones, 0], None), (ones, [*ones, 0])):
        with refused("COUNT"):
            comm.alltoallv(room.copy(), counts, room, ones, senddispls=displs)


def test_alltoallv_and_alltoallw(comm):
    rank, ranks = comm.rank, range(comm.size)
    sendcounts, recvcounts = list(ranks), [rank] * comm.size
    outgoing = np.repeat([10 * rank + peer for peer in ranks], sendcounts).astype("int32")
    expected = np.repeat([10 * peer + rank for peer in ranks], rank).astype("int32")
    with guarded(expected, 2) as incoming:
        comm.alltoallv(outgoing, sendcounts, incoming, recvcounts)
    senddispls = [4 * sum(sendcounts[:peer]) for peer in ranks]
    backwards = [4 * rank * peer for peer in reversed(ranks)]
    types = [mpishim.INT32_T] * comm.size
    with guarded(expected[::-1]) as incoming:
        comm.alltoallw(
            outgoing, sendcounts, senddispls, types, incoming, recvcounts, backwards, types
        )
