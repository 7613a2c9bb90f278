"""What is timed in C, C++ and Fortran. `sources.py` turns each case into those three.

A case is written as C, without `mpishim_` and `MPI_`, over the variables of `fixture.h`. A step
that begins with a capital is MPI's, and one after `each` is repeated for `i` up to `MANY`.
"""

from dataclasses import dataclass

from spec.calls import collectives
from spec.model import Call
from tools.generator.mpi.table import FUNCTIONS

# What has no twin in MPI, as a conversion has none, is held against MPI's quickest call.
YARDSTICK = "Comm_rank(native, &number)"


@dataclass(frozen=True)
class Case:
    name: str
    ours: str
    peer: str = YARDSTICK
    # "call", "conversion" or "first"; figures.py has the target of each.
    sort: str = "call"
    # The statements of a language that cannot be derived. An empty one leaves the language out.
    cpp: str | None = None
    fortran: str | None = None
    is_in_c: bool = True
    # Whether `sent` must then have reached `got`.
    delivers: bool = False


# The calls that are not timed, and why.
UNTIMED = {
    **dict.fromkeys(
        ["init", "finalize", "abort", "runtime_load", "runtime_symbols", "device_register"],
        "it is called once",
    ),
    **dict.fromkeys(["sentinel_register", "gpu_aware_set"], "it is called once"),
    **dict.fromkeys(
        ["check", "check_library", "require", "doctor", "runtime_get", "version"],
        "it is for start-up",
    ),
    **dict.fromkeys(
        ["last_error", "last_error_class", "result_name", "set_error"], "it follows a failure"
    ),
    "comm_remote_size": "it needs two ranks",
}

_OURS = {"comm": "comm", "send": "out", "recv": "into", "memory": "into", "rank": "0"}
_OURS |= {"op": "MPISHIM_SUM", "blocks": "&blocks", "typed blocks": "&typed_blocks"}
_OURS |= {"list": "1, wide_counts", "transfer": "&transfer"}
_THEIRS = {"sendbuf": "sent", "recvbuf": "got", "buffer": "got", "comm": "native", "root": "0"}
_THEIRS |= {"op": "MPI_SUM", "request": "&request"}
_ENDINGS = {"counts": "counts", "displs": "displacements", "types": "native_types"}
_ENDINGS |= {"count": "1", "type": "MPI_DOUBLE"}


def mpi_name(call: Call) -> str:
    return call.name.replace("broadcast", "bcast").capitalize()


def _collective(call: Call) -> Case:
    def theirs(name: str) -> str:
        return _THEIRS.get(name) or next(it for end, it in _ENDINGS.items() if name.endswith(end))

    ours = f"{call.name}({', '.join(_OURS[it.role.kind] for it in call.parameters)})"
    listed = (theirs(it.name) for it in FUNCTIONS[mpi_name(call)].parameters)
    peer = f"{mpi_name(call)}({', '.join(listed)})"
    if call.having("transfer"):
        ours, peer = f"{ours}; wait(&transfer, NULL)", f"{peer}; Wait(&request, MPI_STATUS_IGNORE)"
    return Case(call.name, ours, peer, delivers=moves_data(call))


def moves_data(call: Call) -> bool:
    return bool(call.having("send")) and "exscan" not in call.name


COLLECTIVES = collectives.topic.calls

