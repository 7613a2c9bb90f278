"""Other people's test suites, on binaries that were built for another MPI."""

from dataclasses import replace
from pathlib import Path

import pytest

from harness import foreign, mpich_suite, sources
from harness.mpich_suite import Grade

DIFFERENCES = Path(__file__).with_name("mpich_suite.toml")
WAYS = [
    pytest.param("drop-in", marks=pytest.mark.mpi("mpich5", "openmpi5")),
    pytest.param("mpich5", marks=pytest.mark.mpi("openmpi5")),
]


def judge_all(mpi, way, programs):
    """A program may do worse than natively only where it does so when it is built once."""
    toolchain = mpich_suite.built_for(way)
    expected = mpich_suite.differences(DIFFERENCES, replace(mpi, name=f"{way} on {mpi.name}"))
    verdicts = [mpich_suite.judge(mpi, it, toolchain, expected) for it in programs]
    complaints = [it.complaint for it in verdicts if it.complaint]
    assert not complaints, "\n".join(complaints)
    return verdicts


@pytest.mark.wide
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("folder", mpich_suite.C_FOLDERS)
def test_every_program_of_mpich(mpi, way, folder):
    assert judge_all(mpi, way, mpich_suite.programs(folder))


@pytest.mark.wide
@pytest.mark.mpi("openmpi5", "mpich5")
def test_the_fortran_of_mpich(mpi):
    programs = mpich_suite.programs("f77", "f90/attr", "f90/misc", "f90/f90types", fortran=True)
    assert len(judge_all(mpi, foreign.other_family(mpi).name, programs)) > 100


@pytest.mark.extra
@pytest.mark.mpi("openmpi5")
@pytest.mark.parametrize(("way", "first"), [("drop-in", 5), ("mpich5", 21)])
def test_a_sample_of_mpich(mpi, way, first):
    # Many of these two folders' programs spin on locks, which takes long on a busy machine.
    folders = set(mpich_suite.C_FOLDERS) - {"rma", "threads"}
    windows = mpich_suite.programs("rma/test1", "rma/wincall", "rma/fkeyvalwin")
    verdicts = judge_all(mpi, way, [*mpich_suite.programs(*folders)[first::30], *windows])
    assert sum(it.ours.grade == Grade.PASSED for it in verdicts) >= 10


def wheel_of_mpi4py(mpi, ranks, folder, *options):
    """Runs the other family's module. Gives how many tests pass."""
    module = "mpich" if mpi.abi == "open_mpi" else "openmpi"
    env = {"MPI4PY_MPIABI": module}
    passed, failed = sources.mpi4py_outcomes(
        mpi, ranks, folder, *options, prefix=foreign.EXEC, env=env
    )
    assert failed == {}
    return len(passed)


@pytest.mark.wide
@pytest.mark.mpi("openmpi5", "mpich5")
@pytest.mark.parametrize("ranks", [1, 2])
def test_the_wheel_of_mpi4py(mpi, ranks, tmp_path):
    assert wheel_of_mpi4py(mpi, ranks, tmp_path / "logs") > 1200


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5")
def test_a_sample_of_mpi4py(mpi, tmp_path):
    names = ("p2p_obj", "attributes", "errhandler", "errorcode", "op", "status", "file", "session")
    options = [word for name in names for word in ("-i", f"^test_{name}.py")]
    assert wheel_of_mpi4py(mpi, 2, tmp_path / "logs", *options) > 100
