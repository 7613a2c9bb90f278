//! A window's memory: exposing it, finding it, and releasing it with the window.

use std::ptr::null_mut;
use std::sync::Arc;

use super::record::{Bounds, Extent, Record, Region};
use super::{Window, placement};
use crate::buffer::{self, Buffer, View};
use crate::constants::*;
use crate::error::{Result, fail, lock};
use crate::handle::{Handle, info_or_null, owned};
use crate::memory::allocation;
use crate::mpi::vendor::Call;
use crate::mpi::{Int, Kind, Mpi, Raw, output};
use crate::transfer::{Comm, native_rank};

/// The part of a constructor that all share, checked before any rank talks.
struct Plan {
    comm: Comm,
    info: Raw,
}

impl Plan {
    fn new(comm: Handle, info: Option<Handle>, unit: i32) -> Result<Self> {
        let comm = Comm::new(comm)?;
        comm.require_intra("a window")?;
        if unit <= 0 {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "the displacement unit is {unit}, but must be positive"
            );
        }
        Ok(Self { comm, info: info_or_null(comm.mpi, info)? })
    }

    /// Learns every rank's extent; one entry serves if they are equal.
    fn bounds(&self, nbytes: i64, unit: i32) -> Result<Bounds> {
        let Comm { mpi, raw, peers, .. } = self.comm;
        let (mut own, long) =
            (Extent { nbytes, unit: unit.into() }, mpi.constant(MPISHIM_LONG_LONG));
        let mut extremes = [own.nbytes, own.unit, -own.nbytes, -own.unit];
        // SAFETY: the arrays have the lengths given, and every rank takes the same branch.
        unsafe {
            mpi.PMPI_Allreduce(
                mpi.pointer(Int::IN_PLACE),
                extremes.as_mut_ptr().cast(),
                4,
                long,
                mpi.constant(MPISHIM_MAX),
                raw,
            )?;
            if extremes[0] == -extremes[2] && extremes[1] == -extremes[3] {
                return Ok(Bounds::Equal(own));
            }
            let mut all = vec![own; peers as usize];
            mpi.PMPI_Allgather(
                (&raw mut own).cast(),
                2,
                long,
                all.as_mut_ptr().cast(),
                2,
                long,
                raw,
            )?;
            Ok(Bounds::ByRank(all))
        }
    }

    fn build(
        &self,
        bounds: Bounds,
        create: impl FnOnce(*mut Raw) -> Result<()>,
    ) -> Result<(Handle, Arc<Record>)> {
        let mpi = self.comm.mpi;
        let record = Record::new(self.comm.rank()?, self.comm.peers, bounds)?;
        let win = output(create)?;
        // SAFETY: the window is live.
        unsafe { mpi.PMPI_Win_set_errhandler(win, mpi.constant(MPISHIM_ERRORS_RETURN))? };
        // SAFETY: the window is live.
        let record = unsafe { Record::find_or(mpi, win, || Ok(record)) }?;
        // SAFETY: the window is live.
        Ok((unsafe { owned::own(mpi, Kind::Win, win) }?, record))
    }

    /// Gives the new window, or frees it on all ranks if it does not start at `base`.
    fn keep_if_at(&self, mut win: Handle, base: *mut u8, nbytes: i64) -> Result<Handle> {
        match placement::check_base(&self.comm, Window::new(win)?, base, nbytes) {
            Ok(()) => Ok(win),
            Err(error) => owned::free(&mut win).and(Err(error)),
        }
    }
}

