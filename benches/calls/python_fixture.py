"""What the Python cases work on. A handle of ours and mpi4py's `native` one name one object."""

import array
import ctypes

import numpy as np
from mpi4py import MPI
from mpi4py.util.dtlib import from_numpy_dtype

import mpishim
import mpishim.cffi
from mpishim import Buffer, Comm, Datatype, Info, Status, Win  # noqa: F401

Request = MPI.Request

# A duplicate, because a predefined communicator would be the easy case.
comm = mpishim.COMM_WORLD.dup()
native = MPI.Intracomm(MPI.Comm.fromhandle(comm.value))
native_grid = native.Create_cart([1, 1], [True, False])
native_type = MPI.INT.Create_contiguous(2).Commit()
native_info = MPI.Info.Create({"key": "value"})
grid, datatype, info = Comm(native_grid), Datatype(native_type), Info(native_info)
group, fortran, fortran_type, value = native.group, native.py2f(), native_type.py2f(), native.handle
comm_address = MPI._addressof(native)


class OnlyDLPack:
    """A framework's array, which has no buffer protocol."""

    def __init__(self, inner):
        self.__dlpack__, self.__dlpack_device__ = inner.__dlpack__, inner.__dlpack_device__


# All that is sent is one number, so that a case can be seen to deliver it.
array_sent = array.array("d", [0])
sent, got, table = np.frombuffer(array_sent), np.zeros(1), np.zeros((4, 4))
ctypes_sent, dlpack_sent = (ctypes.c_double * 1).from_buffer(array_sent), OnlyDLPack(sent)
records_sent, records_got = (np.zeros(1, [("x", "f8"), ("id", "i4")]) for _ in range(2))
native_record = from_numpy_dtype(records_sent.dtype).Commit()
octets, room = bytes(8), bytearray(1024)
new, old, found = (np.zeros(1, "i4") for _ in range(3))
out, into, memory, view = Buffer(sent), Buffer(got), MPI.buffer(sent), memoryview(sent)
address, mapping = out.address, out.map()
counts, zeros, wide_counts, many = [1], [0], np.ones(1, "i8"), range(1000)
types, native_types = [mpishim.DOUBLE], [MPI.DOUBLE]

status, native_status = comm.sendrecv(sent, 0, got, 0), MPI.Status()
fortran_status, integers = native_status.py2f(), np.zeros(8, "i4")
lasting, native_lasting = comm.irecv(got, 0, 0, persistent=True), native.Recv_init(got, 0, 0)
_elsewhere = comm.dup()
pending = [_elsewhere.irecv(got, 0) for _ in many]
native_pending = [_elsewhere.to_mpi4py().Irecv(got, 0) for _ in many]

win, counter, fenced, idle = (
    Win.allocate(64, comm, 8, dtype=it) for it in ("float64", "int32", "byte", "byte")
)
shared, dynamic = Win.allocate_shared(64, comm), Win.create_dynamic(comm)
native_win, native_counter, native_fenced, native_idle, native_shared, native_dynamic = (
    it.to_mpi4py() for it in (win, counter, fenced, idle, shared, dynamic)
)
np.asarray(win.memory)[:] = 0
win.lock(0, shared=True), counter.lock(0, shared=True)


def _taking(form):
    """It reads no more than a register, whatever it is given."""
    function = ctypes.CDLL(None)["labs"]
    function.argtypes, function.restype = [form], None
    return function


c_comm = ctypes.c_int if MPI._sizeof(native) == 4 else ctypes.c_void_p
takes_comm, takes_pointer, takes_stable = map(_taking, (Comm, Comm.Pointer, Comm.Stable))
takes_fortran, takes_fortran_pointer = map(_taking, (Comm.Fortran, Comm.FortranPointer))
takes_native, takes_address, takes_integer = map(_taking, (c_comm, ctypes.c_void_p, ctypes.c_int))
takes_buffer = _taking(Buffer)

ffi = mpishim.cffi.FFI()
ffi.cdef("int unused(MPI_Comm);")
cffi_comm = ffi.argument(Comm, native)
