//! Counts the objects that have died under each value of a communicator, window or datatype.
//!
//! A borrowed handle carries the count at its conversion as a 16-bit stamp, and is stale once the
//! count has moved on. Each value counts from a start of its own, so that a stamp which was meant
//! for another value is rarely taken for an old one.
//!
//! The table never forgets a value, which MPI soon uses again. Reading it takes no lock.

use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering::*};

use crate::error::{Error, Result, lock};
use crate::mpi::{Kind, Raw};

/// The stamp of a predefined handle, and of any other that is never taken for stale.
pub(super) const NO_STAMP: u16 = 0;
const STAMPS: u32 = u16::MAX as u32;

/// The MPI's ABI if the held object is live, with no need to look at it; else 0.
const SURE_ABI: u8 = 7;
/// Every stamp has been used.
const HAS_WRAPPED: u8 = 8;
/// A handle has been made since the last death.
const HAS_HANDLES: u8 = 16;
/// A thread is putting our attribute on the object.
const IS_CLAIMED: u8 = 32;

/// What is known of a value.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Record {
    /// The kind of the live object, if we are sure to hear of its end; else 0.
    held: u8,
    flags: u8,
    /// What a conversion gives now.
    pub(super) stamp: u16,
    /// The Fortran integer of a held object.
    pub(super) fortran: i32,
}

fn first_stamp(raw: Raw) -> u16 {
    ((hash(raw) >> 16) as u32 % STAMPS + 1) as u16
}

impl Record {
    /// The record of a value under which nothing has died.
    pub(super) fn new(raw: Raw, is_predefined: bool) -> Self {
        let stamp = if is_predefined { NO_STAMP } else { first_stamp(raw) };
        Self { held: 0, flags: HAS_HANDLES, stamp, fortran: 0 }
    }

    #[inline(always)]
    pub(super) fn is_held(self, kind: Kind) -> bool {
        self.held == kind as u8
    }

    /// The second word of a borrowed handle of the object, if that is sure to be live: its kind, its
    /// ABI and its stamp. A record starts with those three, so that this is one instruction.
    #[inline(always)]
    pub(super) fn own_part(self) -> Option<u64> {
        const MASK: u32 = u32::from_le_bytes([0xff, SURE_ABI, 0xff, 0xff]);
        let bits = self.bits() as u32;
        (bits & u32::from(SURE_ABI) << 8 != 0).then_some((bits & MASK).into())
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        // SAFETY: a record is 8 bytes of integers, with no padding.
        unsafe { std::mem::transmute(self) }
    }

    /// Whether a death under this value would leave stale handles.
    pub(super) fn has_mortal_handles(self) -> bool {
        self.flags & HAS_HANDLES != 0 && self.stamp != NO_STAMP
    }

    pub(super) fn holding(self, kind: Kind, fortran: i32, sure_abi: Option<u8>) -> Self {
        let flags = self.flags & !SURE_ABI | sure_abi.unwrap_or(0);
        Self { held: kind as u8, flags, fortran, ..self }
    }

    pub(super) fn released(self) -> Self {
        Self { held: 0, flags: self.flags & !SURE_ABI, ..self }
    }

    pub(super) fn after_death(self, raw: Raw) -> Self {
        let stamp = self.stamp.checked_add(1).unwrap_or(1);
        let flags = if stamp == first_stamp(raw) { HAS_WRAPPED } else { self.flags & HAS_WRAPPED };
        Self { held: 0, flags, stamp, fortran: 0 }
    }

    /// How many objects have died since `stamp` was given; 0 if it never was.
    pub(super) fn deaths_since(self, raw: Raw, stamp: u16) -> u32 {
        let since = |stamp: u16| (u32::from(self.stamp) + STAMPS - u32::from(stamp)) % STAMPS;
        let was_given = self.flags & HAS_WRAPPED != 0 || since(stamp) <= since(first_stamp(raw));
        if self.stamp != NO_STAMP && stamp != NO_STAMP && was_given { since(stamp) } else { 0 }
    }
}

/// The value, which is 0 while the entry is vacant, and its record.
#[derive(Default)]
#[repr(align(16))]
struct Entry(AtomicU64, AtomicU64);

impl Entry {
    #[inline(always)]
    fn record(&self) -> Record {
        // SAFETY: a record is 8 bytes of integers.
        unsafe { std::mem::transmute(self.1.load(Acquire)) }
    }

    fn set(&self, raw: Raw, record: Record) {
        self.1.store(record.bits(), Release);
        self.0.store(raw.0, Release);
    }
}

/// A hash table whose length is a power of two, and of which at most half is in use. It keeps
/// the table that it has outgrown, since a reader may still be in that.
struct Table(&'static [Entry], #[expect(dead_code)] Option<&'static Table>);

static VACANT: [Entry; 1] = [Entry(AtomicU64::new(0), AtomicU64::new(0))];
static EMPTY: Table = Table(&VACANT, None);
static TABLE: AtomicPtr<Table> = AtomicPtr::new((&raw const EMPTY).cast_mut());
/// The entries in use. Writers hold its lock, and never call MPI while they do.
static USED: Mutex<usize> = Mutex::new(0);

