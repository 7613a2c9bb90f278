"""Gathers, scatters and reductions. The differential tester has their layouts and sizes."""

import functools

import numpy as np
import pytest
from support import data, guarded, refused

import mpishim

STEPS = pytest.mark.parametrize("step", [1, 2])


def of_all(comm, count=lambda rank: 3):
    return np.concatenate([data(rank, count(rank)) for rank in range(comm.size)])


@STEPS
def test_equal_shares(comm, call, step):
    own, everything, root = data(comm.rank, 3), of_all(comm), comm.size - 1
    with guarded(everything, step) as incoming:
        call(comm, "allgather", own, incoming)
    with guarded(everything, step) as incoming:
        incoming[3 * comm.rank :][:3] = own
        call(comm, "allgather", None, incoming)
    with guarded(everything if comm.rank == root else np.ones(5), step) as incoming:
        call(comm, "gather", own, incoming, root)
    with guarded(own, step) as incoming:
        call(comm, "scatter", everything if comm.rank == root else None, incoming, root=root)
    with guarded(np.arange(comm.size) * 10.0 + comm.rank, step) as both:
        both[:] = 10 * comm.rank + np.arange(comm.size)
        call(comm, "alltoall", None, both)


@STEPS
def test_blocks(comm, call, step):
    counts, own = list(range(comm.size)), data(comm.rank, comm.rank)
    everything = of_all(comm, lambda rank: rank)
    with guarded(everything, step) as incoming:
        call(comm, "allgatherv", own, incoming, counts)
    with guarded(own, step) as incoming:
        call(comm, "scatterv", everything, incoming, counts if comm.rank == 0 else None)
    spread = np.ones((comm.size, comm.size))
    for rank in range(comm.size if comm.rank == 0 else 0):
        spread[-1 - rank, :rank] = data(rank, rank)
    with guarded(spread.ravel(), step) as incoming:
        call(comm, "gatherv", own, incoming, counts, [comm.size * rank for rank in counts[::-1]])


@STEPS
def test_reductions(comm, call, step):
    ranks, own = range(comm.size), data(comm.rank, 2 * comm.size)
    sums = np.cumsum([data(rank, 2 * comm.size) for rank in ranks], axis=0)
    untouched = np.ones(len(own))
    for name, expected in (
        ("allreduce", sums[-1]),
        ("reduce", untouched if comm.rank else sums[-1]),
        ("scan", sums[comm.rank]),
        ("exscan", sums[comm.rank - 1] if comm.rank else untouched),
        ("reduce_scatter_block", sums[-1][2 * comm.rank :][:2]),
    ):
        with guarded(expected, step) as incoming:
            call(comm, name, own, incoming)
    counts = [comm.size + 1] + [1] * (comm.size - 1)
    share = np.split(sums[-1], np.cumsum(counts))[comm.rank]
    with guarded(np.concatenate([share, own[len(share) :]]), step) as both:
        both[:] = own
        call(comm, "reduce_scatter", None, both, counts)


@pytest.mark.parametrize("unused", ["text", 0, b"read-only", np.zeros(1, object)], ids=repr)
def test_only_the_root_examines_its_arguments(comm, call, unused):
    own, ones = data(comm.rank, 3), [3] * comm.size
    whole, counts = (unused, unused) if comm.rank else (np.zeros(3 * comm.size), ones)
    call(comm, "gatherv", own, whole, counts)
    assert comm.rank or whole.tolist() == of_all(comm).tolist()
    with guarded(own) as incoming:
        call(comm, "scatter", whole, incoming)
    call(comm, "reduce", own, unused if comm.rank else np.zeros(3))
    with refused("BUFFER|TYPE|READ_ONLY|COUNT"):
        call(comm, "gather", own, unused, comm.rank)


def test_mistakes_write_nothing(comm, call):
    size, rank, own = comm.size, comm.rank, data(comm.rank, 2)
    with guarded(np.ones(2 * size), 2) as whole:
        for code, words, name, *arguments in (
            ("RANK", "root", "gather", own, whole, size),
            ("RANK", "root", "reduce", own, whole[:2], mpishim.SUM, mpishim.ROOT),
            ("COUNT", "for each of", "gather", own, whole[1:], rank),
            ("COUNT", "for each of", "allgather", data(rank, 3), whole),
            ("COUNT", "for each of", "scatter", own[:1], whole, rank),
            ("NULL_POINTER", "recv", "gather", own, None, rank),
            ("NULL_POINTER", "blocks", "gatherv", own, whole, None, None, rank),
            ("COUNT", "past the end", "allgatherv", own, whole, [2] * size, [2 * size] * size),
            ("COUNT", "sends itself", "allgatherv", own, whole, [1] * size),
            ("COUNT", "add up", "reduce_scatter", own, whole, [3] * size),
            ("COUNT", "share is 2", "reduce_scatter_block", np.ones(2 * size), whole[:1]),
            ("OP", "MPI_BAND", "scan", own, whole[:2], mpishim.BAND),
            ("TYPE", "one type", "exscan", own.astype("float32"), whole[:2]),
        ):
            with refused(code, words):
                call(comm, name, *arguments)
        if size > 1:
            with refused("BUFFER", "overlap"):
                call(comm, "allgatherv", own, whole, [2] * size, [0] * size)
            with refused("NULL_POINTER", "in place"):
                call(comm, "gather", None, whole, (rank + 1) % size)


