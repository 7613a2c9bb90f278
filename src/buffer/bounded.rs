//! Datatypes through which Open MPI keeps within a buffer, and reports a message that is too long.
//!
//! It copies straight from and to contiguous memory, and there checks no length: see
//! `Fault::OverrunOnTruncation` and `Fault::SilentTruncation`. It takes a datatype for contiguous
//! only if each part begins at its own origin, so data that is moved forward and back again goes
//! through the packing engine, which does check.

use std::ffi::c_int;
use std::sync::Mutex;

use super::datatypes::Derived;
use super::shared::Shared;
use crate::error::{Result, lock};
use crate::mpi::{Kind, Mpi, Raw};

const ENTRIES: usize = 61;

/// By a hash of the count and the predefined datatype, since making one costs more than a message.
static CACHE: [Mutex<Option<(c_int, Raw, Bounded)>>; ENTRIES] =
    [const { Mutex::new(None) }; ENTRIES];

/// One element of this stands for the elements that it was made from.
#[derive(Clone)]
pub(crate) struct Bounded(Shared<Derived>);

impl Bounded {
    /// # Safety
    /// The datatype is live.
    pub(crate) unsafe fn new(mpi: &'static Mpi, count: c_int, datatype: Raw) -> Result<Self> {
        let entry = &CACHE[(count as usize).wrapping_add(datatype.0 as usize) % ENTRIES];
        let may_keep = mpi.may_keep_datatypes();
        if let Some((its_count, its_datatype, known)) = &*lock(entry)
            && (*its_count, *its_datatype, may_keep) == (count, datatype, true)
        {
            return Ok(known.clone());
        }
        // SAFETY: the caller's promise, and `forward` was just made.
        let made = unsafe {
            let forward = Derived::run(mpi, datatype, count.into(), 8)?;
            Self(Shared::new(Derived::run(mpi, forward.raw(), 1, -8)?)?)
        };
        if may_keep && mpi.row_of(Kind::Datatype, datatype).is_some() {
            let evicted = lock(entry).replace((count, datatype, made.clone()));
            // Outside the lock, as this calls MPI.
            drop(evicted);
        }
        Ok(made)
    }

    pub(crate) fn raw(&self) -> Raw {
        self.0.raw()
    }
}
