"""mpishim-mpifort stands wherever mpif90 does."""

import re
import shutil
from pathlib import Path

import pytest

import harness
from harness import mpifort

HERE = Path(__file__).parent
SIZE = harness.ROOT / "tests/consumers/portable/size.f90"
FC = mpifort.WRAPPER


def run(argv, folder, **env):
    return harness.run(argv, cwd=folder, env=mpifort.settings() | env, timeout=300)


def refusal(arguments, folder, **env):
    result = harness.run([FC, *arguments], cwd=folder, env=mpifort.settings() | env, check=False)
    assert result.returncode
    return result.stderr


def check_program(path):
    for mpi in map(harness.get, harness.DEFAULT_BUILDS):
        assert mpi.run([path], 2).stdout == "2 ranks\n" * 2


def project(folder, files):
    shutil.copy(SIZE, folder)
    for name, text in files.items():
        (folder / name).write_text(text)


def test_its_help_precedes_the_compilers(tmp_path):
    assert re.search(r"-norpath.*Usage: ", run([FC, "--help"], tmp_path).stdout, re.DOTALL)


def test_what_it_refuses(tmp_path):
    (tmp_path / "old.f").write_text("      include 'mpif.h'\n      end\n")
    wide = ["-fdefault-integer-8", "-c", "old.f"]
    assert "write use mpi" in refusal(wide, tmp_path)
    assert "-fno-underscoring changes how" in refusal(["-fno-underscoring", SIZE], tmp_path)
    assert "no Fortran compiler 'none'" in refusal([SIZE], tmp_path, MPISHIM_FC="none")
    assert "MPISHIM_FC names this command" in refusal([SIZE], tmp_path, MPISHIM_FC=str(FC))
    assert "cannot be written" in refusal([SIZE], tmp_path, MPISHIM_CACHE_DIR="/dev/null/x")
    # A build system may ask for the flags once, and add others later.
    flag = run([FC, "-showme:compile"], tmp_path).stdout.strip()
    result = harness.run(["gfortran", flag, *wide], cwd=tmp_path, check=False)
    assert result.returncode
    assert re.search(r"mpif.h:3:.*Division by zero", result.stderr, re.DOTALL)


@pytest.mark.extra
def test_parallel_make_builds_the_modules_once_with_no_home(tmp_path):
    rules = "size: 1.o 2.o 3.o\n\t$(FC) 1.o -o $@\n%.o:\n\t$(FC) -c size.f90 -o $@\n"
    project(tmp_path, {"Makefile": rules})
    temporary = tmp_path / "a folder"
    temporary.mkdir()
    env = {"MPISHIM_CACHE_DIR": None, "XDG_CACHE_HOME": None, "HOME": "/dev/null"}
    run(["make", "-j4", f"FC={FC}", "FFLAGS=-fbad"], tmp_path, TMPDIR=str(temporary), **env)
    assert len(list(temporary.glob("mpishim-*/*/4/mpi.mod"))) == 1
    check_program(tmp_path / "size")


@pytest.mark.extra
def test_cmake(tmp_path):
    text = """cmake_minimum_required(VERSION 3.18)
project(size Fortran)
find_package(MPI 3.1 REQUIRED)
if(NOT (MPI_Fortran_HAVE_F77_HEADER AND MPI_Fortran_HAVE_F90_MODULE
        AND MPI_Fortran_HAVE_F08_MODULE))
  message(FATAL_ERROR "an interface is missing")
endif()
add_executable(size size.f90)
target_link_libraries(size MPI::MPI_Fortran)
"""
    project(tmp_path, {"CMakeLists.txt": text})
    run([harness.tool("cmake"), "-B", "build", f"-DMPI_Fortran_COMPILER={FC}"], tmp_path)
    run([harness.tool("cmake"), "--build", "build"], tmp_path)
    check_program(tmp_path / "build/size")


@pytest.mark.extra
def test_meson(tmp_path):
    text = """project('size', 'fortran')
mpi = dependency('mpi', language: 'fortran', method: 'config-tool')
executable('size', 'size.f90', dependencies: mpi)
"""
    project(tmp_path, {"meson.build": text})
    ninja = harness.tool("ninja")
    run([harness.tool("meson"), "setup", "build"], tmp_path, MPIFC=str(FC), NINJA=str(ninja))
    run([ninja, "-C", "build"], tmp_path)
    assert "libmpishim_mpifort" in run(["readelf", "-d", "build/size"], tmp_path).stdout
    check_program(tmp_path / "build/size")


@pytest.mark.extra
def test_fpm(tmp_path):
    text = 'name = "size"\n[[executable]]\nname = "size"\nsource-dir = "."\nmain = "size.f90"\n'
    project(tmp_path, {"fpm.toml": text + '[build]\nexternal-modules = "mpi_f08"\n'})
    run([harness.tool("fpm"), "install", "--compiler", FC, "--prefix", "out"], tmp_path)
    check_program(tmp_path / "out/bin/size")


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5")
def test_f2py(mpi, tmp_path_factory):
    folder = tmp_path_factory.getbasetemp() / "f2py"
    if not folder.exists():
        folder.mkdir()
        source = harness.ROOT / "examples/wheels/meson-python/mean.f90"
        command = [harness.PYTHON, "-m", "numpy.f2py", "-c", source, "-m", "mean"]
        path = f"{harness.PYTHON.parent}:/usr/bin:/bin"
        run([*command, "--backend", "meson"], folder, FC=str(FC), PATH=path)
    code = "from mpi4py.MPI import COMM_WORLD as c; import mean; print(mean.mean(c.py2f(), c.rank))"
    assert mpi.run([harness.PYTHON, "-c", code], 2, cwd=folder).stdout.count("0.5") == 2
