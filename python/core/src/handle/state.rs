//! What a handle object holds, and how one is made, read and retired.

use std::mem::transmute;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::*};
use std::sync::{Mutex, OnceLock};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyType, PyWeakrefReference};
use pyo3::{PyTraverseError, PyVisit, intern};

use super::kind_name;
use super::mpi4py::{self, Slot};
use crate::arguments::{Object, type_name};
use crate::error::{fail, lock, ok, wait};
use crate::generated::sys::*;

pub const NO_HANDLE: mpishim_handle =
    mpishim_handle { native: 0, kind: 0, abi: 0, generation: 0, slot: 0 };

/// The object of each row of `PREDEFINED`.
pub static CONSTANT_OBJECTS: [PyOnceLock<Py<PyAny>>; PREDEFINED.len()] =
    [const { PyOnceLock::new() }; PREDEFINED.len()];

#[pyclass(frozen, module = "mpishim._core")]
#[derive(Default)]
pub struct State {
    /// A `mpishim_handle`. C may be given the address of the first word.
    pub words: [AtomicU64; 2],
    /// False until a predefined handle is first used, and once the handle is gone.
    is_usable: AtomicBool,
    /// Why it can no longer be used.
    pub gone: OnceLock<&'static str>,
    pub must_free: AtomicBool,
    /// Whether it is a copy of a handle that compiled code owns. It still learns when that is freed.
    pub is_loan: AtomicBool,
    /// What must last as long as the object, such as a window's memory.
    pub kept: Mutex<Option<Py<PyAny>>>,
    pub kind: i32,
    /// The row of `PREDEFINED`, for a named constant.
    pub row: Option<usize>,
    /// The other package's object that the value was copied from.
    pub source: Option<Py<PyAny>>,
    /// The results of `to_mpi4py`. The callback of each reference keeps the handle alive.
    pub lent: Mutex<Vec<Py<PyWeakrefReference>>>,
}

#[pymethods]
impl State {
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.source)
    }
}

impl State {
    /// The handle as it was last known, whether or not it may be used.
    #[inline(always)]
    pub fn copy(&self) -> mpishim_handle {
        // SAFETY: the struct is 16 bytes of integers.
        unsafe { transmute([self.words[0].load(Relaxed), self.words[1].load(Relaxed)]) }
    }

    pub fn hold(&self, object: &Object, raw: mpishim_handle) -> PyResult<()> {
        self.store(raw);
        if self.row.is_some() { Ok(()) } else { show_to_ctypes(object, raw.native) }
    }

    fn store(&self, raw: mpishim_handle) {
        // SAFETY: as in `copy`.
        let words: [u64; 2] = unsafe { transmute(raw) };
        self.words.iter().zip(words).for_each(|(word, value)| word.store(value, Relaxed));
        self.is_usable.store(true, Release);
    }

    #[inline(always)]
    pub fn raw(&self, py: Python) -> PyResult<mpishim_handle> {
        if self.is_usable.load(Acquire) && self.source.is_none() {
            Ok(self.copy())
        } else {
            self.examine(py)
        }
    }

    #[inline(never)]
    fn examine(&self, py: Python) -> PyResult<mpishim_handle> {
        let name = kind_name(self.kind);
        if let Some(reason) = self.gone.get() {
            return fail!(HandleError, ERR_FREED, "this {name} {reason}");
        }
        if let Some(row) = self.row {
            let mut raw = NO_HANDLE;
            // SAFETY: the output is a local.
            ok(py, unsafe { mpishim_predefined(PREDEFINED[row].2, &mut raw) })?;
            self.store(raw);
            return Ok(raw);
        }
        // MPI reuses a freed value at once, so only the source can tell that a copy is stale.
        let (raw, source) = (self.copy(), self.source.as_ref());
        if source
            .and_then(|it| Slot::of(py, it, self.kind))
            .is_some_and(|it| it.read() != raw.native)
        {
            return fail!(
                HandleError,
                ERR_FREED,
                "this {name} was borrowed from an mpi4py object that has since been freed or completed; use it only while that object is live"
            );
        }
        Ok(raw)
    }

    /// The C handle, checked.
    #[inline]
    pub fn value(&self, py: Python) -> PyResult<u64> {
        let mut value = 0;
        // SAFETY: the output is a local.
        ok(py, unsafe { mpishim_to_value(self.raw(py)?, self.kind, &mut value) }).map(|()| value)
    }

    pub fn is_owned(&self) -> bool {
        self.gone.get().is_none() && self.copy().slot != 0 && !self.is_loan.load(Relaxed)
    }

    pub fn was_freed_through_a_copy(&self) -> bool {
        // SAFETY: the output is a temporary.
        unsafe { mpishim_to_value(self.copy(), self.kind, &mut 0) == ERR_FREED }
    }

