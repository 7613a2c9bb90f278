//! Integers and logicals, alone and in arrays.

use std::ffi::c_void;

use mpishim_mpi::Constant;

use crate::errors::{Result, refuse, with_room};
use crate::{c, layout, sentinels};

/// An integer of 4 or 8 bytes. A logical has the size of the default integer.
pub trait Number: Copy + PartialEq + From<i32> + Into<i64> + TryFrom<i64> + 'static {
    /// Marks an output that MPI has not written.
    const UNSET: Self;
    const IS_WIDE: bool = size_of::<Self>() == 8;

    /// The low bits of `value`.
    fn wrapping(value: i64) -> Self;
}

impl Number for i32 {
    const UNSET: Self = Self::MIN + 7;

    fn wrapping(value: i64) -> Self {
        value as Self
    }
}

impl Number for i64 {
    const UNSET: Self = Self::MIN + 7;

    fn wrapping(value: i64) -> Self {
        value
    }
}

#[inline(always)]
pub fn convert<N: Number>(value: i64, name: &str) -> Result<N> {
    match N::try_from(value) {
        Ok(number) => Ok(number),
        Err(_) => refuse!(ERR_ARG, "{name} is {value}, and here it must fit a 4-byte integer"),
    }
}

/// An argument, which Fortran passes by reference.
///
/// Reading and writing one is safe here because it comes from an entry's caller, who vouches for
/// it and for the lengths of arrays. Only an optional argument may be absent.
#[repr(transparent)]
pub struct Ref<T>(*mut T);

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<T> {}

impl<T> Ref<T> {
    pub const ABSENT: Self = Self(std::ptr::null_mut());

    /// For a call that takes no more than `place` holds, while that lives.
    pub fn to(place: *mut T) -> Self {
        Self(place)
    }

    pub fn is_absent(self) -> bool {
        self.0.is_null()
    }

    pub fn address(self) -> *mut c_void {
        self.0.cast()
    }

    /// An element of an array, from 0.
    pub fn at(self, index: usize) -> Self {
        Self(self.0.wrapping_add(index))
    }

    pub fn get(self) -> T
    where
        T: Copy,
    {
        // SAFETY: see the type.
        unsafe { self.0.read() }
    }

    /// The first items of an array, for as long as the call lasts.
    pub fn items<'a>(self, count: usize) -> &'a [T] {
        // SAFETY: see the type. An empty array may have any address.
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.0, count) } }
    }

    pub fn set(self, value: T) {
        // SAFETY: see the type.
        unsafe { self.0.write(value) }
    }
}

impl<F: Number> Ref<F> {
    #[inline(always)]
    pub fn number<C: Number>(self, name: &str) -> Result<C> {
        convert(self.get().into(), name)
    }

    pub fn logical(self) -> i32 {
        (self.get() != 0.into()).into()
    }

    #[inline(always)]
    pub fn give<C: Number>(self, value: C, name: &str) -> Result<()> {
        if value != C::UNSET {
            self.set(convert(value.into(), name)?);
        }
        Ok(())
    }

    /// gfortran and flang have 1 for true, and go wrong on any other value.
    pub fn give_logical(self, flag: i32) {
        if flag != i32::UNSET {
            self.set(i32::from(flag != 0).into());
        }
    }

    /// A position that C counts from 0, or `MPI_UNDEFINED`.
    pub fn give_index(self, index: i32) {
        if index != i32::UNSET {
            self.set((index + i32::from(index >= 0)).into());
        }
    }
}

pub fn count_from_one<I: Number>(indices: Ref<I>, count: i32) {
    for index in (0..count.max(0) as usize).map(|it| indices.at(it)) {
        index.set(I::wrapping(index.get().into() + 1));
    }
}

pub fn make_logicals<I: Number>(flags: Ref<I>, count: i32) {
    for flag in (0..count.max(0) as usize).map(|it| flags.at(it)) {
        flag.give_logical(flag.logical());
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// MPI reads it, and may write it.
    Read,
    Written,
}

/// Fortran's array of `F` as C's of `C`. It is a copy only if the two differ in size, and only
/// then is its length asked for.
pub struct Numbers<F, C> {
    fortran: Ref<F>,
    pointer: *mut C,
    copy: Vec<C>,
    name: &'static str,
}

impl<F: Number, C: Number> Numbers<F, C> {
    pub fn standing_for(pointer: *mut C) -> Self {
        Self { fortran: Ref::ABSENT, pointer, copy: Vec::new(), name: "" }
    }

    #[inline(never)]
    fn copied(
        fortran: Ref<F>,
        length: i64,
        name: &'static str,
        item: &dyn Fn(Ref<F>) -> Result<C>,
    ) -> Result<Self> {
        let length = length.max(0) as usize;
        let mut copy = with_room(length)?;
        for index in 0..length {
            copy.push(item(fortran.at(index))?);
        }
        Ok(Self { fortran, pointer: copy.as_mut_ptr(), copy, name })
    }

    #[inline(always)]
    pub fn new(
        fortran: Ref<F>,
        length: impl FnOnce() -> Result<i64>,
        access: Access,
        name: &'static str,
    ) -> Result<Self> {
        if F::IS_WIDE == C::IS_WIDE {
            return Ok(Self::standing_for(fortran.address().cast()));
        }
        let item = |it: Ref<F>| if access == Access::Read { it.number(name) } else { Ok(C::UNSET) };
        Self::copied(fortran, length()?, name, &item)
    }

    pub fn weights(
        fortran: Ref<F>,
        length: impl FnOnce() -> Result<i64>,
        access: Access,
        name: &'static str,
    ) -> Result<Self> {
        let sentinel = match sentinels::find(fortran) {
            Some(layout::UNWEIGHTED) => Constant::UNWEIGHTED,
            Some(layout::WEIGHTS_EMPTY) => Constant::WEIGHTS_EMPTY,
            _ => return Self::new(fortran, length, access, name),
        };
        Ok(Self::standing_for(c::value(sentinel) as *mut C))
    }

    pub fn pointer(&self) -> *mut C {
        self.pointer
    }

    /// Gives Fortran what MPI has written.
    #[inline(always)]
    pub fn give(&self) -> Result<()> {
        if F::IS_WIDE != C::IS_WIDE {
            for (index, &value) in self.copy.iter().enumerate() {
                self.fortran.at(index).give(value, self.name)?;
            }
        }
        Ok(())
    }
}

impl<I: Number> Numbers<I, i32> {
    /// A status has fields that nothing has set, so their values are not checked.
    #[inline(always)]
    pub fn statuses(fortran: Ref<I>, count: impl FnOnce() -> Result<i64>) -> Result<Self> {
        if sentinels::find(fortran).is_some() {
            return Ok(Self::standing_for(std::ptr::null_mut()));
        }
        if !I::IS_WIDE {
            return Ok(Self::standing_for(fortran.address().cast()));
        }
        let length = count()? * layout::STATUS_SIZE as i64;
        Self::copied(fortran, length, "status", &|it| Ok(i32::wrapping(it.get().into())))
    }
}
