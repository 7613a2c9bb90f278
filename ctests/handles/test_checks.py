"""Holds the tables of docs/reference/checks.md true, and tests each level of MPISHIM_CHECKS."""

import re
import runpy
from collections import defaultdict

import pytest

import harness

COLUMNS = {"open_mpi": "Open MPI", "mpich": "MPICH, Intel MPI", "standard": "Standard ABI"}
LIVE_SUITES = "checks predefined live requests"


def table(heading):
    """The first table under a heading, as {mistake: {column: cell}}."""
    section = (harness.ROOT / "docs/reference/checks.md").read_text().split(f"# {heading}\n")[1]
    lines = re.search(r"(^\|.*\n)+", section, re.MULTILINE)[0].splitlines()
    (_, *columns), _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return {name: dict(zip(columns, cells, strict=True)) for name, *cells in rows}


def answers(output):
    """What matrix.c printed, as {mistake: {kind: [message, or None if accepted]}}."""
    found = defaultdict(lambda: defaultdict(list))
    for line in output.splitlines():
        if "\t" in line:
            mistake, kind, _, result, message = line.split("\t")
            assert result in {"MPISHIM_OK", "MPISHIM_ERR_HANDLE", "MPISHIM_ERR_RANGE"}, line
            found[mistake][kind].append(message or None)
    return found


def is_ambiguous(line):
    """Where the heap happens to lie, the low half of a pointer can be a likely MPICH handle."""
    return line.startswith("Pointer cut") and int(line.split("\t")[2], 0) & 0x03FF0000 == 0


def is_true(cell, by_kind):
    cell, _, uncertain = cell.partition("; usually ")
    by_kind = {kind: messages for kind, messages in by_kind.items() if kind != uncertain}
    missed = {kind for kind, messages in by_kind.items() if not all(messages)}
    caught = {kind for kind, messages in by_kind.items() if any(messages)}
    verdict, _, listed = cell.partition(" ")
    # Open MPI 4 has no Session to make a mistake with.
    kinds = set(listed.split(", ")) - ({"Session"} - set(by_kind))
    match verdict:
        case "n/a":
            return not by_kind
        case "yes":
            return caught and not missed
        case "except":
            return missed == kinds
        case "only":
            return set(by_kind) - missed == kinds
        case "sometimes":
            return caught and missed
        case "no":
            return missed and not caught
    raise ValueError(f"docs/reference/checks.md: {cell!r} is not a verdict")


def check_table(heading, mpi, output):
    rows, found = table(heading), answers(output)
    assert set(found) <= set(rows)
    untrue = [
        f"{mistake}: not {cells[COLUMNS[mpi.abi]]!r}; accepted: "
        + ", ".join(kind for kind, messages in found[mistake].items() if not all(messages))
        for mistake, cells in rows.items()
        if not is_true(cells[COLUMNS[mpi.abi]], found[mistake])
    ]
    assert not untrue, "\n".join(untrue)


def test_what_is_caught_and_what_the_messages_say(mpi, run_suites):
    output = run_suites("mistakes")
    check_table("What is caught", mpi, output)
    telling = "\n".join(line for line in output.splitlines() if not is_ambiguous(line))
    found, wording = answers(telling), table("What the messages say")
    assert set(wording) <= set(table("What is caught"))
    vague = [
        f"{mistake}, {kind}: no {word!r} in {message!r}"
        for mistake, cells in wording.items()
        for word in re.findall(r"`(.+?)`", " ".join(cells.values()))
        for kind, messages in found[mistake].items()
        for message in filter(None, messages)
        if word not in message
    ]
    assert not vague, "\n".join(vague)


def test_basic_checks(mpi, run_suites):
    env = {"MPISHIM_CHECKS": "basic"}
    assert "checks are basic" in run_suites(f"{LIVE_SUITES} ownership", ranks=2, env=env)
    check_table("Basic checks", mpi, run_suites("mistakes", env=env))


def test_checks_off(run_suites):
    output = run_suites(f"{LIVE_SUITES} unchecked", ranks=2, env={"MPISHIM_CHECKS": "off"})
    assert "checks are off" in output


def test_where_process_vm_readv_is_forbidden(mpi, run_suites):
    output = run_suites("checks mistakes bad_input arrays", options=["--no-process-vm-readv"])
    assert "checks are full" in output
    check_table("What is caught", mpi, output)


@pytest.mark.mpi("mpich4")
def test_the_census_tells_a_catch_from_an_abort(mpi):
    census = runpy.run_path(str(harness.ROOT / "ctests/handles/census.py"))
    program = mpi.compile(census["SOURCES"])
    zero = mpi.run([program]).stdout.splitlines()[0].split(",").index("Zero")
    outcomes = [census["outcome"](mpi, [program, user, zero, 0]) for user in ("mpishim", "mpi")]
    assert outcomes == ["caught", "aborted"]
