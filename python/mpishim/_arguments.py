"""Checks plain arguments. ctypes would silently truncate an integer, or a string at a NUL."""

from __future__ import annotations

from _operator import index

from ._errors import ArgumentError, ArgumentTypeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ctypes
    from collections.abc import Mapping
    from typing import Any, NoReturn, TypeVar

    K = TypeVar("K")
    T = TypeVar("T")
    # ctypes takes any class with `from_param` in `argtypes`, but type checkers want one of its own.
    ByReference = ctypes._Pointer[Any]
else:
    ByReference = object


def type_name(value: object) -> str:
    kind = type(value)
    module = kind.__module__
    return kind.__qualname__ if module == "builtins" else f"{module}.{kind.__qualname__}"


def integer(value: Any, name: str, low: int, high: int, code: str = "RANGE") -> int:
    try:
        number = index(value)
    except TypeError:
        raise ArgumentTypeError(f"{name} must be an integer, not {type_name(value)}") from None
    if not low <= number <= high:
        raise ArgumentError(f"{name} is {number}, which is outside {low} to {high}", code)
    return number


def int32(value: object, name: str, code: str = "RANGE") -> int:
    return integer(value, name, -(2**31), 2**31 - 1, code)


def int64(value: object, name: str) -> int:
    return integer(value, name, -(2**63), 2**63 - 1)


def pointer(value: object, name: str) -> int:
    return integer(value, name, 0, 2**64 - 1)


def text(value: object, name: str) -> bytes:
    if not isinstance(value, str):
        raise ArgumentTypeError(f"{name} must be a str, not {type_name(value)}")
    if "\0" in value:
        raise ArgumentError(f"{name} {value!r} contains a NUL character; remove it")
    return value.encode(errors="surrogateescape")


def choice(value: K, name: str, choices: Mapping[K, T]) -> T:
    try:
        return choices[value]
    except (KeyError, TypeError):
        expected = ", ".join(map(repr, choices))
        raise ArgumentError(f"{name} is {value!r}; expected one of {expected}") from None


def refuse_pickling(self: object, protocol: object = None) -> NoReturn:
    """The __reduce_ex__ of objects that mean nothing in another process."""
    raise ArgumentTypeError(
        f"cannot pickle a {type_name(self)}: it is valid only in this process, "
        "so create it again in the other one"
    )
