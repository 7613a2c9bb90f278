"""MPI's own arrays, statuses and sentinels."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from .. import roles
from ..model import FORTRAN_ONLY, Topic
from ..roles import Handle, Int32, Kind, Size

topic = Topic("MPI's own arrays, statuses and sentinels")
Read, Written = roles.declared("type(*), intent(in)"), roles.declared("type(*), intent(inout)")
Variable = roles.declared("type(*), intent(in), target", "memory")
NativeStatus = roles.declared("type(*)")
AddressResult, NewStatus = roles.result("*mut c_void"), roles.result("mpishim_status")
ReadStatus = roles.Role(
    "declared", roles.Export(""), roles.Fortran(("type(mpishim_status), intent(in) :: {0}",))
)


@topic(FORTRAN_ONLY)
def f2c_array(kind: Kind, fortran: Read, native: Written):
    """Converts every handle in `fortran` (integers or mpi_f08's types), or none, into a packed C
    array in `native`. One `integer(c_intptr_t)` for each handle is room enough on every MPI."""


@topic(FORTRAN_ONLY)
def c2f_array(kind: Kind, native: Read, fortran: Written):
    """The reverse: fills the whole of `fortran` from the C array in `native`."""


@topic(FORTRAN_ONLY)
def status_from_native(native: Read, datatype: Handle, status: NewStatus):
    """Reads an integer status array or mpi_f08's `type(MPI_Status)`, counting in `datatype`."""


@topic(FORTRAN_ONLY)
def status_to_native(status: ReadStatus, datatype: Handle, native: NativeStatus):
    """Writes one. `MPI_STATUS_IGNORE` is left alone."""


@topic("Ok(state::current()?.status.size)")
def status_sizeof(bytes: Size):
    """The bytes in an `MPI_Status`; a Fortran status has a quarter as many integers. It works
    before MPI is initialised."""


@topic(FORTRAN_ONLY, keeps=True)
def sentinel_f2c(variable: Variable, address: AddressResult):
    """The address to give C for a contiguous `variable`: C's own sentinel for `MPI_IN_PLACE` and
    its like, and otherwise the address of `variable`."""


@topic("sentinel::get(sentinel).map(|it| it as *mut c_void)")
def sentinel_get(sentinel: Int32, address: AddressResult):
    """C's value of an `MPISHIM_SENTINEL_` constant on this MPI."""


@topic(FORTRAN_ONLY, keeps=True)
def sentinel_register(sentinel: Int32, variable: Variable):
    """Makes `variable` stand for an `MPISHIM_SENTINEL_`, where MPI's own is not recognised."""
