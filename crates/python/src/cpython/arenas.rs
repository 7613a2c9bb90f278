//! Tells whether an address is among Python's small objects, with no system call after the first.
//!
//! Those lie in pools, and the pools in arenas, which Python maps and unmaps. A pool is known by its
//! header, and is then readable until Python frees its arena, of which a hook tells.

use std::ffi::c_void;
use std::mem::{MaybeUninit, transmute};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mpishim_mpi::peek_into;
use pyo3::prelude::*;

use super::HAS_GIL;
use super::functions::find;

const POOL: usize = 16 << 10;
const IS_POOL: usize = 1;
const IS_OTHER: usize = 2;

/// The start of each stretch of `POOL` bytes that has been examined, plus what it was.
static EXAMINED: [AtomicUsize; 1024] = [const { AtomicUsize::new(0) }; 1024];

#[inline(always)]
fn entry(start: usize) -> &'static AtomicUsize {
    &EXAMINED[start / POOL % EXAMINED.len()]
}

/// The 8 bytes at an address, if they are in a pool.
#[inline(always)]
pub fn read(_attached: Python, address: usize) -> Option<u64> {
    let start = address / POOL * POOL;
    // Without a GIL, Python has another allocator.
    let is_in_pool = HAS_GIL
        && address - start <= POOL - size_of::<u64>()
        && match entry(start).load(Relaxed) ^ start {
            IS_POOL => true,
            IS_OTHER => false,
            _ => examine(start),
        };
    // SAFETY: the pool's arena has not been freed, and the GIL keeps it so.
    (is_in_pool && HOOK.get()?.as_ref()?.is_in_place())
        .then(|| unsafe { std::ptr::with_exposed_provenance::<u64>(address).read_unaligned() })
}

#[cold]
fn examine(start: usize) -> bool {
    let mut bytes = [0; size_of::<Header>()];
    // SAFETY: the header is nothing but integers.
    let is_pool = peek_into(start, &mut bytes)
        && unsafe { transmute::<[u8; size_of::<Header>()], Header>(bytes) }.is_that_of(start)
        && HOOK.get_or_init(Hook::install).is_some();
    entry(start).store(start + if is_pool { IS_POOL } else { IS_OTHER }, Relaxed);
    is_pool
}

/// `pool_header`, from Python 3.10. Where it is otherwise, no pool is found.
#[repr(C)]
struct Header {
    blocks_in_use: u32,
    first_free_block: usize,
    neighbours: [usize; 2],
    arena: u32,
    size_class: u32,
    next_offset: u32,
    last_offset: u32,
}

impl Header {
    fn is_that_of(&self, start: usize) -> bool {
        let size = 16 * (self.size_class as usize + 1);
        let is_block = |offset: usize| offset <= POOL && offset % size == size_of::<Self>() % size;
        self.last_offset as usize + size == POOL
            && (1..=POOL / size).contains(&(self.blocks_in_use as usize))
            && is_block(self.next_offset as usize)
            && (self.first_free_block == 0 || is_block(self.first_free_block.wrapping_sub(start)))
    }
}

type Free = unsafe extern "C" fn(*mut c_void, *mut c_void, usize);

/// `PyObjectArenaAllocator`.
#[repr(C)]
struct Allocator {
    context: *mut c_void,
    allocate: *mut c_void,
    free: Free,
}

type Accessor = unsafe extern "C" fn(*mut Allocator);

struct Hook {
    get: Accessor,
    earlier: Free,
}

/// It is installed only once a pool has been found.
static HOOK: OnceLock<Option<Hook>> = OnceLock::new();
static ON_FREE: Free = on_free;

impl Hook {
    fn install() -> Option<Self> {
        // SAFETY: that is the signature of both.
        let [get, set] = [c"PyObject_GetArenaAllocator", c"PyObject_SetArenaAllocator"]
            .map(|name| unsafe { transmute::<*mut c_void, Option<Accessor>>(find(name)) });
        let (get, set) = (get?, set?);
        let earlier = current(get);
        // SAFETY: the hook passes each call on, and an extension module is never unloaded.
        unsafe { set(&mut Allocator { free: ON_FREE, ..earlier }) };
        Some(Self { get, earlier: earlier.free })
    }

    /// A profiler may put back the allocator that it found.
    #[inline(always)]
    fn is_in_place(&self) -> bool {
        std::ptr::fn_addr_eq(current(self.get).free, ON_FREE)
    }
}

#[inline(always)]
fn current(get: Accessor) -> Allocator {
    let mut allocator = MaybeUninit::uninit();
    // SAFETY: it fills its argument.
    unsafe {
        get(allocator.as_mut_ptr());
        allocator.assume_init()
    }
}

/// # Safety
/// Python calls it as the allocator's `free`.
unsafe extern "C" fn on_free(context: *mut c_void, arena: *mut c_void, nbytes: usize) {
    for start in (arena.addr().next_multiple_of(POOL)..arena.addr() + nbytes).step_by(POOL) {
        entry(start).store(0, Relaxed);
    }
    // SAFETY: the arguments are Python's.
    HOOK.wait().as_ref().inspect(|it| unsafe { (it.earlier)(context, arena, nbytes) });
}
