//! The thread's last error.

use std::cell::RefCell;
use std::ffi::{CString, c_char};

use super::{guard, string};
use crate::constants::*;
use crate::error::{Error, fail};

thread_local! {
    /// The sentence, and the MPI error class.
    static LAST: RefCell<(CString, i32)> = RefCell::default();
}

#[cold]
#[inline(never)]
pub(super) fn record(error: Error) -> mpishim_result {
    let message = CString::new(error.to_string().replace('\0', " ")).unwrap_or_default();
    // The variable is gone in a thread's destructors, and in `atexit` handlers.
    let _ = LAST.try_with(|last| last.replace((message, error.class())));
    error.code()
}

/// The sentence for this thread's latest failed call, or "" if none has failed. It is never null,
/// and lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_last_error() -> *const c_char {
    LAST.try_with(|last| last.borrow().0.as_ptr())
        .unwrap_or(c"the call failed while the thread was exiting".as_ptr())
}

/// The `MPISHIM_CLASS_` of this thread's latest failure if that was `MPISHIM_ERR_MPI`, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_last_error_class() -> i32 {
    LAST.try_with(|last| last.borrow().1).unwrap_or(0)
}

/// Makes a copy of `message` this thread's last error, and returns `code`. It lets a binding or a
/// library built on mpishim report its own failures in the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_set_error(
    code: mpishim_result,
    message: *const c_char,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| fail!(code, "{}", unsafe { string(message, "message")? }.to_string_lossy()))
}

/// The name of a result's constant, such as "MPISHIM_ERR_HANDLE", or "unknown". It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_result_name(code: mpishim_result) -> *const c_char {
    macro_rules! names {
        ($($name:ident)*) => {
            match code {
                $($name => concat!(stringify!($name), "\0"),)*
                _ => "unknown\0",
            }
        };
    }
    let name = names! {
        MPISHIM_OK MPISHIM_ERR_NULL_POINTER MPISHIM_ERR_ARGUMENT
        MPISHIM_ERR_KIND MPISHIM_ERR_RANGE MPISHIM_ERR_NO_MPI
        MPISHIM_ERR_NOT_INITIALIZED MPISHIM_ERR_FINALIZED MPISHIM_ERR_HANDLE
        MPISHIM_ERR_FREED MPISHIM_ERR_NOT_OWNED MPISHIM_ERR_MISMATCH
        MPISHIM_ERR_UNSUPPORTED MPISHIM_ERR_MPI MPISHIM_ERR_NO_MEMORY
        MPISHIM_ERR_BUFFER MPISHIM_ERR_TYPE MPISHIM_ERR_COUNT
        MPISHIM_ERR_READ_ONLY MPISHIM_ERR_DEVICE MPISHIM_ERR_RANK
        MPISHIM_ERR_TAG MPISHIM_ERR_OP MPISHIM_ERR_PENDING
        MPISHIM_ERR_INTERNAL
    };
    name.as_ptr().cast()
}
