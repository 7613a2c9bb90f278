//! Strings, which Fortran pads with blanks and C ends with a zero.

use std::ffi::c_char;

use mpishim_mpi::Constant::MAX_LIBRARY_VERSION_STRING;
use mpishim_mpi::STANDARD;
use smallvec::SmallVec;

use crate::arguments::Ref;
use crate::errors::{Result, with_room};

/// A string argument, or the first of an array of them.
#[derive(Clone, Copy)]
pub struct Text {
    pub start: Ref<u8>,
    length: usize,
}

/// A copy for C.
pub struct Terminated(SmallVec<[u8; 64]>);

impl Terminated {
    pub fn pointer(&mut self) -> *mut c_char {
        self.0.as_mut_ptr().cast()
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }
}

impl Text {
    pub fn new(start: Ref<u8>, length: usize) -> Self {
        Self { start, length }
    }

    /// Another string of the array, from 0.
    pub fn at(self, index: usize) -> Self {
        Self { start: self.start.at(index * self.length), ..self }
    }

    #[inline(always)]
    fn without_blanks<'a>(self, keeps_leading_blanks: bool) -> &'a [u8] {
        let mut text = self.start.items(self.length);
        while let [rest @ .., b' '] = text {
            text = rest;
        }
        while let ([b' ', rest @ ..], false) = (text, keeps_leading_blanks) {
            text = rest;
        }
        text
    }

    fn copy(self, keeps_leading_blanks: bool) -> Result<Terminated> {
        let text = self.without_blanks(keeps_leading_blanks);
        let mut copy = SmallVec::from_buf([0; 64]);
        if text.len() >= copy.len() {
            copy = SmallVec::from_vec(with_room(text.len() + 1)?);
            copy.resize(text.len() + 1, 0);
        }
        copy[..text.len()].copy_from_slice(text);
        Ok(Terminated(copy))
    }

    /// Without trailing blanks.
    pub fn trimmed(self) -> Result<Terminated> {
        self.copy(true)
    }

    /// Without blanks at either end.
    pub fn stripped(self) -> Result<Terminated> {
        self.copy(false)
    }

    /// The fast path of `stripped`, for a string that fits the room. That is all zeros.
    #[inline(always)]
    pub fn stripped_into(self, room: &mut [u8; 64]) -> Option<*mut c_char> {
        let text = self.without_blanks(false);
        room[..63].get_mut(..text.len())?.copy_from_slice(text);
        Some(room.as_mut_ptr().cast())
    }

    /// As much of a length as the string holds.
    pub fn fit(self, length: i32) -> i32 {
        length.min(self.length.try_into().unwrap_or(i32::MAX))
    }
}

/// Room for a string that MPI writes.
pub struct Reply {
    fortran: Text,
    room: Vec<u8>,
}

impl Reply {
    /// The longest that MPI gives, with its terminator.
    pub const MOST: i32 = STANDARD.number(MAX_LIBRARY_VERSION_STRING).unwrap() as i32;

    pub fn new(fortran: Text) -> Result<Self> {
        let mut room = with_room(Self::MOST as usize)?;
        room.resize(Self::MOST as usize, 0);
        Ok(Self { fortran, room })
    }

    pub fn pointer(&mut self) -> *mut c_char {
        self.room.as_mut_ptr().cast()
    }

    pub fn give(&self) -> Result<()> {
        let padded =
            self.room.iter().copied().take_while(|it| *it != 0).chain(std::iter::repeat(b' '));
        for (index, byte) in padded.take(self.fortran.length).enumerate() {
            self.fortran.start.at(index).set(byte);
        }
        Ok(())
    }
}
