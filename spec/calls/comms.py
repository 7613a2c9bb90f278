"""Communicators, their topologies and their ranks."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from ..model import Topic
from ..roles import Comm, Flag, Int32, Integer, NativeRank, NewHandle, Topology

topic = Topic("Communicators")


@topic("comm::split", "split(color=0, key=0)")
def comm_split(comm: Comm, color: Int32, key: Int32, part: NewHandle):
    """An owned communicator of the ranks with this `color`, which returns its errors. The colour
    `MPISHIM_UNDEFINED` gives the null handle, borrowed."""


@topic("comm::rank", "rank", waits=False)
def comm_rank(comm: Comm, rank: Integer):
    """This process's rank."""


@topic("comm::size", "size", waits=False)
def comm_size(comm: Comm, size: Integer):
    """The number of ranks; in an intercommunicator, those of the local group."""


@topic("topology::require")
def comm_require(comm: Comm, requirement: Int32):
    """Refuses a communicator that is not what an `MPISHIM_REQUIRE_` constant asks for. Python has
    `Comm.NonNull`, `Comm.Intra` and `Comm.Cartesian` for this."""


@topic("comm::split_shared", "split_shared(key=0)")
def comm_split_shared(comm: Comm, key: Int32, part: NewHandle):
    """An owned communicator of the ranks that can share memory with this one. It is collective."""


@topic("comm::is_inter(comm).map(i32::from)", "is_inter", waits=False)
def comm_is_inter(comm: Comm, flag: Flag):
    """Whether it is an intercommunicator."""


@topic("comm::remote_size", "remote_size", waits=False)
def comm_remote_size(comm: Comm, size: Integer):
    """The number of ranks in an intercommunicator's other group."""


@topic("topology::kind", "topology", waits=False)
def comm_topology(comm: Comm, topology: Topology):
    """An `MPISHIM_TOPOLOGY_` constant; in Python, the rest of its name in lower case."""


@topic("Grid::new(comm).map(|grid| grid.ndim)", "ndim", waits=False)
def comm_ndim(comm: Comm, ndim: Integer):
    """The number of dimensions of a Cartesian communicator. They count from 0."""


@topic("Grid::new(comm)?.dimension(dimension)", "dimension(dimension)", waits=False)
def comm_dimension(comm: Comm, dimension: Int32, extent: Integer, periodic: Flag):
    """The number of ranks along a dimension of a Cartesian communicator, and whether it wraps."""


@topic("Grid::new(comm)?.coordinate(rank, dimension)", "coordinate(rank, dimension)", waits=False)
def comm_coordinate(comm: Comm, rank: Int32, dimension: Int32, coordinate: Integer):
    """Where a rank lies along a dimension of a Cartesian communicator, counting from 0."""


@topic("Grid::new(comm)?.shift(dimension, step)", "shift(dimension, step=1)", waits=False)
def comm_shift(comm: Comm, dimension: Int32, step: Int32, source: Integer, dest: Integer):
    """The ranks `step` behind and ahead along a dimension of a Cartesian communicator. Beyond its
    edge they are `MPISHIM_PROC_NULL`."""


@topic("twins::rank_from_native", "rank_from_native(native)", waits=False)
def rank_from_native(native: NativeRank, rank: Integer):
    """A rank that MPI returned, with mpishim's value for `MPI_PROC_NULL`, `MPI_ANY_SOURCE`
    or `MPI_ROOT`. Every call takes both, so this serves to compare ranks."""


@topic("twins::rank_to_native", "rank_to_native(rank)", waits=False)
def rank_to_native(rank: Int32, native: Integer):
    """The reverse: a rank to give to MPI."""
