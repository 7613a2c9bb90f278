"""The command line behind `make soak`."""

import argparse
import itertools
import secrets
import signal
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from pathlib import Path
from random import Random

import harness

from .findings import run_seeds
from .recipes import BLOCK, recipe
from .targets import Target

BUILDS = harness.ALL_BUILDS + harness.FURTHER_BUILDS
COLUMNS = ("programs", "kernels", "scratch", "refusals", "failed", "plain MPI")


def parse():
    parser = argparse.ArgumentParser(
        prog="make soak SOAK_ARGS=",
        description="Compare mpishim with plain MPI on random programs.",
    )
    add = parser.add_argument
    add(
        "--programs", type=int, help="how many in all (default: 20,000, or no limit with --minutes)"
    )
    add("--minutes", type=float, help="start no more programs after this long")
    add("--seed", type=int, help="the first seed (default: a fresh one)")
    add("--mpi", default=",".join(BUILDS), help="builds, separated by commas (default: all)")
    add("--path", help="paths, separated by commas (default: all)")
    add("--ranks", type=int, help="this many ranks, in place of 2 to 4")
    add("--without", default="", help="actions and features to leave out, separated by commas")
    add(
        "--library", type=Path, help="another libmpishim.so, or its folder, to test with its header"
    )
    add("--jobs", type=int, default=2, help="launches at a time (default: 2)")
    add("--shrink", type=float, default=60, help="seconds for shrinking a failure (default: 60)")
    add("--reports", type=int, default=1, help="failures to show for each launch (default: 1)")
    add("--show", action="store_true", help="print the program of --seed, and run nothing")
    add("--replay", type=Path, help="run the programs in this file")
    args = parser.parse_args()
    if unknown := set(args.mpi.split(",")) - set(BUILDS):
        parser.error(f"no build is called {', '.join(sorted(unknown))}")
    if args.library:
        args.library = (args.library if args.library.is_dir() else args.library.parent).resolve()
    args.places = [
        (name, path)
        for name in args.mpi.split(",")
        for path in harness.get(name).paths
        if not args.path or path in args.path.split(",")
    ]
    if not args.places:
        parser.error(f"none of those builds has the path {args.path}")
    if args.seed is None:
        args.seed = secrets.randbelow(10**7) * BLOCK
    return args


def target_of(args, place):
    return Target(
        harness.get(place[0]), place[1], args.library, frozenset(args.without.split(",")) - {""}
    )


def run_block(args, place, seeds):
    counts, reports, started = Counter(), [], time.monotonic()
    for outcome, finding in run_seeds(target_of(args, place), seeds, args.ranks):
        counts.update(outcome.counts, programs=1, refusals=len(outcome.refusals))
        if finding:
            finding.judge()
            counts["plain MPI" if finding.in_plain_mpi else "failed"] += 1
            if len(reports) < args.reports:
                finding.shrink(args.shrink)
                reports.append(str(finding))
    seconds = time.monotonic() - started
    print(f"{'/'.join(place)}: seeds {seeds[0]} to {seeds[-1]}, {seconds:.0f} s", file=sys.stderr)
    return place, counts, reports


def blocks(args):
    """Each launch's place and seeds. The places take turns, in an order that keeps changing."""
    programs = args.programs or (sys.maxsize if args.minutes else 20_000)
    deadline = time.monotonic() + 60 * (args.minutes or float("inf"))
    start, end = args.seed, args.seed + programs
    rng = Random(args.seed)
    while True:
        for place in rng.sample(args.places, len(args.places)):
            if start >= end or time.monotonic() > deadline:
                return
            stop = min(end, (start // BLOCK + 1) * BLOCK)
            yield place, range(start, stop)
            start = stop


def soak(args):
    print(f"First seed {args.seed}", flush=True)
    totals, started, work = defaultdict(Counter), time.monotonic(), blocks(args)
    with ProcessPoolExecutor(args.jobs) as pool:
        running = set()
        while True:
            for block in itertools.islice(work, args.jobs - len(running)):
                running.add(pool.submit(run_block, args, *block))
            if not running:
                break
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for place, counts, reports in (future.result() for future in done):
                totals["/".join(place)] += counts
                for report in reports:
                    print(report, end="\n\n", flush=True)
    everything = sum(totals.values(), Counter())
    print(f"{'':16}" + "".join(f"{column:>11}" for column in COLUMNS))
    for name, counts in [*sorted(totals.items()), ("all", everything)]:
        print(f"{name:16}" + "".join(f"{counts[column]:11}" for column in COLUMNS))
    print(f"{time.monotonic() - started:.0f} s from seed {args.seed}")
    return 1 if everything["failed"] else 2 if everything["plain MPI"] else 0


def replay(args):
    texts = [f"{text}end\n" for text in args.replay.read_text().split("end\n")[:-1]]
    failed = not texts
    for place in args.places:
        for outcome in target_of(args, place).run(texts):
            failed |= bool(outcome.problems)
            print(f"{'/'.join(place)}: {'failed' if outcome.problems else 'passed'}")
            for event in outcome.problems:
                print(f"  {event}")
    return int(failed)


def main():
    # Jobs have sessions of their own, so only an orderly exit ends them with us.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    args = parse()
    if args.show:
        print(recipe(args.seed, target_of(args, args.places[0]).avoided, args.ranks).text(), end="")
        return 0
    return replay(args) if args.replay else soak(args)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except harness.MissingError as error:
        sys.exit(f"soak: {error}")
