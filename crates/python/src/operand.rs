//! An argument that is data.

use pyo3::exceptions::PyException;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::arguments::{Object, imported_as};
use crate::array::elements;
pub use crate::array::layout::Room;
use crate::array::layout::nbytes;
use crate::array::ndarray::{self, Ndarray};
use crate::array::order::Order;
use crate::array::record;
use crate::buffer::Buffer;
use crate::error::{fail, ok};
use crate::threads::{MOST_BYTES_WITH_GIL, detached_unless, note_device_transfer};
use mpishim_sys::*;

/// What keeps an operand's memory alive.
pub type Kept<'py> = Option<Object<'py>>;

#[derive(Default)]
pub struct Operand<'py> {
    /// It is valid while `kept` and the room are.
    pub raw: *const mpishim_buffer,
    pub kept: Kept<'py>,
}

impl<'py> Operand<'py> {
    #[inline(always)]
    pub fn new(data: &Object<'py>, room: &mut Room) -> PyResult<Self> {
        if let Some(array) = Ndarray::exactly(data)
            && let Some(outcome) = array.describe(Order::Unstated, room)
        {
            return outcome.map(|()| Self { raw: room.as_ptr(), kept: Some(data.clone()) });
        }
        #[inline(never)]
        fn holds_known_records(array: Ndarray, room: &mut Room) -> PyResult<bool> {
            record::describe_known(array, Order::Unstated, room).map(|it| it.is_some())
        }
        if let Some(array) = Ndarray::exactly(data)
            && holds_known_records(array, room)?
        {
            return Ok(Self { raw: room.as_ptr(), kept: Some(data.clone()) });
        }
        let buffer = as_buffer(data)?;
        Ok(Self { raw: buffer.get().described()?.as_ptr(), kept: Some(buffer.into_any()) })
    }

    #[inline(always)]
    pub fn optional(data: &Object<'py>, room: &mut Room) -> PyResult<Self> {
        if data.is_none() { Ok(Self::default()) } else { Self::new(data, room) }
    }

    #[inline(always)]
    pub fn or_in_place(data: &Object<'py>, room: &mut Room) -> PyResult<Self> {
        if is_in_place(data) { Ok(Self::default()) } else { Self::optional(data, room) }
    }

    /// Whether a non-blocking transfer of it needs no device, and copies too little to keep other
    /// threads waiting.
    #[inline(always)]
    pub fn is_short(&self) -> bool {
        if self.raw.is_null() {
            return true;
        }
        // SAFETY: the buffer is valid, and the copy is of the fields that are used.
        let raw = unsafe { *self.raw };
        if raw.memory != MEMORY_HOST || !raw.stream.is_null() {
            note_device_transfer();
            return false;
        }
        let size = elements::by_code(raw.element).map_or(raw.datatype_size_, |it| it.size);
        // SAFETY: as above. The shape never changes.
        let shape = unsafe { &(*self.raw).shape }.get(..raw.ndim as usize);
        shape.is_some_and(|shape| nbytes(shape, size) <= MOST_BYTES_WITH_GIL)
    }
}

/// Whether it is mpi4py's `MPI.IN_PLACE`, which looks like an empty array.
#[inline(always)]
fn is_in_place(data: &Object) -> bool {
    !ndarray::is_one(data)
        && !data.is_none()
        && !data.is_exact_instance_of::<Buffer>()
        && in_place_of_mpi4py(data.py()).is_some_and(|it| it.is(data))
}

fn in_place_of_mpi4py(py: Python<'_>) -> Option<&Py<PyAny>> {
    static THEIRS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    THEIRS.get(py).or_else(|| {
        let found = imported_as(intern!(py, "mpi4py.MPI"))?.getattr("IN_PLACE").ok()?;
        Some(THEIRS.get_or_init(py, || found.unbind()))
    })
}

/// The first failure to read an argument that only the root uses. It is raised only there.
pub struct Unused<'py>(Python<'py>, Option<PyErr>);

impl<'py> Unused<'py> {
    #[inline(always)]
    pub fn new(py: Python<'py>) -> Self {
        Self(py, None)
    }

    /// The argument, or else one that is a null pointer to the library.
    #[inline(always)]
    pub fn defer<T: Default>(&mut self, argument: PyResult<T>) -> PyResult<T> {
        match argument {
            Err(error) if error.is_instance_of::<PyException>(self.0) => {
                self.1.get_or_insert(error);
                Ok(T::default())
            }
            other => other,
        }
    }

    #[inline(always)]
    pub fn call(self, is_short: bool, call: impl FnOnce() -> i32) -> PyResult<()> {
        match (detached_unless(self.0, is_short, call), self.1) {
            (ERR_NULL_POINTER, Some(reason)) => Err(reason),
            (result, _) => ok(self.0, result),
        }
    }
}

/// A Buffer that is about to be used.
#[inline(always)]
pub fn as_buffer<'py>(data: &Object<'py>) -> PyResult<Bound<'py, Buffer>> {
    match data.cast::<Buffer>() {
        Ok(buffer) => buffer.get().described()?.before_use(data.py()).map(|()| buffer.clone()),
        Err(_) => wrap(data),
    }
}

#[inline(never)]
fn wrap<'py>(array: &Object<'py>) -> PyResult<Bound<'py, Buffer>> {
    if is_in_place(array) {
        return fail!(
            ArgumentError,
            ERR_BUFFER,
            "MPI.IN_PLACE holds no data, and cannot stand for this argument; pass the array itself"
        );
    }
    Buffer::of_array(array)
}
