//! Numbers for the user's own operations, so that every call can take them where it takes `SUM`.

use std::sync::Mutex;

use crate::constants::*;
use crate::error::{Error, Result, lock};
use crate::handle::Handle;
use crate::mpi::{Kind, Raw};

/// Below every predefined constant, and like them no handle of any MPI.
const FIRST: mpishim_constant = -(1 << 24);

/// They are borrowed, so that there are no more of them than values that MPI has given out.
static OPERATIONS: Mutex<Vec<Handle>> = Mutex::new(Vec::new());

/// Our number for an operation that is ours already, or is MPI's as a Fortran integer. Any other
/// value stays, for the call to refuse.
#[inline(always)]
pub(crate) fn ours(op: i32) -> mpishim_constant {
    #[cold]
    fn from_fortran(op: i32) -> mpishim_constant {
        Handle::f2c(Kind::Op, op.into()).and_then(number_of).unwrap_or(op)
    }
    if (FIRST..0).contains(&op) { op } else { from_fortran(op) }
}

#[inline]
pub(crate) fn number_of(op: Handle) -> Result<mpishim_constant> {
    let (mpi, raw) = op.checked(Kind::Op)?;
    if let Some(row) = mpi.row_of(Kind::Op, raw) {
        return Ok(row.constant);
    }
    let mut known = lock(&OPERATIONS);
    let index = known.iter().position(|it| it.raw() == raw).unwrap_or(known.len());
    if index == known.len() {
        known.try_reserve(1).map_err(|_| Error::no_memory())?;
        known.push(Handle::borrowed(mpi, Kind::Op, raw));
    }
    Ok(FIRST + index as i32)
}

#[inline(always)]
pub(super) fn is_users(op: mpishim_constant) -> bool {
    (FIRST..MPISHIM_COMM_NULL).contains(&op) && position(op, FIRST) < lock(&OPERATIONS).len()
}

/// The live operation that a number stands for, unless it is none of these.
pub(super) fn user_operation(op: mpishim_constant) -> Result<Option<Raw>> {
    let handle = is_users(op).then(|| lock(&OPERATIONS)[position(op, FIRST)]);
    handle.map(|it| Ok(it.usable(Kind::Op)?.1)).transpose()
}
