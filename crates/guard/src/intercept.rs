//! What happens round a call that the fast path does not let through.

use std::sync::atomic::Ordering::Relaxed;

use mpishim_mpi::Constant;
use mpishim_sys::*;

use crate::call::Call;
use crate::checks::context::Context;
use crate::checks::mistake::{Cause, Checked, Mistake, mistake};
use crate::checks::{fortran, handles, pointers};
use crate::loader::entries::Language;
use crate::loader::owners::{self, Owner};
use crate::mpi::{self, Running};
use crate::reports::failure::{self, Failure};
use crate::reports::{mistakes, summary};
use crate::table::Effect;
use crate::thread::Thread;
use crate::{effects, life_cycle, memory};

#[cold]
#[inline(never)]
pub fn enter(call: &Call) -> usize {
    let (thread, owner) = (Thread::get(), owners::of(call.caller));
    // A call in progress lies further up the stack. Any other was left by `longjmp`.
    let outer =
        Some(thread.call.load(Relaxed)).filter(|&it| it >= call.address() + size_of::<Call>());
    // MPI, its Fortran interface or a profiler is carrying out a call that has been seen.
    if outer.is_some() && owner == Some(Owner::Mpi) {
        return call.forward();
    }
    let is_programs = is_programs(call, owner);
    if is_programs && let (Effect::Abort, Some(outer)) = (call.function().effect, outer) {
        failure::place(outer, Failure::Abort);
    }
    let in_progress = call.begin(thread, outer.unwrap_or(0));
    if is_programs && let Err(mistake) = check(call, thread, outer.is_some()) {
        return refuse(call, &mistake);
    }
    let result = match (call.function().effect, mpi::known()) {
        (Effect::Init | Effect::SessionInit, _) => life_cycle::start(call, thread),
        (Effect::Finalize | Effect::SessionFinalize, _) => life_cycle::end(call),
        (Effect::Abort, _) => {
            summary::close(false);
            call.forward()
        }
        (_, Some(mpi)) if !life_cycle::is_starting() => {
            effects::forward(Context { call, mpi }, thread, is_programs)
        }
        _ => call.forward(),
    };
    drop(in_progress);
    if call.has_failed(result) { after_error(call, result) } else { result }
}

/// Not libmpishim's, which checks its own and may hold a lock; and not MPI's own.
fn is_programs(call: &Call, owner: Option<Owner>) -> bool {
    !call.entry.is_profiling
        && !call.entry.home.contains(&call.caller)
        && !matches!(owner, Some(Owner::Libmpishim | Owner::Guard))
        && !life_cycle::is_starting()
}

fn check(call: &Call, thread: &'static Thread, is_nested: bool) -> Checked {
    let may_lack_interface = call.entry.language == Language::Fortran;
    if may_lack_interface {
        fortran::check_ierror(call)?;
    }
    let Some(mpi) =
        thread.ready().map_or_else(|| prepare(call, thread, is_nested), |it| Ok(Some(it)))?
    else {
        return Ok(());
    };
    thread.count_call();
    let context = Context { call, mpi };
    // With `--keep-going` the call is made, since it often works for small numbers.
    if may_lack_interface && let Err(mistake) = fortran::check_integer_sizes(context) {
        mistakes::report(call, &mistake, false);
    }
    let checked = call.function().checked.iter().filter(|&&it| it >= call.entry.skipped);
    checked.map(|&it| call.parameter(it)).try_for_each(|parameter| {
        let verdict = match parameter.form.kind() {
            Some(_) if context.is_read(parameter) => handles::check(context, parameter),
            Some(_) => Ok(()),
            None => pointers::check(context, parameter),
        };
        verdict.map_err(|it| Box::new(Mistake { argument: Some(parameter), ..*it }))
    })
}

/// The checks on the process and the thread. It gives the MPI if the arguments can be checked.
#[cold]
fn prepare(
    call: &Call,
    thread: &Thread,
    is_nested: bool,
) -> Result<Option<&'static Running>, Box<Mistake>> {
    life_cycle::check_new_libraries(call);
    let function = call.function();
    let mpi = match mpi::require_running().and_then(|()| mpi::get()) {
        Ok(mpi) => mpi,
        Err(code) => {
            let is_wrong = match (code, function.effect) {
                (ERR_FINALIZED, Effect::Init) => true,
                (ERR_NOT_INITIALIZED | ERR_FINALIZED, _) => {
                    !function.is_anytime && !life_cycle::is_ending()
                }
                // There is no MPI that libmpishim knows, and the closing line says so.
                _ => false,
            };
            return if is_wrong { Err(mistake(mpi::message(), Cause::Told)) } else { Ok(None) };
        }
    };
    summary::note_running(mpi);
    let is_free_for_all =
        function.is_anytime || matches!(function.name, "Query_thread" | "Is_thread_main");
    match life_cycle::check_thread(thread, mpi) {
        Ok(()) if !is_nested => thread.open_fast_path(mpi),
        Err(mistake) if !is_nested && !is_free_for_all => return Err(mistake),
        _ => {}
    }
    Ok(Some(mpi))
}

/// Reports a mistake, and gives the result of a call that is then not made.
#[cold]
fn refuse(call: &Call, mistake: &Mistake) -> usize {
    let function = call.function();
    mistakes::report(call, mistake, matches!(function.effect, Effect::Abort));
    let mpi = mpi::known();
    // Any ABI's is an error in the others.
    let standard = || mpishim_mpi::STANDARD.number(Constant::ERR_ARG).unwrap_or(1);
    let error = mpi.map_or_else(standard, |it| it.table.value(Constant::ERR_ARG));
    if call.is_fortran() && memory::is_writable(call.ierror()) {
        let width = mpi.map_or(4, |it| it.integer_size);
        // SAFETY: Fortran gave an integer for the error.
        unsafe { (call.ierror() as *mut u8).copy_from(error.to_le_bytes().as_ptr(), width) };
    }
    // As the result of c2f, an error's number could be some other object's.
    if function.gives_error { error as usize } else { usize::MAX }
}

/// An error that MPI returns is the program's affair, unless a null handle is behind it: a library
/// that counts on the fatal handler would go on. mpi4py raises every error, so it is exempt.
#[cold]
#[inline(never)]
pub fn after_error(call: &Call, result: usize) -> usize {
    let owner = || owners::of(call.caller);
    if call.function().gives_error
        && is_programs(call, owner())
        && owner() != Some(Owner::Mpi4py)
        && let Some(mpi) = mpi::known()
        && let Some(mistake) = handles::forbidden_null(Context { call, mpi })
    {
        mistakes::report(call, &mistake, false);
    }
    result
}
