//! Small numbers for the host's handles, for guests whose handles or Fortran integers have 32 bits.
//!
//! A value keeps its number for ever, whichever object has it, so nothing must hear of a free. MPI
//! reuses its values, so there are about as many numbers as there have been live objects at once.

use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering::*};

use mpishim_mpi::cache::Entry;
use mpishim_mpi::{Raw, Role, hash};
use mpishim_sys::cache;

use crate::{Map, lock, new_map};

const PAGE: usize = 1 << 13;
/// Every number is below this.
const LIMIT: u32 = 1 << 26;

/// By number, in pages. Number 0 has no value.
static VALUES: [AtomicPtr<AtomicUsize>; LIMIT as usize / PAGE] =
    [const { AtomicPtr::new(std::ptr::null_mut()) }; LIMIT as usize / PAGE];
static NUMBERS: Mutex<Map<Raw, u32>> = Mutex::new(new_map());
/// A cache of those, by a hash of the value.
static RECENT: [AtomicU32; 1 << 14] = [const { AtomicU32::new(0) }; 1 << 14];
/// For the low numbers, the value's entry in libmpishim's cache, or null. It never moves.
static ENTRIES: [AtomicPtr<Entry>; 1 << 20] =
    [const { AtomicPtr::new(std::ptr::null_mut()) }; 1 << 20];

#[inline(always)]
pub fn is_low(number: u32) -> bool {
    (number as usize) < ENTRIES.len()
}

/// The value, if its entry is known and shows a live handle of this kind.
#[inline(always)]
pub fn cached(kind: Role, number: u32) -> Option<Raw> {
    // SAFETY: an entry is never freed.
    let entry = unsafe { ENTRIES.get(number as usize)?.load(Acquire).as_ref() }?;
    entry.live(kind.kind(), 0).map(|_| Raw(entry.value.load(Relaxed) as usize))
}

/// As `value`. Once the value has been checked, this also lets `cached` find it.
pub fn look_up_value(number: u32) -> Raw {
    let native = value(number);
    if native.0 != 0
        && let Some(place) = ENTRIES.get(number as usize)
        && let Some(entry) = cache::entry(native.0 as u64)
    {
        place.store(std::ptr::from_ref(entry).cast_mut(), Release);
    }
    native
}

/// 0 for a number that was never given.
#[inline(always)]
pub fn value(number: u32) -> Raw {
    let page =
        VALUES.get(number as usize / PAGE).map_or(std::ptr::null_mut(), |it| it.load(Acquire));
    Raw(if page.is_null() {
        0
    } else {
        // SAFETY: a page has `PAGE` values, and is never freed.
        unsafe { &*page.add(number as usize % PAGE) }.load(Acquire)
    })
}

/// 0 if there is no memory or no number left, which makes a handle that every call refuses.
#[inline(always)]
pub fn number(native: Raw) -> u32 {
    let recent = &RECENT[hash::index::<{ RECENT.len() }>(native.0)];
    match recent.load(Relaxed) {
        number if value(number) == native => number,
        _ => look_up(native).inspect(|&number| recent.store(number, Relaxed)).unwrap_or(0),
    }
}

#[cold]
fn look_up(native: Raw) -> Option<u32> {
    let mut numbers = lock(&NUMBERS);
    if let Some(&number) = numbers.get(&native) {
        return Some(number);
    }
    let number = numbers.len() + 1;
    let page = VALUES.get(number / PAGE)?;
    numbers.try_reserve(1).ok()?;
    // SAFETY: zeros are values, and the page has room for this one.
    unsafe {
        if page.load(Relaxed).is_null() {
            page.store(libc::calloc(PAGE, size_of::<usize>()).cast(), Release);
        }
        page.load(Relaxed).as_ref()?;
        (*page.load(Relaxed).add(number % PAGE)).store(native.0, Release);
    }
    numbers.insert(native, number as u32);
    Some(number as u32)
}
