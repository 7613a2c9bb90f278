"""Memory from MPI_Alloc_mem."""

from __future__ import annotations

from . import _elements, _transfer
from ._allocation import Allocation
from ._arguments import int64, type_name
from ._buffer import Buffer
from ._errors import ArgumentTypeError, Error
from ._info import optional_info
from ._native import api
from ._structs import RawBuffer


def alloc_mem(nbytes: int, dtype: object = "byte", info: object = None) -> Buffer:
    """Allocate memory through MPI. It stays until `free_mem`."""
    raw, element = RawBuffer(), _elements.from_dtype(dtype)
    api.alloc_mem(int64(nbytes, "nbytes"), element.code, optional_info(info), raw)
    leak = f"{nbytes} bytes from mpishim.alloc_mem were never freed; call mpishim.free_mem"
    return Buffer._wrap(raw, None, Allocation(leak_warning=leak))


def free_mem(buffer: Buffer) -> None:
    """Free what `alloc_mem` returned. This is refused while anything still uses the memory."""
    if not isinstance(buffer, Buffer):
        raise ArgumentTypeError(f"expected a Buffer from alloc_mem, not {type_name(buffer)}")
    _transfer.poll_dropped()
    allocation = buffer._allocation
    views = allocation.count_views() if allocation and allocation.leak_warning else 0
    if views:
        raise Error(
            f"{views} array(s) or mapping(s) still view this memory; delete or unmap them first",
            "PENDING",
        )
    # Given a copy, the library tells later users of `buffer` that it was freed.
    api.free_mem(RawBuffer.from_buffer_copy(buffer._raw))
    if allocation:
        allocation.leak_warning = None
