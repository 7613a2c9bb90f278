//! Makes instances of ctypes classes, and reaches their memory, without running Python code.

use std::ffi::{c_int, c_void};
use std::mem::{MaybeUninit, transmute};
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::arguments::Object;
use crate::cpython::functions::{FindDict, dict_finder};
use crate::cpython::{HAS_GIL, slots};
use crate::error::fail;
use mpishim_sys::*;

/// How ctypes starts each instance. It is private to ctypes, so `Class::new` checks it.
#[repr(C)]
struct Start {
    header: PyObject,
    memory: *mut u8,
    owns_memory: c_int,
    base: *mut PyObject,
    size: usize,
}

/// A ctypes class that Python has made.
pub struct Class {
    pub class: Py<PyType>,
    new: ffi::newfunc,
    no_arguments: Py<PyTuple>,
    size: usize,
    has_known_start: bool,
    free_list: OnceLock<FreeList>,
}

impl Class {
    /// `class` is or derives from `base`, which Python has made too, and has ctypes's own `__new__`.
    pub fn new(class: &Bound<PyType>, base: &Bound<PyType>) -> PyResult<Self> {
        let py = class.py();
        let new = slots::get(base, ffi::Py_tp_new);
        if new.is_null() || !class.is_subclass(base)? {
            return fail!(Error, ERR_INTERNAL, "{class} is no {base}");
        }
        let mut it = Self {
            class: class.clone().unbind(),
            // SAFETY: that is the slot's type.
            new: unsafe { transmute::<*mut _, ffi::newfunc>(new) },
            no_arguments: PyTuple::empty(py).unbind(),
            size: 0,
            has_known_start: false,
            free_list: OnceLock::new(),
        };
        let sample = it.allocate(class)?;
        let (memory, size) = exported_memory(&sample)?;
        let has_room = class.getattr("__basicsize__")?.extract::<usize>()? >= size_of::<Start>();
        // SAFETY: the instance is that long.
        let start = has_room.then(|| unsafe { &*sample.as_ptr().cast::<Start>() });
        it.has_known_start =
            start.is_some_and(|it| (it.memory, it.owns_memory, it.size) == (memory, 1, size));
        it.size = size;
        Ok(it)
    }

