//! The compiled part of `mpishim.Status`, which is a ctypes struct so that C functions can fill it.

use std::ffi::c_void;
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{IntoPyObjectExt, ffi};

use crate::arguments::{ABSENT, Given, Object, choice, int32, int64, rank_object, rank_of};
use crate::array::layout::is_contiguous;
use crate::cpython::{class_method, inherited};
use crate::ctypes::Class;
use crate::entries::{Constructor, fast_getters, fast_methods, set_constructor};
use crate::error::{fail, not_imported, ok};
use crate::handle::mpi4py;
use crate::handle::properties::describe_datatype;
use crate::handle::{NO_HANDLE, borrow, class_of_kind, raw_of};
use crate::operand::{Kept, Operand, Room, as_buffer};
use crate::threads::local;
use mpishim_sys::*;

const EMPTY: mpishim_status = mpishim_status {
    source: ANY_SOURCE,
    tag: ANY_TAG,
    error: 0,
    cancelled: 0,
    count: 0,
    nbytes: 0,
};

/// How many dead statuses are kept, so that a long list of them is cheap too.
const FREE_LIST_SIZE: usize = 2048;

static CLASS: OnceLock<Class> = OnceLock::new();

#[inline(always)]
fn class() -> PyResult<&'static Class> {
    CLASS.get().map_or_else(not_imported, Ok)
}

#[pyfunction]
pub fn set_status_class(status_class: &Bound<PyType>) -> PyResult<()> {
    unsafe extern "C" fn dealloc(object: *mut ffi::PyObject) {
        // SAFETY: this is the class's destructor.
        CLASS.get().inspect(|class| unsafe { class.dispose(object, |_| (), || true) });
    }
    let py = status_class.py();
    if CLASS.set(Class::new(status_class, status_class)?).is_err() {
        return Ok(());
    }
    // SAFETY: the class has no `__del__`.
    unsafe { class()?.add_free_list(&Status::new(py)?.0, FREE_LIST_SIZE, dealloc) };
    set_constructor::<StatusBase>(status_class);
    inherited::copy_methods(status_class)?;
    class_method::bind(status_class, &["from_native", "from_mpi4py"])
}

/// An instance, and its memory.
pub struct Status<'py>(Object<'py>, *mut mpishim_status);

impl<'py> Status<'py> {
    #[inline]
    pub fn new(py: Python<'py>) -> PyResult<Self> {
        let object = class()?.holding(py, EMPTY)?;
        // SAFETY: it is an instance.
        unsafe { class()?.memory(&object) }.map(|place| Self(object, place.cast()))
    }

    /// A new instance of `Status` or of a subclass.
    #[inline(always)]
    fn of_class(wanted: &Bound<'py, PyType>) -> PyResult<Self> {
        if wanted.is(&class()?.class) {
            return Self::new(wanted.py());
        }
        let object = wanted.call0()?;
        place(&object).map(|place| Self(object, place))
    }

    #[inline(always)]
    pub fn place(&mut self) -> *mut mpishim_status {
        self.1
    }

    #[inline(always)]
    pub fn with(self, status: mpishim_status) -> Object<'py> {
        // SAFETY: the place is the object's.
        unsafe { self.1.write_unaligned(status) };
        self.0
    }

    #[inline(always)]
    pub fn into_object(self) -> Object<'py> {
        self.0
    }
}

/// The memory of a status. One from `from_buffer` may be unaligned.
#[inline(always)]
fn place(status: &Object) -> PyResult<*mut mpishim_status> {
    let class = class()?;
    // SAFETY: both are live objects, and the second is a type. Only an instance is read.
    unsafe {
        match ffi::PyObject_TypeCheck(status.as_ptr(), class.class.as_ptr().cast()) {
            0 => fail!(ArgumentTypeError, ERR_ARGUMENT, "expected a mpishim.Status"),
            _ => class.memory(status).map(<*mut _>::cast),
        }
    }
}

#[inline(always)]
fn read(status: &Bound<StatusBase>) -> PyResult<mpishim_status> {
    // SAFETY: the place is the object's.
    place(status.as_any()).map(|it| unsafe { it.read_unaligned() })
}

fn change(status: &Bound<StatusBase>, edit: impl FnOnce(&mut mpishim_status)) -> PyResult<()> {
    let mut fields = read(status)?;
    edit(&mut fields);
    // SAFETY: the place is the object's.
    place(status.as_any()).map(|it| unsafe { it.write_unaligned(fields) })
}

/// MPI's own status, in memory that the object keeps alive.
struct Native<'py> {
    _owner: Kept<'py>,
    form: i32,
    address: *mut c_void,
    nbytes: usize,
}

