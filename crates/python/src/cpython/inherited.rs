//! Makes calls of inherited methods as fast as those of a class's own.
//!
//! The interpreter calls a compiled method directly only if the object's class is exactly the one
//! that defines the method, and ours are defined by bases such as `CommBase`.

use pyo3::ffi::{self, PyMethodDef, PyObject};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::slots::{self, Vectorcall};

/// `PyMethodDescrObject`, in the releases that `slots` knows.
#[repr(C)]
struct Descriptor {
    header: PyObject,
    class: *mut PyObject,
    names: [*mut PyObject; 2],
    definition: *mut PyMethodDef,
    vectorcall: Vectorcall,
}

/// The definition of a copy. It is never freed.
#[repr(C)]
struct Copied {
    definition: PyMethodDef,
    original: Py<PyAny>,
}

/// Any call that is not direct goes to the base's method, which takes more objects than the copy
/// would: in `Comm.dup(COMM_WORLD)`, the constant only passes for a `Comm`.
///
/// # Safety
/// `copy` is one that `copy_methods` made, and the rest are a vectorcall's arguments.
unsafe extern "C" fn call_original(
    copy: *mut PyObject,
    arguments: *const *mut PyObject,
    count: isize,
    keywords: *mut PyObject,
) -> *mut PyObject {
    // SAFETY: the caller's promise. The original is a method descriptor too.
    unsafe {
        let original =
            (*(*copy.cast::<Descriptor>()).definition.cast::<Copied>()).original.as_ptr();
        ((*original.cast::<Descriptor>()).vectorcall)(original, arguments, count, keywords)
    }
}

/// Gives a class a copy of each public method that it inherits from a class of this module.
pub fn copy_methods(class: &Bound<PyType>) -> PyResult<()> {
    for base in class.mro().iter().filter_map(|it| it.cast_into::<PyType>().ok()) {
        if slots::of(&base).is_none() || base.module()? != "mpishim._core" {
            continue;
        }
        let first = slots::get(&base, ffi::Py_tp_methods).cast::<PyMethodDef>();
        // SAFETY: these are the methods of a class that lasts as long as the process.
        for (name, place) in unsafe { slots::members(first, |it| it.ml_name) } {
            // SAFETY: as above.
            let it = unsafe { *place };
            if !name.starts_with('_') && it.ml_flags & (ffi::METH_CLASS | ffi::METH_STATIC) == 0 {
                let original = class.getattr(name)?;
                if is_descriptor_of(&original, place) {
                    class.setattr(name, copy_of(class, it, original)?)?;
                }
            }
        }
    }
    Ok(())
}

/// False if a subclass overrides the method, or if the struct above is wrong.
fn is_descriptor_of(method: &Bound<PyAny>, definition: *mut PyMethodDef) -> bool {
    // SAFETY: the field is read only in a method descriptor, which is that long.
    method.get_type_ptr() == &raw mut ffi::PyMethodDescr_Type
        && unsafe { (*method.as_ptr().cast::<Descriptor>()).definition } == definition
}

fn copy_of<'py>(
    class: &Bound<'py, PyType>,
    definition: PyMethodDef,
    original: Bound<PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let copied = Box::into_raw(Box::new(Copied { definition, original: original.unbind() }));
    // SAFETY: the definition lasts for ever. It gives a new descriptor, which nothing uses yet.
    unsafe {
        let made = ffi::PyDescr_NewMethod(class.as_type_ptr(), copied.cast());
        let copy = Bound::from_owned_ptr_or_err(class.py(), made)?;
        (*made.cast::<Descriptor>()).vectorcall = call_original;
        Ok(copy)
    }
}
