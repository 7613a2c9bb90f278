//! Copies between strided host memory and a packed copy of it in logical order.

use std::ptr::copy_nonoverlapping;

use super::layout::{Dim, Layout};
use crate::constants::MPISHIM_MAX_DIMS;

/// Gathers `layout` from `strided` into `packed`.
///
/// # Safety
/// `strided` is readable over the layout, `packed` is writable for its size, and they are apart.
pub(crate) unsafe fn pack(layout: &Layout, strided: *const u8, packed: *mut u8) {
    // SAFETY: the caller's promise; packing never writes to `strided`.
    unsafe { copy::<true>(layout, Cursor { strided: strided.cast_mut(), packed }) }
}

/// Scatters `packed` over `layout` at `strided`, and writes no byte between its elements.
///
/// # Safety
/// `strided` is writable over the layout, `packed` is readable for its size, and they are apart.
pub(crate) unsafe fn unpack(layout: &Layout, strided: *mut u8, packed: *const u8) {
    // SAFETY: the caller's promise; unpacking never writes to `packed`.
    unsafe { copy::<false>(layout, Cursor { strided, packed: packed.cast_mut() }) }
}

/// A dimension, with its step in bytes on either side of the copy.
#[derive(Clone, Copy)]
struct Axis {
    len: usize,
    strided: isize,
    packed: isize,
}

/// The same element on either side of the copy.
#[derive(Clone, Copy)]
struct Cursor {
    strided: *mut u8,
    packed: *mut u8,
}

impl Cursor {
    #[inline(always)]
    fn step(self, axis: Axis, steps: usize) -> Self {
        Self {
            strided: self.strided.wrapping_offset(axis.strided.wrapping_mul(steps as isize)),
            packed: self.packed.wrapping_offset(axis.packed.wrapping_mul(steps as isize)),
        }
    }

    /// The source and the destination.
    #[inline(always)]
    fn ends<const PACK: bool>(self) -> (*const u8, *mut u8) {
        if PACK { (self.strided, self.packed) } else { (self.packed, self.strided) }
    }
}

/// Copies the runs of the two innermost axes.
type Kernel = unsafe fn(run: usize, rows: Axis, columns: Axis, at: Cursor);

/// Runs longer than a cache line waste little of one, in whatever order they are visited.
const LONGEST_TILED_RUN: usize = 64;

/// # Safety
/// As for [`pack`] or [`unpack`].
unsafe fn copy<const PACK: bool>(layout: &Layout, at: Cursor) {
    let run = layout.run();
    if layout.dims().is_empty() {
        let (from, to) = at.ends::<PACK>();
        if run > 0 {
            // SAFETY: both sides hold the one run.
            unsafe { copy_nonoverlapping(from, to, run) };
        }
        return;
    }
    // A leading axis of one step gives a one-dimensional layout its rows.
    let mut axes = [Axis { len: 1, strided: 0, packed: 0 }; MPISHIM_MAX_DIMS + 1];
    let axes = &mut axes[..=layout.dims().len()];
    let mut packed = run as isize;
    for (axis, &Dim { len, stride }) in axes[1..].iter_mut().zip(layout.dims()).rev() {
        *axis = Axis { len, strided: stride, packed };
        packed *= len as isize;
    }
    let last = axes.len() - 1;
    let nearest = (1..=last)
        .filter(|&axis| axes[axis].strided != 0)
        .min_by_key(|&axis| axes[axis].strided.abs());
    let transposed =
        nearest.filter(|&axis| axis != last && axes[last].strided != 0 && run <= LONGEST_TILED_RUN);
    if let Some(axis) = transposed {
        axes[axis..last].rotate_left(1);
    }
    let kernel = kernel::<PACK>(run, transposed.is_some());
    // SAFETY: the axes are the layout's, at most reordered.
    unsafe { walk(kernel, run, axes, at) }
}

fn kernel<const PACK: bool>(run: usize, transposed: bool) -> Kernel {
    fn of<R: Run, const PACK: bool>(transposed: bool) -> Kernel {
        if transposed { tiles::<R, PACK> } else { plane::<R, PACK> }
    }
    match run {
        1 => of::<Exactly<u8>, PACK>(transposed),
        2 => of::<Exactly<u16>, PACK>(transposed),
        4 => of::<Exactly<u32>, PACK>(transposed),
        8 => of::<Exactly<u64>, PACK>(transposed),
        16 => of::<Exactly<[u64; 2]>, PACK>(transposed),
        3 => of::<UpToTwice<2>, PACK>(transposed),
        5..8 => of::<UpToTwice<4>, PACK>(transposed),
        9..16 => of::<UpToTwice<8>, PACK>(transposed),
        17..=32 => of::<UpToTwice<16>, PACK>(transposed),
        33..=64 => of::<UpToTwice<32>, PACK>(transposed),
        _ => plane::<Long, PACK>,
    }
}

