//! The folder of aliases for one running MPI. The names of its own family lead to it, and all others
//! to a drop-in. The folder is private to the user, and named after its contents.

use std::ffi::{CStr, OsStr, c_char};
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::io;
use std::mem::transmute;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

use mpishim_sys::{ABI_MPICH, ABI_OPEN_MPI, ABI_STANDARD, OK};

use crate::{alias_file, loader};

/// The alias of this library. A process that has it loaded runs under `mpishim exec`.
pub const EXEC: &str = "libmpishim_exec.so";
/// This file holds the path of the running MPI's library.
const HOST: &str = "mpi";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    C,
    /// A binding, whose name in the MPICH family has this after `libmpi` or `libmpich`.
    Binding(&'static str),
    /// One of Open MPI's other libraries.
    Other,
}

const OPEN_MPI_CXX: &str = "libmpi_cxx.so.40";

const NAMES: [(i32, Part, &[&str]); 8] = [
    (ABI_MPICH, Part::C, &["libmpi.so.12", "libmpich.so.12", "libmpi.so.0"]),
    (
        ABI_MPICH,
        Part::Binding("fort"),
        &["libmpifort.so.12", "libmpichfort.so.12", "libmpifort.so.0"],
    ),
    (ABI_MPICH, Part::Binding("cxx"), &["libmpicxx.so.12", "libmpichcxx.so.12", "libmpicxx.so.0"]),
    (ABI_OPEN_MPI, Part::C, &["libmpi.so.40"]),
    (ABI_OPEN_MPI, Part::Other, &[OPEN_MPI_CXX]),
    (ABI_OPEN_MPI, Part::Other, &["libmpi_mpifh.so.40", "libmpi_usempif08.so.40"]),
    (ABI_OPEN_MPI, Part::Other, &["libmpi_usempi.so.40", "libmpi_usempi_ignore_tkr.so.40"]),
    (ABI_STANDARD, Part::C, &["libmpi_abi.so.1"]),
];

/// Each name that may have an alias, with the ABI that it belongs to.
pub fn names() -> impl Iterator<Item = (&'static str, i32)> {
    NAMES.iter().flat_map(|&(abi, _, names)| names.iter().map(move |&name| (name, abi)))
}

pub fn abi_of(soname: &[u8]) -> Option<i32> {
    names().find(|it| it.0.as_bytes() == soname).map(|it| it.1)
}

/// The running MPI.
struct Host {
    abi: i32,
    file: PathBuf,
}

impl Host {
    /// Asks libmpishim for the process's MPI, or else for the one that it would load.
    fn find() -> Result<Self, String> {
        type Foresee = extern "C" fn(&mut i32, &mut *mut c_char) -> i32;
        type LastError = extern "C" fn() -> *const c_char;
        let (mut abi, mut path) = (0, std::ptr::null_mut());
        // SAFETY: those are the signatures, and the library gives C strings.
        let file = unsafe {
            let foresee: Foresee = transmute(loader::of_libmpishim("mpishim_runtime_foresee_")?);
            let last_error: LastError = transmute(loader::of_libmpishim("mpishim_last_error")?);
            if foresee(&mut abi, &mut path) != OK || path.is_null() {
                return Err(CStr::from_ptr(last_error()).to_string_lossy().into());
            }
            let file = PathBuf::from(OsStr::from_bytes(CStr::from_ptr(path).to_bytes()));
            libc::free(path.cast());
            file
        };
        Ok(Self { abi, file: file.canonicalize().unwrap_or(file) })
    }

    /// Its own library of that part and name, if it has one.
    fn part(&self, part: Part, name: &str) -> Option<PathBuf> {
        let file = match part {
            Part::C => self.file.clone(),
            Part::Other => self.file.with_file_name(name),
            Part::Binding(word) => {
                let own = self.file.file_name()?.to_str()?;
                let (stem, rest) = own.split_at(own.find(['.', '_'])?);
                self.file.with_file_name(format!("{stem}{word}{rest}"))
            }
        };
        file.is_file().then_some(file)
    }

