"""Each package of `make dist`, and the conda package, installed outside the checkout and used."""

import re
import struct
import tarfile
import zipfile

import pytest

import harness
from harness import builds
from harness.paths import ARM_SYSTEM
from outside import (
    BUILD_TIMEOUT,
    CONSUMERS,
    DIST,
    NO_CHECKOUT,
    VERSION,
    check_portable,
    check_run,
    copy_checkout,
    package,
)

pytestmark = pytest.mark.wide

CROSS = harness.LOCAL / "cross"
HALO = harness.ROOT / "examples/halo"
EDGES = "20 10\n21 11\n22 12\n23 13\n"


def unpack(machine, folder):
    with tarfile.open(package(f"-linux-{machine}.tar.gz")) as archive:
        archive.extractall(folder, filter="data")
    return folder / f"mpishim-{VERSION}-linux-{machine}"


def install_wheel(python, folder, *options):
    """pip chooses the wheel. Gives the folder for PYTHONPATH."""
    package(".tar.gz")
    pip = [python, "-m", "pip", "install", "--no-index", "--only-binary=:all:", *options]
    harness.run(
        [*pip, "--find-links", DIST, "--target", folder / "site", "mpishim"], env=NO_CHECKOUT
    )
    return folder / "site"


def check_main_job(mpi, python, pnetcdf, folder, **env):
    """Python hands a communicator and a strided array to PnetCDF."""
    argv = [python, harness.ROOT / "examples/pnetcdf/with_ctypes.py", pnetcdf]
    mpi.run(argv, 3, env=NO_CHECKOUT | env, cwd=folder, timeout=180)
    assert (folder / "rows.nc").read_bytes()[4096:] == struct.pack(">15d", *range(0, 30, 2))


def test_no_package_needs_a_later_glibc_or_names_this_machine(tmp_path):
    for machine in ("x86_64", "aarch64"):
        unpack(machine, tmp_path)
    wheels = list(DIST.glob(f"mpishim-{VERSION}-*manylinux_2_17_*.whl"))
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(tmp_path / wheel.stem)
    files = [it for it in tmp_path.rglob("*") if it.is_file() and not it.is_symlink()]
    binaries = [it for it in files if it.read_bytes().startswith(b"\x7fELF")]
    # Nine libraries, and the core or the command.
    assert (len(wheels), len(binaries)) == (8, (8 + 2) * 10)
    for file in binaries:
        shown = harness.run(["readelf", "--dynamic", "--version-info", file]).stdout
        assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", shown))) <= 17, file
        for paths in re.findall(r"r(?:un)?path: \[(.*)\]", shown):
            assert all(it.startswith("$ORIGIN") for it in paths.split(":")), file
    assert [it for it in files if bytes(harness.ROOT) in it.read_bytes()] == []


@pytest.mark.parametrize("version", ["3.9", "3.10", "3.15", "3.14t"])
def test_a_wheel(version, tmp_path):
    python, mpi = harness.other_python(version), harness.get("openmpi4")
    check_main_job(mpi, python, mpi.pnetcdf, tmp_path, PYTHONPATH=install_wheel(python, tmp_path))


def test_the_tarball_under_glibc_2_17(tmp_path):
    prefix, mpi = unpack("x86_64", tmp_path), harness.get("mpich32")
    compiler, old = CROSS / "bin/x86_64-conda-linux-gnu-gcc", CROSS / "x86_64-conda-linux-gnu"
    flags = [f"-I{prefix}/include", f"-L{prefix}/lib", "-lmpishim"]
    harness.run([compiler, HALO / "halo.c", *flags, "-o", tmp_path / "halo"])
    search = f"{old}/sysroot/lib64:{CROSS}/lib:{prefix}/lib"
    loader = [
        old / "sysroot/lib64/ld-linux-x86-64.so.2",
        "--inhibit-cache",
        "--library-path",
        search,
    ]
    assert "version 2.17" in harness.run([*loader, old / "sysroot/lib64/libc.so.6"]).stdout
    assert mpi.run([*loader, tmp_path / "halo"], 3, env=NO_CHECKOUT, yielding=False).stdout == EDGES
    doctor = mpi.run([*loader, prefix / "bin/mpishim", "doctor"], 2, yielding=False)
    assert "sound" in doctor.stdout


