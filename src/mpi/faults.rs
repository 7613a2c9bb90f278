//! Bugs of particular MPI releases that would silently give wrong data or leak. Each is worked round
//! or refused by name; `docs/transfers.md` lists them for users.

use super::Mpi;

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    /// `MPI_MAX` and `MPI_MIN` compare every unsigned type as signed.
    SignedComparison,
    /// The same, for `MPI_UNSIGNED_LONG` alone.
    SignedLongComparison,
    /// The same, in one-sided calls alone.
    SignedAtomicComparison,
    /// A restarted `MPI_Bsend_init` sends stale bytes above the eager limit.
    StalePersistentBsend,
    /// A window's base is rounded down to `WINDOW_ALIGNMENT`, so that accesses land too low.
    RoundedWindowBase,
    /// `MPI_Rget` into a derived datatype completes before the data is there.
    EarlyRget,
    /// Every strided datatype leaks 64 bytes when it is freed.
    LeakyDatatypes,
}

pub(crate) const WINDOW_ALIGNMENT: usize = 16;

impl Mpi {
    pub(crate) fn has_fault(&self, fault: Fault) -> bool {
        use Fault::*;
        let (vendor, release): (_, &[u32]) = match fault {
            SignedComparison | RoundedWindowBase | EarlyRget | LeakyDatatypes => {
                (c"MPICH", &[4, 0])
            }
            SignedLongComparison | StalePersistentBsend => (c"Open MPI", &[4]),
            SignedAtomicComparison => (c"Open MPI", &[5]),
        };
        self.identity.vendor.as_c_str() == vendor && self.identity.numbers.starts_with(release)
    }
}
