//! Converts the arguments of ctypes and cffi calls, for the forms in `mpishim._forms`.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit, ffi, intern};

use super::argument::{accepted, raw_of};
use super::classes;
use super::mpi4py::{self, Slot};
use super::object::{info_of_class, state_if_ours, wrap};
use super::ownership::invalidate;
use super::pointer::pointer_to;
use super::state::{NO_HANDLE, Reason};
use super::values::{fortran_of, standard_fortran_of, standard_of, width};
use crate::arguments::{Object, choice};
use crate::buffer::Buffer;
use crate::cpython::free_list::{self, free_list};
use crate::ctypes::Class;
use crate::entries::{fast, fast_function, fast_methods};
use crate::error::{in_destructor, ok};
use crate::lists;
use crate::operand::as_buffer;
use mpishim_sys::*;

#[derive(Clone, Copy, PartialEq)]
enum Language {
    C,
    Fortran,
    /// Code that was built with mpishim-mpicc.
    Standard,
    /// Code that was built with mpishim-mpifort.
    StandardFortran,
}

/// The conversions of one form of one class of handles.
#[pyclass(frozen, module = "mpishim._core")]
pub struct Converter {
    form: Py<PyType>,
    of: Py<PyType>,
    kind: i32,
    language: Language,
    /// The ctypes class of an argument by value.
    argument: Option<Class>,
}

impl Converter {
    /// The handle as the function has it, extended as its type is.
    #[inline(always)]
    fn number(&self, handle: &Object) -> PyResult<u64> {
        self.encode(handle.py(), accepted(self.of.bind(handle.py()), handle)?)
    }

    #[inline(always)]
    fn encode(&self, py: Python, raw: mpishim_handle) -> PyResult<u64> {
        match self.language {
            Language::C => Ok(raw.native),
            Language::Fortran => fortran_of(py, raw).map(|it| i64::from(it) as u64),
            Language::Standard => standard_of(py, raw),
            Language::StandardFortran => {
                standard_fortran_of(py, raw).map(|it| i64::from(it) as u64)
            }
        }
    }

    #[inline(always)]
    fn width(&self, py: Python) -> PyResult<usize> {
        match self.language {
            Language::C => width(py, self.kind),
            Language::Fortran | Language::StandardFortran => Ok(4),
            Language::Standard => Ok(8),
        }
    }

    /// The reverse of `number`, given the first `width` bytes of that.
    fn handle(&self, py: Python, number: u64) -> PyResult<mpishim_handle> {
        let mut raw = NO_HANDLE;
        // SAFETY: the output is a local.
        let code = unsafe {
            match self.language {
                Language::C => mpishim_from_value(self.kind, number, &mut raw),
                Language::Fortran | Language::StandardFortran => {
                    mpishim_f2c(self.kind, (number as i32).into(), &mut raw)
                }
                Language::Standard => mpishim_from_standard(self.kind, number, &mut raw),
            }
        };
        ok(py, code).map(|()| raw)
    }

    #[inline(always)]
    fn holding<'py, T>(&self, py: Python<'py>, value: T) -> PyResult<Object<'py>> {
        self.argument.as_ref().expect("a form by value has a class").holding(py, value)
    }
}

