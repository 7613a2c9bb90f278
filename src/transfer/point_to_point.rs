//! Sends and receives.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::message::{Described, Envelope, Message, Post};
use super::operand::{Operand, RECEIVE};
use super::pending::{self, Form, Unposted};
use super::plan::Plan;
use super::{Comm, Wanted, buffered, general_path, native_rank, received, usually};
use crate::buffer::{Buffer, Dense, MAP_UNFILLED, Short};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;
use crate::handle::status::{NativeStatus, Status};
use crate::mpi::vendor::Fault;
use crate::mpi::{Int, Mpi, Raw, attribute};
use crate::serial::Serial;

/// Every MPI takes tags up to this.
const LEAST_TAG_LIMIT: i32 = 32767;

impl Comm {
    #[inline(always)]
    pub(super) fn to(&self, dest: i32, tag: i32) -> Result<Envelope> {
        Ok(Envelope {
            peer: native_rank(self.mpi, "destination", dest, self.peers)?,
            tag: self.tag(tag)?,
        })
    }

    #[inline(always)]
    pub(super) fn from(&self, source: i32, tag: i32) -> Result<Envelope> {
        let peer = match source {
            _ if usually((source as u32) < self.peers as u32) => source,
            MPISHIM_ANY_SOURCE => self.mpi.int(Int::ANY_SOURCE),
            _ => native_rank(self.mpi, "source", source, self.peers)?,
        };
        let tag = match tag {
            _ if usually((0..=LEAST_TAG_LIMIT).contains(&tag)) => tag,
            MPISHIM_ANY_TAG => self.mpi.int(Int::ANY_TAG),
            _ => self.tag(tag)?,
        };
        Ok(Envelope { peer, tag })
    }

    #[inline(always)]
    fn tag(&self, tag: i32) -> Result<c_int> {
        if (0..=LEAST_TAG_LIMIT).contains(&tag) {
            Ok(tag)
        } else {
            unusual_tag(self.mpi, self.raw, tag)
        }
    }

    pub(super) fn highest_tag(&self) -> Result<c_int> {
        highest_tag(self.mpi, self.raw)
    }
}

/// The communicator is live.
fn highest_tag(mpi: &Mpi, comm: Raw) -> Result<c_int> {
    // Not every communicator of a session tells the limit. Until one has, MPI is the judge.
    static LIMIT: AtomicI32 = AtomicI32::new(i32::MAX);
    let comm = if mpi.world_is_running() { mpi.constant(MPISHIM_COMM_WORLD) } else { comm };
    // SAFETY: the communicator is live, and this attribute points at an int.
    let limit = unsafe {
        let value = attribute(|value, found| {
            mpi.PMPI_Comm_get_attr(comm, mpi.int(Int::TAG_UB), value, found)
        })?;
        value.map_or(LIMIT.load(Relaxed), |value| *value.cast::<c_int>())
    };
    LIMIT.store(limit, Relaxed);
    Ok(limit)
}

#[cold]
#[inline(never)]
fn unusual_tag(mpi: &Mpi, comm: Raw, tag: i32) -> Result<c_int> {
    let limit = highest_tag(mpi, comm)?;
    if !(0..=limit).contains(&tag) {
        return fail!(MPISHIM_ERR_TAG, "the tag {tag} is outside this MPI's range, 0 to {limit}");
    }
    Ok(tag)
}

/// The send mode in `mode`, and whether the transfer is persistent.
#[inline(always)]
fn split_mode(mode: u32, most: u32, blocking: bool) -> Result<(u32, bool)> {
    let (send_mode, is_persistent) =
        (mode & !MPISHIM_MODE_PERSISTENT, mode & MPISHIM_MODE_PERSISTENT != 0);
    if send_mode > most {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "{mode} is no mode for this call; a send takes an MPISHIM_MODE_ constant, a receive only STANDARD, and either may add PERSISTENT"
        );
    }
    if is_persistent && blocking {
        return fail!(
            MPISHIM_ERR_NULL_POINTER,
            "the persistent mode makes a transfer, but `transfer` is a null pointer"
        );
    }
    Ok((send_mode, is_persistent))
}

/// Makes a transfer, and with `post` its request unless it has no peer.
#[inline(always)]
fn begin(
    comm: Comm,
    (operand, described): (Operand, Described),
    envelope: Envelope,
    post: Post,
    is_persistent: bool,
) -> Result<Serial> {
    let form = if is_persistent { Form::Persistent } else { Form::Immediate(comm.raw) };
    pending::begin(Plan::new(comm.mpi, [operand]), form, |[operand], request| {
        if !envelope.has_peer(comm.mpi) {
            return Ok(());
        }
        // SAFETY: the communicator was checked, and the transfer holds the operand.
        unsafe { Message::new(comm, operand, &described, envelope).post(comm.mpi, post, request) }
    })
}

