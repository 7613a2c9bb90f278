"""MPICH's own Fortran tests, each built once, do as well as each MPI's own build of them."""

from pathlib import Path

import pytest

from harness import mpich_suite
from harness.mpich_suite import Grade

DIFFERENCES = Path(__file__).with_name("mpich_suite.toml")


def grades(mpi, compiler, programs):
    """Each program that does not pass is listed, or does no better natively."""
    toolchain = mpich_suite.fortran_built_once(compiler)
    expected = mpich_suite.differences(DIFFERENCES, mpi)
    verdicts = [mpich_suite.judge(mpi, it, toolchain, expected) for it in programs]
    complaints = [it.complaint for it in verdicts if it.complaint]
    assert not complaints, "\n".join(complaints)
    return [it.ours.grade for it in verdicts]


@pytest.mark.wide
@pytest.mark.mpi("openmpi4", "openmpi5", "mpich4", "mpich5", "intel")
@pytest.mark.parametrize(
    "compiler", ["gfortran", pytest.param("flang", marks=pytest.mark.mpi("mpich5"))]
)
def test_every_program(mpi, compiler):
    programs = mpich_suite.programs("*", fortran=True)
    assert len(programs) > 320
    assert grades(mpi, compiler, programs).count(Grade.FAILED) <= (
        12 if mpi.name == "mpich5" else 40
    )


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5")
def test_a_sample(mpi):
    # The tests that write files take minutes on a busy machine.
    sample = [it for it in mpich_suite.programs("*", fortran=True) if "write" not in it.name][::20]
    assert grades(mpi, "gfortran", sample).count(Grade.PASSED) >= 12
