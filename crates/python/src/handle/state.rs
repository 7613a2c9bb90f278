//! What a handle object holds.

use std::cell::UnsafeCell;
use std::mem::{take, transmute};
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::*};

use mpishim_sys::*;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::aliases::Aliases;
use super::cache::{Cache, Property};
use super::kind_name;
use super::mpi4py::Slot;
use crate::arguments::Object;
use crate::cpython::gil_cell::GilCell;
use crate::error::{fail, ok};

unsafe extern "C" {
    safe fn mpishim_has_ended_(handle: mpishim_handle) -> bool;
}

pub const NO_HANDLE: mpishim_handle =
    mpishim_handle { native: 0, kind: 0, abi: 0, generation: 0, slot: 0 };

/// Why a handle can no longer be used.
#[derive(Clone, Copy)]
pub enum Reason {
    Freed = 1,
    Unmapped,
    Replaced,
}

/// The message for each `Reason`.
const REASONS: [&str; 3] = [
    "has been freed; do not use it after free() or its `with` block",
    "belonged to a mapping that has been unmapped; dup() it to keep it",
    "was freed or replaced by a function that took it by pointer; pass the form's out() to get what a function writes",
];

#[derive(Default)]
pub struct State {
    /// A `mpishim_handle`. C may be given the address of the first word.
    pub words: [AtomicU64; 2],
    /// False until a predefined handle is first used, and once the handle is invalid.
    pub(super) is_usable: AtomicBool,
    /// A `Reason`, or 0 while it is valid.
    pub(super) reason: AtomicU8,
    pub must_free: AtomicBool,
    /// Whether it is a copy of a handle that compiled code owns. It still learns when that is freed.
    pub is_loan: AtomicBool,
    pub kind: i32,
    /// The row of `PREDEFINED`, for a named constant.
    pub row: Option<usize>,
    /// The other package's object that the value was copied from.
    pub source: Option<Py<PyAny>>,
    /// The C handle in the source, if that is mpi4py's.
    pub(super) source_slot: Option<Slot>,
    pub(super) references: GilCell<References>,
}

/// The other objects that a handle refers to. Most handles have none.
#[derive(Default)]
pub(super) struct References {
    /// What must last as long as the MPI object, such as a window's memory.
    pub kept: Option<Py<PyAny>>,
    pub aliases: Aliases,
    cache: Option<Box<Cache>>,
}

impl References {
    /// Outside its own entry points, PyO3 would put off a plain drop.
    #[inline(never)]
    fn release(self, py: Python) {
        self.kept.into_iter().for_each(|it| it.drop_ref(py));
        self.aliases.drain(py, drop);
        self.cache.into_iter().for_each(|it| it.release(py));
    }
}

/// The object in a handle's slot. It is used again with the handle, from the free list.
#[pyclass(frozen, name = "State", module = "mpishim._core")]
pub struct StateObject(pub(super) UnsafeCell<State>);

// SAFETY: it is written as a whole only while its handle is dead, and then under the GIL.
unsafe impl Sync for StateObject {}

impl Deref for StateObject {
    type Target = State;

    #[inline(always)]
    fn deref(&self) -> &State {
        // SAFETY: a reference comes from a live handle, or from the collector, which holds the GIL.
        unsafe { &*self.0.get() }
    }
}

#[pymethods]
impl StateObject {
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.source)
    }
}

impl StateObject {
    /// Releases all that it holds.
    ///
    /// # Safety
    /// Its handle is dead.
    #[inline(always)]
    pub(super) unsafe fn empty(&self, py: Python) {
        // SAFETY: the caller's promise. No Python code runs until this reference has ended.
        let state = unsafe { &mut *self.0.get() };
        let (source, references) = (state.source.take(), state.references.get_mut());
        if references.kept.is_some() || references.cache.is_some() || !references.aliases.is_empty()
        {
            take(references).release(py);
        }
        if let Some(source) = source {
            source.drop_ref(py);
        }
    }
}

impl State {
    /// That of a handle that an extension module gives, or only lends.
    pub fn from_extension(is_given: bool, raw: mpishim_handle, kept: Option<Py<PyAny>>) -> Self {
        let (must_free, is_loan) = ((is_given && raw.slot != 0).into(), (!is_given).into());
        let references = GilCell::new(References { kept, ..References::default() });
        Self { must_free, is_loan, references, ..Self::default() }
    }

    #[inline(always)]
    fn load(&self) -> [u64; 2] {
        [self.words[0].load(Relaxed), self.words[1].load(Relaxed)]
    }

    /// The handle as it was last known, whether or not it may be used.
    #[inline(always)]
    pub fn copy(&self) -> mpishim_handle {
        from_words(self.load())
    }

