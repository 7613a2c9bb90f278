//! Binding to an MPI, and its life cycle.

use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use once_cell::race::OnceRef;

#[cfg(not(feature = "linked"))]
use super::discovered::bind;
#[cfg(feature = "linked")]
use super::linked::bind;
use super::{Int, Mpi, choice, cray, output, vendor};
use crate::constants::*;
use crate::error::{Result, fail, lock, need_room};

/// The MPI in use. It is settled only once it has run, as another may yet be loaded before that.
/// Threads that race each run the self-test, so that none waits while another calls MPI.
static SETTLED: OnceRef<Mpi> = OnceRef::new();

/// Whether `init` initialised MPI.
static OURS: Mutex<bool> = Mutex::new(false);

/// The MPI in the process, in any state. This never loads one.
#[inline]
pub(crate) fn current() -> Result<&'static Mpi> {
    SETTLED.get().map_or_else(|| need_room().and_then(|()| bind()), Ok)
}

impl Mpi {
    /// Makes this running MPI the one in use, if it passes the self-test.
    pub(crate) fn settle(&'static self) -> Result<&'static Self> {
        SETTLED.get_or_try_init(|| vendor::self_test(self).map(|()| self))
    }

    /// Whether MPI is between `MPI_Init` and `MPI_Finalize`.
    #[inline(always)]
    pub(crate) fn world_is_running(&self) -> bool {
        self.state_word.shows_running() || self.ask_if_running()
    }

    #[cold]
    #[inline(never)]
    fn ask_if_running(&self) -> bool {
        self.state_word.learn(|| self.is_initialized() && !self.is_finalized())
    }

    #[inline]
    pub(crate) fn is_initialized(&self) -> bool {
        self.initialized.load(Relaxed) || self.ask_if_initialized()
    }

    #[cold]
    fn ask_if_initialized(&self) -> bool {
        // SAFETY: it may be called at any time.
        let yes = output(|flag| unsafe { self.PMPI_Initialized(flag) }).is_ok_and(|flag| flag != 0);
        self.initialized.fetch_or(yes, Relaxed) || yes
    }

    #[inline(always)]
    pub(crate) fn is_finalized(&self) -> bool {
        // SAFETY: it may be called at any time.
        output(|flag| unsafe { self.PMPI_Finalized(flag) }).is_ok_and(|flag| flag != 0)
    }
}

/// The MPI in the process, after loading one if there is none; and then, why that one.
pub(crate) fn load() -> Result<(&'static Mpi, Option<&'static str>)> {
    let (mpi, reason) = find_or_load()?;
    if !mpi.is_initialized() {
        cray::prepare(&mpi.identity)?;
    }
    Ok((mpi, reason))
}

fn find_or_load() -> Result<(&'static Mpi, Option<&'static str>)> {
    match current() {
        Err(error) if error.code() == MPISHIM_ERR_NO_MPI => {}
        loaded => return Ok((loaded?, None)),
    }
    let (library, reason) = choice::load()?;
    let mpi = current()?;
    // The table keeps only the library with the PMPI_ names, which on macOS may be another.
    std::mem::forget(library);
    Ok((mpi, Some(reason)))
}

/// The file and the ABI of the MPI that `load` gives. It is loaded only if its file does not tell.
pub(crate) fn foresee() -> Result<(CString, mpishim_abi)> {
    let unloaded = current().is_err().then(choice::foresee).flatten();
    match unloaded {
        Some((path, abi)) => Ok((CString::new(path).unwrap_or_default(), abi)),
        None => load().map(|(mpi, _)| (mpi.identity.path.clone(), mpi.abi)),
    }
}

/// Initialises MPI unless that is done.
pub(crate) fn init(thread_level: Int) -> Result<&'static Mpi> {
    let (mpi, _) = load()?;
    let mut ours = lock(&OURS);
    if mpi.is_finalized() {
        return fail!(
            MPISHIM_ERR_FINALIZED,
            "MPI is already finalised, and cannot be initialised again"
        );
    }
    if !mpi.is_initialized() {
        // SAFETY: MPI is not initialised, and takes null for the command line.
        unsafe { mpi.MPI_Init_thread(null_mut(), null(), mpi.int(thread_level), &mut 0)? };
        *ours = true;
    }
    mpi.settle()
}

/// Finalises MPI if `init` initialised it and nobody has finalised it.
pub(crate) fn finalize() -> Result<()> {
    if !std::mem::take(&mut *lock(&OURS)) {
        return Ok(());
    }
    let mpi = current()?;
    // SAFETY: MPI is running.
    if mpi.is_finalized() { Ok(()) } else { unsafe { mpi.MPI_Finalize() } }
}
