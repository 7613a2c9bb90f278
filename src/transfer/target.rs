//! The target of a one-sided access, which decides how its buffers travel and when results arrive.
//!
//! MPI's own calls can end any epoch, and other ranks may read a window's memory as soon as one
//! ends. So no result in host memory waits for a later call of ours: MPI writes it through a
//! datatype, or it is fetched before the access returns. Only a staged result after a fence or a
//! start can be neither, and it waits for our next fence or complete.

use std::ffi::c_int;

use super::native_rank;
use super::operand::{Operand, RECEIVE, in_order};
use super::pending::{self, Form};
use super::plan::Plan;
use super::window::Window;
use super::window::accesses::{Epoch, Held};
use super::window::record::Record;
use crate::buffer::{MAP_DIRECT, MAP_NOTHING, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;
use crate::mpi::vendor::Fault;
use crate::mpi::{Int, Raw};
use crate::serial::Serial;

/// Where an operation goes, as the user gave it.
#[derive(Clone, Copy)]
pub(crate) struct Address {
    pub(crate) win: Handle,
    pub(crate) rank: i32,
    pub(crate) disp: i64,
}

/// A checked place in a window, and the form of the access to it.
#[derive(Clone, Copy)]
pub(super) struct Target {
    win: Window,
    is_nobody: bool,
    with_request: bool,
    /// In MPI's form.
    pub(super) rank: c_int,
    pub(super) disp: i64,
}

impl Target {
    #[inline(always)]
    pub(super) fn new(
        win: Window,
        Address { rank, disp, .. }: Address,
        view: &View,
        with_request: bool,
    ) -> Result<Self> {
        let (mpi, is_nobody) = (win.mpi, rank == MPISHIM_PROC_NULL);
        let native = native_rank(mpi, "target", rank, win.ranks)?;
        if disp < 0 {
            return fail!(MPISHIM_ERR_COUNT, "the target displacement {disp} is negative");
        }
        if !is_nobody
            && let Some(extent) = win.extent(rank)
            && !extent.holds(disp, view.span())
        {
            let (low, high) = extent.bytes(disp, view.span());
            return fail!(
                MPISHIM_ERR_COUNT,
                "the access covers bytes {low} to {high}, past the end or start of the {} bytes that rank {rank} exposes; displacements count units of {} bytes",
                extent.nbytes,
                extent.unit
            );
        }
        Ok(Self { win, is_nobody, with_request, rank: native, disp })
    }

    /// MPI allows a request only under a lock, whoever took it.
    fn epoch(&self) -> Epoch {
        if self.with_request { Epoch::Locked } else { self.win.accesses().epoch(self.rank) }
    }

    fn request_needs_dense_memory(&self) -> bool {
        self.with_request && self.win.mpi.has_fault(Fault::EarlyRget)
    }

    /// The mapping options for a buffer that the access reads.
    #[inline(always)]
    pub(super) fn reading(&self, view: &View) -> u32 {
        MPISHIM_MAP_READ | self.route(view, false)
    }

    /// The mapping options for a buffer that the access fills.
    #[inline(always)]
    pub(super) fn writing(&self, view: &View) -> u32 {
        RECEIVE | self.route(view, true)
    }

    #[inline(always)]
    fn route(&self, view: &View, is_result: bool) -> u32 {
        match () {
            _ if self.is_nobody => MAP_NOTHING,
            _ if view.is_contiguous() && !view.on_device() => 0,
            _ => self.route_in_general(view, is_result),
        }
    }

    fn route_in_general(&self, view: &View, is_result: bool) -> u32 {
        let avoids_runs = || {
            self.win.mpi.has_fault(Fault::LostShortMessages)
                && match self.epoch() {
                    Epoch::Locked => true,
                    Epoch::Fenced => !is_result || !Record::any_exposes(&view.bytes()),
                    Epoch::Unknown => false,
                }
        };
        if self.request_needs_dense_memory() || avoids_runs() {
            return in_order(view);
        }
        let may_stage = match is_result {
            true => view.on_device() && self.epoch() == Epoch::Locked,
            // Only a call of ours releases staging.
            false => view.on_device() || self.epoch() != Epoch::Unknown,
        };
        if may_stage { 0 } else { MAP_DIRECT }
    }

    /// Begins the access, which `post` makes, with a request if it is given the place for one.
    /// `first` is the buffer of the first operand, the only one that may be a result.
    /// `is_derived` says whether the target's datatype is, as that of an access in pieces is.
    #[inline(always)]
    pub(super) fn issue<const N: usize>(
        &self,
        (first, operands): (&View, [Operand; N]),
        is_derived: bool,
        post: impl FnOnce(&[Operand; N], Option<*mut Raw>) -> Result<()>,
    ) -> Result<Serial> {
        let plan = Plan::new(self.win.mpi, operands);
        if self.with_request {
            return pending::begin(plan, Form::OneSided, |operands, request| {
                if self.is_nobody {
                    return Ok(());
                }
                if is_derived && self.request_needs_dense_memory() {
                    return post(operands, None).and_then(|()| self.flush());
                }
                post(operands, Some(request))?;
                if operands[0].awaits_delivery() {
                    let mpi = self.win.mpi;
                    // SAFETY: `post` has just made the request.
                    unsafe { mpi.MPI_Wait(request, mpi.pointer(Int::STATUS_IGNORE))? };
                }
                Ok(())
            });
        }
        if plan.operands.iter().any(Operand::is_staged) {
            self.issue_staged(first, plan, is_derived, |operands| post(operands, None))?;
            return Ok(Serial::NONE);
        }
        if !self.is_nobody {
            post(&plan.operands, None)?;
        }
        plan.finish().map(|()| Serial::NONE)
    }

    #[inline(never)]
    fn issue_staged<const N: usize>(
        &self,
        first: &View,
        mut plan: Plan<[Operand; N]>,
        may_fail_midway: bool,
        post: impl FnOnce(&[Operand; N]) -> Result<()>,
    ) -> Result<()> {
        let (accesses, has_result) = (self.win.accesses(), plan.operands[0].awaits_delivery());
        if has_result && self.epoch() == Epoch::Locked {
            let (outcome, has_begun) = match post(&plan.operands) {
                Ok(()) => (self.flush(), true),
                failure => (failure, may_fail_midway),
            };
            if outcome.is_err() && has_begun {
                // MPI may yet write to the staging.
                std::mem::forget(plan);
                return outcome;
            }
            return outcome.and_then(|()| Plan::deliver_all(&mut plan));
        }
        let (mut results, mut origins) = (Held::default(), Held::default());
        if has_result {
            self.check_fence_can_deliver(first)?;
            results.take_from(&mut plan.operands[0])?;
        }
        plan.operands.iter_mut().try_for_each(|operand| origins.take_from(operand))?;
        let outcome = post(&plan.operands);
        if outcome.is_ok() {
            accesses.keep(self.rank, origins, results);
        } else if may_fail_midway {
            origins.absorb(results);
            accesses.keep(self.rank, origins, Held::default());
        }
        outcome
    }

    fn check_fence_can_deliver(&self, result: &View) -> Result<()> {
        let why = match self.epoch() {
            Epoch::Fenced if !Record::any_exposes(&result.bytes()) => return Ok(()),
            Epoch::Fenced => {
                "it is a window's, which other ranks may read as soon as the fence ends"
            }
            _ => "mpishim did not open this epoch, so MPI may end it unseen",
        };
        let (code, memory) = match result.on_device() {
            true => (MPISHIM_ERR_DEVICE, "device memory that MPI cannot reach"),
            _ if result.is_excerpt() => {
                (MPISHIM_ERR_BUFFER, "strided memory with a datatype, or with part of a row")
            }
            false => (MPISHIM_ERR_BUFFER, "strided memory of 2^31 elements or more"),
        };
        fail!(
            code,
            "the result goes to {memory}, and cannot be copied there in time: {why}; \
             use dense host memory, or an epoch that mpishim's lock opens"
        )
    }

    fn flush(&self) -> Result<()> {
        // SAFETY: the window is live, and has this rank.
        unsafe { self.win.mpi.MPI_Win_flush(self.rank, self.win.raw) }
    }
}
