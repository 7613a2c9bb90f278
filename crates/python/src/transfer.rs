//! Non-blocking and persistent transfers.

use std::collections::VecDeque;
use std::mem::take;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use pyo3::prelude::*;

use crate::arguments::{Object, refuse_pickling};
use crate::array::ndarray;
use crate::buffer::Buffer;
use crate::cpython::free_list::{self, free_list};
use crate::cpython::gil_cell::GilCell;
use crate::entries::fast_getters;
use crate::error::{Failure, fail, lock, name_of, warn_of_leak};
use crate::operand::Kept;
use crate::status::Status;
use crate::threads::{detached, detached_unless, may_keep_gil, wait_unless};
use mpishim_sys::*;

pub const MODES: [(&str, u32); 4] = [
    ("standard", MODE_STANDARD),
    ("synchronous", MODE_SYNCHRONOUS),
    ("buffered", MODE_BUFFERED),
    ("ready", MODE_READY),
];

/// No status has this count, so one that still does was not written: its transfer has not finished.
pub const UNWRITTEN: mpishim_status =
    mpishim_status { source: 0, tag: 0, error: 0, cancelled: 0, count: i64::MIN, nbytes: 0 };

type Buffers = [Option<Py<PyAny>>; 2];

/// The numbers and buffers of unfinished transfers whose Transfer has been dropped, oldest first.
static DROPPED: Mutex<VecDeque<(u64, Buffers)>> = Mutex::new(VecDeque::new());
static DROPPED_COUNT: AtomicUsize = AtomicUsize::new(0);

/// Gives some dropped transfers a chance to finish, and releases those that have.
#[cold]
fn poll(py: Python, most: usize) {
    for _ in 0..most.min(DROPPED_COUNT.load(Relaxed)) {
        let Some((mut number, buffers)) = lock(&DROPPED).pop_front() else { return };
        // Nobody is left to hear of a failure. The number is 0 once MPI has finished either way.
        // SAFETY: the outputs are locals.
        detached(py, || unsafe {
            let mut done = 0;
            let result = mpishim_test(&mut number, &mut done, std::ptr::null_mut());
            if number != 0 && (done != 0 || result == ERR_MPI) {
                mpishim_transfer_free(&mut number)
            } else {
                OK
            }
        });
        DROPPED_COUNT.fetch_sub(1, Relaxed);
        if number != 0 {
            keep_dropped(number, buffers);
        }
    }
}

/// With no memory for the list, the buffers are never released.
fn keep_dropped(number: u64, buffers: Buffers) {
    let mut dropped = lock(&DROPPED);
    if dropped.try_reserve(1).is_err() {
        return std::mem::forget(buffers);
    }
    DROPPED_COUNT.fetch_add(1, Relaxed);
    dropped.push_back((number, buffers));
}

#[inline(always)]
pub fn poll_dropped(py: Python) {
    if DROPPED_COUNT.load(Relaxed) > 0 {
        poll(py, usize::MAX);
    }
}

/// The number of a transfer that is about to begin. It polls more than the one that it can add.
#[inline(always)]
pub fn prepare(py: Python) -> u64 {
    if DROPPED_COUNT.load(Relaxed) > 0 {
        poll(py, 2);
    }
    0
}

/// A non-blocking or persistent transfer. It keeps its buffers alive until it is complete.
// The collector is not shown the buffers, as it would clear them while MPI still uses them.
#[pyclass(frozen, subclass, dict, weakref, module = "mpishim")]
#[derive(Default)]
pub struct Transfer {
    pub number: AtomicU64,
    is_persistent: bool,
    /// Whether the calls that do not wait for it may keep the GIL.
    pub is_short: bool,
    progress: GilCell<Progress>,
}

free_list!(Transfer, Transfer::holds_nothing);

#[derive(Default)]
struct Progress {
    buffers: Buffers,
    /// How it finished. A persistent transfer forgets a success once that has been returned.
    status: Option<mpishim_status>,
    failure: Option<Box<Failure>>,
}

