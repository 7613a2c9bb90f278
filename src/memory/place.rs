//! Finding out which device an address belongs to, and working in that device's context.

use std::ffi::{c_int, c_void};
use std::ops::Range;

use super::driver::{self, Direction, Driver, Location, Region};
use crate::constants::*;
use crate::error::{Result, fail};

/// The kind of memory (an `MPISHIM_MEMORY_` constant) and the device of a buffer whose first
/// element is at `address` and which touches `bytes`.
pub(crate) fn classify(address: usize, bytes: &Range<usize>) -> Result<(i32, mpishim_device)> {
    for (device, driver) in driver::all() {
        if let Some(location) = driver.locate(address)? {
            check_bounds(driver, &location, bytes)?;
            return Ok((location.memory, device));
        }
    }
    Ok((MPISHIM_MEMORY_HOST, MPISHIM_DEVICE_NONE))
}

fn check_bounds(driver: &dyn Driver, location: &Location, bytes: &Range<usize>) -> Result<()> {
    match &location.allocation {
        Some(allocation)
            if !bytes.is_empty()
                && (bytes.start < allocation.start || bytes.end > allocation.end) =>
        {
            fail!(
                MPISHIM_ERR_BUFFER,
                "the buffer covers {} bytes from {:#x}, beyond its {} allocation of {} bytes from {:#x}; \
             check its length and strides, which count bytes",
                bytes.len(),
                bytes.start,
                driver.name(),
                allocation.len(),
                allocation.start
            )
        }
        _ => Ok(()),
    }
}

/// Pinned, managed or device memory, and the stream whose work on it must be waited for.
#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) device: mpishim_device,
    pub(crate) bytes: Range<usize>,
    pub(crate) stream: *mut c_void,
}

impl Place {
    /// Asks the driver again, since the memory may have been freed after it was classified.
    fn locate(&self) -> Result<(&'static dyn Driver, Location)> {
        let Some(driver) = driver::get(self.device) else {
            return fail!(
                MPISHIM_ERR_DEVICE,
                "the buffer is on device {}, which this process does not have; leave that field as the constructor set it",
                self.device
            );
        };
        let Some(location) = driver.locate(self.bytes.start)? else {
            return fail!(
                MPISHIM_ERR_FREED,
                "{:#x} is no longer {} memory; keep it allocated for as long as its buffer is used",
                self.bytes.start,
                driver.name()
            );
        };
        check_bounds(driver, &location, &self.bytes)?;
        Ok((driver, location))
    }

    pub(crate) fn ordinal(&self) -> Result<i32> {
        Ok(self.locate()?.1.ordinal)
    }

    /// Enters the memory's context and waits for the work queued on its stream.
    pub(crate) fn access(&self) -> Result<Access> {
        let access = self.enter()?;
        access.wait()?;
        Ok(access)
    }

    pub(crate) fn enter(&self) -> Result<Access> {
        let (driver, location) = self.locate()?;
        Ok(Access {
            entered: driver.enter(&location)?,
            driver,
            device: self.device,
            stream: self.stream,
        })
    }
}

/// A device's context, current on this thread until this is dropped.
pub(crate) struct Access {
    pub(super) driver: &'static dyn Driver,
    pub(super) device: mpishim_device,
    stream: *mut c_void,
    entered: Option<c_int>,
}

impl Access {
    pub(crate) fn wait(&self) -> Result<()> {
        // SAFETY: the user keeps a buffer's stream alive for as long as the buffer is used.
        unsafe { self.driver.synchronize(self.stream) }
    }

    /// The largest pitch of a region with several rows; 0 if there can be only one.
    pub(crate) fn max_pitch(&self) -> usize {
        self.driver.max_pitch()
    }

    /// Queues a copy on the stream.
    ///
    /// # Safety
    /// Both sides of the region stay valid until `wait` returns, and its pitch is allowed.
    pub(crate) unsafe fn copy(&self, direction: Direction, region: &Region) -> Result<()> {
        // SAFETY: the caller's promise, and as in `wait`.
        unsafe { self.driver.copy(direction, region, self.stream) }
    }
}

impl Drop for Access {
    fn drop(&mut self) {
        self.driver.leave(self.entered);
    }
}
