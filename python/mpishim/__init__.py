"""Pass MPI handles and arrays between Python, C and Fortran, on any MPI.

Importing this package loads no MPI. The predefined handles, such as COMM_WORLD, can be imported
at any time, and used once MPI is initialised.
"""

from . import _interpreter  # noqa: F401

# isort: split
from ._library import get_include, get_library  # it loads what the compiled core calls

# isort: split
from . import _core
from ._constants import *  # noqa: F403
from ._constants import ANY_SOURCE, ANY_TAG, PROC_NULL, ROOT, UNDEFINED
from ._core import (
    Buffer,
    Mapping,
    Transfer,
    addressof,
    alloc_mem,
    bsend_attach,
    bsend_detach,
    c2f,
    check,
    free_mem,
    gpu_aware,
    handleof,
    rank_from_native,
    rank_to_native,
    register_device,
    require,
    set_gpu_aware,
    sizeof,
    test_all,
    test_any,
    wait_all,
    wait_any,
)
from ._errors import ArgumentError, Error, HandleError, MismatchError, MPIError, StateError
from ._kinds import (
    Comm,
    Datatype,
    Errhandler,
    File,
    Group,
    Info,
    Message,
    Op,
    Request,
    Session,
    Win,
)
from ._runtime import Runtime, finalize, init, load, runtime
from ._status import Status

__all__ = [
    "ANY_SOURCE",
    "ANY_TAG",
    "PROC_NULL",
    "ROOT",
    "UNDEFINED",
    "ArgumentError",
    "Buffer",
    "Comm",
    "Datatype",
    "Errhandler",
    "Error",
    "File",
    "Group",
    "HandleError",
    "Info",
    "MPIError",
    "Mapping",
    "Message",
    "MismatchError",
    "Op",
    "Request",
    "Runtime",
    "Session",
    "StateError",
    "Status",
    "Transfer",
    "Win",
    "addressof",
    "alloc_mem",
    "bsend_attach",
    "bsend_detach",
    "c2f",
    "check",
    "finalize",
    "free_mem",
    "get_include",
    "get_library",
    "gpu_aware",
    "handleof",
    "init",
    "load",
    "rank_from_native",
    "rank_to_native",
    "register_device",
    "require",
    "runtime",
    "set_gpu_aware",
    "sizeof",
    "test_all",
    "test_any",
    "wait_all",
    "wait_any",
]

__version__: str = _core.version()
