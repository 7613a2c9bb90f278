//! What our Python package asks about threads. These are not in the header.

use super::errors::produce;
use crate::constants::*;
use crate::mpi::{output, state};

/// The level for an `init` that names none. It loads an MPI as that would.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_default_thread_level_(level: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(level, "level", || Ok(state::load()?.0.default_thread_level())) }
}

/// The level that MPI provides, and 1 if this thread is its main one. Both are 0 outside `MPI_Init`
/// and `MPI_Finalize`.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_thread_level_(answers: *mut [i32; 2]) -> mpishim_result {
    let ask = || match state::current() {
        Ok(mpi) if mpi.world_is_running() => {
            // SAFETY: MPI is running, and any thread may ask this.
            let is_main = output(|flag| unsafe { mpi.PMPI_Is_thread_main(flag) })?;
            Ok([mpi.thread_level()?, (is_main != 0).into()])
        }
        _ => Ok([0, 0]),
    };
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(answers, "answers", ask) }
}
