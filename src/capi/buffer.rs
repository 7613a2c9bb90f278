//! Describing, allocating and mapping buffers.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::errors::{guard, produce};
use super::pointers::{array, check_pointer, input, is_usable, output};
use crate::buffer::record::{self, mpishim_field};
use crate::buffer::{self, Array, Dense, Mapped, dlpack::Tensor, mpishim_buffer};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::{self, mpishim_handle};
use crate::memory::{self, allocation};
use crate::mpi::{Kind, Mpi};
use crate::serial::Serial;
use crate::slots::Slots;

/// Describes an array of `ndim` dimensions whose first element is at `address`. `strides` count
/// bytes and may be negative, 0 or unaligned; NULL means a dense array. Elements travel with the
/// last index fastest, or the first with `MPISHIM_BUFFER_FORTRAN_ORDER`, which stores the dimensions
/// reversed. It needs no MPI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_buffer_strided(
    address: *mut c_void,
    element: mpishim_element,
    ndim: i32,
    shape: *const i64,
    strides: *const i64,
    flags: u32,
    out: *mut mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        check_pointer(out, "out")?;
        let (shape, strides) = buffer::dimensions(ndim, shape, strides)?;
        // A caller may give the dimensions of the very buffer that it replaces.
        let is_inside = |list: &[i64]| {
            list.as_ptr().addr().wrapping_sub(out.addr()) < size_of::<mpishim_buffer>()
        };
        let array =
            |shape, strides| Array { address: address.cast(), element, shape, strides, flags };
        if is_inside(shape) || strides.is_some_and(is_inside) {
            return replace(array(shape, strides), out);
        }
        let place = &mut *out.cast();
        match shape.len() {
            // The compiler unrolls the loops for one dimension.
            1 => array(&shape[..1], strides.map(|it| &it[..1])).describe(place).map(drop),
            _ => array(shape, strides).describe(place).map(drop),
        }
    })
}

#[cold]
#[inline(never)]
unsafe fn replace(array: Array, out: *mut mpishim_buffer) -> Result<()> {
    // SAFETY: by the header's rules for pointers.
    unsafe { array.describe(&mut MaybeUninit::uninit()).map(|buffer| out.write(*buffer)) }
}

/// Describes the memory of a DLPack `DLTensor`, such as a managed tensor's `dl_tensor`. The caller
/// keeps that memory alive, and passes `MPISHIM_BUFFER_READ_ONLY` if it is. It needs no MPI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_buffer_from_dlpack(
    dltensor: *const c_void,
    flags: u32,
    out: *mut mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let place = output(out, "out")?;
        input(dltensor.cast::<Tensor>(), "dltensor")?.describe(flags, place)
    })
}

/// Whether all memory is known to be the host's. Fortran then describes its arrays itself, which is
/// safe since each call checks its buffers anew.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_has_no_devices_() -> bool {
    memory::has_no_devices()
}

/// The datatype of records with these fields, such as C structs, that start `extent` bytes apart.
/// Give it to `mpishim_buffer_section`. It is borrowed and committed, and lasts until
/// `MPI_Finalize`; equal records share one. Padding is neither sent nor written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_record_datatype(
    length: usize,
    fields: *const mpishim_field,
    extent: i64,
    datatype: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe {
        produce(datatype, "datatype", || {
            let (fields, mpi) = (array(fields, length, "fields")?, handle::active()?);
            Ok(mpishim_handle::borrowed(
                mpi,
                Kind::Datatype,
                record::datatype(mpi, fields, extent)?,
            ))
        })
    }
}

#[inline(always)]
pub(super) unsafe fn fast_section(
    buffer: *const mpishim_buffer,
    (count, displacement): (i64, i64),
    datatype: *const mpishim_handle,
) -> Option<mpishim_buffer> {
    let suits = is_usable(buffer) && datatype.is_null();
    // SAFETY: by the header's rules for pointers.
    if suits { unsafe { &*buffer }.fast_section(count, displacement) } else { None }
}

#[inline]
pub(super) fn size(
    buffer: &mpishim_buffer,
    count: Option<&mut MaybeUninit<i64>>,
    nbytes: Option<&mut MaybeUninit<i64>>,
) -> Result<()> {
    let view = buffer.view()?;
    // Memory that MPI allocated ends with MPI.
    if buffer.allocation != 0 {
        handle::active()?;
    }
    count.map(|count| count.write(view.count()));
    nbytes.map(|nbytes| nbytes.write(view.nbytes()));
    Ok(())
}

