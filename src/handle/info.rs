//! Info objects. MPI answers a bad key or value by aborting, so both are checked here.

use std::ffi::CStr;

use super::{Handle, active, owned};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{InfoRoom, Int, Kind, Mpi, output};

#[inline(always)]
fn check_length(mpi: &Mpi, what: &str, text: &CStr, limit: Int) -> Result<()> {
    // Open MPI counts the terminator in its limits.
    let (length, most) = (text.count_bytes(), mpi.int(limit) as usize - 1);
    if length == 0 {
        return fail!(MPISHIM_ERR_ARGUMENT, "the info {what} is empty");
    }
    if length > most {
        return fail!(
            MPISHIM_ERR_RANGE,
            "the info {what} is too long: {length} bytes, and {} takes {most}",
            mpi.identity
        );
    }
    Ok(())
}

#[inline(always)]
pub(crate) fn create() -> Result<Handle> {
    let mpi = active()?;
    // SAFETY: MPI is active.
    unsafe { owned::own(mpi, Kind::Info, output(|info| mpi.MPI_Info_create(info))?) }
}

#[inline]
pub(crate) fn set(info: Handle, key: &CStr, value: &CStr) -> Result<()> {
    let (mpi, info) = info.usable(Kind::Info)?;
    check_length(mpi, "key", key, Int::MAX_INFO_KEY)?;
    check_length(mpi, "value", value, Int::MAX_INFO_VAL)?;
    if info == mpi.constant(MPISHIM_INFO_ENV) {
        return fail!(
            MPISHIM_ERR_READ_ONLY,
            "MPI_INFO_ENV cannot be changed; set the key on a duplicate"
        );
    }
    // SAFETY: the object is live, and the strings are within MPI's limits.
    unsafe { mpi.MPI_Info_set(info, key.as_ptr(), value.as_ptr()) }
}

#[inline]
pub(crate) fn get<'a>(
    info: Handle,
    key: &CStr,
    room: &'a mut InfoRoom,
) -> Result<Option<&'a CStr>> {
    let (mpi, info) = info.usable(Kind::Info)?;
    check_length(mpi, "key", key, Int::MAX_INFO_KEY)?;
    // SAFETY: `usable` has checked the info object.
    unsafe { mpi.info_value_in(info, key, room) }
}
