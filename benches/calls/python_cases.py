"""What is timed in Python: statements over the names of `python_fixture.py`, beside mpi4py's."""

from dataclasses import dataclass

from spec.model import Call

from .cases import COLLECTIVES, moves_data, mpi_name


@dataclass(frozen=True)
class Case:
    ours: str
    peer: str
    # "python", "python conversion" or "first"; figures.py has the target of each.
    sort: str = "python"
    # Whether `sent` must then have reached `got`.
    delivers: bool = False


# The public names that are not timed, and why.
UNTIMED = {
    **dict.fromkeys(
        ["init", "finalize", "abort", "register_device", "set_gpu_aware"], "it is called once"
    ),
    **dict.fromkeys(
        ["check", "load", "require", "runtime", "get_include", "get_library"], "it is for start-up"
    ),
    "remote_size": "it needs two ranks",
}

# Each line has our statement and, after the bar, mpi4py's. Some peers do less:
# - mpi4py cannot read a handle at an address, so `from_address` stands beside `fromhandle`;
# - `f2c(...).to_mpi4py()` and `Datatype(...).adopt()` make two conversions, where mpi4py makes one;
# - the list beside `mapping.to_mpi4py()` is not noted for an `unmap` to empty;
# - mpi4py's `Lock` gives no object for a `with` block, and its `Post` and `Start` take a ready group.
# Both sides of `Buffer(np.ndarray(1))` also make the array, which takes 0.6 of mpi4py's time.
_CONVERSIONS = """
mpishim.handleof(native) | MPI._handleof(native)
mpishim.handleof(comm) | MPI._handleof(native)
mpishim.handleof(native_type) | MPI._handleof(native_type)
mpishim.addressof(native) | MPI._addressof(native)
mpishim.addressof(comm) | MPI._addressof(native)
Comm.f2c(fortran) | MPI.Comm.f2py(fortran)
Datatype.f2c(fortran_type) | MPI.Datatype.f2py(fortran_type)
Comm.from_value(value) | MPI.Comm.fromhandle(value)
Buffer(sent) | MPI.buffer(sent)
Buffer(np.ndarray(1)) | MPI.buffer(np.ndarray(1))
Buffer(table) | MPI.buffer(table)
Buffer(octets) | MPI.buffer(octets)
Buffer(array_sent) | MPI.buffer(array_sent)
Buffer(ctypes_sent) | MPI.buffer(ctypes_sent)
Buffer(dlpack_sent) | MPI.buffer(dlpack_sent)
Buffer(records_sent) | MPI.buffer(records_sent)
Buffer.from_address(address, 8) | MPI.buffer.fromaddress(address, 8)
"""

_FIRST_CONVERSIONS = """
it = MPI.INT.Create_contiguous(2); mpishim.handleof(it); it.Free() | it = MPI.INT.Create_contiguous(2); MPI._handleof(it); it.Free()
"""

