"""The guides' ways to end a job in which one rank has failed."""

from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent


@pytest.mark.extra
@pytest.mark.mpi("openmpi4")
@pytest.mark.parametrize("name", ["fail.cpp", "fail.f90", "fail.py"])
def test_the_job_ends_with_the_message(mpi, name):
    argv = [harness.PYTHON, HERE / name] if name.endswith(".py") else [harness.compile(HERE / name)]
    result = mpi.run(argv, 2, check=False)
    assert (result.returncode, "99" in result.stderr, "(on rank 1)" in result.stderr) == (1, 1, 1)
