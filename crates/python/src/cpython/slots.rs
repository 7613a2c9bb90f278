//! The fields of a class that the stable ABI hides. They are used only in the releases of CPython
//! that are known to have them there, and all that uses them has a slower way for the others.

use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::HAS_GIL;

/// A `vectorcallfunc`. The highest bit of the number of arguments is a flag.
pub type Vectorcall = unsafe extern "C" fn(
    *mut PyObject,
    *const *mut PyObject,
    isize,
    *mut PyObject,
) -> *mut PyObject;

/// The start of `PyTypeObject`, from 3.9 to 3.14.
#[repr(C)]
pub struct Slots {
    head: ffi::PyVarObject,
    name: *const c_void,
    pub basicsize: isize,
    itemsize: isize,
    pub dealloc: Option<ffi::destructor>,
    vectorcall_offset_to_str: [usize; 11],
    getattro: *mut c_void,
    setattro_and_as_buffer: [usize; 2],
    pub flags: c_ulong,
    doc: *const c_void,
    pub traverse: Option<ffi::traverseproc>,
    clear_and_richcompare: [usize; 2],
    pub weaklistoffset: isize,
    iter_to_descr_set: [usize; 9],
    pub dictoffset: isize,
    init_and_alloc: [usize; 2],
    new: Option<ffi::newfunc>,
    free: *mut c_void,
    is_gc_to_del: [usize; 7],
    version_tag: c_uint,
    finalize: *mut c_void,
    pub vectorcall: Option<Vectorcall>,
}

const MANAGED_DICT: c_ulong = 1 << 4;
pub const IMMUTABLE: c_ulong = 1 << 8;

static ARE_KNOWN: AtomicBool = AtomicBool::new(false);
static TAGS_ARE_UNIQUE: AtomicBool = AtomicBool::new(false);

/// Compares the release, and what CPython says of one of our classes, with the struct above.
pub fn inspect(class: &Bound<PyType>) {
    let (version, class) = (class.py().version_info(), class.as_type_ptr());
    let it = class.cast::<Slots>();
    // SAFETY: in these releases a class has the fields, and one of ours answers `PyType_GetSlot`.
    let are_known = version < (3, 15)
        && unsafe {
            (*it).getattro == ffi::PyType_GetSlot(class, ffi::Py_tp_getattro)
                && (*it).flags == ffi::PyType_GetFlags(class)
                && (*it).free == ffi::PyType_GetSlot(class, ffi::Py_tp_free)
        };
    ARE_KNOWN.store(are_known, Relaxed);
    // Earlier ones number the classes anew after `sys._clear_type_cache`.
    TAGS_ARE_UNIQUE.store(are_known && version >= (3, 11), Relaxed);
}

/// A slot of a class that was made at run time, by the stable ABI's number for it.
pub fn get(class: &Bound<PyType>, number: c_int) -> *mut c_void {
    // SAFETY: the class is alive.
    unsafe { ffi::PyType_GetSlot(class.as_type_ptr(), number) }
}

/// The name and the place of each of a class's methods, getters or members.
///
/// # Safety
/// `first` is null, or such an array, which ends with one that has no name and lasts for `'a`.
pub unsafe fn members<'a, T>(
    first: *mut T,
    name: impl Fn(&T) -> *const c_char,
) -> impl Iterator<Item = (&'a str, *mut T)> {
    // SAFETY: the caller's promise. A name is a C string.
    (0..).map(move |index| first.wrapping_add(index)).map_while(move |it| unsafe {
        let name = name(it.as_ref()?);
        (!name.is_null()).then(|| (CStr::from_ptr(name).to_str().unwrap_or_default(), it))
    })
}

pub fn of(class: &Bound<PyType>) -> Option<*mut Slots> {
    ARE_KNOWN.load(Relaxed).then(|| class.as_type_ptr().cast())
}

/// `class.__new__(class)`, for a class whose `__init__` does nothing.
#[inline(always)]
pub fn instantiate<'py>(class: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: `of` gives only a class that has the field. That gives a new reference or null.
    unsafe {
        let Some(new) = of(class).and_then(|it| (*it).new) else { return class.call0() };
        let (py, no_keywords) = (class.py(), std::ptr::null_mut());
        let made = new(class.as_type_ptr(), PyTuple::empty(py).as_ptr(), no_keywords);
        Bound::from_owned_ptr_or_err(py, made)
    }
}

/// Sets a method of one of our classes. Unlike `setattr`, it leaves a special method's slot as it is,
/// and takes an immutable class.
pub fn set_beside(class: &Bound<PyType>, name: &str, method: &Bound<PyAny>) -> PyResult<()> {
    // SAFETY: it gives a new reference to the class's own dict, or null with an exception.
    unsafe {
        let members = ffi::PyObject_GenericGetDict(class.as_ptr(), std::ptr::null_mut());
        Bound::from_owned_ptr_or_err(class.py(), members)?.set_item(name, method)?;
        ffi::PyType_Modified(class.as_type_ptr());
    }
    Ok(())
}

/// # Safety
/// `offset` is the `weaklistoffset` of the object's class, or of a base.
#[inline(always)]
pub unsafe fn may_have_weak_references(object: *mut PyObject, offset: isize) -> bool {
    // SAFETY: the caller's promise. Only a GIL keeps other threads from the list.
    offset != 0
        && (!HAS_GIL
            || !unsafe { object.byte_offset(offset).cast::<*mut PyObject>().read() }.is_null())
}

/// A number for the object's class as it is now. No other class ever has it, nor this one once an
/// attribute of it or of a base has been set or deleted.
#[inline(always)]
pub fn version_of_class(object: &Bound<PyAny>) -> Option<u32> {
    let class = object.get_type_ptr().cast::<Slots>();
    // SAFETY: the field is there in these releases, and the object keeps its class alive.
    let read = || unsafe { AtomicU32::from_ptr(&raw mut (*class).version_tag) }.load(Relaxed);
    TAGS_ARE_UNIQUE.load(Relaxed).then(read).filter(|&tag| tag != 0)
}

/// Where the instances of a class can have attributes that the class does not list.
#[derive(PartialEq)]
pub enum OwnAttributes {
    Nowhere,
    InDict,
    Anywhere,
}

pub fn own_attributes(class: &Bound<PyType>) -> OwnAttributes {
    let generic = ffi::PyObject_GenericGetAttr as *mut c_void;
    // SAFETY: `of` gives only a class that has the fields.
    match of(class).map(|it| unsafe { ((*it).getattro, (*it).dictoffset, (*it).flags) }) {
        Some((get, 0, flags)) if get == generic && flags & MANAGED_DICT == 0 => {
            OwnAttributes::Nowhere
        }
        Some((get, ..)) if get == generic => OwnAttributes::InDict,
        _ => OwnAttributes::Anywhere,
    }
}
