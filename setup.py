"""What pyproject.toml cannot say: Cargo's version, the libraries, and the files for build tools."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

SONAME, PORTABLE = "libmpishim.so.1", "libmpishim_portable.so.0"
# The portable library and the guard are for Linux alone.
IS_LINUX = sys.platform == "linux"
# What cargo calls each library, and its file in the wheel. A wheel holds no links, and programs
# that link a library look for its soname.
LIBRARIES = {"libmpishim": SONAME}
if IS_LINUX:
    LIBRARIES |= {
        f"libmpishim_{name}": f"libmpishim_{name}.so"
        for name in ("guard", "translate", "as_mpich", "as_open_mpi", "no_cxx")
    }
    LIBRARIES |= {
        "libmpishim_portable": PORTABLE,
        "libmpishim_fortran_mpi": "libmpishim_mpifort.so.0",
        "libmpishim_as_standard": "abi/libmpi_abi.so.1",
    }


class BuildLibraries(build_ext):
    def run(self):
        package = Path(self.get_ext_fullpath("mpishim._core")).resolve().parent
        # The same build as make's, so that the two can share a target folder.
        chosen = [] if IS_LINUX else ["--package=mpishim"]
        built = {it.stem: it for it in builder["cargo"]("build", "--release", *chosen)}
        for name, file in LIBRARIES.items():
            builder["put"](built[name], package / file)
        builder["build_core"](package)
        if not IS_LINUX:
            return
        subprocess.run(["sh", "tools/packaging/link_tests.sh", package], check=True)
        (package / "libmpishim_portable.so").write_text(f"INPUT({PORTABLE})\n")
        (package / "abi/libmpi_abi.so").write_text("INPUT(libmpi_abi.so.1)\n")
        shutil.copy("fortran/mpi/libmpishim_mpifort.ld", package / "libmpishim_mpifort.so")
        # mpishim-mpifort compiles these for each compiler that it meets.
        for folder in ("mpi", "mpishim"):
            shutil.copytree(f"fortran/{folder}", package / "fortran" / folder, dirs_exist_ok=True)
        shutil.copy("fortran/Makefile", package / "fortran")
        generated = built["libmpishim_fortran_mpi"].with_name("mpifort")
        shutil.copytree(generated, package / "fortran/mpi/generated", dirs_exist_ok=True)


class BuildWithToolFiles(build_py):
    """CMake looks in mpishim/cmake under each prefix, and scikit-build-core adds site-packages."""

    def run(self):
        super().run()
        cmake = {"SONAME": SONAME, "LIBRARY": SONAME, "LIBDIR": "..", "FMODDIR": ".."}
        for name in ("mpishim-config.cmake", "mpishim-config-version.cmake"):
            self.fill(name, f"cmake/{name}", **cmake, INCLUDEDIR="../include")
        folders = {"PREFIX": "${pcfiledir}/..", "LIBDIR": "${prefix}"}
        name = "mpishim-portable.pc"
        self.fill(name, f"pkgconfig/{name}", **folders, INCLUDEDIR="${prefix}/include")
        folders = {"LIBDIR": ".", "PORTABLEDIR": "include/mpishim-portable"}
        folders |= {"FORTRANDIR": "fortran", "GENERATEDDIR": "fortran/mpi/generated"}
        for name in ("mpishim-mpicc", "mpishim-mpicxx", "mpishim-mpifort"):
            self.fill("mpishim-mpicc", name, **folders)

    def fill(self, template, name, **values):
        values["VERSION"] = crate["version"]
        pairs = [f"{key}={value}" for key, value in values.items()]
        file = Path(self.build_lib, "mpishim", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(
            subprocess.check_output(["sh", "tools/packaging/fill.sh", template, *pairs])
        )


crate = tomllib.loads(Path("Cargo.toml").read_text(encoding="utf-8"))["package"]
builder = runpy.run_path("python/build_core.py")
setup(
    version=crate["version"],
    description=crate["description"],
    cmdclass={"build_ext": BuildLibraries, "build_py": BuildWithToolFiles},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if builder["HAS_STABLE_ABI"] else {},
    ext_modules=[Extension("mpishim._core", [], py_limited_api=builder["HAS_STABLE_ABI"])],
)
