//! Having the errors of a few calls back, from an object whose error handler is the user's.

use crate::constants::*;
use crate::error::Result;
use crate::mpi::{Kind, Mpi, Raw, output};

/// Runs `action` while a communicator or a window returns its errors.
///
/// # Safety
/// The object is live, and no other thread changes its error handler meanwhile.
pub(super) unsafe fn returning_errors<T>(
    mpi: &Mpi,
    kind: Kind,
    object: Raw,
    action: impl FnOnce() -> Result<T>,
) -> Result<T> {
    type Get = unsafe fn(&Mpi, Raw, *mut Raw) -> Result<()>;
    type Set = unsafe fn(&Mpi, Raw, Raw) -> Result<()>;
    let (get, set): (Get, Set) = match kind {
        Kind::Win => (Mpi::PMPI_Win_get_errhandler, Mpi::PMPI_Win_set_errhandler),
        _ => (Mpi::PMPI_Comm_get_errhandler, Mpi::PMPI_Comm_set_errhandler),
    };
    let returning = mpi.constant(MPISHIM_ERRORS_RETURN);
    // SAFETY: the object is live, and the reference to its handler is ours until it is freed.
    unsafe {
        let mut theirs = output(|handler| get(mpi, object, handler))?;
        let outcome = match theirs == returning {
            true => action(),
            false => set(mpi, object, returning).and_then(|()| {
                let outcome = action();
                set(mpi, object, theirs).and(outcome)
            }),
        };
        mpi.PMPI_Errhandler_free(&mut theirs).and(outcome)
    }
}
