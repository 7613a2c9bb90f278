"""Collectives. Each description gives the non-blocking form too."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from ..model import Collectives
from ..roles import (
    Blocks,
    Comm,
    Counts,
    InPlace,
    LooseBlocks,
    Memory,
    Op,
    OptionalInPlace,
    Rank,
    Recv,
    RecvInPlace,
    RootBlocks,
    RootRecv,
    RootSend,
    TypedBlocks,
)

topic = Collectives("Collectives")


@topic("barrier", "barrier()", then="transfer::poll_dropped(py);")
def barrier(comm: Comm):
    """Waits until every rank has called it."""


@topic("broadcast", "broadcast(buf, root=0)")
def broadcast(comm: Comm, data: Memory, root: Rank):
    """Copies the root's `data` into every rank's. On an intercommunicator, in every call with a
    root, that rank gives `MPISHIM_ROOT` and the rest of its group `MPISHIM_PROC_NULL`."""


@topic("gather", "gather(sendbuf, recvbuf, root=0)")
def gather(comm: Comm, send: InPlace, recv: RootRecv, root: Rank):
    """Puts every rank's `send`, in the order of the ranks, into the root's `recv`. The root may
    leave out `send` if its share is in its place already."""


@topic("gatherv", "gatherv(sendbuf, recvbuf, counts=None, displs=None, root=0)")
def gatherv(comm: Comm, send: InPlace, recv: RootRecv, blocks: RootBlocks, root: Rank):
    """As `mpishim_gather`, with a count and a displacement in elements for each rank's block.
    Without displacements the blocks follow one another. What lies between them is not written."""


@topic("scatter", "scatter(sendbuf, recvbuf, root=0)")
def scatter(comm: Comm, send: RootSend, recv: RecvInPlace, root: Rank):
    """Gives each rank an equal share of the root's `send`. The root may leave out `recv`."""


@topic(
    "scatterv(comm, send, blocks, recv, root)",
    "scatterv(sendbuf, recvbuf, counts=None, displs=None, root=0)",
)
def scatterv(comm: Comm, send: RootSend, recv: RecvInPlace, blocks: RootBlocks, root: Rank):
    """As `mpishim_scatter`, with blocks as in `mpishim_gatherv`."""


@topic("allgather", "allgather(sendbuf, recvbuf)")
def allgather(comm: Comm, send: InPlace, recv: Recv):
    """Puts every rank's `send`, in the order of the ranks, into every rank's `recv`. Without
    `send`, each rank's share is in its place in `recv` already."""


@topic("allgatherv", "allgatherv(sendbuf, recvbuf, counts, displs=None)")
def allgatherv(comm: Comm, send: InPlace, recv: Recv, blocks: LooseBlocks):
    """As `mpishim_allgather`, with blocks as in `mpishim_gatherv`."""


@topic("alltoall", "alltoall(sendbuf, recvbuf)")
def alltoall(comm: Comm, send: InPlace, recv: Recv):
    """Sends an equal share of `send` to each rank, and receives one from each. Without `send`, the
    shares of `recv` are sent and replaced."""


@topic(
    "alltoallv",
    "alltoallv(sendbuf, sendcounts, recvbuf, recvcounts, senddispls=None, recvdispls=None)",
)
def alltoallv(comm: Comm, send: InPlace, send_blocks: Blocks, recv: Recv, recv_blocks: Blocks):
    """Sends a block of elements to each rank, and receives one from each. Counts and displacements
    are in elements, and are checked against the buffers. Without `send`, its blocks are ignored,
    and those of `recv` are sent and replaced."""


@topic(
    "alltoallw",
    "alltoallw(sendbuf, sendcounts, senddispls, sendtypes, "
    "recvbuf, recvcounts, recvdispls, recvtypes)",
)
def alltoallw(
    comm: Comm, send: InPlace, send_blocks: TypedBlocks, recv: Recv, recv_blocks: TypedBlocks
):
    """As `mpishim_alltoallv`, with a datatype for each block, and displacements in bytes of the
    elements as if they were adjacent."""


@topic("allreduce", "allreduce(sendbuf, recvbuf, op=SUM)")
def allreduce(comm: Comm, send: OptionalInPlace, recv: Recv, op: Op):
    """Combines every rank's `send` into every rank's `recv` with an `op` such as `MPISHIM_SUM`; in
    place without `send`. An operation that the elements lack gives `MPISHIM_ERR_OP`."""


@topic("reduce", "reduce(sendbuf, recvbuf, op=SUM, root=0)")
def reduce(comm: Comm, send: InPlace, recv: RootRecv, op: Op, root: Rank):
    """As `mpishim_allreduce`, into the root's `recv` alone. Only the root may leave out `send`."""


@topic(
    "reduce_scatter(comm, send, recv, None, op)", "reduce_scatter_block(sendbuf, recvbuf, op=SUM)"
)
def reduce_scatter_block(comm: Comm, send: InPlace, recv: Recv, op: Op):
    """Combines every rank's `send`, and gives each rank an equal share of the result. Without
    `send`, all of `recv` is combined, and the share replaces its first elements."""


@topic(
    "reduce_scatter(comm, send, recv, Some(counts), op)",
    "reduce_scatter(sendbuf, recvbuf, counts, op=SUM)",
)
def reduce_scatter(comm: Comm, send: InPlace, recv: Recv, counts: Counts, op: Op):
    """As `mpishim_reduce_scatter_block`, with the number of elements in each rank's share."""


@topic("scan", "scan(sendbuf, recvbuf, op=SUM)")
def scan(comm: Comm, send: InPlace, recv: Recv, op: Op):
    """Combines the `send` of this rank and of those before it into `recv`; in place without
    `send`."""


@topic("exscan", "exscan(sendbuf, recvbuf, op=SUM)")
def exscan(comm: Comm, send: InPlace, recv: Recv, op: Op):
    """As `mpishim_scan`, of the ranks before this one alone. Rank 0 gets no result."""
