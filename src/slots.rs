//! Values by serial, which one thread at a time takes to work on. Only growth takes a lock.
//!
//! A slot's value is never dropped, so that the next user of the slot can reuse its memory.

use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize};

use crate::constants::*;
use crate::error::{Result, fail, lock, try_vec};
use crate::os::this_thread;
use crate::serial::{GENERATIONS, SLOT_BITS, Serial};

/// A serial is a slot's number, plus this for each value that the slot has held.
const SLOTS: u64 = 1 << SLOT_BITS;
/// A slot whose serials reach this is retired, so that none is issued twice.
const SERIALS: u64 = SLOTS * GENERATIONS as u64;
const CHUNK: usize = 1024;
/// So many slots are the early ones. The favoured thread keeps only those from the others.
const EARLY: u64 = 4096;
/// Added to the serial of a value that a thread has taken.
const TAKEN: u64 = 1 << 63;

/// `N` is what any thread may use of a slot without taking it.
pub(crate) struct Slots<T, N = ()> {
    /// Each points at `CHUNK` slots, which are never freed.
    chunks: [AtomicPtr<Slot<T, N>>; SLOTS as usize / CHUNK],
    /// The next serial of the first vacant slot, or 0. As no serial comes twice, a thread that finds
    /// it unchanged knows that the slot's `next_vacant` is unchanged too.
    vacant: AtomicU64,
    /// The first thread to insert a value. It has a list of its own, which spares it two atomic
    /// operations of 5 ns for each value. A later thread can get its identity only once it has ended.
    favoured: AtomicUsize,
    /// The first slot of that list.
    spare: AtomicPtr<Slot<T, N>>,
    /// The slots that have ever been used.
    used: Mutex<usize>,
}

#[repr(C)]
struct Slot<T, N> {
    /// The serial of its value, or 0.
    serial: AtomicU64,
    /// What follows it in `vacant`. In the favoured thread's list, it is its own next serial.
    next_vacant: AtomicU64,
    next_spare: AtomicPtr<Self>,
    note: N,
    value: UnsafeCell<T>,
}

// SAFETY: only the thread that has taken a value touches it.
unsafe impl<T: Send, N: Sync> Sync for Slots<T, N> {}

/// Why a value could not be taken.
pub(crate) enum Absent {
    Unknown,
    Taken,
}

/// A value that this thread alone works on. Dropping this puts it back.
pub(crate) struct Taken<T: 'static, N: 'static = ()> {
    slot: &'static Slot<T, N>,
    serial: u64,
}

impl<T: Default, N: Default> Slots<T, N> {
    pub(crate) const fn new() -> Self {
        Self {
            chunks: [const { AtomicPtr::new(std::ptr::null_mut()) }; SLOTS as usize / CHUNK],
            vacant: AtomicU64::new(0),
            favoured: AtomicUsize::new(0),
            spare: AtomicPtr::new(std::ptr::null_mut()),
            used: Mutex::new(0),
        }
    }

