"""The rows that need a fresh process for each sample."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import harness

from .figures import MB, Figure, against_fastest, amount

IMPORT = "import time; t = time.perf_counter(); import mpishim; print(time.perf_counter() - t)"


def _probe(mpi: harness.Mpi) -> Path:
    return mpi.compile(Path(__file__).with_suffix(".c"), flags=["-O2"])


def startup(mpi: harness.Mpi, quick: bool) -> Iterator[Figure]:
    rounds = range(2 if quick else 7)
    binds = [float(mpi.run([_probe(mpi)], 1).stdout) for _ in rounds]
    yield against_fastest("first bind", binds, {"the limit": [2e-3 for _ in rounds]}, 1)
    # An installed package has its bytecode, which the first, discarded, import writes.
    with tempfile.TemporaryDirectory() as cache:
        env = {"PYTHONDONTWRITEBYTECODE": None, "PYTHONPYCACHEPREFIX": cache}
        command: list[Path | str] = [harness.PYTHON, "-c", IMPORT]
        harness.run(command, env=env)
        imports = [float(harness.run(command, env=env).stdout) for _ in rounds]
    yield against_fastest("import mpishim", imports, {"the limit": [30e-3 for _ in rounds]}, 1)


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
