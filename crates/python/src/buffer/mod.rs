//! Buffers: any array or bare pointer, described so that MPI can use it.

pub mod construct;
pub mod described;
mod protocols;

use std::cell::UnsafeCell;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicU8, Ordering::*};

use pyo3::exceptions::PyBufferError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyMemoryView, PyString, PySuper, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyTypeInfo, PyVisit, ffi};

use self::described::{Described, as_datatype};
use self::protocols::Exporter;
use crate::arguments::*;
use crate::array::elements::BYTES;
use crate::array::exports::mark_refused;
use crate::array::layout::{Layout, Reading};
use crate::array::order::Order;
use crate::array::unit::read_dtype;
use crate::cpython::class_method;
use crate::cpython::free_list::{self, free_list};
use crate::cpython::gil_cell::GilCell;
use crate::cpython::recent::Repeated;
use crate::ctypes::void_pointer;
use crate::entries::{fast_getters, fast_methods};
use crate::error::fail;
use crate::handle::pointer::pointer_to;
use crate::mapping::Mapping;
use crate::names::Names;
use crate::operand::as_buffer;
use mpishim_sys::*;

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
pub struct Buffer {
    stage: AtomicU8,
    /// It belongs to the thread that is filling it, and is constant afterwards.
    described: UnsafeCell<Described>,
    /// Its `shape` and its `strides`, once they have been read.
    dimensions: GilCell<[Option<Py<PyTuple>>; 2]>,
}

const BLANK: u8 = 0;
const FILLING: u8 = 1;
const FILLED: u8 = 2;

// SAFETY: the stage keeps other threads from the description while it is written.
unsafe impl Sync for Buffer {}

free_list!(Buffer, |it: &mut Buffer, py| {
    matches!(it.dimensions.get_mut(), [None, None]) && it.described.get_mut().release(py)
});

#[inline(always)]
fn fill(it: &mut Described, array: &Object, reading: Reading, stream: usize) -> PyResult<()> {
    #[inline(never)]
    fn fill_any(
        it: &mut Described,
        array: &Object,
        reading: Reading,
        stream: usize,
    ) -> PyResult<()> {
        match array.cast::<Buffer>() {
            Ok(other) => it.fill_from_buffer((array, other.get().described()?), reading),
            Err(_) => it.fill_from_array(array, reading, stream),
        }
    }
    if it.fill_fast(array, reading)? { Ok(()) } else { fill_any(it, array, reading, stream) }
}

/// Reads the arguments of `Buffer(...)`.
#[inline(never)]
fn fill_from_arguments(
    it: &mut Described,
    array: &Object,
    order: Option<&Object>,
    dtype: Option<&Object>,
    stream: Option<&Object>,
) -> PyResult<()> {
    let orders = [("C", Order::C), ("F", Order::Fortran)];
    let order = order.map_or(Ok(Order::Unstated), |it| choice(it, "order", &orders))?;
    let (element, datatype) = read_dtype(dtype)?;
    let stream = stream.map(|it| pointer(it, "stream")).transpose()?;
    fill(
        it,
        array,
        Reading { element, order, is_read_only: false },
        stream.map_or(0, <*mut _>::addr),
    )?;
    if let Some(datatype) = datatype {
        it.count_in(as_datatype(&datatype)?)?;
    }
    stream.into_iter().for_each(|stream| it.set_stream(stream));
    Ok(())
}

/// The `address` of `from_address`, if it is no plain `int`.
fn address_in(address: &Object) -> PyResult<*mut c_void> {
    let py = address.py();
    if address.is_instance(void_pointer(py)?)? {
        pointer_or_null(Some(&address.getattr("value")?), "address")
    } else if !address.is_instance_of::<PyFloat>() && address.hasattr("__int__")? {
        pointer(&py.get_type::<PyInt>().call1((address,))?, "address")
    } else {
        pointer(address, "address")
    }
}

impl Buffer {
    #[inline(always)]
    fn blank(place: &mut MaybeUninit<Self>, stage: u8) -> &mut Self {
        let it = place.as_mut_ptr();
        // SAFETY: these are all of its fields.
        unsafe {
            (&raw mut (*it).stage).write(stage.into());
            (&raw mut (*it).dimensions).write(GilCell::default());
            Described::write_blank((&raw mut (*it).described).cast());
            place.assume_init_mut()
        }
    }

