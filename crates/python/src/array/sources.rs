//! Describes any supported array to the library.

use std::os::fd::AsRawFd;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PyString};
use pyo3::{IntoPyObjectExt, intern};

use super::dlpack::Tensor;
use super::layout::{Layout, Reading, Room, dense_strides, rearrange};
use super::ndarray::Ndarray;
use super::producers::Attribute::{CudaInterface, Dlpack, HostInterface};
use super::producers::{self, Producer, entry, interface};
use super::{elements, exporters, hidden, numpy};
use crate::arguments::{Object, int64, pointer_or_null, type_name};
use crate::cpython::free_list;
use crate::cpython::functions::{attribute, has_buffer_protocol};
use crate::error::{brief, fail, failure, ok};
use mpishim_sys::*;

pub struct Source<'py> {
    /// What keeps the memory alive.
    pub owner: Object<'py>,
    /// Whether the owner is a `Producer` whose framework's work must come before each use.
    pub is_ordered: bool,
    /// Whether the array has a mask, which may change before each use.
    pub has_mask: bool,
}

impl<'py> Source<'py> {
    fn new(owner: Object<'py>) -> Self {
        Self { owner, is_ordered: false, has_mask: false }
    }
}

/// Success fills `out`. `stream` is the one that the user named, or 0.
pub fn describe<'py>(
    source: &Object<'py>,
    reading: Reading,
    stream: usize,
    out: &mut Room,
) -> PyResult<Source<'py>> {
    // It is on the host, and its protocol says all there is to say.
    if source.is_exact_instance_of::<PyMemoryView>() {
        return from_view_or_interface(source, reading, out);
    }
    if Ndarray::exactly(source).is_some() {
        return from_numpy(source, reading, out);
    }
    if !numpy::is_instance(source)? {
        return from_any_protocol(source, reading, stream, false, out);
    }
    let has_mask = hidden::has_mask(source)?;
    if has_mask {
        hidden::refuse_masked_elements(source)?;
    }
    let found = match producers::is_from(&source.get_type(), &["numpy"])? {
        true => from_numpy(source, reading, out)?,
        false => from_any_protocol(source, reading, stream, true, out)?,
    };
    Ok(Source { has_mask, ..found })
}

/// An array or a scalar of one of NumPy's own classes.
fn from_numpy<'py>(
    source: &Object<'py>,
    reading: Reading,
    out: &mut Room,
) -> PyResult<Source<'py>> {
    let outcome = Ndarray::of_any_class(source).and_then(|array| match reading.element {
        Some(element) => Some(array.describe_as(element, reading, out)),
        None => array.describe(reading.order, out),
    });
    match outcome {
        Some(outcome) => outcome.map(|()| Source::new(source.clone())),
        None => from_view_or_interface(source, reading, out),
    }
}

/// The array may have several protocols, and all are heeded.
fn from_any_protocol<'py>(
    source: &Object<'py>,
    mut reading: Reading,
    stream: usize,
    is_numpy: bool,
    out: &mut Room,
) -> PyResult<Source<'py>> {
    let py = source.py();
    producers::refuse_pending_operations(source)?;
    // NumPy's DLPack refuses only what DLPack cannot describe, such as records.
    let has_dlpack = !is_numpy && Dlpack.of(source)?.is_some();
    let import = has_dlpack.then(|| Producer::of_dlpack(source, stream)).transpose()?;
    reading.is_read_only |=
        import.as_ref().is_some_and(|it| it.is_read_only) || producers::is_read_only(source)?;
    if let Some(import) = import {
        from_tensor(py, import.tensor, reading, out)?;
        // SAFETY: it has just been filled.
        let raw = unsafe { out.assume_init_ref() };
        // A GPU's array in system memory, as on Grace Hopper.
        if import.has_streams && raw.memory == MEMORY_HOST {
            import.producer.order(py, raw)?;
        }
        let owner = free_list::make(py, || import.producer)?.into_any();
        return Ok(Source { is_ordered: import.has_streams, ..Source::new(owner) });
    }
    let found = from_view_or_interface(source, reading, out)?;
    let Some(described) = interface(source, CudaInterface)? else { return Ok(found) };
    // SAFETY: it has just been filled.
    unsafe { out.assume_init_mut() }.stream = producers::stream_of(source, &described)?;
    let producer = Producer::of_interface(source, &described, found.owner)?;
    let owner = free_list::make(py, || producer)?.into_any();
    Ok(Source { is_ordered: true, ..Source::new(owner) })
}

