//! Entries that read the arguments of a method or a function.

use std::ptr::null_mut;
use std::sync::OnceLock;

use pyo3::PyTypeInfo;
use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyString};

use super::method;
use crate::arguments::{ABSENT, Given, Object};
use crate::cpython::builtin;
use crate::cpython::slots::Vectorcall;
use crate::error::fail;
use mpishim_sys::*;

/// An entry that reads its own arguments. It leaves a call with a mistake, or with a keyword that it
/// does not know, to PyO3's entry.
pub struct Fast {
    pub entry: Vectorcall,
    pub names: &'static [&'static str],
    pub installed: &'static OnceLock<Installed>,
}

pub struct Installed {
    pub general: Vectorcall,
    /// The names of the parameters. The keywords in a program's text are these very objects.
    names: Vec<Py<PyString>>,
}

/// Makes a `Fast` of a closure, as in `fast!(bare, |slf: Class, required; optional; keyword| ...)`.
/// The parameters have their Python names, and each after a semicolon is a `Given`. An entry that
/// can drop a `Py` or a `PyErr` when it succeeds says `attached` in place of `bare`.
macro_rules! fast {
    (
        $way:ident,
        |$receiver:tt: $class:ty $(, $required:ident)*
            $(; $($optional:ident),* $(; $($keyword:ident),*)?)?|
        $body:expr
    ) => {{
        use pyo3::ffi::PyObject;
        use $crate::entries::{Fast, Installed};
        static INSTALLED: std::sync::OnceLock<Installed> = std::sync::OnceLock::new();
        const REQUIRED: usize = <[&str]>::len(&[$(stringify!($required)),*]);
        const LISTED: usize = REQUIRED $(+ <[&str]>::len(&[$(stringify!($optional)),*]))?;
        const NAMES: &[&str] =
            &[$(stringify!($required),)* $($(stringify!($optional),)* $($(stringify!($keyword),)*)?)?];
        /// The arguments are in order. Those that are null, or after `count`, are absent.
        #[inline(always)]
        unsafe fn body(
            py: Python,
            receiver: *mut PyObject,
            arguments: *const *mut PyObject,
            count: isize,
            _keywords: *mut PyObject,
        ) -> PyResult<*mut PyObject> {
            // SAFETY: CPython gives a receiver of the class, and `entry` the required arguments.
            let (receiver, ([$($required),*], [$($($optional,)* $($($keyword,)*)?)?])) = unsafe {
                let receiver = Borrowed::from_ptr(py, receiver).cast_unchecked::<$class>();
                (receiver, $crate::entries::split(py, arguments, count))
            };
            let $receiver: &Bound<$class> = &receiver;
            $crate::entries::returned(py, $body?)
        }
        #[inline(never)]
        unsafe extern "C" fn call(
            receiver: *mut PyObject,
            arguments: *const *mut PyObject,
            count: isize,
        ) -> *mut PyObject {
            let keywords = std::ptr::null_mut();
            // SAFETY: the thread is attached, and the arguments are as `body` needs them.
            unsafe { $crate::entries::fast!(@$way body(receiver, arguments, count, keywords)) }
        }
        #[inline(never)]
        unsafe extern "C" fn unordered(
            receiver: *mut PyObject,
            arguments: *const *mut PyObject,
            count: isize,
            keywords: *mut PyObject,
        ) -> *mut PyObject {
            let (installed, mut ordered) = (INSTALLED.wait(), [std::ptr::null_mut(); NAMES.len()]);
            let given = (arguments, count as usize, keywords);
            // SAFETY: the arguments are those of `entry`.
            unsafe {
                match installed.put_in_order(given, (REQUIRED, LISTED), &mut ordered) {
                    true => call(receiver, ordered.as_ptr(), NAMES.len() as isize),
                    false => (installed.general)(receiver, arguments, count, keywords),
                }
            }
        }
        unsafe extern "C" fn entry(
            receiver: *mut PyObject,
            arguments: *const *mut PyObject,
            count: isize,
            keywords: *mut PyObject,
        ) -> *mut PyObject {
            // SAFETY: CPython calls it attached, as a function with `METH_FASTCALL | METH_KEYWORDS`.
            unsafe {
                match keywords.is_null() && (REQUIRED..=LISTED).contains(&(count as usize)) {
                    true => call(receiver, arguments, count),
                    false => unordered(receiver, arguments, count, keywords),
                }
            }
        }
        Fast { entry, names: NAMES, installed: &INSTALLED }
    }};
    (@bare $body:ident($($argument:ident),*)) => {{
        let py = Python::assume_attached();
        $crate::entries::guard(py, std::ptr::null_mut(), || $body(py, $($argument),*))
    }};
    (@attached $body:ident($($argument:ident),*)) => {{
        use pyo3::impl_::trampoline::get_trampoline_function;
        get_trampoline_function!(fastcall_cfunction_with_keywords, $body)($($argument),*)
    }};
}
pub(crate) use fast;

