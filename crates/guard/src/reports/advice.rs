//! A mistake in the words of the language that made it.

use mpishim_mpi::Role;

use crate::call::Call;
use crate::callers::names::{Callers, Source};
use crate::checks::context::Context;
use crate::checks::mistake::{Cause, Mistake};
use crate::mpi::{self, noun};
use crate::records::freed;

const FOR_C_FROM_PYTHON: &str = "give C the handle as ctypes.c_void_p(comm.handle), and not as a plain int, which ctypes cuts to 32 bits; comm.py2f() is for Fortran, and MPI.Comm.f2py() takes it back";
const FOR_FORTRAN_FROM_PYTHON: &str =
    "give Fortran, and C that calls f2c, comm.py2f(), and not comm.handle";
const FOR_C_FROM_FORTRAN: &str = "Fortran passes an integer (comm%MPI_VAL with mpi_f08), so C must take an MPI_Fint and convert it with MPI_Comm_f2c or its like";
const FOR_FORTRAN_FROM_C: &str =
    "give Fortran the address of an MPI_Fint from MPI_Comm_c2f or its like";
const UNSET_IN_FORTRAN: &str = "without `use mpi` or `include 'mpif.h'`, MPI's names are variables that nothing sets; `implicit none` shows which";

/// The message, and the lines that follow it: a fix, the callers, and where the handle was freed.
pub fn explain(call: &Call, mistake: &Mistake, callers: &Callers) -> String {
    let own = if call.is_fortran() { Source::Fortran } else { Source::C };
    // A C frame among Fortran's may be one with no debug information.
    let is_other =
        |it: &Source| *it != own && (*it != Source::C || mistake.cause == Cause::OtherLanguage);
    // The language from which the handle came, if a caller has another than the call's.
    let across = callers.sources().find(is_other);
    let crossing = match (own, across) {
        (Source::C, Some(Source::Python)) if mistake.cause != Cause::BadInteger => {
            Some(FOR_C_FROM_PYTHON)
        }
        (_, Some(Source::Python)) => Some(FOR_FORTRAN_FROM_PYTHON),
        (_, Some(Source::Fortran)) if mistake.cause != Cause::BadInteger => {
            Some(FOR_C_FROM_FORTRAN)
        }
        (_, Some(Source::C)) => Some(FOR_FORTRAN_FROM_C),
        _ => None,
    };
    let (mut message, mut history) = (mistake.message.clone(), String::new());
    let fix = match mistake.cause {
        Cause::Told => None,
        Cause::OtherLanguage | Cause::BadInteger => crossing,
        Cause::ByValue => (across == Some(Source::Python)).then_some("pass ctypes.byref() of it"),
        Cause::Null(kind) => Some(for_null(kind, own, across)),
        Cause::Invalid(kind, value) => {
            if let Some(swap) = swapped(call, mistake, kind, value) {
                message = swap;
                None
            } else if value == 0 {
                message = format!("it is zero, so this {} was never set", noun(kind));
                let could_be_fortrans =
                    across.is_some() && mpi::verify(kind, 0, !call.is_fortran()).is_ok();
                message += if could_be_fortrans { ", or is a valid Fortran handle" } else { "" };
                crossing
                    .filter(|_| could_be_fortrans)
                    .or(call.is_fortran().then_some(UNSET_IN_FORTRAN))
            } else if let Some(origin) = freed::find(kind, value) {
                let shown = call.show_handle(value);
                let (language, mpi) =
                    (if call.is_fortran() { "Fortran " } else { "" }, mpi::known());
                let (noun, mpi) = (noun(kind), mpi.map_or("MPI", |it| &it.name));
                message =
                    format!("{shown} is not a live {language}{noun} of {mpi}; it has been freed");
                history = Callers::of(&origin.frames()).lines("freed by");
                Some(match across {
                    Some(Source::Python) => {
                        "Free() ends the handle for every object and library that has a copy of it; free it after their last use, or give each its own Dup()"
                    }
                    _ => {
                        "a free ends every copy of the handle, though it sets only one to null; free it after the last use"
                    }
                })
            } else {
                crossing
            }
        }
    };
    let fix = fix.map(|it| format!("\n    fix: {it}")).unwrap_or_default();
    format!("{message}{fix}{}{history}", callers.lines("called from"))
}

fn for_null(kind: Role, own: Source, across: Option<Source>) -> &'static str {
    match (kind, own, across) {
        (Role::Comm, _, Some(Source::Python)) => {
            "test `comm != MPI.COMM_NULL` first: Free() leaves that, and Split() and Create() give it to the ranks that they leave out"
        }
        (Role::Comm, ..) => {
            "test for MPI_COMM_NULL first: a free leaves that, and a split or a create gives it to the ranks that it leaves out"
        }
        // In Open MPI several null handles are the integer 0.
        (_, Source::Fortran, _) => {
            "set it, and do not use it after its free; if it was never set, a `use mpi` or `include 'mpif.h'` may be missing, which `implicit none` shows"
        }
        _ => "set it, and do not use it after its free",
    }
}

/// The message for a handle that would be right in another argument's place, as that one's would here.
fn swapped(call: &Call, mistake: &Mistake, kind: Role, value: u64) -> Option<String> {
    let context = Context { call, mpi: mpi::known().filter(|_| mistake.element.is_none())? };
    let live = |kind, value| {
        context.verified(kind, value).filter(|&it| it != context.mpi.table.null(kind))
    };
    call.parameters().iter().find_map(|other| {
        let (other_kind, other_value) = context.given(other).filter(|it| it.0 != kind)?;
        let (handle, _) = live(other_kind, value).zip(live(kind, other_value))?;
        let name = context
            .mpi
            .table
            .constant(other_kind, handle.0 as isize)
            .map(|it| format!(" ({})", it.name()));
        Some(format!(
            "it is a valid {}{}, which is another kind of handle; swap it with {}",
            noun(other_kind),
            name.unwrap_or_default(),
            call.describe(other)
        ))
    })
}
