//! Guesses the mistake behind a refused value, and words the error.

use super::checker::{Checker, narrow};
use crate::constants::*;
use crate::error::Error;
use crate::mpi::vendor::{self, could_be_object};
use crate::mpi::{Kind, Raw, abi};
use crate::os;

const REBUILD: &str = "build every part of the program with one MPI";
const STALE: &str = "it may have been freed, or never initialised";

/// The likely mistake. Wording it takes no memory.
enum Hint {
    Text(&'static str),
    OtherKind(Kind),
    /// The ABI that the value has the form of, and whether it is zero.
    OtherMpi(mpishim_abi, bool),
}

impl std::fmt::Display for Hint {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Text(text) => formatter.write_str(text),
            Self::OtherKind(other) => {
                write!(formatter, "it is a valid {other}, which is another kind of handle")
            }
            Self::OtherMpi(source, is_zero) => write!(
                formatter,
                "it looks like a handle from another MPI ({} ABI){}; {REBUILD}",
                abi::name(source),
                if is_zero { ", or a variable that was never initialised" } else { "" }
            ),
        }
    }
}

/// The error for a refused C handle.
#[cold]
#[inline(never)]
pub(super) fn value(checker: &Checker, kind: Kind, value: u64) -> Error {
    let width = match checker.mpi.width(kind) {
        Ok(width) => width,
        Err(error) => return error,
    };
    if let Some(error) = before_world(checker, kind, Raw(value)) {
        return error;
    }
    let small = narrow(value as i64);
    let stored = || {
        let mut bytes = [0; 8];
        os::peek_into(value as usize, &mut bytes[..width]).then_some(u64::from_le_bytes(bytes))
    };
    // Under the standard ABI an object starts with an integer, which is not a handle of 8 bytes.
    let is_address = || stored().is_some_and(|stored| stored != 0 && checker.accepts(kind, stored));
    let hint = if checker.try_f2c(kind, value as i64).is_some() {
        Hint::Text("it is a valid Fortran handle, so convert it with f2c")
    } else if let Some(other) = other_kind(|other| value != 0 && checker.accepts(other, value)) {
        Hint::OtherKind(other)
    } else if is_address() {
        Hint::Text("it is the address of one, so convert it with from_address")
    } else if width == 4 && small.is_none() {
        Hint::Text(
            "it is too wide for this MPI's 4-byte handles; it may be a pointer from another MPI, or have been read with the wrong width",
        )
    } else if let Some(hint) = small.and_then(|small| foreign(checker, kind, small)) {
        hint
    } else if width == 8
        && small.is_some_and(|small| small as u32 >= 1 << 16)
        && !could_be_object(Raw(value))
    {
        Hint::Text(
            "it looks like a pointer truncated to 32 bits; this MPI's handles are 8 bytes, so pass all of them",
        )
    } else {
        Hint::Text(STALE)
    };
    let code = if width == 4 && small.is_none() { MPISHIM_ERR_RANGE } else { MPISHIM_ERR_HANDLE };
    Error::new(
        code,
        format_args!("{value:#x} is not a live {kind} of {}; {hint}", checker.mpi.identity),
    )
}

/// The error for a refused Fortran handle.
#[cold]
#[inline(never)]
pub(super) fn fortran(checker: &Checker, kind: Kind, fortran: i64) -> Error {
    if let Err(error) = checker.mpi.width(kind) {
        return error;
    }
    let small = narrow(fortran);
    let spelled = small.map(|small| Raw((small as u32).into()));
    if let Some(error) = spelled.and_then(|raw| before_world(checker, kind, raw)) {
        return error;
    }
    let tells_kind = |other| vendor::integer_tells_kind(checker.mpi, other);
    let hint = if checker.accepts(kind, fortran as u64) {
        Hint::Text("it is a valid C handle, so convert it with from_value")
    } else if small.is_none() {
        Hint::Text("it is too wide for a 4-byte Fortran integer")
    } else if let Some(other) =
        other_kind(|other| tells_kind(other) && checker.try_f2c(other, fortran).is_some())
    {
        Hint::OtherKind(other)
    } else if let Some(hint) = small.and_then(|small| foreign(checker, kind, small)) {
        hint
    } else if !tells_kind(kind) && fortran.unsigned_abs() >= 1 << 20 && fortran % 8 == 0 {
        // Such integers count up from 0.
        Hint::Text("it looks like a C handle truncated to 32 bits, so convert that with c2f")
    } else {
        Hint::Text(STALE)
    };
    let code = if small.is_none() { MPISHIM_ERR_RANGE } else { MPISHIM_ERR_HANDLE };
    let identity = &checker.mpi.identity;
    Error::new(
        code,
        format_args!("{fortran} ({fortran:#x}) is not a live Fortran {kind} of {identity}; {hint}"),
    )
}

fn other_kind(is_valid: impl Fn(Kind) -> bool) -> Option<Kind> {
    Kind::ALL.into_iter().find(|&kind| is_valid(kind))
}

/// A predefined handle is refused only in a program that has sessions and no `MPI_Init`.
fn before_world(checker: &Checker, kind: Kind, raw: Raw) -> Option<Error> {
    let name = checker.mpi.row_of(kind, raw).filter(|_| !checker.mpi.is_initialized())?.name;
    Some(Error::new(
        MPISHIM_ERR_NOT_INITIALIZED,
        format_args!(
            "{name} does not exist, as MPI is not initialised; use a communicator of the session"
        ),
    ))
}

/// The hint for an integer that has the form of another ABI's handle.
fn foreign(checker: &Checker, kind: Kind, value: i32) -> Option<Hint> {
    vendor::foreign_abi(checker.mpi, kind, value).map(|source| Hint::OtherMpi(source, value == 0))
}
