//! What follows when MPI tells of the end of an object, or of its own. It may do so on any thread,
//! with its locks held and no memory left, so nothing here calls MPI or allocates.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::owners;
use super::stamps::{self, Record};
use crate::mpi::{Kind, Raw};

/// Changes whenever an object that has handles dies, and when MPI ends.
pub(super) static EPOCH: AtomicU64 = AtomicU64::new(1);

#[inline(always)]
pub(crate) fn epoch() -> u64 {
    EPOCH.load(SeqCst)
}

pub(crate) fn invalidate() {
    EPOCH.fetch_add(1, SeqCst);
}

/// Ends the object's handles, owned and borrowed. The epoch changes last, so that no check which
/// passed can be remembered for the new one.
pub(super) fn of_object(kind: Kind, raw: Raw) {
    owners::expire(kind, raw);
    stamps::update(raw, |record| record.after_death(raw));
    invalidate();
}

/// Leaves a dying object to the full check, since its Fortran integer may now go to another.
pub(super) fn approaching(raw: Raw) {
    if stamps::find(raw).is_some_and(|record| record.own_part().is_some()) {
        stamps::update(raw, Record::released);
        invalidate();
    }
}

pub(super) fn of_mpi() {
    stamps::release_all();
    invalidate();
}
