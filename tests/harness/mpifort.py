"""Builds Fortran once, with mpishim-mpifort."""

import functools
import platform
import shlex
from collections.abc import Iterable
from pathlib import Path

from . import compiler, portable
from .paths import CACHE, LOCAL, RELEASE
from .prerequisites import require, tool
from .process import StrPath, run

WRAPPER = RELEASE / "mpishim-mpifort"


def settings(name: str = "gfortran") -> dict[str, str]:
    """The variables that choose "gfortran", "flang", or a release of gfortran such as "16"."""
    require(WRAPPER.exists(), "mpishim-mpifort (make build)")
    if name.isdigit():
        path = LOCAL / f"gfortran/{name}/bin/{platform.machine()}-conda-linux-gnu-gfortran"
        require(path.exists(), f"gfortran {name} (tools/setup.sh all, or wide)")
    else:
        path = tool("flang-new-19" if name == "flang" else name)
    return {"MPISHIM_FC": str(path), "MPISHIM_CACHE_DIR": str(CACHE / "mpifort")}


def command(name: str = "gfortran") -> list[StrPath]:
    """The wrapper, for that compiler."""
    # conda's gfortran links against a C library of its own, older than the one that we run on.
    own = ["-Wl,--allow-shlib-undefined"] * name.isdigit()
    return ["env", *(f"{key}={value}" for key, value in settings(name).items()), WRAPPER, *own]


@functools.cache
def built(name: str = "gfortran") -> list[Path]:
    """The files that the wrapper has built for the compiler."""
    (flag,) = shlex.split(run([*command(name), "-showme:compile"], timeout=300).stdout)
    folder = Path(flag[2:]).parent
    return sorted([*folder.glob("*.a"), *folder.glob("[48]/*")])


def compile(
    sources: compiler.Sources,
    name: str = "gfortran",
    *,
    shared: bool = False,
    flags: Iterable[StrPath] = (),
    libs: Iterable[StrPath] = (),
) -> Path:
    """Like `harness.compile`. C goes through mpishim-mpicc, and `flags` are for Fortran."""
    __tracebackhide__ = True
    paths = compiler.source_paths(sources)
    output = f"lib{paths[-1].stem}.so" if shared else paths[-1].stem
    in_c = [it for it in paths if it.suffix == ".c"]
    commands: list[list[StrPath]] = [[portable.MPICC, "-fPIC", "-c", it] for it in in_c]
    inputs: list[StrPath] = [f"{it.stem}.o" if it in in_c else it for it in paths]
    kind = ["-shared", "-fPIC"] * shared
    commands.append([*command(name), "-g", *kind, *flags, *inputs, *libs, "-o", output])
    included = [portable.INCLUDE / "mpi.h", *sorted(paths[0].parent.glob("*.inc"))]
    return compiler.build(commands, [*paths, *included, *built(name)], output)
