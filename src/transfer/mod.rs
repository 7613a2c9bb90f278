//! Checked transfers on buffers, in ordinary MPI messages.

pub(crate) mod atomic;
pub(crate) mod blocks;
pub(crate) mod collective;
pub(crate) mod one_sided;
pub(crate) mod pending;
pub(crate) mod point_to_point;
mod reduction;
mod remembered;
pub(crate) mod window;

use std::ffi::c_int;

use self::remembered::Remembered;
use crate::buffer::datatypes::Derived;
use crate::buffer::{MAP_UNFILLED, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;
use crate::mpi::{Int, Kind, Mpi, Raw, output};

/// The mapping of memory that MPI fills.
const RECEIVE: u32 = MPISHIM_MAP_WRITE | MAP_UNFILLED;

/// A live communicator, and the ranks that can be addressed on it.
#[derive(Clone, Copy)]
struct Comm {
    mpi: &'static Mpi,
    raw: Raw,
    peers: i32,
    is_inter: bool,
}

impl Comm {
    /// For a message to or from `peer`. What is remembered only ever lets a rank through: MPI does
    /// not tell us of a free if the communicator was first seen during that free.
    #[inline(always)]
    fn for_peer(handle: Handle, peer: i32) -> Result<Self> {
        thread_local!(static KNOWN: Remembered<Comm> = const { Remembered::new() });
        let comm = Remembered::get(&KNOWN, handle, Self::new)?;
        if peer < comm.peers { Ok(comm) } else { Self::new(handle) }
    }

    #[inline(never)]
    fn new(handle: Handle) -> Result<Self> {
        let (mpi, raw) = handle.usable(Kind::Comm)?;
        // SAFETY: the communicator is live.
        let is_inter = output(|flag| unsafe { mpi.PMPI_Comm_test_inter(raw, flag) })? != 0;
        let size = if is_inter { Mpi::PMPI_Comm_remote_size } else { Mpi::PMPI_Comm_size };
        // SAFETY: as above.
        let peers = output(|peers| unsafe { size(mpi, raw, peers) })?;
        Ok(Self { mpi, raw, peers, is_inter })
    }

    fn rank(&self) -> Result<i32> {
        // SAFETY: the communicator is live.
        output(|rank| unsafe { self.mpi.PMPI_Comm_rank(self.raw, rank) })
    }

    fn require_intra(&self, what: &str) -> Result<()> {
        if self.is_inter {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "{what} needs an intracommunicator, but this is an intercommunicator"
            );
        }
        Ok(())
    }
}

/// MPI's form of a rank among `ranks`, or of `PROC_NULL`.
#[inline(always)]
fn native_rank(mpi: &Mpi, role: &str, rank: i32, ranks: i32) -> Result<c_int> {
    match rank {
        _ if (0..ranks).contains(&rank) => Ok(rank),
        MPISHIM_PROC_NULL => Ok(mpi.int(Int::PROC_NULL)),
        _ => no_such_rank(role, rank, ranks),
    }
}

#[cold]
fn no_such_rank<T>(role: &str, rank: i32, ranks: i32) -> Result<T> {
    let hint = if rank < 0 { "; for wildcards use mpishim's constants, not MPI's" } else { "" };
    fail!(
        MPISHIM_ERR_RANK,
        "the {role} rank {rank} is not among the {ranks} ranks, 0 to {}{hint}",
        ranks - 1
    )
}

/// Refuses send and receive buffers that are known to share memory. Strided ones may interleave.
fn check_apart(send: &View, recv: &View) -> Result<()> {
    let (first, second) = (send.bytes(), recv.bytes());
    let meet = first.start.max(second.start) < first.end.min(second.end);
    let elements = send.custom_datatype().is_none() && recv.custom_datatype().is_none();
    let same_start = send.address() == recv.address()
        && (elements || send.custom_datatype() == recv.custom_datatype());
    if meet && (same_start || (send.is_contiguous() && recv.is_contiguous())) {
        return fail!(
            MPISHIM_ERR_BUFFER,
            "the send and receive buffers overlap; use the in-place or replace form, or a copy"
        );
    }
    Ok(())
}

/// Any number of elements, as a count that fits an `int` and a datatype.
struct Run {
    count: c_int,
    datatype: Raw,
    _derived: Option<Derived>,
}

impl Run {
    #[inline]
    fn new(mpi: &'static Mpi, count: i64, datatype: Raw) -> Result<Self> {
        match c_int::try_from(count) {
            Ok(count) => Ok(Self { count, datatype, _derived: None }),
            Err(_) => Self::at(mpi, count, datatype, 0),
        }
    }

    /// The elements start `offset` bytes into the memory.
    fn at(mpi: &'static Mpi, count: i64, datatype: Raw, offset: i64) -> Result<Self> {
        let derived = Derived::run(mpi, datatype, count, offset)?;
        Ok(Self { count: 1, datatype: derived.raw(), _derived: Some(derived) })
    }
}
