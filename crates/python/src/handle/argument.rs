//! Reads an argument that is a handle: ours, mpi4py's, another package's, or None.

use std::sync::atomic::Ordering::Relaxed;

use mpishim_sys::*;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::classes::{self, Category, ClassInfo};
use super::kind_name;
use super::mpi4py::{self, Slot};
use super::object::{class_of_kind, info_of_class, make_as, state, state_by, state_if_ours};
use super::state::{NO_HANDLE, State, just_written};
use crate::arguments::{Object, type_name};
use crate::error::{fail, ok};
use crate::threads::in_mpi;

/// What is taken for a handle of some kind. The handle is written to an output, since as a result
/// it would be copied through memory several times.
#[derive(Clone, Copy)]
pub struct Argument<'a, 'py> {
    pub kind: i32,
    value: &'a Object<'py>,
    /// What the table has for its class.
    info: Option<ClassInfo>,
}

impl<'a, 'py> Argument<'a, 'py> {
    #[inline(always)]
    pub fn new(kind: i32, value: &'a Object<'py>) -> Self {
        Self { kind, value, info: classes::find(value.get_type_ptr()) }
    }

    /// One of whatever kind it has.
    #[inline(always)]
    pub fn any(
        value: &'a Object<'py>,
        otherwise: impl FnOnce(&Object) -> PyResult<i32>,
    ) -> PyResult<Self> {
        let info = classes::find(value.get_type_ptr());
        let kind = info.map_or_else(|| otherwise(value), |it| Ok(it.kind.into()))?;
        Ok(Self { kind, value, info })
    }

