//! Statuses. The host's private fields, which hold the count, are kept as they are in the guest's.

use mpishim_mpi::Constant::{STATUS_IGNORE, STATUSES_IGNORE};
use mpishim_mpi::{MPICH, OPEN_MPI, Role, STANDARD, Status, StatusLayout};

use super::guest::{Face, Guest};
use super::outputs::UNWRITTEN;
use super::requests::Completed;
use crate::failure::Result;
use crate::scratch::Scratch;

/// So many statuses are filled without a call.
const FEW: usize = 4;

/// The public fields, in their order.
pub const FIELDS: [Role; 3] = [Role::Rank, Role::Tag, Role::Error];

/// Calls a function with the host's layout as a constant last argument.
macro_rules! with_layout {
    ($face:expr, $function:path, $($argument:expr),*) => {
        match $face.mpi.abi.status.ints {
            ints if ints == MPICH.status.ints => $function($($argument,)* MPICH.status),
            ints if ints == OPEN_MPI.status.ints => $function($($argument,)* OPEN_MPI.status),
            _ => $function($($argument,)* STANDARD.status),
        }
    };
}

impl<G: Guest> Face<G> {
    const STATUS: StatusLayout = G::ABI.status;
    const HAS_STANDARD_STATUS: bool = Self::STATUS.ints == STANDARD.status.ints;

    /// Open MPI's private fields are a flag of cancellation and a 64-bit count. An MPICH guest has
    /// room for two words, so there the flag goes below the count's upper half, as MPICH has it.
    #[inline(always)]
    fn must_pack(host: StatusLayout) -> bool {
        Self::STATUS.ints == MPICH.status.ints && host.ints == OPEN_MPI.status.ints
    }

    /// `Face::new` has made sure that the host uses no more words than the guest has.
    #[inline(always)]
    unsafe fn copy_words(from: *const i32, to: *mut i32, host: StatusLayout) {
        for index in 0..host.ints.min(Self::STATUS.ints) - FIELDS.len() {
            // One at a time: a wide load would wait for the narrow stores that MPI has just made.
            *to.add(index) = from.add(index).read_volatile();
        }
    }

    #[inline(always)]
    unsafe fn private_back(native: *const i32, given: *mut i32, host: StatusLayout) {
        let (from, to) = (native.add(host.private), given.add(Self::STATUS.private));
        if !Self::must_pack(host) {
            return Self::copy_words(from, to, host);
        }
        let count = from.add(1).cast::<u64>().read_unaligned();
        let upper = count >> 32 << 1 | u64::from(*from != 0);
        to.cast::<u64>().write_unaligned(upper << 32 | count & 0xffff_ffff);
    }

    #[inline(always)]
    unsafe fn private_to_host(given: *const i32, native: *mut i32, host: StatusLayout) {
        let (from, to) = (given.add(Self::STATUS.private), native.add(host.private));
        if !Self::must_pack(host) {
            return Self::copy_words(from, to, host);
        }
        let packed = from.cast::<u64>().read_unaligned();
        *to = (packed >> 32 & 1) as i32;
        // In one store, since MPI's load of the count would wait for two.
        to.add(1).cast::<u64>().write_unaligned(packed >> 33 << 32 | packed & 0xffff_ffff);
    }

    #[inline(always)]
    pub fn is_status(&self, given: *const Status) -> bool {
        !given.is_null() && given as isize != self.value(STATUS_IGNORE)
    }

    /// For a function that touches only the private fields. Where it can, it gives a pointer that puts
    /// the host's on the guest's.
    #[inline(always)]
    pub(super) unsafe fn private_fields(
        &self,
        given: *mut Status,
        room: &mut Status,
    ) -> *mut Status {
        if !self.is_status(given) {
            return std::ptr::null_mut();
        }
        if Self::HAS_STANDARD_STATUS {
            let private = given.cast::<i32>().add(Self::STATUS.private);
            return private.wrapping_sub(self.mpi.abi.status.private).cast();
        }
        let native = room.0.as_mut_ptr();
        with_layout!(self, Self::private_to_host, given.cast(), native);
        native.cast()
    }

