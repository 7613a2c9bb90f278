//! Lends memory to NumPy and others, and counts the loans of memory that MPI allocated.

use std::ffi::{CStr, c_int};
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use pyo3::exceptions::PyBufferError;
use pyo3::ffi;
use pyo3::prelude::*;

use super::layout::{Layout, nbytes};
use crate::error::warn_of_leak;

/// Shared by every Buffer over one block of `alloc_mem`, or over one window's memory. Nothing in
/// Python can keep those alive.
#[derive(Default)]
pub struct Allocation {
    pub loans: AtomicUsize,
    pub nbytes: i64,
    pub must_free: AtomicBool,
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if *self.must_free.get_mut() {
            warn_of_leak(&format!(
                "{} bytes from mpishim.alloc_mem were never freed; call mpishim.free_mem",
                self.nbytes
            ));
        }
    }
}

/// Held by a view or a mapping: keeps its Buffer alive, and counts as one user.
pub struct Loan(#[allow(dead_code, reason = "it is only kept")] Py<PyAny>, Option<Arc<Allocation>>);

impl Loan {
    pub fn new(buffer: Py<PyAny>, allocation: Option<Arc<Allocation>>) -> Self {
        allocation.iter().for_each(|it| _ = it.loans.fetch_add(1, Relaxed));
        Self(buffer, allocation)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.1.iter().for_each(|it| _ = it.loans.fetch_sub(1, Relaxed));
    }
}

/// A loan as a Python object. It has the buffer protocol, and is the owner in what that gives.
#[pyclass(frozen, module = "mpishim._core")]
pub struct View {
    pub _loan: Loan,
    pub layout: Layout,
    pub format: &'static CStr,
    pub is_read_only: bool,
}

// SAFETY: the address in the layout is only handed on.
unsafe impl Send for View {}
// SAFETY: nothing changes it.
unsafe impl Sync for View {}

/// CPython demands this of a `__getbuffer__` that fails, so each begins with it.
///
/// # Safety
/// `out` is null, or has room for a view.
pub unsafe fn mark_refused(out: *mut ffi::Py_buffer) {
    if !out.is_null() {
        // SAFETY: the caller's promise.
        unsafe { (&raw mut (*out).obj).write(null_mut()) };
    }
}

#[pymethods]
impl View {
    pub unsafe fn __getbuffer__(
        slf: Bound<Self>,
        out: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let Self { layout, format, is_read_only, .. } = slf.get();
        // SAFETY: CPython gives room for a view, and the lists are the object's own.
        unsafe {
            mark_refused(out);
            fill_view(slf.as_any(), &layout.borrowed(), format, *is_read_only, out, flags)
        }
    }
}

/// Answers a request of the buffer protocol.
///
/// # Safety
/// `out` is null or has room for a view, and the layout's lists last as long as `object`.
#[inline(always)]
pub unsafe fn fill_view(
    object: &Bound<PyAny>,
    layout: &Layout<&[i64]>,
    format: &'static CStr,
    is_read_only: bool,
    out: *mut ffi::Py_buffer,
    flags: c_int,
) -> PyResult<()> {
    let wants = |bits| flags & bits == bits;
    if out.is_null() {
        return Err(PyBufferError::new_err("there is no view to fill"));
    }
    // SAFETY: the caller's promise.
    let it = unsafe {
        out.write(ffi::Py_buffer::new());
        &mut *out
    };
    // An empty buffer may have no address, which NumPy would take for no memory.
    it.buf = layout.address.map_addr(|address| address.max(1));
    (it.len, it.itemsize) =
        (nbytes(layout.shape, layout.item_size) as isize, layout.item_size as isize);
    (it.readonly, it.ndim) = (is_read_only.into(), layout.shape.len() as c_int);
    if it.ndim > 0 {
        (it.shape, it.strides) =
            (layout.shape.as_ptr().cast_mut().cast(), layout.strides.as_ptr().cast_mut().cast());
    }
    let orders = [
        (!wants(ffi::PyBUF_STRIDES) || wants(ffi::PyBUF_C_CONTIGUOUS), b'C'),
        (wants(ffi::PyBUF_F_CONTIGUOUS), b'F'),
        (wants(ffi::PyBUF_ANY_CONTIGUOUS), b'A'),
    ];
    if orders.iter().any(|&(is_wanted, order)| {
        // SAFETY: `it` has `ndim` extents and strides.
        is_wanted && unsafe { ffi::PyBuffer_IsContiguous(it, order as _) } == 0
    }) {
        return Err(PyBufferError::new_err("the buffer is not contiguous"));
    }
    if is_read_only && wants(ffi::PyBUF_WRITABLE) {
        return Err(PyBufferError::new_err("the buffer is read-only"));
    }
    if wants(ffi::PyBUF_FORMAT) {
        it.format = format.as_ptr().cast_mut();
    }
    if !wants(ffi::PyBUF_STRIDES) {
        it.strides = null_mut();
    }
    if !wants(ffi::PyBUF_ND) {
        (it.shape, it.ndim) = (null_mut(), 1);
    }
    it.obj = object.clone().into_ptr();
    Ok(())
}
