//! What a thread has learnt of the handles that it used last, kept while nothing may have freed them.

use std::cell::Cell;
use std::mem::MaybeUninit;
use std::thread::LocalKey;

use crate::error::Result;
use crate::handle::{Handle, active, watch};

const ENTRIES: usize = 8;
/// No epoch has this number.
const NEVER: u64 = 0;

/// What was learnt of a handle, and the epoch in which that holds.
struct Entry<T> {
    handle: Cell<Option<Handle>>,
    epoch: Cell<u64>,
    fact: Cell<MaybeUninit<T>>,
}

pub(super) struct Remembered<T>([Entry<T>; ENTRIES]);

impl<T: Copy> Remembered<T> {
    pub(super) const fn new() -> Self {
        Self(
            [const {
                Entry {
                    handle: Cell::new(None),
                    epoch: Cell::new(NEVER),
                    fact: Cell::new(MaybeUninit::uninit()),
                }
            }; ENTRIES],
        )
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
        // SAFETY: a thread's variable without a destructor lasts as long as the thread.
        let entry = unsafe { &*memory.with(|memory| &raw const memory.0[index]) };
        if entry.epoch.get() != watch::epoch()
            || !entry.handle.get().is_some_and(|known| known.is_copy_of(handle))
        {
            entry.refresh(handle, learn)?;
        }
        // SAFETY: `refresh` set the fact, now or when it set the handle.
        Ok(unsafe { entry.fact.get().assume_init() })
    }
}

impl<T> Entry<T> {
    #[cold]
    #[inline(never)]
    fn refresh(&self, handle: Handle, learn: fn(Handle) -> Result<T>) -> Result<()> {
        let epoch = watch::epoch();
        let fact = learn(handle)?;
        self.epoch.set(if watch::watch(handle)?.is_some() { epoch } else { NEVER });
        self.handle.set(Some(handle));
        self.fact.set(MaybeUninit::new(fact));
        Ok(())
    }
}
