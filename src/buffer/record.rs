//! The datatypes of records, which are made once and last until MPI is finalised.

use std::ffi::{c_int, c_void};
use std::ptr::null;
use std::sync::Mutex;

use super::datatypes::Derived;
use super::element::Element;
use crate::constants::*;
use crate::error::{Error, Result, fail, lock, try_vec};
use crate::handle::marks::copy_nothing;
use crate::mpi::{Kind, Mpi, Raw, output};

/// One field of a record, such as a member of a C struct.
#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
#[allow(non_camel_case_types)]
pub struct mpishim_field {
    /// The bytes before it in the record.
    pub offset: i64,
    /// The number of adjacent elements: 1 unless it is an array.
    pub count: i32,
    /// An `MPISHIM_ELEMENT_` constant.
    pub element: mpishim_element,
}

struct Record {
    fields: Vec<mpishim_field>,
    extent: i64,
    datatype: Derived,
}

static RECORDS: Mutex<Vec<Record>> = Mutex::new(Vec::new());

/// The committed datatype of records that start `extent` bytes apart.
pub(crate) fn datatype(mpi: &'static Mpi, fields: &[mpishim_field], extent: i64) -> Result<Raw> {
    if !mpi.world_is_running() {
        return fail!(
            MPISHIM_ERR_UNSUPPORTED,
            "the datatype of a record lasts until MPI_Finalize, so it needs MPI_Init; with only a session, give a datatype of your own"
        );
    }
    let mut records = lock(&RECORDS);
    if let Some(known) = records.iter().find(|it| it.extent == extent && it.fields == fields) {
        return Ok(known.datatype.raw());
    }
    let datatype = make(mpi, fields, extent)?;
    let (raw, fields) = (datatype.raw(), try_vec(fields.iter().copied().map(Ok))?);
    records.try_reserve(1).map_err(|_| Error::no_memory())?;
    if records.is_empty() {
        free_at_finalize(mpi)?;
    }
    records.push(Record { fields, extent, datatype });
    Ok(raw)
}

/// The fields and the extent, if this is the datatype of a record with two fields.
pub(crate) fn pair(datatype: Raw) -> Option<([mpishim_field; 2], i64)> {
    let records = lock(&RECORDS);
    let record = records.iter().find(|it| it.datatype.raw() == datatype)?;
    Some((record.fields[..].try_into().ok()?, record.extent))
}

fn make(mpi: &'static Mpi, fields: &[mpishim_field], extent: i64) -> Result<Derived> {
    let check = |(index, field): (usize, &mpishim_field)| {
        let element = Element::get(field.element)?;
        let nbytes = i64::from(field.count) * element.size;
        let end = field.offset.saturating_add(nbytes);
        if field.offset < 0 || end > extent || c_int::try_from(nbytes).unwrap_or(0) <= 0 {
            return fail!(
                MPISHIM_ERR_COUNT,
                "field {index} has {nbytes} bytes at offset {}; it must have 1 to 2^31 - 1, within the record's {extent}",
                field.offset
            );
        }
        let block =
            element.datatype.map_or((nbytes as c_int, MPISHIM_BYTE), |it| (field.count, it));
        Ok((field.offset..end, block))
    };
    let mut blocks = try_vec(fields.iter().enumerate().map(check))?;
    let counts = try_vec(blocks.iter().map(|(_, (count, _))| Ok(*count)))?;
    let offsets = try_vec(fields.iter().map(|field| Ok(field.offset)))?;
    let types = try_vec(blocks.iter().map(|(_, (_, constant))| Ok(mpi.constant(*constant))))?;
    blocks.sort_unstable_by_key(|(bytes, _)| bytes.start);
    if blocks.is_empty() || !blocks.is_sorted_by(|(first, _), (next, _)| first.end <= next.start) {
        return fail!(
            MPISHIM_ERR_TYPE,
            "a record needs at least one field, and no two that overlap; move a union as bytes"
        );
    }
    // SAFETY: the datatypes are predefined, and the lists have one length.
    unsafe { Derived::record(mpi, &counts, &offsets, &types, extent) }
}

/// MPICH reports the datatypes that are left. `MPI_COMM_SELF` loses its attributes first.
fn free_at_finalize(mpi: &Mpi) -> Result<()> {
    extern "C" fn free_all<H>(_: H, _: c_int, _: *const c_void, _: *const c_void) -> c_int {
        lock(&RECORDS).clear();
        0
    }
    let delete = match mpi.width(Kind::Comm)? {
        4 => free_all::<c_int> as *const c_void,
        _ => free_all::<Raw> as *const c_void,
    };
    // SAFETY: MPI is running, and the callbacks have this ABI's signatures.
    unsafe {
        let key =
            output(|key| mpi.PMPI_Comm_create_keyval(copy_nothing(mpi), delete, key, null()))?;
        mpi.PMPI_Comm_set_attr(mpi.constant(MPISHIM_COMM_SELF), key, null())
    }
}
