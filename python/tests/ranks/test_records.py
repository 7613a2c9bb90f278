"""Records, datatypes on strided arrays, and sections that end inside a row."""

import ctypes
import random
import sys
import time

import numpy as np
import pytest
from support import refused

import mpishim
from mpishim import Buffer

INNER = np.dtype([("tag", "S3"), ("when", "M8[s]")], align=True)
FIELDS = [("id", "i2"), ("at", "f8", (2,)), ("half", "f2"), ("name", "U2"), ("more", INNER, (2,))]
RECORDS = pytest.mark.parametrize(
    "dtype", [np.dtype(FIELDS), np.dtype(FIELDS, align=True)], ids=["packed", "aligned"]
)


def noise(seed, shape, dtype):
    size = np.prod(shape) * np.dtype(dtype).itemsize
    return np.random.default_rng(seed).integers(0, 128, size, "uint8").view(dtype).reshape(shape)


def assign(target, source):
    """Field by field, bit for bit, which leaves the padding alone."""
    if not target.dtype.names:
        target.view(f"V{target.itemsize}")[...] = source.view(f"V{source.itemsize}")
    for name in target.dtype.names or ():
        assign(target[name], source[name])


@RECORDS
@pytest.mark.parametrize("cut", [np.s_[:2], np.s_[::-2, ::-1], np.s_[1:3]], ids=str)
def test_records_arrive_and_padding_stays(comm, ring, dtype, cut):
    left, right = ring
    incoming, expected = noise(99, (4, 3), dtype), noise(99, (4, 3), dtype)
    outgoing = Buffer(noise(comm.rank, (3, 2), dtype).T, "C")
    status = comm.sendrecv(outgoing, right, incoming[cut], left)
    assign(expected[cut], noise(left, (3, 2), dtype).T)
    assert status.count == Buffer(incoming[cut]).count == 6
    assert bytes(incoming.view("uint8")) == bytes(expected.view("uint8"))


def test_some_fields_of_a_record(comm):
    people = np.zeros(2 * comm.size, [("a", "i4"), ("b", "f8"), ("c", "i1")])
    people["b"] = 0.5
    own = np.array([(comm.rank, 7)], [("x", "i4"), ("y", "i1")])
    comm.allgather(own, people[["a", "c"]][::2])
    assert people[::2].tolist() == [(rank, 0.5, 7) for rank in range(comm.size)]
    assert people[1::2].tolist() == [(0, 0.5, 0)] * comm.size


def test_equal_records_share_a_datatype():
    first, second = (Buffer(np.zeros(3, np.dtype("i1,f8", align=True))).dtype for _ in range(2))
    assert (first, first.size, first.extent, first.owned) == (second, 9, 16, False)
    assert Buffer(bytearray(32), dtype=np.dtype("i1,f8", align=True)).count == 2


def nested(levels, names="a"):
    dtype = np.dtype("i1")
    for _ in range(levels):
        dtype = np.dtype([(name, dtype) for name in names])
    return dtype


POINT, GAPPED = np.dtype("f8,f8"), np.dtype("i1,f8", align=True)


@pytest.mark.parametrize(
    "fields",
    [
        [("a", "i1"), ("p", POINT, (3, 2)), ("b", POINT), ("c", GAPPED, 3), ("d", GAPPED)],
        [("none", POINT, 0), ("one", POINT, 1), ("deep", [("g", GAPPED, 2), ("e", "S0")], 2)],
        [("deep", nested(63)), ("doubling", nested(4, "ab"))],
    ],
)
def test_records_inside_records(comm, ring, fields):
    left, right = ring
    incoming, expected = noise(99, 3, fields), noise(99, 3, fields)
    comm.sendrecv(noise(comm.rank, 3, fields), right, incoming, left)
    assign(expected, noise(left, 3, fields))
    assert bytes(incoming.view("uint8")) == bytes(expected.view("uint8"))


@pytest.mark.parametrize(
    "fields", [[(f"f{i}", "f8") for i in range(3000)], [("p", POINT, 10**5)]], ids=["many", "array"]
)
def test_a_dtype_is_described_once(fields):
    """Walking these takes tens of milliseconds."""
    records, times = np.zeros(1, fields), []
    for _ in range(20):
        start = time.thread_time()
        Buffer(records)
        times.append(time.thread_time() - start)
    assert min(times) < 0.001


