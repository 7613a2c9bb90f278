//! Describes any supported array to the library.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;

use pyo3::exceptions::{PyBufferError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};
use pyo3::{ffi, intern};

use super::dlpack::Tensor;
use super::elements::{self, Element};
use super::layout::{Layout, dense_strides, filled, rearrange};
use super::order::Order;
use super::producers::{self, CUDA_INTERFACE, HOST_INTERFACE, Producer, entry, interface};
use super::{hidden, ndarray};
use crate::arguments::{Object, imported, int64, pointer_or_null, type_name};
use crate::error::{brief, fail, failure};
use crate::generated::sys::*;

pub struct Source<'py> {
    pub raw: mpishim_buffer,
    /// What keeps the memory alive.
    pub owner: Object<'py>,
    /// Whether the owner is a `Producer` that must be asked before each use.
    pub is_ordered: bool,
    /// Whether the array has a mask, which may change before each use.
    pub has_mask: bool,
}

impl<'py> Source<'py> {
    fn new(raw: mpishim_buffer, owner: Object<'py>) -> Self {
        Self { raw, owner, is_ordered: false, has_mask: false }
    }
}

/// How an array is to be read.
#[derive(Clone, Copy)]
pub struct Reading {
    /// It overrides the array's own.
    pub element: Option<&'static Element>,
    pub order: Order,
    pub is_read_only: bool,
}

impl Reading {
    fn flags(self) -> u32 {
        self.order.flags() | if self.is_read_only { BUFFER_READ_ONLY } else { 0 }
    }

    /// `is_read_only` is what the protocol that gave the layout says.
    fn describe(
        mut self,
        py: Python,
        layout: Layout,
        element: &Element,
        is_read_only: bool,
    ) -> PyResult<mpishim_buffer> {
        self.is_read_only |= is_read_only;
        self.order.check(&layout.shape, &layout.strides)?;
        layout.describe(py, element, self.flags())
    }
}

/// `stream` is the one that the user named, or 0.
pub fn describe<'py>(
    source: &Object<'py>,
    reading: Reading,
    stream: usize,
) -> PyResult<Source<'py>> {
    let py = source.py();
    // These are on the host, and the first protocol that can describe one says all there is to say.
    if source.is_exact_instance_of::<PyBytes>()
        || source.is_exact_instance_of::<PyByteArray>()
        || source.is_exact_instance_of::<PyMemoryView>()
    {
        return from_view_or_interface(source, reading);
    }
    if ndarray::is_one(source) {
        return from_numpy(source, reading);
    }
    let Some(numpy) = imported(py, "numpy") else {
        return from_any_protocol(source, reading, stream, false);
    };
    if !source.is_instance(&numpy.getattr(intern!(py, "ndarray"))?)?
        && !source.is_instance(&numpy.getattr(intern!(py, "generic"))?)?
    {
        return from_any_protocol(source, reading, stream, false);
    }
    ndarray::learn(&numpy)?;
    let has_mask = hidden::has_mask(source)?;
    if has_mask {
        hidden::refuse_masked_elements(source)?;
    }
    let found = match source.get_type().module()?.to_str()?.split('.').next() {
        Some("numpy") => from_numpy(source, reading)?,
        _ => from_any_protocol(source, reading, stream, true)?,
    };
    Ok(Source { has_mask, ..found })
}

/// An array or a scalar of one of NumPy's own classes.
fn from_numpy<'py>(source: &Object<'py>, reading: Reading) -> PyResult<Source<'py>> {
    if let Some(element) = reading.element
        && let Some((layout, is_read_only)) = ndarray::layout(source)?
    {
        let raw = reading.describe(source.py(), layout, element, is_read_only)?;
        return Ok(Source::new(raw, source.clone()));
    }
    from_view_or_interface(source, reading)
}

/// The array may have several protocols, and all are heeded.
fn from_any_protocol<'py>(
    source: &Object<'py>,
    mut reading: Reading,
    stream: usize,
    is_numpy: bool,
) -> PyResult<Source<'py>> {
    let py = source.py();
    producers::refuse_pending_operations(source)?;
    // NumPy's DLPack refuses only what DLPack cannot describe, such as records.
    let has_dlpack = !is_numpy && source.hasattr(intern!(py, "__dlpack__"))?;
    let import = has_dlpack.then(|| Producer::of_dlpack(source, stream)).transpose()?;
    reading.is_read_only |=
        import.as_ref().is_some_and(|it| it.is_read_only) || producers::is_read_only(source)?;
    if let Some(import) = import {
        let raw = from_tensor(py, import.tensor, reading)?;
        let owner = Bound::new(py, import.producer)?.into_any();
        return Ok(Source { is_ordered: import.has_streams, ..Source::new(raw, owner) });
    }
    let found = from_view_or_interface(source, reading)?;
    let Some(described) = interface(source, CUDA_INTERFACE)? else { return Ok(found) };
    let raw = mpishim_buffer { stream: producers::stream_of(source, &described)?, ..found.raw };
    let owner = Bound::new(py, Producer::of_interface(source, found.owner))?.into_any();
    Ok(Source { is_ordered: true, ..Source::new(raw, owner) })
}

