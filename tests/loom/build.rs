//! Copies the library's files that the models run, with `crate::sync` in place of `std::sync`.

use std::path::Path;
use std::{env, fs};

const FILES: [&str; 10] = [
    "constants.rs",
    "error.rs",
    "serial.rs",
    "buffer/shared.rs",
    "handle/deaths.rs",
    "handle/owners.rs",
    "handle/stamps.rs",
    "mpi/kind.rs",
    "mpi/vendor/pointers.rs",
    "transfer/slots.rs",
];

fn main() {
    for name in FILES {
        let source = Path::new("../../src").join(name);
        println!("cargo::rerun-if-changed={}", source.display());
        let text = fs::read_to_string(&source).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        // `include!` takes no inner attributes. Small tables keep a run short, and make them grow.
        let code = code
            .replace("std::sync", "crate::sync")
            .replace("std::cell::UnsafeCell", "crate::sync::UnsafeCell")
            .replace("libc::pthread_self", "crate::sync::pthread_self")
            .replace("compare_exchange_weak", "compare_exchange")
            .replace("//!", "//")
            .replace("#![", "// #![")
            .replace("SLOT_BITS: u32 = 24", "SLOT_BITS: u32 = 3")
            .replace("CHUNK: usize = 4096", "CHUNK: usize = 4")
            .replace("SLOTS: u64 = 1 << 24", "SLOTS: u64 = 8")
            .replace("CHUNK: usize = 1024", "CHUNK: usize = 2")
            .replace(".max(128)", ".max(1)");
        let copy = Path::new(&env::var("OUT_DIR").unwrap()).join(source.file_name().unwrap());
        fs::write(copy, code).unwrap();
    }
}
