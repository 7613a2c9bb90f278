"""Both sides of docs/migrating.md give the same answers."""

from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent
pytestmark = pytest.mark.mpi("openmpi4", "mpich4")


@pytest.fixture
def library(mpi):
    return mpi.compile(HERE / "library.c", shared=True, link_mpishim=False)


@pytest.mark.parametrize("script", ["before.py", "after.py"])
def test_python(mpi, library, script):
    assert mpi.run([harness.PYTHON, HERE / script, library], 4).stdout.count("passed") == 4


@pytest.mark.parametrize(
    "names",
    [["wrapper.c", "before.f90"], ["checked_wrapper.c", "before.f90"], ["after.f90"]],
    ids=lambda names: names[0],
)
def test_fortran(mpi, library, names):
    program = mpi.compile([HERE / name for name in names], libs=[library])
    assert mpi.run([program], 4).stdout.count("passed") == 4