    #[inline(always)]
    pub(super) unsafe fn private_fields_back(&self, native: *const Status, given: *mut Status) {
        if !Self::HAS_STANDARD_STATUS && self.is_status(given) {
            with_layout!(self, Self::private_back, native.cast(), given.cast());
        }
    }

    /// The host's form of a status that it may write, whole or in part.
    #[inline(always)]
    pub(super) unsafe fn status(&self, given: *mut Status, room: &mut Status) -> *mut Status {
        if !self.is_status(given) {
            return self.pointer(given, [STATUS_IGNORE]);
        }
        *room = self.unwritten_status;
        room
    }

    #[inline(always)]
    pub unsafe fn status_back(&self, native: *const Status, given: *mut Status) {
        if self.is_status(given) {
            self.copy_one_back(native.cast(), given.cast());
        }
    }

    #[inline(always)]
    pub(super) unsafe fn statuses(
        &self,
        given: *mut Status,
        count: i64,
        scratch: &mut Scratch,
    ) -> Result<*mut Status> {
        if !self.is_status(given) {
            return Ok(self.pointer(given, [STATUSES_IGNORE]));
        }
        let (count, size) = (count.max(0) as usize, 4 * self.mpi.abi.status.ints);
        if count <= FEW {
            let native = scratch.allocate(FEW, size_of::<Status>())?.cast::<[Status; FEW]>();
            *native = [Status([UNWRITTEN.0 as i32; 8]); FEW];
            return Ok(native.cast());
        }
        let native = scratch.allocate(count, size)?;
        native.cast::<u8>().write_bytes(UNWRITTEN.0 as u8, count * size);
        Ok(native.cast())
    }

    #[inline(always)]
    pub(super) unsafe fn statuses_back(
        &self,
        native: *const Status,
        count: i64,
        given: *mut Status,
        completed: Completed,
    ) {
        if self.is_status(given) {
            let count = completed.statuses(count.max(0) as usize);
            with_layout!(self, Self::copy_back, self, native.cast(), count, given.cast());
        }
    }

    #[inline(never)]
    unsafe fn copy_one_back(&self, native: *const i32, given: *mut i32) {
        with_layout!(self, Self::copy_back, self, native, 1, given);
    }

    /// Copies the private fields, and the public ones that were written.
    #[inline(always)]
    unsafe fn copy_back(
        &self,
        native: *const i32,
        count: usize,
        given: *mut i32,
        host: StatusLayout,
    ) {
        for index in 0..count {
            let (from, to) = (native.add(index * host.ints), given.add(index * Self::STATUS.ints));
            Self::private_back(from, to, host);
            let (from, to) = (from.add(host.source), to.add(Self::STATUS.source));
            self.field_back(Role::Rank, *from, to);
            self.field_back(Role::Tag, *from.add(1), to.add(1));
            self.field_back(Role::Error, *from.add(2), to.add(2));
        }
    }

    #[inline(always)]
    unsafe fn field_back(&self, role: Role, native: i32, given: *mut i32) {
        #[cold]
        unsafe fn special<G: Guest>(face: &Face<G>, role: Role, native: i32, given: *mut i32) {
            *given = face.code_back(role, native);
        }
        if self.is_ordinary(role, native) {
            *given = native;
        } else if native != UNWRITTEN.0 as i32 {
            special(self, role, native, given);
        }
    }

    /// Translates all the fields.
    pub unsafe fn status_to_host(&self, given: *const Status, native: *mut Status) {
        let (given, native, host) =
            (given.cast::<i32>(), native.cast::<i32>(), self.mpi.abi.status);
        with_layout!(self, Self::private_to_host, given, native);
        for (at, role) in FIELDS.into_iter().enumerate() {
            let value = *given.add(Self::STATUS.source + at);
            *native.add(host.source + at) = self.to_host(role, value).unwrap_or(value);
        }
    }
}
