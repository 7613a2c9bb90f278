"""Pass MPI handles and arrays between Python, C and Fortran, on any MPI.

Importing this package loads no MPI. The predefined handles, such as COMM_WORLD, can be imported
at any time, and used once MPI is initialised.
"""

from ._buffer import Buffer
from ._comm import Comm
from ._constants import ANY_SOURCE, ANY_TAG, PROC_NULL, ROOT, UNDEFINED
from ._datatype import Datatype
from ._device import gpu_aware, register_device, set_gpu_aware
from ._errors import ArgumentError, Error, HandleError, MismatchError, MPIError, StateError
from ._handle import addressof, handleof, sizeof
from ._info import Info
from ._kinds import Errhandler, File, Group, Message, Request, Session
from ._library import get_include, get_library
from ._mapping import Mapping
from ._memory import alloc_mem, free_mem
from ._native import api as _api
from ._op import Op
from ._runtime import Runtime, check, finalize, init, load, require, runtime
from ._status import Status
from ._transfer import Transfer, bsend_attach, bsend_detach, wait_all
from ._win import Win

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
    "check",
    "finalize",
    "free_mem",
    "get_include",
    "get_library",
    "gpu_aware",
    "handleof",
    "init",
    "load",
    "register_device",
    "require",
    "runtime",
    "set_gpu_aware",
    "sizeof",
    "wait_all",
]

__version__: str = _api.version().decode()

COMM_NULL = Comm._predefined("COMM_NULL")
COMM_WORLD = Comm._predefined("COMM_WORLD")
COMM_SELF = Comm._predefined("COMM_SELF")
GROUP_NULL = Group._predefined("GROUP_NULL")
GROUP_EMPTY = Group._predefined("GROUP_EMPTY")
INFO_NULL = Info._predefined("INFO_NULL")
INFO_ENV = Info._predefined("INFO_ENV")
WIN_NULL = Win._predefined("WIN_NULL")
REQUEST_NULL = Request._predefined("REQUEST_NULL")
MESSAGE_NULL = Message._predefined("MESSAGE_NULL")
MESSAGE_NO_PROC = Message._predefined("MESSAGE_NO_PROC")
FILE_NULL = File._predefined("FILE_NULL")
ERRHANDLER_NULL = Errhandler._predefined("ERRHANDLER_NULL")
ERRORS_ARE_FATAL = Errhandler._predefined("ERRORS_ARE_FATAL")
ERRORS_RETURN = Errhandler._predefined("ERRORS_RETURN")
SESSION_NULL = Session._predefined("SESSION_NULL")

OP_NULL = Op._predefined("OP_NULL")
SUM = Op._predefined("SUM")
PROD = Op._predefined("PROD")
MAX = Op._predefined("MAX")
MIN = Op._predefined("MIN")
LAND = Op._predefined("LAND")
LOR = Op._predefined("LOR")
LXOR = Op._predefined("LXOR")
BAND = Op._predefined("BAND")
BOR = Op._predefined("BOR")
BXOR = Op._predefined("BXOR")
REPLACE = Op._predefined("REPLACE")
NO_OP = Op._predefined("NO_OP")

DATATYPE_NULL = Datatype._predefined("DATATYPE_NULL")
BYTE = Datatype._predefined("BYTE")
PACKED = Datatype._predefined("PACKED")
CHAR = Datatype._predefined("CHAR")
SIGNED_CHAR = Datatype._predefined("SIGNED_CHAR")
UNSIGNED_CHAR = Datatype._predefined("UNSIGNED_CHAR")
SHORT = Datatype._predefined("SHORT")
UNSIGNED_SHORT = Datatype._predefined("UNSIGNED_SHORT")
INT = Datatype._predefined("INT")
UNSIGNED = Datatype._predefined("UNSIGNED")
LONG = Datatype._predefined("LONG")
UNSIGNED_LONG = Datatype._predefined("UNSIGNED_LONG")
LONG_LONG = Datatype._predefined("LONG_LONG")
UNSIGNED_LONG_LONG = Datatype._predefined("UNSIGNED_LONG_LONG")
FLOAT = Datatype._predefined("FLOAT")
DOUBLE = Datatype._predefined("DOUBLE")
LONG_DOUBLE = Datatype._predefined("LONG_DOUBLE")
INT8_T = Datatype._predefined("INT8_T")
INT16_T = Datatype._predefined("INT16_T")
INT32_T = Datatype._predefined("INT32_T")
INT64_T = Datatype._predefined("INT64_T")
UINT8_T = Datatype._predefined("UINT8_T")
UINT16_T = Datatype._predefined("UINT16_T")
UINT32_T = Datatype._predefined("UINT32_T")
UINT64_T = Datatype._predefined("UINT64_T")
C_BOOL = Datatype._predefined("C_BOOL")
C_FLOAT_COMPLEX = Datatype._predefined("C_FLOAT_COMPLEX")
C_DOUBLE_COMPLEX = Datatype._predefined("C_DOUBLE_COMPLEX")
C_LONG_DOUBLE_COMPLEX = Datatype._predefined("C_LONG_DOUBLE_COMPLEX")
INTEGER = Datatype._predefined("INTEGER")
REAL = Datatype._predefined("REAL")
DOUBLE_PRECISION = Datatype._predefined("DOUBLE_PRECISION")
COMPLEX = Datatype._predefined("COMPLEX")
DOUBLE_COMPLEX = Datatype._predefined("DOUBLE_COMPLEX")
LOGICAL = Datatype._predefined("LOGICAL")
