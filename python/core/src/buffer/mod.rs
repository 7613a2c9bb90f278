//! Buffers: any array or bare pointer, described so that MPI can use it.

pub mod described;
mod protocols;

use std::ffi::c_int;
use std::sync::OnceLock;

use pyo3::exceptions::PyBufferError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyMemoryView, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit, ffi};

use self::described::Described;
use self::protocols::Exporter;
use crate::arguments::*;
use crate::array::elements::BYTES;
use crate::array::exports::{View, mark_refused};
use crate::array::layout::{Layout, filled};
use crate::array::order::Order;
use crate::array::unit::read_dtype;
use crate::error::{fail, failure, name_of};
use crate::generated::sys::*;
use crate::handle::state::void_pointer;
use crate::mapping::Mapping;

/// A view of host or device memory, which it keeps alive.
///
/// `Buffer(array, order=None, *, dtype=None, stream=None)` wraps an object with the buffer protocol,
/// DLPack or the CUDA array interface. Elements travel last index fastest if `order` is "C", and
/// first index fastest if it is "F". Without it they travel as for "C", and an array in Fortran
/// order is refused. `dtype` reads the same bytes as another element type or as an MPI datatype.
/// `stream` is the device stream on which the array's data is produced. Without it, each use of the
/// buffer follows the work that the array's framework has queued by then.
///
/// In `argtypes` it stands for `const mpishim_buffer *`, and takes any array.
#[pyclass(frozen, subclass, weakref, module = "mpishim")]
pub struct Buffer(OnceLock<Described>);

impl From<Described> for Buffer {
    fn from(described: Described) -> Self {
        Self(described.into())
    }
}

impl Buffer {
    #[inline(always)]
    pub fn described(&self) -> PyResult<&Described> {
        self.0.get().map_or_else(
            || fail!(ArgumentError, ERR_BUFFER, "this Buffer's __init__ has not run"),
            Ok,
        )
    }

    fn set(&self, described: Described) -> PyResult<()> {
        self.0.set(described).map_err(|_| {
            failure!(
                ArgumentError,
                ERR_BUFFER,
                "this Buffer has its memory already; make a new one"
            )
        })
    }

    fn exporter<'a, 'py>(slf: &'a Bound<'py, Self>) -> PyResult<Exporter<'a, 'py>> {
        Ok(Exporter(slf.as_any(), slf.get().described()?))
    }
}

#[pymethods]
impl Buffer {
    /// It takes anything, so that a subclass can have an `__init__` of its own.
    #[new]
    #[pyo3(signature = (*_args, **_options), text_signature = "(array, order=None, *, dtype=None, stream=None)")]
    fn new(_args: &Object, _options: Option<&Object>) -> Self {
        Self(OnceLock::new())
    }

    #[pyo3(signature = (array, order = None, *, dtype = None, stream = None))]
    fn __init__(
        &self,
        array: &Object,
        order: Option<&Object>,
        dtype: Option<&Object>,
        stream: Option<&Object>,
    ) -> PyResult<()> {
        let py = array.py();
        let orders = [("C", Order::C), ("F", Order::Fortran)];
        let order = order.map_or(Ok(Order::Unstated), |it| choice(it, "order", &orders))?;
        let (element, datatype) = read_dtype(dtype)?;
        let stream = stream.map(|it| pointer(it, "stream")).transpose()?;
        let mut described = match array.cast::<Self>() {
            Ok(other) => other.get().described()?.reread(py, element, order)?,
            Err(_) => Described::of_array(array, element, order, stream.map_or(0, <*mut _>::addr))?,
        };
        if datatype.is_some() {
            described = described.section(py, COUNT_REST, 0, datatype.as_ref())?;
        }
        stream.into_iter().for_each(|stream| described.set_stream(stream));
        self.set(described)
    }

