//! The library that `mpishim run` preloads. It checks a program's MPI calls with libmpishim.
//!
//! It defines none of MPI's names, since a program may test whether a function exists, or whether
//! MPI is loaded. Instead `redirect` makes the loader give a thunk for each definition that there is.
//! A call goes from its thunk to `fast_path`, and to `intercept` unless the caches know its arguments.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

mod call;
mod callers;
mod checks;
mod command;
mod effects;
mod fast_path;
mod hooks;
mod intercept;
mod launch;
mod life_cycle;
mod loader;
mod memory;
mod mpi;
mod records;
mod redirect;
mod reports;
mod settings;
mod table;
mod thread;

use std::sync::Once;

/// The C runtime's start-up code calls this in every object that is loaded, after the loader has
/// bound it and before its constructors. Wrapping `dlopen` would change the paths that it searches.
#[unsafe(no_mangle)]
pub extern "C" fn __gmon_start__() {
    on_load();
}

/// For a program that was compiled with `-pg`, whose own `__gmon_start__` hides ours.
#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = on_load;

extern "C" fn on_load() {
    static START: Once = Once::new();
    settings::read();
    if settings::get().is_some() {
        START.call_once(|| {
            hooks::free::prepare();
            hooks::exec::prepare();
            hooks::exit::watch();
        });
        redirect::new_objects();
    }
}
