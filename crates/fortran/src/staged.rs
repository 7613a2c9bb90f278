//! One array section, and the contiguous copy that stands in for it.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ops::Range;

use mpishim_sys::*;

use crate::errors::{Result, refuse, with_room};

/// A descriptor as `fortran/mpi/sections.h` gives it, the same from every compiler.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Section {
    pub address: *mut u8,
    pub element_bytes: i64,
    /// The compiler's temporary, which is gone when the call returns.
    pub is_temporary: bool,
    /// gfortran misdescribes it.
    pub is_embedded: bool,
    pub has_no_length: bool,
    /// Without the dimensions of one element. It is 0 for what is contiguous or empty.
    pub rank: i32,
    /// In all elements together.
    pub bytes: i64,
    shape: [i64; 15],
    strides: [i64; 15],
}

impl Section {
    /// Each extent, with its stride in bytes.
    pub fn dimensions(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        self.shape.into_iter().zip(self.strides).take(self.rank as usize)
    }

    /// Visits each byte that has one of these offsets in the copy. The section has gaps.
    #[inline(always)]
    fn for_each_byte(&self, offsets: Range<usize>, mut visit: impl FnMut(usize, *mut u8)) {
        let (size, end) = (self.element_bytes as usize, offsets.end.min(self.bytes as usize));
        let mut offset = offsets.start;
        while offset < end {
            let (mut index, mut element) = ((offset / size) as i64, self.address);
            let (rest_of_column, mut first) =
                (self.shape[0] - index % self.shape[0], offset % size);
            for (extent, stride) in self.dimensions() {
                element = element.wrapping_offset((index % extent * stride) as isize);
                index /= extent;
            }
            for _ in 0..rest_of_column {
                let (start, count) =
                    (element.wrapping_add(first), (size - first).min(end - offset));
                (0..count).for_each(|it| visit(offset + it, start.wrapping_add(it)));
                (offset, first) = (offset + count, 0);
                element = element.wrapping_offset(self.strides[0] as isize);
                if offset == end {
                    return;
                }
            }
        }
    }
}

fn checked(result: i32, name: &str) -> Result<()> {
    if result != OK {
        // SAFETY: the library gives a C string, which lasts until its next failure.
        let message = unsafe { CStr::from_ptr(mpishim_last_error()) }.to_string_lossy();
        refuse!(ERR_BUFFER, "{name}: {message}");
    }
    Ok(())
}

pub struct Staged {
    section: Section,
    name: &'static str,
    /// What MPI uses. Its type gives the alignment of any element.
    work: Vec<MaybeUninit<u128>>,
    /// If MPI writes: what `work` held when the operation began, or when it was last drained.
    before: Option<Vec<u8>>,
}

// SAFETY: the section is the program's memory, which any of its threads may use.
unsafe impl Send for Staged {}

impl Staged {
    pub fn new(section: Section, name: &'static str, is_written: bool) -> Result<Self> {
        let bytes = section.bytes as usize;
        let before = if is_written { Some(with_room(bytes)?) } else { None };
        let mut staged = Self { section, name, work: with_room(bytes.div_ceil(16))?, before };
        staged.fill()?;
        Ok(staged)
    }

    pub fn address(&mut self) -> *mut u8 {
        self.work.as_mut_ptr().cast()
    }

    pub fn is_written(&self) -> bool {
        self.before.is_some()
    }

    /// Has libmpishim pack the section into the copy. No operation is under way.
    pub fn fill(&mut self) -> Result<()> {
        let (it, work) = (self.section, self.address());
        // An element's bytes are the first dimension.
        let run = if it.rank == 0 { it.bytes } else { it.element_bytes };
        let (shape, strides): (Vec<_>, Vec<_>) =
            [(run, 1)].into_iter().chain(it.dimensions()).unzip();
        let (shape, strides, order) = (shape.as_ptr(), strides.as_ptr(), BUFFER_FORTRAN_ORDER);
        let (mut buffer, mut mapping) = (MaybeUninit::zeroed(), MaybeUninit::zeroed());
        let (buffer, mapping) = (buffer.as_mut_ptr(), mapping.as_mut_ptr());
        let (address, bytes, rank) = (it.address.cast(), it.bytes as usize, it.rank + 1);
        // SAFETY: the lists have `rank` items, the program keeps the section alive until the operation
        // is complete, and both the mapping and the copy hold `bytes`.
        unsafe {
            let made =
                mpishim_buffer_strided(address, ELEMENT_BYTE, rank, shape, strides, order, buffer);
            checked(made, self.name)?;
            checked(mpishim_map(buffer, MAP_READ | MAP_HOST | MAP_CONTIGUOUS, mapping), self.name)?;
            work.copy_from((*mapping).address.cast(), bytes);
            checked(mpishim_unmap(mapping), self.name)?;
        }
        if let Some(before) = &mut self.before {
            before.clear();
            // SAFETY: it has just been filled.
            before.extend_from_slice(unsafe { std::slice::from_raw_parts(work, bytes) });
        }
        Ok(())
    }

    /// Copies these bytes of a section that is being sent, which MPI has not read yet.
    pub fn refill(&mut self, offsets: Range<usize>) {
        let work = self.address();
        if !self.is_written() {
            // SAFETY: each byte is in the section, and its offset in the copy.
            self.section
                .for_each_byte(offsets, |offset, byte| unsafe { *work.add(offset) = *byte });
        }
    }

    /// Writes back those of these bytes that MPI has changed. No other byte is touched, as it would be
    /// in unpacking: it is the program's meanwhile, which may set it or give it to another receive.
    pub fn drain(&mut self, offsets: Range<usize>) {
        let work = self.address();
        let Some(before) = &mut self.before else { return };
        // SAFETY: each byte is in the section, and its offset in the copy.
        self.section.for_each_byte(offsets, |offset, byte| unsafe {
            let new = *work.add(offset);
            if new != before[offset] {
                (*byte, before[offset]) = (new, new);
            }
        });
    }
}
