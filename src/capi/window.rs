//! What the front ends need to know of windows.

use super::prelude::*;
use crate::handle::finalizing;
use crate::transfer::window::record::Watcher;

/// Has `watcher` called with the window's C value when anyone begins to free it. MPI is then in a
/// callback, and may have yet to wait for the other ranks. A window has one watcher, which is Python's.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_watch_(win: mpishim_handle, watcher: Watcher) -> mpishim_result {
    guard(|| memory::watch(win, watcher))
}

/// Has `watcher` called when `MPI_Finalize` begins, while windows can still be freed.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_watch_finalize_(watcher: extern "C" fn()) -> mpishim_result {
    // With only a session, there is no `MPI_COMM_SELF`.
    let running = || Handle::predefined(MPISHIM_COMM_SELF)?.usable(Kind::Comm);
    guard(|| finalizing::call_then(running()?.0, watcher))
}
