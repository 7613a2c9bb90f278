"""The suite's programs, from its testlist files and makefiles."""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from .. import sources

C_FOLDERS = (
    *("attr", "coll", "comm", "datatype", "errhan", "errors", "group", "info", "init", "io"),
    *("mpi_t", "part", "pt2pt", "rma", "session", "threads", "topo"),
)
# For mpif.h, `use mpi` and `use mpi_f08`.
FORTRAN_FOLDERS = ("f77", "f90", "f08")
MOST_RANKS = 4

_LEFT_OUT = (
    # They start or kill processes, open ports, are C++, or only measure.
    *("*/spawn/*", "*/faults/*", "*/cxx/*", "*/perf/*", "rma/linked_list_bench_*"),
    # They hang on purpose, or use up every communicator.
    *("init/timeout", "errors/comm/too_many_*", "errors/comm/manysplit"),
    # They need more ranks, or minutes, or hang on both MPIs' own builds.
    *("comm/ic2", "group/grouptest", "comm/ctxsplit", "errors/coll/bcastlength"),
    *("rma/derived_acc_flush_local", "rma/large_acc_flush_local"),
)
_ON_TWO_RANKS = (
    # Their ranks must divide 10.
    *("coll/coll[267]", "coll/nbcoll2", "coll/gatherv", "coll/p_gatherv"),
    # They spin on locks, which is slow where ranks outnumber cores.
    *("coll/nonblocking3", "rma/fetch_and_op_*", "rma/contention_put*", "rma/mutex_bench*"),
    # The same for thousands of collective calls.
    "f??/io/*write*",
)
# A line with one of these needs gigabytes or options of MPICH's launcher, or fails on MPICH itself.
_UNUSABLE = {"mem", "lock", "mpiexecarg", "xfail"}


@dataclass(frozen=True)
class Program:
    """A program, such as "coll/allred", with the one way in which we run it."""

    name: str
    ranks: int
    arguments: tuple[str, ...]
    env: tuple[tuple[str, str], ...]
    # Whether it is meant to end with a status other than 0.
    must_fail: bool
    sources: tuple[Path, ...]
    defines: tuple[str, ...]

    @property
    def kind(self) -> str:
        """One of FORTRAN_FOLDERS, or "threads", or "c"."""
        folders = self.name.split("/")[:-1]
        return next((it for it in (*FORTRAN_FOLDERS, "threads") if it in folders), "c")


def root() -> Path:
    return sources.mpich() / "test/mpi"


def programs(*patterns: str, fortran: bool = False) -> list[Program]:
    """The C or the Fortran programs that match a pattern, or lie in a folder that does."""
    matching = (it for it in _all() if _matches(it.name, patterns))
    return [it for it in matching if (it.kind in FORTRAN_FOLDERS) == fortran]


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, it) or fnmatchcase(name, f"{it}/*") for it in patterns)


@functools.cache
def _all() -> list[Program]:
    ways: dict[str, list[Program]] = {}
    for folder, line in [*_listed(), *_pooled()]:
        program = _read(folder, line)
        if program and not _matches(program.name, _LEFT_OUT):
            ways.setdefault(program.name, []).append(program)

    def cost(it: Program) -> tuple[int, int, int]:
        # Shorter arguments are smaller numbers.
        return len(it.env), -it.ranks, len("".join(it.arguments))

    return [min(ways[name], key=cost) for name in sorted(ways)]


def _listed() -> Iterator[tuple[Path, str]]:
    """Each line of a testlist, with its folder."""
    for top in (*C_FOLDERS, *FORTRAN_FOLDERS):
        for file in sorted((root() / top).rglob("testlist*")):
            if file.name in ("testlist", "testlist.in"):
                text = re.sub(r"@\w+@|#.*", "", file.read_text())
                yield from ((file.parent, line) for line in text.splitlines())


def _pooled() -> Iterator[tuple[Path, str]]:
    """The same for the programs that draw random datatypes, whose lines configure would write."""
    for line in (root() / "maint/dtp-test-config.txt").read_text().splitlines():
        if line.partition("/")[0] in C_FOLDERS:
            name, _, _, _, ranks, *_ = line.split(":")
            counts = ["sendcnt", "recvcnt"] if name.startswith(("pt2pt", "part")) else ["count"]
            options = ["type=MPI_INT:4+MPI_DOUBLE:8", "seed=1", "testsize=4"]
            options += [f"{it}=17" for it in counts]
            path = root() / name
            yield path.parent, " ".join([path.name, ranks, *(f"arg=-{it}" for it in options)])


def _read(folder: Path, line: str) -> Program | None:
    """A line is a name, the ranks, and options such as `arg=-count=10` and `env=A=1`.

    Long loops are shortened.
    """
    words = re.sub(r"-iter=\d{2,}", "-iter=8", line).split()
    options = [word.partition("=")[::2] for word in words[2:]]
    if len(words) < 2 or _UNUSABLE.intersection(key for key, _ in options):
        return None
    variables = _makefile(folder)
    files = [folder / it for it in variables.get(f"{words[0]}_SOURCES", ())]
    # The makefiles of mpi_f08's tests copy some C files from those of the other interfaces.
    others = [root() / kind / folder.name for kind in ("f90", "f77")] * ("f08" in folder.parts)
    files = [_existing(it, others) for it in files]
    files = files or [
        it for it in folder.glob(f"{words[0]}.*") if it.suffix in (".c", ".f", ".f90")
    ]
    if not (files and all(it.exists() for it in files)):
        return None
    name = f"{folder.relative_to(root())}/{words[0]}"
    return Program(
        name=name,
        ranks=2 if _matches(name, _ON_TWO_RANKS) else min(int(words[1]), MOST_RANKS),
        arguments=tuple(value for key, value in options if key == "arg"),
        env=tuple(value.partition("=")[::2] for key, value in options if key == "env"),
        must_fail=dict(options).get("resultTest") in ("TestStatus", "TestErrFatal"),
        sources=tuple(it for it in files if it.suffix != ".h"),
        defines=tuple(it for it in variables.get(f"{words[0]}_CPPFLAGS", ()) if it[:2] == "-D"),
    )


def _existing(file: Path, folders: Iterable[Path]) -> Path:
    """The file, or else one of its name in these folders."""
    return next((it for it in (file, *(at / file.name for at in folders)) if it.exists()), file)


@functools.cache
def _makefile(folder: Path) -> dict[str, list[str]]:
    """The words of each variable in the folder's Makefile.am."""
    text = (folder / "Makefile.am").read_text().replace("\\\n", " ")
    return {name: value.split() for name, value in re.findall(r"^(\w+)\s*=(.*)", text, re.M)}
