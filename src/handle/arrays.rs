//! Converting arrays of handles, all or nothing.

use super::Handle;
use super::check::Checker;
use super::scratch::with_zeros;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Kind, Raw};

/// Refuses a size that no Fortran integer has.
#[inline]
pub(crate) fn check_integer_bytes(bytes: usize) -> Result<()> {
    match bytes {
        4 | 8 => Ok(()),
        _ => fail!(MPISHIM_ERR_ARGUMENT, "a Fortran integer has 4 or 8 bytes, not {bytes}"),
    }
}

/// The signed integer of 4 or 8 bytes that is item `index` of `bytes`.
#[inline(always)]
pub(super) fn integer(bytes: &[u8], width: usize, index: usize) -> i64 {
    match width {
        4 => i32::from_le_bytes(bytes.as_chunks().0[index]).into(),
        _ => i64::from_le_bytes(bytes.as_chunks().0[index]),
    }
}

/// Writes the lower `width` bytes, 4 or 8, of each value.
///
/// # Safety
/// There is room for them at `to`.
#[inline(always)]
pub(super) unsafe fn write_integers(values: impl Iterator<Item = i64>, to: *mut u8, width: usize) {
    for (index, value) in values.enumerate() {
        // SAFETY: the caller's promise.
        unsafe {
            match width {
                4 => to.cast::<i32>().add(index).write_unaligned(value as i32),
                _ => to.cast::<i64>().add(index).write_unaligned(value),
            }
        }
    }
}

/// Converts each item of `input`, and only then writes the results, which may overlap it.
///
/// # Safety
/// `input` is readable, and there is room for as many results at `to`.
#[inline(always)]
unsafe fn convert(
    (input, input_width): (*const [u8], usize),
    (to, width): (*mut u8, usize),
    one: impl Fn(i64) -> Result<i64>,
) -> Result<()> {
    with_zeros(input.len() >> input_width.trailing_zeros(), |results| {
        for (index, result) in results.iter_mut().enumerate() {
            // SAFETY: the caller's promise.
            let item = integer(unsafe { &*input }, input_width, index);
            *result = one(item).map_err(|error| error.within(format_args!("element {index}")))?;
        }
        // SAFETY: the caller's promise.
        unsafe { write_integers(results.iter().copied(), to, width) };
        Ok(())
    })
}

/// # Safety
/// As for `convert`.
#[inline]
pub(crate) unsafe fn f2c(
    kind: Kind,
    fortran: *const [u8],
    integer_bytes: usize,
    native: *mut u8,
) -> Result<()> {
    let checker = Checker::active()?;
    let one = |item| match Handle::quick_f2c(kind as _, item) {
        Some(handle) => Ok(handle.raw().0 as i64),
        None => checker.f2c(kind, item).map(|raw| raw.0 as i64),
    };
    // SAFETY: the caller's promise.
    unsafe { convert((fortran, integer_bytes), (native, checker.mpi.width(kind)?), one) }
}

/// # Safety
/// As for `convert`.
#[inline]
pub(crate) unsafe fn c2f(
    kind: Kind,
    native: *const [u8],
    fortran: *mut u8,
    integer_bytes: usize,
) -> Result<()> {
    let checker = Checker::active()?;
    let width = checker.mpi.width(kind)?;
    let one = |item| match Handle::quick(kind as _, Raw(item as u64 & u64::MAX >> (64 - 8 * width)))
    {
        Some((_, fortran)) => Ok(fortran.into()),
        None => checker.c2f(kind, checker.value(kind, item as u64)?).map(i64::from),
    };
    // SAFETY: the caller's promise.
    unsafe { convert((native, width), (fortran, integer_bytes), one) }
}
