//! Memory that MPI allocated. A buffer names it by serial, so that use after free is refused.

use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Mpi, Raw};
use crate::os::pages::Pages;
use crate::serial::{Registry, Serial};

struct Allocation {
    /// What `MPI_Alloc_mem` gave, or `None` for a window's memory.
    base: Option<usize>,
    pins: usize,
    /// Whether a thread is freeing it, after which it takes no pins.
    closing: bool,
}

static ALLOCATIONS: Registry<Allocation> = Registry::new();

fn register(base: Option<usize>) -> Result<Serial> {
    ALLOCATIONS.insert(Allocation { base, pins: 0, closing: false })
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
    ALLOCATIONS.is_live(serial)
}

#[inline]
pub(crate) fn check_live(serial: Serial) -> Result<()> {
    if is_live(serial) { Ok(()) } else { freed() }
}

/// Refuses a size that the system would refuse to MPI, whose error handler would then end the job.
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
pub(crate) unsafe fn allocate(mpi: &Mpi, nbytes: i64, info: Raw) -> Result<(*mut u8, Serial)> {
    check_available(nbytes)?;
    let mut base = std::ptr::null_mut();
    if nbytes > 0 {
        // SAFETY: the caller's promise.
        unsafe { mpi.MPI_Alloc_mem(nbytes, info, &mut base) }?;
    }
    // SAFETY: nobody has seen the memory yet.
    let serial = register(Some(base.expose_provenance()))
        .inspect_err(|_| drop(unsafe { release(mpi, base) }))?;
    Ok((base, serial))
}

/// # Safety
/// `base` is null or from `MPI_Alloc_mem`, and is no longer used.
unsafe fn release(mpi: &Mpi, base: *mut u8) -> Result<()> {
    // SAFETY: the caller's promise.
    if base.is_null() { Ok(()) } else { unsafe { mpi.MPI_Free_mem(base.cast()) } }
}

/// Frees what `allocate` gave at `address`. MPI is running.
pub(crate) fn free(mpi: &Mpi, serial: Serial, address: *mut u8) -> Result<()> {
    let not_owned = |why| fail!(MPISHIM_ERR_NOT_OWNED, "this buffer cannot be freed: {why}");
    if serial == Serial::NONE {
        return not_owned(
            "it is not from mpishim_alloc_mem; free its memory in the way that it was allocated",
        );
    }
    let close = |allocation: &mut Allocation| match allocation.base {
        _ if allocation.closing => freed(),
        None => not_owned("its memory belongs to a window; free the window"),
        Some(base) if base != address.addr() => {
            not_owned("it is a section; free the whole allocation")
        }
        Some(_) => allocation.check_unused().map(|()| allocation.closing = true),
    };
    ALLOCATIONS.with(serial, close).unwrap_or_else(freed)?;
    retire(serial);
    // SAFETY: the address is the registered one, and no buffer that names it is accepted any more.
    unsafe { release(mpi, address) }
}

/// A serial for memory that a window owns.
pub(crate) fn lend() -> Result<Serial> {
    register(None)
}

/// Refuses to go on with freeing memory that is pinned.
pub(crate) fn check_unused(serial: Serial) -> Result<()> {
    ALLOCATIONS.with(serial, |allocation| allocation.check_unused()).unwrap_or(Ok(()))
}

/// From now on, buffers that name this memory are refused.
pub(crate) fn retire(serial: Serial) {
    ALLOCATIONS.remove(serial);
}

impl Allocation {
    fn check_unused(&self) -> Result<()> {
        if self.pins > 0 {
            return fail!(
                MPISHIM_ERR_PENDING,
                "the memory is still in use by mappings, transfers or windows ({}); finish or free those first",
                self.pins
            );
        }
        Ok(())
    }
}

/// Keeps an allocation from being freed.
pub(crate) struct Pin(Serial);

impl Pin {
    pub(crate) fn new(serial: Serial) -> Option<Self> {
        ALLOCATIONS.with(serial, |allocation| {
            (!allocation.closing).then(|| {
                allocation.pins += 1;
                Self(serial)
            })
        })?
    }
}

impl Drop for Pin {
    fn drop(&mut self) {
        ALLOCATIONS.with(self.0, |allocation| allocation.pins -= 1);
    }
}
