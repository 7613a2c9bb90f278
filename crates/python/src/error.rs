//! Raising the exceptions of `mpishim._errors`, and warnings.

use std::ffi::{CStr, CString, c_char};
use std::fmt;

use pyo3::exceptions::PyResourceWarning;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyType};

pub use mpishim_mpi::lock;
use mpishim_sys::*;

/// An `Err` with an exception of this class and code.
macro_rules! fail {
    ($($arguments:tt)*) => { Err($crate::error::failure!($($arguments)*)) };
}

macro_rules! failure {
    ($class:ident, $code:expr, $($message:tt)*) => {
        $crate::error::exception(stringify!($class), $code, $crate::error::brief!($($message)*))
    };
}

/// As `format!`, for text that comes from the caller and may be of any length.
macro_rules! brief {
    ($($text:tt)*) => { $crate::error::cut_short(format_args!($($text)*)) };
}
pub(crate) use {brief, fail, failure};

pub fn cut_short(text: fmt::Arguments) -> String {
    struct Start(String);
    impl fmt::Write for Start {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            // Each part is cut, so that the remedy at the end of a message stays.
            let end = more.char_indices().nth(1000).map_or(more.len(), |(end, _)| end);
            self.0.extend([&more[..end], if end < more.len() { "..." } else { "" }]);
            Ok(())
        }
    }
    let mut start = Start(String::new());
    _ = fmt::write(&mut start, text);
    start.0
}

#[cold]
pub fn not_imported<T>() -> PyResult<T> {
    fail!(Error, ERR_INTERNAL, "mpishim has not finished importing")
}

/// A MemoryError, which Python has made in advance.
#[cold]
pub fn no_memory() -> PyErr {
    Python::attach(|py| {
        // SAFETY: the thread is attached.
        unsafe { pyo3::ffi::PyErr_NoMemory() };
        PyErr::fetch(py)
    })
}

/// The rest of the name of the constant that starts with `prefix` and has this value.
pub fn name_of(prefix: &str, value: i32) -> String {
    let mut named = CONSTANTS.iter().filter(|(_, it)| *it == i64::from(value));
    let name = named.find_map(|(name, _)| name.strip_prefix(prefix));
    name.map_or_else(|| value.to_string(), String::from)
}

/// An exception for the package's Python code to raise, whose message has the rank. Its code is the
/// class's own.
#[pyfunction]
pub fn error<'py>(
    cls: &Bound<'py, PyType>,
    message: &Bound<PyString>,
) -> PyResult<Bound<'py, PyAny>> {
    cls.call1((with_rank(ERR_ARGUMENT, &brief!("{message}")),))
}

/// The library adds the rank, unless the message has it already.
fn with_rank(code: i32, message: &str) -> String {
    let text = CString::new(message.replace('\0', " ")).unwrap_or_default();
    // SAFETY: both are C strings.
    unsafe {
        mpishim_set_error(code, text.as_ptr());
        string(mpishim_last_error())
    }
}

/// `mpishim._errors`. It is kept, since nothing can be imported while Python exits.
pub fn errors(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    MODULE
        .get_or_try_init(py, || py.import("mpishim._errors").map(Bound::unbind))
        .map(|it| it.bind(py))
}

#[cold]
pub fn exception(class: &str, code: i32, message: String) -> PyErr {
    let message = with_rank(code, &message);
    let make = |py: Python| {
        let class = errors(py)?.getattr(class)?;
        class.call1((message, name_of("ERR_", code))).map(PyErr::from_value)
    };
    Python::attach(make).unwrap_or_else(|error| error)
}

/// A failed call. Unlike an exception, it holds no frame that would keep buffers alive.
#[derive(Clone)]
pub struct Failure {
    pub code: i32,
    pub class: i32,
    pub message: String,
}

impl Failure {
    /// That of the call that has just failed on this thread.
    #[cold]
    pub fn last(code: i32) -> Self {
        // SAFETY: the library gives a C string, which lasts until the thread's next failure.
        unsafe {
            Self { code, class: mpishim_last_error_class(), message: string(mpishim_last_error()) }
        }
    }

    #[cold]
    pub fn raise(self, py: Python) -> PyErr {
        let class = match self.code {
            ERR_NULL_POINTER | ERR_ARGUMENT | ERR_RANGE | ERR_BUFFER | ERR_TYPE | ERR_COUNT
            | ERR_READ_ONLY | ERR_RANK | ERR_TAG | ERR_OP => "ArgumentError",
            ERR_KIND | ERR_HANDLE | ERR_FREED | ERR_NOT_OWNED => "HandleError",
            ERR_MISMATCH => "MismatchError",
            ERR_MPI => "MPIError",
            ERR_NO_MPI | ERR_NOT_INITIALIZED | ERR_FINALIZED => "StateError",
            _ => "Error",
        };
        let error = exception(class, self.code, self.message);
        if self.code != ERR_MPI {
            return error;
        }
        let name = format!("MPI_ERR_{}", name_of("CLASS_", self.class));
        error.value(py).setattr("error_class", name).err().unwrap_or(error)
    }
}

/// # Safety
/// `text` is a C string.
pub unsafe fn string(text: *const c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}

#[inline(always)]
pub fn ok(py: Python, code: i32) -> PyResult<()> {
    if code == OK { Ok(()) } else { Err(Failure::last(code).raise(py)) }
}

/// Does work for a destructor, which may run while an exception is in flight, and cannot raise one.
#[cold]
pub fn in_destructor(work: impl FnOnce(Python) -> PyResult<()>) {
    Python::try_attach(|py| {
        let in_flight = PyErr::take(py);
        work(py).unwrap_or_else(|it| it.write_unraisable(py, None));
        in_flight.into_iter().for_each(|error| error.restore(py));
    });
}

#[cold]
pub fn warn_of_leak(message: &str) {
    let message = CString::new(message).unwrap_or_default();
    in_destructor(|py| PyErr::warn(py, &py.get_type::<PyResourceWarning>(), &message, 1));
}
