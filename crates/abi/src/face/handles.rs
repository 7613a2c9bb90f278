//! Handles. Each that goes to the host is checked.

use std::fmt::Display;

use mpishim_mpi::{ABSENT, Constant, RESERVED, Raw, Role};
use mpishim_sys::{ERR_FINALIZED, ERR_NOT_INITIALIZED, OK, cache, mpishim_verify};

use super::guest::{Face, Guest, SMALL};
use crate::failure::{Failure, Refusal, Result, last_error};
use crate::host::host;
use crate::supplied::early_infos;

/// MPI's f2c turns a wrong integer into a wrong handle, with no error. Ours keeps the integer below
/// this mark, for the message of the call that is given it.
pub const WRONG_INTEGER: usize = 0x7f2c << 48;

/// For each kind, the least of the guest's predefined handles and how many values they span.
const fn ranges<G: Guest>() -> [(usize, usize); Role::ALL.len()] {
    let (mut ranges, mut index) = ([(0, 0); Role::ALL.len()], 0);
    while G::HAS_SMALL_HANDLES && Constant::ALL[index].role().is_kind() {
        let value = G::ABI.number(Constant::ALL[index]).unwrap() as usize;
        let range = &mut ranges[Constant::ALL[index].role() as usize];
        if range.1 == 0 {
            range.0 = value;
        }
        if value - range.0 >= range.1 {
            range.1 = value - range.0 + 1;
        }
        index += 1;
    }
    ranges
}

impl<G: Guest> Face<G> {
    /// A guest's handle that came in a register, whose upper half may hold anything.
    #[inline(always)]
    pub fn passed(kind: Role, word: Raw) -> Raw {
        if G::ABI.is_int(kind) { Raw(word.0 as u32 as usize) } else { word }
    }

    #[inline(always)]
    pub(super) fn datatype_constant(&self, datatype: Raw) -> Option<Constant> {
        self.constant(Role::Datatype, Self::passed(Role::Datatype, datatype).0 as isize)
    }

    /// The host's form of a predefined handle, which may be `ABSENT`.
    #[inline(always)]
    fn predefined(&self, kind: Role, handle: Raw) -> Option<Raw> {
        if !G::HAS_SMALL_HANDLES {
            return match kind {
                Role::Datatype => self.datatypes.native(handle),
                Role::Op => self.operations.native(handle),
                _ => self.constant(kind, handle.0 as isize).map(|it| self.mpi.handle(it)),
            };
        }
        let (least, span) = const { &ranges::<G>() }[kind as usize];
        (handle.0.wrapping_sub(least) < span).then(|| self.small[handle.0 % SMALL])
    }

    /// The host's form of a handle that is predefined, or is in libmpishim's cache.
    #[inline(always)]
    pub unsafe fn known(&self, kind: Role, handle: Raw) -> Option<Raw> {
        let handle = Self::passed(kind, handle);
        match G::may_be_predefined(kind, handle).then(|| self.predefined(kind, handle)).flatten() {
            Some(native) => {
                let may_lack =
                    matches!(kind, Role::Datatype | Role::Op | Role::Errhandler | Role::Session);
                (!may_lack || native.0 != ABSENT as usize).then_some(native)
            }
            None => G::cached_object(kind, handle),
        }
    }

    /// The same, unless it is the null handle.
    #[inline(always)]
    pub(super) unsafe fn live(&self, kind: Role, handle: Raw) -> Option<Raw> {
        let is_null = Self::passed(kind, handle).0 == self.value(kind.constants()[0]) as usize;
        if is_null { None } else { self.known(kind, handle) }
    }

    /// The host's form of a null or live handle.
    #[inline(never)]
    pub unsafe fn checked(&self, kind: Role, handle: Raw) -> Option<Raw> {
        let handle = Self::passed(kind, handle);
        if let Some(native) = self.predefined(kind, handle) {
            return (native.0 != ABSENT as usize).then_some(native);
        }
        let native = G::object_to_host(kind, handle);
        if native.0 < RESERVED as usize || native.0 >> 32 == WRONG_INTEGER >> 32 {
            return None;
        }
        let early = (kind == Role::Info).then(|| early_infos::current_form(native)).flatten();
        // Some handles, such as info objects, exist while MPI does not run. Those cannot be checked.
        let passes = || {
            matches!(
                cache::check(kind.kind(), native.0 as u64),
                OK | ERR_NOT_INITIALIZED | ERR_FINALIZED
            )
        };
        early.or_else(|| passes().then_some(native))
    }

