//! The face's functions, and the family's constants.

#![allow(non_snake_case)]

use std::ffi::{c_char, c_void};

pub use face::*;
use mpishim_mpi::{ABSENT, Constant, Role};

pub(crate) use crate::ABI;
use crate::FAMILY;

pub type Handle = usize;

#[allow(dead_code)]
mod face {
    use super::{Handle, c_char, c_void};

    include!(concat!(env!("OUT_DIR"), "/c.rs"));
}

/// A constant that is a number, as Fortran has it. MPICH adds 1 to each predefined key.
pub fn value(constant: Constant) -> isize {
    let is_key = constant.role() == Role::Keyval && constant != Constant::KEYVAL_INVALID;
    FAMILY.number(constant).map_or(ABSENT, |it| it + isize::from(is_key && FAMILY.has_int_handles))
}

fn key_in_c(key: i32) -> i32 {
    let predefined = Role::Keyval.constants().iter().find(|&&it| value(it) == key as isize);
    predefined.and_then(|&it| FAMILY.number(it)).map_or(key, |it| it as i32)
}

macro_rules! with_fortrans_key {
    ($($name:ident)*) => {$(
        pub unsafe extern "C-unwind" fn $name(of: Handle, key: i32, value: *mut c_void, flag: *mut i32) -> i32 {
            // SAFETY: the caller's arguments are as MPI wants them.
            unsafe { face::$name(of, key_in_c(key), value, flag) }
        }
    )*};
}

with_fortrans_key!(MPI_Comm_get_attr MPI_Win_get_attr);
