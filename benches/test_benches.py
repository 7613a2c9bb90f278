"""The benchmarks run and check their data, and their arithmetic is right. No time is asserted."""

import json
import re

import pytest

import harness
from spec.calls import CALLS
from tools.generator.header import Header

from .calls import cases, python_cases, sources
from .figures import ROWS, against_fastest, against_target


def python(*arguments, **options):
    return harness.run([harness.PYTHON, *arguments], cwd=harness.ROOT, **options)


@pytest.mark.extra
@pytest.mark.mpi("openmpi4")
def test_every_row_runs(mpi, tmp_path):
    results = tmp_path / "results.json"
    arguments = ["--quick", "--mpi", mpi.name, "--output", results, "--row", *ROWS]
    python("-m", "benches", *arguments, timeout=600)
    assert {figure["row"] for figure in json.loads(results.read_text())["figures"]} == set(ROWS)


def untimed(names, statements, pattern):
    text = "\n".join(statements)
    return {name for name in names if not re.search(pattern.format(name), text)}


def test_every_call_of_c_has_a_case_and_a_peer():
    header = Header((harness.INCLUDE / "mpishim.h").read_text())
    names = {name.removeprefix("mpishim_") for name in header.functions}
    statements = [sources.in_c(it.ours) for it in cases.CASES if it.peer]
    assert untimed(names, statements, r"mpishim_{}\(") == set(cases.UNTIMED)


def test_every_call_of_fortran_has_one():
    statements = [sources.ours_in_fortran(it) for it in cases.CASES if it.peer]
    assert untimed({it.name for it in CALLS}, statements, r"mpishim_{}\(") <= set(cases.UNTIMED)


def test_every_method_of_cpp_has_one():
    header = (harness.INCLUDE / "mpishim_calls.hpp").read_text()
    names = set(re.findall(r"(\w+)\(.*\) const \{", header))
    statements = [sources.in_cpp(it) for it in cases.CASES if it.peer]
    assert untimed(names, statements, r"\.{}\(") == {"abort", "remote_size"}


def test_every_call_of_python_has_one():
    import mpishim

    classes = [getattr(mpishim, name) for name in ("Comm", "Win", "Info", "Datatype", "Status")]
    classes += [mpishim.Buffer, mpishim.Mapping, mpishim.Transfer]
    names = {name for name in mpishim.__all__ if name.islower()}
    for base in (base for it in classes for base in it.__mro__):
        names |= set(vars(base)) if "mpishim" in base.__module__ else set()
    names = {name for name in names if name[0].islower() and name != "from_param"}
    statements = [it.ours for it in python_cases.CASES["Python"] if it.peer]
    assert untimed(names, statements, r"\.{}\b") == set(python_cases.UNTIMED)


def test_the_fastest_peer_counts_and_a_stall_does_not():
    peers = {"slow": [8, 8, 8], "fast": [2, 2, 4]}
    figure = against_fastest("case", [3, 300, 6], peers, 1.1)
    assert (figure.peer, figure.ratio, figure.verdict) == ("fast", 1.5, "missed")


def test_a_case_of_several_calls_is_told_apart_from_one_that_meets_its_target():
    def verdict(ours):
        return against_target("case", [ours] * 2, ("peer", [50e-9] * 2), "call", 2).verdict

    assert [verdict(it) for it in (61e-9, 63e-9, 75e-9)] == ["met", "met per call", "missed"]


@pytest.mark.extra
def test_the_report_replaces_only_the_results(tmp_path):
    figure = {"case": "put", "ours": 3e-6, "peer": "mpi_f08", "theirs": 1e-6, "ratio": 3}
    figure |= {"quartiles": [3, 3], "target": 2.5, "row": "Fortran", "mpi": "mpich5"}
    figures = [figure, figure | {"case": "get", "ratio": 1 / 12}]
    results = tmp_path / "results.json"
    results.write_text(json.dumps({"machine": "a test", "figures": figures}))
    pages = [tmp_path / "performance.md", tmp_path / "performance-tables.md"]
    for page in pages:
        page.write_text("before\n<!-- results: begin -->\nstale\n<!-- results: end -->\nafter\n")

    python("-m", "benches.report", "--results", results, "--docs", tmp_path)

    for text in (page.read_text() for page in pages):
        assert (text[:7], text[-6:]) == ("before\n", "after\n")
        assert "stale" not in text
        assert "| put | 3.00× (3 µs; mpi_f08 1 µs) |" in text
    assert "| MPICH 5 | 0.50× | 1 of 2 |" in pages[0].read_text()
    assert "MPICH 5" in (tmp_path / "charts/fortran.svg").read_text()
