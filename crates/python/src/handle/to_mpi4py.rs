//! Makes an mpi4py object of one of our handles.

use mpishim_sys::*;
use pyo3::prelude::*;

use super::aliases;
use super::mpi4py::{self, Subclass};
use super::object::state;
use super::predefined::predefined_row;
use super::state::{State, is_tracked};
use super::values::is_null;
use crate::arguments::Object;
use crate::error::{fail, ok};

pub fn to_mpi4py<'py>(handle: &Object<'py>, persistent: bool) -> PyResult<Object<'py>> {
    let (py, object) = (handle.py(), state(handle)?);
    let (state, raw) = (object.get(), object.get().checked(py)?);
    if persistent && state.kind != KIND_REQUEST {
        return fail!(ArgumentError, ERR_ARGUMENT, "only a Request can be persistent");
    }
    let is_prequest = state.kind == KIND_REQUEST && (persistent || came_from_prequest(py, state)?);
    let mut subclass = is_prequest.then_some(Subclass::Prequest);
    if is_null(py, raw)? {
        // A function may write a handle to it, so it is shared with nobody.
        return mpi4py::Maker::of(py, state.kind, subclass)?.make(raw.native);
    }
    if !is_tracked(raw)
        && let Some(row) = predefined_row(py, state)
        && let Some(constant) = mpi4py::constant(py, row, raw.native)?
    {
        return Ok(constant);
    }
    if state.kind == KIND_COMM {
        subclass = Some(subclass_of_comm(py, raw)?);
    }
    let maker = mpi4py::Maker::of(py, state.kind, subclass)?;
    let fits = |it: &Object| maker.could_have_made(it, raw.native);
    aliases::get_or_make(object, is_prequest, fits, || maker.make(raw.native))
}

/// Like every conversion, it works on any thread.
#[inline(always)]
fn subclass_of_comm(py: Python, comm: mpishim_handle) -> PyResult<Subclass> {
    let (mut is_inter, mut topology) = (0, TOPOLOGY_NONE);
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_comm_is_inter(comm, &mut is_inter) })?;
    if is_inter != 0 {
        return Ok(Subclass::Intercomm);
    }
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_comm_topology(comm, &mut topology) })?;
    Ok(match topology {
        TOPOLOGY_CARTESIAN => Subclass::Cartcomm,
        TOPOLOGY_GRAPH => Subclass::Graphcomm,
        TOPOLOGY_DISTRIBUTED_GRAPH => Subclass::Distgraphcomm,
        _ => Subclass::Intracomm,
    })
}

fn came_from_prequest(py: Python, state: &State) -> PyResult<bool> {
    let Some(source) = &state.source else { return Ok(false) };
    source.bind(py).is_instance(Subclass::Prequest.class(py)?)
}
