//! Small numbers for the host's handles, for guests whose handles or Fortran integers have 32 bits.
//!
//! A value keeps its number for ever, whichever object has it, so nothing must hear of a free. MPI
//! reuses its values, so there are about as many numbers as there have been live objects at once.

use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize, Ordering::*};

use mpishim_mpi::{Raw, hash};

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
