//! Fast paths for a call with host buffers that MPI takes as they are, apart and of one type, on an
//! intracommunicator that is cached.
//!
//! Each gives `None` for any other call, a wrong one included, which then takes the general path.

use std::ffi::c_int;
use std::mem::MaybeUninit;

use super::block_type::BlockType;
use super::blocks::Lists;
use super::launch::{Request, launch_fast};
use crate::buffer::{Buffer, Dense};
use crate::constants::*;
use crate::error::Result;
use crate::handle::Handle;
use crate::mpi::{Int, Mpi, Raw};
use crate::serial::Serial;
use crate::transfer::pending::{Form, Unposted};
use crate::transfer::{Comm, operation, unlikely};

/// The buffers of such a call. One that this rank does not use is empty.
#[derive(Clone, Copy)]
pub(super) struct FastCall<const BEGINS: bool> {
    mpi: &'static Mpi,
    pub(super) out: Dense,
    pub(super) into: Dense,
}

/// Room for a list with an entry for each rank.
pub(super) type List<'a> = &'a mut [MaybeUninit<c_int>];

/// The entries of a blocking call's lists that fit the stack. Among more ranks, the general path costs
/// little beside the call.
const ON_THE_STACK: usize = 896;

impl Comm {
    #[inline(always)]
    pub(super) fn for_fast_path(handle: Handle) -> Option<Self> {
        Self::cached(handle).filter(|comm| comm.reports_death && !comm.is_inter)
    }

    /// Whether this rank is the root, if that is one of the ranks.
    #[inline(always)]
    pub(super) fn is_root(&self, root: i32) -> Option<bool> {
        (0..self.peers).contains(&root).then_some(self.own_rank == root)
    }
}

impl<const BEGINS: bool> FastCall<BEGINS> {
    /// It is given the buffers, and told which of them this rank uses.
    #[inline(always)]
    pub(super) fn new(
        comm: &Comm,
        buffers @ [send, recv]: [Option<&Buffer>; 2],
        uses: (bool, bool),
    ) -> Option<Self> {
        let mpi = comm.mpi;
        if Self::needs_pin(buffers, uses) {
            return None;
        }
        let [out, into] = match uses {
            (true, true) => send?.dense_pair(recv?)?,
            (true, false) => [send?.dense(false)?, unused(mpi)],
            (false, _) => [unused(mpi), recv?.dense(true)?],
        };
        Some(Self { mpi, out, into })
    }

    /// A transfer must keep `mpishim_free_mem` from freeing its memory, as the general path does.
    #[inline(always)]
    fn needs_pin([send, recv]: [Option<&Buffer>; 2], (sends, receives): (bool, bool)) -> bool {
        let is_allocated = |it: Option<&Buffer>| it.is_some_and(|it| it.allocation != 0);
        BEGINS && (sends && is_allocated(send) || receives && is_allocated(recv))
    }

    /// As `new`, for a call that only moves whole buffers. Those may also be `typed_or_empty`.
    #[inline(always)]
    pub(super) fn moving(
        comm: &Comm,
        buffers: [Option<&Buffer>; 2],
        uses: (bool, bool),
    ) -> Option<Self> {
        if let Some(it) = Self::new(comm, buffers, uses) {
            return Some(it);
        }
        unlikely();
        if Self::needs_pin(buffers, uses) {
            return None;
        }
        let (mpi, [send, recv]) = (comm.mpi, buffers);
        let [out, into] = typed_or_empty(mpi, send, recv, uses)?;
        Some(Self { mpi, out, into })
    }

    /// For a gather, or else a scatter. The buffer with a share for each rank is counted by shares.
    #[inline(always)]
    pub(super) fn shares(
        comm: &Comm,
        buffers: [Option<&Buffer>; 2],
        gathers: bool,
        has_all: bool,
    ) -> Option<Self> {
        if has_all && buffers[usize::from(!gathers)].is_none() {
            return Self::shares_in_place(comm, buffers, gathers);
        }
        let mut it = Self::moving(comm, buffers, (gathers || has_all, !gathers || has_all))?;
        let (all, own) = if gathers { (&mut it.into, it.out) } else { (&mut it.out, it.into) };
        if has_all {
            let fits = Some(all.count) == own.count.checked_mul(comm.peers);
            all.count = fits.then_some(own.count)?;
        }
        Some(it)
    }