_HANDLES = """
comm.c2f() | native.py2f()
mpishim.c2f(native) | native.py2f()
Comm(native) | MPI.Intracomm(native)
Comm.Cartesian(native_grid) | MPI.Cartcomm(native_grid)
Comm.from_address(comm_address) | MPI.Comm.fromhandle(value)
Comm.from_standard(value) | MPI.Comm.fromhandle(value)
comm.to_standard() | native.handle
comm.value | native.handle
comm.to_mpi4py() | MPI.Intracomm(native)
Comm.f2c(fortran).to_mpi4py() | MPI.Comm.f2py(fortran)
mpishim.sizeof(native) | MPI._sizeof(native)
bool(comm) | bool(native)
comm == grid | native == native_grid
comm.owned | native.is_inter
it = comm.dup(); Comm.from_value(it.value).reclaim().free() | it = native.Dup(); MPI.Comm.fromhandle(it.handle).Free()
Datatype(MPI.INT.Create_contiguous(2)).adopt().free() | MPI.Datatype(MPI.INT.Create_contiguous(2)).Free()
datatype.dup().free() | native_type.Dup().Free()
comm.dup().free() | native.Dup().Free()
comm.split(0, 0).free() | native.Split(0, 0).Free()
comm.split_shared().free() | native.Split_type(MPI.COMM_TYPE_SHARED).Free()
comm.rank | native.rank
comm.size | native.size
comm.is_inter | native.is_inter
grid.topology | native_grid.topology
grid.ndim | native_grid.ndim
grid.dims | native_grid.dims
grid.periods | native_grid.periods
grid.coords | native_grid.coords
grid.dimension(0) | native_grid.Get_topo()
grid.coordinate(0, 1) | native_grid.Get_coords(0)
grid.shift(0, 1) | native_grid.Shift(0, 1)
mpishim.rank_from_native(0) | native.Get_rank()
mpishim.rank_to_native(0) | native.Get_rank()
Info.create().free() | MPI.Info.Create().Free()
info.set("key", "value") | native_info.Set("key", "value")
info.get("key") | native_info.Get("key")
datatype.size | native_type.size
datatype.extent | native_type.extent
datatype.lower_bound | native_type.lb
datatype.true_extent | native_type.true_extent
datatype.true_lower_bound | native_type.true_lb
datatype.envelope | native_type.envelope
datatype.predefined | native_type.is_predefined
Status() | MPI.Status()
Status.from_mpi4py(native_status) | MPI.Status(native_status)
status.to_mpi4py() | MPI.Status(native_status)
Status.from_native(integers, form="fortran4") | MPI.Status.f2py(fortran_status)
status.to_native(integers, form="fortran4") | native_status.py2f()
status.source, status.tag, status.error | native_status.source, native_status.tag, native_status.error
status.count, status.nbytes | native_status.Get_count(MPI.DOUBLE), native_status.count
status.cancelled | native_status.cancelled
"""

_BUFFERS = """
out.address | memory.address
out.nbytes | memory.nbytes
out.count | len(memory)
out.dtype | memory.format
out.readonly | memory.readonly
out.contiguous | view.contiguous
out.shape | view.shape
out.strides | view.strides
out.memory | view.format
out.stream | memory.address
out.section(1, 0) | memory[0:8]
memoryview(out) | memoryview(memory)
np.asarray(out) | np.asarray(memory)
out.map().unmap() | MPI.buffer(memory).release()
mapping.address, mapping.count | memory.address, memory.nbytes
mapping.datatype | MPI.Datatype(MPI.DOUBLE)
mapping.to_mpi4py() | [MPI.buffer.fromaddress(address, 8), 1, MPI.DOUBLE]
mpishim.free_mem(mpishim.alloc_mem(64)) | MPI.Free_mem(MPI.Alloc_mem(64))
mpishim.gpu_aware() | MPI.Is_initialized()
mpishim.bsend_attach(64); mpishim.bsend_detach() | MPI.Attach_buffer(room); MPI.Detach_buffer()
"""

