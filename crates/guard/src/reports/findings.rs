//! Prints each finding once for each host, and ends the job.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::sleep;
use std::time::Duration;

use mpishim_mpi::lock;

use super::output;
use super::summary::{self, FINDINGS};
use crate::launch::inbox::{self, News};
use crate::{mpi, settings};

/// The exit status after a finding.
pub const FOUND: i32 = 1;
/// The exit status of a program that could not be checked, as `env` and `timeout` have for their own failures.
pub const UNCHECKED: i32 = 125;
/// The most reports that one process prints.
const LIMIT: u64 = 50;

static PRINTED: AtomicU64 = AtomicU64::new(0);
/// Findings that came again, or after the limit.
static NOT_SHOWN: AtomicU64 = AtomicU64::new(0);
/// Whether a report has told why the job ends.
pub static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Prints a finding, unless another process on this host has its topic. Tells whether it did.
pub fn add(topic: &str, text: impl FnOnce() -> String) -> bool {
    FINDINGS.fetch_add(1, Relaxed);
    if PRINTED.load(Relaxed) >= LIMIT {
        NOT_SHOWN.fetch_add(1, Relaxed);
        return false;
    }
    let is_ours = output::claim(topic);
    if is_ours {
        PRINTED.fetch_add(1, Relaxed);
        output::report(&text());
    }
    is_ours
}

/// Whether this process has had a finding with this key before. It is then counted as not shown.
pub fn is_repeated(key: [usize; 3]) -> bool {
    static KEYS: Mutex<BTreeSet<[usize; 3]>> = Mutex::new(BTreeSet::new());
    let is_repeated = !lock(&KEYS).insert(key);
    NOT_SHOWN.fetch_add(is_repeated.into(), Relaxed);
    is_repeated
}

/// As `add`, for the finding with which the job ends. It returns when the launcher may be told.
pub fn add_last(topic: &str, text: impl FnOnce() -> String) {
    IS_ENDING.store(true, Relaxed);
    // The first hosts of a large job end it before the others have spoken.
    sleep(Duration::from_millis(500) * (output::rank().max(32) / 32).ilog2());
    let is_ours = add(topic, text);
    if is_ours {
        summary::close(true);
    }
    // A launcher drops the output that it has not yet read when the job ends.
    if settings::launchers_rank().is_some() {
        sleep(Duration::from_millis(if is_ours { 200 } else { 3000 }));
    }
}

/// Reports a mistake. It returns only with `--keep-going`, and then unless the mistake `is_fatal`.
pub fn mistake(topic: &str, is_fatal: bool, text: impl FnOnce() -> String) {
    if !is_fatal && settings::get().is_some_and(|it| it.keep_going) {
        add(topic, text);
        return stop_in_debugger();
    }
    add_last(topic, text);
    stop_in_debugger();
    flush();
    if let Some(mpi) = mpi::known() {
        mpi.abort(FOUND);
    }
    exit(FOUND);
}

/// A debugger hears of a signal even if it is ignored, and nothing else does.
fn stop_in_debugger() {
    // SAFETY: all zeros is an action, and the program's own is put back.
    unsafe {
        let (mut ignore, mut usual): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        ignore.sa_sigaction = libc::SIG_IGN;
        libc::sigaction(libc::SIGTRAP, &ignore, &mut usual);
        libc::raise(libc::SIGTRAP);
        libc::sigaction(libc::SIGTRAP, &usual, std::ptr::null_mut());
    }
}

/// Ends a process whose calls cannot be checked.
pub fn give_up(reason: &str) -> ! {
    inbox::tell(News::Unchecked);
    output::report(&format!("cannot check this program: {reason}"));
    exit(UNCHECKED)
}

/// At exit, says how many findings were not shown.
pub fn count_the_rest() {
    if let count @ 1.. = NOT_SHOWN.load(Relaxed)
        && output::claim("not shown")
    {
        output::report(&format!("{count} more, mostly repeats of the above, not shown"));
    }
}

pub fn flush() {
    // SAFETY: null means every stream.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

/// Without the program's exit handlers, which may call MPI, and without the guard's own `_exit`.
pub fn exit(status: i32) -> ! {
    loop {
        // SAFETY: always safe.
        unsafe { libc::syscall(libc::SYS_exit_group, status) };
    }
}
