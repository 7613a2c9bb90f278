"""Runs programs of MPICH's test suite, built once or translated, beside their native builds."""

import argparse
import sys
import time
from collections import Counter
from dataclasses import replace

from .. import ALL_BUILDS, ROOT, MissingError, get
from ..process import exit_on_signals
from . import Grade, Verdict, differences, judge, programs
from .toolchain import built_for, built_once, fortran_built_once
from .verdicts import TIMEOUT

DIFFERENCES = ROOT / "ctests/portable/mpich_suite.toml"
FORTRAN_DIFFERENCES = ROOT / "fortran/tests/mpi/mpich_suite.toml"
TRANSLATED_DIFFERENCES = ROOT / "ctests/translate/mpich_suite.toml"


def describe(verdict: Verdict) -> str:
    if verdict.complaint:
        return "WORSE" if verdict.is_worse else "LISTED BUT NO WORSE"
    if verdict.reason:
        return "a listed difference"
    if verdict.ours.timed_out and verdict.native and verdict.native.timed_out:
        return "times out natively too"
    return "passed" if verdict.ours.grade > Grade.FAILED else "fails natively too"


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/mpich-suite", description=__doc__)
    parser.add_argument("--mpi", action="append", choices=ALL_BUILDS, help="default: both of 5")
    parser.add_argument("--timeout", type=float, default=TIMEOUT, help="seconds for each run")
    parser.add_argument("--verbose", action="store_true", help="show each output that is no pass")
    parser.add_argument("--fortran", metavar="COMPILER", help="gfortran or flang: f77, f90, f08")
    parser.add_argument("--built-for", choices=["drop-in", *ALL_BUILDS], help="and translated")
    parser.add_argument("patterns", nargs="+", help="such as attr, coll/allred or 'rma/lock*'")
    args = parser.parse_args()
    is_fortran = bool(args.fortran)
    origin = f"{args.built_for} on " if args.built_for else ""
    if args.built_for:
        toolchain, listed = built_for(args.built_for), TRANSLATED_DIFFERENCES
    elif is_fortran:
        toolchain, listed = fortran_built_once(args.fortran), FORTRAN_DIFFERENCES
    else:
        toolchain, listed = built_once(), DIFFERENCES
    if unknown := [it for it in args.patterns if not programs(it, fortran=is_fortran)]:
        parser.error(f"no program matches {unknown[0]!r}")
    exit_on_signals()
    counts: Counter[tuple[str, str]] = Counter()
    is_sound = True
    for mpi in map(get, args.mpi or ("mpich5", "openmpi5")):
        expected = differences(listed, replace(mpi, name=origin + mpi.name))
        for program in programs(*args.patterns, fortran=is_fortran):
            start = time.monotonic()
            verdict = judge(mpi, program, toolchain, expected, timeout=args.timeout)
            counts[mpi.name, describe(verdict)] += 1
            seconds = time.monotonic() - start
            print(f"{mpi.name} {program.name}: {describe(verdict)} ({seconds:.1f} s)", flush=True)
            if verdict.ours.grade < Grade.PASSED and (verdict.complaint or args.verbose):
                lines = verdict.ours.output.splitlines()[:20]
                print("\n".join(f"    {line[:300]}" for line in lines), flush=True)
            is_sound &= not verdict.complaint
    for (name, word), count in sorted(counts.items()):
        print(f"{name}: {count} {word}")
    return 0 if is_sound else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MissingError as error:
        sys.exit(f"mpich-suite: {error}")
