"""Point-to-point transfers."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from .. import roles
from ..model import Topic
from ..roles import (
    Comm,
    Flag,
    Int64,
    Mode,
    NewTransfer,
    OptionalSend,
    Rank,
    Recv,
    Send,
    Status,
    Tag,
    Transfer,
    Unit,
    UnitDatatype,
)

topic = Topic("Point-to-point")
Finished = roles.changed("mpishim_transfer")


@topic(
    "messages::send",
    [
        "send(buf, dest, tag=0, mode='standard')",
        "isend(buf, dest, tag=0, mode='standard', *, persistent=False) -> Transfer",
    ],
)
def send(comm: Comm, data: Send, dest: Rank, tag: Tag, mode: Mode, transfer: NewTransfer):
    """Sends `data` in the standard, synchronous, buffered or ready `mode`. The non-blocking form
    returns at once, and the memory must stay as it is until the transfer has finished."""


@topic(
    "messages::recv",
    [
        "recv(buf, source=ANY_SOURCE, tag=ANY_TAG)",
        "irecv(buf, source=ANY_SOURCE, tag=ANY_TAG, *, persistent=False) -> Transfer",
    ],
)
def recv(
    comm: Comm,
    data: Recv,
    source: Rank,
    tag: Tag,
    mode: Mode,
    status: Status,
    transfer: NewTransfer,
):
    """Receives into `data`; elements past the end of the message keep their values. It has only the
    standard mode. The non-blocking form returns at once, and waiting gives the status."""


@topic(
    "messages::sendrecv(comm, send, (dest, send_tag), recv, (source, recv_tag), status)",
    "sendrecv(sendbuf, dest, recvbuf, source=ANY_SOURCE, sendtag=0, recvtag=ANY_TAG)",
)
def sendrecv(
    comm: Comm,
    send: OptionalSend,
    dest: Rank,
    send_tag: Tag,
    recv: Recv,
    source: Rank,
    recv_tag: Tag,
    status: Status,
):
    """Sends and receives at once. Without `send`, the contents of `recv` are sent and replaced."""


@topic(
    "messages::probe(comm, (source, tag), (element, datatype), true, status).map(drop)",
    "probe(source=ANY_SOURCE, tag=ANY_TAG, dtype='byte')",
)
def probe(
    comm: Comm, source: Rank, tag: Tag, element: Unit, datatype: UnitDatatype, status: Status
):
    """Waits for a matching message, and gives its status without receiving it. That counts in
    `element`, or in a datatype if one is given."""


@topic(
    "messages::probe(comm, (source, tag), (element, datatype), false, status)",
    "iprobe(source=ANY_SOURCE, tag=ANY_TAG, dtype='byte')",
)
def iprobe(
    comm: Comm,
    source: Rank,
    tag: Tag,
    element: Unit,
    datatype: UnitDatatype,
    found: Flag,
    status: Status,
):
    """As `mpishim_probe` if there is such a message, which is the only case that gives a status."""


@topic("pending::start")
def start(transfer: Transfer):
    """Starts an inactive persistent transfer. A staged send reads its buffer anew."""


@topic("pending::cancel")
def cancel(transfer: Transfer):
    """Asks for a receive to be cancelled. It must still be waited for; its status tells the
    outcome."""


@topic("messages::complete(transfer, false, status).map(i32::from)")
def test(transfer: Finished, done: Flag, status: Status):
    """As `mpishim_wait` if the transfer has finished, which `done` tells."""


@topic("messages::complete(transfer, true, status).map(drop)")
def wait(transfer: Finished, status: Status):
    """Waits for a transfer, and writes staged data back. `transfer` becomes 0 once MPI is done with
    it, even on failure; a persistent one becomes inactive instead. Waiting for 0 or an inactive
    transfer gives an empty status. If the transfer failed, the `error` of its status is the
    `MPISHIM_CLASS_` of the failure."""


@topic("pending::free")
def transfer_free(transfer: Finished):
    """Frees an inactive persistent transfer, and sets it to 0. An active transfer is refused with
    `MPISHIM_ERR_PENDING`, since MPI may be using its memory."""


@topic("bsend_attach", "bsend_attach(nbytes, messages=1)")
def bsend_attach(nbytes: Int64, messages: Int64):
    """Makes room for buffered sends: `nbytes` of data in up to `messages` messages at a time."""


@topic("bsend_detach", "bsend_detach()")
def bsend_detach():
    """Waits until the buffered messages have left, and frees their room."""
