//! The provider of the `linked` feature: the MPI that mpi-sys links, as a C probe sees it.

pub(super) mod probe;
mod stale;

use once_cell::race::OnceBox;
use probe::*;

use super::abi::{HandleRow, INTEGERS, StatusLayout};
use super::discover;
use super::{Identity, Kind, Mpi, Provider, Raw, identity, version_numbers};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::os::{self, Library};

/// What the library said of itself during the build; empty if it could not run.
const BUILT_FOR: &str = include_str!(concat!(env!("OUT_DIR"), "/library_version.txt"));

/// The table of the linked MPI, if that is the process's only MPI.
pub(super) fn bind() -> Result<&'static Mpi> {
    static TABLE: OnceBox<Mpi> = OnceBox::new();
    let anchor = anchor();
    // SAFETY: the probe gave the anchor, of a library that we link.
    let reached = unsafe { Identity::of(anchor) };
    let (vendor, version) = identity::parse(BUILT_FOR);
    // Vendors keep their ABI within a major version, so an upgrade needs no rebuild.
    let is_same = reached.vendor.to_bytes() == vendor.as_bytes()
        && reached.numbers.first() == version_numbers(version).first();
    let (ours, other) = if is_same || BUILT_FOR.is_empty() {
        let other = discover::survey().into_iter().find(|found| found.anchor != anchor);
        (reached.in_full(), other.map(|found| found.identity()))
    } else {
        (format!("{vendor} {version}"), Some(reached))
    };
    if let Some(other) = other {
        return fail!(
            MPISHIM_ERR_MISMATCH,
            "this mpishim was built with the `linked` feature for {ours}, but the process has {}; \
             rebuild it with that MPI's MPICC, or use the default build, which serves any MPI",
            other.in_full()
        );
    }
    Ok(TABLE.get_or_init(|| {
        let library = os::file_of(anchor).and_then(|file| Library::open_loaded(&file));
        Box::new(Mpi::new(Box::new(Linked { anchor, library })))
    }))
}

struct Linked {
    anchor: usize,
    /// The object that holds MPI, for its internal symbols. A static MPI exports none.
    library: Option<Library>,
}

impl Provider for Linked {
    fn abi(&self) -> mpishim_abi {
        mpishim_probe_abi()
    }

    fn symbol(&self, name: &str) -> Option<usize> {
        match function(name) {
            // The executable's copy of a variable replaces the library's own.
            0 => self
                .library
                .as_ref()?
                .symbol(name)
                .map(|own| os::global_symbol(name).unwrap_or(own)),
            address => Some(address),
        }
    }

    fn anchor(&self) -> usize {
        self.anchor
    }

    fn handle(&self, row: &HandleRow) -> Option<Raw> {
        let mut value = 0;
        // SAFETY: the name is a C string, and the probe writes at most 8 bytes.
        (unsafe { mpishim_probe_handle(c_string(row.name).as_ptr(), &mut value) } != 0)
            .then_some(Raw(value))
    }

    fn integer(&self, row: usize) -> isize {
        // SAFETY: the name is a C string.
        unsafe { mpishim_probe_integer(c_string(&INTEGERS[row].name()["MPI_".len()..]).as_ptr()) }
    }

    fn width(&self, kind: Kind) -> usize {
        probe_kind(kind).0
    }

    fn status(&self) -> StatusLayout {
        let mut layout = [0; 4];
        mpishim_probe_status(&mut layout);
        let [size, source, tag, error] = layout;
        StatusLayout { size, source, tag, error }
    }

    fn converters(&self, kind: Kind) -> Option<[usize; 2]> {
        let (width, converters) = probe_kind(kind);
        (width != 0).then_some(converters)
    }
}