impl Installed {
    /// Puts each argument in the place of its parameter, and tells whether the call is right.
    ///
    /// # Safety
    /// `call` has a vectorcall's arguments, their number and the keywords. The places are null.
    pub unsafe fn put_in_order(
        &self,
        (arguments, count, keywords): (*const *mut PyObject, usize, *mut PyObject),
        (required, listed): (usize, usize),
        places: &mut [*mut PyObject],
    ) -> bool {
        if keywords.is_null() || count > listed {
            return false;
        }
        // SAFETY: the keywords are a tuple.
        let total = count + unsafe { ffi::Py_SIZE(keywords) } as usize;
        // SAFETY: their values follow the other arguments.
        let are_placed = (0..total).all(|index| unsafe {
            let place = index.checked_sub(count).map_or(Some(index), |index| {
                let keyword = ffi::PyTuple_GetItem(keywords, index as isize);
                self.names.iter().position(|it| it.as_ptr() == keyword)
            });
            place.is_some_and(|it| {
                std::mem::replace(&mut places[it], *arguments.add(index)).is_null()
            })
        });
        are_placed && !places[..required].contains(&null_mut())
    }
}

/// # Safety
/// There are `count` arguments, which last for `'a`. The required ones are there, and are not null.
#[inline(always)]
pub unsafe fn split<'a, 'py, const REQUIRED: usize, const OTHERS: usize>(
    py: Python<'py>,
    arguments: *const *mut PyObject,
    count: isize,
) -> ([&'a Object<'py>; REQUIRED], [Given<'a, 'py>; OTHERS]) {
    // SAFETY: the caller's promise. A `Bound` is a pointer.
    let required = |index| unsafe { &*arguments.add(index).cast::<Object>() };
    let other = |index| match REQUIRED + index {
        // SAFETY: the caller's promise.
        index if index < count as usize => unsafe { Given::from_ptr(py, *arguments.add(index)) },
        _ => ABSENT,
    };
    (std::array::from_fn(required), std::array::from_fn(other))
}

impl Fast {
    /// Takes the place of PyO3's entry in a definition.
    fn install(self, py: Python, definition: &mut ffi::PyMethodDef) -> PyResult<()> {
        const CONVENTION: i32 = ffi::METH_FASTCALL | ffi::METH_KEYWORDS;
        if definition.ml_flags & CONVENTION != CONVENTION {
            return fail!(Error, ERR_INTERNAL, "a function has an unknown calling convention");
        }
        let names = self.names.iter().map(|it| PyString::intern(py, it).unbind()).collect();
        // SAFETY: that is the field of this convention.
        let general = unsafe { &mut definition.ml_meth.PyCFunctionFastWithKeywords };
        let general = std::mem::replace(general, self.entry);
        self.installed.get_or_init(|| Installed { general, names });
        Ok(())
    }
}

/// Adds a function like `function` to the module, with the fast entry.
pub fn fast_function(
    module: &Bound<PyModule>,
    function: Bound<PyCFunction>,
    fast: Fast,
) -> PyResult<()> {
    let mut definition = builtin::definition_of(&function)?;
    fast.install(module.py(), &mut definition)?;
    module.add_function(builtin::new(definition, module, Some(&module.name()?))?)
}

/// Gives methods or class methods of a compiled class their entries, each written as for `fast`.
macro_rules! fast_methods {
    ($py:expr, $class:ty: $($name:ident = $entry:tt,)*) => {{
        use $crate::entries::{fast, set_method};
        $(set_method::<$class>($py, stringify!($name), fast! $entry)?;)*
        PyResult::Ok(())
    }};
}
pub(crate) use fast_methods;

pub fn set_method<C: PyTypeInfo>(py: Python, name: &str, fast: Fast) -> PyResult<()> {
    let class = py.get_type::<C>();
    // SAFETY: entries are given only while the module is imported.
    match unsafe { method(&class, name) } {
        Some(definition) => fast.install(py, definition),
        None => fail!(Error, ERR_INTERNAL, "there is no method {name}"),
    }
}
