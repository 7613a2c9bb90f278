"""Builds the suite's programs, into a cache that checkouts share and that is safe to delete."""

import fcntl
import functools
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import foreign, mpifort, portable, process
from ..builds import get
from ..mpi import Mpi
from ..paths import LOCAL, RELEASE
from ..prerequisites import require
from ..process import Argv, CommandError
from .catalog import FORTRAN_FOLDERS, Program, root

CACHE = LOCAL / "cache/mpich-suite"
_CONFIGURATION = Path(__file__).with_name("configuration.h")
_FLAGS = ("-O0", "-g1", "-w")
# Old programs pass buffers of several types to one routine, and keep addresses in Cray pointers.
_FORTRAN_FLAGS = ("-fallow-argument-mismatch", "-fcray-pointer")


class BuildError(CommandError):
    """One program does not compile or link."""


@dataclass(frozen=True, eq=False)
class Toolchain:
    """A C and a Fortran compiler for one mpi.h."""

    name: str
    cc: Argv
    fc: Argv = ()
    c_libs: Argv = ()
    fortran_libs: Argv = ()
    # The headers, modules and archives that go into a program. When one changes, it is built again.
    inputs: Sequence[Path] = ()
    # Where the programs find their libraries, whichever checkout built them.
    library_path: Path | None = None
    fortran_flags: Argv = (*_FORTRAN_FLAGS, *_FLAGS)
    # What the programs run under.
    command: Argv = ()

    @functools.cached_property
    def folder(self) -> Path:
        digest = hashlib.sha256(repr((_FLAGS, _FORTRAN_FLAGS)).encode())
        for path in (_CONFIGURATION, root() / "version.m4", *self.inputs):
            digest.update(path.read_bytes())
        return CACHE / f"{self.name}-{digest.hexdigest()[:12]}"

    def build(self, program: Program) -> Path:
        """The program's path. It raises `BuildError` if the program's own files are at fault."""
        __tracebackhide__ = True
        is_fortran = any(it.suffix != ".c" for it in program.sources)
        archives = [self._utilities(program.kind)] if is_fortran else []
        archives.append(self._utilities("threads" if program.kind == "threads" else "c"))
        linker, libs = (self.fc, self.fortran_libs) if is_fortran else (self.cc, self.c_libs)

        def link(output: Path) -> None:
            defines = [*program.defines, *["-DMTEST_USE_THREAD"] * (program.kind == "threads")]
            objects = self._compile(program.sources, defines, output.parent)
            process.run([*linker, *objects, *archives, *libs, "-lm", "-pthread", "-o", output])

        try:
            return _made(self.folder / program.name, link)
        except CommandError as error:
            raise BuildError(str(error)) from None

    def _utilities(self, kind: str) -> Path:
        """The archive that the programs of one kind share."""
        util = root() / "util"
        if kind in FORTRAN_FOLDERS:
            files = list(util.glob(f"mtest_{kind}.f*"))
        else:
            own = "mtest_thread" if kind == "threads" else "mtest_single"
            files = [util / f"{it}.c" for it in ("mtest", "mtest_common", "dtypes", own)]
            files += sorted(root().glob("dtpools/src/*.c"))

        def archive(output: Path) -> None:
            process.run(["ar", "rcs", output, *self._compile(files, (), output.parent)])

        return _made(self.folder / f"{kind}.a", archive)

    def _compile(self, files: Iterable[Path], defines: Sequence[str], folder: Path) -> list[Path]:
        headers = (_CONFIGURATION.parent, root() / "include", root() / "dtpools/include")
        for_c: Argv = [*self.cc, *_FLAGS, *(f"-I{it}" for it in headers)]
        objects = []
        for file in files:
            require(file.suffix == ".c" or self.fc, f"a Fortran compiler for {self.name}")
            for_fortran: Argv = [*self.fc, *self.fortran_flags, f"-I{file.parents[1]}/attr"]
            compiler = for_c if file.suffix == ".c" else for_fortran
            objects.append(folder / f"{file.name}.o")
            process.run([*compiler, *defines, "-c", file, "-o", objects[-1]], cwd=folder)
        return objects


def _made(path: Path, make: Callable[[Path], None]) -> Path:
    """Unless the file exists, `make` writes it in an empty folder, from where it is moved."""
    __tracebackhide__ = True
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f"{path.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                make(Path(folder, "output"))
                os.replace(Path(folder, "output"), path)
    return path


@functools.cache
def native(mpi: Mpi) -> Toolchain:
    """The MPI's own headers and libraries."""
    fc = mpifort.settings(mpi.module_compiler)["MPISHIM_FC"]
    return Toolchain(
        mpi.name,
        cc=["gcc", *mpi.c_flags],
        fc=[fc, *mpi.fortran_flags],
        c_libs=mpi.c_libs,
        fortran_libs=[*mpi.fortran_libs, "-Wl,--allow-shlib-undefined"],
        inputs=[mpi.libmpi],
    )


def built_for(name: str) -> Toolchain:
    """Our "drop-in" for the standard ABI, or a build whose programs run under mpishim exec."""
    if name == "drop-in":
        return replace(native(foreign.drop_in()), library_path=foreign.DROP_IN.parent)
    return replace(native(get(name)), command=foreign.EXEC)


@functools.cache
def built_once() -> Toolchain:
    """mpishim-mpicc."""
    require(portable.MPICC.exists(), "mpishim-mpicc (make build)")
    headers = sorted(portable.INCLUDE.glob("*.h"))
    return Toolchain("portable", [portable.MPICC], inputs=headers, library_path=RELEASE)


@functools.cache
def fortran_built_once(compiler: str = "gfortran") -> Toolchain:
    """mpishim-mpifort, with a compiler that `mpifort.settings` knows."""
    c, fc = built_once(), mpifort.command(compiler)
    ours = replace(c, name=compiler, fc=fc, inputs=[*c.inputs, *mpifort.built(compiler)])
    return replace(ours, fortran_flags=["-w"]) if compiler == "flang" else ours
