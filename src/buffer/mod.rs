//! Buffers: describing an array, and mapping it to the `(data, count, datatype)` that MPI takes.

mod batch;
pub(crate) mod bounded;
mod custom;
mod datatype_cache;
pub(crate) mod datatypes;
mod dense;
mod device_copy;
pub(crate) mod dlpack;
mod element;
mod excerpt;
mod fingerprint;
mod interleaving;
mod layout;
mod mapping;
mod pack;
mod part;
pub(crate) mod record;
mod runs;
mod section;
mod shared;
mod short;
mod signature;
mod staging;
#[cfg(test)]
mod tests;
mod trie;
mod view;

use std::ffi::c_void;
use std::mem::MaybeUninit;

pub(crate) use batch::Batch;
pub(crate) use dense::Dense;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use mapping::{MAP_CHANGES, MAP_DIRECT, MAP_NOTHING, MAP_UNFILLED, Mapped};
pub(crate) use part::Grain;
pub(crate) use record::Usage;
pub(crate) use short::{Room, Short};
pub(crate) use signature::check_same_type;
pub(crate) use view::View;

use self::element::Element;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::mpishim_handle;
use crate::memory;
use crate::serial::Serial;

const MAX_DIMS: usize = MPISHIM_MAX_DIMS;

/// An array somewhere in memory. It owns nothing, needs no freeing, and may be copied.
///
/// Make one with `mpishim_buffer_wrap`, `mpishim_buffer_strided`, `mpishim_buffer_from_dlpack` or
/// `mpishim_alloc_mem`. Read any field, but set only `stream` and `flags`.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_camel_case_types)]
pub struct mpishim_buffer {
    /// The first element, whose indices are all 0.
    pub address: *mut c_void,
    /// The device stream whose queued work is waited for before the memory is used. It starts as
    /// NULL, the default stream. For plain host memory, NULL waits for nothing.
    pub stream: *mut c_void,
    /// Identifies memory from `mpishim_alloc_mem` or from a window, and is 0 for any other.
    pub allocation: u64,
    /// The datatype of an element, when `element` is `MPISHIM_ELEMENT_CUSTOM`.
    pub datatype: mpishim_handle,
    /// An `MPISHIM_ELEMENT_` constant.
    pub element: mpishim_element,
    /// An `MPISHIM_MEMORY_` constant.
    pub memory: i32,
    /// An `MPISHIM_DEVICE_` constant, or a value from `mpishim_device_register`.
    pub device: mpishim_device,
    /// `MPISHIM_BUFFER_` bits.
    pub flags: u32,
    /// The number of dimensions: 0 for a scalar, and at most `MPISHIM_MAX_DIMS`. It is -1 for a
    /// section of a strided array that is no array itself, whose shape and strides are private.
    pub ndim: i32,
    /// Private. When `ndim` is -1, the number of dimensions of the array that holds the section.
    pub array_ndim_: i32,
    /// The length of each dimension. Elements travel with the last index fastest.
    pub shape: [i64; MPISHIM_MAX_DIMS],
    /// The bytes from one element to the next in each dimension, which may be negative or 0.
    pub strides: [i64; MPISHIM_MAX_DIMS],
    /// Private. When `ndim` is -1, the adjacent bytes at each index of that array.
    pub array_run_: i64,
    /// Private. When `ndim` is -1, the bytes before the section in a packed copy of that array.
    pub section_origin_: i64,
    /// Private. When `ndim` is -1, the number of elements.
    pub section_count_: i64,
    /// Private. The size that `datatype` had when the section was made.
    pub datatype_size_: i64,
    /// Private. Its extent then.
    pub datatype_extent_: i64,
    /// Private. Its true lower bound then.
    pub datatype_true_lower_bound_: i64,
    /// Private. Its true extent then.
    pub datatype_true_extent_: i64,
}

pub(crate) type Buffer = mpishim_buffer;

