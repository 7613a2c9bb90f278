"""The five ways in which ctypes can pass a handle."""

from __future__ import annotations

import ctypes
from ctypes import c_int32, c_int64, c_uint32, c_uint64, c_void_p

from . import _mpi4py
from ._errors import HandleTypeError, StateError
from ._native import api
from ._structs import RawHandle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Generic, TypeVar

    from typing_extensions import Self

    from ._arguments import ByReference
    from ._handle import Handle

    H = TypeVar("H", bound=Handle)
    Watch = tuple[Sequence[int], int, object]
    """A word of the library's, a value, and a ctypes argument that is good while they are equal."""

    class _ReferenceTo(ByReference, Generic[H]): ...

else:
    H, _ReferenceTo = None, {None: object}

UNWATCHED: Watch = ((0,), 1, None)
_MOST_REMEMBERED = 1024


def _watch(handle: Handle) -> Watch:
    """Check a handle in full, and learn how to tell cheaply that the answer still holds."""
    raw = handle._raw
    word, stamp = ctypes.POINTER(c_uint64)(), c_uint64()
    api.to_value(raw, handle._kind, stamp)
    api.watch(raw, word, stamp)
    argument = (c_int32 if handle._sizeof() == 4 else c_void_p).from_param(raw.native)
    if not word:
        return (0,), 1, argument
    return memoryview(word.contents).cast("B").cast("Q"), stamp.value, argument


def _by_value(kind: type[Handle]) -> Callable[[object], object]:
    """Make the `from_param` of a kind. A closure is faster than a class method."""
    mpi4py_classes: dict[type, bool] = {}  # whether each has the `handle` that mpi4py 4 added
    remembered: dict[int, Watch] = {}
    handleof: Callable[[object], int] = _mpi4py.read

    def from_param(value: Any) -> object:
        given = type(value)
        try:
            if given is kind:
                word, stamp, argument = value._watch
            elif mpi4py_classes[given]:
                word, stamp, argument = remembered[value.handle]
            else:
                word, stamp, argument = remembered[handleof(value)]
            if word[0] == stamp:
                return argument
        except KeyError:
            pass
        return check(value)

    def check(value: object) -> object:
        nonlocal handleof
        handle = kind(value)
        watch = _watch(handle)
        if handle is value:
            handle._watch = watch
        elif _mpi4py.is_instance(value, kind._kind_name):
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            handleof = _mpi4py.imported()._handleof
            mpi4py_classes[type(value)] = getattr(value, "handle", None) == handleof(value)
            remembered[_mpi4py.read(value)] = watch
        return watch[2]

    return from_param


class _Reference(_ReferenceTo[H]):
    """Storage that a function receives by reference, and may write a handle to."""

    _of: type[H]
    _storage: ctypes.Array[Any]
    _unwritten: bytes | None = None

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        raise NotImplementedError

    def _load(self) -> H:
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
        return self._of(None) if bytes(self._storage) == self._unwritten else self._load()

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
        return cls._store(value if isinstance(value, (list, tuple)) else [value])

    def __repr__(self) -> str:
        return f"<mpishim.{type(self).__qualname__}.out()>"

    if not TYPE_CHECKING:

        def __class_getitem__(cls, kind):
            return cls


class Pointer(_Reference[H]):
    """A pointer to a copy of the C handle, or to an array of them when given a list."""

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        values = [cls._of(handle).value for handle in handles]
        return ((c_uint32 if cls._of._sizeof() == 4 else c_uint64) * len(values))(*values)

    def _load(self) -> H:
        return self._of.from_address(ctypes.addressof(self._storage))


class FortranPointer(_Reference[H]):
    """A pointer to the Fortran integer, or to an array of them when given a list."""

    @classmethod
    def _store(cls, handles: Sequence[object]) -> ctypes.Array[Any]:
        values = [cls._of(handle).c2f() for handle in handles]
        # With its sign after it, one handle also reads right as a little-endian 8-byte integer.
        values.append(-1 if values and values[-1] < 0 else 0)
        return (c_int32 * len(values))(*values)

    def _load(self) -> H:
        return self._of.f2c(c_int32.from_buffer(self._storage).value)


class Fortran(c_void_p):
    """The Fortran integer by value."""

    _of: type[Handle]

    @classmethod
    def from_param(cls, value: object) -> Any:
        # Sign-extended, it suits a parameter of 4 bytes or of 8.
        return c_int64(cls._of(value).c2f())

    def _check_retval_(self) -> Handle:
        return self._of.f2c(c_int32(self.value or 0).value)


class Stable(RawHandle):
    """A mpishim_handle by value."""

    _of: type[Handle]

    @classmethod
    def from_param(cls, value: object) -> Any:
        raw = cls._of(value)._raw
        api.to_value(raw, cls._of._kind, c_uint64())
        return raw

    def _check_retval_(self) -> Handle:
        api.to_value(self, self._of._kind, c_uint64())
        return self._of._wrap(RawHandle.from_buffer_copy(self))


def _returned(result: Handle) -> Handle:
    """Convert a function's result, which has garbage above a 4-byte handle."""
    register = c_uint64.from_buffer(result).value
    return result.from_value(register % 256 ** result._sizeof())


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
    members: dict[str, object] = {
        "from_param": staticmethod(_by_value(kind)),
        "_check_retval_": _returned,
    }
    for form in (Pointer, Fortran, FortranPointer, Stable):
        members[form.__name__] = _OnFirstUse(kind, form)
    for name, member in members.items():
        setattr(kind, name, member)