    /// `fill` succeeds only if one of the description's `fill` methods has.
    #[inline(always)]
    pub fn make(
        py: Python<'_>,
        fill: impl FnOnce(&mut Described) -> PyResult<()>,
    ) -> PyResult<Bound<'_, Self>> {
        let buffer = free_list::make_in_place(py, |place| Self::blank(place, FILLING))?;
        // SAFETY: the stage says that it is ours.
        fill(unsafe { &mut *buffer.get().described.get() })?;
        buffer.get().stage.store(FILLED, Release);
        Ok(buffer)
    }

    #[inline(always)]
    pub fn of_array<'py>(array: &Object<'py>) -> PyResult<Bound<'py, Self>> {
        const READING: Reading =
            Reading { element: None, order: Order::Unstated, is_read_only: false };
        Self::make(
            array.py(),
            #[inline(always)]
            |it| fill(it, array, READING, 0),
        )
    }

    /// As `make`, for the result of `__new__`.
    fn initialise(&self, fill: impl FnOnce(&mut Described) -> PyResult<()>) -> PyResult<()> {
        if self.stage.compare_exchange(BLANK, FILLING, Acquire, Relaxed).is_err() {
            return fail!(
                ArgumentError,
                ERR_BUFFER,
                "this Buffer has its memory already; make a new one"
            );
        }
        let described = self.described.get();
        // SAFETY: the stage says that it is ours. What is dropped is written again.
        let outcome = unsafe {
            fill(&mut *described).inspect_err(|_| {
                described.drop_in_place();
                Described::write_blank(described);
            })
        };
        self.stage.store(if outcome.is_ok() { FILLED } else { BLANK }, Release);
        outcome
    }

    #[inline(always)]
    fn if_filled(&self) -> Option<&Described> {
        // SAFETY: nothing writes it at this stage.
        (self.stage.load(Acquire) == FILLED).then(|| unsafe { &*self.described.get() })
    }

    #[inline(always)]
    pub fn described(&self) -> PyResult<&Described> {
        #[cold]
        fn refuse<T>() -> PyResult<T> {
            fail!(ArgumentError, ERR_BUFFER, "this Buffer's __init__ has not run")
        }
        self.if_filled().map_or_else(refuse, Ok)
    }

    /// The extents or the strides.
    #[inline(always)]
    fn dimensions<'py>(&self, py: Python<'py>, strides: bool) -> PyResult<Bound<'py, PyTuple>> {
        let which = usize::from(strides);
        if let Some(known) =
            self.dimensions.with(py, |all| Some(all[which].as_ref()?.bind(py).clone()))
        {
            return Ok(known);
        }
        let tuple =
            |it: Layout<&[i64]>| PyTuple::new(py, if strides { it.strides } else { it.shape });
        let it = self.described()?;
        let made = it.stored_layout().map_or_else(|| tuple(it.layout().borrowed()), tuple)?;
        self.dimensions.with(py, |all| _ = all[which].get_or_insert_with(|| made.clone().unbind()));
        Ok(made)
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
        // SAFETY: the temporary is not used again.
        unsafe { std::ptr::read(Self::blank(&mut MaybeUninit::uninit(), BLANK)) }
    }

    #[pyo3(signature = (array, order = None, *, dtype = None, stream = None))]
    fn __init__(
        &self,
        array: &Object,
        order: Option<&Object>,
        dtype: Option<&Object>,
        stream: Option<&Object>,
    ) -> PyResult<()> {
        self.initialise(|it| fill_from_arguments(it, array, order, dtype, stream))
    }

    #[classmethod]
    #[pyo3(signature = (**options))]
    fn __init_subclass__(class: &Bound<PyType>, options: Option<&Bound<PyDict>>) -> PyResult<()> {
        class_method::unbind_for(class)?;
        let next = PySuper::new(&class.py().get_type::<Self>(), class)?;
        next.call_method("__init_subclass__", (), options).map(drop)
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
        let is_number = address.is_exact_instance_of::<PyInt>();
        let at = if is_number { pointer(address, "address")? } else { address_in(address)? };
        let ((element, datatype), nbytes) = (read_dtype(dtype)?, int64(nbytes, "nbytes")?);
        let (element, flags) =
            (element.unwrap_or(BYTES).code, if readonly.is_true()? { BUFFER_READ_ONLY } else { 0 });
        let fill = |it: &mut Described| {
            // SAFETY: the memory is not read.
            it.fill_with(py, |out| unsafe {
                mpishim_buffer_wrap(at, nbytes, element, flags, out)
            })?;
            if owner.is_some() || !is_number {
                it.keep(Some((address, owner).into_py_any(py)?), None);
            }
            if stream.is_some() {
                it.set_stream(pointer_or_null(stream, "stream")?);
            }
            match datatype {
                Some(datatype) => it.count_in(as_datatype(&datatype)?),
                None => Ok(()),
            }
        };
        if class.as_type_ptr() == Self::type_object_raw(py) {
            return Self::make(py, fill).map(Bound::into_any);
        }
        let buffer = py.get_type::<Self>().call_method1("__new__", (class,))?;
        buffer.cast::<Self>()?.get().initialise(fill).map(|()| buffer)
    }

    /// Converts an argument of a ctypes call.
    #[classmethod]
    fn from_param<'py>(_class: &Bound<PyType>, array: &Object<'py>) -> PyResult<Object<'py>> {
        // ctypes would drop a Buffer before the call, and the next argument would get its memory.
        let buffer = as_buffer(array)?;
        pointer_to(buffer.get().described()?.as_ptr().cast(), buffer.into_any())
    }

    #[getter]
    fn _as_parameter_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Self::from_param(&slf.get_type(), slf.as_any())
    }

    /// `count` elements, or all that remain, after the first `displacement`. With `datatype`, both
    /// are counted in that MPI datatype.
    #[pyo3(signature = (count = None, displacement = ABSENT, datatype = None))]
    #[pyo3(text_signature = "($self, count=None, displacement=0, datatype=None)")]
    fn section<'py>(
        slf: &Bound<'py, Self>,
        count: Option<&Object>,
        displacement: Given,
        datatype: Option<&Object>,
    ) -> PyResult<Bound<'py, Self>> {
        let count = count.map_or(Ok(COUNT_REST), |it| int64(it, "count"))?;
        let displacement = displacement.get().map_or(Ok(0), |it| int64(it, "displacement"))?;
        let whole = (slf.as_any(), slf.get().described()?);
        Self::make(slf.py(), |it| it.fill_from_section(whole, (count, displacement), datatype))
    }

    /// Makes the data available to MPI or a library, for `access` "r", "w" or "rw". The options
    /// force host memory, contiguous memory and a private copy.
    #[pyo3(signature = (access = ABSENT, *, host = ABSENT, contiguous = ABSENT, copy = ABSENT))]
    #[pyo3(text_signature = "($self, access='r', *, host=False, contiguous=False, copy=False)")]
    fn map<'py>(
        slf: &Bound<'py, Self>,
        access: Given,
        host: Given,
        contiguous: Given,
        copy: Given,
    ) -> PyResult<Bound<'py, Mapping>> {
        let accesses = [("r", MAP_READ), ("w", MAP_WRITE), ("rw", MAP_READ | MAP_WRITE)];
        let mut options =
            access.get().map_or(Ok(MAP_READ), |it| choice(it, "access", &accesses))?;
        for (given, option) in [(host, MAP_HOST), (contiguous, MAP_CONTIGUOUS), (copy, MAP_COPY)] {
            options |= if given.is_true()? { option } else { 0 };
        }
        let it = Self::exporter(slf)?;
        it.1.before_use(slf.py())?;
        Mapping::new(slf.py(), it.1, options, it.loan())
    }

    /// The number of elements.
    #[getter]
    #[inline(always)]
    fn count(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(slf.get().described()?.size(slf.py())?.0)
    }

    /// The bytes of data, without the gaps between elements.
    #[getter]
    #[inline(always)]
    fn nbytes(slf: &Bound<Self>) -> PyResult<i64> {
        Ok(slf.get().described()?.size(slf.py())?.1)
    }

    /// The name of the element type, such as "float64", or the MPI datatype that was given.
    #[getter]
    #[inline(always)]
    fn dtype(slf: &Bound<Self>) -> PyResult<Py<PyAny>> {
        let py = slf.py();
        static NAMES: Names<{ (ELEMENT_CUSTOM - ELEMENT_BYTE) as usize }> =
            Names::new("ELEMENT_", ELEMENT_BYTE);
        match slf.get().described()? {
            Described { datatype: Some(datatype), .. } => Ok(datatype.clone_ref(py)),
            it => Ok(NAMES.get(py, it.raw().element).into_any().unbind()),
        }
    }

    /// One of "host", "pinned", "managed" and "device".
    #[getter]
    #[inline(always)]
    fn memory<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
        static NAMES: Names<4> = Names::new("MEMORY_", MEMORY_HOST);
        Ok(NAMES.get(slf.py(), slf.get().described()?.raw().memory))
    }

    /// Whether the elements lie one after another, in the order in which they travel.
    #[getter]
    #[inline(always)]
    fn contiguous(slf: &Bound<Self>) -> PyResult<bool> {
        Ok(slf.get().described()?.is_contiguous())
    }

    /// The extent of each dimension.
    #[getter]
    #[inline(always)]
    fn shape<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        slf.get().dimensions(slf.py(), false)
    }

    /// The step of each dimension, in bytes; 0 in a section that has no one step.
    #[getter]
    #[inline(always)]
    fn strides<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        slf.get().dimensions(slf.py(), true)
    }

    /// The address of the first element.
    #[getter]
    #[inline(always)]
    fn address(slf: &Bound<Self>) -> PyResult<Repeated> {
        let it = slf.get().described()?;
        it.check_unmoved(slf.py())?;
        it.size(slf.py()).map(|_| Repeated::address(it.raw().address))
    }

    /// Whether writing to the memory is refused.
    #[getter]
    #[inline(always)]
    fn readonly(slf: &Bound<Self>) -> PyResult<bool> {
        Ok(slf.get().described()?.raw().flags & BUFFER_READ_ONLY != 0)
    }

    /// The device stream that is waited for before the memory is used; 0 is the default one. Once
    /// it has been set, the array's framework is no longer asked about its work.
    #[getter]
    #[inline(always)]
    fn stream(slf: &Bound<Self>) -> PyResult<usize> {
        Ok(slf.get().described()?.raw().stream.expose_provenance())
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
            Self::exporter(&slf)?.export(out, flags)
        }
    }

    fn _memoryview<'py>(
        slf: &Bound<'py, Self>,
        _flags: &Object,
    ) -> PyResult<Bound<'py, PyMemoryView>> {
        PyMemoryView::from(Self::exporter(slf)?.view()?.as_any())
    }

    fn __repr__(slf: &Bound<Self>) -> PyResult<String> {
        let (dtype, shape, strides) = (Self::dtype(slf)?, Self::shape(slf)?, Self::strides(slf)?);
        let (access, memory) =
            (if Self::readonly(slf)? { "read-only " } else { "" }, Self::memory(slf)?);
        let address = slf.get().described()?.raw().address.addr();
        Ok(format!(
            "<mpishim.Buffer {dtype} shape={shape} strides={strides} in {access}{memory} memory at {address:#x}>"
        ))
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        self.if_filled().map_or(Ok(()), |it| it.traverse(visit))
    }
}

pub fn add_fast_entries(py: Python) -> PyResult<()> {
    fast_getters!(py, Buffer: count, nbytes, dtype, memory, contiguous, shape, strides, address, readonly, stream);
    fast_methods!(py, Buffer:
        from_address = (attached, |class: PyType, address, nbytes; dtype, readonly; stream, owner| {
            let (stream, owner) = (stream.unless_none(), owner.unless_none());
            Buffer::from_address(class, address, nbytes, dtype.unless_none(), readonly, stream, owner)
        }),
        from_param = (attached, |class: PyType, array| Buffer::from_param(class, array)),
        section = (attached, |slf: Buffer; count, displacement, datatype| {
            Buffer::section(slf, count.unless_none(), displacement, datatype.unless_none())
        }),
        map = (attached, |slf: Buffer; access; host, contiguous, copy| {
            Buffer::map(slf, access, host, contiguous, copy)
        }),
    )
}
