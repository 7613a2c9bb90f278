//! The table of one MPI library's functions and constants, and the providers that fill it.

pub(crate) mod abi;
pub(crate) mod choice;
pub(crate) mod cray;
pub(crate) mod discover;
#[cfg_attr(feature = "linked", allow(dead_code, reason = "`linked` takes its place"))]
mod discovered;
pub(crate) mod drop_in;
mod functions;
mod identity;
mod kind;
#[cfg(feature = "linked")]
mod linked;
mod methods;
mod provider;
pub(crate) mod stand_in;
pub(crate) mod state;
pub(crate) mod twins;
pub(crate) mod vendor;

use std::ffi::{CStr, c_int, c_void};
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub(crate) use abi::Int;
use abi::{HANDLES, HandleRow, INTEGERS, StatusLayout};
use functions::FUNCTIONS;
pub(crate) use functions::Function;
pub(crate) use identity::{ANCHOR, Identity, version_numbers};
pub(crate) use kind::{KINDS, Kind};
use mpishim_mpi::Constant;
pub(crate) use mpishim_mpi::Index;
pub(crate) use provider::{Provider, Raw};
use vendor::{Release, StateWord};

use crate::constants::*;
use crate::error::{Error, Result, fail, try_vec};

/// Room for any info value and its terminator.
pub(crate) type InfoRoom = MaybeUninit<[u8; MPISHIM_MAX_INFO_VALUE as usize + 1]>;

/// One MPI library.
pub(crate) struct Mpi {
    functions: [usize; FUNCTIONS.len()],
    /// What stands there for a function that this MPI lacks.
    missing: usize,
    /// Whether handles, other than files, are `int`s.
    pub(crate) narrow: bool,
    abi: mpishim_abi,
    handles: [Option<Raw>; HANDLES.len()],
    /// The same with 0 for one that is missing, which spares a test.
    constants: [Raw; HANDLES.len()],
    rows: Index,
    integers: [isize; INTEGERS.len()],
    widths: [usize; KINDS],
    converters: [Option<[usize; 2]>; KINDS],
    pub(crate) status: StatusLayout,
    pub(crate) identity: Identity,
    release: Release,
    provider: Box<dyn Provider>,
    /// Whether `MPI_Initialized` has said yes, which it then always does.
    initialized: AtomicBool,
    pub(crate) state_word: StateWord,
}

impl Mpi {
    fn new(provider: Box<dyn Provider>) -> Self {
        // SAFETY: the provider keeps its library loaded.
        let identity = unsafe { Identity::of(provider.anchor()) };
        let handles: [_; HANDLES.len()] =
            std::array::from_fn(|index| provider.handle(&HANDLES[index]));
        let missing = (methods::missing as *const ()).expose_provenance();
        Self {
            functions: std::array::from_fn(|at| provider.symbol(FUNCTIONS[at]).unwrap_or(missing)),
            missing,
            narrow: provider.width(Kind::Comm) == 4,
            abi: provider.abi(),
            handles,
            constants: handles.map(Option::unwrap_or_default),
            rows: Index::new(handles.iter().map(|raw| raw.map(|raw| raw.0))),
            integers: std::array::from_fn(|index| provider.integer(index)),
            widths: Kind::ALL.map(|kind| provider.width(kind)),
            converters: Kind::ALL.map(|kind| provider.converters(kind)),
            status: provider.status(),
            release: Release::of(provider.abi(), &identity),
            identity,
            initialized: AtomicBool::new(false),
            state_word: StateWord::find(&*provider),
            provider,
        }
    }

    #[inline]
    pub(crate) fn abi(&self) -> mpishim_abi {
        self.abi
    }

    pub(crate) fn anchor(&self) -> usize {
        self.provider.anchor()
    }

    /// A function or variable of this library that is not in the table.
    pub(crate) fn symbol(&self, name: &str) -> Option<usize> {
        self.provider.symbol(name)
    }

    pub(crate) fn has(&self, function: Function) -> bool {
        self.functions[function as usize] != self.missing
    }

