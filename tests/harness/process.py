"""Runs a command under a time limit and kills its processes if it overruns."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .paths import LIBMPISHIM, ROOT
from .prerequisites import SEARCH_PATH

StrPath = str | os.PathLike[str]
Argv = Sequence[StrPath | int]
Env = Mapping[str, StrPath | None]
"""Changes to an environment; None removes a variable."""

TIMEOUT = 60.0
# Each command and all that it starts have a value of their own in this variable.
MARK = "HARNESS_COMMAND"

BASE_ENV: Env = {
    "PATH": SEARCH_PATH,
    "PYTHONPATH": f"{ROOT / 'python'}{os.pathsep}{ROOT / 'tests'}",
    "MPISHIM_LIBRARY": LIBMPISHIM,
    # Ranks already outnumber cores.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


@dataclass(frozen=True)
class Result:
    """A finished command."""

    argv: Sequence[str]
    returncode: int
    stdout: str
    stderr: str

    @property
    def output(self) -> str:
        """Standard output, then standard error."""
        return self.stdout + self.stderr

    def __str__(self) -> str:
        return f"$ {shlex.join(self.argv)}\n{self.output}"


class CommandError(AssertionError):
    """A command failed."""


class CommandTimeoutError(CommandError):
    """A command ran past its time limit and was killed."""


def run(
    argv: Argv,
    *,
    env: Env | None = None,
    cwd: StrPath | None = None,
    timeout: float = TIMEOUT,
    check: bool = True,
    capture: bool = True,
) -> Result:
    """Run a command with no MPI settings. A timeout raises even when `check` is false."""
    __tracebackhide__ = True
    words = [str(word) for word in argv]
    merged = {**os.environ, **BASE_ENV, **(env or {}), MARK: (mark := uuid.uuid4().hex)}
    # Files rather than pipes, which a stray grandchild could hold open for ever.
    with (
        tempfile.TemporaryFile("w+", errors="replace") as stdout,
        tempfile.TemporaryFile("w+", errors="replace") as stderr,
    ):
        process = subprocess.Popen(
            words,
            env={name: str(value) for name, value in merged.items() if value is not None},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=stdout if capture else None,
            stderr=stderr if capture else None,
            start_new_session=True,
        )
        timed_out = False
        try:
            process.wait(timeout)
        except subprocess.TimeoutExpired:
            timed_out = True
        finally:
            if process.returncode is None:
                _stop(process)
            if process.returncode != 0:
                _kill_survivors(mark)
        stdout.seek(0)
        stderr.seek(0)
        result = Result(words, process.returncode, stdout.read(), stderr.read())
    if timed_out:
        raise CommandTimeoutError(f"timed out after {timeout:g} s\n{result}")
    if check and result.returncode != 0:
        raise CommandError(f"exit status {result.returncode}\n{result}")
    return result


def wait_until(condition: Callable[[], object], what: str, timeout: float = 20) -> None:
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            raise CommandError(f"waited {timeout:g} s for {what}")
        time.sleep(0.05)


def exit_on_signals() -> None:
    """A command has a session of its own, so only an orderly exit ends it with us."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Let a launcher clean up its shared memory, then kill what remains of its job."""
    # Launchers put each rank in a group of its own, so killing our group is not enough.
    family = descendants(process.pid)
    os.killpg(process.pid, signal.SIGTERM)
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(3)
    for pid in family:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _kill_survivors(mark: str) -> None:
    """MVAPICH's launcher may exit after one rank fails, and leave another spinning."""
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with contextlib.suppress(OSError):
            if f"{MARK}={mark}".encode() in environment.read_bytes():
                os.kill(int(environment.parent.name), signal.SIGKILL)


def descendants(root: int) -> list[int]:
    """The processes below `root`, its children first."""
    children: dict[int, list[int]] = {}
    for entry in Path("/proc").iterdir():
        if entry.name.isdigit():
            with contextlib.suppress(OSError):
                parent = int((entry / "stat").read_bytes().rpartition(b")")[2].split()[1])
                children.setdefault(parent, []).append(int(entry.name))
    found = children.pop(root, [])
    for pid in found:
        found.extend(children.pop(pid, []))
    return found