    #[inline(always)]
    fn shares_in_place(comm: &Comm, buffers: [Option<&Buffer>; 2], gathers: bool) -> Option<Self> {
        let mut it = Self::moving(comm, buffers, (!gathers, gathers))?;
        let (all, own) =
            if gathers { (&mut it.into, &mut it.out) } else { (&mut it.out, &mut it.into) };
        let share = all.count.checked_div(comm.peers).filter(|it| it * comm.peers == all.count)?;
        (all.count, own.address) = (share, comm.mpi.pointer(Int::IN_PLACE));
        Some(it)
    }

    /// For an alltoall. Both buffers are counted by shares.
    #[inline(always)]
    pub(super) fn equal_shares(comm: &Comm, buffers: [Option<&Buffer>; 2]) -> Option<Self> {
        let mut it = Self::moving(comm, buffers, (true, true))?;
        let share = it.out.count.checked_div(comm.peers)?;
        let fits = it.out.count == it.into.count && share * comm.peers == it.out.count;
        (it.out.count, it.into.count) = (share, share);
        fits.then_some(it)
    }

    /// For a reduction that this MPI gets right, and MPI's operation.
    #[inline(always)]
    pub(super) fn reduction(
        comm: &Comm,
        buffers @ [send, recv]: [Option<&Buffer>; 2],
        op: mpishim_constant,
        uses @ (sends, _): (bool, bool),
    ) -> Option<(Self, Raw)> {
        let op = operation::plain(if sends { send } else { recv }?.element, op)?;
        Some((Self::new(comm, buffers, uses)?, op))
    }

    /// The same where `recv`, if this rank `receives`, is one of `shares`.
    #[inline(always)]
    pub(super) fn vectors(
        comm: &Comm,
        buffers: [Option<&Buffer>; 2],
        op: mpishim_constant,
        (receives, shares): (bool, i32),
    ) -> Option<(Self, Raw)> {
        Self::reduction(comm, buffers, op, (true, receives))
            .filter(|(it, _)| !receives || it.into.count.checked_mul(shares) == Some(it.out.count))
    }

    /// The same where every rank gets a whole vector, and may work in place.
    #[inline(always)]
    pub(super) fn whole_vectors(
        comm: &Comm,
        buffers @ [send, _]: [Option<&Buffer>; 2],
        op: mpishim_constant,
    ) -> Option<(Self, Raw)> {
        if send.is_some() {
            return Self::vectors(comm, buffers, op, (true, 1));
        }
        let (it, op) = Self::reduction(comm, buffers, op, (false, true))?;
        Some((Self { out: Dense { address: it.mpi.pointer(Int::IN_PLACE), ..it.into }, ..it }, op))
    }

    #[inline(always)]
    pub(super) fn launch(self, call: impl FnOnce(Request) -> Result<()>) -> Result<Serial> {
        launch_fast::<BEGINS>(call)
    }

    /// Makes a call with `N` lists of this `length`, if `fill` can write them. Each is aligned for
    /// handles, and is null if it is empty.
    #[inline(always)]
    pub(super) fn launch_listed<const N: usize>(
        self,
        length: usize,
        fill: impl FnOnce([List; N]) -> Option<()>,
        call: impl FnOnce([*const c_int; N], Request) -> Result<()>,
    ) -> Option<Result<Serial>> {
        let words = N * length.div_ceil(2);
        if !BEGINS {
            let mut room = [MaybeUninit::<u64>::uninit(); ON_THE_STACK / 2];
            // SAFETY: the room has that many words.
            let lists =
                unsafe { write_lists(room.get_mut(..words)?.as_mut_ptr().cast(), length, fill) }?;
            return Some(call(lists, None).map(|()| Serial::NONE));
        }
        let (new, room) = Unposted::with_room(Form::Collective, words).ok()?;
        // SAFETY: the room has that many words.
        let Some(lists) = (unsafe { write_lists(room, length, fill) }) else {
            new.abandon();
            return None;
        };
        Some(new.post(
            Form::Collective,
            #[inline(always)]
            |request| call(lists, Some(request)),
        ))
    }
}

#[inline(always)]
fn unused(mpi: &Mpi) -> Dense {
    Dense {
        address: std::ptr::null_mut(),
        count: 0,
        datatype: mpi.constant(MPISHIM_BYTE),
        item_size: 1,
    }
}

#[inline(never)]
fn typed_or_empty(
    mpi: &Mpi,
    send: Option<&Buffer>,
    recv: Option<&Buffer>,
    (sends, receives): (bool, bool),
) -> Option<[Dense; 2]> {
    match (sends, receives) {
        (true, true) if send?.element == MPISHIM_ELEMENT_CUSTOM => {
            send?.typed_pair(recv?, Some(mpi))
        }
        (true, true) if send?.element != recv?.element => None,
        (true, true) => Some([send?.typed_or_empty(mpi, false)?, recv?.typed_or_empty(mpi, true)?]),
        (true, false) => Some([send?.typed_or_empty(mpi, false)?, unused(mpi)]),
        (false, _) => Some([unused(mpi), recv?.typed_or_empty(mpi, true)?]),
    }
}

