"""The `linked` feature, and the rsmpi example.

Every build shares one target folder, where bindgen is compiled once. So they are made in one go.
"""

import os
import runpy
import shlex
import shutil

import pytest

import harness
from outside import (
    BUILD_TIMEOUT,
    CONSUMERS,
    cargo_settings,
    check_hello,
    libmpishim_of,
    once,
)

pytestmark = pytest.mark.extra

DEBIAN = pytest.mark.mpi("openmpi4", "mpich4")
VENDORS = {"openmpi4": "Open MPI", "mpich4": "MPICH"}
CARGO = cargo_settings("linked")
EXAMPLE = harness.ROOT / "examples/rsmpi"
HANDLE_SUITES = (
    "predefined live requests arrays info datatypes status sentinels ownership bad_input"
)


def wrapper(folder, vendor, *flags):
    """A compiler wrapper that adds flags to a system MPI's."""
    real = shlex.join(map(str, [harness.tool(f"mpicc.{vendor}"), *flags]))
    path = folder / "mpicc"
    path.write_text(f'#!/bin/sh\nexec {real} "$@"\n')
    path.chmod(0o755)
    return path


def build_all(folder):
    def run(argv, mpicc, cwd=harness.ROOT, check=True):
        env = {**CARGO, "MPICC": mpicc, "MPI_PKG_CONFIG": None, "MAKEFLAGS": None}
        return harness.run(argv, cwd=cwd, env=env, check=check, timeout=BUILD_TIMEOUT)

    def install(name, mpicc, check=True):
        settings = ["FEATURES=linked", "PROFILE=dev", "FORTRAN=no", f"PREFIX={folder / name}"]
        return run(["make", "install", *settings], mpicc, check=check)

    open_mpi, mpich = harness.tool("mpicc.openmpi"), harness.tool("mpicc.mpich")
    clean = ["cargo", "clean", "-p", "mpi-sys"]
    run(clean, open_mpi)
    install("openmpi4", open_mpi)

    # Open MPI, with a header that belongs to no family and declares a function that is not there.
    header = folder / "header"
    header.mkdir()
    (header / "mpi.h").write_text(
        "#pragma GCC system_header\n#include_next <mpi.h>\n#undef OPEN_MPI\n"
        "int MPI_Session_finalize(void *);\n"
    )
    install("other", wrapper(header, "openmpi", f"-I{header}"))

    (folder / "stale.txt").write_text(install("stale", mpich, check=False).stderr)
    run(clean, mpich)
    install("mpich4", mpich)
    run(["cargo", "build", "--locked"], mpich, cwd=EXAMPLE)
    shutil.copy(CARGO["CARGO_TARGET_DIR"] / "debug/libaverage.so", folder)


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    return once(tmp_path_factory, "linked", build_all)


def run_with(prefix, mpi, argv, ranks, cwd=None, **env):
    """Runs a program that was linked with the default library on the one under `prefix`."""
    search = [str(prefix / "lib"), *filter(None, [mpi.settings.get("LD_LIBRARY_PATH")])]
    env["LD_LIBRARY_PATH"] = os.pathsep.join(search)
    assert libmpishim_of(argv[0], **env) == str(prefix / "lib/libmpishim.so.1")
    return mpi.run(argv, ranks, env=env, cwd=cwd, timeout=120).stdout


def check_transfers(prefix, mpi, *groups):
    tests = runpy.run_path(harness.ROOT / "ctests/transfers/test_transfers.py")
    names = tests["PORTABLE"].replace(" atomics", "").split()
    program = tests["build"](harness.compile, *names, "portable")
    # These builds are not optimised, so they get a sample of the arrays.
    output = run_with(prefix, mpi, [program, *groups], 2, SCENARIO_STEP="29")
    assert output.split() == list(groups)


@DEBIAN
def test_the_same_exports(mpi, builds):
    def exports(library):
        return harness.run(["nm", "-D", "--defined-only", "-j", library]).stdout.split()

    library = builds / mpi.name / "lib/libmpishim.so"
    assert exports(library) == exports(harness.LIBMPISHIM)
    assert mpi.libmpi.name.startswith(tuple(needed(library)))


def needed(library):
    lines = harness.run(["objdump", "-p", library]).stdout.splitlines()
    return [line.split()[1] for line in lines if "NEEDED" in line]


