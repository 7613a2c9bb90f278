//! Messages that are too long for their buffer, on an MPI that mishandles them.

use std::ffi::{c_int, c_void};

use super::message::{Described, Envelope};
use super::operand::Operand;
use super::{Comm, rarely};
use crate::buffer::Dense;
use crate::buffer::bounded::Bounded;
use crate::error::Result;
use crate::handle::status::NativeStatus;
use crate::mpi::{Mpi, Raw, output};

/// From this many bytes, a probe adds next to nothing to a receive.
const WORTH_A_PROBE: i64 = 1024;

impl Comm {
    /// # Safety
    /// The datatype is live.
    #[inline(always)]
    pub(super) unsafe fn describe(
        &self,
        (count, datatype): (c_int, Raw),
        bounded: bool,
    ) -> Result<Described> {
        if !bounded || count == 0 {
            return Ok(Described { count, datatype, _made: None });
        }
        // SAFETY: the caller's promise.
        let made = unsafe { Bounded::new(self.mpi, count, datatype) }?;
        Ok(Described { count: 1, datatype: made.raw(), _made: Some(made) })
    }

    /// What `outgoing` would make of a dense buffer, if that needs no datatype to be held.
    #[inline(always)]
    pub(super) fn outgoing_dense(&self, out: Dense, may_be_cut: bool) -> Option<Dense> {
        if !may_be_cut {
            return Some(out);
        }
        let datatype = Bounded::kept(self.mpi, out.count, out.datatype)?;
        Some(Dense { count: 1, datatype, item_size: out.nbytes(), ..out })
    }

    /// A buffer to receive into. No message may run over our own staging.
    #[inline(always)]
    pub(super) fn incoming(&self, into: &Operand) -> Result<Described> {
        self.outgoing(into, into.is_staged() && self.overruns)
    }

    /// A buffer to send, in a way that lets its receive fail if that is too short.
    #[inline(always)]
    pub(super) fn outgoing(&self, out: &Operand, may_be_cut: bool) -> Result<Described> {
        // SAFETY: the operand holds its datatype, or it was checked with the view.
        unsafe { self.describe((out.run.count, out.run.datatype), may_be_cut) }
    }

    /// Whether a receive that is too short for these bytes could succeed all the same, in any mode of
    /// sending. A synchronous send is reported, but would first run over the buffer.
    #[inline(always)]
    pub(super) fn may_cut_in_silence(&self, to: Envelope, nbytes: i64) -> bool {
        rarely(to.peer == self.cuts_to) && nbytes <= self.longest_cut.into()
    }

    /// Does what `MPI_Recv` does, for a buffer with room for `nbytes`.
    ///
    /// # Safety
    /// The arguments must be valid for that function.
    #[inline(always)]
    pub(super) unsafe fn receive(
        &self,
        data: (*mut u8, c_int, Raw),
        (nbytes, is_staged): (i64, bool),
        from: Envelope,
        status: *mut c_void,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            if (nbytes >= WORTH_A_PROBE || is_staged) && self.overruns {
                return Self::measure_and_receive((self.mpi, self.raw), data, nbytes, from, status);
            }
            self.mpi.receive(data, (from.peer, from.tag, self.raw), status)
        }
    }

    /// Only a message that is too long pays for the bounded datatype, which rules out RDMA.
    ///
    /// # Safety
    /// As for `receive`.
    #[inline(never)]
    unsafe fn measure_and_receive(
        (mpi, comm): (&'static Mpi, Raw),
        (address, count, datatype): (*mut u8, c_int, Raw),
        nbytes: i64,
        Envelope { peer, tag }: Envelope,
        status: *mut c_void,
    ) -> Result<()> {
        let mut found = NativeStatus::default();
        // SAFETY: the caller's promise. The matched message is received at once.
        unsafe {
            let mut message = output(|it| mpi.MPI_Mprobe(peer, tag, comm, it, found.as_ptr()))?;
            if found.nbytes(mpi)? <= nbytes {
                return mpi.MPI_Mrecv(address, count, datatype, &mut message, status);
            }
            let bounded = Bounded::new(mpi, count, datatype)?;
            mpi.MPI_Mrecv(address, 1, bounded.raw(), &mut message, status)
        }
    }
}
