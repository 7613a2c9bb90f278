"""Mappings: a buffer as the (data, count, datatype) that MPI and libraries take."""

from __future__ import annotations

import warnings

from . import _constants, _mpi4py
from ._arguments import refuse_pickling
from ._datatype import Datatype
from ._errors import ArgumentError
from ._lifetime import keep_for_ever
from ._native import api
from ._structs import RawBuffer, RawHandle, RawMapping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Mapping:
    """What `Buffer.map` returns. Leaving its `with` block, or `unmap`, writes the data back."""

    __module__ = "mpishim"
    _pin: object = None

    def __init__(self, buffer: RawBuffer, options: int, pin: object) -> None:
        self._raw = RawMapping()
        self._readonly = not options & (_constants.MAP_WRITE | _constants.MAP_COPY)
        self._datatype: Datatype | None = None
        self._messages: list[tuple[list[Any], Any]] = []
        api.map(buffer, options, self._raw)
        self._pin = pin

    def _live(self) -> RawMapping:
        if self._pin is None:
            raise ArgumentError("this mapping has been unmapped; map the buffer again", "FREED")
        return self._raw

    @property
    def address(self) -> int:
        """Where the data is."""
        return self._live().address or 0

    @property
    def count(self) -> int:
        """How many of `datatype` there are."""
        return int(self._live().count)

    @property
    def datatype(self) -> Datatype:
        """The datatype, which may be a derived one that lasts only as long as the mapping."""
        raw = self._live()
        if self._datatype is None:
            borrowed = Datatype._wrap(
                RawHandle(raw.datatype.native, Datatype._kind, raw.datatype.abi)
            )
            constant = borrowed._as_predefined()
            self._datatype = borrowed if constant is None else constant
        return self._datatype

    def to_mpi4py(self) -> list[Any]:
        """Return mpi4py's [buffer, count, datatype]. Unmapping empties it."""
        datatype, count = self.datatype, self.count
        it = datatype._describe()
        # The bytes from `address` on. A datatype with negative strides also reaches below it.
        nbytes = max(0, max(0, (count - 1) * it.extent) + it.true_lower_bound + it.true_extent)
        memory = _mpi4py.memory(self.address, nbytes if count else 0, self._readonly)
        message = [memory, count, datatype.to_mpi4py()]
        self._messages.append((message, memory))
        return message

    def unmap(self) -> None:
        """Write the data back if it was mapped for writing, and release the mapping."""
        if self._pin is None:
            return
        try:
            api.unmap(self._raw)
        finally:
            self._pin = None
            for message, memory in self._messages:
                message.clear()
                memory.release()
        if self._datatype is not None and not self._datatype._name:
            reason = "belonged to a mapping that has been unmapped; dup() it to keep it"
            self._datatype._retire(reason, Datatype(None).value)

    def __enter__(self) -> Mapping:
        self._live()
        return self

    def __exit__(self, *exception: object) -> None:
        self.unmap()

    def __del__(self) -> None:
        if self._pin is not None:
            keep_for_ever(self._pin)  # whoever has the address may still be using it
            message = f"{self!r} was never unmapped, so nothing was written back; use `with`"
            warnings.warn(message, ResourceWarning, stacklevel=2, source=self)

    def __repr__(self) -> str:
        if self._pin is None:
            return "<mpishim.Mapping unmapped>"
        return f"<mpishim.Mapping of {self.count} x {self.datatype!r} at {self.address:#x}>"

    __reduce_ex__ = __reduce__ = refuse_pickling
