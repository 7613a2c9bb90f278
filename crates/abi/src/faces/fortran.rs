//! What this library does for Fortran that was built once, and for the C beside it.

use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicUsize, Ordering::*};

use mpishim_mpi::{Constant, Raw, Role, STANDARD, Status};
use mpishim_sys::ABI_STANDARD;
use once_cell::race::OnceBox;

use super::direct::{Direct, Predefined};
use super::standard::Standard;
use crate::face::{Face, functions};
use crate::host::{host, symbol};
use crate::kept;
use crate::supplied::reductions::Suspect;

static IGNORED: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

/// The Fortran library says that it is loaded, and where its two ignored statuses are.
#[unsafe(no_mangle)]
extern "C" fn mpishim_portable_fortran_(status: usize, statuses: usize) {
    IGNORED[1].store(statuses, Relaxed);
    IGNORED[0].store(status, Release);
}

#[inline(always)]
pub fn is_loaded() -> bool {
    IGNORED[0].load(Acquire) != 0
}

/// `MPI_F_SOURCE`, `MPI_F_TAG`, `MPI_F_ERROR`, or for any larger field `MPI_F_STATUS_SIZE`.
#[unsafe(no_mangle)]
extern "C" fn mpishim_portable_status_place_(field: i32) -> i32 {
    let layout = if is_loaded() { STANDARD.status } else { Face::<Standard>::get().mpi.abi.status };
    if field < 3 { layout.source as i32 + field } else { layout.ints as i32 }
}

/// `MPI_F_STATUS_IGNORE`, `MPI_F_STATUSES_IGNORE`, and for 2 and 3 those of `mpi_f08`. MPICH sets its
/// own when Fortran first calls it.
#[unsafe(no_mangle)]
unsafe extern "C" fn mpishim_portable_status_ignore_(which: i32) -> usize {
    let names = [
        c"MPI_F_STATUS_IGNORE",
        c"MPI_F_STATUSES_IGNORE",
        c"MPI_F08_STATUS_IGNORE",
        c"MPI_F08_STATUSES_IGNORE",
    ];
    let which = which as usize % names.len();
    if is_loaded() {
        return IGNORED[which % 2].load(Relaxed);
    }
    Face::<Standard>::get();
    symbol(names[which]).map_or(0, |variable| *(variable as *const usize))
}

/// An `MPI_F08_status` is laid out as the guest's status is, so it is converted as that.
macro_rules! export_f08_conversions {
    ($($name:literal = $convert:expr;)*) => {$(
        export_f08_conversions!($name, "mpishim_", $convert);
        export_f08_conversions!($name, "mpishim_P", $convert);
    )*};
    ($name:literal, $prefix:literal, $convert:expr) => {
        const _: () = {
            #[unsafe(export_name = concat!($prefix, $name))]
            unsafe extern "C-unwind" fn convert(from: *mut Status, to: *mut Status) -> i32 {
                let convert: unsafe fn(*mut Status, *mut Status) -> i32 = $convert;
                refuse_f08($name, [from, to]).unwrap_or_else(|| convert(from, to))
            }
        };
    };
}

export_f08_conversions! {
    "MPI_Status_c2f08" = copy_status;
    "MPI_Status_f082c" = copy_status;
    "MPI_Status_f082f" = |from, to| functions::Status_c2f::<Standard>(from, to.cast());
    "MPI_Status_f2f08" = |from, to| functions::Status_f2c::<Standard>(from.cast(), to);
}

unsafe fn copy_status(from: *mut Status, to: *mut Status) -> i32 {
    to.cast::<i32>().copy_from(from.cast(), STANDARD.status.ints);
    0
}

unsafe fn refuse_f08(function: &str, statuses: [*mut Status; 2]) -> Option<i32> {
    let is_ignored = |status: usize| IGNORED.iter().any(|it| it.load(Relaxed) == status);
    let failure = if statuses.iter().any(|it| it.is_null() || is_ignored(it.addr())) {
        refusal!(ERR_ARG, "an argument is a null pointer, or an ignored status")
    } else if functions::has_native_fortran() {
        refusal!(
            ERR_ARG,
            "this process has Fortran from the MPI's own mpif90, whose type(MPI_Status) is not our \
             MPI_F08_status; pass the source, tag and count, or build it with mpishim-mpifort"
        )
    } else {
        return None;
    };
    Some(Face::<Standard>::get().finish(failure.code(), function, Role::Comm, Raw(0)))
}

/// Loads an MPI if the process has none. There are no tables for a host of the standard ABI, nor for a
/// Fortran library of another release, in which they have another size.
#[unsafe(no_mangle)]
extern "C-unwind" fn mpishim_portable_direct_(size: usize) -> Option<&'static Direct> {
    static DIRECT: OnceBox<Direct> = OnceBox::new();
    let face = Face::<Standard>::get();
    let is_usable = size == size_of::<Direct>() && host().family != ABI_STANDARD;
    is_usable.then(|| DIRECT.get_or_init(|| direct(face)))
}

fn direct(face: &Face<Standard>) -> Box<Direct> {
    extern "C-unwind" fn code_back(role: Role, native: i32) -> i32 {
        Face::<Standard>::get().code_back(role, native)
    }
    unsafe extern "C-unwind" fn status_back(native: *const Status, given: *mut Status) {
        Face::<Standard>::get().status_back(native, given)
    }
    unsafe extern "C-unwind" fn failed(code: i32, name: *const c_char, kind: Role, of: Raw) -> i32 {
        Face::<Standard>::get().finish(code, &CStr::from_ptr(name).to_string_lossy(), kind, of)
    }
    let mut direct = Box::new(Direct {
        mpi: face.mpi.clone(),
        predefined: std::array::from_fn(|_| Predefined::default()),
        unwritten_status: face.unwritten_status,
        kept: &kept::LATEST,
        code_back,
        status_back,
        failed,
    });
    for &it in Constant::ALL.iter().filter(|it| it.role().is_kind() && face.mpi.has(**it)) {
        direct.predefined[face.value(it) as usize] = Predefined {
            native: face.mpi.handle(it),
            kind: it.role().kind(),
            is_suspect: Suspect::of(Some(it)).is_some(),
        };
    }
    direct
}
