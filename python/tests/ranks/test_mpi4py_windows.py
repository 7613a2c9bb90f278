"""Windows that mpi4py makes, synchronises or frees."""

import weakref
from functools import partial

import numpy as np
import pytest
from mpi4py import MPI
from support import data, refused

import mpishim
from mpishim import Win


def test_mpis_constants(comm):
    with Win.allocate(8, comm) as win:
        for arguments in ((MPI.LOCK_EXCLUSIVE,), (False, MPI.MODE_NOCHECK)):
            with pytest.raises(TypeError, match="True or False"):
                win.lock(0, *arguments)
        win.fence(MPI.MODE_NOPRECEDE | MPI.MODE_NOSTORE, "noput")
        win.put(b"a", MPI.PROC_NULL)
        with refused("ARGUMENT", "do not fit"):
            win.fence(MPI.MODE_NOCHECK)
        win.fence(MPI.MODE_NOSUCCEED)
        win.post([MPI.PROC_NULL], MPI.MODE_NOPUT)
        win.start([MPI.PROC_NULL], MPI.MODE_NOCHECK)
        win.complete()
        win.wait()


def test_plain_peers(comm, ring):
    (left, right), theirs, own = ring, comm.to_mpi4py(), np.zeros(2)
    with mpishim.Info.create({"no_locks": "true"}) as hints:
        for plainly, ours in (
            (lambda: MPI.Win.Create(own, comm=theirs), partial(Win.create, own, info=hints)),
            (lambda: MPI.Win.Allocate(16, comm=theirs), partial(Win.allocate, 16)),
            (lambda: MPI.Win.Allocate_shared(16, comm=theirs), partial(Win.allocate_shared, 16)),
        ):
            made = plainly() if comm.rank % 2 else ours(comm, plain_peers=True)
            win = Win(made)
            win.fence()
            win.put(data(comm.rank, 2), right)
            win.fence()
            assert np.array(win.shared_query(comm.rank, float)).tolist() == data(left, 2).tolist()
            made.Free() if comm.rank % 2 else made.free()
        assert hints.get("mpishim_plain_peers") is None


def test_a_window_that_another_frees_lets_go_of_its_memory(comm, ring):
    arrays = [np.zeros(2), np.ones(2)]
    alive = [weakref.ref(it) for it in arrays]
    win = Win.create(arrays.pop(0), comm)
    theirs = win.to_mpi4py()
    theirs.Fence()
    win.put(arrays.pop(), ring[1])
    theirs.Fence()
    theirs.Free()
    assert [it() for it in alive] == [None, None]
    # MPI gives the value to the next window.
    theirs = MPI.Win.Create(np.ones(2), comm=comm.to_mpi4py())
    with refused("ARGUMENT", "made elsewhere"):
        _ = Win(theirs).memory
    theirs.Free()


def test_an_array_may_outlive_a_shared_window_that_mpi4py_frees(comm):
    if comm.size == 1:
        pytest.skip("the memory of one rank is private, and goes with the window")
    theirs = MPI.Win.Allocate_shared(1 << 20, comm=comm.to_mpi4py())
    view = np.asarray(Win(theirs).shared_query(comm.rank, float))
    view[:] = 1
    with pytest.warns(RuntimeWarning, match="1 array"):
        theirs.Free()
    assert view.sum() == view.size
