//! Linux, with the GNU C library.

pub(super) mod dependencies;
mod loads;
pub(super) mod object_file;
pub(super) mod objects;
pub(super) mod probe;
pub(super) mod process;
pub(super) mod stack;
mod walks;

pub(crate) use loads::{known_loads, loader_changes, loads};

pub(super) mod peek {
    pub(crate) use mpishim_mpi::peek_into;
}

/// Whether any library can take the calls that are meant for another.
pub(crate) const HAS_ONE_NAMESPACE: bool = true;

/// Where package managers put libraries that the loader does not find by itself.
pub(crate) const PACKAGE_FOLDERS: [&str; 0] = [];

/// The name of a shared library's file.
pub(crate) fn library_file(stem: &str, version: Option<u32>) -> String {
    version.map_or(format!("{stem}.so"), |version| format!("{stem}.so.{version}"))
}

/// The other way, for the name of any version.
pub(crate) fn library_stem(name: &str) -> Option<&str> {
    Some(name.split_once(".so")?.0)
}
