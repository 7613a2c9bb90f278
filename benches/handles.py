"""The rows about converting handles. Every loop checks its results."""

import importlib
import os
import sys
from collections.abc import Iterator
from typing import Any

from mpi4py import MPI

import mpishim

from .figures import Figure, against_fastest
from .timing import Bench, Contestant

DIRECTIONS = ("f2c", "c2f")


def _scaling(
    bench: Bench, kernel: str, many: int, few: int, peer: str, target: float
) -> Iterator[Figure]:
    for to_fortran, direction in enumerate(DIRECTIONS):
        if bench.wants(direction):
            sides = {"ours": many, peer: few}
            times = bench.race({k: bench.kernel(kernel, n, to_fortran) for k, n in sides.items()})
            yield against_fastest(direction, times.pop("ours"), times, target)


def datatypes(bench: Bench) -> Iterator[Figure]:
    return _scaling(bench, "live_datatypes", 10_000, 10, "10 datatypes", 2)


def threads(bench: Bench) -> Iterator[Figure]:
    assert MPI.Query_thread() == MPI.THREAD_MULTIPLE
    return _scaling(bench, "from_threads", 2, 1, "1 thread", 1.2)


def casters(bench: Bench) -> Iterator[Figure]:
    def calls(module: Any, name: str, argument: object) -> Contestant:
        def run(turns: int) -> None:
            function = getattr(module, name)
            for _ in range(turns):
                function(argument)
            assert mpishim.Comm.from_value(module.last()) == bench.comm

        return run

    for tool in ("pybind11", "nanobind"):
        sys.path.append(os.environ[f"BENCH_{tool}"])
        module = importlib.import_module(f"casters_{tool}")
        for whose, argument in (("an mpi4py", bench.comm), ("our", mpishim.Comm(bench.comm))):
            if bench.wants(case := f"{tool}, given {whose} communicator"):
                ours, theirs = calls(module, "ours", argument), calls(module, "theirs", bench.comm)
                times = bench.race({"ours": ours, "mpi4py's C API": theirs})
                yield against_fastest(case, times.pop("ours"), times, 1.1)
