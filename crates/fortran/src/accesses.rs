//! The staged sections of operations that have no request: one-sided accesses, and split accesses to
//! files. They wait here for the call that completes them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use mpishim_mpi::Role;

use crate::arguments::{Number, Ref};
use crate::c::{self, Handle};
use crate::errors::{Result, check};
use crate::handles::handle;
use crate::sections::Stage;

struct Access {
    object: (Role, Handle),
    target: i64,
    stage: Stage,
}

static PENDING: Mutex<Vec<Access>> = Mutex::new(Vec::new());
/// The length of `PENDING`, for the fast path.
static COUNT: AtomicUsize = AtomicUsize::new(0);

#[inline(always)]
pub fn any() -> bool {
    COUNT.load(Relaxed) != 0
}

fn pending() -> MutexGuard<'static, Vec<Access>> {
    mpishim_mpi::lock(&PENDING)
}

fn add(accesses: impl IntoIterator<Item = Access>) {
    let mut pending = pending();
    pending.extend(accesses);
    COUNT.store(pending.len(), Relaxed);
}

#[inline(never)]
pub fn keep<I: Number>(stage: Stage, kind: Role, object: Ref<I>, target: i64) -> Result<()> {
    // An access to MPI_PROC_NULL is over.
    if !stage.is_empty() && target >= 0 {
        add([Access { object: (kind, handle(kind, object, "")?), target, stage }]);
    }
    Ok(())
}

/// An access with a request is completed by a wait or by a flush. It is flushed here, so that it
/// needs neither.
#[inline(never)]
pub fn complete<I: Number>(stage: Stage, win: Ref<I>, target: Ref<I>) -> Result<()> {
    let (win, target) = (handle(Role::Win, win, "win")?, target.number("target_rank")?);
    if stage.is_empty() || target < 0 {
        return Ok(());
    }
    // SAFETY: it checks its arguments.
    let code = unsafe { c::PMPI_Win_flush_local(target, win) };
    Claimed(vec![Access { object: (Role::Win, win), target: target.into(), stage }]).settle(code);
    check(code)
}

/// The accesses that a call is about to complete. They are taken first, since another thread may
/// start more meanwhile.
pub struct Claimed(Vec<Access>);

#[inline(always)]
pub fn claim(kind: Role, object: Handle, target: Option<i32>) -> Claimed {
    #[cold]
    fn take(object: (Role, Handle), target: Option<i32>) -> Vec<Access> {
        let is_completed = |it: &mut Access| {
            it.object == object && target.is_none_or(|target| it.target == target.into())
        };
        let mut pending = pending();
        let taken = pending.extract_if(.., is_completed).collect();
        COUNT.store(pending.len(), Relaxed);
        taken
    }
    Claimed(if any() { take((kind, object), target) } else { Vec::new() })
}

impl Claimed {
    /// Follows the call, which returned `code`.
    #[inline(always)]
    pub fn settle(mut self, code: i32) {
        if code != 0 && !self.0.is_empty() {
            add(self.0);
        } else {
            self.0.iter_mut().for_each(|it| it.stage.drain());
        }
    }
}
