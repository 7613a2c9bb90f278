//! One intercepted call.

use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::Relaxed;

use crate::loader::entries::{Entry, Language};
use crate::memory::read;
use crate::table::{FUNCTIONS, Function, Parameter};
use crate::thread::Thread;

/// MPI's functions take only integers and pointers, at most this many with Fortran's hidden ones.
pub const MOST_ARGUMENTS: usize = 14;

/// An argument. One that the function does not take is not copied.
pub type Word = MaybeUninit<usize>;

/// The `SHAPE` of a call to any function, from any language.
pub const ANY: usize = usize::MAX;

/// Any `SHAPE` but `ANY` is the index in `FUNCTIONS` of the first function with the same forms of
/// parameters and the same effect: `MPI_Send` and `MPI_Ssend` have that of `MPI_Bsend`. Such a call
/// is from C. The compiler then knows those forms, and leaves out the code for Fortran.
#[repr(C)]
pub struct Call<const SHAPE: usize = ANY> {
    pub entry: &'static Entry,
    /// The return address.
    pub caller: usize,
    pub words: [Word; MOST_ARGUMENTS],
}

pub const fn shape(index: usize) -> Option<&'static Function> {
    if index == ANY { None } else { Some(&FUNCTIONS[index]) }
}

/// How many arguments a call of this shape may have.
pub const fn arguments(index: usize) -> usize {
    if index == ANY { MOST_ARGUMENTS } else { FUNCTIONS[index].parameters.len() }
}

/// While it lives, a failure of this thread is put down to the call.
pub struct InProgress {
    thread: &'static Thread,
    outer: usize,
}

impl Drop for InProgress {
    #[inline(always)]
    fn drop(&mut self) {
        self.thread.call.store(self.outer, Relaxed);
    }
}

impl<const SHAPE: usize> Call<SHAPE> {
    #[inline(always)]
    pub fn general(&self) -> &Call {
        // SAFETY: the layout does not depend on `SHAPE`.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }

    #[inline(always)]
    pub fn begin(&self, thread: &'static Thread, outer: usize) -> InProgress {
        thread.call.store(self.address(), Relaxed);
        InProgress { thread, outer }
    }

    #[inline(always)]
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self).expose_provenance()
    }

    /// With a shape this is the function that stands for it, so take names from a `general` call.
    #[inline(always)]
    pub fn function(&self) -> &'static Function {
        const { shape(SHAPE) }.unwrap_or(self.entry.function)
    }

    #[inline(always)]
    pub fn is_fortran(&self) -> bool {
        SHAPE == ANY && self.entry.language != Language::C
    }

    /// How many of C's first parameters this language lacks.
    #[inline(always)]
    fn skipped(&self) -> usize {
        if SHAPE == ANY { self.entry.skipped.into() } else { 0 }
    }

    /// Those of the caller's language, without Fortran's `ierror`.
    pub fn parameters(&self) -> &'static [Parameter] {
        &self.function().parameters[self.skipped()..]
    }

    #[inline(always)]
    pub fn parameter(&self, position: u8) -> &'static Parameter {
        &self.function().parameters[usize::from(position)]
    }

    /// The argument that has this position in C.
    #[inline(always)]
    pub fn word(&self, position: u8) -> usize {
        // SAFETY: every argument that the function takes was copied.
        unsafe { self.words[usize::from(position) - self.skipped()].assume_init() }
    }

    /// The address of a Fortran call's `ierror`.
    pub fn ierror(&self) -> usize {
        self.word(self.function().parameters.len() as u8)
    }

    /// An integer argument of 4 or 8 bytes, unless Fortran gave a wild address for it.
    #[inline(always)]
    pub fn integer(&self, position: u8, width: usize) -> Option<i64> {
        let word = self.word(position);
        let bits = if self.is_fortran() { read(word, width)? } else { word as u64 };
        Some(if width == 4 { (bits as i32).into() } else { bits as i64 })
    }

    /// The address of a buffer's data. Every compiler's descriptor starts with it.
    #[inline(always)]
    pub fn buffer(&self, position: u8) -> Option<usize> {
        match SHAPE == ANY && self.entry.has_descriptors {
            true => read(self.word(position), 8).map(|address| address as usize),
            false => Some(self.word(position)),
        }
    }

    /// Calls the function that was meant. It ignores any more arguments than it takes.
    #[inline(always)]
    pub fn forward(&self) -> usize {
        macro_rules! with {
            ($($position:literal)*) => {{
                type Target = extern "C-unwind" fn($(with!(@word $position)),*) -> usize;
                // SAFETY: the target is an MPI function, for which the program made these arguments.
                let target = unsafe { std::mem::transmute::<usize, Target>(self.entry.target) };
                target($(if const { $position < arguments(SHAPE) } { self.words[$position] } else { Word::uninit() }),*)
            }};
            (@word $position:literal) => { Word };
        }
        match const { arguments(SHAPE) } {
            ..=6 => with!(0 1 2 3 4 5),
            7..=8 => with!(0 1 2 3 4 5 6 7),
            _ => with!(0 1 2 3 4 5 6 7 8 9 10 11 12 13),
        }
    }

    /// Whether a call that gave this result has failed. Fortran's entries give none.
    #[inline(always)]
    pub fn has_failed(&self, result: usize) -> bool {
        match self.is_fortran() {
            true => self.ierror() != 0 && read(self.ierror(), 4).is_some_and(|it| it != 0),
            false => result as i32 != 0,
        }
    }

    /// A handle's value as the caller's language would print it.
    pub fn show_handle(&self, value: u64) -> String {
        if self.is_fortran() { (value as i64).to_string() } else { format!("{value:#x}") }
    }

    /// The number of an argument as the caller counts, with its name.
    pub fn describe(&self, parameter: &Parameter) -> String {
        let number = usize::from(parameter.position) + 1 - self.skipped();
        format!("argument {number} ({})", parameter.name)
    }
}
