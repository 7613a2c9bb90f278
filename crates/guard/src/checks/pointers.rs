//! The checks on a buffer or another pointer: Fortran's sentinels in C, and a device's memory.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mpishim_mpi::hash;
use mpishim_sys::*;

use super::context::{Context, sentinel_at};
use super::mistake::{Cause, Checked, mistake};
use crate::mpi::output;
use crate::table::{Form, Parameter};

const PLACES: usize = 4096;

/// A cache of the addresses that would pass in any call: neither a sentinel nor a device's memory.
static CACHE: [AtomicUsize; PLACES] = [const { AtomicUsize::new(0) }; PLACES];

#[inline(always)]
fn place(address: usize) -> &'static AtomicUsize {
    &CACHE[hash::index::<PLACES>(address)]
}

#[inline(always)]
pub fn is_checked(address: usize) -> bool {
    place(address).load(Relaxed) == address
}

pub fn clear_cache() {
    CACHE.iter().filter(|it| it.load(Relaxed) != 0).for_each(|it| it.store(0, Relaxed));
}

/// Checks an argument, if it is such a pointer. Its memory is not read.
pub fn check(context: Context, parameter: &Parameter) -> Checked {
    let call = context.call;
    let (address, length) = match parameter.form {
        Form::Buffer(length) => (call.buffer(parameter.position).unwrap_or(0), Some(length)),
        Form::Status | Form::MaybeSentinel if !call.is_fortran() => {
            (call.word(parameter.position), None)
        }
        _ => return Ok(()),
    };
    if is_checked(address) {
        return Ok(());
    }
    let message = if let Some(name) = fortran_sentinel(address) {
        (!call.is_fortran()).then(|| format!(
            "{address:#x} is Fortran's MPI_{name}, which C takes for ordinary memory; translate it with mpishim_sentinel_f2c, or pass C's MPI_{name}"
        ))
    } else if let Some(device) = unreachable_device(address) {
        length.is_some_and(|it| context.length(it) != Some(0)).then(|| format!(
            "{address:#x} is {device} memory, and this {} is not GPU-aware; copy it to the host, use a GPU-aware MPI, or let mpishim stage it",
            context.mpi.name
        ))
    } else {
        place(address).store(address, Relaxed);
        None
    };
    message
        .filter(|_| context.is_read(parameter))
        .map_or(Ok(()), |it| Err(mistake(it, Cause::Told)))
}

/// The name of the sentinel at an address, unless C's has the same.
fn fortran_sentinel(address: usize) -> Option<&'static str> {
    let sentinel = sentinel_at(address)?;
    // SAFETY: the output has room.
    let in_c = output(|out| unsafe { mpishim_sentinel_get(sentinel, out) });
    let mut named = CONSTANTS.iter().filter(|it| it.1 == sentinel.into());
    named
        .find_map(|it| it.0.strip_prefix("SENTINEL_"))
        .filter(|_| !in_c.is_ok_and(|it| it.addr() == address))
}

/// Whose memory an address is, if MPI says that it cannot use that.
fn unreachable_device(address: usize) -> Option<&'static str> {
    // SAFETY: the output has room, and the memory is not read.
    let buffer =
        output(|out| unsafe { mpishim_buffer_wrap(address as _, 1, ELEMENT_BYTE, 0, out) });
    let device = buffer.ok().filter(|it| it.memory == MEMORY_DEVICE)?.device;
    // SAFETY: the output has room.
    (output(|out| unsafe { mpishim_gpu_aware(device, out) }) == Ok(GPU_AWARE_NO)).then_some(
        match device {
            DEVICE_CUDA => "CUDA",
            DEVICE_HIP => "HIP",
            _ => "a registered device's",
        },
    )
}
