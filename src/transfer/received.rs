//! The status of a receive.

use std::mem::MaybeUninit;

use super::Wanted;
use crate::buffer::{Room, Short};
use crate::constants::*;
use crate::error::Result;
use crate::handle::status::{NativeStatus, Status};
use crate::mpi::Mpi;

/// The status of a receive from `PROC_NULL`.
pub(super) const FROM_NOBODY: Status = Status { source: MPISHIM_PROC_NULL, ..Status::EMPTY };

/// Writes the status of a receive that succeeded.
#[inline(always)]
fn write<'a>(
    mpi: &Mpi,
    native: &NativeStatus,
    item_size: i64,
    to: &'a mut MaybeUninit<Status>,
) -> Result<&'a Status> {
    #[cold]
    #[inline(never)]
    fn unusual<'a>(
        mpi: &Mpi,
        native: &NativeStatus,
        item_size: i64,
        to: &'a mut MaybeUninit<Status>,
    ) -> Result<&'a Status> {
        Ok(to.write(match native.decode(mpi, item_size)? {
            (_, true) => Status { cancelled: 1, ..Status::EMPTY },
            (Status { source: MPISHIM_PROC_NULL, .. }, _) => FROM_NOBODY,
            (status, _) => status,
        }))
    }
    match native.of_arrival(item_size) {
        Some(status) => Ok(to.write(status)),
        None => unusual(mpi, native, item_size, to),
    }
}

/// The status of a receive that succeeded.
#[inline(always)]
pub(super) fn portable(mpi: &Mpi, native: &NativeStatus, item_size: i64) -> Result<Status> {
    write(mpi, native, item_size, &mut MaybeUninit::uninit()).copied()
}

/// Gives that status if it is wanted.
#[inline(always)]
pub(super) fn give(
    mpi: &Mpi,
    native: &NativeStatus,
    item_size: i64,
    status: Wanted<Status>,
) -> Result<()> {
    let Some(to) = status else { return Ok(()) };
    write(mpi, native, item_size, to).map(drop)
}

/// The same for a message that has come to the room of a short array, which gets its bytes.
///
/// # Safety
/// The array's memory can be written, and the receive succeeded.
#[inline(always)]
pub(super) unsafe fn unpack(
    mpi: &Mpi,
    native: &NativeStatus,
    (into, room): (Short, &mut Room),
    status: Wanted<Status>,
) -> Result<()> {
    let found = portable(mpi, native, into.item_size)?;
    // SAFETY: the caller's promise, and MPI wrote those bytes.
    unsafe { into.unpack(room, found.nbytes) };
    status.map(|status| status.write(found));
    Ok(())
}
