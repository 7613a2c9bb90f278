//! Handles: conversion, checking, ownership, status and sentinels.

pub(crate) mod arrays;
/// cbindgen:ignore
pub(crate) mod attribute;
/// cbindgen:ignore
mod cache;
pub(crate) mod check;
pub(crate) mod comm;
pub(crate) mod datatype;
pub(crate) mod deaths;
pub(crate) mod finalizing;
/// cbindgen:ignore
mod generations;
/// cbindgen:ignore
pub(crate) mod handle_cache;
pub(crate) mod info;
pub(crate) mod native;
pub(crate) mod owned;
/// cbindgen:ignore
mod owners;
/// cbindgen:ignore
pub(crate) mod scratch;
pub(crate) mod sentinel;
pub(crate) mod standard;
pub(crate) mod status;
pub(crate) mod watch;
pub(crate) mod world_rank;

use std::sync::atomic::Ordering::Acquire;

use attribute::Occasion;
use cache::{HAS_INTEGER, IS_CONVERTED, State};
use check::Checker;
use generations::{History, NO_GENERATION};

use crate::constants::*;
use crate::error::{Error, Result, fail};
use crate::mpi::{Kind, Mpi, Raw, abi, vendor};
use crate::os;
use crate::serial::Serial;

/// An MPI handle of any kind: 16 bytes, passed by value, the same on every MPI.
/// All zeros is invalid. Make one with a conversion, and do not write its fields.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
#[allow(non_camel_case_types)]
pub struct mpishim_handle {
    /// The native handle's storage.
    native: u64,
    /// An `MPISHIM_KIND_` constant.
    kind: u8,
    /// An `MPISHIM_ABI_` constant.
    abi: u8,
    /// The lower part of the ownership serial, or what tells that a borrowed handle is stale.
    generation: u16,
    /// The upper part of the ownership serial: not 0 if, and only if, the handle is owned.
    slot: u32,
}

/// An MPI handle of any kind. The C interface calls it `mpishim_handle`.
pub type Handle = mpishim_handle;

/// The MPI in use, if it is initialised or has a live session.
#[inline(always)]
pub(crate) fn active() -> Result<&'static Mpi> {
    Checker::active().map(|checker| checker.mpi)
}

/// The native form of an optional info object.
pub(crate) fn info_or_null(mpi: &Mpi, info: Option<Handle>) -> Result<Raw> {
    info.map_or(Ok(mpi.constant(MPISHIM_INFO_NULL)), |info| Ok(info.checked(Kind::Info)?.1))
}

/// Whether a live or null handle is one that MPI defines, whether or not our table names it.
///
/// # Safety
/// The handle is live or null.
#[inline]
unsafe fn is_predefined(mpi: &Mpi, kind: Kind, raw: Raw) -> Result<bool> {
    Ok(mpi.row_of(kind, raw).is_some()
        || match kind {
            // SAFETY: the caller's promise.
            Kind::Datatype => unsafe { datatype::describe(mpi, raw) }?.predefined != 0,
            Kind::Op | Kind::Errhandler => vendor::is_built_in(mpi, raw),
            _ => false,
        })
}

impl mpishim_handle {
    /// Checks and wraps a Fortran handle. A negative one may also be given as its 32 bits.
    #[inline(always)]
    pub(crate) fn f2c(kind: Kind, fortran: i64) -> Result<Self> {
        if let Some(standard) = standard::of_fortran_constant(fortran) {
            return standard::from_standard(kind, standard);
        }
        let checker = Checker::active()?;
        Self::converted(checker, kind, checker.f2c(kind, fortran)?)
    }

    /// The fast path of `f2c`. Like the others, it makes no call, and needs none to know that MPI is
    /// running: the cache is empty otherwise.
    #[inline(always)]
    pub(crate) fn fast_f2c(kind: mpishim_kind, fortran: i64) -> Option<Self> {
        let (raw, state) = cache::live_by_integer(kind, fortran, IS_CONVERTED)?;
        Some(Self::from_words([raw.0, state.handle_word()]))
    }

