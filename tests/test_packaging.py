"""The sdist, the wheel that is built from it, pip with a git URL, and the crate."""

import shlex
import sysconfig
import tarfile
import zipfile
import zlib
from pathlib import Path

import pytest

import harness
from outside import (
    BUILD_TIMEOUT,
    CONSUMERS,
    NO_CHECKOUT,
    VERSION,
    cargo_settings,
    check_hello,
    check_portable,
    check_run,
    copy_checkout,
    copy_of_builds,
    files_under,
    installed_wheel,
    libmpishim_of,
    pip_install,
)

pytestmark = pytest.mark.extra

RANK_TESTS = harness.ROOT / "python/tests/ranks"
HEADERS = {f"include/{name}" for name in files_under(harness.INCLUDE)}
CRATE = {"Cargo.toml", "Cargo.lock", "build.rs", "README.md", "LICENSE-MIT", "LICENSE-APACHE"}
CRATE |= HEADERS | {f"src/{name}" for name in files_under(harness.ROOT / "src")}
MODULES = {path.name for path in (harness.ROOT / "python/mpishim").glob("*.py*")}
MODULES |= {"py.typed", "capi.pxd"}
FORTRAN = {f"fortran/{name}" for name in files_under(harness.ROOT / "fortran")}
FORTRAN = {it for it in FORTRAN if it.startswith(("fortran/mpi", "fortran/Makefile"))}
CMAKE = {"mpishim-config.cmake", "mpishim-config-version.cmake"}
TEMPLATES = CMAKE | {"mpishim-mpicc", "mpishim-portable.pc"}


def check_import(python):
    """The package is the venv's, uses its own library, and has loaded no MPI."""
    code = """
import importlib.metadata, mpishim
print(mpishim.__version__, importlib.metadata.version("mpishim"))
print(mpishim.get_library(), mpishim.get_include())
try:
    mpishim.runtime()
except mpishim.Error as error:
    print(error)
"""
    versions, paths, error = harness.run([python, "-c", code], env=NO_CHECKOUT).stdout.splitlines()
    (package,) = python.parents[1].glob("lib/*/site-packages/mpishim")
    assert versions.split() == [VERSION] * 2
    assert paths.split() == [str(package / "libmpishim.so.1"), str(package / "include")]
    assert "no MPI library is loaded" in error
    return package


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return installed_wheel(tmp_path_factory)


@pytest.fixture
def python(built):
    return built / "venv/bin/python"


def test_the_sdist_and_wheel_hold_what_is_needed_and_no_more(built):
    with tarfile.open(built / f"dist/mpishim-{VERSION}.tar.gz") as sdist:
        names = {member.name.split("/", 1)[1] for member in sdist if member.isfile()}
    building = {"pyproject.toml", "setup.py", "setup.cfg", "MANIFEST.in", "PKG-INFO"}
    expected = CRATE | building | {f"python/mpishim/{name}" for name in MODULES}
    expected |= {"python/build_core.py", "tests/loom/Cargo.toml", "tests/loom/src/lib.rs"}
    expected |= {f"tools/packaging/{name}.in" for name in TEMPLATES}
    expected |= {"tools/packaging/fill.sh", "tools/packaging/link_tests.sh"}
    expected |= FORTRAN
    expected |= {f"crates/{name}" for name in files_under(harness.ROOT / "crates")}
    assert {name for name in names if ".egg-info/" not in name} == expected

    platform = sysconfig.get_platform().replace("-", "_")
    with zipfile.ZipFile(built / f"dist/mpishim-{VERSION}-cp311-abi3-{platform}.whl") as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    built_files = (
        "libmpishim.so.1",
        "libmpishim_guard.so",
        *(f"libmpishim_{name}.so" for name in ("translate", "no_cxx", "as_mpich", "as_open_mpi")),
        *("abi/libmpi_abi.so", "abi/libmpi_abi.so.1"),
        "_core.abi3.so",
        *("libmpishim_portable.so", "libmpishim_portable.so.0", "pkgconfig/mpishim-portable.pc"),
        *("mpishim-mpicc", "mpishim-mpicxx", "libmpishim_link_tests.a"),
        *(f"include/mpishim-portable/{name}.h" for name in ("mpi", "mpishim_link_names")),
        *("mpishim-mpifort", "libmpishim_mpifort.so", "libmpishim_mpifort.so.0", *FORTRAN),
        *(f"fortran/mpi/generated/{name}" for name in files_under(harness.RELEASE / "mpifort")),
        *(f"cmake/{name}" for name in CMAKE),
    )
    assert names == {f"mpishim/{name}" for name in (*MODULES, *HEADERS, *built_files)}