impl<'py> Native<'py> {
    #[inline(always)]
    fn in_array(storage: &Object<'py>, form: Given, is_written: bool) -> PyResult<Self> {
        let py = storage.py();
        let forms = [("c", STATUS_C), ("fortran4", STATUS_FORTRAN4), ("fortran8", STATUS_FORTRAN8)];
        let mut room = Room::uninit();
        let (Operand { raw, kept }, mut nbytes) = (Operand::new(storage, &mut room)?, 0);
        // SAFETY: the buffer is alive, and these fields never change.
        let (address, memory, flags, is_contiguous) =
            unsafe { ((*raw).address, (*raw).memory, (*raw).flags, is_contiguous(raw)) };
        if memory == MEMORY_DEVICE || !is_contiguous {
            let buffer = as_buffer(storage)?;
            return fail!(
                ArgumentError,
                ERR_BUFFER,
                "a status needs contiguous host memory, not {buffer:?}"
            );
        }
        if is_written && flags & BUFFER_READ_ONLY != 0 {
            return fail!(
                ArgumentError,
                ERR_READ_ONLY,
                "cannot write a status to read-only memory"
            );
        }
        // SAFETY: the buffer is alive, and the outputs are locals.
        ok(py, unsafe { mpishim_buffer_size(raw, &mut 0, &mut nbytes) })?;
        let form = form.get().map_or(Ok(STATUS_C), |it| choice(it, "form", &forms))?;
        Ok(Self { _owner: kept, form, address, nbytes: nbytes as usize })
    }

    #[inline(always)]
    fn in_mpi4py(status: Object<'py>) -> PyResult<Self> {
        let Some((address, nbytes)) = mpi4py::inside_status(&status)? else {
            let given = status.get_type().qualname()?;
            return fail!(
                ArgumentTypeError,
                ERR_ARGUMENT,
                "expected an mpi4py Status, not {given}"
            );
        };
        Ok(Self { _owner: Some(status), form: STATUS_C, address, nbytes })
    }

    #[inline(always)]
    fn read(self, class: &Bound<'py, PyType>, datatype: Option<&Object>) -> PyResult<Object<'py>> {
        let (py, mut status) = (class.py(), EMPTY);
        let datatype = datatype.map_or_else(|| byte(py), |it| raw_of(KIND_DATATYPE, it))?;
        // SAFETY: the owner keeps that many bytes alive, and the output is a local.
        local(py, || unsafe {
            mpishim_status_from_native(self.form, self.address, self.nbytes, datatype, &mut status)
        })?;
        Ok(Status::of_class(class)?.with(status))
    }

    #[inline(always)]
    fn write(&self, status: &Bound<StatusBase>, datatype: Option<&Object>) -> PyResult<()> {
        let (py, status) = (status.py(), read(status)?);
        let in_bytes = mpishim_status { count: bytes_of(&status, datatype)?, ..status };
        let byte = byte(py)?;
        // SAFETY: the owner keeps that many bytes alive.
        local(py, || unsafe {
            mpishim_status_to_native(&in_bytes, byte, self.form, self.address, self.nbytes)
        })
    }
}

#[inline(always)]
fn byte(py: Python) -> PyResult<mpishim_handle> {
    static HANDLE: OnceLock<mpishim_handle> = OnceLock::new();
    if let Some(cached) = HANDLE.get() {
        return Ok(*cached);
    }
    let mut raw = NO_HANDLE;
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_predefined(BYTE, &mut raw) }).map(|()| *HANDLE.get_or_init(|| raw))
}

