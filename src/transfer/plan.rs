//! The plan of one call: its operands, and which of their bytes it has written.
//!
//! A call checks its arguments, makes a plan, and gives it a closure that calls MPI. `run` blocks.
//! `pending::begin` keeps the plan under a request, and a window's `issue` under an epoch.

use std::ffi::c_void;

use super::delivery::{ALL_BYTES, Written, write_back};
use super::operand::{Operand, Writes};
use super::{Wanted, received};
use crate::buffer::Mapped;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::status::{NativeStatus, Status};
use crate::mpi::Mpi;

/// If the call receives a message, the first operand is its buffer.
pub(super) struct Plan<Operands: ?Sized = [Operand]> {
    pub(super) mpi: &'static Mpi,
    pub(super) operands: Operands,
}

impl<const N: usize> Plan<[Operand; N]> {
    #[inline(always)]
    pub(super) fn new(mpi: &'static Mpi, operands: [Operand; N]) -> Self {
        Self { mpi, operands }
    }

    /// Runs a blocking call that has no status.
    #[inline(always)]
    pub(super) fn run(mut self, call: impl FnOnce(&[Operand; N]) -> Result<()>) -> Result<()> {
        call(&self.operands)?;
        Plan::note_success(&mut self);
        self.finish()
    }

    /// Runs a blocking receive, which fills in the native status that it is given.
    #[inline(always)]
    pub(super) fn receive(
        mut self,
        status: Wanted<Status>,
        call: impl FnOnce(&[Operand; N], *mut c_void) -> Result<()>,
    ) -> Result<()> {
        let mut native = NativeStatus::default();
        let outcome = call(&self.operands, native.as_ptr());
        let outcome = Plan::conclude(&mut self, outcome, &mut native, status);
        self.finish().and(outcome)
    }

    /// Writes back what is due, and releases the operands.
    #[inline(always)]
    pub(super) fn finish(mut self) -> Result<()> {
        if self.operands.iter().all(Operand::holds_nothing) {
            // Dropping would only cost time.
            std::mem::forget(self);
            return Ok(());
        }
        Plan::deliver(&mut self)
    }
}

impl Plan {
    #[inline(always)]
    pub(super) fn receives(&self) -> bool {
        self.operands.first().is_some_and(|operand| operand.writes == Writes::Message)
    }

    /// Readies the buffers for another run.
    pub(super) fn reload(&mut self) -> Result<()> {
        self.operands.iter_mut().try_for_each(Operand::reload)
    }

    /// Notes what MPI wrote before it gave this outcome and status.
    #[inline(never)]
    pub(super) fn conclude(
        &mut self,
        outcome: Result<()>,
        native: &mut NativeStatus,
        status: Wanted<Status>,
    ) -> Result<()> {
        // After a truncation MPICH may count bytes that it never wrote, so nothing is taken.
        outcome?;
        let found = if self.receives() {
            let found = received::portable(self.mpi, native, self.operands[0].item_size)?;
            if self.operands[0].is_spare && found.nbytes > 0 {
                let cut = fail!(MPISHIM_ERR_MPI, "the message was truncated: its buffer is empty");
                return cut.map_err(|error| error.with_class(MPISHIM_CLASS_TRUNCATE));
            }
            self.operands[0].note_written(found.nbytes.max(0) as usize);
            found
        } else {
            self.note_success();
            Status::EMPTY
        };
        status.map(|status| status.write(found));
        Ok(())
    }

    #[inline(always)]
    fn note_success(&mut self) {
        self.operands.iter_mut().for_each(|operand| operand.note_written(ALL_BYTES));
    }

    #[inline(always)]
    pub(super) fn is_due_on_device(&self) -> bool {
        self.operands.iter().any(Operand::is_due_on_device)
    }

    #[inline(always)]
    pub(super) fn take_due(&mut self) -> impl Iterator<Item = (&mut Mapped, Written<'_>)> {
        self.operands.iter_mut().filter_map(Operand::take_due)
    }

    /// Writes back what `conclude` noted.
    #[inline(always)]
    pub(super) fn deliver(&mut self) -> Result<()> {
        if self.operands.iter().any(Operand::is_due) { write_back(self.take_due()) } else { Ok(()) }
    }

    /// Writes back the results of an operation that succeeded, and received no message.
    #[inline(always)]
    pub(super) fn deliver_all(&mut self) -> Result<()> {
        self.note_success();
        self.deliver()
    }
}

/// The outcome of a collective's other requests if they have finished, which `block` waits for.
#[inline(always)]
pub(super) fn finish_others(mpi: &Mpi, operands: &[Operand], block: bool) -> Option<Result<()>> {
    let mut tables = operands.iter().filter_map(|operand| operand.table.as_deref());
    tables.try_fold(Ok(()), |first: Result<()>, table| {
        Some(first.and(table.others.borrow_mut().finish(mpi, block)?))
    })
}
