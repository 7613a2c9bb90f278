//! A send and a receive in one call.

use std::ffi::{c_int, c_void};

use super::message::{Described, Envelope};
use super::operand::{Operand, RECEIVE, UPDATE};
use super::overlap::{Apart, keep_apart};
use super::plan::Plan;
use super::{Comm, Wanted, general_path, pending, rarely, received};
use crate::buffer::{Buffer, Short, View, check_same_type};
use crate::constants::*;
use crate::error::Result;
use crate::handle::Handle;
use crate::handle::status::{NativeStatus, Status};
use crate::memory::heap;
use crate::mpi::{Raw, output};

/// The checked ends of a sendrecv.
#[derive(Clone, Copy)]
struct Exchange {
    comm: Comm,
    to: Envelope,
    from: Envelope,
}

impl Exchange {
    #[inline(always)]
    fn new(comm: Comm, (dest, send_tag): (i32, i32), (source, tag): (i32, i32)) -> Result<Self> {
        Ok(Self { comm, to: comm.to(dest, send_tag)?, from: comm.from(source, tag)? })
    }

    /// Whether the message could be cut in silence. It is not if it fits this call's own receive, and
    /// no other message could end that. Through a wildcard or from another thread one could, and leave
    /// this one to an earlier receive.
    #[inline(always)]
    fn may_cut(&self, sent: i64, room: i64) -> bool {
        let Self { comm, to, from } = self;
        comm.may_cut_in_silence(*to, sent)
            && !(sent <= room
                && (from.peer, from.tag) == (to.peer, to.tag)
                && !comm.threads_may_race)
    }

    /// # Safety
    /// Each side is valid for MPI, they are apart, and so is the room for a status.
    #[inline(always)]
    unsafe fn run(
        &self,
        (out, sent, sent_type): (*mut u8, c_int, Raw),
        (into, room, room_type): (*mut u8, c_int, Raw),
        status: *mut c_void,
    ) -> Result<()> {
        let Self { comm: Comm { mpi, raw, .. }, to, from } = *self;
        // SAFETY: the caller's promise.
        unsafe {
            mpi.MPI_Sendrecv(
                out, sent, sent_type, to.peer, to.tag, into, room, room_type, from.peer, from.tag,
                raw, status,
            )
        }
    }

    /// # Safety
    /// The data is valid for MPI, and so is the room for a status.
    #[inline(always)]
    unsafe fn run_in_place(
        &self,
        data @ (address, count, datatype): (*mut u8, c_int, Raw),
        nbytes: i64,
        status: *mut c_void,
    ) -> Result<()> {
        let Self { comm: Comm { mpi, raw, .. }, to, from } = *self;
        // SAFETY: the caller's promise.
        unsafe {
            if self.may_cut(nbytes, nbytes) {
                return self.run_with_copy(data, nbytes, status);
            }
            mpi.MPI_Sendrecv_replace(
                address, count, datatype, to.peer, to.tag, from.peer, from.tag, raw, status,
            )
        }
    }

    /// The same for data that `may_cut`. MPI's own copy of that would not be bounded.
    ///
    /// # Safety
    /// As for `run_in_place`.
    #[cold]
    #[inline(never)]
    unsafe fn run_with_copy(
        self,
        data @ (address, count, datatype): (*mut u8, c_int, Raw),
        nbytes: i64,
        status: *mut c_void,
    ) -> Result<()> {
        let Comm { mpi, raw, .. } = self.comm;
        let mut room =
            heap::room(nbytes as usize).map_or_else(|| heap::exhausted(nbytes as usize), Ok)?;
        let (copy, capacity) = (room.as_mut_ptr(), nbytes as c_int);
        // SAFETY: the caller's promise, and the room has the bytes of the data.
        unsafe {
            let packed =
                output(|end| mpi.PMPI_Pack(address, count, datatype, copy, capacity, end, raw))?;
            let sent = self.comm.describe((packed, mpi.constant(MPISHIM_PACKED)), true)?;
            self.run((copy, sent.count, sent.datatype), data, status)
        }
    }
}

/// Without `send`, the contents of `recv` are sent and replaced.
#[inline(always)]
pub(crate) fn sendrecv(
    comm: Handle,
    send: Option<&Buffer>,
    to: (i32, i32),
    recv: &Buffer,
    from: (i32, i32),
    status: Wanted<Status>,
) -> Result<()> {
    if let Some(comm) = Comm::cached_for_peer(comm, to.0.max(from.0))
        && let Some([out, into]) = send.and_then(|send| send.dense_pair(recv))
        && let exchange = Exchange::new(comm, to, from)?
        && let Some(out) = comm.outgoing_dense(out, exchange.may_cut(out.nbytes(), into.nbytes()))
    {
        let mut native = NativeStatus::default();
        // SAFETY: everything was checked.
        unsafe { exchange.run(out.data(), into.data(), native.as_ptr()) }?;
        if rarely(from.0 == MPISHIM_PROC_NULL) {
            pending::give(status, received::FROM_NOBODY);
            return Ok(());
        }
        return received::give(comm.mpi, &native, into.item_size, status);
    }
    general_path(move || general_sendrecv(comm, send, to, recv, from, status))
}

