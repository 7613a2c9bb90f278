"""Sizes on both sides of each threshold, and arrays laid out in every way."""

import math
from dataclasses import dataclass, field, replace
from random import Random

from . import thresholds
from .records import ELEMENTS, Record

OPAQUE = ("float16", "complex256")

K = 1024
# Bytes in all, with weights. The MPIs' eager limits lie between 256 bytes and 256 KiB.
TOTALS = {32: 8, 256: 6, K: 2, 8 * K: 4, 12 * K: 2, 32 * K: 1.5, 128 * K: 1.5, 256 * K: 0.7}
TOTALS |= {total: 6 if total < 32 * K else 3 for total in thresholds.TOTALS}
# Bytes in a run. The short ones each have a packing loop of their own.
RUNS = (2, 4, 8, 16, 32, *thresholds.RUNS)


@dataclass(frozen=True)
class Form:
    """What the ranks of an operation agree on. Each lays the elements out in its own way."""

    element: str
    rows: int
    run: int
    # With the element "record": its layout, and whether some ranks have it packed instead.
    record: Record | None = None
    varies: bool = False

    @property
    def size(self):
        return self.record.extent if self.record else ELEMENTS[self.element]

    @property
    def starts_with_gap(self):
        return bool(self.record) and min(self.record.fields)[0] > 0

    def declaration(self):
        return self.record.declaration() if self.record else {"element": self.element}

    @property
    def count(self):
        return self.rows * self.run

    @property
    def nbytes(self):
        return self.count * self.size


