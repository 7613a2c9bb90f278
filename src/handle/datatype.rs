//! The size, bounds and envelope of a datatype.

use crate::constants::*;
use crate::error::Result;
use crate::mpi::{Function, Mpi, Raw, vendor};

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
#[inline(always)]
pub(crate) unsafe fn describe(mpi: &Mpi, datatype: Raw) -> Result<mpishim_datatype_info> {
    // MPI writes to variables, since copying a struct that was written in pieces stalls the processor.
    let [mut size, mut lower_bound, mut extent, mut true_lower_bound, mut true_extent] = [0; 5];
    let [mut integers, mut addresses, mut large_counts, mut datatypes] = [0; 4];
    let mut native = 0;
    // SAFETY: the datatype is live, and the outputs have the right types.
    let has_envelope = unsafe {
        mpi.PMPI_Type_size_x(datatype, &mut size)?;
        mpi.PMPI_Type_get_extent_x(datatype, &mut lower_bound, &mut extent)?;
        mpi.PMPI_Type_get_true_extent_x(datatype, &mut true_lower_bound, &mut true_extent)?;
        // The older function aborts on a datatype from a large-count constructor.
        if mpi.has(Function::PMPI_Type_get_envelope_c) {
            let (a, b, c, d) = (&mut integers, &mut addresses, &mut large_counts, &mut datatypes);
            mpi.PMPI_Type_get_envelope_c(datatype, a, b, c, d, &mut native)?;
            true
        } else if vendor::has_envelope(mpi, datatype) {
            let (mut a, mut b, mut c) = (0, 0, 0);
            mpi.PMPI_Type_get_envelope(datatype, &mut a, &mut b, &mut c, &mut native)?;
            (integers, addresses, datatypes) = (a.into(), b.into(), c.into());
            true
        } else {
            false
        }
    };
    let combiner = if has_envelope { mpi.combiner(native) } else { MPISHIM_UNDEFINED };
    let parametrised = MPISHIM_COMBINER_F90_REAL..=MPISHIM_COMBINER_F90_INTEGER;
    Ok(mpishim_datatype_info {
        size,
        lower_bound,
        extent,
        true_lower_bound,
        true_extent,
        integers,
        addresses,
        large_counts,
        datatypes,
        combiner,
        predefined: (combiner == MPISHIM_COMBINER_NAMED || parametrised.contains(&combiner)).into(),
    })
}