_ISEND = "send(comm, out, 0, 0, 0, &transfer)", "Isend(sent, 1, MPI_DOUBLE, 0, 0, native, &request)"
_IRECV = (
    "recv(comm, into, 0, 0, 0, NULL, &transfer)",
    "Irecv(got, 1, MPI_DOUBLE, 0, 0, native, &request)",
)
_SEND = "send(comm, out, 0, 0, 0, NULL)", "Send(sent, 1, MPI_DOUBLE, 0, 0, native)"
_RECV = (
    "recv(comm, into, 0, 0, 0, &status, NULL)",
    "Recv(got, 1, MPI_DOUBLE, 0, 0, native, &native_status)",
)
_WAIT = "wait(&transfer, &status)", "Wait(&request, &native_status)"
_BOTH = (
    "recv(comm, into, 0, 0, 0, NULL, &pair[0]); send(comm, out, 0, 0, 0, &pair[1])",
    "Irecv(got, 1, MPI_DOUBLE, 0, 0, native, &native_pair[0]); "
    "Isend(sent, 1, MPI_DOUBLE, 0, 0, native, &native_pair[1])",
)
_MANY = (
    "each recv(comm, into, 0, 0, 0, NULL, &many[i]); each " + _SEND[0],
    "each Irecv(got, 1, MPI_DOUBLE, 0, 0, native, &native_many[i]); each " + _SEND[1],
)
_WAIT_MANY = "wait_all(MANY, many, NULL)", "Waitall(MANY, native_many, MPI_STATUSES_IGNORE)"
_WAIT_BOTH = "wait_all(2, pair, NULL)", "Waitall(2, native_pair, MPI_STATUSES_IGNORE)"
_FLUSH = "win_flush(win, 0)", "Win_flush(0, native_win)"
_AT = "0, zero, 1, MPI_DOUBLE"
_ACCESSES = {
    "put": ("out, 0, 0", f"sent, 1, MPI_DOUBLE, {_AT}"),
    "get": ("into, 0, 0", f"got, 1, MPI_DOUBLE, {_AT}"),
    "accumulate": ("out, 0, 0, MPISHIM_SUM", f"sent, 1, MPI_DOUBLE, {_AT}, MPI_SUM"),
    "get_accumulate": (
        "out, into, 0, 0, MPISHIM_SUM",
        f"sent, 1, MPI_DOUBLE, got, 1, MPI_DOUBLE, {_AT}, MPI_SUM",
    ),
}
_FREE_WIN = "free(&made)", "Win_free(&made_win)"


def _steps(name: str, *pairs: tuple[str, str], **options: object) -> Case:
    ours, peer = ("; ".join(side) for side in zip(*pairs, strict=True))
    return Case(name, ours, peer, **options)


def _conversion(name: str, ours: str, **options: object) -> Case:
    return Case(name, ours, sort="conversion", **options)


def _first(kind: str, make: str, variable: str, free: str) -> Case:
    free = f"{free}(&{variable})"
    ours = f"{make}; {kind}_wrap({variable}, &handle); {free}"
    return Case(f"first conversion of a new {kind}", ours, f"{make}; {free}", "first", "", "")


def _in_fortran(name: str, ours: str, peer: str) -> Case:
    return Case(name, "", peer, cpp="", fortran=ours, is_in_c=False)