#[inline(always)]
pub(super) fn alloc_mem(
    nbytes: i64,
    element: mpishim_element,
    info: Option<mpishim_handle>,
) -> Result<mpishim_buffer> {
    let count = buffer::count_in(nbytes, element)?;
    let mpi = handle::active()?;
    // SAFETY: MPI is active, and the info object is checked.
    let (address, serial) =
        unsafe { allocation::allocate(mpi, nbytes, handle::info_or_null(mpi, info)?)? };
    Ok(mpishim_buffer::allocated(address, count, element, serial))
}

#[inline(always)]
pub(super) fn free_mem(buffer: &mut mpishim_buffer) -> Result<()> {
    allocation::free(handle::active()?, Serial(buffer.allocation), buffer.address.cast())?;
    (buffer.address, buffer.shape[0]) = (std::ptr::null_mut(), 0);
    Ok(())
}

/// A buffer as the data, count and datatype that MPI and libraries take.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_camel_case_types)]
pub struct mpishim_mapping {
    /// The data: the buffer's own memory, or a copy that stands in for it.
    pub address: *mut c_void,
    /// How many of `datatype`. With `MPISHIM_MAP_CONTIGUOUS` it is the number of elements; without,
    /// it always fits an `int`.
    pub count: i64,
    /// A committed datatype, which may last only as long as the mapping. Do not free it.
    pub datatype: mpishim_handle,
    /// Identifies what the mapping holds, or is 0 if it holds nothing.
    pub serial: u64,
}

static MAPPINGS: Slots<Option<Mapped>> = Slots::new();

fn keep(mapped: Mapped) -> Result<Serial> {
    let mut slot = MAPPINGS.insert()?;
    *slot = Some(mapped);
    Ok(slot.serial())
}

fn withdraw(serial: Serial) -> Option<Mapped> {
    let mut slot = MAPPINGS.take(serial, true).ok()?;
    let mapped = slot.take();
    MAPPINGS.remove(slot);
    mapped
}

#[inline(always)]
pub(super) fn map(buffer: &mpishim_buffer, options: u32) -> Result<mpishim_mapping> {
    const ACCESS: u32 = MPISHIM_MAP_READ | MPISHIM_MAP_WRITE;
    const OPTIONS: u32 = ACCESS | MPISHIM_MAP_HOST | MPISHIM_MAP_CONTIGUOUS | MPISHIM_MAP_COPY;
    if options & ACCESS == 0 || options & !OPTIONS != 0 {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "the options are {options:#x}; they must be MPISHIM_MAP_ bits, with MPISHIM_MAP_READ, MPISHIM_MAP_WRITE or both"
        );
    }
    let mpi = handle::active()?;
    let holds_nothing = options & MPISHIM_MAP_COPY == 0 && buffer.allocation == 0;
    match buffer.dense(options & MPISHIM_MAP_WRITE != 0).filter(|_| holds_nothing) {
        Some(Dense { address, count, datatype, .. }) => Ok(mpishim_mapping {
            address: address.cast(),
            count: count.into(),
            datatype: mpishim_handle::borrowed(mpi, Kind::Datatype, datatype),
            serial: 0,
        }),
        None => general_map(mpi, buffer, options),
    }
}

#[inline(never)]
fn general_map(
    mpi: &'static Mpi,
    buffer: &mpishim_buffer,
    options: u32,
) -> Result<mpishim_mapping> {
    let view = buffer.view()?;
    if options & MPISHIM_MAP_WRITE == 0 {
        view.check_any_read(mpi)?;
    }
    let mapped = view.map(mpi, options)?;
    let (address, count) = (mapped.address.cast(), mapped.count);
    // SAFETY: the datatype is predefined, was checked with the view, or is held by the mapping.
    let datatype = unsafe { mpishim_handle::lent(mpi, mapped.datatype, mapped.is_derived()) }?;
    let serial = if mapped.holds_resources() { keep(mapped)? } else { Serial::NONE };
    Ok(mpishim_mapping { address, count, datatype, serial: serial.0 })
}

pub(super) fn unmap(mapping: &mut mpishim_mapping) -> Result<()> {
    let released = mpishim_mapping {
        address: std::ptr::null_mut(),
        count: 0,
        datatype: mpishim_handle::default(),
        serial: 0,
    };
    let held = match Serial(mapping.serial) {
        Serial::NONE => (!mapping.datatype.is_same_as(released.datatype)).then_some(None),
        serial => withdraw(serial).map(Some),
    };
    let Some(held) = held else {
        return fail!(
            MPISHIM_ERR_FREED,
            "this mapping was already unmapped, through this struct or a copy of it; unmap each one once"
        );
    };
    *mapping = released;
    held.map_or(Ok(()), |mut mapped| mapped.store_all())
}
