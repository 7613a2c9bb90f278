//! The datatypes of records, which are made once and last until MPI is finalised.
//!
//! MPICH sends a long message in chunks, and cannot receive one that ends inside an element of a
//! datatype with gaps (`Fault::SplitElement`). Records of a float64 and an int32 take 12 bytes of a
//! message, so a chunk of 8192 does, unless its sender described the fields too. On such an MPI a
//! record with fields of several sizes has two datatypes. We receive through one made of bytes,
//! which takes any chunk, and send through one with the fields' types, which any peer can take.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::datatypes::{Block, Derived};
use super::element::Element;
use super::shared::Shared;
use super::view::{Item, View};
use crate::constants::*;
use crate::error::{Error, Result, fail, lock, try_vec};
use crate::handle::finalizing;
use crate::mpi::vendor::Fault;
use crate::mpi::{Mpi, Raw};

/// One field of a record, such as a member of a C struct.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[allow(non_camel_case_types)]
pub struct mpishim_field {
    /// The bytes before it in the record.
    pub offset: i64,
    /// The number of adjacent elements: 1 unless it is an array.
    pub count: i64,
    /// An `MPISHIM_ELEMENT_` constant.
    pub element: mpishim_element,
}

pub(super) struct Record {
    /// Its elements in the order in which they travel, as runs of one type.
    pub(super) signature: Vec<(mpishim_element, i64)>,
    /// Its two elements and its extent, if it has just two.
    pair: Option<([mpishim_field; 2], i64)>,
    typed: Derived,
    /// Where MPI cannot be trusted to receive through `typed`.
    bytes: Option<Derived>,
    /// Whether its fields lie otherwise than they travel.
    is_scattered: bool,
    /// Whether no one datatype both receives and sends it soundly.
    may_be_split: bool,
    /// A hash of its fields and extent, which is the same on every rank.
    pub(super) layout: u64,
}

type Map<K, V> = HashMap<K, V, BuildHasherDefault<DefaultHasher>>;

/// Both have the datatype that the user gets, which is the one to receive through.
struct Records {
    by_layout: Map<(Vec<mpishim_field>, i64), Raw>,
    by_datatype: Map<u64, Shared<Record>>,
}

impl Records {
    const fn new() -> Self {
        Self {
            by_layout: Map::with_hasher(BuildHasherDefault::new()),
            by_datatype: Map::with_hasher(BuildHasherDefault::new()),
        }
    }
}

static RECORDS: Mutex<Records> = Mutex::new(Records::new());

/// The committed datatype of records that start `extent` bytes apart.
pub(crate) fn datatype(mpi: &'static Mpi, fields: &[mpishim_field], extent: i64) -> Result<Raw> {
    if !mpi.world_is_running() {
        return fail!(
            MPISHIM_ERR_UNSUPPORTED,
            "the datatype of a record lasts until MPI_Finalize, so it needs MPI_Init; with only a session, give a datatype of your own"
        );
    }
    let layout = (checked(fields, extent)?, extent);
    if let Some(&known) = lock(&RECORDS).by_layout.get(&layout) {
        return Ok(known);
    }
    let record = Shared::new(Record::new(mpi, &layout.0, extent)?)?;
    let raw = record.bytes.as_ref().unwrap_or(&record.typed).raw();
    free_at_finalize(mpi)?;
    // If another thread has made it meanwhile, ours is freed after the lock has been released.
    let mut records = lock(&RECORDS);
    if let Some(&known) = records.by_layout.get(&layout) {
        return Ok(known);
    }
    let room = records.by_layout.try_reserve(1).and(records.by_datatype.try_reserve(1));
    room.map_err(|_| Error::no_memory())?;
    records.by_layout.insert(layout, raw);
    records.by_datatype.insert(raw.0, record.clone());
    Ok(raw)
}

fn find(datatype: Raw) -> Option<Shared<Record>> {
    lock(&RECORDS).by_datatype.get(&datatype.0).cloned()
}

/// The two elements and the extent, if this is the datatype of a record that has just two.
pub(crate) fn pair(datatype: Raw) -> Option<([mpishim_field; 2], i64)> {
    find(datatype)?.pair
}

/// The datatype to send through: for a record, the one that has its fields' types.
pub(crate) fn typed(mpi: &Mpi, datatype: Raw) -> Raw {
    let record = mpi.has_fault(Fault::SplitElement).then(|| find(datatype)).flatten();
    record.map_or(datatype, |record| record.typed.raw())
}

impl View<'_> {
    pub(super) fn record(&self) -> Option<Shared<Record>> {
        match self.item {
            Item::Custom(custom) if !custom.predefined => find(custom.raw),
            _ => None,
        }
    }

    /// Whether the elements' data lies otherwise than it travels, as far as we can tell.
    pub(crate) fn has_scattered_elements(&self) -> bool {
        !self.packs_densely() || self.record().is_some_and(|record| record.is_scattered)
    }

    /// Whether these are records that no one datatype both receives and sends soundly.
    pub(crate) fn may_be_split(&self) -> bool {
        self.record().is_some_and(|record| record.may_be_split)
    }

    /// Whether the elements have a datatype that the user made, whose layout only MPI knows.
    pub(crate) fn has_users_datatype(&self) -> bool {
        self.custom_datatype().is_some() && self.record().is_none()
    }
}

