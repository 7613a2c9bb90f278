//! Error codes, as `crate::errors` lays them out, and the end of each call.

use mpishim_mpi::Constant::{self, *};
use mpishim_mpi::{LACKING, Raw, Role};

use super::guest::{Face, Guest};
use crate::errors::{self, Entry, PLACES};
use crate::failure::{Message, REFUSED, Refusal};
use crate::host::host;

impl<G: Guest> Face<G> {
    const LAST_CODE: i32 = G::ABI.number(ERR_LASTCODE).unwrap() as i32;
    /// A code is its place in the ring times this, plus its class.
    const CLASSES: i32 = (G::ABI.number(ERR_ABI).unwrap() as u32 + 2).next_power_of_two() as i32;

    /// Where a guest has no room for the places, a code is its class.
    fn code_at(&self, place: usize, class: Constant) -> i32 {
        let has_room = Self::LAST_CODE / Self::CLASSES >= PLACES as i32 - 1;
        (if has_room { place as i32 * Self::CLASSES } else { 0 }) + self.value(class) as i32
    }

    /// The class of a guest's code, unless the program added it.
    pub(super) fn class_of(&self, code: i32) -> Option<Constant> {
        let is_predefined = (0..Self::LAST_CODE).contains(&code);
        is_predefined.then(|| self.constant(Role::Error, (code % Self::CLASSES) as isize))?
    }

    pub(super) fn entry_of(&self, code: i32) -> Option<Entry> {
        let place = (code / Self::CLASSES) as usize;
        errors::entry(place, self.class_of(code).filter(|_| place != 0)?)
    }

    /// The codes that a program adds come after `MPI_ERR_LASTCODE`, on both sides.
    fn shift(&self) -> i32 {
        (Self::LAST_CODE - self.mpi.int(ERR_LASTCODE)).max(0)
    }

    pub(super) fn added_error_back(&self, code: i32) -> i32 {
        if code <= self.mpi.int(ERR_LASTCODE) { Self::LAST_CODE } else { code + self.shift() }
    }

    #[inline(always)]
    pub(super) fn error_to_host(&self, code: i32) -> i32 {
        match self.classes_to_host.get(code as usize) {
            Some(&class) if class >= 0 => class.into(),
            _ => self.code_to_host(code),
        }
    }

    #[inline(always)]
    pub(super) fn error_back(&self, native: i32) -> i32 {
        match self.classes_back.get(native as usize) {
            Some(&class) if class >= 0 => class.into(),
            _ => self.code_from_host(native),
        }
    }

    #[cold]
    fn code_to_host(&self, code: i32) -> i32 {
        match self.class_of(code) {
            // A code is not success, whatever its remainder.
            Some(SUCCESS) if code != 0 => self.mpi.int(ERR_UNKNOWN),
            Some(class) => match self.entry_of(code) {
                Some(entry) if entry.native != 0 => entry.native,
                _ => host().class(class),
            },
            None if code == Self::LAST_CODE => self.mpi.int(ERR_LASTCODE),
            None if code > Self::LAST_CODE => code - self.shift(),
            None if code < 0 => code,
            None => self.mpi.int(ERR_UNKNOWN),
        }
    }

    #[cold]
    fn code_from_host(&self, native: i32) -> i32 {
        if let Some(class) = self.mpi.constant(Role::Error, native as isize) {
            return self.value(class) as i32;
        }
        if native < 0 {
            return native;
        }
        if let Some((place, class)) = errors::find(native) {
            return self.code_at(place, class);
        }
        if native > self.mpi.int(ERR_LASTCODE) {
            return self.added_error_back(native);
        }
        let mut class = native;
        // Open MPI's predefined codes are all classes.
        if !host().is_open_mpi() {
            // SAFETY: it may be called at any time.
            unsafe { (self.mpi.own.Error_class)(native, &mut class) };
        }
        let class = self.mpi.constant(Role::Error, class as isize);
        let class = class.filter(|it| !matches!(it, SUCCESS | ERR_LASTCODE)).unwrap_or(ERR_OTHER);
        self.code_at(errors::record(Entry { class, native, message: Message::EMPTY }), class)
    }

    /// What a call returns. `owner` is the guest's handle of the object that hears of a refusal.
    #[inline(always)]
    pub unsafe fn finish(&self, code: i32, function: &str, kind: Role, owner: Raw) -> i32 {
        if code == 0 { 0 } else { Self::failed(code, function, kind, owner) }
    }

    #[cold]
    #[inline(never)]
    unsafe fn failed(code: i32, function: &str, kind: Role, owner: Raw) -> i32 {
        let face = Self::get();
        match code {
            LACKING => {
                refusal!(ERR_UNSUPPORTED_OPERATION, "{} does not have this function", host().name);
            }
            REFUSED => {}
            _ => return face.error_back(code),
        }
        let Refusal { class, message } = Refusal::latest();
        let message = Message::new(format_args!("{function}: {message}"));
        Refusal::tell_the_guard(&message);
        face.raise(Refusal { class, message }, kind, owner)
    }

    /// Tells the error handler, and gives the guest's code. `owner` may be wrong, or 0 for none.
    pub unsafe fn raise(&self, refusal: Refusal, kind: Role, owner: Raw) -> i32 {
        self.code_at(errors::raise(refusal, kind, self.checked(kind, owner)), refusal.class)
    }
}
