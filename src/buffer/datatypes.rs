//! Derived datatypes for strided layouts, opaque elements and large counts.

use std::ffi::c_int;

use super::layout::Layout;
use crate::constants::*;
use crate::error::{Result, fail, try_vec};
use crate::mpi::{Mpi, Raw, output};

/// Counts above `INT_MAX` are cut into pieces of this many, so no `_c` function is needed.
const PIECE: i64 = 1 << 30;

/// A derived datatype that is freed on drop. Those that leave this module are committed.
pub(crate) struct Derived {
    mpi: &'static Mpi,
    raw: Raw,
}

/// `count` elements of a datatype, `offset` bytes into a record.
pub(crate) struct Block {
    pub(crate) offset: i64,
    pub(crate) count: i64,
    pub(crate) datatype: Raw,
}

/// What is repeated: `block` adjacent elements, every `stride` bytes.
#[derive(Clone, Copy)]
struct Pattern {
    element: Raw,
    block: c_int,
    stride: i64,
    /// Whether the stride is the element's extent, and the block is one element.
    adjacent: bool,
}

impl Pattern {
    fn adjacent(element: Raw, extent: i64) -> Self {
        Self { element, block: 1, stride: extent, adjacent: true }
    }

    fn spaced(element: Raw, block: c_int, stride: i64) -> Self {
        Self { element, block, stride, adjacent: false }
    }
}

impl Derived {
    #[inline]
    pub(crate) fn raw(&self) -> Raw {
        self.raw
    }

    /// `count` elements an extent apart, from `byte_offset`. `element` is a live datatype.
    ///
    /// # Safety
    /// The datatype is live.
    pub(crate) unsafe fn run(
        mpi: &'static Mpi,
        element: Raw,
        count: i64,
        byte_offset: i64,
    ) -> Result<Self> {
        // SAFETY: each element is the caller's live datatype, a predefined one, or one made here.
        unsafe {
            let extent = output(|extent| mpi.PMPI_Type_get_extent_x(element, &mut 0, extent))?;
            if count < 0
                || count.checked_mul(extent).and_then(|end| end.checked_add(byte_offset)).is_none()
            {
                return fail!(
                    MPISHIM_ERR_RANGE,
                    "{count} elements of extent {extent} at byte {byte_offset} overflow 64 bits; check the count"
                );
            }
            let run = Self::repeat(mpi, Pattern::adjacent(element, extent), count)?;
            if byte_offset == 0 { run } else { Self::join(mpi, [&run], [byte_offset])? }.commit()
        }
    }

    /// An element of `size` bytes that MPI can move but not compute with.
    pub(super) fn opaque(mpi: &'static Mpi, size: i64) -> Result<Self> {
        // SAFETY: each element is the caller's live datatype, a predefined one, or one made here.
        unsafe {
            Self::repeat(mpi, Pattern::adjacent(mpi.constant(MPISHIM_BYTE), 1), size)?.commit()
        }
    }

    /// All of `layout`, whose elements have the live datatype `element` and are `size` bytes long.
    ///
    /// # Safety
    /// The datatype is live.
    pub(super) unsafe fn strided(
        mpi: &'static Mpi,
        element: Raw,
        size: i64,
        layout: &Layout,
    ) -> Result<Self> {
        // SAFETY: each element is the caller's live datatype, a predefined one, or one made here.
        unsafe {
            let run = layout.run() as i64 / size;
            let long_run = || Self::repeat(mpi, Pattern::adjacent(element, size), run);
            let mut inner = (run > c_int::MAX.into()).then(long_run).transpose()?;
            for dim in layout.dims().iter().rev() {
                let (element, block) =
                    inner.as_ref().map_or((element, run as c_int), |inner| (inner.raw, 1));
                inner = Some(Self::repeat(
                    mpi,
                    Pattern::spaced(element, block, dim.stride as i64),
                    dim.len as i64,
                )?);
            }
            inner.map_or_else(long_run, Ok)?.commit()
        }
    }

