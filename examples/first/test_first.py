"""The three smallest programs, and the commands that build and run them."""

from collections import Counter
from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent
PROGRAMS = ["first.c", "first.f90", "first.py"]
# Each greeter is called from the other compiled language and from Python.
EXPECTED = {
    f"{language} is rank {rank} of 2": 2 for language in ("C", "Fortran") for rank in (0, 1)
}


def test_the_script_needs_nothing_from_the_harness():
    launcher = harness.tool("mpiexec").resolve()
    builds = [harness.get(name) for name in harness.DEFAULT_BUILDS]
    default = [mpi for mpi in builds if Path(mpi.mpiexec[0]).resolve() == launcher]
    harness.require(default, "mpiexec to be the system's Open MPI or MPICH")
    unset = dict.fromkeys(["PYTHONPATH", "MPISHIM_LIBRARY", "MPISHIM_LIBMPI", "MPI4PY_LIBMPI"])
    output = default[0].run([HERE / "run.sh"], env=unset).stdout
    assert Counter(output.splitlines()) == EXPECTED


@pytest.mark.mpi("mpich4")
def test_the_programs_on_the_other_mpi(mpi):
    greet = mpi.compile([HERE / "greet.c", HERE / "greet.f90"], shared=True, link_mpishim=False)
    commands = [[mpi.compile(HERE / name, libs=[greet])] for name in PROGRAMS[:2]]
    commands.append([harness.PYTHON, HERE / PROGRAMS[2]])
    output = "".join(mpi.run(command, 2, cwd=greet.parent).stdout for command in commands)
    assert Counter(output.splitlines()) == EXPECTED
