"""Making, converting and freeing handles."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from .. import roles
from ..model import Topic
from ..roles import Address, Flag, Handle, Integer, Kind, NewHandle, Size

topic = Topic("Handles")
Value, Constant = roles.integer("u64"), roles.integer("mpishim_constant")
ValueResult = roles.integer_result("u64")
ReadAddress = roles.Role("address", roles.Export("*const c_void"), Address.fortran)
Description = roles.result("mpishim_datatype_info")
OwnedHandle = roles.changed("mpishim_handle")


@topic("handles::from_address")
def from_address(kind: Kind, address: ReadAddress, handle: NewHandle):
    """Checks the C handle at `address`, such as an `MPI_Comm`, and wraps a copy of it, borrowed.
    Even a wild pointer is safe here, at the cost of a system call."""


@topic("Handle::from_value(Kind::new(kind)?, value)")
def from_value(kind: Kind, value: Value, handle: NewHandle):
    """Checks the value of a C handle and wraps it, borrowed. Where the handle is an `int`, the
    value may be zero-extended or sign-extended."""


@topic("handle.to_value(Kind::new(kind)?)")
def to_value(handle: Handle, kind: Kind, value: ValueResult):
    """Checks that a handle is a live or null one of this kind, and gives its `mpishim_handleof`."""


@topic("standard::from_standard(Kind::new(kind)?, value)")
def from_standard(kind: Kind, value: Value, handle: NewHandle):
    """As `mpishim_from_value`, for a handle of code that was built with `mpishim-mpicc`."""


@topic("standard::to_standard(handle, Kind::new(kind)?)")
def to_standard(handle: Handle, kind: Kind, value: ValueResult):
    """As `mpishim_to_value`, for code that was built with `mpishim-mpicc`. Such a handle has 8
    bytes on every MPI."""


@topic("Kind::new(kind).and_then(|kind| state::current()?.width(kind))")
def sizeof(kind: Kind, bytes: Size):
    """The bytes in a C handle of this kind. It works before MPI is initialised."""


@topic("Handle::predefined")
def predefined(constant: Constant, handle: NewHandle):
    """The predefined handle that a constant such as `MPISHIM_COMM_WORLD` names."""


@topic("Handle::predefined(Kind::new(kind)?.null())")
def null(kind: Kind, handle: NewHandle):
    """The null handle of a kind."""


@topic("handle.is_null().map(i32::from)")
def is_null(handle: Handle, flag: Flag):
    """Sets `flag` for a null handle, and clears it for a live one."""


@topic("owned::dup")
def dup(handle: Handle, owned: NewHandle):
    """An owned duplicate of a communicator, info object or datatype. For a communicator this is
    collective, and the duplicate returns its errors."""


@topic("owned::adopt")
def adopt(handle: Handle, owned: NewHandle):
    """An owned handle for the same object, which `mpishim_free` is then to free. It keeps its error
    handler. Predefined handles, messages and objects that are already owned are refused."""


@topic("owned::reclaim")
def reclaim(handle: Handle, owned: NewHandle):
    """The owned handle for an object that mpishim owns already, as when another language made it
    and passed on only its value. Freeing either frees both. For a group, a request or an error
    handler, use `mpishim_adopt`."""


@topic("memory::free")
def free(handle: OwnedHandle):
    """Frees an owned handle's object, collectively where MPI's own call is, and makes `handle`
    null. Using or freeing it again, through any copy, gives `MPISHIM_ERR_FREED`."""


@topic("info::create")
def info_create(info: NewHandle):
    """A new, empty, owned info object."""


@topic("datatype.usable(Kind::Datatype).and_then(|(mpi, raw)| datatype::describe(mpi, raw))")
def datatype_describe(datatype: Handle, description: Description):
    """A datatype's size, extents and envelope, and whether it is predefined."""


@topic("numbers::number_of")
def op_constant(op: Handle, constant: Integer):
    """What stands for an operation handle wherever a call takes `MPISHIM_SUM`: its own constant if
    it is predefined, and otherwise a number that serves until the operation is freed."""
