"""`mpishim run` finds nothing in the correct programs of MPICH's own test suite, and places every
failure of the wrong ones."""

import re
from pathlib import Path

import pytest

import harness
from harness import mpich_suite
from harness.mpich_suite import Grade

CHECKED = [harness.COMMAND, "run", "--quiet", "--"]
# The programs that do break a rule, with the rule.
DIFFERENCES = Path(__file__).with_name("mpich_suite.toml")
REPORT = re.compile(r"mpishim: rank .*(?:\n    .*)*")
CORRECT = [it for it in mpich_suite.C_FOLDERS if it != "errors"]


def correct_programs(*folders):
    is_fortran = folders[0] in mpich_suite.FORTRAN_FOLDERS
    return [it for it in mpich_suite.programs(*folders, fortran=is_fortran) if not it.must_fail]


def run(mpi, program, **options):
    return mpich_suite.run(mpi, program, mpich_suite.native(mpi), prefix=CHECKED, **options)


def complaint_on_correct(mpi, program):
    """Some fail on an MPI by themselves, and a report may then say where."""
    if mpich_suite.obstacle(mpi, program):
        return None
    ours = run(mpi, program)
    reports, is_listed = REPORT.findall(ours.output), program.name in listed(mpi)
    if is_listed:
        return None if reports else f"{program.name} gives no report; take it off the list"
    if not reports and ours.grade > Grade.FAILED:
        return None
    if mpich_suite.control(mpi, program).grade == Grade.FAILED:
        return None
    # The machine may have been busy.
    if ours.timed_out and not reports and run(mpi, program, timeout=150).grade == Grade.PASSED:
        return None
    return f"{program.name} passes natively: {reports or ours.output[-1500:]}"


def listed(mpi):
    return mpich_suite.differences(DIFFERENCES, mpi)


def complaint_on_wrong(mpi, program):
    """None if it has no failure, "" if that is placed, and else what was printed."""
    env = {"LD_PRELOAD": mpi.compile("ctests/run/fatal.c", shared=True, link_mpishim=False)}
    ours = run(mpi, program, env=env)
    reports = REPORT.findall(ours.output)
    if reports and all(re.search(r"(from|by) \w+ \(\S*test/mpi/\S+:\d+\)", it) for it in reports):
        return ""
    # The program itself says which errors MPI has missed; or MPI hung.
    has_ended = re.search(r"(No|\d+) [Ee]rrors|main: Assertion", ours.output) or ours.timed_out
    is_built = ours.output.startswith("exit status") and "$ gcc" not in ours.output
    return f"{program.name}: {ours.output[-1500:]}" if is_built and not has_ended else None


def judge_correct(mpi, programs):
    complaints = [complaint_on_correct(mpi, it) for it in programs]
    assert complaints
    assert not any(complaints), "\n".join(filter(None, complaints))


def judge_wrong(mpi, programs):
    complaints = [complaint_on_wrong(mpi, it) for it in programs]
    assert not any(complaints), "\n".join(filter(None, complaints))
    assert complaints.count("") > len(complaints) / 2


@pytest.mark.wide
@pytest.mark.mpi("mpich5", "openmpi5")
@pytest.mark.parametrize("folder", CORRECT)
def test_every_correct_c_program(mpi, folder):
    judge_correct(mpi, correct_programs(folder))


@pytest.mark.wide
@pytest.mark.mpi("mpich4", "openmpi5")
@pytest.mark.parametrize("folder", mpich_suite.FORTRAN_FOLDERS)
def test_every_correct_fortran_program(mpi, folder):
    judge_correct(mpi, correct_programs(folder))


@pytest.mark.wide
@pytest.mark.mpi("mpich5", "openmpi5")
def test_every_wrong_program(mpi):
    judge_wrong(mpi, mpich_suite.programs("errors"))


@pytest.mark.extra
@pytest.mark.mpi("mpich4", "openmpi5")
def test_a_sample(mpi):
    judge_correct(mpi, correct_programs(*(it for it in CORRECT if it != "threads"))[5::80])
    # Some that use files hang on MPICH 4.0 by themselves.
    fortran = [it for it in correct_programs(*mpich_suite.FORTRAN_FOLDERS) if "/io/" not in it.name]
    judge_correct(mpi, fortran[::50])
    judge_wrong(mpi, mpich_suite.programs("errors")[::25])
