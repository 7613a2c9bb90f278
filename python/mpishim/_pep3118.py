"""CPython's buffer protocol, which memoryview exposes except for the address."""

from __future__ import annotations

from ctypes import (
    POINTER,
    Structure,
    addressof,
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

    Pointers = tuple[c_void_p, c_void_p, c_void_p]

_STRIDES_AND_FORMAT = 0x1C
_MOST_PLACES = 256
_places: dict[int, Pointers] = {}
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


_SHAPE, _STRIDES = _PyBuffer.shape.offset, _PyBuffer.strides.offset
_get = python_api("PyObject_GetBuffer", c_int, py_object, POINTER(_PyBuffer), c_int)
_release = python_api("PyBuffer_Release", None, POINTER(_PyBuffer))
_make_view = python_api("PyMemoryView_FromBuffer", py_object, POINTER(_PyBuffer))


def _fields_at(address: int) -> Pointers:
    """The pointers of the Py_buffer at `address`. They are read when they are used, not now."""
    at = c_void_p.from_address
    return at(address), at(address + _SHAPE), at(address + _STRIDES)


def _ask(view: memoryview) -> Pointers:
    described = _PyBuffer()
    _get(view, described, _STRIDES_AND_FORMAT)
    buf, shape, strides = (c_void_p(field.value) for field in _fields_at(addressof(described)))
    _release(described)
    return buf, shape, strides


def _read_in_place(view: memoryview) -> Pointers:
    """CPython's macro PyMemoryView_GET_BUFFER, which is many times faster than asking.

    Short-lived views reuse a few addresses. What is remembered is where the fields of a view at
    that address lie, never what they hold, so it cannot go stale.
    """
    fields = _places.get(id(view))
    if fields is None:
        if len(_places) >= _MOST_PLACES:
            _places.clear()
        fields = _places[id(view)] = _fields_at(id(view) + _OFFSET)
    return fields


# A memoryview ends with its Py_buffer and one more pointer; the sample proves it.
_OFFSET = memoryview.__basicsize__ - sizeof(_PyBuffer) - sizeof(c_void_p)
_SAMPLE = memoryview(b"sample")
pointers = _read_in_place if _read_in_place(_SAMPLE)[0].value == _ask(_SAMPLE)[0].value else _ask
"""Gives a view's data, shape and strides as ctypes arguments, which are valid while the view is."""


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
