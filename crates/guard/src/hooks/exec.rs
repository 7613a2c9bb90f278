//! Keeps the guard in the programs that this one starts, though a script has set `LD_PRELOAD` or
//! cleared the environment, and says when one of them has an MPI that cannot be checked.

use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use super::next::next;
use crate::launch::{environment, programs};
use crate::reports::{findings, summary};
use crate::settings;

type List = *const *const c_char;

next! {
    EXECVE = c"execve": fn(*const c_char, List, List) -> c_int;
    EXECVPE = c"execvpe": fn(*const c_char, List, List) -> c_int;
    SPAWN = c"posix_spawn": fn(*mut c_void, *const c_char, *const c_void, *const c_void, List, List) -> c_int;
    SPAWNP = c"posix_spawnp": fn(*mut c_void, *const c_char, *const c_void, *const c_void, List, List) -> c_int;
}

unsafe extern "C" {
    static environ: List;
}

/// A child of `fork` must not be the first to ask the loader, whose lock another thread may have had.
pub fn prepare() {
    let _ = (EXECVE.get(), EXECVPE.get(), environment::libraries());
}

/// Calls `start` with the environment that the program is to have.
///
/// # Safety
/// `program` is null or a C string, and `given` null or a list of those that ends with null.
unsafe fn checked(
    program: *const c_char,
    given: List,
    replaces_us: bool,
    start: impl FnOnce(List) -> c_int,
) -> c_int {
    let Some(settings) = settings::get().filter(|_| !program.is_null()) else {
        return start(given);
    };
    // SAFETY: the caller's promise.
    let (program, mut variables) = unsafe {
        let pointers = (0..).take_while(|_| !given.is_null()).map(|index| *given.add(index));
        let variables: Vec<_> =
            pointers.take_while(|it| !it.is_null()).map(|it| CStr::from_ptr(it)).collect();
        (OsStr::from_bytes(CStr::from_ptr(program).to_bytes()), variables)
    };
    let value_of = |variable: &CStr, name: &str| {
        let value = variable.to_bytes().strip_prefix(name.as_bytes())?.strip_prefix(b"=")?;
        Some(OsStr::from_bytes(value).to_owned())
    };
    let get = |name: &str| variables.iter().find_map(|it| value_of(it, name));
    // The loader then only lists the program's libraries.
    if get("LD_TRACE_LOADED_OBJECTS").is_some() {
        return start(given);
    }
    if let Some(text) = programs::with_static_mpi(program) {
        summary::unchecked(&text);
        if replaces_us && settings::is_root() {
            findings::exit(findings::UNCHECKED);
        }
    }
    let changes = environment::changes(settings, get).unwrap_or_default();
    if changes.is_empty() {
        // After `vfork`, whatever is still allocated stays so in the parent.
        drop(variables);
        return start(given);
    }
    variables.retain(|it| changes.iter().all(|(name, _)| value_of(it, name).is_none()));
    let assignment = |(name, value): (&str, std::ffi::OsString)| {
        CString::new([name.as_bytes(), b"=", &value.into_vec()].concat())
    };
    let added: Vec<_> = changes.into_iter().flat_map(assignment).collect();
    let pointers = variables.iter().map(|it| it.as_ptr()).chain(added.iter().map(|it| it.as_ptr()));
    start(pointers.chain([std::ptr::null()]).collect::<Vec<_>>().as_ptr())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn execve(path: *const c_char, argv: List, given: List) -> c_int {
    // SAFETY: the program's arguments.
    unsafe { checked(path, given, true, |it| EXECVE.get()(path, argv, it)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn execvpe(name: *const c_char, argv: List, given: List) -> c_int {
    // SAFETY: the program's arguments.
    unsafe { checked(name, given, true, |it| EXECVPE.get()(name, argv, it)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn execv(path: *const c_char, argv: List) -> c_int {
    // SAFETY: the program's arguments.
    unsafe { execve(path, argv, environ) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn execvp(name: *const c_char, argv: List) -> c_int {
    // SAFETY: the program's arguments.
    unsafe { execvpe(name, argv, environ) }
}

macro_rules! spawn {
    ($($name:ident $next:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            child: *mut c_void, program: *const c_char, actions: *const c_void, attributes: *const c_void, argv: List, given: List,
        ) -> c_int {
            // SAFETY: the program's arguments.
            unsafe { checked(program, given, false, |it| $next.get()(child, program, actions, attributes, argv, it)) }
        }
    )*};
}

spawn!(posix_spawn SPAWN posix_spawnp SPAWNP);