/// The same with no plan, for a peer and memory that MPI takes as it is. A receive has an `item_size`.
#[inline(always)]
fn begin_as_it_is(
    Comm { mpi, raw, .. }: Comm,
    (buffer, (address, count, datatype)): (&Buffer, (*mut u8, c_int, Raw)),
    Envelope { peer, tag }: Envelope,
    (post, is_persistent): (Post, bool),
    item_size: Option<i64>,
) -> Result<Serial> {
    let form = if is_persistent { Form::Persistent } else { Form::Immediate(raw) };
    let new = Unposted::new(form, item_size)?.pinning(Serial(buffer.allocation));
    // SAFETY: everything was checked, and the user or the pin keeps the memory.
    new.post(form, |request| unsafe {
        post(mpi, address, count, datatype, peer, tag, raw, request)
    })
}

/// The communicator and the data of a message in the standard mode, of a dense buffer, on a
/// communicator that is cached. Any other gives `None`, and takes the general path.
#[inline(always)]
fn fast_path(
    comm: Handle,
    buffer: &Buffer,
    (peer, mode): (i32, u32),
    writes: bool,
) -> Option<(Comm, Dense)> {
    if mode != MPISHIM_MODE_STANDARD {
        return None;
    }
    let comm = Comm::cached_for_peer(comm, peer)?;
    Some((comm, buffer.dense(writes)?))
}

#[inline(always)]
fn fast_send(
    comm: Handle,
    buffer: &Buffer,
    (dest, tag): (i32, i32),
    mode: u32,
) -> Result<Option<(Comm, Dense, Envelope)>> {
    let Some((comm, out)) = fast_path(comm, buffer, (dest, mode), false) else { return Ok(None) };
    let to = comm.to(dest, tag)?;
    let out = comm.outgoing_dense(out, comm.may_cut_in_silence(to, out.nbytes()));
    Ok(out.map(|out| (comm, out, to)))
}

#[inline(always)]
pub(crate) fn send(comm: Handle, buffer: &Buffer, dest: i32, tag: i32, mode: u32) -> Result<()> {
    let Some((comm, out, to)) = fast_send(comm, buffer, (dest, tag), mode)? else {
        return general_path(move || general_send(comm, buffer, (dest, tag), mode));
    };
    // SAFETY: everything was checked.
    unsafe { comm.mpi.MPI_Send(out.address, out.count, out.datatype, to.peer, to.tag, comm.raw) }
}

/// The buffer, if it is short and has to be packed.
#[inline(always)]
fn short_send<'a>(mpi: &Mpi, buffer: &'a Buffer, to: Envelope) -> Option<Short<'a>> {
    buffer.short(mpi, false).filter(|it| !it.is_contiguous && to.has_peer(mpi))
}

#[inline(always)]
fn general_send(comm: Handle, buffer: &Buffer, (dest, tag): (i32, i32), mode: u32) -> Result<()> {
    let comm = Comm::for_peer(comm, dest)?;
    let (mode, _) = split_mode(mode, MPISHIM_MODE_READY, true)?;
    let send = [Mpi::MPI_Send, Mpi::MPI_Ssend, Mpi::MPI_Bsend, Mpi::MPI_Rsend][mode as usize];
    let (mpi, to) = (comm.mpi, comm.to(dest, tag)?);
    if let Some(out) = buffer.as_message(false) {
        // SAFETY: everything was checked.
        return unsafe {
            let it = comm.describe(out.elements(), comm.may_cut_in_silence(to, out.nbytes()))?;
            send(mpi, out.address, it.count, it.datatype, to.peer, to.tag, comm.raw)
        };
    }
    if let Some(out) = short_send(mpi, buffer, to) {
        let mut room = Short::ROOM;
        // SAFETY: the datatype is predefined, and everything was checked.
        return unsafe {
            let it = comm.describe(out.elements(), comm.may_cut_in_silence(to, out.nbytes()))?;
            out.pack(room.as_mut_ptr().cast());
            send(mpi, room.as_mut_ptr().cast(), it.count, it.datatype, to.peer, to.tag, comm.raw)
        };
    }
    let view = buffer.view()?;
    let out = Operand::whole(mpi, &view, to.options(mpi, MPISHIM_MAP_READ))?;
    let described = comm.outgoing(&out, comm.may_cut_in_silence(to, view.nbytes()))?;
    // SAFETY: the arguments were checked, and the plan holds the operand.
    Plan::new(mpi, [out]).run(|[out]| unsafe {
        send(mpi, out.address, described.count, described.datatype, to.peer, to.tag, comm.raw)
    })
}

