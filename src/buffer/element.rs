//! The types that a buffer's elements can have.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Mpi, Raw};

/// An element type other than `CUSTOM`. Its size is a power of two, so that a shift finds its row.
#[repr(align(64))]
pub(super) struct Element {
    id: mpishim_element,
    pub(super) name: &'static str,
    pub(super) size: i64,
    /// The predefined datatype, if every MPI has one. These are the classical C types, which
    /// libraries such as PnetCDF know better than `MPI_INT32_T` and its kin.
    pub(super) datatype: Option<mpishim_constant>,
    /// The running MPI's value of that, or 0 until it has been asked for.
    cached: AtomicU64,
    /// DLPack's type code.
    dlpack: Option<u8>,
}

const INT: Option<u8> = Some(0);
const UINT: Option<u8> = Some(1);
const FLOAT: Option<u8> = Some(2);
const BFLOAT: Option<u8> = Some(4);
const COMPLEX: Option<u8> = Some(5);
const BOOL: Option<u8> = Some(6);

const fn row(
    id: mpishim_element,
    name: &'static str,
    size: i64,
    datatype: Option<mpishim_constant>,
    dlpack: Option<u8>,
) -> Element {
    Element { id, name, size, datatype, cached: AtomicU64::new(0), dlpack }
}

/// The bytes of a `long double`.
const LONG: i64 = if cfg!(all(target_os = "macos", target_arch = "aarch64")) { 8 } else { 16 };

static ELEMENTS: [Element; 25] = rows();

#[rustfmt::skip]
const fn rows() -> [Element; 25] { [
    row(MPISHIM_ELEMENT_BYTE, "byte", 1, Some(MPISHIM_BYTE), None),
    row(MPISHIM_ELEMENT_BOOL, "bool", 1, Some(MPISHIM_C_BOOL), BOOL),
    row(MPISHIM_ELEMENT_INT8, "int8", 1, Some(MPISHIM_SIGNED_CHAR), INT),
    row(MPISHIM_ELEMENT_INT16, "int16", 2, Some(MPISHIM_SHORT), INT),
    row(MPISHIM_ELEMENT_INT32, "int32", 4, Some(MPISHIM_INT), INT),
    row(MPISHIM_ELEMENT_INT64, "int64", 8, Some(MPISHIM_LONG_LONG), INT),
    row(MPISHIM_ELEMENT_INT128, "int128", 16, None, INT),
    row(MPISHIM_ELEMENT_UINT8, "uint8", 1, Some(MPISHIM_UNSIGNED_CHAR), UINT),
    row(MPISHIM_ELEMENT_UINT16, "uint16", 2, Some(MPISHIM_UNSIGNED_SHORT), UINT),
    row(MPISHIM_ELEMENT_UINT32, "uint32", 4, Some(MPISHIM_UNSIGNED), UINT),
    row(MPISHIM_ELEMENT_UINT64, "uint64", 8, Some(MPISHIM_UNSIGNED_LONG_LONG), UINT),
    row(MPISHIM_ELEMENT_FLOAT16, "float16", 2, None, FLOAT),
    row(MPISHIM_ELEMENT_BFLOAT16, "bfloat16", 2, None, BFLOAT),
    row(MPISHIM_ELEMENT_FLOAT32, "float32", 4, Some(MPISHIM_FLOAT), FLOAT),
    row(MPISHIM_ELEMENT_FLOAT64, "float64", 8, Some(MPISHIM_DOUBLE), FLOAT),
    row(MPISHIM_ELEMENT_FLOAT128, "float128", 16, None, FLOAT),
    row(MPISHIM_ELEMENT_LONG_DOUBLE, "long double", LONG, Some(MPISHIM_LONG_DOUBLE), None),
    row(MPISHIM_ELEMENT_COMPLEX64, "complex64", 8, Some(MPISHIM_C_FLOAT_COMPLEX), COMPLEX),
    row(MPISHIM_ELEMENT_COMPLEX128, "complex128", 16, Some(MPISHIM_C_DOUBLE_COMPLEX), COMPLEX),
    row(MPISHIM_ELEMENT_COMPLEX256, "complex256", 32, None, None),
    row(MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX, "long double complex", 2 * LONG, Some(MPISHIM_C_LONG_DOUBLE_COMPLEX), None),
    row(MPISHIM_ELEMENT_LOGICAL16, "logical16", 2, Some(MPISHIM_SHORT), None),
    row(MPISHIM_ELEMENT_LOGICAL32, "logical32", 4, Some(MPISHIM_INT), None),
    row(MPISHIM_ELEMENT_LOGICAL64, "logical64", 8, Some(MPISHIM_LONG_LONG), None),
    row(MPISHIM_ELEMENT_LOGICAL128, "logical128", 16, None, None),
] }

const _: () = {
    let (rows, mut index) = (rows(), 0);
    while index < rows.len() {
        assert!(position(rows[index].id, MPISHIM_ELEMENT_BYTE) == index, "in order");
        assert!(rows[index].size.count_ones() == 1, "sizes are powers of two");
        index += 1;
    }
};

impl Element {
    #[inline]
    pub(super) fn find(id: mpishim_element) -> Option<&'static Self> {
        ELEMENTS.get(position(id, MPISHIM_ELEMENT_BYTE))
    }

    #[inline]
    pub(super) fn get(id: mpishim_element) -> Result<&'static Self> {
        Self::find(id).map_or_else(|| unknown(id), Ok)
    }

    /// Its predefined datatype in the active MPI, if it has one.
    #[inline(always)]
    pub(super) fn datatype_in(&self, mpi: &Mpi) -> Option<Raw> {
        #[cold]
        fn look_up(it: &Element, mpi: &Mpi) -> Option<Raw> {
            Some(mpi.constant(it.datatype?)).inspect(|raw| it.cached.store(raw.0, Relaxed))
        }
        self.known_datatype().or_else(|| look_up(self, mpi))
    }

    /// The same with no call, once that has been asked.
    #[inline(always)]
    pub(super) fn known_datatype(&self) -> Option<Raw> {
        Some(Raw(self.cached.load(Relaxed))).filter(|raw| raw.0 != 0)
    }
}

#[cold]
fn unknown<T>(id: mpishim_element) -> Result<T> {
    if id == MPISHIM_ELEMENT_CUSTOM {
        return fail!(
            MPISHIM_ERR_TYPE,
            "MPISHIM_ELEMENT_CUSTOM needs a datatype; wrap the memory as bytes and give the datatype to mpishim_buffer_section"
        );
    }
    fail!(
        MPISHIM_ERR_TYPE,
        "{id} is an unknown element type; use one of the MPISHIM_ELEMENT_ constants, not MPI's datatypes, and rebuild code that was compiled for mpishim 0.2"
    )
}

/// The element for one lane of a DLPack type, if there is one.
#[inline]
pub(super) fn from_dlpack(code: u8, bits: u8) -> Option<mpishim_element> {
    /// By the code, and the logarithm of the bits.
    static ALL: [[Option<mpishim_element>; 8]; 7] = {
        let (rows, mut all, mut index) = (rows(), [[None; 8]; 7], 0);
        while index < rows.len() {
            if let Element { id, size, dlpack: Some(code), .. } = rows[index] {
                all[code as usize][(size * 8).ilog2() as usize] = Some(id);
            }
            index += 1;
        }
        all
    };
    ALL.get(usize::from(code)).filter(|_| bits.is_power_of_two())?[bits.ilog2() as usize]
}
