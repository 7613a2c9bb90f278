//! libmpishim's cache of checked handles, for a library that checks the arguments of every call.
//!
//! A hit takes a few loads and no call. It means that the handle is live or null, that it has this
//! kind, and that MPI is between `MPI_Init` and `MPI_Finalize`. It does so whoever frees objects.
//!
//! `kind` is a `KIND_` constant, and `native` the running MPI's own handle, zero-extended.

use mpishim_mpi::cache::{Entry, Table};

use crate::OK;

unsafe extern "C" {
    safe static mpishim_cache_: Table;
    safe fn mpishim_check_handle_(kind: i32, native: u64) -> i32;
    safe fn mpishim_check_integer_(kind: i32, integer: i32, native: &mut u64) -> i32;
    fn mpishim_note_new_(kind: i32, native: u64);
}

/// The entry of a value that has been checked. It stays that value's for ever.
#[inline(always)]
pub fn entry(native: u64) -> Option<&'static Entry> {
    mpishim_cache_.find(native)
}

/// Whether the handle is sure to pass. Otherwise `check` decides.
#[inline(always)]
pub fn is_checked(kind: i32, native: u64) -> bool {
    entry(native).is_some_and(|entry| entry.live(kind, 0).is_some())
}

/// Gives `OK`, or a code that `mpishim_last_error` explains. A miss may call MPI, so the thread must
/// be one that may: it sets an attribute on `MPI_COMM_SELF`, once.
#[inline(always)]
pub fn check(kind: i32, native: u64) -> i32 {
    if is_checked(kind, native) { OK } else { mpishim_check_handle_(kind, native) }
}

/// As `is_checked`, for a Fortran integer. It gives the native handle.
#[inline(always)]
pub fn checked_fortran(kind: i32, integer: i32) -> Option<u64> {
    mpishim_cache_.live_by_integer(kind, integer, 0).map(|(native, _)| native)
}

/// As `check`, for a Fortran integer. It gives the native handle.
#[inline(always)]
pub fn check_fortran(kind: i32, integer: i32) -> Result<u64, i32> {
    checked_fortran(kind, integer).map_or_else(
        || {
            let mut native = 0;
            let code = mpishim_check_integer_(kind, integer, &mut native);
            if code == OK { Ok(native) } else { Err(code) }
        },
        Ok,
    )
}

/// Spares a new object its first check. Most requests gain nothing: they come from pools, whose entries
/// outlast them.
///
/// # Safety
/// A call of MPI that succeeded has just given this handle, which may be a null one.
#[inline(always)]
pub unsafe fn note_new(kind: i32, native: u64) {
    if !is_checked(kind, native) {
        // SAFETY: the caller's promise.
        unsafe { mpishim_note_new_(kind, native) }
    }
}
