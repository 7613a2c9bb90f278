//! The closing line, which says what was checked, and the notice of what could not be.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use mpishim_mpi::Constant;
use mpishim_sys::CHECKS_FULL;

use super::output::{self, WORLD};
use crate::launch::inbox::{self, News};
use crate::mpi::{self, Running};
use crate::settings;
use crate::thread::Thread;

const TOPIC: &str = "closing line";

/// Whether this process prints the closing line of a run that goes well.
static SPEAKS: AtomicBool = AtomicBool::new(false);
/// The mistakes and leaks that this process has found.
pub static FINDINGS: AtomicU64 = AtomicU64::new(0);
/// The leaks that `--ignore-leaks` has set aside.
pub static SET_ASIDE: AtomicU64 = AtomicU64::new(0);

/// The first rank claims the line before any other can have come through `MPI_Init`.
pub fn before_start() {
    if settings::launchers_rank() == Some(0) {
        output::claim(TOPIC);
    }
}

/// Rank 0 speaks for the job. In a job of several programs that one may not be checked, so one rank
/// of the later programs speaks on each host where it is not.
pub fn note_running(mpi: &Running) {
    static FIRST: Once = Once::new();
    FIRST.call_once(|| inbox::tell(News::Checked));
    let is_first_in_world =
        WORLD.get().is_none() && mpi.world().is_some_and(|it| WORLD.set(it).is_ok());
    if output::rank() == 0 || is_first_in_world && is_later_program(mpi) && output::claim(TOPIC) {
        SPEAKS.store(true, Relaxed);
    }
}

fn is_later_program(mpi: &Running) -> bool {
    let (table, mut number, mut is_set) = (&mpi.table, std::ptr::null::<i32>(), 0);
    let (world, key) = (table.handle(Constant::COMM_WORLD), table.int(Constant::APPNUM));
    // SAFETY: the world exists, and this attribute is the address of an `int`.
    unsafe {
        (table.own.Comm_get_attr)(world, key, (&raw mut number).cast(), &mut is_set);
        is_set != 0 && number.as_ref().is_some_and(|&it| it > 0)
    }
}

pub fn calls() -> u64 {
    Thread::all().map(Thread::calls).sum()
}

/// Says that a process used MPI unchecked. `--quiet` does not hide that.
pub fn unchecked(text: &str) {
    inbox::tell(News::Unchecked);
    if output::claim(text) {
        output::report(text);
    }
}

/// Whether the closing line is wanted, and another rank's to print.
pub fn is_left_to_another() -> bool {
    !SPEAKS.load(Relaxed) && settings::get().is_some_and(|it| !it.quiet)
}

fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Prints the line, at most once. A rank that `ends_job` speaks in place of the first, which may
/// never get to. It takes no memory, so a signal's handler may.
pub fn close(ends_job: bool) {
    static IS_CLOSED: AtomicBool = AtomicBool::new(false);
    if IS_CLOSED.swap(true, Relaxed) || settings::get().is_none_or(|it| it.quiet) {
        return;
    }
    let Some(mpi) = mpi::known() else {
        if settings::is_root() && output::rank() == 0 && !ends_job && inbox::read().is_none() {
            output::line(format_args!(
                "checked no MPI call, as the program made none that could be seen"
            ));
        }
        return;
    };
    if !ends_job && !SPEAKS.load(Relaxed) {
        return;
    }
    let details = Details(mpi);
    output::line(format_args!(
        "checked {} MPI call{} of rank {}{details}",
        calls(),
        plural(calls()),
        output::rank()
    ));
}

struct Details(&'static Running);

impl std::fmt::Display for Details {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        WORLD.get().map_or(Ok(()), |(_, size)| write!(out, " of {size}"))?;
        write!(out, " on {}", self.0.name)?;
        if self.0.checks != CHECKS_FULL {
            write!(out, ", without the full checks on handles")?;
        }
        if let count @ 1.. = FINDINGS.load(Relaxed) {
            write!(out, "; {count} finding{}", plural(count))?;
        }
        if let count @ 1.. = SET_ASIDE.load(Relaxed) {
            write!(out, "; {count} leak{} set aside", plural(count))?;
        }
        Ok(())
    }
}
