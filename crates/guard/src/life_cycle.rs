//! MPI's start and end, and the checks on the process and its threads that go with them.

use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use mpishim_mpi::{Constant, Data, Role, copy_nothing};
use mpishim_sys::*;

use crate::call::Call;
use crate::callers::names::Callers;
use crate::callers::stack::{self, Frame};
use crate::checks::mistake::{Cause, Checked, mistake};
use crate::mpi::{self, Running};
use crate::reports::{findings, leftovers, mistakes, summary};
use crate::settings;
use crate::table::Effect;
use crate::thread::Thread;

/// Whether a library that defines MPI's functions has come since the last look for a second MPI.
static HAS_NEW_LIBRARY: AtomicBool = AtomicBool::new(false);
/// The calls in progress that start MPI, and that end it. MPI's own calls, and callbacks, then come
/// while it says that it is not running.
static STARTING: AtomicUsize = AtomicUsize::new(0);
static ENDING: AtomicUsize = AtomicUsize::new(0);
/// Each session has a thread level of its own.
static HAS_HAD_SESSION: AtomicBool = AtomicBool::new(false);
static HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// The call that initialised MPI.
struct Init {
    thread: &'static Thread,
    level: i32,
    callers: Vec<Frame>,
}

static INIT: OnceLock<Init> = OnceLock::new();

pub fn is_starting() -> bool {
    STARTING.load(Relaxed) != 0
}

pub fn is_ending() -> bool {
    ENDING.load(Relaxed) != 0
}

pub fn has_ended() -> bool {
    HAS_ENDED.load(Relaxed)
}

pub fn expect_another_mpi() {
    HAS_NEW_LIBRARY.store(true, Relaxed);
    Thread::close_fast_paths();
}

pub fn check_new_libraries(call: &Call) {
    if HAS_NEW_LIBRARY.load(Relaxed) {
        check_process(call);
    }
}

/// Looks for two MPIs and, once MPI is initialised, for another MPI's launcher.
fn check_process(call: &Call) {
    HAS_NEW_LIBRARY.store(false, Relaxed);
    // SAFETY: it may be called at any time.
    if unsafe { mpishim_check_mpi_() } == ERR_MISMATCH {
        mistakes::report_mismatch(call, mpi::message());
    }
}

/// Makes the call, and tells whether it was the only one that the counter had.
fn counted(call: &Call, counter: &AtomicUsize) -> (usize, bool) {
    counter.fetch_add(1, Relaxed);
    let result = call.forward();
    (result, counter.fetch_sub(1, Relaxed) == 1)
}

pub fn start(call: &Call, thread: &'static Thread) -> usize {
    let is_world = matches!(call.function().effect, Effect::Init);
    HAS_HAD_SESSION.fetch_or(!is_world, Relaxed);
    summary::before_start();
    let (result, is_outermost) = counted(call, &STARTING);
    let Some(mpi) = (is_outermost && !call.has_failed(result)).then(mpi::get).and_then(Result::ok)
    else {
        return result;
    };
    if thread.calls() == 0 {
        thread.count_call();
    }
    summary::note_running(mpi);
    if is_world && mpi.table.has_world() {
        let mut level = 0;
        // SAFETY: MPI is initialised.
        unsafe { (mpi.table.own.Query_thread)(&mut level) };
        let _ = INIT.set(Init { thread, level, callers: stack::callers(Some(call.caller), false) });
        check_process(call);
        if settings::wants_leaks() {
            report_windows_in_finalize(mpi);
        }
    }
    result
}

pub fn end(call: &Call) -> usize {
    Thread::close_fast_paths();
    let (result, _) = counted(call, &ENDING);
    Thread::close_fast_paths();
    HAS_ENDED.store(true, Relaxed);
    result
}

/// MPICH may crash in `MPI_Finalize` while a window is left, so windows are reported before that.
/// The first attribute of `MPI_COMM_SELF` is deleted last, after those whose callbacks clean up.
fn report_windows_in_finalize(mpi: &Running) {
    extern "C" fn on_delete() -> c_int {
        leftovers::report_leaks(|kind| kind == Role::Win);
        0
    }
    let (own, mut key, null) = (&mpi.table.own, 0, std::ptr::null_mut());
    // SAFETY: MPI is initialised, and a callback may ignore its arguments.
    unsafe {
        if (own.Comm_create_keyval)(copy_nothing as Data, on_delete as Data, &mut key, null) == 0 {
            (own.Comm_set_attr)(mpi.table.handle(Constant::COMM_SELF), key, null);
        }
    }
}

/// Fails for a thread that the level which MPI provides keeps from calling it.
pub fn check_thread(thread: &Thread, mpi: &Running) -> Checked {
    let Some(init) = INIT.get().filter(|it| !std::ptr::eq(it.thread, thread)) else {
        return Ok(());
    };
    match mpi.table.constant(Role::ThreadLevel, init.level as isize) {
        Some(level @ (Constant::THREAD_SINGLE | Constant::THREAD_FUNNELED))
            if !HAS_HAD_SESSION.load(Relaxed) =>
        {
            let message = format!(
                "this is not the thread that initialised MPI, and with {} no other may call it; ask MPI_Init_thread for MPI_THREAD_SERIALIZED or MPI_THREAD_MULTIPLE, and check what it provides",
                level.name()
            );
            Err(mistake(message, Cause::Told))
        }
        _ => Ok(()),
    }
}

/// Reports what the program has left undone. One that failed had no chance to clean up.
pub fn at_exit(status: i32) {
    let is_unfinished = INIT.get().filter(|_| mpi::known().is_some_and(|it| it.table.has_world()));
    if let (Some(init), 0) = (is_unfinished, status) {
        findings::add("MPI_Finalize", || {
            format!(
                "the program ended without MPI_Finalize; call it on every rank, or messages may be lost and the launcher may end other ranks early{}",
                Callers::of(&init.callers).lines("initialised by")
            )
        });
    } else if is_unfinished.is_none() && (status == 0 || has_ended()) {
        leftovers::report_requests();
        leftovers::report_leaks(|_| true);
    }
}
