"""Runs a program of the suite, and compares its outcome with that of the MPI's own build."""

import enum
import hashlib
import json
import os
import re
import tempfile
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..builds import get
from ..mpi import Mpi
from ..process import Argv, CommandTimeoutError, Env, Result
from .catalog import Program
from .toolchain import BuildError, Toolchain, native

# Nearly every program takes under a second on an idle machine.
TIMEOUT = 15.0
# By default UCX patches libc's code as it is loaded, and waits half a second for other threads.
_QUICK_START = {"UCX_MEM_EVENTS": "no"}
# Open MPI's own builds of these hang or fail in some runs, so a cached pass says nothing.
_ERRATIC_ON_OPEN_MPI = (
    "comm/comm_idup_isend",
    "comm/comm_idup_nb",
    "threads/comm/idup_comm_gen",
    "threads/comm/idup_nb",
    "rma/linked_list_fop",
    # MPI_Type_get_contents takes what a spare entry of its result held before for a datatype.
    "f90/f90types/createf90types",
)


class Grade(enum.IntEnum):
    """How a program did, from worst to best."""

    FAILED = 0
    # It said "No Errors", but more too. MPICH reports leaked objects in that way.
    NOISY = 1
    PASSED = 2


@dataclass(frozen=True)
class Outcome:
    grade: Grade
    output: str
    timed_out: bool = False


def run(
    mpi: Mpi,
    program: Program,
    toolchain: Toolchain,
    *,
    prefix: Argv = (),
    env: Env | None = None,
    timeout: float = TIMEOUT,
) -> Outcome:
    """Builds the program and runs it in an empty folder, behind a command if `prefix` is one."""
    settings = {**_QUICK_START, **dict(program.env), **(env or {})}
    if toolchain.library_path:
        folders = [toolchain.library_path, mpi.environment().get("LD_LIBRARY_PATH")]
        settings["LD_LIBRARY_PATH"] = os.pathsep.join(str(it) for it in folders if it)
    try:
        argv = [*prefix, *toolchain.command, toolchain.build(program), *program.arguments]
    except BuildError as error:
        return Outcome(Grade.FAILED, str(error))
    try:
        with tempfile.TemporaryDirectory() as folder:
            result = mpi.run(
                argv, program.ranks, env=settings, cwd=folder, timeout=timeout, check=False
            )
    except CommandTimeoutError as error:
        return Outcome(Grade.FAILED, str(error), timed_out=True)
    return Outcome(_grade(program, result), f"exit status {result.returncode}\n{result}")


def _grade(program: Program, result: Result) -> Grade:
    if program.must_fail:
        return Grade.PASSED if result.returncode else Grade.FAILED
    if result.returncode or not re.search(r"^ *No Errors *$", result.stdout, re.M | re.I):
        return Grade.FAILED
    return Grade.PASSED if len(result.output.strip().splitlines()) == 1 else Grade.NOISY


def _control_of(mpi: Mpi, program: Program) -> tuple[Mpi, Path]:
    """The MPI that runs the native build, and the file that caches its outcome."""
    # MPICH 4.0 stands in for an MPI whose modules none of our compilers reads.
    module = {"f90": "mpi", "f08": "mpi_f08"}.get(program.kind)
    if module and module not in mpi.features and mpi.module_compiler == "gfortran":
        mpi = get("mpich4")
    way = (program.ranks, program.arguments, program.env, sorted(mpi.settings.items()))
    key = hashlib.sha256(repr(way).encode()).hexdigest()[:12]
    return mpi, native(mpi).folder / f"{program.name}.{key}.json"


def _cached(file: Path, timeout: float) -> Outcome | None:
    """A timeout counts only if the program was given at least as long as now."""
    if file.exists():
        grade, output = json.loads(file.read_text())
        return Outcome(Grade(grade), output)
    limit = file.with_suffix(".timeout")
    if limit.exists() and float(limit.read_text()) >= timeout:
        return Outcome(Grade.FAILED, f"timed out; delete {limit} to try again", timed_out=True)
    return None


def control(mpi: Mpi, program: Program, timeout: float = TIMEOUT) -> Outcome:
    """The outcome of the native build, which is cached."""
    mpi, file = _control_of(mpi, program)
    if outcome := _cached(file, timeout):
        return outcome
    outcome = run(mpi, program, native(mpi), timeout=timeout)
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}")
    draft.write_text(json.dumps(timeout if outcome.timed_out else [outcome.grade, outcome.output]))
    draft.replace(file.with_suffix(".timeout") if outcome.timed_out else file)
    return outcome


def obstacle(mpi: Mpi, program: Program, timeout: float = TIMEOUT) -> Outcome | None:
    """The native build's outcome, if that is known to leave nothing to judge by."""
    if mpi.abi == "open_mpi" and program.name in _ERRATIC_ON_OPEN_MPI:
        return Outcome(Grade.FAILED, "it hangs or fails in some runs", timed_out=True)
    theirs = _cached(_control_of(mpi, program)[1], timeout)
    return theirs if theirs and theirs.timed_out else None


def differences(file: Path, mpi: Mpi) -> dict[str, str]:
    """The reason for each program that the file expects to do worse on this MPI than natively."""
    listed = tomllib.loads(file.read_text()).get("difference", [])
    return {name: it["reason"] for it in listed if mpi.name in it["mpi"] for name in it["programs"]}


@dataclass(frozen=True)
class Verdict:
    program: Program
    ours: Outcome
    # None if ours passed, since then there is nothing to compare.
    native: Outcome | None
    reason: str | None

    @property
    def is_worse(self) -> bool:
        return self.native is not None and self.ours.grade < self.native.grade

    @property
    def complaint(self) -> str | None:
        """What contradicts the list of differences, in either direction."""
        if self.is_worse and not self.reason:
            return f"{self.program.name} does worse than natively: {self.ours.output[:2000]}"
        if self.reason and not self.is_worse and not (self.native and self.native.timed_out):
            return f"{self.program.name} does no worse than natively; take it off the list"
        return None


def judge(
    mpi: Mpi,
    program: Program,
    toolchain: Toolchain,
    expected: Mapping[str, str],
    *,
    timeout: float = TIMEOUT,
) -> Verdict:
    """Runs the program and, unless it passes, the control. `expected` is from `differences`.

    A program that has an `obstacle` is not run.
    """
    reason = expected.get(program.name)
    if theirs := obstacle(mpi, program, timeout):
        return Verdict(program, theirs, theirs, reason)
    ours = run(mpi, program, toolchain, timeout=timeout)
    theirs = None if ours.grade == Grade.PASSED else control(mpi, program, timeout)
    if ours.timed_out and theirs and theirs.grade and not reason:
        # The machine may have been busy.
        ours = run(mpi, program, toolchain, timeout=3 * timeout)
    return Verdict(program, ours, theirs, reason)
