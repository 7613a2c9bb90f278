//! Hints that keep a fast path straight, and its values in registers.

/// Marks the branch that it is in as rare.
#[cold]
#[inline]
pub fn unlikely() {}

/// The condition, which seldom fails.
#[inline(always)]
pub fn usually(condition: bool) -> bool {
    if !condition {
        unlikely();
    }
    condition
}

/// The condition, which seldom holds.
#[inline(always)]
pub fn rarely(condition: bool) -> bool {
    !usually(!condition)
}

/// Runs a general path out of line. Only a real call of a cold function shows the compiler that each
/// of the many tests that lead there seldom fails. The path itself is not cold, which would have it
/// compiled for size.
#[inline(always)]
pub fn general_path<R>(call: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn apart<R>(call: impl FnOnce() -> R) -> R {
        call()
    }
    #[cold]
    #[inline(never)]
    fn detour<R>(call: impl FnOnce() -> R) -> R {
        apart(call)
    }
    detour(call)
}
