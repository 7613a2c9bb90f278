//! The size, bounds and envelope of a datatype.

use once_cell::sync::OnceCell;

use crate::constants::*;
use crate::error::Result;
use crate::mpi::{Function, Mpi, Raw};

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

/// Whether MPI can give a live datatype's envelope. Open MPI keeps none for those that it makes for
/// its own use, and `MPI_Type_get_envelope` then ends the job; the function behind it only fails.
///
/// # Safety
/// This MPI has no large-count envelopes, which change that function's signature.
unsafe fn has_envelope(mpi: &Mpi, datatype: Raw) -> bool {
    type Out<'a> = &'a mut i32;
    type GetArgs = extern "C" fn(Raw, i32, Out, usize, Out, usize, Out, usize, Out) -> i32;
    static GET_ARGS: OnceCell<Option<usize>> = OnceCell::new();
    GET_ARGS.get_or_init(|| mpi.symbol("ompi_datatype_get_args")).is_none_or(|address| {
        // SAFETY: that is the signature. Asked for counts alone, it takes no arrays.
        let get_args = unsafe { std::mem::transmute::<usize, GetArgs>(address) };
        get_args(datatype, 0, &mut 0, 0, &mut 0, 0, &mut 0, 0, &mut 0) == 0
    })
}

/// Describes a live datatype.
pub(crate) fn describe(mpi: &Mpi, datatype: Raw) -> Result<mpishim_datatype_info> {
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
        } else if has_envelope(mpi, datatype) {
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
    it.combiner = mpi.portable("COMBINER_", it.combiner).unwrap_or(MPISHIM_UNDEFINED);
    let parametrised = MPISHIM_COMBINER_F90_REAL..=MPISHIM_COMBINER_F90_INTEGER;
    it.predefined =
        (it.combiner == MPISHIM_COMBINER_NAMED || parametrised.contains(&it.combiner)).into();
    Ok(it)
}
