//! The one error type: a result code, and a sentence for the user.

use crate::constants::*;

/// Why a call failed.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    code: mpishim_result,
    class: i32,
    message: String,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: mpishim_result, message: std::fmt::Arguments<'_>) -> Self {
        Self(Box::new(Details { code, class: 0, message: message.to_string() }))
    }

    /// The `MPISHIM_ERR_` code that the C interface returns for this error.
    pub fn code(&self) -> i32 {
        self.0.code
    }

    /// The portable MPI error class, or 0 if the error is not MPI's.
    pub(crate) fn class(&self) -> i32 {
        self.0.class
    }

    pub(crate) fn with_class(mut self, class: i32) -> Self {
        self.0.class = class;
        self
    }

    /// Says where the error arose, before its sentence.
    pub(crate) fn within(mut self, place: impl std::fmt::Display) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// An `Err` with a code and a formatted sentence.
macro_rules! fail {
    ($code:expr, $($format:tt)+) => {
        Err($crate::error::Error::new($code, format_args!($($format)+)))
    };
}
pub(crate) use fail;

/// Locks a mutex. Our critical sections leave their data consistent even if they unwind.
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
