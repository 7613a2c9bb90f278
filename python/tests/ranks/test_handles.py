"""Handles and their ctypes forms, with no mpi4py."""

import copy
import ctypes
import mmap
import os
import pickle
import random
import sysconfig
from ctypes import c_char_p, c_int, c_int64, c_size_t

import numpy as np
import pytest
from support import refused

import mpishim
from mpishim import COMM_SELF, COMM_WORLD, Comm, Datatype, HandleError, Info

NAMES = "Comm Group Info Win Datatype Op Request Message File Errhandler".split()  # noqa: SIM905
if "sessions" in os.environ["HARNESS_FEATURES"]:
    NAMES.append("Session")
KINDS = [getattr(mpishim, name) for name in NAMES]
ABI = mpishim.runtime().abi


@pytest.fixture(params=KINDS, ids=NAMES)
def live(request, declare, tmp_path):
    """A live handle of each kind."""
    kind = request.param
    if kind is mpishim.Message:
        message = declare("Message_make", kind)()
        yield message
        declare("Message_end", None, kind.Pointer)(message)
        return
    makers = {
        Comm: COMM_WORLD.dup,
        Info: Info.create,
        mpishim.Win: lambda: mpishim.Win.allocate(8, COMM_WORLD),
        Datatype: lambda: declare("Datatype_make", kind, c_int)(3).adopt(),
        mpishim.File: lambda: declare("File_make", kind, c_char_p)(bytes(tmp_path / "f")).adopt(),
    }
    with makers.get(kind, lambda: declare(f"{kind.__name__}_make", kind)().adopt())() as handle:
        yield handle


def test_every_kind_in_every_form(live, declare):
    kind, name = type(live), type(live).__name__
    null = declare(f"{name}_null", kind)()
    assert live
    assert not null
    assert null == kind(None) == getattr(mpishim, f"{name.upper()}_NULL") != live
    assert mpishim.sizeof(kind) == mpishim.sizeof(live) == declare(f"{name}_sizeof", c_size_t)()
    for given, handle in ((live, live), (null, null), (None, null)):
        fortran = declare(f"{name}_to_fortran", c_int, kind)(given)
        assert handle.c2f() == mpishim.c2f(handle) == fortran
        assert kind.f2c(fortran) == handle
        assert kind.from_value(mpishim.handleof(handle)) == handle
        assert kind.from_address(mpishim.addressof(handle)) == handle
        assert declare(f"{name}_to_fortran", kind.Fortran, kind)(given) == handle
        assert declare(f"{name}_from_fortran", kind, kind.Fortran)(given) == handle
        assert declare("stable_same", kind.Stable, kind.Stable)(given) == handle
        assert declare("fortran8", c_int64, kind.FortranPointer)(given) == fortran
        for function, source, target in (
            ("store_fortran", kind.Pointer, kind.FortranPointer),
            ("load_fortran", kind.FortranPointer, kind.Pointer),
        ):
            out = target.out(live if handle == null else None)
            declare(f"{name}_{function}", None, source, target)(given, out)
            assert type(out.value) is kind
            assert out.value == handle


def test_lists_become_arrays(comm, declare):
    types = [mpishim.INT, mpishim.DOUBLE]
    create = declare(
        "MPI_Type_create_struct",
        c_int,
        *(c_int, ctypes.c_void_p, ctypes.c_void_p, Datatype.Pointer, Datatype.Pointer),
    )
    out = Datatype.Pointer.out()
    assert create(2, (c_int * 2)(1, 1), (c_int64 * 2)(0, 8), types, out) == 0
    with out.value.adopt() as record:
        assert (record.size, record.extent, record.envelope[-1]) == (12, 16, "STRUCT")
    fortran = (c_int * 2)()
    declare("memcpy", None, ctypes.c_void_p, Datatype.FortranPointer, c_size_t)(fortran, types, 8)
    assert list(fortran) == [each.c2f() for each in types]


def test_every_predefined_handle_resolves():
    public = {name: getattr(mpishim, name) for name in dir(mpishim)}
    constants = {name: it for name, it in public.items() if it.__class__ in KINDS}
    assert len(constants) > 60
    for name, constant in constants.items():
        same = type(constant).f2c(constant.c2f())
        assert (same, hash(same), bool(same)) == (constant, hash(constant), "NULL" not in name)
        assert repr(same) == f"<mpishim.{type(same).__name__} {name}>"
        assert not constant.owned


def test_runtime():
    found = mpishim.runtime()
    build = os.environ["HARNESS_MPI"]
    vendor = {"o": "Open MPI", "m": "MPICH", "i": "Intel MPI"}[build[0]]
    assert (found.vendor, found.state, found.checks) == (vendor, "active", "full")
    assert found.abi == (
        "standard" if "abi" in build else "open_mpi" if "open" in build else "mpich"
    )
    assert os.path.samefile(found.path, os.environ["MPISHIM_LIBMPI"])
    assert found.standard >= (3, 1)
    assert found.version in repr(found)
    mpishim.check()
    mpishim.require(vendor, found.version)
    for wrong in (("Another MPI", None), (vendor, "9999")):
        with refused("MISMATCH", error=mpishim.MismatchError):
            mpishim.require(*wrong)


