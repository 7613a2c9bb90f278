//! `mpishim exec` itself, for the Rust and the Python command.

use std::env;
use std::ffi::{CString, OsStr, OsString, c_char, c_int};
use std::process::Command;

use mpishim_loader::programs;

use crate::aliases::{self, EXEC, Folder};
use crate::refusal::REFUSED;
use crate::{exec, library};

/// Replaces this process with the program, on the launcher's MPI. It returns only if that fails,
/// with the reason and the exit status.
///
/// # Safety
/// `argv` is a list of C strings that ends with null, and has at least one.
#[unsafe(no_mangle)]
unsafe extern "C" fn mpishim_exec_(
    argv: *const *const c_char,
    status: &mut c_int,
) -> *const c_char {
    // SAFETY: the caller's promise.
    let argv = unsafe { programs::words(argv) };
    let reason;
    (*status, reason) = match command(argv[0]) {
        Ok(mut command) => programs::start(command.args(&argv[1..])),
        Err(reason) => (REFUSED, reason),
    };
    CString::new(reason).unwrap_or_default().into_raw()
}

fn command(program: &OsStr) -> Result<Command, String> {
    let folder = keeping_signals(Folder::make)?;
    let file = programs::find(program).unwrap_or_default();
    if programs::is_static(&file) {
        return Err(format!(
            "cannot translate {}: it is linked statically; link it with MPI's shared library",
            file.display()
        ));
    }
    library::check_file(&file, &folder)?;
    // Preloading these spares a second start, should the program's run path lead to its own MPI.
    // A guest's libraries may need the rest of that MPI, which would not load over a drop-in.
    let needed = programs::needed(&file);
    let is_guest =
        |abi| abi != folder.host_abi && needed.iter().any(|it| aliases::abi_of(it) == Some(abi));
    let own = aliases::names()
        .filter(|&(name, abi)| is_guest(abi) || needed.iter().any(|it| it == name.as_bytes()));
    let own = own.filter_map(|it| folder.alias(it.0.as_bytes()));
    let joined = |first: &OsStr, name| {
        let rest = env::var_os(name).filter(|it| !it.is_empty());
        [Some(first.to_owned()), rest]
            .into_iter()
            .flatten()
            .collect::<Vec<OsString>>()
            .join(":".as_ref())
    };
    let mut command = Command::new(program);
    command
        .env("LD_PRELOAD", exec::preloading([folder.path.join(EXEC)].into_iter().chain(own)))
        .env("LD_LIBRARY_PATH", joined(folder.path.as_os_str(), "LD_LIBRARY_PATH"))
        .env("ASAN_OPTIONS", joined(programs::ASAN_OPTION.as_ref(), "ASAN_OPTIONS"))
        .env("MPISHIM_LIBMPI", &folder.host_file)
        .env("MPI4PY_LIBMPI", &folder.host_file);
    Ok(command)
}

/// An MPI whose file does not tell its ABI is loaded, which may set handlers, as UCX does for SIGHUP. A signal that was ignored, as under
/// `nohup`, would then no longer be in the program.
fn keeping_signals<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: all zeros is an action, and each is put back as it was.
    unsafe {
        let read = |number| {
            let mut action: libc::sigaction = std::mem::zeroed();
            (libc::sigaction(number, std::ptr::null(), &mut action) == 0)
                .then_some((number, action))
        };
        let actions: Vec<_> = (1..=libc::SIGRTMAX()).filter_map(read).collect();
        let result = work();
        for (number, action) in actions {
            libc::sigaction(number, &action, std::ptr::null_mut());
        }
        result
    }
}
