//! Places a crash inside a call, and then does what the program asked for that signal. The program
//! sets and reads its handlers as if the guard's were not in front of them.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use libc::{SA_SIGINFO, SIG_DFL, SIG_IGN, sighandler_t, siginfo_t};

use super::next::next;
use crate::loader::objects;
use crate::loader::owners::{self, Owner};
use crate::reports::failure::{self, Failure};

next! {
    SIGACTION = c"sigaction": fn(c_int, *const libc::sigaction, *mut libc::sigaction) -> c_int;
    SIGNAL = c"signal": fn(c_int, sighandler_t) -> sighandler_t;
}

struct Watched {
    number: c_int,
    name: &'static str,
    /// What the program has set.
    handler: AtomicUsize,
    takes_info: AtomicBool,
}

const fn watched(number: c_int, name: &'static str) -> Watched {
    Watched { number, name, handler: AtomicUsize::new(SIG_DFL), takes_info: AtomicBool::new(false) }
}

static WATCHED: [Watched; 5] = [
    watched(libc::SIGSEGV, "SIGSEGV"),
    watched(libc::SIGBUS, "SIGBUS"),
    watched(libc::SIGFPE, "SIGFPE"),
    watched(libc::SIGILL, "SIGILL"),
    watched(libc::SIGABRT, "SIGABRT"),
];

/// False in a process that has no MPI.
static IS_WATCHING: AtomicBool = AtomicBool::new(false);

pub fn watch() {
    if !IS_WATCHING.swap(true, Relaxed) {
        SIGNAL.get();
        WATCHED.iter().for_each(Watched::stand_in_front);
    }
}

fn ours() -> sighandler_t {
    (on_signal as *const ()).addr()
}

impl Watched {
    fn find(number: c_int) -> Option<&'static Self> {
        WATCHED.iter().find(|it| it.number == number && IS_WATCHING.load(Relaxed))
    }

    /// Puts our handler in place of the one that is set, with the same mask and flags.
    fn stand_in_front(&self) {
        // SAFETY: all zeros is an action, and our handler has the signature for `SA_SIGINFO`.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            SIGACTION.get()(self.number, std::ptr::null(), &mut action);
            if action.sa_sigaction != SIG_IGN && action.sa_sigaction != ours() {
                self.handler.store(action.sa_sigaction, Relaxed);
                self.takes_info.store(action.sa_flags & SA_SIGINFO != 0, Relaxed);
                (action.sa_sigaction, action.sa_flags) = (ours(), action.sa_flags | SA_SIGINFO);
                SIGACTION.get()(self.number, &action, std::ptr::null_mut());
            }
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sigaction(
    number: c_int,
    new: *const libc::sigaction,
    old: *mut libc::sigaction,
) -> c_int {
    // SAFETY: the program's arguments.
    let result = unsafe { SIGACTION.get()(number, new, old) };
    if let (Some(signal), 0) = (Watched::find(number), result) {
        // SAFETY: it is null, or has just been filled.
        if let Some(old) = unsafe { old.as_mut() }.filter(|it| it.sa_sigaction == ours()) {
            old.sa_sigaction = signal.handler.load(Relaxed);
            old.sa_flags &= if signal.takes_info.load(Relaxed) { !0 } else { !SA_SIGINFO };
        }
        signal.stand_in_front();
    }
    result
}

#[unsafe(no_mangle)]
unsafe extern "C" fn signal(number: c_int, new: sighandler_t) -> sighandler_t {
    // SAFETY: the program's arguments.
    let old = unsafe { SIGNAL.get()(number, new) };
    let Some(signal) = Watched::find(number) else { return old };
    let old = if old == ours() { signal.handler.load(Relaxed) } else { old };
    signal.stand_in_front();
    old
}

/// Whether a handler is one that prints a backtrace and ends the process.
fn is_of_a_runtime(handler: sighandler_t) -> bool {
    const RUNTIMES: [&str; 7] =
        ["libgfortran", "libifcore", "libopen-pal", "libucs", "libpsm", "libinfinipath", "libasan"];
    let is_runtime = |it: objects::Object| {
        !it.is_executable()
            && RUNTIMES
                .iter()
                .any(|name| it.name().windows(name.len()).any(|it| it == name.as_bytes()))
    };
    objects::at(handler).is_some_and(is_runtime)
}

extern "C-unwind" fn on_signal(
    number: c_int,
    info: &mut siginfo_t,
    context: &mut libc::ucontext_t,
) {
    /// The page is there, but its rights forbid the access.
    const PROTECTED: c_int = 2;
    let Some(signal) = Watched::find(number) else { return };
    let (handler, is_fault) = (signal.handler.load(Relaxed), info.si_code > 0);
    // A program that protects pages on purpose lets the access go on from its handler.
    let may_go_on = || {
        number == libc::SIGSEGV
            && info.si_code == PROTECTED
            && handler != SIG_DFL
            && !is_of_a_runtime(handler)
    };
    if !may_go_on() {
        #[cfg(target_arch = "x86_64")]
        let instruction = context.uc_mcontext.gregs[libc::REG_RIP as usize] as usize;
        #[cfg(target_arch = "aarch64")]
        let instruction = context.uc_mcontext.pc as usize;
        let is_access = is_fault && matches!(number, libc::SIGSEGV | libc::SIGBUS);
        // SAFETY: these signals have an address.
        let address = is_access.then(|| unsafe { info.si_addr() }.addr());
        let failure = Failure::Signal { name: signal.name, instruction, address };
        match is_access && owners::of(instruction) == Some(Owner::Portable) {
            true => failure::place_in_portable(failure, instruction),
            false => failure::place_here(failure),
        }
    }
    // SAFETY: the program gave the handler this signature.
    unsafe {
        if handler == SIG_DFL {
            // After a fault the instruction runs again, so that a core dump shows it.
            SIGNAL.get()(number, SIG_DFL);
            if !is_fault {
                libc::raise(number);
            }
        } else {
            // One that takes only the number ignores the rest.
            type Handler = extern "C-unwind" fn(c_int, *mut siginfo_t, *mut c_void);
            std::mem::transmute::<usize, Handler>(handler)(
                number,
                info,
                std::ptr::from_mut(context).cast(),
            );
        }
    }
}
