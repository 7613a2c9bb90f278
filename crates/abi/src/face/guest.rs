//! What a face must know of its callers.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::ops::Range;

use mpishim_mpi::{ABSENT, Abi, CONSTANTS, Constant, Mpi, Raw, Role, Status};
use mpishim_sys::{ABI_MPICH, ABI_OPEN_MPI, ABI_STANDARD, cache};
use once_cell::race::OnceBox;

use super::codes::digest;
use super::predefined::Table;
use crate::failure::end_process;
use crate::host::{Host, symbol};
use crate::supplied;

/// The ABI that a caller was built for. Its handles travel as `Raw`, like the host's.
pub trait Guest: Sized + 'static {
    const ABI: Abi;
    /// Whether it is the standard ABI, or the portable `mpi.h`'s form of that.
    const IS_STANDARD: bool = false;
    /// Whether its predefined handles are below `SMALL`, so that a table finds them.
    const HAS_SMALL_HANDLES: bool = Self::IS_STANDARD;
    /// Whether its C may be given a status by the host's own Fortran.
    const MAY_MEET_NATIVE_FORTRAN: bool = false;
    /// The most that `MPI_Get_version` tells it. A program takes a later version to mean that its
    /// `mpi.h` has that version's constants.
    const LATEST_VERSION: (i32, i32) = (i32::MAX, 0);
    /// Its family's error classes that the standard lacks, as for failed processes.
    const OWN_CLASSES: Range<i32> = 0..0;

    fn face() -> &'static OnceBox<Face<Self>>;

    /// The address that its callers see for a symbol of its ABI.
    fn symbol(_name: &CStr) -> Option<usize> {
        None
    }

    /// Its `MPIX_C_FLOAT16`, which both families have and the standard has not.
    fn float16() -> Option<usize> {
        None
    }

    /// A quick test that spares most objects the search among the constants.
    #[inline(always)]
    fn may_be_predefined(_kind: Role, _handle: Raw) -> bool {
        true
    }

    /// The host's handle of an object that is not predefined. It has not been checked.
    #[inline(always)]
    unsafe fn object_to_host(_kind: Role, handle: Raw) -> Raw {
        handle
    }

    /// The same, if libmpishim's cache shows that it is live.
    #[inline(always)]
    unsafe fn cached_object(kind: Role, handle: Raw) -> Option<Raw> {
        cache::is_checked(kind.kind(), handle.0 as u64).then_some(handle)
    }

    #[inline(always)]
    unsafe fn object_from_host(_kind: Role, native: Raw) -> Raw {
        native
    }

    /// Whether its Fortran callers have its own status, and not the host's.
    fn has_own_fortran() -> bool {
        true
    }

    unsafe fn c2f(kind: Role, handle: Raw) -> i32;
    unsafe fn f2c(kind: Role, integer: i32) -> Raw;

    unsafe fn toint(kind: Role, handle: Raw) -> i32 {
        Self::c2f(kind, handle)
    }

    unsafe fn fromint(kind: Role, integer: i32) -> Raw {
        Self::f2c(kind, integer)
    }
}

pub const SMALL: usize = 1024;
pub const MPICH_FLOAT16: usize = 0x4c00_0246;
pub const OPEN_MPI_FLOAT16: &CStr = c"ompi_mpi_short_float";

/// The tables between one guest and the host.
#[repr(C)]
pub struct Face<G> {
    /// A copy of the host's, so that a call needs one pointer.
    pub mpi: Mpi,
    /// By a small predefined handle of the guest: the host's handle, and the constant.
    pub(super) small: [Raw; SMALL],
    pub(super) small_constants: [Option<Constant>; SMALL],
    /// For each role, the `digest` of both sides' constants. Most other values have another.
    pub(super) digests: [[bool; 256]; Role::ALL.len()],
    /// A status of the host's, whose public fields are `ABSENT`.
    pub unwritten_status: Status,
    /// By the value of an error class on one side, that on the other, or else -1.
    pub(super) classes_to_host: [i8; 128],
    pub(super) classes_back: [i8; 128],
    pub(super) values: [isize; CONSTANTS],
    /// For a guest whose handles are not small.
    pub(super) datatypes: Table<1024>,
    pub(super) operations: Table<64>,
    /// The guest's `MPIX_C_FLOAT16` and the host's. Either may be `ABSENT`.
    pub(super) float16: (Raw, Raw),
    guest: PhantomData<fn() -> G>,
}

