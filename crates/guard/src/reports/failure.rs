//! Places a failure inside one of MPI's calls. What was about to happen then takes its course.

use std::mem::offset_of;
use std::sync::atomic::{AtomicBool, Ordering::*};

use mpishim_mpi::Role;
use mpishim_sys::{ERR_FINALIZED, ERR_NOT_INITIALIZED};

use super::findings::{self, IS_ENDING};
use super::{advice, arguments, emergency, mistakes};
use crate::call::Call;
use crate::callers::names::Callers;
use crate::callers::stack::{self, Frame};
use crate::checks::context::Context;
use crate::checks::handles;
use crate::loader::thunks;
use crate::memory::peek;
use crate::table::Effect;
use crate::thread::Thread;
use crate::{mpi, settings};

#[derive(Clone, Copy)]
pub enum Failure {
    /// MPI's own handler is ending the job, for this error if that is known.
    Fatal(Option<i32>),
    /// A callback of the program, such as its error handler, calls `MPI_Abort`.
    Abort,
    Exit(i32),
    /// With the instruction, and the address that it could not use.
    Signal {
        name: &'static str,
        instruction: usize,
        address: Option<usize>,
    },
}

impl Failure {
    fn describe(self) -> String {
        match self {
            Self::Fatal(code) => {
                let class = mpi::known()
                    .zip(code)
                    .and_then(|(mpi, it)| mpi.table.constant(Role::Error, it as isize));
                format!("MPI raised {}, and ends the job", class.map_or("an error", |it| it.name()))
            }
            Self::Abort => {
                "an error handler or another callback called MPI_Abort inside this call".into()
            }
            Self::Exit(status) => {
                format!("the process exited with status {status} inside this call")
            }
            Self::Signal { name, address, .. } => {
                let address =
                    address.map(|it| format!(" for the address {it:#x}")).unwrap_or_default();
                format!("the process got {name}{address} inside this call")
            }
        }
    }

    /// After a jump to a wild address, the unwinder would crash on it too.
    fn can_unwind(self) -> bool {
        !matches!(self, Self::Signal { instruction, address, .. } if address == Some(instruction))
    }
}

/// Reports the failure, if this thread is inside a call.
pub fn place_here(failure: Failure) {
    if let Some(call @ 1..) = Thread::existing().map(|it| it.call.load(Relaxed)) {
        place(call, failure);
    }
}

/// `call` is the address of a `Call` of this thread, which `longjmp` may have left.
pub fn place(call: usize, failure: Failure) {
    once(|| {
        if is_in_progress(call, failure) {
            // SAFETY: the call's frame exists.
            report(unsafe { &*(call as *const Call) }, failure);
        }
    });
}

/// Reports a crash in the portable library or the Fortran one, which read arguments before MPI does.
pub fn place_in_portable(failure: Failure, instruction: usize) {
    once(|| {
        let frames = stack::callers(None, false);
        findings::add_last(&format!("failure {}", mistakes::first_place(&frames)), || {
            format!(
                "a call of MPI has a wrong pointer: {}{}{}\n    \
                 fix: if it is Fortran's, pass each argument by reference, handles too",
                failure.describe(),
                Callers::of(&[Frame::Native(instruction + 1)]).lines("crashed in"),
                Callers::of(&frames).lines("called from")
            )
        });
    });
}

/// A process reports one failure, as those that follow are its consequences.
fn once(report: impl FnMut()) {
    static IS_BUSY: AtomicBool = AtomicBool::new(false);
    if !settings::is_own_process() {
        return;
    }
    if IS_BUSY.swap(true, Acquire) {
        // Another thread is reporting, and this one would end the process under it.
        return std::thread::sleep(std::time::Duration::from_secs(2));
    }
    if !IS_ENDING.load(Relaxed) {
        emergency::run(report);
    }
    IS_BUSY.store(false, Release);
}

fn is_in_progress(call: usize, failure: Failure) -> bool {
    let field = |offset| peek(call + offset, size_of::<usize>()).map(|it| it as usize);
    let is_live = |caller| !failure.can_unwind() || stack::is_in_frame_of(call, caller);
    field(offset_of!(Call, entry)).is_some_and(thunks::is_entry)
        && field(offset_of!(Call, caller)).is_some_and(is_live)
}

fn report(call: &Call, failure: Failure) {
    // That is the program's own decision.
    if matches!(call.function().effect, Effect::Abort) {
        return;
    }
    let frames = match failure.can_unwind() {
        true => stack::callers(Some(call.caller), false),
        false => stack::merged(&[call.caller], false),
    };
    findings::add_last(
        &format!("failure {} {}", call.function().name, mistakes::first_place(&frames)),
        || {
            let (name, callers) = (call.entry.name(), Callers::of(&frames));
            let mut text = format!("{name}: {}", failure.describe());
            if !call.parameters().is_empty() {
                text += &format!("\n    arguments: {}", arguments::describe(call));
            }
            if let Failure::Signal { instruction, address: Some(_), .. } = failure {
                text += &Callers::of(&[Frame::Native(instruction + 1)]).lines("crashed in");
            }
            text + &cause(call, &callers).unwrap_or_else(|| callers.lines("called from"))
        },
    );
}

/// The lines for a cause that the guard can see, with the callers.
fn cause(call: &Call, callers: &Callers) -> Option<String> {
    let starts_or_ends = matches!(
        call.function().effect,
        Effect::Init | Effect::SessionInit | Effect::Finalize | Effect::SessionFinalize
    );
    if starts_or_ends {
        return None;
    }
    if let Err(ERR_NOT_INITIALIZED | ERR_FINALIZED) = mpi::require_running() {
        return Some(format!("\n    cause: {}{}", mpi::message(), callers.lines("called from")));
    }
    let mistake = handles::forbidden_null(Context { call, mpi: mpi::known()? })?;
    let subject = mistakes::subject(call, &mistake)?;
    Some(format!("\n    cause: {subject}: {}", advice::explain(call, &mistake, callers)))
}
