//! The heap that ends at the program break. What lies in it can be read without asking the kernel.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::library::global_symbol;

/// The C library's record of the program break.
#[derive(Clone, Copy)]
pub(crate) struct Heap(&'static AtomicUsize);

impl Heap {
    /// It is empty if the C library exports no such record.
    pub(crate) fn find() -> Self {
        static EMPTY: AtomicUsize = AtomicUsize::new(0);
        // SAFETY: it is a pointer variable of the C library, which stays loaded.
        let end = global_symbol("__curbrk").map(|it| unsafe { AtomicUsize::from_ptr(it as _) });
        Self(end.unwrap_or(&EMPTY))
    }

    /// Whether all from `address` to the break is mapped. With an unlimited stack other mappings
    /// lie below the heap, so a comparison would not tell.
    pub(crate) fn contains(self, address: usize) -> bool {
        // SAFETY: always safe.
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let (start, end) = (address / page * page, self.0.load(Relaxed));
        // SAFETY: with this flag the call only looks for holes.
        address < end && unsafe { libc::msync(start as _, end - start, libc::MS_ASYNC) } == 0
    }

    /// Whether the heap has not shrunk below `end`.
    #[inline(always)]
    pub(crate) fn reaches(self, end: usize) -> bool {
        end <= self.0.load(Relaxed)
    }
}
