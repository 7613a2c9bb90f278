"""Starts MPI through mpi4py if TEST_MPI4PY is set, and otherwise through mpishim alone."""

import ctypes
import gc
import os
import sys
import warnings

import pytest

import mpishim

if os.environ.get("TEST_MPI4PY"):
    import mpi4py.MPI

    assert mpi4py.__version__.startswith(os.environ["TEST_MPI4PY"])
else:
    mpishim.init(os.environ.get("TEST_THREAD_LEVEL"))


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "error")


@pytest.fixture(scope="session", autouse=True)
def _mpi4py_only_on_request():
    gc.freeze()  # makes the tests' collections quick
    yield
    assert ("mpi4py" in sys.modules) == bool(os.environ.get("TEST_MPI4PY"))


@pytest.fixture
def comm():
    """A duplicate of the world, so that MPI returns its errors."""
    with mpishim.COMM_WORLD.dup() as duplicate:
        yield duplicate


@pytest.fixture(params=["blocking", "non-blocking"])
def call(request):
    """Makes a collective call by its name, in each form."""

    def call(comm, name, *arguments, **keywords):
        if request.param == "blocking":
            getattr(comm, name)(*arguments, **keywords)
        else:
            getattr(comm, f"i{name}")(*arguments, **keywords).wait()

    return call


@pytest.fixture
def ring(comm):
    """The ranks to the left and to the right."""
    return (comm.rank - 1) % comm.size, (comm.rank + 1) % comm.size


@pytest.fixture(scope="session")
def declare():
    """Declares a function of programs/callee.c, or of MPI."""
    callee = mpishim.load(os.environ["TEST_CALLEE"])

    def declare(name, restype, *argtypes):
        function = callee[name]
        function.restype, function.argtypes = restype, argtypes
        return function

    return declare


@pytest.fixture(scope="session")
def move(declare):
    """Moves one array to another through mappings and MPI's own calls."""
    side = ctypes.c_void_p, ctypes.c_int, mpishim.Datatype
    function = declare("move", ctypes.c_int, *side, *side)

    def move(source, target, **options):
        with (
            mpishim.Buffer(source).map("r", **options) as a,
            mpishim.Buffer(target).map("w", **options) as b,
        ):
            assert function(a.address, a.count, a.datatype, b.address, b.count, b.datatype) == 0

    return move


@pytest.fixture
def leaks():
    """The ResourceWarnings of the test."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ResourceWarning)
        yield caught
