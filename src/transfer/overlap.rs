//! The two buffers of a call that may share memory.

use crate::buffer::View;
use crate::constants::*;
use crate::error::{Result, fail};

/// The further mapping options for a call's send buffer and for its receive buffer.
#[derive(Clone, Copy, Default)]
pub(super) struct Apart {
    pub(super) send: u32,
    pub(super) recv: u32,
}

/// Refuses buffers that plainly overlap, as MPI does. Strided ones and records with gaps may
/// interleave, or overlap in ways that are costly to find.
/// One of those is copied, so that what is sent is what the buffer
/// held before the call, whichever way each would travel alone.
#[inline(always)]
pub(super) fn keep_apart(send: &View, recv: &View) -> Result<Apart> {
    let (first, second) = (send.bytes(), recv.bytes());
    if !meet(&first, &second) {
        return Ok(Apart::default());
    }
    separate(send, recv)
}

#[inline(never)]
fn separate(send: &View, recv: &View) -> Result<Apart> {
    let types = (send.custom_datatype(), recv.custom_datatype());
    let same_start = send.address() == recv.address() && types.0 == types.1;
    if same_start || (send.is_contiguous() && recv.is_contiguous()) {
        return fail!(
            MPISHIM_ERR_BUFFER,
            "the send and receive buffers overlap; use the in-place or replace form, or a copy"
        );
    }
    Ok(match types {
        // Staging parts them already.
        _ if send.is_excerpt() || recv.is_excerpt() => Apart::default(),
        (None, None) if send.interleaves_with(recv) => Apart::default(),
        _ if !send.has_users_datatype() => Apart { send: MPISHIM_MAP_COPY, recv: 0 },
        _ if !recv.has_users_datatype() => Apart { send: 0, recv: MPISHIM_MAP_COPY },
        // Only MPI knows where the user's own datatypes lie, and its rules hold for them.
        _ => Apart::default(),
    })
}

/// Whether two ranges of addresses share one.
#[inline(always)]
pub(super) fn meet(first: &std::ops::Range<usize>, second: &std::ops::Range<usize>) -> bool {
    first.start.max(second.start) < first.end.min(second.end)
}
