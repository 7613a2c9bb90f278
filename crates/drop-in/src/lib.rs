//! The build script of a *drop-in*: a library with the symbols of one ABI's MPI, each of whose
//! functions jumps to that ABI's face in the portable library.

mod declarations;
pub mod link;
mod names;
mod routines;

use std::path::PathBuf;

pub use declarations::declarations;
use mpishim_mpi::{Abi, Value};
pub use mpishim_mpi::{MPICH, OPEN_MPI, STANDARD};

/// Writes `exports.rs`, which `shared.rs` includes, and two files for `fortran/`.
/// The face's symbols start with `prefix`.
pub fn build(soname: &str, prefix: &str, abi: &Abi) {
    println!("cargo::rerun-if-changed=build.rs");
    if !link::is_linux() {
        return;
    }
    let quoted = |name: &str| format!("{name:?} ");
    let functions: String = names::functions(abi).map(|it| quoted(&it)).collect();
    let object = |value: &Value| match value {
        Value::Address(name, _) => name.to_str().ok(),
        _ => None,
    };
    let mut objects: Vec<_> = abi.values.iter().filter_map(object).map(quoted).collect();
    objects.sort();
    objects.dedup();
    let text = format!(
        "const PREFIX: &std::ffi::CStr = c{prefix:?};\njumps!({prefix:?}; {functions});\nobjects!({});\n",
        objects.concat()
    );
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    let (c, routines) = (declarations(prefix, |_| ""), routines::routines(prefix, abi));
    for (name, text) in [("exports.rs", text), ("c.rs", c), ("routines.rs", routines)] {
        std::fs::write(folder.join(name), text).expect("OUT_DIR can be written");
    }

    link::need("libmpishim_translate.so");
    link::need("libmpishim_portable.so.0");
    link::name(soname);
    // A checkout, a wheel and an installation have those libraries at different depths.
    link::pass("-Wl,-rpath,$ORIGIN:$ORIGIN/..:$ORIGIN/../..");
    // Most callers are bound straight to the face, so most jumps are never taken.
    link::pass("-Wl,-z,lazy");
}
