//! MPICH's handles are integers: 2 bits of storage class, 4 of kind, and a place in a pool.
//! Under the standard ABI, MPICH gives out pointers to the same objects.

use super::pools::Pools;
use super::{cache, could_be_object};
use crate::constants::*;
use crate::mpi::{KINDS, Kind, Mpi, Raw};
use crate::os;

/// For each kind: its bits in a handle, and the least and greatest built-in handle.
/// The ranges leave room for built-ins that later versions add.
const BITS: [(u32, u32, u32); KINDS] = [
    (1, 0, 1),
    (2, 0, 7),
    (7, 1, 1),
    (8, 1, 0),
    (3, 1, 0xff_ffff),
    (6, 1, 31),
    (11, 0, 31),
    (11, 0, 0),
    (4, 1, 0),
    (5, 0, 7),
    (14, 1, 0),
];
const BUILT_IN: u32 = 1;
/// What an open ROMIO file starts with.
const FILE_COOKIE: u32 = 2_487_376;
/// The standard ABI keeps the values below this for predefined handles.
const PREDEFINED: u64 = 4096;

#[inline(always)]
pub(super) fn kind_bits(kind: Kind) -> u32 {
    BITS[kind.index()].0
}

/// Whether the bits are those of an MPICH handle of this kind, null ones included.
pub(super) fn has_form(kind: Kind, handle: u32) -> bool {
    let (bits, least, greatest) = BITS[kind.index()];
    let place = handle & 0x03ff_ffff;
    let fits = match handle >> 30 {
        0 => place == 0,
        // A built-in datatype is a size of at most 64 above an index below 128.
        BUILT_IN
            if kind == Kind::Datatype && (place & 0x7f_0080 != 0 || place >> 8 & 0xff > 64) =>
        {
            false
        }
        BUILT_IN => (least..=greatest).contains(&place),
        _ => true,
    };
    fits && handle >> 26 & 15 == bits && kind != Kind::File
}

/// Whether the value is one that the standard ABI keeps for this kind's predefined handles.
pub(super) fn is_standard_constant(kind: Kind, value: u64) -> bool {
    match kind {
        Kind::Comm => matches!(value, 0x100..=0x102),
        Kind::Group => matches!(value, 0x108..=0x109),
        Kind::Win => value == 0x110,
        Kind::File => value == 0x118,
        Kind::Session => value == 0x120,
        Kind::Message => matches!(value, 0x128..=0x129),
        Kind::Info => matches!(value, 0x130..=0x131),
        Kind::Errhandler => matches!(value, 0x140..=0x143),
        Kind::Request => value == 0x180,
        Kind::Op => {
            matches!(value, 0x20..=0x24 | 0x28..=0x2a | 0x30..=0x32 | 0x38..=0x39 | 0x3c..=0x3d)
        }
        Kind::Datatype => matches!(
            value,
            0x200..=0x203 | 0x207..=0x210 | 0x212..=0x214 | 0x216..=0x21e | 0x220 | 0x224..=0x225
                | 0x228..=0x22d | 0x230..=0x232 | 0x238..=0x239 | 0x23c | 0x240..=0x241 | 0x243..=0x245
                | 0x247..=0x249 | 0x250..=0x251 | 0x258..=0x259 | 0x2c0..=0x2c1 | 0x2c8..=0x2ca
                | 0x2d0..=0x2d3 | 0x2d8..=0x2db | 0x2e0..=0x2e3 | 0x2eb
        ),
    }
}

pub(super) struct Mpich {
    /// `None` where the library's internals are not the ones that we know.
    pools: Option<Pools>,
    standard: bool,
    /// Whether Fortran handles are MPICH's integers, as they are not in another vendor's
    /// standard ABI.
    integers: bool,
}

