//! Whether the two buffers of a call hold one type. MPI would reinterpret the bits.

use std::fmt::{self, Display};

use super::element::Element;
use super::record::Record;
use super::view::{Item, View};
use crate::constants::*;
use crate::error::{Result, fail};

/// Refuses two named buffers of `call` that hold different types. Records are compared field by
/// field, wherever their gaps are, and one whose fields are all float64 goes with float64 too.
/// Bytes go with anything, and a datatype of the user's own is left to MPI.
#[inline(always)]
pub(crate) fn check_same_type(call: &str, a: (&str, &View), b: (&str, &View)) -> Result<()> {
    let element = a.1.element();
    if element == b.1.element() && a.1.custom_datatype() == b.1.custom_datatype() {
        return Ok(());
    }
    compare(call, a, b)
}

#[inline(never)]
fn compare(call: &str, (a, first): (&str, &View), (b, second): (&str, &View)) -> Result<()> {
    let (Some(first), Some(second)) = (Type::of(first), Type::of(second)) else { return Ok(()) };
    let is_same = match (&first, &second) {
        (Type::Element(first), Type::Element(second)) => first == second,
        (Type::Record(first), Type::Record(second)) => first.signature == second.signature,
        (Type::Record(record), Type::Element(element))
        | (Type::Element(element), Type::Record(record)) => {
            matches!(record.signature[..], [(only, _)] if only == *element)
        }
    };
    if !is_same {
        return fail!(
            MPISHIM_ERR_TYPE,
            "the buffers of {call} must hold one type, but `{a}` holds {first} and `{b}` holds {second}; \
             convert one, or give it as bytes"
        );
    }
    Ok(())
}

enum Type {
    Element(mpishim_element),
    Record(&'static Record),
}

impl Type {
    /// `None` for what goes with anything.
    fn of(view: &View) -> Option<Self> {
        match view.item {
            Item::Element(_) if view.element() == MPISHIM_ELEMENT_BYTE => None,
            Item::Element(_) => Some(Self::Element(view.element())),
            Item::Custom(_) => view.record().map(Self::Record),
        }
    }
}

impl Display for Type {
    /// Such as "records of (3 x float64, int32)".
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const MOST_SHOWN: usize = 12;
        let name = |element| Element::find(element).map_or("", |it| it.name);
        let signature = match self {
            Self::Element(element) => return out.write_str(name(*element)),
            Self::Record(record) => &record.signature,
        };
        for (index, &(element, count)) in signature.iter().take(MOST_SHOWN).enumerate() {
            out.write_str(if index == 0 { "records of (" } else { ", " })?;
            if count > 1 {
                write!(out, "{count} x ")?;
            }
            out.write_str(name(element))?;
        }
        out.write_str(if signature.len() > MOST_SHOWN { ", ...)" } else { ")" })
    }
}
