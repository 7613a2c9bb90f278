//! Finds the MPI libraries that are already in the process.

use std::ffi::c_int;
use std::sync::Mutex;

use super::drop_in;
use super::identity::{ANCHOR, Identity};
use crate::error::lock;
use crate::os::{self, Library};

/// An MPI library in the process.
pub(crate) struct Found {
    pub(crate) anchor: usize,
    pub(super) library: Library,
    /// The other objects that depend on it, in load order; "" is the executable.
    pub(crate) users: Vec<String>,
}

/// MPIs that came in with a refused library and could not be unloaded, with the objects that
/// stayed with them. They count as absent until something else uses them.
static DISOWNED: Mutex<Vec<(usize, Vec<String>)>> = Mutex::new(Vec::new());

/// The MPI libraries in the process, in load order. Nothing is loaded or initialised.
pub(crate) fn survey() -> Vec<Found> {
    let mut all: Vec<Found> = Vec::new();
    for object in os::objects() {
        let anchor = Library::open_loaded(&object).and_then(|library| library.symbol(ANCHOR));
        let Some((anchor, file)) = anchor.and_then(|anchor| Some((anchor, os::file_of(anchor)?)))
        else {
            continue;
        };
        if all.iter().all(|found| found.anchor != anchor) {
            let real = Library::open_loaded(&file).filter(|it| drop_in::abi_of(it).is_none());
            all.extend(real.map(|library| Found { anchor, library, users: Vec::new() }));
        }
        if let Some(found) = all.iter_mut().find(|found| found.anchor == anchor && object != file) {
            found.users.push(object);
        }
    }
    // The loader does not know of a static MPI.
    #[cfg(feature = "linked")]
    if let Some(anchor) = Some(super::linked::probe::anchor())
        .filter(|&it| all.iter().all(|found| found.anchor != it))
    {
        let library = os::file_of(anchor).and_then(|file| Library::open_loaded(&file));
        all.splice(..0, library.map(|library| Found { anchor, library, users: Vec::new() }));
    }
    all.retain(|found| {
        let unused = |(anchor, users): &(usize, Vec<String>)| {
            *anchor == found.anchor && *users == found.users
        };
        let is_disowned = lock(&DISOWNED).iter().any(unused);
        !is_disowned || found.is_initialized()
    });
    all
}

/// Leaves an MPI out of later surveys, while it stays uninitialised and gains no user.
pub(crate) fn disown(anchor: usize) {
    let found = survey().into_iter().find(|found| found.anchor == anchor);
    lock(&DISOWNED).extend(found.map(|found| (anchor, found.users)));
}

/// A number that stays the same for as long as a survey finds the same MPIs, if there is one.
pub(super) fn survey_version() -> Option<u64> {
    let is_plain = lock(&DISOWNED).is_empty();
    is_plain.then(os::ask_for_changes)
}

/// The MPI to use: the first that is initialised, else the first.
pub(crate) fn preferred() -> Option<Found> {
    preferred_of(survey())
}

pub(super) fn preferred_of(all: Vec<Found>) -> Option<Found> {
    let index = all.iter().position(Found::is_initialized).unwrap_or(0);
    all.into_iter().nth(index)
}

impl Found {
    pub(crate) fn is_initialized(&self) -> bool {
        let mut flag = 0;
        if let Some(address) = self.library.symbol("PMPI_Initialized") {
            // SAFETY: that is the function's signature, and it may be called at any time.
            unsafe {
                std::mem::transmute::<usize, extern "C" fn(&mut c_int) -> c_int>(address)(&mut flag)
            };
        }
        flag != 0
    }

    pub(crate) fn identity(&self) -> Identity {
        // SAFETY: the loader gave the anchor, of a library that this keeps open.
        unsafe { Identity::of(self.anchor) }
    }
}
