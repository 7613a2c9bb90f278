//! What the front ends need to know of windows.

use std::ffi::c_int;
use std::ptr::null;

use super::prelude::*;
use crate::handle::marks::copy_nothing;
use crate::mpi::{Raw, output};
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
    extern "C" fn call<H>(_: H, _: c_int, watcher: extern "C" fn(), _: *const c_void) -> c_int {
        watcher();
        0
    }
    guard(|| {
        // With only a session, this is refused. It loses its attributes first.
        let (mpi, own) = Handle::predefined(MPISHIM_COMM_SELF)?.usable(Kind::Comm)?;
        let delete = match mpi.width(Kind::Comm)? {
            4 => call::<c_int> as *const c_void,
            _ => call::<Raw> as *const c_void,
        };
        // SAFETY: the communicator is live, and the callbacks have this ABI's signatures.
        unsafe {
            let create = |key| mpi.PMPI_Comm_create_keyval(copy_nothing(mpi), delete, key, null());
            mpi.PMPI_Comm_set_attr(own, output(create)?, watcher as *const c_void)
        }
    })
}
