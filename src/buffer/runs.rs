//! Ways to copy one run of adjacent bytes, chosen by its length.

use std::ptr::copy_nonoverlapping;

/// How to copy runs of some lengths without calling `memcpy` for each.
pub(super) trait Run {
    /// The length, if the type fixes it.
    const FIXED: Option<usize> = None;
    /// Whether the stores bypass the cache, and so should fill whole cache lines at a time.
    const STREAMS: bool = false;

    /// # Safety
    /// Both ends are valid for `len` bytes, which is a length that the type is for.
    unsafe fn copy(ends: (*const u8, *mut u8), len: usize);
}

/// Runs that are one `T`.
pub(super) struct Exactly<T>(T);
/// Runs of `N` to `2 * N` bytes, as two moves that may overlap.
pub(super) struct UpToTwice<const N: usize>;
pub(super) struct Long;
/// Runs of `WORDS` 8-byte words, written without first reading their cache line. `fence` must follow.
pub(super) struct Streamed<const WORDS: usize>;

impl<T> Run for Exactly<T> {
    const FIXED: Option<usize> = Some(size_of::<T>());

    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), _: usize) {
        // SAFETY: the run is one `T` long.
        unsafe { to.cast::<T>().write_unaligned(from.cast::<T>().read_unaligned()) }
    }
}

impl<const N: usize> Run for UpToTwice<N> {
    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), len: usize) {
        // SAFETY: `len` is at least `N`, so both moves are inside the run.
        unsafe {
            copy_nonoverlapping(from, to, N);
            copy_nonoverlapping(from.add(len - N), to.add(len - N), N);
        }
    }
}

impl Run for Long {
    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), len: usize) {
        // SAFETY: the caller's promise.
        unsafe { copy_nonoverlapping(from, to, len) }
    }
}

impl<const WORDS: usize> Run for Streamed<WORDS> {
    const FIXED: Option<usize> = Some(8 * WORDS);
    const STREAMS: bool = cfg!(target_arch = "x86_64");

    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), _: usize) {
        for word in 0..WORDS {
            // SAFETY: the run has that many words, and neither store needs them to be aligned.
            unsafe {
                let (to, value) =
                    (to.cast::<i64>().add(word), from.cast::<i64>().add(word).read_unaligned());
                #[cfg(target_arch = "x86_64")]
                std::arch::x86_64::_mm_stream_si64(to, value);
                #[cfg(not(target_arch = "x86_64"))]
                to.write_unaligned(value);
            }
        }
    }
}

/// Asks for a line to be brought to the second cache, which has more room for one stride than the first.
#[inline(always)]
pub(super) fn prefetch(_address: *const u8) {
    // SAFETY: every x86-64 processor has SSE, and the address is not read.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address.cast())
    };
}

/// Orders streamed stores before all that follows.
pub(super) fn fence() {
    // SAFETY: every x86-64 processor has SSE.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_sfence()
    };
}