_MESSAGES = """
comm.sendrecv(sent, 0, got, 0) | native.Sendrecv(sent, 0, 0, got, 0, status=native_status)
comm.sendrecv(out, 0, into, 0) | native.Sendrecv(sent, 0, 0, got, 0, status=native_status)
comm.sendrecv(sent[:], 0, got[:], 0) | native.Sendrecv(sent[:], 0, 0, got[:], 0, status=native_status)
comm.sendrecv(array_sent, 0, got, 0) | native.Sendrecv(array_sent, 0, 0, got, 0, status=native_status)
comm.sendrecv(ctypes_sent, 0, got, 0) | native.Sendrecv(ctypes_sent, 0, 0, got, 0, status=native_status)
comm.sendrecv(dlpack_sent, 0, got, 0) | native.Sendrecv(dlpack_sent, 0, 0, got, 0, status=native_status)
it = comm.irecv(got, 0); comm.send(sent, 0); it.wait() | it = native.Irecv(got, 0); native.Send(sent, 0); it.Wait(native_status)
it = comm.irecv(got, 0); comm.send(sent, 0); it.test() or it.wait() | it = native.Irecv(got, 0); native.Send(sent, 0); it.Test(native_status) or it.Wait()
it = comm.isend(sent, 0); comm.recv(got, 0); it.wait() | it = native.Isend(sent, 0); native.Recv(got, 0, status=native_status); it.Wait()
it = comm.isend(sent, 0); comm.probe(0); comm.recv(got, 0); it.wait() | it = native.Isend(sent, 0); native.Probe(0, status=native_status); native.Recv(got, 0); it.Wait()
lasting.start(); comm.send(sent, 0); lasting.wait() | native_lasting.Start(); native.Send(sent, 0); native_lasting.Wait(native_status)
mpishim.wait_all([comm.irecv(got, 0), comm.isend(sent, 0)]) | Request.Waitall([native.Irecv(got, 0), native.Isend(sent, 0)])
it = [comm.irecv(got, 0), comm.isend(sent, 0)]; mpishim.test_all(it) or mpishim.wait_all(it) | it = [native.Irecv(got, 0), native.Isend(sent, 0)]; Request.Testall(it) or Request.Waitall(it)
it = [comm.irecv(got, 0), comm.isend(sent, 0)]; mpishim.wait_any(it); mpishim.wait_any(it) | it = [native.Irecv(got, 0), native.Isend(sent, 0)]; Request.Waitany(it); Request.Waitany(it)
it = [comm.irecv(got, 0) for _ in many]; [comm.send(sent, 0) for _ in many]; mpishim.wait_all(it) | it = [native.Irecv(got, 0) for _ in many]; [native.Send(sent, 0) for _ in many]; Request.Waitall(it)
comm.alltoallv(sent, wide_counts, got, wide_counts) | native.Alltoallv([sent, wide_counts], [got, wide_counts])
comm.allreduce(sent, got, MPI.MAX) | native.Allreduce(sent, got, MPI.MAX)
"""

_OTHER_MESSAGES = """
comm.sendrecv(octets, 0, room, 0) | native.Sendrecv(octets, 0, 0, room, 0, status=native_status)
comm.sendrecv(records_sent, 0, records_got, 0) | native.Sendrecv([records_sent, native_record], 0, 0, [records_got, native_record], 0, status=native_status)
comm.sendrecv(sent, MPI.PROC_NULL, got, MPI.PROC_NULL) | native.Sendrecv(sent, MPI.PROC_NULL, 0, got, MPI.PROC_NULL, status=native_status)
comm.allreduce(None, got) | native.Allreduce(MPI.IN_PLACE, got)
comm.iprobe(0) | native.Iprobe(0)
it = comm.irecv(got, 0); it.cancel(); it.wait() | it = native.Irecv(got, 0); it.Cancel(); it.Wait()
comm.irecv(got, 0, persistent=True).free() | native.Recv_init(got, 0).Free()
mpishim.test_any(pending) | Request.Testany(native_pending)
"""

_WINDOWS = """
win.put(sent, 0); win.flush(0) | native_win.Put(sent, 0); native_win.Flush(0)
win.get(got, 0); win.flush(0) | native_win.Get(got, 0); native_win.Flush(0)
win.accumulate(sent, 0); win.flush(0) | native_win.Accumulate(sent, 0); native_win.Flush(0)
win.get_accumulate(sent, got, 0); win.flush(0) | native_win.Get_accumulate(sent, got, 0); native_win.Flush(0)
win.rput(sent, 0).wait(); win.flush(0) | native_win.Rput(sent, 0).Wait(); native_win.Flush(0)
win.rget(got, 0).wait(); win.flush(0) | native_win.Rget(got, 0).Wait(); native_win.Flush(0)
win.raccumulate(sent, 0).wait(); win.flush(0) | native_win.Raccumulate(sent, 0).Wait(); native_win.Flush(0)
win.rget_accumulate(sent, got, 0).wait(); win.flush(0) | native_win.Rget_accumulate(sent, got, 0).Wait(); native_win.Flush(0)
win.fetch_and_op(sent, got, 0); win.flush(0) | native_win.Fetch_and_op(sent, got, 0); native_win.Flush(0)
counter.compare_and_swap(new, old, found, 0); counter.flush(0) | native_counter.Compare_and_swap(new, old, found, 0); native_counter.Flush(0)
win.flush_local(0) | native_win.Flush_local(0)
win.sync() | native_win.Sync()
fenced.fence() | native_fenced.Fence()
idle.lock(0); idle.unlock(0) | native_idle.Lock(0); native_idle.Unlock(0)
idle.post(zeros); idle.start(zeros); idle.complete(); idle.wait() | native_idle.Post(group); native_idle.Start(group); native_idle.Complete(); native_idle.Wait()
shared.shared_query(0) | native_shared.Shared_query(0)
shared.memory | native_shared.tomemory()
dynamic.attach(room); dynamic.detach(room) | native_dynamic.Attach(room); native_dynamic.Detach(room)
Win.create(room, comm).free() | MPI.Win.Create(room, comm=native).Free()
Win.allocate(64, comm).free() | MPI.Win.Allocate(64, comm=native).Free()
Win.allocate_shared(64, comm).free() | MPI.Win.Allocate_shared(64, comm=native).Free()
Win.create_dynamic(comm).free() | MPI.Win.Create_dynamic(comm=native).Free()
"""

