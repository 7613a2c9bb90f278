//! Entry points that CPython calls without PyO3, for classes that Python has made.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::arguments::Object;
use crate::cpython::{class_method, slots};
use crate::error::fail;
use crate::generated::sys::*;

/// The body of an entry point that is not PyO3's. It leaves a failure as Python's exception.
#[inline(always)]
pub fn guard<T>(py: Python, failed: T, body: impl FnOnce() -> PyResult<T>) -> T {
    let panicked = |_| fail!(Error, ERR_INTERNAL, "mpishim failed internally; please report it");
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(panicked).unwrap_or_else(|error| {
        error.restore(py);
        failed
    })
}

/// Subclasses do not inherit it. Where the slot is unknown, a class keeps its ordinary way.
pub fn set_constructor<C: Constructor>(class: &Bound<PyType>) {
    // SAFETY: the class has the field, and nothing else uses it while the package is imported.
    slots::of(class).inspect(|&it| unsafe { (*it).vectorcall = Some(construct::<C>) });
}

/// What calling a class with its usual arguments does, without `__new__` and `__init__`.
pub trait Constructor {
    /// How many those are. They have no keywords.
    const ARGUMENTS: usize;
    fn make<'py>(class: &Bound<'py, PyType>, arguments: &[Object<'py>]) -> PyResult<Object<'py>>;
}

/// # Safety
/// It is called as a class's `tp_vectorcall`.
unsafe extern "C" fn construct<C: Constructor>(
    class: *mut PyObject,
    arguments: *const *mut PyObject,
    flagged_count: isize,
    keywords: *mut PyObject,
) -> *mut PyObject {
    let count = (flagged_count & isize::MAX) as usize;
    // SAFETY: Python calls it attached, with a class, a tuple of keywords or null, and a live
    // object for each argument and keyword. A `Bound` is a pointer.
    let (py, class, keywords, first) = unsafe {
        let py = Python::assume_attached();
        let keywords = Borrowed::from_ptr_or_opt(py, keywords).map(|it| it.cast_unchecked());
        (py, Borrowed::from_ptr(py, class).cast_unchecked::<PyType>(), keywords, arguments.cast())
    };
    let take = |count| match count {
        0 => &[][..],
        // SAFETY: as above.
        _ => unsafe { std::slice::from_raw_parts::<Object>(first, count) },
    };
    guard(py, null_mut(), || {
        let made = match keywords {
            None if count == C::ARGUMENTS => C::make(&class, take(count)),
            None => call_as_usual(&class, take(count), &PyTuple::empty(py)),
            Some(names) => {
                call_as_usual(&class, take(count + PyTupleMethods::len(&*names)), &names)
            }
        };
        made.map(Bound::into_ptr)
    })
}

/// The last of the arguments have these keywords.
#[inline(never)]
fn call_as_usual<'py>(
    class: &Bound<'py, PyType>,
    arguments: &[Object<'py>],
    keywords: &Bound<'py, PyTuple>,
) -> PyResult<Object<'py>> {
    let (py, (listed, named)) = (class.py(), arguments.split_at(arguments.len() - keywords.len()));
    let listed: Vec<_> = [class.as_any()].into_iter().chain(listed).collect();
    let options = PyDict::new(py);
    keywords.iter().zip(named).try_for_each(|(name, value)| options.set_item(name, value))?;
    class.get_type().call_method("__call__", PyTuple::new(py, listed)?, Some(&options))
}

/// Binds the class methods of these names, which `class` inherits from the compiled class `base`.
pub fn bind_once(class: &Bound<PyType>, base: &Bound<PyType>, names: &[&str]) -> PyResult<()> {
    let members = base.getattr("__dict__")?;
    names.iter().try_for_each(|name| {
        class.setattr(name, members.get_item(name)?)?;
        class_method::bind_once(class, name)
    })
}
