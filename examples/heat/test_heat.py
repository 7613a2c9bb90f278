"""However the plate is tiled, Fortran and Python together get the field that NumPy gets alone."""

from pathlib import Path

import numpy as np
import pytest

import harness

HERE = Path(__file__).parent


def whole_plate():
    x, y = np.ogrid[1:25, 1:19]
    u = np.zeros((26, 20))
    u[0] = 1
    inside = u[1:-1, 1:-1]
    for pulse in range(12):
        inside += np.exp(-((x - 2 * pulse) ** 2 + (y - pulse - 3) ** 2) / 8)
        for _ in range(5):
            inside += 0.2 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4 * inside)
    return inside


@pytest.mark.mpi(needs=("mpi", "mpi4py"))
@pytest.mark.parametrize("ranks", [4, *(pytest.param(n, marks=pytest.mark.extra) for n in (1, 6))])
def test_heat(mpi, ranks, tmp_path):
    solver = mpi.compile(HERE / "solver.f90", shared=True)
    result = mpi.run([harness.PYTHON, HERE / "driver.py", solver, tmp_path / "field.npy"], ranks)
    expected = whole_plate()
    np.testing.assert_allclose(np.load(tmp_path / "field.npy"), expected, rtol=1e-12)
    assert result.stdout == f"hottest: {expected.max():.6f}\n"
