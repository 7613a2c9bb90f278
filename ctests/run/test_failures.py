"""`mpishim run` places MPI's own failures, and the mistakes that involve no wrong handle."""

import re
import signal

import pytest

import harness
from harness import portable

latest_builds = pytest.mark.mpi("openmpi5", "mpich5")


@pytest.fixture
def failing(build):
    return build("failing.c", flags=["-pthread"], libs=["-rdynamic", "-ldl"])


@pytest.mark.short
def test_an_error_with_the_fatal_handler(mpi, checked, failing, place):
    outcome = checked([failing, "raises"], 2)
    if mpi.name in ("mpich32", "mpich34") and not outcome.reports:
        # With the ch3 device, the launcher may kill the process before we hear of the error.
        assert (outcome.status != 0, "Invalid rank" in outcome.stderr) == (True, True)
        return
    first, arguments, caller, _ = outcome.only().splitlines()
    error = "MPI_ERR_RANK" if mpi.abi == "open_mpi" else "an error"
    assert first == f"mpishim: rank 1: MPI_Send: MPI raised {error}, and ends the job"
    assert arguments.endswith("count=3, datatype=MPI_INT, dest=99, tag=5, comm=MPI_COMM_WORLD")
    assert place("failing.c", "raises") in caller


@pytest.mark.extra
@latest_builds
@pytest.mark.parametrize(
    ("case", "status", "words", "mark"),
    [
        ("handler_aborts", 9, "MPI_Send: an error handler or another callback called", "handled"),
        ("handler_exits", 9, "MPI_Send: the process exited with status 9", "handled"),
        ("crashes_by_default", -signal.SIGSEGV, "SIGSEGV for the address 0x7008", "crashes"),
        ("crashes_into_a_handler", 8, "MPI_Reduce_local: the process got SIGSEGV", "crashes"),
        ("jumps_wild", -signal.SIGSEGV, "MPI_Reduce_local: the process got SIGSEGV", "jumps_wild"),
    ],
)
def test_the_programs_handler_or_signal_takes_its_course(
    checked, failing, place, case, status, words, mark
):
    outcome = checked([failing, case])
    assert words in outcome.only()
    assert place("failing.c", mark) in outcome.only()
    assert outcome.status == status
    assert (outcome.stdout == "handled\n") == (case == "crashes_into_a_handler")


@pytest.mark.extra
@latest_builds
@pytest.mark.parametrize(
    ("case", "pattern"),
    [
        (
            "crashes",
            r"arguments: inbuf=0x7008, inoutbuf=\w+, count=1, datatype=MPI_INT, op=MPI_SUM",
        ),
        ("raises_on_a_file", r'MPI_File_open: .*\n.* filename="no\\nsuch", amode=\d'),
        ("null_with_fatal_handler", r"argument 1 \(comm\): it is MPI_COMM_NULL.*\n    fix: test"),
        ("frees_a_persistent_buffer", r"MPI_Recv_init: its buffer at \w+ is freed while"),
    ],
)
def test_further_failures(checked, failing, case, pattern):
    report = checked([failing, case], 1).only()
    assert re.search(pattern, report)
    assert f" {case} (" in report


@pytest.mark.extra
@latest_builds
@pytest.mark.parametrize("case", ["crashes_outside", "aborts_by_choice"])
def test_what_is_no_failure_of_mpi(checked, failing, case):
    outcome = checked([failing, case], 1)
    assert (outcome.status != 0, outcome.reports) == (True, [])


@pytest.mark.parametrize(
    ("case", "words", "marks"),
    [
        ("null_datatype", "argument 3 (datatype): it is MPI_DATATYPE_NULL", ["null_datatype"]),
        ("leaves_requests", "1 request from MPI_Isend was never completed", ["leaves_requests"]),
        ("frees_a_buffer", "is freed while the request is pending", ["frees_a_buffer", "free"]),
        ("calls_from_a_thread", "with MPI_THREAD_SINGLE no other may call", ["synchronise"]),
        ("never_finalizes", "the program ended without MPI_Finalize", ["init"]),
    ],
)
def test_what_one_rank_can_see(checked, failing, place, case, words, marks):
    report = checked([failing, case]).only()
    assert words in report
    assert all(place("failing.c", it) in report for it in marks)


@pytest.mark.extra
@pytest.mark.mpi("mpich4", "openmpi5")
@pytest.mark.parametrize("case", ["crashes", "leaves_requests"])
def test_a_program_that_was_built_once(checked, place, tmp_path, case):
    source, program = harness.ROOT / "ctests/run/failing.c", tmp_path / "failing"
    harness.run([portable.MPICC, "-g", "-rdynamic", "-pthread", source, "-o", program])
    report = checked([program, case]).only()
    assert place("failing.c", case) in report
    assert "libmpishim" not in report


@pytest.mark.extra
@pytest.mark.mpi("mpich4", "openmpi5")
def test_a_refusal_in_a_loop_that_was_built_once_is_reported_once(checked, place, tmp_path):
    source, program = harness.ROOT / "ctests/run/repeats.c", tmp_path / "repeats"
    harness.run([portable.MPICC, "-g", source, "-o", program])
    outcome = checked([program], 1, ["--keep-going"])
    first, second, rest = outcome.reports
    assert place("repeats.c", "rank") in first
    assert place("repeats.c", "size") in second
    assert "998 more" in rest


@pytest.mark.mpi(needs="mpif.h")
def test_a_conversion_after_the_end(checked, failing, place):
    report = checked([failing, "converts_late"]).only()
    assert "MPI is already finalised" in report
    assert place("failing.c", "converts_late") in report
