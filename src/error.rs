//! The one error type: a result code, and a message for the user.

use std::alloc::{Layout, alloc};
use std::borrow::Cow;
use std::ffi::CStr;
use std::fmt::{Arguments, Write};
use std::ptr::NonNull;

pub(crate) use mpishim_mpi::lock;

use crate::constants::*;

/// Why a call failed.
// One word, so that a `Result` fits a register: a box of its own, or `NO_MEMORY`.
pub struct Error(NonNull<Details>);

// SAFETY: it owns its details, or shares `NO_MEMORY`, which is never written.
unsafe impl Send for Error {}
// SAFETY: nothing is written through a shared reference.
unsafe impl Sync for Error {}

#[derive(Debug)]
struct Details {
    code: mpishim_result,
    class: i32,
    message: Cow<'static, str>,
}

/// It also stands in for any error that there is no memory to describe.
static NO_MEMORY: Details = Details {
    code: MPISHIM_ERR_NO_MEMORY,
    class: 0,
    message: Cow::Borrowed("the system has no memory left; finish pending transfers first"),
};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Text whose growth fails, and does not abort, when memory runs out.
struct Message(String);

impl Write for Message {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.try_reserve(text.len()).map_err(|_| std::fmt::Error)?;
        self.0.write_str(text)
    }
}

/// Shows a C string as `to_string_lossy` would, with no memory of its own.
pub(crate) struct Lossy<'a>(pub(crate) &'a CStr);

impl std::fmt::Display for Lossy<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.to_bytes().utf8_chunks().try_for_each(|chunk| {
            let replacement = if chunk.invalid().is_empty() { "" } else { "\u{fffd}" };
            write!(formatter, "{}{replacement}", chunk.valid())
        })
    }
}

/// Fails if memory is nearly gone. It comes before work that is done once, such as a search of the
/// loaded libraries, whose many small allocations would abort.
pub(crate) fn need_room() -> Result<()> {
    need_bytes(96 << 10)
}

/// The same for work that takes less, such as reading a variable of the environment.
#[cold]
pub(crate) fn need_bytes(nbytes: usize) -> Result<()> {
    // The compiler would drop an allocation that nothing uses.
    try_with_capacity::<u8>(nbytes).map(|room| drop(std::hint::black_box(room)))
}

/// As `Box::new`, but an error when memory runs out.
#[inline(always)]
pub(crate) fn try_box<T>(value: T) -> Result<Box<T>> {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the size is not 0, and a box owns memory of the global allocator with this layout.
    unsafe {
        let address = alloc(Layout::new::<T>()).cast::<T>();
        if address.is_null() {
            return Err(Error::no_memory());
        }
        address.write(value);
        Ok(Box::from_raw(address))
    }
}

/// As `collect`, but an error when memory runs out.
#[inline(always)]
pub(crate) fn try_vec<T>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (least, most) = items.size_hint();
    let mut all = try_with_capacity(most.unwrap_or(least))?;
    for item in items {
        all.try_reserve(1).map_err(|_| Error::no_memory())?;
        all.push(item?);
    }
    Ok(all)
}

/// `try_reserve` on an empty vector would take twice as long.
#[inline(always)]
fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let layout = Layout::array::<T>(capacity).map_err(|_| Error::no_memory())?;
    if layout.size() == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the size is not 0, and a vector owns memory of the global allocator with this layout.
    unsafe {
        let address = NonNull::new(alloc(layout)).ok_or_else(Error::no_memory)?;
        Ok(Vec::from_raw_parts(address.as_ptr().cast(), 0, capacity))
    }
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: mpishim_result, message: Arguments<'_>) -> Self {
        Self::describe(code, 0, message)
    }

    fn describe(code: mpishim_result, class: i32, message: Arguments<'_>) -> Self {
        let mut text = Message(String::new());
        if text.write_fmt(message).is_err() {
            return Self::no_memory();
        }
        try_box(Details { code, class, message: text.0.into() })
            .map_or_else(|error| error, |details| Self(Box::leak(details).into()))
    }

    /// Making it takes no memory.
    pub(crate) fn no_memory() -> Self {
        Self(NonNull::from(&NO_MEMORY))
    }

    fn details(&self) -> &Details {
        // SAFETY: the details are ours or static.
        unsafe { self.0.as_ref() }
    }

    pub(crate) fn message(&self) -> &str {
        &self.details().message
    }

    /// The `MPISHIM_ERR_` code that the C interface returns for this error.
    pub fn code(&self) -> i32 {
        self.details().code
    }

    /// The portable MPI error class, or 0 if the error is not MPI's.
    pub(crate) fn class(&self) -> i32 {
        self.details().class
    }

    pub(crate) fn with_class(self, class: i32) -> Self {
        Self::describe(self.code(), class, format_args!("{self}"))
    }

    /// Says where the error arose, before its message.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        Self::describe(self.code(), self.class(), format_args!("{place}: {self}"))
    }
}

impl Clone for Error {
    fn clone(&self) -> Self {
        Self::describe(self.code(), self.class(), format_args!("{self}"))
    }
}

impl Drop for Error {
    #[inline(never)]
    fn drop(&mut self) {
        if self.0 != NonNull::from(&NO_MEMORY) {
            // SAFETY: `describe` leaked this box, and only this error points at it.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}

impl std::fmt::Debug for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.details().fmt(formatter)
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// An `Err` with a code and a formatted message.
macro_rules! fail {
    ($code:expr, $($format:tt)+) => {
        Err($crate::error::Error::new($code, format_args!($($format)+)))
    };
}
pub(crate) use fail;
