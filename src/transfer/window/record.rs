//! What we know of a window. The record is an attribute of the window, so that every handle of
//! it finds the record, and it goes when the window does, whoever frees that.

use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::ptr::null;
use std::sync::{Arc, Mutex, Weak};

use super::accesses::Accesses;
use crate::error::{Result, lock};
use crate::handle::marks::{self, copy_nothing};
use crate::memory::allocation::{self, Pin};
use crate::mpi::{Int, Kind, Mpi, Raw, attribute, output};
use crate::serial::Serial;

/// The bytes that a rank exposes, and its displacement unit.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Extent {
    pub(crate) nbytes: i64,
    pub(crate) unit: i64,
}

impl Extent {
    /// The bytes that a span of offsets covers at a displacement.
    #[inline(always)]
    pub(crate) fn bytes(self, disp: i64, (low, high): (i64, i64)) -> (i128, i128) {
        let start = i128::from(disp) * i128::from(self.unit);
        (start + i128::from(low), start + i128::from(high))
    }

    #[inline(always)]
    pub(crate) fn holds(self, disp: i64, span: (i64, i64)) -> bool {
        let (low, high) = self.bytes(disp, span);
        low >= 0 && high <= self.nbytes.into()
    }
}

pub(super) enum Bounds {
    /// The window is dynamic, or somebody else's.
    Unknown,
    Equal(Extent),
    ByRank(Vec<Extent>),
}

/// A piece of the user's memory in the window.
pub(super) struct Region {
    pub(super) bytes: Range<usize>,
    pub(super) _pin: Option<Pin>,
}

pub(crate) struct Record {
    pub(super) rank: i32,
    pub(super) ranks: i32,
    pub(super) bounds: Bounds,
    /// The serial of the memory that MPI allocated for the window, or that a query exposed.
    pub(super) memory: Serial,
    pub(super) regions: Mutex<Vec<Region>>,
    pub(super) accesses: Accesses,
}

/// The windows that have a record.
struct Known {
    /// Our attribute key, and whether it was made between `MPI_Init` and `MPI_Finalize`. Otherwise
    /// it dies with the last session, which is sure not to have happened only while a window lives.
    key: Option<(c_int, bool)>,
    /// Each record, and the memory that the window was made with.
    records: Vec<(Weak<Record>, Range<usize>)>,
}

/// Its lock also keeps two threads from making a window's record.
static KNOWN: Mutex<Known> = Mutex::new(Known { key: None, records: Vec::new() });

/// The attribute's delete callback. `H` is the ABI's handle type.
extern "C" fn on_delete<H>(_: H, _: c_int, record: *const Record, _: *const c_void) -> c_int {
    marks::invalidate();
    // SAFETY: the attribute holds a reference.
    drop(unsafe { Arc::from_raw(record) });
    0
}

impl Record {
    pub(super) fn new(rank: i32, ranks: i32, bounds: Bounds) -> Result<Arc<Self>> {
        let (accesses, memory) = (Accesses::new(ranks)?, allocation::lend()?);
        Ok(Arc::new(Self { rank, ranks, bounds, memory, regions: Mutex::default(), accesses }))
    }

    /// The record of a live window; `make` gives one if it has none.
    ///
    /// # Safety
    /// The window is live.
    pub(super) unsafe fn find_or(
        mpi: &Mpi,
        win: Raw,
        make: impl FnOnce() -> Result<Arc<Self>>,
    ) -> Result<Arc<Self>> {
        let mut known = lock(&KNOWN);
        let is_live = |(record, _): &(Weak<Self>, _)| record.strong_count() > 0;
        if matches!(known.key, Some((_, false))) && !known.records.iter().any(is_live) {
            known.key = None;
        }
        let delete = match mpi.width(Kind::Win)? {
            4 => on_delete::<c_int> as *const c_void,
            _ => on_delete::<Raw> as *const c_void,
        };
        // SAFETY: the window is live, the callbacks have this ABI's signatures, and the attribute
        // holds a reference to a record.
        unsafe {
            let key = match known.key {
                Some((key, _)) => key,
                None => output(|key| {
                    mpi.PMPI_Win_create_keyval(copy_nothing(mpi), delete, key, null())
                })?,
            };
            known.key = Some((key, mpi.world_is_running()));
            if let Some(record) =
                attribute(|value, found| mpi.PMPI_Win_get_attr(win, key, value, found))?
            {
                Arc::increment_strong_count(record.cast::<Self>());
                return Ok(Arc::from_raw(record.cast()));
            }
            let (record, memory) = (make()?, own_memory(mpi, win)?);
            mpi.PMPI_Win_set_attr(win, key, Arc::into_raw(record.clone()).cast())?;
            known.records.retain(is_live);
            known.records.push((Arc::downgrade(&record), memory));
            Ok(record)
        }
    }

    /// The record of a live window.
    ///
    /// # Safety
    /// The window is live.
    pub(super) unsafe fn of(mpi: &Mpi, win: Raw) -> Result<Arc<Self>> {
        // SAFETY: the window is live, and so is its group until it is freed here.
        unsafe {
            Self::find_or(mpi, win, || {
                let mut group = output(|group| mpi.PMPI_Win_get_group(win, group))?;
                let (rank, ranks) = (
                    output(|rank| mpi.PMPI_Group_rank(group, rank)),
                    output(|size| mpi.PMPI_Group_size(group, size)),
                );
                mpi.PMPI_Group_free(&mut group)?;
                Self::new(rank?, ranks?, Bounds::Unknown)
            })
        }
    }

    /// Whether any window that mpishim has seen exposes some of these bytes.
    pub(crate) fn any_exposes(bytes: &Range<usize>) -> bool {
        let meets = |other: &Range<usize>| crate::transfer::overlap::meet(other, bytes);
        lock(&KNOWN).records.iter().any(|(record, memory)| {
            record.upgrade().is_some_and(|record| {
                meets(memory) || lock(&record.regions).iter().any(|region| meets(&region.bytes))
            })
        })
    }
}

/// The memory that this rank gave, or was given, when a window was made.
///
/// # Safety
/// The window is live.
unsafe fn own_memory(mpi: &Mpi, win: Raw) -> Result<Range<usize>> {
    // SAFETY: the caller's promise, and `MPI_WIN_SIZE` points at an `MPI_Aint`.
    unsafe {
        let get =
            |key| attribute(|value, found| mpi.PMPI_Win_get_attr(win, mpi.int(key), value, found));
        let base = get(Int::WIN_BASE)?.map_or(0, |base| base.addr());
        let size = get(Int::WIN_SIZE)?.and_then(|size| size.cast::<i64>().as_ref().copied());
        Ok(base..base.saturating_add(size.unwrap_or(0).max(0) as usize))
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        allocation::retire(self.memory);
    }
}
