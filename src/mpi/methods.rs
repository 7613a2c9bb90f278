//! Calls each of `functions.rs` as the library's ABI requires.

use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute;

use super::functions::{FUNCTIONS, Function, each_function};
use super::{Mpi, Raw};
use crate::constants::*;
use crate::error::{Error, Result};
use crate::os::{self, Thrown};

/// On x86-64 an `int` is passed as the lower half of a word, so one signature serves every ABI.
///
/// A pointer to a `Raw` serves every ABI anywhere: the machine is little-endian, and a narrow
/// handle's upper bytes are zero. An array of handles does not; see `Mpi::handle_array`.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
macro_rules! call {
    ($mpi:ident, $function:expr, $address:ident($($argument:ident: $type:ty),*)) => {{
        type Direct = unsafe extern "C-unwind" fn($($type),*) -> c_int;
        type Relayed = unsafe extern "C" fn($($type,)* usize) -> usize;
        let relay = os::relay::<{ <[&str]>::len(&[$(stringify!($argument)),*]) }> as *const ();
        match $function.is_question() {
            true => transmute::<usize, Direct>($address)($($argument),*) as u32 as usize,
            false => transmute::<*const (), Relayed>(relay)($($argument,)* $address),
        }
    }};
}

/// Elsewhere each function is called through its exact signature.
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
macro_rules! call {
    ($mpi:ident, $function:expr, $address:ident($($argument:ident: $type:ty),*)) => {{
        type Narrow = unsafe extern "C-unwind" fn($(<$type as Argument>::Narrow),*) -> c_int;
        type Wide = unsafe extern "C-unwind" fn($($type),*) -> c_int;
        let call = move || match $mpi.narrow {
            true => transmute::<usize, Narrow>($address)($($argument.narrow()),*),
            false => transmute::<usize, Wide>($address)($($argument),*),
        };
        if $function.is_question() { call() as u32 as usize } else { os::catching_word(call) }
    }};
}

/// How an argument is passed where handles are `int`s.
#[cfg_attr(all(target_os = "linux", target_arch = "x86_64"), allow(dead_code))]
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
    /// These take nanoseconds, and run no callback for arguments that have been checked. From any
    /// other function, an exception that a callback throws becomes an error.
    #[inline(always)]
    fn is_question(self) -> bool {
        use Function::*;
        matches!(
            self,
            PMPI_Finalized
                | PMPI_Comm_rank
                | PMPI_Comm_size
                | PMPI_Comm_test_inter
                | PMPI_Get_elements_x
                | PMPI_Test_cancelled
                | PMPI_Query_thread
                | PMPI_Topo_test
                | PMPI_Cartdim_get
                | PMPI_Type_size_x
                | PMPI_Type_get_extent_x
                | PMPI_Type_get_true_extent_x
        )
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

/// Stands in the table for a function that MPI lacks, which spares every call a test. It ignores its
/// arguments, as each supported machine allows.
pub(super) extern "C" fn missing() -> c_int {
    -1
}

impl Mpi {
    /// `word` is for `os::outcome`.
    #[cold]
    #[inline(never)]
    fn unsuccessful(&self, function: Function, word: usize) -> Error {
        match os::outcome(word) {
            _ if !self.has(function) => self.lacks(function),
            Ok(code) => self.failure(function, code),
            Err(thrown) => function.stopped(thrown),
        }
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
            let address = self.functions[Function::$name as usize];
            // SAFETY: these are the function's parameters.
            match unsafe { call!(self, Function::$name, address($($argument: $type),*)) } {
                0 => Ok(()),
                word => Err(self.unsuccessful(Function::$name, word)),
            }
        }
    };
}

type Data = *mut u8;
type Out = *mut Raw;
type Status = *mut c_void;
type Pointer = *const c_void;

each_function!(methods);