    #[inline(always)]
    fn slot(&'static self, serial: u64) -> Option<&'static Slot<T, N>> {
        let number = (serial % SLOTS) as usize;
        let chunk = self.chunks[number / CHUNK].load(Acquire);
        // SAFETY: a chunk has that many slots, and is never freed.
        (!chunk.is_null()).then(|| unsafe { &*chunk.add(number % CHUNK) })
    }

    /// A vacant slot under a new serial, taken. Its value and note are as they were left.
    #[inline(always)]
    pub(crate) fn insert(&'static self) -> Result<Taken<T, N>> {
        let slot = match self.take_spare() {
            Some(slot) => slot,
            None => self.take_vacant()?,
        };
        Ok(slot.claim(slot.next_vacant.load(Relaxed)))
    }

    #[inline(always)]
    fn take_spare(&'static self) -> Option<&'static Slot<T, N>> {
        if self.favoured.load(Relaxed) != this_thread() {
            return None;
        }
        // SAFETY: the list holds slots, which are never freed.
        let slot = unsafe { self.spare.load(Relaxed).as_ref() }?;
        self.spare.store(slot.next_spare.load(Relaxed), Relaxed);
        Some(slot)
    }

    /// It gives the slot as `take_spare` would.
    #[cold]
    #[inline(never)]
    fn take_vacant(&'static self) -> Result<&'static Slot<T, N>> {
        let mut serial = self.vacant.load(Acquire);
        loop {
            let Some(slot) = self.slot(serial).filter(|_| serial != 0) else {
                serial = self.add_vacancy()?;
                continue;
            };
            let next = slot.next_vacant.load(Relaxed);
            match self.vacant.compare_exchange_weak(serial, next, Acquire, Acquire) {
                Ok(_) => {
                    slot.next_vacant.store(serial, Relaxed);
                    return Ok(slot);
                }
                Err(current) => serial = current,
            }
        }
    }

    /// Puts an unused slot on the list of vacant ones, and gives the first of those.
    #[cold]
    fn add_vacancy(&'static self) -> Result<u64> {
        let mut used = lock(&self.used);
        let Some(chunk) = self.chunks.get(*used / CHUNK) else {
            return fail!(
                MPISHIM_ERR_NO_MEMORY,
                "{SLOTS} objects of one sort are alive; free some"
            );
        };
        if used.is_multiple_of(CHUNK) {
            let vacant = |_| {
                let (serial, next_vacant, next_spare, note) = Default::default();
                Ok(Slot { serial, next_vacant, next_spare, note, value: T::default().into() })
            };
            chunk.store(try_vec((0..CHUNK).map(vacant))?.leak().as_mut_ptr(), Release);
        }
        if *used == 0 {
            self.favoured.store(this_thread(), Relaxed);
        }
        let serial = SLOTS + *used as u64;
        *used += 1;
        self.slot(serial).inspect(|slot| self.vacate(slot, serial));
        Ok(self.vacant.load(Acquire))
    }

    #[inline(always)]
    fn release(&self, slot: &Slot<T, N>, next_serial: u64) {
        if self.favoured.load(Relaxed) != this_thread() || next_serial % SLOTS >= EARLY {
            return self.vacate(slot, next_serial);
        }
        slot.next_vacant.store(next_serial, Relaxed);
        slot.next_spare.store(self.spare.load(Relaxed), Relaxed);
        self.spare.store(std::ptr::from_ref(slot).cast_mut(), Relaxed);
    }

    #[cold]
    #[inline(never)]
    fn vacate(&self, slot: &Slot<T, N>, next_serial: u64) {
        let mut first = self.vacant.load(Relaxed);
        loop {
            slot.next_vacant.store(first, Relaxed);
            match self.vacant.compare_exchange_weak(first, next_serial, Release, Relaxed) {
                Ok(_) => return,
                Err(current) => first = current,
            }
        }
    }

    /// The slot that a number from the user would name, if it could be a serial.
    #[inline(always)]
    fn named(&'static self, Serial(serial): Serial) -> Option<&'static Slot<T, N>> {
        // A vacant slot has 0, and a taken one the top bit.
        if (1..TAKEN).contains(&serial) { self.slot(serial) } else { None }
    }

    /// The note of a live value. Its slot may pass to another at any time.
    #[inline(always)]
    pub(crate) fn note(&'static self, serial: Serial) -> Option<&'static N> {
        let slot = self.named(serial)?;
        (slot.serial.load(Relaxed) & !TAKEN == serial.0).then_some(&slot.note)
    }

    /// Unless threads `may_race` for it, no atomic exchange is needed, which takes 5 ns. A value that
    /// another thread has taken is refused either way.
    #[inline(always)]
    pub(crate) fn take(
        &'static self,
        serial: Serial,
        may_race: bool,
    ) -> Result<Taken<T, N>, Absent> {
        let (slot, Serial(serial)) = (self.named(serial).ok_or(Absent::Unknown)?, serial);
        let found = match may_race {
            true => slot.serial.compare_exchange(serial, serial | TAKEN, Acquire, Relaxed),
            false => match slot.serial.load(Acquire) {
                current if current == serial => return Ok(slot.claim(serial)),
                current => Err(current),
            },
        };
        match found {
            Ok(_) => Ok(Taken { slot, serial }),
            Err(current) if current == serial | TAKEN => Err(Absent::Taken),
            Err(_) => Err(Absent::Unknown),
        }
    }

    /// Vacates a slot that was taken from here. Its serial is unknown from then on.
    #[inline(always)]
    pub(crate) fn remove(&self, taken: Taken<T, N>) {
        let Taken { slot, serial } = *ManuallyDrop::new(taken);
        slot.serial.store(0, Relaxed);
        if serial + SLOTS < SERIALS {
            self.release(slot, serial + SLOTS);
        }
    }
}

impl<T, N> Slot<T, N> {
    #[inline(always)]
    fn claim(&'static self, serial: u64) -> Taken<T, N> {
        self.serial.store(serial | TAKEN, Relaxed);
        Taken { slot: self, serial }
    }
}

impl<T, N> Taken<T, N> {
    #[inline(always)]
    pub(crate) fn serial(&self) -> Serial {
        Serial(self.serial)
    }

    #[inline(always)]
    pub(crate) fn note(&self) -> &'static N {
        &self.slot.note
    }

    /// Whether its slot is one of the few that are used again and again.
    #[inline(always)]
    pub(crate) fn is_early(&self) -> bool {
        self.serial % SLOTS < EARLY
    }
}

impl<T, N> Deref for Taken<T, N> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: this thread has taken the value.
        unsafe { &*self.slot.value.get() }
    }
}

impl<T, N> DerefMut for Taken<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: this thread has taken the value.
        unsafe { &mut *self.slot.value.get() }
    }
}

