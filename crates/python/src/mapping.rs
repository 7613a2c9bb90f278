//! Mappings: a buffer as the data, count and datatype that MPI and libraries take.

use std::mem::{MaybeUninit, take};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};

use crate::arguments::{Object, refuse_pickling};
use crate::array::exports::{Loan, View};
use crate::array::layout::{Layout, nbytes};
use crate::buffer::described::Described;
use crate::cpython::free_list::{self, free_list};
use crate::cpython::gil_cell::GilCell;
use crate::cpython::recent::Repeated;
use crate::entries::fast_getters;
use crate::error::{Failure, fail, ok, warn_of_leak};
use crate::handle::mpi4py;
use crate::handle::properties::describe_datatype;
use crate::handle::{self, CONSTANT_OBJECTS, Reason};
use crate::lists;
use crate::threads::detached;
use crate::threads::in_mpi;
use mpishim_sys::*;

/// The library's mapping. A message or an address keeps it, so it can outlast its `Mapping`.
#[pyclass(frozen, module = "mpishim._core")]
pub struct Mapped {
    raw: mpishim_mapping,
    /// Whether it is a copy that unmapping writes back.
    writes_back: bool,
    is_mapped: AtomicBool,
    /// None once it is unmapped.
    loan: GilCell<Option<Loan>>,
}

// SAFETY: the address is only handed on.
unsafe impl Send for Mapped {}
// SAFETY: nothing changes the address.
unsafe impl Sync for Mapped {}

impl Drop for Mapped {
    fn drop(&mut self) {
        let Some(loan) = self.loan.get_mut().take() else {
            return;
        };
        let (address, mut fate) = (self.raw.address, String::new());
        if self.writes_back {
            // SAFETY: the mapping is ours, and the loan keeps its buffer alive.
            let result = unsafe { mpishim_unmap(&mut self.raw) };
            if result != OK {
                fate = format!(", and writing it back failed: {}", Failure::last(result).message);
            }
        } else {
            // Nothing is lost by keeping it, and a send whose request was dropped may still read it.
            std::mem::forget(loan);
        }
        warn_of_leak(&format!(
            "the mpishim.Mapping at {address:p} was never unmapped{fate}; use `with`"
        ));
    }
}

/// What `Buffer.map` returns. Leaving its `with` block, or `unmap`, writes the data back.
#[pyclass(frozen, weakref, dict, module = "mpishim")]
pub struct Mapping {
    mapped: Py<Mapped>,
    is_read_only: bool,
    datatype: PyOnceLock<Py<PyAny>>,
    messages: GilCell<Messages>,
}

#[derive(Default)]
struct Messages {
    /// What `to_mpi4py` has given, and the memory object in each.
    given: Vec<(Py<PyList>, Py<PyAny>)>,
    /// The arguments that make each memory object, once there has been one.
    arguments: Option<Py<PyTuple>>,
}

free_list!(Mapped, |it: &mut Mapped, _| it.loan.get_mut().is_none());
free_list!(Mapping);

fn references(object: *mut pyo3::ffi::PyObject) -> isize {
    // SAFETY: the only caller holds a reference to it.
    unsafe { pyo3::ffi::Py_REFCNT(object) }
}

/// Makes a call about a mapping. One that only hands out the buffer's own memory keeps the GIL.
#[inline(always)]
fn call(py: Python, is_only_lent: bool, call: impl FnOnce() -> i32) -> PyResult<()> {
    ok(py, if is_only_lent { in_mpi(py, call) } else { detached(py, call) })
}

