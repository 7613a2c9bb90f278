"""Windows, and memory that MPI allocates."""

import gc
import resource
import weakref
from pathlib import Path

import numpy as np
import pytest
from support import DTYPES, data, guarded, refused

import mpishim
from mpishim import PROC_NULL, Buffer, Win


def test_put_and_get_between_fences(comm, ring):
    left, right = ring
    memory = np.zeros(352, "uint8")
    with Win.create(Buffer(memory, dtype="byte"), comm) as win:
        win.fence("noprecede")
        for count, dtype in enumerate(DTYPES):
            count %= 10
            win.put(data(comm.rank, count, dtype)[::-1].copy()[::-1], right, disp=32)
            win.fence()
            assert memory[32:].view(dtype)[:count].tolist() == data(left, count, dtype).tolist()
            with guarded(data(comm.rank, count, dtype), 2) as back:
                win.get(back, right, 32)
                win.fence()
        win.fence("nosucceed")


@pytest.mark.parametrize("allocate", [Win.allocate, Win.allocate_shared])
def test_atomics(comm, allocate):
    one, before, size = np.ones(1, "int64"), np.zeros(1, "int64"), comm.size
    with allocate(24, comm, disp_unit=8, dtype="int64") as win:
        with win.lock(comm.rank):
            win.put(np.zeros(3, "int64"), comm.rank)
        comm.barrier()
        with win.lock(0, shared=True):
            win.fetch_and_op(one, before, 0, disp=0, op=mpishim.SUM)
            win.flush(0)
            tickets = 1 << before
            win.accumulate(one * comm.rank, 0, 1, mpishim.MAX)
            win.compare_and_swap(one * 7, one * 0, before, 0, 2)
        winners = (before == 0).astype("int64")
        comm.allreduce(None, tickets)
        comm.allreduce(None, winners)
        assert (tickets[0], winners[0]) == (2**size - 1, 1)
        with guarded(np.array([size, size - 1, 7]), 2) as result, win.lock():
            win.get_accumulate(None, result, 0, op=mpishim.NO_OP)
            win.sync()
        comm.barrier()


def test_request_forms(comm, ring):
    _, right = ring
    values = data(comm.rank + 1, 4)
    with Win.allocate(32, comm, dtype=float) as win, win.lock(right):
        win.rput(values.repeat(2)[::2], right).wait()
        win.flush()
        win.raccumulate(values, right, op=mpishim.PROD).wait()
        with guarded(values**2, 2) as former:
            win.rget_accumulate(values, former, right, op=mpishim.REPLACE).wait()
        win.flush(right)
        with guarded(values, 3) as now:
            win.rget(now, right).wait()


def test_dynamic(comm, ring):
    left, right = ring
    memory, addresses = np.zeros(3), np.zeros(1, "int64")
    alive = weakref.ref(memory)
    with Win.create_dynamic(comm) as win:
        comm.sendrecv(np.int64(win.attach(memory)), left, addresses, right)
        del memory
        with win.lock(right):
            win.put(data(comm.rank, 3), right, addresses[0])
        comm.barrier()
        assert alive().tolist() == data(left, 3).tolist()
        win.detach(alive())
        assert alive() is None
        with pytest.raises(mpishim.ArgumentError, match="dynamic"):
            _ = win.memory


def test_windows_and_accesses_keep_their_memory(comm, ring):
    _, right = ring
    arrays = [np.zeros(2), np.ones(2), np.ones(2)]
    exposed, first, second = map(weakref.ref, arrays)
    with Win.create(arrays.pop(0), comm) as win:
        win.fence()
        Win.f2c(win.c2f()).put(arrays.pop(0), right)
        gc.collect()
        assert first() is not None
        win.fence("nosucceed")
        assert first() is None
        assert exposed().tolist() == [1, 1]
        with win.lock(right):
            win.get(arrays.pop(0), right)
            with refused("RANK"):
                win.flush(comm.size)
            assert second() is not None
        assert second() is None
    assert exposed() is None


def test_shared_query(comm):
    with Win.allocate_shared(8 * (comm.rank % 2), comm, dtype="float64") as win:
        win.fence()
        np.asarray(win.memory)[:] = comm.rank
        win.fence()
        for rank in range(comm.size):
            assert np.asarray(win.shared_query(rank)).tolist() == [rank] * (rank % 2)
        assert win.shared_query(PROC_NULL, "byte").count == (8 if comm.size > 1 else 0)
        win.fence()
    own = np.arange(3.0)
    with Win.create(own, comm) as win:
        assert [win.shared_query(rank).count for rank in range(comm.size)] == [
            3 * (rank == comm.rank) for rank in range(comm.size)
        ]
        view = np.asarray(win.shared_query(comm.rank))
    assert np.shares_memory(view, own)