    /// A predefined handle, if the constant names one that this MPI has.
    #[inline]
    pub(crate) fn try_constant(&self, constant: mpishim_constant) -> Option<Raw> {
        *self.handles.get(position(constant, MPISHIM_COMM_NULL))?
    }

    /// A predefined handle that every MPI has.
    #[inline]
    pub(crate) fn constant(&self, constant: mpishim_constant) -> Raw {
        self.constants.get(position(constant, MPISHIM_COMM_NULL)).copied().unwrap_or_default()
    }

    /// The row of the table that holds this handle.
    #[inline]
    pub(crate) fn row_of(&self, kind: Kind, raw: Raw) -> Option<&'static HandleRow> {
        self.rows.find(raw.0, |index| {
            HANDLES.get(index).filter(|row| self.handles[index] == Some(raw) && row.kind == kind)
        })
    }

    #[inline]
    pub(crate) fn int(&self, constant: Int) -> i32 {
        self.integers[constant as usize] as i32
    }

    /// A constant that `mpi.h` gives as a pointer.
    #[inline]
    pub(crate) fn pointer<T>(&self, constant: Int) -> *mut T {
        self.integers[constant as usize] as *mut T
    }

    /// The standard ABI's number for a constant of the group that begins with `first`, and whose
    /// names start with `prefix`.
    #[inline(never)]
    pub(crate) fn portable(&self, first: Int, prefix: &str, native: i32) -> Option<i32> {
        let mut rows = INTEGERS.iter().zip(&self.integers).skip(first as usize);
        let is_in_group = |it: &Constant| it.name()["MPI_".len()..].starts_with(prefix);
        let (&found, _) = rows.find(|(it, value)| **value == native as isize && is_in_group(it))?;
        Some(abi::standard(found))
    }

    /// Our `MPISHIM_COMBINER_` constant, or `MPISHIM_UNDEFINED`.
    #[inline(always)]
    pub(crate) fn combiner(&self, native: i32) -> i32 {
        /// Our constants, by the lower bits of MPI's. Every ABI numbers its combiners in a short run.
        static KNOWN: [AtomicU64; 32] = [const { AtomicU64::new(0) }; 32];
        let known = &KNOWN[native as usize % KNOWN.len()];
        match known.load(Relaxed) {
            both if both != 0 && (both >> 32) as i32 == native => both as i32,
            _ => {
                let ours = self.portable(Int::COMBINER_NAMED, "COMBINER_", native);
                let ours = ours.unwrap_or(MPISHIM_UNDEFINED);
                known.store((native as u64) << 32 | u64::from(ours as u32), Relaxed);
                ours
            }
        }
    }

    /// The bytes in a native handle, if this MPI has the kind.
    #[inline]
    pub(crate) fn width(&self, kind: Kind) -> Result<usize> {
        if self.try_constant(kind.null()).is_none() {
            return fail!(
                MPISHIM_ERR_UNSUPPORTED,
                "{} has no {kind} handles; they need MPI 4",
                self.identity
            );
        }
        Ok(self.widths[kind.index()])
    }

    /// MPI's own f2c. Some MPIs crash on an integer that has not been checked.
    ///
    /// # Safety
    /// This MPI checks the integer itself, or it is a handle of this kind.
    #[inline(always)]
    pub(crate) unsafe fn f2c(&self, kind: Kind, fortran: i32) -> Raw {
        use std::mem::transmute;
        // SAFETY: the provider gave a function of this signature.
        unsafe {
            match self.converters[kind.index()] {
                None => Raw((fortran as u32).into()),
                Some([f2c, _]) if self.widths[kind.index()] == 4 => {
                    Raw(transmute::<usize, extern "C" fn(c_int) -> u32>(f2c)(fortran).into())
                }
                Some([f2c, _]) => transmute::<usize, extern "C" fn(c_int) -> Raw>(f2c)(fortran),
            }
        }
    }

    /// MPI's own c2f.
    ///
    /// # Safety
    /// `raw` is a handle of this kind.
    #[inline(always)]
    pub(crate) unsafe fn c2f(&self, kind: Kind, raw: Raw) -> i32 {
        use std::mem::transmute;
        // SAFETY: the provider gave a function of this signature.
        unsafe {
            match self.converters[kind.index()] {
                None => raw.0 as i32,
                Some([_, c2f]) if self.widths[kind.index()] == 4 => {
                    transmute::<usize, extern "C" fn(u32) -> c_int>(c2f)(raw.0 as u32)
                }
                Some([_, c2f]) => transmute::<usize, extern "C" fn(Raw) -> c_int>(c2f)(raw),
            }
        }
    }

    /// The storage of a C array of handles, other than files.
    pub(crate) fn handle_array(&self, handles: &[Raw]) -> Result<Vec<u64>> {
        if !self.narrow {
            return try_vec(handles.iter().map(|raw| Ok(raw.0)));
        }
        let word = |pair: &[Raw]| Ok(pair[0].0 | pair.get(1).map_or(0, |raw| raw.0 << 32));
        try_vec(handles.chunks(2).map(word))
    }

    /// The value of `key` in a live info object.
    ///
    /// # Safety
    /// The info object is live.
    #[inline]
    pub(crate) unsafe fn info_value_in<'a>(
        &self,
        info: Raw,
        key: &CStr,
        room: &'a mut InfoRoom,
    ) -> Result<Option<&'a CStr>> {
        let (length, mut found) = (self.int(Int::MAX_INFO_VAL).min(MPISHIM_MAX_INFO_VALUE), 0);
        let value = room.as_mut_ptr().cast::<std::ffi::c_char>();
        // SAFETY: there is room for that length and a terminator. MPI ends a shorter value itself.
        unsafe {
            value.add(length as usize).write(0);
            self.PMPI_Info_get(info, key.as_ptr(), length, value, &mut found)?;
            Ok((found != 0).then(|| CStr::from_ptr(value)))
        }
    }

    /// As `info_value_in`, with memory of its own.
    pub(crate) unsafe fn info_value(&self, info: Raw, key: &CStr) -> Result<Option<Vec<u8>>> {
        let mut room = InfoRoom::uninit();
        // SAFETY: the caller's promise.
        let value = unsafe { self.info_value_in(info, key, &mut room) }?;
        value.map(|it| try_vec(it.to_bytes().iter().copied().map(Ok))).transpose()
    }

    #[cold]
    fn lacks(&self, function: Function) -> Error {
        let name = FUNCTIONS[function as usize];
        Error::new(MPISHIM_ERR_UNSUPPORTED, format_args!("{} has no {name}", self.identity))
    }

    #[cold]
    #[inline(never)]
    fn failure(&self, function: Function, code: c_int) -> Error {
        let (mut text, mut length, mut class) = ([0_u8; 1024], 0, code);
        if !matches!(function, Function::PMPI_Error_class | Function::PMPI_Error_string) {
            // SAFETY: MPI gave the code, and no MPI's error strings exceed 512 bytes.
            let _ = unsafe {
                self.PMPI_Error_class(code, &mut class).and_then(|()| {
                    self.PMPI_Error_string(code, text.as_mut_ptr().cast(), &mut length)
                })
            };
        }
        let text = CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy();
        let name = FUNCTIONS[function as usize].trim_start_matches('P');
        Error::new(MPISHIM_ERR_MPI, format_args!("{name} failed: {}", text.trim_end())).with_class(
            self.portable(Int::ERR_BUFFER, "ERR_", class).unwrap_or(MPISHIM_CLASS_OTHER),
        )
    }
}

/// The value that an MPI function writes through its one out-parameter.
#[inline(always)]
pub(crate) fn output<T: Default>(call: impl FnOnce(*mut T) -> Result<()>) -> Result<T> {
    let mut value = T::default();
    call(&mut value).map(|()| value)
}

/// The value of an attribute, read by one of the `get_attr` functions.
pub(crate) fn attribute(
    get: impl FnOnce(*mut *mut c_void, *mut c_int) -> Result<()>,
) -> Result<Option<*mut c_void>> {
    let (mut value, mut found) = (std::ptr::null_mut(), 0);
    get(&mut value, &mut found).map(|()| (found != 0).then_some(value))
}
