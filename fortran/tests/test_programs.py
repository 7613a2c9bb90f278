"""Runs the Fortran test programs under each MPI, built by gfortran, flang and fpm."""

import fcntl
import os
import shutil
import struct
import sys
from pathlib import Path

import pytest

import harness
from harness.paths import CACHE, FORTRAN

HERE = Path(__file__).parent
FLANG = "flang-new-19"
LINK = [f"-L{harness.RELEASE}", f"-Wl,-rpath,{harness.RELEASE}", "-lmpishim"]
CHECKS = HERE / "checks.f90"
WITH_C = [CHECKS, HERE / "peer.f90", HERE / "with_c.f90"]
# The generated array cases have long lines, and compare integers of several kinds.
LENIENT = ["-ffree-line-length-none", "-Wno-conversion"]


def standalone_sources(compiler):
    generated = CACHE / f"{compiler}_array_cases.f90"
    generated.parent.mkdir(parents=True, exist_ok=True)
    fresh = generated.with_suffix(f".{os.getpid()}")
    fresh.write_text(harness.run([sys.executable, HERE / "array_cases.py", compiler]).stdout)
    fresh.replace(generated)
    return [CHECKS, generated, *sorted(HERE.glob("*_cases.f90")), HERE / "standalone.f90"]


def run_checks(mpi, argv, ranks, cwd=None):
    result = mpi.run(argv, ranks, cwd=cwd)
    assert result.stdout.count("passed ") == ranks, result
    return result.stdout


def peer(mpi):
    return mpi.compile(HERE / "peer.c", shared=True, link_mpishim=False)


@pytest.mark.parametrize("ranks", [1, 2, 4])
def test_standalone(mpi, ranks):
    program = harness.compile(standalone_sources("gfortran"), flags=LENIENT)
    output = run_checks(mpi, [program], ranks)
    path = output.partition("[")[2].partition("]")[0]
    assert Path(path).resolve() == mpi.libmpi.resolve()


@pytest.mark.mpi("openmpi4", "mpich4")
def test_default_integer_8_uses_the_same_module(mpi):
    flags = [*LENIENT, "-fdefault-integer-8"]
    run_checks(mpi, [harness.compile(standalone_sources("gfortran"), flags=flags)], 2)


def test_handles_and_mappings_reach_c(mpi, tmp_path):
    program = harness.compile(WITH_C, libs=[peer(mpi)], flags=["-O1"])
    output = run_checks(mpi, [program], 2, tmp_path)
    assert f"kinds: {11 if 'sessions' in mpi.features else 10}" in output


@pytest.mark.parametrize(
    "binding",
    [
        pytest.param(name, marks=pytest.mark.mpi(needs=name))
        for name in ("mpif.h", "mpi", "mpi_f08")
    ],
)
def test_beside_mpi_binding_whoever_initialises(mpi, binding, tmp_path):
    names = ["checks.f90", "peer.f90", "window_cases.f90", "binding_cases.F90"]
    sources = [HERE / name for name in names]
    flags = [f"-DBINDING_{binding.removesuffix('.h')}", *LENIENT]
    # MPICH 4.0 and Intel MPI have sessions, but no MPI_SESSION_NULL in Fortran.
    if mpi.name in ("openmpi5", "mpich5"):
        flags.append("-DHAS_SESSIONS")
    program = mpi.compile([*sources, HERE / "binding_main.f90"], flags=flags, libs=[peer(mpi)])
    for language in ("fortran", "c"):
        run_checks(mpi, [program, language], 3, tmp_path)

    library = mpi.compile(sources, shared=True, flags=flags, libs=[peer(mpi)])
    script = f"from mpi4py import MPI; import ctypes; ctypes.CDLL('{library}').run_binding_cases()"
    run_checks(mpi, [harness.PYTHON, "-c", script], 3, tmp_path)


@pytest.mark.mpi("openmpi4")
@pytest.mark.parametrize(
    ("way", "words"),
    [
        ("no_mpi", ["ERROR STOP mpishim_f2c: ", "MPI"]),
        ("handle", ["ERROR STOP mpishim_f2c: ", "123456789"]),
        ("rank", ["ERROR STOP mpishim_send: ", "4321"]),
        ("ierror", ["ERROR STOP mpishim_barrier: ierror must be"]),
        ("ierror_in_c", ["ERROR STOP mpishim_send: ierror must be"]),
        ("abort", []),
    ],
)
def test_failure_without_ierror_stops(mpi, way, words):
    program = harness.compile(HERE / "stops.f90", flags=["-fno-backtrace"])
    result = mpi.run([program, way], 1, check=False)
    assert result.returncode == (42 if way == "abort" else 1), result
    assert "went on" not in result.stdout
    assert all(word in result.stderr for word in words), result


