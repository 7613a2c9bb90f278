"""The portable status, and its conversions."""

from __future__ import annotations

from . import _constants, _mpi4py
from ._arguments import choice, int32, int64, type_name
from ._buffer import Buffer
from ._datatype import BYTE, Datatype
from ._errors import ArgumentError, ArgumentTypeError
from ._native import api
from ._structs import RawStatus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FORMS = {
    "c": _constants.STATUS_C,
    "fortran4": _constants.STATUS_FORTRAN4,
    "fortran8": _constants.STATUS_FORTRAN8,
}


class Status(RawStatus):
    """What is known of a message. It is also the ctypes type of a mpishim_status."""

    __module__ = "mpishim"

    source: int
    tag: int
    error: int
    """MPI's own error code."""
    count: int
    """The number of elements, or UNDEFINED if it is not whole."""

    def __init__(
        self,
        source: int = _constants.ANY_SOURCE,
        tag: int = _constants.ANY_TAG,
        count: int = 0,
        error: int = 0,
        cancelled: bool = False,
    ) -> None:
        self.source, self.tag = int32(source, "source"), int32(tag, "tag")
        self.count, self.error = int64(count, "count"), int32(error, "error")
        self._cancelled = bool(cancelled)

    @property
    def cancelled(self) -> bool:
        """Whether the transfer was cancelled."""
        return bool(self._cancelled)

    @classmethod
    def from_native(cls, storage: object, datatype: object = BYTE, form: str = "c") -> Status:
        """Read MPI's own status from an array, counting elements of `datatype`.

        `form` is "c" (also mpi_f08's type), or "fortran4" or "fortran8" for an integer array.
        """
        buffer = _storage(storage)
        return cls._read(choice(form, "form", _FORMS), buffer.address, buffer.nbytes, datatype)

    def to_native(self, storage: object, datatype: object = BYTE, form: str = "c") -> None:
        """Write this status to an array; the reverse of `from_native`."""
        buffer = _storage(storage)
        if buffer.readonly:
            raise ArgumentError("cannot write a status to read-only memory", "READ_ONLY")
        self._write(choice(form, "form", _FORMS), buffer.address, buffer.nbytes, datatype)

    @classmethod
    def from_mpi4py(cls, status: object, datatype: object = BYTE) -> Status:
        """Convert mpi4py's Status, counting elements of `datatype`."""
        if not _mpi4py.is_instance(status, "Status"):
            raise ArgumentTypeError(f"expected an mpi4py Status, not {type_name(status)}")
        mpi = _mpi4py.require()
        return cls._read(_FORMS["c"], mpi._addressof(status), mpi._sizeof(status), datatype)

    def to_mpi4py(self, datatype: object = BYTE) -> Any:
        """Return mpi4py's Status for `count` elements of `datatype`."""
        mpi = _mpi4py.require()
        status = mpi.Status()
        self._write(_FORMS["c"], mpi._addressof(status), mpi._sizeof(status), datatype)
        return status

    @classmethod
    def _read(cls, form: int, address: int, nbytes: int, datatype: object) -> Status:
        self = cls()
        api.status_from_native(form, address, nbytes, Datatype(datatype)._raw, self)
        return self

    def _write(self, form: int, address: int, nbytes: int, datatype: object) -> None:
        api.status_to_native(self, Datatype(datatype)._raw, form, address, nbytes)

    def __eq__(self, other: object) -> bool:
        return bytes(self) == bytes(other) if isinstance(other, Status) else NotImplemented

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