    /// Checks and wraps the value of a C handle. An `int` may be zero- or sign-extended.
    #[inline(always)]
    pub(crate) fn from_value(kind: Kind, value: u64) -> Result<Self> {
        #[inline(never)]
        fn in_full(kind: Kind, value: u64) -> Result<[u64; 2]> {
            let checker = Checker::active()?;
            Handle::converted(checker, kind, checker.value(kind, value)?).map(Handle::words)
        }
        let fast = Self::fast_from_value(kind as _, value);
        // As words the handle stays in registers, where its fields would go through memory.
        fast.map_or_else(|| in_full(kind, value), |it| Ok(it.words())).map(Self::from_words)
    }

    /// The fast path of `from_value`.
    #[inline(always)]
    pub(crate) fn fast_from_value(kind: mpishim_kind, value: u64) -> Option<Self> {
        let state = cache::live(kind, Raw(value), IS_CONVERTED)?;
        Some(Self::from_words([value, state.handle_word()]))
    }

    /// Checks the handle, and gives its Fortran form.
    #[inline(always)]
    pub(crate) fn c2f(self) -> Result<i32> {
        let kind = self.kind()?;
        let checker = self.checker(kind, |mpi| self.may_be_dying(mpi, kind))?;
        let fortran = checker.c2f(kind, self.raw())?;
        // The next call then takes the fast path.
        let _ = Self::converted(checker, kind, self.raw());
        Ok(fortran)
    }

    /// The fast path of `c2f`.
    #[inline(always)]
    pub(crate) fn fast_c2f(self) -> Option<i32> {
        self.cached(self.kind.into(), HAS_INTEGER).map(State::integer)
    }

    /// Checks that this is a live or null handle of that kind, and gives the C handle's value,
    /// zero-extended.
    #[inline]
    pub(crate) fn to_value(self, kind: Kind) -> Result<u64> {
        self.checked(kind).map(|(_, raw)| raw.0)
    }

    /// The fast path of `to_value`.
    #[inline(always)]
    pub(crate) fn fast_to_value(self, kind: mpishim_kind) -> Option<u64> {
        self.cached(kind, 0).map(|_| self.native)
    }

    /// The handle's kind.
    #[inline(always)]
    pub(crate) fn kind(self) -> Result<Kind> {
        kind_of(self.kind)
    }

    /// Checks and copies the C handle that is stored at `address`.
    #[inline(always)]
    pub(crate) fn from_address(kind: Kind, address: usize) -> Result<Self> {
        let checker = Checker::active()?;
        let value = match checker.mpi.width(kind)? {
            4 => os::peek_variable(address).map(|it| u32::from_le_bytes(it).into()),
            _ => os::peek_variable(address).map(u64::from_le_bytes),
        };
        match value.map(|value| Self::from_value(kind, value)) {
            Some(Ok(handle)) => Ok(handle),
            refusal => Self::wrong_address(checker, kind, address, refusal.and_then(Result::err)),
        }
    }

    /// The fast path of `from_address`.
    #[inline(always)]
    pub(crate) fn fast_from_address(kind: mpishim_kind, address: usize) -> Option<Self> {
        let value = match Checker::existing()?.width(kind)? {
            4 => u32::from_le_bytes(os::peek_directly(address)?).into(),
            _ => u64::from_le_bytes(os::peek_directly(address)?),
        };
        Self::fast_from_value(kind, value)
    }

    /// `refusal` is that of the value at the address, if that is readable.
    #[cold]
    #[inline(never)]
    fn wrong_address(
        checker: &Checker,
        kind: Kind,
        address: usize,
        refusal: Option<Error>,
    ) -> Result<Self> {
        match refusal {
            _ if checker.accepts(kind, address as u64) => fail!(
                MPISHIM_ERR_HANDLE,
                "{address:#x} is itself a valid {kind}, not the address of one; convert it with from_value"
            ),
            Some(error) => Err(error.within(format_args!("at address {address:#x}"))),
            None => fail!(
                MPISHIM_ERR_HANDLE,
                "{address:#x} is not the address of a handle: that memory is not readable"
            ),
        }
    }

