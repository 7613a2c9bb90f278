//! The calls behind `mpishim._runtime` and the doctor.

use std::ffi::{CStr, CString, OsString, c_char};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStringExt;

use pyo3::prelude::*;

use crate::arguments::{Object, choice, text};
use crate::error::{name_of, ok, string, wait};
use crate::generated::sys::*;
use crate::handle::mpi4py;
use crate::transfer::poll_dropped;

unsafe extern "C" {
    fn mpishim_doctor_may_print_();
    fn mpishim_doctor_module_(name: *const c_char, failure: *const c_char) -> i32;
    fn mpishim_python_prefixes_(prefixes: *const *const c_char, count: usize) -> i32;
}

/// C strings, and the pointers to them.
fn texts(objects: &[Object], what: &str) -> PyResult<(Vec<CString>, Vec<*const c_char>)> {
    let strings = objects.iter().map(|it| text(it, what)).collect::<PyResult<Vec<_>>>()?;
    let pointers = strings.iter().map(|it| it.as_ptr()).collect();
    Ok((strings, pointers))
}

#[pyfunction]
pub fn version() -> String {
    // SAFETY: the library gives a C string.
    unsafe { string(mpishim_version()) }
}

/// The vendor, version, ABI, state and level of checks; the path; and the standard's version.
#[pyfunction]
pub fn describe_runtime(py: Python) -> PyResult<([String; 5], OsString, (i32, i32))> {
    let (mut it, word) =
        (MaybeUninit::uninit(), |prefix, value| name_of(prefix, value).to_lowercase());
    // SAFETY: success fills it in, with C strings.
    unsafe {
        let it = ok(py, mpishim_runtime_get(it.as_mut_ptr())).map(|()| it.assume_init())?;
        let words = [
            string(it.vendor),
            string(it.version),
            word("ABI_", it.abi),
            word("STATE_", it.state),
            word("CHECKS_", it.checks),
        ];
        Ok((
            words,
            OsString::from_vec(CStr::from_ptr(it.path).to_bytes().into()),
            (it.mpi_version, it.mpi_subversion),
        ))
    }
}

#[pyfunction]
pub fn init(thread_level: &Object) -> PyResult<String> {
    let levels = [
        ("single", THREAD_SINGLE),
        ("funneled", THREAD_FUNNELED),
        ("serialized", THREAD_SERIALIZED),
        ("multiple", THREAD_MULTIPLE),
    ];
    let (level, mut provided) = (choice(thread_level, "thread_level", &levels)?, 0);
    // SAFETY: the output is a local.
    wait(thread_level.py(), || unsafe { mpishim_init(level, &mut provided) })?;
    Ok(name_of("THREAD_", provided).to_lowercase())
}

#[pyfunction]
pub fn finalize(py: Python) -> PyResult<()> {
    poll_dropped(py);
    // SAFETY: it takes no pointer.
    wait(py, || unsafe { mpishim_finalize() })
}

/// Raises MismatchError unless the MPI is from `vendor` and its version is at least `version`.
#[pyfunction(signature = (vendor = None, version = None))]
pub fn require(py: Python, vendor: Option<&Object>, version: Option<&Object>) -> PyResult<()> {
    let vendor = vendor.map(|it| text(it, "vendor")).transpose()?;
    let version = version.map(|it| text(it, "version")).transpose()?;
    let [vendor, version] =
        [&vendor, &version].map(|it| it.as_deref().map_or(std::ptr::null(), CStr::as_ptr));
    // SAFETY: each is null or a C string.
    wait(py, || unsafe { mpishim_require(vendor, version) })
}

#[pyfunction]
pub fn require_mpi4py(py: Python<'_>) -> PyResult<Object<'_>> {
    mpi4py::require(py).cloned()
}

#[pyfunction]
pub fn check_library(path: &Object) -> PyResult<()> {
    let name = text(path, "the library's name")?;
    // SAFETY: it is a C string.
    wait(path.py(), || unsafe { mpishim_check_library(name.as_ptr()) })
}

#[pyfunction]
pub fn python_prefixes(py: Python, prefixes: Vec<Object>) -> PyResult<()> {
    let (_strings, prefixes) = texts(&prefixes, "the prefix")?;
    // SAFETY: there are that many C strings.
    ok(py, unsafe { mpishim_python_prefixes_(prefixes.as_ptr(), prefixes.len()) })
}

#[pyfunction]
pub fn doctor_module(name: &Object, failure: Option<&Object>) -> PyResult<()> {
    let (py, name) = (name.py(), text(name, "the module's name")?);
    let failure = failure.map(|it| text(it, "failure")).transpose()?;
    let failure = failure.as_deref().map_or(std::ptr::null(), CStr::as_ptr);
    // SAFETY: the name is a C string, and the failure is null or one.
    wait(py, || unsafe { mpishim_doctor_module_(name.as_ptr(), failure) })
}

/// The report, and whether all is sound.
#[pyfunction]
pub fn doctor(py: Python, libraries: Vec<Object>, json: bool) -> PyResult<(String, bool)> {
    let (_strings, names) = texts(&libraries, "the library's name")?;
    let (mut report, mut is_sound) = (std::ptr::null(), 0);
    // SAFETY: there are that many C strings, and success gives another.
    unsafe {
        mpishim_doctor_may_print_();
        wait(py, || {
            mpishim_doctor(names.as_ptr(), names.len(), json.into(), &mut report, &mut is_sound)
        })?;
        Ok((string(report), is_sound != 0))
    }
}