    /// A new instance of this class or a subclass. Its memory is zero.
    #[inline]
    pub fn allocate<'py>(&self, class: &Bound<'py, PyType>) -> PyResult<Object<'py>> {
        // SAFETY: this is `base.__new__(class)`, which gives a new reference or null.
        unsafe {
            let made = (self.new)(class.as_type_ptr(), self.no_arguments.as_ptr(), null_mut());
            Bound::from_owned_ptr_or_err(class.py(), made)
        }
    }

    /// An instance that holds `value`.
    #[inline(always)]
    pub fn holding<'py, T>(&self, py: Python<'py>, value: T) -> PyResult<Object<'py>> {
        assert!(size_of::<T>() == self.size);
        let object = self.reused(py).map_or_else(|| self.allocate(self.class.bind(py)), Ok)?;
        // SAFETY: it is an instance, whose memory has that size.
        unsafe { self.memory(&object)?.cast::<T>().write_unaligned(value) };
        Ok(object)
    }

    /// It lasts as long as the object does, and may be unaligned.
    ///
    /// # Safety
    /// `object` is an instance of this class or a subclass.
    #[inline(always)]
    pub unsafe fn memory(&self, object: &Object) -> PyResult<*mut u8> {
        match self.has_known_start {
            // SAFETY: the caller's promise.
            true => Ok(unsafe { (*object.as_ptr().cast::<Start>()).memory }),
            false => exported_memory(object).map(|(memory, _)| memory),
        }
    }

    /// From now on up to `most` dead instances are kept, which makes a new one three times as cheap.
    /// Only those are kept that have no attributes, and refer to no more objects than `sample` does.
    ///
    /// # Safety
    /// `dealloc` calls `dispose`, and does the work of the class's `__del__`.
    pub unsafe fn add_free_list(&self, sample: &Object, most: usize, dealloc: ffi::destructor) {
        let class = self.class.bind(sample.py());
        let is_possible = HAS_GIL && self.has_known_start && self.size >= size_of::<usize>();
        let (Some(slots), Some(base), Some(find_dict)) =
            (slots::of(class).filter(|_| is_possible), CompiledBase::of(class), dict_finder())
        else {
            return;
        };
        // SAFETY: a class with a `__dict__` has the slot, and that is its type.
        let clear =
            unsafe { transmute::<*mut _, ffi::inquiry>(slots::get(class, ffi::Py_tp_clear)) };
        self.free_list.get_or_init(|| FreeList {
            first: AtomicPtr::default(),
            room: most.into(),
            // SAFETY: the sample is alive.
            references: unsafe { references(base.traverse, sample.as_ptr()) },
            // SAFETY: the class has the field.
            weaklist: unsafe { (*slots).weaklistoffset },
            find_dict,
            clear,
            base,
        });
        // SAFETY: the caller's promise.
        unsafe { (*slots).dealloc = Some(dealloc) };
    }

    /// A dead instance, revived. Its slots are as `dispose` left them, and its memory is any.
    #[inline(always)]
    pub fn reused<'py>(&self, py: Python<'py>) -> Option<Object<'py>> {
        let list = self.free_list.get()?;
        let object = Some(list.first.load(Relaxed)).filter(|it| !it.is_null())?;
        list.room.store(list.room.load(Relaxed) + 1, Relaxed);
        // SAFETY: `dispose` left it whole, untracked and with a reference to its class, which
        // `PyObject_Init` takes anew.
        unsafe {
            list.first.store(link(object).read_unaligned(), Relaxed);
            ffi::PyObject_Init(object, self.class.as_ptr().cast());
            ffi::Py_DECREF(self.class.as_ptr());
            ffi::PyObject_GC_Track(object.cast());
            Some(Bound::from_owned_ptr(py, object))
        }
    }

    /// Keeps or destroys a dead instance. `finalize` stands for `__del__`, and is told whether Python
    /// has called one. `empty` releases what the instance's slots hold, and tells whether it is then
    /// fit to be kept.
    ///
    /// # Safety
    /// It is called from the `dealloc` that `add_free_list` was given, with that function's argument.
    #[inline(always)]
    pub unsafe fn dispose(
        &self,
        object: *mut PyObject,
        finalize: impl FnOnce(bool),
        empty: impl FnOnce() -> bool,
    ) {
        let Some(list) = self.free_list.get() else { return };
        // SAFETY: nothing else refers to the object, which ctypes made. These are the steps of
        // Python's own destructor, whose `clear` allows for those that a subclass has taken.
        unsafe {
            ffi::PyObject_GC_UnTrack(object.cast());
            // Python finalises an object only once, so such a one is not kept.
            let is_finalized = ffi::PyObject_GC_IsFinalized(object) != 0;
            finalize(is_finalized);
            if slots::may_have_weak_references(object, list.weaklist) {
                ffi::PyObject_ClearWeakRefs(object);
            }
            let (class, start) = (ffi::Py_TYPE(object).cast(), object.cast::<Start>());
            let is_as_new = !is_finalized
                && class == self.class.as_ptr()
                && ((*start).owns_memory, (*start).size) == (1, self.size)
                // The collector takes the memory of an object in a cycle.
                && !(*start).memory.is_null()
                && references(list.base.traverse, object) == list.references
                && (list.find_dict)(object).as_ref().is_none_or(|dict| dict.is_null())
                && empty();
            let room = list.room.load(Relaxed);
            if is_as_new && room > 0 {
                link(object).write_unaligned(list.first.load(Relaxed));
                list.first.store(object, Relaxed);
                return list.room.store(room - 1, Relaxed);
            }
            (list.clear)(object);
            (list.base.dealloc)(object);
            if !list.base.releases_class {
                ffi::Py_DECREF(class);
            }
        }
    }
}

