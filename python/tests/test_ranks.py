"""Runs the tests in ranks/ under each MPI."""

import os

import pytest

import harness
from harness import doubles, extension, portable

CALLEE = "python/tests/programs/callee.c"


def run(mpi, names, ranks, env=None, **options):
    files = [f"python/tests/ranks/test_{name}.py" for name in names.split()]
    callee = mpi.compile(CALLEE, shared=True)
    mpi.pytest(files, ranks, env={"TEST_CALLEE": callee, **(env or {})}, **options)


@pytest.mark.parametrize(
    ("ranks", "names"),
    [(1, "handles reuse mappings cffi refusals"), (2, "handles device"), (4, "")],
)
def test_without_mpi4py(mpi, ranks, names):
    run(mpi, f"transfers windows {names}", ranks, doubles.environment())


@pytest.mark.parametrize("ranks", [1, 3])
def test_collectives_and_records(mpi, ranks):
    run(mpi, "collectives completion records arrays", ranks, doubles.environment())


@pytest.mark.mpi(needs="mpi4py")
def test_borrowed(mpi):
    library = portable.compile("examples/portable/team.c", shared=True)
    run(mpi, "borrowed", 4, {"TEST_MPI4PY": "4", "TEST_PORTABLE": library})


@pytest.mark.wide
@pytest.mark.mpi("openmpi5", "mpich5")
def test_wide(mpi):
    run(mpi, "wide", 2, timeout=300)


def test_threads(mpi):
    run(mpi, "threads", 2, {"TEST_THREAD_LEVEL": "multiple"})


@pytest.mark.mpi(needs="mpi4py")
@pytest.mark.parametrize(
    "version",
    ["4", pytest.param("3.1", marks=[pytest.mark.extra, pytest.mark.mpi(needs="mpi4py3")])],
)
def test_with_mpi4py(mpi, version):
    relay = mpi.compile("python/tests/programs/relay.f90", shared=True, link_mpishim=False)
    run(mpi, "mpi4py", 4, {"TEST_MPI4PY": version, "TEST_RELAY": relay}, mpi4py3=version == "3.1")


@pytest.mark.mpi(needs="mpi4py")
def test_ownership(mpi):
    run(mpi, "ownership mpi4py_windows", 2, {"TEST_MPI4PY": "4"})


@pytest.mark.extra
@pytest.mark.mpi(needs="mpi4py")
def test_casters(mpi):
    source, builder = "python/tests/programs/bound.cpp", harness.get("openmpi4")
    folders = [str(extension.compile(builder, source, tool).parent) for tool in extension.TOOLS]
    run(mpi, "casters", 2, {"TEST_MPI4PY": "4", "TEST_MODULES": os.pathsep.join(folders)})


@pytest.mark.mpi(needs="pnetcdf")
def test_pnetcdf(mpi, tmp_path):
    env = {**doubles.environment(), "TEST_PNETCDF": mpi.pnetcdf, "TEST_FILE": tmp_path / "a.nc"}
    run(mpi, "pnetcdf", 2, env)
