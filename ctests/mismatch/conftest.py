import json
from dataclasses import dataclass
from pathlib import Path

import pytest

import harness


@dataclass(frozen=True)
class Step:
    name: str
    result: str
    message: str


@pytest.fixture
def library_for():
    """Builds a shared library that is linked to the given MPI."""

    def build(mpi) -> Path:
        name = f"libuses_{mpi.name}.so"
        return mpi.compile("ctests/mismatch/uses_mpi.c", shared=True, link_mpishim=False, name=name)

    return build


@pytest.fixture
def run_steps(mpi):
    """Runs steps.c, and returns what each step on each rank gave."""
    plain = harness.compile("ctests/mismatch/steps.c")

    def run(*words, program=plain, **settings):
        rows = [
            line.split("\t") for line in mpi.run([program, *words], **settings).stdout.split("\n")
        ]
        return [Step(row[0], row[1].removeprefix("MPISHIM_"), row[2]) for row in rows if row[1:]]

    return run


@pytest.fixture
def examine():
    """Gives the doctor's report, which only one rank may print, after checking the exit status."""

    def run(mpi, *names, command=(harness.COMMAND, "doctor"), **settings):
        result = mpi.run([*command, *names, "--json"], check=False, **settings)
        reports = [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]
        assert len(reports) == 1, result
        is_sound = reports[0]["verdict"] == "sound"
        assert (result.returncode == 0) == is_sound == (not reports[0]["problems"]), result
        return reports[0]

    return run