HANDLES = [
    _conversion("f2c", "f2c(MPISHIM_KIND_COMM, fortran, &handle)", cpp="keep(Comm::f2c(fortran))"),
    _conversion("c2f", "c2f(comm, &number)", cpp="keep(comm.c2f())"),
    _conversion("f2c of a datatype", "f2c(MPISHIM_KIND_DATATYPE, fortran_type, &handle)"),
    _conversion("c2f of a datatype", "c2f(type, &number)"),
    _conversion("f2c of an info", "f2c(MPISHIM_KIND_INFO, fortran_info, &handle)"),
    _conversion("c2f of an info", "c2f(info, &number)"),
    _conversion("comm_f2c", "comm_f2c(fortran, &made_comm)", fortran=""),
    _conversion("comm_c2f", "comm_c2f(native, &number)", fortran=""),
    _conversion(
        "comm_wrap", "comm_wrap(native, &handle)", cpp="keep(from_mpi<Comm>(native))", fortran=""
    ),
    _conversion(
        "comm_unwrap", "comm_unwrap(comm, &made_comm)", cpp="keep(to_mpi(comm))", fortran=""
    ),
    _conversion(
        "from_value",
        "from_value(MPISHIM_KIND_COMM, value, &handle)",
        cpp="keep(Comm::from_value(value))",
    ),
    _conversion("to_value", "to_value(comm, MPISHIM_KIND_COMM, &word)", cpp="keep(comm.value())"),
    _conversion("from_standard", "from_standard(MPISHIM_KIND_COMM, value, &handle)"),
    _conversion("to_standard", "to_standard(comm, MPISHIM_KIND_COMM, &word)"),
    _conversion("from_address", "from_address(MPISHIM_KIND_COMM, address, &handle)"),
    _conversion("verify", "verify(MPISHIM_KIND_COMM, value, 0, &word)", fortran=""),
    _conversion("handleof", "=handleof(comm)", fortran="word = mpishim_handleof(comm)"),
    _conversion("addressof", "=addressof(&comm)", fortran="place = mpishim_addressof(comm)"),
    _conversion("equal", "=equal(comm, grid)", fortran="flag = mpishim_equal(comm, grid)"),
    _first("datatype", "Type_contiguous(2, MPI_INT, &made_type)", "made_type", "Type_free"),
    _first("info", "Info_create(&made_info)", "made_info", "Info_free"),
    _first("comm", "Comm_dup(native, &made_comm)", "made_comm", "Comm_free"),
    Case("watch", "watch(comm, &watched, &word)", fortran=""),
    Case("check_abi", "check_abi(MPISHIM_CALLER_ABI)", fortran=""),
    Case("sizeof", "sizeof(MPISHIM_KIND_COMM, &bytes)"),
    Case("predefined", "predefined(MPISHIM_COMM_WORLD, &handle)", cpp="keep(Comm::world())"),
    Case("null", "null(MPISHIM_KIND_COMM, &handle)", cpp="keep(Comm::null())"),
    Case("is_null", "is_null(comm, &flag)", cpp="keep(bool(comm))"),
    Case("op_constant", "op_constant(op, &number)"),
    Case("reclaim", "reclaim(comm, &handle)"),
    Case(
        "dup and free of a datatype",
        "dup(type, &made); free(&made)",
        "Type_dup(native_type, &made_type); Type_free(&made_type)",
        cpp="type.dup()",
    ),
    Case(
        "dup and free of a communicator",
        "dup(comm, &made); free(&made)",
        "Comm_dup(native, &made_comm); Comm_free(&made_comm)",
        cpp="comm.dup()",
    ),
    Case(
        "adopt and free",
        "Info_create(&made_info); info_wrap(made_info, &handle); adopt(handle, &made); free(&made)",
        "Info_create(&made_info); Info_free(&made_info)",
        fortran="call MPI_Info_create(made_info); call mpishim_f2c(made_info, handle); "
        "call mpishim_adopt(handle, made); call mpishim_free(made)",
    ),
    Case(
        "info_create and free",
        "info_create(&made); free(&made)",
        "Info_create(&made_info); Info_free(&made_info)",
        cpp="Info::create()",
    ),
    Case(
        "info_set",
        'info_set(info, "key", "value")',
        'Info_set(native_info, "key", "value")',
        cpp='info.set("key", "value")',
    ),
    Case(
        "info_get",
        'info_get(info, "key", text, 32, &flag)',
        'Info_get(native_info, "key", 31, text, &flag)',
        fortran='call mpishim_info_get(info, "key", text, flag)',
    ),
    Case(
        "datatype_describe",
        "datatype_describe(type, &description)",
        "Type_size(native_type, &number); Type_get_extent(native_type, &low, &extent); "
        "Type_get_true_extent(native_type, &low, &extent); "
        "Type_get_envelope(native_type, &number, &other, &third, &fourth)",
    ),
    Case(
        "f2c_array of 2",
        "f2c_array(MPISHIM_KIND_COMM, fortran_pair, 4, 2, words)",
        f"{YARDSTICK}; {YARDSTICK}",
        fortran="call mpishim_f2c_array(MPISHIM_KIND_COMM, fortran_pair, words)",
    ),
    Case(
        "c2f_array of 2",
        "c2f_array(MPISHIM_KIND_COMM, words, 2, fortran_pair, 4)",
        f"{YARDSTICK}; {YARDSTICK}",
        fortran="call mpishim_c2f_array(MPISHIM_KIND_COMM, words, fortran_pair)",
    ),
    Case(
        "status_from_native",
        "status_from_native(MPISHIM_STATUS_C, &native_status, sizeof native_status, type, &status)",
        "Get_count(&native_status, native_type, &number); Test_cancelled(&native_status, &flag)",
        fortran="call mpishim_status_from_native(native_status, type, status)",
    ),
    Case(
        "status_to_native",
        "status_to_native(&empty, type, MPISHIM_STATUS_C, &native_status, sizeof native_status)",
        "Status_set_elements(&native_status, MPI_BYTE, 0); "
        "Status_set_cancelled(&native_status, no)",
        fortran="call mpishim_status_to_native(empty, type, native_status)",
    ),
    Case("status_sizeof", "status_sizeof(&bytes)"),
    Case("sentinel_f2c", "sentinel_f2c(sent, &place)"),
    Case("sentinel_find", "sentinel_find(sent, 4, &number)", fortran=""),
    Case("sentinel_get", "sentinel_get(MPISHIM_SENTINEL_IN_PLACE, &place)"),
]

