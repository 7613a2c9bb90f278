//! The collectives whose blocks vary from rank to rank.

use std::ffi::c_int;
use std::ptr::null;

use super::blocks::{Lists, Side};
use super::fast_path::{FastCall, List, write_blocks, write_typed_blocks};
use super::launch::{Flow, Part, Request, either, launch, needed};
use super::wide::{keep_own_block, own_block, post_long_blocks};
use crate::buffer::{Buffer, Dense, check_same_type};
use crate::constants::*;
use crate::error::{Result, fail, try_vec};
use crate::handle::Handle;
use crate::mpi::vendor::Fault;
use crate::serial::Serial;
use crate::transfer::operand::{Operand, UPDATE};
use crate::transfer::overlap::{Apart, keep_apart};
use crate::transfer::table::Table;
use crate::transfer::{Comm, general_path};

/// Reads the lists, if this rank uses them.
pub(crate) trait Unread<'a>: Fn() -> Result<Lists<'a>> {}
impl<'a, F: Fn() -> Result<Lists<'a>>> Unread<'a> for F {}

impl Operand {
    fn is_wide(&self) -> bool {
        self.table.as_ref().is_some_and(|table| !table.wide.is_empty())
    }

    /// Its counts and its displacements, of either width, or null if it has no blocks.
    #[inline(always)]
    fn lists(&self) -> [*const (); 2] {
        fn halves<T>(values: &[T]) -> [*const (); 2] {
            [values.as_ptr().cast(), values[values.len() / 2..].as_ptr().cast()]
        }
        match self.table.as_deref() {
            Some(Table { wide, .. }) if !wide.is_empty() => halves(wide),
            Some(Table { narrow, .. }) if !narrow.is_empty() => halves(narrow),
            _ => [null(); 2],
        }
    }
}

/// Posts the long blocks, and calls the one of four functions that suits the form and the width.
macro_rules! varying {
    ($comm:ident, $operands:ident, $request:ident, $narrow:ident | $narrow_i:ident | $wide:ident | $wide_i:ident $arguments:tt) => {{
        let mpi = $comm.mpi;
        post_long_blocks(&$comm, $operands)?;
        // SAFETY: the blocks lie within the operands, and each list has an entry for each rank.
        unsafe {
            match $operands.iter().any(Operand::is_wide) {
                false => either!(mpi, $request, $narrow | $narrow_i $arguments),
                true => either!(mpi, $request, $wide | $wide_i $arguments),
            }
        }
    }};
}

/// The fast path of a gather, or else a scatter. Without a root, all ranks have the lists.
#[inline(always)]
fn fast_path<'a, const BEGINS: bool>(
    comm: Handle,
    buffers: [Option<&Buffer>; 2],
    (lists, root): (&impl Unread<'a>, Option<i32>),
    gathers: bool,
    call: impl FnOnce(&Comm, [Dense; 2], [*const c_int; 2], Request) -> Result<()>,
) -> Option<Result<Serial>> {
    let comm = Comm::for_fast_path(comm)?;
    let has_all = root.map_or(Some(true), |root| comm.is_root(root))?;
    let it = FastCall::<BEGINS>::new(&comm, buffers, (gathers || has_all, !gathers || has_all))?;
    let (all, own) = if gathers { (it.into, it.out) } else { (it.out, it.into) };
    it.launch_listed(
        if has_all { comm.peers as usize } else { 0 },
        #[inline(always)]
        |room: [List; 2]| {
            let fits = !has_all
                || write_blocks(&comm, lists().ok()?, (all, gathers), room)? == own.count.into();
            fits.then_some(())
        },
        #[inline(always)]
        |lists, request| call(&comm, [it.out, it.into], lists, request),
    )
}

/// Returns from a call that can take that fast path.
macro_rules! try_fast_path {
    ($comm:ident, $buffers:expr, $lists:ident, $root:expr, $gathers:literal, $it:pat, $both:pat => $blocking:ident | $starting:ident $arguments:tt) => {
        if let Some(outcome) = fast_path::<BEGINS>(
            $comm,
            $buffers,
            (&$lists, $root),
            $gathers,
            #[inline(always)]
            |$comm, $it, $both, request| {
                let mpi = $comm.mpi;
                // SAFETY: the fast path has checked the arguments.
                unsafe { either!(mpi, request, $blocking | $starting $arguments) }
            },
        ) {
            return outcome;
        }
    };
}

#[inline(always)]
fn check_own_block(rank: i32, sent: i128, received: i128) -> Result<()> {
    if sent != received {
        return fail!(
            MPISHIM_ERR_COUNT,
            "rank {rank} sends itself {sent} bytes but receives {received} from itself"
        );
    }
    Ok(())
}