#[inline(always)]
pub(crate) fn begin_send(
    comm: Handle,
    buffer: &Buffer,
    dest: i32,
    tag: i32,
    mode: u32,
) -> Result<Serial> {
    let needs_pin = buffer.allocation != 0;
    let fast = if needs_pin { None } else { fast_send(comm, buffer, (dest, tag), mode)? };
    let Some((Comm { mpi, raw, .. }, out, to)) = fast else {
        return general_path(move || general_begin_send(comm, buffer, (dest, tag), mode));
    };
    if dest == MPISHIM_PROC_NULL {
        return pending::begin_without_peer(mpi, Form::Immediate(raw), None);
    }
    pending::begin_fast(
        Form::Immediate(raw),
        None,
        #[inline(always)]
        // SAFETY: everything was checked, and the user keeps the memory.
        |request| unsafe {
            mpi.MPI_Isend(out.address, out.count, out.datatype, to.peer, to.tag, raw, request)
        },
    )
}

#[inline(always)]
fn general_begin_send(
    comm: Handle,
    buffer: &Buffer,
    (dest, tag): (i32, i32),
    mode: u32,
) -> Result<Serial> {
    const POSTS: [[Post; 4]; 2] = [
        [Mpi::MPI_Isend, Mpi::MPI_Issend, Mpi::MPI_Ibsend, Mpi::MPI_Irsend],
        [Mpi::MPI_Send_init, Mpi::MPI_Ssend_init, Mpi::MPI_Bsend_init, Mpi::MPI_Rsend_init],
    ];
    let comm = Comm::for_peer(comm, dest)?;
    let (mode, is_persistent) = split_mode(mode, MPISHIM_MODE_READY, false)?;
    let (mpi, post) = (comm.mpi, POSTS[usize::from(is_persistent)][mode as usize]);
    let is_reposted = is_persistent
        && mode == MPISHIM_MODE_BUFFERED
        && mpi.has_fault(Fault::StalePersistentBsend);
    if let Some(out) = buffer.as_message(false).filter(|_| !is_reposted)
        && let to = comm.to(dest, tag)?
        && to.has_peer(mpi)
    {
        // SAFETY: the datatype was checked with the buffer.
        let it =
            unsafe { comm.describe(out.elements(), comm.may_cut_in_silence(to, out.nbytes())) }?;
        let data = (out.address, it.count, it.datatype);
        return begin_as_it_is(comm, (buffer, data), to, (post, is_persistent), None);
    }
    let (view, to) = (buffer.view()?, comm.to(dest, tag)?);
    if !is_persistent && let Some(out) = short_send(mpi, buffer, to) {
        return begin_short_send(comm, out, to, post);
    }
    let options = MPISHIM_MAP_READ | if is_persistent { MAP_UNFILLED } else { 0 };
    let out = Operand::whole(mpi, &view, to.options(mpi, options))?;
    let described = comm.outgoing(&out, comm.may_cut_in_silence(to, view.nbytes()))?;
    if is_reposted && to.has_peer(mpi) {
        let message = Message::new(comm, &out, &described, to);
        // SAFETY: one transfer holds both the operand and the result.
        let repost = unsafe { buffered::reposted(mpi, message)? };
        return pending::begin_reposted(Plan::new(mpi, [out]), repost);
    }
    begin(comm, (out, described), to, post, is_persistent)
}

/// The transfer holds only the packed copy, as a plan would be several times the data's size.
fn begin_short_send(comm: Comm, out: Short, to: Envelope, post: Post) -> Result<Serial> {
    let (Comm { mpi, raw, .. }, nbytes) = (comm, out.nbytes() as usize);
    // SAFETY: the datatype is predefined.
    let it = unsafe { comm.describe(out.elements(), comm.may_cut_in_silence(to, out.nbytes())) }?;
    let form = Form::Immediate(raw);
    let (new, copy) = Unposted::with_room(form, nbytes.div_ceil(8))?;
    // SAFETY: the buffer was checked, and the transfer holds room for its copy.
    new.post(form, |request| unsafe {
        out.pack(copy.cast());
        post(mpi, copy.cast(), it.count, it.datatype, to.peer, to.tag, raw, request)
    })
}

