"""A module that uses the casters can be imported before any MPI is loaded."""

import pytest

import harness
from harness import extension

SCRIPT = """
import {} as bound, mpishim
assert "libmpi.so" not in open("/proc/self/maps").read()
mpishim.init()
assert bound.defaults() == 2
"""


@pytest.mark.extra
@pytest.mark.mpi("openmpi5", "mpich5")
@pytest.mark.parametrize("tool", extension.TOOLS)
def test_predefined_handles_as_default_arguments(mpi, tool):
    module = extension.compile(harness.get("openmpi4"), "python/tests/programs/bound.cpp", tool)
    mpi.run([harness.PYTHON, "-c", SCRIPT.format(module.stem)], 2, cwd=module.parent)
