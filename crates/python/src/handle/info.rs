//! The methods of `Info`.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};
use pyo3::{ffi, intern};

use super::object::{from_call, raw};
use crate::arguments::{Object, text};
use crate::entries::fast_methods;
use crate::error::brief;
use crate::threads::local;
use mpishim_sys::*;

/// A string's own UTF-8 where that is a C string, and otherwise what `text` makes of it.
#[inline]
fn hint<'a>(value: &'a Object, name: impl FnOnce() -> String) -> PyResult<Cow<'a, CStr>> {
    let own = value.cast::<PyString>().ok().and_then(|it| it.to_str().ok());
    // SAFETY: Python ends a string's UTF-8 with a NUL.
    let own = own.map(|it| (unsafe { CStr::from_ptr(it.as_ptr().cast()) }, it.len()));
    match own {
        Some((own, length)) if own.count_bytes() == length => Ok(own.into()),
        _ => text(value, &name()).map(Cow::from),
    }
}

#[pyclass(frozen, subclass, module = "mpishim._core")]
pub struct InfoBase;

#[pymethods]
impl InfoBase {
    /// Create an owned Info that holds `hints`.
    #[classmethod]
    #[pyo3(signature = (hints = None))]
    fn create<'py>(class: &Bound<'py, PyType>, hints: Option<&Object>) -> PyResult<Object<'py>> {
        let py = class.py();
        // SAFETY: the output is a reference.
        let info = from_call(class, true, |out| unsafe { mpishim_info_create(out) })?;
        let fill = |hints: &Object| {
            if !hints.is_truthy()? {
                return Ok(());
            }
            let hints = py.get_type::<PyDict>().call1((hints,))?.cast_into::<PyDict>()?;
            hints.iter().try_for_each(|it| info.call_method1(intern!(py, "set"), it).map(drop))
        };
        match hints.map_or(Ok(()), fill) {
            Ok(()) => Ok(info),
            Err(error) => info.call_method0("free").and(Err(error)),
        }
    }

    /// Adds or replaces a hint.
    fn set(slf: &Bound<Self>, key: &Object, value: &Object) -> PyResult<()> {
        let value = hint(value, || brief!("the value of {key:?}"))?;
        let (key, raw) = (hint(key, || "the key".into())?, raw(slf)?);
        // SAFETY: both are C strings.
        local(slf.py(), || unsafe { mpishim_info_set(raw, key.as_ptr(), value.as_ptr()) })
    }

    /// A hint's value, or `default` if it is not set.
    #[pyo3(signature = (key, default = None))]
    fn get<'py>(
        slf: &Bound<'py, Self>,
        key: &Object,
        default: Option<&Object<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        const ROOM: usize = MAX_INFO_VALUE as usize + 1;
        let (raw, key) = (raw(slf)?, hint(key, || "the key".into())?);
        let (mut room, mut found) = (MaybeUninit::<[c_char; ROOM]>::uninit(), 0);
        let value = room.as_mut_ptr().cast();
        // SAFETY: the key is a C string, and the value has that capacity.
        local(slf.py(), || unsafe {
            mpishim_info_get(raw, key.as_ptr(), value, ROOM, &mut found)
        })?;
        if found == 0 {
            return Ok(default.cloned());
        }
        // SAFETY: a value that was found is a C string. Decoding gives a new reference or null.
        unsafe {
            let length = CStr::from_ptr(value).count_bytes() as isize;
            let decoded = ffi::PyUnicode_DecodeUTF8(value, length, c"surrogateescape".as_ptr());
            Bound::from_owned_ptr_or_err(slf.py(), decoded).map(Some)
        }
    }
}

pub fn add_fast_entries(py: Python) -> PyResult<()> {
    fast_methods!(py, InfoBase:
        create = (attached, |class: PyType; hints| InfoBase::create(class, hints.unless_none())),
        set = (bare, |slf: InfoBase, key, value| InfoBase::set(slf, key, value)),
        get = (bare, |slf: InfoBase, key; default| InfoBase::get(slf, key, default.get())),
    )
}