#[inline(always)]
pub(crate) fn recv(
    comm: Handle,
    buffer: &Buffer,
    source: i32,
    tag: i32,
    mode: u32,
    status: Wanted<Status>,
) -> Result<()> {
    let Some((comm, into)) = fast_path(comm, buffer, (source, mode), true) else {
        return general_path(move || general_recv(comm, buffer, (source, tag), mode, status));
    };
    receive_as_it_is(comm, into, comm.from(source, tag)?, status)
}

#[inline(always)]
fn receive_as_it_is(comm: Comm, into: Dense, from: Envelope, status: Wanted<Status>) -> Result<()> {
    let (mpi, mut native) = (comm.mpi, NativeStatus::default());
    let place = if status.is_some() { native.as_ptr() } else { mpi.pointer(Int::STATUS_IGNORE) };
    // SAFETY: the arguments were checked, and the status is MPI's constant or a local.
    unsafe { comm.receive(into.data(), (into.nbytes(), false), from, place) }?;
    received::give(mpi, &native, into.item_size, status)
}

#[inline(always)]
fn general_recv(
    comm: Handle,
    buffer: &Buffer,
    (source, tag): (i32, i32),
    mode: u32,
    status: Wanted<Status>,
) -> Result<()> {
    let comm = Comm::for_peer(comm, source)?;
    split_mode(mode, MPISHIM_MODE_STANDARD, true)?;
    let (mpi, from) = (comm.mpi, comm.from(source, tag)?);
    if let Some(into) = buffer.typed(true).filter(|_| from.has_peer(mpi)) {
        return receive_as_it_is(comm, into, from, status);
    }
    if let Some(into) = buffer.short(mpi, true).filter(|it| !it.is_contiguous && from.has_peer(mpi))
    {
        let (mut room, mut native) = (Short::ROOM, NativeStatus::default());
        // SAFETY: the datatype is predefined, and everything was checked.
        return unsafe {
            let it = comm.describe(into.elements(), comm.overruns)?;
            let data = (room.as_mut_ptr().cast(), it.count, it.datatype);
            mpi.receive(data, (from.peer, from.tag, comm.raw), native.as_ptr())?;
            received::unpack(mpi, &native, (into, &mut room), status)
        };
    }
    let view = buffer.view()?;
    let into = Operand::message(mpi, &view, from.options(mpi, RECEIVE))?;
    let room = (view.nbytes(), into.is_staged());
    // SAFETY: the arguments were checked, and the plan holds the operand.
    Plan::new(mpi, [into]).receive(status, |[Operand { address, run, .. }], status| unsafe {
        comm.receive((*address, run.count, run.datatype), room, from, status)
    })
}

#[inline(always)]
pub(crate) fn begin_recv(
    comm: Handle,
    buffer: &Buffer,
    source: i32,
    tag: i32,
    mode: u32,
) -> Result<Serial> {
    let needs_pin = buffer.allocation != 0;
    let fast = if needs_pin { None } else { fast_path(comm, buffer, (source, mode), true) };
    let Some((comm @ Comm { mpi, raw, .. }, into)) = fast else {
        return general_path(move || general_begin_recv(comm, buffer, (source, tag), mode));
    };
    let Envelope { peer, tag } = comm.from(source, tag)?;
    let Dense { address, count, datatype, item_size } = into;
    if source == MPISHIM_PROC_NULL {
        return pending::begin_without_peer(mpi, Form::Immediate(raw), Some(item_size));
    }
    pending::begin_fast(
        Form::Immediate(raw),
        Some(item_size),
        #[inline(always)]
        // SAFETY: everything was checked, and the user keeps the memory.
        |request| unsafe { mpi.MPI_Irecv(address, count, datatype, peer, tag, raw, request) },
    )
}

#[inline(always)]
fn general_begin_recv(
    comm: Handle,
    buffer: &Buffer,
    (source, tag): (i32, i32),
    mode: u32,
) -> Result<Serial> {
    let comm = Comm::for_peer(comm, source)?;
    let (_, is_persistent) = split_mode(mode, MPISHIM_MODE_STANDARD, false)?;
    let (mpi, post) = (comm.mpi, if is_persistent { Mpi::MPI_Recv_init } else { Mpi::MPI_Irecv });
    if let Some(into) = buffer.as_message(true)
        && let from = comm.from(source, tag)?
        && from.has_peer(mpi)
    {
        let data = (buffer, into.data());
        return begin_as_it_is(comm, data, from, (post, is_persistent), Some(into.item_size));
    }
    let (view, from) = (buffer.view()?, comm.from(source, tag)?);
    let into = Operand::message(mpi, &view, from.options(mpi, RECEIVE))?;
    let described = comm.incoming(&into)?;
    begin(comm, (into, described), from, post, is_persistent)
}
