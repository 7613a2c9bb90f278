//! `MPI_IN_PLACE` and its like, which are members of a common block.
//!
//! Libraries that are loaded locally, as Python loads them, each have a copy of the block. So every
//! binary tells us where its own is.

use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

use mpishim_mpi::Constant;
use mpishim_sys::{SENTINEL_IN_PLACE, mpishim_sentinel_find};

use crate::arguments::{Number, Ref};
use crate::{c, layout};

/// C's.
pub const IN_PLACE: *mut c_void = c::value(Constant::IN_PLACE) as _;
const BUFFER_AUTOMATIC: *mut c_void = c::value(Constant::BUFFER_AUTOMATIC) as _;

#[derive(PartialEq)]
struct Binary {
    block: usize,
    /// Its `MPI_CONVERSION_FN_NULL`.
    no_conversion: usize,
}

static BINARIES: RwLock<Vec<Binary>> = RwLock::new(Vec::new());
/// For the fast path: the first binary's block, and the bounds of all blocks, which only move apart.
static FIRST: AtomicUsize = AtomicUsize::new(NOWHERE);
static START: AtomicUsize = AtomicUsize::new(NOWHERE);
static END: AtomicUsize = AtomicUsize::new(0);
const NOWHERE: usize = 1 << 63;

unsafe extern "C" {
    /// From then on C's conversions give our constants and our status.
    safe fn mpishim_portable_fortran_(status_ignore: usize, statuses_ignore: usize);
}

/// Each binary calls this when it is loaded, and again with `is_loaded` false before it goes.
#[unsafe(no_mangle)]
extern "C" fn mpishim_mpif_register(block: usize, no_conversion: usize, is_loaded: bool) {
    let binary = Binary { block, no_conversion };
    let mut binaries = BINARIES.write().unwrap_or_else(PoisonError::into_inner);
    if is_loaded {
        binaries.push(binary);
    } else {
        binaries.retain(|it| *it != binary);
    }
    let first = binaries.first().map_or(NOWHERE, |it| it.block);
    START.fetch_min(block, Relaxed);
    END.fetch_max(block + layout::SENTINEL_BYTES, Relaxed);
    FIRST.store(first, Relaxed);
    if first != NOWHERE {
        mpishim_portable_fortran_(first + layout::STATUS_IGNORE, first + layout::STATUSES_IGNORE);
    }
}

fn search<T>(test: impl Fn(&Binary) -> Option<T>) -> Option<T> {
    BINARIES.read().unwrap_or_else(PoisonError::into_inner).iter().find_map(test)
}

#[inline(always)]
fn offset(address: usize, block: usize) -> Option<usize> {
    Some(address.wrapping_sub(block)).filter(|it| *it < layout::SENTINEL_BYTES)
}

#[cold]
fn find_in_any(address: usize) -> Option<usize> {
    search(|it| offset(address, it.block))
}

/// False for nearly all that is no sentinel.
#[inline(always)]
pub fn is_likely<T>(argument: Ref<T>) -> bool {
    let start = START.load(Relaxed);
    argument.address().addr().wrapping_sub(start) < END.load(Relaxed).wrapping_sub(start)
}

/// If the argument is one of the first binary's sentinels, its offset in the block.
#[inline(always)]
pub fn find_in_first<T>(argument: Ref<T>) -> Option<usize> {
    offset(argument.address().addr(), FIRST.load(Relaxed))
}

/// The same for any binary.
#[inline(always)]
pub fn find<T>(argument: Ref<T>) -> Option<usize> {
    let in_any = || find_in_any(argument.address().addr());
    if is_likely(argument) { find_in_first(argument).or_else(in_any) } else { None }
}

pub fn is_no_conversion(procedure: Ref<u8>) -> bool {
    search(|it| (it.no_conversion == procedure.address().addr()).then_some(())).is_some()
}

#[inline(always)]
pub fn buffer(argument: Ref<u8>) -> *mut c_void {
    match find(argument) {
        Some(layout::BOTTOM) => std::ptr::null_mut(),
        Some(layout::IN_PLACE) => IN_PLACE,
        Some(layout::BUFFER_AUTOMATIC) => BUFFER_AUTOMATIC,
        _ => argument.address(),
    }
}

/// A natively built caller may hand its own `MPI_IN_PLACE` to a library, which passes it on.
#[inline(always)]
pub fn is_native_in_place(argument: Ref<u8>) -> bool {
    let mut sentinel = 0;
    // SAFETY: only the address's value is read.
    unsafe { mpishim_sentinel_find(argument.address(), 0, &mut sentinel) };
    sentinel == SENTINEL_IN_PLACE
}

#[inline(always)]
pub fn buffer_or_in_place(argument: Ref<u8>) -> *mut c_void {
    let address = buffer(argument);
    if address == argument.address() && is_native_in_place(argument) { IN_PLACE } else { address }
}

/// Gives the address of a detached buffer.
pub fn give_attachment(fortran: Ref<i64>, address: i64) {
    if address == BUFFER_AUTOMATIC as i64 {
        fortran.set((FIRST.load(Relaxed) + layout::BUFFER_AUTOMATIC) as i64);
    } else if address != i64::UNSET {
        fortran.set(address);
    }
}