pub fn void_pointer(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "ctypes", "c_void_p")
}

/// Finds the slot `_state` that a class declares, and hides it from Python code, which could
/// otherwise empty it while it is in use.
pub fn take_state_slot(class: &Bound<PyType>) -> PyResult<u32> {
    let first = slots::get(class, ffi::Py_tp_members).cast::<ffi::PyMemberDef>();
    // SAFETY: these are the members of a live class.
    let offset = unsafe {
        slots::members(first, |it| it.name).find(|it| it.0 == "_state").map(|it| (*it.1).offset)
    };
    let Some(offset) = offset else {
        return fail!(Error, ERR_INTERNAL, "{class} declares no state");
    };
    class.delattr("_state")?;
    Ok(offset.try_into()?)
}

/// `_CData`, from which every ctypes class derives.
struct CompiledBase {
    dealloc: ffi::destructor,
    /// It visits what ctypes keeps alive for an instance.
    traverse: ffi::traverseproc,
    /// Whether `dealloc` releases an instance's class too, as that of a heap type does.
    releases_class: bool,
}

impl CompiledBase {
    fn of(class: &Bound<PyType>) -> Option<Self> {
        let is_compiled =
            |it: &Object| matches!(it.getattr("__name__").and_then(|it| it.eq("_CData")), Ok(true));
        let base = class.mro().iter().find(is_compiled)?.cast_into::<PyType>().ok()?;
        let slots = slots::of(&base)?;
        // SAFETY: the class is alive, and has the fields.
        let (dealloc, traverse, flags) = unsafe {
            ((*slots).dealloc?, (*slots).traverse?, ffi::PyType_GetFlags(base.as_type_ptr()))
        };
        Some(Self { dealloc, traverse, releases_class: flags & ffi::Py_TPFLAGS_HEAPTYPE != 0 })
    }
}

/// Dead instances, linked through their memory. The GIL guards it, so free-threaded Python has none.
struct FreeList {
    first: AtomicPtr<PyObject>,
    room: AtomicUsize,
    /// To how many objects ctypes refers for a new instance.
    references: usize,
    /// The offset of an instance's weak references, or 0.
    weaklist: isize,
    find_dict: FindDict,
    clear: ffi::inquiry,
    base: CompiledBase,
}

/// # Safety
/// `object` has a known start, and a word of memory.
#[inline(always)]
unsafe fn link(object: *mut PyObject) -> *mut *mut PyObject {
    // SAFETY: the caller's promise.
    unsafe { (*object.cast::<Start>()).memory.cast() }
}

/// # Safety
/// `traverse` is that of a base of the object's class.
#[inline(always)]
unsafe fn references(traverse: ffi::traverseproc, object: *mut PyObject) -> usize {
    unsafe extern "C" fn visit(_: *mut PyObject, count: *mut c_void) -> c_int {
        // SAFETY: it is the count below.
        unsafe { *count.cast::<usize>() += 1 };
        0
    }
    let mut count = 0usize;
    // SAFETY: the caller's promise.
    unsafe { traverse(object, visit, (&raw mut count).cast()) };
    count
}

#[cold]
fn exported_memory(object: &Object) -> PyResult<(*mut u8, usize)> {
    let mut view = MaybeUninit::uninit();
    // SAFETY: success fills the view. A ctypes object keeps its memory for as long as it lives.
    unsafe {
        if ffi::PyObject_GetBuffer(object.as_ptr(), view.as_mut_ptr(), ffi::PyBUF_WRITABLE) != 0 {
            return Err(PyErr::fetch(object.py()));
        }
        let found = (view.assume_init_ref().buf.cast(), view.assume_init_ref().len as usize);
        ffi::PyBuffer_Release(view.as_mut_ptr());
        Ok(found)
    }
}
