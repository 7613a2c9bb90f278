//! This process's rank in the world, for messages.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::check::Checker;
use crate::constants::*;
use crate::error::need_room;
use crate::mpi::{output, state};

/// The rank, while the world exists. Any thread may ask, in a callback too: no MPI takes a lock or
/// changes anything to tell a rank, and it is asked only once.
#[cold]
pub(crate) fn get() -> Option<i32> {
    static RANK: AtomicI32 = AtomicI32::new(-1);
    let search = || need_room().and_then(|()| state::current()).ok();
    let mpi = Checker::existing().map(|checker| checker.mpi).or_else(search)?;
    if !mpi.world_is_running() {
        return None;
    }
    if RANK.load(Relaxed) < 0 {
        let world = mpi.try_constant(MPISHIM_COMM_WORLD)?;
        // SAFETY: the world exists.
        RANK.store(output(|rank| unsafe { mpi.PMPI_Comm_rank(world, rank) }).ok()?, Relaxed);
    }
    Some(RANK.load(Relaxed))
}