COMMUNICATORS = [
    Case("comm_rank", "comm_rank(comm, &number)"),
    Case("comm_size", "comm_size(comm, &number)", "Comm_size(native, &number)"),
    Case("comm_is_inter", "comm_is_inter(comm, &flag)", "Comm_test_inter(native, &flag)"),
    Case("comm_topology", "comm_topology(grid, &number)", "Topo_test(native_grid, &number)"),
    Case(
        "comm_require",
        "comm_require(grid, MPISHIM_REQUIRE_CARTESIAN)",
        "Topo_test(native_grid, &number)",
    ),
    Case("comm_ndim", "comm_ndim(grid, &number)", "Cartdim_get(native_grid, &number)"),
    Case(
        "comm_dimension",
        "comm_dimension(grid, 0, &number, &flag)",
        "Cart_get(native_grid, 2, numbers, flags, others)",
    ),
    Case(
        "comm_coordinate",
        "comm_coordinate(grid, 0, 1, &number)",
        "Cart_coords(native_grid, 0, 2, numbers)",
    ),
    Case(
        "comm_shift",
        "comm_shift(grid, 0, 1, &number, &other)",
        "Cart_shift(native_grid, 0, 1, &number, &other)",
    ),
    Case("rank_from_native", "rank_from_native(MPI_PROC_NULL, &number)"),
    Case("rank_to_native", "rank_to_native(MPISHIM_PROC_NULL, &number)"),
    Case(
        "comm_split and free",
        "comm_split(comm, 0, 0, &made); free(&made)",
        "Comm_split(native, 0, 0, &made_comm); Comm_free(&made_comm)",
        cpp="comm.split()",
    ),
    Case(
        "comm_split_shared and free",
        "comm_split_shared(comm, 0, &made); free(&made)",
        "Comm_split_type(native, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &made_comm); "
        "Comm_free(&made_comm)",
        cpp="comm.split_shared()",
    ),
]

BUFFERS = [
    Case(
        "buffer_wrap",
        "buffer_wrap(address, 8, MPISHIM_ELEMENT_FLOAT64, 0, &buffer)",
        cpp="keep(Buffer(sent, 1))",
    ),
    Case(
        "buffer_strided",
        "buffer_strided(rows, MPISHIM_ELEMENT_FLOAT64, 1, eight, steps, 0, &buffer)",
        fortran="call mpishim_buffer_from_array(rows(1, :), buffer)",
    ),
    Case("buffer_from_dlpack", "buffer_from_dlpack(tensor, 0, &buffer)", fortran=""),
    Case("buffer_section", "buffer_section(into, 1, 0, NULL, &buffer)"),
    Case("buffer_size", "buffer_size(into, &count, &length)"),
    Case("buffer_synchronize", "buffer_synchronize(into)", fortran=""),
    Case("buffer_device_ordinal", "=buffer_device_ordinal(into, &number)", fortran=""),
    Case("record_datatype", "record_datatype(2, fields, 16, &handle)", fortran=""),
    Case("gpu_aware", "gpu_aware(MPISHIM_DEVICE_CUDA, &number)"),
    Case(
        "map and unmap",
        "map(into, MPISHIM_MAP_READ, &mapping); unmap(&mapping)",
        f"{YARDSTICK}; {YARDSTICK}",
        cpp="into.map(MPISHIM_MAP_READ)",
    ),
    Case(
        "alloc_mem and free_mem",
        "alloc_mem(64, MPISHIM_ELEMENT_BYTE, NULL, &buffer); free_mem(&buffer)",
        "Alloc_mem(room_size, MPI_INFO_NULL, &place); Free_mem(place)",
    ),
]

