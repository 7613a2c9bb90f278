//! The methods of handles, other than the regular calls.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType, PyWeakrefReference};

use super::mpi4py::{self, Slot};
use super::state::*;
use super::{KINDS, kind_name};
use crate::arguments::{Object, integer, pointer, refuse_pickling, text, type_name};
use crate::error::{brief, fail, lock, name_of, no_memory, ok, wait, warn_of_leak};
use crate::generated::sys::*;

type Class<'a, 'py> = &'a Bound<'py, PyType>;

/// Converts an integer. What is wrong with that is then wrong with a handle.
fn convert<'py>(
    class: Class<'_, 'py>,
    value: &Object,
    most: i128,
    call: impl FnOnce(i32, i128, &mut mpishim_handle) -> i32,
) -> PyResult<Object<'py>> {
    let (py, kind, mut raw) = (class.py(), kind_of_class(class)?, NO_HANDLE);
    let name = format!("the {} handle", kind_name(kind));
    let number = integer(value, &name, (i64::MIN.into(), most), ERR_RANGE);
    let Err(error) = number.and_then(|number| ok(py, call(kind, number, &mut raw))) else {
        return wrap(class, raw);
    };
    let errors = py.import("mpishim._errors")?;
    if !error.is_instance(py, &errors.getattr("ArgumentError")?) {
        return Err(error);
    }
    let class =
        if error.is_instance_of::<PyTypeError>(py) { "HandleTypeError" } else { "HandleError" };
    let recast = errors.call_method1(class, (error.value(py).str()?,))?;
    recast.setattr("code", error.value(py).getattr("code")?)?;
    Err(PyErr::from_value(recast))
}

fn width(py: Python, kind: i32) -> PyResult<usize> {
    let mut bytes = 0;
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_sizeof(kind, &mut bytes) }).map(|()| bytes)
}

