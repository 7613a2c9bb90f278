//! Fast paths for a buffer that MPI takes just as it is.

use std::ops::Range;

use mpishim_mpi::branches::usually;

use super::Buffer;
use super::custom::Custom;
use super::element::Element;
use super::mapping::unless_sentinel;
use super::record::Usage;
use super::view::fits;
use crate::constants::*;
use crate::memory::allocation;
use crate::mpi::{Mpi, Raw};
use crate::serial::Serial;

/// A buffer that MPI takes just as it is, with nothing to hold or write back. Only one from
/// `Buffer::typed` can have gaps, inside its datatype.
#[derive(Clone, Copy)]
pub(crate) struct Dense {
    pub(crate) address: *mut u8,
    pub(crate) count: i32,
    pub(crate) datatype: Raw,
    pub(crate) item_size: i64,
}

impl Dense {
    #[inline(always)]
    pub(crate) fn nbytes(self) -> i64 {
        i64::from(self.count) * self.item_size
    }

    /// It is for elements with no gaps.
    #[inline(always)]
    pub(crate) fn is_apart_from(self, other: Self) -> bool {
        let end = |it: Self| it.address.wrapping_add(it.nbytes() as usize);
        end(self) <= other.address || usually(end(other) <= self.address)
    }

    #[inline(always)]
    pub(crate) fn elements(self) -> (i32, Raw) {
        (self.count, self.datatype)
    }

    #[inline(always)]
    pub(crate) fn data(self) -> (*mut u8, i32, Raw) {
        (self.address, self.count, self.datatype)
    }
}

impl Buffer {
    /// The fast path of a call that sends this buffer and receives into the other, if they are dense,
    /// of one type and apart.
    #[inline(always)]
    pub(crate) fn dense_pair(&self, recv: &Self) -> Option<[Dense; 2]> {
        if self.is_freed() || recv.is_freed() {
            return None;
        }
        let element = Element::find(self.element).filter(|_| self.element == recv.element)?;
        let element = (element.size, element.known_datatype()?);
        let (out, into) = (self.dense_of(element, false)?, recv.dense_of(element, true)?);
        out.is_apart_from(into).then_some([out, into])
    }

    /// The fast path of a transfer, for adjacent elements in host memory. Any other buffer, a wrong
    /// one included, gives `None`, and takes `view` and `map`.
    #[inline(always)]
    pub(crate) fn dense(&self, writes: bool) -> Option<Dense> {
        if self.is_freed() {
            return None;
        }
        let element = Element::find(self.element)?;
        self.dense_of((element.size, element.known_datatype()?), writes)
    }

    /// The same for a message of elements whose own datatype is cached, with gaps or without.
    #[inline(always)]
    pub(crate) fn typed(&self, writes: bool) -> Option<Dense> {
        self.typed_with(&self.cached_custom()?, writes).map(|(data, _)| data)
    }

    /// As `dense_pair`, for such elements. A collective needs a datatype that serves every use.
    #[inline(always)]
    pub(crate) fn typed_pair(&self, recv: &Self, collective: Option<&Mpi>) -> Option<[Dense; 2]> {
        let is_alike =
            recv.element == self.element && recv.datatype.words() == self.datatype.words();
        let custom = self.cached_custom().filter(|it| is_alike && it.suits(collective))?;
        let (out, read) = self.typed_with(&custom, false)?;
        let (into, written) = recv.typed_with(&custom, true)?;
        (read.end <= written.start || written.end <= read.start).then_some([out, into])
    }

    #[inline(always)]
    fn cached_custom(&self) -> Option<Custom> {
        if self.element != MPISHIM_ELEMENT_CUSTOM {
            return None;
        }
        Custom::cached(self.datatype).filter(|it| it.is_ordinary)
    }

    /// The data, and the bytes that it reaches. The datatype `is_ordinary`.
    #[inline(always)]
    fn typed_with(&self, custom: &Custom, writes: bool) -> Option<(Dense, Range<usize>)> {
        let count = i32::try_from(self.shape[0]).ok().filter(|&it| it > 0)?;
        let span = i64::from(count - 1) * custom.extent + custom.true_extent;
        let (address, low) = (self.address, custom.true_lower_bound);
        let suits = !self.is_freed()
            && self.is_plain_host_memory(writes)
            && (self.ndim, self.strides[0]) == (1, custom.extent)
            && custom.has_bounds_of(self)
            && fits(address.addr(), (low, low + span))
            && (!writes || i64::from(count) * custom.size <= span);
        let datatype = custom.datatype(if writes { Usage::Received } else { Usage::Sent });
        let start = address.addr().wrapping_add_signed(low as isize);
        let dense = Dense { address: address.cast(), count, datatype, item_size: custom.size };
        suits.then_some((dense, start..start.wrapping_add(span as usize)))
    }

    /// As `typed`, for a collective that only moves data. It may also have no elements at all.
    #[inline(always)]
    pub(crate) fn typed_or_empty(&self, mpi: &Mpi, writes: bool) -> Option<Dense> {
        if self.element == MPISHIM_ELEMENT_CUSTOM {
            let custom = self.cached_custom().filter(|it| it.suits(Some(mpi)))?;
            return self.typed_with(&custom, writes).map(|(data, _)| data);
        }
        let is_empty = (self.ndim, self.shape[0]) == (1, 0);
        if !is_empty || self.is_freed() || !self.is_plain_host_memory(writes) {
            return None;
        }
        let element = Element::find(self.element)?;
        let (datatype, item_size) = (element.datatype_in(mpi)?, element.size);
        Some(Dense { address: unless_sentinel(self.address.cast()), count: 0, datatype, item_size })
    }

    /// What `dense` or `typed` gives.
    #[inline(always)]
    pub(crate) fn as_message(&self, writes: bool) -> Option<Dense> {
        match self.element {
            MPISHIM_ELEMENT_CUSTOM => self.typed(writes),
            _ => self.dense(writes),
        }
    }

    /// It is asked first, while few values would have to be saved for its call.
    #[inline(always)]
    fn is_freed(&self) -> bool {
        #[cold]
        #[inline(never)]
        fn is_live(allocation: u64) -> bool {
            allocation::is_live(Serial(allocation))
        }
        self.allocation != 0 && !is_live(self.allocation)
    }

    #[inline(always)]
    fn is_plain_host_memory(&self, writes: bool) -> bool {
        let flags =
            MPISHIM_BUFFER_FORTRAN_ORDER | if writes { 0 } else { MPISHIM_BUFFER_READ_ONLY };
        const { assert!(MPISHIM_MEMORY_HOST == 0) };
        usually((self.flags & !flags | self.memory as u32) as usize | self.stream.addr() == 0)
    }

    #[inline(always)]
    fn dense_of(&self, (item_size, datatype): (i64, Raw), writes: bool) -> Option<Dense> {
        if !self.is_plain_host_memory(writes) {
            return None;
        }
        let count = i32::try_from(self.dense_count(item_size)?).ok().filter(|&it| it > 0)?;
        Some(Dense { address: self.address.cast(), count, datatype, item_size })
    }
}
