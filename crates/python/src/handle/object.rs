//! Makes the Python object of a handle, and finds the state in one.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;

use mpishim_sys::*;
use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{ffi, intern};

use super::KINDS;
use super::classes::{self, Category, ClassInfo};
use super::state::{NO_HANDLE, State, StateObject, from_words, just_written, words_of};
use crate::arguments::{Object, type_name};
use crate::ctypes::Class;
use crate::error::{fail, not_imported};
use crate::threads::wait_unless;

/// The base of the kinds' classes, and where its instances have their state.
pub(super) static BASE: OnceLock<(Py<PyType>, u32)> = OnceLock::new();

/// The class of each kind.
pub(super) static CLASSES: [OnceLock<Class>; KINDS.len()] =
    [const { OnceLock::new() }; KINDS.len()];

#[inline(always)]
pub(super) fn own_class(kind: i32) -> PyResult<&'static Class> {
    CLASSES[kind as usize - 1].get().map_or_else(not_imported, Ok)
}

#[inline(always)]
pub fn class_of_kind(py: Python<'_>, kind: i32) -> PyResult<Bound<'_, PyType>> {
    own_class(kind).map(|it| it.class.bind(py).clone())
}

/// Those of one of our classes, or of a user's subclass.
#[inline(always)]
pub(super) fn info_of_class(class: &Bound<PyType>) -> PyResult<ClassInfo> {
    #[inline(never)]
    fn of_subclass(class: &Bound<PyType>) -> PyResult<ClassInfo> {
        let (py, Some((_, offset))) = (class.py(), BASE.get()) else { return not_imported() };
        let kind: u8 = class.getattr(intern!(py, "_kind"))?.extract()?;
        let requirement = class.getattr(intern!(py, "_requirement"))?.extract()?;
        match CLASSES.get(usize::from(kind).wrapping_sub(1)).and_then(OnceLock::get) {
            Some(own) if class.is_subclass(own.class.bind(py))? => {
                Ok(ClassInfo { category: Category::Derived, kind, requirement, offset: *offset })
            }
            _ => fail!(HandleTypeError, ERR_KIND, "{class} is no class of handles"),
        }
    }
    classes::find(class.as_type_ptr()).map_or_else(|| of_subclass(class), Ok)
}

#[inline(always)]
pub fn kind_of_class(class: &Bound<PyType>) -> PyResult<i32> {
    info_of_class(class).map(|it| it.kind.into())
}

/// The slot is empty in what ctypes has made, such as a function's result.
///
/// # Safety
/// `object` is one of our handles, with its slot there.
#[inline(always)]
pub(super) unsafe fn state_slot<'py>(
    object: *mut ffi::PyObject,
    offset: u32,
) -> *mut Option<Bound<'py, StateObject>> {
    // SAFETY: the caller's promise.
    unsafe { object.byte_add(offset as usize).cast() }
}

/// The state of one of our handles, given anything.
#[inline(always)]
pub fn state_if_ours<'a, 'py>(object: &'a Object<'py>) -> Option<&'a Bound<'py, StateObject>> {
    state_by(classes::find(object.get_type_ptr()), object)
}

/// `info` are what the table has for the object's class.
#[inline(always)]
pub(super) fn state_by<'a, 'py>(
    info: Option<ClassInfo>,
    object: &'a Object<'py>,
) -> Option<&'a Bound<'py, StateObject>> {
    #[inline(never)]
    fn offset_in_subclass(object: &Object) -> Option<u32> {
        let (base, offset) = BASE.get()?;
        // SAFETY: both are live objects, and the second is a type.
        (unsafe { ffi::PyObject_TypeCheck(object.as_ptr(), base.as_ptr().cast()) } != 0)
            .then_some(*offset)
    }
    let offset = match info {
        Some(ClassInfo { category: Category::Mpi4py { .. }, .. }) => return None,
        Some(info) => info.offset,
        None => offset_in_subclass(object)?,
    };
    // SAFETY: it is one of our handles, whose slot only changes while it is made or dead.
    unsafe { (*state_slot(object.as_ptr(), offset)).as_ref() }
}

#[inline(always)]
pub fn state<'a, 'py, T>(handle: &'a Bound<'py, T>) -> PyResult<&'a Bound<'py, StateObject>> {
    #[cold]
    fn unconverted<T>(handle: &Object) -> PyResult<T> {
        let name = type_name(handle);
        fail!(
            HandleError,
            ERR_HANDLE,
            "this {name} was made by ctypes, and never checked; convert its value with from_value or from_address"
        )
    }
    state_if_ours(handle.as_any()).map_or_else(|| unconverted(handle.as_any()), Ok)
}

