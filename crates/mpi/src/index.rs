//! Finds a value's row in a short table that never changes, in constant time.

use crate::hash;

const SLOTS: usize = 1024;

/// A hash table of rows, each plus one.
#[derive(Clone)]
pub struct Index([u16; SLOTS]);

impl Index {
    /// `values` gives each row's value, if it has one. There are at most a few hundred rows.
    pub fn new(values: impl Iterator<Item = Option<u64>>) -> Self {
        let mut slots = [0; SLOTS];
        for (row, value) in values.enumerate().filter_map(|(row, value)| Some((row, value?))) {
            assert!(row < SLOTS / 2);
            let mut slot = hash::index::<SLOTS>(value as usize);
            while slots[slot] != 0 {
                slot = (slot + 1) % SLOTS;
            }
            slots[slot] = row as u16 + 1;
        }
        Self(slots)
    }

    /// The first row with this value that `pick` takes. It is shown some other rows too.
    #[inline(always)]
    pub fn find<T>(&self, value: u64, pick: impl Fn(usize) -> Option<T>) -> Option<T> {
        let mut slot = hash::index::<SLOTS>(value as usize);
        loop {
            if let Some(found) = pick(self.0[slot].checked_sub(1)?.into()) {
                return Some(found);
            }
            slot = (slot + 1) % SLOTS;
        }
    }
}
