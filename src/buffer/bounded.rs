//! Datatypes through which Open MPI keeps within a buffer, and reports a message that is too long.
//!
//! It copies straight from and to contiguous memory, and there checks no length: see
//! `Fault::OverrunOnTruncation` and `Fault::SilentTruncation`. It takes a datatype for contiguous
//! only if each part begins at its own origin, so data that is moved forward and back again goes
//! through the packing engine, which does check.

use std::ffi::c_int;
use std::sync::Mutex;

use once_cell::race::OnceBox;

use super::datatypes::Derived;
use super::record;
use super::shared::Shared;
use crate::error::{Result, lock, try_box};
use crate::mpi::{Kind, Mpi, Raw};

/// A count, and a datatype that is predefined or a record's.
type Key = (c_int, Raw);

/// The first of each hash to be asked for, of those with a short count. They are never freed, and so
/// are read with no lock, which would cost as much as a short message.
static KEPT: [OnceBox<(Key, Derived)>; 512] = [const { OnceBox::new() }; 512];
const LONGEST_KEPT: c_int = 256;

/// The latest of each hash among the rest, since making one costs more than a message.
static LATEST: [Mutex<Option<Entry>>; 61] = [const { Mutex::new(None) }; 61];
type Entry = (Key, Shared<Derived>);

#[inline(always)]
fn hash((count, datatype): Key) -> usize {
    (count as usize).wrapping_add(datatype.spread())
}

/// One element of this stands for the elements that it was made from.
pub(crate) struct Bounded {
    raw: Raw,
    _owner: Option<Shared<Derived>>,
}

impl Bounded {
    /// # Safety
    /// The datatype is live.
    #[inline(always)]
    pub(crate) unsafe fn new(mpi: &'static Mpi, count: c_int, datatype: Raw) -> Result<Self> {
        match Self::kept(mpi, count, datatype) {
            Some(raw) => Ok(Self { raw, _owner: None }),
            // SAFETY: the caller's promise.
            None => unsafe { Self::find_or_make(mpi, (count, datatype)) },
        }
    }

    /// The datatype, if it has been made and lasts as long as MPI.
    #[inline(always)]
    pub(crate) fn kept(mpi: &Mpi, count: c_int, datatype: Raw) -> Option<Raw> {
        let (key, made) = KEPT[hash((count, datatype)) % KEPT.len()].get()?;
        (*key == (count, datatype) && mpi.may_keep_datatypes()).then(|| made.raw())
    }

    /// # Safety
    /// The datatype is live.
    #[inline(never)]
    unsafe fn find_or_make(mpi: &'static Mpi, key @ (count, datatype): Key) -> Result<Self> {
        let owning = |made: Shared<Derived>| Self { raw: made.raw(), _owner: Some(made) };
        let (kept, latest) = (&KEPT[hash(key) % KEPT.len()], &LATEST[hash(key) % LATEST.len()]);
        let may_keep = mpi.may_keep_datatypes();
        if let Some((its_key, known)) = &*lock(latest)
            && (*its_key, may_keep) == (key, true)
        {
            return Ok(owning(known.clone()));
        }
        // SAFETY: the caller's promise, and `forward` was just made.
        let mut made = unsafe {
            let forward = Derived::run(mpi, datatype, count.into(), 8)?;
            Derived::run(mpi, forward.raw(), 1, -8)?
        };
        let lasts =
            mpi.row_of(Kind::Datatype, datatype).is_some() || record::has_datatype(datatype);
        if !(may_keep && lasts) {
            return Shared::new(made).map(owning);
        }
        if count <= LONGEST_KEPT && kept.get().is_none() {
            let raw = made.raw();
            match kept.set(try_box((key, made))?) {
                Ok(()) => return Ok(Self { raw, _owner: None }),
                Err(refused) => made = refused.1,
            }
        }
        let made = Shared::new(made)?;
        let evicted = lock(latest).replace((key, made.clone()));
        // Outside the lock, as this calls MPI.
        drop(evicted);
        Ok(owning(made))
    }

    #[inline(always)]
    pub(crate) fn raw(&self) -> Raw {
        self.raw
    }
}
