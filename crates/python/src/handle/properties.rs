//! The properties of datatypes and communicators. They never change, so a handle caches them.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::cache::Property;
use super::object::{raw, state};
use super::state::State;
use crate::arguments::Object;
use crate::entries::fast_getters;
use crate::error::{name_of, ok};
use crate::lists;
use crate::threads::in_mpi;
use crate::threads::local;
use mpishim_sys::*;

/// The handle and the thread level are checked each time.
#[inline(always)]
pub fn property<'py, C, T: IntoPyObject<'py>>(
    handle: &Bound<'py, C>,
    which: Property,
    ask: impl FnOnce() -> PyResult<T>,
) -> PyResult<Object<'py>> {
    #[inline(never)]
    fn find_out<'py, T: IntoPyObject<'py>>(
        (py, state): (Python<'py>, &State),
        which: Property,
        ask: impl FnOnce() -> PyResult<T>,
    ) -> PyResult<Object<'py>> {
        let raw = state.copy();
        ask()?.into_bound_py_any(py).inspect(|answer| state.cache(which, raw, answer))
    }
    let (py, state) = (handle.py(), state(handle)?.get());
    let raw = state.raw(py)?;
    // SAFETY: the output is a temporary.
    ok(py, in_mpi(py, || unsafe { mpishim_to_value(raw, state.kind, &mut 0) }))?;
    state.cached(py, which).map_or_else(|| find_out((py, state), which, ask), Ok)
}

pub fn describe_datatype(datatype: &Object) -> PyResult<mpishim_datatype_info> {
    let (raw, mut info) = (raw(datatype)?, std::mem::MaybeUninit::uninit());
    // SAFETY: the output is a local, which success fills.
    unsafe {
        local(datatype.py(), || mpishim_datatype_describe(raw, info.as_mut_ptr()))
            .map(|()| info.assume_init())
    }
}

#[inline(always)]
fn of_datatype<'py, T: IntoPyObject<'py>>(
    datatype: &Bound<'py, DatatypeBase>,
    which: Property,
    pick: impl FnOnce(mpishim_datatype_info) -> T,
) -> PyResult<Object<'py>> {
    property(datatype, which, || describe_datatype(datatype.as_any()).map(pick))
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct DatatypeBase;

#[pymethods]
impl DatatypeBase {
    /// The bytes of data in one element.
    #[getter]
    #[inline(always)]
    fn size<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::SIZE, |it| it.size)
    }

    /// Where one element starts, in bytes.
    #[getter]
    #[inline(always)]
    fn lower_bound<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::LOWER_BOUND, |it| it.lower_bound)
    }

    /// The bytes from one element to the next.
    #[getter]
    #[inline(always)]
    fn extent<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::EXTENT, |it| it.extent)
    }

    /// The offset of an element's first byte of data.
    #[getter]
    #[inline(always)]
    fn true_lower_bound<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::TRUE_LOWER_BOUND, |it| it.true_lower_bound)
    }

    /// The bytes from an element's first byte of data to the end of its last.
    #[getter]
    #[inline(always)]
    fn true_extent<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::TRUE_EXTENT, |it| it.true_extent)
    }

    /// Whether MPI itself defines this datatype.
    #[getter]
    #[inline(always)]
    fn predefined<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::PREDEFINED, |it| it.predefined != 0)
    }

    /// The numbers of integers, addresses, large counts and datatypes, and the combiner.
    #[getter]
    #[inline(always)]
    fn envelope<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_datatype(slf, Property::ENVELOPE, |it| {
            let combiner = name_of("COMBINER_", it.combiner);
            (it.integers, it.addresses, it.large_counts, it.datatypes, combiner)
        })
    }
}

/// A tuple of what `ask` gives for each dimension.
#[inline(always)]
fn of_grid<'py, T: IntoPyObject<'py>>(
    comm: &Bound<'py, CommBase>,
    which: Property,
    ask: impl Fn(mpishim_handle, i32) -> PyResult<T>,
) -> PyResult<Object<'py>> {
    property(comm, which, || {
        let (py, raw, mut ndim, mut all) = (comm.py(), raw(comm)?, 0, Vec::new());
        // SAFETY: the output is a local.
        local(py, || unsafe { mpishim_comm_ndim(raw, &mut ndim) })?;
        (0..ndim).try_for_each(|axis| lists::push(&mut all, ask(raw, axis)?))?;
        PyTuple::new(py, all)
    })
}

fn dimension(py: Python, comm: mpishim_handle, axis: i32) -> PyResult<(i32, bool)> {
    let (mut extent, mut is_periodic) = (0, 0);
    // SAFETY: the outputs are locals.
    local(py, || unsafe { mpishim_comm_dimension(comm, axis, &mut extent, &mut is_periodic) })?;
    Ok((extent, is_periodic != 0))
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct CommBase;

#[pymethods]
impl CommBase {
    /// The number of ranks along each dimension of a Cartesian communicator.
    #[getter]
    #[inline(always)]
    fn dims<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_grid(slf, Property::DIMS, |comm, axis| Ok(dimension(slf.py(), comm, axis)?.0))
    }

    /// Whether each of its dimensions wraps round.
    #[getter]
    #[inline(always)]
    fn periods<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_grid(slf, Property::PERIODS, |comm, axis| Ok(dimension(slf.py(), comm, axis)?.1))
    }

    /// This rank's coordinates in it.
    #[getter]
    #[inline(always)]
    fn coords<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        of_grid(slf, Property::COORDS, |comm, axis| {
            let (py, mut rank, mut found) = (slf.py(), 0, 0);
            // SAFETY: the outputs are locals.
            unsafe {
                ok(py, in_mpi(py, || mpishim_comm_rank(comm, &mut rank)))?;
                local(py, || mpishim_comm_coordinate(comm, rank, axis, &mut found))?;
            }
            Ok(found)
        })
    }
}

pub fn add_fast_getters(py: Python) {
    fast_getters!(py, DatatypeBase: size, lower_bound, extent, true_lower_bound, true_extent, predefined, envelope);
    fast_getters!(py, CommBase: dims, periods, coords);
}
