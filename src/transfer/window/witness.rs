//! What a result's memory held when its access began.
//!
//! MPI's own call can end an epoch unseen, after which the user may store something newer there.
//! A staged result is written back only if that has not happened.

use crate::buffer::{Mapped, View};
use crate::constants::*;
use crate::error::{Result, try_box, try_vec};
use crate::mpi::Mpi;

pub(crate) struct Witness {
    /// A copy on the host, which can be made again.
    copy: Mapped,
    /// The offset of the first byte of `before` from a mapping's address.
    start: isize,
    before: Vec<u8>,
    /// Then the user may write between the elements, and the result's staging is on the host.
    has_gaps: bool,
}

/// # Safety
/// The mapping is staged on the host, where it has these bytes, and nothing is writing them.
unsafe fn bytes(mapped: &Mapped, start: isize, len: usize) -> &[u8] {
    // SAFETY: the caller's promise.
    unsafe { std::slice::from_raw_parts(mapped.address.offset(start), len) }
}

impl Witness {
    /// The view is not empty.
    pub(crate) fn new(mpi: &'static Mpi, view: &View) -> Result<Box<Self>> {
        let copy = view.map(mpi, MPISHIM_MAP_READ | MPISHIM_MAP_HOST | MPISHIM_MAP_COPY)?;
        let (low, high) = view.span();
        // SAFETY: a copy has the view's span.
        let before = unsafe { bytes(&copy, low as isize, (high - low) as usize) };
        let before = try_vec(before.iter().copied().map(Ok))?;
        let has_gaps = view.nbytes() != high - low;
        try_box(Self { copy, start: low as isize, before, has_gaps })
    }

    /// Whether writing back `result`, which MPI has finished with, would undo a later write.
    pub(super) fn saw_a_write(&mut self, result: &Mapped) -> Result<bool> {
        self.copy.load()?;
        let (start, before) = (self.start, &self.before[..]);
        // SAFETY: the copy has the view's span.
        let now = unsafe { bytes(&self.copy, start, before.len()) };
        if !self.has_gaps {
            return Ok(now != before);
        }
        // SAFETY: so has the result's staging.
        let fetched = unsafe { bytes(result, start, before.len()) };
        Ok((0..before.len()).any(|at| now[at] != before[at] && fetched[at] != before[at]))
    }
}
