//! Where handles were freed. A later record may take an earlier one's place.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mpishim_mpi::{Role, hash};

use crate::callers::origin::Origin;

const PLACES: usize = 4096;

/// A key and an origin. The key is mixed with the origin, so that halves that two threads wrote
/// match no handle.
static RECORDS: [[AtomicUsize; 2]; PLACES] = [const { [const { AtomicUsize::new(0) }; 2] }; PLACES];

/// Where a C handle is its own Fortran integer, both have one key.
#[inline(always)]
fn key(kind: Role, value: u64) -> usize {
    let value = if value as i64 >= 0 { value } else { (value as u32).into() };
    value as usize ^ (kind.kind() as usize) << 56
}

#[inline(always)]
pub fn note(kind: Role, value: u64, origin: Origin) {
    let [check, place] = &RECORDS[hash::index::<PLACES>(key(kind, value))];
    check.store(key(kind, value) ^ origin.0, Relaxed);
    place.store(origin.0, Relaxed);
}

pub fn find(kind: Role, value: u64) -> Option<Origin> {
    let [check, origin] =
        RECORDS[hash::index::<PLACES>(key(kind, value))].each_ref().map(|it| it.load(Relaxed));
    (check ^ origin == key(kind, value)).then_some(Origin(origin))
}
