//! What takes the place of Open MPI's libraries.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

#[path = "../fortran/mod.rs"]
mod fortran;

use fortran::sentinels::Place::{self, Block, Pointer};
use fortran::*;
use mpishim_mpi::{Constant, OPEN_MPI as FAMILY};
use mpishim_sys::ABI_OPEN_MPI as ABI;

include!("../shared.rs");

// MPIX_C_FLOAT16, which is in no table of constants.
objects!("ompi_mpi_short_float");
// Datatypes that the face refuses. Many a program names them only in a table.
objects! {
    "ompi_mpi_2cplex" "ompi_mpi_2dblcplex" "ompi_mpi_complex4" "ompi_mpi_integer16" "ompi_mpi_lb"
    "ompi_mpi_real2" "ompi_mpi_ub"
}
pointers!("MPI_F_STATUS_IGNORE" "MPI_F_STATUSES_IGNORE");
copy_callbacks! { true;
    "OMPI_C_MPI_DUP_FN" "OMPI_C_MPI_COMM_DUP_FN" "OMPI_C_MPI_TYPE_DUP_FN" "OMPI_C_MPI_WIN_DUP_FN"
}
copy_callbacks! { false;
    "OMPI_C_MPI_NULL_COPY_FN" "OMPI_C_MPI_COMM_NULL_COPY_FN" "OMPI_C_MPI_TYPE_NULL_COPY_FN"
    "OMPI_C_MPI_WIN_NULL_COPY_FN"
}

macro_rules! delete_callbacks {
    ($($name:literal)*) => {$(
        const _: () = {
            #[unsafe(export_name = $name)]
            extern "C" fn delete() -> i32 {
                0
            }
        };
    )*};
}

delete_callbacks! {
    "OMPI_C_MPI_NULL_DELETE_FN" "OMPI_C_MPI_COMM_NULL_DELETE_FN" "OMPI_C_MPI_TYPE_NULL_DELETE_FN"
    "OMPI_C_MPI_WIN_NULL_DELETE_FN"
}

common_blocks! {
    "mpi_fortran_bottom_" 4
    "mpi_fortran_in_place_" 4
    "mpi_fortran_status_ignore_" 24
    "mpi_fortran_statuses_ignore_" 24
    "mpi_fortran_errcodes_ignore_" 4
    "mpi_fortran_argvs_null_" 1
    "mpi_fortran_argv_null_" 1
    "mpi_fortran_unweighted_" 4
    "mpi_fortran_weights_empty_" 4
}

const SENTINELS: [(Constant, Place); 11] = [
    (Constant::BOTTOM, Block(c"mpi_fortran_bottom_", 0)),
    (Constant::IN_PLACE, Block(c"mpi_fortran_in_place_", 0)),
    (Constant::STATUS_IGNORE, Block(c"mpi_fortran_status_ignore_", 0)),
    (Constant::STATUSES_IGNORE, Block(c"mpi_fortran_statuses_ignore_", 0)),
    (Constant::ERRCODES_IGNORE, Block(c"mpi_fortran_errcodes_ignore_", 0)),
    (Constant::ARGVS_NULL, Block(c"mpi_fortran_argvs_null_", 0)),
    (Constant::ARGV_NULL, Block(c"mpi_fortran_argv_null_", 0)),
    (Constant::UNWEIGHTED, Block(c"mpi_fortran_unweighted_", 0)),
    (Constant::WEIGHTS_EMPTY, Block(c"mpi_fortran_weights_empty_", 0)),
    (Constant::STATUS_IGNORE, Pointer(c"MPI_F_STATUS_IGNORE")),
    (Constant::STATUSES_IGNORE, Pointer(c"MPI_F_STATUSES_IGNORE")),
];
