//! The kinds of device that the process has.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::driver::Driver;
use super::{cuda::Cuda, hip::Hip, registered};
use crate::constants::*;
use crate::error::{Result, need_bytes};
use crate::os;

static CUDA: OnceLock<Cuda> = OnceLock::new();
static HIP: OnceLock<Hip> = OnceLock::new();

/// The loader's count of objects at the last look for them.
static LOADS_AT_LAST_SEARCH: AtomicU64 = AtomicU64::new(u64::MAX);

/// Whether it is known without a look, or a call, that all memory is the host's.
#[inline(always)]
pub(crate) fn has_no_devices() -> bool {
    Some(LOADS_AT_LAST_SEARCH.load(Ordering::Acquire)) == os::known_loads()
        && CUDA.get().is_none()
        && HIP.get().is_none()
        && registered::devices().next().is_none()
}

/// Picks up the drivers that the process has loaded since the last look. It loads none itself.
fn discover() -> Result<()> {
    let loads = os::loads();
    if LOADS_AT_LAST_SEARCH.load(Ordering::Acquire) == loads {
        return Ok(());
    }
    need_bytes(4096)?;
    if CUDA.get().is_none()
        && let Some(cuda) = Cuda::find()
    {
        CUDA.get_or_init(|| cuda);
    }
    if HIP.get().is_none()
        && let Some(hip) = Hip::find()
    {
        HIP.get_or_init(|| hip);
    }
    LOADS_AT_LAST_SEARCH.store(loads, Ordering::Release);
    Ok(())
}

/// CUDA, once it has been discovered.
pub(super) fn cuda() -> Option<&'static Cuda> {
    CUDA.get()
}

/// The driver of a device that some buffer has been found on.
pub(super) fn get(device: mpishim_device) -> Option<&'static dyn Driver> {
    match device {
        MPISHIM_DEVICE_CUDA => Some(CUDA.get()?),
        MPISHIM_DEVICE_HIP => Some(HIP.get()?),
        _ => Some(registered::get(device)?),
    }
}

/// Every driver in the process. Registered ones come first, so that they can claim any memory.
#[inline]
pub(super) fn all() -> Result<impl Iterator<Item = (mpishim_device, &'static dyn Driver)>> {
    discover()?;
    let devices = registered::devices().chain([MPISHIM_DEVICE_CUDA, MPISHIM_DEVICE_HIP]);
    Ok(devices.filter_map(|device| Some((device, get(device)?))))
}