    #[inline(always)]
    pub(super) unsafe fn handle<const FAST: bool>(
        &self,
        kind: Role,
        handle: Raw,
        name: &str,
    ) -> Result<Raw> {
        if FAST {
            self.known(kind, handle).ok_or(Failure::MISS)
        } else {
            self.careful(kind, handle, name)
        }
    }

    #[inline(never)]
    unsafe fn careful(&self, kind: Role, handle: Raw, name: &str) -> Result<Raw> {
        self.checked(kind, handle).ok_or_else(|| self.refuse(kind, handle, &name))
    }

    /// A handle that MPI ignores may be anything, and is then passed as the null handle. A good one
    /// is passed all the same, as some MPIs look at what the standard says is ignored.
    #[inline(always)]
    pub(super) unsafe fn handle_if<const FAST: bool>(
        &self,
        kind: Role,
        handle: Raw,
        name: &str,
        is_used: impl FnOnce() -> bool,
    ) -> Result<Raw> {
        if FAST {
            return self.known(kind, handle).ok_or(Failure::MISS);
        }
        match self.checked(kind, handle) {
            Some(native) => Ok(native),
            None if is_used() => Err(self.refuse(kind, handle, &name)),
            None => Ok(self.mpi.null(kind)),
        }
    }

    /// The guest's form of a handle that the host gave.
    #[inline(always)]
    pub unsafe fn handle_back(&self, kind: Role, native: Raw) -> Raw {
        match self.mpi.constant(kind, native.0 as isize) {
            Some(constant) => Raw(self.value(constant) as usize),
            None if kind == Role::Datatype && !G::HAS_SMALL_HANDLES && native == self.float16.1 => {
                self.float16.0
            }
            None => G::object_from_host(kind, native),
        }
    }

    /// Says what is wrong with a handle that `checked` did not take.
    #[cold]
    pub(super) unsafe fn refuse(&self, kind: Role, handle: Raw, name: &dyn Display) -> Failure {
        use Constant::*;
        let handle = Self::passed(kind, handle);
        let class = match kind {
            Role::Comm => ERR_COMM,
            Role::Group => ERR_GROUP,
            Role::Info => ERR_INFO,
            Role::Win => ERR_WIN,
            Role::Datatype => ERR_TYPE,
            Role::Op => ERR_OP,
            Role::File => ERR_FILE,
            Role::Errhandler => ERR_ERRHANDLER,
            Role::Session => ERR_SESSION,
            _ => ERR_REQUEST,
        };
        let refuse =
            |text: std::fmt::Arguments| Refusal::note_mistake(class, format_args!("{name}{text}"));
        let named =
            |&role: &Role| self.constant(role, handle.0 as isize).filter(|_| role.is_kind());
        let is_integer = handle.0 >> 32 == WRONG_INTEGER >> 32;
        let value = if is_integer {
            handle.0 as i32 as u64
        } else {
            G::object_to_host(kind, handle).0 as u64
        };
        if let Some(constant) = named(&kind) {
            let (constant, host) = (constant.name(), &host().name);
            Refusal::note(class, format_args!("{name} is {constant}, which {host} does not have"))
        } else if let Some(constant) = Role::ALL.iter().find_map(named) {
            refuse(format_args!(" is {}, which is another kind of handle", constant.name()))
        } else if (value != 0 || handle.0 == 0 || is_integer)
            && mpishim_verify(kind.kind(), value, is_integer.into(), &mut 0) != OK
        {
            refuse(format_args!(": {}", last_error()))
        } else {
            refuse(format_args!(": {:#x} is not a handle of the {} ABI", handle.0, G::ABI.name))
        }
    }
}