/// A status that was made by hand has only a count, of elements of `datatype` or of bytes.
#[inline(always)]
fn bytes_of(status: &mpishim_status, datatype: Option<&Object>) -> PyResult<i64> {
    let &mpishim_status { count, nbytes, .. } = status;
    let Some(datatype) = datatype else { return Ok(if nbytes == 0 { count } else { nbytes }) };
    let py = datatype.py();
    let size = describe_datatype(&borrow(&class_of_kind(py, KIND_DATATYPE)?, datatype)?)?.size;
    let product = i128::from(count) * i128::from(size);
    match nbytes {
        0 if count > 0 => int64(&product.into_bound_py_any(py)?, "count"),
        0 => Ok(count),
        _ if count == i64::from(UNDEFINED) || product == i128::from(nbytes) => Ok(nbytes),
        _ => fail!(
            ArgumentError,
            ERR_TYPE,
            "the status is of {nbytes} bytes, which are not {count} elements of {datatype:?}; leave the datatype out"
        ),
    }
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct StatusBase;

impl Constructor for StatusBase {
    const ARGUMENTS: usize = 0;

    #[inline(always)]
    fn make<'py>(class: &Bound<'py, PyType>, _: &[Object<'py>]) -> PyResult<Object<'py>> {
        Status::new(class.py()).map(Status::into_object)
    }
}

#[pymethods]
impl StatusBase {
    /// Checks the fields, which ctypes would cut short in silence.
    fn _fill(
        slf: &Bound<Self>,
        source: &Object,
        tag: &Object,
        count: &Object,
        error: &Object,
        cancelled: &Object,
    ) -> PyResult<()> {
        Self::set_source(slf, source)?;
        Self::set_tag(slf, tag)?;
        let (count, error) = (int64(count, "count")?, int32(error, "error", ERR_RANGE)?);
        let cancelled = cancelled.is_truthy()?.into();
        change(slf, |it| *it = mpishim_status { count, error, cancelled, ..*it })
    }

    /// The sender's rank, PROC_NULL or ANY_SOURCE.
    #[getter]
    #[inline(always)]
    fn source<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        rank_object(slf.py(), read(slf)?.source)
    }

    #[setter]
    fn set_source(slf: &Bound<Self>, source: &Object) -> PyResult<()> {
        rank_of(source, "source").and_then(|source| change(slf, |it| it.source = source))
    }

    /// The message's tag, or ANY_TAG.
    #[getter]
    #[inline(always)]
    fn tag<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        rank_object(slf.py(), read(slf)?.tag)
    }

    #[setter]
    fn set_tag(slf: &Bound<Self>, tag: &Object) -> PyResult<()> {
        int32(tag, "tag", ERR_RANGE).and_then(|tag| change(slf, |it| it.tag = tag))
    }

    /// Whether the transfer was cancelled.
    #[getter]
    #[inline(always)]
    fn cancelled(slf: &Bound<Self>) -> PyResult<bool> {
        Ok(read(slf)?.cancelled != 0)
    }

    /// Read MPI's own status from an array, counting elements of `datatype`, or else bytes.
    ///
    /// `form` is "c" (also mpi_f08's type), or "fortran4" or "fortran8" for an integer array.
    #[classmethod]
    #[pyo3(signature = (storage, datatype = None, form = ABSENT))]
    #[pyo3(text_signature = "($cls, storage, datatype=None, form='c')")]
    fn from_native<'py>(
        class: &Bound<'py, PyType>,
        storage: &Object<'py>,
        datatype: Option<&Object>,
        form: Given,
    ) -> PyResult<Object<'py>> {
        Native::in_array(storage, form, false)?.read(class, datatype)
    }

    /// Write this status to an array; the reverse of `from_native`.
    ///
    /// A status that was made by hand counts elements of `datatype`, or bytes. Any other knows its
    /// bytes, and needs none.
    #[pyo3(signature = (storage, datatype = None, form = ABSENT))]
    #[pyo3(text_signature = "($self, storage, datatype=None, form='c')")]
    fn to_native(
        slf: &Bound<Self>,
        storage: &Object,
        datatype: Option<&Object>,
        form: Given,
    ) -> PyResult<()> {
        Native::in_array(storage, form, true)?.write(slf, datatype)
    }

    /// Convert mpi4py's Status, counting elements of `datatype`, or else bytes.
    #[classmethod]
    #[pyo3(signature = (status, datatype = None))]
    fn from_mpi4py<'py>(
        class: &Bound<'py, PyType>,
        status: &Object<'py>,
        datatype: Option<&Object>,
    ) -> PyResult<Object<'py>> {
        Native::in_mpi4py(status.clone())?.read(class, datatype)
    }

    /// Return mpi4py's Status. `datatype` is as for `to_native`.
    #[pyo3(signature = (datatype = None))]
    fn to_mpi4py<'py>(slf: &Bound<'py, Self>, datatype: Option<&Object>) -> PyResult<Object<'py>> {
        let theirs = mpi4py::new_status(slf.py())?;
        Native::in_mpi4py(theirs.clone())?.write(slf, datatype).map(|()| theirs)
    }
}

pub fn add_fast_entries(py: Python) -> PyResult<()> {
    fast_getters!(py, StatusBase: source, tag, cancelled);
    fast_methods!(py, StatusBase:
        from_native = (attached, |class: PyType, storage; datatype, form| {
            StatusBase::from_native(class, storage, datatype.unless_none(), form)
        }),
        to_native = (attached, |slf: StatusBase, storage; datatype, form| {
            StatusBase::to_native(slf, storage, datatype.unless_none(), form)
        }),
        from_mpi4py = (bare, |class: PyType, status; datatype| {
            StatusBase::from_mpi4py(class, status, datatype.unless_none())
        }),
        to_mpi4py = (bare, |slf: StatusBase; datatype| {
            StatusBase::to_mpi4py(slf, datatype.unless_none())
        }),
    )
}
