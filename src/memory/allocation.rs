//! Memory that MPI allocated. A buffer names it by serial, so that use after free is refused.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::*};

use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Mpi, Raw};
use crate::os::pages::Pages;
use crate::serial::Serial;
use crate::slots::Slots;

#[derive(Default)]
struct Allocation {
    /// What `MPI_Alloc_mem` gave, or `OF_A_WINDOW`.
    base: AtomicUsize,
    /// `unpinned` of its serial, plus its pins. It is 0 once a thread has begun to free it.
    pins: AtomicU64,
}

const OF_A_WINDOW: usize = usize::MAX;
const PIN_BITS: u32 = 40;

static ALLOCATIONS: Slots<(), Allocation> = Slots::new();

/// The generation lies above the pins, so that a stale pin never counts for the slot's next memory.
#[inline(always)]
fn unpinned(serial: Serial) -> u64 {
    serial.generation() << PIN_BITS
}

/// The pins in a word, if it is of this serial.
#[inline(always)]
fn pins_in(word: u64, serial: Serial) -> Option<u64> {
    Some(word ^ unpinned(serial)).filter(|pins| pins >> PIN_BITS == 0)
}

#[inline(always)]
fn register(base: usize) -> Result<Serial> {
    let slot = ALLOCATIONS.insert()?;
    slot.note().base.store(base, Relaxed);
    slot.note().pins.store(unpinned(slot.serial()), Release);
    Ok(slot.serial())
}

#[cold]
fn freed<T>() -> Result<T> {
    fail!(
        MPISHIM_ERR_FREED,
        "the buffer's memory has been freed, by mpishim_free_mem or with its window; \
         free it only after its last use"
    )
}

#[inline]
pub(crate) fn is_live(serial: Serial) -> bool {
    ALLOCATIONS.note(serial).is_some()
}

#[inline]
pub(crate) fn check_live(serial: Serial) -> Result<()> {
    if is_live(serial) { Ok(()) } else { freed() }
}

/// Refuses a size that the system would refuse to MPI, whose error handler would then end the job.
#[inline(always)]
pub(crate) fn check_available(nbytes: i64) -> Result<()> {
    const ALWAYS_AVAILABLE: i64 = 16 << 20;
    if nbytes > ALWAYS_AVAILABLE && Pages::new(nbytes as usize).is_none() {
        return fail!(
            MPISHIM_ERR_NO_MEMORY,
            "the system cannot allocate {nbytes} bytes; ask for fewer"
        );
    }
    Ok(())
}

/// `MPI_Alloc_mem`. No bytes are at the null address on every MPI.
///
/// # Safety
/// MPI is running, and `info` is a live or null info object.
#[inline(always)]
pub(crate) unsafe fn allocate(mpi: &Mpi, nbytes: i64, info: Raw) -> Result<(*mut u8, Serial)> {
    check_available(nbytes)?;
    let mut base = std::ptr::null_mut();
    if nbytes > 0 {
        // SAFETY: the caller's promise.
        unsafe { mpi.MPI_Alloc_mem(nbytes, info, &mut base) }?;
    }
    // SAFETY: nobody has seen the memory yet.
    let serial =
        register(base.expose_provenance()).inspect_err(|_| drop(unsafe { release(mpi, base) }))?;
    Ok((base, serial))
}

/// # Safety
/// `base` is null or from `MPI_Alloc_mem`, and is no longer used.
#[inline(always)]
unsafe fn release(mpi: &Mpi, base: *mut u8) -> Result<()> {
    // SAFETY: the caller's promise.
    if base.is_null() { Ok(()) } else { unsafe { mpi.MPI_Free_mem(base.cast()) } }
}

/// Frees what `allocate` gave at `address`. MPI is running.
#[inline(always)]
pub(crate) fn free(mpi: &Mpi, serial: Serial, address: *mut u8) -> Result<()> {
    let close = |it: &Allocation| {
        it.base.load(Relaxed) == address.addr()
            && address.addr() != OF_A_WINDOW
            && it.pins.compare_exchange(unpinned(serial), 0, AcqRel, Relaxed).is_ok()
    };
    if !ALLOCATIONS.note(serial).is_some_and(close) {
        return refuse_to_free(serial, address);
    }
    retire(serial);
    // SAFETY: the address is the registered one, and no buffer that names it is accepted any more.
    unsafe { release(mpi, address) }
}

#[cold]
fn refuse_to_free(serial: Serial, address: *mut u8) -> Result<()> {
    let not_owned = |why| fail!(MPISHIM_ERR_NOT_OWNED, "this buffer cannot be freed: {why}");
    let found = ALLOCATIONS
        .note(serial)
        .and_then(|it| Some((it.base.load(Relaxed), pins_in(it.pins.load(Acquire), serial)?)));
    match found {
        _ if serial == Serial::NONE => not_owned(
            "it is not from mpishim_alloc_mem; free its memory in the way that it was allocated",
        ),
        None => freed(),
        Some((OF_A_WINDOW, _)) => not_owned("its memory belongs to a window; free the window"),
        Some((base, _)) if base != address.addr() => {
            not_owned("it is a section; free the whole allocation")
        }
        // Another thread may have dropped the last pin since.
        Some((_, pins)) => in_use(pins.max(1)),
    }
}

#[cold]
fn in_use(pins: u64) -> Result<()> {
    fail!(
        MPISHIM_ERR_PENDING,
        "the memory is still in use by mappings, transfers or windows ({pins}); finish or free those first"
    )
}

/// A serial for memory that a window owns.
pub(crate) fn lend() -> Result<Serial> {
    register(OF_A_WINDOW)
}

/// Refuses to go on with freeing memory that is pinned.
pub(crate) fn check_unused(serial: Serial) -> Result<()> {
    match ALLOCATIONS.note(serial).and_then(|it| pins_in(it.pins.load(Acquire), serial)) {
        Some(pins @ 1..) => in_use(pins),
        _ => Ok(()),
    }
}

/// From now on, buffers that name this memory are refused. Only one thread does so for a serial.
#[inline(always)]
pub(crate) fn retire(serial: Serial) {
    if let Ok(slot) = ALLOCATIONS.take(serial, false) {
        slot.note().pins.store(0, Release);
        ALLOCATIONS.remove(slot);
    }
}

/// Whether it could add to the pins, which it cannot once the memory is being freed.
#[inline(always)]
fn add_pins(serial: Serial, change: i64) -> bool {
    let add = |word| pins_in(word, serial).map(|_| word.wrapping_add_signed(change));
    ALLOCATIONS.note(serial).is_some_and(|it| it.pins.fetch_update(AcqRel, Acquire, add).is_ok())
}

/// Keeps an allocation from being freed.
pub(crate) struct Pin(Serial);

impl Pin {
    pub(crate) fn new(serial: Serial) -> Option<Self> {
        add_pins(serial, 1).then(|| Self(serial))
    }
}

impl Drop for Pin {
    fn drop(&mut self) {
        add_pins(self.0, -1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pin_that_outlives_its_memory_does_not_count_for_the_next() {
        let first = lend().unwrap();
        let stale = Pin::new(first).unwrap();
        assert!(check_unused(first).is_err());
        retire(first);
        let second = lend().unwrap();
        assert_eq!(first.slot(), second.slot());
        assert!(Pin::new(first).is_none() && check_unused(second).is_ok());
        let pin = Pin::new(second);
        drop(stale);
        assert!(check_unused(second).is_err());
        drop(pin);
        assert!(check_unused(second).is_ok());
    }
}
