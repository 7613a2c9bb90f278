//! What a `dtype` stands for: an element, or an MPI datatype, which is derived for a record.

use pyo3::prelude::*;

use super::elements::{self, BYTES, Element};
use super::record::record_of;
use crate::arguments::{Given, Object};
use crate::handle::mpi4py::Slot;
use crate::handle::{self, state_if_ours};
use mpishim_sys::*;

/// A `dtype` argument as an element, and as the MPI datatype that it may be.
#[inline(always)]
pub fn read_dtype<'py>(dtype: Option<&Object<'py>>) -> PyResult<Meaning<'py>> {
    let Some(dtype) = dtype else { return Ok((None, None)) };
    meaning_of(dtype)
}

type Meaning<'py> = (Option<&'static Element>, Option<Object<'py>>);

fn meaning_of<'py>(it: &Object<'py>) -> PyResult<Meaning<'py>> {
    if let Some(element) = elements::by_dtype(it) {
        return Ok((Some(element), None));
    }
    let is_ours = state_if_ours(it).is_some_and(|it| it.get().kind == KIND_DATATYPE);
    if is_ours || Slot::of(it.py(), it.as_unbound(), KIND_DATATYPE).is_some() {
        return Ok((Some(BYTES), Some(it.clone())));
    }
    match record_of(it)? {
        None => Ok((Some(elements::from_dtype(Some(it))?), None)),
        Some(record) => Ok((Some(BYTES), Some(record.datatype))),
    }
}

/// What the status of a probe counts.
pub struct Unit {
    pub element: i32,
    datatype: Option<mpishim_handle>,
}

impl Unit {
    #[inline(always)]
    pub fn new(dtype: Given) -> PyResult<Self> {
        let (element, datatype) = read_dtype(dtype.unless_none())?;
        let datatype = handle::optional_raw(KIND_DATATYPE, datatype.as_ref())?;
        Ok(Self { element: element.unwrap_or(BYTES).code, datatype })
    }

    pub fn datatype(&self) -> *const mpishim_handle {
        handle::pointer_to(&self.datatype)
    }
}