    /// Wraps `nbytes` at a host or device address, keeping `owner` alive.
    ///
    /// `address` may be a ctypes.c_void_p or an object that converts to an integer, such as a
    /// PyCUDA allocation, which is then kept alive too.
    #[classmethod]
    #[pyo3(signature = (address, nbytes, dtype = None, readonly = ABSENT, *, stream = None, owner = None))]
    #[pyo3(
        text_signature = "($cls, address, nbytes, dtype='byte', readonly=False, *, stream=None, owner=None)"
    )]
    fn from_address<'py>(
        class: &Bound<'py, PyType>,
        address: &Object<'py>,
        nbytes: &Object,
        dtype: Option<&Object>,
        readonly: Given,
        stream: Option<&Object>,
        owner: Option<&Object>,
    ) -> PyResult<Object<'py>> {
        let py = class.py();
        let at = if address.is_instance(void_pointer(py)?)? {
            pointer_or_null(Some(&address.getattr("value")?), "address")?
        } else if !address.is_instance_of::<PyFloat>() && address.hasattr("__int__")? {
            pointer(&py.get_type::<PyInt>().call1((address,))?, "address")?
        } else {
            pointer(address, "address")?
        };
        let ((element, datatype), nbytes) = (read_dtype(dtype)?, int64(nbytes, "nbytes")?);
        let (element, flags) =
            (element.unwrap_or(BYTES).code, if readonly.is_true()? { BUFFER_READ_ONLY } else { 0 });
        // SAFETY: the memory is not read.
        let raw =
            filled(py, |out| unsafe { mpishim_buffer_wrap(at, nbytes, element, flags, out) })?;
        let whole = Described::new(raw, Some((address, owner).into_py_any(py)?), None);
        whole.set_stream(pointer_or_null(stream, "stream")?);
        let buffer = py.get_type::<Self>().call_method1("__new__", (class,))?;
        let described = if datatype.is_some() {
            whole.section(py, COUNT_REST, 0, datatype.as_ref())?
        } else {
            whole
        };
        buffer.cast::<Self>()?.get().set(described).map(|()| buffer)
    }

    /// Converts an argument of a ctypes call.
    #[staticmethod]
    fn from_param<'py>(array: &Object<'py>) -> PyResult<Object<'py>> {
        if array.is_instance_of::<Self>() {
            Ok(array.clone())
        } else {
            array.py().get_type::<Self>().call1((array,))
        }
    }

    #[getter]
    fn _as_parameter_<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.described()?.before_use(py)?;
        void_pointer(py)?.call1((self.described()?.as_ptr().expose_provenance(),))
    }

    /// `count` elements, or all that remain, after the first `displacement`. With `datatype`, both
    /// are counted in that MPI datatype.
    #[pyo3(signature = (count = None, displacement = ABSENT, datatype = None))]
    #[pyo3(text_signature = "($self, count=None, displacement=0, datatype=None)")]
    fn section(
        &self,
        py: Python,
        count: Option<&Object>,
        displacement: Given,
        datatype: Option<&Object>,
    ) -> PyResult<Self> {
        let count = count.map_or(Ok(COUNT_REST), |it| int64(it, "count"))?;
        let displacement = displacement.get().map_or(Ok(0), |it| int64(it, "displacement"))?;
        self.described()?.section(py, count, displacement, datatype).map(Self::from)
    }

    /// Makes the data available to MPI or a library, for `access` "r", "w" or "rw". The options
    /// force host memory, contiguous memory and a private copy.
    #[pyo3(signature = (access = ABSENT, *, host = ABSENT, contiguous = ABSENT, copy = ABSENT))]
    #[pyo3(text_signature = "($self, access='r', *, host=False, contiguous=False, copy=False)")]
    fn map(
        slf: &Bound<Self>,
        access: Given,
        host: Given,
        contiguous: Given,
        copy: Given,
    ) -> PyResult<Mapping> {
        let accesses = [("r", MAP_READ), ("w", MAP_WRITE), ("rw", MAP_READ | MAP_WRITE)];
        let mut options =
            access.get().map_or(Ok(MAP_READ), |it| choice(it, "access", &accesses))?;
        for (given, option) in [(host, MAP_HOST), (contiguous, MAP_CONTIGUOUS), (copy, MAP_COPY)] {
            options |= if given.is_true()? { option } else { 0 };
        }
        let it = Self::exporter(slf)?;
        it.1.before_use(slf.py())?;
        Mapping::new(slf.py(), &it.1.raw(), options, it.loan())
    }

    /// The number of elements.
    #[getter]
    fn count(&self, py: Python) -> PyResult<i64> {
        Ok(self.described()?.size(py)?.0)
    }

    /// The bytes of data, without the gaps between elements.
    #[getter]
    fn nbytes(&self, py: Python) -> PyResult<i64> {
        Ok(self.described()?.size(py)?.1)
    }

    /// The name of the element type, such as "float64", or the MPI datatype that was given.
    #[getter]
    fn dtype(&self, py: Python) -> PyResult<Py<PyAny>> {
        match self.described()? {
            Described { datatype: Some(datatype), .. } => Ok(datatype.clone_ref(py)),
            it => name_of("ELEMENT_", it.raw().element).to_lowercase().into_py_any(py),
        }
    }

    /// One of "host", "pinned", "managed" and "device".
    #[getter]
    fn memory(&self) -> PyResult<String> {
        Ok(name_of("MEMORY_", self.described()?.raw().memory).to_lowercase())
    }

    /// Whether the elements lie one after another, in the order in which they travel.
    #[getter]
    fn contiguous(&self) -> PyResult<bool> {
        let it = self.described()?;
        Ok(!it.is_excerpt()
            && it.element().is_some_and(|element| Layout::of(&it.raw(), element.size).is_dense()))
    }

    /// The extent of each dimension.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.described()?.layout().shape)
    }

    /// The step of each dimension, in bytes; 0 in a section that has no one step.
    #[getter]
    fn strides<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.described()?.layout().strides)
    }

    /// The address of the first element.
    #[getter]
    fn address(&self, py: Python) -> PyResult<usize> {
        let it = self.described()?;
        it.size(py).map(|_| it.raw().address.expose_provenance())
    }

    /// Whether writing to the memory is refused.
    #[getter]
    fn readonly(&self) -> PyResult<bool> {
        Ok(self.described()?.raw().flags & BUFFER_READ_ONLY != 0)
    }

    /// The device stream that is waited for before the memory is used; 0 is the default one. Once
    /// it has been set, the array's framework is no longer asked about its work.
    #[getter]
    fn stream(&self) -> PyResult<usize> {
        Ok(self.described()?.raw().stream.expose_provenance())
    }

    #[setter]
    fn set_stream(&self, stream: &Object) -> PyResult<()> {
        pointer(stream, "stream")
            .and_then(|stream| self.described().map(|it| it.set_stream(stream)))
    }

    #[getter]
    fn __array_interface__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        Self::exporter(slf)?.host_interface()
    }

    /// NumPy gets here only without the interface above, and would otherwise box the Buffer.
    #[pyo3(signature = (*_args, **_options))]
    fn __array__(slf: &Bound<Self>, _args: &Object, _options: Option<&Object>) -> PyResult<()> {
        fail!(
            ArgumentTypeError,
            ERR_BUFFER,
            "NumPy cannot view {slf:?}; use map(host=True) to reach its data"
        )
    }

    #[getter]
    fn __cuda_array_interface__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        Self::exporter(slf)?.cuda_interface()
    }

    fn __dlpack_device__(slf: &Bound<Self>) -> PyResult<(i32, i32)> {
        Self::exporter(slf)?.dlpack_device().map(Into::into)
    }

    #[pyo3(signature = (*, stream = None, max_version = None, dl_device = None, copy = ABSENT))]
    #[pyo3(text_signature = "($self, *, stream=None, max_version=None, dl_device=None, copy=None)")]
    fn __dlpack__<'py>(
        slf: &Bound<'py, Self>,
        stream: Option<&Object>,
        max_version: Option<[i32; 2]>,
        dl_device: Option<[i32; 2]>,
        copy: Given,
    ) -> PyResult<Object<'py>> {
        let it = Self::exporter(slf)?;
        let device @ [kind, ordinal] = it.dlpack_device()?;
        if copy.is_true()? || dl_device.is_some_and(|wanted| wanted != device) {
            return Err(PyBufferError::new_err(format!(
                "a Buffer shares its memory on device ({kind}, {ordinal}), and never copies"
            )));
        }
        if stream.map_or(Ok(true), |stream| stream.ne(-1))? {
            it.1.synchronize(slf.py())?;
        }
        it.dlpack(max_version.is_some_and(|[major, _]| major >= 1))
    }

    unsafe fn __getbuffer__(
        slf: Bound<Self>,
        out: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        // SAFETY: the arguments are CPython's.
        unsafe {
            mark_refused(out);
            View::__getbuffer__(Self::exporter(&slf)?.view()?, out, flags)
        }
    }

    fn _memoryview<'py>(
        slf: &Bound<'py, Self>,
        _flags: &Object,
    ) -> PyResult<Bound<'py, PyMemoryView>> {
        PyMemoryView::from(Self::exporter(slf)?.view()?.as_any())
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (dtype, shape, strides) = (self.dtype(py)?, self.shape(py)?, self.strides(py)?);
        let (access, memory) = (if self.readonly()? { "read-only " } else { "" }, self.memory()?);
        let address = self.described()?.raw().address.addr();
        Ok(format!(
            "<mpishim.Buffer {dtype} shape={shape} strides={strides} in {access}{memory} memory at {address:#x}>"
        ))
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        let mut held =
            self.0.get().into_iter().flat_map(|it| [&it.owner, &it.datatype, &it.masked]);
        held.try_for_each(|it| visit.call(it))
    }
}
