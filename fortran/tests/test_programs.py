"""Runs the Fortran test programs under each MPI, built by gfortran, flang and fpm."""

import fcntl
import os
import platform
import re
import struct
import sys
from pathlib import Path

import pytest

import harness
from harness import portable
from harness.paths import CACHE, FORTRAN, LOCAL

HERE = Path(__file__).parent
FLANG = "flang-new-19"
LINK = [f"-L{harness.RELEASE}", f"-Wl,-rpath,{harness.RELEASE}", "-lmpishim"]
HALO = harness.ROOT / "examples/halo/halo.f90"
CHECKS = HERE / "checks.f90"
WITH_C = [CHECKS, HERE / "peer.f90", HERE / "with_c.f90"]
# The generated array cases have long lines, and compare integers of several kinds.
LENIENT = ["-ffree-line-length-none", "-Wno-conversion"]
OTHER_COMPILERS = [
    *(pytest.param(it, marks=pytest.mark.wide) for it in ("13", "14", "15")),
    *(pytest.param(it, marks=pytest.mark.extra) for it in ("16", "flang")),
]


def generated(script, compiler):
    """The module that a script here prints for "gfortran" or "flang"."""
    source = CACHE / f"{compiler}_{script}.f90"
    source.parent.mkdir(parents=True, exist_ok=True)
    fresh = source.with_suffix(f".{os.getpid()}")
    fresh.write_text(harness.run([sys.executable, HERE / f"{script}.py", compiler]).stdout)
    return fresh.replace(source)


def standalone_sources(compiler):
    cases = ["buffer_cases.f90", "collective_cases.f90", "device_cases.f90", "handle_cases.f90"]
    cases += ["point_to_point_cases.f90", "window_cases.f90", "standalone.f90"]
    return [CHECKS, generated("array_cases", compiler), *(HERE / name for name in cases)]


def argument_sources(compiler):
    sections = [HERE / "section_data.f90", generated("sections", compiler)]
    return [CHECKS, *sections, HERE / "argument_forms.F90", HERE / "arguments.f90"]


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


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize(
    "options",
    [
        "-O0",
        pytest.param("-O2", marks=pytest.mark.extra),
        pytest.param("-fdefault-integer-8 -fcheck=bounds", marks=pytest.mark.extra),
    ],
)
def test_every_form_of_argument(mpi, options):
    # The generated cases share their declarations, and gfortran warns of its own string lengths.
    quiet = ["-Wno-unused", "-Wno-unused-dummy-argument", "-Wno-uninitialized"]
    flags = [*LENIENT, *quiet, "-Wno-maybe-uninitialized", *options.split()]
    run_checks(mpi, [mpi.compile(argument_sources("gfortran"), flags=flags)], 2)


def test_handles_and_mappings_reach_c(mpi, tmp_path):
    program = harness.compile(WITH_C, libs=[peer(mpi)], flags=["-O1"])
    output = run_checks(mpi, [program], 2, tmp_path)
    assert f"kinds: {11 if 'sessions' in mpi.features else 10}" in output


