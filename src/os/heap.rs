//! The heap that ends at the program break, which is mapped for as far as it reaches.

use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

use super::library::global_symbol;
use super::system::objects::is_in_object;

static EMPTY: AtomicUsize = AtomicUsize::new(0);
/// The C library's record of the program break.
static BREAK: AtomicPtr<AtomicUsize> = AtomicPtr::new((&raw const EMPTY).cast_mut());
/// The lowest page that has been found in the heap.
static START: AtomicUsize = AtomicUsize::new(usize::MAX);

/// The heap is empty before this, and after it if the C library exports no record of the break.
pub(super) fn find() {
    if let Some(address) = global_symbol("__curbrk") {
        BREAK.store(address as _, Relaxed);
    }
}

#[inline(always)]
fn end() -> usize {
    // SAFETY: it is `EMPTY`, or a pointer variable of the C library, which stays loaded.
    unsafe { &*BREAK.load(Relaxed) }.load(Relaxed)
}

/// Whether all from `address` to the break is mapped. With an unlimited stack other mappings lie
/// below the heap, so a comparison with the break would not tell.
#[inline]
pub(crate) fn contains(address: usize) -> bool {
    is_known_to_contain(address) || address < end() && extends_down_to(address)
}

/// As `contains`, but false where that would need a system call.
#[inline(always)]
pub(super) fn is_known_to_contain(address: usize) -> bool {
    (START.load(Relaxed)..end()).contains(&address)
}

#[cold]
fn extends_down_to(address: usize) -> bool {
    // SAFETY: always safe.
    let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    let start = address / page * page;
    // Without address randomisation, the heap follows the executable's variables with no gap. Those
    // may both begin and end inside a page.
    let is_heap = !is_in_object(start)
        && !is_in_object(address)
        // SAFETY: with this flag the call only looks for holes.
        && unsafe { libc::msync(start as _, end().wrapping_sub(start), libc::MS_ASYNC) } == 0;
    if is_heap {
        START.fetch_min(start, Relaxed);
    }
    is_heap
}

/// Whether the heap has not shrunk below `address`.
#[inline(always)]
pub(crate) fn reaches(address: usize) -> bool {
    address <= end()
}
