//! Array sections in calls that keep their buffers. The standard says that MPI works as if on a
//! contiguous copy, so it gets one, which lasts until the operation is complete.

use std::ops::{Range, RangeInclusive};

use mpishim_mpi::Role;

use crate::arguments::{Number, Ref, convert};
use crate::c::{self, Handle};
use crate::errors::{Result, check, refuse};
use crate::handles::{c2f, handle};
use crate::staged::{Section, Staged};

/// What a call does with its buffers after it has returned.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    /// It uses them until its request is complete.
    Request,
    /// It uses them anew each time that its request is started.
    Persistent,
    /// It uses them until the window is synchronised, which any binding may do. So we could not
    /// write a copy back.
    Window,
    /// The same, but we may synchronise the window ourselves.
    Flush,
    /// It uses them until the call that ends the split access.
    File,
    /// It uses the memory at times that we cannot know.
    Memory,
    /// It gives or looks up the address of the first element.
    Address,
    Nothing,
}

/// The sections of one operation.
pub struct Stage {
    pub keeping: Keeping,
    staged: Vec<Staged>,
    /// Whether MPI is to write the next section itself, with no copy.
    is_described: bool,
    /// The datatypes that were made for that.
    datatypes: Vec<Handle>,
    /// For a partitioned operation, what the first partition takes of the copy.
    partition: Reach,
}

impl Drop for Stage {
    fn drop(&mut self) {
        for datatype in &mut self.datatypes {
            // SAFETY: it is ours, and an access that uses it holds on to it.
            unsafe { c::PMPI_Type_free(datatype) };
        }
    }
}

/// The bytes that some items of a datatype touch, and how far on the next items begin.
#[derive(Default)]
struct Reach {
    start: i128,
    end: i128,
    step: i128,
}

impl Reach {
    fn of<I: Number>(count: i64, datatype: Ref<I>) -> Result<Self> {
        let datatype = handle(Role::Datatype, datatype, "datatype")?;
        let (mut extent, mut first, mut span) = (0, 0, 0);
        // SAFETY: each checks the handle, and writes two counts.
        unsafe {
            check(c::PMPI_Type_get_extent_x(datatype, &mut 0, &mut extent))?;
            check(c::PMPI_Type_get_true_extent_x(datatype, &mut first, &mut span))?;
        }
        let one = Self { start: first.into(), end: (first + span).into(), step: extent.into() };
        Ok(if span > 0 && count > 0 { one.repeated(0, count - 1) } else { Self::default() })
    }

    /// That of the repeats with these numbers.
    fn repeated(&self, first: i64, last: i64) -> Self {
        let [from, to] = [first, last].map(|it| i128::from(it) * self.step);
        let step = to - from + self.step;
        Self { start: self.start + from.min(to), end: self.end + from.max(to), step }
    }

    fn bytes(&self) -> Range<usize> {
        let [start, end] = [self.start, self.end].map(|it| it.clamp(0, i64::MAX.into()) as usize);
        start..end
    }
}

/// The size of a datatype whose elements are adjacent and have no gaps, or else 0.
fn dense_size(datatype: Handle) -> Result<i64> {
    let (mut size, mut bounds, mut true_bounds) = (0, (0, 0), (0, 0));
    // SAFETY: each checks the handle, and writes counts.
    unsafe {
        check(c::PMPI_Type_size_x(datatype, &mut size))?;
        check(c::PMPI_Type_get_extent_x(datatype, &mut bounds.0, &mut bounds.1))?;
        check(c::PMPI_Type_get_true_extent_x(datatype, &mut true_bounds.0, &mut true_bounds.1))?;
    }
    Ok(if bounds == (0, size) && true_bounds == bounds { size } else { 0 })
}

impl Stage {
    pub fn new(keeping: Keeping) -> Self {
        Self {
            keeping,
            staged: Vec::new(),
            is_described: false,
            datatypes: Vec::new(),
            partition: Reach::default(),
        }
    }