/// The operands of a buffer with a block for each rank, and of this rank's own block, which is
/// exchanged with `peers`. Without the second, the call is in place.
#[inline(always)]
fn all_and_own(
    comm: &Comm,
    all: Side,
    own: Option<&Buffer>,
    flow: Flow,
    peers: std::ops::Range<i32>,
) -> Result<[Operand; 2]> {
    let mpi = comm.mpi;
    let Some(own) = own.map(Buffer::view).transpose()? else {
        let mut all = all.operand(mpi, flow.mappings(Apart::default())[0])?;
        keep_own_block(comm, &mut all, peers.len() > 1)?;
        return Ok([all, Operand::in_place(mpi)]);
    };
    let [all_options, own_options] = flow.check(&all.view, &own)?;
    if !comm.is_inter {
        let rank = comm.rank()?;
        let [sent, received] = flow.arrange([all.nbytes(rank), own.nbytes().into()]);
        check_own_block(rank, sent, received)?;
    }
    Ok([all.operand(mpi, all_options)?, own_block(mpi, &own, own_options, peers)?])
}

/// The same for a gather or a scatter, of which only the root has the first.
#[inline(always)]
fn rooted<'a>(
    comm: &Comm,
    (root, part): (i32, Part),
    [all, own]: [Option<&'a Buffer>; 2],
    lists: impl Unread<'a>,
    flow: Flow,
) -> Result<[Operand; 2]> {
    let (mpi, [all_name, own_name]) = (comm.mpi, flow.arrange(["send", "recv"]));
    let [all_options, own_options] = flow.mappings(Apart::default());
    let [name, _] = flow.arrange(["send", "receive"]);
    let side = || Side::new(comm, name, needed(all, all_name)?, lists()?, false);
    Ok(match part {
        Part::Root => all_and_own(comm, side()?, own, flow, root..root + 1)?,
        Part::RemoteRoot => [side()?.operand(mpi, all_options)?, Operand::unused(mpi)],
        Part::Member => [
            Operand::unused(mpi),
            own_block(mpi, &needed(own, own_name)?, own_options, root..root + 1)?,
        ],
        Part::Idle => [Operand::unused(mpi), Operand::unused(mpi)],
    })
}

#[inline(always)]
pub(crate) fn gatherv<'a, const BEGINS: bool>(
    comm: Handle,
    send: Option<&'a Buffer>,
    recv: Option<&'a Buffer>,
    lists: impl Unread<'a>,
    root: i32,
) -> Result<Serial> {
    try_fast_path!(comm, [send, recv], lists, Some(root), true, [out, into], [counts, offsets] =>
        MPI_Gatherv | MPI_Igatherv(
            out.address, out.count, out.datatype,
            into.address, counts, offsets, into.datatype, root, comm.raw
        )
    );
    general_path(move || {
        let comm = Comm::new(comm)?;
        let place @ (root, _) = comm.rooted(root)?;
        let operands = rooted(&comm, place, [recv, send], lists, Flow::gather("gatherv", UPDATE))?;
        launch::<BEGINS, 2>(comm.mpi, operands, |operands @ [into, out], request| {
            let [counts, offsets] = into.lists();
            varying!(
                comm,
                operands,
                request,
                MPI_Gatherv
                    | MPI_Igatherv
                    | MPI_Gatherv_c
                    | MPI_Igatherv_c(
                        out.address,
                        out.run.count as _,
                        out.run.datatype,
                        into.address,
                        counts.cast(),
                        offsets.cast(),
                        into.run.datatype,
                        root,
                        comm.raw,
                    )
            )
        })
    })
}

#[inline(always)]
pub(crate) fn scatterv<'a, const BEGINS: bool>(
    comm: Handle,
    send: Option<&'a Buffer>,
    lists: impl Unread<'a>,
    recv: Option<&'a Buffer>,
    root: i32,
) -> Result<Serial> {
    try_fast_path!(comm, [send, recv], lists, Some(root), false, [out, into], [counts, offsets] =>
        MPI_Scatterv | MPI_Iscatterv(
            out.address, counts, offsets, out.datatype,
            into.address, into.count, into.datatype, root, comm.raw
        )
    );
    general_path(move || {
        let comm = Comm::new(comm)?;
        let place @ (root, _) = comm.rooted(root)?;
        let operands = rooted(&comm, place, [send, recv], lists, Flow::scatter("scatterv"))?;
        launch::<BEGINS, 2>(comm.mpi, operands, |operands @ [out, into], request| {
            let [counts, offsets] = out.lists();
            varying!(
                comm,
                operands,
                request,
                MPI_Scatterv
                    | MPI_Iscatterv
                    | MPI_Scatterv_c
                    | MPI_Iscatterv_c(
                        out.address,
                        counts.cast(),
                        offsets.cast(),
                        out.run.datatype,
                        into.address,
                        into.run.count as _,
                        into.run.datatype,
                        root,
                        comm.raw,
                    )
            )
        })
    })
}

