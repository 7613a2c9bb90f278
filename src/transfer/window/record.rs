//! What we know of a window. The record is an attribute of the window, so that every handle of
//! it finds the record, and it goes when the window does, whoever frees that.

use std::ffi::{c_int, c_void};
use std::ptr::null;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use crate::buffer::Mapped;
use crate::error::{Result, lock};
use crate::handle::watch::copy_nothing;
use crate::memory::allocation::{self, Pin};
use crate::mpi::{Kind, Mpi, Raw, attribute, output};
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
    pub(super) bytes: std::ops::Range<usize>,
    pub(super) _pin: Option<Pin>,
}

pub(crate) struct Record {
    pub(super) rank: i32,
    pub(super) ranks: i32,
    pub(super) bounds: Bounds,
    /// The serial of the memory that MPI allocated for the window, or that a query exposed.
    pub(super) memory: Serial,
    pub(super) regions: Mutex<Vec<Region>>,
    /// The staging of unfinished operations, with their targets.
    staged: Mutex<Vec<(i32, Mapped)>>,
}

/// The stagings of all windows, so that a flush with none looks for no record.
static STAGED: AtomicUsize = AtomicUsize::new(0);
/// Our attribute key. Its lock also keeps two threads from making a window's record.
static KEY: Mutex<Option<c_int>> = Mutex::new(None);

/// The attribute's delete callback. `H` is the ABI's handle type.
extern "C" fn on_delete<H>(_: H, _: c_int, record: *const Record, _: *const c_void) -> c_int {
    // SAFETY: the attribute holds a reference.
    drop(unsafe { Arc::from_raw(record) });
    0
}

impl Record {
    pub(super) fn new(rank: i32, ranks: i32, bounds: Bounds) -> Result<Arc<Self>> {
        let memory = allocation::lend()?;
        Ok(Arc::new(Self {
            rank,
            ranks,
            bounds,
            memory,
            regions: Mutex::default(),
            staged: Mutex::default(),
        }))
    }

    /// The record of a live window; `make` gives one if it has none.
    pub(super) fn find_or(
        mpi: &Mpi,
        win: Raw,
        make: impl FnOnce() -> Result<Arc<Self>>,
    ) -> Result<Arc<Self>> {
        let mut known = lock(&KEY);
        let delete = match mpi.width(Kind::Win)? {
            4 => on_delete::<c_int> as *const c_void,
            _ => on_delete::<Raw> as *const c_void,
        };
        // SAFETY: the window is live, the callbacks have this ABI's signatures, and the attribute
        // holds a reference to a record.
        unsafe {
            let key = match *known {
                Some(key) => key,
                None => *known.insert(output(|key| {
                    mpi.PMPI_Win_create_keyval(copy_nothing(mpi), delete, key, null())
                })?),
            };
            if let Some(record) =
                attribute(|value, found| mpi.PMPI_Win_get_attr(win, key, value, found))?
            {
                Arc::increment_strong_count(record.cast::<Self>());
                return Ok(Arc::from_raw(record.cast()));
            }
            let record = make()?;
            mpi.PMPI_Win_set_attr(win, key, Arc::into_raw(record.clone()).cast()).map(|()| record)
        }
    }

    /// The record of a live window.
    pub(super) fn of(mpi: &Mpi, win: Raw) -> Result<Arc<Self>> {
        // SAFETY: the window is live, and so is its group until it is freed here.
        Self::find_or(mpi, win, || unsafe {
            let mut group = output(|group| mpi.PMPI_Win_get_group(win, group))?;
            let (rank, ranks) = (
                output(|rank| mpi.PMPI_Group_rank(group, rank)),
                output(|size| mpi.PMPI_Group_size(group, size)),
            );
            mpi.PMPI_Group_free(&mut group)?;
            Self::new(rank?, ranks?, Bounds::Unknown)
        })
    }

    /// Keeps staging until the operations on `target` are complete.
    pub(crate) fn stage(&self, target: i32, mapped: Mapped) {
        STAGED.fetch_add(1, Relaxed);
        lock(&self.staged).push((target, mapped));
    }

    #[inline]
    pub(super) fn any_staged() -> bool {
        STAGED.load(Relaxed) != 0
    }

    /// Runs `synchronize`, which completes the operations begun so far on the targets that `covers`
    /// picks; then writes back and releases their staging.
    pub(super) fn complete(
        &self,
        covers: impl Fn(i32) -> bool,
        synchronize: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        // They are taken first, as another thread may begin more while this one synchronises.
        let mut begun: Vec<_> =
            lock(&self.staged).extract_if(.., |(target, _)| covers(*target)).collect();
        if let Err(error) = synchronize() {
            lock(&self.staged).splice(..0, begun);
            return Err(error);
        }
        STAGED.fetch_sub(begun.len(), Relaxed);
        begun.iter_mut().map(|(_, mapped)| mapped.store(None)).fold(Ok(()), Result::and)
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        STAGED.fetch_sub(lock(&self.staged).len(), Relaxed);
        allocation::retire(self.memory);
    }
}
