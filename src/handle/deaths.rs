//! What follows when MPI tells of the end of an object, or of its own. It may do so on any thread,
//! with its locks held and no memory left, so nothing here calls MPI, takes a lock or allocates.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::cache::{self, Entry};
use super::generations::{self, History};
use super::owners;
use crate::mpi::{Kind, Raw};

/// The death count. It grows whenever a watched object dies or is freed by its owner, and when MPI
/// ends. So what was learnt of a watched object holds for as long as this stays the same.
pub(super) static COUNT: AtomicU64 = AtomicU64::new(1);

#[inline(always)]
pub(crate) fn count() -> u64 {
    COUNT.load(SeqCst)
}

pub(crate) fn count_one() {
    COUNT.fetch_add(1, SeqCst);
}

/// Ends the object's handles, owned and borrowed. The count grows last: a thread that reads the new
/// count and then checks a handle must see it refused.
pub(super) fn of_object(entry: &Entry, kind: Kind, raw: Raw) {
    cache::evict(entry);
    owners::expire(entry, kind);
    generations::note_death(entry, raw);
    count_one();
}

/// The same for the delete callback of an attribute.
#[inline(always)]
pub(crate) fn of_value(kind: Kind, raw: Raw) {
    cache::find(raw).inspect(|entry| of_object(entry, kind, raw));
}

/// Leaves a dying object to the full check, since its Fortran integer may now go to another.
#[inline(always)]
pub(super) fn approaching(entry: &Entry) {
    cache::evict(entry);
    if History::of(entry).is_any_watched() {
        generations::update(entry, |history| history.watching(None));
        count_one();
    }
}

pub(super) fn of_mpi() {
    cache::for_each(approaching);
    count_one();
}
