//! Who has called the running function.

use std::ffi::{c_int, c_void};
use std::ops::Range;

unsafe extern "C" {
    fn _Unwind_Backtrace(
        visit: extern "C" fn(*mut c_void, &mut Walk) -> c_int,
        walk: &mut Walk,
    ) -> c_int;
    fn _Unwind_GetIP(frame: *mut c_void) -> usize;
}

#[repr(C)]
struct Walk {
    start: usize,
    end: usize,
    is_complete: bool,
}

/// Whether no caller on this thread's stack is in `code`. False also where the stack cannot be
/// followed to its end, as from a JIT compiler's code.
pub(crate) fn has_no_caller_in(code: &Range<usize>) -> bool {
    extern "C" fn visit(frame: *mut c_void, walk: &mut Walk) -> c_int {
        const GO_ON: c_int = 0;
        const STOP: c_int = 4;
        // SAFETY: the unwinder gave the frame.
        let address = unsafe { _Unwind_GetIP(frame) };
        // The outermost function has no return address.
        walk.is_complete = address == 0;
        if (walk.start..walk.end).contains(&address) { STOP } else { GO_ON }
    }
    let mut walk = Walk { start: code.start, end: code.end, is_complete: false };
    // SAFETY: the callback has the unwinder's signature, and `walk` outlives the call.
    unsafe { _Unwind_Backtrace(visit, &mut walk) };
    walk.is_complete
}
