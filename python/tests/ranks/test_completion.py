"""Probes, lists of transfers, and epochs among a few ranks."""

import weakref

import gpu
import numpy as np
import pytest
from support import data, guarded, refused

import mpishim


def test_probe_counts_in_elements(comm, ring):
    left, right = ring
    assert comm.iprobe(left, 5) is None
    comm.barrier()
    with comm.isend(data(comm.rank, 6), right, 5):
        assert comm.probe() == mpishim.Status(left, 5, 48)
        for dtype, count in (
            ("float64", 6),
            (np.int16, 24),
            (mpishim.C_DOUBLE_COMPLEX, 3),
            (np.dtype("f8,f8,f8"), 2),
            (np.dtype("f8,f8,f4"), mpishim.UNDEFINED),
        ):
            assert comm.probe(left, 5, dtype).count == comm.iprobe(dtype=dtype).count == count
        with guarded(data(left, 6)) as incoming:
            comm.recv(incoming, left)
    nobody = mpishim.Status(mpishim.PROC_NULL)
    assert comm.probe(mpishim.PROC_NULL) == comm.iprobe(mpishim.PROC_NULL) == nobody


@pytest.mark.parametrize("polls", [False, True])
def test_any(comm, polls):
    def one(transfers):
        while polls and (found := mpishim.test_any(transfers)) is None:
            pass
        return found if polls else mpishim.wait_any(transfers)

    grid = np.zeros((2, 3))
    with comm.irecv(np.zeros(1), persistent=True) as inactive:
        transfers = [inactive, *(comm.irecv(grid[:, tag], comm.rank, tag) for tag in range(3))]
        assert mpishim.test_any(transfers) is None
        for tag in (1, 2, 0):
            comm.send(data(tag + 1, 2), comm.rank, tag)
            assert one(transfers) == (1 + tag, mpishim.Status(comm.rank, tag, 2))
            assert grid[:, tag].tolist() == data(tag + 1, 2).tolist()
            assert transfers[1 + tag].wait().tag == tag
        assert one(transfers) == one([]) == (None, None)


def test_all_completes_all_or_none(comm):
    grid = np.zeros((2, 2))
    transfers = [comm.irecv(grid[:, tag], comm.rank, tag) for tag in range(2)]
    transfers.append(comm.ibarrier())
    comm.send(np.ones(2), comm.rank, 0)
    assert mpishim.test_all(transfers) is None
    assert all("pending" in repr(it) for it in transfers)
    with refused("ARGUMENT", "twice"):
        mpishim.test_all(transfers * 2)
    comm.send(np.full(1, 2.0), comm.rank, 1)
    while (statuses := mpishim.test_all(transfers)) is None:
        pass
    assert [it.count for it in statuses] == [2, 1, 0]
    assert grid.tolist() == [[1, 2], [1, 0]]


@pytest.mark.parametrize("on_device", [False, True])
def test_an_epoch_with_the_neighbours(comm, ring, on_device):
    left, right = ring
    with mpishim.Win.allocate(48, comm, 8, dtype="float64") as win:
        np.asarray(win.memory)[:] = data(comm.rank, 6)
        fetched = gpu.Array(np.zeros(6)) if on_device else np.zeros(6)
        with refused("RANK", "listed"):
            win.post([comm.size])
        win.post([left, right, mpishim.PROC_NULL])
        win.start([right, left])
        win.get(mpishim.Buffer(fetched).section(3), right)
        win.put(np.arange(6.0)[::-2], left, 3)
        win.complete()
        win.wait()
        assert (fetched.read() if on_device else fetched).tolist() == [*data(right, 3), 0, 0, 0]
        assert np.asarray(win.memory).tolist() == [*data(comm.rank, 3), 5, 3, 1]
        win.post([])
        win.start([])
        win.complete()
        win.wait()


@pytest.mark.parametrize("everyone", [False, True])
def test_a_local_flush(comm, ring, everyone):
    right = ring[1]
    with mpishim.Win.allocate(48, comm, 8, dtype="float64") as win:
        np.asarray(win.memory)[:] = data(comm.rank, 6)
        comm.barrier()
        with win.lock(right, shared=True):
            outgoing = np.arange(6.0)
            with guarded(data(right, 3), 2) as fetched:
                win.get(fetched, right)
                win.put(outgoing[::-2], right, 3)
                win.flush_local(None if everyone else right)
            outgoing[:] = 0
        comm.barrier()
        assert np.asarray(win.memory)[3:].tolist() == [5, 3, 1]


def test_a_new_transfer_has_nothing_of_one_that_was_dropped(comm):
    for _ in range(3):
        transfer = comm.ibarrier()
        assert (vars(transfer), "pending" in repr(transfer)) == ({}, True)
        transfer.note = note = np.zeros(1)
        alive = [weakref.ref(transfer), weakref.ref(note)]
        transfer.wait()
        del transfer, note
        assert [it() for it in alive] == [None, None]
