//! A number for a buffer's type that is the same on every rank.

use std::fmt::{self, Display};

use super::element::Element;
use super::view::{Item, View};
use crate::constants::*;

#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(crate) struct Fingerprint(pub(crate) i64);

impl Fingerprint {
    pub(crate) const BYTES: Self = Self::of(MPISHIM_ELEMENT_BYTE);

    #[inline(always)]
    pub(crate) const fn of(element: mpishim_element) -> Self {
        Self(element as i64)
    }

    pub(crate) fn is_of_records(self) -> bool {
        i32::try_from(self.0).is_err()
    }
}

impl View<'_> {
    /// The elements' type and the bytes from one to the next, unless the user made their datatype.
    /// Records that are nothing but elements of one type count as those.
    pub(crate) fn fingerprint(&self) -> Option<(Fingerprint, i64)> {
        let Item::Custom(custom) = self.item else {
            return Some((Fingerprint::of(self.element()), self.item_size()));
        };
        let record = self.record()?;
        if let [(element, count)] = record.signature[..]
            && custom.is_dense()
        {
            return Some((Fingerprint::of(element), custom.size / count));
        }
        Some((Fingerprint((record.layout >> 2 | 1 << 62) as i64), custom.extent))
    }
}

impl Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let element = i32::try_from(self.0).ok().and_then(Element::find);
        out.write_str(element.map_or("records", |it| it.name))
    }
}
