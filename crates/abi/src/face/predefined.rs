//! Finds a predefined handle of a guest whose values are spread out, with one comparison.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use mpishim_mpi::{ABSENT, Constant, Raw};

/// A hash table in which no two of the guest's values share a slot.
pub(super) struct Table<const SLOTS: usize> {
    multiplier: usize,
    /// The guest's handle and the host's, which may be `ABSENT`.
    handles: [(Raw, Raw); SLOTS],
    constants: [Option<Constant>; SLOTS],
}

impl<const SLOTS: usize> Table<SLOTS> {
    pub const EMPTY: Self = Self {
        multiplier: 1,
        handles: [(Raw(ABSENT as usize), Raw(ABSENT as usize)); SLOTS],
        constants: [None; SLOTS],
    };

    /// Each row is a constant, the guest's handle and the host's. Of two names for a handle, the
    /// first counts. About one multiplier in 30 parts 80 rows in 1024 slots.
    pub fn fill(&mut self, rows: impl Iterator<Item = (Option<Constant>, Raw, Raw)>) {
        let rows: Vec<_> = rows.filter(|it| it.1.0 != ABSENT as usize).collect();
        for attempt in 0_u64.. {
            self.multiplier = FixedState::with_seed(0).hash_one(attempt) as usize | 1;
            let mut taken = [None; SLOTS];
            if rows.iter().all(|it| *taken[self.slot(it.1)].get_or_insert(it.1) == it.1) {
                break;
            }
        }
        for &(constant, handle, native) in rows.iter().rev() {
            let slot = self.slot(handle);
            (self.handles[slot], self.constants[slot]) = ((handle, native), constant);
        }
    }

    #[inline(always)]
    fn slot(&self, handle: Raw) -> usize {
        handle.0.wrapping_mul(self.multiplier) >> (usize::BITS - SLOTS.ilog2())
    }

    #[inline(always)]
    pub fn native(&self, handle: Raw) -> Option<Raw> {
        let (found, native) = self.handles[self.slot(handle)];
        (found == handle).then_some(native)
    }

    #[inline(always)]
    pub fn constant(&self, handle: Raw) -> Option<Constant> {
        self.native(handle).and(self.constants[self.slot(handle)])
    }
}
