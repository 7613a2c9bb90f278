//! Windows.

use super::{guard, input, optional, output};
use crate::buffer::mpishim_buffer;
use crate::constants::*;
use crate::handle::mpishim_handle;
use crate::transfer::window::{epoch, memory};

/// Collectively makes an owned window on a contiguous buffer, whose memory must last until
/// `mpishim_free`. `info` may be null. Like all that mpishim makes, the window returns its errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_create(
    buffer: *const mpishim_buffer,
    disp_unit: i32,
    info: *const mpishim_handle,
    comm: mpishim_handle,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        output(out, "out")?.write(memory::create(
            input(buffer, "buffer")?,
            disp_unit,
            optional(info, "info")?.copied(),
            comm,
        )?);
        Ok(())
    })
}

/// Collectively makes an owned window on `nbytes` of new memory, which `*memory` describes until
/// the window is freed. `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_allocate(
    nbytes: i64,
    element: mpishim_element,
    disp_unit: i32,
    info: *const mpishim_handle,
    comm: mpishim_handle,
    memory: *mut mpishim_buffer,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { allocate(false, (nbytes, element, disp_unit), info, comm, memory, out) }
}

/// As `mpishim_win_allocate`, in memory that all the ranks, which must share a node, can touch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_allocate_shared(
    nbytes: i64,
    element: mpishim_element,
    disp_unit: i32,
    info: *const mpishim_handle,
    comm: mpishim_handle,
    memory: *mut mpishim_buffer,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { allocate(true, (nbytes, element, disp_unit), info, comm, memory, out) }
}

unsafe fn allocate(
    shared: bool,
    (nbytes, element, unit): (i64, mpishim_element, i32),
    info: *const mpishim_handle,
    comm: mpishim_handle,
    memory: *mut mpishim_buffer,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let (memory, out) = (output(memory, "memory")?, output(out, "out")?);
        let info = optional(info, "info")?.copied();
        let (win, buffer) = memory::allocate(shared, nbytes, element, unit, info, comm)?;
        memory.write(buffer);
        out.write(win);
        Ok(())
    })
}

/// Collectively makes an owned window with no memory. Its displacements are the target's addresses,
/// and are not checked. `info` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_create_dynamic(
    info: *const mpishim_handle,
    comm: mpishim_handle,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        output(out, "out")?.write(memory::create_dynamic(optional(info, "info")?.copied(), comm)?);
        Ok(())
    })
}

/// Exposes a contiguous buffer in a dynamic window.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_attach(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { memory::attach(win, input(buffer, "buffer")?) })
}

/// Withdraws a buffer that `mpishim_win_attach` exposed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_detach(
    win: mpishim_handle,
    buffer: *const mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { memory::detach(win, input(buffer, "buffer")?) })
}

/// The memory of `rank` that this process can touch, or an empty buffer. That is every rank's in a
/// window that was allocated shared, where `MPISHIM_PROC_NULL` means the lowest rank that has any;
/// in other windows of fixed size it is only the caller's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_win_shared_query(
    win: mpishim_handle,
    rank: i32,
    element: mpishim_element,
    out: *mut mpishim_buffer,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        output(out, "out")?.write(memory::shared_query(win, rank, element)?);
        Ok(())
    })
}

/// Collectively ends one epoch and begins the next, completing staged data. `assertions` are
/// `MPISHIM_ASSERT_` bits other than `NOCHECK`.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_fence(win: mpishim_handle, assertions: u32) -> mpishim_result {
    guard(|| epoch::fence(win, assertions))
}

/// Locks a rank, or `MPISHIM_ALL_RANKS` shared. `lock_type` is an `MPISHIM_LOCK_` constant, and
/// `assertions` is 0 or `MPISHIM_ASSERT_NOCHECK`.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_lock(
    win: mpishim_handle,
    rank: i32,
    lock_type: i32,
    assertions: u32,
) -> mpishim_result {
    guard(|| epoch::lock_rank(win, rank, lock_type, assertions))
}

/// Unlocks a rank or `MPISHIM_ALL_RANKS`, completing its operations and their staged data.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_unlock(win: mpishim_handle, rank: i32) -> mpishim_result {
    guard(|| epoch::flush(win, rank, true))
}

/// Completes the operations on a locked rank or `MPISHIM_ALL_RANKS`, and their staged data.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_flush(win: mpishim_handle, rank: i32) -> mpishim_result {
    guard(|| epoch::flush(win, rank, false))
}

/// `MPI_Win_sync`: orders this process's loads and stores with the window's contents.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_win_sync(win: mpishim_handle) -> mpishim_result {
    guard(|| epoch::sync(win))
}
