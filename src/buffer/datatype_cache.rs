//! The strided datatypes that were used last, since making one costs a fifth of a small transfer.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::datatypes::Derived;
use super::layout::Layout;
use super::shared::Shared;
use crate::error::{Result, lock};
use crate::mpi::{Mpi, Raw};

const ENTRIES: usize = 32;

/// The element, the layout and their datatype, newest first.
static CACHE: Mutex<VecDeque<(Raw, Layout, Shared<Derived>)>> = Mutex::new(VecDeque::new());

/// The datatype of `layout`, whose elements have the predefined datatype `element`.
///
/// # Safety
/// The datatype is live.
pub(super) unsafe fn strided(
    mpi: &'static Mpi,
    element: Raw,
    size: i64,
    layout: &Layout,
) -> Result<Shared<Derived>> {
    // SAFETY: the caller's promise.
    let make = || unsafe { Derived::strided(mpi, element, size, layout) }.and_then(Shared::new);
    if !mpi.may_keep_datatypes() {
        return make();
    }
    let fits = |(raw, known, _): &&(Raw, Layout, _)| {
        *raw == element && known.run() == layout.run() && known.dims() == layout.dims()
    };
    if let Some((.., datatype)) = lock(&CACHE).iter().find(fits) {
        return Ok(datatype.clone());
    }
    // MPI makes and frees datatypes outside the lock. Threads that race here each add their own.
    let datatype = make()?;
    let mut cache = lock(&CACHE);
    let oldest = if cache.len() < ENTRIES { None } else { cache.pop_back() };
    if cache.try_reserve(1).is_ok() {
        cache.push_front((element, *layout, datatype.clone()));
    }
    drop((cache, oldest));
    Ok(datatype)
}
