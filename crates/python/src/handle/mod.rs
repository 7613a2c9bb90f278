//! Handles. Their classes are ctypes types, since ctypes cuts the result of any other `restype` to
//! an `int`. So the methods come from base classes with no fields, and the state is in a slot.

mod aliases;
mod argument;
mod cache;
mod classes;
pub mod forms;
pub mod functions;
pub mod info;
pub mod methods;
pub mod mpi4py;
mod object;
mod ownership;
pub mod pointer;
mod predefined;
pub mod properties;
pub mod setup;
mod state;
mod to_mpi4py;
mod values;

pub use self::argument::{Argument, borrow, operation, optional_raw, pointer_to, raw_of, refuse};
pub use self::cache::Property;
pub use self::object::{class_of_kind, from_call, make, raw, state, state_if_ours, wrap};
pub use self::ownership::{free, invalidate};
pub use self::predefined::{CONSTANT_OBJECTS, predefined_row};
pub use self::state::{NO_HANDLE, Reason, State};
pub use self::to_mpi4py::to_mpi4py;

/// The classes' names, from `KIND_COMM` on.
pub const KINDS: [&str; 11] = [
    "Comm",
    "Group",
    "Info",
    "Win",
    "Datatype",
    "Op",
    "Request",
    "Message",
    "File",
    "Errhandler",
    "Session",
];

pub fn kind_name(kind: i32) -> &'static str {
    KINDS[kind as usize - 1]
}
