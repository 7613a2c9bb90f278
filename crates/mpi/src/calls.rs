//! A table of MPI's functions, each with its signature.
//!
//! One signature serves every ABI, since 64-bit Linux passes an `int` and a pointer alike, and on a
//! little-endian machine an `int` can be written to the start of a word.

use std::ffi::{c_char, c_void};

/// A handle of the running MPI. An `int` is zero-extended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Raw(pub usize);

/// A pointer whose type does not matter here.
pub type Data = *mut c_void;

/// Room for an `MPI_Status` of any ABI.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub struct Status(pub [i32; 8]);

/// What a function returns that the MPI does not have. No MPI has a negative error code.
pub const LACKING: i32 = -0x6c61_636b;

extern "C-unwind" fn lacking() -> i32 {
    LACKING
}

/// The copy callback of an attribute that duplicates do not inherit, for a handle of any kind and
/// ABI. Open MPI takes no null function in its place.
pub extern "C" fn copy_nothing(
    _: Raw,
    _: i32,
    _: Data,
    _: Data,
    _: Data,
    is_copied: &mut i32,
) -> i32 {
    *is_copied = 0;
    0
}

macro_rules! calls {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {
        /// Each of MPI's functions, named without `MPI_`. A callback's exception passes through them.
        #[derive(Clone, Copy)]
        #[allow(non_snake_case)]
        #[repr(C)]
        pub struct Calls {
            $(pub $name: unsafe extern "C-unwind" fn($($parameter: $type),*) -> $result,)*
        }

        const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

include!(concat!(env!("OUT_DIR"), "/calls.rs"));

impl Calls {
    /// `find` gives the address of the function with each name, if there is one.
    pub fn new(mut find: impl FnMut(&'static str) -> Option<usize>) -> Self {
        let addresses: [usize; NAMES.len()] =
            std::array::from_fn(|index| find(NAMES[index]).unwrap_or(Self::absent()));
        // SAFETY: the fields are function pointers in the order of `NAMES`, and none is null.
        unsafe { std::mem::transmute(addresses) }
    }

    /// Whether this field of a table is a function of the MPI.
    #[inline(always)]
    pub fn is_present<F: Copy>(function: F) -> bool {
        const { assert!(size_of::<F>() == size_of::<usize>()) };
        // SAFETY: it has the size of an address.
        unsafe { std::mem::transmute_copy::<F, usize>(&function) != Self::absent() }
    }

    /// It is not inlined, so that every crate sees one address of `lacking`.
    #[inline(never)]
    fn absent() -> usize {
        lacking as *const () as usize
    }
}
