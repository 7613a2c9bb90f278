//! What takes the place of the MPICH family's libraries.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

#[path = "../fortran/mod.rs"]
mod fortran;

use fortran::sentinels::Place::{self, Block, Pointer};
use fortran::*;
use mpishim_mpi::{Constant, MPICH as FAMILY};
use mpishim_sys::ABI_MPICH as ABI;

include!("../shared.rs");

pointers!("MPI_UNWEIGHTED" "MPI_WEIGHTS_EMPTY" "MPI_T_PVAR_ALL_HANDLES");
pointers!("MPI_F_STATUS_IGNORE" "MPI_F_STATUSES_IGNORE");
copy_callbacks!(true; "MPIR_Dup_fn");

common_blocks! {
    "mpipriv1_" 28 "mpipriv2_" 24 "mpiprivc_" 2 "mpifcmb5_" 4 "mpifcmb9_" 4 "mpifcmba_" 4
}

const SENTINELS: [(Constant, Place); 12] = [
    (Constant::BOTTOM, Block(c"mpipriv1_", 0)),
    (Constant::IN_PLACE, Block(c"mpipriv1_", 4)),
    (Constant::STATUS_IGNORE, Block(c"mpipriv1_", 8)),
    (Constant::STATUSES_IGNORE, Block(c"mpipriv2_", 0)),
    (Constant::ERRCODES_IGNORE, Block(c"mpipriv2_", 20)),
    (Constant::ARGVS_NULL, Block(c"mpiprivc_", 0)),
    (Constant::ARGV_NULL, Block(c"mpiprivc_", 1)),
    (Constant::UNWEIGHTED, Block(c"mpifcmb5_", 0)),
    (Constant::WEIGHTS_EMPTY, Block(c"mpifcmb9_", 0)),
    (Constant::BUFFER_AUTOMATIC, Block(c"mpifcmba_", 0)),
    (Constant::STATUS_IGNORE, Pointer(c"MPI_F_STATUS_IGNORE")),
    (Constant::STATUSES_IGNORE, Pointer(c"MPI_F_STATUSES_IGNORE")),
];
