"""Times one language's cases in this process, and writes the figures as JSON."""

import ctypes
import gc
import importlib
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

import mpishim

from ..figures import Figure, against_target
from ..rounds import race
from . import cases, python_cases, sources

Loop = Callable[[int], object]
Race = tuple[str, str, int, Loop, Loop]
"""A case's name, its sort, the calls that it makes of mpishim, and the two loops."""

UNROLLED = 8
LOOPS = {"C": ("c", "raw"), "C++": ("cpp", "raw"), "Fortran": ("fortran", "f08")}
PEERS = {"Fortran": "mpi_f08", "Python": "mpi4py", "cffi": "mpi4py"}


def compiled(language: str, path: str, wanted: str) -> Iterator[Race]:
    mpishim.init("single")
    library = ctypes.CDLL(path)
    library.make_fixture()
    if language != "C":
        library[f"make_{LOOPS[language][0]}_fixture"]()
    for index, case in enumerate(cases.CASES):
        loops = [getattr(library, f"{side}_{index}", None) for side in LOOPS[language]]
        if all(loops) and re.search(wanted, case.name):
            for loop in loops:
                loop.argtypes = [ctypes.c_int64]
                assert not case.delivers or library.delivers(loop), f"{case.name} delivered nothing"
            yield case.name, case.sort, sources.calls_in(case), *loops
    library.free_fixture()


def interpreted(language: str, wanted: str) -> Iterator[Race]:
    names = vars(importlib.import_module(f"{__package__}.python_fixture"))

    def loop(statement: str, delivers: bool) -> Loop:
        exec(
            f"def run(turns):\n for _ in range(turns):{f'{chr(10)}  {statement}' * UNROLLED}", names
        )
        names["sent"] += 1
        names["run"](1)
        assert not delivers or names["got"] == names["sent"], f"{statement} delivered nothing"
        return names["run"]

    for case in python_cases.CASES[language]:
        if re.search(wanted, case.ours):
            loops = (loop(it, case.delivers) for it in (case.ours, case.peer))
            yield case.ours, case.sort, 1, *loops


def seconds(loop: Loop, turns: int) -> float:
    start = time.thread_time()
    loop(turns)
    return time.thread_time() - start


def measure(language: str, library: str, wanted: str, quick: bool) -> Iterator[Figure]:
    is_compiled = language in LOOPS
    races = compiled(language, library, wanted) if is_compiled else interpreted(language, wanted)
    for name, sort, calls, *loops in races:
        per_turn = 1 if is_compiled else UNROLLED
        timers = [partial(seconds, loop) for loop in loops]
        ours, theirs = ([it / per_turn for it in side] for side in race(timers, quick))
        target = "fortran" if (language, sort) == ("Fortran", "call") else sort
        peer = "MPI_Comm_rank" if sort == "conversion" else PEERS.get(language, "raw MPI")
        yield against_target(name, ours, (peer, theirs), target, calls)


def main() -> None:
    job = json.loads(sys.argv[1])
    gc.disable()
    figures = measure(job["language"], job["library"], job["case"], job["quick"])
    Path(job["to"]).write_text(json.dumps([asdict(figure) for figure in figures]))
    # The fixtures are never freed, and some MPIs would say so.
    sys.stdout.flush()
    importlib.import_module("mpi4py.MPI").Finalize() if "mpi4py" in sys.modules else None
    mpishim.finalize()
    os._exit(0)


if __name__ == "__main__":
    main()
