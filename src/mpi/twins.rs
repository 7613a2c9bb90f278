//! Constants that exist twice, as ours and as MPI's. Every export takes both, and passes on ours.
//!
//! A value that is not ours is the running MPI's. Once the portable library is loaded it may be the
//! standard ABI's too, and one that means a different thing in each is refused. A front end that
//! knows its caller's ABI converts first. A value that means nothing stays, for the call to refuse.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mpishim_mpi::branches::usually;

use super::{Int, Mpi, output, state};
use crate::constants::*;
use crate::error::{Result, fail, try_vec};

/// Our value, and MPI's name.
type Twin = (i32, Int);

pub(crate) const SOURCES: [Twin; 2] =
    [(MPISHIM_ANY_SOURCE, Int::ANY_SOURCE), (MPISHIM_PROC_NULL, Int::PROC_NULL)];
const RANKS: [Twin; 3] = [SOURCES[0], SOURCES[1], (MPISHIM_ROOT, Int::ROOT)];
pub(crate) const TAGS: [Twin; 1] = [(MPISHIM_ANY_TAG, Int::ANY_TAG)];
const LOCK_TYPES: [Twin; 2] =
    [(MPISHIM_LOCK_SHARED, Int::LOCK_SHARED), (MPISHIM_LOCK_EXCLUSIVE, Int::LOCK_EXCLUSIVE)];
pub(crate) const ASSERTIONS: [(u32, Int); 5] = [
    (MPISHIM_ASSERT_NOCHECK, Int::MODE_NOCHECK),
    (MPISHIM_ASSERT_NOSTORE, Int::MODE_NOSTORE),
    (MPISHIM_ASSERT_NOPUT, Int::MODE_NOPUT),
    (MPISHIM_ASSERT_NOPRECEDE, Int::MODE_NOPRECEDE),
    (MPISHIM_ASSERT_NOSUCCEED, Int::MODE_NOSUCCEED),
];
const THREAD_LEVELS: [Twin; 4] = [
    (MPISHIM_THREAD_SINGLE, Int::THREAD_SINGLE),
    (MPISHIM_THREAD_FUNNELED, Int::THREAD_FUNNELED),
    (MPISHIM_THREAD_SERIALIZED, Int::THREAD_SERIALIZED),
    (MPISHIM_THREAD_MULTIPLE, Int::THREAD_MULTIPLE),
];

static PORTABLE_IS_LOADED: AtomicBool = AtomicBool::new(false);

pub(crate) fn note_portable() {
    PORTABLE_IS_LOADED.store(true, Relaxed);
}

#[inline]
pub(crate) fn from_native(mpi: &Mpi, twins: &[Twin], value: i32) -> i32 {
    twins.iter().find(|(_, name)| mpi.int(*name) == value).map_or(value, |(ours, _)| *ours)
}

#[inline]
pub(crate) fn to_native(mpi: &Mpi, twins: &[Twin], value: i32) -> i32 {
    twins.iter().find(|(ours, _)| *ours == value).map_or(value, |(_, name)| mpi.int(*name))
}

/// Our form of a value in the running MPI, and in the standard ABI if that has another.
fn meanings(twins: &[Twin], value: i32) -> (i32, Option<i32>) {
    let native = state::current().map_or(value, |mpi| from_native(mpi, twins, value));
    match twins.iter().find(|(_, name)| name.standard() == value) {
        Some(&(standard, _)) if standard != native && PORTABLE_IS_LOADED.load(Relaxed) => {
            if native == value { (standard, None) } else { (native, Some(standard)) }
        }
        _ => (native, None),
    }
}

#[cold]
fn ambiguous<T>(code: mpishim_result, what: std::fmt::Arguments) -> Result<T> {
    fail!(
        code,
        "{what}, and this process has both; give mpishim's constant, or include mpi.h before mpishim.h"
    )
}

pub(crate) fn name_of_rank(rank: i32) -> Option<&'static str> {
    match rank {
        MPISHIM_ANY_SOURCE => Some("ANY_SOURCE"),
        MPISHIM_ANY_TAG => Some("ANY_TAG"),
        MPISHIM_PROC_NULL => Some("PROC_NULL"),
        MPISHIM_ROOT => Some("ROOT"),
        MPISHIM_ALL_RANKS => Some("ALL_RANKS"),
        _ => None,
    }
}

#[inline(always)]
pub(crate) fn rank(rank: i32) -> Result<i32> {
    #[cold]
    #[inline(never)]
    fn not_ours(rank: i32) -> Result<i32> {
        let (ours, other) = meanings(&RANKS, rank);
        let Some(standard) = other else { return Ok(ours) };
        let [native, standard] = [ours, standard].map(|it| name_of_rank(it).unwrap_or_default());
        ambiguous(
            MPISHIM_ERR_RANK,
            format_args!(
                "the rank {rank} is {native} in the running MPI and {standard} in the portable mpi.h"
            ),
        )
    }
    if rank >= 0 || rank <= MPISHIM_ANY_SOURCE { Ok(rank) } else { not_ours(rank) }
}

