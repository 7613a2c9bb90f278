//! What the Fortran library needs to call the host itself, in its fast path. `crates/fortran` compiles
//! this file too.

use std::ffi::c_char;
use std::sync::atomic::AtomicU64;

use mpishim_mpi::{Mpi, Raw, Role, Status};

/// A predefined handle of the standard ABI.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Predefined {
    pub native: Raw,
    /// Its `MPISHIM_KIND_` constant, or 0 if there is no such handle or the host lacks it.
    pub kind: i32,
    /// Whether it is a datatype whose reductions the face may have to replace.
    pub is_suspect: bool,
}

/// The functions translate as the face of the portable `mpi.h` does.
#[repr(C)]
pub struct Direct {
    /// Its `calls` have what we supply.
    pub mpi: Mpi,
    /// By their values.
    pub predefined: [Predefined; 1024],
    /// A status of the host's whose public fields show that they have not been written.
    pub unwritten_status: Status,
    /// Unless it is 0, the face must hear of each request that is freed.
    pub kept: &'static AtomicU64,
    pub code_back: extern "C-unwind" fn(role: Role, native: i32) -> i32,
    pub status_back: unsafe extern "C-unwind" fn(native: *const Status, given: *mut Status),
    /// Gives the guest's code for the failure of a function in `mpi.calls`.
    pub failed: unsafe extern "C-unwind" fn(i32, function: *const c_char, Role, owner: Raw) -> i32,
}
