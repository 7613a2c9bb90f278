"""Keeps objects alive for the sake of C code."""

from __future__ import annotations

import ctypes
from _weakref import ref

from ._native import python_api

_add_reference = python_api("Py_IncRef", None, ctypes.py_object)


def keep_for_ever(value: object) -> None:
    """Protect an object from interpreter shutdown, after which mpi4py still calls MPI_Finalize."""
    _add_reference(value)


class Ties:
    """Lets objects that take no attributes and have no hash keep others alive."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, dict[int, ref[object]]]] = {}

    def tie(self, holder: object, kept: object) -> None:
        """Keep `kept` alive while `holder` lives."""
        key = id(holder)
        holders = self._kept.setdefault(id(kept), (kept, {}))[1]

        def untie(_: object) -> None:
            del holders[key]
            if not holders:
                self._kept.pop(id(kept), None)

        holders[key] = ref(holder, untie)

    def holders(self, kept: object) -> list[object]:
        """The live objects that are tied to `kept`."""
        _, holders = self._kept.get(id(kept), (None, {}))
        return [weak() for weak in holders.copy().values()]
