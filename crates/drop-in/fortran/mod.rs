//! `mpif.h` and `use mpi` for a family's drop-in. Each routine calls that family's C face.
//!
//! What does not depend on the ABI is the source of `crates/fortran`. It finds the modules that do,
//! from `c` to `sentinels`, at the root of the crate. The drop-in defines `FAMILY` and `SENTINELS`.

#![allow(clippy::too_many_arguments, reason = "they are MPI's")]

macro_rules! shared {
    ($($name:ident = $path:literal;)*) => {$(
        #[allow(dead_code, reason = "a drop-in has no 8-byte integers")]
        #[path = $path]
        pub mod $name;
    )*};
}

shared! {
    arguments = "../../fortran/src/arguments.rs";
    attributes = "../../fortran/src/attributes.rs";
    callbacks = "../../fortran/src/callbacks.rs";
    errors = "../../fortran/src/errors.rs";
    irregular = "../../fortran/src/irregular.rs";
    lengths = "../../fortran/src/lengths.rs";
    spawn = "../../fortran/src/spawn.rs";
    strings = "../../fortran/src/strings.rs";
}

pub mod c;
pub mod handles;
pub mod sentinels;

pub mod layout {
    use mpishim_mpi::Constant;

    pub const STATUS_SIZE: usize = crate::FAMILY.status.ints;
    pub const UNWEIGHTED: usize = Constant::UNWEIGHTED as usize;
    pub const WEIGHTS_EMPTY: usize = Constant::WEIGHTS_EMPTY as usize;
}

mod routines;
