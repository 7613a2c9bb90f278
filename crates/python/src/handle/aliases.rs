//! The mpi4py objects that `to_mpi4py` has made of one handle.
//!
//! A handle keeps them, to give them again and to make them null when it is freed. If it dies before
//! one of them, the roles change, and that one keeps the handle's state.

use std::ptr::null_mut;

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::PyWeakrefReference;

use super::ownership::finalize;
use super::state::StateObject;
use crate::arguments::Object;
use crate::cpython::HAS_GIL;
use crate::entries::guard;
use crate::error::in_destructor;

/// The second is for a `Prequest`. Each is the object, or a weak reference whose callback keeps the
/// state.
#[derive(Default)]
pub struct Aliases([Option<Py<PyAny>>; 2]);

fn is_weak(it: &Object) -> bool {
    it.is_exact_instance_of::<PyWeakrefReference>()
}

#[inline(always)]
fn upgrade(it: Object) -> Option<Object> {
    match it.cast_exact::<PyWeakrefReference>() {
        Ok(reference) => reference.upgrade(),
        Err(_) => Some(it),
    }
}

impl Aliases {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        matches!(self.0, [None, None])
    }

    /// Calls `visit` with each object that is still alive.
    #[inline(always)]
    pub fn drain<'py>(self, py: Python<'py>, visit: impl FnMut(Object<'py>)) {
        if !self.is_empty() {
            self.0
                .into_iter()
                .flatten()
                .filter_map(|it| upgrade(it.into_bound(py)))
                .for_each(visit);
        }
    }
}

/// The object in a place, or the weak reference to it.
#[inline(always)]
fn held<'py>(state: &Bound<'py, StateObject>, place: usize) -> Option<Object<'py>> {
    let py = state.py();
    state.get().references.with(py, |it| Some(it.aliases.0[place].as_ref()?.bind(py).clone()))
}

#[inline(always)]
fn hold(state: &Bound<StateObject>, place: usize, new: Option<Object>) {
    let (py, new) = (state.py(), new.map(Bound::unbind));
    let old =
        state.get().references.with(py, |it| std::mem::replace(&mut it.aliases.0[place], new));
    old.into_iter().for_each(|it| it.drop_ref(py));
}

/// The earlier object if that still `fits`, and otherwise one that is made now.
#[inline(always)]
pub fn get_or_make<'py>(
    state: &Bound<'py, StateObject>,
    is_prequest: bool,
    fits: impl Fn(&Object) -> bool,
    make: impl FnOnce() -> PyResult<Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, place) = (state.py(), usize::from(is_prequest));
    let earlier = match held(state, place) {
        Some(alias) if fits(&alias) => return Ok(alias),
        earlier => earlier,
    };
    // Another `__del__` in the handle's cycle may still use it.
    if let Some(alias) = earlier.clone().and_then(upgrade).filter(|it| fits(it)) {
        return Ok(alias);
    }
    let made = make()?;
    // Another thread may have been first, and `free` would not see a second object.
    let (other, replaced) = state.get().references.with(py, |it| match &mut it.aliases.0[place] {
        Some(other) if !earlier.as_ref().is_some_and(|it| it.is(&*other)) => {
            (Some(other.bind(py).clone()), None)
        }
        ours => (None, ours.replace(made.clone().unbind())),
    });
    replaced.into_iter().for_each(|it| it.drop_ref(py));
    Ok(other.and_then(upgrade).unwrap_or(made))
}

/// For a handle's end: has the objects that are still in use keep its state. It tells whether there
/// were any.
#[inline(always)]
pub fn hand_over(state: &Bound<StateObject>) -> bool {
    #[cold]
    fn to_one(state: &Bound<StateObject>, place: usize) -> bool {
        let Some(alias) = held(state, place) else { return false };
        // SAFETY: it is a live object. The state has one reference, and the line above another.
        let is_in_use = !HAS_GIL || unsafe { ffi::Py_REFCNT(alias.as_ptr()) } > 2;
        if is_in_use && !is_weak(&alias) {
            in_destructor(|_| {
                let reference = PyWeakrefReference::new_with(&alias, callback_of(state)?)?;
                hold(state, place, Some(reference.into_any()));
                Ok(())
            });
        }
        is_in_use || is_weak(&alias)
    }
    let has_any = state.get().references.with(state.py(), |it| !it.aliases.is_empty());
    has_any && to_one(state, 0) | to_one(state, 1)
}

/// A function that removes a dead object from the aliases. It keeps the state alive.
fn callback_of<'py>(state: &Bound<'py, StateObject>) -> PyResult<Object<'py>> {
    unsafe extern "C" fn forget(state: *mut PyObject, reference: *mut PyObject) -> *mut PyObject {
        // SAFETY: Python calls it attached, with the state below.
        let (py, state) = unsafe {
            let py = Python::assume_attached();
            (py, Borrowed::from_ptr(py, state).cast_unchecked::<StateObject>())
        };
        guard(py, null_mut(), || {
            let has_it =
                |&place: &_| held(&state, place).is_some_and(|it| it.as_ptr() == reference);
            (0..2).filter(has_it).for_each(|place| hold(&state, place, None));
            finalize(&state);
            Ok(py.None().into_ptr())
        })
    }
    static mut DEFINITION: ffi::PyMethodDef = ffi::PyMethodDef {
        ml_name: c"forget".as_ptr(),
        ml_meth: ffi::PyMethodDefPointer { PyCFunction: forget },
        ml_flags: ffi::METH_O,
        ml_doc: std::ptr::null(),
    };
    // SAFETY: nothing writes the definition. It gives a new reference or null.
    unsafe {
        let made = ffi::PyCFunction_NewEx(&raw mut DEFINITION, state.as_ptr(), null_mut());
        Bound::from_owned_ptr_or_err(state.py(), made)
    }
}