@DEBIAN
def test_handles(mpi, builds, tmp_path):
    names = runpy.run_path(harness.ROOT / "ctests/handles/conftest.py")["FILES"].split()
    program = mpi.compile([f"ctests/handles/{name}.c" for name in names], name="handles")
    suites = ["checks", *HANDLE_SUITES.split()]
    output = run_with(builds / mpi.name, mpi, [program, *suites], 2, cwd=tmp_path)
    assert "checks are full" in output
    assert [suite for suite in suites if f"{suite} passed" not in output] == []


@DEBIAN
def test_transfers(mpi, builds):
    groups = ["point_to_point", "requests", "collectives", "one_sided", "windows"]
    check_transfers(builds / mpi.name, mpi, *groups)


@pytest.mark.mpi("mpich4")
def test_a_static_mpi(mpi, builds, tmp_path):
    flags = harness.run([harness.tool("pkg-config"), "--static", "--libs", "mpich"]).stdout
    static = flags.replace("-lmpich", "-Wl,-Bstatic -lmpich -Wl,-Bdynamic").split()

    def options(archive):
        libs = [archive, *static, "-ldl", "-lpthread", "-lm"]
        return {"libs": libs, "link_mpi": False, "link_mpishim": False}

    default = mpi.compile(CONSUMERS / "with_mpi.c", **options(harness.RELEASE / "libmpishim.a"))
    assert "error: no MPI library is loaded" in mpi.run([default], 1).stdout

    archive = builds / "mpich4/lib/libmpishim.a"
    linked = mpi.compile(CONSUMERS / "with_mpi.c", **options(archive))
    assert not [name for name in needed(linked) if name.startswith("libmpi")]
    assert mpi.run([linked], 2).stdout.splitlines() == [f"MPICH, known ABI, in {linked}"] * 2
    check_hello(mpi, mpi.compile(CONSUMERS / "hello.c", **options(archive)))


@pytest.mark.mpi("openmpi4")
def test_an_unknown_abi(mpi, builds):
    program = mpi.compile(CONSUMERS / "with_mpi.c", flags=["-include", builds / "header/mpi.h"])
    assert run_with(builds / "other", mpi, [program], 2).count("Open MPI, unknown ABI") == 2
    check_transfers(builds / "other", mpi, "point_to_point", "collectives")


def test_a_stale_mpi_sys_stops_the_build(builds):
    message = (builds / "stale.txt").read_text()
    assert "mpi-sys was built for Open MPI 4." in message
    assert "but MPICC now gives MPICH 4." in message
    assert not (builds / "stale").exists()


@DEBIAN
def test_a_program_of_another_mpi_is_a_mismatch(mpi, builds):
    (other,) = set(VENDORS) - {mpi.name}
    output = run_with(builds / other, mpi, [mpi.compile(CONSUMERS / "with_mpi.c")], 1)
    assert output.startswith("mismatch:")
    assert f"for {VENDORS[other]} 4." in output
    assert f"but the process has {VENDORS[mpi.name]} 4." in output


@pytest.mark.mpi("openmpi5")
def test_another_library_of_the_same_name_is_a_mismatch(mpi, builds):
    env = {"LD_LIBRARY_PATH": mpi.libmpi.parent}
    result = mpi.run([builds / "openmpi4/bin/mpishim", "doctor"], env=env, check=False)
    assert result.returncode == 1
    assert "for Open MPI 4." in result.output
    assert "but the process has Open MPI 5." in result.output


@pytest.mark.mpi("openmpi4")
def test_an_mpi_that_python_loaded_locally_is_a_mismatch(mpi, builds):
    code = "from mpi4py import MPI; import mpishim; mpishim.Comm(MPI.COMM_WORLD)"
    env = {"MPISHIM_LIBRARY": builds / "mpich4/lib/libmpishim.so"}
    error = mpi.run([harness.PYTHON, "-c", code], env=env, check=False).stderr
    assert "MismatchError" in error
    assert "for MPICH 4." in error
    assert "but the process has Open MPI 4." in error


@pytest.mark.mpi("mpich4")
def test_rsmpi_from_python(mpi, builds):
    library = builds / "libaverage.so"
    assert "libmpishim" not in harness.run(["objdump", "-p", library]).stdout
    result = mpi.run([harness.PYTHON, EXAMPLE / "main.py", library], 4)
    assert result.stdout == "means: 1.0 2.0 1.0 2.0\n"

    result = mpi.run([harness.PYTHON, harness.ROOT / "tests/programs/call_rsmpi.py", library], 2)
    assert result.stdout.split() == ["passed"] * 2
    for complaint in ("already freed", "of kind group", "expected an intracommunicator"):
        assert result.stderr.count(complaint) == 2
