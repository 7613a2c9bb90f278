"""Counts the views of memory that MPI allocated, which nothing in Python can keep alive."""

from __future__ import annotations

import warnings

from . import _dlpack


class Allocation:
    """Shared by every Buffer over one alloc_mem block or one window's memory."""

    def __init__(self, leak_warning: str | None = None) -> None:
        self.leak_warning = leak_warning
        self.pins: set[int] = set()

    def count_views(self) -> int:
        _dlpack.sweep()
        return len(self.pins)

    def __del__(self) -> None:
        if self.leak_warning:
            warnings.warn(self.leak_warning, ResourceWarning, stacklevel=2)


class Pin:
    """Held by a view or a mapping: keeps its Buffer alive, and counts as one user."""

    def __init__(self, buffer: object, allocation: Allocation | None) -> None:
        self.buffer = buffer
        self.pins = allocation.pins if allocation else set()
        self.pins.add(id(self))

    def __del__(self) -> None:
        self.pins.discard(id(self))
