//! Everything that mpishim asks of the operating system.

mod dependencies;
mod heap;
mod loader;
pub(crate) mod pages;
mod peek;

pub(crate) use dependencies::dependencies;
pub(crate) use heap::Heap;
pub(crate) use loader::{
    Library, data_segment, file_of, generation, global_symbol, objects, symbol_size,
};
pub(crate) use peek::{peek, peek_into};

/// Ends the process at once, without its exit handlers.
pub(crate) fn exit(code: i32) -> ! {
    // SAFETY: always safe.
    unsafe { libc::_exit(code) }
}
