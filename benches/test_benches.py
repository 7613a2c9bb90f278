"""The benchmarks run and check their data, and their arithmetic is right. No time is asserted."""

import json

import pytest

import harness

from .figures import ROWS, against_fastest


def python(*arguments, **options):
    return harness.run([harness.PYTHON, *arguments], cwd=harness.ROOT, **options)


@pytest.mark.extra
@pytest.mark.mpi("openmpi4")
def test_every_row_runs(mpi, tmp_path):
    results = tmp_path / "results.json"
    arguments = ["--quick", "--mpi", mpi.name, "--output", results, "--row", *ROWS]
    python("-m", "benches", *arguments, timeout=240)
    assert {figure["row"] for figure in json.loads(results.read_text())["figures"]} == set(ROWS)


def test_the_fastest_peer_counts_and_a_stall_does_not():
    peers = {"slow": [8, 8, 8], "fast": [2, 2, 4]}
    figure = against_fastest("case", [3, 300, 6], peers, 1.1)
    assert (figure.peer, figure.ratio, figure.verdict) == ("fast", 1.5, "missed")


def test_the_report_replaces_only_the_results(tmp_path):
    figure = {"case": "8 B", "ours": 3e-6, "peer": "mpi4py", "theirs": 1e-6, "ratio": 3}
    figure |= {"quartiles": [3, 3], "target": 2.5, "row": "python", "mpi": "mpich5"}
    results, page = tmp_path / "results.json", tmp_path / "page.md"
    results.write_text(json.dumps({"machine": "a test", "figures": [figure]}))
    page.write_text("before\n<!-- results: begin -->\nstale\n<!-- results: end -->\nafter\n")

    python("-m", "benches.report", "--results", results, "--page", page)

    text = page.read_text()
    assert (text[:7], text[-6:]) == ("before\n", "after\n")
    assert "stale" not in text
    assert "| 8 B | 3.00× (3 µs; mpi4py 1 µs) |" in text
