//! Calls each of `functions.rs` through its exact signature in the library's ABI.

use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute;

use super::functions::{FUNCTIONS, Function, each_function};
use super::{Mpi, Raw};
use crate::constants::*;
use crate::error::{Error, Result};
use crate::os::{self, Thrown};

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

impl Function {
    /// Makes the call. An exception from one of the user's callbacks becomes an error.
    #[inline(always)]
    fn call(self, call: impl FnOnce() -> c_int) -> Result<c_int> {
        use Function::*;
        // These take nanoseconds, and run no callback for arguments that have been checked.
        let is_question = matches!(
            self,
            PMPI_Finalized
                | PMPI_Comm_rank
                | PMPI_Comm_size
                | PMPI_Comm_test_inter
                | PMPI_Get_elements_x
                | PMPI_Test_cancelled
                | PMPI_Query_thread
        );
        if is_question { Ok(call()) } else { os::catching(call).map_err(|it| self.stopped(it)) }
    }

    #[cold]
    #[inline(never)]
    fn stopped(self, thrown: Thrown) -> Error {
        let name = FUNCTIONS[self as usize].trim_start_matches('P');
        Error::new(
            MPISHIM_ERR_MPI,
            format_args!("{name} failed: an error handler or another callback {thrown}"),
        )
        .with_class(MPISHIM_CLASS_OTHER)
    }
}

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
            type Narrow = unsafe extern "C-unwind" fn($(<$type as Argument>::Narrow),*) -> c_int;
            type Wide = unsafe extern "C-unwind" fn($($type),*) -> c_int;
            let address = self.functions[Function::$name as usize];
            // SAFETY: this is the function's signature in this ABI.
            let code = unsafe {
                match address {
                    0 => return Err(self.lacks(Function::$name)),
                    _ if self.narrow => Function::$name.call(move || transmute::<usize, Narrow>(address)($($argument.narrow()),*)),
                    _ => Function::$name.call(move || transmute::<usize, Wide>(address)($($argument),*)),
                }
            }?;
            if code == 0 { Ok(()) } else { Err(self.failure(Function::$name, code)) }
        }
    };
}

type Data = *mut u8;
type Out = *mut Raw;
type Status = *mut c_void;
type Pointer = *const c_void;

each_function!(methods);