@pytest.mark.mpi(needs="pnetcdf")
def test_pnetcdf_create_with_no_c_glue(mpi, tmp_path):
    program = mpi.compile("examples/pnetcdf/create.f90", libs=[mpi.pnetcdf])
    mpi.run([program], 3, cwd=tmp_path)
    header = (tmp_path / "created.nc").read_bytes()
    assert header.startswith(b"CDF\x01")
    assert b"rank" + struct.pack(">i", 3) in header


@pytest.mark.mpi(needs="pnetcdf")
def test_pnetcdf_writes_and_reads_sections(mpi, tmp_path):
    program = mpi.compile([CHECKS, HERE / "pnetcdf_section.f90"], libs=[mpi.pnetcdf])
    run_checks(mpi, [program], 2, tmp_path)
    assert (tmp_path / "section.nc").read_bytes().endswith(struct.pack(">2400d", *range(1, 2401)))


def check_halo(mpi, program):
    output = mpi.run([program], 3).stdout
    assert all(f"rank {rank} got {(rank - 1) % 3} of 12" in output for rank in range(3)), output


@pytest.mark.mpi("mpich4")
def test_documented_program(mpi):
    check_halo(mpi, harness.compile(HERE / "halo.f90", flags=["-O2", "-std=f2018"]))


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
def test_fpm(mpi, tmp_path):
    (tmp_path / "app").mkdir()
    shutil.copy(HERE / "halo.f90", tmp_path / "app/main.f90")
    dependency = f'mpishim.path = "{os.path.relpath(HERE.parent, tmp_path)}"'
    (tmp_path / "fpm.toml").write_text(f'name = "halo"\n[dependencies]\n{dependency}\n')
    install = ["install", "--prefix", tmp_path, "--link-flag", " ".join(LINK)]
    harness.run([harness.tool("fpm"), *install], cwd=tmp_path)
    check_halo(mpi, tmp_path / "bin/halo")


def build_module(folder, *settings):
    """Runs the module's Makefile, one process at a time."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        harness.run(["make", "-C", HERE.parent, f"BUILD_DIR={folder}", *settings], timeout=180)
    return folder / "libmpishim_fortran.a"


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
def test_flang(mpi, tmp_path):
    flang = harness.tool(FLANG)
    archive = build_module(CACHE / "flang-module", f"FC={flang}")
    command = [flang, f"-I{archive.parent}", "-o", "program"]
    harness.run([*command, *standalone_sources("flang"), archive, *LINK], cwd=tmp_path, timeout=180)
    for build in (mpi, harness.get("openmpi4")):
        run_checks(build, [tmp_path / "program"], 2)
    harness.run([*command, *WITH_C, archive, peer(mpi), *LINK], cwd=tmp_path, timeout=180)
    run_checks(mpi, [tmp_path / "program"], 2, tmp_path)


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
def test_c_files_built_for_another_compiler_say_so(mpi, tmp_path):
    header = harness.tool(FLANG).resolve().parents[1] / "include/flang/ISO_Fortran_binding.h"
    archive = build_module(tmp_path, f"CFI_HEADER={header}", "FFLAGS=-O0", "CFLAGS=-O0")
    harness.run(["gfortran", HERE / "halo.f90", archive, *LINK, "-o", "halo"], cwd=tmp_path)
    result = mpi.run([tmp_path / "halo"], 1, check=False)
    assert result.returncode != 0
    assert "another Fortran compiler's ISO_Fortran_binding.h" in result.stderr


@pytest.mark.mpi("mpich4")
def test_threads_keep_their_own_errors(mpi):
    program = harness.compile(HERE / "threads.f90", flags=["-O2", "-fopenmp"])
    assert mpi.run([program]).stdout.split() == ["40000", "right"]


def test_module_is_standard_and_free_of_warnings_and_of_mpi():
    strict = "-O1 -Wall -Wextra -pedantic -Werror"
    build_module(CACHE / "strict", f"FFLAGS=-std=f2018 {strict}", f"CFLAGS=-std=c11 {strict}")
    needed = harness.run(["nm", "-u", FORTRAN / "libmpishim_fortran.a"]).stdout.lower().split()
    assert "mpishim_f2c" in needed
    assert not [name for name in needed if name.lstrip("_").startswith(("mpi_", "pmpi_", "cfi_"))]
