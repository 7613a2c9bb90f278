"""What the tests of installed and packaged copies share."""

import fcntl
import os
import re
import shlex
import shutil
import sysconfig
import tomllib

import harness
from harness import mpifort

CONSUMERS = harness.ROOT / "tests/consumers"
VERSION = tomllib.loads((harness.ROOT / "Cargo.toml").read_text())["package"]["version"]
BUILD_TIMEOUT = 600
DIST = harness.ROOT / "dist"

# Takes away the harness's pointers into the checkout.
NO_CHECKOUT = {"PYTHONPATH": None, "MPISHIM_LIBRARY": None}


def package(ending):
    """One of the files that `make dist` has built."""
    file = DIST / f"mpishim-{VERSION}{ending}"
    harness.require(file.exists(), f"{file.name} (make dist)")
    return file


def cargo_settings(name):
    """Variables for quick cargo builds in target/NAME."""
    return {"CARGO_TARGET_DIR": harness.ROOT / "target" / name, "CARGO_PROFILE_DEV_DEBUG": "0"}


def copy_of_builds(folder):
    """Variables for cargo that spare a copied checkout what `make build` has done."""
    for name in ("release", "python.abi3"):
        shutil.copytree(harness.ROOT / "target" / name, folder / name, symlinks=True)
    return {"CARGO_TARGET_DIR": folder}


def once(tmp_path_factory, name, fill):
    """A folder that `fill` has filled, once for all of this run's pytest workers."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder, done = base / name, base / f"{name}.done"
    with (base / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            done.touch()
    return folder


def files_under(folder):
    """The relative paths of the files and links in a tree."""
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def check_hello(mpi, program, **env):
    """Runs a program that was built from CONSUMERS."""
    result = mpi.run([program], ranks=2, env={**NO_CHECKOUT, **env})
    assert result.stdout.splitlines() == [f"mpishim {VERSION} on 2 ranks"] * 2


def libmpishim_of(program, **env):
    """The libmpishim that the loader gives a program, or None."""
    lines = [
        line.split(" => ") for line in harness.run(["ldd", program], env=env).stdout.split("\n")
    ]
    found = [line[1].rsplit(" (", 1)[0] for line in lines if line[0].strip() == "libmpishim.so.1"]
    return found[0] if found else None


def copy_checkout(folder):
    """Copies the working tree without what git ignores, so that builds leave nothing in it."""
    git = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    harness.require((harness.ROOT / ".git").exists(), "a git checkout")
    for name in harness.run(git, cwd=harness.ROOT).stdout.split("\0"):
        if (harness.ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(harness.ROOT / name, folder / name)
    return folder


def pip_install(venv, requirement, **env):
    """Makes a venv that sees the test tools and the harness, and installs into it."""
    harness.run([harness.PYTHON, "-m", "venv", "--without-pip", venv])
    (site,) = venv.glob("lib/*/site-packages")
    (site / "tools.pth").write_text(f"{sysconfig.get_path('purelib')}\n{harness.ROOT / 'tests'}\n")
    pip = [venv / "bin/python", "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    harness.run([*pip, requirement], env={**NO_CHECKOUT, **env}, timeout=BUILD_TIMEOUT)
    return venv / "bin/python"


def installed_wheel(tmp_path_factory):
    """A folder with the sdist and the wheel in dist/, and a venv that has the wheel."""

    def build(folder):
        argv = [harness.PYTHON, "-m", "build", "--no-isolation", "--outdir", folder / "dist"]
        source = copy_checkout(folder / "source")
        env = NO_CHECKOUT | copy_of_builds(source / "target")
        harness.run([*argv, source], env=env, timeout=BUILD_TIMEOUT)
        shutil.rmtree(source)
        pip_install(folder / "venv", *folder.glob("dist/*.whl"))

    return once(tmp_path_factory, "wheel", build)


def blocks(language, text):
    """The code of that language on a page."""
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


class Shell:
    """A new user's, in a folder that has `dist`. pip has only what tools/setup.sh has fetched."""

    def __init__(self, folder, dist):
        wheels = harness.LOCAL / "wheels"
        harness.require(wheels.is_dir(), "PyPI's wheels (tools/setup.sh all)")
        (folder / "dist").symlink_to(dist)
        # The Python that those wheels were fetched for.
        (folder / ".bin").mkdir()
        (folder / ".bin/python3").symlink_to(harness.PYTHON.resolve())
        self.folder = folder
        self.env = NO_CHECKOUT | harness.get("openmpi5").settings
        self.env |= dict.fromkeys(["MPISHIM_LIBMPI", "MPI4PY_LIBMPI", "LD_LIBRARY_PATH"])
        self.env |= {"PATH": f"{folder}/.bin:/usr/bin:/bin", "VIRTUAL_ENV": None}
        self.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels, "PIP_COMPILE": "0"}
        self.env |= {"MPISHIM_CACHE_DIR": mpifort.settings()["MPISHIM_CACHE_DIR"]}
        self.env |= {"MPLCONFIGDIR": folder / ".matplotlib", "CONDA_PREFIX": None}

    def run(self, script):
        """Its first failure is the test's. Both output streams are in the result."""
        argv = ["bash", "-exc", f"exec 2>&1\n{script}"]
        # For the settings that keep a job on this machine, and let its ranks share a core.
        mpi = harness.get("mpich4")
        return mpi.run(argv, env=self.env, cwd=self.folder, timeout=BUILD_TIMEOUT).stdout


def check_run(mpi, command):
    """The `run` of an installed command names a mistake."""
    program = mpi.compile("ctests/run/wrong.c", libs=["-rdynamic", "-ldl"], link_mpishim=False)
    argv = [*command, "run", "--", program, "by_value"]
    assert "MPI_Barrier, argument 1" in mpi.run(argv, 2, env=NO_CHECKOUT, check=False).stderr


def check_portable(programs, pkgconfig, cmake_prefix, lib, folder):
    """Each way to build on an installed portable mpi.h gives a program for both kinds of MPI."""
    source = CONSUMERS / "portable"
    env = NO_CHECKOUT | {"PKG_CONFIG_PATH": pkgconfig}
    ask = [harness.tool("pkg-config"), "--cflags", "--libs", "mpishim-portable"]
    flags = [*shlex.split(harness.run(ask, env=env).stdout), f"-Wl,-rpath,{lib}"]
    harness.run(["gcc", source / "size.c", *flags, "-o", folder / "by_pkg_config"])
    wrappers = [f"-DMPI_C_COMPILER={programs}/mpishim-mpicc"]
    wrappers += [f"-DMPI_CXX_COMPILER={programs}/mpishim-mpicxx"]
    cmake = harness.tool("cmake")
    configure = [cmake, "-S", source, "-B", folder, f"-DCMAKE_PREFIX_PATH={cmake_prefix}"]
    harness.run([*configure, *wrappers], env=env)
    harness.run([cmake, "--build", folder], env=env)
    fortran = [programs / "mpishim-mpifort", source / "size.f90", "-o", folder / "by_mpifort"]
    harness.run(fortran, env=NO_CHECKOUT | mpifort.settings(), cwd=folder, timeout=300)
    for name in ("by_pkg_config", "by_target", "by_find_mpi", "by_mpifort"):
        for mpi in map(harness.get, harness.DEFAULT_BUILDS):
            assert mpi.run([folder / name], 2, env=NO_CHECKOUT).stdout == "2 ranks\n" * 2