/// What ctypes passes by value. Making one costs more than checking the handle, so some are kept.
#[inline]
fn by_value(py: Python, kind: i32, native: u64) -> PyResult<Py<PyAny>> {
    type Kept = Option<((i32, u64), Py<PyAny>)>;
    static KEPT: Mutex<[Kept; 64]> = Mutex::new([const { None }; 64]);
    let place = (native.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize;
    if let Some((_, argument)) = lock(&KEPT)[place].as_ref().filter(|it| it.0 == (kind, native)) {
        return Ok(argument.clone_ref(py));
    }
    let class =
        py.import("ctypes")?.getattr(if width(py, kind)? == 4 { "c_int32" } else { "c_void_p" })?;
    let argument = class.call_method1("from_param", (native,))?.unbind();
    let _replaced = lock(&KEPT)[place].replace(((kind, native), argument.clone_ref(py)));
    Ok(argument)
}

fn take_ownership<'py>(
    handle: &Bound<'py, HandleBase>,
    call: unsafe extern "C" fn(mpishim_handle, *mut mpishim_handle) -> i32,
) -> PyResult<Bound<'py, HandleBase>> {
    let (state, raw, mut owned) = (state(handle)?, raw(handle)?, NO_HANDLE);
    // SAFETY: the output is a local.
    wait(handle.py(), || unsafe { call(raw, &mut owned) })?;
    state.get().must_free.store(true, Relaxed);
    state.get().is_loan.store(false, Relaxed);
    state.get().hold(handle.as_any(), owned).map(|()| handle.clone())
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
        // SAFETY: the struct is 16 bytes of integers.
        let raw = unsafe { std::mem::transmute::<[u64; 2], mpishim_handle>(words) };
        let handle = make(class, State::default(), raw)?;
        state(&handle)?.get().value(class.py()).map(|_| handle)
    }

    fn _words(slf: &Bound<Self>) -> PyResult<[u64; 2]> {
        let state = state(slf)?;
        Ok([state.get().value(slf.py())?, state.get().words[1].load(Relaxed)])
    }

    /// Notes that a function has written this handle over its copy of `original`.
    fn _replaces(slf: &Bound<Self>, original: &Object) -> PyResult<()> {
        let (py, new) = (slf.py(), raw(slf)?);
        let kind = new.kind.into();
        if let Some(slot) = Slot::of(py, original.as_unbound(), kind) {
            if !mpi4py::is_constant(original) {
                slot.write(new.native);
            }
        } else if state_if_ours(original).is_some_and(|it| it.get().row.is_none()) {
            let reason = "was freed or replaced by a function that took it by pointer; pass the form's out() to get what a function writes";
            return retire(original, reason, raw_of(kind, py.None().bind(py))?.native);
        }
        Ok(())
    }

    /// Converts an argument of a ctypes call.
    #[classmethod]
    fn from_param(class: Class, value: &Object) -> PyResult<Py<PyAny>> {
        let (py, kind) = (class.py(), kind_of_class(class)?);
        let native = match state_if_ours(value).filter(|it| it.get().kind == kind) {
            Some(state) => state.get().value(py)?,
            None => raw_of(kind, value)?.native,
        };
        by_value(py, kind, native)
    }

    /// Borrows the handle that a Fortran integer stands for.
    #[classmethod]
    fn f2c<'py>(class: Class<'_, 'py>, fortran: &Object) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        convert(class, fortran, i64::MAX.into(), |kind, it, out| unsafe {
            mpishim_f2c(kind, it as i64, out)
        })
    }

    /// Borrows a C handle given as an integer: signed, unsigned or sign-extended.
    #[classmethod]
    fn from_value<'py>(class: Class<'_, 'py>, value: &Object) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        convert(class, value, u64::MAX.into(), |kind, it, out| unsafe {
            mpishim_from_value(kind, it as u64, out)
        })
    }

    /// Borrows a handle of code that was built with mpishim-mpicc, given as an integer.
    #[classmethod]
    fn from_standard<'py>(class: Class<'_, 'py>, value: &Object) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        convert(class, value, u64::MAX.into(), |kind, it, out| unsafe {
            mpishim_from_standard(kind, it as u64, out)
        })
    }

    /// This handle as code that was built with mpishim-mpicc has it.
    fn to_standard(slf: &Bound<Self>) -> PyResult<u64> {
        let (raw, mut value) = (raw(slf)?, 0);
        // SAFETY: the output is a local.
        ok(slf.py(), unsafe { mpishim_to_standard(raw, raw.kind.into(), &mut value) })?;
        Ok(value)
    }

    /// Borrows a copy of the C handle that is stored at an address.
    #[classmethod]
    fn from_address<'py>(class: Class<'_, 'py>, address: &Object) -> PyResult<Object<'py>> {
        let (kind, address) = (kind_of_class(class)?, pointer(address, "address")?);
        // SAFETY: the library reads the address through the kernel.
        from_call(class, |out| unsafe { mpishim_from_address(kind, address, out) })
    }

    /// The Fortran integer for this handle.
    fn c2f(slf: &Bound<Self>) -> PyResult<i32> {
        let mut fortran = 0;
        // SAFETY: the output is a local.
        ok(slf.py(), unsafe { mpishim_c2f(raw(slf)?, &mut fortran) }).map(|()| fortran)
    }

    /// The C handle as an unsigned integer.
    #[getter]
    fn value(slf: &Bound<Self>) -> PyResult<u64> {
        state(slf)?.get().value(slf.py())
    }

    /// A borrowed mpi4py object of the most specific class. It keeps this handle alive, and becomes
    /// the null handle when this one is freed. A request is a `Prequest` if it came from one, or if
    /// `persistent` says so, since MPI does not tell.
    #[pyo3(signature = (*, persistent = false))]
    fn to_mpi4py<'py>(slf: &Bound<'py, Self>, persistent: bool) -> PyResult<Object<'py>> {
        let (py, state) = (slf.py(), state(slf)?);
        let (state, native) = (state.get(), state.get().value(py)?);
        if persistent && state.kind != KIND_REQUEST {
            return fail!(ArgumentError, ERR_ARGUMENT, "only a Request can be persistent");
        }
        if let Some(row) = state.predefined_row(py)
            && slf.is_truthy()?
            && let Some(theirs) = mpi4py::require(py)?.getattr_opt(PREDEFINED[row].0)?
            && Slot::of(py, theirs.as_unbound(), state.kind).is_some_and(|it| it.read() == native)
        {
            return Ok(theirs);
        }
        let mut theirs = mpi4py::create(py, state.kind, native)?;
        if state.kind == KIND_REQUEST {
            let (class, source) =
                (mpi4py::require(py)?.getattr("Prequest")?, state.source.as_ref());
            if persistent || source.map_or(Ok(false), |it| it.bind(py).is_instance(&class))? {
                theirs = class.call0()?;
                Slot::of(py, theirs.as_unbound(), KIND_REQUEST).inspect(|it| it.write(native));
            }
        }
        let reference = PyWeakrefReference::new_with(&theirs, slf.getattr("_forget")?)?;
        let mut lent = lock(&state.lent);
        if lent.try_reserve(1).is_err() {
            drop(lent);
            return Err(no_memory());
        }
        lent.push(reference.unbind());
        Ok(theirs)
    }

    fn _forget(slf: &Bound<Self>, reference: &Object) -> PyResult<()> {
        lock(&state(slf)?.get().lent).retain(|it| !it.is(reference));
        Ok(())
    }

    /// Whether `free` may be called on this handle.
    #[getter]
    fn owned(slf: &Bound<Self>) -> PyResult<bool> {
        Ok(state(slf)?.get().is_owned())
    }

    /// An owned duplicate of a communicator (collectively), an info or a datatype.
    fn dup<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let raw = raw(slf)?;
        // SAFETY: the output is a reference.
        from_call(&slf.get_type(), |out| unsafe { mpishim_dup(raw, out) })
    }

    /// Takes over the duty to free this handle, and returns it.
    fn adopt<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        take_ownership(slf, mpishim_adopt)
    }

    /// As `adopt`, for an object that mpishim owns already through a handle in another language.
    fn reclaim<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        take_ownership(slf, mpishim_reclaim)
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
        let is_collective =
            matches!(state.get().kind, KIND_COMM | KIND_WIN | KIND_FILE | KIND_SESSION);
        if kind.is_some() && is_collective {
            return Ok(());
        }
        if state.get().is_owned() && !state.get().was_freed_through_a_copy() {
            slf.call_method0("free")?;
        }
        Ok(())
    }

    /// Only warns: freeing may be collective, and ranks collect their garbage at different times.
    fn __del__(slf: &Bound<Self>) {
        // What ctypes makes of a function's result has no state.
        if let Ok(state) = state(slf)
            && state.get().must_free.load(Relaxed)
            && !state.get().was_freed_through_a_copy()
        {
            std::mem::forget(lock(&state.get().kept).take());
            warn_of_leak(&format!(
                "{slf:?} was never freed; call free() or use it in a `with` block"
            ));
        }
    }

    /// False for the null handle, and for one that has been freed.
    fn __bool__(slf: &Bound<Self>) -> PyResult<bool> {
        let mut is_null = 1;
        if state(slf)?.get().gone.get().is_none() {
            // SAFETY: the output is a local.
            ok(slf.py(), unsafe { mpishim_is_null(raw(slf)?, &mut is_null) })?;
        }
        Ok(is_null == 0)
    }

    fn __eq__(slf: &Bound<Self>, other: &Object) -> PyResult<Py<PyAny>> {
        let (py, ours) = (slf.py(), state(slf)?);
        let a = ours.get();
        let theirs = match state_if_ours(other) {
            Some(theirs) => theirs,
            None if Slot::of(py, other.as_unbound(), a.kind).is_none() => {
                return Ok(py.NotImplemented());
            }
            None => state(&borrow(&slf.get_type(), other)?)?,
        };
        let b = theirs.get();
        let by_identity = a.kind != b.kind
            || a.gone.get().or(b.gone.get()).is_some()
            || a.row.and(b.row).is_some();
        let is_equal =
            if by_identity { ours.is(&theirs) } else { a.raw(py)?.native == b.raw(py)?.native };
        Ok(is_equal.into_pyobject(py)?.to_owned().into_any().unbind())
    }

    /// By name where there is one, so that constants can be keys before MPI is initialised.
    fn __hash__(slf: &Bound<Self>) -> PyResult<u64> {
        let state = state(slf)?;
        Ok(state.get().predefined_row(slf.py()).map_or(state.get().copy().native, |row| row as u64))
    }

    fn __repr__(slf: &Bound<Self>) -> PyResult<String> {
        let state = state(slf)?;
        let state = state.get();
        let ownership = if state.is_owned() { "owned" } else { "borrowed" };
        let what = match state.predefined_row(slf.py()) {
            _ if state.gone.get().is_some() => "freed".into(),
            Some(row) => PREDEFINED[row].0.into(),
            None => format!("{:#x} {ownership}", state.copy().native),
        };
        Ok(format!("<mpishim.{} {what}>", kind_name(state.kind)))
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }
}

