//! Completing a list of transfers.

use std::iter::repeat_n;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arguments::{Object, type_name};
use crate::error::{failure, wait};
use crate::generated::sys::*;
use crate::lists;
use crate::status::Status;
use crate::transfer::{Transfer, UNWRITTEN};

/// The transfers, and their numbers.
fn read<'py>(transfers: &Object<'py>) -> PyResult<(Vec<Bound<'py, Transfer>>, Vec<u64>)> {
    let all = lists::read(transfers, |transfer| {
        transfer.cast_into::<Transfer>().map_err(|error| {
            failure!(
                ArgumentTypeError,
                ERR_ARGUMENT,
                "expected a mpishim.Transfer, not {}",
                type_name(&error.into_inner())
            )
        })
    })?;
    let numbers = lists::collect(all.iter().map(|it| it.get().number.load(Relaxed)))?;
    Ok((all, numbers))
}

#[inline(always)]
fn complete_all<'py>(transfers: &Object<'py>, block: bool) -> PyResult<Option<Bound<'py, PyList>>> {
    let (py, (all, mut numbers)) = (transfers.py(), read(transfers)?);
    let (mut statuses, mut done) = (lists::collect(repeat_n(UNWRITTEN, all.len()))?, 1);
    let (length, ids, places) = (all.len(), numbers.as_mut_ptr(), statuses.as_mut_ptr());
    // SAFETY: both lists have that length.
    let outcome = wait(py, || unsafe {
        if block {
            mpishim_wait_all(length, ids, places)
        } else {
            mpishim_test_all(length, ids, &mut done, places)
        }
    });
    if done == 0 {
        return outcome.map(|()| None);
    }
    for ((it, number), status) in all.iter().zip(numbers).zip(&mut statuses) {
        *status = it.get().settle(py, number, *status).unwrap_or(UNWRITTEN);
    }
    outcome?;
    // One that had failed before raises its error again, and the others then keep their statuses.
    all.iter().zip(&statuses).try_for_each(|(it, status)| it.get().check(py, status))?;
    let list = lists::empty_list(py)?;
    statuses.into_iter().try_for_each(|status| list.append(Status::new(py)?.with(status)))?;
    // Until here they keep their statuses, in case there is no memory for the list.
    all.iter().for_each(|it| it.get().hand_over(py));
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
    let (py, (all, mut numbers)) = (transfers.py(), read(transfers)?);
    let (mut index, mut done, mut status) = (UNDEFINED.into(), 1, UNWRITTEN);
    let (length, ids) = (all.len(), numbers.as_mut_ptr());
    // SAFETY: the list has that length, and the outputs are locals.
    let outcome = wait(py, || unsafe {
        match block {
            true => mpishim_wait_any(length, ids, &mut index, &mut status),
            false => mpishim_test_any(length, ids, &mut index, &mut done, &mut status),
        }
    });
    let Ok(index) = usize::try_from(index) else {
        return outcome.map(|()| (done != 0).then_some((None, None)));
    };
    let it = all[index].get();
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