    /// Refuses a count and a datatype that reach outside the copy. Such a datatype usually describes
    /// the array that the section was taken from.
    #[inline(never)]
    pub fn check_size<I: Number>(
        &self,
        section: Ref<Section>,
        name: &str,
        count: i64,
        datatype: Ref<I>,
    ) -> Result<()> {
        let Section { rank, is_temporary, is_embedded, bytes, .. } = section.get();
        if (rank == 0 && !is_temporary) || is_embedded || count <= 0 {
            return Ok(());
        }
        let Reach { start, end, .. } = Reach::of(count, datatype)?;
        if start < 0 || end > bytes.into() {
            refuse!(
                ERR_BUFFER,
                "{name} is a section of {bytes} bytes, but its count and datatype reach from byte \
                 {start} to {end}; they apply to the section's elements as if those were adjacent"
            );
        }
        Ok(())
    }

    /// Notes the size of each partition.
    pub fn divide<I: Number>(&mut self, count: i64, datatype: Ref<I>) -> Result<()> {
        self.partition = Reach::of(count, datatype)?;
        Ok(())
    }

    fn make(&mut self, call: impl FnOnce(&mut Handle) -> i32) -> Result<Handle> {
        let mut made = 0;
        check(call(&mut made))?;
        self.datatypes.push(made);
        Ok(made)
    }

    fn vector(&mut self, length: i64, stride: i64, item: Handle) -> Result<Handle> {
        let length = convert(length, "an extent of the result")?;
        // SAFETY: the item's datatype is live.
        self.make(|made| unsafe { c::PMPI_Type_create_hvector(length, 1, stride, item, made) })
    }

    /// A datatype for the first `count` items of an array with these extents and strides. It is some
    /// whole planes, say, then some columns, and then some items.
    fn first_items(&mut self, count: i64, item: Handle, shape: &[(i64, i64)]) -> Result<Handle> {
        let mut levels = vec![(item, 1)];
        for &(length, stride) in &shape[..shape.len() - 1] {
            let (inner, items) = levels[levels.len() - 1];
            levels.push((self.vector(length, stride, inner)?, items * length));
        }
        let (mut parts, mut places, mut left, mut place) = (Vec::new(), Vec::new(), count, 0);
        for (&(inner, items), &(_, stride)) in levels.iter().zip(shape).rev() {
            if left >= items {
                parts.push(self.vector(left / items, stride, inner)?);
                places.push(place);
                (place, left) = (place + left / items * stride, left % items);
            }
        }
        if let [only] = parts[..] {
            return Ok(only);
        }
        let (count, mut ones) = (parts.len() as i32, [1; 16]);
        let (ones, places, parts) = (ones.as_mut_ptr(), places.as_mut_ptr(), parts.as_mut_ptr());
        // SAFETY: each list has `count` items, which is at most one more than a rank.
        self.make(|made| unsafe {
            c::PMPI_Type_create_struct(count, ones, places, parts.cast(), made)
        })
    }

    /// For the result of a one-sided access: a count and a datatype that take the place of the given
    /// ones, and spread their elements over the section. They are written to `one` and `integer`.
    #[inline(never)]
    pub fn describe<I: Number, N: Number>(
        &mut self,
        section: Ref<Section>,
        count: Ref<N>,
        datatype: Ref<I>,
        one: &mut N,
        integer: &mut I,
    ) -> Result<(Ref<N>, Ref<I>)> {
        let it = section.get();
        if it.rank == 0 || it.is_temporary || it.is_embedded {
            return Ok((count, datatype));
        }
        let (item, items) = (handle(Role::Datatype, datatype, "datatype")?, count.get().into());
        let Reach { start, end, .. } = Reach::of(items, datatype)?;
        self.is_described = start >= 0 && end <= it.element_bytes.into();
        let size = dense_size(item)?;
        // Open MPI rounds any other stride, and misreads one of -1.
        let is_whole = |bytes: i64| bytes != -1 && bytes.checked_rem(size) == Some(0);
        if self.is_described
            || !(is_whole(it.element_bytes) && it.dimensions().all(|it| is_whole(it.1)))
        {
            return Ok((count, datatype));
        }
        let shape: Vec<_> =
            [(it.element_bytes / size, size)].into_iter().chain(it.dimensions()).collect();
        let mut whole = self.first_items(items, item, &shape)?;
        // SAFETY: it is live.
        check(unsafe { c::PMPI_Type_commit(&mut whole) })?;
        (*integer, self.is_described) = (c2f(Role::Datatype, whole), true);
        Ok((Ref::to(one), Ref::to(integer)))
    }