#[inline(always)]
fn general_sendrecv(
    comm: Handle,
    send: Option<&Buffer>,
    to: (i32, i32),
    recv: &Buffer,
    from: (i32, i32),
    status: Wanted<Status>,
) -> Result<()> {
    let it @ Exchange { comm, to, from } =
        Exchange::new(Comm::for_peer(comm, to.0.max(from.0))?, to, from)?;
    let has_both = to.has_peer(comm.mpi) && from.has_peer(comm.mpi);
    if let Some(send) = send.filter(|_| has_both)
        && let Some([out, into]) = send.typed_pair(recv, None)
    {
        let mut native = NativeStatus::default();
        // SAFETY: everything was checked.
        unsafe {
            let sent = comm.describe(out.elements(), it.may_cut(out.nbytes(), into.nbytes()))?;
            it.run((out.address, sent.count, sent.datatype), into.data(), native.as_ptr())?;
        }
        return received::give(comm.mpi, &native, into.item_size, status);
    }
    // Buffers that start at one address, or are both contiguous, may have to be refused.
    if let Some(send) = send.filter(|it| it.element == recv.element && it.address != recv.address)
        && has_both
        && let Some(out) = send.short(comm.mpi, false)
        && let Some(into) = recv.short(comm.mpi, true)
        && !(out.is_contiguous && into.is_contiguous)
    {
        return exchange_short(&it, out, into, status);
    }
    if send.is_none()
        && let Some(both) = recv.as_message(true)
    {
        let mut native = NativeStatus::default();
        // SAFETY: everything was checked.
        unsafe { it.run_in_place(both.data(), both.nbytes(), native.as_ptr()) }?;
        return received::give(comm.mpi, &native, both.item_size, status);
    }
    match send {
        Some(send) => exchange_mapped(&it, (send, recv), has_both, status),
        None => match recv.view()? {
            // An empty buffer may be received into through another, which must not be sent.
            view if view.nbytes() == 0 => exchange_mapped(&it, (recv, recv), has_both, status),
            view => replace(&it, &view, status),
        },
    }
}

/// Stages both sides on the stack. The one that is sent is thus apart from the other.
#[inline(always)]
fn exchange_short(it: &Exchange, out: Short, into: Short, status: Wanted<Status>) -> Result<()> {
    let (comm, mut native) = (&it.comm, NativeStatus::default());
    let (mut sent, mut arrived) = (Short::ROOM, Short::ROOM);
    // SAFETY: the datatypes are predefined, both buffers were checked, and each has its room.
    unsafe {
        let may_cut = it.may_cut(out.nbytes(), into.nbytes());
        let message = comm.describe(out.elements(), may_cut)?;
        let room = comm.describe(into.elements(), comm.overruns)?;
        out.pack(sent.as_mut_ptr().cast());
        it.run(
            (sent.as_mut_ptr().cast(), message.count, message.datatype),
            (arrived.as_mut_ptr().cast(), room.count, room.datatype),
            native.as_ptr(),
        )?;
        received::unpack(comm.mpi, &native, (into, &mut arrived), status)
    }
}

#[inline(never)]
fn exchange_mapped(
    it: &Exchange,
    (send, recv): (&Buffer, &Buffer),
    has_both: bool,
    status: Wanted<Status>,
) -> Result<()> {
    let (Exchange { comm, to, from }, mpi) = (it, it.comm.mpi);
    let (recv, send) = (&recv.view()?, &send.view()?);
    check_same_type("sendrecv", ("send", send), ("recv", recv))?;
    let apart = if has_both { keep_apart(send, recv)? } else { Apart::default() };
    let into = Operand::message(mpi, recv, from.options(mpi, RECEIVE | apart.recv))?;
    let out = Operand::whole(mpi, send, to.options(mpi, MPISHIM_MAP_READ | apart.send))?;
    let sent = comm.outgoing(&out, it.may_cut(send.nbytes(), recv.nbytes()))?;
    let room = comm.incoming(&into)?;
    // SAFETY: the arguments were checked, and the plan holds the operands.
    Plan::new(mpi, [into, out]).receive(status, |[into, out], status| unsafe {
        let out = (out.address, sent.count, sent.datatype);
        it.run(out, (into.address, room.count, room.datatype), status)
    })
}

#[inline(never)]
fn replace(it: &Exchange, buffer: &View, status: Wanted<Status>) -> Result<()> {
    let (Exchange { comm, to, from }, mpi) = (it, it.comm.mpi);
    let options = if to.has_peer(mpi) { UPDATE } else { from.options(mpi, RECEIVE) };
    let both = Operand::message(mpi, buffer, options)?;
    let Described { count, datatype, .. } = &comm.incoming(&both)?;
    // SAFETY: the arguments were checked, and the plan holds the operand.
    Plan::new(mpi, [both]).receive(status, |[Operand { address, .. }], status| unsafe {
        it.run_in_place((*address, *count, *datatype), buffer.nbytes(), status)
    })
}
