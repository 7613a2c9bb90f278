//! Where a call was made, kept in one word for a report that may come much later.

use std::collections::BTreeMap;
use std::sync::Mutex;

use mpishim_mpi::lock;

use super::python;
use super::stack::{self, Frame};
use crate::loader::owners::{self, Owner};
use crate::settings;

/// A return address, or `STACK` plus the address of several frames.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin(pub usize);

const STACK: usize = 1 << 63;

impl Origin {
    /// Following the stack takes microseconds, so only `--leaks` does. Otherwise it is the caller
    /// alone, or the line for which mpi4py, ctypes or the portable library calls.
    #[inline(always)]
    pub fn of(caller: usize) -> Self {
        if settings::wants_leaks() || owners::has_intermediary() {
            Self::in_full(caller)
        } else {
            Self(caller)
        }
    }

    #[cold]
    #[inline(never)]
    fn in_full(caller: usize) -> Self {
        static STACKS: Mutex<BTreeMap<&[Frame], usize>> = Mutex::new(BTreeMap::new());
        let owner = owners::of(caller);
        // These take the GIL anyway once MPI returns.
        let is_for_python = matches!(owner, Some(Owner::Mpi4py | Owner::PythonCalls));
        let frames = match (settings::wants_leaks(), is_for_python) {
            (true, _) if owner != Some(Owner::Libmpishim) => {
                stack::callers(Some(caller), is_for_python)
            }
            (_, true) => {
                python::frames(1, true).iter().map(|it| Frame::Python(it.0, it.1)).collect()
            }
            _ if owner == Some(Owner::Portable) => {
                return Self(stack::first_caller().unwrap_or(caller));
            }
            _ => return Self(caller),
        };
        let mut stacks = lock(&STACKS);
        let address = stacks.get(&*frames).copied().unwrap_or_else(|| {
            let kept: &Vec<_> = Box::leak(Box::new(frames));
            *stacks.entry(kept).or_insert(std::ptr::from_ref(kept).expose_provenance())
        });
        Self(STACK | address)
    }

    pub fn frames(self) -> Vec<Frame> {
        match self.0 & STACK {
            0 => vec![Frame::Native(self.0)],
            // SAFETY: `in_full` made it from a vector that is never freed.
            _ => unsafe { &*((self.0 & !STACK) as *const Vec<Frame>) }.clone(),
        }
    }

    /// Whether libmpishim or MPI made the call for itself.
    pub fn is_internal(self) -> bool {
        matches!(owners::of(self.0), Some(Owner::Libmpishim | Owner::Mpi))
    }
}
