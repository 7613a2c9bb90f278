//! The fast path, in which a routine with 4-byte integers calls the host itself.
//!
//! It takes the usual arguments: handles that are predefined or in libmpishim's cache, and numbers that
//! mean the same to the host. For any other a conversion gives `None`, before MPI has been called, and
//! the general entry starts again. So nothing is refused here, and nothing passes that the portable
//! library would refuse.

use std::ffi::{CStr, c_void};
use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::Relaxed;

use mpishim_mpi::{Abi, Calls, Constant, MPICH, OPEN_MPI, Raw, Role, STANDARD, Status};
use mpishim_sys::{OK, cache, mpishim_f2c};
use once_cell::race::OnceRef;

use crate::arguments::{Number, Ref};
use crate::errors::owner_handle;
use crate::layout::{self, PREDEFINED, STATUS_SIZE};
use crate::{c, sentinels};

#[path = "../../abi/src/faces/direct.rs"]
mod shared;
use shared::{Direct, Predefined};

/// For Open MPI, and for MPICH's family. At most one is set.
static TABLES: [OnceRef<Direct>; 2] = [const { OnceRef::new() }; 2];

unsafe extern "C-unwind" {
    #[allow(improper_ctypes, reason = "both sides are built from one file")]
    safe fn mpishim_portable_direct_(size: usize) -> Option<&'static Direct>;
}

/// After a miss, lets the next call with these handles take the fast path. It ignores a wrong one.
#[inline(never)]
pub fn prepare(handles: &[(Role, Ref<i32>)]) {
    let Some(direct) = tables().or_else(|| mpishim_portable_direct_(size_of::<Direct>())) else {
        return;
    };
    let is_mpich = direct.mpi.abi.has_int_handles;
    TABLES[usize::from(is_mpich)].get_or_init(|| direct);
    cache::check(Role::Comm.kind(), direct.mpi.handle(Constant::COMM_WORLD).0 as u64);
    for (kind, integer) in handles.iter().map(|it| (it.0, it.1.get())) {
        if !is_mpich && (0..PREDEFINED).contains(&integer) {
            let _ = cache::check_fortran(kind.kind(), integer);
        } else if is_mpich && kind == Role::Win {
            // Nothing in MPICH's memory shows a window's end, so only a converted one is cached.
            // SAFETY: it checks the integer, and writes one handle.
            unsafe { mpishim_f2c(kind.kind(), integer.into(), MaybeUninit::uninit().as_mut_ptr()) };
        }
    }
}

#[inline(always)]
fn tables() -> Option<&'static Direct> {
    TABLES.iter().find_map(OnceRef::get)
}

#[cold]
#[inline(never)]
fn failed(code: i32, routine: &CStr, kind: Role, owner: Ref<i32>) -> i32 {
    let owner = Raw(owner_handle(kind, owner));
    // SAFETY: the name is a C string, and the portable library checks the handle.
    tables().map_or(code, |it| unsafe { (it.failed)(code, routine.as_ptr(), kind, owner) })
}

/// Moves a branch out of the straight path.
#[cold]
#[inline]
fn unlikely<T>(value: T) -> T {
    value
}

/// Ends a call of the host. A refusal by what we supply goes to the error handler of `owner`.
#[inline(always)]
pub fn finish(code: i32, routine: &CStr, kind: Role, owner: Ref<i32>, ierror: Ref<i32>) {
    let code = if code == 0 { 0 } else { failed(code, routine, kind, owner) };
    if !ierror.is_absent() {
        ierror.set(code);
    }
}

/// The host's form of a list of requests or statuses. A longer list is a miss.
pub struct Many<T>([MaybeUninit<T>; 64]);

impl<T> Many<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; 64])
    }

    #[inline(always)]
    pub fn pointer(&mut self) -> *mut T {
        self.0.as_mut_ptr().cast()
    }
}