impl Buffer {
    /// `count` elements, as `count_in` has given them, of host memory that MPI has allocated.
    ///
    /// It cannot fail, so that the compiler writes the buffer where it goes and does not copy it.
    #[inline(always)]
    pub(crate) fn allocated(
        address: *mut u8,
        count: i64,
        element: mpishim_element,
        allocation: Serial,
    ) -> Self {
        let array = Array { address, element, shape: &[count], strides: None, flags: 0 };
        Self { allocation: allocation.0, ..*array.write(&mut MaybeUninit::uninit(), ON_HOST) }
    }

    /// `nbytes` of any kind of memory.
    ///
    /// # Safety
    /// The memory stays valid for as long as the buffer is used.
    #[inline(always)]
    pub(crate) unsafe fn wrap(
        address: *mut u8,
        nbytes: i64,
        element: mpishim_element,
        flags: u32,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::strided(address, element, &[count_in(nbytes, element)?], None, flags) }
    }

    /// The fast path of `wrap`, in a process that has no devices.
    #[inline(always)]
    pub(crate) fn fast_wrap(
        address: *mut u8,
        nbytes: i64,
        element: mpishim_element,
        flags: u32,
    ) -> Option<Self> {
        let size = Element::find(element).map(|it| it.size).filter(|it| nbytes & (it - 1) == 0)?;
        let shape = &[nbytes >> size.trailing_zeros()];
        let array = Array { address, element, shape, strides: None, flags };
        (array.is_sound() && memory::has_no_devices())
            .then(|| *array.write(&mut MaybeUninit::uninit(), ON_HOST))
    }

    /// An array in any kind of memory. With no `strides` it is dense.
    ///
    /// # Safety
    /// The memory stays valid for as long as the buffer is used.
    #[inline(always)]
    pub(crate) unsafe fn strided(
        address: *mut u8,
        element: mpishim_element,
        shape: &[i64],
        strides: Option<&[i64]>,
        flags: u32,
    ) -> Result<Self> {
        let mut place = MaybeUninit::uninit();
        // SAFETY: the caller's promise.
        unsafe { Array { address, element, shape, strides, flags }.describe(&mut place) }.copied()
    }
}

/// The kind of memory and the device of a buffer.
type Whereabouts = (i32, mpishim_device);
const ON_HOST: Whereabouts = (MPISHIM_MEMORY_HOST, MPISHIM_DEVICE_NONE);

/// What a buffer is made from. With no `strides` it is dense, and it has at most `MAX_DIMS` lengths.
#[derive(Clone, Copy)]
pub(crate) struct Array<'a> {
    pub(crate) address: *mut u8,
    pub(crate) element: mpishim_element,
    pub(crate) shape: &'a [i64],
    pub(crate) strides: Option<&'a [i64]>,
    pub(crate) flags: u32,
}

