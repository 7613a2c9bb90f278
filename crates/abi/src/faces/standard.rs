//! The guest of the portable `mpi.h`. A predefined handle has the standard ABI's value, and any other
//! is the host's own, so there is no table of objects to keep in step with other bindings.

use std::ffi::c_char;

use mpishim_mpi::{Abi, Constant, Data, MPICH, Raw, Role, STANDARD, Status};
use once_cell::race::OnceBox;

use super::{fortran, integers};
use crate::face::{Face, Guest};

macro_rules! guest {
    ($(#[$doc:meta])* $guest:ident, $abi:ident) => {
        $(#[$doc])*
        pub struct $guest;

        impl Guest for $guest {
            const ABI: Abi = $abi;
            const IS_STANDARD: bool = true;
            const MAY_MEET_NATIVE_FORTRAN: bool = true;

            #[inline(always)]
            fn face() -> &'static OnceBox<Face<Self>> {
                static FACE: OnceBox<Face<$guest>> = OnceBox::new();
                &FACE
            }

            fn has_own_fortran() -> bool {
                fortran::is_loaded()
            }

            #[inline(always)]
            unsafe fn c2f(kind: Role, handle: Raw) -> i32 {
                integers::c2f::<Self>(kind, handle)
            }

            #[inline(always)]
            unsafe fn f2c(kind: Role, integer: i32) -> Raw {
                integers::f2c::<Self>(kind, integer)
            }

            unsafe fn toint(kind: Role, handle: Raw) -> i32 {
                integers::toint::<Self>(kind, handle)
            }

            unsafe fn fromint(kind: Role, integer: i32) -> Raw {
                integers::fromint::<Self>(kind, integer)
            }
        }
    };
}

/// The standard's 19 is a block size too, so the portable `mpi.h` has MPICH's value for the default.
const PORTABLE: Abi = Abi {
    values: &{
        let mut values = *STANDARD.values;
        values[Constant::DISTRIBUTE_DFLT_DARG as usize] =
            MPICH.value(Constant::DISTRIBUTE_DFLT_DARG);
        values
    },
    ..STANDARD
};

guest!(Standard, STANDARD);
guest!(
    /// The functions in which the portable `mpi.h` departs from the standard ABI.
    Portable,
    PORTABLE
);

export_face!(Standard, "mpishim_");
each_function_with_dargs!(export Portable, "mpishim_", "_2";);

/// From now on, a constant that reaches one of libmpishim's calls may be the portable `mpi.h`'s.
#[used]
#[unsafe(link_section = ".init_array")]
static ANNOUNCE: extern "C" fn() = {
    unsafe extern "C" {
        safe fn mpishim_note_portable_();
    }
    extern "C" fn announce() {
        mpishim_note_portable_();
    }
    announce
};
