//! A short strided array, which a blocking call can stage on its stack.

use std::ffi::c_int;
use std::mem::MaybeUninit;

use super::layout::Dim;
use super::pack::{copy_line, pack, unpack};
use super::view::{Item, View};
use crate::mpi::{Mpi, Raw};

/// No MPI is faster with a datatype up to here.
const MOST_BYTES: usize = 2048;

type Room = MaybeUninit<[u128; MOST_BYTES / 16]>;

/// Some elements of a predefined datatype, in host memory that needs no pin and no wait.
#[derive(Clone, Copy)]
pub(crate) struct Short<'a> {
    view: &'a View<'a>,
    datatype: Raw,
}

impl View<'_> {
    #[inline(always)]
    pub(crate) fn short(&self, mpi: &Mpi) -> Option<Short<'_>> {
        let Item::Element(element) = self.item else { return None };
        let suits = (1..=MOST_BYTES as i64).contains(&(self.count() * element.size))
            && self.is_idle_host_memory()
            && self.buffer.allocation == 0
            && !self.is_excerpt();
        Some(Short { view: self, datatype: mpi.constant(element.datatype.filter(|_| suits)?) })
    }
}

impl Short<'_> {
    pub(crate) const ROOM: Room = MaybeUninit::uninit();

    #[inline(always)]
    pub(crate) fn item_size(self) -> i64 {
        self.view.item_size()
    }

    #[inline(always)]
    pub(crate) fn nbytes(self) -> i64 {
        self.view.count() * self.item_size()
    }

    /// The count and the datatype of its packed copy.
    #[inline(always)]
    pub(crate) fn elements(self) -> (c_int, Raw) {
        (self.view.count() as c_int, self.datatype)
    }

    /// The one dimension of a row or a column.
    #[inline(always)]
    fn line(self) -> Option<Dim> {
        let buffer = self.view.buffer;
        (buffer.ndim == 1)
            .then(|| Dim { len: buffer.shape[0] as usize, stride: buffer.strides[0] as isize })
    }

    /// # Safety
    /// The user's memory can be read.
    #[inline(always)]
    pub(crate) unsafe fn pack(self, room: &mut Room) {
        let (user, room) = (self.view.address(), room.as_mut_ptr().cast());
        // SAFETY: the caller's promise, and the room is large enough for any short array.
        unsafe {
            match self.line() {
                Some(dim) => copy_line::<true>(self.item_size() as usize, dim, user, room),
                None => pack(&self.view.layout(), user, room),
            }
        }
    }

    /// Writes back the first `nbytes` of a packed copy.
    ///
    /// # Safety
    /// The user's memory can be written, and the room has those bytes.
    #[inline(always)]
    pub(crate) unsafe fn unpack(self, room: &Room, nbytes: i64) {
        let (user, room) = (self.view.address(), room.as_ptr().cast::<u8>().cast_mut());
        match self.line().filter(|_| nbytes == self.nbytes()) {
            // SAFETY: the caller's promise.
            Some(dim) => unsafe { copy_line::<false>(self.item_size() as usize, dim, user, room) },
            None => {
                let bytes = 0..nbytes.clamp(0, self.nbytes()) as usize;
                let _ = self.view.layout().parts(bytes, &mut |offset, packed, part| {
                    // SAFETY: the caller's promise, and this is a part of those bytes.
                    unsafe { unpack(part, user.wrapping_offset(offset), room.add(packed)) };
                    Ok(())
                });
            }
        }
    }
}