def test_refused_accesses(comm):
    with Win.create(bytearray(16) if comm.rank == 0 else None, comm) as win:
        with win.lock(0, shared=True):
            for arguments in ((bytes(17), 0), (b"a", 0, 16), (b"a", 0, -1), (b"a", 0, 2**64)):
                with pytest.raises(mpishim.ArgumentError):
                    win.put(*arguments)
            with refused("READ_ONLY"):
                win.get(b"a", 0)
            with refused("COUNT"):
                win.fetch_and_op(np.zeros(2), np.zeros(2), 0)
            win.put(b"a", PROC_NULL)
        with refused("ARGUMENT", "'nostore'"):
            win.fence("nothing")
        with refused("MPI") as caught:
            win.unlock(0)
        assert caught.value.error_class == "MPI_ERR_RMA_SYNC"
    with pytest.raises(mpishim.ArgumentError):
        Win.create(np.zeros(4)[::2], comm)


def test_a_typed_window_takes_its_type_or_bytes(comm, ring):
    _, right = ring
    with Win.create(np.zeros(2), comm) as win, win.lock(right):
        with refused("TYPE", "holds float64"):
            win.accumulate(np.int64(1), right)
        with refused("TYPE", "disp_unit of 8"):
            win.put(np.ones(1), right, 1)
        win.put(b"abc", right, 1)


def test_an_epoch_that_takes_all_memory_is_refused(comm):
    value, limits = np.zeros(2), resource.getrlimit(resource.RLIMIT_AS)

    def put_for_ever():
        while True:
            win.put(value, comm.rank)

    with Win.allocate_shared(16, comm) as win, win.lock(comm.rank):
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (8 << 20), limits[1]))
        try:
            with refused("NO_MEMORY", "pending access"):
                put_for_ever()
            win.flush(comm.rank)
            win.put(value, comm.rank)
        finally:
            resource.setrlimit(resource.RLIMIT_AS, limits)


@pytest.mark.parametrize("allocate", [Win.allocate, Win.allocate_shared])
def test_an_array_may_outlive_its_window(comm, allocate):
    win = allocate(1 << 20, comm, dtype="float64")
    memory = win.memory
    view = np.asarray(memory)[2:]
    view[:] = 1
    with pytest.warns(RuntimeWarning, match="1 array"):
        win.free()
    view += 1
    assert view.sum() == 2 * view.size
    del view
    Win.allocate(8, comm).free()
    for use in (np.asarray, np.from_dlpack, Buffer.map, lambda it: comm.send(it, PROC_NULL)):
        with refused("FREED"):
            use(memory)


@pytest.mark.parametrize("count", [0, 5])
def test_alloc_mem(comm, count):
    buffer = mpishim.alloc_mem(8 * count, "float64")
    part = buffer.section(count)
    comm.sendrecv(data(1, count), comm.rank, buffer, comm.rank)
    assert np.asarray(buffer).tolist() == data(1, count).tolist()
    mpishim.free_mem(buffer)
    for stale in (buffer, part):
        for use in (mpishim.free_mem, Buffer.map, np.asarray):
            with refused("FREED"):
                use(stale)


def test_free_mem_is_refused_while_in_use(comm):
    buffer = mpishim.alloc_mem(16)
    for view in (np.asarray, np.from_dlpack, lambda it: it.__buffer__(0)):
        user = view(Buffer(buffer, dtype="int32").section(2, 1))
        with refused("PENDING"):
            mpishim.free_mem(buffer)
        del user
    with buffer.map(), refused("PENDING"):
        mpishim.free_mem(buffer)
    with comm.irecv(buffer, comm.rank) as pending:
        with refused("PENDING"):
            mpishim.free_mem(buffer)
        pending.cancel()
    mpishim.free_mem(buffer)
    with pytest.raises(mpishim.Error):
        mpishim.free_mem(Buffer(bytearray(4)))


def test_leaked_memory_warns(leaks):
    mpishim.alloc_mem(8)
    assert ["free_mem" in str(leak.message) for leak in leaks] == [True]


def test_each_flush_releases_the_accesses_to_its_rank(comm, ring):
    def put(win, rank):
        array = np.zeros(1)
        win.put(array, rank, comm.rank)
        return weakref.ref(array)

    with Win.allocate(8 * comm.size, comm, 8, dtype=float) as win, win.lock():
        for many in (1, 3, 1):
            win.flush(), win.flush()
            own, other = ([put(win, rank) for _ in range(many)] for rank in (comm.rank, ring[1]))
            assert all(it() is not None for it in own + other)
            win.flush(ring[1])
            assert all(it() is None for it in other)
            assert comm.size == 1 or all(it() is not None for it in own)
            win.flush(comm.rank)
            assert all(it() is None for it in own)
