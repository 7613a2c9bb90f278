//! The end of the process: its last reports, the closing line, and an exit status that is 0 only if
//! all was checked and nothing found.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use mpishim_sys::STATE_NOT_INITIALIZED;

use super::next::next;
use crate::launch::inbox::{self, News};
use crate::launch::programs;
use crate::loader::objects;
use crate::reports::failure::{self, Failure};
use crate::reports::findings::{self, FOUND, IS_ENDING, UNCHECKED};
use crate::reports::summary::{self, FINDINGS};
use crate::{life_cycle, mpi, settings};

next! {
    EXIT = c"_exit": fn(c_int) -> !;
}

unsafe extern "C" {
    fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
    static stdout: *mut libc::FILE;
}

/// As the first to be registered, the handler runs after the program's own and its destructors.
pub fn watch() {
    EXIT.get();
    // SAFETY: the handler takes no argument, and a preloaded library is never unloaded.
    unsafe { on_exit(at_exit, std::ptr::null_mut()) };
}

/// A launcher sees only the lowest byte, so to end with 256 is to succeed.
fn as_seen(status: c_int) -> c_int {
    status & 0xff
}

extern "C" fn at_exit(status: c_int, _: *mut c_void) {
    let status = as_seen(status);
    if !is_ours_to_close(status) {
        return;
    }
    // SAFETY: the C library's own stream. The program's output comes before the last reports.
    unsafe { libc::fflush(stdout) };
    life_cycle::at_exit(status);
    findings::count_the_rest();
    let unchecked = why_unchecked()
        .inspect(|it| summary::unchecked(&format!("cannot check this program: {it}")));
    if let Some(status) = close(status, unchecked.is_some()) {
        findings::flush();
        findings::exit(status);
    }
}

/// Shells end in this way. A signal's handler may too, so little is done here.
#[unsafe(no_mangle)]
extern "C" fn _exit(status: c_int) -> ! {
    let status = as_seen(status);
    let changed = is_ours_to_close(status).then(|| close(status, false)).flatten();
    // SAFETY: always safe.
    unsafe { EXIT.get()(changed.unwrap_or(status)) }
}

/// Places an exit inside a call. False if a report has already closed the run.
fn is_ours_to_close(status: c_int) -> bool {
    if status != 0 {
        failure::place_here(Failure::Exit(status));
    }
    settings::is_own_process() && (status == 0 || !IS_ENDING.load(Relaxed))
}

/// Prints the closing line, and gives the exit status if that changes.
fn close(status: c_int, is_unchecked: bool) -> Option<c_int> {
    summary::close(false);
    let has_found = FINDINGS.load(Relaxed) != 0;
    let is_unchecked =
        is_unchecked || settings::is_root() && inbox::read() == Some(News::Unchecked);
    let may_cut_line = status != 0 && life_cycle::has_ended() && summary::is_left_to_another();
    // Other ranks may still have to print, or to find our claims, before the launcher ends them.
    if (has_found || is_unchecked || may_cut_line) && settings::launchers_rank().is_some() {
        std::thread::sleep(Duration::from_secs(1));
    }
    has_found.then_some(FOUND).or(is_unchecked.then_some(UNCHECKED)).filter(|_| status == 0)
}

/// Looks for an MPI that has been used out of the guard's sight.
fn why_unchecked() -> Option<String> {
    let ours = objects::all();
    let is_elsewhere = |start: &usize| ours.iter().all(|it| !it.extent().contains(start));
    let mut mapped = objects::mapped_files().into_iter().filter(|it| is_elsewhere(&it.0));
    if let Some((_, path)) = mapped.find(|it| programs::is_mpi_library(&it.1)) {
        return Some(format!(
            "it loaded {} with dlmopen, into a namespace where nothing is preloaded; load it with dlopen",
            path.display()
        ));
    }
    let runtime = (summary::calls() == 0).then(mpi::runtime)?.ok()?;
    (runtime.state != STATE_NOT_INITIALIZED).then(|| format!(
        "it ran {}, but none of its calls could be seen; they may use PMPI_ names, or the program may have been compiled with -pg",
        mpi::name_of(&runtime)
    ))
}
