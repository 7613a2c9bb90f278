//! Calls each of `functions.rs` through its exact signature in the library's ABI.

use std::ffi::{c_char, c_int, c_void};

use super::functions::{Function, each_function};
use super::{Mpi, Raw};
use crate::error::Result;

/// How an argument is passed where handles are `int`s. Elsewhere it is passed as it is.
///
/// A pointer to a `Raw` serves both: the machine is little-endian, and a narrow handle's upper
/// bytes are zero. An array of handles does not; see `Mpi::handle_array`.
trait Argument {
    type Narrow;
    fn narrow(self) -> Self::Narrow;
}

impl Argument for Raw {
    type Narrow = c_int;
    #[inline]
    fn narrow(self) -> c_int {
        self.0 as c_int
    }
}

macro_rules! unchanged {
    ($(<$($generic:ident)?> $type:ty),*) => {$(
        impl<$($generic)?> Argument for $type {
            type Narrow = Self;
            #[inline]
            fn narrow(self) -> Self {
                self
            }
        }
    )*};
}
unchanged!(<> c_int, <> i64, <T> *const T, <T> *mut T);

macro_rules! methods {
    ($($name:ident $parameters:tt;)*) => {
        /// # Safety
        /// The arguments of each must be valid for the MPI function of that name.
        #[allow(non_snake_case, clippy::too_many_arguments)]
        impl Mpi { $(method!($name $parameters);)* }
    };
}

macro_rules! method {
    ($name:ident($($argument:ident: $type:ty),*)) => {
        #[inline(always)]
        pub(crate) unsafe fn $name(&self, $($argument: $type),*) -> Result<()> {
            type Narrow = unsafe extern "C" fn($(<$type as Argument>::Narrow),*) -> c_int;
            type Wide = unsafe extern "C" fn($($type),*) -> c_int;
            let address = self.functions[Function::$name as usize];
            // SAFETY: this is the function's signature in this ABI.
            let code = unsafe {
                match address {
                    0 => return Err(self.lacks(Function::$name)),
                    _ if self.narrow => std::mem::transmute::<usize, Narrow>(address)($($argument.narrow()),*),
                    _ => std::mem::transmute::<usize, Wide>(address)($($argument),*),
                }
            };
            if code == 0 { Ok(()) } else { Err(self.failure(Function::$name, code)) }
        }
    };
}

type Data = *mut u8;
type Out = *mut Raw;
type Status = *mut c_void;
type Pointer = *const c_void;

each_function!(methods);
