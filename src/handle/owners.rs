//! Who owns which native handle. Each owner has a serial, which dies with its object.
//!
//! MPI soon uses a value again, so its owners' slots stay with it, in a list that starts in its entry
//! in the cache. Owning and freeing then take no lock.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::*};

use super::cache::{self, Entry};
use crate::error::{Result, lock};
use crate::mpi::{Kind, Raw};
use crate::serial::{Chunks, Serial};

/// How far an owner has come. The odd ones are live.
#[derive(Clone, Copy)]
enum Phase {
    Vacant = 0,
    Owning = 1,
    /// MPI freed the object. The slot stays taken until the handle is freed, or the value owned again.
    Expired = 2,
    /// Only the thread that is freeing the object may change the slot. MPI may reuse the value meanwhile.
    Freeing = 3,
}

#[derive(Default)]
struct Slot {
    /// The latest serial in 48 bits, then a byte of kind and one of phase.
    state: AtomicU64,
    value: AtomicU64,
    /// The next slot of this value or of the spare ones, or 0.
    next: AtomicU32,
}

const SERIAL: u64 = (1 << 48) - 1;
const PHASE_SHIFT: u32 = 56;

static SLOTS: Chunks<Slot> = Chunks::new();

/// How many slots there are, and the first spare one, or 0. Lists grow under its lock.
static SUPPLY: Mutex<(u32, u32)> = Mutex::new((0, 0));

#[inline(always)]
fn state(serial: Serial, kind: Kind, phase: Phase) -> u64 {
    serial.0 | (kind as u64) << 48 | (phase as u64) << PHASE_SHIFT
}

impl Slot {
    #[inline(always)]
    fn serial(&self) -> Serial {
        Serial(self.state.load(Acquire) & SERIAL)
    }

    #[inline(always)]
    fn is(&self, serial: Serial, kind: Kind, phase: Phase) -> bool {
        self.state.load(Acquire) == state(serial, kind, phase)
    }

    /// Whether this thread has moved the owner from one phase to the other.
    #[inline(always)]
    fn change(&self, serial: Serial, kind: Kind, [from, to]: [Phase; 2]) -> bool {
        let (old, new) = (state(serial, kind, from), state(serial, kind, to));
        self.is(serial, kind, from)
            && self.state.compare_exchange(old, new, AcqRel, Relaxed).is_ok()
    }

    /// The same where no other thread can be changing it, unless threads `may_race`.
    #[inline(always)]
    fn change_unraced(
        &self,
        serial: Serial,
        kind: Kind,
        phases: [Phase; 2],
        may_race: bool,
    ) -> bool {
        if may_race {
            return self.change(serial, kind, phases);
        }
        let is_there = self.is(serial, kind, phases[0]);
        if is_there {
            self.state.store(state(serial, kind, phases[1]), Release);
        }
        is_there
    }

    /// A new owner's serial, if the slot is vacant and has not used up its generations. `is_alone` says
    /// that no other thread can be taking it, which saves a costly instruction.
    #[inline(always)]
    fn take(&self, kind: Kind, is_alone: bool) -> Option<Serial> {
        let old = self.state.load(Relaxed);
        let serial = Serial(old & SERIAL).successor().filter(|_| old >> PHASE_SHIFT == 0)?;
        let new = state(serial, kind, Phase::Owning);
        if is_alone {
            self.state.store(new, Release);
            return Some(serial);
        }
        self.state.compare_exchange(old, new, AcqRel, Relaxed).ok().map(|_| serial)
    }
}

#[inline(always)]
fn slots_of(entry: &Entry) -> impl Iterator<Item = &'static Slot> {
    let slot = |link: &AtomicU32| match link.load(Acquire) {
        0 => None,
        index => SLOTS.get(index as usize),
    };
    std::iter::successors(slot(&entry.owners), move |it| slot(&it.next))
}

/// MPI gives out one group or error handler many times, each to be freed; and it frees a
/// request itself on completion, so that its value returns. So their owners are not listed.
fn may_repeat(kind: Kind) -> bool {
    matches!(kind, Kind::Group | Kind::Errhandler | Kind::Request)
}

#[inline(always)]
pub(super) fn is_live(serial: Serial) -> bool {
    const LIVE: u64 = 1 << PHASE_SHIFT;
    let state = SLOTS.get(serial.slot()).map_or(0, |slot| slot.state.load(Acquire));
    state & (SERIAL | LIVE) == serial.0 | LIVE
}

/// The owners of a value, but not one that is freeing it.
#[inline(always)]
pub(super) fn of(kind: Kind, raw: Raw) -> impl Iterator<Item = Serial> {
    let slots = cache::find(raw).into_iter().flat_map(slots_of);
    slots.filter_map(move |slot| Some(slot.serial()).filter(|&it| slot.is(it, kind, Phase::Owning)))
}

