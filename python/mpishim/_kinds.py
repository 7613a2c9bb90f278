"""The classes of handles. Their methods are compiled, apart from these few."""

from __future__ import annotations

import ctypes

from . import _core as core
from . import _forms

TYPE_CHECKING = False  # importing typing would double the package's import time
if TYPE_CHECKING:
    from typing import Any, ClassVar, TypeVar

    from typing_extensions import Self

    H = TypeVar("H", bound="Handle")


class Handle(core.HandleBase, ctypes.c_void_p):
    """An MPI handle. It is borrowed unless `dup`, `adopt` or a constructor made it owned."""

    __slots__ = ("_state",)

    Pointer: ClassVar[type[_forms.Pointer[Self]]]
    """In `argtypes`, a pointer to the C handle."""
    Fortran: ClassVar[type[_forms.Fortran]]
    """In `argtypes` or as `restype`, the Fortran integer by value."""
    FortranPointer: ClassVar[type[_forms.FortranPointer[Self]]]
    """In `argtypes`, the Fortran integer by reference."""
    Stable: ClassVar[type[_forms.Stable]]
    """In `argtypes` or as `restype`, a mpishim_handle."""
    Standard: ClassVar[type[_forms.Standard]]
    """In `argtypes` or as `restype`, the handle of a library built with mpishim-mpicc."""
    StandardPointer: ClassVar[type[_forms.StandardPointer[Self]]]
    """In `argtypes`, a pointer to that."""
    StandardFortran: ClassVar[type[_forms.StandardFortran]]
    """As `Fortran`, for a library built with mpishim-mpifort."""
    StandardFortranPointer: ClassVar[type[_forms.StandardFortranPointer[Self]]]
    """As `FortranPointer`, for such a library."""

    _kind: ClassVar[int]
    _requirement: ClassVar[int] = 0
    _predefined_type: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        if Handle in cls.__bases__:
            cls.__module__, cls._kind = "mpishim", core.KINDS.index(cls.__name__) + 1
            # On Python 3.9 a compiled base has a `__new__` that would come first, and fail.
            cls.__new__ = Handle.__dict__["__new__"]  # type: ignore[method-assign]
        _forms.install(cls)
        core.unbind_class_methods(cls)

    def __new__(cls, handle: object) -> Self:
        """Borrow an mpi4py object's handle. None is the null handle; ours pass through."""
        return cls._borrow(handle)

    def __init__(self, handle: object) -> None:
        pass

    def _check_retval_(self) -> Self:
        """Convert a function's result, which has garbage above a 4-byte handle."""
        return self.from_value(ctypes.c_uint64.from_buffer(self).value % 256 ** self._sizeof())

    def __enter__(self) -> Self:
        return self

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Comm(core.CommCalls, core.CommBase, Handle):
    """An MPI_Comm. Its transfers take a Buffer, or anything that Buffer takes."""

    NonNull: ClassVar[type[Comm]]
    """In `argtypes`, as Comm and with its forms, but the null communicator is refused."""
    Intra: ClassVar[type[Comm]]
    """The same for an intracommunicator."""
    Cartesian: ClassVar[type[Comm]]
    """The same for a communicator with a Cartesian topology."""


class _Required(Comm):
    """Gives a plain Comm, if that meets a requirement."""

    def _check_retval_(self) -> Any:
        return type(self)(Comm.from_value(super()._check_retval_().value))


# The numbers are those of the MPISHIM_REQUIRE_ constants.
for _number, _name in enumerate(("NonNull", "Intra", "Cartesian"), 1):
    _fields = {"__module__": "mpishim", "__qualname__": f"Comm.{_name}", "_requirement": _number}
    setattr(Comm, _name, type(_name, (_Required,), _fields))


class Group(Handle):
    """An MPI_Group."""


class Info(core.InfoBase, Handle):
    """An MPI_Info."""


class Win(core.WinCalls, core.WinBase, Handle):
    """An MPI_Win. Creating and freeing one are collective.

    An access is complete, and its buffers are released, at this class's fence, flush or unlock.
    """


class Datatype(core.DatatypeBase, Handle):
    """An MPI_Datatype."""


class Op(Handle):
    """An MPI_Op."""


class Request(Handle):
    """An MPI_Request. mpishim's own non-blocking calls return a Transfer instead."""


class Message(Handle):
    """An MPI_Message."""


class File(Handle):
    """An MPI_File."""


class Errhandler(Handle):
    """An MPI_Errhandler."""


class Session(Handle):
    """An MPI_Session."""


def predefined(kind: type[H], name: str) -> H:
    """Make a predefined handle."""
    return kind._predefined_type._predefined(name)  # type: ignore[no-any-return]


def _predefined_type(kind: type[Handle]) -> type:
    """A class that passes for `kind`, but is none of ctypes's.

    With no `argtypes`, ctypes would read one of its own objects from memory, where a constant has
    no value until MPI runs. Any other object is asked for its `_as_parameter_` at each call.
    """
    bases = [base for base in kind.__mro__ if base.__module__ == core.__name__]
    members = {**vars(Handle), **vars(kind), "__slots__": ("_state", "__dict__", "__weakref__")}
    for name in ("_state", "__dict__", "__weakref__", "__init_subclass__", "__new__"):
        members.pop(name, None)
    members["__class__"] = property(lambda self: kind)
    members["_as_parameter_"] = property(kind.from_param)
    return type(kind.__name__, tuple(bases), members)


_KINDS = [globals()[name] for name in core.KINDS]
for _kind in _KINDS:
    _kind._predefined_type = _predefined_type(_kind)
core.set_handle_classes(
    Handle,
    _KINDS,
    [kind._predefined_type for kind in _KINDS],
    [Comm.NonNull, Comm.Intra, Comm.Cartesian],
)
