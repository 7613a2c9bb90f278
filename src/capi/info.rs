//! The keys and values of info objects.

use std::ffi::c_char;

use super::errors::{guard, produce};
use super::pointers::{check_pointer, string};
use crate::constants::*;
use crate::error::fail;
use crate::handle::{info, mpishim_handle};
use crate::mpi::InfoRoom;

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
        let (key, mut room) = (unsafe { string(key, "key")? }, InfoRoom::uninit());
        let Some(text) = info::get(info, key, &mut room)? else { return Ok(0) };
        let text = text.to_bytes_with_nul();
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