    /// The row of the named constant that this handle equals, if there is one.
    #[inline]
    pub fn predefined_row(&self, py: Python) -> Option<usize> {
        // A constant fails if this MPI lacks it, or is finalised.
        let native_of =
            |row: usize| Some(raw(CONSTANT_OBJECTS[row].get(py)?.bind(py)).ok()?.native);
        let mut rows = (0..PREDEFINED.len()).filter(|&row| PREDEFINED[row].1 == self.kind);
        self.row.or_else(|| rows.find(|&row| native_of(row) == Some(self.copy().native)))
    }
}

pub fn void_pointer(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "ctypes", "c_void_p")
}

/// Sets what a function with no `argtypes` receives.
fn show_to_ctypes(object: &Object, native: u64) -> PyResult<()> {
    void_pointer(object.py())?
        .call_method1(intern!(object.py(), "__init__"), (object, native))
        .map(drop)
}

#[inline(always)]
pub fn state<'py, T>(handle: &Bound<'py, T>) -> PyResult<Bound<'py, State>> {
    Ok(handle.as_any().getattr(intern!(handle.py(), "_state"))?.cast_into_exact()?)
}

/// The state of one of our handles, given anything.
#[inline(always)]
pub fn state_if_ours<'py>(object: &Object<'py>) -> Option<Bound<'py, State>> {
    static BASE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let base = BASE.import(object.py(), "mpishim._core", "HandleBase").ok()?;
    // SAFETY: both are live objects, and the second is a type.
    let fits = unsafe { pyo3::ffi::PyObject_TypeCheck(object.as_ptr(), base.as_type_ptr()) };
    (fits != 0).then(|| state(object).ok())?
}

#[inline(always)]
pub fn raw<T>(handle: &Bound<T>) -> PyResult<mpishim_handle> {
    state(handle)?.get().raw(handle.py())
}

#[inline(always)]
pub fn kind_of_class(class: &Bound<PyType>) -> PyResult<i32> {
    class.getattr(intern!(class.py(), "_kind"))?.extract()
}

pub fn class_of_kind(py: Python<'_>, kind: i32) -> PyResult<Bound<'_, PyType>> {
    let null = PREDEFINED.iter().position(|row| row.1 == kind);
    match null.and_then(|row| CONSTANT_OBJECTS[row].get(py)) {
        Some(null) => Ok(null.bind(py).getattr(intern!(py, "__class__"))?.cast_into()?),
        None => fail!(Error, ERR_INTERNAL, "mpishim has not finished importing"),
    }
}

/// A handle object. The type of a predefined handle stands for its kind's class.
pub fn make<'py>(
    class: &Bound<'py, PyType>,
    state: State,
    raw: mpishim_handle,
) -> PyResult<Object<'py>> {
    let (py, kind, pointer) = (class.py(), kind_of_class(class)?, void_pointer(class.py())?);
    let class = if class.is_subclass(pointer)? { class } else { &class_of_kind(py, kind)? };
    let object = pointer.call_method1(intern!(py, "__new__"), (class,))?;
    let state = Bound::new(py, State { kind, ..state })?;
    object.setattr(intern!(py, "_state"), &state)?;
    state.get().hold(&object, raw).map(|()| object)
}

/// The object of a row of `PREDEFINED`, whose value is looked up on first use.
pub fn make_predefined<'py>(class: &Bound<'py, PyType>, row: usize) -> PyResult<Object<'py>> {
    let py = class.py();
    // SAFETY: it gives a new instance or null. The compiled bases have no fields, and no `__new__`.
    let object = unsafe {
        Bound::from_owned_ptr_or_err(py, pyo3::ffi::PyType_GenericAlloc(class.as_type_ptr(), 0))?
    };
    let state = State { kind: PREDEFINED[row].1, row: Some(row), ..State::default() };
    object.setattr(intern!(py, "_state"), state).map(|()| object)
}

impl State {
    pub fn from_extension(is_given: bool, raw: mpishim_handle, kept: Option<Py<PyAny>>) -> Self {
        let (must_free, is_loan) = ((is_given && raw.slot != 0).into(), (!is_given).into());
        Self { must_free, is_loan, kept: kept.into(), ..Self::default() }
    }
}

/// A handle that a call has just given, which warns if it is owned and never freed.
pub fn wrap<'py>(class: &Bound<'py, PyType>, raw: mpishim_handle) -> PyResult<Object<'py>> {
    make(class, State { must_free: (raw.slot != 0).into(), ..State::default() }, raw)
}

/// Makes a call whose output is a handle, and wraps that.
pub fn from_call<'py>(
    class: &Bound<'py, PyType>,
    call: impl FnOnce(&mut mpishim_handle) -> i32,
) -> PyResult<Object<'py>> {
    let mut raw = NO_HANDLE;
    wait(class.py(), || call(&mut raw))?;
    wrap(class, raw)
}

