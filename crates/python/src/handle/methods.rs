//! The methods of handles, other than the regular calls.

use std::ffi::c_void;

use mpishim_sys::*;
use pyo3::exceptions::PyTypeError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyType};

use super::argument::{borrow, raw_of, taken_by};
use super::kind_name;
use super::mpi4py::Slot;
use super::object::*;
use super::ownership::{finalize, free, is_collective, take_ownership};
use super::predefined::{CONSTANT_OBJECTS, describe, predefined_row};
use super::state::{NO_HANDLE, State, from_words, just_written};
use super::to_mpi4py::to_mpi4py;
use super::values::{by_value, fortran_of, is_null, standard_of, width};
use crate::arguments::{Object, integer, pointer, refuse_pickling};
use crate::cpython::arenas;
use crate::cpython::recent::Repeated;
use crate::entries::{fast_getters, fast_methods};
use crate::error::{errors, fail, ok};

type Class<'a, 'py> = &'a Bound<'py, PyType>;

/// The fast path for an `int` of up to `most`.
#[inline(always)]
fn bits_of(value: &Object, most: u64) -> Option<i64> {
    let mut overflow = 0;
    // SAFETY: the first cannot raise for an `int`, and the second's exception is cleared.
    unsafe {
        match (ffi::PyLong_AsLongAndOverflow(value.as_ptr(), &mut overflow), overflow) {
            (number, 0) => Some(number),
            // mpi4py gives MPICH's handles as unsigned numbers with their sign extended.
            (_, 1) if most == u64::MAX => match ffi::PyLong_AsUnsignedLong(value.as_ptr()) {
                u64::MAX => {
                    ffi::PyErr_Clear();
                    None
                }
                number => Some(number as i64),
            },
            _ => None,
        }
    }
}

/// Converts an integer of up to `most`, which `call` gets as 64 bits.
#[inline(always)]
fn convert<'py>(
    class: Class<'_, 'py>,
    value: &Object,
    most: u64,
    call: impl FnOnce(i32, i64, &mut mpishim_handle) -> i32,
) -> PyResult<Object<'py>> {
    #[inline(never)]
    fn any_integer(kind: i32, value: &Object, most: u64) -> PyResult<i64> {
        let name = format!("the {} handle", kind_name(kind));
        integer(value, &name, (i64::MIN.into(), most.into()), ERR_RANGE).map(|it| it as i64)
    }
    let (py, info, mut raw) = (class.py(), info_of_class(class)?, NO_HANDLE);
    let kind = info.kind.into();
    let exact = value.is_exact_instance_of::<PyInt>().then(|| bits_of(value, most)).flatten();
    let number = exact.map_or_else(|| any_integer(kind, value, most), Ok);
    match number.and_then(|number| ok(py, call(kind, number, &mut raw))) {
        Ok(()) => make_as(class, info, State::default, just_written(&raw)),
        Err(error) => as_handle_error(py, error),
    }
}

/// What is wrong with an integer is then wrong with a handle.
#[cold]
fn as_handle_error<T>(py: Python, error: PyErr) -> PyResult<T> {
    let errors = errors(py)?;
    if !error.is_instance(py, &errors.getattr("ArgumentError")?) {
        return Err(error);
    }
    let class =
        if error.is_instance_of::<PyTypeError>(py) { "HandleTypeError" } else { "HandleError" };
    let recast = errors.call_method1(class, (error.value(py).str()?,))?;
    recast.setattr("code", error.value(py).getattr("code")?)?;
    Err(PyErr::from_value(recast))
}

/// What the eleven kinds of handle share: conversion, comparison and ownership.
#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct HandleBase;