#[inline(always)]
pub(crate) fn allgatherv<'a, const BEGINS: bool>(
    comm: Handle,
    send: Option<&'a Buffer>,
    recv: &'a Buffer,
    lists: impl Unread<'a>,
) -> Result<Serial> {
    try_fast_path!(comm, [send, Some(recv)], lists, None, true, [out, into], [counts, offsets] =>
        MPI_Allgatherv | MPI_Iallgatherv(
            out.address, out.count, out.datatype,
            into.address, counts, offsets, into.datatype, comm.raw
        )
    );
    general_path(move || {
        let comm = Comm::new(comm)?;
        comm.allow_in_place(send, "allgatherv")?;
        let all = Side::new(&comm, "receive", recv.view()?, lists()?, false)?;
        let flow = Flow::gather("allgatherv", comm.forwarded::<BEGINS>(&all.view)?);
        let operands = all_and_own(&comm, all, send, flow, 0..comm.peers)?;
        launch::<BEGINS, 2>(comm.mpi, operands, |operands @ [into, out], request| {
            let [counts, offsets] = into.lists();
            varying!(
                comm,
                operands,
                request,
                MPI_Allgatherv
                    | MPI_Iallgatherv
                    | MPI_Allgatherv_c
                    | MPI_Iallgatherv_c(
                        out.address,
                        out.run.count as _,
                        out.run.datatype,
                        into.address,
                        counts.cast(),
                        offsets.cast(),
                        into.run.datatype,
                        comm.raw,
                    )
            )
        })
    })
}

/// The operands of alltoallv, or if `is_typed` of alltoallw, and the address that MPI sends from.
#[inline(always)]
fn both_sides<'a, const BEGINS: bool>(
    comm: &Comm,
    (send, send_lists): (Option<&'a Buffer>, impl Unread<'a>),
    (recv, recv_lists): (&'a Buffer, impl Unread<'a>),
    is_typed: bool,
) -> Result<([Operand; 2], *mut u8)> {
    let mpi = comm.mpi;
    comm.allow_in_place(send, if is_typed { "alltoallw" } else { "alltoallv" })?;
    let send = send
        .map(|send| Side::new(comm, "send", send.view()?, send_lists()?, is_typed))
        .transpose()?;
    let recv = Side::new(comm, "receive", recv.view()?, recv_lists()?, is_typed)?;
    let Some(send) = send else {
        let is_shunned = BEGINS
            && (mpi.has_fault(Fault::SkippedEmptyExchange)
                || (is_typed && mpi.has_fault(Fault::CorruptExchange)));
        let into = recv.operand(mpi, UPDATE)?;
        let out =
            match is_shunned || into.table.as_ref().is_some_and(|table| !table.long.is_empty()) {
                true => recv.operand(mpi, MPISHIM_MAP_READ | MPISHIM_MAP_COPY)?,
                false => Operand::unused(mpi),
            };
        let from = if is_shunned { out.address } else { Operand::in_place(mpi).address };
        return Ok(([into, out], from));
    };
    // The blocks of an alltoallw have their own datatypes, whatever the buffers' elements are.
    if !is_typed {
        check_same_type("alltoallv", ("send", &send.view), ("recv", &recv.view))?;
    }
    let (apart, rank) = (keep_apart(&send.view, &recv.view)?, comm.rank()?);
    if !comm.is_inter {
        check_own_block(rank, send.nbytes(rank), recv.nbytes(rank))?;
    }
    let mut operands = [
        recv.operand(mpi, UPDATE | apart.recv)?,
        send.operand(mpi, MPISHIM_MAP_READ | apart.send)?,
    ];
    if operands.iter().any(Operand::is_wide) {
        for table in
            operands.iter_mut().filter_map(|it| it.table.as_mut()).filter(|it| it.wide.is_empty())
        {
            table.wide = try_vec(table.narrow.iter().map(|&value| Ok(value.into())))?;
        }
    }
    let address = operands[1].address;
    Ok((operands, address))
}

