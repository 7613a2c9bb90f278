//! Making, querying, synchronising and freeing windows.

use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::Arc;

use super::remembered::Remembered;
use super::window_record::{Bounds, Extent, Record, Region};
use super::{Comm, native_rank};
use crate::buffer::{self, Buffer, View};
use crate::constants::*;
use crate::error::{Result, fail, lock};
use crate::handle::{Handle, info_or_null, owned};
use crate::memory::{self, allocation};
use crate::mpi::faults::{Fault, WINDOW_ALIGNMENT};
use crate::mpi::{Int, Kind, Mpi, Raw, attribute, output};

/// A live window, and what every access to it is checked against.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) mpi: &'static Mpi,
    pub(super) raw: Raw,
    pub(super) ranks: i32,
    /// The extent of every rank if they are known and equal; `Err` if the record must be asked.
    extent: Result<Option<Extent>, ()>,
}

impl Window {
    #[inline(always)]
    pub(super) fn new(handle: Handle) -> Result<Self> {
        thread_local!(static KNOWN: Remembered<Window> = const { Remembered::new() });
        Remembered::get(&KNOWN, handle, Self::learn)
    }

    fn learn(handle: Handle) -> Result<Self> {
        let (mpi, raw) = handle.usable(Kind::Win)?;
        let record = Record::of(mpi, raw)?;
        let extent = match record.bounds {
            Bounds::Unknown => Ok(None),
            Bounds::Equal(extent) => Ok(Some(extent)),
            Bounds::ByRank(_) => Err(()),
        };
        Ok(Self { mpi, raw, ranks: record.ranks, extent })
    }

    pub(super) fn record(&self) -> Result<Arc<Record>> {
        Record::of(self.mpi, self.raw)
    }

    /// What one of the window's ranks exposes, if we know.
    #[inline(always)]
    pub(super) fn extent(&self, rank: i32) -> Result<Option<Extent>> {
        if let Ok(extent) = self.extent {
            return Ok(extent);
        }
        match &Record::of(self.mpi, self.raw)?.bounds {
            Bounds::ByRank(extents) => Ok(extents.get(rank as usize).copied()),
            _ => Ok(None),
        }
    }

    /// A predefined attribute, which points at a `T` unless it is the base itself.
    fn attribute<T>(&self, key: Int) -> Result<*mut T> {
        // SAFETY: the window is live.
        let value = attribute(|value, found| unsafe {
            self.mpi.PMPI_Win_get_attr(self.raw, self.mpi.int(key), value, found)
        })?;
        Ok(value.unwrap_or(null_mut()).cast())
    }

    fn has_flavor(&self, flavor: Int) -> Result<bool> {
        // SAFETY: this attribute points at an int.
        Ok(unsafe { self.attribute::<c_int>(Int::WIN_CREATE_FLAVOR)?.as_ref() }
            == Some(&self.mpi.int(flavor)))
    }

    /// Runs a call that completes the operations on `rank`, or on all ranks.
    #[inline(always)]
    fn completing(&self, rank: i32, synchronize: impl FnOnce() -> Result<()>) -> Result<()> {
        if !Record::any_staged() {
            return synchronize();
        }
        self.record()?.complete(|target| rank == MPISHIM_ALL_RANKS || target == rank, synchronize)
    }

    /// Whether there is anything to lock or flush: MPIs differ on `PROC_NULL`.
    #[inline(always)]
    fn has_target(&self, rank: i32) -> Result<bool> {
        if rank != MPISHIM_ALL_RANKS {
            native_rank(self.mpi, "target", rank, self.ranks)?;
        }
        Ok(rank != MPISHIM_PROC_NULL)
    }

