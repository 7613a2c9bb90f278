//! Fortran's `MPI_IN_PLACE` and its like are ordinary variables, known to MPI by their addresses.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use mpishim_mpi::hash;

use crate::constants::*;
use crate::error::{Error, Result, need_room};
use crate::mpi::vendor::sentinels::{self, BLOCKS, Block};
use crate::mpi::{Int, Mpi, state};
use crate::os::{self, Library};

/// An address at which Fortran keeps a sentinel.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    address: usize,
    /// Of two places at one address, whether this is the less likely.
    second: bool,
    /// The width of the integers in a program that keeps it here; 0 for any.
    width: usize,
    sentinel: i32,
}

impl Place {
    fn of_any_width(address: usize, sentinel: i32) -> Self {
        Self { address, second: false, width: 0, sentinel }
    }
}

struct Known {
    /// The count of the loader's changes when `found` was made.
    changes: Option<u64>,
    /// Sorted.
    found: Vec<Place>,
    registered: Vec<Place>,
}

static KNOWN: RwLock<Known> =
    RwLock::new(Known { changes: None, found: Vec::new(), registered: Vec::new() });

/// Whether a sentinel has been registered outside the executable and the libraries.
static HAS_STRAY: AtomicBool = AtomicBool::new(false);

/// A bit for each address that has ever held a sentinel. Few other addresses share one.
static FILTER: [AtomicU64; 256] = [const { AtomicU64::new(0) }; 256];
/// The count of the loader's changes for which the filter is complete.
static FILTERED: AtomicU64 = AtomicU64::new(0);

#[inline(always)]
fn bit_of(address: usize) -> (&'static AtomicU64, u64) {
    let bit = hash::index::<{ 64 * FILTER.len() }>(address);
    (&FILTER[bit / 64], 1 << (bit % 64))
}

fn add_to_filter(address: usize) {
    let (word, bit) = bit_of(address);
    word.fetch_or(bit, SeqCst);
}

/// True only for an address that holds no sentinel. It makes no call.
#[inline(always)]
fn is_ordinary(address: usize) -> bool {
    let (word, bit) = bit_of(address);
    os::loader_changes() == Some(FILTERED.load(SeqCst)) && word.load(SeqCst) & bit == 0
}

fn known_mut() -> std::sync::RwLockWriteGuard<'static, Known> {
    KNOWN.write().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// The members of each copy of a common block, for 4- and for 8-byte integers.
fn search_block(block: &Block, libraries: &[Library], found: &mut Vec<Place>) {
    let is_wide = |&start: &usize| os::symbol_size(start) >= Some(8 * block.length);
    let copies: Vec<_> = libraries.iter().filter_map(|it| it.symbol(block.symbol)).collect();
    // A library with 8-byte integers uses the global copy if there is one, whatever its size.
    let shared = os::global_symbol(block.symbol).filter(|_| copies.iter().any(is_wide));
    for start in copies {
        let likely = if is_wide(&start) || shared == Some(start) { 8 } else { 4 };
        for width in [4, 8] {
            // What lies past the block's end may be a variable of the program's.
            let inside = block.members.iter().filter(|it| it.0 * width < block.length * likely);
            found.extend(inside.map(|&(index, sentinel)| Place {
                address: start + index * width,
                second: width != likely,
                width,
                sentinel,
            }));
        }
    }
}

/// Every copy of every sentinel: each Fortran library that was loaded locally may have its own.
fn search() -> Vec<Place> {
    let libraries: Vec<_> =
        os::objects().iter().filter_map(|name| Library::open_loaded(name)).collect();
    let mut found = Vec::new();
    for (symbol, offset, sentinel) in sentinels::variables() {
        let copies = libraries.iter().filter_map(|library| library.symbol(&symbol));
        found.extend(copies.map(|start| Place::of_any_width(start + offset, sentinel)));
    }
    for block in &BLOCKS {
        search_block(block, &libraries, &mut found);
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The sentinel of the likeliest place at `address` that `fits`.
#[inline(always)]
fn at(address: usize, fits: impl Fn(&Place) -> bool) -> Result<Option<i32>> {
    // A library's variable is in neither the heap nor the stack, where most arguments are.
    if is_ordinary(address) || !HAS_STRAY.load(SeqCst) && os::is_in_heap_or_stack(address) {
        return Ok(None);
    }
    look_up(address, fits)
}

#[inline(never)]
fn look_up(address: usize, fits: impl Fn(&Place) -> bool) -> Result<Option<i32>> {
    let ask_the_loader = || {
        // This lets the next call do without it.
        os::loads();
        os::ask_for_changes()
    };
    let changes = os::loader_changes().unwrap_or_else(ask_the_loader);
    let find = |known: &Known| {
        let first = known.found.partition_point(|it| it.address < address);
        let found = known.found[first..].iter().take_while(|it| it.address == address);
        let registered = known.registered.iter().filter(|it| it.address == address);
        registered.chain(found).find(|it| fits(it)).map(|it| it.sentinel)
    };
    if let Some(known) = KNOWN.read().ok().filter(|known| known.changes == Some(changes)) {
        return Ok(find(&known));
    }
    need_room()?;
    let found = search();
    let mut known = known_mut();
    found.iter().for_each(|place| add_to_filter(place.address));
    FILTERED.store(changes, SeqCst);
    (known.changes, known.found) = (Some(changes), found);
    Ok(find(&known))
}

/// The sentinel that a program with integers of `width` bytes keeps at `address`. A `width` of 0
/// is unknown.
#[inline(always)]
pub(crate) fn find(address: usize, width: usize) -> Result<Option<i32>> {
    if width != 0 {
        super::arrays::check_integer_bytes(width)?;
    }
    at(address, |place| width == 0 || place.width == 0 || place.width == width)
}

/// C's value of a sentinel.
pub(crate) fn get(sentinel: i32) -> Result<usize> {
    sentinels::name(sentinel)?;
    sentinels::value(state::current()?, sentinel)
}

#[inline(always)]
pub(crate) fn f2c(address: usize) -> Result<usize> {
    find(address, 0)?.map_or(Ok(address), get)
}

pub(crate) fn register(sentinel: i32, address: usize) -> Result<()> {
    sentinels::name(sentinel)?;
    HAS_STRAY.fetch_or(!os::is_in_object(address), SeqCst);
    let mut known = known_mut();
    known.registered.try_reserve(1).map_err(|_| Error::no_memory())?;
    add_to_filter(address);
    known.registered.retain(|it| it.address != address);
    known.registered.push(Place::of_any_width(address, sentinel));
    Ok(())
}

/// Whether `address` is any language's `MPI_STATUS_IGNORE` or `MPI_STATUSES_IGNORE`. With no memory
/// for the search it is not, and such a variable is as large as a status.
#[inline(always)]
pub(crate) fn is_ignored_status(mpi: &Mpi, address: usize) -> bool {
    let is_status = |place: &Place| {
        matches!(place.sentinel, MPISHIM_SENTINEL_STATUS_IGNORE | MPISHIM_SENTINEL_STATUSES_IGNORE)
    };
    address == mpi.pointer::<u8>(Int::STATUS_IGNORE).addr()
        || matches!(at(address, is_status), Ok(Some(_)))
}
