//! Reads a plain NumPy array in place. NumPy's buffer protocol takes as long as a short message.

use std::ffi::{c_int, c_void};

use pyo3::ffi::PyObject;
use pyo3::prelude::*;

use super::elements::{self, Element};
use super::hidden::refuse_objects_in;
use super::layout::{Layout, Reading, Room, nbytes};
use super::numpy::{Dtype, known_ndarray};
use super::order::Order;
use crate::arguments::Object;
use crate::lists::{self, Space};
use mpishim_sys::*;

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

const OWNS_DATA: u32 = 0x4;
const WRITEABLE: u32 = 0x400;
/// Set on the results of `broadcast_arrays`, which the buffer protocol calls read-only.
const WARN_ON_WRITE: u32 = 1 << 31;

#[inline(always)]
pub fn is_one(source: &Object) -> bool {
    source.get_type_ptr() == known_ndarray()
}

impl Array {
    /// The bytes that it has allocated itself. A view has none.
    #[inline(always)]
    fn own_bytes(&self) -> i64 {
        if self.flags & OWNS_DATA == 0 {
            return 0;
        }
        // SAFETY: an ndarray has a dtype.
        nbytes(self.list(self.shape), unsafe { &*self.dtype }.item_size())
    }

    /// `numbers` is its shape or its strides.
    #[inline(always)]
    fn list(&self, numbers: *const i64) -> &[i64] {
        match self.ndim {
            0 => &[],
            // SAFETY: an ndarray has `ndim` extents and strides.
            ndim => unsafe { std::slice::from_raw_parts(numbers, ndim as usize) },
        }
    }
}

/// The memory that an ndarray had. `resize(refcheck=False)` frees it, whoever holds the array.
#[derive(Clone, Copy)]
pub struct Block {
    array: *const Array,
    data: *mut c_void,
    own_bytes: i64,
}

impl Block {
    /// # Safety
    /// The array is alive.
    #[inline(always)]
    pub unsafe fn is_still_there(&self) -> bool {
        // SAFETY: the caller's promise.
        let array = unsafe { &*self.array };
        array.data == self.data && array.own_bytes() >= self.own_bytes
    }
}

/// An ndarray, of a subclass too.
#[derive(Clone, Copy)]
pub struct Ndarray<'a, 'py>(&'a Object<'py>);

impl<'a, 'py> Ndarray<'a, 'py> {
    #[inline(always)]
    pub fn exactly(source: &'a Object<'py>) -> Option<Self> {
        is_one(source).then_some(Self(source))
    }

    pub fn of_any_class(source: &'a Object<'py>) -> Option<Self> {
        let class = known_ndarray();
        // SAFETY: the class is a live type.
        let fits = || unsafe { pyo3::ffi::PyObject_TypeCheck(source.as_ptr(), class) } != 0;
        (!class.is_null() && fits()).then_some(Self(source))
    }

    /// Python code can reshape the array or replace its dtype, so none may run while this is used.
    #[inline(always)]
    fn fields(self) -> (&'a Array, &'a Dtype) {
        // SAFETY: an ndarray has these fields, and a dtype.
        unsafe {
            let array = &*self.0.as_ptr().cast::<Array>();
            (array, &*array.dtype)
        }
    }

    /// As `fields`. It also tells whether the memory is read-only.
    #[inline(always)]
    pub fn layout(self) -> (Layout<&'a [i64]>, bool) {
        let (array, dtype) = self.fields();
        let (address, item_size) = (array.data, dtype.item_size());
        let (shape, strides) = (array.list(array.shape), array.list(array.strides));
        let is_read_only = array.flags & (WRITEABLE | WARN_ON_WRITE) != WRITEABLE;
        (Layout { address, item_size, shape, strides }, is_read_only)
    }

    #[inline(always)]
    pub fn block(self) -> Block {
        let (array, _) = self.fields();
        Block { array, data: array.data, own_bytes: array.own_bytes() }
    }

    #[inline(always)]
    pub fn dtype(self) -> Object<'py> {
        // SAFETY: the array holds a reference to it.
        unsafe { Bound::from_borrowed_ptr(self.0.py(), self.fields().0.dtype.cast_mut().cast()) }
    }

    #[inline(always)]
    pub fn has_builtin_dtype(self) -> bool {
        self.fields().1.is_builtin()
    }

    /// The outcome of describing it, if it is of a common native type.
    #[inline(always)]
    pub fn describe(self, order: Order, out: &mut Room) -> Option<PyResult<()>> {
        let element = elements::by_code(self.fields().1.element()?)?;
        let (layout, is_read_only) = self.layout();
        let flags = Reading { element: None, order, is_read_only }.flags();
        Some(match order.check(layout.shape, layout.strides) {
            Ok(()) => layout.describe_whole_items(self.0.py(), element, flags, out),
            refusal => refusal,
        })
    }

    /// Describes items of any type but Python's objects as `element`s. The buffer protocol would first
    /// spell out every field of a record.
    pub fn describe_as(self, element: &Element, reading: Reading, out: &mut Room) -> PyResult<()> {
        refuse_objects_in(&self.dtype())?;
        let (layout, is_read_only) = self.layout();
        reading.describe(self.0.py(), &layout, element, is_read_only, out)
    }

    /// Copies its numbers, and tells whether it is a row of `int32` or `int64`.
    #[inline(always)]
    pub fn copy_integers(self, space: &mut Space<i64>) -> PyResult<bool> {
        let (element, (layout, _)) = (self.fields().1.element(), self.layout());
        let (Some(element @ (ELEMENT_INT32 | ELEMENT_INT64)), &[length], &[stride]) =
            (element, layout.shape, layout.strides)
        else {
            return Ok(false);
        };
        // SAFETY: each index is within the row.
        let read = |index: usize| unsafe {
            let item = layout.address.byte_offset(index as isize * stride as isize);
            match element {
                ELEMENT_INT32 => Some(item.cast::<i32>().read_unaligned().into()),
                _ => Some(item.cast::<i64>().read_unaligned()),
            }
        };
        // A row that repeats one number can be of any length.
        Ok(length <= lists::MOST_ITEMS as i64 && space.fill(length as usize, read)?)
    }
}
