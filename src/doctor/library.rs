//! Loads a library, unless it does not fit the process.

use super::closure::{Closure, PORTABLE};
use super::{Examined, check_not_for_release_0, check_stand_ins, uses_another_mpi};
use crate::constants::*;
use crate::error::{Result, fail, need_room};
use crate::mpi::discover::{self, Found};
use crate::mpi::stand_in::Scope;
use crate::mpi::{ANCHOR, Identity, abi, choice, cray, drop_in};
use crate::os::{self, Library};

/// Whether a file, or one that it needs, was built with `mpishim-mpicc`.
pub(crate) fn needs_portable(path: &str) -> bool {
    Closure::of(path).is_ok_and(|it| it.needs(PORTABLE))
}

/// The cause and the ways out of a library's failure to load, to follow the loader's own words.
fn advice_on_library(path: &str) -> String {
    let fault = Closure::of(path).ok().and_then(|it| it.fault_of_library());
    fault.map(|it| format!(". {it}")).unwrap_or_default()
}

/// The names and files of a library and of all that it needs, if they must be judged before loading.
///
/// When our MPI is global, their constructors would call it with another's handles, and crash before
/// we could compare the two. Open MPI's C++ bindings have such constructors.
fn incoming(path: &str) -> Vec<(String, String)> {
    if os::global_symbol(ANCHOR).is_none() || Library::open_loaded(path).is_some() {
        return Vec::new();
    }
    let own = path.contains('/').then(|| (path.into(), path.into()));
    let needed = os::dependencies(path).unwrap_or_default().into_iter();
    own.into_iter().chain(needed.filter_map(|(name, file)| Some((name, file?)))).collect()
}

/// The other MPI that a library would bring in, loaded in its stead.
fn rival_mpi(incoming: Vec<(String, String)>, ours: &Found) -> Option<Library> {
    let needed = incoming.into_iter().filter(|(name, _)| choice::is_named_as_mpi(name));
    // The loader reuses an object that already has the name, wherever it came from.
    let open = |(name, file): (String, String)| {
        Library::open_loaded(&name).or_else(|| Library::open(&file, false).ok())
    };
    let mut real = needed.filter_map(open).filter(|it| drop_in::abi_of(it).is_none());
    real.find(|mpi| mpi.symbol(ANCHOR).is_some_and(|it| it != ours.anchor))
}

/// Loads a library. One that uses another MPI than the process's, or brings a stand-in that meets
/// it, is unloaded again. One that calls a drop-in has handles of its own, so it passes only for a
/// caller that `translates`.
pub(super) fn load(path: &str, translates: bool) -> Result<Examined> {
    if path.is_empty() {
        return fail!(MPISHIM_ERR_ARGUMENT, "the library's name is empty");
    }
    let ours = discover::preferred();
    let (scope, incoming) = (Scope::of_process(), incoming(path));
    check_not_for_release_0(path, &incoming)?;
    let had_no_stand_in = scope.check().is_ok();
    let new = incoming.iter().filter(|(name, _)| Library::open_loaded(name).is_none());
    if let (true, Err(clash)) = (had_no_stand_in, scope.with(new.map(|(_, file)| &**file)).check())
    {
        return Ok((None, Err(clash)));
    }
    let rival = ours.as_ref().and_then(|ours| rival_mpi(incoming, ours));
    let library = rival.map_or_else(|| Library::open(path, false), Ok).or_else(|why| {
        let advice = if translates { String::new() } else { advice_on_library(path) };
        fail!(MPISHIM_ERR_ARGUMENT, "cannot load {path}: {why}{advice}")
    })?;
    let guest = drop_in::abi_of(&library);
    if let Some(guest) = guest.filter(|_| !translates) {
        let verdict = fail!(
            MPISHIM_ERR_MISMATCH,
            "{path} was built for the {} ABI and runs translated, so its handles are not those of this process's MPI. In Python, open it with `mpishim.load(path, translate=True)`",
            abi::name(guest)
        );
        return Ok((None, verdict));
    }
    let anchor = library.symbol(ANCHOR).filter(|_| guest.is_none());
    // SAFETY: the loader gave the anchor, of a library that is kept open.
    let theirs = anchor.map(|anchor| (anchor, unsafe { Identity::of(anchor) }));
    let verdict = match (&ours, &theirs) {
        (Some(ours), Some((anchor, identity))) if ours.anchor != *anchor => {
            drop(library);
            // An MPI often cannot be unloaded. Nothing was bound to it, as it was loaded locally.
            discover::disown(*anchor);
            uses_another_mpi(path, identity, ours)
        }
        _ => {
            let verdict = if had_no_stand_in { check_stand_ins() } else { Ok(()) };
            verdict.map(|()| std::mem::forget(library))
        }
    };
    Ok((theirs.map(|(_, identity)| identity), verdict))
}

pub(crate) fn check_library(path: &str, translates: bool) -> Result<()> {
    need_room()?;
    let had_mpi = discover::preferred().is_some();
    let (theirs, verdict) = load(path, translates)?;
    verdict?;
    theirs.filter(|_| !had_mpi).map_or(Ok(()), |mpi| cray::prepare(&mpi))
}