#[pymethods]
impl HandleBase {
    #[classmethod]
    fn _borrow<'py>(class: Class<'_, 'py>, handle: &Object<'py>) -> PyResult<Object<'py>> {
        borrow(class, handle)
    }

    /// The handle of that name, whose value is looked up on first use.
    #[classmethod]
    fn _predefined(class: Class, name: &str) -> PyResult<Py<PyAny>> {
        let Some(row) = PREDEFINED.iter().position(|row| row.0 == name) else {
            return fail!(Error, ERR_INTERNAL, "there is no constant {name}");
        };
        let make = || make_predefined(class, row).map(Bound::unbind);
        Ok(CONSTANT_OBJECTS[row].get_or_try_init(class.py(), make)?.clone_ref(class.py()))
    }

    #[classmethod]
    fn _sizeof(class: Class) -> PyResult<usize> {
        width(class.py(), kind_of_class(class)?)
    }

    /// A checked copy of a `mpishim_handle`, given as its two words.
    #[classmethod]
    fn _from_words<'py>(class: Class<'_, 'py>, words: [u64; 2]) -> PyResult<Object<'py>> {
        let handle = make(class, State::default(), from_words(words))?;
        state(&handle)?.get().checked(class.py()).map(|_| handle)
    }

    /// Converts an argument of a ctypes call.
    #[classmethod]
    #[inline(always)]
    fn from_param<'py>(class: Class<'_, 'py>, value: &Object) -> PyResult<Object<'py>> {
        let (py, raw) = (class.py(), taken_by(info_of_class(class)?, value)?);
        by_value(py, raw.native, width(py, raw.kind.into())? == 4)
    }

    /// Borrows the handle that a Fortran integer stands for.
    #[classmethod]
    #[inline(always)]
    fn f2c<'py>(class: Class<'_, 'py>, fortran: &Object) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        convert(class, fortran, i64::MAX as u64, |kind, it, out| unsafe {
            mpishim_f2c(kind, it, out)
        })
    }

    /// Borrows a C handle given as an integer: signed, unsigned or sign-extended.
    #[classmethod]
    #[inline(always)]
    fn from_value<'py>(class: Class<'_, 'py>, value: &Object) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        convert(class, value, u64::MAX, |kind, it, out| unsafe {
            mpishim_from_value(kind, it as u64, out)
        })
    }

    /// Borrows a handle of code that was built with mpishim-mpicc, given as an integer.
    #[classmethod]
    #[inline(always)]
    fn from_standard<'py>(class: Class<'_, 'py>, value: &Object) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        convert(class, value, u64::MAX, |kind, it, out| unsafe {
            mpishim_from_standard(kind, it as u64, out)
        })
    }

    /// This handle as code that was built with mpishim-mpicc has it.
    #[inline(always)]
    fn to_standard(slf: &Bound<Self>) -> PyResult<Repeated> {
        standard_of(slf.py(), raw(slf)?).map(Repeated::Unsigned)
    }

    /// Borrows a copy of the C handle that is stored at an address.
    #[classmethod]
    #[inline(always)]
    fn from_address<'py>(class: Class<'_, 'py>, address: &Object) -> PyResult<Object<'py>> {
        let (py, kind) = (class.py(), kind_of_class(class)?);
        let (address, mut raw) = (pointer::<c_void>(address, "address")?, NO_HANDLE);
        // The library would have to ask the kernel whether Python's own memory is readable.
        let value = arenas::read(py, address.addr()).and_then(|word| match width(py, kind) {
            Ok(4) => Some(word & u64::from(u32::MAX)),
            other => other.ok().and(Some(word)),
        });
        // SAFETY: the output is a local, and the library checks the address before it reads it.
        unsafe {
            if value.is_none_or(|value| mpishim_from_value(kind, value, &mut raw) != OK) {
                ok(py, mpishim_from_address(kind, address, &mut raw))?;
            }
        }
        wrap(class, raw)
    }

    /// The Fortran integer for this handle.
    #[inline(always)]
    fn c2f(slf: &Bound<Self>) -> PyResult<Repeated> {
        Ok(Repeated::Signed(fortran_of(slf.py(), raw(slf)?)?.into()))
    }

    /// The C handle as an unsigned integer.
    #[getter]
    #[inline(always)]
    fn value(slf: &Bound<Self>) -> PyResult<Repeated> {
        Ok(Repeated::Unsigned(state(slf)?.get().checked(slf.py())?.native))
    }

    /// A borrowed mpi4py object of the most specific class. It keeps alive what this handle does,
    /// and becomes the null handle when this one is freed. A request is a `Prequest` if it came from
    /// one, or if `persistent` says so, since MPI does not tell.
    #[pyo3(signature = (*, persistent = false))]
    fn to_mpi4py<'py>(slf: &Bound<'py, Self>, persistent: bool) -> PyResult<Object<'py>> {
        to_mpi4py(slf.as_any(), persistent)
    }

    /// Whether `free` may be called on this handle.
    #[getter]
    #[inline(always)]
    fn owned(slf: &Bound<Self>) -> PyResult<bool> {
        Ok(state(slf)?.get().is_owned())
    }

    /// An owned duplicate of a communicator (collectively), an info or a datatype.
    fn dup<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let raw = raw(slf)?;
        // SAFETY: the output is a reference.
        from_call(&slf.get_type(), !is_collective(raw.kind.into()), |out| unsafe {
            mpishim_dup(raw, out)
        })
    }

    /// Takes over the duty to free this handle, and returns it.
    fn adopt<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        take_ownership(slf.as_any(), mpishim_adopt).map(|()| slf.clone())
    }

    /// As `adopt`, for an object that mpishim owns already through a handle in another language.
    fn reclaim<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        take_ownership(slf.as_any(), mpishim_reclaim).map(|()| slf.clone())
    }

    /// Frees an owned handle. This is collective for a communicator, window or file.
    fn free(slf: &Bound<Self>) -> PyResult<()> {
        free(slf.as_any())
    }

    /// While an exception passes, it leaves what is freed collectively: the other ranks may never
    /// join in.
    #[pyo3(signature = (kind, *_exception))]
    fn __exit__(slf: &Bound<Self>, kind: Option<&Object>, _exception: &Object) -> PyResult<()> {
        let state = state(slf)?;
        if kind.is_some() && is_collective(state.get().kind) {
            return Ok(());
        }
        if state.get().is_owned() && !state.get().was_freed_through_a_copy() {
            slf.call_method0("free")?;
        }
        Ok(())
    }

    fn __del__(slf: &Bound<Self>) {
        state_if_ours(slf.as_any()).inspect(|it| finalize(it));
    }

    /// False for the null handle, and for one that has been freed.
    fn __bool__(slf: &Bound<Self>) -> PyResult<bool> {
        let (py, state) = (slf.py(), state(slf)?.get());
        Ok(!state.is_invalid() && !is_null(py, state.checked(py)?)?)
    }

    fn __eq__(slf: &Bound<Self>, other: &Object) -> PyResult<Py<PyAny>> {
        let (py, a) = (slf.py(), state(slf)?.get());
        let is_equal = match state_if_ours(other).map(Bound::get) {
            Some(b)
                if a.kind != b.kind
                    || a.is_invalid()
                    || b.is_invalid()
                    || a.row.and(b.row).is_some() =>
            {
                std::ptr::eq(a, b)
            }
            Some(b) => a.raw(py)?.native == b.raw(py)?.native,
            None if Slot::of(py, other.as_unbound(), a.kind).is_none() => {
                return Ok(py.NotImplemented());
            }
            None => {
                let theirs = raw_of(a.kind, other)?;
                !a.is_invalid() && a.raw(py)?.native == theirs.native
            }
        };
        Ok(PyBool::new(py, is_equal).to_owned().into_any().unbind())
    }

    /// By name where there is one, so that constants can be keys before MPI is initialised.
    fn __hash__(slf: &Bound<Self>) -> PyResult<u64> {
        let state = state(slf)?;
        Ok(predefined_row(slf.py(), state.get())
            .map_or(state.get().copy().native, |row| row as u64))
    }

    fn __repr__(slf: &Bound<Self>) -> PyResult<String> {
        Ok(describe(slf.py(), state(slf)?.get()))
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }
}

pub fn add_fast_entries(py: Python) -> PyResult<()> {
    use HandleBase as Base;
    fast_getters!(py, Base: value, owned, c2f, to_standard, dup, adopt, reclaim);
    fast_methods!(py, Base:
        f2c = (bare, |class: PyType, fortran| Base::f2c(class, fortran)),
        from_value = (bare, |class: PyType, value| Base::from_value(class, value)),
        from_standard = (bare, |class: PyType, value| Base::from_standard(class, value)),
        from_address = (bare, |class: PyType, address| Base::from_address(class, address)),
        from_param = (bare, |class: PyType, value| Base::from_param(class, value)),
        to_mpi4py = (bare, |slf: Base| Base::to_mpi4py(slf, false)),
    )
}
