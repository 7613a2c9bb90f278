//! Handles as integers, for the standard ABI's guests.
//!
//! An object's Fortran integer is the host's own. So is a predefined handle's, until the process has
//! Fortran that was built once, which needs constants.

use mpishim_mpi::Constant::COMM_WORLD;
use mpishim_mpi::{FORTRAN_PREDEFINED as PREDEFINED, RESERVED, Raw, Role};
use mpishim_sys::{ABI_STANDARD, ERR_FINALIZED, ERR_NOT_INITIALIZED, OK, cache, mpishim_verify};

use super::fortran;
use crate::face::{Face, Guest, WRONG_INTEGER};
use crate::host::host;

#[inline(always)]
pub unsafe fn c2f<G: Guest>(kind: Role, handle: Raw) -> i32 {
    let is_predefined = handle.0 < RESERVED as usize;
    if is_predefined && fortran::is_loaded() {
        return PREDEFINED | handle.0 as i32;
    }
    let face = Face::<G>::get();
    match face.mpi.abi.is_int(kind) {
        // The call that is given the integer checks it.
        true if !is_predefined && handle.0 >> 32 == 0 => handle.0 as i32,
        _ => face
            .known(kind, handle)
            .or_else(|| face.checked(kind, handle))
            .map_or(-1, |it| host().c2f(kind, it)),
    }
}

#[inline(always)]
pub unsafe fn f2c<G: Guest>(kind: Role, integer: i32) -> Raw {
    if integer & -RESERVED == PREDEFINED {
        return Raw((integer % RESERVED) as usize);
    }
    let (face, host) = (Face::<G>::get(), host());
    let is_running = || cache::is_checked(Role::Comm.kind(), host.handle(COMM_WORLD).0 as u64);
    // MPICH's objects have negative integers, and Open MPI gives null for a wrong one.
    let is_harmless =
        if host.abi.is_int(kind) { integer < 0 } else { host.is_open_mpi() && is_running() };
    match is_harmless.then(|| host.f2c(kind, integer)) {
        Some(native) if native.0 != 0 => face.handle_back(kind, native),
        _ => careful_f2c::<G>(kind, integer),
    }
}

#[inline(never)]
unsafe fn careful_f2c<G: Guest>(kind: Role, integer: i32) -> Raw {
    let mut native = 0;
    let native = match mpishim_verify(kind.kind(), integer as u64, 1, &mut native) {
        OK => Raw(native as usize),
        ERR_NOT_INITIALIZED | ERR_FINALIZED => host().f2c(kind, integer),
        _ => Raw(0),
    };
    let face = Face::<G>::get();
    // MPICH's null file is the one handle that is 0.
    if native.0 == 0 && (integer != 0 || face.mpi.null(kind).0 != 0) {
        return Raw(WRONG_INTEGER | integer as u32 as usize);
    }
    face.handle_back(kind, native)
}

/// What `toint` adds where the host numbers this kind from 0, among the standard's reserved values.
fn offset<G: Guest>(kind: Role) -> i32 {
    let is_int = Face::<G>::get().mpi.abi.is_int(kind);
    if is_int || host().family == ABI_STANDARD { 0 } else { RESERVED }
}

pub unsafe fn toint<G: Guest>(kind: Role, handle: Raw) -> i32 {
    if handle.0 < RESERVED as usize {
        return handle.0 as i32;
    }
    let integer = c2f::<G>(kind, handle);
    if integer < 0 { integer } else { integer + offset::<G>(kind) }
}

pub unsafe fn fromint<G: Guest>(kind: Role, integer: i32) -> Raw {
    match integer {
        0..RESERVED => Raw(integer as usize),
        _ if integer < 0 || integer & -RESERVED == PREDEFINED => f2c::<G>(kind, integer),
        _ => f2c::<G>(kind, integer - offset::<G>(kind)),
    }
}
