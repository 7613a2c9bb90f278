//! Converting arrays of handles, all or nothing.

use super::check::Checker;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::Kind;

/// Refuses a size that no Fortran integer has.
pub(crate) fn check_integer_bytes(bytes: usize) -> Result<()> {
    match bytes {
        4 | 8 => Ok(()),
        _ => fail!(MPISHIM_ERR_ARGUMENT, "a Fortran integer has 4 or 8 bytes, not {bytes}"),
    }
}

/// The signed integers of 4 or 8 bytes that `bytes` holds.
pub(super) fn integers(bytes: &[u8], width: usize) -> impl Iterator<Item = i64> {
    bytes.chunks_exact(width).map(|item| match item.try_into() {
        Ok(wide) => i64::from_le_bytes(wide),
        Err(_) => item.try_into().map_or(0, i32::from_le_bytes).into(),
    })
}

/// Converts each item of `input`, and gives the bytes of the results.
fn convert(input: &[u8], widths: [usize; 2], one: impl Fn(i64) -> Result<i64>) -> Result<Vec<u8>> {
    let mut output = Vec::new();
    if output.try_reserve_exact(input.len() / widths[0] * widths[1]).is_err() {
        return fail!(
            MPISHIM_ERR_NO_MEMORY,
            "no memory to convert {} handles",
            input.len() / widths[0]
        );
    }
    for (index, item) in integers(input, widths[0]).enumerate() {
        let converted = one(item).map_err(|error| error.within(format_args!("element {index}")))?;
        output.extend(&converted.to_le_bytes()[..widths[1]]);
    }
    Ok(output)
}

pub(crate) fn f2c(kind: Kind, fortran: &[u8], integer_bytes: usize) -> Result<Vec<u8>> {
    let checker = Checker::active()?;
    convert(fortran, [integer_bytes, checker.mpi.width(kind)?], |item| {
        Ok(checker.f2c(kind, item)?.0 as i64)
    })
}

pub(crate) fn c2f(kind: Kind, native: &[u8], integer_bytes: usize) -> Result<Vec<u8>> {
    let checker = Checker::active()?;
    let one = |item| checker.c2f(kind, checker.value(kind, item as u64)?).map(i64::from);
    convert(native, [checker.mpi.width(kind)?, integer_bytes], one)
}
