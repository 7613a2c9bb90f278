"""MPI's own constants in mpishim's calls, for each way in which a C caller can have got them."""

import pytest

import harness
from harness import portable

SOURCE = "ctests/transfers/constants.c"
GROUPS = "neighbours wildcards roots operations epochs ours_in_mpi conversions handles_as_constants"
ORDERS = pytest.mark.parametrize("flags", [[], ["-DMPISHIM_FIRST"]], ids=["mpi.h", "mpishim.h"])


@ORDERS
def test_those_of_the_running_mpi(mpi, flags):
    assert mpi.run([mpi.compile(SOURCE, flags=flags)], 2).stdout.split() == GROUPS.split()


@ORDERS
def test_those_of_the_portable_header(mpi, flags):
    assert mpi.run([portable.compile(SOURCE, flags=flags)], 2).stdout.split() == GROUPS.split()


@pytest.mark.mpi("mpich4")
def test_the_wrapper_needs_no_order_of_headers(mpi, tmp_path):
    """This program calls no MPI, so the linker drops the portable library."""
    source, program = "ctests/transfers/constants_alone.c", tmp_path / "alone"
    flags = [f"-I{harness.INCLUDE}", "-Wl,--as-needed", f"-L{harness.RELEASE}", "-lmpishim"]
    harness.run([portable.MPICC, harness.ROOT / source, "-o", program, *flags])
    mpi.run([program], 1)
