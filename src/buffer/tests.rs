//! Random layouts against a naive loop over their elements.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Buffer;
use super::layout::{Dim, Layout};
use super::pack::{STREAMED_BYTES, changes, pack, unpack};
use crate::constants::*;

/// An array as a user describes it.
#[derive(Clone, Debug)]
struct Array {
    item: usize,
    dims: Vec<Dim>,
}

impl Array {
    fn layout(&self) -> Layout {
        Layout::new(self.item, self.dims.iter().copied())
    }

    /// The offset of every byte, in logical order.
    fn bytes(&self) -> Vec<isize> {
        let dims = self.dims.iter().copied().chain([Dim { len: self.item, stride: 1 }]);
        dims.fold(vec![0], |offsets, dim| {
            offsets
                .iter()
                .flat_map(|offset| {
                    (0..dim.len as isize).map(move |index| offset + index * dim.stride)
                })
                .collect()
        })
    }

    /// Noise with a margin around the array, and the index of the array's first element in it.
    fn memory(&self) -> (Vec<u8>, usize) {
        const MARGIN: usize = 67;
        let bytes = self.bytes();
        let (low, high) = (bytes.iter().min().unwrap_or(&0), bytes.iter().max().unwrap_or(&0));
        (noise(high.abs_diff(*low) + 2 * MARGIN, 1), low.unsigned_abs() + MARGIN)
    }
}

fn noise(len: usize, seed: u64) -> Vec<u8> {
    let word = |index: u64| (index + (seed << 32)).wrapping_mul(index | 1);
    (0..len as u64).map(|index| (mpishim_mpi::hash::scatter(word(index)) >> 56) as u8).collect()
}

fn bytes_of(layout: &Layout, from: isize) -> Vec<isize> {
    let array = Array { item: layout.run(), dims: layout.dims().to_vec() };
    array.bytes().iter().map(|offset| offset + from).collect()
}

/// Slices of a dense array, stepped, reversed and transposed: their elements never overlap.
fn slices(
    item: impl Strategy<Value = usize>,
    ndim: std::ops::Range<usize>,
    len: usize,
) -> impl Strategy<Value = Array> {
    let step = prop::sample::select(vec![1, 1, 1, 2, 2, 3, -1, -2_isize]);
    let axes = prop::collection::vec((1..=len, step, 0..3_usize, any::<u8>()), ndim);
    (item, axes, any::<bool>()).prop_map(|(item, axes, transposed)| {
        let mut unit = item;
        let mut dims: Vec<_> = (axes.iter())
            .map(|&(len, step, padding, key)| {
                let dim = Dim { len, stride: step * unit as isize };
                unit *= len * step.unsigned_abs() + padding / 2;
                (key, dim)
            })
            .collect();
        dims.reverse();
        if transposed {
            dims.sort_by_key(|&(key, _)| key);
        }
        Array { item, dims: dims.into_iter().map(|(_, dim)| dim).collect() }
    })
}

fn sizes() -> impl Strategy<Value = usize> {
    prop::sample::select(vec![1, 2, 4, 8, 16])
}

fn distinct() -> impl Strategy<Value = Array> {
    prop_oneof![
        4 => slices(sizes(), 0..6, 4),
        4 => slices(1..70_usize, 1..3, 11),
        4 => slices(sizes(), 2..3, 90),
        1 => slices(sizes(), 1..2, 9000),
    ]
}

/// Any strides at all: unaligned, zero and overlapping ones too.
fn arbitrary() -> impl Strategy<Value = Array> {
    let dim = (0..6_usize, -40..40_isize).prop_map(|(len, stride)| Dim { len, stride });
    (1..5_usize, prop::collection::vec(dim, 0..5)).prop_map(|(item, dims)| Array { item, dims })
}

