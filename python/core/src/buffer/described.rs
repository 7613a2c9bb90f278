//! What a Buffer holds.

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

use pyo3::intern;
use pyo3::prelude::*;

use crate::arguments::Object;
use crate::array::elements::{self, BYTES, Element};
use crate::array::exports::Allocation;
use crate::array::hidden::refuse_masked_elements;
use crate::array::layout::{Layout, filled, rearrange};
use crate::array::order::Order;
use crate::array::producers::Producer;
use crate::array::record::record_datatype;
use crate::array::sources::{self, Reading};
use crate::error::{detached, ok, wait_on_any_thread};
use crate::generated::sys::*;
use crate::handle::state as handle;

pub struct Described {
    /// Only its stream ever changes.
    raw: UnsafeCell<mpishim_buffer>,
    pub owner: Option<Py<PyAny>>,
    /// Whether the owner is a `Producer`, and the user has not named the stream.
    is_ordered: AtomicBool,
    pub allocation: Option<Arc<Allocation>>,
    pub datatype: Option<Py<PyAny>>,
    pub is_in_fortran_order: bool,
    /// The masked array that it came from.
    pub masked: Option<Py<PyAny>>,
}

// SAFETY: the addresses are only handed on.
unsafe impl Send for Described {}
// SAFETY: the stream is written atomically, and the rest is constant.
unsafe impl Sync for Described {}

impl Described {
    pub fn new(
        raw: mpishim_buffer,
        owner: Option<Py<PyAny>>,
        allocation: Option<Arc<Allocation>>,
    ) -> Self {
        let (raw, is_ordered) = (raw.into(), false.into());
        let (datatype, masked) = (None, None);
        Self { raw, owner, is_ordered, allocation, datatype, is_in_fortran_order: false, masked }
    }

    /// Describing an array orders its framework's work too.
    pub fn of_array(
        array: &Object,
        element: Option<&'static Element>,
        order: Order,
        stream: usize,
    ) -> PyResult<Self> {
        let py = array.py();
        let dtype = if element.is_none() { array.getattr_opt(intern!(py, "dtype"))? } else { None };
        if let Some(datatype) = dtype.map(|it| record_datatype(&it)).transpose()?.flatten() {
            return Self::of_array(array, Some(BYTES), order, stream)?.section(
                py,
                COUNT_REST,
                0,
                Some(&datatype),
            );
        }
        let reading = Reading { element, order, is_read_only: false };
        let source = sources::describe(array, reading, stream)?;
        Ok(Self {
            is_ordered: source.is_ordered.into(),
            is_in_fortran_order: order == Order::Fortran,
            masked: source.has_mask.then(|| array.clone().unbind()),
            ..Self::new(source.raw, Some(source.owner.unbind()), None)
        })
    }

    /// Another description of the same memory.
    fn sharing(&self, py: Python, raw: mpishim_buffer) -> Self {
        let [owner, datatype, masked] = [&self.owner, &self.datatype, &self.masked]
            .map(|it| it.as_ref().map(|it| it.clone_ref(py)));
        Self {
            is_ordered: self.is_ordered.load(Relaxed).into(),
            datatype,
            masked,
            ..Self::new(raw, owner, self.allocation.clone())
        }
    }

    /// It keeps its own order unless another is stated.
    pub fn reread(&self, py: Python, element: Option<&Element>, order: Order) -> PyResult<Self> {
        let is_in_fortran_order = match order {
            Order::Unstated => self.is_in_fortran_order,
            stated => stated == Order::Fortran,
        };
        let reverses = is_in_fortran_order != self.is_in_fortran_order;
        let flags = if reverses { BUFFER_FORTRAN_ORDER } else { 0 };
        let raw = match element.is_some() || reverses {
            true => self.size(py).and_then(|_| rearrange(py, &self.raw(), element, flags))?,
            false => self.raw(),
        };
        Ok(Self { is_in_fortran_order, ..self.sharing(py, raw) })
    }

    pub fn section(
        &self,
        py: Python,
        count: i64,
        displacement: i64,
        datatype: Option<&Object>,
    ) -> PyResult<Self> {
        let datatype = datatype
            .map(|it| handle::borrow(&handle::class_of_kind(py, KIND_DATATYPE)?, it))
            .transpose()?;
        let element = datatype.as_ref().map(handle::raw).transpose()?;
        // SAFETY: the buffer is ours, and the datatype is null or a local.
        let cut = |out| unsafe {
            mpishim_buffer_section(
                self.as_ptr(),
                count,
                displacement,
                handle::pointer_to(&element),
                out,
            )
        };
        // Only a datatype takes a question to MPI.
        let raw = match element.is_some() || self.datatype.is_some() {
            true => filled(py, |out| detached(py, || cut(out)))?,
            false => filled(py, cut)?,
        };
        let mut part = self.sharing(py, raw);
        part.datatype = datatype.map(Bound::unbind).or(part.datatype);
        Ok(part)
    }

    #[inline(always)]
    pub fn as_ptr(&self) -> *const mpishim_buffer {
        self.raw.get()
    }

    pub fn raw(&self) -> mpishim_buffer {
        // SAFETY: it is initialised.
        unsafe { *self.as_ptr() }
    }

    /// The array's framework is then no longer asked about its work.
    pub fn set_stream(&self, stream: *mut c_void) {
        // SAFETY: the field is an aligned pointer in an `UnsafeCell`.
        unsafe { AtomicPtr::from_ptr(&raw mut (*self.raw.get()).stream) }.store(stream, Relaxed);
        self.is_ordered.store(false, Relaxed);
    }

    /// Refuses elements that have been masked by now, and puts the work that the framework has
    /// queued by now before the next use.
    #[inline(always)]
    pub fn before_use(&self, py: Python) -> PyResult<()> {
        if let Some(array) = &self.masked {
            refuse_masked_elements(array.bind(py))?;
        }
        match &self.owner {
            Some(owner) if self.is_ordered.load(Relaxed) => {
                owner.bind(py).cast::<Producer>()?.get().order(py, &self.raw())
            }
            _ => Ok(()),
        }
    }

    /// Waits for that work, for a consumer that cannot.
    pub fn synchronize(&self, py: Python) -> PyResult<()> {
        self.before_use(py)?;
        // SAFETY: the buffer is ours.
        wait_on_any_thread(py, || unsafe { mpishim_buffer_synchronize(self.as_ptr()) })
    }

    /// The number of elements, and their bytes. Freed memory is refused.
    pub fn size(&self, py: Python) -> PyResult<(i64, i64)> {
        let (mut count, mut nbytes) = (0, 0);
        // SAFETY: the buffer is ours, and the outputs are locals.
        ok(py, unsafe { mpishim_buffer_size(self.as_ptr(), &mut count, &mut nbytes) })
            .map(|()| (count, nbytes))
    }

    /// Whether it is a section of a strided array that is no array itself.
    pub fn is_excerpt(&self) -> bool {
        self.raw().ndim < 0
    }

    /// None for an MPI datatype.
    pub fn element(&self) -> Option<&'static Element> {
        elements::by_code(self.raw().element)
    }

    /// With the dimensions in the order of the array's own indices.
    pub fn layout(&self) -> Layout {
        if self.is_excerpt() {
            let count = Python::attach(|py| self.size(py)).map_or(0, |(count, _)| count);
            return Layout {
                address: self.raw().address,
                item_size: 0,
                shape: vec![count],
                strides: vec![0],
            };
        }
        let mut layout = Layout::of(&self.raw(), self.element().map_or(0, |it| it.size));
        if self.is_in_fortran_order {
            layout.reverse();
        }
        layout
    }
}