/// The handle in one of ours or of mpi4py's, unless it is neither.
#[inline]
fn known_raw(kind: i32, value: &Object) -> PyResult<Option<mpishim_handle>> {
    let (py, mut raw) = (value.py(), NO_HANDLE);
    if let Some(slot) = Slot::of(py, value.as_unbound(), kind) {
        mpi4py::require(py)?;
        // SAFETY: the output is a local.
        return ok(py, unsafe { mpishim_from_value(kind, slot.read(), &mut raw) })
            .map(|()| Some(raw));
    }
    state_if_ours(value).filter(|it| it.get().kind == kind).map(|it| it.get().raw(py)).transpose()
}

/// The same for None too, and for an object that can convert itself.
#[inline]
pub fn find_raw(kind: i32, value: &Object) -> PyResult<Option<mpishim_handle>> {
    known_raw(kind, value)?.map_or_else(|| converted_raw(kind, value), |raw| Ok(Some(raw)))
}

#[cold]
fn converted_raw(kind: i32, value: &Object) -> PyResult<Option<mpishim_handle>> {
    let (py, mut raw) = (value.py(), NO_HANDLE);
    if value.is_none() {
        // SAFETY: the output is a local.
        return ok(py, unsafe { mpishim_null(kind, &mut raw) }).map(|()| Some(raw));
    }
    for name in [intern!(py, "__mpishim_handle__"), intern!(py, "tompi4py")] {
        if value.get_type().hasattr(name)? {
            return known_raw(kind, &value.call_method0(name)?);
        }
    }
    Ok(None)
}

#[inline]
pub fn raw_of(kind: i32, value: &Object) -> PyResult<mpishim_handle> {
    find_raw(kind, value)?.map_or_else(|| refuse(kind_name(kind), value), Ok)
}

#[cold]
fn refuse<T>(name: &str, value: &Object) -> PyResult<T> {
    let hint = match value.hasattr("__index__")? {
        true => format!(
            "; convert a Fortran integer with {name}.f2c and a C value with {name}.from_value"
        ),
        false => String::new(),
    };
    let given = type_name(value);
    fail!(
        HandleTypeError,
        ERR_KIND,
        "expected a mpishim.{name}, an mpi4py {name} or None, not {given}{hint}"
    )
}

pub fn optional_raw(kind: i32, value: Option<&Object>) -> PyResult<Option<mpishim_handle>> {
    value.map(|it| raw_of(kind, it)).transpose()
}

pub fn pointer_to(handle: &Option<mpishim_handle>) -> *const mpishim_handle {
    handle.as_ref().map_or(std::ptr::null(), std::ptr::from_ref)
}

/// `value` as an instance of `class`.
pub fn borrow<'py>(class: &Bound<'py, PyType>, value: &Object<'py>) -> PyResult<Object<'py>> {
    if value.is_instance(class)? {
        return Ok(value.clone());
    }
    let raw = raw_of(kind_of_class(class)?, value)?;
    let is_theirs = !value.is_none() && state_if_ours(value).is_none();
    let source = (is_theirs && !mpi4py::is_constant(value)).then(|| value.clone().unbind());
    let is_loan = state_if_ours(value).is_none_or(|it| it.get().is_loan.load(Relaxed)).into();
    make(class, State { source, is_loan, ..State::default() }, raw)
}

/// The constant that the library's transfers take for an operation.
#[inline]
pub fn operation(op: &Object) -> PyResult<i32> {
    let named = state_if_ours(op).and_then(|it| it.get().row).map(|row| PREDEFINED[row]);
    if let Some((_, KIND_OP, constant)) = named {
        return Ok(constant);
    }
    let mut constant = 0;
    // SAFETY: the output is a local.
    ok(op.py(), unsafe { mpishim_op_constant(raw_of(KIND_OP, op)?, &mut constant) })
        .map(|()| constant)
}

pub fn free(handle: &Object) -> PyResult<()> {
    let mut raw = raw(handle)?;
    if state(handle)?.get().is_loan.load(Relaxed) {
        (raw.generation, raw.slot) = (0, 0);
    }
    // SAFETY: the handle is a local.
    wait(handle.py(), || unsafe { mpishim_free(&mut raw) })?;
    retire(handle, "has been freed; do not use it after free() or its `with` block", raw.native)
}

/// Refuses further use, and makes the mpi4py objects that share the value null.
pub fn retire(handle: &Object, reason: &'static str, null: u64) -> PyResult<()> {
    let (py, state) = (handle.py(), state(handle)?);
    let state = state.get();
    state.gone.get_or_init(|| reason);
    state.is_usable.store(false, Release);
    state.must_free.store(false, Relaxed);
    let _released = lock(&state.kept).take();
    let lent = std::mem::take(&mut *lock(&state.lent));
    let source = state.source.as_ref().map(|it| it.bind(py).clone());
    for alias in source.into_iter().chain(lent.iter().filter_map(|it| it.bind(py).upgrade())) {
        Slot::of(py, alias.as_unbound(), state.kind).inspect(|slot| slot.write(null));
    }
    show_to_ctypes(handle, null)
}
