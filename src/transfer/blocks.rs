//! Alltoallv and alltoallw, whose blocks are checked against their buffers.

use std::ffi::c_int;

use super::collective::map_elements;
use super::{Comm, Run, check_apart};
use crate::buffer::{Buffer, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::{Handle, datatype};
use crate::mpi::{Function, Kind, Mpi, Raw};

/// A buffer, and a block of it for each rank.
pub(crate) struct Blocks<'a> {
    pub(crate) buffer: &'a Buffer,
    pub(crate) counts: &'a [i64],
    pub(crate) displacements: &'a [i64],
    /// With these, displacements are bytes; without, elements.
    pub(crate) datatypes: Option<&'a [Handle]>,
}

/// One side of an exchange of blocks, checked.
struct Side<'a> {
    blocks: &'a Blocks<'a>,
    view: View<'a>,
    /// Each block's own datatype, if it has one, and its bytes of data.
    types: Vec<(Option<Raw>, i128)>,
}

impl<'a> Side<'a> {
    fn new(comm: &Comm, name: &str, blocks: &'a Blocks<'a>) -> Result<Self> {
        let view = blocks.buffer.view()?;
        if blocks.counts.len() != comm.peers as usize {
            return fail!(
                MPISHIM_ERR_COUNT,
                "there are {} {name} blocks, but {} ranks",
                blocks.counts.len(),
                comm.peers
            );
        }
        if blocks.datatypes.is_some() && view.custom_datatype().is_some() {
            return fail!(
                MPISHIM_ERR_TYPE,
                "the {name} blocks have datatypes, so their buffer must not have one of its own"
            );
        }
        let check = |rank| {
            let datatype = blocks.datatypes.map(|datatypes| datatypes[rank]);
            check_block(&view, blocks.counts[rank], blocks.displacements[rank], datatype)
                .map_err(|error| error.within(format_args!("the {name} block of rank {rank}")))
        };
        let types = (0..blocks.counts.len()).map(check).collect::<Result<_>>()?;
        Ok(Self { blocks, view, types })
    }

    /// Refuses blocks of elements that would be received on top of each other.
    fn check_disjoint(&self) -> Result<()> {
        let blocks = self.blocks.displacements.iter().zip(self.blocks.counts).zip(0..);
        let mut blocks: Vec<_> = blocks.filter(|((_, count), _)| **count > 0).collect();
        blocks.sort_unstable();
        match blocks.windows(2).find(|pair| pair[0].0.0 + pair[0].0.1 > *pair[1].0.0) {
            Some(pair) => fail!(
                MPISHIM_ERR_BUFFER,
                "the receive blocks of ranks {} and {} overlap",
                pair[0].1,
                pair[1].1
            ),
            None => Ok(()),
        }
    }

    /// The counts and displacements as `int`s, in elements, if they all fit.
    fn narrowed(&self) -> Option<[Vec<c_int>; 2]> {
        let narrow = |values: &[i64]| {
            values.iter().map(|&value| c_int::try_from(value).ok()).collect::<Option<_>>()
        };
        Some([narrow(self.blocks.counts)?, narrow(self.blocks.displacements)?])
    }

    /// Each block as a run and a byte offset. A derived datatype carries what an `int` cannot.
    fn runs(&self, mpi: &'static Mpi) -> Result<(Vec<Run>, Vec<c_int>)> {
        // On one rank, Open MPI takes the offset for a number of elements.
        let is_alone = self.types.len() == 1;
        let blocks = self.blocks.counts.iter().zip(self.blocks.displacements).zip(&self.types);
        let run = |((&count, &offset), &(datatype, _)): ((&i64, &i64), &(Option<Raw>, i128))| match (
            datatype,
            c_int::try_from(offset),
        ) {
            (None, _) => Ok((Run::new(mpi, 0, mpi.constant(MPISHIM_BYTE))?, 0)),
            (Some(datatype), Ok(offset)) if !is_alone => {
                Ok((Run::new(mpi, count, datatype)?, offset))
            }
            (Some(datatype), _) => Ok((Run::at(mpi, count, datatype, offset)?, 0)),
        };
        blocks.map(run).collect()
    }
}

/// Checks one block against its buffer; gives its own datatype, if it uses one, and its bytes.
fn check_block(
    view: &View,
    count: i64,
    displacement: i64,
    datatype: Option<Handle>,
) -> Result<(Option<Raw>, i128)> {
    if count < 0 || displacement < 0 {
        return fail!(
            MPISHIM_ERR_COUNT,
            "it has count {count} and displacement {displacement}, but neither may be negative"
        );
    }
    let (number, offset) = (i128::from(count), i128::from(displacement));
    let (raw, size, reach, length, unit) = match datatype {
        None => (None, view.item_size(), offset..offset + number, view.count(), "elements"),
        Some(_) if count == 0 => (None, 0, offset..offset, view.span().1, "bytes"),
        Some(datatype) => {
            let (mpi, raw) = datatype.usable(Kind::Datatype)?;
            let it = datatype::describe(mpi, raw)?;
            let (first, step) =
                (offset + i128::from(it.true_lower_bound), (number - 1) * i128::from(it.extent));
            (
                Some(raw),
                it.size,
                first + step.min(0)..first + step.max(0) + i128::from(it.true_extent),
                view.span().1,
                "bytes",
            )
        }
    };
    if reach.start < 0 || reach.end > length.into() {
        return fail!(
            MPISHIM_ERR_COUNT,
            "it covers {unit} {} to {}, past the end or start of a buffer of {length}",
            reach.start,
            reach.end
        );
    }
    Ok((raw, number * i128::from(size)))
}

