//! Free lists: objects of our classes are made in the memory of dead ones, as CPython does for
//! its floats and tuples. PyO3's own way costs more than all the rest of `Buffer(array)`.

use std::cell::UnsafeCell;
use std::ffi::c_int;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::OnceLock;

use pyo3::ffi::{self, PyObject, PyTypeObject};
use pyo3::impl_::trampoline::{MethodDef, inquiry};
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::True;
use pyo3::{PyClass, PyClassInitializer};

use super::{HAS_GIL, slots};

const SIZE: usize = 16;

pub trait HasFreeList: PyClass<Frozen = True> + Into<PyClassInitializer<Self>> + Sync {
    fn free_list() -> &'static FreeList;

    /// Releases what it usually holds, and tells whether that leaves nothing to drop.
    fn release(&mut self, _py: Python) -> bool {
        false
    }
}

/// Gives a class a free list, and its `release` if it has one. They are used once `install` has been
/// called for it.
macro_rules! free_list {
    ($class:ty $(, $release:expr)?) => {
        impl $crate::cpython::free_list::HasFreeList for $class {
            #[inline(always)]
            fn free_list() -> &'static $crate::cpython::free_list::FreeList {
                static LIST: $crate::cpython::free_list::FreeList =
                    $crate::cpython::free_list::FreeList::new();
                &LIST
            }

            $(
                #[inline(always)]
                fn release(&mut self, py: Python) -> bool {
                    $release(self, py)
                }
            )?
        }
    };
}
pub(crate) use free_list;

pub struct FreeList {
    class: OnceLock<Class>,
    /// How many there are, and their memory. There are none without a GIL.
    list: UnsafeCell<(usize, [*mut PyObject; SIZE])>,
}

// SAFETY: the list is used only with the GIL, and the class lasts as long as the process.
unsafe impl Sync for FreeList {}

impl FreeList {
    pub const fn new() -> Self {
        Self { class: OnceLock::new(), list: UnsafeCell::new((0, [null_mut(); SIZE])) }
    }
}

struct Class {
    object: *mut PyTypeObject,
    /// PyO3's, which subclasses still get.
    dealloc: ffi::destructor,
    /// The offsets of an instance's dict and weak references, or 0.
    dict: isize,
    weaklist: isize,
}

/// Where the Rust value is in an instance.
const VALUE: usize = size_of::<PyObject>();

/// Takes over the class's deallocation, if an instance has only the parts that are known here.
pub fn install<T: HasFreeList>(py: Python) {
    let Some(slots) = slots::of(&T::type_object(py)) else { return };
    // SAFETY: the class has these fields, and nothing else uses it while the module is imported.
    unsafe {
        let (dict, weaklist) = ((*slots).dictoffset, (*slots).weaklistoffset);
        let end = (VALUE + size_of::<T>()) as isize;
        let after_the_value = [dict, weaklist].into_iter().filter(|&it| it >= end).count();
        let object = slots.cast();
        if let Some(original) = (*slots).dealloc
            && [dict, weaklist].iter().all(|&it| it == 0 || it >= end)
            && (*slots).basicsize == end + (after_the_value * size_of::<usize>()) as isize
            && ffi::PyType_IS_GC(object) != 0
            && T::free_list().class.set(Class { object, dealloc: original, dict, weaklist }).is_ok()
        {
            (*slots).dealloc = Some(dealloc::<T>);
        }
    }
}

/// As `Bound::new`. If there is no memory, the value is still made, and then dropped.
#[inline(always)]
pub fn make<T: HasFreeList>(py: Python<'_>, value: impl FnOnce() -> T) -> PyResult<Bound<'_, T>> {
    make_in_place(py, |place| place.write(value()))
}

/// `write` fills its argument and returns it, and runs no Python code.
#[inline(always)]
pub fn make_in_place<T: HasFreeList>(
    py: Python<'_>,
    write: impl FnOnce(&mut MaybeUninit<T>) -> &mut T,
) -> PyResult<Bound<'_, T>> {
    let free_list = T::free_list();
    let Some(class) = free_list.class.get() else { return make_with_pyo3(py, write) };
    // SAFETY: the GIL guards the list. A dead object, like new memory, has no dict and no weak
    // references, so the value is all that it lacks.
    unsafe {
        let list = free_list.list.get();
        let object = if HAS_GIL && (*list).0 > 0 {
            (*list).0 -= 1;
            let object = ffi::PyObject_Init((*list).1[(*list).0 % SIZE], class.object);
            ffi::PyObject_GC_Track(object.cast());
            object
        } else {
            ffi::PyType_GenericAlloc(class.object, 0)
        };
        if object.is_null() {
            ffi::PyErr_Clear();
            return make_with_pyo3(py, write);
        }
        write(&mut *object.byte_add(VALUE).cast());
        Ok(Bound::from_owned_ptr(py, object).cast_into_unchecked())
    }
}

#[cold]
fn make_with_pyo3<T: HasFreeList>(
    py: Python<'_>,
    write: impl FnOnce(&mut MaybeUninit<T>) -> &mut T,
) -> PyResult<Bound<'_, T>> {
    // SAFETY: the place is not used again, so the value has one owner.
    Bound::new(py, unsafe { std::ptr::read(write(&mut MaybeUninit::uninit())) })
}

/// # Safety
/// `object` is a `T`, and its last reference has gone.
unsafe extern "C" fn dealloc<T: HasFreeList>(object: *mut PyObject) {
    let free_list = T::free_list();
    let Some(class) = free_list.class.get() else { return };
    // SAFETY: the caller's promise, and `install` found these parts in an instance.
    unsafe {
        if ffi::Py_TYPE(object) != class.object {
            return (class.dealloc)(object);
        }
        ffi::PyObject_GC_UnTrack(object.cast());
        if slots::may_have_weak_references(object, class.weaklist) {
            ffi::PyObject_ClearWeakRefs(object);
        }
        let value = object.byte_add(VALUE).cast::<T>();
        if !(*value).release(Python::assume_attached()) && drop_value::<T>(object) != 0 {
            ffi::PyErr_WriteUnraisable(null_mut());
        }
        if class.dict != 0 {
            ffi::Py_CLEAR(object.byte_offset(class.dict).cast());
        }
        let list = free_list.list.get();
        if HAS_GIL && (*list).0 < SIZE {
            (*list).1[(*list).0] = object;
            (*list).0 += 1;
        } else {
            ffi::PyObject_GC_Del(object.cast());
        }
        ffi::Py_DECREF(class.object.cast());
    }
}

/// PyO3's trampoline catches a panic, and tells each `Py` in the value that it can be released now.
///
/// # Safety
/// `object` is a `T`, whose value is not used again.
#[inline(always)]
unsafe fn drop_value<T>(object: *mut PyObject) -> c_int {
    struct Dropper<T>(PhantomData<T>);
    impl<T> MethodDef<inquiry::Func> for Dropper<T> {
        const METH: inquiry::Func = |_, object| {
            // SAFETY: the promise of the only caller, below.
            unsafe { object.byte_add(VALUE).cast::<T>().drop_in_place() };
            Ok(0)
        };
    }
    // SAFETY: a thread that deallocates is attached.
    unsafe { inquiry::<Dropper<T>>(object) }
}
