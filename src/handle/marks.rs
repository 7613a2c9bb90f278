//! Puts an attribute on a communicator, window or datatype, whose delete callback tells that the
//! object has died. That ends its handles, owned and borrowed.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::SeqCst};

use once_cell::race::OnceBool;

use super::check::Checker;
use super::owners;
use super::stamps::{self, NO_STAMP, Record};
use crate::constants::*;
use crate::error::{Result, lock};
use crate::mpi::{Kind, Mpi, Raw, attribute, output, vendor};
use crate::os;

/// Changes whenever a marked object dies, and when MPI ends.
pub(super) static EPOCH: AtomicU64 = AtomicU64::new(1);
/// Whether `MPI_COMM_SELF` is marked, whose attributes go first in `MPI_Finalize`.
static SEES_THE_END: AtomicBool = AtomicBool::new(false);
/// The MPI's, from before any object is held.
static ABI: AtomicU8 = AtomicU8::new(0);
static FINALIZING: AtomicBool = AtomicBool::new(false);
/// Our attribute key for communicators, datatypes and windows, made when first needed.
static KEYS: Mutex<[Option<c_int>; 3]> = Mutex::new([None; 3]);

#[inline(always)]
pub(crate) fn epoch() -> u64 {
    EPOCH.load(SeqCst)
}

pub(crate) fn invalidate() {
    EPOCH.fetch_add(1, SeqCst);
}

#[inline(always)]
pub(super) fn can_be_marked(kind: Kind) -> bool {
    matches!(kind, Kind::Comm | Kind::Datatype | Kind::Win)
}

#[inline(always)]
pub(super) fn abi() -> u8 {
    ABI.load(SeqCst)
}

/// The record of a predefined or marked object, which shows that MPI is running too.
#[inline(always)]
pub(super) fn held(kind: Kind, raw: Raw) -> Option<Record> {
    let record = stamps::find(raw).filter(|record| record.is_held(kind))?;
    // SAFETY: MPI has not said that the object is freed.
    (record.is_sure() || unsafe { vendor::open_mpi_holds(kind, raw, record.fortran) })
        .then_some(record)
}

/// The handle that probably has this Fortran integer, or any value.
#[inline(always)]
pub(super) fn guess(kind: Kind, fortran: i32) -> Raw {
    match abi().into() {
        MPISHIM_ABI_OPEN_MPI => vendor::open_mpi_guess(kind, fortran),
        _ => Raw((fortran as u32).into()),
    }
}

/// The attributes' delete callback. `H` is the ABI's handle type.
extern "C" fn on_delete<H: Into<u64>>(
    handle: H,
    _: c_int,
    is_self: *const c_void,
    kind: *const c_void,
) -> c_int {
    let raw = Raw(handle.into());
    if !is_self.is_null() {
        FINALIZING.store(true, SeqCst);
        stamps::release_all();
    } else if let Ok(kind) = Kind::new(kind.addr() as i32) {
        owners::expire(kind, raw);
        stamps::update(raw, |record| record.after_death(raw));
    }
    invalidate();
    0
}

/// Why an object is marked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    /// Its value is converted, which any thread may do at any time.
    Conversion,
    /// It is given to a call that the user orders like one of MPI's.
    Call,
}

fn thread_may_mark(mpi: &Mpi, occasion: Occasion) -> Result<bool> {
    if !mpi.world_is_running() || FINALIZING.load(SeqCst) {
        return Ok(false);
    }
    // SAFETY: MPI is running, and any thread may ask this.
    let is_main = || Ok(output(|flag| unsafe { mpi.PMPI_Is_thread_main(flag) })? != 0);
    match mpi.thread_level()? {
        MPISHIM_THREAD_MULTIPLE => Ok(true),
        // Another thread may be in MPI.
        MPISHIM_THREAD_SERIALIZED if occasion == Occasion::Conversion && !vendor::locks(mpi) => {
            Ok(false)
        }
        _ => is_main(),
    }
}

/// Runs `action` outside MPI's callbacks. Finding that out takes microseconds, so a loop that keeps
/// coming with one value, from one depth of the stack, soon gets its no at once.
fn unless_in_callback(mpi: &Mpi, raw: Raw, action: impl FnOnce() -> Result<()>) -> Result<()> {
    const PATIENCE: u8 = 8;
    thread_local! {
        static REFUSALS: [Cell<(u64, u8)>; 7] = const { [const { Cell::new((0, 0)) }; 7] };
    }
    let visitor = raw.0 ^ (&raw const raw).addr() as u64;
    let is_outside = REFUSALS.with(|all| {
        let refusals = &all[raw.0 as usize % all.len()];
        let count = Some(refusals.take()).filter(|it| it.0 == visitor).map_or(0, |it| it.1);
        let is_outside = count < PATIENCE && !mpi.may_be_in_callback();
        if !is_outside {
            refusals.set((visitor, count.saturating_add(1)));
        }
        is_outside
    });
    if is_outside { action() } else { Ok(()) }
}

fn record_of(mpi: &Mpi, kind: Kind, raw: Raw) -> Option<Record> {
    let is_predefined = || mpi.row_of(kind, raw).is_some() || vendor::is_built_in(mpi, raw);
    stamps::find_or(raw, || Record::new(raw, is_predefined()))
}