    /// Its state, if it is ours.
    #[inline(always)]
    pub fn state(self) -> Option<&'a State> {
        state_by(self.info, self.value).map(|it| &**it.get())
    }

    /// Its C handle, if it is mpi4py's and of the kind. Its class is in the table only once mpi4py
    /// is known to fit.
    #[inline(always)]
    pub fn slot(self) -> PyResult<Option<Slot>> {
        #[inline(never)]
        fn of_another_class(kind: i32, value: &Object) -> PyResult<Option<Slot>> {
            let slot = state_if_ours(value)
                .is_none()
                .then(|| Slot::of(value.py(), value.as_unbound(), kind));
            slot.flatten().map(|slot| mpi4py::require(value.py()).map(|_| slot)).transpose()
        }
        match self.info {
            Some(it) => Ok(Slot::by(it, self.value).filter(|_| i32::from(it.kind) == self.kind)),
            None => of_another_class(self.kind, self.value),
        }
    }

    /// False unless it is ours or mpi4py's, and of the kind. mpi4py's is always checked.
    #[inline(always)]
    fn read_handle(self, is_checked: bool, out: &mut mpishim_handle) -> PyResult<bool> {
        let py = self.value.py();
        if let Some(slot) = self.slot()? {
            // SAFETY: the output is a reference.
            ok(py, unsafe { mpishim_from_value(self.kind, slot.read(), out) })?;
        } else if let Some(state) = self.state().filter(|it| it.kind == self.kind) {
            *out = if is_checked { state.checked(py)? } else { state.raw(py)? };
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The same for None too, and for an object that can convert itself.
    #[inline(always)]
    pub fn read(self, is_checked: bool, out: &mut mpishim_handle) -> PyResult<bool> {
        Ok(self.read_handle(is_checked, out)? || converted(self.kind, self.value, out)?)
    }

    /// The C value, checked. The library's cache answers for mpi4py's objects with no call.
    #[inline(always)]
    pub fn native(self) -> PyResult<u64> {
        let slot = self.info.and_then(|info| Slot::by(info, self.value).zip(Some(info.kind)));
        match slot.map(|(slot, kind)| (i32::from(kind), slot.read())) {
            Some((kind, native)) if kind == self.kind && cache::is_checked(kind, native) => {
                Ok(native)
            }
            _ => self.raw(true).map(|it| it.native),
        }
    }

    #[inline(always)]
    pub fn raw(self, is_checked: bool) -> PyResult<mpishim_handle> {
        let mut raw = NO_HANDLE;
        if !self.read(is_checked, &mut raw)? {
            refuse(self.kind, self.value)?;
        }
        Ok(just_written(&raw))
    }
}

#[cold]
fn converted(kind: i32, value: &Object, out: &mut mpishim_handle) -> PyResult<bool> {
    let py = value.py();
    if value.is_none() {
        // SAFETY: the output is a reference.
        return ok(py, unsafe { mpishim_null(kind, out) }).map(|()| true);
    }
    for name in [intern!(py, "__mpishim_handle__"), intern!(py, "tompi4py")] {
        if value.get_type().hasattr(name)? {
            return Argument::new(kind, &value.call_method0(name)?).read_handle(true, out);
        }
    }
    Ok(false)
}

/// For a call that checks the handle itself.
#[inline]
pub fn raw_of(kind: i32, value: &Object) -> PyResult<mpishim_handle> {
    Argument::new(kind, value).raw(false)
}

#[cold]
pub fn refuse(kind: i32, value: &Object) -> PyResult<()> {
    if state_if_ours(value).is_none()
        && value.is_instance(class_of_kind(value.py(), kind)?.as_any())?
    {
        state(value)?;
    }
    let name = kind_name(kind);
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

#[inline(always)]
pub fn optional_raw(kind: i32, value: Option<&Object>) -> PyResult<Option<mpishim_handle>> {
    value.map(|it| raw_of(kind, it)).transpose()
}

#[inline(always)]
pub fn pointer_to(handle: &Option<mpishim_handle>) -> *const mpishim_handle {
    handle.as_ref().map_or(std::ptr::null(), std::ptr::from_ref)
}

/// Refuses a communicator that a class such as `Comm.Intra` does not take.
#[inline(always)]
fn require(py: Python, info: ClassInfo, raw: mpishim_handle) -> PyResult<()> {
    match info.requirement {
        0 => Ok(()),
        // SAFETY: it takes no pointer.
        it => ok(py, in_mpi(py, || unsafe { mpishim_comm_require(raw, it.into()) })),
    }
}

/// The handle of `value`, checked, if a class with this info takes it.
#[inline(always)]
pub(super) fn taken_by(info: ClassInfo, value: &Object) -> PyResult<mpishim_handle> {
    let raw = Argument::new(info.kind.into(), value).raw(true)?;
    require(value.py(), info, raw).map(|()| raw)
}

/// The same as the handle of `class(value)`, which a user's subclass may have its own way to make.
#[inline(always)]
pub fn accepted(class: &Bound<PyType>, value: &Object) -> PyResult<mpishim_handle> {
    let made;
    let (info, value) = match classes::find(class.as_type_ptr()) {
        Some(info) => (info, value),
        None => {
            made = class.call1((value,))?;
            (info_of_class(class)?, &made)
        }
    };
    taken_by(info, value)
}

/// `value` as an instance of `class`. A class with a requirement gives a plain `Comm`.
pub fn borrow<'py>(class: &Bound<'py, PyType>, value: &Object<'py>) -> PyResult<Object<'py>> {
    let (py, mut info) = (class.py(), info_of_class(class)?);
    let kind = info.kind.into();
    if info.requirement != 0 {
        info.category = Category::Kind;
    }
    let argument = Argument::new(kind, value);
    let (ours, source_slot) = (argument.state(), argument.slot()?);
    let passes = match info.category {
        Category::Derived => value.is_instance(class)?,
        _ => ours.is_some_and(|it| it.kind == kind),
    };
    if passes && info.requirement == 0 {
        return Ok(value.clone());
    }
    let raw = argument.raw(false)?;
    require(py, info, raw)?;
    if passes {
        return Ok(value.clone());
    }
    let is_loan = ours.is_none_or(|it| it.is_loan.load(Relaxed));
    let has_source = ours.is_none() && !value.is_none() && !mpi4py::is_constant(value);
    let source = has_source.then(|| value.clone().unbind());
    let state = || State {
        source,
        source_slot: source_slot.filter(|_| has_source),
        is_loan: is_loan.into(),
        ..State::default()
    };
    make_as(class, info, state, raw)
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