MESSAGES = [
    _steps("irecv, send and wait", _IRECV, _SEND, _WAIT, delivers=True),
    _steps("isend, recv and wait", _ISEND, _RECV, _WAIT, delivers=True),
    _steps(
        "irecv, send and test",
        _IRECV,
        _SEND,
        ("test(&transfer, &flag, &status)", "Test(&request, &flag, &native_status)"),
        _WAIT,
        delivers=True,
    ),
    _steps("irecv, cancel and wait", _IRECV, ("cancel(transfer)", "Cancel(&request)"), _WAIT),
    Case(
        "sendrecv",
        "sendrecv(comm, out, 0, 0, into, 0, 0, &status)",
        "Sendrecv(sent, 1, MPI_DOUBLE, 0, 0, got, 1, MPI_DOUBLE, 0, 0, native, &native_status)",
        delivers=True,
    ),
    Case(
        "sendrecv with MPI_PROC_NULL",
        "sendrecv(comm, out, MPI_PROC_NULL, 0, into, MPI_PROC_NULL, 0, &status)",
        "Sendrecv(sent, 1, MPI_DOUBLE, MPI_PROC_NULL, 0, got, 1, MPI_DOUBLE, MPI_PROC_NULL, 0, "
        "native, &native_status)",
    ),
    Case(
        "allreduce with MPI_MAX",
        "allreduce(comm, out, into, MPI_MAX)",
        "Allreduce(sent, got, 1, MPI_DOUBLE, MPI_MAX, native)",
        delivers=True,
    ),
    _in_fortran(
        "allreduce of a scalar",
        "call mpishim_allreduce(comm, sent(1), got(1), MPISHIM_SUM)",
        "Allreduce(sent[0], got[0], 1, MPI_DOUBLE, MPI_SUM, native)",
    ),
    _in_fortran(
        "sendrecv of a row of 8",
        "call mpishim_sendrecv(comm, rows(1, :), 0, 0, rows(2, :), 0, 0, status)",
        "Sendrecv(rows(1, :), 8, MPI_DOUBLE, 0, 0, rows(2, :), 8, MPI_DOUBLE, 0, 0, native, "
        "&native_status)",
    ),
    _steps(
        "isend, probe, recv and wait",
        _ISEND,
        (
            "probe(comm, 0, 0, MPISHIM_ELEMENT_FLOAT64, NULL, &status)",
            "Probe(0, 0, native, &native_status); Get_count(&native_status, MPI_DOUBLE, &number)",
        ),
        _RECV,
        _WAIT,
        delivers=True,
    ),
    Case(
        "iprobe",
        "iprobe(comm, 0, 0, MPISHIM_ELEMENT_FLOAT64, NULL, &flag, &status)",
        "Iprobe(0, 0, native, &flag, &native_status)",
    ),
    _steps(
        "a persistent receive, made, started and freed",
        (
            "recv(comm, into, 0, 0, MPISHIM_MODE_PERSISTENT, NULL, &transfer); start(transfer)",
            "Recv_init(got, 1, MPI_DOUBLE, 0, 0, native, &request); Start(&request)",
        ),
        _SEND,
        _WAIT,
        ("transfer_free(&transfer)", "Request_free(&request)"),
        delivers=True,
    ),
    _steps("wait_all of 2", _BOTH, _WAIT_BOTH, delivers=True),
    _steps(
        "test_all of 2",
        _BOTH,
        ("test_all(2, pair, &flag, NULL)", "Testall(2, native_pair, &flag, MPI_STATUSES_IGNORE)"),
        _WAIT_BOTH,
        delivers=True,
    ),
    _steps(
        "wait_any of 2",
        _BOTH,
        ("wait_any(2, pair, &count, &status)", "Waitany(2, native_pair, &number, &native_status)"),
        _WAIT_BOTH,
        delivers=True,
    ),
    _steps("wait_all of 1,000", _MANY, _WAIT_MANY, delivers=True),
    _steps(
        "test_any of 1,000 that are pending",
        tuple(side.split("; ")[0] for side in _MANY),
        *[
            (
                "test_any(MANY, many, &count, &flag, &status)",
                "Testany(MANY, native_many, &number, &flag, &native_status)",
            )
        ]
        * 10,
        tuple(side.split("; ")[1] for side in _MANY),
        _WAIT_MANY,
        delivers=True,
    ),
    Case(
        "bsend_attach and bsend_detach",
        "bsend_attach(64, 1); bsend_detach()",
        "Buffer_attach(room, 1024); Buffer_detach(&place, &number)",
    ),
]


