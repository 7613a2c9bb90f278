//! The MPI in use: its life cycle, identity and mismatches.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_void};

use super::errors::{guard, produce};
use super::pointers::{array, output, string};
use crate::constants::*;
use crate::doctor;
use crate::error::{Result, try_vec};
use crate::handle::{self, check};
use crate::mpi::twins;
use crate::mpi::vendor::{Arithmetic, Kernel};
use crate::mpi::{choice, state};

/// The MPI in the process. Its strings last for ever.
#[repr(C)]
#[allow(non_camel_case_types)]
pub struct mpishim_runtime {
    /// Such as "Open MPI", "MPICH" or "Intel MPI".
    pub vendor: *const c_char,
    /// The vendor's version, such as "4.1.4".
    pub version: *const c_char,
    /// The library's file.
    pub path: *const c_char,
    /// An `MPISHIM_ABI_` constant.
    pub abi: mpishim_abi,
    /// An `MPISHIM_STATE_` constant.
    pub state: i32,
    /// The `MPISHIM_CHECKS_` level in force; before MPI is initialised, the level asked for.
    pub checks: i32,
    /// The major version of the MPI standard that it implements.
    pub mpi_version: i32,
    /// The minor version of that standard.
    pub mpi_subversion: i32,
    /// Zeros, for later versions.
    pub reserved: [i32; 9],
}

/// The version of mpishim, such as "0.1.0". It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Initialises MPI, unless that is done, for a program that has no other binding. It uses the MPI
/// in the process, else loads the one that `MPISHIM_LIBMPI` names, else one with a usual name:
/// of the launcher's family if there is one, and from the venv or conda environment if it has one.
/// `thread_level` is an `MPISHIM_THREAD_` or an `MPI_THREAD_` constant; `provided`, which may be
/// null, gets one of the same sort. Two MPIs in the process are `MPISHIM_ERR_MISMATCH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_init(thread_level: i32, provided: *mut i32) -> mpishim_result {
    let mut unwanted = 0;
    let provided = if provided.is_null() { &raw mut unwanted } else { provided };
    let init = || doctor::check_one_mpi().and_then(|()| twins::init(thread_level));
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(provided, "provided", init) }
}

/// The portable library says that it is loaded, and so that the process has its constants.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_note_portable_() {
    twins::note_portable();
}

/// For the portable library: our own `MPI_User_function` for an operation on a predefined integer
/// datatype of `size` bytes, or null if MPI's gives right answers.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_kernel_if_wrong_(
    op: mpishim_constant,
    datatype: mpishim_constant,
    size: i64,
    kernel: &mut Option<Kernel>,
) -> mpishim_result {
    guard(|| {
        *kernel = Arithmetic::if_wrong(handle::active()?, op, datatype, size)?.map(|it| it.0);
        Ok(())
    })
}

/// Our form of assertions that are known to be the running MPI's or ours, as Fortran's are.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_assertions_from_native_(assertions: u32) -> u32 {
    state::current().map_or(assertions, |mpi| twins::assertions_from_native(mpi, assertions))
}

/// Describes the MPI in the process. It works before MPI is initialised, and loads nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_runtime_get(out: *mut mpishim_runtime) -> mpishim_result {
    let describe = || {
        let mpi = state::current()?;
        let (mut mpi_version, mut mpi_subversion) = (0, 0);
        // SAFETY: it may be called at any time.
        unsafe { mpi.PMPI_Get_version(&mut mpi_version, &mut mpi_subversion)? };
        Ok(mpishim_runtime {
            vendor: mpi.identity.vendor.as_ptr(),
            version: mpi.identity.version.as_ptr(),
            path: mpi.identity.path.as_ptr(),
            abi: mpi.abi(),
            state: check::state_of(mpi),
            checks: check::level(),
            mpi_version,
            mpi_subversion,
            reserved: [0; 9],
        })
    };
    // SAFETY: by the header's rules for pointers.
    unsafe { produce(out, "out", describe) }
}

/// Loads an MPI as `mpishim_init` would, unless the process has one, and does not initialise it.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_runtime_load() -> mpishim_result {
    guard(|| state::load().map(drop))
}

/// For `mpishim exec`: the ABI of the MPI that `mpishim_runtime_load` would give, and its file, which
/// the caller frees.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_runtime_foresee_(
    abi: &mut mpishim_abi,
    path: &mut *mut c_char,
) -> mpishim_result {
    guard(|| {
        let (file, found) = state::foresee()?;
        // SAFETY: it copies a C string.
        (*path, *abi) = (unsafe { libc::strdup(file.as_ptr()) }, found);
        Ok(())
    })
}

/// Finds `count` functions or variables of the MPI in the process, as a program that is linked to
/// it would: a preloaded profiler comes first. One that the MPI lacks gets null. It loads nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_runtime_symbols(
    names: *const *const c_char,
    count: usize,
    addresses: *mut *mut c_void,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        array(addresses, count, "addresses")?;
        let mpi = state::current()?;
        let find = |&name| Ok(mpi.symbol(&string(name, "names[i]")?.to_string_lossy()));
        let found = try_vec(array(names, count, "names")?.iter().map(find))?;
        for (index, address) in found.into_iter().enumerate() {
            addresses.add(index).write(address.unwrap_or(0) as *mut c_void);
        }
        Ok(())
    })
}

