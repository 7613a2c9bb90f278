"""The rows that need a fresh process for each sample."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import harness
from harness import foreign
from harness.process import Argv

from .figures import LIMIT, MB, Figure, against_fastest, amount

IMPORT = "import time; t = time.perf_counter(); import mpishim; print(time.perf_counter() - t)"
# The harness polls for the end of a command only every 50 ms.
RUN = """import subprocess, sys, time
start = time.perf_counter()
assert subprocess.run(sys.argv[1:]).returncode == 42
print(time.perf_counter() - start)"""
LOAD = """import mpishim, sys, time
mpishim.init()
start = time.perf_counter()
mpishim.load(sys.argv[1], translate={})
print(time.perf_counter() - start)"""


def _probe(mpi: harness.Mpi) -> Path:
    return mpi.compile(Path(__file__).with_suffix(".c"), flags=["-O2"])


def startup(mpi: harness.Mpi, quick: bool) -> Iterator[Figure]:
    rounds = range(2 if quick else 7)
    binds = [float(mpi.run([_probe(mpi)], 1).stdout) for _ in rounds]
    yield against_fastest("first bind", binds, {LIMIT: [2e-3 for _ in rounds]}, 1)
    # An installed package has its bytecode, which the first, discarded, import writes.
    with tempfile.TemporaryDirectory() as cache:
        env = {"PYTHONDONTWRITEBYTECODE": None, "PYTHONPYCACHEPREFIX": cache}
        command: list[Path | str] = [harness.PYTHON, "-c", IMPORT]
        harness.run(command, env=env)
        imports = [float(harness.run(command, env=env).stdout) for _ in rounds]
    yield against_fastest("import mpishim", imports, {LIMIT: [10e-3 for _ in rounds]}, 1)
    for case, ways in _translated(mpi).items():
        added = [_seconds(mpi, ways[0]) - _seconds(mpi, ways[1]) for _ in rounds]
        yield against_fastest(f"added by {case}", added, {LIMIT: [50e-3 for _ in rounds]}, 1)


def _translated(mpi: harness.Mpi) -> dict[str, tuple[Argv, Argv]]:
    """Each way to translate, and its native twin, as commands that print their time."""
    folder, guest = harness.ROOT / "ctests/translate", foreign.other_family(mpi)

    def run(built_for: harness.Mpi, *command: Path | str) -> Argv:
        program = foreign.compile(built_for, folder / "surroundings.c")
        return [harness.PYTHON, "-c", RUN, *command, program]

    def load(built_for: harness.Mpi) -> Argv:
        library = foreign.compile(built_for, folder / "work.c", shared=True)
        return [harness.PYTHON, "-c", LOAD.format(built_for != mpi), library]

    return {
        "mpishim exec": (run(guest, *foreign.EXEC), run(mpi)),
        "libmpi_abi.so.1": (run(foreign.drop_in()), run(mpi)),
        "translate=True": (load(guest), load(mpi)),
    }


def _seconds(mpi: harness.Mpi, argv: Argv) -> float:
    return float(mpi.run(argv).stdout.split()[-1])


def memory(mpi: harness.Mpi, quick: bool) -> Iterator[Figure]:
    """Growth of peak resident memory. The targets allow for whole huge pages and for code."""
    for nbytes in (MB,) if quick else (32 * MB, 96 * MB, 320 * MB):
        growths = mpi.run([_probe(mpi), nbytes], 1).stdout.split()
        for name, growth, target in zip(
            ("contiguous", "packed"), growths, (0.02, 1.1), strict=True
        ):
            case = f"{name}, {amount(nbytes, 'B')}"
            figure = against_fastest(case, [int(growth)] * 2, {"its data": [nbytes] * 2}, target)
            yield replace(figure, unit="B")


def pending(mpi: harness.Mpi, quick: bool) -> Iterator[Figure]:
    """Ten times the operations may take ten times as long, and each its data and 256 bytes."""
    program = mpi.compile(Path(__file__).with_name("pending.c"), flags=["-O2"])
    few, many = (100, 1000) if quick else (100_000, 1_000_000)
    for kind in ("puts",) if quick else ("puts", "gets", "sends"):
        seconds: dict[int, list[float]] = {few: [], many: []}
        growths: dict[int, list[float]] = {few: [], many: []}
        for count in [few, many] * (2 if quick else 3):
            taken, growth = mpi.run([program, kind, count], 2, timeout=120).stdout.split()
            seconds[count].append(float(taken))
            growths[count].append(int(growth))
        scaled = {f"10 times {few:,}": [10 * it for it in seconds[few]]}
        yield against_fastest(f"time of {many:,} {kind}", seconds[many], scaled, 1.25)
        for count, ours in growths.items():
            budget = {LIMIT: [(16 + 256) * count for _ in ours]}
            figure = against_fastest(f"memory of {count:,} {kind}", ours, budget, 1)
            yield replace(figure, unit="B")
