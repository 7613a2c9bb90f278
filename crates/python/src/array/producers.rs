//! What the framework behind an array says of it, beyond where its elements are.

use std::ffi::c_void;

use pyo3::exceptions::{PyException, PyKeyError, PyNotImplementedError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyMemoryView, PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit, intern};

use super::dlpack::{self, Tensor};
use crate::arguments::{Object, pointer_or_null, type_name};
use crate::cpython::free_list::free_list;
use crate::cpython::functions::{attribute, call_method, has_buffer_protocol};
use crate::device::{Gpu, on_gpu};
use crate::error::{brief, exception, fail};
use crate::threads::wait_on_any_thread;
use mpishim_sys::*;

/// Each attribute that an array is asked for here.
pub const ATTRIBUTES: [&str; 5] =
    ["__array_interface__", "__cuda_array_interface__", "__dlpack__", "is_conj", "is_neg"];

#[derive(Clone, Copy, PartialEq)]
pub enum Attribute {
    HostInterface,
    CudaInterface,
    Dlpack,
    IsConjugated,
    IsNegated,
}

impl Attribute {
    fn name(self, py: Python<'_>) -> &Bound<'_, PyString> {
        static NAMES: PyOnceLock<[Py<PyString>; ATTRIBUTES.len()]> = PyOnceLock::new();
        let make = || ATTRIBUTES.map(|name| PyString::intern(py, name).unbind());
        NAMES.get_or_init(py, make)[self as usize].bind(py)
    }

    pub fn of<'py>(self, source: &Object<'py>) -> PyResult<Option<Object<'py>>> {
        attribute(source, self.name(source.py()))
    }
}

fn refusal(source: &Object, protocol: &str, cause: PyErr) -> PyErr {
    let py = source.py();
    if !cause.is_instance_of::<PyException>(py) {
        return cause;
    }
    let message = brief!(
        "this {} refused to share its memory by {protocol}: {}",
        type_name(source),
        cause.value(py)
    );
    let error = exception("ArgumentError", ERR_BUFFER, message);
    error.set_cause(py, Some(cause));
    error
}

/// One of the array interfaces; None if there is none, or it has no name for the type.
pub fn interface<'py>(source: &Object<'py>, which: Attribute) -> PyResult<Option<Object<'py>>> {
    let py = source.py();
    match which.of(source) {
        Ok(described) => Ok(described.filter(|it| !it.is_none())),
        Err(it)
            if it.is_instance_of::<PyKeyError>(py)
                || it.is_instance_of::<PyNotImplementedError>(py)
                || it.is_instance_of::<PyTypeError>(py) =>
        {
            Ok(None)
        }
        Err(error) => Err(refusal(source, ATTRIBUTES[which as usize], error)),
    }
}

/// An entry of an array interface that may be missing or None.
pub fn entry<'py>(described: &Object<'py>, key: &str) -> PyResult<Option<Object<'py>>> {
    Ok(Some(described.call_method1(intern!(described.py(), "get"), (key,))?)
        .filter(|it| !it.is_none()))
}

/// The stream that an array interface names, or null.
pub fn stream_of(source: &Object, described: &Object) -> PyResult<*mut c_void> {
    match entry(described, "stream")? {
        Some(stream) if stream.eq(0)? => fail!(
            ArgumentError,
            ERR_BUFFER,
            "the array interface of this {} has the ambiguous stream 0; expected 1, 2 or None",
            type_name(source)
        ),
        stream => pointer_or_null(stream.as_ref(), "the stream"),
    }
}

/// PyTorch keeps these operations pending in a flag, so the memory holds other values.
pub fn refuse_pending_operations(source: &Object) -> PyResult<()> {
    for (operation, flag) in [("conj", Attribute::IsConjugated), ("neg", Attribute::IsNegated)] {
        let ask = flag.of(source)?.filter(|it| it.is_callable());
        if ask.map(|it| it.call0()).transpose()?.is_some_and(|it| it.is(PyBool::new(it.py(), true)))
        {
            return fail!(
                ArgumentError,
                ERR_BUFFER,
                "is_{operation}() is true of this {}, so its memory does not hold its values; pass the result of resolve_{operation}()",
                type_name(source)
            );
        }
    }
    Ok(())
}