#[pymethods]
impl Converter {
    #[new]
    fn new(
        form: Py<PyType>,
        of: &Bound<PyType>,
        language: &Object,
        argument: Option<&Bound<PyType>>,
    ) -> PyResult<Self> {
        let languages = [
            ("c", Language::C),
            ("fortran", Language::Fortran),
            ("standard", Language::Standard),
            ("standard fortran", Language::StandardFortran),
        ];
        Ok(Self {
            form,
            of: of.clone().unbind(),
            kind: info_of_class(of)?.kind.into(),
            language: choice(language, "language", &languages)?,
            argument: argument.map(|it| Class::new(it, it)).transpose()?,
        })
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.form)?;
        visit.call(&self.of)?;
        visit.call(self.argument.as_ref().map(|it| &it.class))
    }

    /// The handle as an integer.
    fn integer<'py>(&self, value: &Object<'py>) -> PyResult<Object<'py>> {
        match (self.number(value)?, self.language) {
            (number, Language::Fortran | Language::StandardFortran) => {
                (number as i64).into_bound_py_any(value.py())
            }
            (number, _) => number.into_bound_py_any(value.py()),
        }
    }

    /// The same in 8 bytes, which suit a parameter of 4 too.
    fn by_value<'py>(&self, value: &Object<'py>) -> PyResult<Object<'py>> {
        self.holding(value.py(), self.number(value)?)
    }

    /// The `mpishim_handle`.
    fn stable<'py>(&self, value: &Object<'py>) -> PyResult<Object<'py>> {
        self.holding(value.py(), accepted(self.of.bind(value.py()), value)?)
    }

    /// What ctypes passes as a pointer to `copies`.
    fn by_pointer<'py>(slf: &Bound<'py, Self>, value: &Object<'py>) -> PyResult<Object<'py>> {
        match Self::copies(slf, value)?.cast_into_exact::<Copies>() {
            Ok(copies) => {
                pointer_to(copies.get().words.now_and_before().0.as_ptr().cast(), copies.into_any())
            }
            Err(storage) => Ok(storage.into_inner()),
        }
    }

    /// The memory with a copy of a handle or of a list of them, or the storage of an `out()`.
    #[inline(always)]
    fn copies<'py>(slf: &Bound<'py, Self>, value: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, it) = (slf.py(), slf.get());
        let is_handle = classes::find(value.get_type_ptr()).is_some();
        let is_list =
            !is_handle && (value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>());
        if !is_handle && !is_list {
            let storage = it.form.bind(py).call_method1(intern!(py, "_storage_of"), (value,))?;
            if !storage.is_none() {
                return Ok(storage);
            }
        }
        let (given, words) = match is_list {
            true => Words::of_list(it, value)?,
            false => (value.clone(), Words::of_one(it.number(value)?)),
        };
        let (converter, given, width) = (slf.clone().unbind(), given.unbind(), it.width(py)?);
        free_list::make(py, || Copies { converter, given, width, words }).map(Bound::into_any)
    }

    /// The bytes that a pointer to the handle points at.
    fn store<'py>(&self, value: &Object<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(value.py(), &self.number(value)?.to_le_bytes()))
    }

    /// The handle that such bytes hold, borrowed.
    fn load<'py>(&self, py: Python<'py>, bytes: [u8; 8]) -> PyResult<Object<'py>> {
        let number = item(&[u64::from_le_bytes(bytes).into()], self.width(py)?, 0);
        wrap(self.of.bind(py), self.handle(py, number)?)
    }
}

pub fn add_fast_entries(py: Python) -> PyResult<()> {
    fast_methods!(py, Converter:
        integer = (bare, |slf: Converter, value| slf.get().integer(value)),
        by_value = (bare, |slf: Converter, value| slf.get().by_value(value)),
        stable = (bare, |slf: Converter, value| slf.get().stable(value)),
        by_pointer = (attached, |slf: Converter, value| Converter::by_pointer(slf, value)),
        copies = (attached, |slf: Converter, value| Converter::copies(slf, value)),
    )
}

/// The items that a function is given, and then the same as they were before the call.
enum Words {
    One([AtomicU64; 2]),
    Many(Vec<AtomicU64>),
}

impl Words {
    /// With its sign after it, a Fortran handle also reads right as a little-endian 8-byte integer.
    #[inline(always)]
    fn of_one(number: u64) -> Self {
        Self::One([number.into(), number.into()])
    }

    /// Also gives the list's handles, as a tuple.
    fn of_list<'py>(converter: &Converter, list: &Object<'py>) -> PyResult<(Object<'py>, Self)> {
        let given = list.py().get_type::<PyTuple>().call1((list,))?;
        let mut words = lists::read(&given, |it| converter.number(&it))?;
        if converter.width(list.py())? == 4 {
            let join = |pair: &[u64]| match pair {
                [low, high] => low & u64::from(u32::MAX) | high << 32,
                _ => pair[0],
            };
            words = lists::collect(words.chunks(2).map(join))?;
        }
        // An empty list needs an address too, and a last Fortran handle its sign.
        let sign = words.last().map_or(0, |&it| (it as i64 >> 63) as u64);
        lists::push(&mut words, sign)?;
        let twice = (0..2 * words.len()).map(|index| words[index % words.len()].into());
        Ok((given, Self::Many(lists::collect(twice)?)))
    }

    #[inline(always)]
    fn now_and_before(&self) -> (&[AtomicU64], &[AtomicU64]) {
        let all = match self {
            Self::One(words) => &words[..],
            Self::Many(words) => words,
        };
        all.split_at(all.len() / 2)
    }
}

