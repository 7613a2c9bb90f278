//! What a Buffer holds.

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::arguments::Object;
use crate::array::dlpack::LEGACY_STREAM;
use crate::array::elements::{self, BYTES, Element};
use crate::array::exporters::{self, Export};
use crate::array::exports::Allocation;
use crate::array::hidden::refuse_masked_elements;
use crate::array::layout::{Layout, Reading, Room, is_contiguous, rearrange};
use crate::array::ndarray::{Block, Ndarray};
use crate::array::order::Order;
use crate::array::producers::{Producer, has_moved};
use crate::array::record::{self, record_of};
use crate::array::sources;
use crate::cpython::functions::attribute;
use crate::error::ok;
use crate::handle;
use crate::threads::{detached_unless, wait_on_any_thread};
use mpishim_sys::*;

/// It is written in place, by one of the methods that begin with `fill`, and read only after that.
pub struct Described {
    /// Only its stream ever changes.
    raw: UnsafeCell<Room>,
    /// The memory is kept alive by either of these.
    owner: Option<Py<PyAny>>,
    export: Export,
    /// Whether the owner is a `Producer`, and the user has not named the stream.
    is_ordered: AtomicBool,
    pub allocation: Option<Arc<Allocation>>,
    pub datatype: Option<Py<PyAny>>,
    /// As the user stated it, while the dimensions are still the array's own.
    order: Order,
    /// The masked array that it came from.
    masked: Option<Py<PyAny>>,
    origin: Origin,
}

/// What could take the memory away, although the owner lives.
#[derive(Clone, Copy)]
enum Origin {
    Fixed,
    /// The owner keeps the array alive.
    Ndarray(Block),
    /// The owner is a `Producer`.
    Framework,
}

// SAFETY: the addresses are only handed on.
unsafe impl Send for Described {}
// SAFETY: the stream is written atomically, and the rest is constant.
unsafe impl Sync for Described {}

