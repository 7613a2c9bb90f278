//! What CPython offers for speed, and PyO3 or the stable ABI of 3.11 does not.

pub mod arenas;
pub mod builtin;
pub mod class_method;
pub mod free_list;
pub mod functions;
pub mod gil_cell;
pub mod inherited;
pub mod recent;
pub mod slots;

/// False in a free-threaded build, whose objects have a longer header.
pub const HAS_GIL: bool = size_of::<pyo3::ffi::PyObject>() == 2 * size_of::<usize>();