/// # Safety
/// Every run that `axes` reach from `at` is valid on both sides, as for all that follows.
unsafe fn walk(kernel: Kernel, run: usize, axes: &[Axis], at: Cursor) {
    match *axes {
        // SAFETY: these are the caller's axes.
        [rows, columns] => unsafe { kernel(run, rows, columns, at) },
        [outer, ref inner @ ..] => {
            for index in 0..outer.len {
                // SAFETY: `index` is within the outer axis.
                unsafe { walk(kernel, run, inner, at.step(outer, index)) };
            }
        }
        [] => {}
    }
}

/// How to copy runs of some lengths without calling `memcpy` for each.
trait Run {
    /// The length, if the type fixes it.
    const FIXED: Option<usize> = None;

    /// # Safety
    /// Both ends are valid for `len` bytes, which is a length that the type is for.
    unsafe fn copy(ends: (*const u8, *mut u8), len: usize);
}

/// Runs that are one `T`.
struct Exactly<T>(T);
/// Runs of `N` to `2 * N` bytes, as two moves that may overlap.
struct UpToTwice<const N: usize>;
struct Long;

impl<T> Run for Exactly<T> {
    const FIXED: Option<usize> = Some(size_of::<T>());

    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), _: usize) {
        // SAFETY: the run is one `T` long.
        unsafe { to.cast::<T>().write_unaligned(from.cast::<T>().read_unaligned()) }
    }
}

impl<const N: usize> Run for UpToTwice<N> {
    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), len: usize) {
        // SAFETY: `len` is at least `N`, so both moves are inside the run.
        unsafe {
            copy_nonoverlapping(from, to, N);
            copy_nonoverlapping(from.add(len - N), to.add(len - N), N);
        }
    }
}

impl Run for Long {
    #[inline(always)]
    unsafe fn copy((from, to): (*const u8, *mut u8), len: usize) {
        // SAFETY: the caller's promise.
        unsafe { copy_nonoverlapping(from, to, len) }
    }
}

/// Copies row after row.
unsafe fn plane<R: Run, const PACK: bool>(run: usize, rows: Axis, columns: Axis, at: Cursor) {
    let run = R::FIXED.unwrap_or(run);
    let size = run as isize;
    let with = |strided| Axis { len: columns.len, strided, packed: size };
    for row in 0..rows.len {
        let at = at.step(rows, row);
        // SAFETY: each arm copies the same row; a constant stride lets the compiler vectorise it.
        unsafe {
            match R::FIXED {
                Some(..=8) if PACK && columns.strided == 2 * size => {
                    line::<R, PACK>(run, with(2 * size), at)
                }
                Some(..=8) if columns.strided == -size => line::<R, PACK>(run, with(-size), at),
                _ => unrolled::<R, PACK>(run, with(columns.strided), at),
            }
        }
    }
}

#[inline(always)]
unsafe fn line<R: Run, const PACK: bool>(run: usize, axis: Axis, at: Cursor) {
    for index in 0..axis.len {
        // SAFETY: `index` is within the axis.
        unsafe { R::copy(at.step(axis, index).ends::<PACK>(), run) };
    }
}

#[inline(always)]
unsafe fn unrolled<R: Run, const PACK: bool>(run: usize, axis: Axis, mut at: Cursor) {
    const UNROLL: usize = 8;
    for _ in 0..axis.len / UNROLL {
        // SAFETY: at least `UNROLL` steps are left.
        unsafe { line::<R, PACK>(run, Axis { len: UNROLL, ..axis }, at) };
        at = at.step(axis, UNROLL);
    }
    // SAFETY: these are the steps that are left.
    unsafe { line::<R, PACK>(run, Axis { len: axis.len % UNROLL, ..axis }, at) };
}

/// Copies a plane whose rows are near each other in the strided array, a square at a time, so that
/// each cache line is used up on both sides before it is evicted.
unsafe fn tiles<R: Run, const PACK: bool>(run: usize, rows: Axis, columns: Axis, at: Cursor) {
    const SIDE: usize = 32;
    let (outer, inner) = if PACK { (rows, columns) } else { (columns, rows) };
    for i in (0..outer.len).step_by(SIDE) {
        for j in (0..inner.len).step_by(SIDE) {
            let part = Axis { len: SIDE.min(inner.len - j), ..inner };
            for i in i..outer.len.min(i + SIDE) {
                // SAFETY: the tile is clipped to both axes.
                unsafe { unrolled::<R, PACK>(run, part, at.step(outer, i).step(inner, j)) };
            }
        }
    }
}
