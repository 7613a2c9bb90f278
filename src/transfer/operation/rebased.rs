//! The user's operation on elements whose data does not start at their address, for an MPI with
//! `Fault::IgnoredLowerBound`.
//!
//! For a record whose first field is at byte 8, MPI gets addresses that are 8 bytes higher and a
//! datatype that is 8 bytes lower. The messages are the same, so peers may call MPI themselves. An
//! operation of ours moves the addresses back, and calls the user's.

use std::cell::Cell;
use std::ffi::{c_int, c_void};

use crate::buffer::datatypes::{Block, Derived};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::vendor::OwnOperation;
use crate::mpi::{Mpi, Raw};

/// What the user gave, and the offset of the first byte of data.
#[derive(Clone, Copy)]
pub(crate) struct Original {
    pub(crate) mpi: &'static Mpi,
    pub(crate) op: Raw,
    pub(crate) datatype: Raw,
    pub(crate) lower_bound: i64,
}

thread_local! {
    /// That of the innermost blocking call on this thread, which is where MPI runs its operation.
    static CURRENT: Cell<Option<Original>> = const { Cell::new(None) };
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

impl Original {
    /// Makes a blocking call with the operation and the datatype that stand in for these.
    ///
    /// # Safety
    /// The operation commutes, and it and the datatype are live.
    pub(crate) unsafe fn rebased(
        self,
        extent: i64,
        call: impl FnOnce(Raw, Raw) -> Result<()>,
    ) -> Result<()> {
        let lowered = [Block { offset: -self.lower_bound, count: 1, datatype: self.datatype }];
        // SAFETY: the caller's promise.
        let datatype = unsafe { Derived::record(self.mpi, &lowered, extent) }?;
        let op = OwnOperation::new(self.mpi, combine)?;
        let outer = CURRENT.replace(Some(self));
        let outcome = call(op.raw, datatype.raw());
        CURRENT.set(outer);
        if HAS_FAILED.take() {
            return fail!(MPISHIM_ERR_OP, "MPI_Reduce_local could not apply your operation");
        }
        outcome
    }
}

unsafe extern "C" fn combine(from: *mut u8, into: *mut u8, count: &c_int, _: *const c_void) {
    let Some(Original { mpi, op, datatype, lower_bound }) = CURRENT.get() else { return };
    let [from, into] = [from, into].map(|it| it.wrapping_offset(-lower_bound as isize));
    // SAFETY: MPI passes two vectors of `count` elements, which these addresses start.
    if unsafe { mpi.PMPI_Reduce_local(from, into, *count, datatype, op) }.is_err() {
        HAS_FAILED.set(true);
    }
}
