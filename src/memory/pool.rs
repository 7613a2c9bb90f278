//! Reused scratch memory. Fresh pages for every transfer would make packing several times slower,
//! and page-locking them slower still.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, OnceLock};

use super::place::{Access, Place};
use crate::constants::*;
use crate::error::{Result, fail, lock};
use crate::os::pages::Pages;

const DEFAULT_IDLE_BYTES: usize = 1 << 30;
const MAX_IDLE_BLOCKS: usize = 1024;
const SMALLEST_BLOCK: usize = 4096;

/// Our own pages. A driver only page-locks them, so they outlive a destroyed context.
struct Block {
    pages: Pages,
    /// The device that they are page-locked for.
    device: mpishim_device,
}

impl Block {
    fn place(&self) -> Place {
        let address = self.pages.address().addr();
        Place { device: self.device, bytes: address..address, stream: std::ptr::null_mut() }
    }

    fn pin(&mut self, access: &Access) -> Result<()> {
        // A context takes its page locks with it when it is destroyed.
        if self.device == access.device && self.place().ordinal().is_ok() {
            return Ok(());
        }
        // SAFETY: `drop` unpins the pages before it unmaps them.
        let pinned = unsafe { access.driver.pin(self.pages.address(), self.pages.len()) }?;
        self.device = if pinned { access.device } else { MPISHIM_DEVICE_NONE };
        Ok(())
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        if self.device != MPISHIM_DEVICE_NONE
            && let Ok(access) = self.place().enter()
        {
            // SAFETY: `pin` locked them, and every copy has been waited for.
            unsafe { access.driver.unpin(self.pages.address()) };
        }
    }
}

/// The blocks that nobody uses, oldest first.
struct Idle {
    blocks: VecDeque<Block>,
    nbytes: usize,
}

impl Idle {
    fn lock() -> MutexGuard<'static, Self> {
        static IDLE: Mutex<Idle> = Mutex::new(Idle { blocks: VecDeque::new(), nbytes: 0 });
        lock(&IDLE)
    }

    /// The latest block that fits without being twice too large. Host data takes no locked block.
    fn take(&mut self, size: usize, device: mpishim_device) -> Option<Block> {
        let fits = |block: &Block| (size..size.saturating_mul(2)).contains(&block.pages.len());
        let find =
            |device| self.blocks.iter().rposition(|block| block.device == device && fits(block));
        let block = match self.blocks.back() {
            Some(last) if last.device == device && fits(last) => self.blocks.pop_back()?,
            _ => self.blocks.remove(find(device).or_else(|| find(MPISHIM_DEVICE_NONE))?)?,
        };
        self.nbytes -= block.pages.len();
        Some(block)
    }

    fn exceeds(&self, limit: usize) -> bool {
        self.nbytes > limit || self.blocks.len() > MAX_IDLE_BLOCKS
    }

    /// Removes the oldest blocks above `limit`, for the caller to drop once it has unlocked.
    fn trim(&mut self, limit: usize) -> Vec<Block> {
        let mut evicted = Vec::new();
        while self.exceeds(limit)
            && let Some(block) = self.blocks.pop_front()
        {
            self.nbytes -= block.pages.len();
            evicted.push(block);
        }
        evicted
    }
}

fn idle_limit() -> Result<usize> {
    static LIMIT: OnceLock<usize> = OnceLock::new();
    if let Some(&limit) = LIMIT.get() {
        return Ok(limit);
    }
    let text = std::env::var_os("MPISHIM_POOL_BYTES").unwrap_or_default();
    let limit = match text.to_string_lossy().parse() {
        Ok(limit) => limit,
        Err(_) if text.is_empty() => DEFAULT_IDLE_BYTES,
        Err(_) => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "MPISHIM_POOL_BYTES is {text:?}; set it to a number of bytes, such as {DEFAULT_IDLE_BYTES}, or unset it"
            );
        }
    };
    Ok(*LIMIT.get_or_init(|| limit))
}

/// Rounds up by at most a sixteenth, so that nearly equal sizes share blocks.
fn block_size(nbytes: usize) -> usize {
    let step = ((1_usize << nbytes.max(1).ilog2()) / 16).max(SMALLEST_BLOCK);
    ((nbytes.max(1) - 1) | (step - 1)).saturating_add(1)
}

/// Host memory on loan from the pool, with whatever its last user left in it.
pub(crate) struct Scratch {
    block: Option<Block>,
    address: *mut u8,
    limit: usize,
}

impl Scratch {
    /// At least `nbytes`, page-locked for `device` if there is one.
    pub(crate) fn new(nbytes: usize, device: Option<&Access>) -> Result<Self> {
        let (limit, size) = (idle_limit()?, block_size(nbytes));
        let acquire = |reused: Option<Block>| {
            let fresh = || Some(Block { pages: Pages::new(size)?, device: MPISHIM_DEVICE_NONE });
            let Some(mut block) = reused.or_else(fresh) else {
                return fail!(
                    MPISHIM_ERR_NO_MEMORY,
                    "the system has no {nbytes} bytes to stage the buffer in; move it in smaller sections"
                );
            };
            device.map_or(Ok(()), |access| block.pin(access))?;
            Ok(Self { address: block.pages.address(), block: Some(block), limit })
        };
        let reused =
            Idle::lock().take(size, device.map_or(MPISHIM_DEVICE_NONE, |access| access.device));
        acquire(reused).or_else(|error| {
            // What the pool itself holds may be all that is missing.
            let evicted = if error.code() == MPISHIM_ERR_NO_MEMORY {
                Idle::lock().trim(0)
            } else {
                Vec::new()
            };
            if evicted.is_empty() {
                return Err(error);
            }
            drop(evicted);
            acquire(None)
        })
    }

    pub(crate) fn address(&self) -> *mut u8 {
        self.address
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let Some(block) = self.block.take().filter(|block| block.pages.len() <= self.limit) else {
            return;
        };
        let mut idle = Idle::lock();
        idle.nbytes += block.pages.len();
        idle.blocks.push_back(block);
        if idle.exceeds(self.limit) {
            let evicted = idle.trim(self.limit);
            drop(idle);
            drop(evicted);
        }
    }
}
