//! Opening and closing a window's epochs.

use std::ffi::c_int;

use super::Window;
use super::handler::returning_errors;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;
use crate::mpi::{Int, Kind, twins::ASSERTIONS, vendor::Fault};
use crate::transfer::{general_path, native_rank};

impl Window {
    /// Whether there is anything to lock or flush: MPIs differ on `PROC_NULL`.
    #[inline(always)]
    fn has_target(&self, rank: i32) -> Result<bool> {
        if rank != MPISHIM_ALL_RANKS {
            native_rank(self.mpi, "target", rank, self.ranks)?;
        }
        Ok(rank != MPISHIM_PROC_NULL)
    }

    /// Flushes the ranks that are locked one by one, if this window's flush of all skips them. MPI's
    /// own calls may have locked or unlocked any, so each is tried.
    #[inline]
    fn flush_skipped_ranks(&self) -> Result<()> {
        /// If so many ranks are all locked, as we locked them, the others are taken to be too.
        const SAMPLE: i32 = 16;
        if !self.faults.flushes_partly {
            return Ok(());
        }
        let flush_each = || {
            let mut all_are_locked = self.accesses().all_are_locked();
            for rank in 0..self.ranks {
                if all_are_locked && rank == SAMPLE {
                    break;
                }
                // SAFETY: the window is live, and has this rank.
                match unsafe { self.mpi.MPI_Win_flush(rank, self.raw) } {
                    Err(error) if error.class() == MPISHIM_CLASS_RMA_SYNC => all_are_locked = false,
                    outcome => outcome?,
                }
            }
            Ok(())
        };
        let _alone = self.accesses().flushing_each();
        // SAFETY: the window is live, and the guard keeps our other threads from its handler.
        unsafe { returning_errors(self.mpi, Kind::Win, self.raw, flush_each) }
    }

    #[inline(always)]
    fn assertions(&self, given: u32, allowed: u32) -> Result<c_int> {
        if given & !allowed != 0 {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "the assertions {given:#x} do not fit this call; a lock or a start takes NOCHECK, a post also NOSTORE and NOPUT, and a fence the other MPISHIM_ASSERT_ constants"
            );
        }
        if given == 0 {
            return Ok(0);
        }
        Ok(ASSERTIONS
            .iter()
            .filter(|(bit, _)| given & bit != 0)
            .fold(0, |all, (_, mode)| all | self.mpi.int(*mode)))
    }
}

#[inline(always)]
pub(crate) fn fence(win: Handle, assertions: u32) -> Result<()> {
    const ALLOWED: u32 = MPISHIM_ASSERT_NOSTORE
        | MPISHIM_ASSERT_NOPUT
        | MPISHIM_ASSERT_NOPRECEDE
        | MPISHIM_ASSERT_NOSUCCEED;
    let win = Window::new(win)?;
    let (native, accesses) = (win.assertions(assertions, ALLOWED)?, win.accesses());
    // SAFETY: the window is live.
    accesses.complete(MPISHIM_ALL_RANKS, || unsafe { win.mpi.MPI_Win_fence(native, win.raw) })?;
    accesses.note_fence(assertions & MPISHIM_ASSERT_NOSUCCEED == 0);
    match assertions & MPISHIM_ASSERT_NOPRECEDE {
        0 => accesses.deliver(),
        _ => accesses.check_delivered(),
    }
}

#[inline(always)]
pub(crate) fn lock_rank(win: Handle, rank: i32, lock_type: i32, assertions: u32) -> Result<()> {
    let win = Window::new(win)?;
    let assertions = win.assertions(assertions, MPISHIM_ASSERT_NOCHECK)?;
    let assertions = if win.mpi.has_fault(Fault::HangingLock) { 0 } else { assertions };
    let lock_type = match (lock_type, rank) {
        (MPISHIM_LOCK_SHARED, _) => Int::LOCK_SHARED,
        (MPISHIM_LOCK_EXCLUSIVE, MPISHIM_ALL_RANKS) => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "a lock on all ranks must be shared, not exclusive"
            );
        }
        (MPISHIM_LOCK_EXCLUSIVE, _) => Int::LOCK_EXCLUSIVE,
        _ => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "{lock_type} is no type of lock; use an MPISHIM_LOCK_ constant"
            );
        }
    };
    if !win.has_target(rank)? {
        return Ok(());
    }
    win.accesses().check_delivered()?;
    // SAFETY: the window is live, and has this rank.
    unsafe {
        match rank {
            MPISHIM_ALL_RANKS => win.mpi.MPI_Win_lock_all(assertions, win.raw)?,
            _ => win.mpi.MPI_Win_lock(win.mpi.int(lock_type), rank, assertions, win.raw)?,
        }
    }
    win.accesses().note_lock(rank, true);
    Ok(())
}

