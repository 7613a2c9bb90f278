"""Builds one language's loops into a library."""

from pathlib import Path

import harness
from harness import compiler, mpifort

from . import sources

FLAGS = ["-O2", f"-I{sources.HERE}", "-w"]


def build(mpi: harness.Mpi, language: str, folder: Path) -> Path:
    written = sources.write(folder / "sources", language)
    if language == "Fortran" and mpi.module_compiler != "gfortran":
        return with_newer_gfortran(mpi, written, folder / f"module-{mpi.module_compiler}")
    return mpi.compile(written, shared=True, flags=FLAGS)


def with_newer_gfortran(mpi: harness.Mpi, written: list[Path], module: Path) -> Path:
    gfortran = mpifort.settings(mpi.module_compiler)["MPISHIM_FC"]
    make = ["make", "-C", harness.ROOT / "fortran", f"FC={gfortran}", f"BUILD_DIR={module}"]
    harness.run(make, timeout=600)
    archive = module / "libmpishim_fortran.a"
    flags = [*FLAGS, "-fPIC", "-shared", f"-I{module}", f"-I{harness.INCLUDE}", *mpi.fortran_flags]
    libs = [archive, harness.LIBMPISHIM, *mpi.fortran_libs, "-Wl,--allow-shlib-undefined"]
    in_c = [it for it in written if it.suffix == ".c"]
    inputs = [f"{it.stem}.o" if it in in_c else it for it in written]
    commands = [["gcc", *flags, "-c", *in_c], [gfortran, *flags, *inputs, *libs, "-o", "loops.so"]]
    return compiler.build(commands, [*written, archive], "loops.so")
