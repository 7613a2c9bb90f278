"""Starts and ends MPI, says which one it is, and looks for mismatches."""

from __future__ import annotations

import atexit
import ctypes
import os
import sys

from . import _constants, _transfer
from ._arguments import choice, text
from ._errors import ArgumentError, LoadError, StateError
from ._native import api, bare, constant_name, last_error
from ._structs import RawRuntime

_THREAD_LEVELS = {
    "single": _constants.THREAD_SINGLE,
    "funneled": _constants.THREAD_FUNNELED,
    "serialized": _constants.THREAD_SERIALIZED,
    "multiple": _constants.THREAD_MULTIPLE,
}


class Runtime:
    """The MPI in this process, as `runtime()` found it."""

    __module__ = "mpishim"

    def __init__(self, raw: RawRuntime) -> None:
        self.vendor: str = raw.vendor.decode()
        """Such as "Open MPI", "MPICH" or "Intel MPI"."""
        self.version: str = raw.version.decode()
        """The vendor's version, such as "4.1.4"."""
        self.abi: str = constant_name("ABI_", raw.abi).lower()
        """One of "mpich", "open_mpi", "standard" and "other"."""
        self.path: str = os.fsdecode(raw.path)
        """The MPI library's file."""
        self.standard: tuple[int, int] = raw.mpi_version, raw.mpi_subversion
        """The version of the MPI standard."""
        self.state: str = constant_name("STATE_", raw.state).lower()
        """One of "not_initialized", "active" and "finalized"."""
        self.checks: str = constant_name("CHECKS_", raw.checks).lower()
        """How deeply handles are checked: "off", "basic" or "full"."""

    def __repr__(self) -> str:
        return (
            f"<mpishim.Runtime {self.vendor} {self.version}, {self.abi} ABI, "
            f"{self.state}, {self.path}>"
        )


def runtime() -> Runtime:
    """Describe the MPI that is loaded, whether or not it is initialised."""
    raw = RawRuntime()
    api.runtime_get(raw)
    return Runtime(raw)


def init(thread_level: str = "serialized") -> str:
    """Load and initialise MPI unless that is done, and return the thread level that it provides.

    The levels are "single", "funneled", "serialized" and "multiple". If this call initialises MPI,
    it is finalised when Python exits.
    """
    level, provided = choice(thread_level, "thread_level", _THREAD_LEVELS), ctypes.c_int32()
    try:
        was_active = runtime().state == "active"
    except StateError:
        was_active = False
    api.init(level, provided)
    if not was_active:
        atexit.register(_finalize_at_exit, os.getpid())
    return constant_name("THREAD_", provided.value).lower()


def finalize() -> None:
    """Finalise MPI if `init` initialised it, and otherwise do nothing."""
    atexit.unregister(_finalize_at_exit)
    _transfer.poll_dropped()
    api.finalize()


def _finalize_at_exit(pid: int) -> None:
    # After an uncaught exception, MPI_Finalize would wait for peers that are waiting for us.
    # Leaving it out makes the launcher end the job.
    traceback = getattr(sys, "last_traceback", None)
    crashed = traceback and traceback.tb_frame.f_back is None and not hasattr(sys, "ps1")
    if os.getpid() == pid and not crashed:
        finalize()


def check() -> None:
    """Raise MismatchError if the process holds two MPIs or has another MPI's launcher."""
    api.check()


def require(vendor: str | None = None, version: str | None = None) -> None:
    """Raise MismatchError unless the MPI is from `vendor` and its version is at least `version`."""
    api.require(
        None if vendor is None else text(vendor, "vendor"),
        None if version is None else text(version, "version"),
    )


def library_path(library: str | os.PathLike[str]) -> bytes:
    return text(os.fsdecode(library), "the library's name")


def load(library: str | os.PathLike[str], mode: int = ctypes.DEFAULT_MODE) -> ctypes.CDLL:
    """Load a library like ctypes.CDLL, unless it uses another MPI or `check` fails."""
    result = bare("check")()
    if result == _constants.ERR_MISMATCH:  # having no MPI yet is no reason to refuse
        raise last_error(result)
    try:
        api.check_library(library_path(library))
    except ArgumentError as error:
        raise LoadError(str(error)) from None
    return ctypes.CDLL(os.fsdecode(library), mode)