impl<T, N> Drop for Taken<T, N> {
    #[inline(always)]
    fn drop(&mut self) {
        self.slot.serial.store(self.serial, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn insert<T: Default>(all: &'static Slots<T>, value: T) -> Taken<T> {
        let mut taken = all.insert().unwrap();
        *taken = value;
        taken
    }

    #[test]
    fn a_reused_slot_does_not_revive_a_stale_serial() {
        static ALL: Slots<&str> = Slots::new();
        let first = insert(&ALL, "first");
        let stale = first.serial();
        for may_race in [false, true] {
            assert!(matches!(ALL.take(stale, may_race), Err(Absent::Taken)));
        }
        assert!(matches!(ALL.take(Serial(stale.0 | TAKEN), false), Err(Absent::Unknown)));
        ALL.remove(first);
        let second = insert(&ALL, "second").serial();
        assert_eq!(stale.0 % SLOTS, second.0 % SLOTS);
        for wrong in [stale, Serial::NONE, Serial(1), Serial(u64::MAX), Serial(second.0 + 1)] {
            assert!(
                matches!(ALL.take(wrong, false), Err(Absent::Unknown)) && ALL.note(wrong).is_none()
            );
        }
        assert_eq!(ALL.take(second, false).ok().as_deref(), Some(&"second"));
    }

    #[test]
    fn threads_never_share_a_slot() {
        static ALL: Slots<usize> = Slots::new();
        let churn = |thread: usize| {
            for round in 0..100_000 {
                let values = [0, 1, 2].map(|index| (round * 4 + thread) * 3 + index);
                let serials = values.map(|value| insert(&ALL, value).serial());
                for (serial, value) in serials.into_iter().zip(values) {
                    let taken = ALL.take(serial, true).ok().unwrap();
                    assert_eq!(*taken, value);
                    ALL.remove(taken);
                }
            }
        };
        std::thread::scope(|scope| (0..4).for_each(|it| drop(scope.spawn(move || churn(it)))));
        assert!(*lock(&ALL.used) < CHUNK);
    }
}
