"""Passes handles and buffers through cffi. Importing this module imports cffi."""

from __future__ import annotations

import ctypes
import os
import re
from typing import Any

import cffi

from . import _declarations, _forms, _runtime
from ._core import KINDS, Buffer
from ._errors import ArgumentTypeError, Error
from ._kinds import Handle
from ._library import library

__all__ = ["FFI"]


class FFI(cffi.FFI):
    """A cffi.FFI that knows mpishim.h, MPI_Fint, and MPI's handle types as this MPI has them.

    Its `form` parameters are what goes in ctypes's `argtypes`: Comm, Comm.Pointer, Buffer, ...
    With `standard`, the types are those of a library that was built with mpishim-mpicc.
    """

    def __init__(self, *, standard: bool = False) -> None:
        super().__init__()
        self._knows_mpi, self._is_standard = False, standard
        self.cdef(_declarations.TEXT)
        already_open: Any = self.cast("void *", library._handle)
        self.lib: Any = self.dlopen(already_open)
        """The functions and constants of mpishim.h."""

    def _declare_mpi(self) -> None:
        if not self._knows_mpi:
            lines = ["typedef int MPI_Fint;"]
            for kind in Handle.__subclasses__():
                name = f"MPI_{kind.__name__}"
                try:
                    is_int = not self._is_standard and kind._sizeof() == 4
                    base = "int" if is_int else f"struct {name}_s *"
                except Error as error:
                    if error.code == "MPISHIM_ERR_UNSUPPORTED":  # sessions, before MPI 4
                        continue
                    raise
                lines.append(f"typedef {base} {name};")
            super().cdef("\n".join(lines))
            self._knows_mpi = True

    def cdef(self, csource: str, *args: Any, **kwargs: Any) -> None:
        """Parse declarations. If they name MPI's types, an MPI must be loaded by now."""
        if re.search(r"\bMPI_[A-Z][a-z]", csource):
            self._declare_mpi()
        super().cdef(csource, *args, **kwargs)

    def load(self, name: str | os.PathLike[str]) -> Any:
        """Like `dlopen`, but raise MismatchError if the library uses another MPI."""
        _runtime.load(name)
        return self.dlopen(os.fsdecode(name))

    def argument(self, form: Any, value: object) -> Any:
        """Convert a handle, an array or the result of `out()` for a parameter of that form."""
        if form is Buffer:
            buffer = Buffer.from_param(value)
            return self._kept("mpishim_buffer", buffer._as_parameter_.value or 0, buffer)
        kind, converted = _kind(form), form.from_param(value)
        if issubclass(form, _forms.Fortran):
            return converted.value
        if issubclass(form, _forms.Stable):
            return self.new("mpishim_handle *", self._pointer("mpishim_handle", converted)[0])[0]
        if issubclass(form, _forms.FortranPointer):
            return self._pointer("int", converted)
        self._check_abi(form)
        self._declare_mpi()
        name = f"MPI_{KINDS[kind._kind - 1]}"
        if issubclass(form, (_forms.Pointer, _forms.StandardPointer)):
            return self._pointer(name, converted)
        return self.cast(name, (converted if self._is_standard else kind(value)).value)

    def result(self, form: Any, value: Any) -> Any:
        """Convert what a function returned, or what a callback was given, to a borrowed handle."""
        kind = _kind(form)
        if issubclass(form, _forms.Fortran):
            return kind.f2c(int(value))
        if issubclass(form, _forms.Stable):
            stored = self.buffer(self.new("mpishim_handle *", value))
            return form.from_buffer_copy(stored[:])._check_retval_()
        self._check_abi(form)
        if issubclass(form, _forms.Standard):
            return kind.from_standard(int(self.cast("intptr_t", value)))
        if form is not kind:
            raise ArgumentTypeError(f"{form.__qualname__} is not a result; use its out()")
        return kind.from_value(int(self.cast("intptr_t", value)))

    def _check_abi(self, form: Any) -> None:
        if issubclass(form, (_forms.Standard, _forms.StandardPointer)) != self._is_standard:
            raise ArgumentTypeError(
                f"{form.__qualname__} is for an FFI(standard={not self._is_standard})"
            )

    def _pointer(self, element: str, storage: Any) -> Any:
        memory = storage.storage if isinstance(storage, _forms.Copy) else storage
        return self._kept(element, ctypes.addressof(memory), storage)

    def _kept(self, element: str, address: int, owner: object) -> Any:
        """A pointer that keeps `owner` alive."""
        return self.gc(self.cast(f"{element} *", address), lambda _: owner)


def _kind(form: Any) -> type[Handle]:
    kind = getattr(form, "_of", form)
    if not (isinstance(kind, type) and issubclass(kind, Handle)):
        raise ArgumentTypeError(f"expected a form such as mpishim.Comm.Pointer, not {form!r}")
    return kind
