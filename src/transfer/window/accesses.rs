//! The epochs that mpishim has opened on a window, and the staging of the accesses in them.

use std::collections::HashMap;
use std::mem::take;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

use crate::buffer::Mapped;
use crate::constants::*;
use crate::error::{Result, fail, lock, try_box, try_vec};
use crate::transfer::delivery::{ALL_BYTES, Written, write_back};
use crate::transfer::operand::Operand;

/// What is known of the epoch in which a rank is accessed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Epoch {
    Locked,
    Fenced,
    /// MPI's own calls opened it, if there is one.
    Unknown,
}

/// A list of stagings. Each brings its own link, so that joining two lists cannot fail.
#[derive(Default)]
pub(crate) struct Held(Option<Box<Link>>);

struct Link {
    mapped: Mapped,
    next: Option<Box<Link>>,
}

impl Held {
    /// Takes over the operand's staging, if it has any.
    pub(in crate::transfer) fn take_from(&mut self, operand: &mut Operand) -> Result<()> {
        if let Some(mapped) = operand.take_staging() {
            self.push(try_box(Link { mapped, next: None })?);
        }
        Ok(())
    }

    fn push(&mut self, mut link: Box<Link>) {
        link.next = self.0.take();
        self.0 = Some(link);
    }

    fn pop(&mut self) -> Option<Box<Link>> {
        let mut link = self.0.take()?;
        self.0 = link.next.take();
        Some(link)
    }

    /// It costs the length of `other`.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        while let Some(link) = other.pop() {
            self.push(link);
        }
    }

    fn deliver(mut self) -> Result<()> {
        let mut next = self.0.as_deref_mut();
        write_back(std::iter::from_fn(move || {
            let link = next.take()?;
            next = link.next.as_deref_mut();
            Some((&mut link.mapped, Written::First(ALL_BYTES)))
        }))
    }
}

impl Drop for Held {
    /// One at a time, as a million nested drops would overflow the stack.
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}

#[derive(Default)]
struct Staged {
    /// What MPI reads, by target.
    origins: HashMap<i32, Held>,
    /// What waits for a call that completes every target.
    others: Held,
    /// What the next fence or complete writes back.
    results: Held,
}

pub(crate) struct Accesses {
    /// Whether our last call was a start, or a fence that did not rule out further accesses.
    is_fenced: AtomicBool,
    all_are_locked: AtomicBool,
    /// By rank.
    is_locked: Vec<AtomicBool>,
    /// False if all of `is_locked` is.
    any_locked: AtomicBool,
    /// Shared by unlocks, and held alone to keep the locked ranks so.
    unlocking: RwLock<()>,
    staged: Mutex<Staged>,
    /// False if `staged` is empty, so that a flush then takes no lock.
    any_staged: AtomicBool,
}

impl Accesses {
    pub(super) fn new(ranks: i32) -> Result<Self> {
        Ok(Self {
            is_fenced: false.into(),
            all_are_locked: false.into(),
            is_locked: try_vec((0..ranks).map(|_| Ok(false.into())))?,
            any_locked: false.into(),
            unlocking: RwLock::default(),
            staged: Mutex::default(),
            any_staged: false.into(),
        })
    }

    /// `rank` is one of the window's.
    pub(crate) fn epoch(&self, rank: i32) -> Epoch {
        if self.is_fenced.load(Relaxed) {
            Epoch::Fenced
        } else if self.all_are_locked.load(Relaxed) || self.is_locked[rank as usize].load(Relaxed) {
            Epoch::Locked
        } else {
            Epoch::Unknown
        }
    }

    #[inline]
    pub(super) fn note_fence(&self, opens: bool) {
        self.is_fenced.store(opens, Relaxed);
        self.all_are_locked.store(false, Relaxed);
        self.forget_single_locks();
    }

    /// `rank` is one of the window's, or `ALL_RANKS`.
    #[inline]
    pub(super) fn note_lock(&self, rank: i32, is_locked: bool) {
        self.is_fenced.store(false, Relaxed);
        if rank == MPISHIM_ALL_RANKS {
            self.all_are_locked.store(is_locked, Relaxed);
            self.forget_single_locks();
        } else {
            self.all_are_locked.store(false, Relaxed);
            self.any_locked.store(true, Relaxed);
            self.is_locked[rank as usize].store(is_locked, Relaxed);
        }
    }

