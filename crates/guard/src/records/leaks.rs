//! The objects that were made and not yet freed, for `--leaks`.

use std::collections::BTreeMap;
use std::sync::Mutex;

use mpishim_mpi::{Raw, Role, lock};

use crate::callers::origin::Origin;
use crate::loader::entries::Entry;

#[derive(Clone, Copy)]
pub struct Made {
    pub kind: Role,
    pub by: &'static Entry,
    pub origin: Origin,
}

/// By kind and C value. MPI gives one group many times, and each must be freed.
static LIVE: Mutex<BTreeMap<(i32, usize), Vec<Made>>> = Mutex::new(BTreeMap::new());

/// Requests have a record of their own.
pub fn is_counted(kind: Role) -> bool {
    use Role::*;
    matches!(kind, Comm | Group | Info | Win | Datatype | Op | File)
}

pub fn add(handle: Raw, made: Made) {
    lock(&LIVE).entry((made.kind.kind(), handle.0)).or_default().push(made);
}

pub fn remove(kind: Role, handle: Raw) -> Option<Made> {
    let (mut live, key) = (lock(&LIVE), (kind.kind(), handle.0));
    let records = live.get_mut(&key)?;
    let last = records.pop();
    if records.is_empty() {
        live.remove(&key);
    }
    last
}

/// Takes out the records of some kinds.
pub fn take(is_due: impl Fn(Role) -> bool) -> Vec<Made> {
    let mut taken = Vec::new();
    lock(&LIVE).retain(|_, records| {
        taken.extend(records.extract_if(.., |it| is_due(it.kind)));
        !records.is_empty()
    });
    taken
}
