//! Every exported function. Each checks its pointers, guards against panics and calls down.
//! Their doc comments become `mpishim.h`.

#![allow(clippy::missing_safety_doc, reason = "the header states the rules for pointers once")]

mod buffer;
mod collective;
mod device;
mod errors;
mod handle;
mod objects;
mod one_sided;
mod point_to_point;
mod runtime;
mod status;
mod window;

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::constants::*;
use crate::error::{Error, Result, fail};

/// Runs the body of an export, and turns an error or a panic into a code and a message.
#[inline(always)]
fn guard(body: impl FnOnce() -> Result<()>) -> mpishim_result {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => MPISHIM_OK,
        Ok(Err(error)) => errors::record(error),
        Err(panic) => errors::record(bug(panic)),
    }
}

#[cold]
fn bug(panic: Box<dyn std::any::Any + Send>) -> Error {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    Error::new(
        MPISHIM_ERR_INTERNAL,
        format_args!("a bug in mpishim: {}", text.unwrap_or("a panic")),
    )
}

/// Refuses a null or misaligned pointer.
#[inline]
fn check_pointer<T>(pointer: *const T, name: &str) -> Result<()> {
    if pointer.is_null() {
        return fail!(MPISHIM_ERR_NULL_POINTER, "`{name}` is a null pointer");
    }
    if !pointer.is_aligned() {
        return fail!(
            MPISHIM_ERR_ARGUMENT,
            "`{name}` ({pointer:p}) is not aligned to {} bytes",
            align_of::<T>()
        );
    }
    Ok(())
}

/// An out-parameter. Take it before doing anything that a failure would have to undo.
#[inline]
unsafe fn output<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: the caller gives null or writable memory.
    check_pointer(pointer, name).map(|()| unsafe { &mut *pointer.cast() })
}

#[inline]
unsafe fn input<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    // SAFETY: the caller gives null or a value.
    check_pointer(pointer, name).map(|()| unsafe { &*pointer })
}

/// An input that may be null.
#[inline]
unsafe fn optional<'a, T>(pointer: *const T, name: &str) -> Result<Option<&'a T>> {
    // SAFETY: the caller gives null or a value.
    (!pointer.is_null()).then(|| unsafe { input(pointer, name) }).transpose()
}

/// An out-parameter that may be null.
#[inline]
unsafe fn optional_output<'a, T>(
    pointer: *mut T,
    name: &str,
) -> Result<Option<&'a mut MaybeUninit<T>>> {
    // SAFETY: the caller gives null or writable memory.
    (!pointer.is_null()).then(|| unsafe { output(pointer, name) }).transpose()
}

/// A parameter that is both read and written.
#[inline]
unsafe fn in_out<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    // SAFETY: the caller gives null or a writable value.
    check_pointer(pointer, name).map(|()| unsafe { &mut *pointer })
}

/// An array, which may be null if it is empty.
unsafe fn array<'a, T>(pointer: *const T, length: usize, name: &str) -> Result<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    if length > isize::MAX as usize / size_of::<T>() {
        return fail!(
            MPISHIM_ERR_RANGE,
            "the length of `{name}` overflows; it may be a negative number"
        );
    }
    // SAFETY: the caller gives null or that many values.
    check_pointer(pointer, name).map(|()| unsafe { std::slice::from_raw_parts(pointer, length) })
}

unsafe fn string<'a>(pointer: *const c_char, name: &str) -> Result<&'a CStr> {
    // SAFETY: the caller gives null or a C string.
    check_pointer(pointer, name).map(|()| unsafe { CStr::from_ptr(pointer) })
}

/// The body of an export whose only output is `*pointer`.
#[inline(always)]
unsafe fn produce<T>(
    pointer: *mut T,
    name: &str,
    body: impl FnOnce() -> Result<T>,
) -> mpishim_result {
    guard(|| {
        check_pointer(pointer, name)?;
        // SAFETY: the caller gives writable memory.
        body().map(|value| unsafe { pointer.write(value) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(guard(|| panic!("on purpose")), MPISHIM_ERR_INTERNAL);
        // SAFETY: the library gives a C string.
        let message = unsafe { CStr::from_ptr(errors::mpishim_last_error()) };
        assert_eq!(message, c"a bug in mpishim: on purpose");
    }
}
