//! Conversion to and from the handles of mpi-sys, and so of rsmpi.

use std::ffi::{CStr, c_char};
use std::mem::{transmute, transmute_copy};

use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::Kind;
use crate::{Handle, handle, os};

/// A handle type of mpi-sys, such as `MPI_Comm`. Needs the `linked` feature.
///
/// Both conversions check the handle and borrow it: whoever owned it still has to free it.
pub trait NativeHandle: Sized {
    /// The native form of a live or null handle of this kind.
    fn from_handle(handle: Handle) -> Result<Self>;

    /// Wraps a live or null handle.
    fn to_handle(self) -> Result<Handle>;
}

macro_rules! native_handles {
    ($($(#[$condition:meta])? $type:ident: $kind:ident,)*) => {$(
        $(#[$condition])?
        impl NativeHandle for mpi_sys::$type {
            fn from_handle(handle: Handle) -> Result<Self> {
                let value = checked_value(handle, Kind::$kind)?;
                // SAFETY: the type is an integer or a pointer, and its bytes are the value's first.
                Ok(unsafe { transmute_copy(&value) })
            }

            fn to_handle(self) -> Result<Handle> {
                let mut handle = Handle::from_value(Kind::$kind, value_of(self))?;
                // Only this copy of the crate could read the generation.
                handle.drop_generation();
                Ok(handle)
            }
        }
    )*};
}

native_handles! {
    MPI_Comm: Comm,
    MPI_Group: Group,
    MPI_Info: Info,
    MPI_Win: Win,
    MPI_Datatype: Datatype,
    MPI_Op: Op,
    MPI_Request: Request,
    MPI_Message: Message,
    MPI_File: File,
    MPI_Errhandler: Errhandler,
    #[cfg(mpi_sessions)]
    MPI_Session: Session,
}

/// The bytes of a native handle, zero-extended.
fn value_of<T>(native: T) -> u64 {
    const { assert!(size_of::<T>() <= size_of::<u64>()) };
    let mut value = 0_u64;
    // SAFETY: it fits, and an integer or a pointer has no padding.
    unsafe { (&raw mut value).cast::<T>().write(native) };
    value
}

/// A Rust library holds its own copy of this crate, which knows nothing of the handles that the
/// process's libmpishim owns. So that one does the check, if there is one.
fn checked_value(handle: Handle, kind: Kind) -> Result<u64> {
    type ToValue = extern "C" fn(Handle, mpishim_kind, &mut u64) -> mpishim_result;
    type LastError = extern "C" fn() -> *const c_char;
    // Only this copy knows which MPI it is linked to.
    handle::active()?;
    let [Some(to_value), Some(last_error)] =
        ["mpishim_to_value", "mpishim_last_error"].map(os::global_symbol)
    else {
        return handle.to_value(kind);
    };
    let mut value = 0;
    // SAFETY: these are the functions' signatures, and the message is a C string.
    unsafe {
        match transmute::<usize, ToValue>(to_value)(handle, kind as mpishim_kind, &mut value) {
            MPISHIM_OK => Ok(value),
            code => fail!(
                code,
                "{}",
                CStr::from_ptr(transmute::<usize, LastError>(last_error)()).to_string_lossy()
            ),
        }
    }
}