def test_the_wheel_checks_a_run(python):
    check_run(harness.get("openmpi4"), [python, "-m", "mpishim"])


def test_the_wheels_doctor_imports_a_module_of_this_folder(python, tmp_path):
    (tmp_path / "mine.py").write_text("")
    argv = [python.with_name("mpishim"), "doctor", "mine"]
    assert "sound" in harness.get("openmpi4").run(argv, 2, env=NO_CHECKOUT, cwd=tmp_path).stdout


def test_a_c_program_built_with_the_wheels_flags(python, tmp_path):
    flags = harness.run([python, "-m", "mpishim", "--cflags", "--libs"], env=NO_CHECKOUT).stdout
    program = tmp_path / "hello"
    harness.run(["gcc", CONSUMERS / "hello.c", *shlex.split(flags), "-o", program])
    assert libmpishim_of(program) == str(check_import(python) / "libmpishim.so.1")
    check_hello(harness.get("openmpi4"), program)


def test_the_wheels_portable_mpi(python, tmp_path):
    ask = [python, "-m", "mpishim", "--pkgconfigdir"]
    folder = Path(harness.run(ask, env=NO_CHECKOUT).stdout.strip())
    check_portable(python.parent, folder, folder.parents[1], folder.parent, tmp_path)


def test_the_wheel_passes_the_python_tests(mpi, python, tmp_path):
    callee = mpi.compile("python/tests/programs/callee.c", shared=True)
    files = [RANK_TESTS / f"test_{name}.py" for name in ("handles", "cffi", "transfers")]
    env = {**NO_CHECKOUT, "TEST_CALLEE": callee}
    argv = [python, "-m", "harness.rank", tmp_path, *files]
    result = mpi.run(argv, ranks=2, env=env, cwd=tmp_path, timeout=120, check=False)
    assert [log.read_text() for log in tmp_path.glob("*.log")] == ["passed\n"] * 2, result
    assert result.returncode == 0, result


@pytest.mark.wide
def test_pip_installs_from_a_git_url(tmp_path):
    source = copy_checkout(tmp_path / "source")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        harness.run([*git, *command], cwd=source)
    url = f"git+{source.as_uri()}"
    python = pip_install(tmp_path / "venv", url, **copy_of_builds(tmp_path / "target"))
    check_import(python)


def test_cargo_package(tmp_path):
    # It builds what it has packed. For one target folder, cargo unpacks each version of a
    # dependency only once, so the folder's name follows the dependency's source.
    sources = sorted((harness.ROOT / "crates/mpi").rglob("*.rs"))
    settings = cargo_settings(f"crate/{zlib.crc32(b''.join(map(Path.read_bytes, sources))):x}")
    argv = ["cargo", "package", "--locked", "-p", "mpishim-mpi", "-p", "mpishim"]
    harness.run(argv, cwd=copy_checkout(tmp_path), env=settings, timeout=BUILD_TIMEOUT)
    with tarfile.open(settings["CARGO_TARGET_DIR"] / f"package/mpishim-{VERSION}.crate") as crate:
        assert {name.split("/", 1)[1] for name in crate.getnames()} == CRATE | {"Cargo.toml.orig"}
