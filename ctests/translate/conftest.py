from pathlib import Path

import pytest

from harness import foreign

HERE = Path(__file__).parent
VENDORS = {"open_mpi": "Open ", "mpich": "MPICH", "standard": "MPICH"}


@pytest.fixture
def guest(other):
    return other


@pytest.fixture
def build():
    def build(guest, *names, **options):
        return foreign.compile(guest, [HERE / it for it in names], **options)

    return build


@pytest.fixture
def reports(mpi, tmp_path):
    """Runs a command on two ranks, and counts the right reports of work.c."""

    def run(argv, env=None):
        # Open MPI 4 has ROMIO as a plug-in, and release 5 has it built in.
        romio = {"OMPI_MCA_io": "^ompio"}
        result = mpi.run(argv, 2, env=romio | (env or {}), cwd=tmp_path)
        vendor = "Intel" if mpi.name == "intel" else VENDORS[mpi.abi]
        run.output = result.output
        return result.stdout.count(f"sum 3 on {vendor}") / 2

    return run
