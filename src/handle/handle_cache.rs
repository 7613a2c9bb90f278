//! A cache of what each thread has learnt of the handles that it used last. An entry holds until
//! any watched object is freed, which changes the death count.

use std::cell::Cell;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::LocalKey;

use super::{Handle, deaths, watch};
use crate::error::Result;
use crate::os::this_thread;

const ENTRIES: usize = 8;
/// The death count is never this.
const NEVER: u64 = 0;

/// Declares `CACHE`, for facts of this type.
macro_rules! handle_cache {
    ($fact:ty) => {
        static CACHE: $crate::handle::handle_cache::HandleCache<$fact> = {
            use $crate::handle::handle_cache::{Entries, HandleCache};
    thread_local!(static OTHERS: Entries<$fact> = const { Entries::new() });
            HandleCache::new(&OTHERS)
        };
    };
}
pub(crate) use handle_cache;

/// In a shared library, finding a thread's variable is a call to the loader. So the first thread
/// to use the cache has its entries here.
pub(crate) struct HandleCache<T: 'static> {
    /// It is 0 until then. A later thread can get this identity only once that one has ended.
    first_thread: AtomicUsize,
    first: Entries<T>,
    others: &'static LocalKey<Entries<T>>,
}

// SAFETY: each thread touches only its own entries.
unsafe impl<T> Sync for HandleCache<T> {}

pub(crate) struct Entries<T>([Entry<T>; ENTRIES]);

/// What was learnt of a handle, and the death count at that time. MPI's end counts too.
#[repr(C, align(64))]
struct Entry<T> {
    /// The handle's two words lie apart, as comparing them as one vector stalls the processor.
    native: Cell<u64>,
    deaths: Cell<u64>,
    own_part: Cell<u64>,
    fact: Cell<MaybeUninit<T>>,
}

impl<T> Entries<T> {
    pub(crate) const fn new() -> Self {
        Self(
            [const {
                Entry {
                    native: Cell::new(0),
                    deaths: Cell::new(NEVER),
                    own_part: Cell::new(0),
                    fact: Cell::new(MaybeUninit::uninit()),
                }
            }; ENTRIES],
        )
    }
}

impl<T: Copy> HandleCache<T> {
    pub(crate) const fn new(others: &'static LocalKey<Entries<T>>) -> Self {
        Self { first_thread: AtomicUsize::new(0), first: Entries::new(), others }
    }

    #[inline(always)]
    fn entry(&'static self, handle: Handle) -> &'static Entry<T> {
        let is_first = self.first_thread.load(Relaxed) == this_thread();
        let entries = if is_first { &self.first } else { self.thread_entries() };
        &entries.0[handle.raw().spread() % ENTRIES]
    }

    #[cold]
    #[inline(never)]
    fn thread_entries(&'static self) -> &'static Entries<T> {
        let claim = || self.first_thread.compare_exchange(0, this_thread(), Relaxed, Relaxed);
        if self.first_thread.load(Relaxed) == 0 && claim().is_ok() {
            return &self.first;
        }
        // SAFETY: a thread's variable without a destructor lasts as long as the thread.
        unsafe { &*self.others.with(std::ptr::from_ref) }
    }

    /// What was learnt of the handle since the last death, if anything.
    #[inline(always)]
    pub(crate) fn cached(&'static self, handle: Handle) -> Option<T> {
        self.entry(handle).cached(handle)
    }

    /// That if it `will_do`, and otherwise what `learn` says, which checks the handle.
    ///
    /// Either way it is read from the entry. A fact that came by two ways would go through the
    /// stack, where reading it back stalls the processor.
    #[inline(always)]
    pub(crate) fn get(
        &'static self,
        handle: Handle,
        learn: fn(Handle) -> Result<T>,
        will_do: impl FnOnce(T) -> bool,
    ) -> Result<T> {
        let entry = self.entry(handle);
        if !entry.cached(handle).is_some_and(will_do) {
            entry.refresh(handle, learn)?;
        }
        // SAFETY: `refresh` has set the fact, now or earlier.
        Ok(unsafe { entry.fact.get().assume_init() })
    }
}

impl<T: Copy> Entry<T> {
    #[inline(always)]
    fn cached(&self, handle: Handle) -> Option<T> {
        let [native, own_part] = handle.words();
        let is_current = self.native.get() == native
            && self.deaths.get() == deaths::count()
            && self.own_part.get() == own_part;
        // SAFETY: `refresh` set the fact when it set the count.
        if is_current { Some(unsafe { self.fact.get().assume_init() }) } else { None }
    }

    #[cold]
    #[inline(never)]
    fn refresh(&self, handle: Handle, learn: fn(Handle) -> Result<T>) -> Result<()> {
        let (count, [native, own_part]) = (deaths::count(), handle.words());
        let fact = learn(handle)?;
        let is_watched = self.cached(handle).is_some() || watch::watch(handle)?.is_some();
        self.deaths.set(if is_watched { count } else { NEVER });
        self.native.set(native);
        self.own_part.set(own_part);
        self.fact.set(MaybeUninit::new(fact));
        Ok(())
    }
}
