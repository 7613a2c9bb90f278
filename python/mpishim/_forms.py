"""The ways in which ctypes can pass a handle, other than by its C value."""

from __future__ import annotations

import ctypes
from ctypes import c_int32, c_int64, c_uint32, c_uint64, c_void_p

from ._errors import HandleTypeError, StateError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Generic, TypeVar

    from typing_extensions import Self

    from ._kinds import Handle

    H = TypeVar("H", bound=Handle)

    # ctypes takes any class with `from_param` in `argtypes`, but type checkers want one of its own.
    class _ReferenceTo(ctypes._Pointer[Any], Generic[H]): ...

else:
    H, _ReferenceTo = None, {None: object}


class _Reference(_ReferenceTo[H]):
    """Storage that a function receives by reference, and may write a handle to."""

    _of: type[H]
    _storage: ctypes.Array[Any]
    _unwritten: bytes | None = None

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        raise NotImplementedError

    @classmethod
    def _load(cls, storage: ctypes.Array[Any], index: int) -> H:
        raise NotImplementedError

    @classmethod
    def out(cls, initial: object = None) -> Self:
        """Make an output argument, which starts as the null handle or as `initial`."""
        self = cls()
        try:
            self._storage = cls._store([initial])
        except StateError:
            if initial is not None:
                raise
            # The function may be the one that initialises MPI. Zero could be a real handle.
            self._storage = (c_int64 * 1)(-1)
            self._unwritten = bytes(self._storage)
        return self

    @property
    def value(self) -> H:
        """The handle that the function wrote, borrowed."""
        is_written = bytes(self._storage) != self._unwritten
        return self._load(self._storage, 0) if is_written else self._of(None)

    @property
    def _as_parameter_(self) -> object:
        return self._storage

    @classmethod
    def from_param(cls, value: object) -> object:
        if isinstance(value, cls):
            return value._storage
        if isinstance(value, _Reference):
            raise HandleTypeError(
                f"expected {cls.__qualname__}.out(), not {type(value).__qualname__}.out()"
            )
        given = tuple(value) if isinstance(value, (list, tuple)) else (value,)
        storage = cls._store(given)
        copy = Copy(ctypes.addressof(storage))
        copy.storage, copy.origin = storage, (cls, given, bytes(storage))
        return copy

    def __repr__(self) -> str:
        return f"<mpishim.{type(self).__qualname__}.out()>"

    if not TYPE_CHECKING:

        def __class_getitem__(cls, kind):
            return cls


class Copy(c_void_p):
    """Points at copies of handles for one call, and then tells the originals their fate."""

    __slots__ = ("origin", "storage")
    origin: tuple[type[_Reference[Any]], tuple[object, ...], bytes]
    storage: ctypes.Array[Any]

    def __del__(self) -> None:
        form, given, before = self.origin
        if bytes(self.storage) == before:
            return
        old = type(self.storage).from_buffer_copy(before)
        try:
            null = form._store([None])[0]
        except StateError:  # The function has finalised MPI.
            return
        for index, original in enumerate(given):
            # Freed, completed or made. A function may use its copy for anything else.
            if (old[index] == null) != (self.storage[index] == null):
                form._load(self.storage, index)._replaces(original)


class Pointer(_Reference[H]):
    """A pointer to a copy of the C handle, or to an array of them when given a list."""

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        values = [cls._of(handle).value for handle in handles]
        return ((c_uint32 if cls._of._sizeof() == 4 else c_uint64) * len(values))(*values)

    @classmethod
    def _load(cls, storage: ctypes.Array[Any], index: int) -> H:
        return cls._of.from_address(ctypes.addressof(storage) + index * cls._of._sizeof())


class FortranPointer(_Reference[H]):
    """A pointer to the Fortran integer, or to an array of them when given a list."""

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        values = [cls._of(handle).c2f() for handle in handles]
        # With its sign after it, one handle also reads right as a little-endian 8-byte integer.
        values.append(-1 if values and values[-1] < 0 else 0)
        return (c_int32 * len(values))(*values)

    @classmethod
    def _load(cls, storage: ctypes.Array[Any], index: int) -> H:
        return cls._of.f2c(c_int32.from_buffer(storage, 4 * index).value)


class StandardPointer(_Reference[H]):
    """As Pointer, for a library that was built with mpishim-mpicc."""

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        return (c_uint64 * len(handles))(*(cls._of(handle).to_standard() for handle in handles))

    @classmethod
    def _load(cls, storage: ctypes.Array[Any], index: int) -> H:
        return cls._of.from_standard(c_uint64.from_buffer(storage, 8 * index).value)


class Standard(c_void_p):
    """The handle by value, for a library that was built with mpishim-mpicc."""

    _of: type[Handle]

    @classmethod
    def from_param(cls, value: object) -> Any:
        return c_uint64(cls._of(value).to_standard())

    def _check_retval_(self) -> Handle:
        return self._of.from_standard(self.value or 0)


class Fortran(c_void_p):
    """The Fortran integer by value."""

    _of: type[Handle]

    @classmethod
    def from_param(cls, value: object) -> Any:
        # Sign-extended, it suits a parameter of 4 bytes or of 8.
        return c_int64(cls._of(value).c2f())

    def _check_retval_(self) -> Handle:
        return self._of.f2c(c_int32(self.value or 0).value)


class Stable(ctypes.Structure):
    """A mpishim_handle by value."""

    _fields_ = (("native", c_uint64), ("_rest", c_uint64))
    _of: type[Handle]

    @classmethod
    def from_param(cls, value: object) -> Any:
        return cls(*cls._of(value)._words())

    def _check_retval_(self) -> Handle:
        return self._of._from_words((self.native, self._rest))


class Address(int):
    """The address of a copy that stands in for an array. It keeps the copy mapped."""

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)


class _OnFirstUse:
    """Makes a kind's subclass of a form when it is asked for, which keeps importing quick."""

    def __init__(self, kind: type[Handle], form: type) -> None:
        self._kind, self._form = kind, form

    def __get__(self, handle: object, owner: object = None) -> object:
        kind, form, name = self._kind, self._form, self._form.__name__
        fields = {"__module__": kind.__module__, "__qualname__": f"{kind.__name__}.{name}"}
        made = type(name, (form,), {**fields, "__doc__": form.__doc__, "_of": kind})
        # Threads that get here together must all get the same class.
        made = vars(self).setdefault("_made", made)
        setattr(kind, name, made)
        return made


def install(kind: type[Handle]) -> None:
    """Give a kind of handle its forms."""
    for form in (Pointer, Fortran, FortranPointer, Stable, Standard, StandardPointer):
        setattr(kind, form.__name__, _OnFirstUse(kind, form))
