//! Statuses and sentinels.

use std::ffi::c_void;

use super::errors::{guard, produce};
use super::pointers::{array, check_pointer, input};
use crate::constants::*;
use crate::error::fail;
use crate::handle::status::{Form, mpishim_status};
use crate::handle::{mpishim_handle, sentinel};

/// Reads the native status in the `nbytes` at `native`; `form` is an `MPISHIM_STATUS_` constant.
/// The count is in elements of `datatype`. Any language's `MPI_STATUS_IGNORE` is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_status_from_native(
    form: i32,
    native: *const c_void,
    nbytes: usize,
    datatype: mpishim_handle,
    out: *mut mpishim_status,
) -> mpishim_result {
    let read = || {
        check_pointer(native, "native")?;
        let form = Form::new(form, datatype)?;
        if sentinel::is_ignored_status(form.mpi, native.addr()) {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "the status is MPI_STATUS_IGNORE, which holds nothing; pass a real one"
            );
        }
        // SAFETY: by the header's rules for pointers.
        form.read(unsafe { array(native.cast(), form.nbytes(nbytes)?, "native")? })
    };
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", read) }
}

/// Writes a status, whose count is in elements of `datatype`, in a native form into the `nbytes`
/// at `native`. To any language's `MPI_STATUS_IGNORE` it writes nothing, and succeeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_status_to_native(
    status: *const mpishim_status,
    datatype: mpishim_handle,
    form: i32,
    native: *mut c_void,
    nbytes: usize,
) -> mpishim_result {
    guard(|| {
        // SAFETY: by the header's rules for pointers.
        let status = unsafe { input(status, "status")? };
        let form = Form::new(form, datatype)?;
        if sentinel::is_ignored_status(form.mpi, native.addr()) {
            return Ok(());
        }
        check_pointer(native, "native")?;
        form.nbytes(nbytes)?;
        // SAFETY: there is room.
        unsafe { form.write(*status, native.cast()) }
    })
}

/// Translates an address that came from Fortran: `MPI_IN_PLACE` and the other sentinels become C's,
/// and any other address stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_sentinel_f2c(
    address: *const c_void,
    out: *mut *mut c_void,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    unsafe {
        produce(out, "out", || {
            sentinel::f2c(address.expose_provenance()).map(|it| it as *mut c_void)
        })
    }
}

/// Which `MPISHIM_SENTINEL_` constant Fortran keeps at `address`, or 0 for none. `integer_bytes` is
/// the size of the caller's Fortran integers, 4 or 8, or 0 if that is unknown. It decides in a
/// process that mixes the two, where MPICH keeps different sentinels at one address.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_sentinel_find(
    address: *const c_void,
    integer_bytes: usize,
    out: *mut i32,
) -> mpishim_result {
    let find = || Ok(sentinel::find(address.addr(), integer_bytes)?.unwrap_or(0));
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", find) }
}

/// Tells `mpishim_sentinel_f2c` where Fortran keeps a sentinel. It is needed only where the
/// variable is not exported under a known name, as in a static link.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_sentinel_register(
    sentinel: i32,
    fortran_address: *const c_void,
) -> mpishim_result {
    guard(|| {
        check_pointer(fortran_address, "fortran_address")?;
        sentinel::register(sentinel, fortran_address.addr())
    })
}
