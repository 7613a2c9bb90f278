//! NumPy's classes and built-in dtypes, once the program has imported it.

use std::ffi::{c_char, c_int};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

use pyo3::ffi::{PyObject, PyTypeObject};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::arguments::{Object, imported_as};
use mpishim_sys::*;

/// The start of `PyArray_Descr`, in the binary interfaces of NumPy 1 and 2.
#[repr(C)]
pub struct Dtype {
    object: PyObject,
    scalar: *mut PyObject,
    kind: c_char,
    letter: c_char,
    byte_order: u8,
    flags: c_char,
    number: c_int,
    rest: Rest,
}

#[repr(C)]
union Rest {
    item_size_in_1: c_int,
    flags_and_item_size_in_2: [i64; 2],
}

const NO_ELEMENT: i32 = 0;
const LONG_DOUBLE_IS_DOUBLE: bool = cfg!(all(target_os = "macos", target_arch = "aarch64"));
/// The elements of C's `long double` and of its complex type.
pub const LONG_DOUBLES: [i32; 2] = match LONG_DOUBLE_IS_DOUBLE {
    true => [ELEMENT_FLOAT64, ELEMENT_COMPLEX128],
    false => [ELEMENT_LONG_DOUBLE, ELEMENT_LONG_DOUBLE_COMPLEX],
};

/// The letter and the element of each of NumPy's first type numbers.
const TYPES: [(char, i32); 24] = [
    ('?', ELEMENT_BOOL),
    ('b', ELEMENT_INT8),
    ('B', ELEMENT_UINT8),
    ('h', ELEMENT_INT16),
    ('H', ELEMENT_UINT16),
    ('i', ELEMENT_INT32),
    ('I', ELEMENT_UINT32),
    ('l', ELEMENT_INT64),
    ('L', ELEMENT_UINT64),
    ('q', ELEMENT_INT64),
    ('Q', ELEMENT_UINT64),
    ('f', ELEMENT_FLOAT32),
    ('d', ELEMENT_FLOAT64),
    ('g', LONG_DOUBLES[0]),
    ('F', ELEMENT_COMPLEX64),
    ('D', ELEMENT_COMPLEX128),
    ('G', LONG_DOUBLES[1]),
    ('O', NO_ELEMENT),
    ('S', NO_ELEMENT),
    ('U', NO_ELEMENT),
    ('V', NO_ELEMENT),
    ('M', NO_ELEMENT),
    ('m', NO_ELEMENT),
    ('e', ELEMENT_FLOAT16),
];

/// These are null unless the release is one whose layouts are known.
static NDARRAY: AtomicPtr<PyTypeObject> = AtomicPtr::new(null_mut());
static DTYPES: [AtomicPtr<Dtype>; TYPES.len()] =
    [const { AtomicPtr::new(null_mut()) }; TYPES.len()];
static IS_RELEASE_1: AtomicBool = AtomicBool::new(false);

impl Dtype {
    #[inline(always)]
    pub fn item_size(&self) -> i64 {
        // SAFETY: each release has the field that is named for it.
        unsafe {
            match IS_RELEASE_1.load(Relaxed) {
                true => self.rest.item_size_in_1.into(),
                false => self.rest.flags_and_item_size_in_2[1],
            }
        }
    }

    /// The element of a common native type.
    #[inline(always)]
    pub fn element(&self) -> Option<i32> {
        let (_, element) = *TYPES.get(self.number as usize)?;
        (element != NO_ELEMENT && self.byte_order != b'>').then_some(element)
    }

    /// Whether it is NumPy's one object for such a type, and so has no fields.
    #[inline(always)]
    pub fn is_builtin(&self) -> bool {
        DTYPES.get(self.number as usize).is_some_and(|it| std::ptr::eq(it.load(Relaxed), self))
    }
}

/// The element of a built-in dtype, or of the class of its scalars.
pub fn builtin_element(dtype: &Object) -> Option<i32> {
    // SAFETY: `inspect` keeps each alive.
    let mut all = DTYPES.iter().filter_map(|it| unsafe { it.load(Relaxed).as_ref() });
    let given = dtype.as_ptr();
    all.find(|&it| std::ptr::eq(it, given.cast()) || it.scalar == given)?.element()
}

/// The class of arrays if its layout is known, or else null.
#[inline(always)]
pub fn known_ndarray() -> *mut PyTypeObject {
    NDARRAY.load(Relaxed)
}

/// Whether it is an array or a scalar of NumPy's, or of a subclass.
pub fn is_instance(object: &Object) -> PyResult<bool> {
    static CLASSES: PyOnceLock<[Py<PyAny>; 2]> = PyOnceLock::new();
    let py = object.py();
    let [array, scalar] = match CLASSES.get(py) {
        Some(classes) => classes,
        None => match imported_as(intern!(py, "numpy")) {
            Some(numpy) => CLASSES.get_or_try_init(py, || inspect(&numpy))?,
            None => return Ok(false),
        },
    };
    Ok(object.is_instance(array.bind(py))? || object.is_instance(scalar.bind(py))?)
}

fn inspect(numpy: &Object) -> PyResult<[Py<PyAny>; 2]> {
    let (array, scalar) = (numpy.getattr("ndarray")?, numpy.getattr("generic")?);
    let version = numpy.getattr("__version__").map(|it| it.to_string()).unwrap_or_default();
    if version.starts_with("1.") || version.starts_with("2.") {
        for (place, (letter, _)) in DTYPES.iter().zip(TYPES).filter(|(_, it)| it.1 != NO_ELEMENT) {
            place.store(numpy.call_method1("dtype", (letter,))?.into_ptr().cast(), Relaxed);
        }
        IS_RELEASE_1.store(version.starts_with("1."), Relaxed);
        NDARRAY.store(array.clone().into_ptr().cast(), Relaxed);
    }
    Ok([array.unbind(), scalar.unbind()])
}
