//! The guest that was built for the MPICH family. Its handles are `int`s, and its f2c and c2f are
//! casts that never reach us, so an object's handle holds its number.

use std::ffi::{CStr, c_char};
use std::ops::Range;

use mpishim_mpi::{Abi, Data, MPICH, Raw, Role, Status};
use mpishim_sys::{ABI_MPICH, cache};
use once_cell::race::OnceBox;

use super::{numbers, symbols};
use crate::face::{Face, Guest, MPICH_FLOAT16};

/// MPICH marks an object from its heap in this way, so no predefined handle has these bits.
const OBJECT: u32 = 0xc000_0000;

pub struct Mpich;

impl Guest for Mpich {
    const ABI: Abi = MPICH;
    const OWN_CLASSES: Range<i32> = 101..108;

    #[inline(always)]
    fn face() -> &'static OnceBox<Face<Self>> {
        static FACE: OnceBox<Face<Mpich>> = OnceBox::new();
        &FACE
    }

    fn symbol(name: &CStr) -> Option<usize> {
        symbols::find(ABI_MPICH, name)
    }

    fn float16() -> Option<usize> {
        Some(MPICH_FLOAT16)
    }

    #[inline(always)]
    fn may_be_predefined(kind: Role, handle: Raw) -> bool {
        kind == Role::File || !numbers::is_low(handle.0 as u32 ^ OBJECT)
    }

    #[inline(always)]
    unsafe fn cached_object(kind: Role, handle: Raw) -> Option<Raw> {
        match kind {
            Role::File => cache::is_checked(kind.kind(), handle.0 as u64).then_some(handle),
            _ => numbers::cached(kind, handle.0 as u32 ^ OBJECT),
        }
    }

    #[inline(always)]
    unsafe fn object_to_host(kind: Role, handle: Raw) -> Raw {
        if kind == Role::File { handle } else { numbers::look_up_value(handle.0 as u32 ^ OBJECT) }
    }

    #[inline(always)]
    unsafe fn object_from_host(kind: Role, native: Raw) -> Raw {
        if kind == Role::File { native } else { Raw((OBJECT | numbers::number(native)) as usize) }
    }

    unsafe fn c2f(kind: Role, handle: Raw) -> i32 {
        (if kind == Role::File { numbers::number(handle) } else { handle.0 as u32 }) as i32
    }

    unsafe fn f2c(kind: Role, integer: i32) -> Raw {
        if kind == Role::File {
            numbers::value(integer as u32)
        } else {
            Raw(integer as u32 as usize)
        }
    }
}

export_face!(Mpich, "mpishim_mpich_");