fn from_tensor(py: Python, tensor: Tensor, reading: Reading) -> PyResult<mpishim_buffer> {
    let read = |tensor: Tensor, flags| {
        // SAFETY: the capsule keeps the tensor's shape and strides alive.
        let raw = filled(py, |out| unsafe {
            mpishim_buffer_from_dlpack((&raw const tensor).cast(), flags, out)
        })?;
        // The lanes of an element may have become one more dimension.
        let ndim = tensor.ndim.min(raw.ndim) as usize;
        reading.order.check(&raw.shape[..ndim], &raw.strides[..ndim]).map(|()| raw)
    };
    match reading.element {
        None => read(tensor, reading.flags()),
        element => rearrange(py, &read(tensor.as_bits(), 0)?, element, reading.flags()),
    }
}

fn from_view_or_interface<'py>(source: &Object<'py>, reading: Reading) -> PyResult<Source<'py>> {
    let py = source.py();
    let error = match PyMemoryView::from(source) {
        Ok(view) => return Ok(Source::new(from_view(&view, reading)?, view.into_any())),
        Err(error) => error,
    };
    if !(error.is_instance_of::<PyTypeError>(py)
        || error.is_instance_of::<PyValueError>(py)
        || error.is_instance_of::<PyBufferError>(py))
    {
        return Err(error);
    }
    // NumPy gets here with types that the buffer protocol does not have.
    for name in [HOST_INTERFACE, CUDA_INTERFACE] {
        if let Some(described) = interface(source, name)? {
            let raw = from_interface(source, &described, reading)?;
            if name == CUDA_INTERFACE {
                refuse_unknown_device(source, &raw)?;
            }
            return Ok(Source::new(raw, source.clone()));
        }
    }
    fail!(
        ArgumentTypeError,
        ERR_BUFFER,
        "a {} has no memory to share; expected an object with the buffer protocol, DLPack or the CUDA array interface, such as a NumPy array",
        type_name(source)
    )
}

fn from_view(view: &Bound<PyMemoryView>, reading: Reading) -> PyResult<mpishim_buffer> {
    let mut it = MaybeUninit::uninit();
    // SAFETY: success fills it in, with `ndim` extents and strides until the release, and a format
    // that lasts as long as the memoryview.
    let (layout, format, is_read_only, is_indirect) = unsafe {
        if ffi::PyObject_GetBuffer(view.as_ptr(), it.as_mut_ptr(), ffi::PyBUF_FULL_RO) != 0 {
            return Err(PyErr::fetch(view.py()));
        }
        let it = it.assume_init_mut();
        let list =
            |numbers: *mut isize| (0..it.ndim as usize).map(|i| *numbers.add(i) as i64).collect();
        let layout = Layout {
            address: it.buf,
            item_size: it.itemsize as i64,
            shape: list(it.shape),
            strides: list(it.strides),
        };
        let found = (layout, CStr::from_ptr(it.format), it.readonly != 0, !it.suboffsets.is_null());
        ffi::PyBuffer_Release(it);
        found
    };
    if is_indirect {
        return fail!(
            ArgumentError,
            ERR_BUFFER,
            "the array is made of pointers to rows; copy it into one"
        );
    }
    let (py, format) = (view.py(), format.to_str().unwrap_or("not UTF-8"));
    elements::refuse_objects(format)?;
    let exporter = view.getattr(intern!(py, "obj"))?;
    let size_of_struct = hidden::examine_exporter(&exporter)?;
    let element = match reading.element {
        Some(element) => element,
        None if format == "B" && size_of_struct == Some(layout.item_size) => {
            return fail!(
                ArgumentError,
                ERR_TYPE,
                "a ctypes union or packed struct does not tell the types of its fields; give dtype= as \"byte\", a NumPy dtype or an MPI datatype"
            );
        }
        None if format == "B" && is_untyped(&exporter) => elements::BYTES,
        None => elements::from_format(format, layout.item_size)?,
    };
    reading.describe(py, layout, element, is_read_only)
}

