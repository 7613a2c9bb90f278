"""Windows and one-sided access."""

from __future__ import annotations

import warnings

from . import _constants, _elements
from ._allocation import Allocation
from ._arguments import choice, int32, int64
from ._buffer import Buffer, as_buffer, optional_buffer
from ._comm import Comm
from ._errors import ArgumentError
from ._handle import Handle
from ._info import optional_info
from ._lifetime import keep_for_ever
from ._native import api
from ._op import SUM, operation
from ._structs import RawBuffer
from ._transfer import Transfer, poll_dropped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from typing_extensions import Self

_ASSERTIONS = {
    name.lower(): getattr(_constants, f"ASSERT_{name}")
    for name in ("NOSTORE", "NOPUT", "NOPRECEDE", "NOSUCCEED")
}


class _InUse:
    """The Python memory that one window uses, through whichever of its handles."""

    def __init__(self) -> None:
        self.memory: Buffer | None = None
        self.attached: dict[int, Buffer] = {}  # by address
        self.accesses: dict[int, list[object]] = {}  # by target rank, until they are completed
        self.views = Allocation()


# By C value, since MPI goes on using the memory when the last Win object has been dropped.
_windows: dict[int, _InUse] = {}
keep_for_ever(_windows)


def _target(rank: object, disp: object) -> tuple[int, int]:
    return int32(rank, "rank", "RANK"), int64(disp, "disp")


def _rank_or_all(rank: int | None) -> int:
    return _constants.ALL_RANKS if rank is None else int32(rank, "rank", "RANK")


class _Lock:
    def __init__(self, window: Win, rank: int | None) -> None:
        self._window, self._rank = window, rank

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        self._window.unlock(self._rank)


