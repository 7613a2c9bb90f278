//! Reads a plain NumPy array in place. NumPy's buffer protocol takes as long as a short message.

use std::ffi::{c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use pyo3::ffi::{PyObject, PyTypeObject};
use pyo3::intern;
use pyo3::prelude::*;

use super::hidden::refuse_objects_in;
use super::layout::Layout;
use super::order::Order;
use crate::arguments::Object;
use crate::error::ok;
use crate::generated::sys::*;

/// The start of `PyArrayObject`, which is the same in the binary interfaces of NumPy 1 and 2.
#[repr(C)]
struct Array {
    object: PyObject,
    data: *mut c_void,
    ndim: c_int,
    shape: *const i64,
    strides: *const i64,
    base: *mut PyObject,
    dtype: *const Dtype,
    flags: u32,
}

/// The start of `PyArray_Descr`, likewise.
#[repr(C)]
struct Dtype {
    object: PyObject,
    scalar: *mut PyTypeObject,
    kind: c_char,
    letter: c_char,
    byte_order: u8,
    flags: c_char,
    number: c_int,
}

const WRITEABLE: u32 = 0x400;
/// Set on the results of `broadcast_arrays`, which the buffer protocol calls read-only.
const WARN_ON_WRITE: u32 = 1 << 31;

/// The elements of NumPy's first type numbers.
const ELEMENTS: [i32; 17] = [
    ELEMENT_BOOL,
    ELEMENT_INT8,
    ELEMENT_UINT8,
    ELEMENT_INT16,
    ELEMENT_UINT16,
    ELEMENT_INT32,
    ELEMENT_UINT32,
    ELEMENT_INT64,
    ELEMENT_UINT64,
    ELEMENT_INT64,
    ELEMENT_UINT64,
    ELEMENT_FLOAT32,
    ELEMENT_FLOAT64,
    ELEMENT_LONG_DOUBLE,
    ELEMENT_COMPLEX64,
    ELEMENT_COMPLEX128,
    ELEMENT_LONG_DOUBLE_COMPLEX,
];

static NDARRAY: AtomicPtr<PyTypeObject> = AtomicPtr::new(std::ptr::null_mut());

/// Notes NumPy's array type, if the release is one whose layout is known.
pub fn learn(numpy: &Object) -> PyResult<()> {
    if NDARRAY.load(Relaxed).is_null()
        && ["1.", "2."].iter().any(|it| {
            numpy.getattr("__version__").is_ok_and(|version| version.to_string().starts_with(it))
        })
    {
        NDARRAY.store(numpy.getattr("ndarray")?.into_ptr().cast(), Relaxed);
    }
    Ok(())
}

#[inline(always)]
pub fn is_one(source: &Object) -> bool {
    source.get_type_ptr() == NDARRAY.load(Relaxed)
}

/// Whether the memory is read-only, and the extents and strides.
///
/// # Safety
/// `array` is a live ndarray, which nothing reshapes while the lists are in use.
#[inline(always)]
unsafe fn parts<'a>(array: *const Array) -> (bool, &'a [i64], &'a [i64]) {
    // SAFETY: an ndarray has these fields, and `ndim` extents and strides.
    unsafe {
        let list = |numbers| match (*array).ndim {
            0 => &[][..],
            ndim => std::slice::from_raw_parts(numbers, ndim as usize),
        };
        let is_read_only = (*array).flags & (WRITEABLE | WARN_ON_WRITE) != WRITEABLE;
        (is_read_only, list((*array).shape), list((*array).strides))
    }
}

/// The outcome of describing `source`, if it is exactly an ndarray of a common native type.
#[inline(always)]
pub fn describe(source: &Object, out: &mut MaybeUninit<mpishim_buffer>) -> Option<PyResult<()>> {
    if !is_one(source) {
        return None;
    }
    // SAFETY: an ndarray has these fields and a dtype, and the lists have one length.
    unsafe {
        let array = source.as_ptr().cast::<Array>();
        let dtype = (*array).dtype;
        let element =
            *ELEMENTS.get((*dtype).number as usize).filter(|_| (*dtype).byte_order != b'>')?;
        let (is_read_only, shape, strides) = parts(array);
        let flags = if is_read_only { BUFFER_READ_ONLY } else { 0 };
        Some(Order::Unstated.check(shape, strides).and_then(|()| {
            let (data, ndim, out) = ((*array).data, (*array).ndim, out.as_mut_ptr());
            let (shape, strides) = (shape.as_ptr(), strides.as_ptr());
            ok(source.py(), mpishim_buffer_strided(data, element, ndim, shape, strides, flags, out))
        }))
    }
}

/// The items of an ndarray of any type or subclass, and whether they are read-only. The buffer
/// protocol would first spell out every field of a record.
pub fn layout(source: &Object) -> PyResult<Option<(Layout, bool)>> {
    let (py, class, array) = (source.py(), NDARRAY.load(Relaxed), source.as_ptr().cast::<Array>());
    // SAFETY: the class is a live type. Its instances have these fields, and a dtype.
    unsafe {
        if class.is_null() || pyo3::ffi::PyObject_TypeCheck(source.as_ptr(), class) == 0 {
            return Ok(None);
        }
        let dtype = Bound::from_borrowed_ptr(py, (*array).dtype.cast_mut().cast());
        refuse_objects_in(&dtype)?;
        let item_size = dtype.getattr(intern!(py, "itemsize"))?.extract()?;
        let (is_read_only, shape, strides) = parts(array);
        let (address, shape, strides) = ((*array).data, shape.into(), strides.into());
        Ok(Some((Layout { address, item_size, shape, strides }, is_read_only)))
    }
}