def test_the_tarballs_portable_mpi(tmp_path):
    prefix = unpack("x86_64", tmp_path / "another folder")
    check_portable(prefix / "bin", prefix / "lib/pkgconfig", prefix, prefix / "lib", tmp_path)


def test_the_short_suite_on_arm(tmp_path):
    argv = [harness.PYTHON, "-m", "pytest", "-m", "short", "-n0", "-q", "-p", "no:cacheprovider"]
    env = {"HARNESS_ARM": unpack("aarch64", tmp_path), "CI": "true"}
    output = harness.run(argv, env=env, cwd=harness.ROOT, timeout=900).stdout
    assert int(re.search(r"(\d+) passed", output)[1]) >= 18


@pytest.fixture
def arm():
    """It has no preloaded library, which only the harness's Arm mode could build."""
    return builds.on_arm(harness.get("openmpi4"))


def test_the_wheel_on_arm(arm, tmp_path):
    site = install_wheel(harness.PYTHON, tmp_path, "--platform=manylinux2014_aarch64")
    env = {"PYTHONPATH": f"{site}:{ARM_SYSTEM}/site", "PYTHONHOME": ARM_SYSTEM / "usr"}
    (pnetcdf,) = arm.libmpi.parent.glob("libpnetcdf.so.*")
    check_main_job(arm, ARM_SYSTEM / "usr/bin/python3.11", pnetcdf, tmp_path, **env)


def test_fortran_on_arm(arm, tmp_path):
    prefix, tools = unpack("aarch64", tmp_path), "aarch64-linux-gnu-"
    settings = [
        f"FC={tools}gfortran",
        f"CC={tools}gcc",
        f"AR={tools}ar",
        "FFLAGS=-O0",
        "CFLAGS=-O0",
    ]
    make = ["make", "-C", prefix / "share/mpishim/fortran", f"BUILD_DIR={tmp_path}", *settings]
    harness.run(make, timeout=BUILD_TIMEOUT)
    libs = ["libmpishim_fortran.a", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-lmpishim"]
    harness.run([f"{tools}gfortran", HALO / "halo.f90", *libs, "-o", "halo"], cwd=tmp_path)
    assert arm.run([tmp_path / "halo"], 3).stdout == EDGES


def test_the_conda_recipe(tmp_path):
    rattler = harness.LOCAL / "rattler/bin/rattler-build"
    harness.require(rattler.exists(), "rattler-build (tools/setup.sh wide)")
    recipe = copy_checkout(tmp_path / "source") / "tools/packaging/conda"
    build = [
        rattler,
        "build",
        "--recipe",
        recipe,
        "--output-dir",
        tmp_path / "out",
        "-c",
        "conda-forge",
    ]
    harness.run(build, env=NO_CHECKOUT, timeout=3 * BUILD_TIMEOUT)
    (built,) = tmp_path.glob(f"out/*/mpishim-{VERSION}-*.conda")
    mamba, where = harness.tool("micromamba"), ["-y", "-p", tmp_path / "env", "-c", "conda-forge"]
    harness.run([mamba, "create", *where, "python=3.11", "numpy"], timeout=BUILD_TIMEOUT)
    harness.run([mamba, "install", *where, built], timeout=BUILD_TIMEOUT)
    mpi = harness.get("openmpi4")
    prefix = tmp_path / "env"
    check_main_job(mpi, prefix / "bin/python", mpi.pnetcdf, tmp_path)
    check_portable(prefix / "bin", prefix / "lib/pkgconfig", prefix, prefix / "lib", tmp_path)
    check_run(mpi, [prefix / "bin/mpishim"])
    program = mpi.compile(CONSUMERS / "portable/size.c", link_mpishim=False)
    argv = [prefix / "bin/mpishim", "exec", "--", program]
    assert harness.get("mpich4").run(argv, 2, env=NO_CHECKOUT).stdout == "2 ranks\n" * 2
