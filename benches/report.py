"""Puts the results of a run into the manual: a summary with charts, and a page of tables."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from . import charts
from .figures import LANGUAGES, LAYERS, LIMIT, NAMES, ROWS, Figure, amount, describe_mean

BEGIN, END = "<!-- results: begin -->", "<!-- results: end -->"
WORST = 10


def cell(figure: Figure) -> str:
    ours, theirs = (amount(value, figure.unit) for value in (figure.ours, figure.theirs))
    return ours if figure.peer == LIMIT else f"{figure.ratio:.2f}× ({ours}; {figure.peer} {theirs})"


def table(figures: Sequence[Figure], cases: Sequence[str]) -> Iterator[str]:
    builds = list(dict.fromkeys(figure.mpi for figure in figures))
    found = {(figure.case, figure.mpi): cell(figure) for figure in figures}
    yield "| " + " | ".join(["Case", *(NAMES[name] for name in builds)]) + " |"
    yield "|---" * (1 + len(builds)) + "|"
    for case in cases:
        label = f"`{case}`" if figures[0].row in ("Python", "cffi") else case
        yield "| " + " | ".join([label, *(found.get((case, name), "") for name in builds)]) + " |"


def tables(figures: Sequence[Figure]) -> Iterator[str]:
    for row, (title, _) in ROWS.items():
        if own := [figure for figure in figures if figure.row == row]:
            yield f"\n## {title}\n"
            yield from table(own, list(dict.fromkeys(figure.case for figure in own)))


def summary(figures: Sequence[Figure], folder: Path) -> Iterator[str]:
    for row in (*LANGUAGES, *LAYERS):
        if not (own := [figure for figure in figures if figure.row == row]):
            continue
        chart = f"charts/{row.lower().replace('+', 'p')}.svg"
        charts.draw(own, folder / chart)
        yield f"\n### {ROWS[row][0]}\n\n![The ratio of each case to its peer]({chart})\n"
        yield "| MPI | Geometric mean | Cases that meet their target |\n|---|---|---|"
        for name in dict.fromkeys(figure.mpi for figure in own):
            its = [figure for figure in own if figure.mpi == name]
            met = sum(figure.verdict == "met" for figure in its)
            per_call = sum(figure.verdict == "met per call" for figure in its)
            more = f", and {per_call} more per call" * bool(per_call)
            yield f"| {NAMES[name]} | {describe_mean(row, its)} | {met} of {len(its)}{more} |"
        furthest = sorted(own, key=lambda figure: figure.target / figure.ratio)
        yield "\nThe worst cases, measured against their targets:\n"
        yield from table(own, list(dict.fromkeys(figure.case for figure in furthest))[:WORST])


def fill(page: Path, lines: Sequence[str]) -> None:
    text = page.read_text() if page.exists() else ""
    if not (place := re.search(f"{BEGIN}.*{END}", text, re.S)):
        sys.exit(f"report: {page} needs the lines {BEGIN} and {END}, to hold the results")
    results = "\n".join([BEGIN, *lines, f"\n{END}"])
    page.write_text(text[: place.start()] + results + text[place.end() :])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benches.report", description=__doc__)
    parser.add_argument("--results", type=Path, default=Path("target/bench/results.json"))
    parser.add_argument("--docs", type=Path, default=Path("docs"))
    args = parser.parse_args()
    if not args.results.exists():
        sys.exit(f"report: {args.results} does not exist; run `make bench` first")
    results = json.loads(args.results.read_text())
    figures = [Figure(**fields) for fields in results["figures"]]
    legend = [
        f"Machine: {results['machine']}. A ratio is the median over the rounds of mpishim's cost",
        "divided by its fastest peer's, so lower is better. The two costs follow it.",
    ]
    fill(args.docs / "performance.md", [*legend, *summary(figures, args.docs)])
    fill(args.docs / "performance-tables.md", [*legend, *tables(figures)])


if __name__ == "__main__":
    main()
