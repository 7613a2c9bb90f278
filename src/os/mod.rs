//! Everything that mpishim asks of the operating system.

mod dependencies;
mod heap;
mod loader;
mod object_file;
pub(crate) mod pages;
mod peek;
mod process;
/// cbindgen:ignore
mod stack;

pub(crate) use dependencies::dependencies;
pub(crate) use heap::Heap;
pub(crate) use loader::{
    Library, data_segment, extent_of, file_of, generation, global_symbol, objects,
    objects_with_bases, symbol_size,
};
pub(crate) use object_file::{ObjectFile, Symbol};
pub(crate) use peek::{peek, peek_into};
pub(crate) use process::{Process, ancestors, host_name};
pub(crate) use stack::has_no_caller_in;

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Sets a variable that is not set. It is for just before `MPI_Init`, which sets variables too.
pub(crate) fn set_default(name: &str, value: &std::path::Path) {
    if std::env::var_os(name).is_none() {
        // SAFETY: no other thread may use the environment while MPI is initialised.
        unsafe { std::env::set_var(name, value) };
    }
}

pub(crate) fn at_exit(handler: extern "C" fn()) {
    // SAFETY: the loader runs the handler if this library is unloaded first.
    unsafe { libc::atexit(handler) };
}

/// Ends the process at once, without its exit handlers.
pub(crate) fn exit(code: i32) -> ! {
    // SAFETY: always safe.
    unsafe { libc::_exit(code) }
}