/// The running MPI, which is Open MPI unless it is of MPICH's family.
#[derive(Clone, Copy)]
pub struct Host<const IS_MPICH: bool>(&'static Direct);

type Conversions =
    (unsafe extern "C-unwind" fn(i32) -> Raw, unsafe extern "C-unwind" fn(Raw) -> i32);

impl<const IS_MPICH: bool> Host<IS_MPICH> {
    const ABI: Abi = if IS_MPICH { MPICH } else { OPEN_MPI };

    #[inline(always)]
    pub fn get() -> Option<Self> {
        TABLES[usize::from(IS_MPICH)].get().map(Self)
    }

    #[inline(always)]
    pub fn calls(self) -> &'static Calls {
        &self.0.mpi.calls
    }

    /// Before that, Open MPI converts no integer, and an info object may be the portable library's.
    #[inline(always)]
    pub fn is_running(self) -> bool {
        let world = self.0.mpi.handle(Constant::COMM_WORLD);
        cache::is_checked(Role::Comm.kind(), world.0 as u64)
    }

    /// Whether the portable library need not hear of a request that is freed.
    #[inline(always)]
    pub fn keeps_nothing(self) -> bool {
        self.0.kept.load(Relaxed) == 0
    }

    #[inline(always)]
    fn predefined(self, integer: i32) -> Option<&'static Predefined> {
        self.0.predefined.get(integer.wrapping_sub(PREDEFINED) as u32 as usize)
    }

    /// Whether reductions of this datatype are sure to be left to the host.
    #[inline(always)]
    pub fn reduces(self, datatype: i32) -> bool {
        self.predefined(datatype).is_none_or(|it| !it.is_suspect)
    }

    #[inline(always)]
    fn conversions(self, kind: Role) -> Conversions {
        let own = &self.0.mpi.own;
        match kind {
            Role::Comm => (own.Comm_f2c, own.Comm_c2f),
            Role::Datatype => (own.Type_f2c, own.Type_c2f),
            Role::Info => (own.Info_f2c, own.Info_c2f),
            _ => (own.Request_f2c, own.Request_c2f),
        }
    }

    /// A handle that is likely to be used again, so that the cache has its integer.
    #[inline(always)]
    pub fn handle(self, kind: Role, integer: i32) -> Option<Raw> {
        if IS_MPICH || self.predefined(integer).is_some() {
            return self.passing_handle(kind, integer);
        }
        Some(Raw(cache::checked_fortran(kind.kind(), integer)? as usize))
    }

    /// A request, or another object that may be too short-lived for that. Open MPI must be running.
    #[inline(always)]
    pub fn passing_handle(self, kind: Role, integer: i32) -> Option<Raw> {
        if let Some(it) = self.predefined(integer) {
            return (it.kind == kind.kind()).then_some(it.native);
        }
        let native = match IS_MPICH {
            true => Raw(integer as u32 as usize),
            // SAFETY: Open MPI gives null for a wrong integer.
            false => unsafe { self.conversions(kind).0(integer) },
        };
        let is_good = match kind {
            // MPICH 4.0's cannot be cached.
            Role::Info if IS_MPICH => cache::check(kind.kind(), native.0 as u64) == OK,
            _ => cache::is_checked(kind.kind(), native.0 as u64),
        };
        is_good.then_some(native)
    }

    /// Handle number `index` of those that the host may have written.
    #[inline(always)]
    fn load(self, handles: *const Raw, index: usize) -> Raw {
        match IS_MPICH {
            true => Raw(Ref::to(handles.cast::<u32>().cast_mut()).at(index).get() as usize),
            false => Ref::to(handles.cast_mut()).at(index).get(),
        }
    }

    #[inline(always)]
    fn c2f(self, kind: Role, native: Raw) -> i32 {
        if native == self.0.mpi.null(kind) {
            PREDEFINED + c::value(kind.constants()[0]) as i32
        } else if IS_MPICH {
            native.0 as i32
        } else {
            // SAFETY: the host has just given this handle.
            unsafe { self.conversions(kind).1(native) }
        }
    }

    /// Gives Fortran the handle in `place` if it has changed. It is then null or no constant.
    #[inline(always)]
    pub fn give_handle(self, kind: Role, fortran: Ref<i32>, before: Raw, place: &Raw) {
        let after = self.load(place, 0);
        if after != before {
            fortran.set(self.c2f(kind, after));
        }
    }

    /// Spares an object of Open MPI's its first check. A call that succeeded has just made it.
    #[inline(always)]
    pub fn note_new(self, kind: Role, native: Raw) {
        if !IS_MPICH {
            // SAFETY: the host has just given the handle.
            unsafe { cache::note_new(kind.kind(), native.0 as u64) }
        }
    }

    /// Fills `room` as the host has such a list, and for Open MPI `before` too. That must be running.
    #[inline(always)]
    pub fn requests(
        self,
        fortran: Ref<i32>,
        count: i32,
        [before, room]: &mut [Many<Raw>; 2],
    ) -> Option<*mut c_void> {
        let count = Some(count as usize).filter(|&it| it <= before.0.len())?;
        for index in 0..count {
            let native = self.passing_handle(Role::Request, fortran.at(index).get())?;
            if IS_MPICH {
                Ref::to(room.pointer().cast()).at(index).set(native.0 as u32);
            } else {
                before.0[index].write(native);
                room.0[index].write(native);
            }
        }
        Some(room.pointer().cast())
    }

    #[inline(always)]
    pub fn give_requests(self, fortran: Ref<i32>, count: i32, [before, room]: &mut [Many<Raw>; 2]) {
        for index in 0..count as usize {
            let (given, after) = (fortran.at(index), self.load(room.pointer(), index));
            // MPICH's handle is its integer, and our null is given back as it was.
            let has_changed = match IS_MPICH {
                true => after.0 as i32 != given.get(),
                false => after != Ref::to(before.pointer()).at(index).get(),
            };
            if has_changed {
                given.set(self.c2f(Role::Request, after));
            }
        }
    }

    /// The host's value of one of these constants.
    #[inline(always)]
    fn one_of(self, constants: &[Constant], value: i32) -> Option<i32> {
        let constant = *constants.iter().find(|it| c::value(**it) == value as isize)?;
        self.0.mpi.has(constant).then(|| self.0.mpi.int(constant))
    }

    /// `MPI_Comm_get_attr`, for the predefined numbers that need no translation.
    #[inline(always)]
    pub fn attribute(self, comm: i32, keyval: i32, value: Ref<i64>, flag: Ref<i32>) -> Option<i32> {
        use Constant::*;
        let keyval = self.one_of(&[TAG_UB, WTIME_IS_GLOBAL, APPNUM, UNIVERSE_SIZE], keyval)?;
        let comm = self.handle(Role::Comm, comm)?;
        let (mut number, mut found) = (Ref::<i32>::ABSENT, i32::UNSET);
        let place = (&raw mut number).cast();
        // SAFETY: it writes one address and one int.
        let code = unsafe { (self.calls().Comm_get_attr)(comm, keyval, place, &mut found) };
        flag.give_logical(found);
        if code == 0 && found != 0 {
            value.set(number.get().into());
        }
        Some(code)
    }

    /// A rank, a tag, a type of lock or an assertion.
    #[inline(always)]
    pub fn code(self, role: Role, value: i32) -> Option<i32> {
        match role {
            Role::Assertion => (value == 0).then_some(0),
            Role::Rank | Role::Tag if value >= 0 => Some(value),
            Role::LockType => self.one_of(role.constants(), value),
            _ => unlikely(self.one_of(role.constants(), value)),
        }
    }

    /// Translates a rank that the host has written.
    #[inline(always)]
    pub fn give_rank(self, rank: Ref<i32>) {
        if rank.get() < 0 {
            unlikely(());
            rank.set((self.0.code_back)(Role::Rank, rank.get()));
        }
    }

    #[inline(always)]
    pub fn buffer(self, fortran: Ref<u8>) -> Option<*mut c_void> {
        (!sentinels::is_likely(fortran)).then_some(fortran.address())
    }

    #[inline(always)]
    pub fn buffer_or_in_place(self, fortran: Ref<u8>) -> Option<*mut c_void> {
        if sentinels::find_in_first(fortran) == Some(layout::IN_PLACE) {
            return unlikely(Some(self.0.mpi.pointer(Constant::IN_PLACE)));
        }
        self.buffer(fortran).filter(|_| !sentinels::is_native_in_place(fortran))
    }

    /// For a call that reads only the private fields: a pointer that puts the host's on Fortran's.
    #[inline(always)]
    pub fn private_fields(self, fortran: Ref<i32>) -> Option<*mut Status> {
        let status = fortran.at(STANDARD.status.private - Self::ABI.status.private);
        (!sentinels::is_likely(fortran)).then_some(status.address().cast())
    }

    /// Where the host is to write `count` statuses, for which there is `room`.
    #[inline(always)]
    pub fn statuses(self, fortran: Ref<i32>, count: i32, room: *mut Status) -> Option<*mut Status> {
        if sentinels::is_likely(fortran) {
            let ignored = self.0.mpi.pointer(Constant::STATUS_IGNORE);
            return sentinels::find_in_first(fortran).map(|_| ignored);
        }
        for index in 0..count as usize {
            let place = Ref::to(room.cast::<i32>()).at(index * Self::ABI.status.ints);
            Ref::to(place.address().cast()).set(self.0.unwritten_status.0);
        }
        Some(room)
    }

    #[inline(always)]
    pub fn give_statuses(self, fortran: Ref<i32>, count: i32, native: *mut Status) {
        if native != self.0.mpi.pointer(Constant::STATUS_IGNORE) {
            for index in 0..count as usize {
                let native = native.cast::<i32>().wrapping_add(index * Self::ABI.status.ints);
                let given = fortran.at(index * STATUS_SIZE).address();
                // SAFETY: both lists have `count` statuses.
                unsafe { (self.0.status_back)(native.cast(), given.cast()) };
            }
        }
    }
}
