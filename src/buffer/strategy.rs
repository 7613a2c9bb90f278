//! Whether strided memory goes to MPI as a derived datatype or packed.

use crate::constants::*;

/// Whether a derived datatype beats packing for `total` bytes in ascending runs of `run` bytes.
/// `version` is the major version of the vendor's release.
pub(super) fn prefers_datatype(abi: mpishim_abi, version: u32, run: usize, total: usize) -> bool {
    // Making and freeing a datatype costs as much as packing this many bytes.
    const SMALL: usize = 2048;
    total > SMALL
        && match abi {
            MPISHIM_ABI_OPEN_MPI if version >= 5 => true,
            // On short runs a datatype can win by a fifth, but can also lose by half.
            MPISHIM_ABI_OPEN_MPI => run >= 64,
            // MPICH's datatype engine is up to 55 times slower on short runs, and draws level here.
            _ => run >= 4096,
        }
}

/// The same for device memory and a GPU-aware MPI, which may make a driver call for every run
/// where staging makes one in all.
pub(super) fn prefers_device_datatype(run: usize) -> bool {
    run >= 64 << 10
}
