//! Completing a list of transfers.

use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::Relaxed;

use super::Wanted;
use super::delivery::write_back;
use super::pending::{
    self, State, TRANSFERS, Transfer, absent, failed, finish, finish_failed, give, put_back, take,
};
use super::slots::{Absent, Taken};
use crate::constants::*;
use crate::error::{Error, Result, fail};
use crate::handle::active;
use crate::handle::status::{NativeStatus, Status};
use crate::mpi::{Mpi, Raw};
use crate::serial::Serial;

/// Refuses a list with a transfer that is unknown, or in it twice. Each transfer notes its latest
/// index in a list, which is from this call if this list has it there, before the present one.
#[inline(always)]
fn check_list(ids: &[mpishim_transfer]) -> Result<()> {
    for (index, &id) in ids.iter().enumerate().filter(|(_, id)| **id != 0) {
        let note = TRANSFERS.note(Serial(id)).ok_or_else(|| absent(id, Absent::Unknown))?;
        if ids[..index].get(note.load(Relaxed)) == Some(&id) {
            return fail!(MPISHIM_ERR_ARGUMENT, "the transfer {id:#x} is in the list twice");
        }
        note.store(index, Relaxed);
    }
    Ok(())
}

/// Takes a transfer if MPI is active, which is asked once for a list.
#[inline(always)]
fn take_if(is_active: bool, id: mpishim_transfer) -> Result<Taken<Transfer>> {
    if !is_active {
        active()?;
    }
    take(id)
}

/// The outcomes of a list. `statuses` is empty, or as long as that.
struct Outcomes<'a> {
    statuses: &'a mut [MaybeUninit<Status>],
    first_failure: Result<()>,
}

impl Outcomes<'_> {
    #[cold]
    fn fail(&mut self, index: usize, error: Error) {
        give(self.statuses.get_mut(index), failed(&error));
        if self.first_failure.is_ok() {
            self.first_failure = Err(error.within(format_args!("transfer {index}")));
        }
    }
}

/// Waits for every transfer even if one fails, and gives the first failure. `statuses` is empty,
/// or as long as `ids`. It works with no memory left, so that it can release some.
pub(crate) fn wait_all(
    ids: &mut [mpishim_transfer],
    statuses: &mut [MaybeUninit<Status>],
) -> Result<()> {
    check_list(ids)?;
    wait_for_checked(ids, statuses)
}

fn wait_for_checked(
    ids: &mut [mpishim_transfer],
    statuses: &mut [MaybeUninit<Status>],
) -> Result<()> {
    let mut outcomes = Outcomes { statuses, first_failure: Ok(()) };
    let is_active = active().is_ok();
    // Results for a device are written back together. Those for the host go while they are in cache.
    let mut late = Vec::new();
    for (index, id) in ids.iter_mut().enumerate() {
        let status = outcomes.statuses.get_mut(index);
        if *id == 0 {
            give(status, Status::EMPTY);
            continue;
        }
        let mut transfer = match take_if(is_active, *id) {
            Ok(transfer) => transfer,
            Err(error) => {
                outcomes.fail(index, error);
                continue;
            }
        };
        if let Err(error) = transfer.advance(true, status) {
            outcomes.fail(index, finish_failed(id, transfer, error));
        } else if transfer.plan().is_some_and(|it| it.is_due_on_device())
            && late.try_reserve(1).is_ok()
        {
            late.push((index, transfer));
        } else if let Err(error) = finish(id, transfer) {
            outcomes.fail(index, error);
        }
    }
    if !late.is_empty() {
        finish_together(ids, late, &mut outcomes);
    }
    outcomes.first_failure
}

#[inline(never)]
fn finish_together(
    ids: &mut [mpishim_transfer],
    mut late: Vec<(usize, Taken<Transfer>)>,
    outcomes: &mut Outcomes,
) {
    let plans = late.iter_mut().filter_map(|(_, transfer)| transfer.plan());
    let delivered = write_back(plans.flat_map(|plan| plan.take_due()));
    for (index, transfer) in late {
        put_back(&mut ids[index], transfer);
        delivered.clone().unwrap_or_else(|error| outcomes.fail(index, error));
    }
}

/// As `wait_all` if that would not wait. Otherwise it changes nothing, and gives `None`.
pub(crate) fn test_all(
    ids: &mut [mpishim_transfer],
    statuses: &mut [MaybeUninit<Status>],
) -> Result<Option<Result<()>>> {
    check_list(ids)?;
    let is_active = active().is_ok();
    for &id in ids.iter().filter(|&&id| id != 0) {
        if !take_if(is_active, id)?.has_finished() {
            return Ok(None);
        }
    }
    Ok(Some(wait_for_checked(ids, statuses)))
}

/// The index and the outcome of a transfer that has finished, or no index if none is active.
pub(crate) type Finished = (Option<usize>, Result<()>);

/// MPI is asked about so many requests at a time, which need no memory but the stack.
const BATCH: usize = 128;

/// Transfers that have been taken, with their indices, whose requests MPI tests in one call.
struct Batch<'a> {
    mpi: &'static Mpi,
    len: usize,
    transfers: &'a mut [MaybeUninit<(usize, Taken<Transfer>)>; BATCH],
    requests: &'a mut [MaybeUninit<Raw>; BATCH],
}

