//! Collectives.

use super::{array, guard, input, optional};
use crate::buffer::mpishim_buffer;
use crate::constants::*;
use crate::error::Result;
use crate::handle::mpishim_handle;
use crate::transfer::blocks::{self, Blocks};
use crate::transfer::collective;

/// A block of a buffer for each rank.
#[repr(C)]
#[allow(non_camel_case_types)]
pub struct mpishim_blocks {
    /// The entries in each array: the number of ranks.
    pub length: usize,
    /// The elements in each block.
    pub counts: *const i64,
    /// Where each block starts: in elements for alltoallv, in bytes for alltoallw.
    pub displacements: *const i64,
    /// Each block's datatype for alltoallw; null for alltoallv.
    pub datatypes: *const mpishim_handle,
}

unsafe fn blocks<'a>(
    buffer: *const mpishim_buffer,
    blocks: *const mpishim_blocks,
    name: &str,
) -> Result<Blocks<'a>> {
    // SAFETY: by the header's rules for pointers.
    unsafe {
        let (buffer, it) = (input(buffer, name)?, input(blocks, "blocks")?);
        Ok(Blocks {
            buffer,
            counts: array(it.counts, it.length, "counts")?,
            displacements: array(it.displacements, it.length, "displacements")?,
            datatypes: (!it.datatypes.is_null())
                .then(|| array(it.datatypes, it.length, "datatypes"))
                .transpose()?,
        })
    }
}

/// `MPI_Abort`: ends the job. A rank whose collective was refused leaves its peers waiting, and can
/// end them with this.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_abort(comm: mpishim_handle, code: i32) -> mpishim_result {
    guard(|| collective::abort(comm, code))
}

/// Waits until every rank has called it.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_barrier(comm: mpishim_handle) -> mpishim_result {
    guard(|| collective::barrier(comm))
}

/// Copies the root's buffer into every rank's. On an intercommunicator the root gives
/// `MPISHIM_ROOT`, and the rest of its group `MPISHIM_PROC_NULL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_broadcast(
    comm: mpishim_handle,
    buffer: *const mpishim_buffer,
    root: i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { collective::broadcast(comm, input(buffer, "buffer")?, root) })
}

/// Combines every rank's `send` into every rank's `recv` with an `op` such as `MPISHIM_SUM`; in
/// place if `send` is null. An operation that the elements lack gives `MPISHIM_ERR_OP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_allreduce(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
    op: mpishim_constant,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        collective::allreduce(comm, optional(send, "send")?, input(recv, "recv")?, op)
    })
}

/// Sends an equal share of `send` to each rank, and receives one from each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alltoall(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    recv: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { collective::alltoall(comm, input(send, "send")?, input(recv, "recv")?) })
}

/// Sends a block of elements to each rank, and receives one from each. Counts and displacements are
/// checked against the buffers, and must be below 2^31 unless MPI has `MPI_Alltoallv_c`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alltoallv(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    send_blocks: *const mpishim_blocks,
    recv: *const mpishim_buffer,
    recv_blocks: *const mpishim_blocks,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let (send, recv) = (blocks(send, send_blocks, "send")?, blocks(recv, recv_blocks, "recv")?);
        blocks::exchange(comm, &send, &recv, false)
    })
}

/// As `mpishim_alltoallv`, with a datatype for each block and displacements in bytes, of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_alltoallw(
    comm: mpishim_handle,
    send: *const mpishim_buffer,
    send_blocks: *const mpishim_blocks,
    recv: *const mpishim_buffer,
    recv_blocks: *const mpishim_blocks,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let (send, recv) = (blocks(send, send_blocks, "send")?, blocks(recv, recv_blocks, "recv")?);
        blocks::exchange(comm, &send, &recv, true)
    })
}