def _in_c(name: str, *pairs: tuple[str, str]) -> Case:
    return _steps(name, *pairs, cpp="", fortran="")


def _reduction(name: str, pair: str, op: str, theirs: str) -> Case:
    ours = f"allreduce(comm, &{pair}[0], &{pair}[1], {op})"
    return _in_c(f"allreduce {name}", (ours, f"Allreduce(wide[0], wide[1], {theirs}, native)"))


def _gather(name: str, pair: str, theirs: str) -> Case:
    ours = f"allgather(comm, &{pair}[0], &{pair}[1])"
    peer = f"Allgather(wide[0], {theirs}, wide[1], {theirs}, native)"
    return _in_c(f"allgather of {name}", (ours, peer))


# Other types, modes and sorts of dense memory than those above.
VARIANTS = [
    _reduction("of booleans", "bools", "MPISHIM_LOR", "32, MPI_C_BOOL, MPI_LOR"),
    _reduction(
        "of complex numbers", "complexes", "MPISHIM_SUM", "2, MPI_C_DOUBLE_COMPLEX, MPI_SUM"
    ),
    _reduction(
        "of unsigned integers", "sizes", "MPISHIM_SUM", "4, MPI_UNSIGNED_LONG_LONG, MPI_SUM"
    ),
    _reduction("with a user's operation", "planes", "own_op", "4, MPI_DOUBLE, native_op"),
    _gather("two dimensions", "planes", "4, MPI_DOUBLE"),
    _gather("a derived datatype", "typed", "4, native_type"),
    _gather("nothing", "nothing", "0, MPI_DOUBLE"),
    _in_c(
        "allgather in place",
        (
            "allgather(comm, NULL, into)",
            "Allgather(MPI_IN_PLACE, 0, MPI_DOUBLE, got, 1, MPI_DOUBLE, native)",
        ),
    ),
    _in_c(
        "irecv, ssend and wait",
        _IRECV,
        (
            "send(comm, out, 0, 0, MPISHIM_MODE_SYNCHRONOUS, NULL)",
            "Ssend(sent, 1, MPI_DOUBLE, 0, 0, native)",
        ),
        _WAIT,
    ),
    _in_c(
        "isend from alloc_mem, recv and wait",
        ("send(comm, allocated, 0, 0, 0, &transfer)", _ISEND[1]),
        _RECV,
        _WAIT,
    ),
    _in_c(
        "a persistent send, made, started and freed",
        _IRECV,
        (
            "send(comm, out, 0, 0, MPISHIM_MODE_PERSISTENT, &pair[0]); start(pair[0]); "
            "wait(&pair[0], NULL); transfer_free(&pair[0])",
            "Send_init(sent, 1, MPI_DOUBLE, 0, 0, native, &native_pair[0]); "
            "Start(&native_pair[0]); Wait(&native_pair[0], MPI_STATUS_IGNORE); "
            "Request_free(&native_pair[0])",
        ),
        _WAIT,
    ),
    _in_c(
        "sendrecv in place",
        (
            "sendrecv(comm, NULL, 0, 0, into, 0, 0, &status)",
            "Sendrecv_replace(got, 1, MPI_DOUBLE, 0, 0, 0, 0, native, &native_status)",
        ),
    ),
    _in_c(
        "sendrecv of a derived datatype",
        (
            "sendrecv(comm, &typed[0], 0, 0, &typed[1], 0, 0, &status)",
            "Sendrecv(wide[0], 4, native_type, 0, 0, wide[1], 4, native_type, 0, 0, native, "
            "&native_status)",
        ),
    ),
    _in_c(
        "irecv with MPI_PROC_NULL and wait",
        (
            "recv(comm, into, MPI_PROC_NULL, 0, 0, NULL, &transfer)",
            "Irecv(got, 1, MPI_DOUBLE, MPI_PROC_NULL, 0, native, &request)",
        ),
        _WAIT,
    ),
]

