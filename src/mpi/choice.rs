//! Which MPI library `init` and the doctor load into a process that has none.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::discovered::FAMILY_MARKS;
use super::identity::{ANCHOR, Identity};
use super::{cray, drop_in};
use crate::constants::*;
use crate::error::{Result, fail, lock};
use crate::os::{self, Library, ObjectFile};

/// The programs with which Open MPI's and the MPICH family's `mpiexec` start ranks on a host.
const LAUNCHERS: [&str; 6] = ["prte", "prterun", "prted", "orterun", "orted", "hydra_pmi_proxy"];

/// Where the Python of this process installs packages, if the `mpishim` package has said.
static PYTHON_PREFIXES: Mutex<Option<Vec<PathBuf>>> = Mutex::new(None);

pub(crate) fn set_python_prefixes(prefixes: Vec<PathBuf>) {
    *lock(&PYTHON_PREFIXES) = Some(prefixes);
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn paths_in(name: &str) -> Vec<PathBuf> {
    variable(name).iter().flat_map(env::split_paths).filter(|it| it != Path::new("")).collect()
}

/// The library that the user chose.
pub(crate) fn named_library() -> Option<String> {
    variable("MPISHIM_LIBMPI")
}

/// Whether a file is named as an MPI's main library is.
pub(crate) fn is_named_as_mpi(path: &str) -> bool {
    const STEMS: [&str; 4] = ["libmpi", "libmpich", "libmpi_abi", "libmpi_ibm"];
    let name = os::file_name(path);
    os::library_stem(name).is_some_and(|stem| STEMS.contains(&stem))
        || cray::compiler(name).is_some()
}

/// The names of Cray's libraries, those for the compiler in use first.
fn cray_names(folders: &[PathBuf]) -> Vec<String> {
    let folders = folders.iter().cloned().chain(paths_in("LD_LIBRARY_PATH"));
    let files = folders.flat_map(|folder| folder.read_dir()).flatten().flatten();
    let mut names: Vec<_> = files.filter_map(|file| file.file_name().into_string().ok()).collect();
    names.retain(|name| name.ends_with(".so.12") && cray::compiler(name).is_some());
    names.extend(cray::COMPILERS.map(|compiler| format!("libmpi_{compiler}.so.12")));
    let in_use = variable("PE_ENV").unwrap_or_default().to_lowercase();
    names.sort_by_key(|name| cray::compiler(name).map(|it| (cray::COMPILERS[it] != in_use, it)));
    names
}

/// The names to try: those of the launcher's family, if that is known, and then all.
fn names(folders: &[PathBuf]) -> (Vec<String>, Vec<String>) {
    let file = |stem, version| os::library_file(stem, Some(version));
    let open_mpi = vec![file("libmpi", 40)];
    // MVAPICH's is libmpi.so.0. Debian's name comes last, as the others are there by choice.
    let mut mpich = vec![file("libmpi", 12), file("libmpi", 0)];
    mpich.extend(cray_names(folders));
    mpich.push(file("libmpich", 12));
    let all = [&[os::library_file("libmpi", None)], &*open_mpi, &*mpich, &[file("libmpi_abi", 1)]]
        .concat();
    // Under nested launchers the family is not known.
    match ["OMPI_COMM_WORLD_SIZE", "MPI_LOCALNRANKS"].map(|name| variable(name).is_some()) {
        [true, false] => (open_mpi, all),
        [false, true] => (mpich, all),
        _ => (Vec::new(), all),
    }
}

/// What a choice gives: the MPI loaded, or only its file.
trait Choice: Sized {
    /// The MPI with this name or path, or why there is none.
    fn open(name: &str) -> Result<Self, String>;

    /// For one that the loader would not have found by itself.
    fn complete(&self) {}
}

impl Choice for Library {
    fn open(name: &str) -> Result<Self, String> {
        cray::before_loading(name);
        let library = Library::open(name, false)?;
        if library.symbol(ANCHOR).is_none() || drop_in::abi_of(&library).is_some() {
            return Err(format!("{name} is not an MPI library"));
        }
        Library::open(name, true)
    }

    fn complete(&self) {
        load_intels_fabric(self);
    }
}

/// An MPI that is not loaded. Its ABI is `None` if only loading it would tell.
struct File(String, Option<mpishim_abi>);

impl Choice for File {
    fn open(name: &str) -> Result<Self, String> {
        let path = os::locate(name)?;
        let file = ObjectFile::open(&path);
        let symbols = file.as_ref().map(|it| it.symbols(|_| true)).unwrap_or_default();
        let has = |name| symbols.iter().any(|it| it.name == name);
        if has(drop_in::MARK) {
            return Err(format!("{name} is not an MPI library"));
        }
        let abi = match file.and_then(|it| it.soname()) {
            _ if !has(ANCHOR) => None,
            Some(soname) if soname == os::library_file("libmpi_abi", Some(1)) => {
                Some(MPISHIM_ABI_STANDARD)
            }
            // The standard ABI has no such function.
            _ if !has("PMPI_File_c2f") => None,
            _ => FAMILY_MARKS.iter().find(|it| has(it.0)).map(|it| it.1),
        };
        Ok(Self(path, abi))
    }
}

/// The first MPI with one of the names in one of the folders. A file stands for itself.
fn open_in<C: Choice>(folders: &[PathBuf], names: &[String]) -> Option<C> {
    let files = folders.iter().flat_map(|folder| match folder.extension() {
        Some(_) if !folder.is_dir() => vec![folder.clone()],
        _ => names.iter().map(|name| folder.join(name)).collect(),
    });
    files.into_iter().find_map(|file| C::open(file.to_str()?).ok()).inspect(C::complete)
}

/// Intel MPI from pip or conda does not find the libfabric that comes with it, nor its providers.
fn load_intels_fabric(mpi: &Library) {
    // SAFETY: the loader gave the anchor, of a library that is kept open.
    let Some(identity) = mpi.symbol(ANCHOR).map(|it| unsafe { Identity::of(it) }) else { return };
    let is = |name, words: &[&str]| variable(name).is_some_and(|it| words.contains(&&*it));
    if !identity.is_intel()
        || is("I_MPI_FABRICS", &["shm"])
        || is("I_MPI_OFI_LIBRARY_INTERNAL", &["0", "no", "off", "false", "disable"])
        || variable("I_MPI_OFI_LIBRARY").is_some()
    {
        return;
    }
    let path = PathBuf::from(&*identity.path.to_string_lossy());
    let files = ["libfabric/libfabric.so.1", "libfabric.so.1"].map(|it| path.with_file_name(it));
    let Some(fabric) = files.iter().find(|file| file.is_file()) else { return };
    if let Ok(library) = Library::open(&fabric.to_string_lossy(), false) {
        std::mem::forget(library);
        let providers = Some(fabric.with_file_name("prov")).filter(|folder| folder.is_dir());
        os::set_default("FI_PROVIDER_PATH", &providers.unwrap_or(fabric.with_file_name("")));
    }
}

/// The libraries of the system's own prefix are left to the loader.
fn unless_system(prefix: &Path) -> Option<PathBuf> {
    (prefix != Path::new("/usr") && prefix != Path::new("/")).then(|| prefix.to_owned())
}

/// The folders of the libraries that were installed with the launcher of this process.
fn launchers_folders() -> Vec<PathBuf> {
    let is_launcher = |it: &PathBuf| LAUNCHERS.iter().any(|name| it.ends_with(name));
    let launcher = os::ancestors().filter_map(|process| process.program()).find(is_launcher);
    let prefix = launcher.and_then(|it| unless_system(it.parent()?.parent()?));
    // The last is Intel MPI's before 2021.11.
    prefix.iter().flat_map(|it| ["lib", "lib64", "lib/release"].map(|lib| it.join(lib))).collect()
}

/// The prefix, such as a venv, if this library is `PREFIX/lib/python3.X/site-packages/mpishim/FILE`.
fn wheels_prefix() -> Option<PathBuf> {
    let file = PathBuf::from(os::file_of(wheels_prefix as *const () as usize)?);
    let site = file.parent()?.parent().filter(|it| it.ends_with("site-packages"))?;
    unless_system(site.ancestors().nth(3)?)
}

/// Loads an MPI globally, and says why that one.
pub(super) fn load() -> Result<(Library, &'static str)> {
    choose()
}

/// The file and the ABI of the MPI that `load` would load, if the files tell. Loading one can take
/// half a second.
pub(super) fn foresee() -> Option<(String, mpishim_abi)> {
    let (File(path, abi), _) = choose().ok()?;
    Some((path, abi?))
}

fn choose<C: Choice>() -> Result<(C, &'static str)> {
    if let Some(name) = named_library() {
        return C::open(&name)
            .inspect(C::complete)
            .map(|library| (library, "MPISHIM_LIBMPI"))
            .or_else(|why| {
                fail!(
                    MPISHIM_ERR_NO_MPI,
                    "MPISHIM_LIBMPI names {name}, which cannot be used: {why}"
                )
            });
    }
    let python = lock(&PYTHON_PREFIXES).clone();
    let mpi4pys = if python.is_some() { paths_in("MPI4PY_LIBMPI") } else { Vec::new() };
    let prefix = |name| variable(name).map(PathBuf::from);
    let mut prefixes = python.unwrap_or_else(|| {
        [prefix("VIRTUAL_ENV"), wheels_prefix(), prefix("CONDA_PREFIX")]
            .into_iter()
            .flatten()
            .collect()
    });
    prefixes.extend(prefix("CRAY_MPICH_DIR"));
    let folders: Vec<_> = prefixes.iter().map(|prefix| prefix.join("lib")).collect();
    let (family, all) = names(&folders);
    let own = |names| Some((open_in(&folders, names)?, "the environment"));
    let by_loader = |names: &[String]| {
        let found = names.iter().find_map(|name| C::open(name).ok());
        found.or_else(|| open_in(&os::PACKAGE_FOLDERS.map(PathBuf::from), names))
    };
    let on_library_path = || open_in(&paths_in("LD_LIBRARY_PATH"), &family);
    let found = (open_in(&mpi4pys, &all).map(|library| (library, "MPI4PY_LIBMPI")))
        .or_else(|| own(&family))
        .or_else(|| Some((on_library_path()?, "the launcher's family")))
        .or_else(|| Some((open_in(&launchers_folders(), &family)?, "the launcher's installation")))
        .or_else(|| Some((by_loader(&family)?, "the launcher's family")))
        .or_else(|| own(&all))
        .or_else(|| Some((by_loader(&all)?, "the loader's path")));
    let Some(found) = found else {
        let searched: String =
            folders.iter().map(|it| format!("in {} or ", it.display())).collect();
        return fail!(
            MPISHIM_ERR_NO_MPI,
            "no MPI library is loaded, and none of {} was found {searched}on the loader's path; set MPISHIM_LIBMPI to its path",
            all.join(", ")
        );
    };
    Ok(found)
}
