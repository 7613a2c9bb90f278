//! Our attribute, whose delete callback tells of the end of a communicator, window or datatype. On
//! `MPI_COMM_SELF`, whose attributes go first in `MPI_Finalize`, it tells of the end of MPI.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};

use mpishim_mpi::copy_nothing;
use once_cell::race::{OnceBool, OnceNonZeroUsize};

use super::cache::{self, Entry};
use super::check::Checker;
use super::deaths;
use super::generations::{self, History};
use crate::constants::*;
use crate::error::{Result, need_room};
use crate::mpi::vendor::keys;
use crate::mpi::{Kind, Mpi, Raw, attribute, output, vendor};
use crate::os;

/// What has become of the attribute on `MPI_COMM_SELF`.
static ON_SELF: AtomicU8 = AtomicU8::new(NOT_SET);
const NOT_SET: u8 = 0;
const SET: u8 = 1;
const DELETED: u8 = 2;

/// Whether MPI is running, and will tell us before it stops. Nothing is cached otherwise.
#[inline(always)]
pub(super) fn sees_the_end() -> bool {
    ON_SELF.load(SeqCst) == SET
}

/// The delete callback. `H` is the ABI's handle type.
extern "C" fn on_delete<H: Into<u64>>(
    handle: H,
    _: c_int,
    is_self: *const c_void,
    kind: *const c_void,
) -> c_int {
    let raw = Raw(handle.into());
    if !is_self.is_null() {
        ON_SELF.store(DELETED, SeqCst);
        Checker::existing().inspect(|checker| checker.mpi.state_word.expect_end(false));
        deaths::of_mpi();
    } else if let Some(kind) = Kind::of(kind.addr() as i32) {
        deaths::of_value(kind, raw);
    }
    0
}

/// The static library may be part of a plug-in, which must not take the callbacks away.
#[inline]
pub(super) fn keep_loaded() -> Result<()> {
    static IS_PINNED: OnceBool = OnceBool::new();
    let pin = || {
        let own = os::file_of((keep_loaded as *const ()).addr());
        own.and_then(|file| os::Library::open_loaded(&file)).map(std::mem::forget).is_some()
    };
    IS_PINNED.get_or_try_init(|| need_room().map(|()| pin())).map(drop)
}

/// Why an attribute is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion {
    /// Its value is converted, which any thread may do at any time.
    Conversion,
    /// It is given to a call that the user orders like one of MPI's.
    Call,
}

/// Whether MPI is between `MPI_Init` and the start of `MPI_Finalize`.
#[inline(always)]
pub(super) fn may_exist(mpi: &Mpi) -> bool {
    mpi.world_is_running() && ON_SELF.load(SeqCst) != DELETED
}

pub(super) fn thread_may_set(mpi: &Mpi, occasion: Occasion) -> Result<bool> {
    if !may_exist(mpi) {
        return Ok(false);
    }
    // SAFETY: MPI is running, and any thread may ask this.
    let is_main = || output(|flag| unsafe { mpi.PMPI_Is_thread_main(flag) }).map(|flag| flag != 0);
    match mpi.thread_level()? {
        MPISHIM_THREAD_MULTIPLE => Ok(true),
        // During a conversion, another thread may be in MPI.
        MPISHIM_THREAD_SERIALIZED => {
            Ok(occasion == Occasion::Call || vendor::locks(mpi) && is_main()?)
        }
        _ => is_main(),
    }
}

/// Whether this thread may set an attribute now, which it may not inside one of MPI's callbacks.
///
/// There each search of the stack takes microseconds. So once a value has been refused `PATIENCE`
/// times at one depth of the stack, as in a reduction's callback, it is refused with no search.
pub(super) fn may_be_set(mpi: &Mpi, raw: Raw, occasion: Occasion) -> Result<bool> {
    const PATIENCE: u8 = 8;
    thread_local! {
        static REFUSALS: [Cell<(u64, u8)>; 7] = const { [const { Cell::new((0, 0)) }; 7] };
    }
    if !thread_may_set(mpi, occasion)? {
        return Ok(false);
    }
    let value_and_depth = raw.0 ^ (&raw const raw).addr() as u64;
    Ok(REFUSALS.with(|all| {
        let refusals = &all[raw.0 as usize % all.len()];
        let count = Some(refusals.take()).filter(|it| it.0 == value_and_depth).map_or(0, |it| it.1);
        let is_outside = count < PATIENCE && !mpi.may_be_in_callback();
        if !is_outside {
            refusals.set((value_and_depth, count.saturating_add(1)));
        }
        is_outside
    }))
}

/// Sets the attribute on `MPI_COMM_SELF`, unless that is done, and gives `sees_the_end`. `may_be_set`
/// must have said yes.
pub(super) fn watch_the_end(mpi: &Mpi) -> Result<bool> {
    let own = mpi.constant(MPISHIM_COMM_SELF);
    if ON_SELF.load(SeqCst) == NOT_SET
        && let Some(entry) = cache::entry(own)?
        // SAFETY: the communicator is live while MPI runs.
        && unsafe { ensure(mpi, entry, Kind::Comm, own) }?
        && ON_SELF.compare_exchange(NOT_SET, SET, SeqCst, SeqCst).is_ok()
    {
        mpi.state_word.expect_end(true);
    }
    Ok(sees_the_end())
}