WINDOWS = [
    *(
        case
        for name, (ours, peer) in _ACCESSES.items()
        for case in (
            _steps(
                f"{name} and flush",
                (f"{name}(win, {ours}, NULL)", f"{name.capitalize()}({peer}, native_win)"),
                _FLUSH,
            ),
            _steps(
                f"r{name}, wait and flush",
                (f"{name}(win, {ours}, &transfer)", f"R{name}({peer}, native_win, &request)"),
                _WAIT,
                _FLUSH,
            ),
        )
    ),
    _steps(
        "fetch_and_op and flush",
        (
            "fetch_and_op(win, out, into, 0, 0, MPISHIM_SUM)",
            "Fetch_and_op(sent, got, MPI_DOUBLE, 0, zero, MPI_SUM, native_win)",
        ),
        _FLUSH,
    ),
    Case(
        "compare_and_swap and flush",
        "compare_and_swap(counter, new_one, old_one, found_one, 0, 0); win_flush(counter, 0)",
        "Compare_and_swap(new_value, old_value, found_value, MPI_INT, 0, zero, native_counter); "
        "Win_flush(0, native_counter)",
    ),
    Case("win_flush_local", "win_flush_local(win, 0)", "Win_flush_local(0, native_win)"),
    Case("win_sync", "win_sync(win)", "Win_sync(native_win)"),
    Case("win_fence", "win_fence(fenced, 0)", "Win_fence(0, native_fenced)"),
    Case(
        "win_lock and win_unlock",
        "win_lock(idle, 0, MPISHIM_LOCK_SHARED, 0); win_unlock(idle, 0)",
        "Win_lock(MPI_LOCK_SHARED, 0, 0, native_idle); Win_unlock(0, native_idle)",
    ),
    Case(
        "post, start, complete and wait",
        "win_post(idle, 1, displacements, 0); win_start(idle, 1, displacements, 0); "
        "win_complete(idle); win_wait(idle)",
        "Win_post(group, 0, native_idle); Win_start(group, 0, native_idle); "
        "Win_complete(native_idle); Win_wait(native_idle)",
    ),
    Case(
        "win_shared_query",
        "win_shared_query(shared, 0, MPISHIM_ELEMENT_FLOAT64, &buffer)",
        "Win_shared_query(native_shared, 0, &extent, &number, &place)",
    ),
    Case(
        "win_attach and win_detach",
        "win_attach(dynamic, exposed); win_detach(dynamic, exposed)",
        "Win_attach(native_dynamic, room, room_size); Win_detach(native_dynamic, room)",
    ),
    _steps(
        "win_create and free",
        (
            "win_create(exposed, 1, NULL, comm, &made)",
            "Win_create(room, room_size, 1, MPI_INFO_NULL, native, &made_win)",
        ),
        _FREE_WIN,
        cpp="Win::create(exposed, comm)",
    ),
    *(
        _steps(
            f"win_{name} and free",
            (
                f"win_{name}(64, MPISHIM_ELEMENT_BYTE, 1, NULL, comm, &buffer, &made)",
                f"Win_{name}(room_size, 1, MPI_INFO_NULL, native, &place, &made_win)",
            ),
            _FREE_WIN,
            cpp=f"Win::allocate(64, MPISHIM_ELEMENT_BYTE, comm, 1, {{}}, {int('shared' in name)})",
        )
        for name in ("allocate", "allocate_shared")
    ),
    _steps(
        "win_create_dynamic and free",
        (
            "win_create_dynamic(NULL, comm, &made)",
            "Win_create_dynamic(MPI_INFO_NULL, native, &made_win)",
        ),
        _FREE_WIN,
        cpp="Win::create_dynamic(comm)",
    ),
]

CASES = [*HANDLES, *COMMUNICATORS, *BUFFERS, *MESSAGES, *map(_collective, COLLECTIVES)]
CASES += [*VARIANTS, *WINDOWS]
