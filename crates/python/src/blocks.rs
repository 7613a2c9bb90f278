//! The lists that divide a buffer among the ranks.

use std::mem::MaybeUninit;
use std::ptr::null;

use pyo3::prelude::*;

use crate::arguments::{Given, Object, as_i64, int64};
use crate::array::ndarray::Ndarray;
use crate::error::fail;
use crate::handle::{raw_of, state_if_ours};
use crate::lists::Space;
use mpishim_sys::*;

#[inline]
pub fn integers<'a>(values: &Object, name: &str, space: &'a mut Space<i64>) -> PyResult<&'a [i64]> {
    if !Ndarray::exactly(values).map_or(Ok(false), |array| array.copy_integers(space))? {
        space.read(values, as_i64, |value| int64(value, name))?;
    }
    Ok(space)
}

/// The struct for C, and the lists that it points at.
pub struct Lists {
    raw: MaybeUninit<mpishim_blocks>,
    counts: Space<i64>,
    displacements: Space<i64>,
    datatypes: Space<mpishim_handle>,
}

impl Lists {
    #[inline(always)]
    pub fn new() -> Self {
        let (counts, displacements, datatypes) = (Space::new(), Space::new(), Space::new());
        Self { raw: MaybeUninit::uninit(), counts, displacements, datatypes }
    }
}

/// It is empty if the counts are None.
#[derive(Default)]
pub struct Blocks<'a>(Option<&'a mpishim_blocks>);

impl<'a> Blocks<'a> {
    /// Without datatypes, the displacements may be None, for running sums.
    pub fn new<'b, 'py: 'b>(
        counts: impl Into<Given<'b, 'py>>,
        displacements: impl Into<Given<'b, 'py>>,
        datatypes: impl Into<Given<'b, 'py>>,
        lists: &'a mut Lists,
    ) -> PyResult<Self> {
        let counts = counts.into();
        let Some(counts) = counts.unless_none() else { return Ok(Self(None)) };
        let counts = integers(counts, "a count", &mut lists.counts)?;
        let datatypes = match datatypes.into().get() {
            Some(given) => Some(datatypes_in(given, &mut lists.datatypes)?),
            None => None,
        };
        let displacements = match displacements.into().get() {
            Some(given) if datatypes.is_some() || !given.is_none() => {
                Some(integers(given, "a displacement", &mut lists.displacements)?)
            }
            _ => None,
        };
        let length = counts.len();
        for (name, other) in [
            ("displacements", displacements.map_or(length, <[_]>::len)),
            ("datatypes", datatypes.map_or(length, <[_]>::len)),
        ] {
            if other != length {
                return fail!(
                    ArgumentError,
                    ERR_COUNT,
                    "there are {length} counts but {other} {name}; give one of each per rank"
                );
            }
        }
        Ok(Self(Some(lists.raw.write(mpishim_blocks {
            length,
            counts: counts.as_ptr(),
            displacements: displacements.map_or(null(), <[_]>::as_ptr),
            datatypes: datatypes.map_or(null(), <[_]>::as_ptr),
        }))))
    }

    pub fn raw(&self) -> *const mpishim_blocks {
        self.0.map_or(null(), std::ptr::from_ref)
    }
}

fn datatypes_in<'a>(
    values: &Object,
    space: &'a mut Space<mpishim_handle>,
) -> PyResult<&'a [mpishim_handle]> {
    let ours = |it: &Object| {
        state_if_ours(it).map(Bound::get).filter(|it| it.kind == KIND_DATATYPE)?.if_usable()
    };
    space.read(values, ours, |it| raw_of(KIND_DATATYPE, it))?;
    Ok(space)
}
