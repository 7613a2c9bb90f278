//! Expands `spec/` into MPI's three Fortran interfaces.
//!
//! The library's entries go to `OUT_DIR`. What `mpishim-mpifort` compiles with the user's compiler
//! goes to the folder `mpifort` beside the library.

mod constants;
mod direct;
mod entries;
mod modules;
mod routines;
mod symbols;

use std::path::{Path, PathBuf};
use std::{env, fs};

use routines::Width;

fn write(path: &Path, text: String) {
    if fs::read_to_string(path).ok().as_ref() != Some(&text) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

fn main() {
    println!("cargo::rerun-if-changed=generator");
    if env::var("CARGO_CFG_TARGET_OS").unwrap() != "linux" {
        return;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let sources = out.ancestors().nth(3).unwrap().join("mpifort");

    let routines = routines::all();
    let c = mpishim_drop_in::declarations("mpishim_", |it| {
        if it.marks.contains(&"dargs") { "_2" } else { "" }
    });
    write(&out.join("c.rs"), c);
    write(&out.join("entries.rs"), entries::entries(&routines));
    write(&sources.join("mpif.h"), constants::header(&routines));
    for width in Width::ALL {
        write(&sources.join(format!("modules{width}.f90")), modules::source(&routines, width));
        write(&sources.join(format!("names{width}.c")), symbols::names(&routines, width));
        write(&sources.join(format!("sections{width}.c")), symbols::sections(&routines, width));
    }

    let needed = ["libmpishim_portable.so.0", "libmpishim.so.1"];
    mpishim_drop_in::link::beside("libmpishim_mpifort.so.0", &needed);
}
