//! A word that changes when an object dies, so that a binding for which a call is costly can skip
//! a repeated check by reading it.

use std::sync::atomic::AtomicU64;

use super::check::Checker;
use super::deaths::EPOCH;
use super::marks::{self, Occasion};
use super::{Handle, is_predefined};
use crate::constants::*;
use crate::error::Result;
use crate::mpi::Kind;

/// Checks the handle. While the word keeps the value given with it, the check would pass again.
pub(crate) fn watch(handle: Handle) -> Result<Option<(&'static AtomicU64, u64)>> {
    let epoch = marks::epoch();
    let kind = handle.kind()?;
    let (mpi, raw) = handle.checked(kind)?;
    // SAFETY: the handle has been checked.
    let (kind, raw) = if unsafe { is_predefined(mpi, kind, raw) }? {
        // It lasts as long as MPI does.
        (Kind::Comm, mpi.constant(MPISHIM_COMM_SELF))
    } else if marks::can_be_marked(kind) {
        (kind, raw)
    } else {
        return Ok(None);
    };
    // SAFETY: the handle is predefined, or has been checked.
    let record = unsafe { marks::hold(Checker::active()?, kind, raw, Occasion::Call) }?;
    Ok(record.is_held(kind).then_some((&EPOCH, epoch)))
}
