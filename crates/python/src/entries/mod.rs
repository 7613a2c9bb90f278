//! Entry points that CPython calls without PyO3, since PyO3's cost as much as a conversion.
//!
//! PyO3 does not know that the thread in a getter, a constructor or a `bare` entry is attached, so it
//! puts off the drop of a `Py` in one.

mod parameters;

use std::mem::transmute;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use pyo3::IntoPyObjectExt;
use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

pub(crate) use self::parameters::{
    Fast, Installed, fast, fast_function, fast_methods, set_method, split,
};
use crate::arguments::Object;
use crate::cpython::slots;
use crate::error::fail;
use mpishim_sys::*;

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
            None => call_in_general(&class, take(count), &PyTuple::empty(py)),
            Some(names) => {
                call_in_general(&class, take(count + PyTupleMethods::len(&*names)), &names)
            }
        };
        made.map(Bound::into_ptr)
    })
}

/// The last of the arguments have these keywords.
#[inline(never)]
fn call_in_general<'py>(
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

/// As PyO3 has it, `()` is None and not a tuple.
#[inline(always)]
pub fn returned<'py, T: IntoPyObject<'py>>(py: Python<'py>, value: T) -> PyResult<*mut PyObject> {
    let object =
        if size_of::<T>() == 0 { py.None().into_bound(py) } else { value.into_bound_py_any(py)? };
    Ok(object.into_ptr())
}

/// Gives bare entries to getters of a compiled class, and to methods with no parameter. Each is a
/// `fn(&Bound<Self>)`.
macro_rules! fast_getters {
    ($py:expr, $class:ty: $($name:ident),*) => {$({
        use pyo3::ffi::PyObject;
        unsafe extern "C" fn entry(object: *mut PyObject, _: *mut std::ffi::c_void) -> *mut PyObject {
            // SAFETY: CPython calls either attached, and with an instance of its class.
            let (py, object) = unsafe {
                let py = Python::assume_attached();
                (py, Borrowed::from_ptr(py, object).cast_unchecked::<$class>())
            };
            $crate::entries::guard(py, std::ptr::null_mut(), || {
                $crate::entries::returned(py, <$class>::$name(&object)?)
            })
        }
        $crate::entries::set_getter(&$py.get_type::<$class>(), stringify!($name), entry);
    })*};
}
pub(crate) use fast_getters;

pub fn set_getter(class: &Bound<PyType>, name: &str, entry: ffi::getter) {
    let getters = slots::get(class, ffi::Py_tp_getset).cast::<ffi::PyGetSetDef>();
    // SAFETY: both lists are on the heap, and nothing else uses them while the module is imported. A
    // method with no parameter is called as a getter is, with a second argument that means nothing.
    unsafe {
        let getter = slots::members(getters, |it| it.name).find(|it| it.0 == name);
        getter.inspect(|&(_, it)| (*it).get = Some(entry));
        if let Some(method) = method(class, name).filter(|it| it.ml_flags == ffi::METH_NOARGS) {
            method.ml_meth.PyCFunction = transmute::<ffi::getter, ffi::PyCFunction>(entry);
        }
    }
}

/// # Safety
/// The class is one of this module's, which is being imported, and so nothing else uses it.
unsafe fn method(class: &Bound<PyType>, name: &str) -> Option<&'static mut ffi::PyMethodDef> {
    let first = slots::get(class, ffi::Py_tp_methods).cast::<ffi::PyMethodDef>();
    // SAFETY: the caller's promise. The methods are on the heap, and never freed.
    unsafe { slots::members(first, |it| it.ml_name).find(|it| it.0 == name)?.1.as_mut() }
}
