"""What pyproject.toml cannot say: Cargo's version, the wheel's tag and the library's file name."""

import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools_rust import build_rust

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


class AnyPythonWheel(bdist_wheel):
    """The library is loaded by ctypes, so it depends on the platform alone."""

    def get_tag(self):
        return "py3", "none", super().get_tag()[2]


class BuildUnderSoname(build_rust):
    """A wheel holds no links, and programs that link the library look for its soname."""

    def get_dylib_ext_path(self, ext, target_fname):
        usual = Path(super().get_dylib_ext_path(ext, target_fname))
        return str(usual.with_name("libmpishim.so.0"))


crate = tomllib.loads(Path("Cargo.toml").read_text(encoding="utf-8"))["package"]
setup(
    version=crate["version"],
    description=crate["description"],
    cmdclass={"bdist_wheel": AnyPythonWheel, "build_rust": BuildUnderSoname},
)
