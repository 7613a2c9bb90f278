//! Takes and makes DLPack capsules, legacy and versioned.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use pyo3::exceptions::PyBufferError;
use pyo3::ffi;
use pyo3::prelude::*;

use super::elements::Element;
use super::layout::{Layout, dense_strides};
use crate::arguments::Object;
use crate::error::fail;
use mpishim_sys::*;

pub const CPU: i32 = 1;
pub const CUDA: i32 = 2;
pub const ROCM: i32 = 10;
pub const CUDA_MANAGED: i32 = 13;
/// CUDA's number for the default stream. The library takes it for HIP too.
pub const LEGACY_STREAM: usize = 1;
/// The number of the thread's own default stream. Those above it are created streams.
pub const PER_THREAD_STREAM: usize = 2;
const READ_ONLY: u64 = 1;
const IS_COPIED: u64 = 2;
const IS_PADDED: u64 = 4;
const LEGACY: &CStr = c"dltensor";
const VERSIONED: &CStr = c"dltensor_versioned";

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Tensor {
    data: *mut c_void,
    device: [i32; 2],
    pub ndim: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
}

#[repr(C)]
struct Legacy {
    tensor: Tensor,
    context: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Self)>,
}

#[repr(C)]
struct Versioned {
    version: [u32; 2],
    context: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Self)>,
    flags: u64,
    tensor: Tensor,
}

impl Tensor {
    /// Where its first element is.
    pub fn address(&self) -> usize {
        self.data.addr().wrapping_add(self.byte_offset as usize)
    }

    /// The tensor with a plain type of the same size, whatever its own is.
    pub fn as_bits(self) -> Self {
        match u32::from(self.bits) * u32::from(self.lanes) {
            bits @ (8 | 16 | 32 | 64) => Self { code: 1, bits: bits as u8, lanes: 1, ..self },
            128 => Self { code: 5, bits: 128, lanes: 1, ..self },
            _ => self,
        }
    }
}

/// # Safety
/// `capsule` is a live object. One of this name points at a `T`.
unsafe fn contents<T>(capsule: *mut ffi::PyObject, name: &CStr) -> Option<*mut T> {
    // SAFETY: the caller's promise.
    unsafe {
        (ffi::PyCapsule_IsValid(capsule, name.as_ptr()) != 0)
            .then(|| ffi::PyCapsule_GetPointer(capsule, name.as_ptr()).cast())
    }
}

/// The tensor in a capsule, and whether it is read-only. The capsule keeps its name, so the
/// producer's destructor releases the tensor with it.
pub fn open(capsule: &Object) -> PyResult<(Tensor, bool)> {
    // SAFETY: DLPack gives these names to these structs, and every version begins with its number.
    unsafe {
        if let Some(legacy) = contents::<Legacy>(capsule.as_ptr(), LEGACY) {
            return Ok(((*legacy).tensor, false));
        }
        let Some(managed) = contents::<Versioned>(capsule.as_ptr(), VERSIONED) else {
            return fail!(
                ArgumentError,
                ERR_BUFFER,
                "__dlpack__ gave {capsule:?}, not an unused DLPack capsule"
            );
        };
        match (*managed).version[0] {
            // What is received into a copy would never reach the array.
            1 => {
                let Versioned { mut tensor, flags, .. } = *managed;
                if flags & IS_PADDED != 0 && tensor.bits < 8 {
                    // Each has a byte to itself. As a handle, it has no arithmetic.
                    (tensor.code, tensor.bits) = (3, 8);
                }
                Ok((tensor, flags & (READ_ONLY | IS_COPIED) != 0))
            }
            other => {
                fail!(ArgumentError, ERR_BUFFER, "the tensor is DLPack {other}; expected version 1")
            }
        }
    }
}

/// A managed tensor, followed by what it points at.
#[repr(C)]
struct Export<M> {
    managed: M,
    layout: Layout,
    owner: Py<PyAny>,
}

/// A consumer may call this on any thread, and after Python has ended, when the owner is leaked.
unsafe extern "C" fn delete<M>(managed: *mut M) {
    // SAFETY: `capsule` leaked this box, and a deleter is called once.
    Python::try_attach(|_| drop(unsafe { Box::from_raw(managed.cast::<Export<M>>()) }));
}

/// A consumer renames the capsule, and then deletes the tensor itself.
unsafe extern "C" fn delete_if_unused(capsule: *mut ffi::PyObject) {
    // SAFETY: `make` made the capsule.
    unsafe {
        contents::<Legacy>(capsule, LEGACY).into_iter().for_each(|it| delete(it));
        contents::<Versioned>(capsule, VERSIONED).into_iter().for_each(|it| delete(it));
    }
}

fn capsule<'py, M>(
    py: Python<'py>,
    export: Export<M>,
    name: &'static CStr,
) -> PyResult<Object<'py>> {
    let export = Box::into_raw(Box::new(export));
    // SAFETY: the capsule owns the box, unless it could not be made.
    unsafe {
        let capsule = ffi::PyCapsule_New(export.cast(), name.as_ptr(), Some(delete_if_unused));
        Bound::from_owned_ptr_or_err(py, capsule).inspect_err(|_| drop(Box::from_raw(export)))
    }
}

/// A capsule that keeps `owner` alive for as long as its consumer needs it.
pub fn make<'py>(
    owner: Object<'py>,
    mut layout: Layout,
    element: &Element,
    device: [i32; 2],
    is_read_only: bool,
    is_versioned: bool,
) -> PyResult<Object<'py>> {
    let (py, owner) = (owner.py(), owner.unbind());
    // A step that is never taken may be any, as in a field of one packed record.
    let (is_empty, dense) = (layout.shape.contains(&0), dense_strides(&layout.shape, element.size));
    for ((stride, &extent), dense) in layout.strides.iter_mut().zip(&layout.shape).zip(dense) {
        if is_empty || extent == 1 {
            *stride = dense;
        }
    }
    let Some(code) =
        element.dlpack.filter(|_| layout.strides.iter().all(|it| it % element.size == 0))
    else {
        let (name, strides) = (element.name, layout.strides);
        return Err(PyBufferError::new_err(format!(
            "DLPack cannot describe {name} with byte strides {strides:?}"
        )));
    };
    if is_read_only && !is_versioned {
        return Err(PyBufferError::new_err(
            "legacy DLPack cannot mark memory read-only; ask for max_version=(1, 0)",
        ));
    }
    layout.strides.iter_mut().for_each(|stride| *stride /= element.size);
    let (data, shape, strides) = (layout.address, layout.shape.as_ptr(), layout.strides.as_ptr());
    let (ndim, bits, context) = (layout.shape.len() as i32, 8 * element.size as u8, null_mut());
    let tensor =
        Tensor { data, device, ndim, code, bits, lanes: 1, shape, strides, byte_offset: 0 };
    if is_versioned {
        let flags = READ_ONLY * u64::from(is_read_only);
        let managed = Versioned { version: [1, 0], context, deleter: Some(delete), flags, tensor };
        capsule(py, Export { managed, layout, owner }, VERSIONED)
    } else {
        let managed = Legacy { tensor, context, deleter: Some(delete) };
        capsule(py, Export { managed, layout, owner }, LEGACY)
    }
}