/// Whether a class is from one of the packages, as `jax._src.array.Array` is from "jax".
pub fn is_from(class: &Bound<PyType>, packages: &[&str]) -> PyResult<bool> {
    let module = class.module()?;
    let module = module.to_str()?;
    let starts = |it: &&str| {
        module.strip_prefix(it).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    Ok(packages.iter().any(starts))
}

/// These arrays never change, but for some types no protocol of theirs can say so.
pub fn never_changes(class: &Bound<PyType>) -> PyResult<bool> {
    is_from(class, &["jax", "jaxlib", "tensorflow"])
}

/// Whether the framework, either array interface or the buffer protocol forbids writing.
pub fn is_read_only(source: &Object) -> PyResult<bool> {
    if never_changes(&source.get_type())? {
        return Ok(true);
    }
    for name in [Attribute::CudaInterface, Attribute::HostInterface] {
        let flag = interface(source, name)?.map(|it| it.get_item("data")?.get_item(1));
        if let Some(Ok(flag)) = flag
            && flag.is_truthy()?
        {
            return Ok(true);
        }
    }
    // It may have no such protocol, or none for this device or type.
    match has_buffer_protocol(source).then(|| PyMemoryView::from(source)) {
        Some(Ok(view)) => view.getattr(intern!(source.py(), "readonly"))?.is_truthy(),
        _ => Ok(false),
    }
}

/// An array that a framework may queue more work on. It keeps the array alive.
#[pyclass(frozen, module = "mpishim._core")]
pub struct Producer {
    source: Py<PyAny>,
    /// The capsule or the view.
    held: Py<PyAny>,
    /// How `__dlpack__` was called. None for the array interface.
    question: Option<Question>,
    /// The address that either gave.
    address: usize,
}

free_list!(Producer);

#[derive(Clone, Copy)]
struct Question {
    stream: Option<usize>,
    /// The GPU that is current while it is asked.
    gpu: Option<Gpu>,
    /// Whether the producer knows only the keyword `stream`.
    is_legacy: bool,
}

impl Question {
    fn ask<'py>(self, source: &Object<'py>) -> PyResult<Object<'py>> {
        static TUPLES: PyOnceLock<[Py<PyTuple>; 3]> = PyOnceLock::new();
        let py = source.py();
        let [legacy, keywords, version] = TUPLES.get_or_try_init(py, || {
            let names = ["stream", "max_version", "copy"].map(|name| PyString::intern(py, name));
            let all = [
                PyTuple::new(py, &names[..1])?,
                PyTuple::new(py, names)?,
                PyTuple::new(py, [1, 1])?,
            ];
            PyResult::Ok(all.map(Bound::unbind))
        })?;
        let (name, stream) = (Attribute::Dlpack.name(py), self.stream.into_bound_py_any(py)?);
        if self.is_legacy {
            return call_method(name, [source, &stream], Some(legacy.bind(py)));
        }
        let (version, copy) = (version.bind(py).as_any(), PyBool::new(py, false));
        call_method(name, [source, &stream, version, copy.as_any()], Some(keywords.bind(py)))
    }
}

#[pymethods]
impl Producer {
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.source).and_then(|()| visit.call(&self.held))
    }
}

pub struct Import {
    pub producer: Producer,
    pub tensor: Tensor,
    pub is_read_only: bool,
    pub has_streams: bool,
}

impl Producer {
    pub fn of_interface(source: &Object, described: &Object, held: Object) -> PyResult<Self> {
        let (source, address) = (source.clone().unbind(), address_in(described)?);
        Ok(Self { source, held: held.unbind(), question: None, address })
    }

