"""Draws one language's cases: a dot for each, at its peer's time and its ratio to that."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from .figures import NAMES, Figure, amount


def draw(figures: Sequence[Figure], path: Path) -> None:
    canvas = Canvas(figsize=(7.5, 3.4), layout="constrained")
    axes = canvas.add_subplot(xscale="log", yscale="log")
    for name in dict.fromkeys(figure.mpi for figure in figures):
        its = [figure for figure in figures if figure.mpi == name]
        times, ratios = [it.theirs for it in its], [it.ratio for it in its]
        axes.plot(times, ratios, ".", alpha=0.6, label=NAMES[name])
    axes.axhline(1, color="black", linewidth=0.8)
    axes.set(xlabel="the peer's time", ylabel="mpishim's time ÷ the peer's")
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: amount(value, "s")))
    axes.yaxis.set_major_locator(LogLocator(base=2))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}×"))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_minor_formatter(NullFormatter())
    axes.legend()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Text stays text, and the same results give the same file.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "mpishim"}):
        canvas.savefig(path, metadata={"Date": None, "Creator": None})
