//! Lists as long as the caller's input. If memory runs out, that is a MemoryError and no abort.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arguments::Object;
use crate::cpython::HAS_GIL;
use crate::error::{fail, no_memory};
use mpishim_sys::*;

/// The most items that are taken from an iterable that could be endless.
pub const MOST_ITEMS: usize = 1 << 20;

#[inline(always)]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> PyResult<()> {
    list.try_reserve(more).map_err(|_| no_memory())
}

#[inline(always)]
pub fn push<T>(list: &mut Vec<T>, item: T) -> PyResult<()> {
    reserve(list, 1).map(|()| list.push(item))
}

#[inline(always)]
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    reserve(&mut all, items.len())?;
    all.extend(items);
    Ok(all)
}

/// Converts each item of a Python iterable.
#[inline]
pub fn read<'py, T>(
    values: &Object<'py>,
    mut convert: impl FnMut(Object<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    if let Ok(list) = values.cast_exact::<PyList>() {
        reserve(&mut all, list.len())?;
        return list.iter().try_for_each(|it| push(&mut all, convert(it)?)).map(|()| all);
    }
    let most = if values.is_exact_instance_of::<PyTuple>() { usize::MAX } else { MOST_ITEMS };
    for value in values.try_iter()? {
        if all.len() == most {
            return too_long(values);
        }
        push(&mut all, convert(value?)?)?;
    }
    Ok(all)
}

/// Holds a list for one call, and allocates nothing for a short one.
pub struct Space<T> {
    length: usize,
    short: [MaybeUninit<T>; SHORT],
    long: Vec<T>,
}

const SHORT: usize = 32;

impl<T: Copy> Space<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { length: 0, short: [const { MaybeUninit::uninit() }; SHORT], long: Vec::new() }
    }

    /// Makes it a list of what `item` gives for each index. It is false if that gives None.
    #[inline(always)]
    pub fn fill(
        &mut self,
        length: usize,
        mut item: impl FnMut(usize) -> Option<T>,
    ) -> PyResult<bool> {
        self.length = 0;
        let places = match self.short.get_mut(..length) {
            Some(places) => places,
            None => {
                reserve(&mut self.long, length)?;
                &mut self.long.spare_capacity_mut()[..length]
            }
        };
        for (index, place) in places.iter_mut().enumerate() {
            let Some(item) = item(index) else { return Ok(false) };
            place.write(item);
        }
        self.length = length;
        Ok(true)
    }

    /// Makes it the items of a Python iterable, converted. The fast path is for a `list` in which
    /// `convert_fast`, which runs no Python code, takes every item.
    #[inline(always)]
    pub fn read<'py>(
        &mut self,
        values: &Object<'py>,
        convert_fast: impl Fn(&Object<'py>) -> Option<T>,
        convert: impl Fn(&Object<'py>) -> PyResult<T>,
    ) -> PyResult<()> {
        // SAFETY: under a GIL the list keeps its length and its items meanwhile.
        let item = |index: usize| unsafe {
            let item = ffi::PyList_GetItem(values.as_ptr(), index as isize);
            convert_fast(&Borrowed::from_ptr(values.py(), item))
        };
        if let Some(list) = values.cast_exact::<PyList>().ok().filter(|_| HAS_GIL)
            && self.fill(list.len(), item)?
        {
            return Ok(());
        }
        let all = read(values, |it| convert(&it))?;
        self.fill(all.len(), |index| Some(all[index])).map(drop)
    }
}

impl<T> Deref for Space<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        let start =
            if self.length <= SHORT { self.short.as_ptr().cast() } else { self.long.as_ptr() };
        // SAFETY: `fill` has written so many there.
        unsafe { std::slice::from_raw_parts(start, self.length) }
    }
}

impl<T> DerefMut for Space<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        let start = match self.length <= SHORT {
            true => self.short.as_mut_ptr().cast(),
            false => self.long.as_mut_ptr(),
        };
        // SAFETY: `fill` has written so many there.
        unsafe { std::slice::from_raw_parts_mut(start, self.length) }
    }
}

/// The items of a Python iterable, which no other thread can then change. `check` refuses an item of
/// one that could be endless.
#[inline]
pub fn snapshot<'py>(
    values: &Object<'py>,
    check: impl Fn(&Object<'py>) -> PyResult<()>,
) -> PyResult<Bound<'py, PyTuple>> {
    let mut list = values.clone();
    if let Ok(tuple) = values.cast_exact::<PyTuple>() {
        return Ok(tuple.clone());
    } else if !values.is_exact_instance_of::<PyList>() {
        let all = empty_list(values.py())?;
        read(values, |it| check(&it).and_then(|()| all.append(it)))?;
        list = all.into_any();
    }
    // SAFETY: given a list, it gives a new tuple, or null with an exception.
    unsafe {
        let tuple = ffi::PyList_AsTuple(list.as_ptr());
        Ok(Bound::from_owned_ptr_or_err(values.py(), tuple)?.cast_into_unchecked())
    }
}

#[cold]
fn too_long<T>(values: &Object) -> PyResult<T> {
    fail!(
        ArgumentError,
        ERR_COUNT,
        "this {} has more than {MOST_ITEMS} items, and may be endless; give a list or a tuple",
        crate::arguments::type_name(values)
    )
}

/// PyO3's own constructor panics when there is no memory.
pub fn empty_list(py: Python) -> PyResult<Bound<PyList>> {
    // SAFETY: it gives a new list, or null with an exception.
    unsafe { Ok(Bound::from_owned_ptr_or_err(py, ffi::PyList_New(0))?.cast_into_unchecked()) }
}
