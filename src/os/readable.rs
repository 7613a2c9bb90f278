//! Reading memory that may not be there. The kernel makes the first read of each page, which takes
//! a microsecond. A page of the heap is then read directly while the heap reaches it, and one of a
//! library until any library is loaded or unloaded.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::heap;
use super::system::{loader_changes, loads, objects, peek, probe, stack};

/// No system has smaller pages.
const PAGE: usize = 4096;
const ADDRESS_BITS: u32 = 48;
const IN_HEAP: usize = 1;
const IN_OBJECT: usize = 2;

/// Pages that the kernel has read, each plus `IN_HEAP` or `in_object()`.
static PAGES: [AtomicUsize; 4096] = [const { AtomicUsize::new(0) }; 4096];

/// Until this is called, every read asks the kernel. It calls the loader, so hold no lock.
pub(crate) fn allow_direct_reads() {
    objects::find_lock_free_search();
    heap::find();
    loads();
    probe::test_probe();
}

#[inline(always)]
fn entry(address: usize) -> &'static AtomicUsize {
    &PAGES[address / PAGE % PAGES.len()]
}

/// `IN_OBJECT` with the count of the loader's changes, in the bits that a page's address leaves free.
#[inline(always)]
fn in_object() -> Option<usize> {
    let changes = loader_changes()? as usize;
    Some(IN_OBJECT | ((changes << 2) % PAGE) | changes >> 10 << ADDRESS_BITS)
}

#[inline(always)]
fn is_still_readable(address: usize) -> bool {
    match entry(address).load(Relaxed) ^ (address / PAGE * PAGE) {
        IN_HEAP => heap::reaches(address + 1),
        place => address >> ADDRESS_BITS == 0 && Some(place) == in_object(),
    }
}

fn cache_page(address: usize) {
    let place = match address {
        _ if heap::contains(address) => Some(IN_HEAP),
        // `is_in_object` is the faster, but sees other namespaces too.
        _ if objects::is_in_object(address) => {
            loads();
            in_object().filter(|_| objects::extent_of(address).is_some())
        }
        _ => None,
    };
    place.inspect(|place| entry(address).store(address / PAGE * PAGE + place, Relaxed));
}

#[inline(never)]
fn through_kernel(address: usize, bytes: &mut [u8]) -> bool {
    let is_read = peek::peek_into(address, bytes);
    if is_read && !bytes.is_empty() {
        cache_page(address);
        cache_page(address + bytes.len() - 1);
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

/// The bytes at `address`, if they are known to be readable. It makes no call.
#[inline(always)]
pub(crate) fn peek_directly<const N: usize>(address: usize) -> Option<[u8; N]> {
    let is_known = address % PAGE <= PAGE - N && is_still_readable(address)
        || stack::main_callers_hold(address, N);
    // SAFETY: the page has been read and is still mapped, or is in the used part of our stack.
    is_known.then(|| unsafe { (address as *const [u8; N]).read() })
}

/// As `peek`, for a variable of our caller's, which no other thread is about to unmap. It is often on
/// a stack, or in a mapping of an allocator such as Python's.
#[inline]
pub(crate) fn peek_variable<const N: usize>(address: usize) -> Option<[u8; N]> {
    let is_in_mapping = || {
        !heap::is_known_to_contain(address)
            && probe::probe(address, N)
            && !heap::contains(address)
            && !objects::is_in_object(address)
    };
    // SAFETY: the used part of the thread's stack is mapped, and the probe has just read the rest.
    let read = || unsafe { (address as *const [u8; N]).read() };
    peek_directly(address)
        .or_else(|| (stack::callers_hold(address, N) || is_in_mapping()).then(read))
        .or_else(|| peek(address))
}
