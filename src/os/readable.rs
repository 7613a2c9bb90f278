//! Reading memory that may not be there. The kernel makes the first read of each page, which takes
//! a microsecond. A page of the heap or of a library is then read directly while it stays there.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::heap;
use super::system::{objects, peek, stack};

/// No system has smaller pages.
const PAGE: usize = 4096;
const IN_HEAP: usize = 1;
const IN_OBJECT: usize = 2;

/// Pages that the kernel has read, each plus `IN_HEAP` or `IN_OBJECT`.
static PAGES: [AtomicUsize; 4096] = [const { AtomicUsize::new(0) }; 4096];

/// Until this is called, every read asks the kernel. It calls the loader, so hold no lock.
pub(crate) fn allow_direct_reads() {
    objects::find_quick_search();
    heap::find();
}

#[inline(always)]
fn entry(address: usize) -> &'static AtomicUsize {
    &PAGES[address / PAGE % PAGES.len()]
}

#[inline(always)]
fn is_still_readable(address: usize) -> bool {
    match entry(address).load(Relaxed) ^ (address / PAGE * PAGE) {
        IN_HEAP => heap::reaches(address + 1),
        IN_OBJECT => objects::is_in_object(address),
        _ => false,
    }
}

fn remember(address: usize) {
    let place = match address {
        _ if heap::contains(address) => IN_HEAP,
        _ if objects::has_quick_search() && objects::is_in_object(address) => IN_OBJECT,
        _ => return,
    };
    entry(address).store(address / PAGE * PAGE + place, Relaxed);
}

#[inline(never)]
fn through_kernel(address: usize, bytes: &mut [u8]) -> bool {
    let is_read = peek::peek_into(address, bytes);
    if is_read && !bytes.is_empty() {
        remember(address);
        remember(address + bytes.len() - 1);
    }
    is_read
}

/// Fills `bytes`, at most a page, from `address`; false if any of them is unreadable.
#[inline(always)]
pub(crate) fn peek_into(address: usize, bytes: &mut [u8]) -> bool {
    let last = address.wrapping_add(bytes.len()).wrapping_sub(1);
    let is_one_page = address / PAGE == last / PAGE;
    if bytes.len() > PAGE
        || !is_still_readable(last)
        || !(is_one_page || is_still_readable(address))
    {
        return through_kernel(address, bytes);
    }
    // SAFETY: each of the one or two pages has been read, and is still mapped.
    unsafe { bytes.as_mut_ptr().copy_from(address as *const u8, bytes.len()) };
    true
}

/// The bytes at `address`, if they are readable.
#[inline(always)]
pub(crate) fn peek<const N: usize>(address: usize) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    peek_into(address, &mut bytes).then_some(bytes)
}

/// True only in the heap and in our callers' frames. It takes nanoseconds, and may miss some of both.
#[inline(always)]
pub(crate) fn is_in_heap_or_stack(address: usize) -> bool {
    heap::is_known_to_contain(address) || stack::callers_hold(address, 1)
}

/// As `peek`, for what may well be a local variable of one of our callers.
#[inline(always)]
pub(crate) fn peek_variable<const N: usize>(address: usize) -> Option<[u8; N]> {
    // SAFETY: the part of the thread's stack that is in use is mapped.
    let read = || unsafe { (address as *const [u8; N]).read() };
    stack::callers_hold(address, N).then(read).or_else(|| peek(address))
}
