"""Dead handles and statuses are used again, and properties are cached. Neither may show."""

import copy
import ctypes
import gc
import pickle
import sys
import weakref

import numpy as np
import pytest
from support import refused

import mpishim
from mpishim import COMM_SELF, Comm, Datatype, Status


def handle():
    return Comm.f2c(COMM_SELF.c2f())


@pytest.mark.parametrize("make", [handle, Status])
def test_a_new_object_has_nothing_of_a_dead_one(make):
    class Note:
        pass

    size = ctypes.sizeof(make())
    for _ in range(3):
        old, note, deaths = make(), Note(), []
        references = [weakref.ref(it, deaths.append) for it in (old, note)]
        old.note = note
        del old, note
        assert (len(deaths), [it() for it in references]) == (2, [None, None])
        assert not hasattr(make(), "note")

        cycle = [make()]
        cycle.append(cycle)
        del cycle
        gc.collect()

        reference = weakref.ref(make())
        new = make()
        assert (reference(), gc.is_tracked(new)) == (None, True)
        ctypes.resize(new, 100)
        del new
        assert ctypes.sizeof(make()) == size


@pytest.mark.parametrize("make", [handle, Status])
def test_classes_keep_their_references(make):
    kind = type(make())
    derived = type("Derived", (kind,), {"__slots__": ("more",)})

    def churn():
        many = [make() for _ in range(5000)]
        many[-1].cycle = many[-1]
        other = derived() if kind is Status else derived(None)
        other.more = many
        del many, other
        gc.collect()
        return sys.getrefcount(kind), sys.getrefcount(derived)

    churn()
    assert churn() == churn()


def test_a_status_over_other_memory_is_not_kept():
    memory = np.full(8, 7, "i4")
    Status.from_address(memory.ctypes.data)
    Status.from_buffer(memory)
    statuses = [Status() for _ in range(3)]
    assert memory.tolist() == [7] * 8
    statuses[0].source, statuses[0].count = 3, 4
    assert pickle.loads(pickle.dumps(statuses[0])) == copy.copy(statuses[0]) == Status(3, count=4)
    del statuses
    assert Status() == Status(mpishim.ANY_SOURCE, tag=mpishim.ANY_TAG)


def test_a_freed_handle_leaves_nothing_to_the_next():
    COMM_SELF.dup().free()
    new = handle()
    assert (new.size, new.owned, bytes(new)) == (1, False, COMM_SELF.value.to_bytes(8, "little"))


def test_each_leak_warns_once(leaks):
    class Derived(Comm):
        pass

    values, plain, derived = [], handle(), Derived(COMM_SELF)
    for source, is_in_cycle in [(plain, True), (plain, False), (derived, False), (plain, False)]:
        holder = []
        holder += [source.dup(), holder if is_in_cycle else None]
        values.append(holder[0].value)
        del holder
        gc.collect()
        assert len(leaks) == len(values)
    for value in values:
        Comm.from_value(value).reclaim().free()


def test_subclasses_convert_as_themselves():
    class Team(Comm):
        @classmethod
        def f2c(cls, fortran):
            return super().f2c(fortran)

    made = [Team.f2c(COMM_SELF.c2f()), Team.from_value(COMM_SELF.value), Team(COMM_SELF)]
    assert [(type(it), mpishim.c2f(it)) for it in made] == [(Team, COMM_SELF.c2f())] * 3
    assert Comm(made[0]) is Comm(handle=made[0]) is made[0]
    assert Comm.f2c(fortran=mpishim.c2f(handle=COMM_SELF)) == COMM_SELF
    for function in (Comm, Comm.f2c, mpishim.handleof):
        for arguments in ((), (None, None)):
            with pytest.raises(TypeError):
                function(*arguments)


def test_keywords_reach_their_parameters():
    outgoing, incoming = np.ones(1), np.zeros(1)
    for keyword in ("sendtag", "".join(["send", "tag"])):
        status = COMM_SELF.sendrecv(recvbuf=incoming, dest=0, **{keyword: 7}, sendbuf=outgoing)
        assert (status.tag, incoming[0], outgoing[0]) == (7, 1, 1)
    assert COMM_SELF.send(outgoing, tag=3, dest=mpishim.PROC_NULL) is None
    for arguments, keywords, words in [
        ((outgoing,), {"tag": 0}, "missing 1 required"),
        ((outgoing, 0), {"dest": 0}, "multiple values"),
        ((outgoing, 0), {"source": 0}, "unexpected keyword"),
        ((outgoing, 0, 0, "standard", True), {}, "positional"),
        ((outgoing, 0, 0, "standard", True), {"tag": 0}, "positional"),
    ]:
        with pytest.raises(TypeError, match=words):
            COMM_SELF.isend(*arguments, **keywords)


