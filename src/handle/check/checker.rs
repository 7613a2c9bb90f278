//! The checks for the MPI in use. They answer yes or no.

use once_cell::race::OnceBox;

use crate::constants::*;
use crate::error::{Result, fail, need_room};
use crate::handle::cache;
use crate::mpi::vendor::{self, Objects, RequestPeek};
use crate::mpi::{KINDS, Kind, Mpi, Raw, state};

/// The checks for the MPI in use.
pub(crate) struct Checker {
    pub(crate) mpi: &'static Mpi,
    pub(in crate::handle) objects: Objects,
    /// The null handle of each kind that this MPI has.
    nulls: [Option<Raw>; KINDS],
    /// The bytes in a handle, by the kind's constant.
    widths: [u8; KINDS + 1],
    world: Raw,
    /// Whether two threads may call MPI at once. If not, an object needs no atomic operation to be
    /// kept from a second thread, and each of those takes 5 ns.
    pub(crate) threads_may_race: bool,
}

static CHECKER: OnceBox<Checker> = OnceBox::new();

/// The level that `MPISHIM_CHECKS` asks for. Anything unknown leaves the checks on.
fn requested_level() -> i32 {
    match std::env::var("MPISHIM_CHECKS").unwrap_or_default().to_ascii_lowercase().as_str() {
        "off" | "0" => MPISHIM_CHECKS_OFF,
        "basic" => MPISHIM_CHECKS_BASIC,
        _ => MPISHIM_CHECKS_FULL,
    }
}

/// The `MPISHIM_CHECKS_` level in force; before MPI runs, the level asked for.
pub(crate) fn level() -> i32 {
    let checker = Checker::active().ok().or(CHECKER.get());
    checker.map_or_else(requested_level, |checker| checker.objects.level())
}

/// The `MPISHIM_STATE_` of an MPI.
pub(crate) fn state_of(mpi: &Mpi) -> i32 {
    let objects = CHECKER.get().map(|checker| &checker.objects);
    if mpi.world_is_running() || vendor::has_session(mpi, objects) {
        MPISHIM_STATE_ACTIVE
    } else if mpi.is_finalized() {
        MPISHIM_STATE_FINALIZED
    } else {
        MPISHIM_STATE_NOT_INITIALIZED
    }
}

impl Checker {
    /// The checker, if MPI is initialised or has a live session.
    #[inline(always)]
    pub(crate) fn active() -> Result<&'static Self> {
        Self::running().map_or_else(Self::activate, Ok)
    }

    /// The fast path of `active`.
    #[inline(always)]
    pub(crate) fn running() -> Option<&'static Self> {
        CHECKER.get().filter(|checker| checker.mpi.state_word.shows_running())
    }

    /// The checker, if MPI has ever been active.
    #[inline(always)]
    pub(crate) fn existing() -> Option<&'static Self> {
        CHECKER.get()
    }

    #[cold]
    fn activate() -> Result<&'static Self> {
        match CHECKER.get() {
            Some(checker) if checker.mpi.world_is_running() => return Ok(checker),
            Some(_) => {}
            None => need_room()?,
        }
        let mpi = state::current()?;
        match state_of(mpi) {
            MPISHIM_STATE_ACTIVE => {
                let mpi = mpi.settle()?;
                Ok(CHECKER.get_or_init(|| Box::new(Self::new(mpi))))
            }
            MPISHIM_STATE_FINALIZED => fail!(
                MPISHIM_ERR_FINALIZED,
                "MPI is already finalised, and its handles with it; do this before MPI_Finalize"
            ),
            _ => fail!(
                MPISHIM_ERR_NOT_INITIALIZED,
                "MPI is not initialised; call MPI_Init, or mpishim's init, first"
            ),
        }
    }

    fn new(mpi: &'static Mpi) -> Self {
        let objects = Objects::new(mpi, requested_level());
        let nulls = Kind::ALL.map(|kind| mpi.try_constant(kind.null()));
        let width = |code| Kind::of(code as _).and_then(|it| mpi.width(it).ok()).unwrap_or(0) as u8;
        let widths = std::array::from_fn(width);
        let is_alone = || mpi.thread_level().is_ok_and(|level| level != MPISHIM_THREAD_MULTIPLE);
        let threads_may_race = !(mpi.world_is_running() && is_alone());
        let world = mpi.constant(MPISHIM_COMM_WORLD);
        Self { mpi, objects, nulls, widths, world, threads_may_race }
    }

    #[inline(always)]
    pub(crate) fn width(&self, kind: mpishim_kind) -> Option<u8> {
        self.widths.get(kind as usize).copied()
    }

    #[inline]
    pub(crate) fn is_null(&self, kind: Kind, raw: Raw) -> bool {
        self.nulls[kind.index()] == Some(raw)
    }

    #[inline(always)]
    pub(crate) fn request_peek(&self) -> RequestPeek {
        self.mpi.request_peek(&self.objects)
    }

    /// How many references MPI counts to a live object, or 0 if that is unknown.
    pub(crate) fn references(&self, kind: Kind, raw: Raw) -> usize {
        self.objects.references(kind, raw).unwrap_or(0) as usize
    }

    /// Whether `raw` is a null or live handle.
    #[inline(always)]
    pub(super) fn is_valid(&self, kind: Kind, raw: Raw) -> bool {
        cache::live(kind as _, raw, 0).is_some() || self.passes_in_full(kind, raw)
    }

    #[inline(never)]
    fn passes_in_full(&self, kind: Kind, raw: Raw) -> bool {
        let Some(null) = self.nulls[kind.index()] else { return false };
        if kind == Kind::Comm && (raw == self.world || raw == self.mpi.constant(MPISHIM_COMM_SELF))
        {
            // A program that uses only sessions has neither.
            return self.mpi.is_initialized();
        }
        raw == null || self.objects.is_live(self.mpi, kind, raw)
    }

    /// The handle that `value` spells, if it is a valid one.
    #[inline(always)]
    pub(super) fn try_value(&self, kind: Kind, value: u64) -> Option<Raw> {
        let raw = match self.mpi.width(kind).ok()? {
            4 => Raw((narrow(value as i64)? as u32).into()),
            _ => Raw(value),
        };
        self.is_valid(kind, raw).then_some(raw)
    }

    pub(crate) fn accepts(&self, kind: Kind, value: u64) -> bool {
        self.try_value(kind, value).is_some()
    }

    #[inline(always)]
    pub(super) fn try_f2c(&self, kind: Kind, fortran: i64) -> Option<Raw> {
        let (fortran, _) = narrow(fortran).zip(self.nulls[kind.index()])?;
        let raw = self.objects.f2c(self.mpi, kind, fortran)?;
        let needs_world = raw == self.world || raw == self.mpi.constant(MPISHIM_COMM_SELF);
        (!needs_world || self.mpi.is_initialized()).then_some(raw)
    }
}

/// The 32-bit integer that `value` spells, signed or unsigned.
#[inline]
pub(super) fn narrow(value: i64) -> Option<i32> {
    (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&value).then_some(value as i32)
}