    /// For a call that shows that no single rank is locked, though MPI may have unlocked it unseen.
    #[inline]
    fn forget_single_locks(&self) {
        if self.any_locked.load(Relaxed) {
            self.any_locked.store(false, Relaxed);
            self.is_locked.iter().for_each(|flag| flag.store(false, Relaxed));
        }
    }

    /// An unlock holds this until it is noted, if another thread may be in `for_each_locked`.
    pub(super) fn unlocking(&self) -> RwLockReadGuard<'_, ()> {
        self.unlocking.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Visits the ranks that were locked one by one. No thread unlocks one meanwhile.
    #[inline]
    pub(super) fn for_each_locked(&self, visit: impl FnMut(i32) -> Result<()>) -> Result<()> {
        if !self.any_locked.load(Relaxed) {
            return Ok(());
        }
        let _alone = self.unlocking.write().unwrap_or_else(PoisonError::into_inner);
        let locked = (0..).zip(&self.is_locked).filter(|(_, flag)| flag.load(Relaxed));
        locked.map(|(rank, _)| rank).try_for_each(visit)
    }

    #[inline(always)]
    pub(super) fn has_staging(&self) -> bool {
        self.any_staged.load(Relaxed)
    }

    /// Keeps the staging of an access that has begun.
    pub(crate) fn keep(&self, target: i32, origins: Held, results: Held) {
        let mut staged = lock(&self.staged);
        self.any_staged.store(true, Relaxed);
        staged.results.absorb(results);
        match staged.origins.try_reserve(1) {
            Ok(()) => staged.origins.entry(target).or_default().absorb(origins),
            Err(_) => staged.others.absorb(origins),
        }
    }

    /// Runs `synchronize`, which completes the accesses begun so far to `rank`, or to `ALL_RANKS`;
    /// then releases the staging that they read.
    #[inline(always)]
    pub(super) fn complete(
        &self,
        rank: i32,
        synchronize: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if !self.any_staged.load(Relaxed) {
            return synchronize();
        }
        // They are taken first, as another thread may begin more while this one synchronises.
        let begun = self.take_origins(rank);
        synchronize().inspect_err(|_| self.put_back(begun))
    }

    #[inline(never)]
    fn take_origins(&self, rank: i32) -> (Held, HashMap<i32, Held>) {
        let staged = &mut *lock(&self.staged);
        let begun = match rank {
            MPISHIM_ALL_RANKS => (take(&mut staged.others), take(&mut staged.origins)),
            _ => (staged.origins.remove(&rank).unwrap_or_default(), HashMap::new()),
        };
        let is_empty =
            staged.origins.is_empty() && staged.others.0.is_none() && staged.results.0.is_none();
        self.any_staged.store(!is_empty, Relaxed);
        begun
    }

    #[cold]
    fn put_back(&self, (held, by_target): (Held, HashMap<i32, Held>)) {
        let mut staged = lock(&self.staged);
        self.any_staged.store(true, Relaxed);
        by_target.into_values().chain([held]).for_each(|held| staged.others.absorb(held));
    }

    fn take_results(&self) -> Held {
        take(&mut lock(&self.staged).results)
    }

    /// Writes back the results of the epoch that our fence or complete has just ended.
    #[inline(always)]
    pub(super) fn deliver(&self) -> Result<()> {
        if self.any_staged.load(Relaxed) { self.take_results().deliver() } else { Ok(()) }
    }

    /// For a call that shows that our fence's epoch was ended without us. A result that still waits
    /// may be too late to be written, as the user may have stored something newer.
    #[inline(always)]
    pub(super) fn check_delivered(&self) -> Result<()> {
        if self.any_staged.load(Relaxed) { self.drop_results() } else { Ok(()) }
    }

    #[inline(never)]
    fn drop_results(&self) -> Result<()> {
        let lost = self.take_results();
        if lost.0.is_none() {
            return Ok(());
        }
        self.put_back((lost, HashMap::new()));
        fail!(
            MPISHIM_ERR_DEVICE,
            "staged results of gets after mpishim's last fence were never delivered, and are now dropped; \
             an epoch with a get into device memory must be opened and ended through mpishim"
        )
    }
}
