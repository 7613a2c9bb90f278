//! A buffer that has been checked. The struct is the user's to write, so every use checks it anew.

use std::ops::Range;

use mpishim_mpi::branches::unlikely;

use super::custom::Custom;
use super::element::Element;
use super::excerpt::{self, Excerpt};
use super::layout::{Dim, Layout};
use super::{Buffer, check_rank};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::memory::Place;
use crate::memory::allocation::{self, Pin};
use crate::mpi::{Mpi, Raw};
use crate::serial::Serial;

/// Nothing is mapped below this, and the MPIs keep `MPI_BOTTOM` and `MPI_IN_PLACE` there or at -1.
const FIRST_PAGE: usize = 4096;

#[inline]
pub(super) fn is_sentinel(address: usize) -> bool {
    address.wrapping_add(1) <= FIRST_PAGE
}

#[inline(always)]
fn are_known(flags: u32) -> bool {
    flags & !(MPISHIM_BUFFER_READ_ONLY | MPISHIM_BUFFER_FORTRAN_ORDER) == 0
}

/// Whether memory can be at an address, and reach to these offsets from it.
#[inline(always)]
pub(super) fn fits(address: usize, (low, high): (i64, i64)) -> bool {
    !is_sentinel(address)
        && address.checked_add_signed(low as isize).is_some_and(|lowest| lowest >= FIRST_PAGE)
        && address.checked_add_signed(high as isize).is_some()
}

/// The number of elements, whether they are contiguous, and their reach.
type Measures = (i64, bool, (i64, i64));

/// `None` unless there are some elements, and no size overflows.
#[inline(always)]
fn measure(shape: &[i64], strides: &[i64], size: i64) -> Option<Measures> {
    let (mut count, mut nbytes, mut contiguous, mut low, mut high) = (1, size, true, 0_i64, size);
    for (&len, &stride) in shape.iter().zip(strides).rev() {
        contiguous &= len == 1 || stride == nbytes;
        nbytes = nbytes.checked_mul(len).filter(|_| len > 0)?;
        count = len.checked_mul(count)?;
        let reach = stride.checked_mul(len - 1)?;
        (low, high) = (low.checked_add(reach.min(0))?, high.checked_add(reach.max(0))?);
    }
    high.checked_sub(low).map(|_| (count, contiguous, (low, high)))
}

/// Whether a buffer that is made of these has some elements, and passes `view`.
#[inline(always)]
pub(super) fn would_pass(
    address: usize,
    size: i64,
    (shape, strides): (&[i64], Option<&[i64]>),
    flags: u32,
) -> bool {
    let grow = |nbytes: i64, &len: &i64| nbytes.checked_mul(len).filter(|_| len > 0);
    let reach = match strides {
        Some(strides) => measure(shape, strides, size).map(|(.., reach)| reach),
        None => shape.iter().try_fold(size, grow).map(|nbytes| (0, nbytes)),
    };
    are_known(flags) && reach.is_some_and(|reach| fits(address, reach))
}

/// What one element is.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Element(&'static Element),
    Custom(Custom),
}

pub(crate) struct View<'a> {
    pub(super) buffer: &'a Buffer,
    pub(super) item: Item,
    count: i64,
    contiguous: bool,
    /// The offsets of the lowest byte and of the one past the highest.
    pub(super) reach: (i64, i64),
}