fn item(words: &[AtomicU64], width: usize, index: usize) -> u64 {
    match width {
        4 => u64::from((words[index / 2].load(Relaxed) >> (index % 2 * 32)) as u32),
        _ => words[index].load(Relaxed),
    }
}

/// Copies of handles for one call. When it is dropped, it tells the originals their fate.
#[pyclass(frozen, module = "mpishim._core")]
pub struct Copies {
    converter: Py<Converter>,
    /// A handle, or a tuple of them.
    given: Py<PyAny>,
    width: usize,
    words: Words,
}

free_list!(Copies);

#[pymethods]
impl Copies {
    unsafe fn __getbuffer__(
        slf: Bound<Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let words = slf.get().words.now_and_before().0;
        // SAFETY: Python gives a view, and the words are this object's.
        unsafe {
            export(slf.as_any(), std::ptr::from_ref(words).cast(), size_of_val(words), view, flags)
        }
    }
}

/// # Safety
/// `view` is writable, and `owner` keeps that many bytes alive.
unsafe fn export(
    owner: &Object,
    start: *const c_void,
    length: usize,
    view: *mut ffi::Py_buffer,
    flags: c_int,
) -> PyResult<()> {
    // SAFETY: the caller's promise. The view keeps `owner` alive.
    match unsafe {
        ffi::PyBuffer_FillInfo(view, owner.as_ptr(), start.cast_mut(), length as isize, 0, flags)
    } {
        0 => Ok(()),
        _ => Err(PyErr::fetch(owner.py())),
    }
}

/// The memory of an array's `mpishim_buffer`. It keeps the array alive.
#[pyclass(frozen, module = "mpishim._core")]
pub struct Description(Py<Buffer>);

free_list!(Description);

#[pymethods]
impl Description {
    unsafe fn __getbuffer__(
        slf: Bound<Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let start = slf.get().0.get().described()?.as_ptr().cast();
        // SAFETY: Python gives a view, and the description is inside the buffer.
        unsafe { export(slf.as_any(), start, size_of::<mpishim_buffer>(), view, flags) }
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.0)
    }
}

#[pyfunction]
fn description_of<'py>(array: &Object<'py>) -> PyResult<Bound<'py, Description>> {
    as_buffer(array).and_then(|it| free_list::make(array.py(), || Description(it.unbind())))
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    let entry = fast!(attached, |_: PyAny, array| description_of(array));
    fast_function(module, wrap_pyfunction!(description_of, module)?, entry)
}

impl Copies {
    #[cold]
    fn tell_originals(&self, py: Python) -> PyResult<()> {
        let (converter, (now, before)) = (self.converter.get(), self.words.now_and_before());
        let mut null = NO_HANDLE;
        // SAFETY: the output is a local.
        match unsafe { mpishim_null(converter.kind, &mut null) } {
            ERR_FINALIZED => return Ok(()),
            code => ok(py, code)?,
        }
        let null = item(&[converter.encode(py, null)?.into()], self.width, 0);
        let tell = |index, original: &Object| {
            let (new, old) = (item(now, self.width, index), item(before, self.width, index));
            // Freed, completed or made. A function may use its copy for anything else.
            match (old == null) != (new == null) {
                true => replace(original, converter.handle(py, new)?),
                false => Ok(()),
            }
        };
        match self.words {
            Words::One(_) => tell(0, self.given.bind(py)),
            Words::Many(_) => (self.given.bind(py).try_iter()?.enumerate())
                .try_for_each(|(index, original)| tell(index, &original?)),
        }
    }
}

impl Drop for Copies {
    #[inline]
    fn drop(&mut self) {
        let (now, before) = self.words.now_and_before();
        if now.iter().zip(before).any(|(now, before)| now.load(Relaxed) != before.load(Relaxed)) {
            in_destructor(|py| self.tell_originals(py));
        }
    }
}

/// Notes that a function has written `new` over its copy of `original`.
fn replace(original: &Object, new: mpishim_handle) -> PyResult<()> {
    let (py, kind) = (original.py(), new.kind.into());
    if let Some(slot) = Slot::of(py, original.as_unbound(), kind) {
        if !mpi4py::is_constant(original) {
            slot.write(new.native);
        }
    } else if state_if_ours(original).is_some_and(|it| it.get().row.is_none()) {
        return invalidate(original, Reason::Replaced, raw_of(kind, py.None().bind(py))?.native);
    }
    Ok(())
}
