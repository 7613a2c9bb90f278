"""Describes any supported array to the library as a mpishim_buffer."""

from __future__ import annotations

from ctypes import byref, c_int64

from . import _constants, _dlpack, _elements
from ._arguments import int64, pointer, type_name
from ._errors import ArgumentError, ArgumentTypeError
from ._native import api, bare, last_error
from ._pep3118 import pointers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ._elements import Element
    from ._structs import RawBuffer

_READ_ONLY = _constants.BUFFER_READ_ONLY
_FORTRAN_ORDER = _constants.BUFFER_FORTRAN_ORDER
_strided = bare("buffer_strided")
_known_formats: dict[str, Element] = {}


def describe(
    source: Any, element: Element | None, flags: int, stream: int | None, raw: RawBuffer
) -> object:
    """Fill `raw`, and return what keeps the memory alive. `element` overrides the source's own."""
    try:
        view = memoryview(source)
    except (TypeError, ValueError, BufferError):
        return _from_other_protocols(source, element, flags, stream, raw)
    if view.suboffsets:
        raise ArgumentError("the array is made of pointers to rows; copy it into one", "BUFFER")
    address, shape, strides = pointers(view)
    if view.readonly:
        flags |= _READ_ONLY
    if element is None:
        element = _known_formats.get(view.format)
        if element is None or element.size != view.itemsize:
            _elements.refuse_objects(view.format)
            element = _known_formats[view.format] = _elements.from_format(
                view.format, view.itemsize
            )
        result = _strided(address, element.code, view.ndim, shape, strides, flags, byref(raw))
        if result:
            raise last_error(result)
    else:
        _elements.refuse_objects(view.format)
        strided(address.value, element, view.itemsize, view.shape or (), view.strides, flags, raw)
    return view


def _from_other_protocols(
    source: Any, element: Element | None, flags: int, stream: int | None, raw: RawBuffer
) -> object:
    # NumPy gets here with types that neither the buffer protocol nor its DLPack export has.
    if hasattr(source, "__array_interface__"):
        return _from_interface(source, source.__array_interface__, element, flags, raw)
    if hasattr(source, "__dlpack__"):
        try:
            capsule, tensor, readonly = _dlpack.take(source, stream)
        except ArgumentError:
            if not hasattr(source, "__cuda_array_interface__"):
                raise
        else:
            if element is None:
                api.buffer_from_dlpack(tensor, flags | _READ_ONLY * readonly, raw)
            else:
                api.buffer_from_dlpack(tensor, _READ_ONLY * readonly, raw)
                rearrange(raw, element, flags)
            return source, capsule
    if hasattr(source, "__cuda_array_interface__"):
        return _from_interface(source, source.__cuda_array_interface__, element, flags, raw)
    raise ArgumentTypeError(
        f"a {type_name(source)} has no memory to share; expected an object with the buffer "
        "protocol, DLPack or the CUDA array interface, such as a NumPy array",
        "BUFFER",
    )


def _from_interface(
    source: object, interface: Any, element: Element | None, flags: int, raw: RawBuffer
) -> object:
    """Read __array_interface__ or __cuda_array_interface__."""
    name = f"the array interface of this {type_name(source)}"
    try:
        (address, readonly), typestr = interface["data"], interface["typestr"]
        shape, itemsize = tuple(interface["shape"]), int(typestr[2:].partition("[")[0] or 0)
    except (KeyError, TypeError, ValueError) as error:
        raise ArgumentError(
            f"{name} needs shape, typestr and data=(address, readonly): {error!r}", "BUFFER"
        ) from None
    if interface.get("mask") is not None:
        raise ArgumentError(f"{name} has a mask; pass the data and the mask apart", "BUFFER")
    stream = interface.get("stream")
    if stream == 0:
        raise ArgumentError(f"{name} has the ambiguous stream 0; expected 1, 2 or None", "BUFFER")
    stream = pointer(stream or 0, "the stream")
    dtype = getattr(source, "dtype", None)
    _elements.refuse_objects("O" if getattr(dtype, "hasobject", False) else typestr)
    element = element or _elements.from_typestr(typestr, dtype)
    flags |= _READ_ONLY if readonly else 0
    address = pointer(address or 0, "the address")
    strided(address, element, itemsize, shape, interface.get("strides"), flags, raw)
    raw.stream = stream
    return source


def _dense_strides(shape: Sequence[int], itemsize: int) -> list[int]:
    strides = []
    for extent in reversed(shape):
        strides.append(itemsize)
        itemsize *= extent
    return strides[::-1]


def is_dense(shape: Sequence[int], strides: Sequence[int], itemsize: int) -> bool:
    """Whether the elements follow one another in memory, last index fastest."""
    dimensions = zip(shape, strides, _dense_strides(shape, itemsize))
    return 0 in shape or all(extent == 1 or given == dense for extent, given, dense in dimensions)


def strided(
    address: int | None,
    element: Element,
    itemsize: int,
    shape: Sequence[int],
    strides: Sequence[int] | None,
    flags: int,
    raw: RawBuffer,
) -> None:
    """Describe items of `itemsize` bytes, read as `element`s."""
    shape = [int64(extent, "an extent") for extent in shape]
    strides = _dense_strides(shape, itemsize) if strides is None else strides
    strides = [int64(stride, "a stride") for stride in strides]
    if len(strides) != len(shape):
        raise ArgumentError(f"the shape {shape} and the strides {strides} differ in length")
    if itemsize != element.size:
        if flags & _FORTRAN_ORDER:
            shape, strides, flags = shape[::-1], strides[::-1], flags & ~_FORTRAN_ORDER
        if is_dense(shape, strides, itemsize) and min(shape, default=0) >= 0:
            nbytes = int64(_dense_strides([1, *shape], itemsize)[0], "the size")
            api.buffer_wrap(address, nbytes, element.code, flags, raw)
            return
        if itemsize % element.size:
            raise ArgumentError(
                f"strided items of {itemsize} bytes cannot be read as {element.name}; "
                "use a contiguous array",
                "COUNT",
            )
        shape, strides = [*shape, itemsize // element.size], [*strides, element.size]
    dimensions = c_int64 * len(shape)
    api.buffer_strided(
        address, element.code, len(shape), dimensions(*shape), dimensions(*strides), flags, raw
    )


def rearrange(raw: RawBuffer, element: Element | None, flags: int) -> None:
    """Describe the same memory again, with another element or order."""
    own = _elements.BY_CODE.get(raw.element)
    if own is None:
        raise ArgumentError("a buffer of an MPI datatype takes no other dtype or order", "TYPE")
    kept = raw.stream, raw.allocation
    shape, strides = raw.shape[: raw.ndim], raw.strides[: raw.ndim]
    flags |= raw.flags & _READ_ONLY
    strided(raw.address, element or own, own.size, shape, strides, flags, raw)
    raw.stream, raw.allocation = kept