impl Buffer {
    /// Checks the struct. Only a custom datatype that is not cached costs calls of MPI.
    #[inline(always)]
    pub(crate) fn view(&self) -> Result<View<'_>> {
        if self.allocation != 0 {
            allocation::check_live(Serial(self.allocation))?;
        }
        self.dense_view().map_or_else(|| self.general_view(), Ok)
    }

    /// The view of adjacent elements, far from the ends of memory.
    #[inline(always)]
    pub(super) fn dense_view(&self) -> Option<View<'_>> {
        if self.has_valid_settings()
            && let Some(element) = Element::find(self.element)
            && let Some(count) = self.dense_count(element.size)
            && let Some(nbytes @ 0..) = count.checked_mul(element.size)
        {
            let item = Item::Element(element);
            return Some(View { buffer: self, item, count, contiguous: true, reach: (0, nbytes) });
        }
        None
    }

    /// The number of elements of this size, if they are adjacent and start far from the ends of
    /// memory. It may be negative, or too large.
    #[inline(always)]
    pub(super) fn dense_count(&self, size: i64) -> Option<i64> {
        match self.ndim {
            _ if (self.address.addr() as isize) < FIRST_PAGE as isize => None,
            1 => (self.strides[0] == size).then_some(self.shape[0]),
            ndim => {
                unlikely();
                let (shape, mut nbytes) = (self.shape.get(..ndim as usize)?, size);
                for (&len, &stride) in shape.iter().zip(&self.strides).rev() {
                    let follows = len == 1 || (len > 1 && stride == nbytes);
                    nbytes = nbytes.checked_mul(len).filter(|_| follows)?;
                }
                // The size is a power of two.
                Some(nbytes >> size.trailing_zeros())
            }
        }
    }

    /// The number of elements of this size and whether they are contiguous, if there are some, and
    /// their array would pass `view`.
    #[inline(always)]
    pub(super) fn measure_if_sound(&self, size: i64) -> Option<(i64, bool)> {
        let (count, contiguous, reach) = match self.ndim as usize {
            1 => measure(&self.shape[..1], &self.strides, size),
            ndim => measure(self.shape.get(..ndim)?, &self.strides, size),
        }?;
        (self.has_valid_settings() && fits(self.address.addr(), reach))
            .then_some((count, contiguous))
    }

    #[inline(always)]
    fn has_valid_settings(&self) -> bool {
        are_known(self.flags)
            && (MPISHIM_MEMORY_HOST..=MPISHIM_MEMORY_DEVICE).contains(&self.memory)
    }

    #[inline(never)]
    fn general_view(&self) -> Result<View<'_>> {
        if !self.has_valid_settings() {
            return self.refuse_settings();
        }
        let view = if self.ndim == excerpt::NDIM
            && let Some(array) = Excerpt::array_of(self)
        {
            self.excerpt_view(array)?
        } else if self.element == MPISHIM_ELEMENT_CUSTOM {
            self.custom_view()?
        } else {
            self.element_view()?
        };
        if view.count > 0 && !fits(self.address.addr(), view.reach) {
            return self.refuse_address(view.reach.0, view.reach.1);
        }
        Ok(view)
    }

    #[inline(always)]
    fn element_view(&self) -> Result<View<'_>> {
        let element = Element::get(self.element)?;
        let (count, contiguous, reach) = self.measure(element.size)?;
        Ok(View { buffer: self, item: Item::Element(element), count, contiguous, reach })
    }

    #[inline(always)]
    fn measure(&self, size: i64) -> Result<Measures> {
        let ndim = check_rank(self.ndim)?;
        let (shape, strides) = (&self.shape[..ndim], &self.strides[..ndim]);
        match measure(shape, strides, size) {
            Some(measures) => Ok(measures),
            None if shape.iter().any(|&len| len < 0) => fail!(
                MPISHIM_ERR_COUNT,
                "the shape {shape:?} has a negative length; each must be 0 or more"
            ),
            None if shape.contains(&0) => Ok((0, true, (0, 0))),
            None => fail!(
                MPISHIM_ERR_RANGE,
                "the size of shape {shape:?} with byte strides {strides:?} overflows 64 bits; check both"
            ),
        }
    }

    #[inline(always)]
    fn custom_view(&self) -> Result<View<'_>> {
        let count = self.shape[0];
        if self.ndim != 1 || count < 0 || self.strides[0] != self.datatype_extent_ {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "a buffer with its own datatype has rank {}, count {count} and stride {}; make it with mpishim_buffer_section, and leave its shape alone",
                self.ndim,
                self.strides[0]
            );
        }
        let custom = Custom::of_buffer(self)?;
        let reach = custom.reach(count)?;
        Ok(View {
            buffer: self,
            item: Item::Custom(custom),
            count,
            contiguous: custom.is_dense(),
            reach,
        })
    }

    #[inline(always)]
    fn excerpt_view(&self, (array, run): (Buffer, i64)) -> Result<View<'_>> {
        let (runs, _, (low, high)) = array.measure(run)?;
        let it @ Excerpt { origin, count, .. } = Excerpt::of(self);
        let (item, (first, end)) = if self.element == MPISHIM_ELEMENT_CUSTOM {
            let custom = Custom::of_buffer(self)?;
            (Item::Custom(custom), custom.reach(count.max(0))?)
        } else {
            let element = Element::get(self.element)?;
            (Item::Element(element), (0, count.saturating_mul(element.size)))
        };
        if count <= 0
            || !(0..runs * run).contains(&origin)
            || first < -origin
            || end > runs * run - origin
        {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "the section does not lie in its array; make it with mpishim_buffer_section, and leave its shape alone"
            );
        }
        let offset = it.offset() as i64;
        Ok(View {
            buffer: self,
            item,
            count,
            contiguous: false,
            reach: (low - offset, high - offset),
        })
    }

    #[cold]
    fn refuse_settings<T>(&self) -> Result<T> {
        fail!(
            MPISHIM_ERR_ARGUMENT,
            "the buffer has flags {:#x} and memory kind {}; these must be MPISHIM_BUFFER_ bits and an MPISHIM_MEMORY_ constant",
            self.flags,
            self.memory
        )
    }

    #[cold]
    fn refuse_address<T>(&self, low: i64, high: i64) -> Result<T> {
        let (address, nbytes) = (self.address.addr(), high - low);
        if address == 0 {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "the address is null, but the length is {nbytes} bytes; only an empty buffer may be null"
            );
        }
        if is_sentinel(address) {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "the address {address:#x} is nearly null or a sentinel such as MPI_IN_PLACE, but the length is {nbytes} bytes; \
                 give the address of the data"
            );
        }
        fail!(
            MPISHIM_ERR_RANGE,
            "bytes {low} to {high} from {address:#x} overflow the address space; check the length and the strides"
        )
    }
}

