//! Entry points that CPython calls without PyO3, since PyO3's cost as much as a conversion.
//!
//! PyO3 does not know that the thread in a getter, a constructor or a `bare` entry is attached, so it
//! puts off the drop of a `Py` in one.

use std::mem::transmute;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::OnceLock;

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyDict, PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTypeInfo};

use crate::arguments::{ABSENT, Given, Object};
use crate::cpython::slots::Vectorcall;
use crate::cpython::{builtin, slots};
use crate::error::fail;
use mpishim_sys::*;

/// The body of an entry point that is not PyO3's. It leaves a failure as Python's exception.
#[inline(always)]
pub fn guard<T>(py: Python, failed: T, body: impl FnOnce() -> PyResult<T>) -> T {
    let panicked = |_| fail!(Error, ERR_INTERNAL, "mpishim failed internally; please report it");
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(panicked).unwrap_or_else(|error| {
        error.restore(py);
        failed
    })
}

/// Subclasses do not inherit it. Where the slot is unknown, a class keeps its ordinary way.
pub fn set_constructor<C: Constructor>(class: &Bound<PyType>) {
    // SAFETY: the class has the field, and nothing else uses it while the package is imported.
    slots::of(class).inspect(|&it| unsafe { (*it).vectorcall = Some(construct::<C>) });
}

/// What calling a class with its usual arguments does, without `__new__` and `__init__`.
pub trait Constructor {
    /// How many those are. They have no keywords.
    const ARGUMENTS: usize;
    fn make<'py>(class: &Bound<'py, PyType>, arguments: &[Object<'py>]) -> PyResult<Object<'py>>;
}

/// # Safety
/// It is called as a class's `tp_vectorcall`.
unsafe extern "C" fn construct<C: Constructor>(
    class: *mut PyObject,
    arguments: *const *mut PyObject,
    flagged_count: isize,
    keywords: *mut PyObject,
) -> *mut PyObject {
    let count = (flagged_count & isize::MAX) as usize;
    // SAFETY: Python calls it attached, with a class, a tuple of keywords or null, and a live
    // object for each argument and keyword. A `Bound` is a pointer.
    let (py, class, keywords, first) = unsafe {
        let py = Python::assume_attached();
        let keywords = Borrowed::from_ptr_or_opt(py, keywords).map(|it| it.cast_unchecked());
        (py, Borrowed::from_ptr(py, class).cast_unchecked::<PyType>(), keywords, arguments.cast())
    };
    let take = |count| match count {
        0 => &[][..],
        // SAFETY: as above.
        _ => unsafe { std::slice::from_raw_parts::<Object>(first, count) },
    };
    guard(py, null_mut(), || {
        let made = match keywords {
            None if count == C::ARGUMENTS => C::make(&class, take(count)),
            None => call_in_general(&class, take(count), &PyTuple::empty(py)),
            Some(names) => {
                call_in_general(&class, take(count + PyTupleMethods::len(&*names)), &names)
            }
        };
        made.map(Bound::into_ptr)
    })
}

/// The last of the arguments have these keywords.
#[inline(never)]
fn call_in_general<'py>(
    class: &Bound<'py, PyType>,
    arguments: &[Object<'py>],
    keywords: &Bound<'py, PyTuple>,
) -> PyResult<Object<'py>> {
    let (py, (listed, named)) = (class.py(), arguments.split_at(arguments.len() - keywords.len()));
    let listed: Vec<_> = [class.as_any()].into_iter().chain(listed).collect();
    let options = PyDict::new(py);
    keywords.iter().zip(named).try_for_each(|(name, value)| options.set_item(name, value))?;
    class.get_type().call_method("__call__", PyTuple::new(py, listed)?, Some(&options))
}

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
/// The parameters have their Python names, and each after a semicolon is a `Given`. In place of
/// `bare` there may be `attached`.
macro_rules! fast {
    (
        $way:ident,
        |$receiver:tt: $class:ty $(, $required:ident)* $(; $($optional:ident),* $(; $($keyword:ident),*)?)?|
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
        #[inline(always)]
        unsafe fn call(receiver: *mut PyObject, arguments: *const *mut PyObject, count: isize) -> *mut PyObject {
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
        // SAFETY: the keywords are a tuple, and their values follow the other arguments.
        let are_placed =
            (0..count + unsafe { ffi::Py_SIZE(keywords) } as usize).all(|index| unsafe {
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

/// As PyO3 has it, `()` is None and not a tuple.
#[inline(always)]
pub fn returned<'py, T: IntoPyObject<'py>>(py: Python<'py>, value: T) -> PyResult<*mut PyObject> {
    let object =
        if size_of::<T>() == 0 { py.None().into_bound(py) } else { value.into_bound_py_any(py)? };
    Ok(object.into_ptr())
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
        $($crate::entries::set_method::<$class>($py, stringify!($name), $crate::entries::fast! $entry)?;)*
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

/// Gives bare entries to getters of a compiled class, and to methods with no parameter. Each is a
/// `fn(&Bound<Self>)`.
macro_rules! fast_getters {
    ($py:expr, $class:ty: $($name:ident),*) => {$({
        use pyo3::ffi::PyObject;
        unsafe extern "C" fn entry(object: *mut PyObject, _: *mut std::ffi::c_void) -> *mut PyObject {
            // SAFETY: CPython calls either attached, and with an instance of its class.
            let (py, object) = unsafe {
                let py = Python::assume_attached();
                (py, Borrowed::from_ptr(py, object).cast_unchecked::<$class>())
            };
            $crate::entries::guard(py, std::ptr::null_mut(), || {
                $crate::entries::returned(py, <$class>::$name(&object)?)
            })
        }
        $crate::entries::set_getter(&$py.get_type::<$class>(), stringify!($name), entry);
    })*};
}
pub(crate) use fast_getters;

pub fn set_getter(class: &Bound<PyType>, name: &str, entry: ffi::getter) {
    let getters = slots::get(class, ffi::Py_tp_getset).cast::<ffi::PyGetSetDef>();
    // SAFETY: both lists are on the heap, and nothing else uses them while the module is imported. A
    // method with no parameter is called as a getter is, with a second argument that means nothing.
    unsafe {
        let getter = slots::members(getters, |it| it.name).find(|it| it.0 == name);
        getter.inspect(|&(_, it)| (*it).get = Some(entry));
        if let Some(method) = method(class, name).filter(|it| it.ml_flags == ffi::METH_NOARGS) {
            method.ml_meth.PyCFunction = transmute::<ffi::getter, ffi::PyCFunction>(entry);
        }
    }
}

/// # Safety
/// The class is one of this module's, which is being imported, and so nothing else uses it.
unsafe fn method<'a>(class: &'a Bound<PyType>, name: &str) -> Option<&'a mut ffi::PyMethodDef> {
    let first = slots::get(class, ffi::Py_tp_methods).cast::<ffi::PyMethodDef>();
    // SAFETY: the caller's promise. The methods are on the heap.
    unsafe { slots::members(first, |it| it.ml_name).find(|it| it.0 == name)?.1.as_mut() }
}
