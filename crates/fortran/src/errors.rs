//! Failures, and how they reach the program.

use std::ffi::CString;

use mpishim_mpi::{Constant, Role};

use crate::arguments::{Number, Ref};
use crate::c;
use crate::handles::handle;

pub enum Failure {
    /// Our own, of which no error handler has heard yet.
    Refused { class: Constant, message: String },
    /// That of a question to MPI, which has called the handler.
    Reported(i32),
}

pub type Result<T> = std::result::Result<T, Box<Failure>>;

#[cold]
pub fn refusal(class: Constant, message: std::fmt::Arguments) -> Box<Failure> {
    Box::new(Failure::Refused { class, message: message.to_string() })
}

/// Returns a refusal of this error class.
macro_rules! refuse {
    ($class:ident, $($message:tt)*) => {
        return Err($crate::errors::refusal(mpishim_mpi::Constant::$class, format_args!($($message)*)))
    };
}
pub(crate) use refuse;

pub fn check(code: i32) -> Result<()> {
    if code == 0 { Ok(()) } else { Err(Box::new(Failure::Reported(code))) }
}

/// An empty vector with room for `count` items.
pub fn with_room<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    if items.try_reserve_exact(count).is_err() {
        refuse!(ERR_NO_MEM, "there is no memory for a copy of {count} items");
    }
    Ok(items)
}

/// The object that hears of an error, or the null handle.
pub fn owner_handle<I: Number>(kind: Role, owner: Ref<I>) -> c::Handle {
    let null = c::value(kind.constants()[0]) as usize;
    if owner.is_absent() { null } else { handle(kind, owner, "").unwrap_or(null) }
}

#[cold]
#[inline(never)]
fn raise<I: Number>(failure: Failure, routine: &str, kind: Role, owner: Ref<I>) -> i32 {
    let (class, message) = match failure {
        Failure::Reported(code) => return code,
        Failure::Refused { class, message } => (c::value(class) as i32, message),
    };
    let owner = owner_handle(kind, owner);
    let message = CString::new(format!("{routine}: {message}")).unwrap_or_default();
    // SAFETY: the portable library checks the handle, and the message is a C string.
    unsafe { mpishim_portable_raise_(c::ABI, kind.kind(), owner, class, message.as_ptr()) }
}

unsafe extern "C-unwind" {
    /// Gives an error of ours to the owner's error handler, and returns its code.
    fn mpishim_portable_raise_(
        abi: i32,
        kind: i32,
        owner: c::Handle,
        class: i32,
        message: *const std::ffi::c_char,
    ) -> i32;
}

/// Ends an entry. A refusal goes to the error handler of `owner`, a handle of that kind.
#[inline(always)]
pub fn finish<I: Number>(
    outcome: Result<i32>,
    routine: &str,
    kind: Role,
    owner: Ref<I>,
    ierror: Ref<I>,
) {
    let code = outcome.unwrap_or_else(|failure| raise(*failure, routine, kind, owner));
    if !ierror.is_absent() {
        ierror.set(code.into());
    }
}
