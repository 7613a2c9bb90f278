//! The checked arguments of a send or a receive.

use std::ffi::c_int;

use super::Comm;
use super::operand::Operand;
use crate::buffer::MAP_NOTHING;
use crate::buffer::bounded::Bounded;
use crate::error::Result;
use crate::mpi::{Int, Mpi, Raw};

/// A checked peer and tag, in MPI's form.
#[derive(Clone, Copy)]
pub(super) struct Envelope {
    pub(super) peer: c_int,
    pub(super) tag: c_int,
}

impl Envelope {
    #[inline]
    pub(super) fn has_peer(&self, mpi: &Mpi) -> bool {
        self.peer != mpi.int(Int::PROC_NULL)
    }

    /// These mapping options, and no staging at the edge of a grid, where there is no peer.
    #[inline]
    pub(super) fn options(&self, mpi: &Mpi, options: u32) -> u32 {
        if self.has_peer(mpi) { options } else { options | MAP_NOTHING }
    }
}

/// A count and a datatype for MPI, which keeps the datatype for as long as a call needs it.
pub(super) struct Described {
    pub(super) count: c_int,
    pub(super) datatype: Raw,
    pub(super) _made: Option<Bounded>,
}

/// A function that makes the request of a send or a receive.
pub(super) type Post =
    unsafe fn(&Mpi, *mut u8, c_int, Raw, c_int, c_int, Raw, *mut Raw) -> Result<()>;

/// The checked arguments of such a function.
#[derive(Clone, Copy)]
pub(super) struct Message {
    address: *mut u8,
    count: c_int,
    datatype: Raw,
    envelope: Envelope,
    comm: Raw,
}

// SAFETY: the address is of memory that is tied to no thread.
unsafe impl Send for Message {}

impl Message {
    #[inline(always)]
    pub(super) fn new(
        comm: Comm,
        Operand { address, .. }: &Operand,
        &Described { count, datatype, .. }: &Described,
        envelope: Envelope,
    ) -> Self {
        Self { address: *address, count, datatype, envelope, comm: comm.raw }
    }

    /// # Safety
    /// The operand and the communicator are alive, and `request` can be written.
    #[inline(always)]
    pub(super) unsafe fn post(self, mpi: &Mpi, post: Post, request: *mut Raw) -> Result<()> {
        let Self { address, count, datatype, envelope: Envelope { peer, tag }, comm } = self;
        // SAFETY: the caller's promise.
        unsafe { post(mpi, address, count, datatype, peer, tag, comm, request) }
    }
}