/// Gives `MPISHIM_ERR_MISMATCH` unless the MPI in the process has this ABI.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_check_abi(abi: mpishim_abi) -> mpishim_result {
    guard(|| doctor::check_abi(abi))
}

/// Loads a shared library locally, as `dlopen` would, and leaves it loaded. If it uses another MPI
/// than the process's, or a serial stand-in whose calls would go to that MPI, it is not kept, and
/// the result is `MPISHIM_ERR_MISMATCH`. This may run the dynamic loader as a child process, to
/// list the library's dependencies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_check_library(path: *const c_char) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| doctor::check_library(&unsafe { string(path, "path")? }.to_string_lossy(), false))
}

/// The same, but it passes a library whose calls are translated.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_check_translated_(path: *const c_char) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| doctor::check_library(&unsafe { string(path, "path")? }.to_string_lossy(), true))
}

/// Gives `MPISHIM_ERR_MISMATCH` unless the MPI is this vendor's, in this version or a later one.
/// Either may be null. Case, spaces and a final "MPI" in the vendor's name do not matter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_require(
    vendor: *const c_char,
    least_version: *const c_char,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        doctor::require(string(vendor, "vendor").ok(), string(least_version, "least_version").ok())
    })
}

/// Makes the report of the `mpishim doctor` command on `count` libraries or programs, as JSON if
/// `json` is not 0. If MPI is not initialised, this initialises it, compares the ranks and finalises
/// it, on a thread that is left behind if a step takes over `MPISHIM_DOCTOR_TIMEOUT` seconds.
/// `*report` is "" on every rank but the first, and lasts until the thread's next call. `*sound` is
/// 0 if anything does not fit; the other ranks then return 3 seconds late, so that the first can
/// print before they exit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_doctor(
    libraries: *const *const c_char,
    count: usize,
    json: i32,
    report: *mut *const c_char,
    sound: *mut i32,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    guard(|| unsafe {
        let (report, sound) = (output(report, "report")?, output(sound, "sound")?);
        crate::error::need_room()?;
        let names = strings(libraries, count, "libraries")?;
        // Its first use must come before the watchdog's thread can be stuck in the loader.
        REPORT.with(|_| ());
        let outcome = doctor::report::examine(names, json != 0)?;
        REPORT.set(CString::new(outcome.report).unwrap_or_default());
        report.write(REPORT.with_borrow(|text| text.as_ptr()));
        sound.write(outcome.is_sound.into());
        Ok(())
    })
}

thread_local! {
    static REPORT: RefCell<CString> = RefCell::default();
}

unsafe fn strings(list: *const *const c_char, count: usize, name: &str) -> Result<Vec<String>> {
    // SAFETY: the caller gives null or that many pointers, each null or a C string.
    unsafe {
        let read = |&it| Ok(string(it, &format!("{name}[i]"))?.to_string_lossy().into_owned());
        array(list, count, name)?.iter().map(read).collect()
    }
}

// Exports whose names end in an underscore serve our other parts, and are not in the header.

/// Lets `mpishim_doctor` print on standard error what cannot reach the first rank's report.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_doctor_may_print_() {
    doctor::aside::allow();
}

/// Makes the text of `mpishim_doctor` name each known fault of the MPI.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_doctor_list_faults_() {
    doctor::report::list_faults();
}

/// As `mpishim_check`, but it passes a process that has no MPI, or two copies of libmpishim.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_check_mpi_() -> mpishim_result {
    guard(doctor::check_mpi)
}

/// 1 if the file, or one that it needs, was built with `mpishim-mpicc`; else 0.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_needs_portable_(path: *const c_char) -> i32 {
    let mut needs = false;
    guard(|| {
        crate::error::need_room()?;
        // SAFETY: by the header's rules for pointers.
        needs = doctor::needs_portable(&unsafe { string(path, "path")? }.to_string_lossy());
        Ok(())
    });
    needs.into()
}

/// Tells the doctor that a Python module was just imported, or with `failure`, why it was not.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_doctor_module_(
    name: *const c_char,
    failure: *const c_char,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    let read = |text, name| Ok(unsafe { string(text, name)? }.to_string_lossy().into_owned());
    guard(|| {
        read(name, "name").map(|name| doctor::subject::add_module(name, read(failure, "").ok()))
    })
}

/// Gives the prefixes into which this process's Python installs packages, where `init` then looks.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_python_prefixes_(
    prefixes: *const *const c_char,
    count: usize,
) -> mpishim_result {
    // SAFETY: by the header's rules for pointers.
    let read = || unsafe { strings(prefixes, count, "prefixes") };
    guard(|| read().map(|all| choice::set_python_prefixes(all.iter().map(Into::into).collect())))
}