impl<G: Guest> Face<G> {
    /// It loads an MPI if the process has none, or ends the process.
    #[inline(always)]
    pub fn get() -> &'static Self {
        #[cold]
        #[inline(never)]
        fn load<G: Guest>() -> &'static Face<G> {
            G::face().get_or_init(|| Face::new(Host::load(supplied::install)))
        }
        G::face().get().unwrap_or_else(load)
    }

    /// Whether the process has an MPI. It loads none.
    pub fn has_host() -> bool {
        Host::find(supplied::install).is_some()
    }

    fn new(host: &Host) -> Box<Self> {
        // The standard ABI has room for five private words in a status, and MPICH's uses two.
        if !G::IS_STANDARD && host.family == ABI_STANDARD && host.vendor != "MPICH" {
            end_process(format_args!(
                "a binary built for {} cannot run on {}",
                G::ABI.name,
                host.name
            ));
        }
        // SAFETY: the guest gives the addresses of its own variables.
        let value =
            |index| unsafe { G::ABI.value(Constant::ALL[index]).resolve(i32::MAX, G::symbol) };
        let values = std::array::from_fn(|index| value(index).unwrap_or(ABSENT));
        let native_float16 = match host.family {
            // MPICH 4.0 names it, and then cannot pack it.
            ABI_MPICH => (host.level >= 41).then_some(MPICH_FLOAT16),
            ABI_OPEN_MPI => symbol(OPEN_MPI_FLOAT16),
            _ => None,
        };
        let mut face = Box::new(Self {
            mpi: host.mpi.clone(),
            small: [Raw(ABSENT as usize); SMALL],
            small_constants: [None; SMALL],
            digests: [[false; 256]; Role::ALL.len()],
            unwritten_status: Status::default(),
            classes_to_host: [-1; 128],
            classes_back: [-1; 128],
            values,
            datatypes: Table::EMPTY,
            operations: Table::EMPTY,
            float16: [G::float16(), native_float16]
                .map(|it| Raw(it.unwrap_or(ABSENT as usize)))
                .into(),
            guest: PhantomData,
        });
        face.unwritten_status.0[host.abi.status.source..][..3].fill(ABSENT as i32);
        for &it in Constant::ALL {
            let (ours, native) = (values[it as usize], host.value(it));
            for value in [ours, native] {
                face.digests[it.role() as usize][digest(it.role(), value as i32)] = true;
            }
            if it.role() == Role::Error
                && it != Constant::ERR_LASTCODE
                && let (Ok(ours), Ok(native)) = (i8::try_from(ours), i8::try_from(native))
            {
                // A guest that lacks a class has an earlier one's value for it.
                if face.classes_to_host[ours as usize] < 0 {
                    face.classes_to_host[ours as usize] = native;
                }
                face.classes_back[native as usize] = ours;
            }
            if it.role().is_kind() && G::HAS_SMALL_HANDLES {
                face.small[ours as usize] = host.handle(it);
                face.small_constants[ours as usize] = Some(it);
            }
        }
        if !G::HAS_SMALL_HANDLES {
            let row =
                |&it: &Constant| (Some(it), Raw(values[it as usize] as usize), host.handle(it));
            let rows = |kind: Role| kind.constants().iter().map(row);
            let float16 = (None, face.float16.0, face.float16.1);
            face.datatypes.fill(rows(Role::Datatype).chain([float16]));
            face.operations.fill(rows(Role::Op));
        }
        face
    }

    /// The guest's value of a constant.
    #[inline(always)]
    pub fn value(&self, constant: Constant) -> isize {
        G::ABI.number(constant).unwrap_or_else(|| self.values[constant as usize])
    }

    /// The guest's constant of this role that has the value.
    #[inline(always)]
    pub fn constant(&self, role: Role, value: isize) -> Option<Constant> {
        let constants = role.constants();
        if !matches!(role, Role::Datatype | Role::Op) {
            constants.iter().copied().find(|&it| self.value(it) == value)
        } else if G::HAS_SMALL_HANDLES {
            let found = (*self.small_constants.get(value as usize)?)?;
            ((found as usize).wrapping_sub(constants[0] as usize) < constants.len())
                .then_some(found)
        } else if role == Role::Datatype {
            self.datatypes.constant(Raw(value as usize))
        } else {
            self.operations.constant(Raw(value as usize))
        }
    }
}