# A whole call of a C function that only takes the argument, beside the usual way of passing it.
_CTYPES = """
takes_comm(native) | takes_native(c_comm.from_address(MPI._addressof(native)))
takes_comm(comm) | takes_native(c_comm.from_address(MPI._addressof(native)))
takes_pointer(native) | takes_address(MPI._addressof(native))
takes_fortran(native) | takes_integer(native.py2f())
takes_fortran_pointer(native) | takes_address(ctypes.byref(ctypes.c_int(native.py2f())))
takes_stable(native) | takes_native(c_comm.from_address(MPI._addressof(native)))
takes_buffer(sent) | takes_address(sent.ctypes.data)
"""

_CFFI = """
ffi.argument(Comm, native) | ffi.cast("MPI_Comm *", MPI._addressof(native))[0]
ffi.argument(Comm.Pointer, native) | ffi.cast("MPI_Comm *", MPI._addressof(native))
ffi.argument(Comm.Fortran, native) | ffi.cast("int", native.py2f())
ffi.argument(Buffer, sent) | ffi.from_buffer("double[]", sent)
ffi.result(Comm, cffi_comm) | MPI.Comm.fromhandle(int(ffi.cast("uintptr_t", cffi_comm)))
"""


def _table(text: str, **options: object) -> list[Case]:
    return [Case(*line.split(" | "), **options) for line in text.strip().splitlines()]


def _collective(call: Call) -> Case:
    name, _, listed = call.python[0].partition(")")[0].partition("(")
    values = {"buf": "got", "sendbuf": "sent", "recvbuf": "got", "counts": "counts"}
    values |= {"displs": "zeros", "types": "types"}
    required = [it.partition("=")[0] for it in listed.split(", ") if it]
    required = [it for it in required if it not in ("op", "root")]
    ours = [values.get(it) or values[it[4:]] for it in required]
    theirs, lists = [it for it in ours if it in ("sent", "got")], "counts, zeros"
    if call.having("typed blocks"):
        theirs = [f"[{it}, {lists}, native_types]" for it in theirs]
    elif call.having("blocks"):
        sides = {"gather": ["got"], "scatter": ["sent"], "alltoall": theirs}
        varying = next(it for stem, it in sides.items() if stem in name)
        theirs = [f"[{it}, ({lists})]" if it in varying else it for it in theirs]
    theirs += ["counts"] * bool(call.having("list"))
    waits = bool(call.having("transfer"))
    return Case(
        f"comm.{name}({', '.join(ours)})" + ".wait()" * waits,
        f"native.{mpi_name(call)}({', '.join(theirs)})" + ".Wait()" * waits,
        delivers=moves_data(call),
    )


CASES = {
    "Python": [
        *_table(_CONVERSIONS, sort="python conversion"),
        *_table(_FIRST_CONVERSIONS, sort="first"),
        *_table(_HANDLES),
        *_table(_BUFFERS),
        *_table(_MESSAGES, delivers=True),
        *_table(_OTHER_MESSAGES),
        *map(_collective, COLLECTIVES),
        *_table(_WINDOWS),
        *_table(_CTYPES),
    ],
    "cffi": _table(_CFFI),
}
