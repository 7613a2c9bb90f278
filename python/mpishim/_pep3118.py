"""CPython's buffer protocol, which memoryview exposes except for the address."""

from __future__ import annotations

from ctypes import (
    POINTER,
    Structure,
    c_char_p,
    c_int,
    c_int64,
    c_ssize_t,
    c_void_p,
    py_object,
    sizeof,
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


_get = python_api("PyObject_GetBuffer", c_int, py_object, POINTER(_PyBuffer), c_int)
_release = python_api("PyBuffer_Release", None, POINTER(_PyBuffer))
_make_view = python_api("PyMemoryView_FromBuffer", py_object, POINTER(_PyBuffer))


def _ask(view: memoryview) -> _PyBuffer:
    described = _PyBuffer()
    _get(view, described, _STRIDES_AND_FORMAT)
    _release(described)
    return described


def _read_in_place(view: memoryview) -> _PyBuffer:
    """CPython's macro PyMemoryView_GET_BUFFER, which is several times faster than asking."""
    return _PyBuffer.from_address(id(view) + _OFFSET)


# A memoryview ends with its Py_buffer and one more pointer; the sample proves it.
_OFFSET = memoryview.__basicsize__ - sizeof(_PyBuffer) - sizeof(c_void_p)
_SAMPLE = memoryview(b"sample")
describe = _read_in_place if _read_in_place(_SAMPLE).buf == _ask(_SAMPLE).buf else _ask
"""Gives the Py_buffer of a view, which is valid while the view is."""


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