/// # Safety
/// The room has a word for each two entries of each list.
#[inline(always)]
unsafe fn write_lists<const N: usize>(
    room: *mut u64,
    length: usize,
    fill: impl FnOnce([List; N]) -> Option<()>,
) -> Option<[*const c_int; N]> {
    let lists: [*mut MaybeUninit<c_int>; N] =
        std::array::from_fn(|index| room.wrapping_add(index * length.div_ceil(2)).cast());
    // SAFETY: the lists lie side by side in the room, and each has that length.
    fill(lists.map(|list| unsafe { std::slice::from_raw_parts_mut(list, length) }))?;
    Some(lists.map(|it| if length > 0 { it.cast_const().cast() } else { std::ptr::null() }))
}

/// Writes the counts and displacements of blocks of `all`, and gives the count of this rank's. Those
/// that are written must follow one another.
#[inline(always)]
pub(super) fn write_blocks(
    comm: &Comm,
    Lists { counts, displacements, datatypes }: Lists,
    (all, is_written): (Dense, bool),
    [narrow_counts, starts]: [List; 2],
) -> Option<i64> {
    let ranks = counts.len();
    if ranks != comm.peers as usize || datatypes.is_some() {
        return None;
    }
    // With the lengths known to be equal, the loop checks no index.
    let given = displacements.unwrap_or(counts).get(..ranks)?;
    let (narrow_counts, starts) = (narrow_counts.get_mut(..ranks)?, starts.get_mut(..ranks)?);
    let mut end = 0;
    for (rank, &count) in counts.iter().enumerate() {
        let start = if displacements.is_some() { given[rank] } else { end };
        let least = if is_written && count > 0 { end } else { 0 };
        if count < 0 || start < least || count > i64::from(all.count) - start {
            return None;
        }
        end = if count > 0 { start + count } else { end };
        narrow_counts[rank].write(count as c_int);
        starts[rank].write(start as c_int);
    }
    counts.get(comm.own_rank as usize).copied()
}

/// The same for an alltoallw, which gives the bytes of this rank's block. The third list is for the
/// datatypes, and each has two entries for each rank.
#[inline(always)]
pub(super) fn write_typed_blocks(
    comm: &Comm,
    Lists { counts, displacements, datatypes }: Lists,
    (all, is_written): (Dense, bool),
    [narrow_counts, starts, types]: [List; 3],
) -> Option<i64> {
    let (mpi, displacements, datatypes) = (comm.mpi, displacements?, datatypes?);
    let (is_narrow, mut end, mut own) = (mpi.narrow, 0, None);
    if counts.len() != comm.peers as usize {
        return None;
    }
    for (rank, ((&count, &start), &handle)) in
        counts.iter().zip(displacements).zip(datatypes).enumerate()
    {
        let narrow = |value: i64| c_int::try_from(value).ok().filter(|&it| it >= 0);
        // On one rank, Open MPI takes the offset for a number of elements.
        let most = if comm.peers == 1 { 0 } else { all.nbytes() };
        narrow_counts.get_mut(rank)?.write(narrow(count)?);
        starts.get_mut(rank)?.write(narrow(start).filter(|_| start <= most)?);
        let (mut datatype, mut nbytes) = (mpi.constant(MPISHIM_BYTE), 0);
        if count > 0 {
            let it = BlockType::cached(handle)?;
            datatype = it.raw_for(is_written);
            let reach;
            (nbytes, reach) = match it.is_solid {
                // Each factor, and the start, fits an `int`.
                true => (count * it.size, start..start + count * it.size),
                false => (count.checked_mul(it.size)?, it.reach(count, start)),
            };
            // Blocks with gaps may interleave, and only MPI knows whether they meet.
            let is_solid = is_written && reach.end.wrapping_sub(reach.start) == nbytes;
            if reach.start < if is_solid { end } else { 0 } || reach.end > all.nbytes() {
                return None;
            }
            end = if is_solid { reach.end } else { end };
        }
        if is_narrow {
            types.get_mut(rank)?.write(datatype.0 as c_int);
        } else {
            types.get_mut(2 * rank)?.write(datatype.0 as c_int);
            types.get_mut(2 * rank + 1)?.write((datatype.0 >> 32) as c_int);
        }
        own = if rank == comm.own_rank as usize { Some(nbytes) } else { own };
    }
    own
}