impl Mapping {
    #[inline]
    pub fn new<'py>(
        py: Python<'py>,
        buffer: &Described,
        options: u32,
        loan: Loan,
    ) -> PyResult<Bound<'py, Self>> {
        let layout = buffer.in_order_of_travel();
        // A larger count would need a derived datatype.
        let is_only_lent = options & MAP_COPY == 0
            && buffer.is_idle()
            && buffer.is_contiguous()
            && nbytes(layout.shape, layout.item_size) <= i32::MAX.into();
        let mut raw = MaybeUninit::uninit();
        // SAFETY: the output is a local, which success fills.
        let raw = unsafe {
            call(py, is_only_lent, || mpishim_map(buffer.as_ptr(), options, raw.as_mut_ptr()))?;
            raw.assume_init()
        };
        let writes_back = options & MAP_WRITE != 0 && raw.address != layout.address;
        let mapped = free_list::make(py, || Mapped {
            raw,
            writes_back,
            is_mapped: true.into(),
            loan: GilCell::new(Some(loan)),
        })?
        .unbind();
        let is_read_only = options & (MAP_WRITE | MAP_COPY) == 0;
        let (datatype, messages) = (PyOnceLock::new(), GilCell::default());
        free_list::make(py, || Self { mapped, is_read_only, datatype, messages })
    }

    #[inline(always)]
    fn live(&self) -> PyResult<&mpishim_mapping> {
        if !self.mapped.get().is_mapped.load(Relaxed) {
            return fail!(
                ArgumentError,
                ERR_FREED,
                "this mapping has been unmapped; map the buffer again"
            );
        }
        Ok(&self.mapped.get().raw)
    }

    /// Notes a message for `unmap` to empty. Before the list grows, it drops those that the program
    /// has dropped.
    fn note(&self, message: &Bound<PyList>, memory: &Object) -> PyResult<()> {
        let py = message.py();
        let mut given = self.messages.with(py, |it| take(&mut it.given));
        let mut outcome = Ok(());
        if given.len() == given.capacity() {
            // The second reference to the memory is the message's own.
            let is_dropped = |(message, memory): &mut (Py<PyList>, Py<PyAny>)| {
                let message = message.bind(py);
                let holds_memory = || message.get_item(0).is_ok_and(|it| it.is(&*memory));
                references(message.as_ptr()) == 1
                    && (references(memory.as_ptr()) == 1
                        || references(memory.as_ptr()) == 2 && holds_memory())
            };
            for (message, memory) in given.extract_if(.., is_dropped) {
                message.drop_ref(py);
                memory.drop_ref(py);
            }
            let kept = given.len();
            outcome = lists::reserve(&mut given, kept + 1);
        }
        if outcome.is_ok() {
            given.push((message.clone().unbind(), memory.clone().unbind()));
        }
        self.messages.with(py, |it| match it.given.is_empty() {
            true => it.given = given,
            false => it.given.append(&mut given),
        });
        outcome
    }

    /// Whether mpi4py's buffer objects must keep the mapping, which is written back at its end.
    fn is_kept_by_messages(&self) -> bool {
        let mapped = self.mapped.get();
        mapped.writes_back && !mapped.raw.address.is_null()
    }

    /// The arguments of mpi4py's `frombuffer` if so, and otherwise of its `fromaddress`.
    #[inline(never)]
    fn arguments<'py>(&self, datatype: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, it) = (datatype.py(), describe_datatype(datatype)?);
        let &mpishim_mapping { address, count, .. } = self.live()?;
        // A datatype with negative strides also reaches below the address.
        let end = ((count - 1) * it.extent).max(0) + it.true_lower_bound + it.true_extent;
        let nbytes = end.max(0) * count.min(1);
        if !self.is_kept_by_messages() {
            return (address.expose_provenance(), nbytes, self.is_read_only).into_pyobject(py);
        }
        let _loan = Loan::new(self.mapped.clone_ref(py).into_any(), None);
        let layout = Layout { address, item_size: 1, shape: vec![nbytes], strides: vec![1] };
        (View { _loan, layout, format: c"B", is_read_only: false },).into_pyobject(py)
    }

    /// A new buffer object of mpi4py's.
    fn memory<'py>(&self, datatype: &Object<'py>) -> PyResult<Object<'py>> {
        static MAKERS: PyOnceLock<[Py<PyAny>; 2]> = PyOnceLock::new();
        let py = datatype.py();
        let makers = MAKERS.get_or_try_init(py, || {
            let module = mpi4py::require(py)?;
            let class = module.getattr("buffer").or_else(|_| module.getattr("memory"))?;
            PyResult::Ok(
                [class.getattr("fromaddress")?, class.getattr("frombuffer")?].map(Bound::unbind),
            )
        })?;
        let cached = self.messages.with(py, |it| Some(it.arguments.as_ref()?.bind(py).clone()));
        let cache = |made: &Bound<PyTuple>| {
            self.messages.with(py, |it| it.arguments.replace(made.clone().unbind()));
        };
        let arguments = cached.map_or_else(|| self.arguments(datatype).inspect(cache), Ok)?;
        makers[usize::from(self.is_kept_by_messages())].bind(py).call1(arguments)
    }
}

