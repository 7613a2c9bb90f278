//! Numbers for the user's own operations, so that every call can take them where it takes `SUM`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::*};

use crate::constants::*;
use crate::error::{Result, lock};
use crate::handle::check::Checker;
use crate::handle::{Handle, active};
use crate::mpi::{Kind, Raw};
use crate::serial::Chunks;
use crate::transfer::usually;

/// Below every predefined constant, and like them no handle of any MPI.
const FIRST: mpishim_constant = -(1 << 24);

/// Their values, so that there are no more of them than MPI has given out. They never change.
static OPERATIONS: Chunks<AtomicU64> = Chunks::new();
static COUNT: AtomicUsize = AtomicUsize::new(0);

/// The index that was last given for each hash of a value.
static LATEST: [AtomicU32; 64] = [const { AtomicU32::new(0) }; 64];

#[inline(always)]
fn value_at(index: usize) -> Option<Raw> {
    let place = if index < COUNT.load(Acquire) { OPERATIONS.get(index) } else { None };
    place.map(|value| Raw(value.load(Relaxed)))
}

#[inline(always)]
fn latest_for(raw: Raw) -> &'static AtomicU32 {
    &LATEST[raw.spread() % LATEST.len()]
}

/// Our number for an operation that is ours already, or is MPI's as a Fortran integer. Any other
/// value stays, for the call to refuse.
#[inline(always)]
pub(crate) fn ours(op: i32) -> mpishim_constant {
    /// The Fortran integers of predefined operations, each above our constant. They never change.
    static CACHE: [AtomicU64; 16] = [const { AtomicU64::new(0) }; 16];
    #[cold]
    fn from_fortran(op: i32, entry: &AtomicU64) -> mpishim_constant {
        let ours = Handle::f2c(Kind::Op, op.into()).and_then(number_of).unwrap_or(op);
        if (MPISHIM_COMM_NULL..0).contains(&ours) {
            entry.store((op as u64) << 32 | u64::from(ours as u32), Relaxed);
        }
        ours
    }
    if usually((FIRST..0).contains(&op)) {
        return op;
    }
    let entry = &CACHE[op as usize % CACHE.len()];
    match entry.load(Relaxed) {
        both if both != 0 && (both >> 32) as i32 == op => both as i32,
        _ => from_fortran(op, entry),
    }
}

#[inline(always)]
pub(crate) fn number_of(op: Handle) -> Result<mpishim_constant> {
    match active()?.row_of(Kind::Op, op.raw()) {
        Some(row) => op.checked(Kind::Op).map(|_| row.constant),
        None => number_of_users(op),
    }
}

/// The fast path of `number_of`, for a predefined operation, or a user's that has been numbered.
#[inline(always)]
pub(crate) fn fast_number_of(op: Handle) -> Option<mpishim_constant> {
    let (mpi, raw) = (Checker::running()?.mpi, op.raw());
    if let Some(row) = mpi.row_of(Kind::Op, raw) {
        // To be in the table is check enough for the native part.
        return (op.words() == Handle::borrowed(mpi, Kind::Op, raw).words())
            .then_some(row.constant);
    }
    op.fast_to_value(MPISHIM_KIND_OP)?;
    let index = latest_for(raw).load(Relaxed);
    (value_at(index as usize) == Some(raw)).then_some(FIRST + index as i32)
}

#[inline(never)]
fn number_of_users(op: Handle) -> Result<mpishim_constant> {
    static ADDING: Mutex<()> = Mutex::new(());
    let (_, raw) = op.checked(Kind::Op)?;
    let _adding = lock(&ADDING);
    let count = COUNT.load(Relaxed);
    let index = (0..count).find(|&index| value_at(index) == Some(raw)).unwrap_or(count);
    if index == count {
        OPERATIONS.reach(index)?.store(raw.0, Relaxed);
        COUNT.store(count + 1, Release);
    }
    latest_for(raw).store(index as u32, Relaxed);
    Ok(FIRST + index as i32)
}

#[inline(always)]
fn users_value(op: mpishim_constant) -> Option<Raw> {
    if (FIRST..MPISHIM_COMM_NULL).contains(&op) { value_at(position(op, FIRST)) } else { None }
}

#[inline(always)]
pub(super) fn is_users(op: mpishim_constant) -> bool {
    users_value(op).is_some()
}

/// The fast path of `user_operation`.
#[inline(always)]
pub(super) fn cached_user_operation(op: mpishim_constant) -> Option<Raw> {
    users_value(op).filter(|raw| Handle::fast_from_value(MPISHIM_KIND_OP, raw.0).is_some())
}

/// The live operation that a number stands for, unless it is none of these.
pub(super) fn user_operation(op: mpishim_constant) -> Result<Option<Raw>> {
    let checked = |raw| Ok(Handle::borrowed(active()?, Kind::Op, raw).usable(Kind::Op)?.1);
    users_value(op).map(checked).transpose()
}
