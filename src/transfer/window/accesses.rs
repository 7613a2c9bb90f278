//! The epochs that mpishim has opened on a window, and the staging of the accesses in them.

use std::collections::HashMap;
use std::mem::take;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::groups::GroupCache;
use super::witness::Witness;
use crate::buffer::Mapped;
use crate::constants::*;
use crate::error::{Result, fail, lock, try_box, try_vec};
use crate::os::pages::Pages;
use crate::transfer::delivery::{ALL_BYTES, Written, write_back};
use crate::transfer::operand::Operand;

/// Once a window's staging has reached this size, MPI reads host memory through datatypes instead.
const MOST_STAGED: usize = 32 << 20;
/// What an access is taken to cost besides its data.
const OVERHEAD: usize = 256;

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
pub(crate) struct Held {
    first: Option<Box<Link>>,
    nbytes: usize,
}

struct Link {
    mapped: Mapped,
    /// A result has one.
    witness: Option<Box<Witness>>,
    next: Option<Box<Link>>,
}

impl Held {
    /// Takes over the operand's staging, if it has any, of `nbytes`.
    pub(in crate::transfer) fn take_from(
        &mut self,
        operand: &mut Operand,
        nbytes: usize,
        witness: Option<Box<Witness>>,
    ) -> Result<()> {
        if let Some(mapped) = operand.take_staging() {
            self.push(try_box(Link { mapped, witness, next: None })?);
            self.nbytes += nbytes + OVERHEAD;
        }
        Ok(())
    }

    fn push(&mut self, mut link: Box<Link>) {
        link.next = self.first.take();
        self.first = Some(link);
    }

    fn pop(&mut self) -> Option<Box<Link>> {
        let mut link = self.first.take()?;
        self.first = link.next.take();
        Some(link)
    }

    /// It costs the length of `other`.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        self.nbytes += other.nbytes;
        while let Some(link) = other.pop() {
            self.push(link);
        }
    }

    fn links(&mut self) -> impl Iterator<Item = (&mut Mapped, Option<&mut Witness>)> {
        let mut next = self.first.as_deref_mut();
        std::iter::from_fn(move || {
            let link = next.take()?;
            next = link.next.as_deref_mut();
            Some((&mut link.mapped, link.witness.as_deref_mut()))
        })
    }

    fn deliver(mut self) -> Result<()> {
        for (result, witness) in self.links() {
            if witness.map_or(Ok(false), |witness| witness.saw_a_write(result))? {
                return never_delivered();
            }
        }
        write_back(self.links().map(|(result, _)| (result, Written::First(ALL_BYTES))))
    }
}

#[cold]
fn never_delivered() -> Result<()> {
    fail!(
        MPISHIM_ERR_DEVICE,
        "staged results of gets after mpishim's last fence were never delivered, and are now dropped; \
         an epoch with a get into device memory must be opened and ended through mpishim, \
         and nothing may write to that memory before it ends"
    )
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
    /// The size of the staging that MPI reads.
    origin_bytes: AtomicUsize,
    /// What accesses have cost since the system was last seen to have memory to spare.
    unchecked_bytes: AtomicUsize,
    /// The accesses since the last that was waited for, where they are counted.
    burst: AtomicU8,
    pub(super) groups: GroupCache,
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
            origin_bytes: 0.into(),
            unchecked_bytes: 0.into(),
            burst: 0.into(),
            groups: GroupCache::default(),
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
    #[inline(always)]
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

    /// An unlock holds this until it is noted, if another thread may be `flushing_each`.
    pub(super) fn unlocking(&self) -> RwLockReadGuard<'_, ()> {
        self.unlocking.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// While this is held, no thread unlocks a rank through mpishim.
    pub(super) fn flushing_each(&self) -> RwLockWriteGuard<'_, ()> {
        self.unlocking.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn all_are_locked(&self) -> bool {
        self.all_are_locked.load(Relaxed)
    }

    /// Counts one more access that nobody waits for, unless there have been enough.
    #[inline(always)]
    pub(super) fn extend_burst(&self) -> bool {
        const LONGEST: u8 = 15;
        let burst = self.burst.load(Relaxed);
        self.burst.store(LONGEST.min(burst + 1), Relaxed);
        burst < LONGEST
    }

    pub(crate) fn end_burst(&self) {
        self.burst.store(0, Relaxed);
    }

    #[inline(always)]
    pub(crate) fn has_staging(&self) -> bool {
        self.any_staged.load(Relaxed)
    }

    pub(crate) fn may_stage_more(&self) -> bool {
        self.origin_bytes.load(Relaxed) < MOST_STAGED
    }

    /// Refuses an access that has staged `nbytes` if a long epoch has left the system short of memory.
    /// MPI needs some for the access too, and crashes without it.
    pub(crate) fn check_spare_memory(&self, nbytes: usize) -> Result<()> {
        const INTERVAL: usize = 4 << 20;
        const SPARE: usize = 64 << 20;
        if self.unchecked_bytes.fetch_add(nbytes + OVERHEAD, Relaxed) < INTERVAL {
            return Ok(());
        }
        if Pages::new(SPARE).is_none() {
            return fail!(
                MPISHIM_ERR_NO_MEMORY,
                "the window's pending accesses have left less than {} MiB of memory; complete them with a fence or a flush",
                SPARE >> 20
            );
        }
        self.unchecked_bytes.store(0, Relaxed);
        Ok(())
    }

    /// Keeps the staging of an access that has begun.
    pub(crate) fn keep(&self, target: i32, origins: Held, results: Held) {
        let mut staged = lock(&self.staged);
        self.any_staged.store(true, Relaxed);
        self.origin_bytes.fetch_add(origins.nbytes, Relaxed);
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
        let is_empty = staged.origins.is_empty()
            && staged.others.first.is_none()
            && staged.results.first.is_none();
        let nbytes = begun.1.values().fold(begun.0.nbytes, |sum, held| sum + held.nbytes);
        self.origin_bytes.fetch_sub(nbytes, Relaxed);
        self.unchecked_bytes.store(0, Relaxed);
        self.any_staged.store(!is_empty, Relaxed);
        begun
    }

    #[cold]
    fn put_back(&self, (held, by_target): (Held, HashMap<i32, Held>)) {
        let mut staged = lock(&self.staged);
        self.any_staged.store(true, Relaxed);
        for held in by_target.into_values().chain([held]) {
            self.origin_bytes.fetch_add(held.nbytes, Relaxed);
            staged.others.absorb(held);
        }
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
        if lost.first.is_none() {
            return Ok(());
        }
        self.put_back((lost, HashMap::new()));
        never_delivered()
    }
}
