//! Numbers for things that the user can copy and release, so that a stale copy is recognised.

use std::sync::atomic::{AtomicPtr, Ordering};

use crate::constants::*;
use crate::error::{Error, Result, fail, try_vec};

/// A slot of a table and the generation of that slot: 48 bits, never all zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Serial(pub(crate) u64);

pub(crate) const SLOT_BITS: u32 = 24;
pub(crate) const GENERATIONS: u32 = 1 << 24;
const CHUNK: usize = 4096;

impl Serial {
    pub(crate) const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) fn slot(self) -> usize {
        (self.0 & ((1 << SLOT_BITS) - 1)) as usize
    }

    #[inline(always)]
    pub(crate) fn generation(self) -> u64 {
        self.0 >> SLOT_BITS
    }

    /// The slot's next serial, unless it has used up its generations.
    #[inline(always)]
    pub(crate) fn successor(self) -> Option<Self> {
        Some(Self(self.0 + (1 << SLOT_BITS))).filter(|it| it.generation() < GENERATIONS.into())
    }
}

/// Something for each slot. It never moves, so reading it takes no lock.
pub(crate) struct Chunks<T>([AtomicPtr<T>; (1 << SLOT_BITS) / CHUNK]);

impl<T: Default + Sync> Chunks<T> {
    pub(crate) const fn new() -> Self {
        Self([const { AtomicPtr::new(std::ptr::null_mut()) }; (1 << SLOT_BITS) / CHUNK])
    }

    #[inline(always)]
    pub(crate) fn get(&self, slot: usize) -> Option<&T> {
        let chunk = self.0.get(slot / CHUNK)?.load(Ordering::Acquire);
        // SAFETY: a chunk has `CHUNK` items, and is never freed.
        (!chunk.is_null()).then(|| unsafe { &*chunk.add(slot % CHUNK) })
    }

    /// As `get`, but makes room for the slot. Callers take turns, under a lock of theirs.
    pub(crate) fn reach(&self, slot: usize) -> Result<&T> {
        let Some(place) = self.0.get(slot / CHUNK) else {
            return fail!(
                MPISHIM_ERR_NO_MEMORY,
                "{} objects of one sort are alive; free some",
                slot - 1
            );
        };
        if self.get(slot).is_none() {
            let chunk = try_vec((0..CHUNK).map(|_| Ok(T::default())))?;
            place.store(chunk.leak().as_mut_ptr(), Ordering::Release);
        }
        self.get(slot).ok_or_else(Error::no_memory)
    }
}