@pytest.mark.parametrize(
    "binding",
    [
        pytest.param("mpif.h", marks=[pytest.mark.mpi(needs="mpif.h"), pytest.mark.extra]),
        pytest.param("mpi", marks=[pytest.mark.mpi(needs="mpi"), pytest.mark.extra]),
        pytest.param("mpi_f08", marks=pytest.mark.mpi(needs="mpi_f08")),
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
    # This one brings the standard ABI's constants, where -1 and others mean something else.
    other = portable.compile("examples/portable/team.c", shared=True)
    loads = f"from mpi4py import MPI; from ctypes import CDLL; CDLL('{other}')"
    script = f"{loads}; CDLL('{library}').run_binding_cases()"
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
def test_pnetcdf_writes_and_reads_sections(mpi, tmp_path):
    program = mpi.compile([CHECKS, HERE / "pnetcdf_section.f90"], libs=[mpi.pnetcdf])
    run_checks(mpi, [program], 2, tmp_path)
    assert (tmp_path / "section.nc").read_bytes().endswith(struct.pack(">2400d", *range(1, 2401)))


@pytest.mark.mpi("mpich4")
def test_init_reports_a_pnetcdf_of_another_mpi(mpi, tmp_path):
    program = mpi.compile("examples/pnetcdf/create.f90", libs=[harness.get("openmpi4").pnetcdf])
    result = mpi.run([program], 1, cwd=tmp_path, check=False)
    assert result.returncode != 0
    assert all(it in result.stderr for it in ("mpishim_init: ", "Open MPI", "MPICH")), result


def build_module(folder, *settings):
    """Runs the module's Makefile, one process at a time."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        harness.run(["make", "-C", HERE.parent, f"BUILD_DIR={folder}", *settings], timeout=180)
    return folder / "libmpishim_fortran.a"


def other_compiler(name):
    """The command, and the flags with which it builds a program."""
    if name == "flang":
        return harness.tool(FLANG), []
    path = LOCAL / f"gfortran/{name}/bin/{platform.machine()}-conda-linux-gnu-gfortran"
    harness.require(path.exists(), f"gfortran {name} (tools/setup.sh all, or wide)")
    # It links against a C library of its own, older than the one that will run the program.
    return path, [*LENIENT, "-Wl,--allow-shlib-undefined"]


def module_of(name, compiler):
    return build_module(CACHE / f"module-{name}", f"FC={compiler}", "FFLAGS=-O0", "CFLAGS=-O0")


@pytest.mark.parametrize("name", ["default", *OTHER_COMPILERS])
def test_mistakes_do_not_compile(name, tmp_path):
    compiler, modules = "gfortran", FORTRAN
    if name != "default":
        compiler = other_compiler(name)[0]
        modules = module_of(name, compiler).parent
    source = generated("mistakes", name)
    flags = [] if name == "flang" else [*LENIENT, "-fmax-errors=0", "-fdiagnostics-plain-output"]
    command = [compiler, *flags, "-fsyntax-only", f"-I{modules}", source]
    output = harness.run(command, cwd=tmp_path, check=False).stderr
    lines = source.read_text().splitlines()
    refused = {lines[int(it) - 1] for it in re.findall(r"\.f90:(\d+):\d+: [Ee]rror", output)}
    assert len(refused) > 100
    assert refused == {line for line in lines if line.endswith("! no")}


@pytest.mark.parametrize("name", ["default", *OTHER_COMPILERS])
def test_the_faults_that_the_guide_leaves_to_the_compiler(name, tmp_path):
    compiler, flags = ("gfortran", []) if name == "default" else other_compiler(name)
    harness.run([compiler, *flags, HERE / "gfortran_faults.f90", "-o", "faults"], cwd=tmp_path)
    found = harness.run([tmp_path / "faults"]).stdout.split()
    assert found == ([] if name == "flang" else ["copied", "misplaced"])


@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize("name", OTHER_COMPILERS)
def test_other_compiler(mpi, name, tmp_path):
    compiler, flags = other_compiler(name)
    family = "flang" if name == "flang" else "gfortran"
    archive = module_of(name, compiler)

    def build(*inputs):
        command = [compiler, *flags, f"-I{archive.parent}", "-o", "program", *inputs, archive]
        harness.run([*command, *LINK], cwd=tmp_path, timeout=180)
        return [tmp_path / "program"]

    standalone = build(*standalone_sources(family))
    for each in (mpi, harness.get("openmpi4")):
        run_checks(each, standalone, 2)
    run_checks(mpi, build(*WITH_C, peer(mpi)), 2, tmp_path)
    run_checks(mpi, build(*argument_sources(family), *mpi.fortran_libs), 2)


@pytest.mark.extra
@pytest.mark.mpi("mpich4")
@pytest.mark.parametrize("compiler", ["gfortran", FLANG])
def test_c_files_built_for_another_compiler_say_so(mpi, compiler, tmp_path):
    folder = harness.tool(FLANG).resolve().parents[1] / "include/flang"
    if compiler == FLANG:
        folder = harness.run(["gfortran", "-print-file-name=include"]).stdout.strip()
    settings = [f"FC={harness.tool(compiler)}", f"CFI_HEADER={folder}/ISO_Fortran_binding.h"]
    archive = build_module(tmp_path, *settings, "FFLAGS=-O0", "CFLAGS=-O0")
    harness.run([harness.tool(compiler), HALO, archive, *LINK, "-o", "halo"], cwd=tmp_path)
    result = mpi.run([tmp_path / "halo"], 1, check=False)
    assert result.returncode != 0
    assert "another Fortran compiler's ISO_Fortran_binding.h" in result.stderr


@pytest.mark.wide
def test_an_old_gfortran_is_named(tmp_path):
    old = harness.tool("gfortran-11")
    make = ["make", "-C", HERE.parent, f"BUILD_DIR={tmp_path}", f"FC={old}"]
    assert f"or later, and FC={old} is gfortran 11." in harness.run(make, check=False).stderr
    # This is how fpm meets it.
    alone = [old, "-fsyntax-only", HERE.parent / "mpishim/mpishim_scalars.F90"]
    assert "needs gfortran 12" in harness.run(alone, cwd=tmp_path, check=False).stderr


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
