# Written by `make generate` from api/. Do not edit.
"""The special ranks and tags, and the predefined handles."""

from ._kinds import Comm, Datatype, Errhandler, File, Group, Info, Message, Op, Request, Session, Win

__all__ = [
    "ANY_SOURCE",
    "ANY_TAG",
    "PROC_NULL",
    "ROOT",
    "UNDEFINED",
    "COMM_NULL",
    "COMM_WORLD",
    "COMM_SELF",
    "GROUP_NULL",
    "GROUP_EMPTY",
    "INFO_NULL",
    "INFO_ENV",
    "WIN_NULL",
    "DATATYPE_NULL",
    "BYTE",
    "PACKED",
    "CHAR",
    "SIGNED_CHAR",
    "UNSIGNED_CHAR",
    "SHORT",
    "UNSIGNED_SHORT",
    "INT",
    "UNSIGNED",
    "LONG",
    "UNSIGNED_LONG",
    "LONG_LONG",
    "UNSIGNED_LONG_LONG",
    "FLOAT",
    "DOUBLE",
    "LONG_DOUBLE",
    "INT8_T",
    "INT16_T",
    "INT32_T",
    "INT64_T",
    "UINT8_T",
    "UINT16_T",
    "UINT32_T",
    "UINT64_T",
    "C_BOOL",
    "C_FLOAT_COMPLEX",
    "C_DOUBLE_COMPLEX",
    "C_LONG_DOUBLE_COMPLEX",
    "INTEGER",
    "REAL",
    "DOUBLE_PRECISION",
    "COMPLEX",
    "DOUBLE_COMPLEX",
    "LOGICAL",
    "OP_NULL",
    "SUM",
    "PROD",
    "MAX",
    "MIN",
    "LAND",
    "LOR",
    "LXOR",
    "BAND",
    "BOR",
    "BXOR",
    "REPLACE",
    "NO_OP",
    "REQUEST_NULL",
    "MESSAGE_NULL",
    "MESSAGE_NO_PROC",
    "FILE_NULL",
    "ERRHANDLER_NULL",
    "ERRORS_ARE_FATAL",
    "ERRORS_RETURN",
    "SESSION_NULL",
    "MINLOC",
    "MAXLOC",
]

ANY_SOURCE = -7001
ANY_TAG = -7002
PROC_NULL = -7003
ROOT = -7004
UNDEFINED = -32766
COMM_NULL = Comm._predefined("COMM_NULL")
COMM_WORLD = Comm._predefined("COMM_WORLD")
COMM_SELF = Comm._predefined("COMM_SELF")
GROUP_NULL = Group._predefined("GROUP_NULL")
GROUP_EMPTY = Group._predefined("GROUP_EMPTY")
INFO_NULL = Info._predefined("INFO_NULL")
INFO_ENV = Info._predefined("INFO_ENV")
WIN_NULL = Win._predefined("WIN_NULL")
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
REQUEST_NULL = Request._predefined("REQUEST_NULL")
MESSAGE_NULL = Message._predefined("MESSAGE_NULL")
MESSAGE_NO_PROC = Message._predefined("MESSAGE_NO_PROC")
FILE_NULL = File._predefined("FILE_NULL")
ERRHANDLER_NULL = Errhandler._predefined("ERRHANDLER_NULL")
ERRORS_ARE_FATAL = Errhandler._predefined("ERRORS_ARE_FATAL")
ERRORS_RETURN = Errhandler._predefined("ERRORS_RETURN")
SESSION_NULL = Session._predefined("SESSION_NULL")
MINLOC = Op._predefined("MINLOC")
MAXLOC = Op._predefined("MAXLOC")