fn arrays() -> impl Strategy<Value = Array> {
    prop_oneof![3 => distinct(), 1 => arbitrary()]
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn merging_keeps_every_byte_in_order(array in arrays()) {
        let (layout, bytes) = (array.layout(), array.bytes());
        prop_assert_eq!(&bytes_of(&layout, 0), &bytes);
        prop_assert_eq!(layout.is_ascending(), bytes.is_sorted_by(|a, b| a < b));
        if let (Some(&low), Some(&high)) = (bytes.iter().min(), bytes.iter().max()) {
            prop_assert_eq!(layout.span(), (low, high + 1));
        }
        prop_assert_eq!(layout.dims().is_empty(), bytes.iter().copied().eq(0..bytes.len() as isize));
    }

    #[test]
    fn packing_gathers_in_logical_order(array in arrays()) {
        let ((memory, first), bytes) = (array.memory(), array.bytes());
        let mut packed = noise(bytes.len() + 80, 2);
        let mut expected = packed.clone();
        for (index, &offset) in bytes.iter().enumerate() {
            expected[41 + index] = memory[first.wrapping_add_signed(offset)];
        }
        // SAFETY: both vectors were sized for the array.
        unsafe { pack(&array.layout(), memory.as_ptr().add(first), packed.as_mut_ptr().add(41)) };
        prop_assert!(packed == expected);
    }

    #[test]
    fn unpacking_writes_the_elements_and_nothing_else(array in distinct()) {
        let ((mut memory, first), bytes) = (array.memory(), array.bytes());
        let (packed, mut expected) = (noise(bytes.len(), 2), memory.clone());
        for (&byte, &offset) in packed.iter().zip(&bytes) {
            expected[first.wrapping_add_signed(offset)] = byte;
        }
        // SAFETY: both vectors were sized for the array.
        unsafe { unpack(&array.layout(), memory.as_mut_ptr().add(first), packed.as_ptr()) };
        prop_assert!(memory == expected);
    }

    #[test]
    fn the_parts_of_a_range_are_its_bytes(array in arrays(), ends in any::<[prop::sample::Index; 2]>()) {
        let (bytes, mut found) = (array.bytes(), Vec::new());
        let mut ends = ends.map(|end| end.index(bytes.len() + 1));
        ends.sort();
        let layout = array.layout().stored().unwrap().get();
        layout.parts(ends[0]..ends[1], &mut |offset, packed, part| {
            assert_eq!(packed, ends[0] + found.len());
            found.extend(bytes_of(part, offset));
            Ok(())
        }).unwrap();
        prop_assert_eq!(found, &bytes[ends[0]..ends[1]]);
    }

    #[test]
    fn memory_order_is_a_permutation(array in arrays()) {
        let order = array.layout().memory_order();
        prop_assert!(order.sorted.dims().iter().all(|dim| dim.stride > 0));
        let copy = bytes_of(&order.sorted, order.offset);
        let found = bytes_of(&order.packed, order.packed_offset).into_iter().map(|index| copy[index as usize]);
        prop_assert!(found.eq(array.bytes()));
    }

    #[test]
    fn a_section_is_a_range_of_the_elements(
        array in slices(Just(4), 0..5, 4),
        ends in any::<[prop::sample::Index; 2]>(),
    ) {
        let ((mut memory, first), bytes) = (array.memory(), array.bytes());
        let (shape, strides): (Vec<_>, Vec<_>) = array.dims.iter().map(|dim| (dim.len as i64, dim.stride as i64)).unzip();
        let address = memory[first..].as_mut_ptr();
// SAFETY: the test's memory outlives the buffer.
        let buffer = unsafe { Buffer::strided(address, MPISHIM_ELEMENT_INT32, &shape, Some(&strides), 0) }.unwrap();
        let start = ends[0].index(bytes.len() / 4 + 1);
        let count = ends[1].index(bytes.len() / 4 - start + 1);
        let part = buffer.view().unwrap().section(count as i64, start as i64, None).unwrap();
        let view = part.view().unwrap();
        let (anchor, origin) = view.anchor();
        let held = bytes_of(&view.layout(), anchor.addr().wrapping_sub(address.addr()) as isize);
        prop_assert_eq!(view.count() as usize, count);
        prop_assert_eq!(&held[origin as usize..][..4 * count], &bytes[4 * start..][..4 * count]);
        // Whole rows are an array, and an excerpt holds at most two rows more than it needs.
        let row = array.dims.first().map_or(1, |dim| bytes.len() / 4 / dim.len.max(1)).max(1);
        prop_assert!(!view.is_excerpt() || (count > 1 && (start % row != 0 || count % row != 0)));
        prop_assert!(held.len() <= 4 * (count + 2 * row));
    }

    #[test]
    fn changes_are_exactly_the_bytes_that_differ(edits in prop::collection::vec(prop::bool::weighted(0.03), 0..300)) {
        let old = noise(edits.len(), 1);
        let new: Vec<_> = old.iter().zip(&edits).map(|(byte, &edit)| byte ^ u8::from(edit)).collect();
        prop_assert!(changes(&new, &old).flatten().eq((0..edits.len()).filter(|&at| edits[at])));
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn overlap_is_exact(array in arbitrary()) {
        let bytes = array.bytes();
        prop_assert_eq!(array.layout().overlaps_itself(), bytes.iter().collect::<HashSet<_>>().len() < bytes.len());
    }
}

#[test]
fn a_huge_interleaved_layout_is_judged_without_visiting_it() {
    let layout =
        |stride| Layout::new(8, [Dim { len: 2, stride }, Dim { len: 1 << 50, stride: 16 }]);
    assert!(!layout(24).overlaps_itself());
    assert!(layout(28).overlaps_itself());
}

#[test]
fn a_transpose_that_bypasses_the_cache_is_right_at_any_alignment() {
    for (item, rows, padding, first) in [(8, 1031, 0, 0), (8, 37, 3, 5), (16, 1027, 1, 24)] {
        let columns = STREAMED_BYTES / (item * rows) + 3;
        let pitch = (rows + padding) * item;
        let dims = [(rows, item), (columns, pitch)];
        let layout = Layout::new(item, dims.map(|(len, step)| Dim { len, stride: step as isize }));
        let places = (0..rows * columns)
            .map(|index| (index * item, first + index / columns * item + index % columns * pitch));
        let (mut memory, mut packed) =
            (noise(columns * pitch + 128, 1), noise(layout.nbytes() + 128, 2));

        let mut expected = packed.clone();
        for (to, from) in places.clone() {
            expected[first + to..][..item].copy_from_slice(&memory[from..][..item]);
        }
        // SAFETY: both vectors were sized for the array.
        unsafe { pack(&layout, memory.as_ptr().add(first), packed.as_mut_ptr().add(first)) };
        assert!(packed == expected, "packing {rows} rows of {item} bytes");

        let (packed, mut expected) = (noise(layout.nbytes(), 3), memory.clone());
        for (from, to) in places {
            expected[to..][..item].copy_from_slice(&packed[from..][..item]);
        }
        // SAFETY: as above.
        unsafe { unpack(&layout, memory.as_mut_ptr().add(first), packed.as_ptr()) };
        assert!(memory == expected, "unpacking {rows} rows of {item} bytes");
    }
}
