"""Windows and their epochs."""

# The annotations here are roles, not types.
# mypy: disable-error-code="valid-type, no-untyped-def"

from ..model import Topic
from ..roles import (
    Assertions,
    Comm,
    Element,
    Int32,
    Int64,
    LockType,
    Memory,
    NewBuffer,
    NewHandle,
    OptionalHandle,
    Rank,
    Ranks,
    Win,
)

topic = Topic("Windows")


@topic("creation::create", keeps=True)
def win_create(data: Memory, disp_unit: Int32, info: OptionalHandle, comm: Comm, win: NewHandle):
    """Collectively makes an owned window on contiguous `data`, which must last until
    `mpishim_free`. Like all that mpishim makes, the window returns its errors."""


@topic("creation::allocate(false, nbytes, element, disp_unit, info, comm)")
def win_allocate(
    nbytes: Int64,
    element: Element,
    disp_unit: Int32,
    info: OptionalHandle,
    comm: Comm,
    memory: NewBuffer,
    win: NewHandle,
):
    """Collectively makes an owned window on `nbytes` of new memory, which `memory` describes until
    the window is freed."""


@topic("creation::allocate(true, nbytes, element, disp_unit, info, comm)")
def win_allocate_shared(
    nbytes: Int64,
    element: Element,
    disp_unit: Int32,
    info: OptionalHandle,
    comm: Comm,
    memory: NewBuffer,
    win: NewHandle,
):
    """As `mpishim_win_allocate`, in memory that all the ranks, which must share a node, can
    touch."""


@topic("creation::create_dynamic")
def win_create_dynamic(info: OptionalHandle, comm: Comm, win: NewHandle):
    """Collectively makes an owned window with no memory. Its displacements are the target's
    addresses, and are not checked."""


@topic("memory::attach")
def win_attach(win: Win, data: Memory):
    """Exposes contiguous `data` in a dynamic window."""


@topic("memory::detach")
def win_detach(win: Win, data: Memory):
    """Withdraws what `mpishim_win_attach` exposed."""


@topic("memory::shared_query")
def win_shared_query(win: Win, rank: Rank, element: Element, memory: NewBuffer):
    """The memory of `rank` that this process can touch, or an empty buffer. That is every rank's in
    a window that was allocated shared, where `MPISHIM_PROC_NULL` means the lowest rank that has
    any; in other windows of fixed size it is only the caller's own."""


@topic("epoch::fence")
def win_fence(win: Win, assertions: Assertions):
    """Collectively ends one epoch and begins the next, completing staged data. `assertions` are
    `MPISHIM_ASSERT_` bits other than `NOCHECK`."""


@topic("epoch::lock_rank")
def win_lock(win: Win, rank: Rank, lock_type: LockType, assertions: Assertions):
    """Locks a rank, or `MPISHIM_ALL_RANKS` shared. `lock_type` is an `MPISHIM_LOCK_` constant, and
    `assertions` is 0 or `MPISHIM_ASSERT_NOCHECK`."""


@topic("epoch::flush(win, rank, true)")
def win_unlock(win: Win, rank: Rank):
    """Unlocks a rank or `MPISHIM_ALL_RANKS`, completing its operations and their staged data."""


@topic("epoch::flush(win, rank, false)")
def win_flush(win: Win, rank: Rank):
    """Completes the operations on a locked rank or `MPISHIM_ALL_RANKS`, and their staged data."""


@topic("epoch::flush_local")
def win_flush_local(win: Win, rank: Rank):
    """As `mpishim_win_flush`, at this end alone: results have arrived, and buffers may be
    reused."""


@topic("epoch::post")
def win_post(win: Win, ranks: Ranks, assertions: Assertions):
    """Lets these ranks access this one until `mpishim_win_wait`. `MPISHIM_PROC_NULL` and repeats in
    the list are ignored. `assertions` are `MPISHIM_ASSERT_NOCHECK`, `NOSTORE` and `NOPUT`."""


@topic("epoch::start")
def win_start(win: Win, ranks: Ranks, assertions: Assertions):
    """Begins an epoch of accesses to these ranks, listed as for `mpishim_win_post`. `assertions` is
    0 or `MPISHIM_ASSERT_NOCHECK`."""


@topic("epoch::complete")
def win_complete(win: Win):
    """Ends the epoch of `mpishim_win_start`, completing its operations and their staged data."""


@topic("epoch::wait", "wait()")
def win_wait(win: Win):
    """Waits until the ranks that `mpishim_win_post` named have completed their accesses."""


@topic("epoch::sync", "sync()")
def win_sync(win: Win):
    """Makes this process's own loads and stores agree with the window."""
