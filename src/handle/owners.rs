//! Who owns which native handle. Each owner has a serial, which dies with its object.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Mutex;

use crate::error::{Error, Result, lock};
use crate::mpi::{Kind, Raw};
use crate::serial::{Registry, Serial};

/// The native handle of each owned serial; `None` while it is being freed.
pub(super) static OWNED: Registry<Option<Raw>> = Registry::new();

/// The keys are MPI's and ours, so they need no hash that resists chosen ones.
#[derive(Default)]
struct Multiplying(u64);

impl Hasher for Multiplying {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}

type Map<K, V> = HashMap<K, V, BuildHasherDefault<Multiplying>>;

/// An owner whose object MPI freed stays here until the value is owned again. Only `add` allocates.
struct Owners {
    by_value: Map<(Kind, u64), Vec<Serial>>,
    by_serial: Map<(Kind, Serial), Raw>,
    /// An emptied list, which saves the next value an allocation.
    spare: Vec<Serial>,
}

/// Its lock comes before that of `OWNED`.
static OWNERS: Mutex<Owners> = Mutex::new(Owners {
    by_value: Map::with_hasher(BuildHasherDefault::new()),
    by_serial: Map::with_hasher(BuildHasherDefault::new()),
    spare: Vec::new(),
});

impl Owners {
    /// Not one that is being freed, since MPI may reuse the value as soon as it is free.
    fn of(&self, kind: Kind, raw: Raw) -> impl Iterator<Item = Serial> {
        let listed = self.by_value.get(&(kind, raw.0)).into_iter().flatten().copied();
        listed.filter(|&serial| OWNED.with(serial, |native| native.is_some()) == Some(true))
    }

    /// Forgets those owners of the value that `goes` picks.
    fn remove(&mut self, kind: Kind, raw: Raw, goes: impl Fn(Serial) -> bool) {
        let Some(serials) = self.by_value.get_mut(&(kind, raw.0)) else { return };
        for serial in serials.extract_if(.., |serial| goes(*serial)) {
            OWNED.remove(serial);
            self.by_serial.remove(&(kind, serial));
        }
        if serials.is_empty() {
            self.spare = self.by_value.remove(&(kind, raw.0)).unwrap_or_default();
        }
    }
}

/// MPI gives out one group or error handler many times, each to be freed; and it frees a
/// request itself on completion, so that its value returns. So these are not listed.
fn may_repeat(kind: Kind) -> bool {
    matches!(kind, Kind::Group | Kind::Errhandler | Kind::Request)
}

pub(super) fn count(kind: Kind, raw: Raw) -> usize {
    lock(&OWNERS).of(kind, raw).count()
}

pub(super) fn latest(kind: Kind, raw: Raw) -> Option<Serial> {
    lock(&OWNERS).of(kind, raw).last()
}

pub(super) fn add(kind: Kind, raw: Raw) -> Result<Serial> {
    if may_repeat(kind) {
        return OWNED.insert(Some(raw));
    }
    let Owners { by_value, by_serial, spare } = &mut *lock(&OWNERS);
    by_value.try_reserve(1).and(by_serial.try_reserve(1)).map_err(|_| Error::no_memory())?;
    let serials = by_value.entry((kind, raw.0)).or_insert_with(|| std::mem::take(spare));
    serials.try_reserve_exact(1).map_err(|_| Error::no_memory())?;
    let serial = OWNED.insert(Some(raw))?;
    serials.push(serial);
    by_serial.insert((kind, serial), raw);
    Ok(serial)
}

pub(super) fn remove(kind: Kind, raw: Raw, serial: Serial) {
    if may_repeat(kind) {
        OWNED.remove(serial);
    } else {
        lock(&OWNERS).remove(kind, raw, |it| it == serial);
    }
}

/// The value names a new object, so its earlier owners' was freed behind our back.
pub(super) fn remove_all(kind: Kind, raw: Raw) {
    lock(&OWNERS).remove(kind, raw, |_| true);
}

/// MPI is deleting the object. An owner that is itself freeing it may still fail, so it stays.
pub(super) fn expire(kind: Kind, raw: Raw) {
    for serial in lock(&OWNERS).of(kind, raw) {
        OWNED.remove(serial);
    }
}

/// The value of an owner that has expired, and has not been freed since.
#[cold]
pub(super) fn expired(kind: Kind, serial: Serial) -> Option<Raw> {
    lock(&OWNERS).by_serial.get(&(kind, serial)).copied().filter(|_| !OWNED.is_live(serial))
}
