"""Buffers, mappings and devices."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from .. import roles
from ..model import FORTRAN_ONLY, Topic
from ..roles import Address, Bits, Element, Int32, Int64, Integer, Memory, NewBuffer, OptionalHandle

topic = Topic("Buffers and devices")
Measured = roles.data("memory", "type(*), intent(in)")
Count = roles.optional_result(roles.integer_result("i64"), in_fortran=False)
Allocated, Mapped = roles.changed("mpishim_buffer"), roles.changed("mpishim_mapping")
NewMapping, Device = roles.result("mpishim_mapping"), roles.integer("mpishim_device")


@topic(FORTRAN_ONLY, keeps=True)
def buffer_from_array(data: Memory, buffer: NewBuffer):
    """Describes `data` where it lies. It needs the `target` attribute, and must outlive the
    buffer."""


@topic("mpishim_buffer::wrap(address.cast(), nbytes, element, flags)")
def buffer_wrap(address: Address, nbytes: Int64, element: Element, flags: Bits, buffer: NewBuffer):
    """Describes `nbytes` of host or device memory at `address` as adjacent elements. `flags` are
    `MPISHIM_BUFFER_` bits. The address may be null if there are no bytes. It needs no MPI."""


@topic("buffer.view()?.section(count, displacement, datatype)", keeps=True)
def buffer_section(
    data: Memory, count: Int64, displacement: Int64, datatype: OptionalHandle, section: NewBuffer
):
    """The `count` elements, or `MPISHIM_COUNT_REST`, after the first `displacement` in logical
    order. A `datatype` is laid over the elements as if they were adjacent, and both numbers then
    count its extents. Commit it first, and keep it for as long as the section is used."""


@topic("buffers::size", keeps=True)
def buffer_size(data: Measured, count: Count, nbytes: Count):
    """Checks a buffer, and gives its number of elements and its bytes of data, gaps aside."""


@topic("buffers::alloc_mem")
def alloc_mem(nbytes: Int64, element: Element, info: OptionalHandle, buffer: NewBuffer):
    """`MPI_Alloc_mem`, as a buffer of adjacent elements. `nbytes` may be 0. Free it with
    `mpishim_free_mem`."""


@topic("buffers::free_mem")
def free_mem(buffer: Allocated):
    """Frees memory from `mpishim_alloc_mem`, and empties `buffer`. It and all its copies and
    sections give `MPISHIM_ERR_FREED` afterwards. It is `MPISHIM_ERR_PENDING` while a staged
    mapping, a transfer or a window uses the memory."""


@topic("buffers::map", keeps=True)
def map(data: Memory, options: Bits, mapping: NewMapping):
    """Makes a buffer's data available to MPI or a library, after waiting for its stream. `options`
    has `MPISHIM_MAP_READ`, `MPISHIM_MAP_WRITE` or both, and may ask for host memory
    (`MPISHIM_MAP_HOST`), adjacent elements (`MPISHIM_MAP_CONTIGUOUS`) or a private copy
    (`MPISHIM_MAP_COPY`). Contiguous memory that meets them passes through, with no copy and no
    allocation. Follow it with `mpishim_unmap`."""


@topic("buffers::unmap")
def unmap(mapping: Mapped):
    """Writes the data back if it was mapped for writing, and releases and zeroes the mapping. Call
    it once MPI has finished with the data. It releases the mapping even if a device fails."""


@topic("gpu_aware::ask(active().ok(), device)")
def gpu_aware(device: Device, answer: Integer):
    """Whether MPI takes pointers to this device's memory: an `MPISHIM_GPU_AWARE_` constant. Only
    yes avoids staging. An override decides if there is one; else it is unknown unless MPI is
    initialised and has a query for the device. Reductions and one-sided calls are staged after
    MPI's own yes too, unless this MPI is known to take device memory in them."""


@topic("gpu_aware::set_override")
def gpu_aware_set(answer: Int32):
    """Overrides the answer of `mpishim_gpu_aware` for every device. `MPISHIM_GPU_AWARE_UNKNOWN`
    removes the override, which leaves the environment's `MPISHIM_GPU_AWARE=yes` or `no`."""
