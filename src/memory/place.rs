//! Finding out which device an address belongs to, and working in that device's context.

use std::ffi::c_void;
use std::ops::Range;

use super::driver::{Direction, Driver, Entered, Location, Region};
use super::drivers;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::os;

/// The kind of memory (an `MPISHIM_MEMORY_` constant) and the device of a buffer whose first
/// element is at `address` and which touches `bytes`.
pub(crate) fn classify(address: usize, bytes: &Range<usize>) -> Result<(i32, mpishim_device)> {
    for (device, driver) in drivers::all()? {
        if let Some(location) = driver.locate(address)? {
            match check_bounds(driver, &location, bytes) {
                Ok(()) => return Ok((location.memory, device)),
                Err(_) if location.memory == MPISHIM_MEMORY_PINNED && is_readable(bytes) => break,
                Err(error) => return Err(error),
            }
        }
    }
    Ok((MPISHIM_MEMORY_HOST, MPISHIM_DEVICE_NONE))
}

/// Whether the host can read both ends, as it can of an array that is only partly page-locked.
fn is_readable(bytes: &Range<usize>) -> bool {
    [bytes.start, bytes.end - 1].into_iter().all(|address| os::peek::<1>(address).is_some())
}

fn check_bounds(driver: &dyn Driver, location: &Location, bytes: &Range<usize>) -> Result<()> {
    let Some(mut known) = location.allocation.clone().filter(|_| !bytes.is_empty()) else {
        return Ok(());
    };
    while bytes.start < known.start || bytes.end > known.end {
        let joins = driver.joins_allocations() && location.memory == MPISHIM_MEMORY_DEVICE;
        let next = if bytes.start < known.start { known.start - 1 } else { known.end };
        let neighbour = if joins { driver.locate(next)? } else { None };
        let is_alike =
            |it: &Location| (it.memory, it.ordinal) == (location.memory, location.ordinal);
        let Some(more) = neighbour.filter(is_alike).and_then(|it| it.allocation) else {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "the buffer covers {} bytes from {:#x}, beyond its {} allocation of {} bytes from {:#x}; \
                 check its length and strides, which count bytes",
                bytes.len(),
                bytes.start,
                driver.name(),
                known.len(),
                known.start
            );
        };
        known = known.start.min(more.start)..known.end.max(more.end);
    }
    Ok(())
}

/// Memory that a device may be working on, and the stream whose work must be waited for.
#[derive(Clone)]
pub(crate) struct Place {
    /// `MPISHIM_DEVICE_NONE` for plain host memory, which some devices can reach too.
    pub(crate) device: mpishim_device,
    pub(crate) bytes: Range<usize>,
    pub(crate) stream: *mut c_void,
}

impl Place {
    /// Asks the driver again, since the memory may have been freed after it was classified.
    fn locate(&self) -> Result<(&'static dyn Driver, Location)> {
        let Some(driver) = drivers::get(self.device) else {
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

    /// Waits for the work queued on the stream.
    pub(crate) fn wait(&self) -> Result<()> {
        if self.device != MPISHIM_DEVICE_NONE {
            return self.enter()?.wait();
        }
        let mut running = drivers::all()?.filter(|(_, driver)| driver.has_streams());
        match (running.next(), running.next()) {
            (None, _) => Ok(()),
            (Some((device, driver)), None) => {
                // SAFETY: the user keeps the stream alive, and no other driver can have made it.
                let location = unsafe { driver.locate_stream(self.stream) }?;
                Access::new(device, driver, &location, self.stream)?.wait()
            }
            (Some((_, first)), Some((_, second))) => fail!(
                MPISHIM_ERR_DEVICE,
                "the buffer is plain host memory with a stream, which could be a {} or a {} one; \
                 wait for the stream yourself, and give the buffer none",
                first.name(),
                second.name()
            ),
        }
    }

    /// Enters the context of pinned, managed or device memory.
    pub(crate) fn enter(&self) -> Result<Access> {
        let (driver, location) = self.locate()?;
        Access::new(self.device, driver, &location, self.stream)
    }
}

/// A device's context, current on this thread until this is dropped.
pub(crate) struct Access {
    pub(super) driver: &'static dyn Driver,
    pub(super) device: mpishim_device,
    stream: *mut c_void,
    entered: Entered,
}

impl Access {
    pub(super) fn new(
        device: mpishim_device,
        driver: &'static dyn Driver,
        location: &Location,
        stream: *mut c_void,
    ) -> Result<Self> {
        Ok(Self { entered: driver.enter(location)?, driver, device, stream })
    }

    pub(super) fn context(&self) -> usize {
        self.entered.context
    }

    pub(super) fn stream(&self) -> *mut c_void {
        self.stream
    }

    /// Whether this, entered directly inside `outer`, has the same context and stream.
    pub(crate) fn repeats(&self, outer: &Self) -> bool {
        !self.entered.switched && (self.device, self.stream) == (outer.device, outer.stream)
    }

    /// Whether the context stays current afterwards, when MPI is called.
    pub(crate) fn is_the_threads_own(&self) -> bool {
        !self.entered.switched
    }

    pub(crate) fn wait(&self) -> Result<()> {
        // SAFETY: the user keeps a buffer's stream alive for as long as the buffer is used.
        unsafe { self.driver.synchronize(self.stream) }
    }

    /// Makes what is queued next start after the stream's earlier work.
    pub(crate) fn follow_stream(&self) -> Result<()> {
        if self.driver.orders_copies() { Ok(()) } else { self.wait() }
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
