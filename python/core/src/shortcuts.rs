//! Gives the classes whose objects are short-lived their quicker ways to be made and dropped.

use pyo3::prelude::*;

use crate::array::producers::Producer;
use crate::buffer::{Buffer, construct};
use crate::cpython::{functions, slots, spares};
use crate::mapping::{Mapped, Mapping};
use crate::transfer::Transfer;

pub fn install(py: Python) -> PyResult<()> {
    functions::find_all();
    slots::learn(&py.get_type::<Buffer>());
    spares::install::<Buffer>(py);
    spares::install::<Mapped>(py);
    spares::install::<Mapping>(py);
    spares::install::<Producer>(py);
    spares::install::<Transfer>(py);
    construct::install(py)
}
