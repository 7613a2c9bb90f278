//! Copies the library's files that the models run, with `crate::sync` in place of `std::sync`.

use std::path::Path;
use std::{env, fs};

const FILES: [&str; 12] = [
    "crates/mpi/src/cache.rs",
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

fn main() {
    for name in FILES {
        let source = Path::new("../..").join(name);
        println!("cargo::rerun-if-changed={}", source.display());
        let text = fs::read_to_string(&source).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        // `include!` takes no inner attributes. Small tables keep a run short, and make them grow.
        let code = code
            .replace("std::sync", "crate::sync")
            .replace("std::cell::UnsafeCell", "crate::sync::UnsafeCell")
            .replace("compare_exchange_weak", "compare_exchange")
            .replace("//!", "//")
            .replace("#![", "// #![")
            .replace("SLOT_BITS: u32 = 24", "SLOT_BITS: u32 = 3")
            .replace("CHUNK: usize = 4096", "CHUNK: usize = 4")
            .replace("SLOTS: u64 = 1 << 24", "SLOTS: u64 = 8")
            .replace("CHUNK: usize = 1024", "CHUNK: usize = 2")
            .replace("mpishim_mpi::cache", "crate::table")
            .replace("ROOT_BITS: u32 = 14", "ROOT_BITS: u32 = 1")
            .replace("CHILD_BITS: u32 = 2", "CHILD_BITS: u32 = 1")
            .replace("INTEGER_BITS: u32 = 16", "INTEGER_BITS: u32 = 1")
            .replace("crate::os::pages;", "crate::sync as pages;");
        // The cache's layout and its writer have one name.
        let file = if name.starts_with("crates") {
            "table.rs".as_ref()
        } else {
            source.file_name().unwrap()
        };
        let copy = Path::new(&env::var("OUT_DIR").unwrap()).join(file);
        fs::write(copy, code).unwrap();
    }
}
