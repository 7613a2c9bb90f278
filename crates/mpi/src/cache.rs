//! The layout of the cache of checked handles, and how it is read. libmpishim holds and writes it.
//!
//! It is a hash table with an entry for each value of a handle that has been checked. Values that
//! share a place go into a tree below it, which further bits of the hash steer through. An entry
//! never moves and never changes its value, so no reader or writer takes a lock.

use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64, Ordering::*};

use crate::branches::unlikely;
use crate::hash;

/// libmpishim's number for an info object.
pub const KIND_INFO: i32 = 3;

const ROOT_BITS: u32 = 15;
const CHILD_BITS: u32 = 2;
const INTEGER_BITS: u32 = 16;

/// What is cached of a value: a kind in byte 0, the ABI and the flags below in byte 1, a generation
/// in the next two, and a Fortran integer in the last four. All zeros says nothing.
#[derive(Clone, Copy)]
pub struct State(pub u64);

/// The object is live, since its end would have cleared the state.
pub const IS_LIVE: u64 = 0x08 << 8;
/// The object is live while the entry's `Proof` holds.
pub const HAS_PROOF: u64 = 0x10 << 8;
/// The Fortran integer is known, and lasts as long as the object.
pub const HAS_INTEGER: u64 = 0x20 << 8;
/// A conversion has nothing to set up, and gives this generation.
pub const IS_CONVERTED: u64 = 0x40 << 8;

impl State {
    /// The second word of a borrowed `mpishim_handle`: its kind, its ABI and its generation.
    #[inline(always)]
    pub fn handle_word(self) -> u64 {
        self.0 & 0xffff_07ff
    }

    #[inline(always)]
    pub fn integer(self) -> i32 {
        (self.0 >> 32) as i32
    }
}

/// Where MPICH's own memory shows that an object is live. It stays readable until `MPI_Finalize`.
#[repr(C)]
pub struct Proof {
    /// The object's handle, below its reference count. An info object has no count, so for that this
    /// is its pointer to its keys, which a free overwrites with the link to the next free slot.
    pub word: AtomicPtr<AtomicU64>,
    /// For an info object, its pool.
    pub pool: AtomicPtr<InfoPool>,
    /// For an info object, the `digest` that it last had with keys.
    pub digest: AtomicU64,
}

/// Words of MPICH's pool of info objects, in which only a free slot links to another.
#[repr(C)]
pub struct InfoPool {
    /// The number of its blocks. A new one may lie where an object's keys once were.
    pub blocks: AtomicPtr<AtomicU32>,
    /// The links of the two slots that were last seen at the end of the free list, or null.
    pub ending: [AtomicPtr<AtomicU64>; 2],
}

impl InfoPool {
    /// How far into a slot its link is.
    pub const LINK: usize = 8;

    /// Whether the free list is known to end elsewhere than at `link`. The last free slot has a null
    /// link, as an empty info object has. But a slot that another links to is free, so if its own link
    /// is null, it is the last.
    #[inline(always)]
    fn ends_elsewhere(&self, link: *mut AtomicU64) -> bool {
        let [before, last] = self.ending.each_ref().map(|it| it.load(Relaxed));
        // SAFETY: each is null, or in a slot of the pool.
        let read = |link: *mut AtomicU64| unsafe { link.as_ref() }.map(|it| it.load(Relaxed));
        let last_slot = last.addr().wrapping_sub(Self::LINK) as u64;
        last != link && read(before) == Some(last_slot) && read(last) == Some(0)
    }
}

impl Proof {
    #[inline(always)]
    pub fn digest(keys: u64, blocks: u32) -> u64 {
        keys ^ u64::from(blocks) << 48
    }

    /// # Safety
    /// The entry's state has this kind, and `HAS_PROOF`.
    #[inline(always)]
    unsafe fn holds(&self, kind: i32) -> bool {
        let address = self.word.load(Relaxed);
        if kind != KIND_INFO {
            // The count alone: a wider load would wait for the store that MPICH has just made.
            // SAFETY: such a state is stored after the pointer, and cleared before MPI frees its pools.
            return unsafe { &*address.cast::<AtomicU32>().add(1) }.load(Relaxed) as i32 > 0;
        }
        // SAFETY: as above.
        let word = unsafe { &*address }.load(Relaxed);
        // SAFETY: an info object's proof has this pointer too, which is to a static.
        let pool = unsafe { &*self.pool.load(Relaxed) };
        // SAFETY: it was set before the state, and is to a variable of MPI's.
        let blocks = || unsafe { &*pool.blocks.load(Relaxed) }.load(Relaxed);
        match word {
            0 => pool.ends_elsewhere(address),
            keys => Self::digest(keys, blocks()) == self.digest.load(Relaxed),
        }
    }
}

