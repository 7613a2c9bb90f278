//! Finding mismatches: two MPIs, a serial stand-in, another ABI or launcher, an unmet requirement.

pub(crate) mod aside;
mod closure;
mod hosts;
mod launcher;
mod library;
mod node;
mod program;
pub(crate) mod report;
pub(crate) mod subject;
mod watchdog;

use std::collections::BTreeSet;
use std::ffi::CStr;

pub(crate) use self::library::{check_library, needs_portable};
use crate::constants::*;
use crate::error::{Result, fail, need_room};
use crate::mpi::discover::{self, Found};
use crate::mpi::stand_in::Scope;
use crate::mpi::{Identity, abi, state, version_numbers};
use crate::os::{self, Library};

/// An MPI, and who brought it in: the first object in load order that depends on it.
fn describe(found: &Found) -> String {
    let identity = found.identity().in_full();
    // The executable seems to depend on every library that was loaded globally.
    let library = found.users.iter().find(|user| !user.is_empty() && !is_part_of_mpi(user));
    match (library, found.users.first()) {
        (Some(library), _) => format!("{identity}, used by {library}"),
        (None, Some(user)) if user.is_empty() => format!("{identity}, used by the program"),
        _ => identity,
    }
}

/// Whether the path is of an MPI's own binding or plug-in.
fn is_part_of_mpi(path: &str) -> bool {
    let name = os::file_name(path);
    ["libmpi_", "libmpifort", "libmpich", "libmpicxx", "mca_", "libmca_", "libmpi.12.dylib"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

pub(crate) fn check_one_mpi() -> Result<()> {
    match discover::survey().as_slice() {
        [] | [_] => Ok(()),
        all => several_mpis("this process", all.iter().map(describe).collect()),
    }
}

fn several_mpis(owner: &str, described: Vec<String>) -> Result<()> {
    fail!(
        MPISHIM_ERR_MISMATCH,
        "{owner} has {} MPI libraries: {}. Rebuild or reinstall so that everything uses one of them",
        if described.len() == 2 { "two".into() } else { described.len().to_string() },
        described.join("; and ")
    )
}

fn check_stand_ins() -> Result<()> {
    Scope::of_process().check()
}

/// Each copy has its own owned handles, transfers and pools.
fn check_one_libmpishim() -> Result<()> {
    let copy = |name: &String| Library::open_loaded(name)?.symbol("mpishim_version");
    let copies: BTreeSet<usize> = os::objects().iter().filter_map(copy).collect();
    if copies.len() < 2 {
        return Ok(());
    }
    let name = |&address| os::file_of(address).filter(|file| !file.is_empty());
    let files: Vec<_> = copies.iter().map(|it| name(it).unwrap_or("the program".into())).collect();
    fail!(
        MPISHIM_ERR_MISMATCH,
        "this process has {} copies of libmpishim, which do not know each other's handles: {}. Link everything to one; for a wheel, use auditwheel's --exclude 'libmpishim*'",
        copies.len(),
        files.join(" and ")
    )
}

/// The mismatches that would break MPI's own calls. Having no MPI is none.
pub(crate) fn check_mpi() -> Result<()> {
    need_room()?;
    check_one_mpi()?;
    check_stand_ins()?;
    state::current().iter().try_for_each(|mpi| launcher::check(mpi))
}

pub(crate) fn check() -> Result<()> {
    check_mpi()?;
    check_one_libmpishim()?;
    state::current().map(drop)
}

#[inline]
pub(crate) fn check_abi(compiled_for: mpishim_abi) -> Result<()> {
    let mpi = state::current()?;
    if compiled_for == mpi.abi() {
        return Ok(());
    }
    fail!(
        MPISHIM_ERR_MISMATCH,
        "the caller was compiled for the {} ABI, but this process uses {}, which has the {} ABI; recompile with that MPI's mpi.h",
        abi::name(compiled_for),
        mpi.identity.in_full(),
        abi::name(mpi.abi())
    )
}

/// The MPI that something uses, and whether that fits the process.
type Examined = (Option<Identity>, Result<()>);

const TRANSLATE: &str = "translate its calls, with `mpishim exec -- PROGRAM` or in Python with `mpishim.load(path, translate=True)`";

fn uses_another_mpi(name: &str, theirs: &Identity, ours: &Found) -> Result<()> {
    fail!(
        MPISHIM_ERR_MISMATCH,
        "{name} uses {}, but this process has {}. Use a build of it for this process's MPI, or run with its MPI; or {TRANSLATE}",
        theirs.in_full(),
        describe(ours)
    )
}

/// Refuses a file that needs the earlier soname. Even if that library is still installed, the loader
/// would bind the file to ours, in which the constants have other values.
fn check_not_for_release_0(path: &str, incoming: &[(String, String)]) -> Result<()> {
    let direct = os::ObjectFile::open(path).map(|file| file.needed()).unwrap_or_default();
    if direct.iter().chain(incoming.iter().map(|(name, _)| name)).all(|it| it != "libmpishim.so.0")
    {
        return Ok(());
    }
    fail!(
        MPISHIM_ERR_MISMATCH,
        "{path} needs libmpishim.so.0, from mpishim 0.2 or earlier; rebuild what links that against this release"
    )
}

pub(crate) fn require(vendor: Option<&CStr>, least_version: Option<&CStr>) -> Result<()> {
    need_room()?;
    let identity = &state::current()?.identity;
    // "openmpi" and "Open MPI" are one vendor, as are "intel" and "Intel MPI".
    let simplify = |name: &CStr| {
        let letters = name.to_bytes().iter().filter(|byte| byte.is_ascii_alphanumeric());
        let name: Vec<u8> = letters.map(u8::to_ascii_lowercase).collect();
        name.strip_suffix(b"mpi").unwrap_or(&name).to_vec()
    };
    let least = least_version.map(CStr::to_string_lossy).unwrap_or_default();
    let mut numbers = version_numbers(&least);
    if least_version.is_some() && numbers.len() != least.split('.').count() {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "\"{least}\" is not a version; write numbers with dots, such as 4.1"
        );
    }
    while numbers.pop_if(|last| *last == 0).is_some() {}
    if vendor.is_none_or(|vendor| simplify(vendor) == simplify(&identity.vendor))
        && identity.numbers >= numbers
    {
        return Ok(());
    }
    let vendor = vendor.map_or("an MPI".into(), CStr::to_string_lossy);
    let version = least_version.map(|_| format!(" {least} or later")).unwrap_or_default();
    fail!(
        MPISHIM_ERR_MISMATCH,
        "this program requires {vendor}{version}, but the process uses {}",
        identity.in_full()
    )
}
