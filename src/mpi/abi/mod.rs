//! What the three ABI families define, read from `table.rs`.

mod unnamed;

pub(crate) use unnamed::UNNAMED;

use super::Kind;
use crate::constants::*;

/// A predefined handle in each family.
pub(crate) struct HandleRow {
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    pub(crate) constant: mpishim_constant,
    pub(super) mpich: u32,
    pub(super) open_mpi: &'static str,
    pub(crate) standard: u32,
}

macro_rules! handles {
    ($($name:ident: $kind:ident, $constant:ident, $mpich:literal, $open_mpi:literal, $standard:literal;)*) => {
        pub(crate) const HANDLES: &[HandleRow] = &[$(HandleRow {
            name: concat!("MPI_", stringify!($name)),
            kind: Kind::$kind,
            constant: $constant,
            mpich: $mpich,
            open_mpi: $open_mpi,
            standard: $standard,
        }),*];
    };
}

macro_rules! integers {
    ($($name:ident: $($value:literal),*;)*) => {
        /// An integer constant of `mpi.h`.
        #[derive(Clone, Copy)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[allow(dead_code, reason = "classes and combiners are looked up by value")]
        pub(crate) enum Int { $($name),* }

        /// Each constant's name, and its value in each family.
        pub(super) const INTEGERS: &[(&str, [i32; 3])] = &[$((stringify!($name), [$($value),*])),*];
    };
}

macro_rules! status {
    ($($field:ident: $($value:literal),*;)*) => {
        /// The size of `MPI_Status` and the offsets of its public fields, in bytes.
        #[derive(Clone, Copy)]
        pub(crate) struct StatusLayout { $(pub(crate) $field: usize),* }

        impl StatusLayout {
            pub(super) fn of(abi: mpishim_abi) -> Self {
                Self { $($field: [$($value),*][column(abi)]),* }
            }
        }
    };
}

include!("table.rs");

/// Which of the table's three columns holds this family.
pub(super) const fn column(abi: mpishim_abi) -> usize {
    (abi - MPISHIM_ABI_MPICH) as usize
}

impl Int {
    /// Its value in the standard ABI, and so in the portable `mpi.h`.
    pub(crate) const fn standard(self) -> i32 {
        INTEGERS[self as usize].1[column(MPISHIM_ABI_STANDARD)]
    }
}

/// The row of a predefined handle.
#[inline]
pub(crate) fn handle_row(constant: mpishim_constant) -> Option<&'static HandleRow> {
    HANDLES.get(position(constant, MPISHIM_COMM_NULL))
}

const _: () = {
    let mut index = 0;
    while index < HANDLES.len() {
        let row = &HANDLES[index];
        assert!(
            position(row.constant, MPISHIM_COMM_NULL) == index && row.constant >= row.kind.null()
        );
        index += 1;
    }
};

/// How messages name a family.
pub(crate) fn name(abi: mpishim_abi) -> &'static str {
    match abi {
        MPISHIM_ABI_MPICH => "MPICH",
        MPISHIM_ABI_OPEN_MPI => "Open MPI",
        MPISHIM_ABI_STANDARD => "MPI 5 standard",
        _ => "unknown",
    }
}
