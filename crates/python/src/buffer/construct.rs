//! `Buffer(...)` with no tuple of arguments, and no separate `__new__` and `__init__`.

use std::mem::transmute;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;

use super::{Buffer, fill_from_arguments};
use crate::arguments::Object;
use crate::cpython::slots::{self, Vectorcall};

#[pyfunction(name = "Buffer", signature = (array, order = None, *, dtype = None, stream = None))]
fn construct<'py>(
    array: &Object<'py>,
    order: Option<&Object>,
    dtype: Option<&Object>,
    stream: Option<&Object>,
) -> PyResult<Bound<'py, Buffer>> {
    Buffer::make(array.py(), |it| fill_from_arguments(it, array, order, dtype, stream))
}

/// The entry that PyO3 made for `construct`.
static CONSTRUCT: AtomicPtr<()> = AtomicPtr::new(null_mut());

/// # Safety
/// The arguments are CPython's, and there is one.
unsafe fn of_one_argument(
    py: Python,
    _class: *mut PyObject,
    arguments: *const *mut PyObject,
    _count: isize,
    _keywords: *mut PyObject,
) -> PyResult<*mut PyObject> {
    // SAFETY: the caller's promise.
    let array = unsafe { Borrowed::from_ptr(py, *arguments) };
    Buffer::of_array(&array).map(Bound::into_ptr)
}

/// # Safety
/// The arguments are CPython's.
unsafe extern "C" fn call(
    class: *mut PyObject,
    arguments: *const *mut PyObject,
    count: isize,
    keywords: *mut PyObject,
) -> *mut PyObject {
    use pyo3::impl_::trampoline::get_trampoline_function;
    let count = count & isize::MAX;
    // SAFETY: both take a vectorcall's arguments without its flag, and ignore the first.
    unsafe {
        let entry = match (count, keywords.is_null()) {
            (1, true) => {
                get_trampoline_function!(fastcall_cfunction_with_keywords, of_one_argument)
            }
            _ => transmute::<*mut (), Vectorcall>(CONSTRUCT.load(Relaxed)),
        };
        entry(class, arguments, count, keywords)
    }
}

/// A subclass does not inherit this, and so still has its own `__init__` called.
pub fn install(py: Python) -> PyResult<()> {
    let function = wrap_pyfunction!(construct, py)?;
    // SAFETY: it is a built-in function, whose entry is static. Nothing else uses the class yet.
    unsafe {
        let convention = ffi::PyCFunction_GetFlags(function.as_ptr()) & !ffi::METH_STATIC;
        if let Some(slots) = slots::of(&py.get_type::<Buffer>())
            && let Some(entry) = ffi::PyCFunction_GetFunction(function.as_ptr())
            && convention == ffi::METH_FASTCALL | ffi::METH_KEYWORDS
        {
            CONSTRUCT.store(entry as *mut (), Relaxed);
            (*slots).vectorcall = Some(call);
            // Only then does the interpreter call that directly.
            (*slots).flags |= slots::IMMUTABLE;
        }
    }
    Ok(())
}
