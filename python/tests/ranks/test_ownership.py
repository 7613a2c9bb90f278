"""Handles that other languages and packages make, free or wrap. It needs mpi4py, and two ranks."""

import ctypes
import os

import numpy as np
import pytest
from mpi4py import MPI
from support import refused

import mpishim


@pytest.mark.parametrize("kind", ["Comm", "Type", "Win"])
def test_an_owned_handle_dies_when_a_library_frees_its_object(declare, kind):
    ours, theirs = {
        "Comm": (mpishim.COMM_SELF.dup, MPI.COMM_SELF.Dup),
        "Type": (mpishim.INT.dup, MPI.DOUBLE.Dup),
        "Win": (
            lambda: mpishim.Win.allocate(8, MPI.COMM_WORLD),
            lambda: MPI.Win.Allocate(8, comm=MPI.COMM_WORLD),
        ),
    }[kind]
    mine = ours()
    assert declare(f"MPI_{kind}_free", ctypes.c_int, type(mine).Pointer)(mine) == 0
    other = theirs()
    for use in (mine.c2f, mine.free):
        with refused("FREED", error=mpishim.HandleError):
            use()
    with type(mine)(other).adopt() as adopted:
        assert adopted.owned


@pytest.mark.parametrize("kind", ["Comm", "Datatype", "Win"])
def test_a_borrowed_handle_dies_with_its_object(kind):
    make = {
        "Comm": MPI.COMM_SELF.Dup,
        "Datatype": MPI.DOUBLE.Dup,
        "Win": lambda: MPI.Win.Allocate(8, comm=MPI.COMM_WORLD),
    }[kind]
    theirs = make()
    borrowed = getattr(mpishim, kind).f2c(theirs.py2f())
    theirs.Free()
    successor = make()
    for use in (borrowed.c2f, borrowed.to_mpi4py, borrowed.adopt):
        with refused("FREED", error=mpishim.HandleError):
            use()
    successor.Free()


def test_mpi_may_refill_a_borrowed_handle(declare):
    borrowed = mpishim.Comm.f2c(MPI.COMM_SELF.Dup().py2f())
    address = mpishim.addressof(borrowed)
    free = declare("MPI_Comm_free", ctypes.c_int, ctypes.c_void_p)
    dup = declare("MPI_Comm_dup", ctypes.c_int, mpishim.Comm, ctypes.c_void_p)
    assert free(address) == dup(MPI.COMM_WORLD, address) == 0
    assert borrowed.size == 2
    assert free(address) == 0


def test_a_datatypes_contents_can_be_adopted():
    with mpishim.Datatype(MPI.INT.Create_contiguous(2)).adopt() as inner:
        with refused("ARGUMENT", "already owned"):
            mpishim.Datatype.from_value(inner.value).adopt()
        with mpishim.Datatype(inner.to_mpi4py().Create_vector(2, 1, 2)).adopt() as outer:
            mpishim.Datatype(outer.to_mpi4py().Get_contents()[-1][0]).adopt().free()
            assert (inner.size, outer.size) == (8, 16)
        assert inner.size == 8


def test_ownership_can_follow_a_bare_value(comm):
    made = comm.dup()
    with mpishim.Comm.from_value(made.value).reclaim() as same:
        assert same.owned
    with refused("FREED"):
        made.barrier()
    with refused("NOT_OWNED", "adopt"):
        mpishim.Comm(MPI.COMM_WORLD).reclaim()


def test_a_persistent_request_stays_one():
    request = MPI.COMM_SELF.Send_init(np.zeros(1), MPI.PROC_NULL)
    bare = mpishim.Request.f2c(request.py2f())
    assert type(bare.to_mpi4py()) is MPI.Request
    for again in (mpishim.Request(request).to_mpi4py(), bare.to_mpi4py(persistent=True)):
        again.Start()
        again.Wait()
    request.Free()
    with refused("ARGUMENT", "only a Request"):
        mpishim.COMM_SELF.to_mpi4py(persistent=True)


@pytest.mark.parametrize("method", ["tompi4py", "__mpishim_handle__"])
def test_another_packages_communicator_converts_itself(declare, comm, method):
    size = declare("comm_size", ctypes.c_int, mpishim.Comm)
    for inner in (comm, MPI.COMM_WORLD):
        wrapper = type("Wrapper", (), {method: lambda _, inner=inner: inner})()
        assert size(wrapper) == 2
        assert mpishim.Comm(wrapper) == inner
        assert not mpishim.Comm(wrapper).owned
        with refused("KIND", "not .*Wrapper", TypeError):
            mpishim.Info(wrapper)


def test_argtypes_can_demand_a_sort_of_communicator(declare, comm):
    inter = MPI.COMM_SELF.Create_intercomm(0, MPI.COMM_WORLD, 1 - comm.rank)
    grid = MPI.COMM_WORLD.Create_cart([2])
    given = [MPI.COMM_NULL, inter, comm, grid]
    for least, name in enumerate(["NonNull", "Intra", "Cartesian"], 1):
        kind = getattr(mpishim.Comm, name)
        size = declare("comm_size", ctypes.c_int, kind)
        assert [size(it) for it in given[least:]] == [it.size for it in given[least:]]
        assert kind.Fortran.from_param(grid).value == grid.py2f()
        for wrong in given[:least]:
            for form in (kind, kind.Pointer, kind.Fortran, kind.FortranPointer, kind.Stable):
                with refused("HANDLE|ARGUMENT", "null handle|intercommunicator|Cartesian"):
                    form.from_param(wrong)
    inter.Free()
    grid.Free()


def test_an_exception_leaves_what_is_freed_collectively(tmp_path):
    file = MPI.File.Open(MPI.COMM_SELF, str(tmp_path / "f"), MPI.MODE_CREATE | MPI.MODE_RDWR)
    collective = [mpishim.COMM_WORLD.dup(), mpishim.Win.allocate(8, MPI.COMM_WORLD)]
    collective.append(mpishim.File(file).adopt())
    if "sessions" in os.environ["HARNESS_FEATURES"]:
        collective.append(mpishim.Session(MPI.Session.Init()).adopt())
    others = [mpishim.Info.create(), mpishim.INT.dup()]
    for handle in collective + others:
        with pytest.raises(KeyError), handle:
            raise KeyError
    assert not any(others)
    for handle in collective:
        handle.free()