    fn targets(&self) -> Result<Vec<(&'static str, PathBuf)>, String> {
        let own = loader::own_file();
        let mut targets = vec![(EXEC, own.clone())];
        for (abi, part, names) in NAMES {
            let drop_in = own.with_file_name(match abi {
                ABI_MPICH => "libmpishim_as_mpich.so",
                ABI_OPEN_MPI => "libmpishim_as_open_mpi.so",
                _ => "abi/libmpi_abi.so.1",
            });
            if !drop_in.is_file() {
                return Err(format!("there is no {}; reinstall mpishim", drop_in.display()));
            }
            let target = |name| {
                let hosts = (abi == self.abi).then(|| self.part(part, name));
                match name {
                    OPEN_MPI_CXX => {
                        hosts.flatten().or(Some(own.with_file_name("libmpishim_no_cxx.so")))
                    }
                    _ => hosts.unwrap_or(Some(drop_in.clone())),
                }
            };
            targets.extend(names.iter().filter_map(|&name| Some((name, target(name)?))));
        }
        match targets.iter().find(|it| it.1.as_os_str().as_bytes().contains(&b'$')) {
            Some((_, it)) => {
                Err(format!("cannot use {}, since the loader gives $ a meaning", it.display()))
            }
            None => Ok(targets),
        }
    }
}

pub struct Folder {
    pub path: PathBuf,
    pub host_abi: i32,
    pub host_file: PathBuf,
}

impl Folder {
    /// Makes whatever is missing of the folder for this process's MPI.
    pub fn make() -> Result<Self, String> {
        let host = Host::find()?;
        let file = |(name, target): (&'static str, PathBuf)| {
            Ok((name, alias_file::bytes(name.as_bytes(), target.as_os_str().as_bytes())?))
        };
        let files: object::write::Result<Vec<_>> = host.targets()?.into_iter().map(file).collect();
        let (mut files, mut hasher) = (files.map_err(|it| it.to_string())?, DefaultHasher::new());
        files.push((HOST, host.file.as_os_str().as_bytes().into()));
        files.hash(&mut hasher);
        let name = format!("{}-{:016x}", host.abi, hasher.finish());
        let mut failures = Vec::new();
        for parent in [std::env::temp_dir(), "/dev/shm".into()] {
            match fill(&parent, &name, &files) {
                Ok(path) => return Ok(Self { path, host_abi: host.abi, host_file: host.file }),
                Err(error) => failures.push(format!("{} ({error})", parent.display())),
            }
        }
        Err(format!(
            "translation needs a few small files, and can write neither to {}; set TMPDIR to another folder",
            failures.join(" nor to ")
        ))
    }

    /// The folder that holds this alias.
    pub fn of(alias: &Path) -> Option<Self> {
        let path = alias.parent()?;
        let host_abi = path.file_name()?.to_str()?.split_once('-')?.0.parse().ok()?;
        let host = fs::read(path.join(HOST)).ok()?;
        Some(Self { path: path.into(), host_abi, host_file: OsStr::from_bytes(&host).into() })
    }

    /// The alias for a soname, if there is one.
    pub fn alias(&self, soname: &[u8]) -> Option<PathBuf> {
        abi_of(soname).map(|_| self.path.join(OsStr::from_bytes(soname))).filter(|it| it.is_file())
    }

    /// Loads the aliases of the chosen ABIs. The loader then takes them for any library of their
    /// names, though a run path leads elsewhere.
    pub fn open(&self, is_chosen: impl Fn(i32) -> bool) -> Result<(), String> {
        for (name, abi) in names().filter(|it| is_chosen(it.1)) {
            match loader::open(&self.path.join(name), libc::RTLD_LOCAL) {
                // The running MPI may lack a binding, or that binding's own libraries.
                Err(reason) if abi != self.host_abi => return Err(reason),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Many ranks may do this at once. Each file appears whole, or not at all.
fn fill(parent: &Path, name: &str, files: &[(&str, Vec<u8>)]) -> io::Result<PathBuf> {
    // SAFETY: it cannot fail.
    let user = unsafe { libc::geteuid() };
    let own = std::path::absolute(parent)?.join(format!("mpishim-{user}"));
    if own.as_os_str().as_bytes().iter().any(|it| b" :;$".contains(it)) {
        return Err(io::Error::other("the loader would split its name"));
    }
    let mut builder = DirBuilder::new();
    builder.recursive(true).mode(0o700).create(&own)?;
    let status = own.symlink_metadata()?;
    if !status.is_dir() || status.uid() != user || status.mode() & 0o077 != 0 {
        return Err(io::Error::other(format!("{} is not private to you", own.display())));
    }
    let folder = own.join(name);
    builder.create(&folder)?;
    let draft = folder.join(format!("draft-{:x}", RandomState::new().hash_one(std::process::id())));
    for (name, bytes) in files {
        let file = folder.join(name);
        if fs::read(&file).is_ok_and(|it| it == *bytes) {
            continue;
        }
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &file)).inspect_err(|_| {
            let _ = fs::remove_file(&draft);
        })?;
    }
    Ok(folder)
}
