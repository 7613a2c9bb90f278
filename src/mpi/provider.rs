//! What fills the table of an MPI library.

use mpishim_mpi::hash;

use super::Kind;
use super::abi::{HandleRow, StatusLayout};
use crate::constants::*;

/// A native handle of any kind, zero-extended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct Raw(pub(crate) u64);

impl Raw {
    /// A hash, of which any lower bits will do for a place in a table.
    #[inline(always)]
    pub(crate) fn spread(self) -> usize {
        (hash::scatter(self.0) >> 40) as usize
    }
}

/// Where the table's contents come from.
pub(crate) trait Provider: Send + Sync {
    fn abi(&self) -> mpishim_abi;
    /// A function or variable, as the program's own code would bind it.
    fn symbol(&self, name: &str) -> Option<usize>;
    /// The address of the library's `PMPI_Get_library_version`, which identifies it.
    fn anchor(&self) -> usize;
    /// A predefined handle, if this MPI has it.
    fn handle(&self, row: &HandleRow) -> Option<Raw>;
    /// The constant in this row of the table: an `int`, or a pointer.
    fn integer(&self, row: usize) -> isize;
    fn width(&self, kind: Kind) -> usize;
    fn status(&self) -> StatusLayout;
    /// The kind's f2c and c2f functions; `None` where they are casts.
    fn converters(&self, kind: Kind) -> Option<[usize; 2]>;
}