def test_old_dtypes_are_let_go():
    first = np.dtype("i2,i4")
    references = sys.getrefcount(first)
    Buffer(np.zeros(1, first))
    for _ in range(300):
        Buffer(np.zeros(1, "i2,i4"))
    assert sys.getrefcount(first) == references


@pytest.mark.parametrize(
    ("dtype", "code", "words"),
    [
        (nested(65), "TYPE", "64 levels"),
        (nested(5000), "TYPE", "64 levels"),
        ([("p", GAPPED, 2**21 + 1)], "COUNT", "4194304 fields"),
        ("i4,O", "TYPE", "objects"),
        ("i4,>f8", "TYPE", "byte order"),
        ({"names": ["a", "b"], "formats": ["i4", "i2"], "offsets": [0, 2]}, "TYPE", "overlap"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_records_that_cannot_travel(dtype, code, words):
    with refused(code, words):
        Buffer(np.zeros(2, dtype))


@pytest.mark.parametrize("seed", range(3))
def test_any_section_of_a_strided_array(comm, seed):
    rng, pairs = random.Random(seed), Buffer(np.zeros(1, "i4,i4")).dtype
    for _ in range(150):
        cut = tuple(slice(rng.randrange(2), None, rng.choice([1, 1, 2, -1])) for _ in range(3))
        axes = rng.sample(range(3), 3)
        whole, expected = noise(1, (4, 5, 6), "int32"), noise(1, (4, 5, 6), "int32")
        part, order = (
            Buffer(whole[cut].transpose(axes), "C"),
            np.arange(120).reshape(4, 5, 6)[cut].transpose(axes).ravel(),
        )
        for datatype in rng.choice([[None], [None, None], [pairs], [None, pairs], [pairs, None]]):
            per_item = 2 if datatype is not None or part.dtype == pairs else 1
            first = rng.randint(0, len(order) // per_item // 2)
            count = rng.randint(0, len(order) // per_item - first)
            part, order = (
                part.section(count, first, datatype),
                order[per_item * first :][: per_item * count],
            )
            assert part.count == count
        sent, short = np.zeros(len(order), "int32"), len(order) // 4 * 2
        comm.sendrecv(part, comm.rank, sent, comm.rank)
        assert sent.tolist() == whole.ravel()[order].tolist()
        comm.sendrecv(np.arange(short, dtype="int32"), comm.rank, part, comm.rank)
        expected.ravel()[order[:short]] = range(short)
        assert whole.tolist() == expected.tolist()


def test_such_a_section_is_no_array(comm):
    grid = np.arange(12.0).reshape(3, 4)
    whole = Buffer(grid[:, :3])
    first, second = whole.section(4, 0), whole.section(4, 4)
    assert (first.shape, first.contiguous, second.address) == ((4,), False, grid[1, 1:].ctypes.data)
    with pytest.raises(BufferError, match="part of a row"):
        memoryview(first)
    with refused("BUFFER"):
        mpishim.Win.create(first, comm)
    comm.sendrecv(first, comm.rank, second, comm.rank)
    assert grid.ravel().tolist() == [0, 1, 2, 3, 4, 0, 1, 7, 2, 4, 10, 11]


def test_strided_records_in_a_window(comm, ring):
    records = np.zeros(6, np.dtype("i1,f8", align=True))
    records["f1"] = comm.rank + 0.5
    with mpishim.Win.allocate(48, comm) as win:
        win.fence()
        win.put(records[::2], ring[1])
        win.fence("nosucceed")
        with win.lock(comm.rank):
            win.get(records[1::2], comm.rank)
    assert records["f1"].tolist() == [comm.rank + 0.5, ring[0] + 0.5] * 3


def test_a_dtype_that_was_seen_gives_the_same_buffer():
    """Given the datatype itself, the library describes the array from the start."""

    def described(buffer):
        head = ctypes.string_at(buffer._as_parameter_.value, 64)
        return head, buffer.shape, buffer.strides, buffer.count, buffer.nbytes

    for size in range(1, 300):  # more than the cache holds
        dtype = np.dtype({"names": ["a"], "formats": ["u1"], "itemsize": size})
        array = np.zeros((3, 4), dtype)
        for part in (array, array[0], array[:0], array[::2], array[0, ::2], array[1, 1:2], array):
            buffer = Buffer(part)
            assert described(buffer) == described(Buffer(part, dtype=buffer.dtype))
            assert (buffer.count, buffer.nbytes) == (part.size, part.size)
