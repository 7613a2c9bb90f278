//! Integers and pointers whose special values differ between ABIs.
//!
//! A constant becomes the other side's. Any other value stays as it is, unless the other side has a
//! constant with that value: then it gets one that the constants have left free. So -1 never turns
//! from a wrong tag into a wildcard, and Open MPI's key 501 is not taken for `MPI_TAG_UB`.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use mpishim_mpi::Constant::{self, *};
use mpishim_mpi::{Data, Role};

use super::guest::{Face, Guest};
use crate::failure::{Failure, Result};
use crate::host::host;

const WRONG_RANK_OR_TAG: i32 = -99;

fn is_bits(role: Role) -> bool {
    matches!(role, Role::Amode | Role::Assertion)
}

/// A byte for a value. A program's first keys differ from the other family's predefined ones only in
/// their upper bits: Open MPI gives 13, and MPICH's `MPI_APPNUM` is 0x6440000d.
#[inline(always)]
pub(super) fn digest(role: Role, value: i32) -> usize {
    (if role == Role::Keyval { value ^ value >> 24 } else { value }) as u8 as usize
}

impl<G: Guest> Face<G> {
    /// Whether the value is sure to mean the same on both sides.
    #[inline(always)]
    pub(super) fn is_ordinary(&self, role: Role, value: i32) -> bool {
        match role {
            Role::Rank | Role::Tag => value >= 0,
            Role::Error | Role::Amode | Role::Assertion => value == 0,
            _ => !self.digests[role as usize][digest(role, value)],
        }
    }

    /// The host's form of an integer. `None` for a constant that it lacks, or bits that are no mode.
    #[inline(always)]
    pub(super) fn to_host(&self, role: Role, value: i32) -> Option<i32> {
        if self.is_ordinary(role, value) {
            return Some(value);
        }
        match self.small_role(role).then(|| self.constant(role, value as isize)).flatten() {
            Some(constant) => self.mpi.has(constant).then(|| self.mpi.int(constant)),
            None => self.search_host(role, value),
        }
    }

    /// Whether it has so few constants that comparing with each is quicker than a call.
    #[inline(always)]
    fn small_role(&self, role: Role) -> bool {
        role.constants().len() <= 4
    }

    #[inline(never)]
    fn search_host(&self, role: Role, value: i32) -> Option<i32> {
        if role == Role::Error {
            return Some(self.error_to_host(value));
        }
        if is_bits(role) {
            let given = role.constants().iter().filter(|&&it| value as isize & self.value(it) != 0);
            let (ours, native) =
                given.fold((0, 0), |(a, b), &it| (a | self.value(it) as i32, b | self.mpi.int(it)));
            return (ours == value).then_some(native);
        }
        let mut value = value as isize;
        if let Some(constant) = self.constant(role, value) {
            return self.mpi.has(constant).then(|| self.mpi.int(constant));
        }
        // MPICH's library for the standard ABI passes on a wrong -1, which is a wildcard inside it.
        if matches!(role, Role::Rank | Role::Tag) && self.mpi.constant(role, value).is_some() {
            return Some(WRONG_RANK_OR_TAG);
        }
        while let Some(constant) = self.mpi.constant(role, value) {
            // The value that is left free may be a valid block size.
            value = (role != Role::Darg).then(|| self.value(constant))?;
        }
        Some(value as i32)
    }

    #[inline(always)]
    pub(super) fn code<const FAST: bool>(&self, role: Role, value: i32, name: &str) -> Result<i32> {
        match FAST {
            true if role == Role::Error => Ok(self.error_to_host(value)),
            true if self.is_ordinary(role, value) => Ok(value),
            true if self.small_role(role) => {
                let constant = self.constant(role, value as isize).filter(|&it| self.mpi.has(it));
                constant.map(|it| self.mpi.int(it)).ok_or(Failure::MISS)
            }
            true => self.search_host(role, value).ok_or(Failure::MISS),
            false => self.careful_code(role, value, name),
        }
    }

