"""The guides' halo exchanges, each built once with no MPI."""

from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "name", [pytest.param("halo.c", marks=pytest.mark.short), "halo.cpp", "halo.f90", "halo.py"]
)
def test_rank_0_gets_its_neighbours_edges(mpi, name):
    argv = [harness.PYTHON, HERE / name] if name.endswith(".py") else [harness.compile(HERE / name)]
    assert mpi.run(argv, 3).stdout == "20 10\n21 11\n22 12\n23 13\n"
