"""What pyproject.toml cannot say: Cargo's version, the Rust libraries and the CMake package."""

import re
import runpy
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools_rust import Binding, RustExtension, Strip, build_rust

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

LIBRARY, SONAME = "mpishim.libmpishim", "libmpishim.so.0"
GUARD = "mpishim.libmpishim_guard"
FILES = {LIBRARY: SONAME, GUARD: "libmpishim_guard.so"}


class BuildUnderSoname(build_rust):
    """A wheel holds no links, and programs that link the library look for its soname."""

    def get_dylib_ext_path(self, ext, target_fname):
        usual = Path(super().get_dylib_ext_path(ext, target_fname))
        return str(usual.with_name(FILES.get(target_fname, usual.name)))


class BuildWithCMakePackage(build_py):
    """CMake looks in mpishim/cmake under each prefix, and scikit-build-core adds site-packages."""

    def run(self):
        super().run()
        values = {"VERSION": crate["version"], "SONAME": SONAME, "LIBRARY": SONAME}
        values |= {"LIBDIR": "..", "FMODDIR": "..", "INCLUDEDIR": "../include"}
        folder = Path(self.build_lib, "mpishim/cmake")
        folder.mkdir(parents=True, exist_ok=True)
        for template in Path("packaging").glob("*.cmake.in"):
            text = re.sub(r"@(\w+)@", lambda name: values[name[1]], template.read_text())
            (folder / template.stem).write_text(text)


crate = tomllib.loads(Path("Cargo.toml").read_text(encoding="utf-8"))["package"]
core = runpy.run_path("python/build_core.py")
setup(
    version=crate["version"],
    description=crate["description"],
    cmdclass={"build_rust": BuildUnderSoname, "build_py": BuildWithCMakePackage},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if core["HAS_STABLE_ABI"] else {},
    rust_extensions=[
        RustExtension(
            LIBRARY,
            binding=Binding.NoBinding,
            args=["--no-default-features", "--package=mpishim"],
            strip=Strip.Debug,
        ),
        RustExtension(GUARD, "guard/Cargo.toml", binding=Binding.NoBinding, strip=Strip.Debug),
        RustExtension("mpishim._core", "python/core/Cargo.toml", features=core["FEATURES"]),
    ],
)
