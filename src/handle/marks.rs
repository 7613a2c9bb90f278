//! Has MPI tell us when a communicator, window or datatype dies: through an attribute's delete
//! callback, and on Open MPI through a destructor too.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use once_cell::race::{OnceBool, OnceNonZeroUsize};

use super::check::Checker;
use super::deaths;
pub(crate) use super::deaths::{epoch, invalidate};
use super::stamps::{self, NO_STAMP, Record};
use crate::constants::*;
use crate::error::{Result, need_room};
use crate::mpi::{Kind, Mpi, Raw, attribute, output, vendor};
use crate::os;

/// Whether `MPI_COMM_SELF` is marked, whose attributes go first in `MPI_Finalize`.
static SEES_THE_END: AtomicBool = AtomicBool::new(false);
/// Whether a handle is its own Fortran integer, from before any object is held.
static IS_OWN_INTEGER: AtomicBool = AtomicBool::new(false);
static FINALIZING: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub(super) fn can_be_marked(kind: Kind) -> bool {
    matches!(kind, Kind::Comm | Kind::Datatype | Kind::Win)
}

/// The handle that probably has this Fortran integer, or any value.
#[inline(always)]
pub(super) fn guess(kind: mpishim_kind, fortran: i32) -> Raw {
    let (own, listed) = (Raw((fortran as u32).into()), vendor::guess(kind, fortran));
    std::hint::select_unpredictable(IS_OWN_INTEGER.load(SeqCst), own, listed)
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
        Checker::existing().inspect(|checker| checker.mpi.expect_word_of_end(false));
        deaths::of_mpi();
    } else if let Some(kind) = Kind::of(kind.addr() as i32) {
        deaths::of_object(kind, raw);
    }
    0
}

/// Open MPI begins to destroy an object. Its handles still serve the attributes' callbacks.
extern "C" fn before_destruct(raw: Raw) {
    deaths::approaching(raw);
}

/// Open MPI's last word on every object of a kind, after the attributes' callbacks.
extern "C" fn on_destruct<const KIND: mpishim_kind>(raw: Raw) {
    if let Some(kind) = Kind::of(KIND)
        && stamps::find(raw).is_some_and(Record::has_mortal_handles)
    {
        deaths::of_object(kind, raw);
    }
}

