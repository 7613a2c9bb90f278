//! The functions of a face: those that are translated, but for the ones that are written here, since
//! they work on the guest's own values.

#![allow(non_snake_case)]

use std::ffi::c_char;

use mpishim_mpi::Constant::*;
use mpishim_mpi::{Data, Raw, Role, Status};

use super::guest::{Face, Guest};
use super::translated;
pub use super::translated::*;
use crate::failure::{Message, copy_text};
use crate::supplied::datatypes::Envelope;

/// These two load no MPI, as the program may be about to load its own.
pub unsafe fn Initialized<G: Guest>(flag: *mut i32) -> i32 {
    if flag.is_null() || Face::<G>::has_host() {
        translated::Initialized::<G>(flag)
    } else {
        give(flag, 0)
    }
}

pub unsafe fn Finalized<G: Guest>(flag: *mut i32) -> i32 {
    if flag.is_null() || Face::<G>::has_host() {
        translated::Finalized::<G>(flag)
    } else {
        give(flag, 0)
    }
}

pub unsafe fn Get_version<G: Guest>(version: *mut i32, subversion: *mut i32) -> i32 {
    let code = translated::Get_version::<G>(version, subversion);
    if code == 0 {
        (*version, *subversion) = (*version, *subversion).min(G::LATEST_VERSION);
    }
    code
}

unsafe fn give<T>(place: *mut T, value: T) -> i32 {
    *place = value;
    0
}

#[cold]
unsafe fn refuse_null<G: Guest>(function: &str) -> i32 {
    let failure = refusal!(ERR_ARG, "an argument is a null pointer, or MPI_STATUS_IGNORE");
    Face::<G>::get().finish(failure.code(), function, Role::Comm, Raw(0))
}

pub unsafe fn Aint_add<G: Guest>(base: i64, displacement: i64) -> i64 {
    base.wrapping_add(displacement)
}

pub unsafe fn Aint_diff<G: Guest>(first: i64, second: i64) -> i64 {
    first.wrapping_sub(second)
}

pub unsafe fn Abi_get_version<G: Guest>(major: *mut i32, minor: *mut i32) -> i32 {
    if major.is_null() || minor.is_null() {
        return refuse_null::<G>("MPI_Abi_get_version");
    }
    (*major, *minor) = if G::IS_STANDARD { (1, 0) } else { (-1, -1) };
    0
}

pub unsafe fn Error_class<G: Guest>(code: i32, class: *mut i32) -> i32 {
    let face = Face::<G>::get();
    match face.class_of(code) {
        Some(found) if !class.is_null() => give(class, face.value(found) as i32),
        None if !class.is_null() && G::OWN_CLASSES.contains(&code) => give(class, code),
        _ => translated::Error_class::<G>(code, class),
    }
}

pub unsafe fn Error_string<G: Guest>(code: i32, text: *mut c_char, length: *mut i32) -> i32 {
    let face = Face::<G>::get();
    if text.is_null() || length.is_null() {
        return refuse_null::<G>("MPI_Error_string");
    }
    let mut message = face.entry_of(code).map_or(Message::EMPTY, |it| it.message);
    if message.text().is_empty() {
        match face.class_of(code) {
            Some(class) if !face.mpi.has(class) => {
                message = Message::new(format_args!("{}", class.name()))
            }
            _ => match translated::Error_string::<G>(code, message.0.as_mut_ptr().cast(), length) {
                0 => {}
                failure => return failure,
            },
        }
    }
    give(length, copy_text(message.text().to_bytes(), text, face.value(MAX_ERROR_STRING) as usize))
}

/// The standard ABI has a program learn by its size that an optional datatype is missing.
unsafe fn size_unless_missing<G: Guest, T: From<i32>>(
    datatype: Raw,
    size: *mut T,
    ask: impl FnOnce() -> i32,
) -> i32 {
    let face = Face::<G>::get();
    match face.datatype_constant(datatype) {
        Some(it) if !face.mpi.has(it) && !size.is_null() => {
            give(size, face.mpi.int(UNDEFINED).into())
        }
        _ => ask(),
    }
}

#[inline(always)]
pub unsafe fn Type_size<G: Guest>(datatype: Raw, size: *mut i32) -> i32 {
    #[inline(never)]
    unsafe extern "C-unwind" fn careful<G: Guest>(datatype: Raw, size: *mut i32) -> i32 {
        size_unless_missing::<G, _>(datatype, size, || translated::Type_size::<G>(datatype, size))
    }
    if let Some(face) = G::face().get()
        && let Some(native) = face.live(Role::Datatype, datatype)
        && !size.is_null()
    {
        return (face.mpi.calls.Type_size)(native, size);
    }
    careful::<G>(datatype, size)
}

pub unsafe fn Type_size_x<G: Guest>(datatype: Raw, size: *mut i64) -> i32 {
    size_unless_missing::<G, _>(datatype, size, || translated::Type_size_x::<G>(datatype, size))
}

pub unsafe fn Type_size_c<G: Guest>(datatype: Raw, size: *mut i64) -> i32 {
    Type_size_x::<G>(datatype, size)
}