    pub(crate) fn predefined(constant: mpishim_constant) -> Result<Self> {
        let Some(row) = abi::handle_row(constant) else {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "{constant} names no predefined handle; use a constant such as MPISHIM_COMM_WORLD"
            );
        };
        let checker = Checker::active()?;
        checker.mpi.width(row.kind)?;
        let Some(raw) = checker.mpi.try_constant(constant) else {
            return fail!(MPISHIM_ERR_UNSUPPORTED, "{} has no {}", checker.mpi.identity, row.name);
        };
        let raw = checker.value(row.kind, raw.0)?;
        // SAFETY: the handle has passed the check.
        let _ = unsafe { watch_or_cache(checker, row.kind, raw, Occasion::Conversion) };
        Ok(Self::borrowed(checker.mpi, row.kind, raw))
    }

    /// The fast path of `predefined`.
    #[inline(always)]
    pub(crate) fn fast_predefined(constant: mpishim_constant) -> Option<Self> {
        let raw = Checker::existing()?.mpi.try_constant(constant)?;
        let found = Self::fast_from_value(abi::handle_row(constant)?.kind as _, raw.0)?;
        Some(Self { generation: NO_GENERATION, ..found })
    }

    /// Wraps a handle that has passed the check, so that it will be refused once its object is gone.
    #[inline(always)]
    fn converted(checker: &Checker, kind: Kind, raw: Raw) -> Result<Self> {
        // SAFETY: the handle has passed the check.
        let generation = unsafe { watch_or_cache(checker, kind, raw, Occasion::Conversion) }?;
        Ok(Self { generation, ..Self::borrowed(checker.mpi, kind, raw) })
    }

    /// Wraps a datatype that we give out and that is freed later, by us if it `is_ours`.
    ///
    /// # Safety
    /// The datatype is live.
    #[inline]
    pub(crate) unsafe fn lent(mpi: &Mpi, datatype: Raw, is_ours: bool) -> Result<Self> {
        let generation = match is_ours {
            true => {
                // SAFETY: the caller's promise.
                unsafe { watch::start_made(Checker::active()?, Kind::Datatype, datatype, false) }?
            }
            false => History::of_value(datatype).generation,
        };
        Ok(Self { generation, ..Self::borrowed(mpi, Kind::Datatype, datatype) })
    }

    /// Lets MPI store any handle in this one, which may be a new object's under the same value.
    pub(crate) fn drop_generation(&mut self) {
        if self.slot == 0 && self.generation != NO_GENERATION {
            self.generation = NO_GENERATION;
        }
    }

    /// Wraps a handle that MPI has just given us, with no generation.
    #[inline]
    pub(crate) fn borrowed(mpi: &Mpi, kind: Kind, raw: Raw) -> Self {
        Self { native: raw.0, kind: kind as u8, abi: mpi.abi() as u8, generation: 0, slot: 0 }
    }

    /// The native handle, unchecked.
    #[inline]
    pub(crate) fn raw(self) -> Raw {
        Raw(self.native)
    }

    #[inline]
    pub(crate) fn serial(self) -> Serial {
        match self.slot {
            0 => Serial::NONE,
            _ => Serial(self.words()[1] >> 16),
        }
    }

    fn with_serial(self, serial: Serial) -> Self {
        Self { generation: serial.0 as u16, slot: (serial.0 >> 16) as u32, ..self }
    }

    pub(crate) fn is_same_as(self, other: Self) -> bool {
        (self.native, self.kind, self.abi) == (other.native, other.kind, other.abi)
    }

    #[inline(always)]
    pub(crate) fn words(self) -> [u64; 2] {
        // SAFETY: a handle is 16 bytes of integers, with no padding.
        unsafe { std::mem::transmute(self) }
    }

    #[inline(always)]
    fn from_words(words: [u64; 2]) -> Self {
        // SAFETY: a handle is 16 bytes of integers.
        unsafe { std::mem::transmute(words) }
    }

    /// What is cached of a handle of this kind, if that has the `wanted` flags and shows that the
    /// whole check would pass.
    #[inline(always)]
    fn cached(self, kind: mpishim_kind, wanted: u64) -> Option<State> {
        let entry = cache::find(self.raw())?;
        let state = entry.live(kind, wanted | IS_CONVERTED)?;
        let (current, [_, word]) = (state.handle_word(), self.words());
        let has_kind_and_abi = word as u16 == current as u16;
        // With no owner in the entry, this passes a borrowed handle that has no generation.
        let is_listed_owner = || word >> 16 == entry.owner.load(Acquire);
        let is_current = || match self.slot {
            0 => self.generation == NO_GENERATION,
            _ => owners::is_live(self.serial()),
        };
        (word == current || has_kind_and_abi && (is_listed_owner() || is_current()))
            .then_some(state)
    }

    #[inline(always)]
    fn fits(self, mpi: &Mpi, kind: Kind) -> bool {
        self.kind == kind as u8 && i32::from(self.abi) == mpi.abi()
    }

    /// How many objects with its value have died since this borrowed handle was made.
    #[inline]
    fn deaths_since(self) -> u32 {
        match self.generation {
            NO_GENERATION => 0,
            given => History::of_value(self.raw()).deaths_since(self.raw(), given),
        }
    }

    /// Checks our own part of the handle: its kind, its ABI, and its serial or generation, for which
    /// there may be an `excuse`.
    #[inline(always)]
    fn checker(self, kind: Kind, excuse: impl FnOnce(&Mpi) -> bool) -> Result<&'static Checker> {
        let checker = Checker::active()?;
        let is_current = || match self.serial() {
            Serial::NONE => self.deaths_since() == 0,
            serial => {
                owners::is_live(serial) || was_nulled_by_mpi(checker, kind, self.raw(), serial)
            }
        };
        if self.fits(checker.mpi, kind) && (is_current() || excuse(checker.mpi)) {
            return Ok(checker);
        }
        misfit([self.kind, self.abi], checker.mpi, kind)
    }

    /// Whether the object of this ended handle may still be in use in another attribute's delete
    /// callback, which MPI may run after ours.
    #[cold]
    fn may_be_dying(self, mpi: &Mpi, kind: Kind) -> bool {
        let was_latest = match self.serial() {
            Serial::NONE => self.deaths_since() == 1,
            serial => owners::expired(kind, serial) == Some(self.raw()),
        };
        let has_successor = History::of_value(self.raw()).is_watched(kind);
        was_latest && !has_successor && mpi.may_be_in_callback()
    }

    /// The native handle, if it is a live or null one of that kind.
    #[inline(always)]
    pub(crate) fn checked(self, kind: Kind) -> Result<(&'static Mpi, Raw)> {
        // As words the handle stays in registers.
        #[inline(never)]
        fn check(native: u64, word: u64, kind: Kind) -> Result<&'static Mpi> {
            let handle = Handle::from_words([native, word]);
            handle.fast_mpi(kind).map_or_else(|| handle.checked_in_full(kind), Ok)
        }
        let [native, word] = self.words();
        Ok((check(native, word, kind)?, self.raw()))
    }

    #[inline(always)]
    fn fast_mpi(self, kind: Kind) -> Option<&'static Mpi> {
        self.cached(kind as _, 0)?;
        Checker::existing().map(|checker| checker.mpi)
    }

    #[inline(always)]
    fn checked_in_full(self, kind: Kind) -> Result<&'static Mpi> {
        let checker = self.checker(kind, |mpi| self.may_be_dying(mpi, kind))?;
        checker.verify(kind, self.raw()).map(|()| checker.mpi)
    }

    /// The native handle, for a call that the user orders like one of MPI's. That is a chance to
    /// watch an object which its conversion could not.
    #[inline(always)]
    pub(crate) fn usable(self, kind: Kind) -> Result<(&'static Mpi, Raw)> {
        #[inline(never)]
        fn in_full(native: u64, word: u64, kind: Kind) -> Result<&'static Mpi> {
            let (mpi, raw) = Handle::from_words([native, word]).non_null(kind)?;
            // SAFETY: the handle has passed the check. It is no less valid if this fails.
            let _ = unsafe { watch_or_cache(Checker::active()?, kind, raw, Occasion::Call) };
            Ok(mpi)
        }
        let is_real = |mpi: &&Mpi| mpi.constant(kind.null()) != self.raw();
        let (fast, [native, word]) = (self.fast_mpi(kind).filter(is_real), self.words());
        Ok((fast.map_or_else(|| in_full(native, word, kind), Ok)?, self.raw()))
    }

    /// The native handle, if it is a live one of that kind.
    #[inline(always)]
    fn non_null(self, kind: Kind) -> Result<(&'static Mpi, Raw)> {
        let (mpi, raw) = self.checked(kind)?;
        if mpi.try_constant(kind.null()) == Some(raw) {
            return fail!(
                MPISHIM_ERR_HANDLE,
                "the {kind} is the null handle; this call needs a real one"
            );
        }
        Ok((mpi, raw))
    }

    /// Whether this is the null handle, as it is after `free`.
    #[inline]
    pub(crate) fn is_null(self) -> Result<bool> {
        let kind = self.kind()?;
        if Checker::active()?.is_null(kind, self.raw()) {
            return Ok(true);
        }
        self.checked(kind).map(|_| false)
    }
}

