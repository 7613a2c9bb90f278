//! What a rank prints itself, because it cannot reach the first rank's report. Only our commands
//! allow that.

use std::io::Write;
use std::sync::{Mutex, Once};

use crate::error::lock;
use crate::os;

static ALLOWED: Once = Once::new();
static LAST_WORDS: Mutex<Option<String>> = Mutex::new(None);

pub(crate) fn allow() {
    extern "C" fn say_last_words() {
        lock(&LAST_WORDS).take().map(print);
    }
    ALLOWED.call_once(|| os::at_exit(say_last_words));
}

/// Prints a problem, and tells whether it could.
pub(super) fn print(problem: impl std::fmt::Display) -> bool {
    let line = format!("mpishim: {problem}\n");
    ALLOWED.is_completed() && std::io::stderr().write_all(line.as_bytes()).is_ok()
}

/// Runs a step in which MPI may end the process, and prints the problem if it does.
pub(super) fn if_fatal<T>(problem: String, step: impl FnOnce() -> T) -> T {
    *lock(&LAST_WORDS) = Some(problem);
    let result = step();
    *lock(&LAST_WORDS) = None;
    result
}
