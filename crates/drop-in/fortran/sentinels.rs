//! `MPI_IN_PLACE` and its like, which in Fortran are members of common blocks.

use std::ffi::CStr;
use std::sync::OnceLock;

use mpishim_mpi::Constant;

use crate::arguments::Ref;
use crate::{FAMILY, SENTINELS, variable};

/// Where a sentinel of Fortran's is.
#[derive(Clone, Copy)]
pub enum Place {
    /// In this common block, so many bytes from its start.
    Block(&'static CStr, usize),
    /// Where this variable points, which C may pass to a Fortran routine.
    Pointer(&'static CStr),
}

/// C's constant for the sentinel at this address and its value, if it is a wanted one.
#[inline(always)]
fn search(address: usize, is_wanted: impl Fn(Constant) -> bool) -> Option<(Constant, usize)> {
    static FOUND: OnceLock<[(usize, usize); SENTINELS.len()]> = OnceLock::new();
    let locate = |(constant, place)| {
        let find = |name: &CStr| variable(name.as_ptr());
        // SAFETY: the addresses are those of the drop-in's variables, or of the program's copies.
        unsafe {
            let value = FAMILY.value(constant).resolve(i32::MAX, |it| Some(find(it)));
            let address = match place {
                Place::Block(name, offset) => find(name) + offset,
                Place::Pointer(name) => *(find(name) as *const usize),
            };
            (address, value.unwrap_or(0) as usize)
        }
    };
    let mut rows = SENTINELS.iter().zip(FOUND.get_or_init(|| SENTINELS.map(locate)));
    rows.find(|(row, found)| is_wanted(row.0) && found.0 == address)
        .map(|(row, found)| (row.0, found.1))
}

/// If the argument is a sentinel, the number of its `Constant`.
pub fn find<T>(argument: Ref<T>) -> Option<usize> {
    search(argument.address().addr(), |_| true).map(|it| it.0 as usize)
}

/// C's form of an argument that may be one of these.
#[inline(always)]
pub fn in_c<T>(argument: Ref<T>, among: &[Constant]) -> usize {
    let address = argument.address().expose_provenance();
    search(address, |it| among.contains(&it)).map_or(address, |it| it.1)
}

pub fn is_no_conversion(procedure: Ref<u8>) -> bool {
    procedure.address().addr() == (no_conversion as *const ()).addr()
}

/// Only its address matters. A program that is not position-independent passes another, so MPI may
/// call it after all.
#[unsafe(export_name = "mpi_conversion_fn_null_")]
extern "C" fn no_conversion(
    _: usize,
    _: usize,
    _: usize,
    _: usize,
    _: usize,
    _: usize,
    ierror: &mut i32,
) {
    *ierror = crate::c::value(Constant::ERR_CONVERSION) as i32;
}
