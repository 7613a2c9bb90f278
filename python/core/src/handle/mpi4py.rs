//! Reads and makes mpi4py objects, in ways that versions 3.1 and 4 share.

use std::ffi::CString;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use super::{KINDS, kind_name};
use crate::arguments::{Object, imported};
use crate::error::wait_on_any_thread;
use crate::generated::sys::*;

/// mpi4py.MPI, and the objects that it defines, such as `COMM_WORLD`.
static MODULE: PyOnceLock<(Py<PyAny>, Vec<Py<PyAny>>)> = PyOnceLock::new();

/// Imports mpi4py.MPI and makes sure, once, that it runs on the same MPI as we do.
pub fn require(py: Python<'_>) -> PyResult<&Object<'_>> {
    let (module, _) = MODULE.get_or_try_init(py, || {
        let module = py.import("mpi4py.MPI")?;
        let file = py.import("os")?.call_method1("fsencode", (module.filename()?,))?;
        let file = CString::new(file.extract::<Vec<u8>>()?)?;
        // SAFETY: it is a C string.
        wait_on_any_thread(py, || unsafe { mpishim_check_library(file.as_ptr()) })?;
        let own = module.dict().values().iter().map(Bound::unbind).collect();
        PyResult::Ok((module.into_any().unbind(), own))
    })?;
    Ok(module.bind(py))
}

pub fn is_constant(object: &Object) -> bool {
    MODULE.get(object.py()).is_some_and(|(_, own)| own.iter().any(|it| it.is(object)))
}

/// mpi4py's class for a kind, and where its instances keep the C handle.
pub struct Class {
    pub class: Py<PyType>,
    offset: usize,
    is_int: bool,
}

/// None if the program has not imported mpi4py, or that is too old for sessions.
#[inline]
pub fn class(py: Python, kind: i32) -> Option<&'static Class> {
    static CLASSES: [PyOnceLock<Class>; KINDS.len()] = [const { PyOnceLock::new() }; KINDS.len()];
    let learn = |module: Object| {
        let class = module.getattr(kind_name(kind))?.cast_into::<PyType>()?;
        let sample = class.call0()?;
        let ask = |name| module.call_method1(name, (&sample,))?.extract::<usize>();
        let offset = ask("_addressof")? - sample.as_ptr().addr();
        PyResult::Ok(Class { class: class.unbind(), offset, is_int: ask("_sizeof")? == 4 })
    };
    let find = || imported(py, "mpi4py.MPI").and_then(|module| learn(module).ok()).ok_or(());
    CLASSES[kind as usize - 1].get_or_try_init(py, find).ok()
}

/// The C handle in an mpi4py object. Writing it does not give ownership.
pub struct Slot<'a>(&'a Py<PyAny>, &'static Class);

impl<'a> Slot<'a> {
    /// None unless `object` is mpi4py's, and of this kind.
    #[inline]
    pub fn of(py: Python, object: &'a Py<PyAny>, kind: i32) -> Option<Self> {
        let class = class(py, kind)?;
        // SAFETY: both are live objects, and the second is a type.
        let fits =
            unsafe { pyo3::ffi::PyObject_TypeCheck(object.as_ptr(), class.class.as_ptr().cast()) };
        (fits != 0).then_some(Self(object, class))
    }

    #[inline]
    pub fn address(&self) -> *mut u64 {
        self.0.as_ptr().wrapping_byte_add(self.1.offset).cast()
    }

    #[inline]
    pub fn read(&self) -> u64 {
        // SAFETY: the object is alive, and mpi4py gave this place and size for its class.
        unsafe {
            match self.1.is_int {
                true => AtomicU32::from_ptr(self.address().cast()).load(Relaxed).into(),
                false => AtomicU64::from_ptr(self.address()).load(Relaxed),
            }
        }
    }

    pub fn write(&self, native: u64) {
        // SAFETY: as in `read`.
        unsafe {
            match self.1.is_int {
                true => AtomicU32::from_ptr(self.address().cast()).store(native as u32, Relaxed),
                false => AtomicU64::from_ptr(self.address()).store(native, Relaxed),
            }
        }
    }
}

/// An object of the most specific class, which mpi4py does not free when it is collected.
pub fn create(py: Python<'_>, kind: i32, native: u64) -> PyResult<Object<'_>> {
    let module = require(py)?;
    let Some(class) = class(py, kind) else {
        let name = kind_name(kind);
        return Err(PyImportError::new_err(format!(
            "this mpi4py has no MPI.{name}; upgrade to mpi4py 4"
        )));
    };
    let object = class.class.bind(py).call0()?;
    Slot(object.as_unbound(), class).write(native);
    if kind != KIND_COMM || !object.is_truthy()? {
        return Ok(object);
    }
    if object.call_method0("Is_inter")?.is_truthy()? {
        return module.call_method1("Intercomm", (object,));
    }
    let topology = object.call_method0("Get_topology")?;
    for (name, class) in
        [("CART", "Cartcomm"), ("GRAPH", "Graphcomm"), ("DIST_GRAPH", "Distgraphcomm")]
    {
        if topology.eq(module.getattr(name)?)? {
            return module.call_method1(class, (object,));
        }
    }
    module.call_method1("Intracomm", (object,))
}
