//! Sends and receives.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::message::{Described, Envelope, Message, Post};
use super::operand::{Operand, RECEIVE, UPDATE};
use super::overlap::{Apart, keep_apart};
use super::pending::{self, Form};
use super::plan::{self, Plan};
use super::{Comm, buffered, native_rank};
use crate::buffer::{Buffer, MAP_UNFILLED, Plain, View, check_same_type};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;
use crate::handle::status::{NativeStatus, Status};
use crate::mpi::vendor::Fault;
use crate::mpi::{Int, Mpi, attribute};
use crate::serial::Serial;

/// Every MPI takes tags up to this.
const LEAST_TAG_LIMIT: i32 = 32767;

impl Comm {
    #[inline(always)]
    fn to(&self, dest: i32, tag: i32) -> Result<Envelope> {
        Ok(Envelope {
            peer: native_rank(self.mpi, "destination", dest, self.peers)?,
            tag: self.tag(tag)?,
        })
    }

    #[inline(always)]
    pub(super) fn from(&self, source: i32, tag: i32) -> Result<Envelope> {
        let peer = match source {
            MPISHIM_ANY_SOURCE => self.mpi.int(Int::ANY_SOURCE),
            _ => native_rank(self.mpi, "source", source, self.peers)?,
        };
        Ok(Envelope {
            peer,
            tag: if tag == MPISHIM_ANY_TAG { self.mpi.int(Int::ANY_TAG) } else { self.tag(tag)? },
        })
    }

    #[inline]
    fn tag(&self, tag: i32) -> Result<c_int> {
        if (0..=LEAST_TAG_LIMIT).contains(&tag) { Ok(tag) } else { self.unusual_tag(tag) }
    }

