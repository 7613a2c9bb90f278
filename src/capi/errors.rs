//! The thread's last error.

use std::cell::Cell;
use std::ffi::c_char;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::pointers::{check_pointer, string};
use crate::constants::*;
use crate::error::{Error, Lossy, Result, fail};
use crate::handle::world_rank;
use crate::os::KeptText;

const SHORT: usize = 256;

/// The message, if `SHORTENED` does not hold all of it.
static WHOLE: KeptText = KeptText::new();

thread_local! {
    /// As much of the message as fits before the rank and a terminator. It needs no memory.
    static SHORTENED: Cell<[u8; SHORT]> = const { Cell::new([0; SHORT]) };
    static IS_IN_WHOLE: Cell<bool> = const { Cell::new(false) };
    static CLASS: Cell<i32> = const { Cell::new(0) };
}

#[cold]
#[inline(never)]
fn record(error: Error) -> mpishim_result {
    let mut rank = std::io::Cursor::new([0; 24]);
    world_rank::get().map(|it| write!(rank, " (on rank {it})"));
    let rank = &rank.get_ref()[..rank.position() as usize];
    // A binding may hand an earlier message back to `mpishim_set_error`.
    let cause = error.message().as_bytes();
    let cause = cause.strip_suffix(rank).unwrap_or(cause);
    let text = |most: usize| {
        cause.iter().take(most).chain(rank).map(|&byte| if byte == 0 { b' ' } else { byte })
    };
    let (mut short, room) = ([0; SHORT], SHORT - 1 - rank.len());
    short.iter_mut().zip(text(room)).for_each(|(place, byte)| *place = byte);
    IS_IN_WHOLE.set(cause.len() > room && WHOLE.set(text(cause.len())).is_some());
    SHORTENED.set(short);
    CLASS.set(error.class());
    error.code()
}

/// Runs the body of an export, and turns an error or a panic into a code and a message.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Result<()>) -> mpishim_result {
    let code = AssertUnwindSafe(
        #[inline(always)]
        || body().map_or_else(record, |()| MPISHIM_OK),
    );
    catch_unwind(code).unwrap_or_else(|panic| record(bug(panic)))
}

/// The body of an export whose only output is `*pointer`.
#[inline(always)]
pub(super) unsafe fn produce<T>(
    pointer: *mut T,
    name: &str,
    body: impl FnOnce() -> Result<T>,
) -> mpishim_result {
    guard(|| {
        check_pointer(pointer, name)?;
        // SAFETY: the caller gives writable memory.
        body().map(|value| unsafe { pointer.write(value) })
    })
}

#[cold]
fn bug(panic: Box<dyn std::any::Any + Send>) -> Error {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    Error::new(
        MPISHIM_ERR_INTERNAL,
        format_args!("a bug in mpishim: {}", text.unwrap_or("a panic")),
    )
}

/// The message for this thread's latest failed call, or "" if none has failed. It is never null,
/// and lasts until the thread's next failure. While `MPI_COMM_WORLD` exists, it ends with this
/// process's rank there, as in "(on rank 3)".
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_last_error() -> *const c_char {
    let whole = if IS_IN_WHOLE.get() { WHOLE.get() } else { std::ptr::null() };
    if whole.is_null() { SHORTENED.with(|short| short.as_ptr().cast_const().cast()) } else { whole }
}

/// The `MPISHIM_CLASS_` of this thread's latest failure if that was `MPISHIM_ERR_MPI`, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_last_error_class() -> i32 {
    CLASS.get()
}

/// Makes a copy of `message` this thread's last error, and returns `code`. It lets a binding or a
/// library built on mpishim report its own failures in the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_set_error(
    code: mpishim_result,
    message: *const c_char,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| fail!(code, "{}", Lossy(unsafe { string(message, "message")? })))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(guard(|| panic!("on purpose")), MPISHIM_ERR_INTERNAL);
        // SAFETY: the library gives a C string.
        let message = unsafe { std::ffi::CStr::from_ptr(mpishim_last_error()) };
        assert_eq!(message, c"a bug in mpishim: on purpose");
    }
}
