//! Requests, and the sections that they keep.
//!
//! A request with staged sections has an integer of ours, from `FIRST_STAGED` on. Only we can write
//! the sections back, so that integer is no handle to any other binding.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use mpishim_mpi::{Constant, Role, lock};

use crate::arguments::{Number, Ref};
use crate::c::{self, Handle};
use crate::errors::{Result, check, refuse, with_room};
use crate::handles::{f2c, give_handle, integer};
use crate::layout::PREDEFINED;
use crate::sections::{Keeping, Stage};

const NULL: Handle = c::value(Constant::REQUEST_NULL) as Handle;
const FIRST_STAGED: i32 = PREDEFINED + 0x10_0000;
const MOST_STAGED: usize = 0xf0_0000;

struct Operation {
    request: Handle,
    stage: Stage,
    /// Whether MPI may be using the stage. Once started, a partitioned operation always counts as
    /// active, as Open MPI says that one is complete from its second start on.
    is_active: bool,
}

type Shared = Arc<Mutex<Operation>>;

struct Table {
    /// By their integers.
    operations: Vec<Option<Shared>>,
    unused: Vec<usize>,
    /// Sends whose requests the program has freed, which we keep until they are complete.
    abandoned: Vec<Shared>,
}

static TABLE: Mutex<Table> =
    Mutex::new(Table { operations: Vec::new(), unused: Vec::new(), abandoned: Vec::new() });

#[inline(always)]
fn slot_of(integer: i32) -> Option<usize> {
    Some(integer.wrapping_sub(FIRST_STAGED) as usize).filter(|it| *it < MOST_STAGED)
}

fn operation(slot: usize, name: &str) -> Result<Shared> {
    match lock(&TABLE).operations.get(slot) {
        Some(Some(operation)) => Ok(operation.clone()),
        _ => refuse!(ERR_REQUEST, "{name} is a request that has been completed or freed"),
    }
}

fn release(slot: usize) {
    let mut table = lock(&TABLE);
    if table.operations[slot].take().is_some() {
        table.unused.push(slot);
    }
}

/// Writes the sections back if the operation is complete, and says whether it is. That is known
/// if its request has been freed; otherwise MPI is asked.
fn settle(operation: &Shared, is_freed: bool) -> Result<bool> {
    let (request, is_active) = {
        let it = lock(operation);
        (it.request, it.is_active)
    };
    let mut is_complete = i32::from(is_freed || !is_active);
    if is_complete == 0 {
        // SAFETY: it checks the request, and writes one int.
        check(unsafe {
            c::PMPI_Request_get_status(request, &mut is_complete, std::ptr::null_mut())
        })?;
    }
    let mut operation = lock(operation);
    if is_complete != 0 && operation.is_active {
        operation.is_active = operation.stage.is_partitioned();
        operation.stage.drain();
    }
    Ok(is_complete != 0)
}

fn free_request(operation: &Shared) -> i32 {
    let mut request = lock(operation).request;
    // SAFETY: it checks the request.
    unsafe { c::MPI_Request_free(&mut request) }
}

/// Puts an integer of ours in place of a new request that uses `stage`.
#[inline(never)]
pub fn keep<I: Number>(stage: Stage, fortran: Ref<I>) {
    if stage.is_empty() {
        return;
    }
    let mut abandoned = std::mem::take(&mut lock(&TABLE).abandoned);
    abandoned.retain(|it| !settle(it, false).is_ok_and(|it| it) || free_request(it) != 0);

    let request = f2c(Role::Request, i32::wrapping(fortran.get().into()));
    let is_active = stage.keeping != Keeping::Persistent;
    let mut table = lock(&TABLE);
    table.abandoned.append(&mut abandoned);
    let slot = table.unused.pop().unwrap_or_else(|| {
        table.operations.push(None);
        table.operations.len() - 1
    });
    table.operations[slot] = Some(Arc::new(Mutex::new(Operation { request, stage, is_active })));
    fortran.set((FIRST_STAGED + slot as i32).into());
}

/// `MPI_Request_free`.
#[inline(always)]
pub fn free<I: Number>(fortran: Ref<I>) -> Result<i32> {
    let integer = integer(fortran, "request")?;
    let code = match slot_of(integer) {
        Some(slot) => free_staged(slot)?,
        // SAFETY: it checks the request.
        None => unsafe { c::MPI_Request_free(&mut f2c(Role::Request, integer)) },
    };
    if code == 0 {
        give_handle(Role::Request, fortran, NULL);
    }
    Ok(code)
}

fn free_staged(slot: usize) -> Result<i32> {
    let operation = operation(slot, "request")?;
    if settle(&operation, false)? {
        let code = free_request(&operation);
        if code != 0 {
            return Ok(code);
        }
    } else if lock(&operation).stage.is_written() {
        refuse!(
            ERR_REQUEST,
            "request is receiving into a section, which is written only when a wait or a test \
             completes it; do that first"
        );
    } else {
        lock(&TABLE).abandoned.push(operation);
    }
    release(slot);
    Ok(0)
}

