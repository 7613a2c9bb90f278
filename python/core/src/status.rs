//! Fills in `mpishim.Status`, which is a ctypes struct so that C functions can fill it too.

use std::mem::{MaybeUninit, transmute};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::arguments::{Object, choice, int32, int64, pointer, rank_of};
use crate::error::{fail, wait};
use crate::generated::sys::*;
use crate::handle::state::raw_of;

/// The class, and the function that makes its instances.
static CLASS: PyOnceLock<(Py<PyType>, ffi::newfunc)> = PyOnceLock::new();

#[pyfunction]
pub fn set_status_class(status_class: Bound<PyType>) {
    let class = status_class;
    // SAFETY: a class that Python defines has this slot, which is a `newfunc`.
    let new = unsafe {
        transmute::<*mut _, ffi::newfunc>(ffi::PyType_GetSlot(class.as_type_ptr(), ffi::Py_tp_new))
    };
    CLASS.get_or_init(class.py(), || (class.unbind(), new));
}

pub struct Status<'py>(Object<'py>, *mut mpishim_status);

impl<'py> Status<'py> {
    #[inline]
    pub fn new(py: Python<'py>) -> PyResult<Self> {
        let Some((class, new)) = CLASS.get(py) else {
            return fail!(Error, ERR_INTERNAL, "mpishim has not finished importing");
        };
        // SAFETY: this is `Status.__new__(Status)`.
        Self::of(unsafe {
            Bound::from_owned_ptr_or_err(
                py,
                new(class.as_ptr().cast(), PyTuple::empty(py).as_ptr(), std::ptr::null_mut()),
            )?
        })
    }

    #[inline]
    fn of(object: Object<'py>) -> PyResult<Self> {
        let mut view = MaybeUninit::uninit();
        // SAFETY: success fills the view. A ctypes struct keeps its memory for as long as it lives.
        let (place, length) = unsafe {
            if ffi::PyObject_GetBuffer(object.as_ptr(), view.as_mut_ptr(), ffi::PyBUF_WRITABLE) != 0
            {
                return Err(PyErr::fetch(object.py()));
            }
            let found = (view.assume_init_ref().buf.cast(), view.assume_init_ref().len as usize);
            ffi::PyBuffer_Release(view.as_mut_ptr());
            found
        };
        if length < size_of::<mpishim_status>() {
            return fail!(ArgumentTypeError, ERR_ARGUMENT, "expected a mpishim.Status");
        }
        Ok(Self(object, place))
    }

    #[inline(always)]
    pub fn place(&mut self) -> *mut mpishim_status {
        self.1
    }

    #[inline(always)]
    pub fn with(self, status: mpishim_status) -> Object<'py> {
        // SAFETY: `of` saw that there is room.
        unsafe { self.1.write(status) };
        self.0
    }

    #[inline(always)]
    pub fn into_object(self) -> Object<'py> {
        self.0
    }
}

/// Copies a status to, or from, MPI's own at an address.
#[pyfunction]
pub fn convert_status(
    status: Object,
    to_native: bool,
    form: &Object,
    address: &Object,
    nbytes: usize,
    datatype: &Object,
) -> PyResult<()> {
    let forms = [("c", STATUS_C), ("fortran4", STATUS_FORTRAN4), ("fortran8", STATUS_FORTRAN8)];
    let (form, native) = (choice(form, "form", &forms)?, pointer(address, "address")?);
    let (py, datatype) = (status.py(), raw_of(KIND_DATATYPE, datatype)?);
    let Status(_kept, place) = Status::of(status)?;
    // SAFETY: the caller took the address and the length from one live object.
    wait(py, || unsafe {
        match to_native {
            true => mpishim_status_to_native(place, datatype, form, native, nbytes),
            false => mpishim_status_from_native(form, native, nbytes, datatype, place),
        }
    })
}

/// Checks the fields of a new status, which ctypes would cut short in silence.
#[pyfunction]
pub fn pack_status(
    source: &Object,
    tag: &Object,
    count: &Object,
    error: &Object,
) -> PyResult<(i32, i32, i64, i32)> {
    let narrow = |value, name| int32(value, name, ERR_RANGE);
    Ok((
        rank_of(source, "source")?,
        narrow(tag, "tag")?,
        int64(count, "count")?,
        narrow(error, "error")?,
    ))
}
