//! Allocation that fails with an error, where Rust's own would abort.

use crate::constants::*;
pub(crate) use crate::error::try_box as boxed;
use crate::error::{Result, fail, try_vec};

/// An empty vector with this capacity.
#[inline(always)]
pub(crate) fn room<T>(capacity: usize) -> Option<Vec<T>> {
    // `try_vec` makes room for as many items as there could be.
    try_vec((0..capacity).map_while(|_| None)).ok()
}

#[cold]
pub(crate) fn exhausted<T>(nbytes: usize) -> Result<T> {
    fail!(
        MPISHIM_ERR_NO_MEMORY,
        "the system has no {nbytes} bytes to stage the buffer in; move it in smaller sections, or finish pending transfers first"
    )
}
