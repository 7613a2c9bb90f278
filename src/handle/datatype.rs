//! The size, bounds and envelope of a datatype.

use crate::constants::*;
use crate::error::Result;
use crate::mpi::{Function, Int, Mpi, Raw, vendor};

/// What MPI knows of a datatype. Sizes and bounds are in bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
#[allow(non_camel_case_types)]
pub struct mpishim_datatype_info {
    /// The bytes of data in one element.
    pub size: i64,
    /// As `MPI_Type_get_extent` gives it.
    pub lower_bound: i64,
    /// The distance from one element to the next.
    pub extent: i64,
    /// The offset of the first byte of data.
    pub true_lower_bound: i64,
    /// The distance from the first byte of data to just past the last.
    pub true_extent: i64,
    /// The envelope: the integers given to the constructor.
    pub integers: i64,
    /// The envelope: the addresses given to the constructor.
    pub addresses: i64,
    /// The envelope: the large counts given to the constructor.
    pub large_counts: i64,
    /// The envelope: the datatypes given to the constructor.
    pub datatypes: i64,
    /// The constructor: an `MPISHIM_COMBINER_` constant, or `MPISHIM_UNDEFINED`.
    pub combiner: i32,
    /// 1 if the datatype is predefined, and so is never freed; else 0.
    pub predefined: i32,
}

/// Describes a live datatype.
///
/// # Safety
/// The datatype is live.
#[inline]
pub(crate) unsafe fn describe(mpi: &Mpi, datatype: Raw) -> Result<mpishim_datatype_info> {
    let mut it = mpishim_datatype_info::default();
    // SAFETY: the datatype is live, and the outputs have the right types.
    unsafe {
        mpi.PMPI_Type_size_x(datatype, &mut it.size)?;
        mpi.PMPI_Type_get_extent_x(datatype, &mut it.lower_bound, &mut it.extent)?;
        mpi.PMPI_Type_get_true_extent_x(datatype, &mut it.true_lower_bound, &mut it.true_extent)?;
        // The older function aborts on a datatype from a large-count constructor.
        if mpi.has(Function::PMPI_Type_get_envelope_c) {
            let (integers, addresses, datatypes) =
                (&mut it.integers, &mut it.addresses, &mut it.datatypes);
            mpi.PMPI_Type_get_envelope_c(
                datatype,
                integers,
                addresses,
                &mut it.large_counts,
                datatypes,
                &mut it.combiner,
            )?;
        } else if vendor::has_envelope(mpi, datatype) {
            let (mut integers, mut addresses, mut datatypes) = (0, 0, 0);
            mpi.PMPI_Type_get_envelope(
                datatype,
                &mut integers,
                &mut addresses,
                &mut datatypes,
                &mut it.combiner,
            )?;
            (it.integers, it.addresses, it.datatypes) =
                (integers.into(), addresses.into(), datatypes.into());
        } else {
            return Ok(mpishim_datatype_info { combiner: MPISHIM_UNDEFINED, ..it });
        }
    }
    it.combiner =
        mpi.portable(Int::COMBINER_NAMED, "COMBINER_", it.combiner).unwrap_or(MPISHIM_UNDEFINED);
    let parametrised = MPISHIM_COMBINER_F90_REAL..=MPISHIM_COMBINER_F90_INTEGER;
    it.predefined =
        (it.combiner == MPISHIM_COMBINER_NAMED || parametrised.contains(&it.combiner)).into();
    Ok(it)
}
