//! Completing a list of transfers.

use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use pyo3::{PyTypeInfo, ffi};

use crate::arguments::{Object, type_name};
use crate::error::fail;
use crate::lists::{self, Space};
use crate::status::Status;
use crate::threads::wait_unless;
use crate::transfer::{Transfer, UNWRITTEN};
use mpishim_sys::*;

/// A tuple of nothing but transfers.
struct Transfers<'py>(Bound<'py, PyTuple>);

impl Transfers<'_> {
    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = &Transfer> {
        (0..self.0.len()).filter_map(|index| self.get(index))
    }

    /// Makes a call on all of them. A test of a few short ones may keep the GIL.
    #[inline(always)]
    fn call(&self, block: bool, call: impl FnOnce() -> i32) -> PyResult<()> {
        const FEW: usize = 16;
        let is_short = !block && self.0.len() <= FEW && self.iter().all(|it| it.is_short);
        wait_unless(self.0.py(), is_short, call)
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<&Transfer> {
        // SAFETY: `read` saw the class of each, and the tuple keeps them alive.
        unsafe {
            let it: *const Transfer =
                self.0.get_borrowed_item(index).ok()?.cast_unchecked::<Transfer>().get();
            Some(&*it)
        }
    }
}

fn check(transfer: &Object) -> PyResult<()> {
    if Transfer::is_type_of(transfer) {
        return Ok(());
    }
    fail!(
        ArgumentTypeError,
        ERR_ARGUMENT,
        "expected a mpishim.Transfer, not {}",
        type_name(transfer)
    )
}

/// Gives the transfers, and lists their numbers.
#[inline(always)]
fn read<'py>(transfers: &Object<'py>, numbers: &mut Space<u64>) -> PyResult<Transfers<'py>> {
    let (py, all) = (transfers.py(), lists::snapshot(transfers, check)?);
    let class = Transfer::type_object_raw(py);
    numbers.fill(all.len(), |_| Some(0))?;
    for (index, number) in numbers.iter_mut().enumerate() {
        // SAFETY: the index is within the tuple, and the class is checked before the cast.
        unsafe {
            let it = Borrowed::from_ptr(py, ffi::PyTuple_GetItem(all.as_ptr(), index as isize));
            if it.get_type_ptr() != class {
                check(&it)?;
            }
            *number = it.cast_unchecked::<Transfer>().get().number.load(Relaxed);
        }
    }
    Ok(Transfers(all))
}

#[inline(always)]
fn complete_all<'py>(transfers: &Object<'py>, block: bool) -> PyResult<Option<Bound<'py, PyList>>> {
    let (mut numbers, mut statuses, mut done) = (Space::new(), Space::new(), 1);
    let (py, all) = (transfers.py(), read(transfers, &mut numbers)?);
    statuses.fill(numbers.len(), |_| Some(UNWRITTEN))?;
    let (length, ids, places) = (numbers.len(), numbers.as_mut_ptr(), statuses.as_mut_ptr());
    // SAFETY: both lists have that length.
    let outcome = all.call(block, || unsafe {
        if block {
            mpishim_wait_all(length, ids, places)
        } else {
            mpishim_test_all(length, ids, &mut done, places)
        }
    });
    if done == 0 {
        return outcome.map(|()| None);
    }
    for ((it, &number), status) in all.iter().zip(&*numbers).zip(&mut *statuses) {
        *status = it.settle(py, number, *status).unwrap_or(UNWRITTEN);
    }
    outcome?;
    // One that had failed before raises its error again, and the others then keep their statuses.
    all.iter().zip(&*statuses).try_for_each(|(it, status)| it.check(py, status))?;
    let list = lists::empty_list(py)?;
    statuses.iter().try_for_each(|&status| list.append(Status::new(py)?.with(status)))?;
    // Until here they keep their statuses, in case there is no memory for the list.
    all.iter().for_each(|it| it.hand_over(py));
    Ok(Some(list))
}

/// Waits until every transfer is complete, and returns their statuses.
///
/// If one fails the others still finish, and each one's `wait` then gives its status or its error.
#[pyfunction]
pub fn wait_all<'py>(transfers: &Object<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
    complete_all(transfers, true)
}

/// As `wait_all` if every transfer has finished. Otherwise it completes none, and returns None.
#[pyfunction]
pub fn test_all<'py>(transfers: &Object<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
    complete_all(transfers, false)
}

type Finished<'py> = Option<(Option<usize>, Option<Object<'py>>)>;

fn complete_any<'py>(transfers: &Object<'py>, block: bool) -> PyResult<Finished<'py>> {
    let mut numbers = Space::new();
    let (py, all) = (transfers.py(), read(transfers, &mut numbers)?);
    let (mut index, mut done, mut status) = (UNDEFINED.into(), 1, UNWRITTEN);
    let (length, ids) = (numbers.len(), numbers.as_mut_ptr());
    // SAFETY: the list has that length, and the outputs are locals.
    let outcome = all.call(block, || unsafe {
        match block {
            true => mpishim_wait_any(length, ids, &mut index, &mut status),
            false => mpishim_test_any(length, ids, &mut index, &mut done, &mut status),
        }
    });
    let found = usize::try_from(index).ok().and_then(|index| Some((index, all.get(index)?)));
    let Some((index, it)) = found else {
        return outcome.map(|()| (done != 0).then_some((None, None)));
    };
    it.settle(py, numbers[index], status);
    outcome.and_then(|()| it.check(py, &status))?;
    let status = Status::new(py)?.with(status);
    it.hand_over(py);
    Ok(Some((Some(index), Some(status))))
}

/// Waits for one of the transfers that are active, and returns its index and its status. Both are
/// None if none is active. If that transfer failed, its error is raised.
#[pyfunction]
pub fn wait_any<'py>(transfers: &Object<'py>) -> PyResult<Finished<'py>> {
    complete_any(transfers, true)
}

/// As `wait_any` if that would not wait, and otherwise None.
#[pyfunction]
pub fn test_any<'py>(transfers: &Object<'py>) -> PyResult<Finished<'py>> {
    complete_any(transfers, false)
}
