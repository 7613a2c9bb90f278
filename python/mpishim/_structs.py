"""The structs of mpishim.h."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char_p,
    c_int32,
    c_int64,
    c_size_t,
    c_uint8,
    c_uint16,
    c_uint32,
    c_uint64,
    c_void_p,
)

from ._constants import MAX_DIMS


class RawHandle(Structure):
    _fields_ = (
        ("native", c_uint64),
        ("kind", c_uint8),
        ("abi", c_uint8),
        ("generation", c_uint16),
        ("slot", c_uint32),
    )


class RawRuntime(Structure):
    _fields_ = (
        ("vendor", c_char_p),
        ("version", c_char_p),
        ("path", c_char_p),
        ("abi", c_int32),
        ("state", c_int32),
        ("checks", c_int32),
        ("mpi_version", c_int32),
        ("mpi_subversion", c_int32),
        ("reserved", c_int32 * 9),
    )


class RawDatatypeInfo(Structure):
    _fields_ = (
        ("size", c_int64),
        ("lower_bound", c_int64),
        ("extent", c_int64),
        ("true_lower_bound", c_int64),
        ("true_extent", c_int64),
        ("integers", c_int64),
        ("addresses", c_int64),
        ("large_counts", c_int64),
        ("datatypes", c_int64),
        ("combiner", c_int32),
        ("predefined", c_int32),
    )


class RawStatus(Structure):
    _fields_ = (
        ("source", c_int32),
        ("tag", c_int32),
        ("error", c_int32),
        ("_cancelled", c_int32),
        ("count", c_int64),
    )


class RawBuffer(Structure):
    _fields_ = (
        ("address", c_void_p),
        ("stream", c_void_p),
        ("allocation", c_uint64),
        ("datatype", RawHandle),
        ("element", c_int32),
        ("memory", c_int32),
        ("device", c_int32),
        ("flags", c_uint32),
        ("ndim", c_int32),
        ("reserved", c_int32 * 9),
        ("shape", c_int64 * MAX_DIMS),
        ("strides", c_int64 * MAX_DIMS),
    )


class RawMapping(Structure):
    _fields_ = (
        ("address", c_void_p),
        ("count", c_int64),
        ("datatype", RawHandle),
        ("serial", c_uint64),
    )


class RawBlocks(Structure):
    _fields_ = (
        ("length", c_size_t),
        ("counts", POINTER(c_int64)),
        ("displacements", POINTER(c_int64)),
        ("datatypes", POINTER(RawHandle)),
    )


Locate = CFUNCTYPE(c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_size_t))
Copy = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p)
Synchronize = CFUNCTYPE(c_int32, c_void_p, c_void_p)


class RawDeviceCallbacks(Structure):
    _fields_ = (
        ("struct_size", c_size_t),
        ("context", c_void_p),
        ("locate", Locate),
        ("to_host", Copy),
        ("to_device", Copy),
        ("synchronize", Synchronize),
    )