#[inline(always)]
pub fn raw<T>(handle: &Bound<T>) -> PyResult<mpishim_handle> {
    state(handle)?.get().raw(handle.py())
}

/// Gives a new object its state.
///
/// # Safety
/// It is one of our handles, with its slot there, and no other code has seen it yet.
#[inline(never)]
unsafe fn give_state(object: &Object, offset: u32, state: State) -> PyResult<()> {
    let state = Bound::new(object.py(), StateObject(state.into()))?;
    // SAFETY: the caller's promise.
    unsafe { *state_slot(object.as_ptr(), offset) = Some(state) };
    Ok(())
}

/// A handle object. The type of a predefined handle stands for its kind's class.
#[inline(always)]
pub fn make<'py>(
    class: &Bound<'py, PyType>,
    state: State,
    raw: mpishim_handle,
) -> PyResult<Object<'py>> {
    make_as(class, info_of_class(class)?, || state, raw)
}

/// `info` are those of `class`. The state comes from a function, so that it is built in its place.
#[inline(always)]
pub(super) fn make_as<'py>(
    class: &Bound<'py, PyType>,
    info: ClassInfo,
    state: impl FnOnce() -> State,
    raw: mpishim_handle,
) -> PyResult<Object<'py>> {
    let (py, kind, is_derived) = (class.py(), info.kind.into(), info.category == Category::Derived);
    let (own, Some(&(_, offset))) = (own_class(kind)?, BASE.get()) else { return not_imported() };
    let (words, is_usable) = (words_of(raw).map(AtomicU64::new), true.into());
    let state = || State { kind, words, is_usable, ..state() };
    // SAFETY: the object is a `c_void_p` with our slot, and nothing else refers to it. One that is
    // reused has a state, which holds nothing.
    unsafe {
        let object = match (!is_derived).then(|| own.reused(py)).flatten() {
            Some(object) => {
                let old = (*state_slot(object.as_ptr(), offset)).as_ref().unwrap_unchecked();
                old.get().0.get().write(state());
                object
            }
            None => {
                let object = own.allocate(if is_derived { class } else { own.class.bind(py) })?;
                give_state(&object, offset, state()).map(|()| object)?
            }
        };
        own.memory(&object)?.cast::<u64>().write_unaligned(raw.native);
        Ok(object)
    }
}

/// The object of a row of `PREDEFINED`, whose value is looked up on first use.
pub fn make_predefined<'py>(class: &Bound<'py, PyType>, row: usize) -> PyResult<Object<'py>> {
    let ClassInfo { category: Category::Constant, offset, .. } = info_of_class(class)? else {
        return not_imported();
    };
    let state = State { kind: PREDEFINED[row].1, row: Some(row), ..State::default() };
    // SAFETY: it gives a new instance or null. The compiled bases have no fields, and no `__new__`.
    unsafe {
        let object = ffi::PyType_GenericAlloc(class.as_type_ptr(), 0);
        let object = Bound::from_owned_ptr_or_err(class.py(), object)?;
        give_state(&object, offset, state).map(|()| object)
    }
}

/// A handle that a call has just given, which warns if it is owned and never freed.
#[inline(always)]
pub fn wrap<'py>(class: &Bound<'py, PyType>, raw: mpishim_handle) -> PyResult<Object<'py>> {
    /// Two words are passed in registers, and the struct through memory.
    #[inline(never)]
    fn of_words<'py>(class: &Bound<'py, PyType>, words: (u64, u64)) -> PyResult<Object<'py>> {
        let raw = from_words(words.into());
        let state = || State { must_free: (raw.slot != 0).into(), ..State::default() };
        make_as(class, info_of_class(class)?, state, raw)
    }
    of_words(class, words_of(just_written(&raw)).into())
}

/// Makes a call whose output is a handle, and wraps that. A local call waits for no other process.
#[inline(always)]
pub fn from_call<'py>(
    class: &Bound<'py, PyType>,
    is_local: bool,
    call: impl FnOnce(&mut mpishim_handle) -> i32,
) -> PyResult<Object<'py>> {
    let (py, mut raw) = (class.py(), NO_HANDLE);
    wait_unless(py, is_local, || call(&mut raw))?;
    wrap(class, raw)
}

/// Sets what a function with no `argtypes` receives. `state` is the object's.
#[inline(always)]
pub(super) fn show_to_ctypes(object: &Object, state: &State, native: u64) -> PyResult<()> {
    if state.row.is_none() {
        // SAFETY: any handle but a constant is a `c_void_p`, as the kind's class is.
        unsafe { own_class(state.kind)?.memory(object)?.cast::<u64>().write_unaligned(native) };
    }
    Ok(())
}
