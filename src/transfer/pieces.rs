//! A one-sided access that MPI would get wrong as a whole, and so is given in pieces.

use std::ffi::c_int;
use std::ops::Range;

use super::counts::Run;
use super::operand::{Operand, Writes};
use crate::buffer::View;
use crate::error::Result;
use crate::mpi::{Int, Mpi, Raw};

/// Some elements of an access.
pub(super) struct Piece {
    mpi: &'static Mpi,
    /// `None` if they are all.
    elements: Option<Range<i64>>,
    pub(super) there: Run,
}

impl Piece {
    /// Their address and run in one of the access's buffers, mapped as one element or unstaged.
    #[inline(always)]
    pub(super) fn of(&self, view: &View, operand: &Operand) -> Result<(*mut u8, Run)> {
        match self.elements.clone() {
            None => Ok((operand.address, Run::of(operand.run.count, operand.run.datatype))),
            Some(elements) => self.part_of(view, operand, elements),
        }
    }

    #[inline(never)]
    fn part_of(&self, view: &View, operand: &Operand, part: Range<i64>) -> Result<(*mut u8, Run)> {
        // `Target::unstaged` gives no elements.
        if operand.run.count == 0
            && let Some(grain) = view.grain(self.mpi, operand.writes != Writes::Nothing)
        {
            return Ok((operand.address, view.part_datatype(self.mpi, grain, part)?.into()));
        }
        let address = operand.address.wrapping_offset((part.start * view.extent()) as isize);
        Ok((address, Run::of((part.end - part.start) as c_int, operand.run.datatype)))
    }
}

/// Posts an access to elements that have a datatype, in pieces if it is given their `length`. All
/// but the last piece of an access with a request are waited for.
#[inline(always)]
pub(super) fn in_pieces(
    mpi: &'static Mpi,
    view: &View,
    length: Option<c_int>,
    request: Option<*mut Raw>,
    post: impl Fn(&Piece, Option<*mut Raw>) -> Result<()>,
) -> Result<()> {
    let datatype = view.element_datatype(mpi).unwrap_or_default();
    let Some(length) = length else {
        let there = Run::of(view.count() as c_int, datatype);
        return post(&Piece { mpi, elements: None, there }, request);
    };
    // Only the piece at the start may be shorter: see `Fault::MisplacedFetch`.
    let (count, step) = (view.count(), i64::from(length));
    let first = (count - 1) % step + 1;
    // The farthest goes first, so that nothing has begun if MPI finds it outside the window.
    for start in (0..(count - first) / step).rev().map(|index| first + index * step) {
        // SAFETY: the datatype is predefined, or was checked with the view.
        let there = unsafe { Run::at(mpi, step, datatype, start * view.extent()) }?;
        post(&Piece { mpi, elements: Some(start..start + step), there }, request)?;
        if let Some(request) = request {
            // SAFETY: `post` has just made the request, which the next piece needs.
            unsafe { mpi.MPI_Wait(request, mpi.pointer(Int::STATUS_IGNORE))? };
        }
    }
    post(
        &Piece { mpi, elements: Some(0..first), there: Run::of(first as c_int, datatype) },
        request,
    )
}