    /// The address that MPI is to get for a buffer.
    #[inline(never)]
    pub fn add(
        &mut self,
        section: Ref<Section>,
        name: &'static str,
        is_written: bool,
    ) -> Result<Ref<u8>> {
        let (it, keeping) = (section.get(), self.keeping);
        let is_read_once = !is_written
            && !matches!(keeping, Keeping::Persistent | Keeping::Memory | Keeping::Address);
        if keeping == Keeping::Nothing {
            return Ok(Ref::to(it.address));
        } else if it.is_embedded {
            refuse!(
                ERR_BUFFER,
                "{name} is a class array of an extended type, or a pointer to a slice such as p%y, \
                 and gfortran misdescribes those; pass a(:) inside select type, or a contiguous copy"
            );
        } else if it.is_temporary && !is_read_once {
            refuse!(
                ERR_BUFFER,
                "{name} is a copy that gfortran frees when this call returns, as it makes of an \
                 expression or of a slice such as p%y; pass a variable, or p(1)%y with a datatype"
            );
        } else if keeping == Keeping::Address
            || self.is_described
            || (it.rank == 0 && !it.is_temporary)
        {
            return Ok(Ref::to(it.address));
        } else if keeping == Keeping::Memory {
            refuse!(ERR_BUFFER, "{name} has gaps between its elements; pass a contiguous array");
        } else if keeping == Keeping::Window && is_written {
            refuse!(
                ERR_BUFFER,
                "{name} has gaps between its elements, and its datatype has gaps too or spans \
                 them; use MPI_Rget or MPI_Rget_accumulate, or a contiguous array"
            );
        }

        let mut staged = Staged::new(it, name, is_written)?;
        let address = staged.address();
        self.staged.push(staged);
        Ok(Ref::to(address))
    }

    pub fn is_empty(&self) -> bool {
        self.staged.is_empty()
    }

    pub fn is_partitioned(&self) -> bool {
        self.partition.start != self.partition.end
    }

    pub fn is_written(&self) -> bool {
        self.staged.iter().any(Staged::is_written)
    }

    /// For a persistent operation that starts again.
    pub fn fill(&mut self) -> Result<()> {
        self.staged.iter_mut().try_for_each(Staged::fill)
    }

    /// For an operation that is complete.
    pub fn drain(&mut self) {
        self.staged.iter_mut().for_each(|it| it.drain(0..usize::MAX));
    }

    /// For partitions that the program has written since the operation started.
    pub fn fill_partitions(&mut self, numbers: RangeInclusive<i32>) {
        let bytes =
            self.partition.repeated((*numbers.start()).into(), (*numbers.end()).into()).bytes();
        self.staged.iter_mut().for_each(|it| it.refill(bytes.clone()));
    }

    pub fn drain_partition(&mut self, number: i32) {
        let bytes = self.partition.repeated(number.into(), number.into()).bytes();
        self.staged.iter_mut().for_each(|it| it.drain(bytes.clone()));
    }
}

/// `MPI_Sizeof`.
pub fn size_of_element<I: Number>(x: Ref<Section>, size: Ref<I>) -> Result<i32> {
    let x = x.get();
    if x.is_embedded || (x.has_no_length && x.element_bytes != 1) {
        refuse!(ERR_ARG, "gfortran does not give the size of x here; use storage_size(x) / 8");
    }
    size.give(x.element_bytes, "size")?;
    Ok(0)
}
