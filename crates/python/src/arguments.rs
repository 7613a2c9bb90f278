//! Checks integers, strings and other simple arguments.

use std::convert::Infallible;
use std::ffi::CString;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyDict, PyInt, PyString};
use pyo3::{IntoPyObjectExt, ffi};

use crate::cpython::recent::Recent;
use crate::error::{brief, fail, failure, no_memory};
use mpishim_sys::*;

pub type Object<'py> = Bound<'py, PyAny>;
pub type Argument<'a, 'py> = &'a Object<'py>;

/// An argument that has a default. Unlike an `Option`, it tells None from no argument.
pub struct Given<'a, 'py>(Option<Borrowed<'a, 'py, PyAny>>);

pub const ABSENT: Given = Given(None);

impl<'py> Given<'_, 'py> {
    /// # Safety
    /// `argument` is null if there is none, and otherwise outlives the result.
    #[inline(always)]
    pub unsafe fn from_ptr(py: Python<'py>, argument: *mut ffi::PyObject) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { Borrowed::from_ptr_or_opt(py, argument) })
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&Object<'py>> {
        self.0.as_deref()
    }

    /// For a parameter whose default is None.
    #[inline(always)]
    pub fn unless_none(&self) -> Option<&Object<'py>> {
        self.get().filter(|it| !it.is_none())
    }

    #[inline(always)]
    pub fn is_true(&self) -> PyResult<bool> {
        self.get().map_or(Ok(false), |it| it.is_truthy())
    }

    pub fn int32_or(&self, default: i32, name: &str) -> PyResult<i32> {
        self.get().map_or(Ok(default), |it| int32(it, name, ERR_RANGE))
    }
}

impl<'a, 'py> FromPyObject<'a, 'py> for Given<'a, 'py> {
    type Error = Infallible;

    #[inline(always)]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Self(Some(object)))
    }
}

impl<'a, 'py> From<Argument<'a, 'py>> for Given<'a, 'py> {
    fn from(object: Argument<'a, 'py>) -> Self {
        Self(Some(object.as_borrowed()))
    }
}

pub fn type_name(value: &Object) -> String {
    value.get_type().fully_qualified_name().map_or_else(|_| "?".into(), |name| brief!("{name}"))
}

/// An `int`, or anything with `__index__`, within the range.
#[inline(never)]
pub fn integer(value: &Object, name: &str, (low, high): (i128, i128), code: i32) -> PyResult<i128> {
    let py = value.py();
    // SAFETY: it gives a new reference, or null with an exception.
    match unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyNumber_Index(value.as_ptr())) } {
        Ok(number) => match number.extract() {
            Ok(it) if (low..=high).contains(&it) => Ok(it),
            _ => fail!(ArgumentError, code, "{name} is {number}, which is outside {low} to {high}"),
        },
        Err(error) if !error.is_instance_of::<PyTypeError>(py) => Err(error),
        Err(_) => fail!(
            ArgumentTypeError,
            ERR_ARGUMENT,
            "{name} must be an integer, not {}",
            type_name(value)
        ),
    }
}

/// The fast path: an `int` that fits in 64 bits.
#[inline(always)]
pub fn as_i64(value: &Object) -> Option<i64> {
    let mut overflow = 0;
    // SAFETY: it cannot raise for an `int`.
    let read = || unsafe { ffi::PyLong_AsLongAndOverflow(value.as_ptr(), &mut overflow) };
    let is_int = value.is_exact_instance_of::<PyInt>() || value.is_instance_of::<PyInt>();
    is_int.then(read).filter(|_| overflow == 0)
}

#[inline(always)]
pub fn int32(value: &Object, name: &str, code: i32) -> PyResult<i32> {
    let checked = || Ok(integer(value, name, (i32::MIN.into(), i32::MAX.into()), code)? as i32);
    as_i64(value).and_then(|it| it.try_into().ok()).map_or_else(checked, Ok)
}

#[inline(always)]
pub fn int64(value: &Object, name: &str) -> PyResult<i64> {
    let checked =
        || Ok(integer(value, name, (i64::MIN.into(), i64::MAX.into()), ERR_RANGE)? as i64);
    as_i64(value).map_or_else(checked, Ok)
}

/// A rank, with our value for each of mpi4py's constants. Once a library of the portable mpi.h is
/// loaded, the library alone could not tell whose -1 this is.
#[inline(always)]
pub fn rank_of(value: &Object, name: &str) -> PyResult<i32> {
    let rank = int32(value, name, ERR_RANK)?;
    Ok(if rank >= 0 || rank <= ANY_SOURCE { rank } else { rank_from_mpi4py(value.py(), rank) })
}

