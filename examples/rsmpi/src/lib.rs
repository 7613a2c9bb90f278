//! An rsmpi library that works on its caller's communicator.

use std::error::Error;
use std::mem::ManuallyDrop;

use mpi::collective::SystemOperation;
use mpi::ffi::{self, MPI_Comm};
use mpi::topology::SimpleCommunicator;
use mpi::traits::{AsRaw, Communicator, CommunicatorCollectives, FromRaw};
use mpishim::{Handle, NativeHandle};

/// Lends the caller's intracommunicator to rsmpi, which would free it on a drop.
fn borrow(handle: Handle) -> Result<ManuallyDrop<SimpleCommunicator>, Box<dyn Error>> {
    let raw = MPI_Comm::from_handle(handle)?;
    let mut inter = 0;
    // SAFETY: mpishim has checked that `raw` is null or live.
    if unsafe { raw == ffi::RSMPI_COMM_NULL || ffi::MPI_Comm_test_inter(raw, &mut inter) != 0 }
        || inter != 0
    {
        return Err("expected an intracommunicator".into());
    }
    let predefined = [SimpleCommunicator::world(), SimpleCommunicator::self_comm()];
    let comm = predefined.into_iter().find(|comm| comm.as_raw() == raw);
    // SAFETY: it is a live intracommunicator and not a predefined one, and is never dropped.
    Ok(ManuallyDrop::new(comm.unwrap_or_else(|| unsafe { SimpleCommunicator::from_raw(raw) })))
}

/// The mean of `value` over the ranks of `comm`, or NaN after an error.
#[unsafe(no_mangle)]
pub extern "C" fn average(comm: Handle, value: f64) -> f64 {
    let Ok(comm) = borrow(comm).inspect_err(|error| eprintln!("average: {error}")) else {
        return f64::NAN;
    };
    let mut sum = 0.0;
    comm.all_reduce_into(&value, &mut sum, SystemOperation::sum());
    sum / f64::from(comm.size())
}

/// The other way: a handle for a communicator of rsmpi's. It is invalid after an error.
#[unsafe(no_mangle)]
pub extern "C" fn average_world() -> Handle {
    SimpleCommunicator::world().as_raw().to_handle().unwrap_or_default()
}
