//! What a Buffer says of itself in each array protocol.

use std::ffi::{CStr, c_int};

use pyo3::exceptions::{PyAttributeError, PyBufferError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{PyTypeInfo, ffi};

use super::described::Described;
use crate::arguments::Object;
use crate::array::dlpack;
use crate::array::elements::Element;
use crate::array::exports::{Loan, View, fill_view};
use crate::array::layout::Layout;
use crate::error::ok;
use mpishim_sys::*;

/// A Buffer, and what it holds.
pub struct Exporter<'a, 'py>(pub &'a Object<'py>, pub &'a Described);

impl<'py> Exporter<'_, 'py> {
    #[inline(always)]
    fn element<Refusal: PyTypeInfo>(&self) -> PyResult<&'static Element> {
        // Only MPI's memory, or a datatype, can have been freed.
        if self.1.raw().allocation != 0 || self.1.raw().element == ELEMENT_CUSTOM {
            self.1.size(self.0.py())?;
        }
        self.1.element().filter(|_| !self.1.is_excerpt()).ok_or_else(|| {
            PyErr::new::<Refusal, _>(
                "a buffer of an MPI datatype, or with part of a row, is not an array; use the one it came from",
            )
        })
    }

    fn is_read_only(&self) -> bool {
        self.1.raw().flags & BUFFER_READ_ONLY != 0
    }

    pub fn loan(&self) -> Loan {
        Loan::new(self.0.clone().unbind(), self.1.allocation.clone())
    }

    fn lend(&self, layout: Layout, format: &'static CStr) -> PyResult<Bound<'py, View>> {
        Bound::new(
            self.0.py(),
            View { _loan: self.loan(), layout, format, is_read_only: self.is_read_only() },
        )
    }

    /// Readies it for the buffer protocol, and gives its format.
    #[inline(always)]
    fn format(&self) -> PyResult<&'static CStr> {
        let format = self.element::<PyBufferError>()?.format;
        if self.1.raw().memory == MEMORY_DEVICE || format.is_empty() {
            return Err(PyBufferError::new_err(format!(
                "the buffer protocol cannot describe {:?}",
                self.0
            )));
        }
        self.1.synchronize(self.0.py()).map(|()| format)
    }

    pub fn view(&self) -> PyResult<Bound<'py, View>> {
        self.format().and_then(|format| self.lend(self.1.layout(), format))
    }

    /// # Safety
    /// `out` has room for a view.
    #[inline]
    pub unsafe fn export(&self, out: *mut ffi::Py_buffer, flags: c_int) -> PyResult<()> {
        // SAFETY: the caller's promise. A stored layout lasts as long as its Buffer.
        unsafe {
            // Only a View counts its loan, or has dimensions of its own.
            match self.1.stored_layout().filter(|_| self.1.allocation.is_none()) {
                Some(layout) => {
                    fill_view(self.0, &layout, self.format()?, self.is_read_only(), out, flags)
                }
                None => View::__getbuffer__(self.view()?, out, flags),
            }
        }
    }

    fn interface(&self) -> PyResult<Bound<'py, PyDict>> {
        let (py, layout) = (self.0.py(), self.1.layout());
        let it = PyDict::new(py);
        it.set_item("version", 3)?;
        it.set_item("typestr", self.element::<PyAttributeError>()?.typestr())?;
        it.set_item("shape", PyTuple::new(py, layout.shape)?)?;
        it.set_item("strides", PyTuple::new(py, layout.strides)?)?;
        it.set_item("data", (layout.address.expose_provenance(), self.is_read_only()))?;
        Ok(it)
    }

    pub fn host_interface(&self) -> PyResult<Bound<'py, PyDict>> {
        let (py, raw) = (self.0.py(), self.1.raw());
        if raw.memory == MEMORY_DEVICE {
            return Err(PyAttributeError::new_err("device memory has no __array_interface__"));
        }
        let it = self.interface()?;
        self.1.synchronize(py)?;
        if self.1.allocation.is_some() || raw.address.is_null() {
            // NumPy holds on to this object, so its end tells us when the last view has gone.
            let bytes = Layout {
                address: raw.address,
                item_size: 1,
                shape: vec![self.1.size(py)?.1],
                strides: vec![1],
            };
            it.set_item("data", self.lend(bytes, c"B")?)?;
        }
        Ok(it)
    }

    pub fn cuda_interface(&self) -> PyResult<Bound<'py, PyDict>> {
        let raw = self.1.raw();
        if !matches!(
            (raw.memory, raw.device),
            (MEMORY_DEVICE | MEMORY_MANAGED, DEVICE_CUDA | DEVICE_HIP)
        ) {
            return Err(PyAttributeError::new_err(
                "only CUDA and HIP memory has a __cuda_array_interface__",
            ));
        }
        let (py, it, stream) = (self.0.py(), self.interface()?, raw.stream.expose_provenance());
        // A default stream's number would name that of the consumer's GPU or thread, and not every
        // HIP has a number for it. So its work is finished here.
        if stream > dlpack::PER_THREAD_STREAM {
            self.1.before_use(py)?;
        } else {
            self.1.synchronize(py)?;
        }
        let stream = stream.max(if raw.device == DEVICE_CUDA { dlpack::LEGACY_STREAM } else { 0 });
        it.set_item("stream", Some(stream).filter(|&it| it != 0)).map(|()| it)
    }

    pub fn dlpack_device(&self) -> PyResult<[i32; 2]> {
        let (raw, mut ordinal) = (self.1.raw(), 0);
        let device = match (raw.memory, raw.device) {
            (MEMORY_HOST | MEMORY_PINNED, _) => return Ok([dlpack::CPU, 0]),
            (MEMORY_MANAGED, DEVICE_CUDA) => return Ok([dlpack::CUDA_MANAGED, 0]),
            (_, DEVICE_CUDA) => dlpack::CUDA,
            (_, DEVICE_HIP) => dlpack::ROCM,
            _ => return Err(PyBufferError::new_err("DLPack has no name for a registered device")),
        };
        // SAFETY: both are locals.
        ok(self.0.py(), unsafe { mpishim_buffer_device_ordinal(&raw, &mut ordinal) })
            .map(|()| [device, ordinal])
    }

    pub fn dlpack(&self, is_versioned: bool) -> PyResult<Object<'py>> {
        self.1.check_unmoved(self.0.py())?;
        let element = self.element::<PyBufferError>()?;
        let owner = self.lend(self.1.layout(), c"B")?.into_any();
        dlpack::make(
            owner,
            self.1.layout(),
            element,
            self.dlpack_device()?,
            self.is_read_only(),
            is_versioned,
        )
    }
}