impl Batch<'_> {
    #[inline(always)]
    fn push(&mut self, index: usize, transfer: Taken<Transfer>) {
        self.requests[self.len].write(transfer.request);
        self.transfers[self.len].write((index, transfer));
        self.len += 1;
    }

    /// Removes the last transfer, and gives it its request as MPI has left that.
    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, Taken<Transfer>)> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: `push` wrote both.
        unsafe {
            let (index, mut transfer) = self.transfers[self.len].assume_init_read();
            transfer.request = self.requests[self.len].assume_init();
            Some((index, transfer))
        }
    }

    /// Completes one of them if it has finished, which `block` waits for, and puts all back.
    #[inline(never)]
    fn complete_one(
        &mut self,
        ids: &mut [mpishim_transfer],
        block: bool,
        status: Wanted<Status>,
    ) -> Option<Finished> {
        let (mpi, count) = (self.mpi, Some(self.len as c_int).filter(|&it| it > 0)?);
        let (mut native, mut at, mut done) = (NativeStatus::default(), -1, 1);
        let requests = self.requests.as_mut_ptr().cast_const().cast();
        // SAFETY: the requests are active, and their memory is held.
        let outcome = unsafe {
            match block {
                true => mpi.MPI_Waitany(count, requests, &mut at, native.as_ptr()),
                false => mpi.MPI_Testany(count, requests, &mut at, &mut done, native.as_ptr()),
            }
        };
        if let Err(error) = outcome {
            return self.sort_out(ids, at, error, status);
        }
        let mut finished = None;
        while let Some(entry) = self.pop() {
            if self.len == at as usize && done != 0 {
                finished = Some(entry);
            }
        }
        let (index, mut transfer) = finished?;
        let outcome = transfer.conclude(Ok(()), &mut native, status);
        Some((Some(index), finish(&mut ids[index], transfer).and(outcome)))
    }

    /// Deals with a failure, which is that of the request `at` if MPI said so. Open MPI then frees
    /// every other request that has failed too, and each of those keeps the error for its own wait.
    #[cold]
    fn sort_out(
        &mut self,
        ids: &mut [mpishim_transfer],
        at: c_int,
        error: Error,
        status: Wanted<Status>,
    ) -> Option<Finished> {
        let mut first = None;
        while let Some((index, mut transfer)) = self.pop() {
            let is_named = self.len == at as usize;
            if is_named || transfer.request == self.mpi.constant(MPISHIM_REQUEST_NULL) {
                let outcome =
                    transfer.conclude(Err(error.clone()), &mut NativeStatus::default(), None);
                transfer.postpone(outcome.err());
                first = Some(index);
            }
        }
        let Some(index) = first else { return Some((None, Err(error))) };
        let outcome = pending::complete(&mut ids[index], true, status);
        Some((Some(index), outcome.map(drop)))
    }
}

impl Drop for Batch<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}

/// Completes one transfer. Without `block`, it gives `None` if it would have to wait.
///
/// Neighbouring messages on one communicator share one call that makes progress. The rest are tested
/// singly: a collective may have several requests, and Open MPI refuses a list with accesses or with
/// two sessions.
#[inline(always)]
pub(crate) fn complete_any(
    ids: &mut [mpishim_transfer],
    block: bool,
    mut status: Wanted<Status>,
) -> Result<Option<Finished>> {
    check_list(ids)?;
    let none_is_active = |status| {
        give(status, Status::EMPTY);
        Ok(Some((None, Ok(()))))
    };
    if ids.iter().all(|&id| id == 0) {
        return none_is_active(status);
    }
    let mpi = active()?;
    let mut transfers = [const { MaybeUninit::uninit() }; BATCH];
    let mut requests = [const { MaybeUninit::uninit() }; BATCH];
    let mut batch = Batch { mpi, len: 0, transfers: &mut transfers, requests: &mut requests };
    let (takes_lists, is_pending) = (mpi.tests_lists_soundly(), mpi.pending_test());
    loop {
        let (mut active, mut last_comm) = (0, None);
        for index in 0..ids.len() {
            if ids[index] == 0 {
                continue;
            }
            let transfer = take(ids[index])?;
            if transfer.state == State::Inactive {
                continue;
            }
            active += 1;
            let comm = transfer.message_on();
            let follows = std::mem::replace(&mut last_comm, comm) == comm && comm.is_some();
            if batch.len > 0
                && (!follows || batch.len == BATCH)
                && let Some(finished) = batch.complete_one(ids, false, status.as_deref_mut())
            {
                return Ok(Some(finished));
            }
            if takes_lists && comm.is_some() {
                batch.push(index, transfer);
            } else if !(follows && is_pending(transfer.request))
                && let Some(outcome) = test(&mut ids[index], transfer, status.as_deref_mut())
            {
                return Ok(Some((Some(index), outcome)));
            }
        }
        if active == 0 {
            return none_is_active(status);
        }
        let finished = batch.complete_one(ids, block && batch.len == active, status.as_deref_mut());
        if finished.is_some() || !block {
            return Ok(finished);
        }
    }
}

/// The outcome of one transfer, if it has finished.
#[inline(never)]
fn test(
    id: &mut mpishim_transfer,
    mut transfer: Taken<Transfer>,
    status: Wanted<Status>,
) -> Option<Result<()>> {
    match transfer.advance(false, status) {
        Ok(false) => None,
        Ok(true) => Some(finish(id, transfer)),
        Err(error) => Some(Err(finish_failed(id, transfer, error))),
    }
}
