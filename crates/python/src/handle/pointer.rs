//! A `c_void_p` that keeps an object alive. Of what `from_param` returns, ctypes keeps only its own
//! objects until the call is over.

use std::ffi::c_void;
use std::sync::OnceLock;

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::Object;
use crate::ctypes::{Class, take_state_slot};
use crate::error::not_imported;

const FREE_LIST_SIZE: usize = 16;

/// The class, and where its instances have the slot for that object.
static CLASS: OnceLock<(Class, u32)> = OnceLock::new();

#[pyfunction]
pub fn set_pointer_class(pointer_class: &Bound<PyType>) -> PyResult<()> {
    let found = (Class::new(pointer_class, pointer_class)?, take_state_slot(pointer_class)?);
    if CLASS.set(found).is_ok() {
        let sample = pointer_to(std::ptr::null(), pointer_class.clone().into_any())?;
        // SAFETY: the class has no `__del__`.
        CLASS.get().inspect(|it| unsafe { it.0.add_free_list(&sample, FREE_LIST_SIZE, dealloc) });
    }
    Ok(())
}

#[inline(always)]
pub fn pointer_to<'py>(address: *const c_void, owner: Object<'py>) -> PyResult<Object<'py>> {
    let Some((class, offset)) = CLASS.get() else { return not_imported() };
    let pointer = class.holding(owner.py(), address)?;
    // SAFETY: that is its slot, which is empty in a new or reused instance.
    unsafe { pointer.as_ptr().byte_add(*offset as usize).cast::<Object>().write(owner) };
    Ok(pointer)
}

/// # Safety
/// Python calls it as the class's destructor.
unsafe extern "C" fn dealloc(object: *mut PyObject) {
    let Some((class, offset)) = CLASS.get() else { return };
    // SAFETY: the object is a dead instance, with its slot there.
    unsafe {
        let empty = || {
            ffi::Py_CLEAR(object.byte_add(*offset as usize).cast());
            true
        };
        class.dispose(object, |_| (), empty);
    }
}