    pub(super) fn highest_tag(&self) -> Result<c_int> {
        // Not every communicator of a session tells the limit. Until one has, MPI is the judge.
        static LIMIT: AtomicI32 = AtomicI32::new(i32::MAX);
        let mpi = self.mpi;
        let comm = if mpi.world_is_running() { mpi.constant(MPISHIM_COMM_WORLD) } else { self.raw };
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

    fn unusual_tag(&self, tag: i32) -> Result<c_int> {
        let limit = self.highest_tag()?;
        if !(0..=limit).contains(&tag) {
            return fail!(
                MPISHIM_ERR_TAG,
                "the tag {tag} is outside this MPI's range, 0 to {limit}"
            );
        }
        Ok(tag)
    }
}

/// The send mode in `mode`, and whether the transfer is persistent.
#[inline(always)]
fn split_mode(mode: u32, most: u32, blocking: bool) -> Result<(u32, bool)> {
    let (plain, is_persistent) =
        (mode & !MPISHIM_MODE_PERSISTENT, mode & MPISHIM_MODE_PERSISTENT != 0);
    if plain > most {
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
    Ok((plain, is_persistent))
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
    let form = if is_persistent { Form::Persistent } else { Form::Immediate };
    pending::begin(Plan::new(comm.mpi, [operand]), form, |[operand], request| {
        if !envelope.has_peer(comm.mpi) {
            return Ok(());
        }
        // SAFETY: the communicator was checked, and the transfer holds the operand.
        unsafe { Message::new(comm, operand, &described, envelope).post(comm.mpi, post, request) }
    })
}

#[inline(always)]
pub(crate) fn send(comm: Handle, buffer: &Buffer, dest: i32, tag: i32, mode: u32) -> Result<()> {
    let comm = Comm::for_peer(comm, dest)?;
    let (mode, _) = split_mode(mode, MPISHIM_MODE_READY, true)?;
    let Envelope { peer, tag } = comm.to(dest, tag)?;
    if mode == MPISHIM_MODE_STANDARD
        && peer != comm.own_rank
        && let Some(Plain { address, count, datatype, .. }) = buffer.plain(comm.mpi, false)
    {
        // SAFETY: everything was checked.
        return unsafe { comm.mpi.MPI_Send(address, count, datatype, peer, tag, comm.raw) };
    }
    send_mapped(comm, buffer, Envelope { peer, tag }, mode)
}

#[inline(never)]
fn send_mapped(comm: Comm, buffer: &Buffer, to: Envelope, mode: u32) -> Result<()> {
    let send = [Mpi::MPI_Send, Mpi::MPI_Ssend, Mpi::MPI_Bsend, Mpi::MPI_Rsend][mode as usize];
    let (mpi, view) = (comm.mpi, buffer.view()?);
    let out = Operand::whole(mpi, &view, to.options(mpi, MPISHIM_MAP_READ))?;
    let described = comm.outgoing(&out, comm.may_cut_in_silence(to, nbytes(&view)))?;
    // SAFETY: the arguments were checked, and the plan holds the operand.
    Plan::new(mpi, [out]).run(|[out]| unsafe {
        send(mpi, out.address, described.count, described.datatype, to.peer, to.tag, comm.raw)
    })
}

#[inline(never)]
pub(crate) fn begin_send(
    comm: Handle,
    buffer: &Buffer,
    dest: i32,
    tag: i32,
    mode: u32,
) -> Result<Serial> {
    const POSTS: [[Post; 4]; 2] = [
        [Mpi::MPI_Isend, Mpi::MPI_Issend, Mpi::MPI_Ibsend, Mpi::MPI_Irsend],
        [Mpi::MPI_Send_init, Mpi::MPI_Ssend_init, Mpi::MPI_Bsend_init, Mpi::MPI_Rsend_init],
    ];
    let comm = Comm::for_peer(comm, dest)?;
    let (mode, is_persistent) = split_mode(mode, MPISHIM_MODE_READY, false)?;
    let (mpi, view, to) = (comm.mpi, buffer.view()?, comm.to(dest, tag)?);
    let options = MPISHIM_MAP_READ | if is_persistent { MAP_UNFILLED } else { 0 };
    let out = Operand::whole(mpi, &view, to.options(mpi, options))?;
    if is_persistent
        && mode == MPISHIM_MODE_BUFFERED
        && to.has_peer(mpi)
        && mpi.has_fault(Fault::StalePersistentBsend)
    {
        let message = Message::new(comm, &out, &comm.outgoing(&out, false)?, to);
        // SAFETY: one transfer holds both the operand and the result.
        let repost = unsafe { buffered::reposted(mpi, message)? };
        return pending::begin(Plan::new(mpi, [out]), Form::Reposted(repost), |_, _| Ok(()));
    }
    let described = comm.outgoing(&out, comm.may_cut_in_silence(to, nbytes(&view)))?;
    begin(
        comm,
        (out, described),
        to,
        POSTS[usize::from(is_persistent)][mode as usize],
        is_persistent,
    )
}

/// The status is filled in only if it is `wanted`.
#[inline(always)]
pub(crate) fn recv(
    comm: Handle,
    buffer: &Buffer,
    source: i32,
    tag: i32,
    mode: u32,
    wanted: bool,
) -> Result<Status> {
    let comm = Comm::for_peer(comm, source)?;
    split_mode(mode, MPISHIM_MODE_STANDARD, true)?;
    let (mpi, from) = (comm.mpi, comm.from(source, tag)?);
    let Some(Plain { address, count, datatype, item_size }) = buffer.plain(mpi, true) else {
        return recv_mapped(comm, buffer, from);
    };
    let room = (i64::from(count) * item_size, false);
    // SAFETY: the arguments were checked, and the status is MPI's constant or a local.
    let recv = |status| unsafe { comm.receive((address, count, datatype), room, from, status) };
    if !wanted {
        return recv(mpi.pointer(Int::STATUS_IGNORE)).map(|()| Status::EMPTY);
    }
    let mut native = NativeStatus::default();
    recv(native.as_ptr())?;
    plan::portable(mpi, &mut native, item_size)
}

#[inline(never)]
fn recv_mapped(comm: Comm, buffer: &Buffer, from: Envelope) -> Result<Status> {
    let (mpi, view) = (comm.mpi, buffer.view()?);
    let into = Operand::message(mpi, &view, from.options(mpi, RECEIVE))?;
    let room = (nbytes(&view), into.is_staged());
    // SAFETY: the arguments were checked, and the plan holds the operand.
    Plan::new(mpi, [into]).receive(|[Operand { address, run, .. }], status| unsafe {
        comm.receive((*address, run.count, run.datatype), room, from, status)
    })
}

#[inline(never)]
pub(crate) fn begin_recv(
    comm: Handle,
    buffer: &Buffer,
    source: i32,
    tag: i32,
    mode: u32,
) -> Result<Serial> {
    let comm = Comm::for_peer(comm, source)?;
    let (_, is_persistent) = split_mode(mode, MPISHIM_MODE_STANDARD, false)?;
    let (mpi, view, from) = (comm.mpi, buffer.view()?, comm.from(source, tag)?);
    let into = Operand::message(mpi, &view, from.options(mpi, RECEIVE))?;
    let post = if is_persistent { Mpi::MPI_Recv_init } else { Mpi::MPI_Irecv };
    let described = comm.incoming(&into)?;
    begin(comm, (into, described), from, post, is_persistent)
}

/// Without `send`, the contents of `recv` are sent and replaced.
pub(crate) fn sendrecv(
    comm: Handle,
    send: Option<&Buffer>,
    (dest, send_tag): (i32, i32),
    recv: &Buffer,
    (source, recv_tag): (i32, i32),
) -> Result<Status> {
    let comm = Comm::for_peer(comm, dest.max(source))?;
    let (mpi, to, from, recv) =
        (comm.mpi, comm.to(dest, send_tag)?, comm.from(source, recv_tag)?, recv.view()?);
    let Some(send) = send else {
        let options = if to.has_peer(mpi) { UPDATE } else { from.options(mpi, RECEIVE) };
        let both = Operand::message(mpi, &recv, options)?;
        let Described { count, datatype, .. } = &comm.incoming(&both)?;
        // SAFETY: the arguments were checked, and the plan holds the operand.
        return Plan::new(mpi, [both]).receive(|[Operand { address, .. }], status| unsafe {
            mpi.MPI_Sendrecv_replace(
                *address, *count, *datatype, to.peer, to.tag, from.peer, from.tag, comm.raw, status,
            )
        });
    };
    let send = send.view()?;
    check_same_type("sendrecv", ("send", &send), ("recv", &recv))?;
    let has_both = to.has_peer(mpi) && from.has_peer(mpi);
    let apart = if has_both { keep_apart(&send, &recv)? } else { Apart::default() };
    let into = Operand::message(mpi, &recv, from.options(mpi, RECEIVE | apart.recv))?;
    let out = Operand::whole(mpi, &send, to.options(mpi, MPISHIM_MAP_READ | apart.send))?;
    let takes_own_tag = recv_tag == send_tag || recv_tag == MPISHIM_ANY_TAG;
    let takes_own_rank = source == dest || source == MPISHIM_ANY_SOURCE;
    let fits_own_receive = takes_own_rank && takes_own_tag && nbytes(&send) <= nbytes(&recv);
    let sent =
        comm.outgoing(&out, !fits_own_receive && comm.may_cut_in_silence(to, nbytes(&send)))?;
    let received = comm.incoming(&into)?;
    // SAFETY: the arguments were checked, and the plan holds the operands.
    Plan::new(mpi, [into, out]).receive(|[into, out], status| unsafe {
        mpi.MPI_Sendrecv(
            out.address,
            sent.count,
            sent.datatype,
            to.peer,
            to.tag,
            into.address,
            received.count,
            received.datatype,
            from.peer,
            from.tag,
            comm.raw,
            status,
        )
    })
}

#[inline(always)]
fn nbytes(view: &View) -> i64 {
    view.count() * view.item_size()
}