/// Keeps a key's attributes from disturbing the user's, and says whether it could.
///
/// # Safety
/// We have just made the key, and never free it.
pub(crate) unsafe fn make_harmless(mpi: &Mpi, kind: Kind, key: c_int) -> bool {
    let known = Checker::existing().map(|checker| &checker.objects);
    // SAFETY: the caller's promise.
    !keys::must_be_lowered(mpi, kind, key) || unsafe { keys::lower(mpi, known, key) }
}

/// Our key for a kind that has attributes, unless it would disturb the user's. Threads that race to
/// make it leave a spare one.
#[inline]
fn key(mpi: &Mpi, kind: Kind) -> Result<Option<c_int>> {
    const NO_KEY: NonZeroUsize = NonZeroUsize::MAX;
    /// Each key, plus one.
    static KEYS: [OnceNonZeroUsize; 3] = [const { OnceNonZeroUsize::new() }; 3];
    type Create =
        unsafe fn(&Mpi, *const c_void, *const c_void, *mut c_int, *const c_void) -> Result<()>;
    let (index, create): (usize, Create) = match kind {
        Kind::Comm => (0, Mpi::PMPI_Comm_create_keyval),
        Kind::Datatype => (1, Mpi::PMPI_Type_create_keyval),
        _ => (2, Mpi::PMPI_Win_create_keyval),
    };
    let key = KEYS[index].get_or_try_init(|| {
        keep_loaded()?;
        let delete = match mpi.width(kind)? {
            4 => on_delete::<u32> as *const c_void,
            _ => on_delete::<u64> as *const c_void,
        };
        // SAFETY: the callbacks have this ABI's signatures.
        output(|key| unsafe { create(mpi, copy_nothing as _, delete, key, kind as usize as _) })
            // SAFETY: the key is new, and is never freed.
            .map(|key| match unsafe { make_harmless(mpi, kind, key) } {
                true => NonZeroUsize::MIN.saturating_add(key as u32 as usize),
                false => NO_KEY,
            })
    })?;
    Ok((key != NO_KEY).then(|| (key.get() - 1) as c_int))
}

/// Sets the attribute on an object that no other thread knows yet. It gives false if the kind has no key.
///
/// # Safety
/// The object is live, and the entry is its value's.
#[inline(always)]
pub(super) unsafe fn set_on_new(mpi: &Mpi, entry: &Entry, kind: Kind, raw: Raw) -> Result<bool> {
    let Some(key) = key(mpi, kind)? else { return Ok(false) };
    // SAFETY: the caller's promise, and a new object has no attribute of ours.
    unsafe { set(mpi, (kind, key), raw) }?;
    if keys::must_be_lowered(mpi, kind, key) {
        generations::update_new(entry, History::with_hidden_attribute);
    }
    Ok(true)
}

/// # Safety
/// The object is live, and lacks our attribute: setting it twice would run its delete callback.
#[inline(always)]
unsafe fn set(mpi: &Mpi, (kind, key): (Kind, c_int), raw: Raw) -> Result<()> {
    let is_self = kind == Kind::Comm && raw == mpi.constant(MPISHIM_COMM_SELF);
    let value = usize::from(is_self) as *const c_void;
    // SAFETY: the object is live, and the key is of its kind.
    unsafe {
        match kind {
            Kind::Comm => mpi.PMPI_Comm_set_attr(raw, key, value),
            Kind::Datatype => mpi.PMPI_Type_set_attr(raw, key, value),
            _ => mpi.PMPI_Win_set_attr(raw, key, value),
        }
    }
}

/// Sets the attribute unless it is there. It gives false if the kind has no key, and while another
/// thread is at it. It never waits for that thread, which may need a lock that MPI holds on this one.
///
/// # Safety
/// The object is live, its kind has attributes, and the entry is its value's.
pub(super) unsafe fn ensure(mpi: &Mpi, entry: &Entry, kind: Kind, raw: Raw) -> Result<bool> {
    let Some(key) = key(mpi, kind)? else { return Ok(false) };
    // SAFETY: the object is live, and the key is of its kind.
    let get = |value, found| unsafe {
        match kind {
            Kind::Comm => mpi.PMPI_Comm_get_attr(raw, key, value, found),
            Kind::Datatype => mpi.PMPI_Type_get_attr(raw, key, value, found),
            _ => mpi.PMPI_Win_get_attr(raw, key, value, found),
        }
    };
    let is_hidden = keys::must_be_lowered(mpi, kind, key);
    let put = || {
        let is_there = match is_hidden {
            true => History::of(entry).has_hidden_attribute(),
            false => attribute(get)?.is_some(),
        };
        if !is_there {
            // SAFETY: the attribute is missing, and no other thread is setting it.
            unsafe { set(mpi, (kind, key), raw) }?;
            generations::update(
                entry,
                |it| if is_hidden { it.with_hidden_attribute() } else { it },
            );
        }
        Ok(())
    };
    generations::alone(entry, put).transpose().map(|done| done.is_some())
}