    fn assertions(&self, given: u32, allowed: u32) -> Result<c_int> {
        const MODES: [(u32, Int); 5] = [
            (MPISHIM_ASSERT_NOCHECK, Int::MODE_NOCHECK),
            (MPISHIM_ASSERT_NOSTORE, Int::MODE_NOSTORE),
            (MPISHIM_ASSERT_NOPUT, Int::MODE_NOPUT),
            (MPISHIM_ASSERT_NOPRECEDE, Int::MODE_NOPRECEDE),
            (MPISHIM_ASSERT_NOSUCCEED, Int::MODE_NOSUCCEED),
        ];
        if given & !allowed != 0 {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "the assertions {given:#x} do not fit this call; a lock takes NOCHECK, and a fence the other MPISHIM_ASSERT_ constants"
            );
        }
        Ok(MODES
            .iter()
            .filter(|(bit, _)| given & bit != 0)
            .fold(0, |all, (_, mode)| all | self.mpi.int(*mode)))
    }
}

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

    /// Learns every rank's extent; one entry serves if they are equal. All ranks refuse together
    /// a base that this MPI would misplace.
    fn bounds(&self, base: usize, nbytes: i64, unit: i32) -> Result<Bounds> {
        let Comm { mpi, raw, peers, .. } = self.comm;
        let (mut own, long) =
            (Extent { nbytes, unit: unit.into() }, mpi.constant(MPISHIM_LONG_LONG));
        let misplaced =
            !base.is_multiple_of(WINDOW_ALIGNMENT) && mpi.has_fault(Fault::RoundedWindowBase);
        let mut extremes = [own.nbytes, own.unit, -own.nbytes, -own.unit, misplaced.into()];
        // SAFETY: the arrays have the lengths given, and every rank takes the same branch.
        unsafe {
            mpi.PMPI_Allreduce(
                mpi.pointer(Int::IN_PLACE),
                extremes.as_mut_ptr().cast(),
                5,
                long,
                mpi.constant(MPISHIM_MAX),
                raw,
            )?;
            if extremes[4] != 0 {
                return fail!(
                    MPISHIM_ERR_BUFFER,
                    "a rank's memory is not aligned to {WINDOW_ALIGNMENT} bytes, and {} would misplace accesses to it; use win_allocate or alloc_mem",
                    mpi.identity
                );
            }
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
        let record = Record::find_or(mpi, win, || Ok(record))?;
        Ok((owned::own(mpi, Kind::Win, win)?, record))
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
    if view.on_device() && memory::gpu_aware(mpi, buffer.device) != MPISHIM_GPU_AWARE_YES {
        return fail!(
            MPISHIM_ERR_DEVICE,
            "device memory can be a window only if MPI is GPU-aware; expose host memory instead"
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
    let (win, record) = plan.build(plan.bounds(base.addr(), nbytes, unit)?, create)?;
    lock(&record.regions).push(region);
    Ok(win)
}

pub(crate) fn allocate(
    shared: bool,
    nbytes: i64,
    element: mpishim_element,
    unit: i32,
    info: Option<Handle>,
    comm: Handle,
) -> Result<(Handle, Buffer)> {
    let plan = Plan::new(comm, info, unit)?;
    buffer::count_in(nbytes, element)?;
    allocation::check_available(nbytes)?;
    // MPI lays the ranks of a node end to end, so one rank's size is the next one's alignment.
    let pads = !shared && plan.comm.mpi.has_fault(Fault::RoundedWindowBase);
    let padded =
        if pads { (nbytes as usize).next_multiple_of(WINDOW_ALIGNMENT) as i64 } else { nbytes };
    let (allocate, mut base) =
        (if shared { Mpi::MPI_Win_allocate_shared } else { Mpi::MPI_Win_allocate }, null_mut());
    // SAFETY: everything was checked.
    let create = |win| unsafe {
        allocate(plan.comm.mpi, padded, unit, plan.info, plan.comm.raw, &mut base, win)
    };
    let (win, record) = plan.build(plan.bounds(0, nbytes, unit)?, create)?;
    Ok((
        win,
        Buffer::host(if nbytes == 0 { null_mut() } else { base }, nbytes, element, record.memory)?,
    ))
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
    if regions
        .iter()
        .any(|other| other.bytes.start.max(bytes.start) < other.bytes.end.min(bytes.end))
    {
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
    if is_shared {
        // `PROC_NULL` stands for the lowest rank that has memory.
        for rank in if rank == MPISHIM_PROC_NULL { 0..win.ranks } else { rank..rank + 1 } {
            // SAFETY: the window is shared, and has that rank.
            unsafe { win.mpi.MPI_Win_shared_query(win.raw, rank, &mut nbytes, &mut 0, &mut base)? };
            if nbytes > 0 {
                break;
            }
        }
    } else if rank == record.rank && !win.has_flavor(Int::WIN_FLAVOR_DYNAMIC)? {
        base = win.attribute(Int::WIN_BASE)?;
        // SAFETY: this attribute points at an `MPI_Aint`.
        nbytes = unsafe { win.attribute::<i64>(Int::WIN_SIZE)?.as_ref() }.copied().unwrap_or(0);
        // MPI counts padding too.
        nbytes = win.extent(rank)?.map_or(nbytes, |extent| extent.nbytes);
    }
    if base.is_null() || nbytes <= 0 {
        (base, nbytes) = (null_mut(), 0);
    }
    // A created window may be on a device.
    let mut buffer = Buffer::wrap(base, nbytes, element, 0)?;
    buffer.allocation = record.memory.0;
    Ok(buffer)
}

pub(crate) fn fence(win: Handle, assertions: u32) -> Result<()> {
    const ALLOWED: u32 = MPISHIM_ASSERT_NOSTORE
        | MPISHIM_ASSERT_NOPUT
        | MPISHIM_ASSERT_NOPRECEDE
        | MPISHIM_ASSERT_NOSUCCEED;
    let win = Window::new(win)?;
    let assertions = win.assertions(assertions, ALLOWED)?;
    // SAFETY: the window is live.
    win.completing(MPISHIM_ALL_RANKS, || unsafe { win.mpi.MPI_Win_fence(assertions, win.raw) })
}

pub(crate) fn lock_rank(win: Handle, rank: i32, lock_type: i32, assertions: u32) -> Result<()> {
    let win = Window::new(win)?;
    let assertions = win.assertions(assertions, MPISHIM_ASSERT_NOCHECK)?;
    let lock_type = match (lock_type, rank) {
        (MPISHIM_LOCK_SHARED, _) => Int::LOCK_SHARED,
        (MPISHIM_LOCK_EXCLUSIVE, MPISHIM_ALL_RANKS) => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "a lock on all ranks must be shared, not exclusive"
            );
        }
        (MPISHIM_LOCK_EXCLUSIVE, _) => Int::LOCK_EXCLUSIVE,
        _ => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "{lock_type} is no type of lock; use an MPISHIM_LOCK_ constant"
            );
        }
    };
    // SAFETY: everything was checked.
    unsafe {
        match rank {
            _ if !win.has_target(rank)? => Ok(()),
            MPISHIM_ALL_RANKS => win.mpi.MPI_Win_lock_all(assertions, win.raw),
            _ => win.mpi.MPI_Win_lock(win.mpi.int(lock_type), rank, assertions, win.raw),
        }
    }
}