def test_class_methods_follow_a_new_subclass():
    memory, value = np.zeros(16, "i4"), COMM_SELF.value
    for base, make in [
        (Comm.Intra, lambda cls: cls.from_value(value)),
        (Comm, lambda cls: cls.from_address(mpishim.addressof(COMM_SELF))),
        (mpishim.Group, lambda cls: cls.from_value(mpishim.GROUP_NULL.value)),
        (mpishim.Buffer, lambda cls: cls.from_address(memory.ctypes.data, 8)),
        (Status, lambda cls: cls.from_native(memory)),
    ]:
        before, derived = type(make(base)), type("Derived", (base,), {})
        assert (before, type(make(derived)), type(make(base))) == (base, derived, base)


def test_a_method_takes_any_handle_of_its_kind():
    """The loop is long enough for the interpreter to specialise the calls."""
    derived = type("Derived", (Comm,), {})(COMM_SELF)
    for comm in [handle(), COMM_SELF, derived, Comm.Intra.f2c(COMM_SELF.c2f())] * 50:
        assert Comm.c2f(comm) == comm.c2f() == type(COMM_SELF).c2f(comm) == COMM_SELF.c2f()
        assert Comm.iprobe(comm, source=0) is None
    with pytest.raises(TypeError):
        Comm.barrier(mpishim.INT)


def test_a_handle_that_ctypes_made_is_refused():
    unchecked = Comm.from_buffer_copy(bytes(handle()))
    for use in (unchecked.c2f, unchecked.barrier, lambda: mpishim.handleof(unchecked)):
        with refused("HANDLE", "made by ctypes"):
            use()


def test_properties_follow_the_object(declare):
    make = declare("Datatype_make", Datatype, ctypes.c_int)
    free = declare("MPI_Type_free", ctypes.c_int, ctypes.c_void_p)
    refill = declare("MPI_Type_contiguous", ctypes.c_int, ctypes.c_int, Datatype, ctypes.c_void_p)
    borrowed = make(3)
    alias = Datatype.from_value(borrowed.value)
    assert borrowed.size == borrowed.size == alias.size == 24
    address = mpishim.addressof(borrowed)
    for count in (5, 6):
        assert free(address) == refill(count, mpishim.INT, address) == 0
        assert borrowed.size == borrowed.size == 4 * count
    with refused("FREED"):
        _ = alias.size
    assert free(address) == 0
    del borrowed, alias
    for count in (1, 2):
        with make(count).adopt() as owned:
            assert owned.size == 8 * count
        del owned


def test_a_communicators_properties_follow_the_object(declare):
    free = declare("MPI_Comm_free", ctypes.c_int, ctypes.c_void_p)
    pointers = [ctypes.c_void_p] * 4
    refill = declare("MPI_Cart_create", ctypes.c_int, Comm, ctypes.c_int, *pointers)
    owned = COMM_SELF.dup()
    copy, borrowed = Comm.from_value(owned.value), Comm.from_value(owned.value)
    for it in (owned, copy, borrowed) * 2:
        assert (it.rank, it.size, it.is_inter, it.topology) == (0, 1, False, "none")
    address, one = mpishim.addressof(borrowed), (ctypes.c_int * 1)(1)
    assert free(address) == refill(COMM_SELF, 1, one, one, None, address) == 0
    assert (borrowed.topology, borrowed.ndim) == ("cartesian", 1)
    for stale in (owned, copy):
        with refused("FREED"):
            _ = stale.topology
    assert free(address) == 0


def test_each_arrays_description_lasts_for_the_call(declare):
    """A description begins with the array's address."""
    compare = declare("memcmp", ctypes.c_int, mpishim.Buffer, mpishim.Buffer, ctypes.c_size_t)
    for first, second in [(np.zeros(3), np.zeros(3)), (b"one", bytearray(3))]:
        assert compare(first, first, 8) == 0 != compare(first, second, 8)
    array = np.zeros(3)
    alive, parameter = weakref.ref(array), mpishim.Buffer(array)._as_parameter_
    del array
    assert alive() is not None
    del parameter
    assert alive() is None


def test_a_pointers_copy_lasts_for_the_call(declare):
    """ctypes drops what `from_param` gave before it converts the next argument."""
    for form in (Comm.Pointer, Comm.FortranPointer):
        compare = declare("memcmp", ctypes.c_int, form, form, ctypes.c_size_t)
        assert compare(COMM_SELF, COMM_SELF, 8) == 0 != compare(COMM_SELF, mpishim.COMM_WORLD, 8)