impl View<'_> {
    /// The number of elements.
    #[inline]
    pub(crate) fn count(&self) -> i64 {
        self.count
    }

    /// The bytes of data.
    #[inline(always)]
    pub(crate) fn nbytes(&self) -> i64 {
        self.count() * self.item_size()
    }

    /// The bytes of data in one element.
    #[inline]
    pub(crate) fn item_size(&self) -> i64 {
        match self.item {
            Item::Element(element) => element.size,
            Item::Custom(custom) => custom.size,
        }
    }

    /// The bytes from one element to the next in a contiguous mapping, or the custom type's extent.
    #[inline]
    pub(crate) fn extent(&self) -> i64 {
        match self.item {
            Item::Element(element) => element.size,
            Item::Custom(custom) => custom.extent,
        }
    }

    /// Whether an element's extent differs from the distance between its first and last bytes.
    pub(crate) fn is_padded(&self) -> bool {
        matches!(self.item, Item::Custom(custom) if custom.extent != custom.true_extent)
    }

    /// The offset of an element's first byte of data.
    #[inline]
    pub(crate) fn true_lower_bound(&self) -> i64 {
        match self.item {
            Item::Element(_) => 0,
            Item::Custom(custom) => custom.true_lower_bound,
        }
    }

    /// How messages name the elements' type.
    pub(crate) fn type_name(&self) -> &'static str {
        match self.item {
            Item::Element(element) => element.name,
            Item::Custom(_) if self.record().is_some() => "records",
            Item::Custom(_) => "the buffer's own datatype",
        }
    }

    /// The lowest byte and the one past the highest, if the elements lay an extent apart from 0.
    pub(crate) fn span(&self) -> (i64, i64) {
        match self.item {
            Item::Element(element) => (0, self.count * element.size),
            // It could be counted when the view was made.
            Item::Custom(custom) => custom.reach(self.count).unwrap_or_default(),
        }
    }

    /// Whether it is a section of a strided array that is no array itself. It is always staged.
    #[inline]
    pub(crate) fn is_excerpt(&self) -> bool {
        self.buffer.ndim == excerpt::NDIM
    }

    /// Whether the elements have no gaps in a packed copy, as only a datatype can give them.
    #[inline]
    pub(crate) fn packs_densely(&self) -> bool {
        match self.item {
            Item::Element(_) => true,
            Item::Custom(custom) => custom.is_dense(),
        }
    }

    /// Where `layout` starts, and the bytes before the first element in a packed copy of it.
    #[inline]
    pub(super) fn anchor(&self) -> (*mut u8, i64) {
        if self.is_excerpt() {
            let it = Excerpt::of(self.buffer);
            return (self.address().wrapping_offset(-it.offset()), it.origin);
        }
        let lowest = self.span().0;
        (self.address().wrapping_offset(lowest as isize), lowest.wrapping_neg())
    }

    /// The addresses from the lowest byte of the buffer to its highest.
    #[inline]
    pub(crate) fn bytes(&self) -> Range<usize> {
        let at = |offset| self.buffer.address.addr().wrapping_add_signed(offset as isize);
        at(self.reach.0)..at(self.reach.1)
    }

    #[inline]
    pub(crate) fn element(&self) -> mpishim_element {
        self.buffer.element
    }

    #[inline]
    pub(crate) fn address(&self) -> *mut u8 {
        self.buffer.address.cast()
    }

    /// Whether the data fills `nbytes()` from `address()`, in logical order.
    #[inline]
    pub(crate) fn is_contiguous(&self) -> bool {
        self.contiguous
    }

    /// Whether only a GPU-aware MPI may be given the address.
    #[inline]
    pub(crate) fn on_device(&self) -> bool {
        matches!(self.buffer.memory, MPISHIM_MEMORY_DEVICE | MPISHIM_MEMORY_MANAGED)
    }

    #[inline]
    pub(crate) fn custom_datatype(&self) -> Option<Raw> {
        match self.item {
            Item::Element(_) => None,
            Item::Custom(custom) => Some(custom.raw),
        }
    }

    /// The constant of an element's predefined datatype, if it has one.
    #[inline]
    pub(crate) fn element_constant(&self) -> Option<mpishim_constant> {
        match self.item {
            Item::Element(element) => element.datatype,
            Item::Custom(_) => None,
        }
    }

    /// The datatype of one element, unless MPI has no portable one.
    #[inline]
    pub(crate) fn element_datatype(&self, mpi: &Mpi) -> Option<Raw> {
        match self.item {
            Item::Element(element) => element.datatype_in(mpi),
            Item::Custom(custom) => Some(custom.raw),
        }
    }

    /// The allocation that the memory came from, if any.
    #[inline]
    pub(crate) fn allocation(&self) -> Serial {
        Serial(self.buffer.allocation)
    }

    /// Keeps `mpishim_free_mem` from freeing the memory, if it came from an allocation.
    #[inline]
    pub(crate) fn pin(&self) -> Option<Pin> {
        (self.buffer.allocation != 0).then(|| Pin::new(Serial(self.buffer.allocation))).flatten()
    }

    #[inline]
    pub(crate) fn check_writable(&self) -> Result<()> {
        self.check_not_read_only()?;
        if self.contiguous { Ok(()) } else { self.check_distinct(&self.layout()) }
    }

    #[inline]
    pub(super) fn check_not_read_only(&self) -> Result<()> {
        if self.buffer.flags & MPISHIM_BUFFER_READ_ONLY != 0 {
            return fail!(
                MPISHIM_ERR_READ_ONLY,
                "the buffer is read-only, but would be written to; give writable memory"
            );
        }
        Ok(())
    }

    /// `layout` is this view's.
    #[inline]
    pub(super) fn check_distinct(&self, layout: &Layout) -> Result<()> {
        let overlaps = match self.item {
            Item::Element(_) => layout.overlaps_itself(),
            Item::Custom(custom) => {
                self.count * custom.size > self.span().1 - self.span().0 || layout.overlaps_itself()
            }
        };
        if overlaps {
            let ndim =
                if self.is_excerpt() { layout.dims().len() } else { self.buffer.ndim as usize };
            return fail!(
                MPISHIM_ERR_READ_ONLY,
                "elements of {} bytes overlap with shape {:?} and byte strides {:?}, so they cannot be written to; \
                 give memory in which each has its own place",
                self.item_size(),
                &self.buffer.shape[..ndim],
                &self.buffer.strides[..ndim]
            );
        }
        Ok(())
    }

    /// The elements; for a custom type, its whole reach; for an excerpt, the array that holds it.
    #[inline(always)]
    pub(super) fn layout(&self) -> Layout {
        if self.is_excerpt() {
            return Excerpt::of(self.buffer).array;
        }
        let Item::Element(element) = self.item else {
            return Layout::dense(self.bytes().len());
        };
        if self.contiguous {
            return Layout::dense(self.bytes().len());
        }
        let dims =
            self.buffer.shape.iter().zip(&self.buffer.strides).take(self.buffer.ndim as usize);
        Layout::new(
            element.size as usize,
            dims.map(|(&len, &stride)| Dim { len: len as usize, stride: stride as isize }),
        )
    }

    /// Whose memory it is: none for plain host memory.
    #[inline]
    pub(super) fn device(&self) -> mpishim_device {
        if self.buffer.memory == MPISHIM_MEMORY_HOST {
            MPISHIM_DEVICE_NONE
        } else {
            self.buffer.device
        }
    }

    /// Whether no device can be working on the memory.
    #[inline(always)]
    pub(super) fn is_idle_host_memory(&self) -> bool {
        self.buffer.memory == MPISHIM_MEMORY_HOST && self.buffer.stream.is_null()
    }

    /// Where the memory is, if there is any that a device can be working on.
    pub(super) fn place(&self) -> Option<Place> {
        let (device, bytes, stream) = (self.device(), self.bytes(), self.buffer.stream);
        (!self.is_idle_host_memory() && !bytes.is_empty()).then_some(Place {
            device,
            bytes,
            stream,
        })
    }

    /// Waits for the work queued on the buffer's stream.
    pub(crate) fn synchronize(&self) -> Result<()> {
        self.place().map_or(Ok(()), |place| place.wait())
    }

    /// The number of the device that holds the memory, or 0 if none does.
    pub(crate) fn device_ordinal(&self) -> Result<i32> {
        self.place().filter(|_| self.on_device()).map_or(Ok(0), |place| place.ordinal())
    }
}
