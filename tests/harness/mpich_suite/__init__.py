"""Builds and runs the programs of MPICH's own test suite. See docs/contributing/testing.md."""

from .catalog import C_FOLDERS, FORTRAN_FOLDERS, Program, programs
from .toolchain import Toolchain, built_for, built_once, fortran_built_once, native
from .verdicts import Grade, Outcome, Verdict, control, differences, judge, obstacle, run

__all__ = [
    "C_FOLDERS",
    "FORTRAN_FOLDERS",
    "Grade",
    "Outcome",
    "Program",
    "Toolchain",
    "Verdict",
    "built_for",
    "built_once",
    "control",
    "differences",
    "fortran_built_once",
    "judge",
    "native",
    "obstacle",
    "programs",
    "run",
]