#[pymethods]
impl Mapping {
    /// Where the data is.
    #[getter]
    #[inline(always)]
    fn address<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let py = slf.py();
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let address = Repeated::address(slf.get().live()?.address);
        if !slf.get().mapped.get().writes_back {
            return address.into_bound_py_any(py);
        }
        let address = CLASS.import(py, "mpishim._address", "Address")?.call1((address,))?;
        address.setattr(intern!(py, "_mapped"), &slf.get().mapped).map(|()| address)
    }

    /// How many of `datatype` there are.
    #[getter]
    #[inline(always)]
    fn count(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(slf.get().live()?.count)
    }

    /// The datatype, which may be a derived one that lasts only as long as the mapping.
    #[getter]
    #[inline(always)]
    fn datatype<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let py = slf.py();
        let raw = slf.get().live()?.datatype;
        let datatype = slf.get().datatype.get_or_try_init(py, || {
            let borrowed = handle::wrap(&handle::class_of_kind(py, KIND_DATATYPE)?, raw)?;
            let row = handle::predefined_row(py, handle::state(&borrowed)?.get());
            let constant = row.and_then(|row| CONSTANT_OBJECTS[row].get(py));
            PyResult::Ok(constant.map_or(borrowed, |it| it.bind(py).clone()).unbind())
        })?;
        Ok(datatype.bind(py).clone())
    }

    /// mpi4py's [buffer, count, datatype]. Unmapping empties it.
    fn to_mpi4py<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyList>> {
        let (py, it) = (slf.py(), slf.get());
        let (datatype, count) = (Self::datatype(slf)?, it.live()?.count);
        let memory = it.memory(&datatype)?;
        let (count, datatype) =
            (count.into_bound_py_any(py)?, handle::to_mpi4py(&datatype, false)?);
        let message = PyList::new(py, [memory.clone(), count, datatype])?;
        it.note(&message, &memory).map(|()| message)
    }

    /// Writes the data back if it was mapped for writing, and releases the mapping.
    fn unmap(&self, py: Python) -> PyResult<()> {
        let (mapped, mut is_first) = (self.mapped.get(), false);
        if !mapped.is_mapped.load(Relaxed) {
            return Ok(());
        }
        // A thread that is refused leaves it mapped.
        let outcome = call(py, mapped.raw.serial == 0, || {
            is_first = mapped.is_mapped.swap(false, Relaxed);
            // SAFETY: the mapping is a temporary.
            if is_first { unsafe { mpishim_unmap(&mut { mapped.raw }) } } else { OK }
        });
        if !is_first {
            return outcome;
        }
        let _loan = mapped.loan.with(py, Option::take);
        for (message, memory) in self.messages.with(py, take).given {
            message.call_method0(py, intern!(py, "clear"))?;
            memory.call_method0(py, intern!(py, "release"))?;
        }
        if let Some(datatype) = self.datatype.get(py).map(|it| it.bind(py))
            && handle::state(datatype)?.get().row.is_none()
        {
            let null = outcome.and_then(|()| handle::raw_of(KIND_DATATYPE, py.None().bind(py)))?;
            return handle::invalidate(datatype, Reason::Unmapped, null.native);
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

    fn __repr__(slf: &Bound<Self>) -> PyResult<String> {
        let Ok(&mpishim_mapping { count, address, .. }) = slf.get().live() else {
            return Ok("<mpishim.Mapping unmapped>".into());
        };
        Ok(format!(
            "<mpishim.Mapping of {count} x {:?} at {:#x}>",
            Self::datatype(slf)?,
            address.addr()
        ))
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }
}

pub fn add_fast_getters(py: Python) {
    fast_getters!(py, Mapping: address, count, datatype, to_mpi4py);
}