/// Our class for a handle or a class of handles, ours or mpi4py's.
#[pyfunction]
pub fn kind_of<'py>(handle: &Object<'py>) -> PyResult<Bound<'py, PyType>> {
    let py = handle.py();
    let given = handle.cast::<PyType>().cloned().unwrap_or_else(|_| handle.get_type());
    if given.is_subclass_of::<HandleBase>()?
        && let Ok(kind) = kind_of_class(&given)
    {
        return class_of_kind(py, kind);
    }
    for kind in 1..=KINDS.len() as i32 {
        if mpi4py::class(py, kind).map_or(Ok(false), |it| given.is_subclass(it.class.bind(py)))? {
            return class_of_kind(py, kind);
        }
    }
    fail!(
        HandleTypeError,
        ERR_KIND,
        "expected a mpishim or mpi4py handle, not {}",
        type_name(handle)
    )
}

/// The address of the C handle, ours or mpi4py's. It is valid while `handle` lives.
#[pyfunction]
pub fn addressof(handle: &Object) -> PyResult<usize> {
    let (py, ours) = (handle.py(), state(&borrow(&kind_of(handle)?, handle)?)?);
    ours.get().value(py)?;
    let theirs = Slot::of(py, handle.as_unbound(), ours.get().kind);
    // SAFETY: the words are a handle.
    let own = || unsafe { mpishim_addressof(ours.get().words.as_ptr().cast_mut().cast()) }.cast();
    Ok(theirs.map_or_else(own, |slot| slot.address()).expose_provenance())
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct InfoBase;

#[pymethods]
impl InfoBase {
    #[classmethod]
    fn _empty<'py>(class: Class<'_, 'py>) -> PyResult<Object<'py>> {
        // SAFETY: the output is a reference.
        from_call(class, |out| unsafe { mpishim_info_create(out) })
    }

    /// Adds or replaces a hint.
    fn set(slf: &Bound<Self>, key: &Object, value: &Object) -> PyResult<()> {
        let (value, key) = (text(value, &brief!("the value of {key:?}"))?, text(key, "the key")?);
        let raw = raw(slf)?;
        // SAFETY: both are C strings.
        wait(slf.py(), || unsafe { mpishim_info_set(raw, key.as_ptr(), value.as_ptr()) })
    }

    /// A hint's value, or `default` if it is not set.
    #[pyo3(signature = (key, default = None))]
    fn get<'py>(
        slf: &Bound<'py, Self>,
        key: &Object,
        default: Option<Object<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        let (raw, key) = (raw(slf)?, text(key, "the key")?);
        let (mut value, mut found) = ([0u8; MAX_INFO_VALUE as usize + 1], 0);
        // SAFETY: the key is a C string, and the value has that capacity.
        wait(slf.py(), || unsafe {
            mpishim_info_get(raw, key.as_ptr(), value.as_mut_ptr().cast(), value.len(), &mut found)
        })?;
        let value =
            PyBytes::new(slf.py(), value.split(|&byte| byte == 0).next().unwrap_or_default());
        Ok(if found == 0 {
            default
        } else {
            Some(value.call_method1("decode", ("utf-8", "surrogateescape"))?)
        })
    }
}

