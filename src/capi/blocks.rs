//! The lists that divide a buffer among the ranks.

use std::slice::from_raw_parts;

use super::pointers::{array, input, is_usable};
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
            if !(is_usable(blocks) && (*blocks).is_plain()) {
                check(blocks, name)?;
            }
            let mpishim_blocks { length, counts, displacements, datatypes } = *blocks;
            Ok(Lists {
                counts: list(counts, length).unwrap_or_default(),
                displacements: list(displacements, length),
                datatypes: list(datatypes, length),
            })
        },
    )
}

impl mpishim_blocks {
    /// The fast path of `check`.
    #[inline(always)]
    fn is_plain(&self) -> bool {
        let addresses = self.counts.addr() | self.displacements.addr() | self.datatypes.addr();
        (1..1 << 31).contains(&self.length) && !self.counts.is_null() && addresses.is_multiple_of(8)
    }
}

#[cold]
#[inline(never)]
unsafe fn check(blocks: *const mpishim_blocks, name: &str) -> Result<()> {
    // SAFETY: by the header's rules for pointers.
    unsafe {
        let it = input(blocks, name)?;
        array(it.counts, it.length, "counts")?;
        if !it.displacements.is_null() {
            array(it.displacements, it.length, "displacements")?;
        }
        if !it.datatypes.is_null() {
            array(it.datatypes, it.length, "datatypes")?;
        }
    }
    Ok(())
}

/// One of the lists of blocks that have passed `check`, unless it is null.
#[inline(always)]
unsafe fn list<'a, T>(start: *const T, length: usize) -> Option<&'a [T]> {
    // SAFETY: the check has passed the pointer, unless the list is empty.
    let whole = || if length == 0 { &[] } else { unsafe { from_raw_parts(start, length) } };
    (!start.is_null()).then(whole)
}