impl Transfer {
    #[inline(always)]
    pub fn new<'py, const N: usize>(
        py: Python<'py>,
        number: u64,
        is_persistent: bool,
        is_short: bool,
        kept: [Kept; N],
    ) -> PyResult<Bound<'py, Self>> {
        const { assert!(N <= 2) };
        // Only a Buffer can tell a later `start` that its array's memory has moved.
        #[inline(never)]
        fn lasting(it: Object) -> Object {
            let buffer = ndarray::is_one(&it).then(|| Buffer::of_array(&it).ok()).flatten();
            buffer.map_or(it, Bound::into_any)
        }
        let keep = |it| if is_persistent { lasting(it) } else { it }.unbind();
        let mut kept = kept.into_iter().flatten().map(keep);
        let progress =
            Progress { buffers: [kept.next(), kept.next()], status: None, failure: None };
        free_list::make(py, || Self {
            number: number.into(),
            is_persistent,
            is_short,
            progress: GilCell::new(progress),
        })
    }

    /// Records what the library wrote, and gives the status if there now is one.
    #[inline(always)]
    pub fn settle(
        &self,
        py: Python,
        number: u64,
        status: mpishim_status,
    ) -> Option<mpishim_status> {
        if number == 0 {
            self.number.store(0, Relaxed);
        }
        let is_written = status.count != UNWRITTEN.count && (number == 0 || self.is_persistent);
        let (status, released) = self.progress.with(py, |progress| {
            let status = progress.status.or(is_written.then_some(status));
            progress.status = status;
            (status, if number == 0 { take(&mut progress.buffers) } else { [None, None] })
        });
        // A `Bound` is dropped with no question about the thread.
        let [first, second] = released;
        drop((first.map(|it| it.into_bound(py)), second.map(|it| it.into_bound(py))));
        status
    }

    /// Makes a call that does not wait for the transfer.
    #[inline(always)]
    fn call(&self, py: Python, call: impl FnOnce() -> i32) -> PyResult<()> {
        wait_unless(py, self.is_short, call)
    }

    /// The status if the transfer has finished, which `block` waits for.
    #[inline(always)]
    fn advance(&self, py: Python, block: bool) -> PyResult<Option<mpishim_status>> {
        let (mut number, mut status) = (self.number.load(Relaxed), UNWRITTEN);
        if (number == 0 || self.is_persistent)
            && let Some(status) = self.progress.with(py, |it| it.status)
        {
            return Ok(Some(status));
        }
        let (mut result, mut done) = (OK, 0);
        // One that has finished needs no wait, and so the GIL may be kept.
        if !block || (self.is_short && may_keep_gil()) {
            // SAFETY: the outputs are locals.
            let test = || unsafe { mpishim_test(&mut number, &mut done, &mut status) };
            result = detached_unless(py, self.is_short, test);
        }
        if block && (result, done) == (OK, 0) {
            // SAFETY: the outputs are locals.
            result = detached(py, || unsafe { mpishim_wait(&mut number, &mut status) });
        }
        if result == OK {
            return Ok(self.settle(py, number, status));
        }
        Err(self.fail(py, result, number, status))
    }

    #[cold]
    fn fail(&self, py: Python, result: i32, number: u64, status: mpishim_status) -> PyErr {
        let failure = Failure::last(result);
        let lasting = (status.count != UNWRITTEN.count).then(|| failure.clone().into());
        self.progress.with(py, |it| it.failure = lasting);
        self.settle(py, number, status);
        failure.raise(py)
    }

    /// Raises the error of a transfer that failed, again.
    #[inline(always)]
    pub fn check(&self, py: Python, status: &mpishim_status) -> PyResult<()> {
        if status.error == 0 {
            // An interrupt must come before a persistent transfer forgets its status.
            return if self.is_persistent { py.check_signals() } else { Ok(()) };
        }
        self.fail_again(py, status)
    }

    #[cold]
    fn fail_again(&self, py: Python, status: &mpishim_status) -> PyResult<()> {
        let message =
            format!("the transfer failed with MPI_ERR_{}", name_of("CLASS_", status.error));
        let stored = self.progress.with(py, |it| it.failure.clone());
        Err(stored
            .map_or(Failure { code: ERR_MPI, class: status.error, message }, |it| *it)
            .raise(py))
    }

    /// Notes that the caller has the status.
    #[inline]
    pub fn hand_over(&self, py: Python) {
        if self.is_persistent {
            self.progress.with(py, |it| it.status = None);
        }
    }

    #[inline(always)]
    fn holds_nothing(&mut self, _: Python) -> bool {
        let progress = self.progress.get_mut();
        *self.number.get_mut() == 0
            && matches!(progress, Progress { buffers: [None, None], failure: None, status: _ })
    }

    fn description(&self) -> &'static str {
        match (self.number.load(Relaxed), self.is_persistent) {
            (0, _) => "<mpishim.Transfer finished>",
            (_, true) => "<mpishim.Transfer persistent>",
            (_, false) => "<mpishim.Transfer pending>",
        }
    }
}