def test_three_spellings_of_a_value(comm):
    value = mpishim.handleof(comm)
    if ABI == "mpich":
        assert value >> 31 == 1
        for spelling in (value - 2**32, value, value | 0xFFFFFFFF << 32):
            assert Comm.from_value(spelling) == comm
        with pytest.raises(HandleError):
            Comm.from_value(0x7FE6 << 32 | value)
    assert Comm.from_value(np.uint64(value)) == comm
    with refused("RANGE", error=HandleError):
        Comm.from_value(value + 2**64)
    for too_wide in (comm.c2f() + 2**40, comm.c2f() + 2**64):
        with refused("RANGE", error=HandleError):
            Comm.f2c(too_wide)


def test_mistakes_are_named(comm, declare):
    if ABI == "open_mpi":
        for fortran in (0, comm.c2f()):
            with pytest.raises(HandleError, match="f2c"):
                Comm.from_value(fortran)
    for value in (mpishim.addressof(comm), mpishim.handleof(mpishim.DOUBLE), 0xDEADBEEF0):
        with pytest.raises(HandleError):
            Comm.from_value(value)
    for address in (0, 8):
        with pytest.raises(mpishim.Error):
            Comm.from_address(address)
    size = declare("comm_size", c_int, Comm)
    for wrong, hint in ((3, "Comm.f2c"), (mpishim.DOUBLE, "Datatype"), ("world", "str")):
        with pytest.raises(TypeError, match=hint):
            Comm(wrong)
        with pytest.raises(ctypes.ArgumentError, match=hint):
            size(wrong)
    with pytest.raises(HandleError, match=r"Comm.FortranPointer.out\(\)"):
        Comm.Pointer.from_param(Comm.FortranPointer.out())
    with pytest.raises(HandleError):
        declare("stable_same", Info.Stable, Comm.Stable)(comm)
    for function in (mpishim.sizeof, mpishim.handleof, mpishim.addressof, mpishim.c2f, Comm.f2c):
        with pytest.raises(HandleError):
            function(1.5)
    assert size(comm) == comm.size


def test_an_address_in_pythons_memory_is_refused_once_that_is_unmapped():
    def is_mapped(address):
        return (
            libc.mincore(ctypes.c_void_p(address & -mmap.PAGESIZE), 1, (ctypes.c_char * 8)()) == 0
        )

    libc = ctypes.CDLL(None)
    # They fill some of Python's arenas, which it then gives back.
    cells = [ctypes.c_uint64(COMM_SELF.value) for _ in range(50_000)]
    addresses = [ctypes.addressof(it) for it in cells[::500]]
    assert all(Comm.from_address(it) == COMM_SELF for it in addresses * 2)
    cells[0].value = COMM_WORLD.value
    assert Comm.from_address(addresses[0]) == COMM_WORLD
    del cells
    gone = [it for it in addresses if not is_mapped(it)]
    assert gone or sysconfig.get_config_var("Py_GIL_DISABLED")
    for address in gone:
        with pytest.raises(mpishim.Error):
            Comm.from_address(address)


def test_random_values_are_refused():
    rng = random.Random(1)
    for kind in KINDS:
        for _ in range(50):
            with pytest.raises(HandleError):
                kind.from_value(rng.getrandbits(62) | 1 << 40)


def test_split():
    rank, size = COMM_WORLD.rank, COMM_WORLD.size
    with COMM_WORLD.split(rank % 2, key=-rank) as half:
        assert half.size == len(range(rank % 2, size, 2))
        assert half.rank == half.size - 1 - rank // 2
    with COMM_WORLD.split(mpishim.UNDEFINED) as none:
        assert none == mpishim.COMM_NULL


def test_info():
    with Info.create({"key": "value"}) as info, info.dup() as other:
        info.set("key", "café")
        assert (info.get("key"), other.get("key")) == ("café", "value")
        assert (info.get("absent"), info.get("absent", "default")) == (None, "default")
        for key, value in (("k\0", "v"), ("", "v"), ("k" * 2000, "v"), ("k", "v" * 2000), ("k", 1)):
            with pytest.raises(mpishim.ArgumentError):
                info.set(key, value)
    with pytest.raises(TypeError, match="'key'"):
        Info.create({"key": 4})


def test_datatype_description(declare):
    with declare("Datatype_make", Datatype, c_int)(3).adopt() as vector:
        assert (vector.size, vector.lower_bound, vector.extent) == (24, 0, 40)
        assert (vector.true_lower_bound, vector.true_extent) == (0, 40)
        assert (vector.predefined, vector.envelope) == (False, (3, 0, 0, 1, "VECTOR"))
    assert (mpishim.DOUBLE.predefined, mpishim.DOUBLE.envelope[-1]) == (True, "NAMED")


