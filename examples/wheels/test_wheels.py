"""Each project of plain MPI code is built outside the checkout, as docs/wheels.md says, and run."""

import shutil
import zipfile
from pathlib import Path

import pytest

import harness
from outside import NO_CHECKOUT, Shell, blocks, installed_wheel, once

pytestmark = pytest.mark.extra

HERE = Path(__file__).parent
PROJECTS = {"scikit-build-core": "from_cpp", "meson-python": "from_fortran"}
MAIN = """
import from_cpp, from_fortran, mpishim
mpishim.init()
mpishim.check()
world = mpishim.COMM_WORLD
with world.split(world.rank // 2) as pair:
    means = [it.mean(comm, world.rank) for it in (from_cpp, from_fortran) for comm in (world, pair)]
print(means == [1, [0.5, 0.5, 2][world.rank]] * 2)
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    def build(folder):
        dist = installed_wheel(tmp_path_factory) / "dist"
        (commands,) = blocks("sh", (harness.ROOT / "docs/wheels.md").read_text())
        for name in PROJECTS:
            source = shutil.copytree(HERE / name, folder / name)
            Shell(source, dist).run(f"PATH={harness.PYTHON.parent}:$PATH\n{commands}")
        install = "venv/bin/pip install --find-links dist */wheelhouse/*.whl mpi4py"
        Shell(folder, dist).run(f"python3 -m venv venv\n{install}")

    return once(tmp_path_factory, "wheels", build)


def check(mpi, built, code):
    argv = [built / "venv/bin/python", "-c", code]
    assert mpi.run(argv, 3, env=NO_CHECKOUT, cwd=built).stdout.count("True") == 3


@pytest.mark.parametrize(("project", "package"), PROJECTS.items())
def test_a_wheel_has_no_mpi_and_no_path_to_ours(built, project, package):
    (path,) = (built / project).glob("wheelhouse/*manylinux*.whl")
    with zipfile.ZipFile(path) as wheel:
        assert [it for it in wheel.namelist() if "libmpi" in it] == []
    (module,) = built.glob(f"venv/lib/*/site-packages/{package}/*.so")
    lines = harness.run(["readelf", "-d", module]).stdout.splitlines()
    assert [it for it in lines if "path:" in it and "mpishim" in it] == []
    harness.run([built / "venv/bin/python", "-c", f"import {package}"], env=NO_CHECKOUT, cwd=built)


@pytest.mark.parametrize("project", PROJECTS)
def test_auditwheel_finds_no_second_libmpishim_to_bundle(built, project, tmp_path):
    argv = [harness.tool("auditwheel"), "repair", *(built / project).glob("built/*.whl")]
    result = harness.run(argv, env=NO_CHECKOUT, cwd=tmp_path, check=False)
    assert result.returncode != 0
    assert "libmpishim_" in result.output


def test_without_mpi4py(mpi, built):
    check(mpi, built, MAIN)


@pytest.mark.mpi("openmpi5", "mpich4")
def test_with_mpi4py(mpi, built):
    code = "import from_fortran as f, from_cpp as c; from mpi4py.MPI import COMM_WORLD as w\n"
    check(mpi, built, f"{code}print(f.mean(w, w.rank) == c.mean(w.Dup(), w.rank) == 1)")
