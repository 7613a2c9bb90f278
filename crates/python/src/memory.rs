//! Memory from `MPI_Alloc_mem`.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;

use crate::arguments::{Object, int64, type_name};
use crate::array::elements;
use crate::array::exports::Allocation;
use crate::buffer::Buffer;
use crate::entries::{fast, fast_function};
use crate::error::fail;
use crate::handle::{optional_raw, pointer_to};
use crate::threads::{MOST_BYTES_WITH_GIL, detached_unless, wait_unless};
use crate::transfer::poll_dropped;
use mpishim_sys::*;

/// Allocates memory through MPI, of bytes by default. It stays until `free_mem`.
#[pyfunction(signature = (nbytes, dtype = None, info = None))]
fn alloc_mem<'py>(
    nbytes: &Object<'py>,
    dtype: Option<&Object>,
    info: Option<&Object>,
) -> PyResult<Bound<'py, Buffer>> {
    let (py, element) = (nbytes.py(), elements::from_dtype(dtype)?.code);
    let (nbytes, info) = (int64(nbytes, "nbytes")?, optional_raw(KIND_INFO, info)?);
    Buffer::make(py, |it| {
        // SAFETY: the info is null or a local.
        let allocate = |out| unsafe { mpishim_alloc_mem(nbytes, element, pointer_to(&info), out) };
        it.fill_with(py, |out| {
            detached_unless(py, nbytes <= MOST_BYTES_WITH_GIL, || allocate(out))
        })?;
        it.allocation =
            Some(Arc::new(Allocation { loans: 0.into(), nbytes, must_free: true.into() }));
        Ok(())
    })
}

/// Frees what `alloc_mem` returned. This is refused while anything still uses the memory.
#[pyfunction]
fn free_mem(buffer: &Object) -> PyResult<()> {
    let Ok(it) = buffer.cast::<Buffer>() else {
        return fail!(
            ArgumentTypeError,
            ERR_ARGUMENT,
            "expected a Buffer from alloc_mem, not {}",
            type_name(buffer)
        );
    };
    poll_dropped(buffer.py());
    let it = it.get().described()?;
    let allocation = it.allocation.as_ref().filter(|it| it.must_free.load(Relaxed));
    if let Some(loans @ 1..) = allocation.map(|it| it.loans.load(Relaxed)) {
        return fail!(
            Error,
            ERR_PENDING,
            "{loans} array(s) or mapping(s) still view this memory; delete or unmap them first"
        );
    }
    // Given a copy, the library tells later users of the Buffer that it was freed.
    // SAFETY: the copy is a temporary.
    let free = || unsafe { mpishim_free_mem(&mut it.raw()) };
    let is_short = allocation.is_some_and(|it| it.nbytes <= MOST_BYTES_WITH_GIL);
    wait_unless(buffer.py(), is_short, free)?;
    allocation.iter().for_each(|it| it.must_free.store(false, Relaxed));
    Ok(())
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    let entry = fast!(attached, |_: PyAny, nbytes; dtype, info| {
        alloc_mem(nbytes, dtype.unless_none(), info.unless_none())
    });
    fast_function(module, wrap_pyfunction!(alloc_mem, module)?, entry)?;
    let entry = fast!(attached, |_: PyAny, buffer| free_mem(buffer));
    fast_function(module, wrap_pyfunction!(free_mem, module)?, entry)
}
