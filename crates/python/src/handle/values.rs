//! A handle as the value that C, Fortran or ctypes takes.

use std::sync::OnceLock;

use mpishim_mpi::{FORTRAN_PREDEFINED, RESERVED};
use mpishim_sys::*;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use super::{KINDS, NO_HANDLE};
use crate::arguments::Object;
use crate::cpython::recent::Recent;
use crate::ctypes::void_pointer;
use crate::error::ok;

#[inline]
pub fn width(py: Python, kind: i32) -> PyResult<usize> {
    let mut bytes = 0;
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_sizeof(kind, &mut bytes) }).map(|()| bytes)
}

/// The handle has been checked.
#[inline(always)]
pub fn is_null(py: Python, raw: mpishim_handle) -> PyResult<bool> {
    static NULLS: [OnceLock<u64>; KINDS.len()] = [const { OnceLock::new() }; KINDS.len()];
    #[cold]
    fn look_up(py: Python, kind: i32, place: &OnceLock<u64>) -> PyResult<u64> {
        let mut null = NO_HANDLE;
        // SAFETY: the output is a local.
        ok(py, unsafe { mpishim_null(kind, &mut null) })
            .map(|()| *place.get_or_init(|| null.native))
    }
    let place = &NULLS[usize::from(raw.kind) - 1];
    Ok(raw.native
        == place.get().map_or_else(|| look_up(py, raw.kind.into(), place), |&it| Ok(it))?)
}

#[inline(always)]
pub fn fortran_of(py: Python, raw: mpishim_handle) -> PyResult<i32> {
    let mut fortran = 0;
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_c2f(raw, &mut fortran) }).map(|()| fortran)
}

#[inline(always)]
pub fn standard_of(py: Python, raw: mpishim_handle) -> PyResult<u64> {
    let mut value = 0;
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_to_standard(raw, raw.kind.into(), &mut value) }).map(|()| value)
}

/// The integer for code that was built with mpishim-mpifort, which has constants of its own: each is
/// its value in the standard ABI plus 2²⁴.
pub fn standard_fortran_of(py: Python, raw: mpishim_handle) -> PyResult<i32> {
    match standard_of(py, raw)? {
        constant if constant < RESERVED as u64 => Ok(FORTRAN_PREDEFINED + constant as i32),
        _ => fortran_of(py, raw),
    }
}

/// What ctypes passes as an `int` or as a pointer.
#[inline]
pub(super) fn by_value(py: Python, value: u64, is_int: bool) -> PyResult<Object> {
    static ARGUMENTS: Recent = Recent::new();
    static INT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    ARGUMENTS.get_or_make(py, (value, is_int), || {
        let class = if is_int { INT.import(py, "ctypes", "c_int32")? } else { void_pointer(py)? };
        class.call_method1(intern!(py, "from_param"), (value,))
    })
}
