//! The functions that take a handle of any kind, ours or mpi4py's.

use pyo3::prelude::*;
use pyo3::types::PyType;

use super::argument::Argument;
use super::methods::HandleBase;
use super::mpi4py;
use super::object::info_of_class;
use super::values::{fortran_of, standard_fortran_of, width};
use crate::arguments::{Object, type_name};
use crate::cpython::recent::Repeated;
use crate::entries::{fast, fast_function};
use crate::error::fail;
use mpishim_sys::*;

/// The kind of a class of handles, or of a handle whose class is not in the table.
#[cold]
fn kind_of(handle: &Object) -> PyResult<i32> {
    let given = handle.cast::<PyType>().cloned().unwrap_or_else(|_| handle.get_type());
    let ours = given.is_subclass_of::<HandleBase>()?.then(|| info_of_class(&given).ok());
    match ours.unwrap_or_else(|| mpi4py::info_of(&given)) {
        Some(info) => Ok(info.kind.into()),
        None => fail!(
            HandleTypeError,
            ERR_KIND,
            "expected a mpishim or mpi4py handle, not {}",
            type_name(handle)
        ),
    }
}

/// Return the size in bytes of the C handle, given a handle or its class, ours or mpi4py's.
#[pyfunction]
fn sizeof(handle: &Object) -> PyResult<usize> {
    width(handle.py(), Argument::any(handle, kind_of)?.kind)
}

/// Return the C handle as an unsigned integer, given ours or mpi4py's.
#[pyfunction]
#[inline(always)]
fn handleof(handle: &Object) -> PyResult<Repeated> {
    Argument::any(handle, kind_of)?.native().map(Repeated::Unsigned)
}

/// Return the Fortran integer for a handle, ours or mpi4py's. With `standard` it is for code that was
/// built with mpishim-mpifort, whose named constants have other values.
#[pyfunction(signature = (handle, *, standard = false))]
#[inline(always)]
fn c2f(handle: &Object, standard: bool) -> PyResult<Repeated> {
    let (py, raw) = (handle.py(), Argument::any(handle, kind_of)?.raw(false)?);
    let integer = if standard { standard_fortran_of(py, raw) } else { fortran_of(py, raw) };
    Ok(Repeated::Signed(integer?.into()))
}

/// The address of the C handle, ours or mpi4py's. It is valid while `handle` lives.
#[pyfunction]
#[inline(always)]
fn addressof(handle: &Object) -> PyResult<Repeated> {
    let handle = Argument::any(handle, kind_of)?;
    handle.native()?;
    let address = match handle.state() {
        // SAFETY: the words are a handle.
        Some(it) => unsafe { mpishim_addressof(it.words.as_ptr().cast_mut().cast()) }.cast(),
        None => handle.slot()?.map_or(std::ptr::null_mut(), |it| it.address()),
    };
    Ok(Repeated::address(address.cast()))
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    fast_function(
        module,
        wrap_pyfunction!(sizeof, module)?,
        fast!(bare, |_: PyAny, handle| sizeof(handle)),
    )?;
    fast_function(
        module,
        wrap_pyfunction!(handleof, module)?,
        fast!(bare, |_: PyAny, handle| handleof(handle)),
    )?;
    fast_function(
        module,
        wrap_pyfunction!(c2f, module)?,
        fast!(bare, |_: PyAny, handle| c2f(handle, false)),
    )?;
    fast_function(
        module,
        wrap_pyfunction!(addressof, module)?,
        fast!(bare, |_: PyAny, handle| addressof(handle)),
    )
}
