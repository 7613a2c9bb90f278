"""Times several ways of doing one job, in turns, on all the ranks together."""

import ctypes
import gc
import random
import re
import time
from collections.abc import Callable, Mapping

from mpi4py import MPI

import mpishim

Contestant = Callable[[int], float | None]
"""Does its job that many times. It may return the seconds to count; otherwise all of them do."""

SAMPLE_SECONDS = 0.004
CASE_SECONDS = 1.5
FEWEST_ROUNDS, MOST_ROUNDS = 7, 41


class Track:
    """The communicator and the settings of one run."""

    def __init__(self, pattern: str, quick: bool) -> None:
        # A duplicate, because a predefined communicator would be the easy case.
        self.comm = MPI.COMM_WORLD.Dup()
        self.rank = self.comm.rank
        self.quick = quick
        self._pattern = pattern

    def wants(self, case: str, nbytes: int = 0) -> bool:
        return bool(re.search(self._pattern, case)) and not (self.quick and nbytes > 1 << 20)

    def race(self, contestants: Mapping[str, Contestant]) -> dict[str, list[float]]:
        """Each contestant's seconds per turn in each round. Rounds shuffle the order."""
        gc.disable()
        start = time.perf_counter()
        turns = {name: self._calibrate(run) for name, run in contestants.items()}
        samples: dict[str, list[float]] = {name: [] for name in contestants}
        order, shuffler = list(contestants), random.Random(0)
        for done in range(1, 3 if self.quick else MOST_ROUNDS + 1):
            shuffler.shuffle(order)
            for name in order:
                # Work small enough to repeat also fits the caches, which the last one has filled.
                if turns[name] > 1:
                    contestants[name](1)
                samples[name].append(self._sample(contestants[name], turns[name]) / turns[name])
            late = time.perf_counter() - start > CASE_SECONDS
            if self.comm.bcast(late and done >= FEWEST_ROUNDS):
                break
        gc.enable()
        return samples

    def _calibrate(self, run: Contestant) -> int:
        run(1)
        turns = 1
        while not self.quick and (seconds := self._sample(run, turns)) < SAMPLE_SECONDS / 2:
            turns = int(turns * min(50, SAMPLE_SECONDS / seconds))
        return turns

    def _sample(self, run: Contestant, turns: int) -> float:
        self.comm.Barrier()
        start = time.perf_counter()
        seconds = run(turns) or time.perf_counter() - start
        return float(self.comm.bcast(seconds))


class Bench(Track):
    """A track with the compiled loops."""

    def __init__(self, kernels: str, pattern: str, quick: bool) -> None:
        super().__init__(pattern, quick)
        self.library = ctypes.CDLL(kernels)
        self.library.use_comm.argtypes = [mpishim.Comm]
        self.library.use_comm(self.comm)

    def kernel(self, name: str, *arguments: int) -> Contestant:
        """One of the compiled loops."""
        return kernel(self.library, name, *arguments)


def kernel(library: ctypes.CDLL, name: str, *arguments: int) -> Contestant:
    """A compiled loop, given its arguments after the number of turns."""
    function = library[name]
    function.argtypes = [ctypes.c_int64] * (1 + len(arguments))
    function.restype = ctypes.c_double
    return lambda turns: float(function(turns, *arguments))
