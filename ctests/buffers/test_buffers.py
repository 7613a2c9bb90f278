"""Buffers and mappings from C. Each C file says what it checks."""

from pathlib import Path

import pytest

import harness

HERE = Path(__file__).parent
# MPIs hook mmap and munmap, which allocations.c counts.
OWN_PAGES = {"UCX_MEM_EVENTS": "no", "OMPI_MCA_memory": "^patcher", "I_MPI_MALLOC": "0"}
GROUPS = "sections datatypes alloc_mem options read_only half_floats elements layouts"


def sources(names):
    return [HERE / f"{name}.c" for name in names.split()]


def test_mappings_serve_mpis_own_calls(mpi):
    portable = sources("elements device sources arrays")
    library = harness.compile(portable, shared=True, flags=["-O1"])
    program = mpi.compile(sources("sections mappings layouts main"), libs=[library])
    assert mpi.run([program], 2).stdout.split() == GROUPS.split()


def test_allocations_are_bounded(mpi):
    mpi.run([harness.compile(HERE / "allocations.c")], 1, env=OWN_PAGES)


@pytest.mark.mpi("mpich4")
def test_without_a_pool_scratch_is_not_reused(mpi):
    program = harness.compile(HERE / "allocations.c")
    env = {**OWN_PAGES, "MPISHIM_POOL_BYTES": "0"}
    assert "is_reused" in mpi.run([program], 1, env=env, check=False).stderr


@pytest.mark.extra
def test_more_elements_than_an_int_can_count(mpi):
    program = mpi.compile(HERE / "large.c")
    assert mpi.run([program], 2, timeout=180).stdout.split() == ["arrived"]