/// The integers of a subarray end with its order. Those of a distributed array end with its
/// distributions, their arguments, the grid and the order.
unsafe fn contents_back<G: Guest>(code: i32, datatype: Raw, integers: *mut i32) -> i32 {
    let face = Face::<G>::get();
    if code == 0
        && let Some(Ok(it)) = face.checked(Role::Datatype, datatype).map(|it| Envelope::of(it))
        && let Some(combiner @ (COMBINER_SUBARRAY | COMBINER_DARRAY)) =
            face.mpi.constant(Role::Combiner, it.combiner as isize)
    {
        let dimensions = if combiner == COMBINER_DARRAY { *integers.add(2) as usize } else { 0 };
        let order = integers.add(it.integers as usize - 1);
        face.codes_in_place(Role::Order, order, 1);
        face.codes_in_place(Role::Darg, order.sub(2 * dimensions), dimensions as i64);
        face.codes_in_place(Role::Distribution, order.sub(3 * dimensions), dimensions as i64);
    }
    code
}

pub unsafe fn Type_get_contents<G: Guest>(
    datatype: Raw,
    max_integers: i32,
    max_addresses: i32,
    max_datatypes: i32,
    integers: *mut i32,
    addresses: *mut i64,
    datatypes: Data,
) -> i32 {
    let code = translated::Type_get_contents::<G>(
        datatype,
        max_integers,
        max_addresses,
        max_datatypes,
        integers,
        addresses,
        datatypes,
    );
    contents_back::<G>(code, datatype, integers)
}

pub unsafe fn Type_get_contents_c<G: Guest>(
    datatype: Raw,
    max_integers: i64,
    max_addresses: i64,
    max_counts: i64,
    max_datatypes: i64,
    integers: *mut i32,
    addresses: *mut i64,
    counts: *mut i64,
    datatypes: Data,
) -> i32 {
    let code = translated::Type_get_contents_c::<G>(
        datatype,
        max_integers,
        max_addresses,
        max_counts,
        max_datatypes,
        integers,
        addresses,
        counts,
        datatypes,
    );
    contents_back::<G>(code, datatype, integers)
}

macro_rules! status_fields {
    ($($at:literal $get:ident $set:ident;)*) => {$(
        pub unsafe fn $get<G: Guest>(status: *mut Status, value: *mut i32) -> i32 {
            match field::<G>(status, $at) {
                Some(field) if !value.is_null() => give(value, *field),
                _ => refuse_null::<G>(concat!("MPI_", stringify!($get))),
            }
        }

        pub unsafe fn $set<G: Guest>(status: *mut Status, value: i32) -> i32 {
            match field::<G>(status, $at) {
                Some(field) => give(field, value),
                None => refuse_null::<G>(concat!("MPI_", stringify!($set))),
            }
        }
    )*};
}

status_fields! {
    0 Status_get_source Status_set_source;
    1 Status_get_tag Status_set_tag;
    2 Status_get_error Status_set_error;
}

unsafe fn field<G: Guest>(status: *mut Status, at: usize) -> Option<*mut i32> {
    let is_status = !status.is_null() && Some(status as isize) != G::ABI.number(STATUS_IGNORE);
    is_status.then(|| status.cast::<i32>().add(G::ABI.status.source + at))
}

/// Whether one of the host's Fortran libraries is loaded, locally or not.
pub fn has_native_fortran() -> bool {
    unsafe extern "C" fn visit(it: *mut libc::dl_phdr_info, _: usize, _: *mut libc::c_void) -> i32 {
        let path = std::ffi::CStr::from_ptr((*it).dlpi_name).to_bytes();
        let file = path.rsplit(|it| *it == b'/').next().unwrap_or(path);
        let names = ["libmpi_mpifh", "libmpifort", "libmpichfort"];
        names.iter().any(|name| file.starts_with(name.as_bytes())).into()
    }
    // SAFETY: the loader gives each object a name.
    unsafe { libc::dl_iterate_phdr(Some(visit), std::ptr::null_mut()) != 0 }
}

unsafe fn refuse_two_statuses<G: Guest>(function: &str) -> i32 {
    let failure = refusal!(
        ERR_ARG,
        "this process has Fortran from mpishim-mpifort and from the MPI's own mpif90, whose statuses \
         differ; pass the source, tag and count, or build all of the Fortran in one way"
    );
    Face::<G>::get().finish(failure.code(), function, Role::Comm, Raw(0))
}

pub unsafe fn Status_c2f<G: Guest>(status: *mut Status, integers: *mut i32) -> i32 {
    let face = Face::<G>::get();
    if !face.is_status(status) || integers.is_null() {
        return refuse_null::<G>("MPI_Status_c2f");
    }
    if G::has_own_fortran() {
        if G::MAY_MEET_NATIVE_FORTRAN && has_native_fortran() {
            return refuse_two_statuses::<G>("MPI_Status_c2f");
        }
        integers.copy_from(status.cast(), G::ABI.status.ints);
    } else {
        face.status_to_host(status, integers.cast());
    }
    0
}

pub unsafe fn Status_f2c<G: Guest>(integers: *mut i32, status: *mut Status) -> i32 {
    let face = Face::<G>::get();
    if !face.is_status(status) || integers.is_null() {
        return refuse_null::<G>("MPI_Status_f2c");
    }
    if G::has_own_fortran() {
        if G::MAY_MEET_NATIVE_FORTRAN && has_native_fortran() {
            return refuse_two_statuses::<G>("MPI_Status_f2c");
        }
        status.cast::<i32>().copy_from(integers, G::ABI.status.ints);
    } else {
        status.cast::<i32>().write_bytes(0, G::ABI.status.ints);
        face.status_back(integers.cast(), status);
    }
    0
}
