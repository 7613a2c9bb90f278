//! Functions of CPython that PyO3 does not wrap. Every CPython from 3.9 exports them, but some joined
//! the stable ABI after 3.11, and are found at run time.

use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::ptr::null_mut;
use std::sync::LazyLock;

use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::arguments::Object;
use crate::error::fail;
use mpishim_sys::*;

type GetOptional = unsafe extern "C" fn(*mut PyObject, *mut PyObject, *mut *mut PyObject) -> c_int;
type CallMethod = unsafe extern "C" fn(
    *mut PyObject,
    *const *mut PyObject,
    usize,
    *mut PyObject,
) -> *mut PyObject;

pub(super) fn find(name: &CStr) -> *mut c_void {
    // SAFETY: it is a C string.
    unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }
}

// SAFETY: these are CPython's signatures. The first function was renamed in 3.13.
static FUNCTIONS: LazyLock<(Option<GetOptional>, Option<CallMethod>)> = LazyLock::new(|| unsafe {
    let [new, old] = [c"PyObject_GetOptionalAttr", c"_PyObject_LookupAttr"]
        .map(|name| transmute::<*mut c_void, Option<GetOptional>>(find(name)));
    (new.or(old), transmute::<*mut c_void, Option<CallMethod>>(find(c"PyObject_VectorcallMethod")))
});

pub type FindDict = unsafe extern "C" fn(*mut PyObject) -> *mut *mut PyObject;

/// CPython's private function that gives the place of an object's `__dict__`, if it still has it.
pub fn dict_finder() -> Option<FindDict> {
    // SAFETY: that is its signature.
    unsafe { transmute::<*mut c_void, Option<FindDict>>(find(c"_PyObject_GetDictPtr")) }
}

/// Finds them while the module is imported, when no other thread can be waiting for the result.
pub fn find_all() {
    LazyLock::force(&FUNCTIONS);
}

/// As `getattr_opt`, which before 3.13 makes and drops an AttributeError.
#[inline]
pub fn attribute<'py>(
    object: &Object<'py>,
    name: &Bound<'py, PyString>,
) -> PyResult<Option<Object<'py>>> {
    let Some(get) = FUNCTIONS.0 else { return object.getattr_opt(name) };
    let mut found = null_mut();
    // SAFETY: it gives a new reference or null, or fails with an exception.
    unsafe {
        match get(object.as_ptr(), name.as_ptr(), &mut found) {
            0.. => Ok(Bound::from_owned_ptr_or_opt(object.py(), found)),
            _ => Err(PyErr::fetch(object.py())),
        }
    }
}

/// Calls a method of the first argument, and makes no tuple or dict. The last arguments are the
/// values of `keywords`.
#[inline]
pub fn call_method<'py, const N: usize>(
    name: &Bound<'py, PyString>,
    arguments: [&Object<'py>; N],
    keywords: Option<&Bound<'py, PyTuple>>,
) -> PyResult<Object<'py>> {
    let positional = N.saturating_sub(keywords.map_or(0, |it| it.len()));
    let Some(call) = FUNCTIONS.1.filter(|_| positional > 0) else {
        return fail!(Error, ERR_INTERNAL, "PyObject_VectorcallMethod cannot call {name}");
    };
    let (arguments, keywords) =
        (arguments.map(Bound::as_ptr), keywords.map_or(null_mut(), Bound::as_ptr));
    // SAFETY: the list has the object, and a value for each keyword.
    unsafe {
        let result = call(name.as_ptr(), arguments.as_ptr(), positional, keywords);
        Bound::from_owned_ptr_or_err(name.py(), result)
    }
}

/// Whether its class has the buffer protocol.
pub fn has_buffer_protocol(source: &Object) -> bool {
    // SAFETY: it is a live object.
    unsafe { pyo3::ffi::PyObject_CheckBuffer(source.as_ptr()) != 0 }
}
