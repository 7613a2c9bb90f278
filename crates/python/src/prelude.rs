//! The names that the generated calls use.

pub use std::ptr::null_mut;

pub use pyo3::prelude::*;

pub use crate::arguments::{
    ABSENT, Argument, Given, Object, choice, int32, int64, rank_object, rank_of,
};
pub use crate::array::unit::Unit;
pub use crate::blocks::{Blocks, Lists, integers};
pub(crate) use crate::entries::{fast, fast_function, fast_getters, fast_methods};
pub use crate::error::ok;
pub(crate) use crate::handle::{self, NO_HANDLE, Property, operation, properties::property};
pub use crate::lists::Space;
pub use crate::names::Names;
pub use crate::operand::{Operand, Room, Unused};
pub use crate::status::Status;
pub use crate::threads::{in_mpi, local, wait, wait_on_any_thread, wait_unless};
pub(crate) use crate::transfer::{self, MODES, Transfer};
pub(crate) use crate::window;
pub use mpishim_sys::*;