def random_form(rng, least=0, record=None):
    element = rng.choice([*ELEMENTS, "int32", "int64", "float64"])
    form = Form("record", 0, 0, record, rng.random() < 0.3) if record else Form(element, 0, 0)
    size = form.size
    # The MPIs' faults with records need a message of several chunks.
    if record and rng.random() < 0.6:
        least = 32 * K
    totals = {total: weight for total, weight in TOTALS.items() if total >= least}
    (total,) = rng.choices(list(totals), list(totals.values()))
    runs = [run for run in RUNS if 2 * run <= total]
    run = max(
        1,
        rng.choice([*runs, *runs[-2:], runs[-1], runs[-1]]) // size + rng.choice((-1, 0, 0, 0, 1)),
    )
    rows = max(1, total // (run * size) + rng.choice((-1, 0, 0, 1, 1)))
    return replace(form, rows=0 if rng.random() < 0.01 else rows, run=run)


def vast_form(rng):
    element, rows = rng.choice(("float64", "complex128")), K + rng.choice((-1, 0, 1))
    return Form(element, rows, thresholds.STREAMED // K // ELEMENTS[element])


@dataclass(eq=False)
class Lane:
    """A part of an array, which operations hold as a whole."""

    readers: int = 0
    writers: int = 0
    owner: object = None

    def is_free(self, write):
        return not self.writers and not (write and self.readers)


@dataclass(eq=False)
class Array:
    """Lanes of one form. The first dimension counts them, and may be anywhere in memory order."""

    rank: int
    form: Form
    place: str
    shape: tuple
    strides: tuple
    # Where it starts in its place, how many bytes it takes, and where its first element is in them.
    start: int
    span: int
    first: int
    lanes: list = field(default_factory=list)
    # In a window: what the epoch uses it for.
    role: object = None

    def view(self, lane, lanes=None):
        """One lane, or with `lanes` that many as the first dimension."""
        offset = self.start + self.first + lane * self.strides[0]
        held = tuple(self.lanes[lane : lane + (lanes or 1)])
        if lanes is None:
            return View(self, held, offset, self.shape[1:], self.strides[1:])
        return View(self, held, offset, (lanes, *self.shape[1:]), self.strides)


@dataclass(frozen=True)
class View:
    """Some elements of an array, and the lanes that an operation on them holds."""

    array: Array
    lanes: tuple
    offset: int
    shape: tuple
    strides: tuple

    @property
    def count(self):
        return math.prod(self.shape)

    @property
    def is_contiguous(self):
        step, record = self.array.form.size, self.array.form.record
        if record and record.has_gaps:
            return False
        for length, stride in zip(self.shape[::-1], self.strides[::-1], strict=True):
            if length > 1 and stride != step:
                return False
            step *= length
        return True

    @property
    def fits_a_datatype(self):
        # Open MPI 5 misplaces complex elements that are a fraction of their size apart.
        size = self.array.form.size
        aligned = self.offset % min(size, 8) == 0 and math.gcd(*self.strides) % size == 0
        return self.count > 0 and aligned and min(self.strides) > 0 and not self.array.form.record

    def shortened(self, rng):
        dim = int(rng.random() * len(self.shape))
        length = int(self.shape[dim] * rng.choice((rng.random(), 0.999)))
        return replace(self, shape=_with(self.shape, dim, length))

    def repeating(self, rng):
        return replace(self, strides=_with(self.strides, int(rng.random() * len(self.shape)), 0))

    def flipped(self):
        offset = self.offset + max(self.shape[0] - 1, 0) * self.strides[0]
        return replace(self, offset=offset, strides=_with(self.strides, 0, -self.strides[0]))

    def first_element(self):
        return replace(self, shape=(1,), strides=(self.array.form.size,))


def _with(values, index, value):
    return (*values[:index], value, *values[index + 1 :])


def _factors(rng, number, most):
    """Up to `most` numbers whose product is `number`."""
    found = []
    for _ in range(most - 1):
        divisor = rng.choice([d for d in range(1, 34 if number else 3) if number % d == 0])
        found.append(divisor)
        number //= divisor
    found.insert(int(rng.random() * most), number)
    return found


def random_array(key, without, rank, form, place, start, least_lanes):
    """The array that `key` stands for, less the features in `without`."""
    rng = Random(key)
    chances = {
        **{"padded": 0.7, "stepped": 0.2, "reversed": 0.25, "transposed": 0.2},
        **{"unaligned": 0.15, "interleaved": 0.5, "reshaped": 0.3, "deep": 0.3},
    }
    is_vast = form.nbytes > thresholds.STREAMED // 2
    if is_vast:
        chances = {"transposed": 0.8, "padded": 0.5, "reversed": 0.2, "unaligned": 0.2}
    has = {name for name, chance in chances.items() if rng.random() < chance} - without
    if rng.random() < 0.15:
        has.clear()
    lanes = rng.choice((1, 2, 2, 3, 4) if form.nbytes < 32 * K else (1, 1, 2))
    lanes = max(least_lanes, 1 if is_vast else lanes)
    depth = rng.choice((2, 2, 3, 3, 4, 7)) if "deep" in has else 1
    if "reshaped" in has:
        shape = [lanes, *_factors(rng, form.count, depth)]
    else:
        shape = [lanes, *_factors(rng, form.rows, depth), form.run]

    rng = Random(f"{key} strides")
    order = list(range(1, len(shape)))
    if "transposed" in has:
        rng.shuffle(order)
        if order == sorted(order):
            order.reverse()
    order.insert(rng.randint(1, len(order)) if "interleaved" in has else 0, 0)
    slack = rng.choice((1, 2, 3, 4, 4, 8, 8)) if "unaligned" in has else 0
    strides = [0] * len(shape)
    first = slack + rng.randrange(4) * form.size
    step = form.size * (rng.choice((2, 2, 3)) if "stepped" in has else 1)
    if "stepped" in has and rng.random() < 0.5:
        step += slack
    pads = 0
    for dim in reversed(order):
        length = max(shape[dim], 1)
        strides[dim] = step
        if "reversed" in has and rng.random() < 0.6:
            strides[dim] = -step
            first += (length - 1) * step
        step *= length
        if "padded" in has and pads < 3 and (pads == 0 or rng.random() < 0.6):
            step += rng.choice((1, 1, 2, 3)) * form.size + rng.choice((0, slack))
            pads += 1
    span = (step + 4 * form.size + 8 + 63) // 64 * 64
    parts = [Lane() for _ in range(lanes)]
    return Array(rank, form, place, tuple(shape), tuple(strides), start, span, first, parts)