/// The memory of a buffer that other ranks are to reach directly, so that it cannot be staged.
fn exposed(mpi: &'static Mpi, buffer: &Buffer) -> Result<Region> {
    let view: View = buffer.view()?;
    view.check_writable()?;
    if !view.is_contiguous() {
        return fail!(
            MPISHIM_ERR_BUFFER,
            "a window's memory must be contiguous; expose the whole array instead"
        );
    }
    if view.options_for(mpi, Call::Exposure)? == MPISHIM_MAP_HOST {
        return fail!(
            MPISHIM_ERR_DEVICE,
            "device memory can be a window only if MPI is GPU-aware, and on Open MPI only over UCX; expose host memory instead"
        );
    }
    // Mapping waits for the buffer's stream.
    view.map(mpi, MPISHIM_MAP_READ)?;
    Ok(Region { bytes: if view.count() == 0 { 0..0 } else { view.bytes() }, _pin: view.pin() })
}

pub(crate) fn create(
    buffer: &Buffer,
    unit: i32,
    info: Option<Handle>,
    comm: Handle,
) -> Result<Handle> {
    let plan = Plan::new(comm, info, unit)?;
    let (mpi, region) = (plan.comm.mpi, exposed(plan.comm.mpi, buffer)?);
    let (base, nbytes) = (region.bytes.start as *mut u8, region.bytes.len() as i64);
    // SAFETY: everything was checked.
    let create =
        |win| unsafe { mpi.MPI_Win_create(base, nbytes, unit, plan.info, plan.comm.raw, win) };
    let (win, record) = plan.build(plan.bounds(nbytes, unit)?, create)?;
    lock(&record.regions).push(region);
    plan.keep_if_at(win, base, nbytes)
}

pub(crate) fn allocate(
    shared: bool,
    nbytes: i64,
    element: mpishim_element,
    unit: i32,
    info: Option<Handle>,
    comm: Handle,
) -> Result<(Buffer, Handle)> {
    let plan = Plan::new(comm, info, unit)?;
    buffer::count_in(nbytes, element)?;
    allocation::check_available(nbytes)?;
    if shared {
        placement::check_one_node(&plan.comm)?;
    }
    let padded = if shared { nbytes } else { placement::padded(plan.comm.mpi, nbytes) };
    let (allocate, mut base) =
        (if shared { Mpi::MPI_Win_allocate_shared } else { Mpi::MPI_Win_allocate }, null_mut());
    // SAFETY: everything was checked.
    let create = |win| unsafe {
        allocate(plan.comm.mpi, padded, unit, plan.info, plan.comm.raw, &mut base, win)
    };
    let (win, record) = plan.build(plan.bounds(nbytes, unit)?, create)?;
    let win = if shared { win } else { plan.keep_if_at(win, base, nbytes)? };
    let base = if nbytes == 0 { null_mut() } else { base };
    // SAFETY: MPI made this memory, and its serial refuses the buffer once that is freed.
    Ok((unsafe { Buffer::host(base, nbytes, element, record.memory) }?, win))
}

pub(crate) fn create_dynamic(info: Option<Handle>, comm: Handle) -> Result<Handle> {
    let plan = Plan::new(comm, info, 1)?;
    // SAFETY: everything was checked.
    let create =
        |win| unsafe { plan.comm.mpi.MPI_Win_create_dynamic(plan.info, plan.comm.raw, win) };
    Ok(plan.build(Bounds::Unknown, create)?.0)
}

fn dynamic(win: Handle) -> Result<Window> {
    let win = Window::new(win)?;
    if !win.has_flavor(Int::WIN_FLAVOR_DYNAMIC)? {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "memory is attached to and detached from dynamic windows only"
        );
    }
    Ok(win)
}

pub(crate) fn attach(win: Handle, buffer: &Buffer) -> Result<()> {
    let win = dynamic(win)?;
    let (region, record) = (exposed(win.mpi, buffer)?, win.record()?);
    let (bytes, mut regions) = (region.bytes.clone(), lock(&record.regions));
    if regions.iter().any(|other| crate::transfer::overlap::meet(&other.bytes, &bytes)) {
        return fail!(
            MPISHIM_ERR_BUFFER,
            "the buffer overlaps memory that is already attached to the window"
        );
    }
    // MPIs differ on empty regions, which no access can reach anyway.
    if !bytes.is_empty() {
        // SAFETY: everything was checked.
        unsafe { win.mpi.MPI_Win_attach(win.raw, bytes.start as *mut u8, bytes.len() as i64)? };
        regions.push(region);
    }
    Ok(())
}

