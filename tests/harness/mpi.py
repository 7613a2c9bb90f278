"""One installed MPI: how to compile against it and launch under it."""

import os
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from . import compiler, process
from .paths import ARM_SYSTEM, COMMAND, HARNESS, LOCAL, PYTHON, ROOT
from .prerequisites import require, tool
from .process import TIMEOUT, Argv, CommandError, Env, Result, StrPath


def _checker() -> Argv:
    """With HARNESS_CHECKED set, every program runs under `mpishim run`."""
    return [COMMAND, "run", "--quiet", "--"] if os.getenv("HARNESS_CHECKED") else []


def _emulated(argv: Argv, preload: StrPath | None) -> Argv:
    """An emulated program cannot start another, so `mpishim run` is given the emulator too."""
    qemu: Argv = [tool("qemu-aarch64"), "-L", ARM_SYSTEM]
    if argv[0] == COMMAND and argv[1] == "run":
        start = list(argv).index("--") + 1
        argv = [*argv[:start], *qemu, *argv[start:]]
    return [*qemu, *(["-E", f"LD_PRELOAD={preload}"] if preload else []), *argv]


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class Mpi:
    """An MPI build. Get one from the `mpi` fixture or from `harness.get`."""

    name: str
    abi: Literal["mpich", "open_mpi", "standard"]
    features: frozenset[str]
    libmpi: Path
    mpiexec: Sequence[str]
    c_flags: Sequence[str]
    c_libs: Sequence[str]
    fortran_flags: Sequence[str] = ()
    fortran_libs: Sequence[str] = ()
    pnetcdf: Path | None = None
    settings: Mapping[str, str]
    # The further settings for each path that is used between nodes.
    networks: Mapping[str, Mapping[str, str]]
    yield_settings: Mapping[str, str] = field(default_factory=dict)
    preload_yield: bool = False
    preload_disconnect: bool = False
    preload: Sequence[Path] = ()
    has_shared_memory: bool = True
    is_emulated: bool = False

    def __repr__(self) -> str:
        return f"<Mpi {self.name}>"

    @property
    def module_compiler(self) -> str:
        """The gfortran to read its modules with, as `mpifort.settings` names it."""
        return "16" if self.name == "mpich5" else "gfortran"

    @property
    def paths(self) -> tuple[str, ...]:
        """The ways for ranks to reach each other: "shm", then those used between nodes."""
        return (*["shm"] * self.has_shared_memory, *self.networks)

    def environment(
        self, *, path: str = "shm", yielding: bool = True, mpi4py3: bool = False
    ) -> dict[str, str]:
        """The variables that a process needs to run on this MPI, on this machine only."""
        env = {name: str(value) for name, value in process.BASE_ENV.items()}
        env |= {"MPISHIM_LIBMPI": str(self.libmpi), "MPI4PY_LIBMPI": str(self.libmpi)}
        env |= {"HARNESS_MPI": self.name, "HARNESS_FEATURES": ",".join(sorted(self.features))}
        env |= self.settings
        if path != "shm":
            env |= self.networks[path]
        if yielding:
            env |= self.yield_settings
        preload = list(self.preload)
        for source, wanted in (
            ("yield.c", yielding and self.preload_yield),
            ("disconnect.c", path == "ucx" and self.preload_disconnect),
        ):
            if wanted:
                preload.append(compiler.compile(HARNESS / source, shared=True, link_mpishim=False))
        if preload:
            env["LD_PRELOAD"] = ":".join(map(str, preload))
        if mpi4py3:
            folder = LOCAL / "mpi4py3" / self.name
            require(folder.is_dir(), f"mpi4py 3.1 for {self.name} (tools/setup.sh all)")
            env["PYTHONPATH"] = f"{folder}{os.pathsep}{env['PYTHONPATH']}"
        return env

    def compile(
        self,
        sources: compiler.Sources,
        *,
        shared: bool = False,
        flags: Iterable[StrPath] = (),
        libs: Iterable[StrPath] = (),
        link_mpi: bool = True,
        link_mpishim: bool = True,
        name: str | None = None,
    ) -> Path:
        """Like `harness.compile`, with this MPI's headers and, if `link_mpi`, its libraries."""
        __tracebackhide__ = True
        mpi_libs = self.fortran_libs if compiler.has_fortran(sources) else self.c_libs
        return compiler.compile(
            sources,
            shared=shared,
            flags=flags,
            # Keep MPI even in a program that only reaches it through mpishim.
            libs=[*libs, *(["-Wl,--no-as-needed", *mpi_libs] if link_mpi else ())],
            link_mpishim=link_mpishim,
            name=name,
            # MPI's removed C++ bindings do not compile without warnings.
            c_flags=[*self.c_flags, "-DOMPI_SKIP_MPICXX", "-DMPICH_SKIP_MPICXX"],
            fortran_flags=self.fortran_flags,
        )

    def run(
        self,
        argv: Argv,
        ranks: int | None = None,
        *,
        env: Env | None = None,
        cwd: StrPath | None = None,
        timeout: float = TIMEOUT,
        check: bool = True,
        capture: bool = True,
        launcher: "Mpi | None" = None,
        path: str = "shm",
        yielding: bool = True,
        mpi4py3: bool = False,
    ) -> Result:
        """Run a command on `ranks` ranks, or with no launcher when that is None."""
        __tracebackhide__ = True
        launcher = launcher or self
        argv = [*_checker(), *argv]
        own = self.environment(path=path, yielding=yielding, mpi4py3=mpi4py3)
        env = dict(env or {})
        if "LD_PRELOAD" in own and (theirs := env.get("LD_PRELOAD", os.getenv("LD_PRELOAD"))):
            env["LD_PRELOAD"] = f"{theirs}:{own['LD_PRELOAD']}"
        if self.is_emulated:
            argv = _emulated(argv, {**own, **env}.get("LD_PRELOAD"))
            env["LD_PRELOAD"] = None
        if launcher is not self and self.abi == "open_mpi":
            # Under a foreign launcher each process is a job, and needs a session folder of its own.
            apart = 'OMPI_MCA_orte_tmpdir_base=$OMPI_MCA_orte_tmpdir_base/$$; exec "$@"'
            argv = ["sh", "-c", apart, "sh", *argv]
        if ranks is not None:
            argv = [*launcher.mpiexec, "-n", ranks, *argv]
        # Open MPI jobs that start together race to create and remove one shared session folder.
        with tempfile.TemporaryDirectory(prefix="mpi", ignore_cleanup_errors=True) as scratch:
            merged: Env = {
                "OMPI_MCA_orte_tmpdir_base": scratch,
                "PRTE_MCA_prte_tmpdir_base": scratch,
                **launcher.settings,
                **own,
                **env,
            }
            return process.run(
                argv, env=merged, cwd=cwd, timeout=timeout, check=check, capture=capture
            )

    def run_mpmd(self, programs: Sequence[tuple[Argv, int]]) -> Result:
        """Run several (argv, ranks) pairs as one job that shares MPI_COMM_WORLD."""
        __tracebackhide__ = True
        (first, first_ranks), *others = programs
        argv = list(first)
        for other, ranks in others:
            argv += [":", "-n", ranks, *_checker(), *other]
        return self.run(argv, first_ranks)

    def pytest(
        self,
        args: StrPath | Sequence[StrPath],
        ranks: int | None,
        *,
        env: Env | None = None,
        timeout: float = 2 * TIMEOUT,
        mpi4py3: bool = False,
    ) -> Result:
        """Run pytest on every rank. Fails if any rank fails, or passes no test at all."""
        __tracebackhide__ = True
        if isinstance(args, str) or not isinstance(args, Sequence):
            args = [args]
        with tempfile.TemporaryDirectory(prefix="ranks") as reports:
            argv: Argv = [PYTHON, "-m", "harness.rank", reports, *args]
            try:
                return self.run(
                    argv,
                    ranks,
                    env=env,
                    cwd=ROOT,
                    timeout=timeout,
                    mpi4py3=mpi4py3,
                )
            except CommandError as error:
                logs = sorted(Path(reports).glob("*.log"))
                shown = [f"--- {log.stem} ---\n{log.read_text(errors='replace')}" for log in logs]
                raise type(error)("\n".join([*shown, str(error)])) from None