/// Whether its format stands for plain memory, which goes with any type, and not for numbers.
fn is_untyped(exporter: &Object) -> bool {
    let mmap = || imported(exporter.py(), "mmap")?.getattr("mmap").ok();
    exporter.is_instance_of::<PyBytes>()
        || exporter.is_instance_of::<PyByteArray>()
        || mmap().is_some_and(|class| exporter.is_instance(&class).unwrap_or(false))
}

/// What no driver knows is host memory only if the host can read it, as on Grace Hopper.
fn refuse_unknown_device(source: &Object, raw: &mpishim_buffer) -> PyResult<()> {
    if raw.memory != MEMORY_HOST || raw.shape[..raw.ndim as usize].contains(&0) {
        return Ok(());
    }
    let (_reader, writer) = std::io::pipe()?;
    // SAFETY: the kernel reads the byte, so a bad address is an error and not a signal.
    if unsafe { libc::write(writer.as_raw_fd(), raw.address, 1) } == 1 {
        return Ok(());
    }
    fail!(
        Error,
        ERR_DEVICE,
        "this {} has the CUDA array interface, but no driver in this process knows {:p}, and the host cannot read it; keep the array's memory allocated, or describe its device with register_device",
        type_name(source),
        raw.address
    )
}

/// Reads `__array_interface__` or `__cuda_array_interface__`.
fn from_interface(
    source: &Object,
    described: &Object,
    reading: Reading,
) -> PyResult<mpishim_buffer> {
    let name = || format!("the array interface of this {}", type_name(source));
    let required = || {
        let [address, is_read_only]: [Object; 2] = described.get_item("data")?.extract()?;
        let typestr = brief!("{}", described.get_item("typestr")?.cast::<PyString>()?);
        let size = typestr.get(2..).and_then(|it| it.split('[').next()).filter(|it| !it.is_empty());
        // A string's size counts characters, and a bit field's bits.
        let item_size = match (typestr.get(1..2), size.map_or(Ok(0), str::parse::<i64>)?) {
            (Some("U"), characters) => characters.saturating_mul(4),
            (Some("t"), bits) if bits % 8 != 0 => {
                return Err(PyValueError::new_err("its bit field is no whole number of bytes"));
            }
            (Some("t"), bits) => bits / 8,
            (_, nbytes) => nbytes,
        };
        PyResult::Ok((
            address,
            is_read_only,
            typestr,
            item_size,
            described.get_item("shape")?.try_iter()?,
        ))
    };
    let (address, is_read_only, typestr, item_size, shape) = required().map_err(|error| {
        failure!(
            ArgumentError,
            ERR_BUFFER,
            "{} needs shape, typestr and data=(address, readonly): {error}",
            name()
        )
    })?;
    if entry(described, "mask")?.is_some() {
        return fail!(
            ArgumentError,
            ERR_BUFFER,
            "{} has a mask; pass the data and the mask apart",
            name()
        );
    }
    let dtype = source.getattr_opt("dtype")?;
    dtype.iter().try_for_each(hidden::refuse_objects_in)?;
    elements::refuse_objects(&typestr)?;
    if typestr.contains('V')
        && let Some(fields) = entry(described, "descr")?
        && fields.repr()?.contains("'|O")?
    {
        return elements::holds_objects();
    }
    let element = match reading.element {
        Some(element) => element,
        None => elements::from_typestr(&typestr, dtype.as_ref())?,
    };
    let (address, shape) =
        (pointer_or_null(Some(&address), "the address")?, dimensions(&shape, "an extent")?);
    let strides = match entry(described, "strides")? {
        Some(strides) => dimensions(&strides, "a stride")?,
        None => dense_strides(&shape, item_size),
    };
    let layout = Layout { address, item_size, shape, strides };
    reading.describe(source.py(), layout, element, is_read_only.is_truthy()?)
}

/// No protocol has more than 64. The library has its own limit, unless they can be merged.
fn dimensions(values: &Object, name: &str) -> PyResult<Vec<i64>> {
    let all = values.try_iter()?.take(65).map(|it| int64(&it?, name));
    match all.collect::<PyResult<Vec<_>>>()? {
        all if all.len() <= 64 => Ok(all),
        _ => fail!(ArgumentError, ERR_RANGE, "the array has more than {MAX_DIMS} dimensions"),
    }
}