    pub fn of_dlpack(source: &Object, stream: usize) -> PyResult<Import> {
        let py = source.py();
        let locate = || {
            let pair = call_method(intern!(py, "__dlpack_device__"), [source], None)?;
            let item = |index: usize| match pair.cast_exact::<PyTuple>() {
                Ok(pair) => pair.get_borrowed_item(index)?.extract::<i32>(),
                Err(_) => pair.get_item(index)?.extract(),
            };
            // None should mean the default stream too, but older PyTorch then orders nothing.
            let cudas = Some(stream.max(dlpack::LEGACY_STREAM));
            Ok(match item(0)? {
                // Managed memory may say 0 whichever GPU uses it.
                dlpack::CUDA_MANAGED if item(1)? == 0 => (cudas, None),
                dlpack::CUDA | dlpack::CUDA_MANAGED => (cudas, Some((DEVICE_CUDA, item(1)?))),
                dlpack::ROCM => (Some(stream), Some((DEVICE_HIP, item(1)?))),
                _ => (None, None),
            })
        };
        let (stream, gpu) = locate().map_err(|error| refusal(source, "DLPack", error))?;
        let (capsule, question) = on_gpu(py, gpu, || {
            let mut question = Question { stream, gpu, is_legacy: false };
            let capsule = question.ask(source).or_else(|error| {
                question.is_legacy = error.is_instance_of::<PyTypeError>(py);
                if question.is_legacy { question.ask(source) } else { Err(error) }
            });
            Ok((capsule.map_err(|error| refusal(source, "DLPack", error))?, question))
        })?;
        let (tensor, is_read_only) = dlpack::open(&capsule)?;
        let producer = Self {
            source: source.clone().unbind(),
            held: capsule.unbind(),
            question: Some(question),
            address: tensor.address(),
        };
        Ok(Import { producer, tensor, is_read_only, has_streams: question.stream.is_some() })
    }

    /// Refuses an array that now has other memory. PyTorch's `resize_` frees what a capsule points at,
    /// and so does `out=` with a larger result.
    pub fn check_unmoved(&self, py: Python) -> PyResult<()> {
        let source = self.source.bind(py);
        let Some(question) = self.question else { return self.read_interface(source).map(drop) };
        // Exporting takes far longer, so it only confirms. Other frameworks keep what they export.
        let tell = attribute(source, intern!(py, "data_ptr"))?.filter(|it| it.is_callable());
        match tell {
            Some(tell) if tell.call0()?.ne(self.address)? => {
                self.export(source, question, || Ok(()))
            }
            _ => Ok(()),
        }
    }

    /// The same, and puts the work that the framework has queued by now before the next use.
    pub fn order(&self, py: Python, raw: &mpishim_buffer) -> PyResult<()> {
        let source = self.source.bind(py);
        // Each export makes the default stream wait for whichever stream the framework has current.
        if let Some(question) = self.question {
            // The library cannot tell which GPU's default stream goes with plain host memory.
            let finish = || if raw.memory == MEMORY_HOST { synchronize(py, raw) } else { Ok(()) };
            return self.export(source, question, finish);
        }
        // The interface may name another stream each time. The library waits for the buffer's own.
        match self.read_interface(source)?.map(|it| stream_of(source, &it)).transpose()? {
            Some(stream) if !stream.is_null() && stream != raw.stream => {
                synchronize(py, &mpishim_buffer { stream, ..*raw })
            }
            _ => Ok(()),
        }
    }

    /// Exports the array again, and calls `then` with its GPU still current.
    fn export(
        &self,
        source: &Object,
        question: Question,
        then: impl Fn() -> PyResult<()>,
    ) -> PyResult<()> {
        let address = on_gpu(source.py(), question.gpu, || {
            let capsule = question.ask(source).map_err(|it| refusal(source, "DLPack", it))?;
            then().and_then(|()| Ok(dlpack::open(&capsule)?.0.address()))
        })?;
        if address == self.address { Ok(()) } else { has_moved(&type_name(source)) }
    }

    fn read_interface<'py>(&self, source: &Object<'py>) -> PyResult<Option<Object<'py>>> {
        match interface(source, Attribute::CudaInterface)? {
            Some(described) if address_in(&described)? != self.address => {
                has_moved(&type_name(source))
            }
            described => Ok(described),
        }
    }
}

fn address_in(described: &Object) -> PyResult<usize> {
    let address = described.get_item(intern!(described.py(), "data"))?.get_item(0)?;
    pointer_or_null::<c_void>(Some(&address), "the address").map(<*mut _>::addr)
}

#[cold]
pub fn has_moved<T>(class: &str) -> PyResult<T> {
    fail!(
        ArgumentError,
        ERR_FREED,
        "the memory of this {class} has moved or shrunk since its Buffer or transfer was made; make a new one"
    )
}

fn synchronize(py: Python, raw: &mpishim_buffer) -> PyResult<()> {
    // SAFETY: the buffer is borrowed for the call.
    wait_on_any_thread(py, || unsafe { mpishim_buffer_synchronize(raw) })
}
