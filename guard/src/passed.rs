//! Arguments that have passed their check, until anything is freed or loaded, or MPI ends.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BITS: u32 = 11;
const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// It is part of every key, so a change empties the table.
static GENERATION: AtomicU64 = AtomicU64::new(ODD);
static KEYS: [AtomicU64; 1 << BITS] = [const { AtomicU64::new(0) }; 1 << BITS];

pub fn forget_all() {
    GENERATION.fetch_add(ODD, Relaxed);
}

/// Make it before the check, which a free in another thread may overtake.
#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    /// `meaning` tells apart the ways in which one value is checked.
    #[inline(always)]
    pub fn new(value: u64, meaning: i32) -> Self {
        Self(value ^ GENERATION.load(Relaxed) ^ (meaning as u64) << 58)
    }

    #[inline(always)]
    fn place(self) -> &'static AtomicU64 {
        &KEYS[(self.0.wrapping_mul(ODD) >> (64 - BITS)) as usize]
    }

    #[inline(always)]
    pub fn has_passed(self) -> bool {
        self.place().load(Relaxed) == self.0
    }

    pub fn remember(self) {
        self.place().store(self.0, Relaxed);
    }
}
