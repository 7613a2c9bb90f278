"""The portable status, and its conversions."""

from __future__ import annotations

import ctypes
import sys

from . import _core
from ._constants import ANY_SOURCE, ANY_TAG, BYTE, UNDEFINED
from ._core import Buffer
from ._errors import ArgumentError, ArgumentTypeError
from ._kinds import Datatype
from ._special import special_or_plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Status(ctypes.Structure):
    """What is known of a message. It is also the ctypes type of a mpishim_status."""

    __module__ = "mpishim"
    _fields_ = (
        *((name, ctypes.c_int32) for name in ("_source", "_tag", "error", "_cancelled")),
        ("count", ctypes.c_int64),
        ("nbytes", ctypes.c_int64),
    )

    error: int
    """MPI's own error code, or the portable class of a failed transfer's error."""
    count: int
    """The number of elements, or UNDEFINED if it is not whole."""
    nbytes: int
    """The number of bytes; 0 in a status that was made by hand."""

    def __init__(
        self,
        source: int = ANY_SOURCE,
        tag: int = ANY_TAG,
        count: int = 0,
        error: int = 0,
        cancelled: bool = False,
    ) -> None:
        fields = _core.pack_status(source, tag, count, error)
        self._source, self._tag, self.count, self.error = fields
        self._cancelled = bool(cancelled)

    @property
    def source(self) -> int:
        """The sender's rank, PROC_NULL or ANY_SOURCE."""
        source: int = self._source
        return source if source >= 0 else special_or_plain(source)

    @source.setter
    def source(self, source: int) -> None:
        self._source = _core.pack_status(source, 0, 0, 0)[0]

    @property
    def tag(self) -> int:
        """The message's tag, or ANY_TAG."""
        tag: int = self._tag
        return tag if tag >= 0 else special_or_plain(tag)

    @tag.setter
    def tag(self, tag: int) -> None:
        self._tag = _core.pack_status(0, tag, 0, 0)[1]

    @property
    def cancelled(self) -> bool:
        """Whether the transfer was cancelled."""
        return bool(self._cancelled)

    @classmethod
    def from_native(cls, storage: object, datatype: object = BYTE, form: str = "c") -> Status:
        """Read MPI's own status from an array, counting elements of `datatype`.

        `form` is "c" (also mpi_f08's type), or "fortran4" or "fortran8" for an integer array.
        """
        self, buffer = cls(), _storage(storage)
        _core.convert_status(self, False, form, buffer.address, buffer.nbytes, datatype)
        return self

    def to_native(self, storage: object, datatype: object = None, form: str = "c") -> None:
        """Write this status to an array; the reverse of `from_native`.

        A status that was made by hand counts elements of `datatype`, or bytes. Any other knows its
        bytes, and needs none.
        """
        buffer = _storage(storage)
        if buffer.readonly:
            raise ArgumentError("cannot write a status to read-only memory", "READ_ONLY")
        in_bytes = Status(self.source, self.tag, self._bytes(datatype), self.error, self.cancelled)
        _core.convert_status(in_bytes, True, form, buffer.address, buffer.nbytes, BYTE)

    def _bytes(self, datatype: object) -> int:
        size = 1 if datatype is None else Datatype(datatype).size
        if self.nbytes == 0:
            return self.count * size if self.count > 0 else self.count
        if datatype is not None and self.count != UNDEFINED and self.count * size != self.nbytes:
            raise ArgumentError(
                f"the status is of {self.nbytes} bytes, which are not {self.count} elements of "
                f"{datatype!r}; leave the datatype out",
                "TYPE",
            )
        return self.nbytes

    @classmethod
    def from_mpi4py(cls, status: object, datatype: object = BYTE) -> Status:
        """Convert mpi4py's Status, counting elements of `datatype`."""
        if not isinstance(status, getattr(sys.modules.get("mpi4py.MPI"), "Status", ())):
            raise ArgumentTypeError(f"expected an mpi4py Status, not {type(status).__qualname__}")
        return cls.from_native(_inside(status), datatype)

    def to_mpi4py(self, datatype: object = None) -> Any:
        """Return mpi4py's Status. `datatype` is as for `to_native`."""
        status = _core.require_mpi4py().Status()
        self.to_native(_inside(status), datatype)
        return status

    def __eq__(self, other: object) -> bool:
        # A status that was made by hand has no `nbytes`.
        end = vars(Status)["nbytes"].offset
        return (
            bytes(self)[:end] == bytes(other)[:end] if isinstance(other, Status) else NotImplemented
        )

    def __repr__(self) -> str:
        return (
            f"mpishim.Status(source={self.source}, tag={self.tag}, count={self.count}, "
            f"error={self.error}, cancelled={self.cancelled})"
        )


def _storage(storage: object) -> Buffer:
    buffer = Buffer(storage)
    if buffer.memory == "device" or not buffer.contiguous:
        raise ArgumentError(f"a status needs contiguous host memory, not {buffer!r}", "BUFFER")
    return buffer


def _inside(status: object) -> Buffer:
    mpi = _core.require_mpi4py()
    return Buffer.from_address(mpi._addressof(status), mpi._sizeof(status), owner=status)


_core.set_status_class(Status)
