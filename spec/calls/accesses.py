"""One-sided access."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from ..model import Topic
from ..roles import Int64, NewTransfer, Op, OptionalSend, Rank, Recv, Send, Win

topic = Topic("One-sided access")
AT = "Address { win, rank, disp }"


@topic(
    f"begin(transfer, |request| one_sided::copy({AT}, buffer, false, request))",
    ["put(buf, rank, disp=0)", "rput(buf, rank, disp=0) -> Transfer"],
)
def put(win: Win, data: Send, rank: Rank, disp: Int64, transfer: NewTransfer):
    """Writes the elements of `data`, densely, at `disp` in a rank's window. It is complete at the
    next fence, flush or unlock. The form with a transfer needs a lock, and the memory is free once
    that has finished. In a fixed window that mpishim made, an access past the end gives
    `MPISHIM_ERR_COUNT`."""


@topic(
    f"begin(transfer, |request| one_sided::copy({AT}, buffer, true, request))",
    ["get(buf, rank, disp=0)", "rget(buf, rank, disp=0) -> Transfer"],
)
def get(win: Win, data: Recv, rank: Rank, disp: Int64, transfer: NewTransfer):
    """Reads into `data` from a rank's window; otherwise as `mpishim_put`. Device memory that must
    be staged gives `MPISHIM_ERR_DEVICE` unless there is a transfer, or mpishim opened the epoch."""


@topic(
    f"begin(transfer, |request| atomic::accumulate({AT}, buffer, op, request))",
    ["accumulate(buf, rank, disp=0, op=SUM)", "raccumulate(buf, rank, disp=0, op=SUM) -> Transfer"],
)
def accumulate(win: Win, data: Send, rank: Rank, disp: Int64, op: Op, transfer: NewTransfer):
    """As `mpishim_put`, but combines each element atomically with `MPISHIM_SUM`, `MPISHIM_PROD`,
    `MPISHIM_MAX`, `MPISHIM_MIN` or `MPISHIM_REPLACE`."""


@topic(
    f"begin(transfer, |request| atomic::fetch({AT}, origin, result, op, Fetch::many(request)))",
    [
        "get_accumulate(buf, result, rank, disp=0, op=SUM)",
        "rget_accumulate(buf, result, rank, disp=0, op=SUM) -> Transfer",
    ],
)
def get_accumulate(
    win: Win,
    origin: OptionalSend,
    result: Recv,
    rank: Rank,
    disp: Int64,
    op: Op,
    transfer: NewTransfer,
):
    """As `mpishim_accumulate`, and reads the old elements into `result`. `MPISHIM_NO_OP` only
    reads, and needs no `origin`."""


@topic(
    f"atomic::fetch({AT}, origin, result, op, Fetch::One).map(drop)",
    "fetch_and_op(buf, result, rank, disp=0, op=SUM)",
)
def fetch_and_op(win: Win, origin: OptionalSend, result: Recv, rank: Rank, disp: Int64, op: Op):
    """As `mpishim_get_accumulate`, for one element."""


@topic(
    f"atomic::compare_and_swap({AT}, origin, compare, result)",
    "compare_and_swap(buf, compare, result, rank, disp=0)",
)
def compare_and_swap(win: Win, origin: Send, compare: Send, result: Recv, rank: Rank, disp: Int64):
    """Atomically reads one integer, logical or byte into `result`, and replaces it with `origin` if
    it equals `compare`. It is complete at the next fence, flush or unlock."""
