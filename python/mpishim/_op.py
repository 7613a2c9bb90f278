"""Reduction operations."""

from . import _constants
from ._errors import ArgumentError
from ._handle import Handle


class Op(Handle):
    """An MPI_Op."""


SUM: Op = Op._predefined("SUM")


def operation(op: object) -> int:
    """The constant that the library's transfers take for a predefined operation."""
    constant = Op(op)._as_predefined()
    if constant is None:
        raise ArgumentError(
            f"{Op(op)!r} is not an operation that mpishim applies, such as mpishim.SUM; "
            "for any other, map the buffers and call MPI itself",
            "OP",
        )
    return int(getattr(_constants, str(constant._name)))
