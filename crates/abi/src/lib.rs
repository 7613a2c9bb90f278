//! MPI's standard names over whichever MPI the process has.
//!
//! ```text
//! the guest's call ─ face ─ what we supply, or the MPI's own function ─ the host
//! ```
//!
//! The *guest* is the ABI that the caller was built for, and the *host* is the running MPI. A *face*
//! checks a guest's arguments and turns them into the host's. Below it everything is in the host's
//! terms, so what `supplied` adds to an MPI is written once.
//!
//! # Safety
//! Every `unsafe fn` here has MPI's own contract: its pointers are null or as the standard says, and
//! a native handle has been checked. An exception or a `longjmp` from a callback passes through.

#![cfg(target_os = "linux")]
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "there is one contract")]
#![allow(clippy::too_many_arguments, reason = "they are MPI's")]

include!(concat!(env!("OUT_DIR"), "/each_function.rs"));

#[macro_use]
mod failure;
mod errors;
mod face;
mod faces;
mod host;
mod kept;
mod scratch;
mod supplied;

use mpishim_mpi::lock;

type Map<K, V> = std::collections::HashMap<K, V, foldhash::fast::FixedState>;

const fn new_map<K, V>() -> Map<K, V> {
    Map::with_hasher(foldhash::fast::FixedState::with_seed(0))
}