/// A Buffer, and what it holds.
pub type Held<'a, 'py> = (&'a Object<'py>, &'a Described);

impl Described {
    /// It leaves the large parts alone, which a whole value would clear.
    ///
    /// # Safety
    /// `place` has room for one.
    #[inline(always)]
    pub(super) unsafe fn write_blank(place: *mut Self) {
        // No field may be forgotten below.
        let _ = |Self {
                     raw: _,
                     owner: _,
                     export: _,
                     is_ordered: _,
                     allocation: _,
                     datatype: _,
                     order: _,
                     masked: _,
                     origin: _,
                 }| ();
        // SAFETY: the caller's promise.
        unsafe {
            Export::write_none(&raw mut (*place).export);
            for reference in
                [&raw mut (*place).owner, &raw mut (*place).datatype, &raw mut (*place).masked]
            {
                reference.write(None);
            }
            (&raw mut (*place).is_ordered).write(false.into());
            (&raw mut (*place).allocation).write(None);
            (&raw mut (*place).order).write(Order::Unstated);
            (&raw mut (*place).origin).write(Origin::Fixed);
        }
    }

    /// Lets go of the memory, and tells whether that was all that it held.
    #[inline(always)]
    pub(super) fn release(&mut self, py: Python) -> bool {
        let Self { owner, export, allocation, datatype, masked: None, .. } = self else {
            return false;
        };
        *allocation = None;
        export.release();
        [owner, datatype].into_iter().filter_map(Option::take).for_each(|it| it.drop_ref(py));
        true
    }

    /// Makes a call whose output is a buffer.
    #[inline(always)]
    pub fn fill_with(
        &mut self,
        py: Python,
        call: impl FnOnce(*mut mpishim_buffer) -> i32,
    ) -> PyResult<()> {
        ok(py, call(self.raw.get_mut().as_mut_ptr()))
    }

    #[inline(always)]
    pub fn keep(&mut self, owner: Option<Py<PyAny>>, allocation: Option<Arc<Allocation>>) {
        (self.owner, self.allocation) = (owner, allocation);
    }

    /// Describes a NumPy array of numbers or of known records, or an object that has only the buffer
    /// protocol. It is false for any other.
    #[inline(always)]
    pub fn fill_fast(&mut self, array: &Object, reading: Reading) -> PyResult<bool> {
        let (Reading { element, order, .. }, out) = (reading, self.raw.get_mut());
        self.order = order;
        // Its memory cannot move, so it needs no export.
        if let Ok(bytes) = array.cast_exact::<PyBytes>() {
            let (bytes, element) = (bytes.as_bytes(), element.unwrap_or(BYTES));
            let (address, shape) = (bytes.as_ptr().cast_mut().cast(), &[bytes.len() as i64][..]);
            let layout = Layout { address, item_size: 1, shape, strides: &[1] };
            self.owner = Some(array.clone().unbind());
            return reading.describe(array.py(), &layout, element, true, out).map(|()| true);
        }
        let Some(it) = Ndarray::exactly(array) else {
            return exporters::describe_fast(array, reading, &mut self.export, out);
        };
        if element.is_some() {
            return Ok(false);
        }
        if it.has_builtin_dtype()
            && let Some(outcome) = it.describe(order, out)
        {
            outcome?;
        } else if let Some(datatype) = record::describe_known(it, order, out)? {
            (self.datatype, self.order) = (Some(datatype.unbind()), Order::Unstated);
        } else {
            return Ok(false);
        }
        (self.owner, self.origin) = (Some(array.clone().unbind()), Origin::Ndarray(it.block()));
        Ok(true)
    }

    /// Describing an array orders its framework's work too.
    pub fn fill_from_array(
        &mut self,
        array: &Object,
        mut reading: Reading,
        stream: usize,
    ) -> PyResult<()> {
        let (py, ndarray) = (array.py(), Ndarray::exactly(array));
        self.order = reading.order;
        let dtype = match (reading.element, ndarray) {
            (Some(_), _) => None,
            (None, Some(it)) => Some(it.dtype()),
            (None, None) => attribute(array, intern!(py, "dtype"))?,
        };
        let record = dtype.as_ref().map(record_of).transpose()?.flatten();
        if record.is_some() {
            reading.element = Some(BYTES);
        }
        let source = sources::describe(array, reading, stream, self.raw.get_mut())?;
        self.origin = match Ndarray::of_any_class(array) {
            _ if source.owner.is_exact_instance_of::<Producer>() => Origin::Framework,
            Some(it) => Origin::Ndarray(it.block()),
            None => Origin::Fixed,
        };
        self.is_ordered = source.is_ordered.into();
        self.masked = source.has_mask.then(|| array.clone().unbind());
        self.owner = Some(source.owner.unbind());
        let Some(record) = record else { return Ok(()) };
        self.count_in(record.datatype.clone()).map(|()| record.cache_measures(&self.raw()))
    }

    /// Keeps alive what another Buffer does.
    #[inline(always)]
    fn share(&mut self, (buffer, other): Held) {
        let copy = |it: &Option<Py<PyAny>>| it.as_ref().map(|it| it.clone_ref(buffer.py()));
        self.owner = match other.export.object() {
            Some(_) => Some(buffer.clone().unbind()),
            None => copy(&other.owner),
        };
        (self.datatype, self.masked) = (copy(&other.datatype), copy(&other.masked));
        self.is_ordered = other.is_ordered.load(Relaxed).into();
        (self.allocation, self.origin) = (other.allocation.clone(), other.origin);
    }

    /// It keeps the other's order, if that was stated.
    pub fn fill_from_buffer(&mut self, (buffer, other): Held, reading: Reading) -> PyResult<()> {
        let (py, Reading { element, order, .. }) = (buffer.py(), reading);
        self.share((buffer, other));
        other.order.check_restated(order, other.in_order_of_travel().shape)?;
        self.order = if order == Order::Unstated { other.order } else { order };
        let (flags, out) = (self.order.flags() ^ other.order.flags(), self.raw.get_mut());
        if element.is_none() && flags == 0 {
            out.write(other.raw());
            return Ok(());
        }
        other.size(py).and_then(|_| rearrange(py, &other.raw(), element, flags, out))
    }

    #[inline(always)]
    pub fn fill_from_section(
        &mut self,
        whole: Held,
        (count, displacement): (i64, i64),
        datatype: Option<&Object>,
    ) -> PyResult<()> {
        self.share(whole);
        let datatype = datatype.map(as_datatype).transpose()?;
        self.cut(whole.0.py(), whole.1.as_ptr(), (count, displacement), datatype)
    }

    /// Makes the items of a filled buffer those of one of our datatypes.
    pub fn count_in(&mut self, datatype: Object) -> PyResult<()> {
        self.cut(datatype.py(), &self.raw(), (COUNT_REST, 0), Some(datatype))
    }

    #[inline(always)]
    fn cut(
        &mut self,
        py: Python,
        whole: *const mpishim_buffer,
        (count, displacement): (i64, i64),
        datatype: Option<Object>,
    ) -> PyResult<()> {
        let element = datatype.as_ref().map(handle::raw).transpose()?;
        if let Some(datatype) = datatype {
            self.datatype = Some(datatype.unbind());
        }
        self.order = Order::Unstated;
        // SAFETY: the whole is the caller's, and the datatype is null or a local.
        let cut = |out| unsafe {
            mpishim_buffer_section(whole, count, displacement, handle::pointer_to(&element), out)
        };
        // Only a datatype takes a question to MPI.
        match self.datatype {
            Some(_) => self.fill_with(py, |out| detached_unless(py, true, || cut(out))),
            None => self.fill_with(py, cut),
        }
    }

    pub fn traverse(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        [&self.owner, &self.datatype, &self.masked]
            .into_iter()
            .try_for_each(|it| visit.call(it))?;
        visit.call(self.export.object())
    }

    #[inline(always)]
    pub fn as_ptr(&self) -> *const mpishim_buffer {
        self.raw.get().cast()
    }

    /// A copy. Reading one field of it copies only that.
    #[inline(always)]
    pub fn raw(&self) -> mpishim_buffer {
        // SAFETY: it has been filled.
        unsafe { *self.as_ptr() }
    }

    /// The array's framework is then no longer asked about its work.
    pub fn set_stream(&self, mut stream: *mut c_void) {
        // For a GPU's array in system memory, null would mean no stream and not the default one.
        let default = std::ptr::without_provenance_mut(LEGACY_STREAM);
        let is_a_gpus = self.is_ordered.load(Relaxed) || self.raw().stream == default;
        if stream.is_null() && self.raw().memory == MEMORY_HOST && is_a_gpus {
            stream = default;
        }
        // SAFETY: the field is an aligned pointer in an `UnsafeCell`.
        unsafe { AtomicPtr::from_ptr(&raw mut (*self.as_ptr().cast_mut()).stream) }
            .store(stream, Relaxed);
        self.is_ordered.store(false, Relaxed);
    }

    /// Refuses memory that its array no longer has.
    #[inline(always)]
    pub fn check_unmoved(&self, py: Python) -> PyResult<()> {
        match (&self.origin, &self.owner) {
            // SAFETY: the owner keeps the array alive.
            (Origin::Ndarray(block), _) if !unsafe { block.is_still_there() } => {
                has_moved("ndarray")
            }
            (Origin::Framework, Some(owner)) => {
                owner.bind(py).cast::<Producer>()?.get().check_unmoved(py)
            }
            _ => Ok(()),
        }
    }

    /// The same, and refuses elements that have been masked by now. It puts the work that the
    /// framework has queued by now before the next use.
    #[inline(always)]
    pub fn before_use(&self, py: Python) -> PyResult<()> {
        if let Some(array) = &self.masked {
            refuse_masked_elements(array.bind(py))?;
        }
        match &self.owner {
            Some(owner) if self.is_ordered.load(Relaxed) => {
                owner.bind(py).cast::<Producer>()?.get().order(py, &self.raw())
            }
            _ => self.check_unmoved(py),
        }
    }

    /// Whether it is plain host memory, for which there is no device's work to wait for.
    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.raw().memory == MEMORY_HOST && self.raw().stream.is_null()
    }

    /// Waits for that work, for a consumer that cannot.
    #[inline(always)]
    pub fn synchronize(&self, py: Python) -> PyResult<()> {
        self.before_use(py)?;
        // SAFETY: the buffer is ours.
        let wait = || unsafe { mpishim_buffer_synchronize(self.as_ptr()) };
        if self.is_idle() { Ok(()) } else { wait_on_any_thread(py, wait) }
    }

    /// The number of elements, and their bytes. Freed memory is refused.
    #[inline(always)]
    pub fn size(&self, py: Python) -> PyResult<(i64, i64)> {
        let (mut count, mut nbytes) = (0, 0);
        // SAFETY: the buffer is ours, and the outputs are locals.
        ok(py, unsafe { mpishim_buffer_size(self.as_ptr(), &mut count, &mut nbytes) })
            .map(|()| (count, nbytes))
    }

    /// Whether it is a section of a strided array that is no array itself.
    #[inline]
    pub fn is_excerpt(&self) -> bool {
        self.raw().ndim < 0
    }

    /// None for an MPI datatype.
    #[inline]
    pub fn element(&self) -> Option<&'static Element> {
        elements::by_code(self.raw().element)
    }

    /// The dimensions as the library stores them. An excerpt has none.
    #[inline]
    pub fn in_order_of_travel(&self) -> Layout<&[i64]> {
        // SAFETY: it has been filled.
        unsafe { Layout::of(self.as_ptr()) }
    }

    /// Whether the elements lie one after another, in the order in which they travel.
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        // SAFETY: it has been filled.
        unsafe { is_contiguous(self.as_ptr()) }
    }

    /// As `layout`, if the library stores the dimensions so.
    #[inline]
    pub fn stored_layout(&self) -> Option<Layout<&[i64]>> {
        let is_reversed = self.order == Order::Fortran && self.raw().ndim > 1;
        (!self.is_excerpt() && !is_reversed).then(|| self.in_order_of_travel())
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
        let mut layout = self.in_order_of_travel().owned();
        if self.order == Order::Fortran {
            layout.reverse();
        }
        layout
    }
}

/// A `datatype` argument as one of ours.
pub fn as_datatype<'py>(given: &Object<'py>) -> PyResult<Object<'py>> {
    handle::borrow(&handle::class_of_kind(given.py(), KIND_DATATYPE)?, given)
}
