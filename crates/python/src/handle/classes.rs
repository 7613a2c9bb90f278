//! A table of the classes of handles that mpishim and mpi4py define, so that one look-up tells what
//! an object is. It keeps each class alive. Users' subclasses are not in it.

use std::sync::OnceLock;

use mpishim_mpi::hash::scatter;
use pyo3::ffi::PyTypeObject;
use pyo3::prelude::*;
use pyo3::types::PyType;

#[derive(Clone, Copy, PartialEq)]
pub enum Category {
    /// A kind's own class, such as `Comm`.
    Kind,
    /// The class of a kind's predefined handles.
    Constant,
    /// A subclass of a kind's own, such as `Comm.Intra`.
    Derived,
    /// mpi4py's, with a C handle of 4 bytes or of 8.
    Mpi4py { is_int: bool },
}

#[derive(Clone, Copy)]
pub struct ClassInfo {
    pub category: Category,
    pub kind: u8,
    /// A `REQUIRE_` constant, or 0.
    pub requirement: u8,
    /// Where an instance of ours has its state, or one of mpi4py's its C handle.
    pub offset: u32,
}

/// About 45 are used.
const PLACES: usize = 256;

static TABLE: [OnceLock<(Py<PyType>, ClassInfo)>; PLACES] = [const { OnceLock::new() }; PLACES];

#[inline(always)]
fn places(
    class: *mut PyTypeObject,
) -> impl Iterator<Item = &'static OnceLock<(Py<PyType>, ClassInfo)>> {
    let first = (scatter(class.addr() as u64) >> 56) as usize;
    (0..PLACES).map(move |step| &TABLE[(first + step) % PLACES])
}

#[inline(always)]
pub fn find(class: *mut PyTypeObject) -> Option<ClassInfo> {
    let mut entries = places(class).map_while(OnceLock::get);
    entries.find(|(it, _)| it.as_ptr() == class.cast()).map(|(_, info)| *info)
}

pub fn add(class: &Bound<PyType>, info: ClassInfo) {
    let entry = || (class.clone().unbind(), info);
    places(class.as_type_ptr()).find(|place| place.get_or_init(entry).0.is(class));
}
