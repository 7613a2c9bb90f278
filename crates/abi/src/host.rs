//! The running MPI.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use mpishim_mpi::{Calls, MPICH, Mpi, OPEN_MPI, Raw, Role, STANDARD};
use mpishim_sys::*;
use once_cell::race::OnceBox;

use crate::failure::{end_process, last_error};

pub struct Host {
    /// Its `calls` have what we supply in place of the MPI's own functions.
    pub mpi: Mpi,
    /// What those of ours call.
    pub real: Calls,
    /// An `MPISHIM_ABI_` constant.
    pub family: i32,
    pub vendor: String,
    /// Such as "Open MPI 4.1.4".
    pub name: String,
}

impl std::ops::Deref for Host {
    type Target = Mpi;

    fn deref(&self) -> &Mpi {
        &self.mpi
    }
}

/// It takes no lock, since a library's constructor may call MPI under the loader's.
static HOST: OnceBox<Host> = OnceBox::new();

/// The host, below a face. The face has bound it.
#[inline(always)]
pub fn host() -> &'static Host {
    HOST.get().unwrap_or_else(|| end_process("no MPI has been bound"))
}

/// A function or a variable of the process's MPI.
pub fn symbol(name: &CStr) -> Option<usize> {
    let mut address = null_mut();
    // SAFETY: one name, and room for one address.
    unsafe { mpishim_runtime_symbols(&name.as_ptr(), 1, &mut address) };
    (!address.is_null()).then_some(address as usize)
}

pub fn runtime() -> Result<mpishim_runtime, i32> {
    let mut runtime = MaybeUninit::uninit();
    // SAFETY: it fills the struct if it succeeds.
    unsafe {
        match mpishim_runtime_get(runtime.as_mut_ptr()) {
            OK => Ok(runtime.assume_init()),
            code => Err(code),
        }
    }
}

impl Host {
    /// Binds the process's MPI, if it has one. `supply` completes it.
    pub fn find(supply: fn(&mut Self)) -> Option<&'static Self> {
        let bind = || {
            let mut host = Box::new(Self::new().ok_or(())?);
            supply(&mut host);
            Ok::<_, ()>(host)
        };
        HOST.get_or_try_init(bind).ok()
    }

    /// The same, after loading an MPI if need be.
    pub fn load(supply: fn(&mut Self)) -> &'static Self {
        // SAFETY: it takes nothing.
        let is_loaded = unsafe { mpishim_runtime_load() } == OK;
        is_loaded.then(|| Self::find(supply)).flatten().unwrap_or_else(|| end_process(last_error()))
    }

    fn new() -> Option<Self> {
        let runtime = match runtime() {
            Ok(runtime) => runtime,
            Err(ERR_NO_MPI) => return None,
            Err(_) => end_process(last_error()),
        };
        let abi = match runtime.abi {
            ABI_MPICH => MPICH,
            ABI_OPEN_MPI => OPEN_MPI,
            ABI_STANDARD => STANDARD,
            _ => end_process("the portable library does not know this MPI's ABI"),
        };
        // SAFETY: libmpishim gives C strings, and the symbols of an MPI with that ABI.
        let (mpi, [vendor, version]) = unsafe {
            let text = |it| CStr::from_ptr(it).to_string_lossy();
            (Mpi::new(abi, symbol), [runtime.vendor, runtime.version].map(text))
        };
        Some(Self {
            real: mpi.calls,
            mpi,
            family: runtime.abi,
            name: format!("{vendor} {version}"),
            vendor: vendor.into(),
        })
    }

    #[inline(always)]
    pub fn is_open_mpi(&self) -> bool {
        self.family == ABI_OPEN_MPI
    }
}

macro_rules! converters {
    ($($kind:ident: $c2f:ident $f2c:ident $toint:ident $fromint:ident;)*) => {
        impl Host {
            /// The Fortran integer of a live or null handle.
            #[inline(always)]
            pub unsafe fn c2f(&self, kind: Role, handle: Raw) -> i32 {
                match kind {
                    _ if self.abi.is_int(kind) => handle.0 as i32,
                    $(Role::$kind if self.has_c2f() => (self.own.$c2f)(handle),)*
                    $(Role::$kind => (self.own.$toint)(handle),)*
                    _ => -1,
                }
            }

            /// The MPI's own conversion, which checks nothing.
            #[inline(always)]
            pub unsafe fn f2c(&self, kind: Role, integer: i32) -> Raw {
                match kind {
                    _ if self.abi.is_int(kind) => Raw(integer as u32 as usize),
                    $(Role::$kind if self.has_c2f() => (self.own.$f2c)(integer),)*
                    $(Role::$kind => (self.own.$fromint)(integer),)*
                    _ => Raw(0),
                }
            }

            /// The standard ABI has `toint` and `fromint` instead.
            #[inline(always)]
            fn has_c2f(&self) -> bool {
                self.family != ABI_STANDARD
            }
        }
    };
}

converters! {
    Comm: Comm_c2f Comm_f2c Comm_toint Comm_fromint;
    Group: Group_c2f Group_f2c Group_toint Group_fromint;
    Info: Info_c2f Info_f2c Info_toint Info_fromint;
    Win: Win_c2f Win_f2c Win_toint Win_fromint;
    Datatype: Type_c2f Type_f2c Type_toint Type_fromint;
    Op: Op_c2f Op_f2c Op_toint Op_fromint;
    Request: Request_c2f Request_f2c Request_toint Request_fromint;
    Message: Message_c2f Message_f2c Message_toint Message_fromint;
    File: File_c2f File_f2c File_toint File_fromint;
    Errhandler: Errhandler_c2f Errhandler_f2c Errhandler_toint Errhandler_fromint;
    Session: Session_c2f Session_f2c Session_toint Session_fromint;
}

/// Puts each of our functions into the table of calls, if the host lacks the one of that name.
macro_rules! supply {
    ($host:ident: $($name:ident = $ours:expr),* $(,)?) => {$(
        if !mpishim_mpi::Calls::is_present($host.mpi.own.$name) {
            $host.mpi.calls.$name = $ours;
        }
    )*};
}
pub(crate) use supply;
