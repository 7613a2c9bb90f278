//! Making, owning and asking about MPI's objects.

use std::ffi::c_char;

use super::{check_pointer, guard, in_out, produce, string};
use crate::constants::*;
use crate::error::fail;
use crate::handle::datatype::{self, mpishim_datatype_info};
use crate::handle::{comm, info, mpishim_handle, owned};
use crate::mpi::Kind;
use crate::transfer::window;

/// An owned duplicate of a communicator, info object or datatype. For a communicator this is
/// collective, and the duplicate returns its errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_dup(
    handle: mpishim_handle,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", || owned::dup(handle)) }
}

/// An owned handle for the same object, which `mpishim_free` is then to free. It keeps its error
/// handler. Predefined handles, messages and objects that are already owned are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_adopt(
    handle: mpishim_handle,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", || owned::adopt(handle)) }
}

/// Frees an owned handle's object, collectively where MPI's own call is, and nulls `*handle`.
/// Using or freeing it again, through any copy, gives `MPISHIM_ERR_FREED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_free(handle: *mut mpishim_handle) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| window::memory::free(unsafe { in_out(handle, "handle")? }))
}

/// `MPI_Comm_split`, giving an owned communicator that returns its errors. The colour
/// `MPISHIM_UNDEFINED` gives the null handle, borrowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_split(
    comm: mpishim_handle,
    color: i32,
    key: i32,
    out: *mut mpishim_handle,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", || comm::split(comm, color, key)) }
}

/// This process's rank in a communicator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_rank(comm: mpishim_handle, rank: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(rank, "rank", || comm::rank(comm)) }
}

/// The ranks in a communicator; in an intercommunicator, those of the local group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_comm_size(comm: mpishim_handle, size: *mut i32) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(size, "size", || comm::size(comm)) }
}

/// A new, empty, owned info object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_info_create(out: *mut mpishim_handle) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", info::create) }
}

/// Sets a key. Neither it nor the value may be empty, or longer than this MPI allows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_info_set(
    info: mpishim_handle,
    key: *const c_char,
    value: *const c_char,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe { info::set(info, string(key, "key")?, string(value, "value")?) })
}

/// Sets `*found` to 1 and copies the key's value, with its terminator, into `capacity` bytes; or
/// sets `*found` to 0. `MPISHIM_MAX_INFO_VALUE + 1` bytes always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_info_get(
    info: mpishim_handle,
    key: *const c_char,
    value: *mut c_char,
    capacity: usize,
    found: *mut i32,
) -> mpishim_result {
    let get = || {
        check_pointer(value, "value")?;
        // SAFETY: by the header's rules for pointers.
        let Some(mut text) = info::get(info, unsafe { string(key, "key")? })? else { return Ok(0) };
        text.push(0);
        if text.len() > capacity {
            return fail!(
                MPISHIM_ERR_RANGE,
                "the info value needs {} bytes, and `capacity` is {capacity}",
                text.len()
            );
        }
        // SAFETY: there is room.
        unsafe { value.copy_from(text.as_ptr().cast(), text.len()) };
        Ok(1)
    };
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(found, "found", get) }
}

/// A datatype's size, extents and envelope, and whether it is predefined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_datatype_describe(
    datatype: mpishim_handle,
    out: *mut mpishim_datatype_info,
) -> mpishim_result {
    let describe =
        || datatype.usable(Kind::Datatype).and_then(|(mpi, raw)| datatype::describe(mpi, raw));
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", describe) }
}
