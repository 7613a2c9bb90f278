//! Fortran's `MPI_IN_PLACE` and its like are ordinary variables, known to MPI by their addresses.

use std::sync::RwLock;

use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Int, Mpi, state};
use crate::os::{self, Library};

/// Each variable or common block that holds a sentinel, the offset in it, and the sentinel.
const SYMBOLS: [(&str, usize, i32); 12] = [
    ("mpi_fortran_in_place_", 0, MPISHIM_SENTINEL_IN_PLACE),
    ("mpi_fortran_bottom_", 0, MPISHIM_SENTINEL_BOTTOM),
    ("mpi_fortran_status_ignore_", 0, MPISHIM_SENTINEL_STATUS_IGNORE),
    ("mpi_fortran_statuses_ignore_", 0, MPISHIM_SENTINEL_STATUSES_IGNORE),
    ("mpipriv1_", 4, MPISHIM_SENTINEL_IN_PLACE),
    ("mpipriv1_", 0, MPISHIM_SENTINEL_BOTTOM),
    ("mpipriv1_", 8, MPISHIM_SENTINEL_STATUS_IGNORE),
    ("mpipriv2_", 0, MPISHIM_SENTINEL_STATUSES_IGNORE),
    ("MPIR_F08_MPI_IN_PLACE", 0, MPISHIM_SENTINEL_IN_PLACE),
    ("MPIR_F08_MPI_BOTTOM", 0, MPISHIM_SENTINEL_BOTTOM),
    ("MPIR_F08_MPI_STATUS_IGNORE_OBJ", 0, MPISHIM_SENTINEL_STATUS_IGNORE),
    ("MPIR_F08_MPI_STATUSES_IGNORE_OBJ", 0, MPISHIM_SENTINEL_STATUSES_IGNORE),
];

struct Known {
    /// The loader's generation when `found` was made.
    generation: Option<u64>,
    found: Vec<(usize, i32)>,
    registered: Vec<(usize, i32)>,
}

static KNOWN: RwLock<Known> =
    RwLock::new(Known { generation: None, found: Vec::new(), registered: Vec::new() });

fn known_mut() -> std::sync::RwLockWriteGuard<'static, Known> {
    KNOWN.write().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Every copy of every sentinel: each Fortran library that was loaded locally may have its own.
fn search() -> Vec<(usize, i32)> {
    let libraries: Vec<_> =
        os::objects().iter().filter_map(|name| Library::open_loaded(name)).collect();
    let in_library = |library| {
        SYMBOLS.iter().filter_map(move |&(name, offset, sentinel)| {
            Some((Library::symbol(library, name)? + offset, sentinel))
        })
    };
    let mut found: Vec<_> = libraries.iter().flat_map(in_library).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// The sentinel that Fortran keeps at `address`.
fn at(address: usize) -> Option<i32> {
    let generation = Some(os::generation());
    let find = |known: &Known| {
        known.registered.iter().chain(&known.found).find(|it| it.0 == address).map(|it| it.1)
    };
    if let Some(known) = KNOWN.read().ok().filter(|known| known.generation == generation) {
        return find(&known);
    }
    let found = search();
    let mut known = known_mut();
    (known.generation, known.found) = (generation, found);
    find(&known)
}

fn constant(sentinel: i32) -> Result<Int> {
    Ok(match sentinel {
        MPISHIM_SENTINEL_IN_PLACE => Int::IN_PLACE,
        MPISHIM_SENTINEL_BOTTOM => Int::BOTTOM,
        MPISHIM_SENTINEL_STATUS_IGNORE => Int::STATUS_IGNORE,
        MPISHIM_SENTINEL_STATUSES_IGNORE => Int::STATUSES_IGNORE,
        _ => {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "{sentinel} is no sentinel; use an MPISHIM_SENTINEL_ constant"
            );
        }
    })
}

/// C's value of a sentinel.
pub(crate) fn get(sentinel: i32) -> Result<usize> {
    let constant = constant(sentinel)?;
    Ok(state::current()?.pointer::<u8>(constant).addr())
}

pub(crate) fn f2c(address: usize) -> Result<usize> {
    at(address).map_or(Ok(address), get)
}

pub(crate) fn register(sentinel: i32, address: usize) -> Result<()> {
    constant(sentinel)?;
    let mut known = known_mut();
    known.registered.retain(|it| it.0 != address);
    known.registered.push((address, sentinel));
    Ok(())
}

/// Whether `address` is any language's `MPI_STATUS_IGNORE` or `MPI_STATUSES_IGNORE`.
pub(crate) fn is_ignored_status(mpi: &Mpi, address: usize) -> bool {
    address == mpi.pointer::<u8>(Int::STATUS_IGNORE).addr()
        || matches!(
            at(address),
            Some(MPISHIM_SENTINEL_STATUS_IGNORE | MPISHIM_SENTINEL_STATUSES_IGNORE)
        )
}
