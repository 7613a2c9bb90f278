//! Converting handles.

use std::ffi::c_void;

use super::errors::{guard, produce};
use super::pointers::{array, check_pointer, deliver, output};
use crate::constants::*;
use crate::error::Result;
use crate::handle::attribute::Occasion;
use crate::handle::native::{self, Given};
use crate::handle::{Handle, active, arrays, mpishim_handle, owned, watch};
use crate::mpi::{Kind, Raw};

/// Checks a Fortran handle and wraps it, borrowed. A negative one may also be given as its 32 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_f2c(
    kind: mpishim_kind,
    fortran: i64,
    out: *mut mpishim_handle,
) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn in_full(kind: mpishim_kind, fortran: i64, out: *mut Handle) -> i32 {
        // SAFETY: by the header's rules for pointers.
        unsafe { produce(out, "out", || Handle::f2c(Kind::new(kind)?, fortran)) }
    }
    let fast = Handle::fast_f2c(kind, fortran);
    // SAFETY: by the header's rules for pointers.
    unsafe { deliver(fast, out).unwrap_or_else(|| in_full(kind, fortran, out)) }
}

/// Checks a handle and gives its Fortran form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_c2f(handle: mpishim_handle, fortran: *mut i32) -> mpishim_result {
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn in_full(handle: Handle, fortran: *mut i32) -> i32 {
        // SAFETY: by the header's rules for pointers.
        unsafe { produce(fortran, "fortran", move || handle.c2f()) }
    }
    // SAFETY: by the header's rules for pointers.
    unsafe { deliver(handle.fast_c2f(), fortran).unwrap_or_else(|| in_full(handle, fortran)) }
}

/// Checks the value of a C handle, or a Fortran handle if `is_fortran` is not 0, and gives the C
/// handle's value, zero-extended. It is for tools that watch a program: unlike a conversion, it puts
/// no attribute on the object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_verify(
    kind: mpishim_kind,
    value: u64,
    is_fortran: i32,
    native: *mut u64,
) -> mpishim_result {
    #[inline(always)]
    fn given(value: u64, is_fortran: i32) -> Given {
        if is_fortran == 0 { Given::Value(value) } else { Given::Integer(value as i64) }
    }
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn in_full(kind: i32, value: u64, is_fortran: i32, native: *mut u64) -> i32 {
        let verify = || Ok(native::check(Kind::new(kind)?, given(value, is_fortran), None)?.0);
        // SAFETY: by the header's rules for pointers.
        unsafe { produce(native, "native", verify) }
    }
    let fast = native::cached(kind, given(value, is_fortran)).map(|raw| raw.0);
    // SAFETY: by the header's rules for pointers.
    unsafe { deliver(fast, native).unwrap_or_else(|| in_full(kind, value, is_fortran, native)) }
}

/// The miss of `mpishim_sys::cache::check`.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_check_handle_(kind: mpishim_kind, value: u64) -> mpishim_result {
    guard(|| native::check(Kind::new(kind)?, Given::Value(value), Some(Occasion::Call)).map(drop))
}

/// The miss of `mpishim_sys::cache::check_fortran`.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_check_integer_(
    kind: mpishim_kind,
    integer: i32,
    value: &mut u64,
) -> mpishim_result {
    let check =
        || native::check(Kind::new(kind)?, Given::Integer(integer.into()), Some(Occasion::Call));
    guard(|| check().map(|raw| *value = raw.0))
}

/// Whether this owned handle has been freed, through a copy or by MPI. It makes no message.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_has_ended_(handle: mpishim_handle) -> bool {
    owned::has_ended(handle)
}

/// The miss of `mpishim_sys::cache::note_new`.
/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_note_new_(kind: mpishim_kind, value: u64) {
    // SAFETY: the caller promises that MPI has just given the handle.
    guard(|| Kind::new(kind).map(|kind| unsafe { native::note_new(kind, Raw(value)) }));
}

