//! What a thread has learnt of the handles that it used last, kept while nothing may have freed them.

use std::cell::Cell;
use std::thread::LocalKey;

use crate::error::Result;
use crate::handle::{Handle, active, watch};

const ENTRIES: usize = 8;

/// Each entry is a handle, the epoch in which it was checked, and what was learnt of it.
pub(super) struct Remembered<T>([Cell<Option<(Handle, u64, T)>>; ENTRIES]);

impl<T: Copy> Remembered<T> {
    pub(super) const fn new() -> Self {
        Self([const { Cell::new(None) }; ENTRIES])
    }

    /// What `learn`, which checks the handle, says of it or said in this epoch.
    #[inline(always)]
    pub(super) fn get(
        memory: &'static LocalKey<Self>,
        handle: Handle,
        learn: fn(Handle) -> Result<T>,
    ) -> Result<T> {
        active()?;
        let index = (handle.raw().0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % ENTRIES;
        match memory.with(|memory| memory.0[index].get()) {
            Some((known, epoch, fact)) if known.is_copy_of(handle) && epoch == watch::epoch() => {
                Ok(fact)
            }
            _ => Self::refresh(memory, index, handle, learn),
        }
    }

    #[cold]
    #[inline(never)]
    fn refresh(
        memory: &'static LocalKey<Self>,
        index: usize,
        handle: Handle,
        learn: fn(Handle) -> Result<T>,
    ) -> Result<T> {
        let epoch = watch::epoch();
        let fact = learn(handle)?;
        if watch::watch(handle)?.is_some() {
            memory.with(|memory| memory.0[index].set(Some((handle, epoch, fact))));
        }
        Ok(fact)
    }
}
