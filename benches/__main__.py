"""Measures mpishim beside its peers, prints each ratio with its target, and writes them as JSON."""

import argparse
import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from pathlib import Path

import mpi4py

import harness
from harness import extension, foreign, portable

from . import fresh, layers, mpifort
from .calls import library
from .figures import LANGUAGES, LAYERS, NAMES, ROWS, Figure, amount, describe_mean

HERE = Path(__file__).parent
BUILDS = ["openmpi5", "mpich5", "openmpi4"]
RESULTS = harness.ROOT / "target/bench"
CHECKER = [harness.COMMAND, "run", "--"]
FRESH = {
    "memory": fresh.memory,
    "pending": fresh.pending,
    "startup": fresh.startup,
    "mpifort-compile": mpifort.compile_times,
}


def builds_for(row: str, chosen: list[str]) -> list[str]:
    """The standard ABI has no mpi_f08, and no wheel of mpi4py."""
    return chosen + ["mpich5-abi"] * (row == "C" and chosen == BUILDS)


def every_call(mpi: harness.Mpi, language: str, case: str, quick: bool) -> Iterator[Figure]:
    is_compiled = language in ("C", "C++", "Fortran")
    loops = str(library.build(mpi, language, RESULTS)) if is_compiled else ""
    with tempfile.NamedTemporaryFile("r") as found:
        job = {"language": language, "library": loops, "case": case, "quick": quick}
        argv = [harness.PYTHON, "-m", "benches.calls.rank", json.dumps(job | {"to": found.name})]
        env = {"MPI4PY_RC_THREAD_LEVEL": "single"}
        mpi.run(argv, 1, env=env, cwd=harness.ROOT, timeout=600, yielding=False)
        yield from (Figure(**fields) for fields in json.load(found))


def plain_mpi(build: Callable[..., Path]) -> Path:
    return build(HERE / "portable.c", shared=True, flags=["-O2"])


def compiler_of(row: str, mpi: harness.Mpi) -> Callable[..., Path]:
    return foreign.other_family(mpi).compile if row.startswith("exec") else portable.compile


def measure(mpi: harness.Mpi, row: str, case: str, quick: bool) -> Iterator[Figure]:
    if row in LANGUAGES:
        yield from every_call(mpi, row, case, quick)
        return
    if row == "mpifort-calls":
        yield from mpifort.compare(mpi, case, quick)
        return
    if row in LAYERS:
        native = plain_mpi(mpi.compile)
        command = foreign.EXEC if row == "exec-calls" else []
        ours = (
            (CHECKER, native) if row == "run-calls" else (command, plain_mpi(compiler_of(row, mpi)))
        )
        yield from layers.compare(mpi, (ours, ([], native)), case, quick)
        return
    if row in FRESH:
        yield from FRESH[row](mpi, quick)
        return
    loops = [HERE / "kernels.c", HERE / "checked.c", HERE / "kernels.f90"]
    kernels = mpi.compile(loops, shared=True, flags=["-O2", "-pthread"])
    level = "multiple" if row == "threads" else "single"
    env = {"MPI4PY_RC_THREAD_LEVEL": level}
    for tool in extension.TOOLS if row == "casters" else ():
        flags = ["-O2", f"-isystem{mpi4py.get_include()}"]
        env[f"BENCH_{tool}"] = str(extension.compile(mpi, HERE / "casters.cpp", tool, flags).parent)
    if row in ("portable", "exec"):
        for way, build in (("native", mpi.compile), ("ours", compiler_of(row, mpi))):
            env[f"BENCH_{way}"] = str(plain_mpi(build))
    with tempfile.NamedTemporaryFile("r") as found:
        job = {"row": row, "case": case, "quick": quick, "kernels": str(kernels), "to": found.name}
        checker = CHECKER if row == "run" else []
        mpi.run(
            [*checker, harness.PYTHON, "-m", "mpi4py", "-m", "benches.rank", json.dumps(job)],
            ROWS[row][1],
            env=env,
            cwd=harness.ROOT,
            timeout=600,
            yielding=quick,
        )
        yield from (Figure(**fields) for fields in json.load(found))


def line(figure: Figure) -> str:
    low, high = figure.quartiles
    return (
        f"  {figure.case:<46.70} {amount(figure.ours, figure.unit):>8}"
        f" / {amount(figure.theirs, figure.unit):>8} {figure.peer:<18}"
        f" {figure.ratio:6.3f} ({low:.2f}-{high:.2f})"
        f"  target {figure.target:<4.3g} {figure.verdict}"
    )


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{model[1] if model else os.uname().machine}, {len(os.sched_getaffinity(0))} cores"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benches", description=__doc__)
    parser.add_argument("--mpi", nargs="+", choices=list(NAMES), default=BUILDS)
    parser.add_argument("--row", nargs="+", choices=list(ROWS), default=list(ROWS))
    parser.add_argument("--case", default="", help="only cases that match this regular expression")
    parser.add_argument("--misses", action="store_true", help="print only what misses its target")
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    parser.add_argument(
        "--output", type=Path, help="default: target/bench/results.json, or partial.json"
    )
    args = parser.parse_args()
    whole = args.mpi == BUILDS and args.row == list(ROWS) and not args.case and not args.quick
    output = args.output or RESULTS / ("results.json" if whole else "partial.json")

    print("Each line: mpishim / its fastest peer, then the median ratio and its quartiles.")
    figures = []
    for row in args.row:
        for name in builds_for(row, args.mpi):
            print(f"{name}: {ROWS[row][0]} [{row}]", flush=True)
            found = list(measure(harness.get(name), row, args.case, args.quick))
            figures += [replace(figure, row=row, mpi=name) for figure in found]
            for figure in found:
                if figure.verdict != "met" or not args.misses:
                    print(line(figure), flush=True)
            if row in (*LANGUAGES, *LAYERS) and found:
                print(f"  The geometric mean of {len(found)} is {describe_mean(row, found)}")
    if not figures:
        sys.exit(f"bench: no case matches {args.case!r}; run without --case to see their names")
    output.parent.mkdir(parents=True, exist_ok=True)
    results = {"machine": machine(), "figures": [asdict(figure) for figure in figures]}
    output.write_text(json.dumps(results, indent=1) + "\n")
    met = sum(figure.verdict == "met" for figure in figures)
    print(f"{met} of {len(figures)} targets met on {machine()}. Wrote {output}")


if __name__ == "__main__":
    try:
        main()
    except (harness.CommandError, harness.MissingError) as error:
        sys.exit(f"bench: {error}")
