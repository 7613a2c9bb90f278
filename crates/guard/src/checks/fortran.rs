//! The mistakes that Fortran's compiler lets through where it has no interface for a routine.

use std::arch::asm;
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mpishim_mpi::{hash, lock};

use super::context::Context;
use super::debug_info;
use super::mistake::{Cause, Checked, Mistake, mistake};
use crate::call::Call;
use crate::memory;
use crate::table::Form;

/// A call with too few arguments leaves `ierror` whatever its register or stack slot held before.
/// That shows if it cannot be written, or is the status, which has then taken the real `ierror`.
pub fn check_ierror(call: &Call) -> Checked {
    let is_status = |it: &crate::table::Parameter| {
        matches!(it.form, Form::Status) && call.word(it.position) == call.ierror()
    };
    if memory::is_writable(call.ierror()) && !call.parameters().last().is_some_and(is_status) {
        return Ok(());
    }
    let names: Vec<_> = call.parameters().iter().map(|it| it.name).chain(["ierror"]).collect();
    let message = format!(
        "an argument is missing, since the last, ierror, is no variable of its own; the call takes ({}); with `use mpi` the compiler checks that",
        names.join(", ")
    );
    Err(mistake(message, Cause::Told))
}

/// Leaves no address in the registers of arguments, which a callee may overwrite. Otherwise a next
/// call that lacks its `ierror` could find one of this call's variables there, and change it.
#[inline(always)]
pub fn clear_argument_registers() {
    // SAFETY: it only asks for values in registers.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!("", in("rdi") 0, in("rsi") 0, in("rdx") 0, in("rcx") 0, in("r8") 0, in("r9") 0);
        #[cfg(target_arch = "aarch64")]
        asm!("", in("x1") 0, in("x2") 0, in("x3") 0, in("x4") 0, in("x5") 0, in("x6") 0, in("x7") 0);
    }
}

/// Whether this is the first call from its place in the program.
fn is_first_from(caller: usize) -> bool {
    const PLACES: usize = 1024;
    static CACHE: [AtomicUsize; PLACES] = [const { AtomicUsize::new(0) }; PLACES];
    static CALLERS: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());
    let cached = &CACHE[hash::index::<PLACES>(caller)];
    cached.load(Relaxed) != caller && {
        cached.store(caller, Relaxed);
        lock(&CALLERS).insert(caller)
    }
}

/// Looks for an 8-byte variable where MPI takes 4 bytes. The compiler's flag alone proves nothing,
/// as a program that has it may declare its arguments to MPI with the right kind.
pub fn check_integer_sizes(context: Context) -> Checked {
    let call = context.call;
    if context.mpi.integer_size != 4 || !is_first_from(call.caller) {
        return Ok(());
    }
    let Some(scope) = debug_info::scope_with_wide_integers(call.caller) else { return Ok(()) };
    let is_integer =
        |form: Form| matches!(form, Form::Int(_) | Form::Ints) || form.kind().is_some();
    let integers = call.parameters().iter().filter(|it| is_integer(it.form) && context.is_read(it));
    let mut arguments =
        integers.map(|it| (Some(it), call.word(it.position))).chain([(None, call.ierror())]);
    let found =
        arguments.find_map(|(argument, address)| Some((argument, scope.wide_variable(address)?)));
    let Some((argument, variable)) = found else { return Ok(()) };
    let message = format!(
        "`{variable}` has 8-byte integers, as its file was compiled with {flag}, but {} takes 4-byte ones, and MPI_INTEGER is 4 bytes; compile without {flag}, or give MPI only integer(4) and name 8-byte data MPI_INTEGER8",
        context.mpi.name,
        flag = scope.flag
    );
    Err(Box::new(Mistake { argument, ..*mistake(message, Cause::Told) }))
}