pub fn describe_datatype(datatype: &Object) -> PyResult<mpishim_datatype_info> {
    let (raw, mut info) = (raw(datatype)?, std::mem::MaybeUninit::uninit());
    // SAFETY: the output is a local, which success fills.
    unsafe {
        wait(datatype.py(), || mpishim_datatype_describe(raw, info.as_mut_ptr()))
            .map(|()| info.assume_init())
    }
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct DatatypeBase;

#[pymethods]
impl DatatypeBase {
    /// The bytes of data in one element.
    #[getter]
    fn size(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(describe_datatype(slf.as_any())?.size)
    }

    /// Where one element starts, in bytes.
    #[getter]
    fn lower_bound(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(describe_datatype(slf.as_any())?.lower_bound)
    }

    /// The bytes from one element to the next.
    #[getter]
    fn extent(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(describe_datatype(slf.as_any())?.extent)
    }

    /// The offset of an element's first byte of data.
    #[getter]
    fn true_lower_bound(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(describe_datatype(slf.as_any())?.true_lower_bound)
    }

    /// The bytes from an element's first byte of data to the end of its last.
    #[getter]
    fn true_extent(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(describe_datatype(slf.as_any())?.true_extent)
    }

    /// Whether MPI itself defines this datatype.
    #[getter]
    fn predefined(slf: &Bound<Self>) -> PyResult<bool> {
        Ok(describe_datatype(slf.as_any())?.predefined != 0)
    }

    /// The numbers of integers, addresses, large counts and datatypes, and the combiner.
    #[getter]
    fn envelope(slf: &Bound<Self>) -> PyResult<(i64, i64, i64, i64, String)> {
        let it = describe_datatype(slf.as_any())?;
        Ok((
            it.integers,
            it.addresses,
            it.large_counts,
            it.datatypes,
            name_of("COMBINER_", it.combiner),
        ))
    }
}