    #[inline(always)]
    pub(super) fn store(&self, raw: mpishim_handle) {
        self.words.iter().zip(words_of(raw)).for_each(|(word, value)| word.store(value, Relaxed));
        self.is_usable.store(true, Release);
    }

    /// The fast path of `raw`.
    #[inline(always)]
    pub fn if_usable(&self) -> Option<mpishim_handle> {
        // MPI reuses a freed value at once, so only the source can tell that a copy is stale.
        let is_current = |source: Slot| source.read() == self.words[0].load(Relaxed);
        (self.is_usable.load(Acquire) && self.source_slot.is_none_or(is_current))
            .then(|| self.copy())
    }

    #[inline(always)]
    pub fn raw(&self, py: Python) -> PyResult<mpishim_handle> {
        if self.if_usable().is_none() {
            self.make_usable(py)?;
        }
        Ok(self.copy())
    }

    /// Looks a constant up. For any other handle, it says why that is refused.
    #[cold]
    fn make_usable(&self, py: Python) -> PyResult<()> {
        let name = kind_name(self.kind);
        if let reason @ 1.. = usize::from(self.reason.load(Relaxed)) {
            return fail!(HandleError, ERR_FREED, "this {name} {}", REASONS[reason - 1]);
        }
        if let Some(row) = self.row {
            let mut raw = NO_HANDLE;
            // SAFETY: the output is a local.
            ok(py, unsafe { mpishim_predefined(PREDEFINED[row].2, &mut raw) })?;
            self.store(raw);
            return Ok(());
        }
        fail!(
            HandleError,
            ERR_FREED,
            "this {name} was borrowed from an mpi4py object that has since been freed or completed; use it only while that object is live"
        )
    }

    /// The handle, checked by the library too.
    #[inline(always)]
    pub fn checked(&self, py: Python) -> PyResult<mpishim_handle> {
        let raw = self.raw(py)?;
        // SAFETY: the output is a temporary.
        ok(py, unsafe { mpishim_to_value(raw, self.kind, &mut 0) }).map(|()| raw)
    }

    /// The caller has checked the handle.
    #[inline(always)]
    pub fn cached<'py>(&self, py: Python<'py>, which: Property) -> Option<Object<'py>> {
        let get = |it: &mut References| {
            Some(it.cache.as_ref()?.get(self.load(), which)?.bind(py).clone())
        };
        self.references.with(py, get)
    }

    /// Caches a property of `raw`, unless that would pass its check as a later object with its value.
    pub fn cache(&self, which: Property, raw: mpishim_handle, value: &Object) {
        if self.row.is_some() || is_tracked(raw) {
            self.references.with(value.py(), |it| {
                let cache = it.cache.get_or_insert_with(|| Cache::new(words_of(raw)).into());
                cache.insert(words_of(raw), which, value);
            });
        }
    }

    /// Whether it keeps anything alive for its MPI object, or must free that.
    #[inline(always)]
    pub(super) fn has_duties(&self, py: Python) -> bool {
        self.source.is_some()
            || self.must_free.load(Relaxed)
            || self.references.with(py, |it| it.kept.is_some())
    }

    #[inline(always)]
    pub fn is_invalid(&self) -> bool {
        self.reason.load(Relaxed) != 0
    }

    pub fn is_owned(&self) -> bool {
        !self.is_invalid() && self.copy().slot != 0 && !self.is_loan.load(Relaxed)
    }

    pub fn was_freed_through_a_copy(&self) -> bool {
        mpishim_has_ended_(self.copy())
    }
}

/// Reads a call's output word by word, as it was written. One wider read would have to wait for
/// both writes, which costs more than a conversion.
#[inline(always)]
pub fn just_written(raw: &mpishim_handle) -> mpishim_handle {
    let words = std::ptr::from_ref(raw).cast::<u64>();
    // SAFETY: the struct is two aligned words of integers.
    unsafe { transmute([words.read_volatile(), words.add(1).read_volatile()]) }
}

/// Whether the library will refuse it once its object is gone. No predefined handle is.
#[inline(always)]
pub fn is_tracked(raw: mpishim_handle) -> bool {
    (raw.generation, raw.slot) != (0, 0)
}

#[inline(always)]
pub(super) fn from_words(words: [u64; 2]) -> mpishim_handle {
    // SAFETY: the struct is 16 bytes of integers.
    unsafe { transmute(words) }
}

#[inline(always)]
pub(super) fn words_of(raw: mpishim_handle) -> [u64; 2] {
    // SAFETY: the struct is 16 bytes of integers.
    unsafe { transmute(raw) }
}
