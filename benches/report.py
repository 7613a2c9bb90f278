"""Puts the results of a run into a Markdown page, as tables and one plot beside the page."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from .figures import ROWS, Figure, amount

BEGIN, END = "<!-- results: begin -->", "<!-- results: end -->"
NAMES = {"openmpi5": "Open MPI 5", "mpich5": "MPICH 5", "openmpi4": "Open MPI 4"}


def cell(figure: Figure) -> str:
    ratio = f"{figure.ratio:.2f}" if figure.verdict == "met" else f"**{figure.ratio:.2f}, missed**"
    ours, theirs = (amount(value, figure.unit) for value in (figure.ours, figure.theirs))
    return f"{ratio} ({ours}; {figure.peer} {theirs})"


def tables(figures: Sequence[Figure]) -> Iterator[str]:
    builds = list(dict.fromkeys(figure.mpi for figure in figures))
    for row, (title, _) in ROWS.items():
        cases: dict[str, dict[str, Figure]] = {}
        for figure in figures:
            if figure.row == row:
                cases.setdefault(figure.case, {})[figure.mpi] = figure
        if cases:
            yield f"\n### {title}\n"
            yield "| " + " | ".join(["Case", "Target", *(NAMES[name] for name in builds)]) + " |"
            yield "|---" * (2 + len(builds)) + "|"
        for case, found in cases.items():
            targets = [f"{figure.target:g}" for figure in found.values()]
            target = targets[0] if len(set(targets)) == 1 else ", ".join(targets)
            cells = [cell(found[name]) if name in found else "" for name in builds]
            yield "| " + " | ".join([case, target, *cells]) + " |"


def plot(figures: Sequence[Figure], path: Path) -> None:
    """One dot for each figure, placed by how far it is from its target."""
    import matplotlib as mpl
    from matplotlib.figure import Figure as Canvas

    rows = [row for row in ROWS if any(figure.row == row for figure in figures)]
    canvas = Canvas(figsize=(9, 1.4 + 0.4 * len(rows)), layout="constrained")
    axes = canvas.subplots()
    ticks = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2]
    for index, (name, label) in enumerate(NAMES.items()):
        if own := [figure for figure in figures if figure.mpi == name]:
            across = [max(figure.ratio / figure.target, ticks[0]) for figure in own]
            down = [rows.index(figure.row) + 0.22 * (index - 1) for figure in own]
            axes.plot(across, down, "os^"[index], markersize=4, alpha=0.75, label=label)
    axes.axvline(1, color="black", linewidth=1)
    axes.set_xscale("log", base=2)
    axes.set_xticks(ticks, ["≤ 1/16", "1/8", "1/4", "1/2", "target", "2"])
    axes.set_xlabel("Measured ratio over its target; left of the line is met")
    axes.set_yticks(range(len(rows)), [ROWS[row][0] for row in rows])
    axes.invert_yaxis()
    axes.grid(axis="x", alpha=0.3)
    canvas.legend(loc="outside upper right", ncols=len(NAMES), frameon=False)
    # The same results give the same file.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "mpishim"}):
        canvas.savefig(path, metadata={"Date": None})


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
    picture = args.page.with_suffix(".svg")
    plot(figures, picture)
    met = sum(figure.verdict == "met" for figure in figures)
    lines = [
        BEGIN,
        f"`make bench` met {met} of {len(figures)} targets on: {results['machine']}.",
        "A cell is mpishim's cost over its fastest peer's, followed by the two costs.",
        f"\n![Each measured ratio beside its target]({picture.name})",
        *tables(figures),
        f"\n{END}",
    ]
    page = place.string
    args.page.write_text(page[: place.start()] + "\n".join(lines) + page[place.end() :])


if __name__ == "__main__":
    main()