/// The static library may be part of a plug-in, which must not take the callbacks away.
fn keep_loaded() -> Result<()> {
    static IS_PINNED: OnceBool = OnceBool::new();
    let pin = || {
        let own = os::file_of((keep_loaded as *const ()).addr());
        own.and_then(|file| os::Library::open_loaded(&file)).map(std::mem::forget).is_some()
    };
    IS_PINNED.get_or_try_init(|| need_room().map(|()| pin())).map(drop)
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

/// Runs `action` outside MPI's callbacks. Inside one, each search of the stack takes microseconds.
/// So after `PATIENCE` refusals of one value at one depth of the stack, the next is made unsearched.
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

fn record_of(mpi: &Mpi, kind: Kind, raw: Raw) -> Result<Record> {
    let is_predefined = || mpi.row_of(kind, raw).is_some() || vendor::is_built_in(mpi, raw);
    stamps::meet(raw, || Record::new(raw, is_predefined()))
}

/// Whether MPI will tell of the object's end without fail, at the latest once it is marked.
///
/// # Safety
/// The handle has passed the check, and is not predefined.
unsafe fn will_report_death(checker: &Checker, kind: Kind, raw: Raw) -> Result<bool> {
    let destructor = match kind {
        Kind::Comm => on_destruct::<MPISHIM_KIND_COMM>,
        Kind::Datatype => on_destruct::<MPISHIM_KIND_DATATYPE>,
        _ => on_destruct::<MPISHIM_KIND_WIN>,
    };
    keep_loaded()?;
    // SAFETY: the caller's promise.
    Ok(unsafe { checker.report_death(kind, raw, [before_destruct, destructor]) })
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
) -> Result<Record> {
    let mpi = checker.mpi;
    let record = record_of(mpi, kind, raw)?;
    if record.is_held(kind) {
        return Ok(record);
    }
    let is_predefined = record.stamp == NO_STAMP;
    // SAFETY: the caller's promise.
    let is_sure = is_predefined || unsafe { will_report_death(checker, kind, raw) }?;
    let vouch = || {
        let (fortran, sure_abi) = (checker.c2f(kind, raw)?, is_sure.then_some(mpi.abi() as u8));
        stamps::update(raw, |record| record.holding(kind, fortran, sure_abi));
        Ok(())
    };
    let needs_attribute =
        !(is_predefined || is_sure && vendor::attribute_dies_with_object(mpi, kind));
    // A conversion may be given anything, and a value that only seems live could crash MPI.
    let is_safe = occasion == Occasion::Call || checker.may_call(kind, raw, is_predefined);
    if is_safe && !needs_attribute && SEES_THE_END.load(SeqCst) && !FINALIZING.load(SeqCst) {
        vouch()?;
    } else if is_safe && thread_may_mark(mpi, occasion)? {
        unless_in_callback(mpi, raw, || {
            let sees_the_end = watch_for_the_end(mpi)?;
            // SAFETY: MPI is running, and the handle has passed the check.
            let is_marked = !needs_attribute || unsafe { mark(mpi, kind, raw) }?;
            // Where another thread is doing the marking, a later call finds it done.
            if is_marked && sees_the_end { vouch() } else { Ok(()) }
        })?;
    }
    Ok(stamps::find(raw).unwrap_or(record))
}

/// Marks `MPI_COMM_SELF`, unless that is done, and says whether it now is. MPI must be running.
fn watch_for_the_end(mpi: &Mpi) -> Result<bool> {
    if !SEES_THE_END.load(SeqCst) {
        let own = mpi.constant(MPISHIM_COMM_SELF);
        record_of(mpi, Kind::Comm, own)?;
        // SAFETY: the communicator is live while MPI runs.
        if unsafe { mark(mpi, Kind::Comm, own) }? {
            IS_OWN_INTEGER.store(mpi.abi() == MPISHIM_ABI_MPICH, SeqCst);
            SEES_THE_END.store(true, SeqCst);
            mpi.expect_word_of_end(true);
        }
    }
    Ok(SEES_THE_END.load(SeqCst))
}

/// Makes the handles of an object that MPI has just made die with it. Nothing else uses its
/// attributes yet, so that is safe in a callback too.
///
/// # Safety
/// The handle is live, and not predefined.
pub(super) unsafe fn mark_new(kind: Kind, raw: Raw) -> Result<Option<Record>> {
    if !can_be_marked(kind) {
        return Ok(None);
    }
    let checker = Checker::active()?;
    let record = stamps::meet(raw, || Record::new(raw, false))?;
    // SAFETY: the caller's promise.
    unsafe {
        let is_enough = will_report_death(checker, kind, raw)?
            && vendor::attribute_dies_with_object(checker.mpi, kind);
        if !is_enough && thread_may_mark(checker.mpi, Occasion::Call)? {
            mark(checker.mpi, kind, raw)?;
        }
    }
    Ok(Some(record))
}

/// Puts our attribute on an object that has a record, unless it is there. Setting it twice would
/// run its delete callback, so this gives false while another thread is at it. It never waits for
/// that thread, which may need a lock that MPI holds on this one.
///
/// # Safety
/// The handle is live, and its kind can be marked.
unsafe fn mark(mpi: &Mpi, kind: Kind, raw: Raw) -> Result<bool> {
    /// Our key for each kind, plus one. Threads that race to make it leave a spare one.
    static KEYS: [OnceNonZeroUsize; 3] = [const { OnceNonZeroUsize::new() }; 3];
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
    keep_loaded()?;
    let is_self = kind == Kind::Comm && raw == mpi.constant(MPISHIM_COMM_SELF);
    // SAFETY: the object is live, and the callbacks have this ABI's signatures.
    unsafe {
        let key = KEYS[index].get_or_try_init(|| {
            output(|key| create(mpi, copy_nothing(mpi), delete, key, kind as usize as _))
                .map(|key| NonZeroUsize::MIN.saturating_add(key as u32 as usize))
        })?;
        let key = (key.get() - 1) as c_int;
        let put = || match attribute(|value, found| get(mpi, raw, key, value, found))? {
            Some(_) => Ok(()),
            None => set(mpi, raw, key, usize::from(is_self) as *const c_void),
        };
        stamps::alone(raw, put).transpose().map(|done| done.is_some())
    }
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