/// Does what lets the next check take the fast path, and gives the generation of a borrowed handle.
///
/// # Safety
/// The handle has passed the check.
#[inline(always)]
unsafe fn watch_or_cache(
    checker: &Checker,
    kind: Kind,
    raw: Raw,
    occasion: Occasion,
) -> Result<u16> {
    if !watch::can_be_watched(kind) {
        // SAFETY: the caller's promise.
        unsafe { native::ensure_cached(checker, (kind, raw), true, Some(occasion)) };
        return Ok(NO_GENERATION);
    }
    // A handle is no less valid for an attribute that MPI would not set.
    let unwatched = |error| cache::find(raw).map(History::of).ok_or(error);
    // SAFETY: the caller's promise.
    Ok(unsafe { watch::start(checker, kind, raw, occasion) }.or_else(unwatched)?.generation)
}

#[inline(always)]
fn kind_of(code: u8) -> Result<Kind> {
    match Kind::new(code.into()) {
        Ok(kind) => Ok(kind),
        Err(_) => fail!(
            MPISHIM_ERR_HANDLE,
            "this mpishim_handle is invalid (its kind is {code}); make one with a conversion such as f2c or from_value"
        ),
    }
}

/// Whether MPI freed an owned handle through `addressof`, which leaves a null one to be freed.
#[cold]
#[inline(never)]
fn was_nulled_by_mpi(checker: &Checker, kind: Kind, raw: Raw, serial: Serial) -> bool {
    checker.is_null(kind, raw) && owners::expired(kind, serial).is_some()
}

/// Why a handle with this kind and ABI was refused. Passing the whole handle would cost every
/// caller a copy through memory.
#[cold]
#[inline(never)]
fn misfit<T>([given, given_abi]: [u8; 2], mpi: &Mpi, kind: Kind) -> Result<T> {
    let given = kind_of(given)?;
    if given != kind {
        fail!(
            MPISHIM_ERR_HANDLE,
            "expected a handle of kind {kind}, but this one is of kind {given}"
        )
    } else if i32::from(given_abi) != mpi.abi() {
        fail!(
            MPISHIM_ERR_HANDLE,
            "this {kind} is from another MPI: it has the {} ABI, and this process uses {} with the {} ABI",
            abi::name(given_abi.into()),
            mpi.identity,
            abi::name(mpi.abi())
        )
    } else {
        fail!(
            MPISHIM_ERR_FREED,
            "this {kind} was already freed, through this handle, a copy of it or MPI itself"
        )
    }
}
