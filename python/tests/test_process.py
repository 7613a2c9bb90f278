"""Life cycle, mismatches and the doctor: what takes a process of its own."""

import json
from pathlib import Path

import pytest

import harness

PROGRAMS = Path(__file__).with_name("programs")
SCENARIO = [harness.PYTHON, "-X", "dev", PROGRAMS / "scenarios.py"]
DOCTOR = [harness.PYTHON, "-m", "mpishim", "doctor"]


@pytest.fixture
def callee(mpi):
    return mpi.compile(PROGRAMS / "callee.c", shared=True)


def assert_ok(result, processes=1):
    assert result.stdout.count("ok\n") == processes, result
    assert "Traceback" not in result.stderr, result
    assert "Exception ignored" not in result.stderr, result


def test_no_mpi():
    assert_ok(harness.run([*SCENARIO, "no_mpi"]))


def test_life_cycle(mpi, callee):
    result = mpi.run([*SCENARIO, "life_cycle", callee], 2)
    assert_ok(result, 2)
    assert "ResourceWarning" in result.stderr


@pytest.mark.mpi(needs="mpi4py")
@pytest.mark.parametrize("starter", ["C", "mpi4py"])
def test_a_constant_needs_no_argtypes(mpi, callee, starter):
    assert_ok(mpi.run([*SCENARIO, "no_argtypes", callee, starter], 1))


@pytest.mark.parametrize(
    "level",
    [
        "default",
        "funneled",
        "serialized",
        *(pytest.param(it, marks=pytest.mark.extra) for it in ("single", "multiple")),
    ],
)
def test_threads_and_stale_handles(mpi, callee, level, tmp_path):
    env = {"TEST_SIGNAL": tmp_path / "signal"}
    assert_ok(mpi.run([*SCENARIO, "threads", callee, level], 2, env=env), 2)


@pytest.mark.mpi("mpich4")
def test_no_memory_is_an_exception(mpi):
    assert_ok(mpi.run([*SCENARIO, "no_memory"], 1))


def test_finalize_at_exit(mpi):
    assert_ok(mpi.run([*SCENARIO, "finalize_at_exit"], 2), 2)


def test_initialised_by_c(mpi, callee):
    assert_ok(mpi.run([*SCENARIO, "initialised_by_c", callee], 1))


@pytest.mark.mpi(needs="mpi4py")
def test_finalised_by_mpi4py(mpi, callee):
    assert_ok(mpi.run([*SCENARIO, "finalised_by_mpi4py", callee], 1))


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.parametrize("how", ["raise", "abort"])
def test_a_rank_that_gives_up_ends_the_job(mpi, how):
    result = mpi.run([*SCENARIO, "one_rank_gives_up", how], 2, check=False, timeout=30)
    assert result.returncode != 0
    assert ("rank 0 gives up" in result.stderr) == (how == "raise")
    if how == "abort":
        assert result.returncode == 7
        assert "Traceback" not in result.stderr


@pytest.mark.mpi(needs=("spawn", "mpi4py"))
def test_spawn(mpi):
    assert_ok(mpi.run([*SCENARIO, "spawn"], 1), 2)


@pytest.mark.mpi("mpich4")
def test_pnetcdf_on_another_mpi_is_refused(mpi):
    other = harness.get("openmpi4")
    harness.require(other.pnetcdf, "PnetCDF")
    for starter in ("mpi4py", "init"):
        assert_ok(mpi.run([*SCENARIO, "two_mpis", other.pnetcdf, other.libmpi, starter], 1))
    assert_ok(mpi.run([*SCENARIO, "second_mpi_through_ctypes", other.pnetcdf], 1))


@pytest.mark.mpi("mpich4")
def test_another_mpis_launcher(mpi, callee):
    other = harness.get("openmpi4")
    assert_ok(mpi.run([*SCENARIO, "wrong_launcher", callee], 2, launcher=other), 2)
    assert mpi.run(DOCTOR, 2, launcher=other, check=False).returncode == 1


@pytest.mark.mpi("openmpi4", "mpich4")
def test_the_doctor_examines_the_mpi_of_mpi4py(mpi, other, callee):
    env = {"MPISHIM_LIBMPI": other.libmpi}
    report = json.loads(mpi.run([*DOCTOR, callee, "--json"], 2, env=env).stdout)
    assert mpi.libmpi.samefile(report["mpi"]["path"])
    foreign = other.compile(PROGRAMS / "callee.c", shared=True)
    result = mpi.run([*DOCTOR, foreign], check=False)
    assert result.returncode == 1
    assert str(foreign) in result.stdout


@pytest.mark.mpi("mpich4")
def test_the_doctor_reports_when_mpi4py_is_broken(mpi):
    result = mpi.run(DOCTOR, env={"MPI4PY_LIBMPI": "libabsent.so"})
    assert "cannot be imported" in result.stderr
    assert "MPICH" in result.stdout


@pytest.mark.mpi("openmpi4")
def test_the_manual(mpi, callee):
    assert_ok(mpi.run([harness.PYTHON, "-W", "error", PROGRAMS / "manual.py", callee], 2), 2)