def test_handles_do_not_pickle(comm):
    for value in (comm, COMM_WORLD, mpishim.Buffer(b"a")):
        with pytest.raises(TypeError, match="only in this process"):
            pickle.dumps(value)
    assert copy.copy(comm) is copy.deepcopy(comm) is Comm(comm) is comm
    assert repr(comm) == f"<mpishim.Comm {comm.value:#x} owned>"


def test_use_after_free_is_refused_even_when_the_value_is_reused(declare):
    size = declare("comm_size", c_int, Comm)
    owner = COMM_SELF.dup()
    alias = declare("stable_same", Comm.Stable, Comm.Stable)(owner)
    assert size(owner) == size(owner) == size(alias) == size(alias) == 1
    owner.free()
    with COMM_SELF.dup():
        for stale in (owner, alias):
            for use in (stale.free, stale.c2f, stale.barrier, stale.dup, stale.adopt):
                with refused("FREED", error=HandleError):
                    use()
            for form in (Comm, Comm.Pointer, Comm.Fortran, Comm.FortranPointer, Comm.Stable):
                with refused("FREED"):
                    form.from_param(stale)
            with refused("FREED"):
                stale.send(b"", mpishim.PROC_NULL)
    assert (bool(owner), owner.owned, repr(owner)) == (False, False, "<mpishim.Comm freed>")


def test_a_free_by_c_is_noticed(declare):
    size = declare("comm_size", c_int, Comm)
    with COMM_SELF.dup() as owner:
        assert size(owner) == size(owner) == 1
        assert declare("stable_free", c_int, Comm.Stable)(owner) == 0
        with pytest.raises(ctypes.ArgumentError, match="freed"):
            size(owner)


def test_a_borrowed_communicator_freed_by_its_owner_is_noticed(declare):
    size, out = declare("comm_size", c_int, Comm), Comm.Pointer.out()
    declare("MPI_Comm_dup", c_int, Comm, Comm.Pointer)(COMM_SELF, out)
    borrowed = out.value
    assert size(borrowed) == size(borrowed) == 1
    declare("MPI_Comm_free", c_int, Comm.Pointer)(out)
    assert out.value == mpishim.COMM_NULL
    with pytest.raises(ctypes.ArgumentError, match="HandleError"):
        size(borrowed)


def test_only_owned_handles_are_freed(comm):
    for borrowed in (Comm.f2c(comm.c2f()), COMM_WORLD):
        with refused("NOT_OWNED", error=HandleError):
            borrowed.free()
        with borrowed:
            pass
    with pytest.raises(mpishim.Error):
        COMM_WORLD.adopt()
    del borrowed
    assert comm.size == COMM_WORLD.size


def test_mpi_does_not_run_out_of_communicators():
    for _ in range(5000 if COMM_WORLD.size == 1 else 10):
        with COMM_SELF.dup() as duplicate:
            assert duplicate.owned


def test_a_leak_warns_and_frees_nothing(leaks, declare):
    fortran = COMM_WORLD.dup().c2f()
    assert [str(leak.message).partition("> ")[2][:15] for leak in leaks] == ["was never freed"]
    survivor = Comm.f2c(fortran)
    assert survivor.size == COMM_WORLD.size
    declare("MPI_Comm_free", c_int, Comm.Pointer)(survivor)


@pytest.mark.parametrize(("form", "dtype"), [("fortran4", "int32"), ("fortran8", "int64")])
def test_status_conversions(declare, form, dtype, ring):
    left, right = ring
    size = declare("status_sizeof", c_size_t)()
    native = ctypes.create_string_buffer(size)
    with COMM_WORLD.isend(np.arange(5, dtype="int32"), right, tag=77):
        declare("receive", None, ctypes.c_void_p, c_int, c_char_p)((c_int * 9)(), 9, native)
    status = mpishim.Status.from_native(native, mpishim.INT)
    assert (status.source, status.tag, status.count, status.cancelled) == (left, 77, 5, False)
    assert mpishim.Status.from_native(native, mpishim.DOUBLE).count == mpishim.UNDEFINED

    array = np.full(size // 4 + 2, -7, dtype)
    status.to_native(array[1:-1], mpishim.INT, form)
    assert (array[0], array[-1]) == (-7, -7)
    assert mpishim.Status.from_native(array[1:-1], mpishim.INT, form) == status
    with refused("RANGE"):
        status.to_native(array[1:-2], mpishim.INT, form)
    with refused("READ_ONLY"):
        status.to_native(bytes(64))
    with refused("BUFFER"):
        status.to_native(np.zeros(64)[::2])
    COMM_WORLD.barrier()
