//! Devices that the user describes with callbacks.

use std::ffi::c_void;
use std::mem::transmute;
use std::sync::OnceLock;

use super::driver::{Direction, Driver, Location, Region};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::os;

/// How to use a kind of device other than CUDA and HIP. The callbacks may be called on any thread
/// that calls mpishim, until the process ends.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_camel_case_types)]
pub struct mpishim_device_callbacks {
    /// `sizeof(mpishim_device_callbacks)`.
    pub struct_size: usize,
    /// The first argument of every callback.
    pub context: *mut c_void,
    /// Returns 1 if `address` is this device's memory and 0 if it is not. With 1 it may store the
    /// bounds of the allocation in `base` and `nbytes`, and buffers that leave them are refused.
    pub locate: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            address: *const c_void,
            base: *mut *mut c_void,
            nbytes: *mut usize,
        ) -> i32,
    >,
    /// Copies from the device, or queues that copy on `stream`. Returns 0 on success.
    pub to_host: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            host: *mut c_void,
            device: *const c_void,
            nbytes: usize,
            stream: *mut c_void,
        ) -> i32,
    >,
    /// Copies to the device, or queues that copy on `stream`. Returns 0 on success.
    pub to_device: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            device: *mut c_void,
            host: *const c_void,
            nbytes: usize,
            stream: *mut c_void,
        ) -> i32,
    >,
    /// Waits for all that is queued on `stream`. Returns 0 on success. May be NULL if the device
    /// never queues work.
    pub synchronize: Option<unsafe extern "C" fn(context: *mut c_void, stream: *mut c_void) -> i32>,
}

type Pointer = *mut c_void;
type Locate = unsafe extern "C-unwind" fn(Pointer, *const c_void, *mut Pointer, *mut usize) -> i32;
type Copier = unsafe extern "C-unwind" fn(Pointer, Pointer, *const c_void, usize, Pointer) -> i32;
type Wait = unsafe extern "C-unwind" fn(Pointer, Pointer) -> i32;

pub(super) struct Registered {
    context: *mut c_void,
    locate: Locate,
    to_host: Copier,
    to_device: Copier,
    synchronize: Option<Wait>,
}

// SAFETY: whoever registers callbacks agrees that any thread may call them with their context.
unsafe impl Send for Registered {}
// SAFETY: as for `Send`.
unsafe impl Sync for Registered {}

const FIRST: mpishim_device = 16;
static DEVICES: [OnceLock<Registered>; 16] = [const { OnceLock::new() }; 16];

/// # Safety
/// The callbacks behave as their documentation says.
pub(crate) unsafe fn register(callbacks: &mpishim_device_callbacks) -> Result<mpishim_device> {
    let &mpishim_device_callbacks { context, synchronize, .. } = callbacks;
    let (Some(locate), Some(to_host), Some(to_device)) =
        (callbacks.locate, callbacks.to_host, callbacks.to_device)
    else {
        return fail!(
            MPISHIM_ERR_NULL_POINTER,
            "a callback is NULL; a device needs locate, to_host and to_device"
        );
    };
    // SAFETY: these are the same signatures, of functions that may also throw.
    let registered = || unsafe {
        Registered {
            context,
            locate: transmute::<usize, Locate>(locate as usize),
            to_host: transmute::<usize, Copier>(to_host as usize),
            to_device: transmute::<usize, Copier>(to_device as usize),
            synchronize: synchronize.map(|wait| transmute::<usize, Wait>(wait as usize)),
        }
    };
    for (device, slot) in (FIRST..).zip(&DEVICES) {
        if slot.set(registered()).is_ok() {
            return Ok(device);
        }
    }
    fail!(
        MPISHIM_ERR_RANGE,
        "{} kinds of device are registered, which is the limit; register each kind once",
        DEVICES.len()
    )
}

#[inline]
pub(super) fn get(device: mpishim_device) -> Option<&'static Registered> {
    DEVICES.get(usize::try_from(device.checked_sub(FIRST)?).ok()?)?.get()
}

#[inline]
pub(super) fn devices() -> impl Iterator<Item = mpishim_device> {
    (FIRST..).take_while(|&device| get(device).is_some())
}

/// Runs a callback, whose results up to `most` mean success.
fn run(name: &str, most: i32, callback: impl FnOnce() -> i32) -> Result<i32> {
    match os::catching(callback) {
        Ok(code) if (0..=most).contains(&code) => Ok(code),
        Ok(code) => fail!(
            MPISHIM_ERR_DEVICE,
            "the {name} callback of a registered device failed with {code}"
        ),
        Err(thrown) => {
            fail!(MPISHIM_ERR_DEVICE, "the {name} callback of a registered device {thrown}")
        }
    }
}

impl Driver for Registered {
    fn name(&self) -> &'static str {
        "registered device"
    }

    fn locate(&self, address: usize) -> Result<Option<Location>> {
        let (mut base, mut nbytes) = (std::ptr::null_mut(), 0);
        // SAFETY: the promise made to `register`.
        let locate = || unsafe {
            (self.locate)(self.context, address as *const c_void, &raw mut base, &raw mut nbytes)
        };
        if run("locate", 1, locate)? == 0 {
            return Ok(None);
        }
        let allocation = (nbytes > 0).then(|| base.addr()..base.addr().saturating_add(nbytes));
        Ok(Some(Location { allocation, ..Location::of_device(0, 0) }))
    }

    fn has_streams(&self) -> bool {
        self.synchronize.is_some()
    }

    fn orders_copies(&self) -> bool {
        false
    }

    unsafe fn synchronize(&self, stream: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise, and the one made to `register`.
        let wait = || self.synchronize.map_or(0, |wait| unsafe { wait(self.context, stream) });
        run("synchronize", 0, wait).map(drop)
    }

    unsafe fn copy(
        &self,
        direction: Direction,
        region: &Region,
        stream: *mut c_void,
    ) -> Result<()> {
        let [from, to] = direction.order(region.host, region.device);
        let (name, copy) = match direction {
            Direction::ToHost => ("to_host", self.to_host),
            Direction::ToDevice => ("to_device", self.to_device),
        };
        // SAFETY: the caller's promise; with no pitch allowed, the region is one row.
        let copy = || unsafe { copy(self.context, to.cast(), from.cast(), region.width, stream) };
        run(name, 0, copy).map(drop)
    }
}