impl Mpich {
    pub(super) fn new(mpi: &Mpi, full: bool) -> Self {
        let standard = mpi.abi() == MPISHIM_ABI_STANDARD;
        let integers = !standard || mpi.symbol("MPIR_Err_create_code").is_some();
        Self {
            pools: (full && integers).then(|| Pools::find(mpi.anchor())).flatten(),
            standard,
            integers,
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.pools.is_some()
    }

    pub(super) fn has_session(&self) -> bool {
        self.pools.as_ref().is_some_and(|pools| pools.any_live(Kind::Session))
    }

    /// True only for a live handle that is its own Fortran integer, and quickly so for most.
    #[inline(always)]
    pub(super) fn is_counted(&self, kind: Kind, handle: u32) -> bool {
        !self.standard && self.pools.as_ref().is_some_and(|pools| pools.is_counted(kind, handle))
    }

    /// Whether MPICH's integer is a handle, null or live.
    #[inline]
    fn is_handle(&self, kind: Kind, handle: u32) -> bool {
        has_form(kind, handle)
            && (handle >> 30 <= BUILT_IN
                || self.pools.as_ref().is_none_or(|pools| pools.is_live(kind, handle)))
    }

    fn is_open_file(&self, raw: Raw) -> bool {
        match self.pools {
            Some(_) => os::peek(raw.0 as usize).map(u32::from_le_bytes) == Some(FILE_COOKIE),
            None => could_be_object(raw),
        }
    }

    #[inline(never)]
    pub(super) fn f2c(&self, mpi: &Mpi, kind: Kind, fortran: i32) -> Option<Raw> {
        if !self.standard && kind != Kind::File {
            let handle = fortran as u32;
            return self.is_handle(kind, handle).then_some(Raw(handle.into()));
        }
        self.pointer_f2c(mpi, kind, fortran)
    }

    fn pointer_f2c(&self, mpi: &Mpi, kind: Kind, fortran: i32) -> Option<Raw> {
        let (value, null) = (fortran as u64, mpi.constant(kind.null()));
        if value == null.0 || (self.standard && is_standard_constant(kind, value)) {
            return Some(Raw(value));
        }
        // ROMIO checks its own integers, and gives the null handle for a wrong one.
        let safe = kind == Kind::File
            || !self.integers
            || (self.is_handle(kind, fortran as u32)
                && (self.is_full() || self.survives(kind, fortran)));
        let raw = safe.then(|| mpi.f2c(kind, fortran))?;
        let exists = || {
            if !self.is_full() || kind == Kind::File {
                return self.is_readable(kind, raw);
            }
            // No pool vouches for a built-in object, and MPI does not check its index.
            fortran as u32 >> 30 != BUILT_IN
                || os::peek(raw.0 as usize).map(i32::from_le_bytes) == Some(fortran)
        };
        (raw.0 >= PREDEFINED && exists()).then_some(raw)
    }

    /// Without the pools: `MPI_Request_fromint` crashes on a pool that does not exist.
    fn survives(&self, kind: Kind, fortran: i32) -> bool {
        !matches!(kind, Kind::Request | Kind::Message) || fortran as u32 & 0x03f0_0000 == 0
    }

    fn is_readable(&self, kind: Kind, raw: Raw) -> bool {
        if kind == Kind::File { self.is_open_file(raw) } else { could_be_object(raw) }
    }

    #[inline]
    pub(super) fn is_live(&self, mpi: &Mpi, kind: Kind, raw: Raw) -> bool {
        if !self.standard && kind != Kind::File {
            return u32::try_from(raw.0).is_ok_and(|handle| self.is_handle(kind, handle));
        }
        self.is_live_pointer(mpi, kind, raw)
    }

    fn is_live_pointer(&self, mpi: &Mpi, kind: Kind, raw: Raw) -> bool {
        if raw.0 < PREDEFINED {
            return self.standard && is_standard_constant(kind, raw.0);
        }
        if kind == Kind::File || !self.is_full() {
            return self.is_readable(kind, raw);
        }
        // The object starts with its integer.
        let leads_back = |&fortran: &i32| self.pointer_f2c(mpi, kind, fortran) == Some(raw);
        let examine = || {
            let fortran = os::peek(raw.0 as usize).map(i32::from_le_bytes).filter(leads_back);
            fortran.inspect(|&fortran| cache::put(raw, fortran))
        };
        cache::get(raw).filter(leads_back).or_else(examine).is_some()
    }
}
