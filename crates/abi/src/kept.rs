//! Arrays that MPI may read until a request is freed.
//!
//! MPI may give a freed request's value to another thread at once. So each entry has a number, and
//! a call releases only the entries that were there before it began.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mpishim_mpi::{Mpi, Raw, Role};

use crate::scratch::Block;
use crate::{Map, lock, new_map};

struct Entries {
    latest: u64,
    by_request: Map<Raw, Vec<(u64, Vec<Block>)>>,
}

static ENTRIES: Mutex<Entries> = Mutex::new(Entries { latest: 0, by_request: new_map() });
/// The number of the latest entry, or 0 while there is none. So most programs never take the lock.
pub static LATEST: AtomicU64 = AtomicU64::new(0);

pub fn keep(request: Raw, blocks: Vec<Block>) {
    let mut entries = lock(&ENTRIES);
    entries.latest += 1;
    let number = entries.latest;
    if entries.by_request.try_reserve(1).is_ok()
        && let list = entries.by_request.entry(request).or_default()
        && list.try_reserve(1).is_ok()
    {
        list.push((number, blocks));
        LATEST.store(number, Relaxed);
    } else {
        std::mem::forget(blocks);
    }
}

/// The entries at the start of a call that can free requests.
#[derive(Clone, Copy)]
pub struct Kept(u64);

impl Kept {
    #[inline(always)]
    pub fn now() -> Self {
        Self(LATEST.load(Relaxed))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The call has turned the request `before` into `after`.
    #[inline(always)]
    pub fn release_if_freed(self, mpi: &Mpi, before: Raw, after: Raw) {
        if !self.is_empty() && after == mpi.null(Role::Request) {
            self.release(before);
        }
    }

    #[inline(never)]
    fn release(self, request: Raw) {
        let by_request = &mut lock(&ENTRIES).by_request;
        if let Some(list) = by_request.get_mut(&request) {
            list.retain(|(number, _)| *number > self.0);
            if list.is_empty() {
                by_request.remove(&request);
            }
            if by_request.is_empty() {
                LATEST.store(0, Relaxed);
            }
        }
    }
}
