"""CPython's buffer protocol, which memoryview exposes except for the address."""

from __future__ import annotations

from ctypes import (
    POINTER,
    Structure,
    byref,
    c_char_p,
    c_int,
    c_int64,
    c_ssize_t,
    c_void_p,
    py_object,
    pythonapi,
)

from ._lifetime import Ties
from ._native import python_api

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._elements import Element

_STRIDES_AND_FORMAT = 0x1C
_owners = Ties()


class _PyBuffer(Structure):
    _fields_ = (
        ("buf", c_void_p),
        ("obj", c_void_p),
        ("len", c_ssize_t),
        ("itemsize", c_ssize_t),
        ("readonly", c_int),
        ("ndim", c_int),
        ("format", c_char_p),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("suboffsets", c_void_p),
        ("internal", c_void_p),
    )


# With no argtypes, since these run for every array that is passed without a prepared Buffer.
_get, _release = pythonapi["PyObject_GetBuffer"], pythonapi["PyBuffer_Release"]
_make_view = python_api("PyMemoryView_FromBuffer", py_object, POINTER(_PyBuffer))


def describe(view: memoryview) -> tuple[int | None, object, object]:
    """The address, and C arrays of the shape and strides, all valid while `view` is."""
    described = _PyBuffer()
    reference = byref(described)
    _get(py_object(view), reference, _STRIDES_AND_FORMAT)
    _release(reference)
    return described.buf, described.shape, described.strides


def view_of(
    address: int,
    element: Element,
    shape: tuple[int, ...],
    strides: tuple[int, ...],
    readonly: bool,
    owner: object,
) -> memoryview:
    """A view of any layout, which keeps `owner` alive."""
    nbytes = element.size
    for extent in shape:
        nbytes *= extent
    described = _PyBuffer(address or 1, None, nbytes, element.size, readonly, len(shape))
    described.format = element.format
    dimensions = c_int64 * len(shape)
    described.shape, described.strides = dimensions(*shape), dimensions(*strides)
    view: memoryview = _make_view(described)
    _owners.tie(view, owner)
    # A slice of `view` would let go of it. Through a PickleBuffer, every slice holds it.
    from pickle import PickleBuffer

    return memoryview(PickleBuffer(view))
