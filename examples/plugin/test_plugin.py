"""One build of the plug-in serves C, Fortran and Python under every MPI."""

from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent
# Rank 0's field, between the last inner column of rank 2 and the first of rank 1.
EXPECTED = """\
202 1 2 101
212 11 12 111
222 21 22 121
tickets add up to 105
"""


@pytest.fixture
def plugin():
    return harness.compile(HERE / "ring.c", shared=True)


@pytest.mark.parametrize(
    "source", ["main.c", pytest.param("main.f90", marks=pytest.mark.mpi(needs="mpif.h"))]
)
def test_from_a_compiled_program(mpi, plugin, source):
    assert mpi.run([mpi.compile(HERE / source, libs=[plugin])], 3).stdout == EXPECTED


def test_from_python(mpi, plugin):
    assert mpi.run([harness.PYTHON, HERE / "main.py", plugin], 3).stdout == EXPECTED
