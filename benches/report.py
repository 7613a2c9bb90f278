"""Puts the results of a run into a Markdown page, as tables."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from .figures import LIMIT, ROWS, Figure, amount

BEGIN, END = "<!-- results: begin -->", "<!-- results: end -->"
NAMES = {"openmpi5": "Open MPI 5", "mpich5": "MPICH 5", "openmpi4": "Open MPI 4"}


def cell(figure: Figure) -> str:
    ours, theirs = (amount(value, figure.unit) for value in (figure.ours, figure.theirs))
    return ours if figure.peer == LIMIT else f"{figure.ratio:.2f}× ({ours}; {figure.peer} {theirs})"


def tables(figures: Sequence[Figure]) -> Iterator[str]:
    builds = list(dict.fromkeys(figure.mpi for figure in figures))
    for row, (title, _) in ROWS.items():
        cases: dict[str, dict[str, Figure]] = {}
        for figure in figures:
            if figure.row == row:
                cases.setdefault(figure.case, {})[figure.mpi] = figure
        if cases:
            yield f"\n### {title}\n"
            yield "| " + " | ".join(["Case", *(NAMES[name] for name in builds)]) + " |"
            yield "|---" * (1 + len(builds)) + "|"
        for case, found in cases.items():
            cells = [cell(found[name]) if name in found else "" for name in builds]
            yield "| " + " | ".join([case, *cells]) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benches.report", description=__doc__)
    parser.add_argument("--results", type=Path, default=Path("target/bench/results.json"))
    parser.add_argument("--page", type=Path, default=Path("docs/performance.md"))
    args = parser.parse_args()
    if not args.results.exists():
        sys.exit(f"report: {args.results} does not exist; run `make bench` first")
    place = re.search(f"{BEGIN}.*{END}", args.page.read_text() if args.page.exists() else "", re.S)
    if not place:
        sys.exit(f"report: {args.page} needs the lines {BEGIN} and {END}, to hold the results")

    results = json.loads(args.results.read_text())
    figures = [Figure(**fields) for fields in results["figures"]]
    lines = [
        BEGIN,
        f"Machine: {results['machine']}. A cell is the median over the rounds of mpishim's cost",
        "divided by its fastest peer's, so lower is better. The two costs follow.",
        *tables(figures),
        f"\n{END}",
    ]
    page = place.string
    args.page.write_text(page[: place.start()] + "\n".join(lines) + page[place.end() :])


if __name__ == "__main__":
    main()
