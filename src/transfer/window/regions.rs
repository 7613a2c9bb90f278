//! The pieces of the user's memory that a window exposes.

use std::ops::Range;
use std::sync::Mutex;

use crate::constants::*;
use crate::error::{Error, Result, fail, lock};
use crate::memory::allocation::Pin;

pub(super) struct Region {
    pub(super) bytes: Range<usize>,
    pub(super) _pin: Option<Pin>,
}

/// They are in order, and none overlaps another.
#[derive(Default)]
pub(super) struct Regions(Mutex<Vec<Region>>);

/// Where these bytes would go in the list, unless they overlap a region.
#[inline(always)]
fn place(all: &[Region], bytes: &Range<usize>) -> Option<usize> {
    let index = all.partition_point(|it| it.bytes.end <= bytes.start);
    all.get(index).is_none_or(|next| next.bytes.start >= bytes.end).then_some(index)
}

impl Regions {
    /// For a window that is made on this memory, and never has any other.
    pub(super) fn start_with(&self, region: Region) {
        // The window's record has its bytes, so it matters only for its pin.
        if region._pin.is_some() {
            lock(&self.0).push(region);
        }
    }

    /// The region is not empty.
    #[inline(always)]
    pub(super) fn add(&self, region: Region) -> Result<()> {
        let mut all = lock(&self.0);
        let Some(index) = place(&all, &region.bytes) else {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "the buffer overlaps memory that is already attached to the window"
            );
        };
        all.try_reserve(1).map_err(|_| Error::no_memory())?;
        all.insert(index, region);
        Ok(())
    }

    /// Takes out the region that starts at an address.
    #[inline(always)]
    pub(super) fn withdraw(&self, start: usize) -> Option<Region> {
        let mut all = lock(&self.0);
        let index = all.binary_search_by_key(&start, |it| it.bytes.start).ok()?;
        if index + 1 == all.len() { all.pop() } else { Some(all.remove(index)) }
    }

    pub(super) fn meet(&self, bytes: &Range<usize>) -> bool {
        !bytes.is_empty() && place(&lock(&self.0), bytes).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transfer::overlap::meet;

    #[test]
    fn regions_that_come_in_any_order_are_kept_apart() {
        let (regions, mut listed) = (Regions::default(), Vec::<Range<usize>>::new());
        for step in 0..2000_usize {
            let start = step * 7919 % 503;
            let bytes = start..start + 1 + step % 9;
            let overlaps = listed.iter().any(|it| meet(it, &bytes));
            assert_eq!(regions.meet(&bytes), overlaps);
            assert_eq!(regions.add(Region { bytes: bytes.clone(), _pin: None }).is_err(), overlaps);
            if !overlaps {
                listed.push(bytes);
            } else if step % 3 == 0 {
                let gone = listed.swap_remove(step % listed.len());
                assert_eq!(regions.withdraw(gone.start).map(|it| it.bytes), Some(gone));
            }
        }
    }
}
