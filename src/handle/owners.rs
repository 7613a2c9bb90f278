//! Who owns which native handle. Each owner has a serial, which dies with its object.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use crate::error::{Result, lock};
use crate::mpi::{Kind, Raw};
use crate::serial::{Registry, Serial};

/// The native handle of each owned serial; `None` while it is being freed.
pub(super) static OWNED: Registry<Option<Raw>> = Registry::new();

/// The owners of each value. One whose object MPI freed stays until the value is owned again.
static OWNERS: Mutex<BTreeSet<(Kind, Raw, u64)>> = Mutex::new(BTreeSet::new());

/// The values of those owners whose object MPI freed.
static EXPIRED: Mutex<BTreeMap<(Kind, u64), Raw>> = Mutex::new(BTreeMap::new());

/// MPI gives out one group or error handler many times, each to be freed; and it frees a
/// request itself on completion, so that its value returns. So these are not listed.
fn may_repeat(kind: Kind) -> bool {
    matches!(kind, Kind::Group | Kind::Errhandler | Kind::Request)
}

fn listed(kind: Kind, raw: Raw) -> Vec<Serial> {
    lock(&OWNERS).range((kind, raw, 0)..=(kind, raw, u64::MAX)).map(|it| Serial(it.2)).collect()
}

/// Not one that is being freed, since MPI may reuse the value as soon as it is free.
pub(super) fn of(kind: Kind, raw: Raw) -> Vec<Serial> {
    let mut serials = listed(kind, raw);
    serials.retain(|&serial| OWNED.with(serial, |native| native.is_some()) == Some(true));
    serials
}

pub(super) fn add(kind: Kind, raw: Raw) -> Result<Serial> {
    let serial = OWNED.insert(Some(raw))?;
    lock(&OWNERS).extend((!may_repeat(kind)).then_some((kind, raw, serial.0)));
    Ok(serial)
}

pub(super) fn remove(kind: Kind, raw: Raw, serial: Serial) {
    OWNED.remove(serial);
    lock(&OWNERS).remove(&(kind, raw, serial.0));
    lock(&EXPIRED).remove(&(kind, serial.0));
}

/// The value names a new object, so its earlier owners' was freed behind our back.
pub(super) fn remove_all(kind: Kind, raw: Raw) {
    listed(kind, raw).into_iter().for_each(|serial| remove(kind, raw, serial));
}

/// MPI is deleting the object. An owner that is itself freeing it may still fail, so it stays.
pub(super) fn expire(kind: Kind, raw: Raw) {
    for serial in of(kind, raw) {
        lock(&EXPIRED).insert((kind, serial.0), raw);
        OWNED.remove(serial);
    }
}

/// The value of an owner that has expired, and has not been freed since.
#[cold]
pub(super) fn expired(kind: Kind, serial: Serial) -> Option<Raw> {
    lock(&EXPIRED).get(&(kind, serial.0)).copied()
}