#[pymethods]
impl Transfer {
    #[new]
    fn finished() -> Self {
        Self::default()
    }

    /// Waits until the transfer is complete, and returns its status or raises its error.
    fn wait<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (py, it) = (slf.py(), slf.get());
        let (object, status) = (Status::new(py)?, it.advance(py, true)?.unwrap_or(UNWRITTEN));
        it.check(py, &status)?;
        it.hand_over(py);
        Ok(object.with(status))
    }

    /// The status if the transfer is complete, and otherwise None.
    fn test<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        let (py, it) = (slf.py(), slf.get());
        let Some(status) = it.advance(py, false)? else { return Ok(None) };
        it.check(py, &status)?;
        let object = Status::new(py)?;
        it.hand_over(py);
        Ok(Some(object.with(status)))
    }

    /// Starts a persistent transfer with what its buffer holds now, and returns it.
    fn start(slf: Bound<Self>) -> PyResult<Bound<Self>> {
        let (py, it) = (slf.py(), slf.get());
        let number = it.number.load(Relaxed);
        if !it.is_persistent || number == 0 {
            return fail!(
                ArgumentError,
                ERR_ARGUMENT,
                "cannot start {}; make one with persistent=True",
                it.description()
            );
        }
        for index in 0..2 {
            let buffer =
                it.progress.with(py, |it| Some(it.buffers[index].as_ref()?.bind(py).clone()));
            if let Some(buffer) = buffer.as_ref().and_then(|it| it.cast::<Buffer>().ok()) {
                buffer.get().described()?.before_use(py)?;
            }
        }
        it.progress.with(py, |it| (it.status, it.failure) = (None, None));
        // SAFETY: it takes no pointer.
        it.call(py, || unsafe { mpishim_start(number) }).map(|()| slf)
    }

    /// Asks MPI to cancel the transfer. It must still be waited for; its status tells.
    fn cancel(&self, py: Python) -> PyResult<()> {
        let number = self.number.load(Relaxed);
        // SAFETY: it takes no pointer.
        if number == 0 { Ok(()) } else { self.call(py, || unsafe { mpishim_cancel(number) }) }
    }

    /// Releases a persistent transfer that is not running.
    fn free(&self, py: Python) -> PyResult<()> {
        let mut number = self.number.load(Relaxed);
        let outcome = if number == 0 {
            Ok(())
        } else {
            // SAFETY: the number is a local.
            self.call(py, || unsafe { mpishim_transfer_free(&mut number) })
        };
        self.settle(py, number, UNWRITTEN);
        outcome
    }

    fn __enter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    /// Waits and releases. After an exception, which may leave it unmatched, it does not wait.
    #[pyo3(signature = (kind, *_exception))]
    fn __exit__(&self, py: Python, kind: Option<&Object>, _exception: &Object) -> PyResult<()> {
        if self.advance(py, kind.is_none())?.is_some() { self.free(py) } else { Ok(()) }
    }

    fn __repr__(&self) -> &'static str {
        self.description()
    }

    fn __reduce__(slf: &Bound<Self>) -> PyResult<()> {
        refuse_pickling(slf.as_any())
    }
}

pub fn add_fast_getters(py: Python) {
    fast_getters!(py, Transfer: wait, test);
}

impl Drop for Transfer {
    fn drop(&mut self) {
        let number = *self.number.get_mut();
        if number != 0 {
            let buffers = take(&mut self.progress.get_mut().buffers);
            keep_dropped(number, buffers);
            let remedy = if self.is_persistent { "free()" } else { "wait()" };
            warn_of_leak(&format!("{} was dropped; call {remedy} on it", self.description()));
        }
    }
}
