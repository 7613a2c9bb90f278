//! The functions that take a handle of any kind, ours or mpi4py's.

use pyo3::prelude::*;
use pyo3::types::PyType;

use super::classes;
use super::methods::{HandleBase, fortran_of, width};
use super::mpi4py::{self, Slot};
use super::state::{checked_raw, facts_of_class, raw_of, state_if_ours};
use crate::arguments::{Object, type_name};
use crate::error::fail;
use crate::generated::sys::*;

/// The kind of a handle, or of a class of handles.
#[inline(always)]
fn kind_of(handle: &Object) -> PyResult<i32> {
    #[cold]
    fn not_in_the_table(handle: &Object) -> PyResult<i32> {
        let given = handle.cast::<PyType>().cloned().unwrap_or_else(|_| handle.get_type());
        let ours = given.is_subclass_of::<HandleBase>()?.then(|| facts_of_class(&given).ok());
        match ours.unwrap_or_else(|| mpi4py::facts_of(&given)) {
            Some(facts) => Ok(facts.kind.into()),
            None => fail!(
                HandleTypeError,
                ERR_KIND,
                "expected a mpishim or mpi4py handle, not {}",
                type_name(handle)
            ),
        }
    }
    let facts = classes::find(handle.get_type_ptr());
    facts.map_or_else(|| not_in_the_table(handle), |it| Ok(it.kind.into()))
}

/// Return the size in bytes of the C handle, given a handle or its class, ours or mpi4py's.
#[pyfunction]
pub fn sizeof(handle: &Object) -> PyResult<usize> {
    width(handle.py(), kind_of(handle)?)
}

/// Return the C handle as an unsigned integer, given ours or mpi4py's.
#[pyfunction]
pub fn handleof(handle: &Object) -> PyResult<u64> {
    Ok(checked_raw(kind_of(handle)?, handle)?.native)
}

/// Return the Fortran integer for a handle, ours or mpi4py's.
#[pyfunction]
pub fn c2f(handle: &Object) -> PyResult<i32> {
    fortran_of(handle.py(), raw_of(kind_of(handle)?, handle)?)
}

/// The address of the C handle, ours or mpi4py's. It is valid while `handle` lives.
#[pyfunction]
pub fn addressof(handle: &Object) -> PyResult<usize> {
    let kind = kind_of(handle)?;
    checked_raw(kind, handle)?;
    let address = match state_if_ours(handle) {
        // SAFETY: the words are a handle.
        Some(it) => unsafe { mpishim_addressof(it.get().words.as_ptr().cast_mut().cast()) }.cast(),
        None => Slot::of(handle.py(), handle.as_unbound(), kind)
            .map(|it| it.address())
            .unwrap_or_default(),
    };
    Ok(address.expose_provenance())
}
