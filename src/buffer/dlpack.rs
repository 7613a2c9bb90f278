//! Buffers from DLPack tensors.

use std::mem::MaybeUninit;

use mpishim_mpi::branches::general_path;

use super::{Array, Buffer, MAX_DIMS, ON_HOST, check_rank, element};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::memory::{LEGACY_STREAM, has_no_devices, host_can_read};

/// `DLTensor`.
#[repr(C)]
pub(crate) struct Tensor {
    data: *mut u8,
    device_type: i32,
    device_id: i32,
    ndim: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    /// In elements; null means C order.
    strides: *const i64,
    byte_offset: u64,
}

const CPU: i32 = 1;
const CUDA: i32 = 2;
const CUDA_HOST: i32 = 3;
const ROCM: i32 = 10;
const ROCM_HOST: i32 = 11;
const CUDA_MANAGED: i32 = 13;

/// Room for the lengths and the byte strides of a tensor, and of the lanes of its elements.
type Lists = [[i64; MAX_DIMS + 1]; 2];

impl Tensor {
    /// The element, and the number of dimensions that it writes to the lists. A type that has no
    /// element is made of bytes.
    #[inline(always)]
    fn dimensions(
        &self,
        shape: &[i64],
        steps: Option<&[i64]>,
        [lengths, strides]: &mut Lists,
    ) -> Result<(mpishim_element, usize)> {
        let bits = i64::from(self.bits) * i64::from(self.lanes);
        // With no strides a tensor is dense in C's order, in whichever order it is to travel.
        let dense =
            |axis: usize| shape[axis..].iter().fold(1_i64, |n, &len| n.saturating_mul(len.max(1)));
        let step = |axis: usize| steps.map_or_else(|| dense(axis + 1), |steps| steps[axis]);
        if bits == 0 {
            return fail!(
                MPISHIM_ERR_TYPE,
                "the DLPack type with code {}, {} bits and {} lanes is an unknown element type, as it holds nothing",
                self.code,
                self.bits,
                self.lanes
            );
        }
        if bits % 8 != 0 {
            let is_dense =
                (0..shape.len()).all(|axis| shape[axis] == 1 || step(axis) == dense(axis + 1));
            let count = shape.iter().fold(1_i64, |n, &len| n.saturating_mul(len));
            if count != 0 && !is_dense || shape.iter().any(|&len| len < 0) {
                return fail!(
                    MPISHIM_ERR_BUFFER,
                    "elements of {bits} bits share their bytes, so the tensor must be contiguous; make it so"
                );
            }
            let nbytes = (count.saturating_mul(bits) as u64).div_ceil(8);
            (lengths[0], strides[0]) = (nbytes as i64, 1);
            return Ok((MPISHIM_ELEMENT_BYTE, 1));
        }
        let (id, size) = match element::from_dlpack(self.code, self.bits) {
            Some(id) => (id, i64::from(self.bits / 8)),
            None => (MPISHIM_ELEMENT_BYTE, 1),
        };
        let whole = bits / 8;
        let stride = |axis| {
            // CuPy divides its byte strides as unsigned numbers, so a negative one arrives as a
            // step just below 2^64 bytes. No array has such a step.
            let wrapped = (step(axis) as u64).checked_mul(whole as u64).map(|bytes| bytes as i64);
            // Another stride that does not fit is refused with the span, unless it is never taken.
            wrapped.unwrap_or(step(axis).saturating_mul(whole))
        };
        for (axis, &len) in shape.iter().enumerate() {
            (lengths[axis], strides[axis]) = (len, stride(axis));
        }
        if whole > size {
            (lengths[shape.len()], strides[shape.len()]) = (whole / size, size);
        }
        Ok((id, shape.len() + usize::from(whole > size)))
    }

    /// The fast path of `describe`, for one line of elements on the host.
    #[inline(always)]
    fn line(&self, len: i64, step: i64, flags: u32, place: &mut MaybeUninit<Buffer>) -> Option<()> {
        let element = element::from_dlpack(self.code, self.bits).filter(|_| self.lanes == 1)?;
        let (shape, strides) = (&[len], &[step.checked_mul((self.bits / 8).into())?]);
        let start = self.data.addr().checked_add(self.byte_offset as usize)?;
        let address = self.data.with_addr(start);
        let array = Array { address, element, shape, strides: Some(strides), flags };
        let is_on_host = self.device_type == CPU && has_no_devices();
        (is_on_host && !self.data.is_null() && array.is_sound()).then(|| {
            array.write(place, ON_HOST);
        })
    }

    /// # Safety
    /// `shape` and `strides` are null or hold `ndim` values.
    #[inline(always)]
    pub(crate) unsafe fn describe(
        &self,
        flags: u32,
        place: &mut MaybeUninit<Buffer>,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        let (shape, steps) = unsafe { super::dimensions(self.ndim, self.shape, self.strides) }?;
        if let &[len] = shape
            && self.line(len, steps.map_or(1, |it| it[0]), flags, place).is_some()
        {
            return Ok(());
        }
        general_path(move || self.describe_any((shape, steps), flags, place))
    }

    #[inline(always)]
    fn describe_any(
        &self,
        (shape, steps): (&[i64], Option<&[i64]>),
        flags: u32,
        place: &mut MaybeUninit<Buffer>,
    ) -> Result<()> {
        let mut lists = Lists::default();
        let (element, ndim) = self.dimensions(shape, steps, &mut lists)?;
        // The lanes of an element travel together in either order.
        if flags & MPISHIM_BUFFER_FORTRAN_ORDER != 0 && ndim > shape.len() {
            lists.iter_mut().for_each(|list| list[..ndim].rotate_right(1));
        }
        check_rank(ndim as i32)?;
        let Some(address) = self.data.addr().checked_add(self.byte_offset as usize) else {
            return fail!(
                MPISHIM_ERR_RANGE,
                "the tensor's byte_offset {} overflows its address",
                self.byte_offset
            );
        };
        let address = if self.data.is_null() { self.data } else { self.data.with_addr(address) };
        let [lengths, strides] = lists.each_ref().map(|list| &list[..ndim]);
        let array = Array { address, element, shape: lengths, strides: Some(strides), flags };
        let whereabouts = array.whereabouts()?;
        let is_on_host = matches!(self.device_type, CPU | CUDA_HOST | ROCM_HOST);
        if is_on_host || whereabouts.0 != MPISHIM_MEMORY_HOST || shape.contains(&0) {
            array.write(place, whereabouts);
            return Ok(());
        }
        // On Grace Hopper a GPU's array may be in what malloc gave. For plain host memory, a null
        // stream would mean that there is no work to wait for.
        if matches!(self.device_type, CUDA | CUDA_MANAGED | ROCM)
            && host_can_read(&array.write(&mut MaybeUninit::uninit(), whereabouts).view()?.bytes())
        {
            array.write(place, whereabouts);
            // SAFETY: it has just been written.
            unsafe { place.assume_init_mut() }.stream = LEGACY_STREAM;
            return Ok(());
        }
        let claimed = match self.device_type {
            CUDA | CUDA_MANAGED => "CUDA",
            ROCM => "ROCm",
            _ => "other",
        };
        fail!(
            MPISHIM_ERR_DEVICE,
            "the tensor is on {claimed} device {} (DLPack device type {}), but no driver in this process knows {address:p}; \
             copy it to the host, or describe its device with mpishim_device_register",
            self.device_id,
            self.device_type
        )
    }
}