@pytest.mark.parametrize("name", ["gather", "scatter", "allgather"])
@pytest.mark.parametrize("suffix", ["", "v"])
def test_reals_are_not_received_as_integers(call, name, suffix):
    alone, sent, result = mpishim.COMM_SELF, np.array([1.5]), np.zeros(1, "int64")
    lists = [[1]] if suffix else []
    with refused("TYPE", "one type"):
        call(alone, name + suffix, sent, result, *lists)
    assert result == 0
    lists = [[8 if "gather" in name else 1]] if suffix else []
    for room in (mpishim.Buffer(result, dtype="byte"), bytearray(8)):
        call(alone, name + suffix, sent, room, *lists)
        assert bytes(room) == sent.tobytes()


def test_several_are_pending_and_keep_their_buffers(comm):
    grid = np.zeros((comm.size, 3))
    pending = [
        comm.iallgather(np.full(1, 10.0 * axis + comm.rank), grid[:, axis]) for axis in range(3)
    ]
    with refused("UNSUPPORTED", "collective"):
        pending[0].cancel()
    mpishim.wait_all([comm.ibarrier(), *pending[::-1]])
    assert grid.tolist() == [[rank, 10 + rank, 20 + rank] for rank in range(comm.size)]


OPS = {"SUM": np.add, "PROD": np.multiply, "MAX": np.maximum, "MIN": np.minimum}


def bits_of(rank):
    """Every pattern, against others on the second rank, infinities and NaNs included."""
    return (np.arange(2**16 + 5) * (1 + 40502 * rank)).astype("uint16")


def widened(bits):
    return (bits.astype("uint32") << 16).view("float32")


@pytest.mark.parametrize("name", OPS)
def test_half_precision_rounds_as_numpy_does(comm, call, name):
    with comm.split(comm.rank // 2) as pair, np.errstate(all="ignore"):
        halves = [bits_of(rank).view("float16") for rank in range(pair.size)]
        result = np.zeros(2 * len(halves[0]), "float16")[::2]
        call(pair, "allreduce", halves[pair.rank], result, getattr(mpishim, name))
        np.testing.assert_array_equal(result, functools.reduce(OPS[name], halves))

        exact = functools.reduce(OPS[name], [widened(bits_of(rank)) for rank in range(pair.size)])
        word = exact.view("uint32").astype("uint64")
        rounded = widened(((word + 0x7FFF + (word >> 16 & 1)) >> 16).astype("uint16"))
        result = bits_of(pair.rank)
        call(
            pair,
            "allreduce",
            None,
            mpishim.Buffer(result, dtype="bfloat16"),
            getattr(mpishim, name),
        )
        np.testing.assert_array_equal(widened(result), np.where(np.isnan(exact), exact, rounded))


@pytest.mark.parametrize("align", [False, True])
@pytest.mark.parametrize("types", ["f8,i4", "f4,i8", "i8,i8", "i4,i4", "f8,f8"])
def test_minloc_and_maxloc_of_records(comm, call, types, align):
    own = np.array([(comm.rank, comm.rank), (7, 9 - comm.rank)], np.dtype(types, align=align))
    last = comm.size - 1
    for op, first in ((mpishim.MINLOC, (0, 0)), (mpishim.MAXLOC, (last, last))):
        with guarded(np.array([first, (7, 9 - last)], own.dtype), 2) as result:
            call(comm, "allreduce", own, result, op)


def test_minloc_of_adjacent_elements(comm, call):
    own = np.array(
        [[-comm.rank, comm.rank], [np.nan if comm.rank == 0 else -1.0, comm.rank]] * comm.size
    )
    result = np.zeros(4)
    call(comm, "reduce_scatter_block", own, result, mpishim.MINLOC)
    np.testing.assert_array_equal(result, [1 - comm.size, comm.size - 1, np.nan, 0])
    with refused("COUNT", "pairs"):
        call(comm, "allreduce", None, np.zeros(3), mpishim.MAXLOC)
    for other in (np.zeros(2, "complex64"), np.zeros(2, "f8,i4,i4"), np.zeros(2, "f8,f4")):
        with refused("OP", "MPI_MAXLOC"):
            call(comm, "allreduce", None, other, mpishim.MAXLOC)


@pytest.mark.parametrize("dtype", ["i4", "i8", "u2", ">i8"])
def test_counts_from_numpy(comm, dtype):
    counts = np.repeat(np.arange(comm.size, 0, -1), 2).astype(dtype)[::-2]
    incoming = np.zeros(counts.sum())
    comm.allgatherv(np.full(comm.rank + 1, float(comm.rank)), incoming, counts)
    assert incoming.tolist() == np.repeat(range(comm.size), counts.tolist()).tolist()
    for wrong in (counts.astype(float), counts[:, None].repeat(2, 1)):
        with pytest.raises(TypeError, match="must be an integer"):
            comm.allgatherv(np.zeros(1), incoming, wrong)
