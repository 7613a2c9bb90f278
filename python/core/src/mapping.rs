//! Mappings: a buffer as the data, count and datatype that MPI and libraries take.

use std::mem::{MaybeUninit, take};
use std::sync::Mutex;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;

use crate::arguments::{Object, refuse_pickling};
use crate::array::exports::Loan;
use crate::error::{fail, lock, wait, warn_of_leak};
use crate::generated::sys::*;
use crate::handle::methods::describe_datatype;
use crate::handle::mpi4py;
use crate::handle::state::{self as handle, CONSTANT_OBJECTS};

/// What `Buffer.map` returns. Leaving its `with` block, or `unmap`, writes the data back.
#[pyclass(frozen, weakref, dict, module = "mpishim")]
pub struct Mapping {
    raw: mpishim_mapping,
    is_read_only: bool,
    /// None once it is unmapped.
    loan: Mutex<Option<Loan>>,
    datatype: PyOnceLock<Py<PyAny>>,
    /// What `to_mpi4py` has given, and the memory object in each.
    messages: Mutex<Vec<[Py<PyAny>; 2]>>,
}

// SAFETY: the address is only handed on.
unsafe impl Send for Mapping {}
// SAFETY: nothing changes the address.
unsafe impl Sync for Mapping {}

impl Mapping {
    pub fn new(py: Python, buffer: &mpishim_buffer, options: u32, loan: Loan) -> PyResult<Self> {
        let mut raw = MaybeUninit::uninit();
        // SAFETY: the output is a local, which success fills.
        let raw = unsafe {
            wait(py, || mpishim_map(buffer, options, raw.as_mut_ptr()))
                .map(|()| raw.assume_init())?
        };
        let is_read_only = options & (MAP_WRITE | MAP_COPY) == 0;
        Ok(Self {
            raw,
            is_read_only,
            loan: Some(loan).into(),
            datatype: PyOnceLock::new(),
            messages: Mutex::default(),
        })
    }

    fn live(&self) -> PyResult<&mpishim_mapping> {
        if lock(&self.loan).is_none() {
            return fail!(
                ArgumentError,
                ERR_FREED,
                "this mapping has been unmapped; map the buffer again"
            );
        }
        Ok(&self.raw)
    }
}

#[pymethods]
impl Mapping {
    /// Where the data is.
    #[getter]
    fn address(&self) -> PyResult<usize> {
        Ok(self.live()?.address.expose_provenance())
    }

    /// How many of `datatype` there are.
    #[getter]
    fn count(&self) -> PyResult<i64> {
        Ok(self.live()?.count)
    }

    /// The datatype, which may be a derived one that lasts only as long as the mapping.
    #[getter]
    fn datatype<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let raw = self.live()?.datatype;
        let datatype = self.datatype.get_or_try_init(py, || {
            let borrowed = handle::wrap(&handle::class_of_kind(py, KIND_DATATYPE)?, raw)?;
            let row = handle::state(&borrowed)?.get().predefined_row(py);
            PyResult::Ok(
                row.and_then(|row| CONSTANT_OBJECTS[row].get(py))
                    .map_or(borrowed.unbind(), |it| it.clone_ref(py)),
            )
        })?;
        Ok(datatype.bind(py).clone())
    }

    /// mpi4py's [buffer, count, datatype]. Unmapping empties it.
    fn to_mpi4py<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (datatype, count) = (self.datatype(py)?, self.raw.count);
        let it = describe_datatype(&datatype)?;
        // The bytes from `address` on. A datatype with negative strides also reaches below it.
        let nbytes =
            (((count - 1) * it.extent).max(0) + it.true_lower_bound + it.true_extent).max(0);
        let module = mpi4py::require(py)?;
        let class = module.getattr("buffer").or_else(|_| module.getattr("memory"))?;
        let memory = class.call_method1(
            "fromaddress",
            (self.address()?, nbytes * count.min(1), self.is_read_only),
        )?;
        let message = PyList::new(
            py,
            [memory.clone(), count.into_bound_py_any(py)?, datatype.call_method0("to_mpi4py")?],
        )?;
        lock(&self.messages).push([message.clone().into_any().unbind(), memory.unbind()]);
        Ok(message)
    }

    /// Writes the data back if it was mapped for writing, and releases the mapping.
    fn unmap(&self, py: Python) -> PyResult<()> {
        let Some(_loan) = lock(&self.loan).take() else { return Ok(()) };
        let mut raw = self.raw;
        // SAFETY: the mapping is a local.
        let outcome = wait(py, || unsafe { mpishim_unmap(&mut raw) });
        let messages = take(&mut *lock(&self.messages));
        for [message, memory] in messages {
            message.call_method0(py, "clear").and_then(|_| memory.call_method0(py, "release"))?;
        }
        if let Some(datatype) = self.datatype.get(py).map(|it| it.bind(py))
            && handle::state(datatype)?.get().row.is_none()
        {
            let null = outcome.and_then(|()| handle::raw_of(KIND_DATATYPE, py.None().bind(py)))?;
            return handle::retire(
                datatype,
                "belonged to a mapping that has been unmapped; dup() it to keep it",
                null.native,
            );
        }
        outcome
    }

    fn __enter__(slf: Bound<Self>) -> PyResult<Bound<Self>> {
        slf.get().live().map(|_| slf.clone())
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, py: Python, _exception: &Object) -> PyResult<()> {
        self.unmap(py)
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        if lock(&self.loan).is_none() {
            return Ok("<mpishim.Mapping unmapped>".into());
        }
        Ok(format!(
            "<mpishim.Mapping of {} x {:?} at {:#x}>",
            self.raw.count,
            self.datatype(py)?,
            self.address()?
        ))
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let loan = lock(&self.loan).take();
        // Whoever has the address may still be using it.
        if loan.map(std::mem::forget).is_some() {
            let address = self.raw.address;
            warn_of_leak(&format!(
                "the mpishim.Mapping at {address:p} was never unmapped, so nothing was written back; use `with`"
            ));
        }
    }
}
