//! Taking over a handle, freeing it, and warning of one that is dropped unfreed.

use std::mem::take;
use std::sync::atomic::Ordering::{Relaxed, Release};

use mpishim_sys::*;
use pyo3::ffi;
use pyo3::prelude::*;

use super::aliases;
use super::mpi4py::Slot;
use super::object::{BASE, own_class, show_to_ctypes, state, state_slot};
use super::predefined::describe;
use super::state::{NO_HANDLE, Reason, State, StateObject, just_written};
use crate::arguments::Object;
use crate::error::{in_destructor, warn_of_leak};
use crate::threads::wait_unless;

/// Whether all ranks make and free such an object together.
#[inline(always)]
pub fn is_collective(kind: i32) -> bool {
    matches!(kind, KIND_COMM | KIND_WIN | KIND_FILE | KIND_SESSION)
}

/// `call` is `mpishim_adopt` or `mpishim_reclaim`.
pub fn take_ownership(
    handle: &Object,
    call: unsafe extern "C" fn(mpishim_handle, *mut mpishim_handle) -> i32,
) -> PyResult<()> {
    let (py, state) = (handle.py(), state(handle)?.get());
    let (raw, mut owned) = (state.raw(py)?, NO_HANDLE);
    // SAFETY: the output is a local.
    wait_unless(py, !is_collective(state.kind), || unsafe { call(raw, &mut owned) })?;
    state.must_free.store(true, Relaxed);
    state.is_loan.store(false, Relaxed);
    let owned = just_written(&owned);
    state.store(owned);
    show_to_ctypes(handle, state, owned.native)
}

pub fn free(handle: &Object) -> PyResult<()> {
    let (py, state) = (handle.py(), state(handle)?.get());
    let mut raw = state.raw(py)?;
    if state.is_loan.load(Relaxed) {
        (raw.generation, raw.slot) = (0, 0);
    }
    // SAFETY: the handle is a local.
    wait_unless(py, !is_collective(state.kind), || unsafe { mpishim_free(&mut raw) })?;
    invalidate(handle, Reason::Freed, raw.native)
}

/// Refuses further use, and makes the mpi4py objects that share the value null.
pub fn invalidate(handle: &Object, reason: Reason, null: u64) -> PyResult<()> {
    let (py, state) = (handle.py(), state(handle)?.get());
    if !state.is_invalid() {
        state.reason.store(reason as u8, Relaxed);
    }
    state.is_usable.store(false, Release);
    state.must_free.store(false, Relaxed);
    let (_released, aliases) =
        state.references.with(py, |it| (it.kept.take(), take(&mut it.aliases)));
    let make_null =
        |alias: &Py<PyAny>| Slot::of(py, alias, state.kind).map(|slot| slot.write(null));
    state.source.as_ref().and_then(make_null);
    aliases.drain(py, |alias| _ = make_null(alias.as_unbound()));
    show_to_ctypes(handle, state, null)
}

/// For the end of a handle, which an mpi4py object of it may put off.
#[inline(always)]
pub fn finalize(state: &Bound<StateObject>) {
    if !aliases::hand_over(state) {
        warn_if_leaked(state.py(), state.get());
    }
}

/// Only warns: freeing may be collective, and ranks collect their garbage at different times.
#[inline(always)]
fn warn_if_leaked(py: Python, state: &State) {
    #[cold]
    fn warn(py: Python, state: &State) {
        std::mem::forget(state.references.with(py, |it| it.kept.take()));
        // Describing it may raise and clear an exception, while another is in flight.
        in_destructor(|py| {
            let remedy = "call free() or use it in a `with` block";
            warn_of_leak(&format!("{} was never freed; {remedy}", describe(py, state)));
            Ok(())
        });
    }
    if state.must_free.load(Relaxed) && !state.was_freed_through_a_copy() {
        warn(py, state);
    }
}

/// The destructor of each kind's class.
///
/// # Safety
/// Python calls it as that.
pub(super) unsafe extern "C" fn dealloc(object: *mut ffi::PyObject) {
    let Some(&(_, offset)) = BASE.get() else { return };
    // SAFETY: the thread is attached, and the object is a dead handle. The classes of all kinds are
    // destroyed alike.
    unsafe {
        let (py, state) = (Python::assume_attached(), (*state_slot(object, offset)).as_ref());
        let Ok(class) = own_class(state.map_or(KIND_COMM, |it| it.get().kind)) else { return };
        let on_death = |is_finalized: bool| match state {
            // A subclass's `__del__` may have done anything.
            Some(it) if is_finalized => _ = aliases::hand_over(it),
            Some(it) if it.get().has_duties(py) => finalize(it),
            _ => {}
        };
        let is_only_ours = |it: &&Bound<_>| ffi::Py_REFCNT(it.as_ptr()) == 1;
        let empty = || state.filter(is_only_ours).inspect(|it| it.get().empty(py)).is_some();
        class.dispose(object, on_death, empty);
    }
}
