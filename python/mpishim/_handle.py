"""What the eleven kinds of handle share: conversion, comparison and ownership."""

from __future__ import annotations

import ctypes
import warnings

from . import _constants, _forms, _mpi4py
from ._arguments import integer, pointer, refuse_pickling, type_name
from ._errors import ArgumentError, Error, HandleError, HandleTypeError
from ._lifetime import Ties
from ._native import api, bare
from ._structs import RawHandle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, ClassVar

    from typing_extensions import Self

_to_value = bare("to_value")
_NO_SOURCE = (0,), 1
_lent = Ties()  # from the results of to_mpi4py to their handles


class _Resolver:
    """Supplies `_raw` for handles that do not store it, so that the others pay nothing."""

    def __get__(self, handle: Handle | None, owner: object = None) -> Any:
        if handle is None:
            return self
        # MPI reuses a freed value at once, so only the source can tell that a copy is stale.
        word, copied = handle._source_word
        return handle._copy if word[0] == copied else handle._resolve()


class Handle(ctypes.c_void_p):
    """An MPI handle. It is borrowed unless `dup`, `adopt` or a constructor made it owned.

    It is a ctypes type because ctypes would cut the result of any other `restype` to an int.
    """

    Pointer: ClassVar[type[_forms.Pointer[Self]]]
    """In `argtypes`, a pointer to the C handle."""
    Fortran: ClassVar[type[_forms.Fortran]]
    """In `argtypes` or as `restype`, the Fortran integer by value."""
    FortranPointer: ClassVar[type[_forms.FortranPointer[Self]]]
    """In `argtypes`, the Fortran integer by reference."""
    Stable: ClassVar[type[_forms.Stable]]
    """In `argtypes` or as `restype`, a mpishim_handle."""

    _kind: ClassVar[int]
    _kind_name: ClassVar[str]
    _by_name: ClassVar[dict[str, Any]]
    _by_native: ClassVar[dict[int, Any]]

    _raw: RawHandle = _Resolver()  # type: ignore[assignment]
    _copy: RawHandle  # what `_raw` was when the handle was made
    _name: str | None = None  # of a predefined handle
    _source: object = None  # the mpi4py object that the value was copied from
    _source_word: tuple[Sequence[int], int] = _NO_SOURCE  # a view of its handle, and the value
    _gone: str | None = None  # why the handle can no longer be used
    _must_free = False
    _watch: _forms.Watch = _forms.UNWATCHED

    def __init_subclass__(cls) -> None:
        if Handle in cls.__bases__:
            cls.__module__ = "mpishim"
            cls._kind = getattr(_constants, f"KIND_{cls.__name__.upper()}")
            cls._kind_name = cls.__name__
            cls._by_name, cls._by_native = {}, {}
        _forms.install(cls)

    def __new__(cls, handle: object) -> Self:
        """Borrow an mpi4py object's handle. None is the null handle; ours pass through."""
        if isinstance(handle, cls):
            return handle
        if handle is None:
            return cls._from_call(api.null, cls._kind)
        if isinstance(handle, Handle) and handle._kind == cls._kind:
            return cls._wrap(RawHandle.from_buffer_copy(handle._raw))
        if not _mpi4py.is_instance(handle, cls._kind_name):
            raise HandleTypeError(cls._describe_mistake(handle))
        _mpi4py.require()
        self = cls.from_value(_mpi4py.read(handle))
        if not _mpi4py.is_constant(handle):
            word = _mpi4py.storage(handle)
            self._source, self._source_word = handle, (word, word[0])
            del self._raw
        return self

    def __init__(self, handle: object) -> None:
        pass

    @classmethod
    def _describe_mistake(cls, value: object) -> str:
        name = cls._kind_name
        expected = f"expected a mpishim.{name}, an mpi4py {name} or None, not {type_name(value)}"
        if hasattr(value, "__index__"):
            return (
                f"{expected}; convert a Fortran integer with {name}.f2c "
                f"and a C value with {name}.from_value"
            )
        return expected

    @classmethod
    def _wrap(cls, raw: RawHandle) -> Self:
        self = ctypes.c_void_p.__new__(cls)
        self._hold(raw)
        return self

    def _hold(self, raw: RawHandle) -> None:
        self._copy, self._watch = raw, _forms.UNWATCHED
        if self._source is None:
            self._raw = raw
        ctypes.c_void_p.__init__(self, raw.native)

    @classmethod
    def _from_call(cls, function: Callable[..., None], *arguments: object) -> Self:
        """Call a C function whose last parameter receives a handle."""
        raw = RawHandle()
        function(*arguments, raw)
        self = cls._wrap(raw)
        if raw.slot:
            self._must_free = True
        return self

    @classmethod
    def _predefined(cls, name: str) -> Self:
        """The handle of that name, whose value is looked up on first use."""
        if name not in cls._by_name:
            cls._by_name[name] = ctypes.c_void_p.__new__(cls)
            cls._by_name[name]._name = name
        return cls._by_name[name]  # type: ignore[no-any-return]

    def _resolve(self) -> RawHandle:
        if self._gone:
            raise HandleError(f"this {self._kind_name} {self._gone}", "FREED")
        if self._name is None:
            raise HandleError(
                f"this {self._kind_name} was borrowed from an mpi4py object that has since been "
                "freed or completed; use it only while that object is live",
                "FREED",
            )
        raw = RawHandle()
        api.predefined(getattr(_constants, self._name), raw)
        self._hold(raw)
        return raw

    def _as_predefined(self) -> Self | None:
        """The named constant that this handle equals, if there is one."""
        if self._name:
            return self
        if not self._by_native:
            known: dict[int, Any] = {}
            for constant in self._by_name.values():
                try:
                    known.setdefault(constant._raw.native, constant)
                except Error:  # this MPI lacks it, or is finalised
                    continue
            self._by_native.update(known)
        return self._by_native.get(self._copy.native)

    @classmethod
    def _convert(cls, function: Callable[..., None], value: object, limit: int) -> Self:
        try:
            number = integer(value, f"the {cls._kind_name} handle", -(2**63), limit)
            return cls._from_call(function, cls._kind, number)
        except ArgumentError as error:
            kind = HandleTypeError if isinstance(error, TypeError) else HandleError
            raise kind(str(error), error.code.removeprefix("MPISHIM_ERR_")) from None

    @classmethod
    def f2c(cls, fortran: int) -> Self:
        """Borrow the handle that a Fortran integer stands for."""
        return cls._convert(api.f2c, fortran, 2**63 - 1)

    @classmethod
    def from_value(cls, value: int) -> Self:
        """Borrow a C handle given as an integer: signed, unsigned or sign-extended."""
        return cls._convert(api.from_value, value, 2**64 - 1)

    @classmethod
    def from_address(cls, address: int) -> Self:
        """Borrow a copy of the C handle that is stored at an address."""
        return cls._from_call(api.from_address, cls._kind, pointer(address, "address"))

    def c2f(self) -> int:
        """Return the Fortran integer for this handle."""
        fortran = ctypes.c_int32()
        api.c2f(self._raw, fortran)
        return fortran.value

    @property
    def value(self) -> int:  # type: ignore[override]
        """The C handle as an unsigned integer."""
        value = ctypes.c_uint64()
        api.to_value(self._raw, self._kind, value)
        return value.value

    @classmethod
    def _sizeof(cls) -> int:
        size = ctypes.c_size_t()
        api.sizeof(cls._kind, size)
        return size.value

    def to_mpi4py(self) -> Any:
        """Return a borrowed mpi4py object of the most specific class.

        It keeps this handle alive, and becomes the null handle when this one is freed.
        """
        native = self.value
        constant = self._as_predefined()
        if constant is not None and self:
            theirs = getattr(_mpi4py.require(), str(constant._name), None)
            if theirs is not None and _mpi4py.storage(theirs)[0] == native:
                return theirs
        result = _mpi4py.create(self._kind_name, native)
        _lent.tie(result, self)
        return result

    @property
    def owned(self) -> bool:
        """Whether `free` may be called on this handle."""
        return not self._name and not self._gone and bool(self._copy.slot)

    def dup(self) -> Self:
        """Return an owned duplicate of a communicator (collectively), an info or a datatype."""
        return self._from_call(api.dup, self._raw)

    def adopt(self) -> Self:
        """Take over the duty to free this handle, and return it."""
        raw = RawHandle()
        api.adopt(self._raw, raw)
        self._hold(raw)
        self._must_free = True
        return self

    def free(self) -> None:
        """Free an owned handle. This is collective for a communicator, window or file."""
        raw = RawHandle.from_buffer_copy(self._raw)
        api.free(raw)
        self._retire("has been freed; do not use it after free() or its `with` block", raw.native)

    def _retire(self, reason: str, null: int) -> None:
        """Refuse further use, and make the mpi4py objects that share the value null."""
        self._gone, self._must_free, self._watch = reason, False, _forms.UNWATCHED
        self._source_word = _NO_SOURCE
        vars(self).pop("_raw", None)
        ctypes.c_void_p.__init__(self, null)
        for alias in (self._source, *_lent.holders(self)):
            if alias is not None:
                _mpi4py.storage(alias)[0] = null
        self._source = None

    def _freed_through_copy(self) -> bool:
        result: int = _to_value(self._copy, self._kind, (ctypes.c_uint64 * 1)())
        return result == _constants.ERR_FREED

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.owned and not self._freed_through_copy():
            self.free()

    def __del__(self) -> None:
        # Freeing may be collective, and ranks collect their garbage at different times.
        if self._must_free and not self._freed_through_copy():
            message = f"{self!r} was never freed; call free() or use it in a `with` block"
            warnings.warn(message, ResourceWarning, stacklevel=2, source=self)

    def __bool__(self) -> bool:
        """False for the null handle, and for one that has been freed."""
        if self._gone:
            return False
        flag = ctypes.c_int32()
        api.is_null(self._raw, flag)
        return not flag.value

    def __eq__(self, other: object) -> bool:
        if _mpi4py.is_instance(other, self._kind_name):
            other = type(self)(other)
        if not isinstance(other, Handle):
            return NotImplemented
        if self._kind != other._kind:
            return False
        if self._gone or other._gone or (self._name and other._name):
            return self is other
        return bool(self._raw.native == other._raw.native)

    def __hash__(self) -> int:
        # By name where there is one, so that constants can be keys before MPI is initialised.
        constant = self._as_predefined()
        return hash(self._copy.native if constant is None else constant._name)

    def __repr__(self) -> str:
        if self._gone:
            state = "freed"
        elif (constant := self._as_predefined()) is not None:
            state = str(constant._name)
        else:
            state = f"{self._copy.native:#x} {'owned' if self.owned else 'borrowed'}"
        return f"<mpishim.{self._kind_name} {state}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    __reduce_ex__ = __reduce__ = refuse_pickling


def _as_handle(value: object) -> Handle:
    if isinstance(value, Handle):
        return value
    for kind in Handle.__subclasses__():
        if _mpi4py.is_instance(value, kind._kind_name):
            return kind(value)
    raise HandleTypeError(f"expected a mpishim or mpi4py handle, not {type_name(value)}")


def sizeof(handle: object) -> int:
    """Return the size in bytes of the C handle, given a handle or its class, ours or mpi4py's."""
    given = handle if isinstance(handle, type) else type(handle)
    for kind in Handle.__subclasses__():
        if issubclass(given, (kind, getattr(_mpi4py.imported(), kind._kind_name, kind))):
            return kind._sizeof()
    raise HandleTypeError(f"expected a mpishim or mpi4py handle or class, not {given.__name__}")


def handleof(handle: object) -> int:
    """Return the C handle as an unsigned integer, given ours or mpi4py's."""
    return _as_handle(handle).value


def addressof(handle: object) -> int:
    """Return the address of the C handle, ours or mpi4py's. It is valid while `handle` lives."""
    handleof(handle)
    if isinstance(handle, Handle):
        return ctypes.addressof(handle._raw)
    return int(_mpi4py.imported()._addressof(handle))