/// Flushes one rank or all, and unlocks too if asked.
#[inline(always)]
pub(crate) fn flush(win: Handle, rank: i32, unlock: bool) -> Result<()> {
    if let Some(win) = Window::cached(win)
        && (0..win.ranks).contains(&rank)
        && !win.accesses().has_staging()
        && !(unlock && win.faults.flushes_partly)
    {
        if !unlock {
            // SAFETY: the window is live, and has this rank.
            return unsafe { win.mpi.MPI_Win_flush(rank, win.raw) };
        }
        // SAFETY: as above.
        unsafe { win.mpi.MPI_Win_unlock(rank, win.raw) }?;
        win.accesses().note_lock(rank, false);
        return Ok(());
    }
    general_path(move || general_flush(&Window::new(win)?, rank, unlock))
}

#[inline(always)]
fn general_flush(win: &Window, rank: i32, unlock: bool) -> Result<()> {
    if !win.has_target(rank)? {
        return Ok(());
    }
    let (&Window { mpi, raw, .. }, accesses) = (win, win.accesses());
    let _unlocking = (unlock && rank != MPISHIM_ALL_RANKS && win.faults.flushes_partly)
        .then(|| accesses.unlocking());
    // SAFETY: the window is live, and has this rank.
    accesses.complete(rank, || unsafe {
        match (rank, unlock) {
            (MPISHIM_ALL_RANKS, true) => mpi.MPI_Win_unlock_all(raw),
            (MPISHIM_ALL_RANKS, false) => {
                win.flush_skipped_ranks().and_then(|()| mpi.MPI_Win_flush_all(raw))
            }
            (_, true) => mpi.MPI_Win_unlock(rank, raw),
            (_, false) => mpi.MPI_Win_flush(rank, raw),
        }
    })?;
    if unlock {
        accesses.note_lock(rank, false);
    }
    accesses.check_delivered()
}

/// Completes accesses at this end only, to one rank or all.
#[inline(always)]
pub(crate) fn flush_local(win: Handle, rank: i32) -> Result<()> {
    let (handle, win) = (win, Window::new(win)?);
    let has = |fault| win.mpi.has_fault(fault);
    if !win.has_target(rank)? || has(Fault::HangingLocalFlush) || has(Fault::EarlyLocalFlush) {
        return flush(handle, rank, false);
    }
    let (Window { mpi, raw, .. }, accesses) = (win, win.accesses());
    // SAFETY: the window is live, and has this rank.
    accesses.complete(rank, || unsafe {
        if rank != MPISHIM_ALL_RANKS {
            return mpi.MPI_Win_flush_local(rank, raw);
        }
        win.flush_skipped_ranks().and_then(|()| mpi.MPI_Win_flush_local_all(raw))
    })?;
    accesses.check_delivered()
}

/// Exposes the window to these ranks.
pub(crate) fn post(win: Handle, ranks: &[i32], assertions: u32) -> Result<()> {
    let win = Window::new(win)?;
    let assertions = win.assertions(
        assertions,
        MPISHIM_ASSERT_NOCHECK | MPISHIM_ASSERT_NOSTORE | MPISHIM_ASSERT_NOPUT,
    )?;
    // SAFETY: the window and the group are live.
    win.with_group(ranks, |group| unsafe { win.mpi.MPI_Win_post(group, assertions, win.raw) })
}

/// Begins to access these ranks. As after a fence, no result can be fetched before the epoch ends.
pub(crate) fn start(win: Handle, ranks: &[i32], assertions: u32) -> Result<()> {
    let win = Window::new(win)?;
    let assertions = win.assertions(assertions, MPISHIM_ASSERT_NOCHECK)?;
    win.accesses().check_delivered()?;
    // SAFETY: the window and the group are live.
    win.with_group(ranks, |group| unsafe { win.mpi.MPI_Win_start(group, assertions, win.raw) })?;
    win.accesses().note_fence(true);
    Ok(())
}

pub(crate) fn complete(win: Handle) -> Result<()> {
    let win = Window::new(win)?;
    // SAFETY: the window is live.
    win.accesses().complete(MPISHIM_ALL_RANKS, || unsafe { win.mpi.MPI_Win_complete(win.raw) })?;
    win.accesses().note_fence(false);
    win.accesses().deliver()
}

pub(crate) fn wait(win: Handle) -> Result<()> {
    let (mpi, win) = win.usable(Kind::Win)?;
    // SAFETY: the window is live.
    unsafe { mpi.MPI_Win_wait(win) }
}

pub(crate) fn sync(win: Handle) -> Result<()> {
    let (mpi, win) = win.usable(Kind::Win)?;
    // SAFETY: the window is live.
    unsafe { mpi.MPI_Win_sync(win) }
}
