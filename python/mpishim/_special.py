"""The type of the special ranks and tags."""

from __future__ import annotations

import sys

_BY_VALUE: dict[int, Special] = {}


class Special(int):
    """It has a value that no MPI uses, and also equals mpi4py's constant of the same name."""

    _name: str

    @classmethod
    def define(cls, name: str, value: int) -> int:
        self = _BY_VALUE[value] = cls(value)
        self._name = name
        return self

    def __eq__(self, other: object) -> bool:
        value = int(self)
        theirs = getattr(sys.modules.get("mpi4py.MPI"), self._name, value)
        return (value == other) | (theirs == other)

    def __ne__(self, other: object) -> bool:
        return (self == other) ^ True

    __hash__ = int.__hash__


def special_or_plain(value: int) -> int:
    return _BY_VALUE.get(value, value)
