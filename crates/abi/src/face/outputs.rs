//! Handles and codes that MPI writes. The guest's variable changes only if the host's did.

use std::ptr::null_mut;

use mpishim_mpi::{ABSENT, Data, Raw, Role};
use mpishim_sys::cache;

use super::guest::{Face, Guest};
use crate::failure::Result;
use crate::host::host;

/// No MPI writes this as a handle or a code. Each of its bytes is the same, so it is quick to fill.
pub(super) const UNWRITTEN: Raw = Raw(ABSENT as usize);

/// The host's form of one variable of the guest's.
pub(super) struct Output {
    given: Data,
    pub before: Raw,
    pub after: Raw,
}

impl Output {
    #[inline(always)]
    pub fn new(given: Data) -> Self {
        Self { given, before: UNWRITTEN, after: UNWRITTEN }
    }

    /// What the host gets. A null pointer is passed on, for it to refuse.
    #[inline(always)]
    pub fn place<T>(&mut self) -> *mut T {
        if self.given.is_null() { null_mut() } else { (&raw mut self.after).cast() }
    }
}

/// Item `index` of an array of `int`s or of pointers.
#[inline(always)]
pub(super) unsafe fn load(items: Data, index: usize, is_int: bool) -> Raw {
    Raw(if is_int {
        *items.cast::<u32>().add(index) as usize
    } else {
        *items.cast::<usize>().add(index)
    })
}

#[inline(always)]
pub(super) unsafe fn store(items: Data, index: usize, is_int: bool, value: Raw) {
    if is_int {
        *items.cast::<u32>().add(index) = value.0 as u32;
    } else {
        *items.cast::<Raw>().add(index) = value;
    }
}

impl<G: Guest> Face<G> {
    /// A variable that MPI reads too.
    #[inline(always)]
    pub(super) unsafe fn read<const FAST: bool>(
        &self,
        role: Role,
        given: Data,
        name: &str,
    ) -> Result<Output> {
        if given.is_null() {
            return Ok(Output::new(given));
        }
        let value = load(given, 0, G::ABI.is_int(role));
        let before = match role.is_kind() {
            true => self.handle::<FAST>(role, value, name)?,
            false => Raw(self.code::<FAST>(role, value.0 as i32, name)? as u32 as usize),
        };
        Ok(Output { given, before, after: before })
    }

    /// Spares a new object of Open MPI's its first check.
    #[inline(always)]
    pub(super) unsafe fn note_new(&self, kind: Role, output: &Output) {
        let is_early = || kind == Role::Info && crate::supplied::early_infos::any();
        if host().is_open_mpi() && output.after != UNWRITTEN && !is_early() {
            cache::note_new(kind.kind(), output.after.0 as u64);
        }
    }

    /// A datatype or an operation that MPI makes, commits or frees is not predefined, unless null.
    #[inline(always)]
    pub(super) unsafe fn write(&self, role: Role, output: &Output, may_be_predefined: bool) {
        // The host may have written half of the word, and reading all of it would wait for that.
        let after = load((&raw const output.after) as Data, 0, self.mpi.abi.is_int(role));
        if after != output.before {
            let ours = match role {
                Role::Datatype | Role::Op if !may_be_predefined && after == self.mpi.null(role) => {
                    Raw(self.value(role.constants()[0]) as usize)
                }
                Role::Datatype | Role::Op if !may_be_predefined => G::object_from_host(role, after),
                _ => self.back(role, after),
            };
            store(output.given, 0, G::ABI.is_int(role), ours);
        }
    }

    /// The guest's form of a handle or a code.
    #[inline(always)]
    pub(super) unsafe fn back(&self, role: Role, native: Raw) -> Raw {
        match role.is_kind() {
            true => self.handle_back(role, native),
            false => Raw(self.code_back(role, native.0 as i32) as usize),
        }
    }
}
