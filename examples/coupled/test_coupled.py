"""However the plate is shared out, the coupled solvers take the steps that one solver would."""

from pathlib import Path

import numpy as np
import pytest

import harness
from harness import mpifort

HERE = Path(__file__).parent


def steps_on_the_whole_plate():
    y, x = np.ogrid[:14, :10]
    exact = 1 + (x**3 - 3 * x * y**2) / 12**3
    u, steps = exact.copy(), 0
    u[1:-1, 1:-1] = 0
    while abs(u - exact).max() >= 1e-8:
        u[1:-1, 1:-1] = (u[1:-1, :-2] + u[1:-1, 2:] + u[:-2, 1:-1] + u[2:, 1:-1]) / 4
        steps += 1
    return steps


def solver(mpi, language):
    coupler = mpi.compile([HERE / "coupler.f90", HERE / "coupler_buffers.f90"], shared=True)
    if language == "Python":
        return [harness.PYTHON, HERE / "heat.py", coupler]
    source = "heat.f90" if language == "Fortran" else "heat.cpp"
    return [mpi.compile(HERE / source, flags=[f"-I{coupler.parent}"], libs=[coupler])]


@pytest.mark.mpi("openmpi4", "mpich4")
@pytest.mark.parametrize(
    ("left", "left_ranks", "right", "right_ranks"),
    [("Fortran", 2, "Python", 3), ("C++", 3, "Fortran", 2), ("Python", 1, "C++", 2)],
)
def test_coupled(mpi, left, left_ranks, right, right_ranks):
    sides = [("left", left, left_ranks), ("right", right, right_ranks)]
    job = [([*solver(mpi, language), side], ranks) for side, language, ranks in sides]
    steps = steps_on_the_whole_plate()
    expected = [f"{side}: {language} agrees after {steps} steps" for side, language, _ in sides]
    assert sorted(mpi.run_mpmd(job).stdout.splitlines()) == expected


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5", "intel")
def test_one_build_of_the_coupler_serves_every_mpi(mpi):
    python = [harness.PYTHON, HERE / "heat.py", mpifort.compile(HERE / "coupler.f90", shared=True)]
    output = mpi.run_mpmd([([*python, "left"], 2), ([*python, "right"], 1)]).stdout
    assert output.count(f"Python agrees after {steps_on_the_whole_plate()} steps") == 2