/// How an object comes to have an owner. Unless it is `Shared`, the value's earlier owners go, as
/// their object was freed behind our back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// No other thread can be taking it, as when MPI has just made it.
    New,
    Adopted,
    /// It has other owners.
    Shared,
}

#[inline(always)]
pub(super) fn add(kind: Kind, raw: Raw, origin: Origin) -> Result<Serial> {
    let entry = if may_repeat(kind) { None } else { cache::entry(raw)? };
    let mut taken = None;
    entry.inspect(|entry| entry.owner.store(0, Release));
    for slot in entry.into_iter().flat_map(slots_of) {
        if origin != Origin::Shared && slot.state.load(Relaxed) >> PHASE_SHIFT != 0 {
            let serial = slot.serial();
            slot.change(serial, kind, [Phase::Owning, Phase::Vacant]);
            slot.change(serial, kind, [Phase::Expired, Phase::Vacant]);
        }
        taken = taken.or_else(|| slot.take(kind, origin == Origin::New));
    }
    let serial = taken.map_or_else(|| add_slot(entry, kind, raw), Ok)?;
    entry.inspect(|entry| entry.owner.store(serial.0, Release));
    Ok(serial)
}

/// An owner in a spare or a new slot, which joins the entry's list if there is an entry.
#[inline(never)]
fn add_slot(entry: Option<&Entry>, kind: Kind, raw: Raw) -> Result<Serial> {
    let (count, spare) = &mut *lock(&SUPPLY);
    let (slot, serial) = loop {
        let slot = match SLOTS.get(*spare as usize).filter(|_| *spare != 0) {
            Some(slot) => {
                *spare = slot.next.load(Relaxed);
                slot
            }
            None => {
                let slot = SLOTS.reach(*count as usize + 1)?;
                *count += 1;
                slot.state.store((*count).into(), Relaxed);
                slot
            }
        };
        slot.value.store(raw.0, Relaxed);
        if let Some(serial) = slot.take(kind, true) {
            break (slot, serial);
        }
    };
    if let Some(entry) = entry {
        // A slot that has used up its generations leaves the list.
        let is_spent = |it: &Slot| {
            it.serial().successor().is_none() && it.state.load(Relaxed) >> PHASE_SHIFT == 0
        };
        let rest = slots_of(entry).find(|it| !is_spent(it));
        slot.next.store(rest.map_or(0, |it| it.serial().slot() as u32), Relaxed);
        entry.owners.store(serial.slot() as u32, Release);
    }
    Ok(serial)
}

/// An owner whose object this thread alone is freeing.
pub(super) struct Freeing(&'static Slot, Serial, Kind);

impl Freeing {
    /// Of two racing frees, only one begins.
    #[inline(always)]
    pub(super) fn begin(kind: Kind, serial: Serial, may_race: bool) -> Option<Self> {
        let slot = SLOTS.get(serial.slot())?;
        let entry = cache::find(Raw(slot.value.load(Relaxed)));
        entry.inspect(|entry| entry.owner.store(0, Release));
        slot.change_unraced(serial, kind, [Phase::Owning, Phase::Freeing], may_race)
            .then_some(Self(slot, serial, kind))
    }

    #[inline(always)]
    pub(super) fn value(&self) -> Raw {
        Raw(self.0.value.load(Relaxed))
    }

    /// The owner goes if its object `is_freed`, and otherwise stays.
    #[inline(always)]
    pub(super) fn end(self, is_freed: bool) {
        let Self(slot, serial, kind) = self;
        let phase = if is_freed { Phase::Vacant } else { Phase::Owning };
        slot.state.store(state(serial, kind, phase), Release);
        if is_freed && may_repeat(kind) {
            let (_, spare) = &mut *lock(&SUPPLY);
            slot.next.store(std::mem::replace(spare, serial.slot() as u32), Relaxed);
        }
    }
}

/// MPI is deleting the object. An owner that is itself freeing it may still fail, so it stays.
pub(super) fn expire(entry: &Entry, kind: Kind) {
    entry.owner.store(0, Release);
    for slot in slots_of(entry) {
        slot.change(slot.serial(), kind, [Phase::Owning, Phase::Expired]);
    }
}

/// The value of an owner that has expired, and has not been freed since.
#[cold]
pub(super) fn expired(kind: Kind, serial: Serial) -> Option<Raw> {
    let slot = SLOTS.get(serial.slot()).filter(|slot| slot.is(serial, kind, Phase::Expired))?;
    Some(Raw(slot.value.load(Relaxed)))
}

/// Whether the owner had expired. It is now gone.
#[cold]
pub(super) fn remove_expired(kind: Kind, serial: Serial) -> bool {
    let slot = SLOTS.get(serial.slot());
    slot.is_some_and(|slot| slot.change(serial, kind, [Phase::Expired, Phase::Vacant]))
}