#[inline(always)]
fn hash(raw: Raw) -> u64 {
    raw.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Keeps a branch out of the way of the usual path.
#[cold]
#[inline]
fn seldom() {}

impl Table {
    #[inline(always)]
    fn current() -> &'static Self {
        // SAFETY: tables are never freed.
        unsafe { &*TABLE.load(Acquire) }
    }

    /// The value's entry, or else the vacant one where it belongs.
    #[inline(always)]
    fn entry(&self, raw: Raw) -> Result<&Entry, &Entry> {
        let mut index = (hash(raw) >> 32) as usize & (self.0.len() - 1);
        loop {
            // SAFETY: the index is kept below the length.
            let entry = unsafe { self.0.get_unchecked(index) };
            match entry.0.load(Acquire) {
                // This comes first, or the value 0 would get the record of an entry being filled.
                0 => return Err(entry),
                value if value == raw.0 => return Ok(entry),
                _ => seldom(),
            }
            index = (index + 1) & (self.0.len() - 1);
        }
    }

    fn grown(&'static self) -> Option<&'static Self> {
        let (mut entries, mut place, length) = (Vec::new(), Vec::new(), self.0.len().max(128) * 2);
        entries.try_reserve_exact(length).and(place.try_reserve_exact(1)).ok()?;
        entries.resize_with(length, Entry::default);
        place.push(Self(entries.leak(), Some(self)));
        let grown = &place.leak()[0];
        for entry in self.0 {
            let raw = Raw(entry.0.load(Relaxed));
            if let Err(vacant) = grown.entry(raw) {
                vacant.set(raw, entry.record());
            }
        }
        TABLE.store(std::ptr::from_ref(grown).cast_mut(), Release);
        Some(grown)
    }
}

#[inline(always)]
pub(super) fn find(raw: Raw) -> Option<Record> {
    Table::current().entry(raw).ok().map(Entry::record)
}

/// The record of a value of which a handle is being made. `new` gives it if there is none.
pub(super) fn meet(raw: Raw, new: impl FnOnce() -> Record) -> Result<Record> {
    let record = match find(raw) {
        Some(record) if record.flags & HAS_HANDLES != 0 => return Ok(record),
        Some(record) => record,
        // Only the checks' lowest level lets this through, and it marks a vacant entry.
        None if raw.0 == 0 => return Ok(Record::new(raw, true)),
        None => new(),
    };
    let (mut used, mut table) = (lock(&USED), Table::current());
    if *used >= table.0.len() / 2 && table.entry(raw).is_err() {
        table = table.grown().ok_or_else(Error::no_memory)?;
    }
    let (entry, record) = match table.entry(raw) {
        Ok(entry) => (entry, entry.record()),
        Err(vacant) => {
            *used += 1;
            (vacant, record)
        }
    };
    let record = Record { flags: record.flags | HAS_HANDLES, ..record };
    entry.set(raw, record);
    Ok(record)
}

/// Changes the value's record, if it has one, and gives the old one.
pub(super) fn update(raw: Raw, change: impl FnOnce(Record) -> Record) -> Option<Record> {
    let _writing = lock(&USED);
    let entry = Table::current().entry(raw).ok()?;
    Some(entry.record()).inspect(|&old| entry.set(raw, change(old)))
}

/// Runs `action` with no lock, unless another thread is running one for this value, or it has no
/// record.
pub(super) fn alone<T>(raw: Raw, action: impl FnOnce() -> T) -> Option<T> {
    update(raw, |record| Record { flags: record.flags | IS_CLAIMED, ..record })
        .filter(|old| old.flags & IS_CLAIMED == 0)?;
    let result = action();
    update(raw, |record| Record { flags: record.flags & !IS_CLAIMED, ..record });
    Some(result)
}

/// Stops vouching for any object.
pub(super) fn release_all() {
    let _writing = lock(&USED);
    for entry in Table::current().0 {
        entry.set(Raw(entry.0.load(Relaxed)), entry.record().released());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_is_stale_until_the_count_wraps() {
        let raw = Raw(0x8400_0002);
        let first = Record::new(raw, false);
        let mut record = first;
        for deaths in 1..3 * STAMPS {
            record = record.after_death(raw);
            assert_ne!(record.stamp, NO_STAMP);
            assert_eq!(record.deaths_since(raw, first.stamp), deaths % STAMPS);
            assert_eq!(record.deaths_since(raw, record.stamp), 0);
        }
    }

    #[test]
    fn a_stamp_that_was_never_given_is_not_stale() {
        let raw = Raw(0x8400_0002);
        let record = Record::new(raw, false).after_death(raw).after_death(raw);
        assert_eq!((0..=u16::MAX).filter(|&it| record.deaths_since(raw, it) > 0).count(), 2);
    }
}
