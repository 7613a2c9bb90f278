//! Gives the compiled classes their free lists, and their entries without PyO3.

use pyo3::prelude::*;

use crate::array::producers::Producer;
use crate::buffer::{Buffer, construct};
use crate::cpython::{class_method, free_list, functions, slots};
use crate::handle::forms::{Copies, Description};
use crate::mapping::{Mapped, Mapping};
use crate::transfer::Transfer;
use crate::window::Lock;

pub fn install(py: Python) -> PyResult<()> {
    functions::find_all();
    slots::inspect(&py.get_type::<Buffer>());
    free_list::install::<Buffer>(py);
    free_list::install::<Copies>(py);
    free_list::install::<Description>(py);
    free_list::install::<Mapped>(py);
    free_list::install::<Mapping>(py);
    free_list::install::<Producer>(py);
    free_list::install::<Transfer>(py);
    free_list::install::<Lock>(py);
    crate::buffer::add_fast_entries(py)?;
    crate::handle::forms::add_fast_entries(py)?;
    crate::handle::info::add_fast_entries(py)?;
    crate::handle::methods::add_fast_entries(py)?;
    crate::handle::properties::add_fast_getters(py);
    crate::mapping::add_fast_getters(py);
    crate::status::add_fast_entries(py)?;
    crate::transfer::add_fast_getters(py);
    crate::window::add_fast_entries(py)?;
    class_method::bind(&py.get_type::<Buffer>(), &["from_address", "from_param"])?;
    construct::install(py)
}
