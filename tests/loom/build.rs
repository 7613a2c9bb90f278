//! Copies the library's files that the models run, with `crate::sync` in place of `std::sync`.

use std::path::Path;
use std::{env, fs};

const FILES: &[&str] = &[
    "crates/mpi/src/branches.rs",
    "crates/mpi/src/cache.rs",
    "crates/mpi/src/hash.rs",
    "crates/mpi/src/locking.rs",
    "src/constants.rs",
    "src/error.rs",
    "src/serial.rs",
    "src/buffer/shared.rs",
    "src/handle/cache.rs",
    "src/handle/deaths.rs",
    "src/handle/generations.rs",
    "src/handle/owners.rs",
    "src/mpi/kind.rs",
    "src/mpi/vendor/liveness.rs",
    "src/slots.rs",
];

const CHANGES: &[(&str, &str)] = &[
    ("std::sync", "crate::sync"),
    ("std::cell::UnsafeCell", "crate::sync::UnsafeCell"),
    ("compare_exchange_weak", "compare_exchange"),
    ("crate::os::pages;", "crate::sync as pages;"),
    ("mpishim_mpi::cache", "crate::table"),
    ("mpishim_mpi::hash", "crate::hash"),
    ("mpishim_mpi::lock", "crate::locking::lock"),
    // `include!` takes no inner attributes.
    ("//!", "//"),
    ("#![", "// #!["),
];

/// Small tables keep a run short, and make them grow.
const SIZES: &[(&str, &str)] = &[
    ("SLOT_BITS: u32 = 24", "SLOT_BITS: u32 = 3"),
    ("CHUNK: usize = 4096", "CHUNK: usize = 4"),
    ("CHUNK: usize = 1024", "CHUNK: usize = 2"),
    ("ROOT_BITS: u32 = 15", "ROOT_BITS: u32 = 1"),
    ("CHILD_BITS: u32 = 2", "CHILD_BITS: u32 = 1"),
    ("INTEGER_BITS: u32 = 16", "INTEGER_BITS: u32 = 1"),
];

fn main() {
    let mut unmet = SIZES.to_vec();
    for &name in FILES {
        let source = Path::new("../..").join(name);
        println!("cargo::rerun-if-changed={}", source.display());
        let text = fs::read_to_string(&source).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        unmet.retain(|(size, _)| !code.contains(size));
        let change = |code: String, (from, to): &(&str, &str)| code.replace(from, to);
        let code = CHANGES.iter().chain(SIZES).fold(code.into(), change);
        // The cache's layout and its writer have one name.
        let file = match name {
            "crates/mpi/src/cache.rs" => "table.rs".as_ref(),
            _ => source.file_name().unwrap(),
        };
        let copy = Path::new(&env::var("OUT_DIR").unwrap()).join(file);
        fs::write(copy, code).unwrap();
    }
    // With a table of its full size, the models would pass without testing its growth.
    assert!(unmet.is_empty(), "the library no longer has these sizes: {unmet:?}");
}
