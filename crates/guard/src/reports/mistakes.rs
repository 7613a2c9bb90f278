//! Reports a mistake in a call.

use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{advice, findings};
use crate::call::Call;
use crate::callers::names::{self, Callers};
use crate::callers::stack::{self, Frame};
use crate::checks::mistake::Mistake;
use crate::loader::owners;
use crate::settings;

/// The argument that a mistake is in, to follow the function's name.
pub fn subject(call: &Call, mistake: &Mistake) -> Option<String> {
    let element = mistake.element.map(|index| format!(", element {index}")).unwrap_or_default();
    mistake.argument.map(|it| call.describe(it) + &element)
}

/// The place of the innermost frame, which is the same on every rank.
pub fn first_place(frames: &[Frame]) -> String {
    frames.first().copied().map(names::place).unwrap_or_default()
}

/// A number for a frame's place in this process.
fn site(frame: &Frame) -> usize {
    match *frame {
        Frame::Python(code, line) => std::ptr::from_ref(code).addr() ^ (line as usize) << 48,
        Frame::Native(address) => address,
    }
}

/// Returns only with `--keep-going`, and then unless the mistake `is_fatal`.
#[cold]
pub fn report(call: &Call, mistake: &Mistake, is_fatal: bool) {
    let callers = || stack::callers(Some(call.caller), true);
    // All of a script's calls come from a few places in mpi4py or ctypes.
    let first = owners::of(call.caller).and_then(|_| callers().first().copied());
    let site = first.as_ref().map_or(call.caller, site);
    let position = mistake.argument.map_or(usize::MAX, |it| it.position.into());
    if findings::is_repeated([std::ptr::from_ref(call.function()).addr(), position, site]) {
        return;
    }
    let frames = callers();
    let topic = format!("{} {position} {}", call.function().name, first_place(&frames));
    findings::mistake(&topic, is_fatal, || {
        let subject = subject(call, mistake).map(|it| format!(", {it}")).unwrap_or_default();
        format!(
            "{}{subject}: {}",
            call.entry.name(),
            advice::explain(call, mistake, &Callers::of(&frames))
        )
    });
}

/// The portable library has refused a wrong handle, so the call will not reach MPI.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn mpishim_guard_refused_(message: *const c_char) {
    if settings::get().is_some() {
        // SAFETY: it gives a C string.
        let message = unsafe { CStr::from_ptr(message) }.to_string_lossy();
        let frames = stack::callers(None, true);
        if findings::is_repeated([0, 0, frames.first().map_or(0, site)]) {
            return;
        }
        findings::mistake(&format!("refusal {}", first_place(&frames)), false, || {
            format!("{message}{}", Callers::of(&frames).lines("called from"))
        });
    }
}

/// A mismatch is the process's, whichever call shows it.
pub fn report_mismatch(call: &Call, message: String) {
    static IS_REPORTED: AtomicBool = AtomicBool::new(false);
    if !IS_REPORTED.swap(true, Relaxed) {
        findings::mistake("mismatch", false, || {
            let callers = Callers::of(&stack::callers(Some(call.caller), true));
            format!("{}: {message}{}", call.entry.name(), callers.lines("called from"))
        });
    }
}
