//! Sends, receives and their transfers.

use super::errors::guard;
use super::pointers::{array, optional_output, output};
use crate::buffer::Buffer;
use crate::constants::*;
use crate::error::{Error, Result};
use crate::handle::Handle;
use crate::handle::status::mpishim_status;
use crate::serial::Serial;
pub(super) use crate::transfer::exchange::sendrecv;
use crate::transfer::{Wanted, pending, point_to_point, probe, several};

/// Runs an operation, in its request form if a transfer is wanted.
#[inline(always)]
pub(super) fn begin(
    transfer: Wanted<mpishim_transfer>,
    operation: impl FnOnce(bool) -> Result<Serial>,
) -> Result<()> {
    let serial = operation(transfer.is_some())?;
    transfer.map(|transfer| transfer.write(serial.0));
    Ok(())
}

#[inline(always)]
pub(super) fn send(
    comm: Handle,
    buffer: &Buffer,
    dest: i32,
    tag: i32,
    mode: u32,
    transfer: Wanted<mpishim_transfer>,
) -> Result<()> {
    match transfer {
        None => point_to_point::send(comm, buffer, dest, tag, mode),
        _ => begin(transfer, |_| point_to_point::begin_send(comm, buffer, dest, tag, mode)),
    }
}

#[inline(always)]
pub(super) fn recv(
    comm: Handle,
    buffer: &Buffer,
    source: i32,
    tag: i32,
    mode: u32,
    status: Wanted<mpishim_status>,
    transfer: Wanted<mpishim_transfer>,
) -> Result<()> {
    if transfer.is_some() {
        return begin(transfer, |_| point_to_point::begin_recv(comm, buffer, source, tag, mode));
    }
    point_to_point::recv(comm, buffer, source, tag, mode, status)
}

/// Whether the transfer has finished. Its status is written if so, even when it failed.
#[inline(always)]
pub(super) fn complete(
    transfer: &mut mpishim_transfer,
    block: bool,
    mut status: Wanted<mpishim_status>,
) -> Result<bool> {
    #[cold]
    fn note(error: Error, status: Wanted<mpishim_status>) -> Error {
        if matches!(error.code(), MPISHIM_ERR_MPI | MPISHIM_ERR_DEVICE | MPISHIM_ERR_NO_MEMORY) {
            status.map(|status| status.write(pending::failed(&error)));
        }
        error
    }
    pending::complete(transfer, block, status.as_deref_mut()).map_err(|error| note(error, status))
}

/// Whether a message was found. Its status is written if so.
#[inline(always)]
pub(super) fn probe(
    comm: Handle,
    from: (i32, i32),
    counted_in: (mpishim_element, Option<Handle>),
    block: bool,
    status: Wanted<mpishim_status>,
) -> Result<i32> {
    let found = probe::probe(comm, from, counted_in, block)?;
    status.zip(found).map(|(status, found)| status.write(found));
    Ok(found.is_some().into())
}

/// A C array that is written. It is empty if the pointer is null, and may be.
#[inline(always)]
unsafe fn places<'a, T>(
    pointer: *mut T,
    count: usize,
    name: &str,
    is_optional: bool,
) -> Result<&'a mut [T]> {
    // SAFETY: the caller gives null or that many values.
    unsafe {
        if (is_optional && pointer.is_null()) || array(pointer, count, name)?.is_empty() {
            return Ok(&mut []);
        }
        Ok(std::slice::from_raw_parts_mut(pointer, count))
    }
}

/// Waits for `count` transfers. If one fails the others still finish, and the first failure is
/// returned. `statuses` may be null. It is filled in even then, as by `mpishim_wait`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_wait_all(
    count: usize,
    transfers: *mut mpishim_transfer,
    statuses: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let transfers = places(transfers, count, "transfers", false)?;
        several::wait_all(transfers, places(statuses.cast(), count, "statuses", true)?)
    })
}

/// As `mpishim_wait_all` if every transfer has finished, which `done` tells. Otherwise it completes
/// none of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_test_all(
    count: usize,
    transfers: *mut mpishim_transfer,
    done: *mut i32,
    statuses: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let (done, transfers) =
            (output(done, "done")?, places(transfers, count, "transfers", false)?);
        let outcome =
            several::test_all(transfers, places(statuses.cast(), count, "statuses", true)?)?;
        done.write(outcome.is_some().into());
        outcome.unwrap_or(Ok(()))
    })
}

/// Waits for one of `count` transfers, as `mpishim_wait` does, and gives its `index`, also if it
/// failed. That is `MPISHIM_UNDEFINED` if all are 0 or inactive. `status` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_wait_any(
    count: usize,
    transfers: *mut mpishim_transfer,
    index: *mut i64,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { complete_any(count, transfers, index, None, status) })
}

/// As `mpishim_wait_any` if that would not wait, which `done` tells. Otherwise `index` is
/// `MPISHIM_UNDEFINED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_test_any(
    count: usize,
    transfers: *mut mpishim_transfer,
    index: *mut i64,
    done: *mut i32,
    status: *mut mpishim_status,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { complete_any(count, transfers, index, Some(output(done, "done")?), status) })
}

/// It waits unless it has `done` to write.
#[inline(always)]
unsafe fn complete_any(
    count: usize,
    transfers: *mut mpishim_transfer,
    index: *mut i64,
    done: Wanted<i32>,
    status: *mut mpishim_status,
) -> Result<()> {
    // SAFETY: by the header's rules for pointers.
    let (transfers, index, mut status) = unsafe {
        (
            places(transfers, count, "transfers", false)?,
            output(index, "index")?,
            optional_output(status, "status")?,
        )
    };
    let finished = several::complete_any(transfers, done.is_none(), status.as_deref_mut())?;
    done.map(|done| done.write(finished.is_some().into()));
    let position = finished.as_ref().and_then(|(position, _)| *position);
    index.write(position.map_or(MPISHIM_UNDEFINED.into(), |it| it as i64));
    let Some((_, outcome)) = finished else { return Ok(()) };
    outcome.inspect_err(|error| {
        status.map(|status| status.write(pending::failed(error)));
    })
}
