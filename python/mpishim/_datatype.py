"""Datatypes."""

from __future__ import annotations

from ._handle import Handle
from ._native import api, constant_name
from ._structs import RawDatatypeInfo


class Datatype(Handle):
    """An MPI_Datatype."""

    def _describe(self) -> RawDatatypeInfo:
        description = RawDatatypeInfo()
        api.datatype_describe(self._raw, description)
        return description

    @property
    def size(self) -> int:
        """The bytes of data in one element."""
        return int(self._describe().size)

    @property
    def lower_bound(self) -> int:
        """Where one element starts, in bytes."""
        return int(self._describe().lower_bound)

    @property
    def extent(self) -> int:
        """The bytes from one element to the next."""
        return int(self._describe().extent)

    @property
    def true_lower_bound(self) -> int:
        """The offset of an element's first byte of data."""
        return int(self._describe().true_lower_bound)

    @property
    def true_extent(self) -> int:
        """The bytes from an element's first byte of data to the end of its last."""
        return int(self._describe().true_extent)

    @property
    def predefined(self) -> bool:
        """Whether MPI itself defines this datatype."""
        return bool(self._describe().predefined)

    @property
    def envelope(self) -> tuple[int, int, int, int, str]:
        """The numbers of integers, addresses, large counts and datatypes, and the combiner."""
        it = self._describe()
        combiner = constant_name("COMBINER_", it.combiner)
        return it.integers, it.addresses, it.large_counts, it.datatypes, combiner


BYTE: Datatype = Datatype._predefined("BYTE")