impl Array<'_> {
    /// Checks it, and only then writes its buffer. That is too large to be copied for nothing.
    ///
    /// # Safety
    /// The memory stays valid for as long as the buffer is used.
    #[inline(always)]
    pub(crate) unsafe fn describe(self, place: &mut MaybeUninit<Buffer>) -> Result<&Buffer> {
        Ok(self.write(place, self.whereabouts()?))
    }

    /// Checks it, and finds out where it is.
    #[inline(always)]
    fn whereabouts(self) -> Result<Whereabouts> {
        if self.is_sound() && memory::has_no_devices() { Ok(ON_HOST) } else { self.classify() }
    }

    #[inline(always)]
    fn is_sound(self) -> bool {
        let Self { address, element, shape, strides, flags } = self;
        Element::find(element)
            .is_some_and(|it| view::would_pass(address.addr(), it.size, (shape, strides), flags))
    }

    /// The general path of `whereabouts`.
    #[inline(always)]
    fn classify(self) -> Result<Whereabouts> {
        /// It takes the fields singly, so that the fast path keeps them in registers.
        #[inline(never)]
        fn general_classify(
            address: *mut u8,
            (element, flags): (mpishim_element, u32),
            shape: &[i64],
            strides: Option<&[i64]>,
        ) -> Result<Whereabouts> {
            Element::get(element)?;
            let array = Array { address, element, shape, strides, flags };
            let bytes = array.write(&mut MaybeUninit::uninit(), ON_HOST).view()?.bytes();
            if address.is_null() {
                return Ok(ON_HOST);
            }
            memory::classify(address.addr(), &bytes)
        }
        general_classify(self.address, (self.element, self.flags), self.shape, self.strides)
    }

    #[inline(always)]
    fn write(self, place: &mut MaybeUninit<Buffer>, (memory, device): Whereabouts) -> &Buffer {
        let Self { address, element, shape, strides, flags } = self;
        let (size, ndim) = (Element::find(element).map_or(0, |it| it.size), shape.len());
        let fortran = flags & MPISHIM_BUFFER_FORTRAN_ORDER != 0;
        let buffer = place.write(Buffer {
            address: address.cast(),
            stream: std::ptr::null_mut(),
            allocation: 0,
            datatype: mpishim_handle::default(),
            element,
            memory,
            device,
            flags,
            ndim: ndim as i32,
            array_ndim_: 0,
            shape: [0; MAX_DIMS],
            strides: [0; MAX_DIMS],
            array_run_: 0,
            section_origin_: 0,
            section_count_: 0,
            datatype_size_: 0,
            datatype_extent_: 0,
            datatype_true_lower_bound_: 0,
            datatype_true_extent_: 0,
        });
        // Strides that overflow saturate here, and the size is refused later.
        let mut step = size;
        for axis in (0..ndim).rev() {
            let given = if fortran { ndim - 1 - axis } else { axis };
            buffer.shape[axis] = shape[given];
            buffer.strides[axis] = strides.map_or(step, |strides| strides[given]);
            step = step.saturating_mul(shape[given].max(1));
        }
        buffer
    }
}

/// The bytes in one element.
#[inline]
pub(crate) fn size_of_element(element: mpishim_element) -> Result<i64> {
    Element::get(element).map(|it| it.size)
}

/// The number of elements in `nbytes`.
#[inline(always)]
pub(crate) fn count_in(nbytes: i64, element: mpishim_element) -> Result<i64> {
    let Element { name, size, .. } = Element::get(element)?;
    if nbytes < 0 {
        return fail!(
            MPISHIM_ERR_COUNT,
            "the length of {nbytes} bytes is negative; it must be 0 or more"
        );
    }
    // Every size is a power of two, and dividing would cost more than all the other checks.
    if nbytes & (size - 1) != 0 {
        return fail!(
            MPISHIM_ERR_COUNT,
            "the length of {nbytes} bytes is not a multiple of {size}, the size of {name}; give bytes, not a number of elements"
        );
    }
    Ok(nbytes >> size.trailing_zeros())
}

#[inline]
fn check_rank(ndim: i32) -> Result<usize> {
    if ndim as usize > MAX_DIMS {
        return fail!(
            MPISHIM_ERR_BUFFER,
            "the array has rank {ndim}, but a buffer has 0 to {MAX_DIMS} dimensions; merge or drop some"
        );
    }
    Ok(ndim as usize)
}

/// A C caller's shape and optional strides.
///
/// # Safety
/// Each pointer is null or holds `ndim` values that outlive the slices.
#[inline(always)]
pub(crate) unsafe fn dimensions<'a>(
    ndim: i32,
    shape: *const i64,
    strides: *const i64,
) -> Result<(&'a [i64], Option<&'a [i64]>)> {
    let ndim = check_rank(ndim)?;
    let slice = |values: *const i64| {
        // SAFETY: the caller's promise.
        (!values.is_null()).then(|| unsafe { std::slice::from_raw_parts(values, ndim) })
    };
    match slice(shape) {
        Some(shape) => Ok((shape, slice(strides))),
        None if ndim == 0 => Ok((&[], None)),
        None => fail!(
            MPISHIM_ERR_NULL_POINTER,
            "shape is NULL; it must hold the {ndim} lengths of the array"
        ),
    }
}
