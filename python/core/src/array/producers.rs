//! What the framework behind an array says of it, beyond where its elements are.

use std::ffi::c_void;

use pyo3::exceptions::{PyException, PyKeyError, PyNotImplementedError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyMemoryView};
use pyo3::{PyTraverseError, PyVisit, intern};

use super::dlpack::{self, Tensor};
use crate::arguments::{Object, pointer_or_null, type_name};
use crate::error::{brief, exception, fail, wait_on_any_thread};
use crate::generated::sys::*;

pub const CUDA_INTERFACE: &str = "__cuda_array_interface__";
pub const HOST_INTERFACE: &str = "__array_interface__";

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
pub fn interface<'py>(source: &Object<'py>, name: &str) -> PyResult<Option<Object<'py>>> {
    let py = source.py();
    match source.getattr_opt(name) {
        Ok(described) => Ok(described.filter(|it| !it.is_none())),
        Err(it)
            if it.is_instance_of::<PyKeyError>(py)
                || it.is_instance_of::<PyNotImplementedError>(py)
                || it.is_instance_of::<PyTypeError>(py) =>
        {
            Ok(None)
        }
        Err(error) => Err(refusal(source, name, error)),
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
    for operation in ["conj", "neg"] {
        let ask = source.getattr_opt(format!("is_{operation}"))?.filter(|it| it.is_callable());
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

/// Whether the framework, either array interface or the buffer protocol forbids writing.
pub fn is_read_only(source: &Object) -> PyResult<bool> {
    // Their arrays never change, but for some types no protocol of theirs can say so.
    let module = source.get_type().module()?;
    if matches!(module.to_str()?.split('.').next(), Some("jax" | "jaxlib" | "tensorflow")) {
        return Ok(true);
    }
    for name in [CUDA_INTERFACE, HOST_INTERFACE] {
        let flag = interface(source, name)?.map(|it| it.get_item("data")?.get_item(1));
        if let Some(Ok(flag)) = flag
            && flag.is_truthy()?
        {
            return Ok(true);
        }
    }
    // It may have no such protocol, or none for this device or type.
    PyMemoryView::from(source).map_or(Ok(false), |view| view.getattr("readonly")?.is_truthy())
}

/// An array that a framework may queue more work on. It keeps the array alive.
#[pyclass(frozen, module = "mpishim._core")]
pub struct Producer {
    source: Py<PyAny>,
    /// The capsule or the view.
    held: Py<PyAny>,
    /// The keywords of `__dlpack__`, and the address that it gave. None for the array interface.
    dlpack: Option<(Py<PyDict>, usize)>,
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
    pub fn of_interface(source: &Object, held: Object) -> Self {
        Self { source: source.clone().unbind(), held: held.unbind(), dlpack: None }
    }

    pub fn of_dlpack(source: &Object, stream: usize) -> PyResult<Import> {
        let (py, options) = (source.py(), PyDict::new(source.py()));
        let export = || source.call_method(intern!(py, "__dlpack__"), (), Some(&options));
        let ask = || {
            let device =
                source.call_method0(intern!(py, "__dlpack_device__"))?.get_item(0)?.extract()?;
            // None should mean the default stream too, but older PyTorch then orders nothing.
            let ours = match device {
                dlpack::CUDA | dlpack::CUDA_MANAGED => Some(stream.max(1)),
                dlpack::ROCM => Some(stream),
                _ => None,
            };
            options.set_item(intern!(py, "stream"), ours)?;
            options.set_item(intern!(py, "max_version"), (1, 1))?;
            options.set_item(intern!(py, "copy"), false)?;
            let capsule =
                export().or_else(|error| match error.is_instance_of::<PyTypeError>(py) {
                    true => options
                        .del_item("max_version")
                        .and(options.del_item("copy"))
                        .and_then(|()| export()),
                    false => Err(error),
                })?;
            Ok((capsule, ours.is_some()))
        };
        let (capsule, has_streams) = ask().map_err(|error| refusal(source, "DLPack", error))?;
        let (tensor, is_read_only) = dlpack::open(&capsule)?;
        let dlpack = Some((options.unbind(), tensor.data.addr()));
        let producer = Self { source: source.clone().unbind(), held: capsule.unbind(), dlpack };
        Ok(Import { producer, tensor, is_read_only, has_streams })
    }

    /// Puts the work that the framework has queued by now before the next use of the buffer.
    pub fn order(&self, py: Python, raw: &mpishim_buffer) -> PyResult<()> {
        let source = self.source.bind(py);
        // Each export makes the default stream wait for whichever stream the framework has current.
        if let Some((options, data)) = &self.dlpack {
            let capsule = source.call_method(intern!(py, "__dlpack__"), (), Some(options.bind(py)));
            if dlpack::open(&capsule.map_err(|it| refusal(source, "DLPack", it))?)?.0.data.addr()
                != *data
            {
                return fail!(
                    ArgumentError,
                    ERR_FREED,
                    "the memory of this {} has moved since its Buffer was made; make a new Buffer",
                    type_name(source)
                );
            }
            return Ok(());
        }
        // The interface may name another stream each time. The library waits for the buffer's own.
        match interface(source, CUDA_INTERFACE)?.map(|it| stream_of(source, &it)).transpose()? {
            Some(stream) if !stream.is_null() && stream != raw.stream => {
                // SAFETY: the buffer is a temporary.
                wait_on_any_thread(py, || unsafe {
                    mpishim_buffer_synchronize(&mpishim_buffer { stream, ..*raw })
                })
            }
            _ => Ok(()),
        }
    }
}