/// `MPI_Alltoallw` if `typed`, else `MPI_Alltoallv`.
pub(crate) fn exchange(comm: Handle, send: &Blocks, recv: &Blocks, typed: bool) -> Result<()> {
    let comm = Comm::new(comm)?;
    if send.datatypes.is_some() != typed || recv.datatypes.is_some() != typed {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "alltoallw needs datatypes for the blocks of both sides, and alltoallv takes none"
        );
    }
    let (send, recv) = (Side::new(&comm, "send", send)?, Side::new(&comm, "receive", recv)?);
    check_apart(&send.view, &recv.view)?;
    let rank = comm.rank()? as usize;
    if !comm.is_inter && send.types[rank].1 != recv.types[rank].1 {
        let (sent, received) = (send.types[rank].1, recv.types[rank].1);
        return fail!(
            MPISHIM_ERR_COUNT,
            "rank {rank} sends itself {sent} bytes but receives {received} from itself"
        );
    }
    if typed { alltoallw(&comm, &send, &recv) } else { alltoallv(&comm, &send, &recv) }
}

/// Maps both sides for `call`, which gets the address and the element's datatype of each.
fn with_mappings(
    mpi: &'static Mpi,
    (send, recv): (&Side, &Side),
    call: impl FnOnce((*mut u8, Raw), (*mut u8, Raw)) -> Result<()>,
) -> Result<()> {
    let (out, out_type) = map_elements(mpi, &send.view, MPISHIM_MAP_READ)?;
    // The receive buffer is filled first, for the sake of what lies between its blocks.
    let (mut into, in_type) = map_elements(mpi, &recv.view, MPISHIM_MAP_WRITE)?;
    call((out.address, out_type), (into.address, in_type))?;
    into.store(None)
}

fn alltoallv(&Comm { mpi, raw, .. }: &Comm, send: &Side, recv: &Side) -> Result<()> {
    recv.check_disjoint()?;
    let narrowed = send.narrowed().zip(recv.narrowed());
    if narrowed.is_none() && !mpi.has(Function::MPI_Alltoallv_c) {
        return fail!(
            MPISHIM_ERR_RANGE,
            "a count or displacement is too wide for the MPI_Alltoallv of {}; use alltoallw on every rank",
            mpi.identity
        );
    }
    // SAFETY: everything was checked, and each array has an entry for each rank.
    with_mappings(mpi, (send, recv), |(out, out_type), (into, in_type)| unsafe {
        match narrowed {
            Some(([out_counts, out_offsets], [in_counts, in_offsets])) => mpi.MPI_Alltoallv(
                out,
                out_counts.as_ptr(),
                out_offsets.as_ptr(),
                out_type,
                into,
                in_counts.as_ptr(),
                in_offsets.as_ptr(),
                in_type,
                raw,
            ),
            None => mpi.MPI_Alltoallv_c(
                out,
                send.blocks.counts.as_ptr(),
                send.blocks.displacements.as_ptr(),
                out_type,
                into,
                recv.blocks.counts.as_ptr(),
                recv.blocks.displacements.as_ptr(),
                in_type,
                raw,
            ),
        }
    })
}

fn alltoallw(&Comm { mpi, raw, .. }: &Comm, send: &Side, recv: &Side) -> Result<()> {
    let ((out_runs, out_offsets), (in_runs, in_offsets)) = (send.runs(mpi)?, recv.runs(mpi)?);
    let arrays = |runs: &[Run]| {
        let (counts, datatypes): (Vec<_>, Vec<_>) =
            runs.iter().map(|run| (run.count, run.datatype)).unzip();
        (counts, mpi.handle_array(&datatypes))
    };
    let ((out_counts, out_types), (in_counts, in_types)) = (arrays(&out_runs), arrays(&in_runs));
    // SAFETY: everything was checked, and each array has an entry for each rank.
    with_mappings(mpi, (send, recv), |(out, _), (into, _)| unsafe {
        mpi.MPI_Alltoallw(
            out,
            out_counts.as_ptr(),
            out_offsets.as_ptr(),
            out_types.as_ptr().cast(),
            into,
            in_counts.as_ptr(),
            in_offsets.as_ptr(),
            in_types.as_ptr().cast(),
            raw,
        )
    })
}