#[inline(always)]
pub(crate) fn alltoallv<'a, const BEGINS: bool>(
    comm: Handle,
    send: Option<&'a Buffer>,
    send_lists: impl Unread<'a>,
    recv: &'a Buffer,
    recv_lists: impl Unread<'a>,
) -> Result<Serial> {
    if let Some(comm @ Comm { mpi, raw, peers, .. }) = Comm::for_fast_path(comm)
        && let Some(it @ FastCall { out, into, .. }) =
            FastCall::<BEGINS>::new(&comm, [send, Some(recv)], (true, true))
    {
        let outcome = it.launch_listed(
            peers as usize,
            #[inline(always)]
            |[sent, from, got, to]: [List; 4]| {
                let own = write_blocks(&comm, send_lists().ok()?, (out, false), [sent, from])?;
                (write_blocks(&comm, recv_lists().ok()?, (into, true), [got, to])? == own)
                    .then_some(())
            },
            #[inline(always)]
            // SAFETY: the fast path has checked the arguments.
            |[sent, from, got, to]: [*const c_int; 4], request: Request| unsafe {
                either!(
                    mpi,
                    request,
                    MPI_Alltoallv
                        | MPI_Ialltoallv(
                            out.address,
                            sent,
                            from,
                            out.datatype,
                            into.address,
                            got,
                            to,
                            into.datatype,
                            raw
                        )
                )
            },
        );
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
    general_path(move || {
        let comm = Comm::new(comm)?;
        let (operands, from) =
            both_sides::<BEGINS>(&comm, (send, send_lists), (recv, recv_lists), false)?;
        launch::<BEGINS, 2>(comm.mpi, operands, |operands @ [into, out], request| {
            // Some MPIs read the send lists of a call in place.
            let out = if out.table.is_some() { out } else { into };
            let ([sent, send_offsets], [received, recv_offsets]) = (out.lists(), into.lists());
            varying!(
                comm,
                operands,
                request,
                MPI_Alltoallv
                    | MPI_Ialltoallv
                    | MPI_Alltoallv_c
                    | MPI_Ialltoallv_c(
                        from,
                        sent.cast(),
                        send_offsets.cast(),
                        out.run.datatype,
                        into.address,
                        received.cast(),
                        recv_offsets.cast(),
                        into.run.datatype,
                        comm.raw,
                    )
            )
        })
    })
}

#[inline(always)]
pub(crate) fn alltoallw<'a, const BEGINS: bool>(
    comm: Handle,
    send: Option<&'a Buffer>,
    send_lists: impl Unread<'a>,
    recv: &'a Buffer,
    recv_lists: impl Unread<'a>,
) -> Result<Serial> {
    if let Some(comm @ Comm { mpi, raw, peers, .. }) = Comm::for_fast_path(comm)
        && let Some(it @ FastCall { out, into, .. }) =
            FastCall::<BEGINS>::new(&comm, [send, Some(recv)], (true, true))
    {
        let outcome = it.launch_listed(
            2 * peers as usize,
            #[inline(always)]
            |[sent, from, sent_as, got, to, got_as]: [List; 6]| {
                let own = write_typed_blocks(
                    &comm,
                    send_lists().ok()?,
                    (out, false),
                    [sent, from, sent_as],
                )?;
                (write_typed_blocks(&comm, recv_lists().ok()?, (into, true), [got, to, got_as])?
                    == own)
                    .then_some(())
            },
            #[inline(always)]
            // SAFETY: the fast path has checked the arguments.
            |[sent, from, sent_as, got, to, got_as]: [*const c_int; 6], request: Request| unsafe {
                either!(
                    mpi,
                    request,
                    MPI_Alltoallw
                        | MPI_Ialltoallw(
                            out.address,
                            sent,
                            from,
                            sent_as.cast(),
                            into.address,
                            got,
                            to,
                            got_as.cast(),
                            raw
                        )
                )
            },
        );
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
    general_path(move || {
        let comm = Comm::new(comm)?;
        let (mpi, (operands, from)) =
            (comm.mpi, both_sides::<BEGINS>(&comm, (send, send_lists), (recv, recv_lists), true)?);
        launch::<BEGINS, 2>(mpi, operands, |[into, out], request| {
            let out = if out.table.is_some() { out } else { into };
            let ([sent, send_offsets], [received, recv_offsets]) = (out.lists(), into.lists());
            let types = |it: &Operand| {
                it.table.as_ref().map_or(null(), |table| table.datatypes.as_ptr().cast())
            };
            // SAFETY: the blocks lie within the operands, and each list has an entry for each rank.
            unsafe {
                either!(
                    mpi,
                    request,
                    MPI_Alltoallw
                        | MPI_Ialltoallw(
                            from,
                            sent.cast(),
                            send_offsets.cast(),
                            types(out),
                            into.address,
                            received.cast(),
                            recv_offsets.cast(),
                            types(into),
                            comm.raw,
                        )
                )
            }
        })
    })
}
