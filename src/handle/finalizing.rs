//! Hearing of `MPI_Finalize`, whoever calls it.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use mpishim_mpi::copy_nothing;

use crate::constants::*;
use crate::error::Result;
use crate::mpi::{Kind, Mpi, Raw, output};

/// Has `action` called when `MPI_Finalize` begins, as `MPI_COMM_SELF` loses its attributes first.
/// `MPI_Init` must have been called.
pub(crate) fn call_then(mpi: &Mpi, action: extern "C" fn()) -> Result<()> {
    extern "C" fn call<H>(_: H, _: c_int, action: extern "C" fn(), _: *const c_void) -> c_int {
        action();
        0
    }
    let delete = match mpi.width(Kind::Comm)? {
        4 => call::<c_int> as *const c_void,
        _ => call::<Raw> as *const c_void,
    };
    // SAFETY: MPI is running, and the callbacks have this ABI's signatures.
    unsafe {
        let key =
            output(|key| mpi.PMPI_Comm_create_keyval(copy_nothing as _, delete, key, null()))?;
        mpi.PMPI_Comm_set_attr(mpi.constant(MPISHIM_COMM_SELF), key, action as *const c_void)
    }
}