    #[inline(never)]
    fn careful_code(&self, role: Role, value: i32, name: &str) -> Result<i32> {
        self.to_host(role, value).ok_or_else(|| {
            let modes = "which has bits that are none of its MPI_MODE_ constants";
            match (role, self.constant(role, value as isize)) {
                (Role::Amode, _) => refusal!(ERR_AMODE, "{name} is {value}, {modes}"),
                (Role::Assertion, _) => refusal!(ERR_ASSERT, "{name} is {value}, {modes}"),
                (Role::Darg, _) => refusal!(
                    ERR_ARG,
                    "{name} has {value}, which {} would take for MPI_DISTRIBUTE_DFLT_DARG",
                    host().name
                ),
                (_, constant) => refusal!(
                    ERR_UNSUPPORTED_OPERATION,
                    "{name} is {}, which {} does not have",
                    constant.map_or("a constant", Constant::name),
                    host().name
                ),
            }
        })
    }

    /// The guest's form of an integer that the host gave.
    #[inline(always)]
    pub fn code_back(&self, role: Role, value: i32) -> i32 {
        if self.is_ordinary(role, value) {
            return value;
        }
        if role == Role::Error {
            return self.error_back(value);
        }
        match self.small_role(role).then(|| self.mpi.constant(role, value as isize)).flatten() {
            Some(constant) => self.value(constant) as i32,
            None => self.search_guest(role, value),
        }
    }

    #[inline(never)]
    fn search_guest(&self, role: Role, value: i32) -> i32 {
        if is_bits(role) {
            let given = role.constants().iter().filter(|&&it| value & self.mpi.int(it) != 0);
            return given.fold(0, |bits, &it| bits | self.value(it) as i32);
        }
        let mut value = value as isize;
        if let Some(constant) = self.mpi.constant(role, value) {
            return self.value(constant) as i32;
        }
        while let Some(constant) = self.constant(role, value).filter(|_| role != Role::Darg) {
            value = self.mpi.value(constant);
        }
        value as i32
    }

    #[inline(always)]
    pub(super) fn view_offset(&self, offset: i64) -> i64 {
        let (ours, native) =
            (self.value(DISPLACEMENT_CURRENT), self.mpi.value(DISPLACEMENT_CURRENT));
        let offset = offset as isize;
        (if offset == ours {
            native
        } else if offset == native {
            ours
        } else {
            offset
        }) as i64
    }

    /// A pointer that may be one of these constants.
    #[inline(always)]
    pub(super) fn pointer<T, const N: usize>(
        &self,
        given: *mut T,
        constants: [Constant; N],
    ) -> *mut T {
        let found = constants.into_iter().find(|&it| self.value(it) == given as isize);
        found.map_or(given, |it| self.mpi.pointer(it))
    }

    /// The address of a send buffer that has been detached.
    pub(super) unsafe fn detached(&self, address: *mut Data) {
        if *address == self.mpi.pointer(BUFFER_AUTOMATIC) {
            *address = self.value(BUFFER_AUTOMATIC) as Data;
        }
    }

    /// The value of some predefined attributes is the address of an `int` that needs translating.
    #[inline(always)]
    pub(super) unsafe fn attribute_back(&self, native_key: i32, value: *mut *const i32) {
        if !self.is_ordinary(Role::Keyval, native_key) {
            self.predefined_attribute_back(native_key, &mut *value);
        }
    }

    #[inline(never)]
    unsafe fn predefined_attribute_back(&self, native_key: i32, value: &mut *const i32) {
        static LAST_CODE: AtomicI32 = AtomicI32::new(0);
        let role = match self.mpi.constant(Role::Keyval, native_key as isize) {
            Some(HOST | IO) => Role::Rank,
            Some(WIN_CREATE_FLAVOR) => Role::Flavor,
            Some(WIN_MODEL) => Role::Model,
            Some(LASTUSEDCODE) => {
                LAST_CODE.store(self.added_error_back(**value), Relaxed);
                return *value = LAST_CODE.as_ptr();
            }
            _ => return,
        };
        if let Some(constant) = self.mpi.constant(role, **value as isize) {
            *value = (&raw const self.values[constant as usize]).cast();
        }
    }
}
