//! Handles, alone and in arrays. Where C's are `int`s, Fortran's are those. The face checks them.

use mpishim_mpi::Role;
use smallvec::SmallVec;

use crate::arguments::{Access, Number, Ref};
use crate::c::Handle;
use crate::errors::{Result, with_room};
use crate::{ABI, FAMILY};

/// Marks an output that MPI has not written.
pub const UNSET_HANDLE: Handle = 0;

unsafe extern "C" {
    safe fn mpishim_portable_guest_f2c_(abi: i32, kind: i32, integer: i32) -> Handle;
    safe fn mpishim_portable_guest_c2f_(abi: i32, kind: i32, handle: Handle) -> i32;
}

#[inline(always)]
pub fn handle<I: Number>(kind: Role, fortran: Ref<I>, _name: &str) -> Result<Handle> {
    let integer = i32::wrapping(fortran.get().into());
    Ok(match FAMILY.is_int(kind) {
        true => integer as u32 as Handle,
        false => mpishim_portable_guest_f2c_(ABI, kind.kind(), integer),
    })
}

#[inline(always)]
pub fn c2f<I: Number>(kind: Role, handle: Handle) -> I {
    I::from(match FAMILY.is_int(kind) {
        true => handle as i32,
        false => mpishim_portable_guest_c2f_(ABI, kind.kind(), handle),
    })
}

#[inline(always)]
pub fn give_handle<I: Number>(kind: Role, fortran: Ref<I>, handle: Handle) {
    fortran.set(c2f(kind, handle));
}

/// C's form of one or more handles. The face copies those that a non-blocking call keeps.
pub struct Handles<I> {
    kind: Role,
    fortran: Ref<I>,
    /// The handles for the call, and then the same as they were before it.
    words: SmallVec<[Handle; 8]>,
}

impl<I: Number> Handles<I> {
    #[inline(always)]
    pub fn new(
        kind: Role,
        fortran: Ref<I>,
        length: Result<i64>,
        access: Access,
        name: &str,
    ) -> Result<Self> {
        let (length, mut words) = (length?.max(0) as usize, SmallVec::new());
        if !FAMILY.is_int(kind) {
            if 2 * length > words.inline_size() {
                words = SmallVec::from_vec(with_room(2 * length)?);
            }
            for index in 0..length {
                let is_read = access == Access::Read;
                words.push(if is_read {
                    handle(kind, fortran.at(index), name)?
                } else {
                    UNSET_HANDLE
                });
            }
            (0..length).for_each(|it| words.push(words[it]));
        }
        Ok(Self { kind, fortran, words })
    }

    #[inline(always)]
    pub fn pointer(&mut self) -> *mut Handle {
        if FAMILY.is_int(self.kind) {
            self.fortran.address().cast()
        } else {
            self.words.as_mut_ptr()
        }
    }

    #[inline(always)]
    pub fn give(&self) {
        let (now, before) = self.words.split_at(self.words.len() / 2);
        for (index, &handle) in now.iter().enumerate().filter(|it| *it.1 != before[it.0]) {
            give_handle(self.kind, self.fortran.at(index), handle);
        }
    }
}