class Win(Handle):
    """An MPI_Win. Creating and freeing one are collective.

    An access is complete, and its buffers are released, at this class's fence, flush or unlock.
    """

    def _in_use(self) -> _InUse:
        native = self._raw.native
        return _windows.get(native) or _windows.setdefault(native, _InUse())

    @classmethod
    def _create(cls, function: Callable[..., None], *arguments: object) -> Self:
        self = cls._from_call(function, *arguments)
        _windows[self._raw.native] = _InUse()  # a freed window may have had this value
        return self

    @classmethod
    def create(cls, buf: object, comm: object, disp_unit: int = 1, info: object = None) -> Self:
        """Expose contiguous memory, which stays alive until `free`. None exposes nothing."""
        memory = as_buffer(bytearray() if buf is None else buf)
        settings = int32(disp_unit, "disp_unit"), optional_info(info), Comm(comm)._raw
        self = cls._create(api.win_create, memory, *settings)
        self._in_use().memory = memory
        return self

    @classmethod
    def _allocate(
        cls,
        function: Callable[..., None],
        nbytes: int,
        comm: object,
        disp_unit: int,
        info: object,
        dtype: object,
    ) -> Self:
        element = _elements.from_dtype(dtype)
        settings = int32(disp_unit, "disp_unit"), optional_info(info), Comm(comm)._raw
        memory = RawBuffer()
        self = cls._create(function, int64(nbytes, "nbytes"), element.code, *settings, memory)
        in_use = self._in_use()
        in_use.memory = Buffer._wrap(memory, None, in_use.views)
        return self

    @classmethod
    def allocate(
        cls,
        nbytes: int,
        comm: object,
        disp_unit: int = 1,
        info: object = None,
        *,
        dtype: object = "byte",
    ) -> Self:
        """Create a window over memory that MPI allocates; see `memory`."""
        return cls._allocate(api.win_allocate, nbytes, comm, disp_unit, info, dtype)

    @classmethod
    def allocate_shared(
        cls,
        nbytes: int,
        comm: object,
        disp_unit: int = 1,
        info: object = None,
        *,
        dtype: object = "byte",
    ) -> Self:
        """Create a window whose memory the ranks of one node can all reach; see `shared_query`."""
        return cls._allocate(api.win_allocate_shared, nbytes, comm, disp_unit, info, dtype)

    @classmethod
    def create_dynamic(cls, comm: object, info: object = None) -> Self:
        """Create a window with no memory; see `attach`."""
        return cls._create(api.win_create_dynamic, optional_info(info), Comm(comm)._raw)

    def attach(self, buf: object) -> int:
        """Expose memory in a dynamic window until `detach`, and return its displacement."""
        memory = as_buffer(buf)
        api.win_attach(self._raw, memory)
        self._in_use().attached[memory.address] = memory
        return memory.address

    def detach(self, buf: object) -> None:
        """Withdraw memory that was attached."""
        memory = as_buffer(buf)
        api.win_detach(self._raw, memory)
        self._in_use().attached.pop(memory.address, None)

    @property
    def memory(self) -> Buffer:
        """This rank's memory, in a window from `create`, `allocate` or `allocate_shared`."""
        memory = self._in_use().memory
        if memory is None:
            raise ArgumentError(f"{self!r} is dynamic or was made elsewhere; use shared_query")
        return memory

    def shared_query(self, rank: int, dtype: object = None) -> Buffer:
        """Return a rank's memory, or an empty Buffer if this process cannot reach it."""
        in_use, raw = self._in_use(), RawBuffer()
        own = in_use.memory
        if dtype is None:
            dtype = "byte" if own is None or own._datatype is not None else own.dtype
        element = _elements.from_dtype(dtype)
        api.win_shared_query(self._raw, int32(rank, "rank", "RANK"), element.code, raw)
        if own is not None and own._allocation is not in_use.views and raw.address:
            return Buffer._wrap(raw, own, own._allocation)  # Python's memory outlives the window
        return Buffer._wrap(raw, self._source, in_use.views)

    def free(self) -> None:
        """Free an owned window, and warn if arrays still view memory that went with it."""
        native = self._raw.native
        poll_dropped()
        super().free()
        views = _windows.pop(native, _InUse()).views.count_views()
        # Refusing instead would leave the other ranks waiting in this collective.
        if views:
            message = (
                f"{views} array(s) still view the memory of the window that was just freed, and "
                "using them can crash; delete them before the window is freed"
            )
            warnings.warn(message, RuntimeWarning, stacklevel=2)

    def _complete(self, rank: int, function: Callable[..., None], argument: int) -> None:
        """Synchronise, and release the buffers of the accesses to `rank` that came before."""
        accesses = self._in_use().accesses
        ranks = list(accesses) if rank == _constants.ALL_RANKS else [rank]
        earlier = {each: accesses.pop(each, []) for each in ranks}
        try:
            function(self._raw, argument)
        except BaseException:
            for each, buffers in earlier.items():
                accesses.setdefault(each, []).extend(buffers)
            raise

    def fence(self, *assertions: str) -> None:
        """End an epoch and start one, given any of "nostore", "noput", "noprecede", "nosucceed"."""
        flags = sum({choice(name, "an assertion", _ASSERTIONS) for name in assertions})
        self._complete(_constants.ALL_RANKS, api.win_fence, flags)

    def lock(self, rank: int | None = None, shared: bool = False, nocheck: bool = False) -> _Lock:
        """Lock one rank, or take a shared lock on all. A `with` block unlocks at its end."""
        kind = _constants.LOCK_SHARED if shared or rank is None else _constants.LOCK_EXCLUSIVE
        flags = _constants.ASSERT_NOCHECK if nocheck else 0
        api.win_lock(self._raw, _rank_or_all(rank), kind, flags)
        return _Lock(self, rank)

    def unlock(self, rank: int | None = None) -> None:
        """Complete the accesses to one rank, or to all, and unlock."""
        target = _rank_or_all(rank)
        self._complete(target, api.win_unlock, target)

    def flush(self, rank: int | None = None) -> None:
        """Complete the accesses to one rank, or to all, and keep the lock."""
        target = _rank_or_all(rank)
        self._complete(target, api.win_flush, target)

    def sync(self) -> None:
        """Make this rank's own loads and stores agree with the window."""
        api.win_sync(self._raw)

    def _access(
        self,
        function: Callable[..., None],
        buffers: tuple[Buffer | None, ...],
        rank: int,
        disp: int,
        *rest: object,
    ) -> None:
        rank, disp = _target(rank, disp)
        function(self._raw, *buffers, rank, disp, *rest)
        if rank != _constants.PROC_NULL:
            self._in_use().accesses.setdefault(rank, []).append(buffers)

    def put(self, buf: object, rank: int, disp: int = 0) -> None:
        """Write the elements of `buf`, one after another, at `disp` in a rank's memory."""
        self._access(api.put, (as_buffer(buf),), rank, disp, None)

    def get(self, buf: object, rank: int, disp: int = 0) -> None:
        """Fill `buf` from a rank's memory."""
        self._access(api.get, (as_buffer(buf),), rank, disp, None)

    def accumulate(self, buf: object, rank: int, disp: int = 0, op: object = SUM) -> None:
        """Combine `buf` into a rank's memory, atomically for each element."""
        self._access(api.accumulate, (as_buffer(buf),), rank, disp, operation(op), None)

    def get_accumulate(
        self, buf: object, result: object, rank: int, disp: int = 0, op: object = SUM
    ) -> None:
        """Accumulate, and put the former values in `result`. With NO_OP, `buf` may be None."""
        buffers = optional_buffer(buf), as_buffer(result)
        self._access(api.get_accumulate, buffers, rank, disp, operation(op), None)

    def fetch_and_op(
        self, buf: object, result: object, rank: int, disp: int = 0, op: object = SUM
    ) -> None:
        """Do `get_accumulate` on one element."""
        buffers = optional_buffer(buf), as_buffer(result)
        self._access(api.fetch_and_op, buffers, rank, disp, operation(op))

    def compare_and_swap(
        self, buf: object, compare: object, result: object, rank: int, disp: int = 0
    ) -> None:
        """Replace one element by `buf` if it equals `compare`. `result` gets its former value."""
        buffers = as_buffer(buf), as_buffer(compare), as_buffer(result)
        self._access(api.compare_and_swap, buffers, rank, disp)

    def rput(self, buf: object, rank: int, disp: int = 0) -> Transfer:
        """Start a `put` that has a Transfer of its own. This needs a lock."""
        return Transfer._begin(api.put, self._raw, as_buffer(buf), *_target(rank, disp))

    def rget(self, buf: object, rank: int, disp: int = 0) -> Transfer:
        """Start a `get` that has a Transfer of its own."""
        return Transfer._begin(api.get, self._raw, as_buffer(buf), *_target(rank, disp))

    def raccumulate(self, buf: object, rank: int, disp: int = 0, op: object = SUM) -> Transfer:
        """Start an `accumulate` that has a Transfer of its own."""
        arguments = as_buffer(buf), *_target(rank, disp), operation(op)
        return Transfer._begin(api.accumulate, self._raw, *arguments)

    def rget_accumulate(
        self, buf: object, result: object, rank: int, disp: int = 0, op: object = SUM
    ) -> Transfer:
        """Start a `get_accumulate` that has a Transfer of its own."""
        arguments = optional_buffer(buf), as_buffer(result), *_target(rank, disp), operation(op)
        return Transfer._begin(api.get_accumulate, self._raw, *arguments)
