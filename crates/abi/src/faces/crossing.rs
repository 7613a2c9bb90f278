//! Conversions of handles for other bindings that call a guest, such as Python's `argtypes`.
//! `abi` is an `MPISHIM_ABI_` constant, and `kind` an `MPISHIM_KIND_` constant.

use std::ffi::{CStr, c_char};

use mpishim_mpi::{Constant, Raw, Role};
use mpishim_sys::{ABI_MPICH, ABI_OPEN_MPI};

use super::mpich::Mpich;
use super::open_mpi::OpenMpi;
use super::standard::Standard;
use crate::face::{Face, Guest};
use crate::failure::{Message, Refusal};

fn role_of(kind: i32) -> Role {
    Role::ALL
        .get((kind as usize).wrapping_sub(1))
        .copied()
        .filter(|it| it.is_kind())
        .unwrap_or(Role::Comm)
}

macro_rules! for_each_guest {
    ($($(#[$doc:meta])* $export:ident = $function:ident($value:ty) -> $result:ty;)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $export(abi: i32, kind: i32, value: $value) -> $result {
            match abi {
                ABI_MPICH => $function::<Mpich>(role_of(kind), value),
                ABI_OPEN_MPI => $function::<OpenMpi>(role_of(kind), value),
                _ => $function::<Standard>(role_of(kind), value),
            }
        }
    )*};
}

for_each_guest! {
    mpishim_portable_to_guest_ = to_guest(Raw) -> Raw;
    /// A wrong handle gives one that no check passes.
    mpishim_portable_from_guest_ = from_guest(Raw) -> Raw;
    mpishim_portable_guest_c2f_ = c2f(Raw) -> i32;
    mpishim_portable_guest_f2c_ = f2c(i32) -> Raw;
}

/// For Fortran's routines: refuses a call as the face would, and gives the code.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn mpishim_portable_raise_(
    abi: i32,
    kind: i32,
    owner: Raw,
    class: i32,
    message: *const c_char,
) -> i32 {
    unsafe fn raise<G: Guest>(kind: Role, owner: Raw, class: i32, message: Message) -> i32 {
        let face = Face::<G>::get();
        let class = face.constant(Role::Error, class as isize).unwrap_or(Constant::ERR_OTHER);
        face.raise(Refusal { class, message }, kind, owner)
    }
    let message = Message::new(format_args!("{}", CStr::from_ptr(message).to_string_lossy()));
    let raise = match abi {
        ABI_MPICH => raise::<Mpich>,
        ABI_OPEN_MPI => raise::<OpenMpi>,
        _ => raise::<Standard>,
    };
    raise(role_of(kind), owner, class, message)
}

unsafe fn to_guest<G: Guest>(kind: Role, native: Raw) -> Raw {
    let face = Face::<G>::get();
    face.handle_back(kind, face.mpi.passed(kind, native))
}

unsafe fn from_guest<G: Guest>(kind: Role, handle: Raw) -> Raw {
    Face::<G>::get().checked(kind, handle).unwrap_or(Raw(1))
}

unsafe fn c2f<G: Guest>(kind: Role, handle: Raw) -> i32 {
    G::c2f(kind, handle)
}

unsafe fn f2c<G: Guest>(kind: Role, integer: i32) -> Raw {
    G::f2c(kind, integer)
}