/// Runs `task` on the stage of a partitioned request, if it has one and is active.
#[inline(always)]
fn with_stage<I: Number>(fortran: Ref<I>, task: impl FnOnce(&mut Stage)) -> Result<()> {
    if let Some(slot) = slot_of(integer(fortran, "request")?) {
        let operation = operation(slot, "request")?;
        let mut operation = lock(&operation);
        if operation.is_active {
            task(&mut operation.stage);
        }
    }
    Ok(())
}

/// Precedes the call that lets MPI send these partitions.
pub fn ready<I: Number>(fortran: Ref<I>, partitions: RangeInclusive<i32>) -> Result<()> {
    with_stage(fortran, |stage| stage.fill_partitions(partitions))
}

pub fn ready_list<I: Number>(fortran: Ref<I>, partitions: Ref<I>, count: i32) -> Result<()> {
    let partitions =
        (0..count.max(0) as usize).map(|it| i32::wrapping(partitions.at(it).get().into()));
    with_stage(fortran, |stage| partitions.for_each(|it| stage.fill_partitions(it..=it)))
}

/// Follows the call that says that a partition has been received.
pub fn arrived<I: Number>(fortran: Ref<I>, partition: i32) -> Result<()> {
    with_stage(fortran, |stage| stage.drain_partition(partition))
}

/// What a call does with its requests.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Start,
    /// It may complete some, and frees those unless they are persistent.
    Complete,
    /// It changes none, but may tell the program that some are complete.
    Look,
    /// It is about some partitions of one.
    Partitions,
}

/// Where a call's `N` or fewer requests are kept, and where more are.
pub type Room<const N: usize> = ([MaybeUninit<Handle>; N], Vec<Handle>);

#[inline(always)]
pub fn room<const N: usize>() -> Room<N> {
    ([const { MaybeUninit::uninit() }; N], Vec::new())
}

/// The requests of one call.
pub struct Requests<'a, I> {
    fortran: Ref<I>,
    handles: &'a mut [Handle],
    purpose: Purpose,
    has_staged: bool,
}

#[cold]
fn prepare_staged(slot: usize, purpose: Purpose, name: &str) -> Result<Handle> {
    let operation = operation(slot, name)?;
    let mut operation = lock(&operation);
    // MPI refuses to start one that is active.
    if purpose == Purpose::Start && (!operation.is_active || operation.stage.is_partitioned()) {
        operation.stage.fill()?;
        operation.is_active = true;
    }
    Ok(operation.request)
}

/// Follows a call that left a staged request as `request`.
#[cold]
fn finish_staged(slot: usize, request: Handle, purpose: Purpose) -> Result<()> {
    let Ok(operation) = operation(slot, "") else { return Ok(()) };
    let is_persistent = {
        let mut it = lock(&operation);
        it.request = request;
        it.stage.keeping == Keeping::Persistent
    };
    if request == NULL {
        release(slot);
        settle(&operation, true)?;
    } else if purpose == Purpose::Look || (purpose == Purpose::Complete && is_persistent) {
        settle(&operation, false)?;
    }
    Ok(())
}

impl<'a, I: Number> Requests<'a, I> {
    #[inline(always)]
    pub fn new<const N: usize>(
        fortran: Ref<I>,
        count: Result<i64>,
        (few, many): &'a mut Room<N>,
        purpose: Purpose,
        name: &str,
    ) -> Result<Self> {
        let (count, mut has_staged) = (count?.max(0) as usize, false);
        let places = if count <= N {
            &mut few[..count]
        } else {
            *many = with_room(count)?;
            &mut many.spare_capacity_mut()[..count]
        };
        for (index, place) in places.iter_mut().enumerate() {
            let integer = integer(fortran.at(index), name)?;
            let slot = slot_of(integer);
            has_staged |= slot.is_some();
            place.write(match slot {
                Some(slot) => prepare_staged(slot, purpose, name)?,
                None => f2c(Role::Request, integer),
            });
        }
        // SAFETY: each has been written.
        let handles = unsafe { std::slice::from_raw_parts_mut(places.as_mut_ptr().cast(), count) };
        Ok(Self { fortran, handles, purpose, has_staged })
    }

    #[inline(always)]
    pub fn first(&self) -> Handle {
        self.handles[0]
    }

    #[inline(always)]
    pub fn pointer(&mut self) -> *mut Handle {
        self.handles.as_mut_ptr()
    }

    #[inline(always)]
    pub fn give(&self, code: i32) -> Result<()> {
        let mut outcome = Ok(());
        for (index, &request) in self.handles.iter().enumerate() {
            let fortran = self.fortran.at(index);
            let integer = || i32::wrapping(fortran.get().into());
            let slot = if self.has_staged { slot_of(integer()) } else { None };
            if let Some(slot) = slot {
                outcome = outcome.and(finish_staged(slot, request, self.purpose));
            }
            // Open MPI may start another request in place of one whose last send is not over.
            let is_changed = match self.purpose {
                Purpose::Start => slot.is_none() && code == 0,
                Purpose::Complete => request == NULL,
                Purpose::Look | Purpose::Partitions => false,
            };
            if is_changed {
                give_handle(Role::Request, fortran, request);
            }
        }
        outcome
    }
}
