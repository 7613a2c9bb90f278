"""The examples that call other people's libraries and tools."""

import struct
from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent
BOTH = pytest.mark.mpi("openmpi4", "mpich4")
HIDE_MPI4PY = (
    "import runpy, sys; sys.modules['mpi4py'] = None; del sys.argv[0]; runpy.run_path(sys.argv[0])"
)


def installed(mpi, pattern):
    """The path of one of Debian's libraries. {} stands for the name of the MPI."""
    name = pattern.format(mpi.name.removesuffix("4"))
    path = Path(harness.run(["gcc", f"-print-file-name={name}"]).stdout.strip())
    harness.require(path.is_absolute(), f"{name} (tools/setup.sh all)")
    return path


def run(mpi, script, *arguments, ranks, **options):
    argv = [harness.PYTHON, HERE / script, *arguments]
    return sorted(mpi.run(argv, ranks, **options).stdout.splitlines())


@pytest.mark.mpi(needs="pnetcdf")
@pytest.mark.parametrize("prefix", [[], ["-c", HIDE_MPI4PY]], ids=["mpi4py", "alone"])
@pytest.mark.parametrize("script", ["pnetcdf/with_ctypes.py", "pnetcdf/with_cffi.py"])
def test_pnetcdf(mpi, script, prefix, tmp_path):
    mpi.run([harness.PYTHON, *prefix, HERE / script, mpi.pnetcdf], 3, cwd=tmp_path)
    assert (tmp_path / "rows.nc").read_bytes()[4096:] == struct.pack(">15d", *range(0, 30, 2))


@pytest.mark.mpi(needs="pnetcdf")
@pytest.mark.parametrize("name", ["create.cpp", "create.f90", "create.py"])
def test_the_guides_pnetcdf(mpi, name, tmp_path):
    source, folder = HERE / "pnetcdf" / name, mpi.pnetcdf.parent
    argv = [harness.PYTHON, source]
    if source.suffix != ".py":
        argv = [mpi.compile(source, libs=[mpi.pnetcdf])]
    mpi.run(argv, 3, cwd=tmp_path, env={"LD_LIBRARY_PATH": folder})
    header = (tmp_path / "created.nc").read_bytes()
    assert header.startswith(b"CDF\x01")
    assert b"rank" + struct.pack(">i", 3) in header


@BOTH
@pytest.mark.extra
def test_hdf5(mpi, tmp_path):
    run(mpi, "hdf5/write.py", installed(mpi, "libhdf5_{}.so"), ranks=4, cwd=tmp_path)
    for color in (0, 1):
        content = (tmp_path / f"part{color}.h5").read_bytes()
        values = [100 * rank + i for rank in (color, color + 2) for i in range(5)]
        assert content.startswith(b"\x89HDF")
        assert struct.pack("=10d", *values) in content


@BOTH
@pytest.mark.extra
def test_scalapack(mpi):
    lines = run(mpi, "scalapack/solve.py", installed(mpi, "libscalapack-{}.so"), ranks=3)
    assert lines == ["x = 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0"]


@pytest.mark.mpi("openmpi4")
@pytest.mark.extra
def test_mumps(mpi):
    library = installed(mpi, "libdmumps.so")
    lines = run(mpi, "mumps/solve.py", library, "/usr/include/dmumps_c.h", ranks=4)
    assert lines == ["x = 1 2 3 4 5", "x = 2 4 6 8 10"]


@pytest.mark.mpi("openmpi4")
@pytest.mark.extra
def test_parmetis(mpi):
    (line,) = run(mpi, "parmetis/partition.py", installed(mpi, "libparmetis.so"), ranks=3)
    parts = line.split()[1:]
    assert sorted(parts) == ["0"] * 8 + ["1"] * 8
    assert sum(parts[i - 1] != part for i, part in enumerate(parts)) == 2


@pytest.mark.mpi("openmpi4")
@pytest.mark.extra
def test_f2py(mpi, tmp_path):
    harness.tool("meson")
    f2py = [harness.PYTHON, "-m", "numpy.f2py", "--backend", "meson", "--dep", "ompi-fort"]
    f2py += ["-c", "-m", "halves", HERE / "f2py/halves.f90"]
    harness.run(f2py, env={"FC": harness.tool("mpif90.openmpi")}, cwd=tmp_path, timeout=180)
    env = {"PYTHONPATH": f"{tmp_path}:{mpi.environment()['PYTHONPATH']}"}
    assert run(mpi, "f2py/main.py", ranks=3, env=env) == ["world ranks [0, 2]", "world ranks [1]"]


@BOTH
@pytest.mark.extra
def test_numba(mpi):
    harness.require_module("numba")
    assert run(mpi, "numba/allreduce.py", ranks=2) == ["sums: 2.0 3.0"]
