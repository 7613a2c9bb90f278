//! Reductions that a host gets wrong, or refuses.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use mpishim_mpi::Constant::{self, *};
use mpishim_mpi::{CONSTANTS, Data, Raw};
use mpishim_sys as sys;

use crate::failure::{Failure, Result, answer};
use crate::host::{Host, host};
use crate::{Map, lock, new_map};

unsafe extern "C" {
    /// libmpishim's own `MPI_User_function` for the pair, if the MPI's gives wrong answers.
    safe fn mpishim_kernel_if_wrong_(op: i32, datatype: i32, size: i64, kernel: &mut Data) -> i32;
}

const OPERATIONS: [(Constant, i32); 3] = [(SUM, sys::SUM), (MAX, sys::MAX), (MIN, sys::MIN)];

/// For a datatype that some MPI gets wrong: libmpishim's constant for it, its size, and a bit for
/// each of the operations.
const fn suspicion(datatype: Constant) -> Option<(i32, i64, u8)> {
    Some(match datatype {
        SIGNED_CHAR => (sys::SIGNED_CHAR, 1, 0b001),
        INT8_T | INTEGER1 => (sys::INT8_T, 1, 0b001),
        SHORT => (sys::SHORT, 2, 0b001),
        INT16_T | INTEGER2 => (sys::INT16_T, 2, 0b001),
        UNSIGNED_CHAR => (sys::UNSIGNED_CHAR, 1, 0b111),
        UINT8_T => (sys::UINT8_T, 1, 0b111),
        UNSIGNED_SHORT => (sys::UNSIGNED_SHORT, 2, 0b111),
        UINT16_T => (sys::UINT16_T, 2, 0b111),
        UNSIGNED => (sys::UNSIGNED, 4, 0b110),
        UINT32_T => (sys::UINT32_T, 4, 0b110),
        UNSIGNED_LONG => (sys::UNSIGNED_LONG, 8, 0b110),
        UNSIGNED_LONG_LONG => (sys::UNSIGNED_LONG_LONG, 8, 0b110),
        UINT64_T => (sys::UINT64_T, 8, 0b110),
        _ => return None,
    })
}

/// Those bits, less the operations that this host has been seen to get right.
static DOUBTS: [AtomicU8; CONSTANTS] = {
    let (mut doubts, mut index) = ([const { AtomicU8::new(0) }; CONSTANTS], 0);
    while index < CONSTANTS {
        if let Some((.., bits)) = suspicion(Constant::ALL[index]) {
            doubts[index] = AtomicU8::new(bits);
        }
        index += 1;
    }
    doubts
};

/// A predefined datatype, if the host may get some operation on it wrong.
#[derive(Clone, Copy)]
pub struct Suspect(Option<Constant>);

impl Suspect {
    #[inline(always)]
    pub fn of(datatype: Option<Constant>) -> Self {
        Self(datatype.filter(|&it| DOUBTS[it as usize].load(Relaxed) != 0))
    }

    pub fn is_some(self) -> bool {
        self.0.is_some()
    }
}

/// Our operation in place of the host's, and whether it ends with the call.
pub struct Substitute(pub Raw, bool);

/// By kernel, those that last as long as the world. Open MPI does not keep an operation alive for a
/// persistent request.
static LASTING: Mutex<Map<usize, Raw>> = Mutex::new(new_map());

impl Substitute {
    #[inline(always)]
    pub unsafe fn of<const FAST: bool>(
        suspect: Suspect,
        op: Raw,
        gives_request: bool,
    ) -> Result<Option<Self>> {
        match suspect.0 {
            None => Ok(None),
            Some(_) if FAST => Err(Failure::MISS),
            Some(datatype) => Self::if_wrong(datatype, op, gives_request),
        }
    }

    #[inline(never)]
    unsafe fn if_wrong(datatype: Constant, op: Raw, gives_request: bool) -> Result<Option<Self>> {
        let (host, doubts) = (host(), &DOUBTS[datatype as usize]);
        let Some((constant, size, _)) = suspicion(datatype) else { return Ok(None) };
        let mut wanted = None;
        for (bit, (operation, ours)) in OPERATIONS.into_iter().enumerate() {
            let mut kernel = std::ptr::null_mut();
            if doubts.load(Relaxed) >> bit & 1 == 0
                || mpishim_kernel_if_wrong_(ours, constant, size, &mut kernel) != sys::OK
            {
                continue;
            }
            if kernel.is_null() {
                doubts.fetch_and(!(1 << bit), Relaxed);
            } else if host.handle(operation) == op {
                wanted = Some(kernel);
            }
        }
        wanted.map(|kernel| Self::new(kernel, gives_request)).transpose()
    }

    /// With sessions alone none can be kept for later calls, as it may not outlive its session.
    unsafe fn new(kernel: Data, gives_request: bool) -> Result<Self> {
        let has_world = host().has_world();
        if has_world && let Some(&op) = lock(&LASTING).get(&(kernel as usize)) {
            return Ok(Self(op, false));
        }
        let op = answer(|out| (host().own.Op_create)(kernel, 1, out))?;
        if has_world {
            lock(&LASTING).insert(kernel as usize, op);
        }
        Ok(Self(op, !has_world && !gives_request))
    }
}

impl Drop for Substitute {
    fn drop(&mut self) {
        if self.1 {
            // SAFETY: nothing else frees it, and the call is over.
            unsafe { (host().own.Op_free)(&mut self.0) };
        }
    }
}

pub fn install(host: &mut Host) {
    if host.abi.has_int_handles && host.level < 41 {
        host.mpi.calls.Reduce = reduce;
        host.mpi.calls.Reduce_c = reduce_c;
    }
}

/// MPICH 4.0 refuses a null send buffer on the root's side of an intercommunicator, though it is not
/// used there. Code that is built for that release can avoid this, but code that is built once cannot.
fn not_null(sent: Data, root: i32) -> Data {
    static UNUSED: f64 = 0.0;
    if sent.is_null() && root < 0 { (&raw const UNUSED) as Data } else { sent }
}

unsafe extern "C-unwind" fn reduce(
    sent: Data,
    result: Data,
    count: i32,
    datatype: Raw,
    op: Raw,
    root: i32,
    comm: Raw,
) -> i32 {
    (host().real.Reduce)(not_null(sent, root), result, count, datatype, op, root, comm)
}

unsafe extern "C-unwind" fn reduce_c(
    sent: Data,
    result: Data,
    count: i64,
    datatype: Raw,
    op: Raw,
    root: i32,
    comm: Raw,
) -> i32 {
    (host().real.Reduce_c)(not_null(sent, root), result, count, datatype, op, root, comm)
}
