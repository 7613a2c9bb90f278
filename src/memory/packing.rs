//! How strided CUDA memory would be packed, for the doctor.

use super::driver::Location;
use super::drivers;
use super::kernel::Kernels;
use super::place::Access;
use crate::constants::*;
use crate::error::Result;
use crate::os::Library;

/// Loads and initialises the machine's CUDA driver, which nothing else in mpishim does.
pub(crate) fn start_cuda() {
    let Ok(library) = Library::open("libcuda.so.1", false) else { return };
    if let Some(init) = library.symbol("cuInit") {
        // SAFETY: that is the function's signature. If it fails, CUDA stays uninitialised.
        unsafe { std::mem::transmute::<usize, unsafe extern "C" fn(u32) -> i32>(init)(0) };
    }
    // A running driver must stay loaded.
    std::mem::forget(library);
}

/// Whether the kernels work on the first device, or why not. `None` unless CUDA is running.
pub(crate) fn cuda_kernels() -> Option<Result<()>> {
    let (device, driver) = drivers::all().ok()?.find(|it| it.0 == MPISHIM_DEVICE_CUDA)?;
    if !driver.has_streams() {
        return None;
    }
    match Access::new(device, driver, &Location::of_device(0, 0), std::ptr::null_mut()) {
        Ok(access) => Some(Kernels::of(&access)?.map(|_| ())),
        Err(error) => Some(Err(error)),
    }
}
