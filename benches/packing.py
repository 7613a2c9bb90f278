"""Packing and unpacking on their own, against a C loop and NumPy."""

import time
from collections.abc import Iterator

import numpy as np

from .arrays import Array
from .figures import KB, MB, Figure, against_fastest, amount
from .timing import Bench, Contestant


def _views(bench: Bench) -> Iterator[tuple[str, Array, float]]:
    for dtype in map(np.dtype, (np.float32, np.float64, np.complex128)):
        for nbytes in (128 * KB, 32 * MB):
            if bench.wants(name := f"runs of {dtype.itemsize} B, {amount(nbytes, 'B')}", nbytes):
                yield name, np.zeros((1, 2 * nbytes // dtype.itemsize), dtype)[:, ::2], 1.0
    # A side that is a power of two is a plain loop's worst case, so there is one that is not.
    for side, target in ((128, 1.0), (2000, 0.5), (2048, 0.5)):
        if bench.wants(name := f"transpose of {side}², {amount(8 * side**2, 'B')}", 8 * side**2):
            yield name, np.zeros((side, side)).T, target


def _numpy(view: Array, unpack: int) -> Contestant:
    scratch = np.empty(view.shape, view.dtype)

    def pack(turns: int) -> None:
        for _ in range(turns):
            np.ascontiguousarray(view)

    def copy_back(turns: int) -> float:
        seconds = 0.0
        for _ in range(turns):
            scratch[...] = view
            start = time.perf_counter()
            view[...] = scratch
            seconds += time.perf_counter() - start
        return seconds

    return copy_back if unpack else pack


def packing(bench: Bench) -> Iterator[Figure]:
    """Mapping for writing packs first, so every contestant packs, untimed, before it unpacks."""
    kernels = {"ours": "copy_mpishim", "C loop": "copy_loop"}
    for name, view, target in _views(bench):
        steps = [stride // view.itemsize for stride in view.strides]
        layout = (view.ctypes.data, view.itemsize, *view.shape, *steps)
        values = np.random.default_rng(0).random(view.shape).astype(view.dtype)
        for kernel in kernels.values():
            # Given an array, a kernel swaps its contents with the packed data.
            view[...], swapped = values, -values
            bench.kernel(kernel, *layout, 1, swapped.ctypes.data)(1)
            assert np.array_equal(swapped, values), f"{kernel} packed wrong values"
            assert np.array_equal(view, -values), f"{kernel} unpacked wrong values"
        for unpack, verb in enumerate(("pack", "unpack")):
            contestants = {who: bench.kernel(k, *layout, unpack, 0) for who, k in kernels.items()}
            times = bench.race({**contestants, "NumPy": _numpy(view, unpack)})
            yield against_fastest(f"{name}, {verb}", times.pop("ours"), times, target)