/// A list can hold only `PROC_NULL`, so no value has two meanings there.
#[inline(always)]
pub(crate) fn ranks(ranks: &[i32]) -> Result<Cow<'_, [i32]>> {
    #[cold]
    fn not_ours(ranks: &[i32]) -> Result<Vec<i32>> {
        let ours = |rank| if rank >= 0 { rank } else { meanings(&SOURCES[1..], rank).0 };
        try_vec(ranks.iter().map(|&rank| Ok(ours(rank))))
    }
    let are_ours = ranks.iter().all(|&rank| rank >= 0 || rank == MPISHIM_PROC_NULL);
    if are_ours { Ok(ranks.into()) } else { not_ours(ranks).map(Cow::Owned) }
}

#[inline(always)]
pub(crate) fn tag(tag: i32) -> i32 {
    #[cold]
    fn not_ours(tag: i32) -> i32 {
        if tag == MPISHIM_ANY_TAG { tag } else { meanings(&TAGS, tag).0 }
    }
    if usually(tag >= 0) { tag } else { not_ours(tag) }
}

#[inline(always)]
pub(crate) fn lock_type(lock_type: i32) -> i32 {
    if lock_type < 0 { lock_type } else { meanings(&LOCK_TYPES, lock_type).0 }
}

/// Turns each assertion to which an ABI gives this `value` into ours, and keeps the other bits.
fn turn_assertions(bits: u32, value: impl Fn(Int) -> i32) -> u32 {
    let given = ASSERTIONS.iter().filter(|(_, name)| bits & value(*name) as u32 != 0);
    given.fold(bits, |bits, (ours, name)| bits & !(value(*name) as u32) | ours)
}

pub(crate) fn assertions_from_native(mpi: &Mpi, bits: u32) -> u32 {
    turn_assertions(bits, |name| mpi.int(name))
}

#[inline(always)]
pub(crate) fn assertions(bits: u32) -> Result<u32> {
    let are_ours = |bits| bits % MPISHIM_ASSERT_NOCHECK == 0;
    if are_ours(bits) {
        return Ok(bits);
    }
    let native = assertions_from_native(state::current()?, bits);
    let standard = turn_assertions(bits, Int::standard);
    match PORTABLE_IS_LOADED.load(Relaxed) && standard != native && are_ours(standard) {
        false => Ok(native),
        true if !are_ours(native) => Ok(standard),
        true => ambiguous(
            MPISHIM_ERR_ARGUMENT,
            format_args!(
                "the assertions {bits:#x} mean one thing in the running MPI and another in the portable mpi.h"
            ),
        ),
    }
}

impl Mpi {
    /// The `MPISHIM_THREAD_` level of the running MPI.
    pub(crate) fn thread_level(&self) -> Result<i32> {
        // SAFETY: MPI is running.
        let native = output(|level| unsafe { self.PMPI_Query_thread(level) })?;
        Ok(from_native(self, &THREAD_LEVELS, native))
    }
}

/// Initialises MPI, and gives the thread level that it provides in the caller's numbering. No
/// MPI need be loaded yet: the standard ABI counts in 1024s, and all others from 0 to 3.
pub(crate) fn init(level: i32) -> Result<i32> {
    let standard = THREAD_LEVELS.map(|(_, name)| name.standard());
    let numberings = [THREAD_LEVELS.map(|(ours, _)| ours), [0, 1, 2, 3], standard];
    let find = |all: &[i32; 4]| Some((*all, all.iter().position(|&it| it == level)?));
    let Some((numbering, index)) = numberings.iter().find_map(find) else {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "{level} is no thread level; use an MPISHIM_THREAD_ or an MPI_THREAD_ constant"
        );
    };
    let mpi = state::init(THREAD_LEVELS[index].1)?;
    let provided = mpi.thread_level()?;
    Ok(match level {
        // Every ABI has this value for `MPI_THREAD_SINGLE`.
        0 => to_native(mpi, &THREAD_LEVELS, provided),
        _ => numbering[position(provided, MPISHIM_THREAD_SINGLE)],
    })
}

#[inline]
pub(crate) fn rank_from_native(rank: i32) -> Result<i32> {
    check_rank(from_native(state::current()?, &RANKS, rank))
}

pub(crate) fn rank_to_native(rank: i32) -> Result<i32> {
    Ok(to_native(state::current()?, &RANKS, rank_from_native(rank)?))
}

#[inline]
fn check_rank(rank: i32) -> Result<i32> {
    if rank >= 0 || rank == MPISHIM_UNDEFINED || RANKS.iter().any(|(ours, _)| *ours == rank) {
        return Ok(rank);
    }
    fail!(
        MPISHIM_ERR_RANK,
        "{rank} is negative, and is not ANY_SOURCE, PROC_NULL, ROOT or UNDEFINED"
    )
}
