//! Short cuts for the usual call: dense host buffers, apart and of one type, on an
//! intracommunicator.
//!
//! Each gives `None` for any other call, a wrong one included, which then takes the general way.

use std::ffi::c_int;
use std::mem::MaybeUninit;

use super::blocks::Lists;
use super::launch::Request;
use crate::buffer::{Buffer, Plain};
use crate::constants::*;
use crate::error::Result;
use crate::mpi::{Mpi, Raw};
use crate::serial::Serial;
use crate::transfer::Comm;
use crate::transfer::operand::Operand;
use crate::transfer::pending::{self, Form};
use crate::transfer::plan::Plan;

/// The buffers of such a call. One that this rank does not use is empty.
#[derive(Clone, Copy)]
pub(super) struct Usual<'a> {
    mpi: &'static Mpi,
    pub(super) out: Plain,
    pub(super) into: Plain,
    buffers: [Option<&'a Buffer>; 2],
}

#[inline(always)]
fn nbytes(it: Plain) -> i64 {
    i64::from(it.count) * it.item_size
}

impl Comm {
    /// Whether this rank is the root, if that is one of an intracommunicator's ranks.
    #[inline(always)]
    pub(super) fn is_usual_root(&self, root: i32) -> Option<bool> {
        (0..self.peers).contains(&root).then(|| self.rank().ok())?.map(|rank| rank == root)
    }
}

impl<'a> Usual<'a> {
    #[inline(always)]
    fn new(
        comm: &Comm,
        send: Option<&'a Buffer>,
        recv: Option<&'a Buffer>,
        (sends, receives): (bool, bool),
    ) -> Option<Self> {
        let mpi = comm.mpi;
        let nothing = Plain {
            address: std::ptr::null_mut(),
            count: 0,
            datatype: mpi.constant(MPISHIM_BYTE),
            item_size: 1,
        };
        let out = if sends { send?.plain(mpi, false)? } else { nothing };
        let into = if receives { recv?.plain(mpi, true)? } else { nothing };
        let end = |it: Plain| it.address.wrapping_add(nbytes(it) as usize);
        let is_apart = end(out) <= into.address || end(into) <= out.address;
        let buffers = [send.filter(|_| sends), recv.filter(|_| receives)];
        let is_alike = !(sends && receives) || send?.element == recv?.element;
        (is_apart && is_alike && !comm.is_inter).then_some(Self { mpi, out, into, buffers })
    }

    /// For a gather, or else a scatter. The buffer with a share for each rank is counted by shares.
    #[inline(always)]
    pub(super) fn shares(
        comm: &Comm,
        send: Option<&'a Buffer>,
        recv: Option<&'a Buffer>,
        gathers: bool,
        has_all: bool,
    ) -> Option<Self> {
        let mut it = Self::new(comm, send, recv, (gathers || has_all, !gathers || has_all))?;
        let (all, own) = if gathers { (&mut it.into, it.out) } else { (&mut it.out, it.into) };
        if has_all {
            let fits = Some(all.count) == own.count.checked_mul(comm.peers);
            all.count = fits.then_some(own.count)?;
        }
        Some(it)
    }

    /// The same with a block for each rank, whose counts and displacements it writes to `room`.
    #[inline(always)]
    pub(super) fn blocks(
        comm: &Comm,
        [send, recv]: [Option<&'a Buffer>; 2],
        gathers: bool,
        lists: Option<Lists>,
        room: &mut Room,
    ) -> Option<Self> {
        let it =
            Self::new(comm, send, recv, (gathers || lists.is_some(), !gathers || lists.is_some()))?;
        let Some(Lists { counts, displacements, datatypes }) = lists else { return Some(it) };
        let (all, own) = if gathers { (it.into, it.out) } else { (it.out, it.into) };
        if counts.len() != comm.peers as usize || counts.len() > MOST_RANKS || datatypes.is_some() {
            return None;
        }
        let mut end = 0;
        for (rank, &count) in counts.iter().enumerate() {
            let start = displacements.map_or(end, |given| given[rank]);
            if count < 0 || start < end || count > i64::from(all.count) - start {
                return None;
            }
            end = start + count;
            room.0[0][rank].write(count as c_int);
            room.0[1][rank].write(start as c_int);
        }
        (counts[comm.rank().ok()? as usize] * all.item_size == nbytes(own)).then_some(it)
    }

    /// For a reduction that no MPI gets wrong, and MPI's operation. `recv` is one of `shares`.
    #[inline(always)]
    pub(super) fn vectors(
        comm: &Comm,
        [send, recv]: [Option<&'a Buffer>; 2],
        op: mpishim_constant,
        (receives, shares): (bool, i32),
    ) -> Option<(Self, Raw)> {
        let (it, element) = (Self::new(comm, send, recv, (true, receives))?, send?.element);
        let is_common = matches!(
            element,
            MPISHIM_ELEMENT_INT32
                | MPISHIM_ELEMENT_INT64
                | MPISHIM_ELEMENT_FLOAT32
                | MPISHIM_ELEMENT_FLOAT64
        );
        let fits = !receives || it.into.count.checked_mul(shares) == Some(it.out.count);
        (is_common && fits && (MPISHIM_SUM..=MPISHIM_MIN).contains(&op))
            .then(|| (it, comm.mpi.constant(op)))
    }

    #[inline(always)]
    pub(super) fn launch<const BEGINS: bool>(
        self,
        call: impl FnOnce(Request) -> Result<()>,
    ) -> Result<Serial> {
        if !BEGINS {
            return call(None).map(|()| Serial::NONE);
        }
        // The transfer keeps `mpishim_free_mem` from freeing the memory.
        let held = |plain, buffer: Option<_>| {
            buffer.map_or(Operand::unused(self.mpi), |it| Operand::plain(plain, it))
        };
        let operands = [held(self.out, self.buffers[0]), held(self.into, self.buffers[1])];
        pending::begin(Plan::new(self.mpi, operands), Form::Collective, |_, request| {
            call(Some(request))
        })
    }
}

/// Among more ranks, an allocation costs little beside the call.
const MOST_RANKS: usize = 128;

/// Room for the lists of a blocking call.
pub(super) struct Room([[MaybeUninit<c_int>; MOST_RANKS]; 2]);

impl Room {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([[MaybeUninit::uninit(); MOST_RANKS]; 2])
    }

    #[inline(always)]
    pub(super) fn lists(&self) -> [*const c_int; 2] {
        self.0.each_ref().map(|list| list.as_ptr().cast())
    }
}