fn from_tensor(py: Python, tensor: Tensor, reading: Reading, out: &mut Room) -> PyResult<()> {
    let read = |tensor: Tensor, flags, out: &mut Room| {
        // SAFETY: the capsule keeps the tensor's shape and strides alive. Success fills the room.
        let raw = unsafe {
            ok(
                py,
                mpishim_buffer_from_dlpack((&raw const tensor).cast(), flags, out.as_mut_ptr()),
            )?;
            out.assume_init_ref()
        };
        // The lanes of an element may have become one more dimension.
        let ndim = tensor.ndim.min(raw.ndim) as usize;
        reading.order.check(&raw.shape[..ndim], &raw.strides[..ndim])
    };
    if reading.element.is_none() {
        return read(tensor, reading.flags(), out);
    }
    read(tensor.as_bits(), 0, out)?;
    // SAFETY: it has just been filled.
    rearrange(py, &unsafe { out.assume_init_read() }, reading.element, reading.flags(), out)
}

fn from_view_or_interface<'py>(
    source: &Object<'py>,
    reading: Reading,
    out: &mut Room,
) -> PyResult<Source<'py>> {
    let py = source.py();
    match has_buffer_protocol(source).then(|| PyMemoryView::from(source)) {
        Some(Ok(view)) => {
            exporters::describe_memoryview(&view, reading, out)?;
            return Ok(Source::new(view.into_any()));
        }
        Some(Err(error)) if !exporters::is_refusal(py, &error) => return Err(error),
        _ => {}
    }
    // NumPy gets here with types that the buffer protocol does not have.
    for which in [HostInterface, CudaInterface] {
        if let Some(described) = interface(source, which)? {
            from_interface(source, &described, reading, out)?;
            if which == CudaInterface {
                // SAFETY: it has just been filled.
                refuse_unknown_device(source, unsafe { out.assume_init_ref() })?;
            }
            // The memory may be that of a copy in the description, as for NumPy's scalars.
            return (source, described).into_bound_py_any(py).map(Source::new);
        }
    }
    fail!(
        ArgumentTypeError,
        ERR_BUFFER,
        "a {} has no memory to share; expected an object with the buffer protocol, DLPack or the CUDA array interface, such as a NumPy array",
        type_name(source)
    )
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
    out: &mut Room,
) -> PyResult<()> {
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
    let dtype = attribute(source, intern!(source.py(), "dtype"))?;
    dtype.iter().try_for_each(hidden::refuse_objects_in)?;
    elements::refuse_objects(&typestr)?;
    if typestr.contains('V')
        && let Some(fields) = entry(described, "descr")?
    {
        hidden::refuse_objects_in_descr(&fields)?;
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
    reading.describe(source.py(), &layout.borrowed(), element, is_read_only.is_truthy()?, out)
}

/// No protocol has more than 64. The library has its own limit, unless they can be merged.
fn dimensions(values: &Object, name: &str) -> PyResult<Vec<i64>> {
    let all = values.try_iter()?.take(65).map(|it| int64(&it?, name));
    match all.collect::<PyResult<Vec<_>>>()? {
        all if all.len() <= 64 => Ok(all),
        _ => fail!(ArgumentError, ERR_RANGE, "the array has more than {MAX_DIMS} dimensions"),
    }
}
