//! Where the bytes of a strided array lie, reduced to the fewest dimensions.

use super::MAX_DIMS;

/// One dimension: `len` steps of `stride` bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dim {
    pub(crate) len: usize,
    pub(crate) stride: isize,
}

impl Dim {
    /// The distance from the first step to the last.
    fn reach(self) -> isize {
        (self.len as isize - 1) * self.stride
    }
}

/// Runs of `run` adjacent bytes, repeated along dimensions of which the last is the fastest.
///
/// Every dimension has at least two steps, and no two neighbours could be one. The size and the
/// span fit an `isize`: a `View` has checked that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    run: usize,
    ndim: usize,
    dims: [Dim; MAX_DIMS],
}

/// A layout visited by rising address instead of in logical order.
pub(crate) struct MemoryOrder {
    /// The offset of the lowest byte.
    pub(crate) offset: isize,
    /// The same bytes, from `offset`, with positive and falling strides.
    pub(crate) sorted: Layout,
    /// Where the first logical byte is in a packed copy of `sorted`.
    pub(crate) packed_offset: isize,
    /// The logical order within such a copy, from `packed_offset`.
    pub(crate) packed: Layout,
}

impl Layout {
    /// `nbytes` adjacent bytes.
    pub(crate) fn dense(nbytes: usize) -> Self {
        Self { run: nbytes, ndim: 0, dims: [Dim::default(); MAX_DIMS] }
    }

    /// Items of `item` bytes along `dims`, slowest first.
    #[inline(always)]
    pub(crate) fn new(item: usize, dims: impl IntoIterator<Item = Dim>) -> Self {
        let mut layout = Self::dense(item);
        for dim in dims {
            match (dim.len, &mut layout.dims[..layout.ndim]) {
                (0, _) => return Self::dense(0),
                (1, _) => {}
                (len, [.., outer])
                    if dim.stride.checked_mul(len as isize) == Some(outer.stride) =>
                {
                    *outer = Dim { len: outer.len * len, stride: dim.stride };
                }
                _ => {
                    layout.dims[layout.ndim] = dim;
                    layout.ndim += 1;
                }
            }
        }
        if let Some(&inner) = layout.dims().last()
            && inner.stride == item as isize
        {
            layout.run *= inner.len;
            layout.ndim -= 1;
        }
        layout
    }

    pub(crate) fn run(&self) -> usize {
        self.run
    }

    pub(crate) fn dims(&self) -> &[Dim] {
        &self.dims[..self.ndim]
    }

    pub(crate) fn nbytes(&self) -> usize {
        self.dims().iter().fold(self.run, |size, dim| size * dim.len)
    }

    /// The offsets of the lowest byte and of the one past the highest.
    pub(crate) fn span(&self) -> (isize, isize) {
        self.dims().iter().fold((0, self.run as isize), |(low, high), dim| {
            (low + dim.reach().min(0), high + dim.reach().max(0))
        })
    }

    /// Whether logical order visits rising addresses, none of them twice.
    pub(crate) fn is_ascending(&self) -> bool {
        let fits = |inner: isize, dim: &Dim| (dim.stride >= inner).then(|| inner + dim.reach());
        self.dims().iter().rev().try_fold(self.run as isize, fits).is_some()
    }

    pub(crate) fn memory_order(&self) -> MemoryOrder {
        let mut order: [usize; MAX_DIMS] = std::array::from_fn(|axis| axis);
        let order = &mut order[..self.ndim];
        order.sort_unstable_by_key(|&axis| std::cmp::Reverse(self.dims[axis].stride.abs()));

        let (mut packed, mut packed_offset, mut step) = (self.dims, 0, self.run as isize);
        for &axis in order.iter().rev().filter(|&&axis| self.dims[axis].stride != 0) {
            let dim = &mut packed[axis];
            dim.stride = step * dim.stride.signum();
            packed_offset -= dim.reach().min(0);
            step *= dim.len as isize;
        }
        let sorted = order.iter().map(|&axis| self.dims[axis]).filter(|dim| dim.stride != 0);
        MemoryOrder {
            offset: self.span().0,
            sorted: Self::new(self.run, sorted.map(|dim| Dim { stride: dim.stride.abs(), ..dim })),
            packed_offset,
            packed: Self::new(self.run, packed[..self.ndim].iter().copied()),
        }
    }

    /// Whether some byte belongs to two elements.
    #[inline]
    pub(crate) fn overlaps_itself(&self) -> bool {
        !self.is_ascending() && self.overlaps_out_of_order()
    }

    fn overlaps_out_of_order(&self) -> bool {
        let (low, high) = self.span();
        if self.dims().iter().any(|dim| dim.stride == 0) || self.nbytes() > high.abs_diff(low) {
            return true;
        }
        let sorted = self.memory_order().sorted;
        !sorted.is_ascending() && collides(sorted.run as i128, sorted.dims(), 0, false)
    }

    /// Splits the first `nbytes` in logical order into whole layouts, each with its offset here and
    /// its offset in a packed copy.
    pub(crate) fn prefix(&self, nbytes: usize) -> impl Iterator<Item = (isize, usize, Self)> {
        let mut step = self.nbytes();
        let nbytes = nbytes.min(step);
        let (mut offset, mut done) = (0_isize, 0);
        (0..=self.ndim).filter_map(move |axis| {
            let start = (offset, done);
            if done == nbytes {
                return None;
            }
            let Some((dim, inner)) = self.dims()[axis..].split_first() else {
                return Some((offset, done, Self::dense(nbytes - done)));
            };
            step /= dim.len;
            let len = (nbytes - done) / step;
            offset = offset.wrapping_add(dim.stride.wrapping_mul(len as isize));
            done += len * step;
            let dims = [Dim { len, ..*dim }].into_iter().chain(inner.iter().copied());
            (len > 0).then(|| (start.0, start.1, Self::new(self.run, dims)))
        })
    }
}

/// Whether steps along `dims` (positive, falling strides) can bring two different runs, so far
/// `distance` apart, within `run` bytes of each other. `moved` says that they already differ.
fn collides(run: i128, dims: &[Dim], distance: i128, moved: bool) -> bool {
    let Some((dim, inner)) = dims.split_first() else {
        return moved && distance.abs() < run;
    };
    let slack = run - 1 + inner.iter().map(|dim| dim.reach() as i128).sum::<i128>();
    let (stride, most) = (dim.stride as i128, dim.len as i128 - 1);
    // Swapping the two runs negates every step, so the first one may be taken as positive.
    let least = if moved { -most } else { 0 };
    let first = least.max(-(slack + distance).div_euclid(stride));
    let last = most.min((slack - distance).div_euclid(stride));
    (first..=last).any(|steps| collides(run, inner, distance + steps * stride, moved || steps != 0))
}