/// All that libmpishim knows of one value.
#[repr(C, align(64))]
pub struct Entry {
    /// The native handle, zero-extended, or 0 while the entry is vacant.
    pub value: AtomicU64,
    pub state: AtomicU64,
    /// The serial of one live owner, or 0. It spares that owner's checks a look at its slot.
    pub owner: AtomicU64,
    pub proof: Proof,
    pub children: AtomicPtr<Children>,
    /// How many objects have died under the value, and whether this one is watched.
    pub history: AtomicU32,
    /// The start of the list of its owners.
    pub owners: AtomicU32,
}

pub type Children = [Entry; 1 << CHILD_BITS];

impl Entry {
    pub const fn vacant() -> Self {
        Self {
            value: AtomicU64::new(0),
            state: AtomicU64::new(0),
            owner: AtomicU64::new(0),
            proof: Proof {
                word: AtomicPtr::new(std::ptr::null_mut()),
                pool: AtomicPtr::new(std::ptr::null_mut()),
                digest: AtomicU64::new(0),
            },
            children: AtomicPtr::new(std::ptr::null_mut()),
            history: AtomicU32::new(0),
            owners: AtomicU32::new(0),
        }
    }

    /// The state, if it has the `wanted` flags and shows a live or null handle of this kind.
    #[inline(always)]
    pub fn live(&self, kind: i32, wanted: u64) -> Option<State> {
        let state = self.state.load(Acquire);
        let has = |flag| state & (wanted | flag) == wanted | flag;
        // SAFETY: the kind and the flag are tested first.
        let is_proven = || has(HAS_PROOF) && unsafe { self.proof.holds(kind) };
        (i32::from(state as u8) == kind && (has(IS_LIVE) || is_proven())).then_some(State(state))
    }

    /// The value and the state, if `live` gives that and it has this Fortran integer.
    #[inline(always)]
    fn live_with_integer(&self, kind: i32, integer: i32, wanted: u64) -> Option<(u64, State)> {
        let state = self.live(kind, wanted | HAS_INTEGER)?;
        if state.integer() == integer { Some((self.value.load(Relaxed), state)) } else { None }
    }

    #[inline(always)]
    pub fn children(&self) -> Option<&Children> {
        // SAFETY: it is null, or a block that is never freed.
        unsafe { self.children.load(Acquire).as_ref() }
    }
}

/// The way to a value's entry. No two values have the same.
pub struct Path(u64);

impl Path {
    #[inline(always)]
    pub fn of(value: u64) -> Self {
        Self(hash::scatter(value))
    }

    #[inline(always)]
    pub fn root(&self) -> usize {
        (self.0 >> (64 - ROOT_BITS)) as usize
    }

    #[inline(always)]
    pub fn next_child(&mut self) -> usize {
        self.0 = self.0.rotate_left(CHILD_BITS);
        self.root() % (1 << CHILD_BITS)
    }
}

#[repr(C)]
pub struct Table {
    /// The first stays vacant, so that the value 0 finds an entry that says nothing.
    pub roots: [Entry; 1 << ROOT_BITS],
    /// The entry that last had each Fortran integer, or one whose integer shares the place.
    by_integer: [AtomicPtr<Entry>; 1 << INTEGER_BITS],
}

impl Table {
    pub const fn empty() -> Self {
        Self {
            roots: [const { Entry::vacant() }; 1 << ROOT_BITS],
            by_integer: [const { AtomicPtr::new(std::ptr::null_mut()) }; 1 << INTEGER_BITS],
        }
    }

    #[inline(always)]
    pub fn find(&self, value: u64) -> Option<&Entry> {
        let mut path = Path::of(value);
        let mut entry = &self.roots[path.root()];
        while entry.value.load(Relaxed) != value {
            unlikely();
            entry = &entry.children()?[path.next_child()];
        }
        Some(entry)
    }

    #[inline(always)]
    pub fn place_of_integer(&self, kind: i32, integer: i32) -> &AtomicPtr<Entry> {
        // Open MPI counts each kind from 0, and MPICH keeps the sort of pool in the upper bits.
        let start = ((kind as u32) << 12).wrapping_add(integer as u32 >> 19);
        &self.by_integer[start.wrapping_add(integer as u32) as usize % self.by_integer.len()]
    }

    /// As `Entry::live`, for the handle that has this Fortran integer. It gives its value too.
    #[inline(always)]
    pub fn live_by_integer(&self, kind: i32, integer: i32, wanted: u64) -> Option<(u64, State)> {
        // SAFETY: it is null, or an entry, and those are never freed.
        let listed = unsafe { self.place_of_integer(kind, integer).load(Acquire).as_ref() };
        if let Some(entry) = listed
            && let Some(found) = entry.live_with_integer(kind, integer, wanted)
        {
            return Some(found);
        }
        unlikely();
        // Another integer may have taken the place, but in MPICH's ABI a handle is its integer.
        self.find((integer as u32).into())?.live_with_integer(kind, integer, wanted)
    }
}