/// Tries to make sure that we hear of the end of an object, or of MPI if it is predefined.
///
/// # Safety
/// The handle has passed the check, and its kind can be marked.
pub(super) unsafe fn hold(
    checker: &Checker,
    kind: Kind,
    raw: Raw,
    occasion: Occasion,
) -> Result<Option<Record>> {
    let mpi = checker.mpi;
    let Some(record) = record_of(mpi, kind, raw) else { return Ok(None) };
    let is_predefined = record.stamp == NO_STAMP;
    // A conversion may be given anything, and a value that only seems live could crash MPI.
    let is_safe = || occasion == Occasion::Call || checker.may_call(kind, raw, is_predefined);
    if record.is_held(kind) || !is_safe() || !thread_may_mark(mpi, occasion)? {
        return Ok(Some(record));
    }
    unless_in_callback(mpi, raw, || {
        // SAFETY: MPI is running, and the handle has passed the check.
        unsafe {
            if !SEES_THE_END.load(SeqCst) {
                mark(mpi, Kind::Comm, mpi.constant(MPISHIM_COMM_SELF))?;
                SEES_THE_END.store(true, SeqCst);
            }
            if !is_predefined {
                mark(mpi, kind, raw)?;
            }
        }
        let fortran = checker.c2f(kind, raw)?;
        let is_sure = is_predefined || checker.always_reports_death();
        ABI.store(mpi.abi() as u8, SeqCst);
        stamps::update(raw, |record| record.holding(kind, fortran, is_sure));
        Ok(())
    })?;
    Ok(stamps::find(raw))
}

/// Makes the handles of an object that MPI has just made die with it. Nothing else uses its
/// attributes yet, so that is safe in a callback too.
///
/// # Safety
/// The handle is live.
pub(super) unsafe fn mark_new(mpi: &Mpi, kind: Kind, raw: Raw) -> Result<()> {
    if can_be_marked(kind) && thread_may_mark(mpi, Occasion::Call)? {
        // SAFETY: the caller's promise.
        unsafe { mark(mpi, kind, raw) }?;
    }
    Ok(())
}

/// Puts our attribute on an object, unless it is there.
///
/// # Safety
/// The handle is live, and its kind can be marked.
unsafe fn mark(mpi: &Mpi, kind: Kind, raw: Raw) -> Result<()> {
    type Create =
        unsafe fn(&Mpi, *const c_void, *const c_void, *mut c_int, *const c_void) -> Result<()>;
    type Get = unsafe fn(&Mpi, Raw, c_int, *mut *mut c_void, *mut c_int) -> Result<()>;
    type Set = unsafe fn(&Mpi, Raw, c_int, *const c_void) -> Result<()>;
    let (index, create, get, set): (usize, Create, Get, Set) = match kind {
        Kind::Comm => {
            (0, Mpi::PMPI_Comm_create_keyval, Mpi::PMPI_Comm_get_attr, Mpi::PMPI_Comm_set_attr)
        }
        Kind::Datatype => {
            (1, Mpi::PMPI_Type_create_keyval, Mpi::PMPI_Type_get_attr, Mpi::PMPI_Type_set_attr)
        }
        _ => (2, Mpi::PMPI_Win_create_keyval, Mpi::PMPI_Win_get_attr, Mpi::PMPI_Win_set_attr),
    };
    let delete = match mpi.width(kind)? {
        4 => on_delete::<u32> as *const c_void,
        _ => on_delete::<u64> as *const c_void,
    };
    // The static library may be part of a plug-in, which must not take the callback away.
    static IS_PINNED: OnceBool = OnceBool::new();
    IS_PINNED.get_or_init(|| {
        let own = os::file_of(delete.addr()).and_then(|file| os::Library::open_loaded(&file));
        own.map(std::mem::forget).is_some()
    });
    let is_self = kind == Kind::Comm && raw == mpi.constant(MPISHIM_COMM_SELF);
    let mut keys = lock(&KEYS);
    // SAFETY: the object is live, and the callbacks have this ABI's signatures.
    unsafe {
        let key = match keys[index] {
            Some(key) => key,
            None => *keys[index].insert(output(|key| {
                create(mpi, copy_nothing(mpi), delete, key, kind as usize as _)
            })?),
        };
        if attribute(|value, found| get(mpi, raw, key, value, found))?.is_none() {
            set(mpi, raw, key, usize::from(is_self) as *const c_void)?;
        }
    }
    Ok(())
}

/// The copy callback of an attribute that duplicates do not inherit.
pub(crate) fn copy_nothing(mpi: &Mpi) -> *const c_void {
    type Pointer = *const c_void;
    extern "C" fn copy<H>(
        _: H,
        _: c_int,
        _: Pointer,
        _: Pointer,
        _: Pointer,
        copied: &mut c_int,
    ) -> c_int {
        *copied = 0;
        0
    }
    if matches!(mpi.width(Kind::Comm), Ok(4)) {
        copy::<c_int> as Pointer
    } else {
        copy::<Raw> as Pointer
    }
}