/// The fields, of which those that continue one another are joined.
fn checked(fields: &[mpishim_field], extent: i64) -> Result<Vec<mpishim_field>> {
    if !(1..=MPISHIM_MAX_FIELDS).contains(&fields.len()) {
        return fail!(
            MPISHIM_ERR_TYPE,
            "the record has {} fields, but needs at least one and at most {MPISHIM_MAX_FIELDS}; move it as bytes",
            fields.len()
        );
    }
    let check = |(index, &field): (usize, &mpishim_field)| {
        let mpishim_field { offset, count, element } = field;
        let nbytes = count.checked_mul(Element::get(element)?.size);
        let end = nbytes.and_then(|nbytes| offset.checked_add(nbytes));
        if offset < 0 || count <= 0 || end.is_none_or(|end| end > extent) {
            return fail!(
                MPISHIM_ERR_COUNT,
                "field {index} has {count} elements at offset {offset}; it must have 1 or more, within the record's {extent} bytes"
            );
        }
        Ok(field)
    };
    try_vec(fields.iter().enumerate().map(check)).map(joined)
}

/// Joins checked fields.
fn joined(mut fields: Vec<mpishim_field>) -> Vec<mpishim_field> {
    fields.dedup_by(|next, last| {
        let joins = next.element == last.element && next.offset == last.end();
        last.count += if joins { next.count } else { 0 };
        joins
    });
    fields
}

/// These are for fields that have been checked.
impl mpishim_field {
    fn element_size(&self) -> i64 {
        Element::find(self.element).map_or(0, |it| it.size)
    }

    fn end(&self) -> i64 {
        self.offset + self.count * self.element_size()
    }

    fn to_bytes(self) -> Self {
        Self { count: self.end() - self.offset, element: MPISHIM_ELEMENT_BYTE, ..self }
    }

    /// The field in elements for which this MPI has a sound datatype.
    fn described(self, mpi: &Mpi) -> Self {
        let part = match self.element {
            MPISHIM_ELEMENT_COMPLEX64 => MPISHIM_ELEMENT_FLOAT32,
            MPISHIM_ELEMENT_COMPLEX128 => MPISHIM_ELEMENT_FLOAT64,
            MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX => MPISHIM_ELEMENT_LONG_DOUBLE,
            _ => return if self.constant().is_some() { self } else { self.to_bytes() },
        };
        // Open MPI's fast copy takes a stride that is a multiple of the alignment for one of the
        // size. Only a complex number has a size above its alignment.
        if mpi.has_fault(Fault::MisplacedFields) {
            return Self { count: 2 * self.count, element: part, ..self };
        }
        self
    }

    fn constant(&self) -> Option<mpishim_constant> {
        Element::find(self.element)?.datatype
    }
}

impl Record {
    fn new(mpi: &'static Mpi, fields: &[mpishim_field], extent: i64) -> Result<Self> {
        let mut ranges = try_vec(fields.iter().map(|field| Ok((field.offset, field.end()))))?;
        ranges.sort_unstable();
        if !ranges.is_sorted_by(|(_, end), (start, _)| end <= start) {
            return fail!(
                MPISHIM_ERR_TYPE,
                "two fields of the record overlap; move a union as bytes"
            );
        }
        let mut signature = try_vec(fields.iter().map(|field| Ok((field.element, field.count))))?;
        signature.dedup_by(|(element, count), (last, total)| {
            *total += if element == last { *count } else { 0 };
            element == last
        });
        let pair = match *fields {
            [first @ mpishim_field { count: 1, .. }, second @ mpishim_field { count: 1, .. }] => {
                Some([first, second])
            }
            [both @ mpishim_field { count: 2, offset, .. }] => {
                Some([offset, offset + both.element_size()].map(|offset| mpishim_field {
                    offset,
                    count: 1,
                    ..both
                }))
            }
            _ => None,
        };
        let make = |fields: Vec<mpishim_field>| {
            let block = |field: &mpishim_field| {
                let datatype = mpi.constant(field.constant().unwrap_or(MPISHIM_BYTE));
                Ok(Block { offset: field.offset, count: field.count, datatype })
            };
            // SAFETY: the datatypes are predefined.
            unsafe { Derived::record(mpi, &try_vec(joined(fields).iter().map(block))?, extent) }
        };
        let described = try_vec(fields.iter().map(|field| Ok(field.described(mpi))))?;
        let is_mixed = described.iter().any(|it| it.element_size() != described[0].element_size());
        let ends = fields.iter().map(mpishim_field::end);
        let starts = fields.iter().map(|field| field.offset);
        let is_scattered = !std::iter::once(0).chain(ends).eq(starts.chain([extent]));
        // MPICH divides by zero as it counts the elements of a struct of several types of one size,
        // which libfabric's receive does if the struct has gaps.
        let is_uncountable =
            is_scattered && described.iter().any(|it| it.element != described[0].element);
        let needs_bytes = (is_mixed || is_uncountable) && mpi.has_fault(Fault::SplitElement);
        let bytes = || make(try_vec(fields.iter().map(|field| Ok(field.to_bytes())))?);
        let (bytes, may_be_split) =
            (needs_bytes.then(bytes).transpose()?, needs_bytes && is_mixed && is_scattered);
        let layout = BuildHasherDefault::<DefaultHasher>::new().hash_one((fields, extent));
        let (pair, typed) = (pair.map(|it| (it, extent)), make(described)?);
        Ok(Self { signature, pair, typed, bytes, is_scattered, may_be_split, layout })
    }
}

/// MPICH reports the datatypes that are left.
fn free_at_finalize(mpi: &Mpi) -> Result<()> {
    /// Two threads may both find it false, and the second callback then has nothing to free.
    static IS_ARRANGED: AtomicBool = AtomicBool::new(false);
    extern "C" fn free_all() {
        let records = std::mem::replace(&mut *lock(&RECORDS), Records::new());
        drop(records);
    }
    if !IS_ARRANGED.load(Relaxed) {
        finalizing::call_then(mpi, free_all)?;
        IS_ARRANGED.store(true, Relaxed);
    }
    Ok(())
}
