//! Buffered sends: their area, and their persistent form.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::*};

use super::message::{Message, Post};
use super::pending::Repost;
use crate::constants::*;
use crate::error::{Result, fail, try_box};
use crate::handle::active;
use crate::mpi::{Mpi, Raw, output};

/// The area that we attached for buffered sends, from `malloc`; or null.
static AREA: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
/// The largest `MPI_BSEND_OVERHEAD` of any ABI.
const OVERHEAD: i64 = 512;

pub(crate) fn bsend_attach(nbytes: i64, messages: i64) -> Result<()> {
    let mpi = active()?;
    if nbytes < 0 || messages < 0 {
        return fail!(
            MPISHIM_ERR_COUNT,
            "a buffered-send area for {nbytes} bytes in {messages} messages: neither may be negative"
        );
    }
    let Ok(total) =
        c_int::try_from(messages.max(1).saturating_mul(OVERHEAD).saturating_add(nbytes))
    else {
        return fail!(
            MPISHIM_ERR_RANGE,
            "a buffered-send area for {nbytes} bytes in {messages} messages is over MPI's limit of 2 GiB"
        );
    };
    // SAFETY: it takes any size.
    let area = unsafe { libc::malloc(total as usize) };
    if area.is_null() {
        return fail!(MPISHIM_ERR_NO_MEMORY, "no memory for a buffered-send area of {total} bytes");
    }
    let outcome = match AREA.compare_exchange(null_mut(), area, AcqRel, Relaxed) {
        // SAFETY: the area has that size, and is kept until it is detached.
        Ok(_) => unsafe { mpi.MPI_Buffer_attach(area.cast(), total) }
            .inspect_err(|_| AREA.store(null_mut(), Release)),
        Err(_) => {
            fail!(MPISHIM_ERR_PENDING, "a buffered-send area is already attached; detach it first")
        }
    };
    // SAFETY: MPI does not have it.
    outcome.inspect_err(|_| unsafe { libc::free(area) })
}

pub(crate) fn bsend_detach() -> Result<()> {
    let (mpi, area) = (active()?, AREA.swap(null_mut(), AcqRel));
    if area.is_null() {
        return fail!(MPISHIM_ERR_NOT_OWNED, "no buffered-send area was attached through mpishim");
    }
    // SAFETY: an area is attached. MPI returns once it has sent what is in it, and has let it go.
    unsafe {
        mpi.MPI_Buffer_detach(&mut null_mut(), &mut 0)
            .inspect_err(|_| AREA.store(area, Release))?;
        libc::free(area);
    }
    Ok(())
}

/// A persistent request that is never started. It keeps its communicator and its datatype alive
/// when the user frees them, as any persistent request must.
struct Anchor(&'static Mpi, Raw);

impl Drop for Anchor {
    fn drop(&mut self) {
        // SAFETY: the request is ours and inactive, and a transfer is dropped only while MPI runs.
        let _ = unsafe { self.0.MPI_Request_free(&mut self.1) };
    }
}

/// Stands in for a persistent buffered send, with a new buffered send at each start.
///
/// # Safety
/// The message's memory lasts as long as the result.
pub(super) unsafe fn reposted(mpi: &'static Mpi, message: Message) -> Result<Repost> {
    // SAFETY: the caller keeps the memory, and the anchor keeps the handles.
    let post = move |call: Post, request| unsafe { message.post(mpi, call, request) };
    let anchor = Anchor(mpi, output(|request| post(Mpi::MPI_Bsend_init, request))?);
    Ok(try_box(move |request| {
        let _held = &anchor;
        post(Mpi::MPI_Ibsend, request)
    })?)
}