/// Flushes one rank or all, and unlocks too if asked.
#[inline(always)]
pub(crate) fn flush(win: Handle, rank: i32, unlock: bool) -> Result<()> {
    let win = Window::new(win)?;
    if !win.has_target(rank)? {
        return Ok(());
    }
    // SAFETY: everything was checked.
    win.completing(rank, || unsafe {
        match (rank, unlock) {
            (MPISHIM_ALL_RANKS, true) => win.mpi.MPI_Win_unlock_all(win.raw),
            (MPISHIM_ALL_RANKS, false) => win.mpi.MPI_Win_flush_all(win.raw),
            (_, true) => win.mpi.MPI_Win_unlock(rank, win.raw),
            (_, false) => win.mpi.MPI_Win_flush(rank, win.raw),
        }
    })
}

pub(crate) fn sync(win: Handle) -> Result<()> {
    let (mpi, win) = win.usable(Kind::Win)?;
    // SAFETY: the window is live.
    unsafe { mpi.MPI_Win_sync(win) }
}

/// Frees an owned handle of any kind. A window also completes its staging and releases its memory.
pub(crate) fn free(handle: &mut Handle) -> Result<()> {
    let (_, kind) = owned::check_owned(*handle)?;
    if kind != Kind::Win || handle.is_null()? {
        return owned::free(handle);
    }
    let win = Window::new(*handle)?;
    let record = win.record()?;
    allocation::check_unused(record.memory)?;
    let result = record.complete(|_| true, || owned::free(handle));
    if owned::check_owned(*handle).is_ok() {
        // MPI deletes the attributes before it finds that the window cannot be freed.
        Record::find_or(win.mpi, win.raw, || Ok(record))?;
    }
    result
}
