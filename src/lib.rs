//! Carries MPI handles and buffers between C, Fortran and Python, with one binary for every MPI.
//!
//! The product is the C interface in `mpishim.h`. Rust code gets [`Handle`], which is the C
//! interface's `mpishim_handle` and so may be a parameter of an `extern "C"` function. The
//! `linked` feature adds `NativeHandle`, which converts it to and from the handles of mpi-sys.

#![warn(missing_docs)]
#![allow(
    clippy::bind_instead_of_map,
    reason = "`or_else(|_| fail!(..))` is how errors are reworded"
)]

#[cfg(not(all(target_pointer_width = "64", target_endian = "little")))]
compile_error!("mpishim supports only 64-bit little-endian machines");

mod buffer;
mod capi;
mod constants;
mod doctor;
mod error;
mod handle;
#[cfg(feature = "linked")]
mod linked;
mod memory;
mod mpi;
mod os;
mod serial;
/// cbindgen:ignore
mod slots;
/// cbindgen:ignore
mod transfer;

pub use error::Error;
pub use handle::Handle;
#[cfg(feature = "linked")]
pub use linked::NativeHandle;

/// The release, such as `"0.3.0"`.
/// cbindgen:ignore
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
