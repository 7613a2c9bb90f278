"""Non-blocking and persistent transfers, and the area for buffered sends."""

from __future__ import annotations

import ctypes
import warnings

from . import _constants
from ._arguments import int64, refuse_pickling, type_name
from ._errors import ArgumentError, ArgumentTypeError
from ._lifetime import keep_for_ever
from ._native import api, bare
from ._status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_test, _free = bare("test"), bare("transfer_free")
# The numbers and buffers of unfinished transfers whose Transfer has been dropped, oldest first.
_dropped: list[tuple[ctypes.c_uint64, object]] = []
keep_for_ever(_dropped)


def poll_dropped(most: int | None = None) -> None:
    """Give dropped transfers a chance to finish, and release those that have."""
    for _ in range(len(_dropped) if most is None else min(most, len(_dropped))):
        try:
            number, buffers = _dropped.pop(0)
        except IndexError:  # another thread took it
            return
        done = ctypes.c_int32()
        # Nobody is left to hear of a failure. The number is 0 once MPI has finished either way.
        result = _test(ctypes.byref(number), ctypes.byref(done), None)
        if number.value and (done.value or result == _constants.ERR_MPI):
            _free(ctypes.byref(number))
        if number.value:
            _dropped.append((number, buffers))


class Transfer:
    """A non-blocking or persistent transfer. It keeps its buffers alive until it is complete."""

    __module__ = "mpishim"

    def __init__(self) -> None:
        self._number = ctypes.c_uint64()
        self._buffers: tuple[object, ...] = ()
        self._status: Status | None = None
        self._persistent = False

    @classmethod
    def _begin(
        cls, function: Callable[..., None], *arguments: object, persistent: bool = False
    ) -> Transfer:
        """Call a C function whose last parameter receives a transfer."""
        if _dropped:
            poll_dropped(2)  # more than the one that this call can add
        self = cls()
        self._buffers, self._persistent = arguments, persistent
        function(*arguments, self._number)
        return self

    def _settle(self, status: Status | None) -> None:
        if not self._number.value:
            self._buffers = ()
            self._status = self._status or status

    def wait(self) -> Status:
        """Wait until the transfer is complete, and return its status."""
        if self._status is not None:
            return self._status
        status, result = Status.__new__(Status), None
        try:
            api.wait(self._number, status)
            result = status
        finally:
            self._settle(result)
        return status

    def test(self) -> Status | None:
        """Return the status if the transfer is complete, and otherwise None."""
        if self._status is not None:
            return self._status
        status, done = Status.__new__(Status), ctypes.c_int32()
        try:
            api.test(self._number, done, status)
        finally:
            self._settle(status if done.value else None)
        return status if done.value else None

    def start(self) -> Transfer:
        """Start a persistent transfer with what its buffer holds now, and return it."""
        if not (self._persistent and self._number.value):
            raise ArgumentError(f"cannot start {self!r}; make one with persistent=True")
        api.start(self._number)
        return self

    def cancel(self) -> None:
        """Ask MPI to cancel the transfer. It must still be waited for; its status tells."""
        if self._number.value:
            api.cancel(self._number)

    def free(self) -> None:
        """Release a persistent transfer that is not running."""
        if self._number.value:
            api.transfer_free(self._number)
        self._settle(None)

    def __enter__(self) -> Transfer:
        return self

    def __exit__(self, kind: object, *exception: object) -> None:
        """Wait and release. After an exception, which may leave it unmatched, do not wait."""
        if kind is None:
            self.wait()
        if kind is None or self.test() is not None:
            self.free()

    def __del__(self) -> None:
        if self._number.value:
            _dropped.append((self._number, self._buffers))
            self._buffers = ()  # a recorded warning keeps this object
            mend = "free()" if self._persistent else "wait()"
            message = f"{self!r} was dropped; call {mend} on it"
            warnings.warn(message, ResourceWarning, stacklevel=2, source=self)

    def __repr__(self) -> str:
        live = "persistent" if self._persistent else "pending"
        return f"<mpishim.Transfer {live if self._number.value else 'finished'}>"

    __reduce_ex__ = __reduce__ = refuse_pickling


def wait_all(transfers: Iterable[Transfer]) -> list[Status]:
    """Wait until every transfer is complete, and return their statuses."""
    transfers = list(transfers)
    for transfer in transfers:
        if not isinstance(transfer, Transfer):
            raise ArgumentTypeError(f"expected a mpishim.Transfer, not {type_name(transfer)}")
    count = len(transfers)
    numbers = (ctypes.c_uint64 * count)(*(transfer._number for transfer in transfers))
    statuses, succeeded = (Status * count)(), False
    try:
        api.wait_all(count, numbers, statuses)
        succeeded = True
    finally:
        for transfer, number, status in zip(transfers, numbers, statuses):
            transfer._number.value = number
            transfer._settle(status if succeeded else None)
    return [transfer._status or status for transfer, status in zip(transfers, statuses)]


def bsend_attach(nbytes: int, messages: int = 1) -> None:
    """Make room for up to `messages` buffered sends of `nbytes` in all."""
    api.bsend_attach(int64(nbytes, "nbytes"), int64(messages, "messages"))


def bsend_detach() -> None:
    """Wait until the buffered sends have left, and release their room."""
    api.bsend_detach()
