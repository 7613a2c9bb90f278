//! What one rank exposes, and whether an access fits that.

use crate::buffer::{Fingerprint, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::transfer::usually;

/// Ranks exchange it as `WORDS` integers.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Extent {
    pub(super) nbytes: i64,
    /// The bytes that a displacement counts.
    unit: i64,
    holds: Fingerprint,
    /// The bytes from one element to the next.
    step: i64,
}

impl Extent {
    pub(super) const WORDS: usize = 4;

    pub(super) fn new(nbytes: i64, unit: i32, holds: Fingerprint, step: i64) -> Self {
        // An access to no memory is past the end, whatever its type.
        let is_typed = nbytes > 0 && step > 0 && holds != Fingerprint::BYTES;
        let (holds, step) = if is_typed { (holds, step) } else { (Fingerprint::BYTES, 1) };
        Self { nbytes, unit: unit.into(), holds, step }
    }

    pub(super) fn words(self) -> [i64; Self::WORDS] {
        [self.nbytes, self.unit, self.holds.0, self.step]
    }

    /// The fast path of `check` for `nbytes` of adjacent elements, at a `disp` that is not negative.
    #[inline(always)]
    pub(crate) fn takes(&self, disp: i64, element: mpishim_element, nbytes: i64) -> bool {
        let Some(start) = disp.checked_mul(self.unit) else { return false };
        let (given, bytes) = (Fingerprint::of(element), Fingerprint::BYTES);
        // An element's size is a power of two.
        let is_of_type = given == self.holds && start & (self.step - 1) == 0;
        start <= self.nbytes - nbytes
            && (usually(is_of_type) || self.holds == bytes || given == bytes)
    }

    /// Refuses an access to `rank` that is out of bounds, of another type, or across elements.
    #[inline(always)]
    pub(crate) fn check(self, rank: i32, disp: i64, view: &View) -> Result<()> {
        let is_sound = view.element() != MPISHIM_ELEMENT_CUSTOM
            && self.takes(disp, view.element(), view.span().1);
        if is_sound { Ok(()) } else { self.general_check(rank, disp, view) }
    }

    #[inline(never)]
    fn general_check(self, rank: i32, disp: i64, view: &View) -> Result<()> {
        let Self { nbytes, unit, holds, step } = self;
        let (start, (low, high)) = (i128::from(disp) * i128::from(unit), view.span());
        let (low, high) = (start + i128::from(low), start + i128::from(high));
        if low < 0 || high > nbytes.into() {
            return fail!(
                MPISHIM_ERR_COUNT,
                "the access covers bytes {low} to {high}, past the end or start of the {nbytes} bytes that rank {rank} exposes; displacements count units of {unit} bytes"
            );
        }
        if holds == Fingerprint::BYTES || view.count() == 0 {
            return Ok(());
        }
        let (first, given) = match view.fingerprint() {
            Some((Fingerprint::BYTES, _)) => return Ok(()),
            Some((given, _)) => (start, given),
            // The user's own datatype may pick any field out of records.
            None if holds.is_of_records() => return Ok(()),
            None => (low, holds),
        };
        if given != holds {
            let other = if given.is_of_records() && holds.is_of_records() { "other " } else { "" };
            return fail!(
                MPISHIM_ERR_TYPE,
                "rank {rank}'s part of the window holds {holds}, but the buffer holds {other}{given}; \
                 convert the buffer, or give it or the window's memory as bytes"
            );
        }
        if first % i128::from(step) != 0 {
            return fail!(
                MPISHIM_ERR_TYPE,
                "the access starts at byte {first}, inside one of the {step}-byte elements of {holds} that rank {rank} exposes; \
                 displacements count units of {unit} bytes, so make the window with a disp_unit of {step} to count elements"
            );
        }
        Ok(())
    }
}

/// What is known of every rank's extent.
#[repr(u8)]
pub(super) enum Bounds {
    /// The window is dynamic, or not all its ranks made it through mpishim.
    Unknown,
    Equal(Extent),
    ByRank(Vec<Extent>),
}
