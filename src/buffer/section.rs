//! Part of a buffer by count and displacement.

use super::custom::Custom;
use super::excerpt::Excerpt;
use super::layout::Dim;
use super::view::{Item, View};
use super::{Buffer, MAX_DIMS};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;

impl Buffer {
    /// The fast path of `View::section`, for a range of adjacent elements.
    #[inline(always)]
    pub(crate) fn fast_section(&self, count: i64, displacement: i64) -> Option<Self> {
        let view = self.dense_view().filter(|_| self.allocation == 0)?;
        let fits = (0..=view.count()).contains(&displacement)
            && (0..=view.count() - displacement).contains(&count);
        let dim = Dim { len: count as usize, stride: view.extent() as isize };
        if fits { Some(view.part(displacement * view.extent(), &[dim])) } else { None }
    }
}

impl View<'_> {
    /// `count` elements, or the rest, after the first `displacement`; of `datatype` if one is given.
    pub(crate) fn section(
        &self,
        count: i64,
        displacement: i64,
        datatype: Option<Handle>,
    ) -> Result<Buffer> {
        if count < 0 || displacement < 0 {
            return fail!(
                MPISHIM_ERR_COUNT,
                "the section has count {count} and displacement {displacement}, but neither may be negative"
            );
        }
        if let Some(datatype) = datatype {
            return self.retyped(count, displacement, datatype);
        }
        let rest = self.count() - displacement;
        if rest < 0 || (count > rest && count != MPISHIM_COUNT_REST) {
            return fail!(
                MPISHIM_ERR_COUNT,
                "{} at displacement {displacement} would go past the end of a buffer of {} elements; both count elements",
                describe(count),
                self.count()
            );
        }
        let count = count.min(rest);
        if self.is_excerpt() {
            return self.excerpt(
                *self.buffer,
                self.item,
                count,
                displacement.wrapping_mul(self.extent()),
            );
        }
        if self.is_contiguous() || matches!(self.item, Item::Custom(_)) {
            let dim = Dim { len: count as usize, stride: self.extent() as isize };
            return Ok(self.part(displacement.wrapping_mul(self.extent()), &[dim]));
        }
        let excerpt = || self.excerpt(*self.buffer, self.item, count, displacement * self.extent());
        self.strided_section(count as usize, displacement as usize).map_or_else(excerpt, Ok)
    }

    /// `count` of `item` that start `offset` bytes into a packed copy. `typed` has that element.
    fn excerpt(&self, typed: Buffer, item: Item, count: i64, offset: i64) -> Result<Buffer> {
        let (extent, bytes) = match item {
            Item::Element(element) => (element.size, (0, count * element.size)),
            Item::Custom(custom) => (custom.extent, custom.reach(count)?),
        };
        let (start, origin) = self.anchor();
        let mut it = Excerpt { array: self.layout(), origin: origin + offset, count };
        let mut buffer =
            along(typed, self.address(), &[Dim { len: count as usize, stride: extent as isize }]);
        if bytes.0 == bytes.1 {
            return Ok(buffer);
        }
        if it.origin >= it.array.nbytes() as i64 {
            return fail!(
                MPISHIM_ERR_COUNT,
                "the displacement is past the end of a strided buffer, though its datatype reaches back into it; give the datatype a lower bound of 0"
            );
        }
        buffer.address = start.wrapping_offset(it.trim(bytes) + it.offset()).cast();
        if !it.array.dims().is_empty() {
            it.store(&mut buffer);
        }
        Ok(buffer)
    }

    /// A range of a strided array is itself one only if it is whole rows of some dimension.
    fn strided_section(&self, count: usize, displacement: usize) -> Option<Buffer> {
        let (layout, size) = (self.layout(), self.item_size() as usize);
        let innermost = Dim { len: layout.run() / size, stride: size as isize };
        if count == 0 {
            return Some(self.part(0, &[Dim { len: 0, ..innermost }]));
        }
        let mut dims = [innermost; MAX_DIMS + 1];
        dims[..layout.dims().len()].copy_from_slice(layout.dims());
        let mut dims = &mut dims[..layout.dims().len() + usize::from(innermost.len > 1)];

        let (mut row, mut first, mut offset) = (self.count() as usize, displacement, 0);
        loop {
            row /= dims[0].len;
            offset += (first / row) as i64 * dims[0].stride as i64;
            first %= row;
            if first == 0 && count.is_multiple_of(row) {
                dims[0].len = count / row;
                return Some(self.part(offset, dims));
            }
            if first + count > row {
                return None;
            }
            dims = &mut dims[1..];
        }
    }

    fn retyped(&self, count: i64, displacement: i64, datatype: Handle) -> Result<Buffer> {
        let custom = Custom::new(datatype)?;
        let (nbytes, extent) = (self.nbytes(), custom.extent);
        if !self.packs_densely() {
            return fail!(
                MPISHIM_ERR_BUFFER,
                "a datatype was given for a buffer whose own datatype has gaps; lay it over the whole array, or leave it out"
            );
        }
        if extent <= 0 && (count == MPISHIM_COUNT_REST || displacement > 0) {
            return fail!(
                MPISHIM_ERR_TYPE,
                "the datatype has extent {extent}, but inferring a count or a displacement needs a positive one; \
                 give a count and displacement 0, or resize the datatype"
            );
        }
        let past_the_end = || {
            fail!(
                MPISHIM_ERR_COUNT,
                "{} at displacement {displacement} would go past the end or the start of a buffer of {nbytes} bytes: \
                 the datatype has extent {extent}, true lower bound {} and true extent {}",
                describe(count),
                custom.true_lower_bound,
                custom.true_extent
            )
        };
        let Some(offset) = displacement.checked_mul(extent) else { return past_the_end() };
        let rest = nbytes - offset;
        let count = match count {
            MPISHIM_COUNT_REST if rest < 0 => return past_the_end(),
            MPISHIM_COUNT_REST if rest % extent != 0 => {
                return fail!(
                    MPISHIM_ERR_COUNT,
                    "the remaining {rest} bytes are not a multiple of the datatype's extent, {extent}; give a count"
                );
            }
            MPISHIM_COUNT_REST => rest / extent,
            _ => count,
        };
        let (low, high) = custom.reach(count)?;
        if low < -offset || high > rest {
            return past_the_end();
        }
        let typed = custom.lay_over(self.buffer, datatype);
        if !self.is_contiguous() {
            return self.excerpt(typed, Item::Custom(custom), count, offset);
        }
        let dim = Dim { len: count as usize, stride: extent as isize };
        Ok(along(typed, self.address().wrapping_offset(offset as isize), &[dim]))
    }

    #[inline(always)]
    fn part(&self, offset: i64, dims: &[Dim]) -> Buffer {
        along(*self.buffer, self.address().wrapping_offset(offset as isize), dims)
    }
}

/// The buffer with another address and other dimensions.
#[inline(always)]
fn along(buffer: Buffer, address: *mut u8, dims: &[Dim]) -> Buffer {
    let (mut shape, mut strides) = ([0; MAX_DIMS], [0; MAX_DIMS]);
    for (axis, dim) in dims.iter().enumerate().take(MAX_DIMS) {
        (shape[axis], strides[axis]) = (dim.len as i64, dim.stride as i64);
    }
    Buffer { address: address.cast(), ndim: dims.len() as i32, shape, strides, ..buffer }
}

fn describe(count: i64) -> String {
    if count == MPISHIM_COUNT_REST { "the rest".into() } else { format!("{count} elements") }
}
