//! The buffers of one window's accesses, which are kept until those are completed.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;

use super::pages::Pages;
use crate::operand::Kept;
use mpishim_sys::*;

/// Whether `make_room` has failed, after which every access has to try it first.
pub static IS_SHORT_OF_MEMORY: AtomicBool = AtomicBool::new(false);
/// A list has `make_room` called after so many buffers.
const INTERVAL: usize = 1024;

/// Whether there is memory for the next accesses. MPI needs some too, and crashes without it.
#[cold]
fn make_room(list: &mut Vec<Py<PyAny>>) -> bool {
    const SPARE: usize = 16 << 20;
    let has_room = list.try_reserve(2 * INTERVAL).is_ok() && Pages::are_available(SPARE);
    IS_SHORT_OF_MEMORY.fetch_or(!has_room, Relaxed);
    has_room
}

#[derive(Default)]
pub struct Accesses {
    /// One access and its target. Many epochs have no other, and so allocate nothing.
    first: Option<(i32, [Option<Py<PyAny>>; 3])>,
    /// The others, by target.
    lists: Option<BTreeMap<i32, Vec<Py<PyAny>>>>,
}

impl Accesses {
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, rank: i32, kept: [Kept; N]) {
        const { assert!(N <= 3) };
        let mut kept = kept.into_iter().map(|it| it.map(Bound::unbind));
        match self.first {
            None => self.first = Some((rank, std::array::from_fn(|_| kept.next().flatten()))),
            Some(_) => self.extend(rank, kept.flatten()),
        }
    }

    #[inline(never)]
    fn extend(&mut self, rank: i32, kept: impl Iterator<Item = Py<PyAny>>) {
        let list = self.lists.get_or_insert_default().entry(rank).or_default();
        let before = list.len();
        list.extend(kept);
        if list.len() / INTERVAL > before / INTERVAL {
            make_room(list);
        }
    }

    /// Whether those that are pending have left no memory for one more.
    pub fn is_full(&mut self, rank: i32) -> bool {
        let list = self.lists.as_mut().and_then(|it| it.get_mut(&rank));
        list.is_some_and(|list| list.len() >= INTERVAL && !make_room(list))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.first.is_none() && self.lists.as_ref().is_none_or(BTreeMap::is_empty)
    }

    /// Moves those to one rank, or to all, to `out`, which is empty.
    #[inline(always)]
    pub fn take(&mut self, rank: i32, out: &mut Self) {
        if let Some((target, kept)) = &mut self.first
            && (rank == ALL_RANKS || rank == *target)
        {
            out.first = Some((*target, kept.each_mut().map(Option::take)));
            self.first = None;
        }
        if let Some(lists) = &mut self.lists {
            out.lists = match rank {
                ALL_RANKS => self.lists.take(),
                _ => lists.remove_entry(&rank).map(|it| [it].into()),
            };
        }
    }

    /// As a drop, which would ask for each buffer whether the thread is attached.
    #[inline(always)]
    pub fn release(mut self, py: Python) {
        if let Some((_, kept)) = &mut self.first {
            kept.iter_mut().filter_map(Option::take).for_each(|it| it.drop_ref(py));
        }
    }

    /// Takes back those that were not completed after all.
    #[cold]
    pub fn restore(&mut self, Self { first, lists }: Self) {
        if let Some((rank, kept)) = first {
            self.extend(rank, kept.into_iter().flatten());
        }
        for (rank, kept) in lists.into_iter().flatten() {
            self.extend(rank, kept.into_iter());
        }
    }
}
