"""Compiles and runs test programs under each MPI build. See docs/contributing/testing.md."""

from .builds import ALL_BUILDS, DEFAULT_BUILDS, FURTHER_BUILDS, get
from .compiler import compile
from .hosts import two_hosts
from .mpi import Mpi
from .paths import COMMAND, INCLUDE, LIBMPISHIM, LOCAL, PYTHON, RELEASE, ROOT
from .prerequisites import MissingError, other_python, require, require_module, tool
from .process import CommandError, CommandTimeoutError, Result, run
from .slurm_cluster import slurm

__all__ = [
    "ALL_BUILDS",
    "COMMAND",
    "DEFAULT_BUILDS",
    "FURTHER_BUILDS",
    "INCLUDE",
    "LIBMPISHIM",
    "LOCAL",
    "PYTHON",
    "RELEASE",
    "ROOT",
    "CommandError",
    "CommandTimeoutError",
    "MissingError",
    "Mpi",
    "Result",
    "compile",
    "get",
    "other_python",
    "require",
    "require_module",
    "run",
    "slurm",
    "tool",
    "two_hosts",
]
