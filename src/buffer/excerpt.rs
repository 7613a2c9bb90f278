//! A section of a strided array that is no array itself: it starts or ends inside a row, or has a
//! datatype laid over the elements. It stands for part of the array's packed copy, and is staged.

use super::layout::{Dim, Layout};
use super::{Buffer, MAX_DIMS};

/// The `ndim` of its buffer, whose `shape` and `strides` are those of the array.
pub(super) const NDIM: i32 = -1;

#[derive(Clone, Copy)]
pub(super) struct Excerpt {
    /// The part of the array that holds it.
    pub(super) array: Layout,
    /// Where its first element is in a packed copy of that part.
    pub(super) origin: i64,
    pub(super) count: i64,
}

impl Excerpt {
    /// That of a buffer which has been checked.
    pub(super) fn of(buffer: &Buffer) -> Self {
        let dims = buffer.shape.iter().zip(&buffer.strides).take(buffer.array_ndim_ as usize);
        let dims = dims.map(|(&len, &stride)| Dim { len: len as usize, stride: stride as isize });
        Self {
            array: Layout::new(buffer.array_run_ as usize, dims),
            origin: buffer.section_origin_,
            count: buffer.section_count_,
        }
    }

    /// A buffer with the array's dimensions, and the bytes of its elements, for checking them.
    pub(super) fn array_of(buffer: &Buffer) -> Option<(Buffer, i64)> {
        let (ndim, run) = (buffer.array_ndim_, buffer.array_run_);
        let fits = (1..=MAX_DIMS as i32).contains(&ndim) && run > 0;
        fits.then_some((Buffer { ndim, ..*buffer }, run))
    }

    /// Drops the rows that hold none of the packed `bytes`, and gives the offset of those left.
    pub(super) fn trim(&mut self, (low, high): (i64, i64)) -> isize {
        let mut offset = 0;
        while let Some((outer, inner)) = self.array.dims().split_first() {
            let step = (self.array.nbytes() / outer.len) as i64;
            // The first element's own address stays inside, wherever a datatype puts its data.
            let first = (self.origin + low.min(0)) / step;
            let len = ((self.origin + high.max(1) - 1) / step + 1 - first) as usize;
            let dims = [Dim { len, ..*outer }].into_iter().chain(inner.iter().copied());
            offset += first as isize * outer.stride;
            (self.origin, self.array) =
                (self.origin - first * step, Layout::new(self.array.run(), dims));
            if len > 1 {
                break;
            }
        }
        offset
    }

    /// The bytes from the array's address to that of the first element.
    pub(super) fn offset(&self) -> isize {
        let run = self.array.run() as i64;
        let step = |(offset, index): (isize, i64), dim: &Dim| {
            let len = dim.len as i64;
            (offset + (index % len) as isize * dim.stride, index / len)
        };
        self.array
            .dims()
            .iter()
            .rev()
            .fold(((self.origin % run) as isize, self.origin / run), step)
            .0
    }

    /// Writes itself into a buffer, whose address is that of the first element.
    pub(super) fn store(&self, buffer: &mut Buffer) {
        let dims = self.array.dims();
        for (axis, dim) in dims.iter().enumerate() {
            (buffer.shape[axis], buffer.strides[axis]) = (dim.len as i64, dim.stride as i64);
        }
        (buffer.ndim, buffer.array_ndim_) = (NDIM, dims.len() as i32);
        buffer.array_run_ = self.array.run() as i64;
        (buffer.section_origin_, buffer.section_count_) = (self.origin, self.count);
    }
}