pub(crate) fn detach(win: Handle, buffer: &Buffer) -> Result<()> {
    let win = dynamic(win)?;
    let (bytes, record) = (buffer.view()?.bytes(), win.record()?);
    let mut regions = lock(&record.regions);
    match regions.iter().position(|region| region.bytes.start == bytes.start) {
        _ if bytes.is_empty() => Ok(()),
        // SAFETY: that memory is attached.
        Some(index) => unsafe { win.mpi.MPI_Win_detach(win.raw, bytes.start as *mut u8) }
            .map(|()| drop(regions.swap_remove(index))),
        None => fail!(
            MPISHIM_ERR_BUFFER,
            "the buffer at {:#x} was not attached to this window through mpishim",
            bytes.start
        ),
    }
}

/// The memory of `rank` that this process can touch. MPI is asked only about windows that were
/// allocated shared, as the MPIs disagree on the others.
pub(crate) fn shared_query(win: Handle, rank: i32, element: mpishim_element) -> Result<Buffer> {
    let win = Window::new(win)?;
    native_rank(win.mpi, "queried", rank, win.ranks)?;
    let (record, is_shared) = (win.record()?, win.has_flavor(Int::WIN_FLAVOR_SHARED)?);
    let (mut base, mut nbytes) = (null_mut(), 0);
    // MPI's sizes count padding too: its own, or ours.
    let asked_for = |rank, padded| win.extent(rank).map_or(padded, |it| it.nbytes);
    if is_shared {
        // `PROC_NULL` stands for the lowest rank that has memory.
        for rank in if rank == MPISHIM_PROC_NULL { 0..win.ranks } else { rank..rank + 1 } {
            // SAFETY: the window is shared, and has that rank.
            unsafe { win.mpi.MPI_Win_shared_query(win.raw, rank, &mut nbytes, &mut 0, &mut base)? };
            nbytes = asked_for(rank, nbytes);
            if nbytes > 0 {
                break;
            }
        }
    } else if rank == record.rank && !win.has_flavor(Int::WIN_FLAVOR_DYNAMIC)? {
        base = win.attribute(Int::WIN_BASE)?;
        // SAFETY: this attribute points at an `MPI_Aint`.
        nbytes = unsafe { win.attribute::<i64>(Int::WIN_SIZE)?.as_ref() }.copied().unwrap_or(0);
        nbytes = asked_for(rank, nbytes);
    }
    if base.is_null() || nbytes <= 0 {
        (base, nbytes) = (null_mut(), 0);
    }
    // A created window may be on a device.
    // SAFETY: MPI made this memory, and its serial refuses the buffer once that is freed.
    let mut buffer = unsafe { Buffer::wrap(base, nbytes, element, 0) }?;
    buffer.allocation = record.memory.0;
    Ok(buffer)
}

/// Frees an owned handle of any kind. A window also releases its staging and its memory.
pub(crate) fn free(handle: &mut Handle) -> Result<()> {
    let (_, kind) = owned::check_owned(*handle)?;
    if kind != Kind::Win || handle.is_null()? {
        return owned::free(handle);
    }
    let win = Window::new(*handle)?;
    let record = win.record()?;
    allocation::check_unused(record.memory)?;
    let result = owned::free(handle);
    if result.is_ok() {
        return record.accesses.check_delivered();
    }
    if owned::check_owned(*handle).is_ok() {
        // MPI deletes the attributes before it finds that the window cannot be freed.
        // SAFETY: the window is live.
        unsafe { Record::find_or(win.mpi, win.raw, || Ok(record)) }?;
    }
    result
}
