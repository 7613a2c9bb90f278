"""Starting, checking and ending the job."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from ..model import Topic
from ..roles import Comm, Int32

topic = Topic("The job")


@topic("state::finalize")
def finalize():
    """Finalises MPI if `mpishim_init` initialised it, and otherwise does nothing."""


@topic("doctor::check", "check()")
def check():
    """Gives `MPISHIM_ERR_MISMATCH` if the process has two MPIs, a serial stand-in that clashes with
    its MPI, or two copies of libmpishim or, once MPI is initialised, if the launcher does not fit
    it. In C that included `mpi.h` first, it checks the caller's ABI too. It talks to no other
    rank."""


@topic("collective::abort", "abort(code=1)")
def abort(comm: Comm, exit_status: Int32):
    """Ends the job. A rank whose collective was refused leaves its peers waiting, and can end them
    with this."""
