//! Makes a built-in function that is like another.

use std::ffi::CString;
use std::ptr::null_mut;

use pyo3::ffi::{self, PyMethodDef};
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyString};

use crate::arguments::Object;

/// Its texts are never freed.
pub fn definition_of(function: &Bound<PyCFunction>) -> PyResult<PyMethodDef> {
    let [name, signature, text] =
        ["__name__", "__text_signature__", "__doc__"].map(|it| function.getattr(it));
    let (name, signature, text) = (name?, signature?, text?);
    // SAFETY: it is a built-in function, and so has an entry.
    let (entry, flags) = unsafe {
        let entry = ffi::PyCFunction_GetFunction(function.as_ptr()).unwrap_unchecked();
        (entry, ffi::PyCFunction_GetFlags(function.as_ptr()))
    };
    Ok(PyMethodDef {
        ml_name: CString::new(name.to_string())?.into_raw(),
        ml_meth: ffi::PyMethodDefPointer { PyCFunction: entry },
        ml_flags: flags,
        ml_doc: CString::new(format!("{name}{signature}\n--\n\n{text}"))?.into_raw(),
    })
}

/// The interpreter calls it directly, which it does for none with the flag of a class method or of a
/// static one. Its definition is never freed.
pub fn new<'py>(
    mut definition: PyMethodDef,
    receiver: &Object<'py>,
    module: Option<&Bound<PyString>>,
) -> PyResult<Bound<'py, PyCFunction>> {
    definition.ml_flags &= !(ffi::METH_CLASS | ffi::METH_STATIC);
    let (definition, module) =
        (Box::leak(definition.into()), module.map_or(null_mut(), Bound::as_ptr));
    // SAFETY: the definition lasts for ever. It gives a new built-in function or null.
    unsafe {
        let made = ffi::PyCFunction_NewEx(definition, receiver.as_ptr(), module);
        Ok(Bound::from_owned_ptr_or_err(receiver.py(), made)?.cast_into_unchecked())
    }
}
