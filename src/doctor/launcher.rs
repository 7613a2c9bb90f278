//! Whether the launcher belongs to this MPI.
//!
//! Under another MPI's launcher every process is usually rank 0 of 1. Some mixed pairs work and
//! some pairs of one vendor do not, so sizes are compared, not names.

use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::{Handle, comm};
use crate::mpi::Mpi;

/// What a launcher told this process.
pub(super) struct Launch {
    pub(super) name: &'static str,
    pub(super) size: i32,
    pub(super) rank: i32,
    variable: &'static str,
}

/// Each launcher, with its variables for the size and the rank.
const LAUNCHERS: [(&str, &str, &str); 2] = [
    ("Open MPI's mpiexec", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"),
    ("a PMI launcher, such as the mpiexec of MPICH or Intel MPI", "PMI_SIZE", "PMI_RANK"),
];

/// The launcher of this process. Where launches are nested, one that fits the world wins.
pub(super) fn launch(world_size: Option<i32>) -> Option<Launch> {
    let number = |variable| std::env::var(variable).ok()?.parse().ok();
    let launches = LAUNCHERS.iter().filter_map(|&(name, variable, rank)| {
        Some(Launch { name, size: number(variable)?, rank: number(rank).unwrap_or(0), variable })
    });
    launches.min_by_key(|launch| Some(launch.size) != world_size)
}

/// The size of `MPI_COMM_WORLD`, while there is one.
pub(super) fn world_size(mpi: &Mpi) -> Result<Option<i32>> {
    mpi.world_is_running().then(|| comm::size(Handle::predefined(MPISHIM_COMM_WORLD)?)).transpose()
}

pub(super) fn check(mpi: &Mpi) -> Result<()> {
    let world = world_size(mpi)?;
    match (launch(world), world) {
        (Some(Launch { name, size, variable, .. }), Some(world)) if size != world => fail!(
            MPISHIM_ERR_MISMATCH,
            "the launcher is from another MPI: {name} started {size} processes ({variable}={size}), but MPI_COMM_WORLD has {world}. Use the mpiexec that came with {}",
            mpi.identity.in_full()
        ),
        _ => Ok(()),
    }
}
