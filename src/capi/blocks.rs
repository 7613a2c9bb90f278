//! The lists that divide a buffer among the ranks.

use super::pointers::{array, input};
use crate::error::Result;
use crate::handle::mpishim_handle;
use crate::transfer::collective::Lists;

/// A block of a buffer for each rank.
#[repr(C)]
#[allow(non_camel_case_types)]
pub struct mpishim_blocks {
    /// The entries in each array: the number of ranks.
    pub length: usize,
    /// The elements in each block.
    pub counts: *const i64,
    /// Where each block starts: in bytes for alltoallw, and otherwise in elements. In elements it may
    /// be null, for blocks that follow one another.
    pub displacements: *const i64,
    /// Each block's datatype for alltoallw; null for every other call.
    pub datatypes: *const mpishim_handle,
}

/// Reads the lists when it is called, since only some ranks may have any.
#[inline(always)]
pub(super) unsafe fn lists<'a>(
    blocks: *const mpishim_blocks,
    name: &'a str,
) -> impl Fn() -> Result<Lists<'a>> {
    // SAFETY: by the header's rules for pointers.
    std::convert::identity(
        #[inline(always)]
        move || unsafe {
            let it = input(blocks, name)?;
            Ok(Lists {
                counts: array(it.counts, it.length, "counts")?,
                displacements: (!it.displacements.is_null())
                    .then(|| array(it.displacements, it.length, "displacements"))
                    .transpose()?,
                datatypes: (!it.datatypes.is_null())
                    .then(|| array(it.datatypes, it.length, "datatypes"))
                    .transpose()?,
            })
        },
    )
}