#[inline(never)]
fn rank_from_mpi4py(py: Python, rank: i32) -> i32 {
    static THEIRS: PyOnceLock<[Option<i32>; 3]> = PyOnceLock::new();
    let read = |module: Object| {
        ["ANY_SOURCE", "PROC_NULL", "ROOT"].map(|name| module.getattr(name).ok()?.extract().ok())
    };
    let find = || imported(py, "mpi4py.MPI").map(read).filter(|it| !it.contains(&None)).ok_or(());
    let theirs = THEIRS.get_or_try_init(py, find).into_iter().flatten();
    let mut pairs = theirs.zip([ANY_SOURCE, PROC_NULL, ROOT]);
    pairs.find(|(theirs, _)| **theirs == Some(rank)).map_or(rank, |(_, ours)| ours)
}

/// A rank as a result. A special one also equals mpi4py's constant.
#[inline(always)]
pub fn rank_object(py: Python<'_>, rank: i32) -> PyResult<Object<'_>> {
    #[inline(never)]
    fn negative(py: Python<'_>, rank: i32) -> PyResult<Object<'_>> {
        static FIND: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        static FOUND: Recent = Recent::new();
        let find = || FIND.import(py, "mpishim._special", "special_or_plain")?.call1((rank,));
        FOUND.get_or_make(py, (rank as u64, true), find)
    }
    if rank >= 0 { rank.into_bound_py_any(py) } else { negative(py, rank) }
}

#[inline]
pub fn pointer<T>(value: &Object, name: &str) -> PyResult<*mut T> {
    let number = match as_i64(value) {
        Some(number @ 0..) => number as usize,
        _ => integer(value, name, (0, u64::MAX.into()), ERR_RANGE)? as usize,
    };
    Ok(std::ptr::with_exposed_provenance_mut(number))
}

/// A pointer that None, or another false value, makes null.
pub fn pointer_or_null<T>(value: Option<&Object>, name: &str) -> PyResult<*mut T> {
    match value {
        Some(value) if value.is_truthy()? => pointer(value, name),
        _ => Ok(std::ptr::null_mut()),
    }
}

pub fn text(value: &Object, name: &str) -> PyResult<CString> {
    if !value.is_instance_of::<PyString>() {
        return fail!(
            ArgumentTypeError,
            ERR_ARGUMENT,
            "{name} must be a str, not {}",
            type_name(value)
        );
    }
    let encoded = value.call_method1("encode", ("utf-8", "surrogateescape"))?;
    let (encoded, mut bytes) = (encoded.cast::<PyBytes>()?.as_bytes(), Vec::new());
    bytes.try_reserve_exact(encoded.len() + 1).map_err(|_| no_memory())?;
    bytes.extend(encoded);
    CString::new(bytes).map_err(|_| {
        failure!(
            ArgumentError,
            ERR_ARGUMENT,
            "{name} {value:?} contains a NUL character; remove it"
        )
    })
}

pub fn choice<T: Copy>(value: &Object, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let given = value.cast::<PyString>().ok().and_then(|it| it.to_str().ok());
    if let Some((_, meaning)) = choices.iter().find(|(word, _)| Some(*word) == given) {
        return Ok(*meaning);
    }
    let words: Vec<_> = choices.iter().map(|(word, _)| format!("'{word}'")).collect();
    fail!(ArgumentError, ERR_ARGUMENT, "{name} is {value:?}; expected one of {}", words.join(", "))
}

/// The `__reduce__` of what means nothing in another process.
pub fn refuse_pickling(value: &Object) -> PyResult<()> {
    fail!(
        ArgumentTypeError,
        ERR_ARGUMENT,
        "cannot pickle a {}: it is valid only in this process, so create it again in the other one",
        type_name(value)
    )
}

/// A module, if the program has imported it.
pub fn imported<'py>(py: Python<'py>, name: &str) -> Option<Object<'py>> {
    imported_as(&PyString::new(py, name))
}

pub fn imported_as<'py>(name: &Bound<'py, PyString>) -> Option<Object<'py>> {
    // SAFETY: it gives a borrowed reference to `sys.modules`.
    let modules = unsafe { Borrowed::from_ptr(name.py(), ffi::PyImport_GetModuleDict()) };
    let found = modules.cast::<PyDict>().ok()?.get_item(name);
    found.ok().flatten().filter(|module| !module.is_none())
}