#[inline(always)]
pub(super) fn from_address(kind: mpishim_kind, address: *const c_void) -> Result<Handle> {
    check_pointer(address, "address")?;
    Handle::from_address(Kind::new(kind)?, address.expose_provenance())
}

/// The address of the C handle inside `*handle`, usable as an `MPI_Comm *` and so on; null for
/// null. Nothing is checked. MPI may store any handle there, so a borrowed `*handle` is from then
/// on checked by its value alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_addressof(handle: *mut mpishim_handle) -> *mut c_void {
    if !handle.is_null() && handle.is_aligned() {
        // SAFETY: by the header's rules for pointers.
        unsafe { (*handle).drop_generation() };
    }
    handle.cast()
}

/// The bytes of the C handle, zero-extended. Nothing is checked; see `mpishim_to_value`.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_handleof(handle: mpishim_handle) -> u64 {
    handle.raw().0
}

/// 1 if the two have the same kind and C handle, whoever owns them; else 0.
#[unsafe(no_mangle)]
pub extern "C" fn mpishim_equal(first: mpishim_handle, second: mpishim_handle) -> i32 {
    first.is_same_as(second).into()
}

/// Checks a handle, for a binding in which a call is costly. While `**word` equals `*value`, the
/// check would pass again; the word lasts for ever. `*word` is null where that cannot be promised.
/// This may put a private attribute on the object and on `MPI_COMM_SELF`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_watch(
    handle: mpishim_handle,
    word: *mut *const u64,
    value: *mut u64,
) -> mpishim_result {
    guard(|| {
        // SAFETY: by the header's rules for pointers.
        let (word, value) = unsafe { (output(word, "word")?, output(value, "value")?) };
        let watched = watch::watch(handle)?;
        word.write(watched.map_or(std::ptr::null(), |(word, _)| word.as_ptr()));
        value.write(watched.map_or(0, |(_, value)| value));
        Ok(())
    })
}

/// Checks the pointers of an array's conversion, and gives the `count` items of `width` bytes at `from`.
#[inline(always)]
unsafe fn items(
    (from, from_name): (*const c_void, &str),
    (to, to_name): (*mut c_void, &str),
    count: usize,
    width: usize,
) -> Result<*const [u8]> {
    // SAFETY: by the header's rules for pointers.
    unsafe {
        array(to.cast::<u8>(), count, to_name)?;
        array(from.cast::<u8>(), count.saturating_mul(width), from_name).map(std::ptr::from_ref)
    }
}

/// Checks and converts `count` Fortran integers, each of `integer_bytes` (4 or 8), into an array
/// of C handles. If any is refused, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_f2c_array(
    kind: mpishim_kind,
    fortran: *const c_void,
    integer_bytes: usize,
    count: usize,
    native: *mut c_void,
) -> mpishim_result {
    guard(|| {
        let kind = Kind::new(kind)?;
        arrays::check_integer_bytes(integer_bytes)?;
        // SAFETY: by the header's rules for pointers.
        unsafe {
            let fortran = items((fortran, "fortran"), (native, "native"), count, integer_bytes)?;
            arrays::f2c(kind, fortran, integer_bytes, native.cast())
        }
    })
}

/// Checks and converts `count` C handles into an array of Fortran integers, each of
/// `integer_bytes` (4 or 8). If any is refused, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mpishim_c2f_array(
    kind: mpishim_kind,
    native: *const c_void,
    count: usize,
    fortran: *mut c_void,
    integer_bytes: usize,
) -> mpishim_result {
    guard(|| {
        let kind = Kind::new(kind)?;
        arrays::check_integer_bytes(integer_bytes)?;
        let width = active()?.width(kind)?;
        // SAFETY: by the header's rules for pointers.
        unsafe {
            let native = items((native, "native"), (fortran, "fortran"), count, width)?;
            arrays::c2f(kind, native, fortran.cast(), integer_bytes)
        }
    })
}
