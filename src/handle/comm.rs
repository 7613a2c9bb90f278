//! What mpishim does with communicators.

use super::{Handle, owned};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Int, Kind, output};

#[inline(always)]
pub(crate) fn rank(comm: Handle) -> Result<i32> {
    let (mpi, comm) = comm.usable(Kind::Comm)?;
    // SAFETY: the communicator is live.
    output(|rank| unsafe { mpi.PMPI_Comm_rank(comm, rank) })
}

#[inline(always)]
pub(crate) fn size(comm: Handle) -> Result<i32> {
    let (mpi, comm) = comm.usable(Kind::Comm)?;
    // SAFETY: the communicator is live.
    output(|size| unsafe { mpi.PMPI_Comm_size(comm, size) })
}

pub(crate) fn split(comm: Handle, color: i32, key: i32) -> Result<Handle> {
    let (mpi, comm) = comm.usable(Kind::Comm)?;
    let color = match color {
        MPISHIM_UNDEFINED => mpi.int(Int::UNDEFINED),
        0.. => color,
        _ => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "the colour {color} is negative; use 0 or more, or UNDEFINED"
            );
        }
    };
    // SAFETY: the communicator is live.
    let part = output(|part| unsafe { mpi.MPI_Comm_split(comm, color, key, part) })?;
    if part == mpi.constant(MPISHIM_COMM_NULL) {
        return Ok(Handle::borrowed(mpi, Kind::Comm, part));
    }
    // SAFETY: MPI has just made the communicator.
    unsafe { owned::own_comm(mpi, part) }
}

pub(crate) fn split_shared(comm: Handle, key: i32) -> Result<Handle> {
    if is_inter(comm)? {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "splitting by shared memory needs an intracommunicator, but this is an intercommunicator"
        );
    }
    let (mpi, comm) = comm.usable(Kind::Comm)?;
    let (shared, info) = (mpi.int(Int::COMM_TYPE_SHARED), mpi.constant(MPISHIM_INFO_NULL));
    // SAFETY: the communicator is live, and MPI makes the other.
    unsafe {
        owned::own_comm(mpi, output(|part| mpi.MPI_Comm_split_type(comm, shared, key, info, part))?)
    }
}

#[inline(always)]
pub(crate) fn is_inter(comm: Handle) -> Result<bool> {
    let (mpi, comm) = comm.usable(Kind::Comm)?;
    // SAFETY: the communicator is live.
    Ok(output(|flag| unsafe { mpi.PMPI_Comm_test_inter(comm, flag) })? != 0)
}

pub(crate) fn remote_size(comm: Handle) -> Result<i32> {
    if !is_inter(comm)? {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "only an intercommunicator has a remote group, and this is an intracommunicator"
        );
    }
    let (mpi, comm) = comm.usable(Kind::Comm)?;
    // SAFETY: the intercommunicator is live.
    output(|size| unsafe { mpi.PMPI_Comm_remote_size(comm, size) })
}