    /// # Safety
    /// The pattern's element is a live datatype.
    unsafe fn repeat(mpi: &'static Mpi, pattern: Pattern, count: i64) -> Result<Self> {
        // SAFETY: each element is the caller's live datatype, a predefined one, or one made here.
        unsafe {
            let Pattern { element, block, stride, adjacent } = pattern;
            if stride == -1 && count > 1 && !adjacent {
                return Self::backwards(mpi, pattern, count);
            }
            let Ok(count) = c_int::try_from(count) else {
                let (piece, pieces) = (Self::repeat(mpi, pattern, PIECE)?, count / PIECE);
                let body = Self::repeat(
                    mpi,
                    Pattern { element: piece.raw, block: 1, stride: stride * PIECE, adjacent },
                    pieces,
                )?;
                return match count % PIECE {
                    0 => Ok(body),
                    rest => Self::join(
                        mpi,
                        [&body, &Self::repeat(mpi, pattern, rest)?],
                        [0, pieces * PIECE * stride],
                    ),
                };
            };
            let raw = output(|new| {
                if adjacent {
                    mpi.PMPI_Type_contiguous(count, element, new)
                } else {
                    mpi.PMPI_Type_create_hvector(count, block, stride, element, new)
                }
            })?;
            Ok(Self { mpi, raw })
        }
    }

    /// Steps of -1 byte, which Open MPI takes for "the extent", as pairs that step by -2.
    ///
    /// # Safety
    /// The pattern's element is a live datatype.
    unsafe fn backwards(mpi: &'static Mpi, pattern: Pattern, count: i64) -> Result<Self> {
        // SAFETY: each element is the caller's live datatype, a predefined one, or one made here.
        unsafe {
            let one = Self::repeat(mpi, Pattern { stride: 0, ..pattern }, 1)?;
            let pair = Self::join(mpi, [&one, &one], [0, -1])?;
            let pairs = Self::repeat(mpi, Pattern::spaced(pair.raw, 1, -2), count / 2)?;
            if count % 2 == 0 { Ok(pairs) } else { Self::join(mpi, [&pairs, &one], [0, 1 - count]) }
        }
    }

    fn join<const N: usize>(
        mpi: &'static Mpi,
        parts: [&Self; N],
        offsets: [i64; N],
    ) -> Result<Self> {
        // SAFETY: the parts are live.
        unsafe { Self::structure(mpi, &[1; N], &offsets, &parts.map(Self::raw)) }
    }

    /// These blocks, in records that start `extent` bytes apart.
    ///
    /// # Safety
    /// Their datatypes are live.
    pub(crate) unsafe fn record(mpi: &'static Mpi, blocks: &[Block], extent: i64) -> Result<Self> {
        // SAFETY: each datatype is the caller's live one, or one made here.
        unsafe {
            let long = |&Block { count, datatype, .. }| {
                (count > c_int::MAX.into()).then(|| Self::run(mpi, datatype, count, 0)).transpose()
            };
            let runs = try_vec(blocks.iter().map(long))?;
            let parts = blocks.iter().zip(&runs).map(|(block, run)| {
                run.as_ref().map_or((block.count as c_int, block.datatype), |run| (1, run.raw))
            });
            let counts = try_vec(parts.clone().map(|(count, _)| Ok(count)))?;
            let types = try_vec(parts.map(|(_, datatype)| Ok(datatype)))?;
            let offsets = try_vec(blocks.iter().map(|block| Ok(block.offset)))?;
            let fields = Self::structure(mpi, &counts, &offsets, &types)?;
            let raw = output(|new| mpi.PMPI_Type_create_resized(fields.raw, 0, extent, new))?;
            Self { mpi, raw }.commit()
        }
    }

    /// # Safety
    /// The datatypes are live, and the lists have one length.
    unsafe fn structure(
        mpi: &'static Mpi,
        counts: &[c_int],
        offsets: &[i64],
        types: &[Raw],
    ) -> Result<Self> {
        let (length, types) = (types.len() as c_int, mpi.handle_array(types)?);
        // SAFETY: the caller's promise.
        let raw = output(|new| unsafe {
            mpi.PMPI_Type_create_struct(
                length,
                counts.as_ptr(),
                offsets.as_ptr(),
                types.as_ptr().cast(),
                new,
            )
        })?;
        Ok(Self { mpi, raw })
    }

    fn commit(mut self) -> Result<Self> {
        // SAFETY: the datatype is ours and live.
        unsafe { self.mpi.PMPI_Type_commit(&mut self.raw) }.map(|()| self)
    }
}

impl Drop for Derived {
    fn drop(&mut self) {
        if !self.mpi.is_finalized() {
            // SAFETY: the datatype is ours. MPI keeps it for any operation or type that still uses it.
            let _ = unsafe { self.mpi.PMPI_Type_free(&mut self.raw) };
        }
    }
}
