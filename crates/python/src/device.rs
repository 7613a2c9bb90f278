//! Whether MPI takes device pointers, which GPU is current, and devices that the library does not
//! know.

use std::ffi::c_void;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

use crate::arguments::{ABSENT, Given, Object, choice};
use crate::entries::{fast, fast_function};
use crate::error::{fail, ok};
use crate::threads::wait_on_any_thread;
use mpishim_sys::*;

/// Whether MPI takes "cuda" or "hip" pointers; None if unknown. Only True avoids staging.
#[pyfunction(signature = (device = ABSENT), text_signature = "(device='cuda')")]
fn gpu_aware(py: Python, device: Given) -> PyResult<Option<bool>> {
    let devices = [("cuda", DEVICE_CUDA), ("hip", DEVICE_HIP)];
    let (device, mut answer) =
        (device.get().map_or(Ok(DEVICE_CUDA), |it| choice(it, "device", &devices))?, 0);
    // SAFETY: the output is a local.
    ok(py, unsafe { mpishim_gpu_aware(device, &mut answer) })?;
    Ok((answer != GPU_AWARE_UNKNOWN).then_some(answer == GPU_AWARE_YES))
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    let entry = fast!(bare, |module: PyModule; device| gpu_aware(module.py(), device));
    fast_function(module, wrap_pyfunction!(gpu_aware, module)?, entry)
}

/// Overrides what `gpu_aware` says; None removes the override.
#[pyfunction]
pub fn set_gpu_aware(answer: &Object) -> PyResult<()> {
    let code = match () {
        _ if answer.is_none() => GPU_AWARE_UNKNOWN,
        _ if answer.eq(true)? => GPU_AWARE_YES,
        _ if answer.eq(false)? => GPU_AWARE_NO,
        _ => {
            return fail!(
                ArgumentError,
                ERR_ARGUMENT,
                "the answer is {answer:?}; expected one of None, False, True"
            );
        }
    };
    // SAFETY: it takes no pointer.
    wait_on_any_thread(answer.py(), || unsafe { mpishim_gpu_aware_set(code) })
}

unsafe extern "C" {
    fn mpishim_on_gpu_(
        device: i32,
        ordinal: i32,
        work: unsafe extern "C" fn(*mut c_void, bool),
        context: *mut c_void,
    ) -> i32;
}

/// A `DEVICE_` constant and an ordinal.
pub type Gpu = (i32, i32);

/// Asks a framework about an array with the array's GPU current, since it has a current stream on
/// each. If the thread has another GPU, the framework is asked with that one first: CuPy may have
/// work for the array there, and PyTorch refuses, which does no harm.
pub fn on_gpu<T>(py: Python, gpu: Option<Gpu>, ask: impl Fn() -> PyResult<T>) -> PyResult<T> {
    unsafe extern "C" fn call(work: *mut c_void, is_that_gpu: bool) {
        // SAFETY: the library gives back the pointer to `work` below.
        unsafe { (*work.cast::<&mut dyn FnMut(bool)>())(is_that_gpu) }
    }
    let Some((device, ordinal)) = gpu else { return ask() };
    let mut outcome = None;
    let mut work: &mut dyn FnMut(bool) = &mut |is_that_gpu| {
        if outcome.is_none() {
            let answer = ask();
            let interrupts = answer.as_ref().is_err_and(|it| !it.is_instance_of::<PyException>(py));
            outcome = (is_that_gpu || interrupts).then_some(answer);
        }
    };
    // SAFETY: the library calls `call` on this thread, before it returns.
    ok(py, unsafe { mpishim_on_gpu_(device, ordinal, call, (&raw mut work).cast()) })?;
    outcome.expect("the library succeeds only after the call on that GPU")
}

/// `locate`, `to_host`, `to_device` and `synchronize`.
type Callbacks = [Option<Py<PyAny>>; 4];

/// Calls one of them, if it was given. An exception is printed, and gives None.
///
/// # Safety
/// `context` is one that `register_device` made.
unsafe fn run<T: Default>(
    context: *mut c_void,
    which: usize,
    call: impl FnOnce(&Object) -> PyResult<T>,
) -> Option<T> {
    // SAFETY: the caller's promise. The callbacks are never freed.
    let Some(function) = (unsafe { &(*context.cast::<Callbacks>())[which] }) else {
        return Some(T::default());
    };
    Python::try_attach(|py| {
        let print = |it: PyErr| {
            py.import("sys")?
                .call_method1("excepthook", (it.get_type(py), it.value(py), it.traceback(py)))
        };
        call(function.bind(py)).map_err(print).ok()
    })?
}

unsafe extern "C" fn find(
    context: *mut c_void,
    address: *const c_void,
    base: *mut *mut c_void,
    nbytes: *mut usize,
) -> i32 {
    let ask =
        |it: &Object| it.call1((address.expose_provenance(),))?.extract::<Option<[usize; 2]>>();
    // SAFETY: the library gives our context, and room for both outputs.
    unsafe {
        let Some(Some([start, length])) = run(context, 0, ask) else { return 0 };
        (*base, *nbytes) = (std::ptr::with_exposed_provenance_mut(start), length);
    }
    1
}

unsafe extern "C" fn copy<const WHICH: usize>(
    context: *mut c_void,
    to: *mut c_void,
    from: *const c_void,
    nbytes: usize,
    stream: *mut c_void,
) -> i32 {
    let arguments =
        (to.expose_provenance(), from.expose_provenance(), nbytes, stream.expose_provenance());
    // SAFETY: the library gives our context.
    unsafe { run(context, WHICH, |it| it.call1(arguments).map(drop)) }.is_none().into()
}

unsafe extern "C" fn finish(context: *mut c_void, stream: *mut c_void) -> i32 {
    // SAFETY: the library gives our context.
    unsafe { run(context, 3, |it| it.call1((stream.expose_provenance(),)).map(drop)) }
        .is_none()
        .into()
}

/// Teaches mpishim, for the rest of the process, to stage the memory of another kind of device.
///
/// `locate(address)` returns the (base, nbytes) of the allocation, or None if it is not this
/// device's. The copies take (destination, source, nbytes, stream). An exception in a callback is
/// printed, and fails the transfer.
#[pyfunction(signature = (locate, to_host, to_device, synchronize = None))]
pub fn register_device(
    py: Python,
    locate: Py<PyAny>,
    to_host: Py<PyAny>,
    to_device: Py<PyAny>,
    synchronize: Option<Py<PyAny>>,
) -> PyResult<()> {
    let functions: Callbacks = [Some(locate), Some(to_host), Some(to_device), synchronize];
    let callbacks = mpishim_device_callbacks {
        struct_size: size_of::<mpishim_device_callbacks>(),
        context: Box::into_raw(Box::new(functions)).cast(),
        locate: find,
        to_host: copy::<1>,
        to_device: copy::<2>,
        synchronize: finish,
    };
    // SAFETY: both are locals, and the library copies the struct.
    wait_on_any_thread(py, || unsafe { mpishim_device_register(&callbacks, &mut 0) })
}
