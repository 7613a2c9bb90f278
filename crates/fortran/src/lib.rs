//! MPI's Fortran routines, as calls of the portable library's C functions.
//!
//! `generator/` writes the entries, which are lists of the conversions in these modules. A program
//! reaches them through the hidden symbols of `fortran/mpi/`, so none has one of MPI's names.
//! `crates/drop-in/fortran/` compiles some of these modules too, for the other ABIs.
#![cfg(target_os = "linux")]

mod accesses;
mod arguments;
mod attributes;
mod callbacks;
mod direct;
mod errors;
mod handles;
mod irregular;
#[allow(dead_code, reason = "the generator reads the rest")]
mod layout;
mod lengths;
mod own_module;
mod pairs;
mod requests;
mod sections;
mod sentinels;
mod spawn;
mod staged;
mod strings;

/// The portable library.
#[allow(dead_code, non_snake_case)]
mod c {
    use std::ffi::{c_char, c_void};

    pub use mpishim_sys::ABI_STANDARD as ABI;

    /// A handle of the portable `mpi.h`.
    pub type Handle = usize;

    /// A constant of the portable `mpi.h` that is a number.
    pub const fn value(constant: mpishim_mpi::Constant) -> isize {
        mpishim_mpi::STANDARD.number(constant).unwrap()
    }

    include!(concat!(env!("OUT_DIR"), "/c.rs"));
}

// The program vouches for its arguments, as in any call of MPI.
#[allow(non_snake_case, unused_variables, unused_mut, clippy::all)]
#[allow(clippy::undocumented_unsafe_blocks)]
mod entries {
    use mpishim_mpi::{Raw, Role};

    use crate::arguments::{Access::*, Number, Numbers, Ref, count_from_one, make_logicals};
    use crate::direct::{Host, Many};
    use crate::errors::{Result, finish};
    use crate::handles::{Handles, UNSET_HANDLE, give_handle, handle};
    use crate::requests::{Purpose, Requests};
    use crate::sections::{Keeping, Stage};
    use crate::sentinels::IN_PLACE;
    use crate::staged::Section;
    use crate::strings::{Reply, Text};
    use crate::*;

    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}
