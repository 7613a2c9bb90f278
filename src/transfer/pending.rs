//! Non-blocking and persistent transfers, which hold their plan until MPI is done with it.

use std::mem::{ManuallyDrop, MaybeUninit};
use std::sync::atomic::AtomicUsize;

use super::operand::Operand;
use super::plan::{Plan, finish_others};
use super::received::{self, FROM_NOBODY};
use super::{Wanted, general_path, unlikely, usually};
use crate::constants::*;
use crate::error::{Error, Result, fail, try_box};
use crate::handle::check::Checker;
use crate::handle::status::{NativeStatus, Status};
use crate::memory::allocation::Pin;
use crate::memory::heap;
use crate::mpi::{Int, Mpi, Raw};
use crate::serial::Serial;
use crate::slots::{self, Absent, Slots};

/// The note of each is its latest index in a list.
pub(super) static TRANSFERS: Slots<Transfer, AtomicUsize> = Slots::new();

pub(super) type Taken = slots::Taken<Transfer, AtomicUsize>;

/// Starts an operation, and leaves its request where the pointer points.
pub(super) type Repost = Box<dyn Fn(*mut Raw) -> Result<()> + Send>;

/// What a transfer is. All but a persistent one run once, from the moment that they are made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// A message on this communicator.
    Immediate(Raw),
    OneSided,
    Collective,
    Persistent,
}

/// What a transfer keeps until it is over. With a tag of its own, finding `Nothing` takes one test.
#[repr(u8)]
enum Held {
    Nothing,
    /// Only its `room`, which is not to stay with the slot.
    Room,
    Pin(Pin),
    Plan(Box<Plan>),
    /// For a persistent transfer that makes a new request at each start. That may hold a request on
    /// the plan's memory, and so is dropped first.
    Reposted(Box<(Repost, Box<Plan>)>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Inactive,
    /// MPI is working on the request.
    Active,
    /// It needed no request, and its results are delivered. Only the wait is left.
    Delivered,
    /// MPI has finished, as `has_finished` found. To the user it is active until the wait.
    Ended,
    /// It leaves its slot.
    Over,
}

#[repr(C)]
pub(super) struct Transfer {
    pub(super) request: Raw,
    pub(super) state: State,
    /// The state that follows `State::Ended`.
    afterwards: State,
    form: Form,
    /// The bytes in an element of the message that it receives, or `RECEIVES_NOTHING`.
    item_size: i64,
    held: Held,
    /// For what MPI reads: a collective's lists, or the packed copy of a short message.
    room: Vec<u64>,
    /// It is set in `State::Ended`, which only the wait leaves.
    outcome: MaybeUninit<Result<Status>>,
}

const RECEIVES_NOTHING: i64 = -1;

impl Default for Transfer {
    fn default() -> Self {
        Self {
            request: Raw::default(),
            state: State::Over,
            afterwards: State::Over,
            form: Form::Collective,
            item_size: RECEIVES_NOTHING,
            held: Held::Nothing,
            room: Vec::new(),
            outcome: MaybeUninit::uninit(),
        }
    }
}

impl Transfer {
    #[inline(always)]
    fn has_request(&self, mpi: &Mpi) -> bool {
        let null = mpi.constant(MPISHIM_REQUEST_NULL);
        // MPICH has just written only the lower half, and reading more would stall the processor.
        // SAFETY: the machine is little-endian, so that is the start of the field.
        let low = unsafe { (&raw const self.request).cast::<u32>().read_volatile() };
        low != null.0 as u32 || self.request != null
    }

    #[inline(always)]
    pub(super) fn plan(&mut self) -> Option<&mut Plan> {
        match &mut self.held {
            Held::Nothing | Held::Room | Held::Pin(_) => None,
            Held::Plan(plan) => Some(plan),
            Held::Reposted(both) => Some(&mut both.1),
        }
    }

    /// Writes back the results that are due.
    #[inline(always)]
    pub(super) fn deliver(&mut self) -> Result<()> {
        #[inline(never)]
        fn deliver(plan: &mut Plan) -> Result<()> {
            plan.deliver()
        }
        self.plan().map_or(Ok(()), deliver)
    }

    /// Notes that the operation has been started.
    #[inline(always)]
    fn started(&mut self, mpi: &Mpi) -> Result<()> {
        if self.has_request(mpi) {
            self.state = State::Active;
            return Ok(());
        }
        self.needed_no_request()
    }

    #[cold]
    #[inline(never)]
    fn needed_no_request(&mut self) -> Result<()> {
        self.state = State::Delivered;
        self.plan().filter(|plan| !plan.receives()).map_or(Ok(()), Plan::deliver_all)
    }

    /// Its state after a wait.
    #[inline(always)]
    fn rest(&self) -> State {
        if self.form == Form::Persistent { State::Inactive } else { State::Over }
    }

    /// The communicator of a message that MPI is working on, unless it is persistent.
    #[inline(always)]
    pub(super) fn message_on(&self) -> Option<Raw> {
        match self.form {
            Form::Immediate(comm) if self.state == State::Active => Some(comm),
            _ => None,
        }
    }

    /// Whether MPI is working on it, and it has nothing to write back.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.state == State::Active && !matches!(self.held, Held::Plan(_) | Held::Reposted(_))
    }

    /// Whether the operation has finished, which `block` waits for. Its results are then due.
    #[inline(never)]
    pub(super) fn advance(
        &mut self,
        mpi: &Mpi,
        block: bool,
        status: Wanted<Status>,
    ) -> Result<bool> {
        if self.state != State::Active {
            return self.conclude_unasked(status).map(|()| true);
        }
        if self.plan().is_some() {
            return self.advance_plan(mpi, block, status);
        }
        self.advance_request(mpi, block, status)
    }

    /// The same for an active transfer that has no plan.
    #[inline(always)]
    fn advance_request(&mut self, mpi: &Mpi, block: bool, status: Wanted<Status>) -> Result<bool> {
        if status.is_none() || self.item_size == RECEIVES_NOTHING {
            let is_done = self.ask(mpi, block, None)?;
            give(status.filter(|_| is_done), Status::EMPTY);
            return Ok(is_done);
        }
        let mut native = NativeStatus::default();
        let is_done = self.ask(mpi, block, Some(&mut native))?;
        received::give(mpi, &native, self.item_size, status.filter(|_| is_done))?;
        Ok(is_done)
    }

    #[inline(always)]
    fn advance_plan(&mut self, mpi: &Mpi, block: bool, status: Wanted<Status>) -> Result<bool> {
        let mut native = NativeStatus::default();
        let others = self.plan().and_then(|plan| finish_others(mpi, &plan.operands, block));
        let outcome = others.and_then(|others| match self.ask(mpi, block, Some(&mut native)) {
            Ok(false) => None,
            own => Some(others.and(own.map(drop))),
        });
        match self.plan().zip(outcome) {
            Some((plan, outcome)) => plan.conclude(outcome, &mut native, status).map(|()| true),
            None => Ok(false),
        }
    }

    /// Whether the active request has finished, which `block` waits for. One that fails has.
    #[inline(always)]
    fn ask(&mut self, mpi: &Mpi, block: bool, native: Option<&mut NativeStatus>) -> Result<bool> {
        let mut done = 1;
        let native = native.map_or_else(|| mpi.pointer(Int::STATUS_IGNORE), NativeStatus::as_ptr);
        // SAFETY: the request is active, and its memory is held.
        let outcome = unsafe {
            match block {
                true => mpi.MPI_Wait(&mut self.request, native),
                false => mpi.MPI_Test(&mut self.request, &mut done, native),
            }
        };
        if let Err(error) = outcome {
            self.note_failure(mpi);
            return Err(error);
        }
        if block || done != 0 {
            self.state = self.rest();
        }
        Ok(block || done != 0)
    }

    /// Open MPI frees a request that has failed, even a persistent one.
    #[cold]
    fn note_failure(&mut self, mpi: &Mpi) {
        let lasts = self.has_request(mpi) || matches!(self.held, Held::Reposted(_));
        self.state = if lasts { self.rest() } else { State::Over };
    }

    /// The wait for a transfer about which MPI need not be asked.
    #[inline(always)]
    fn conclude_unasked(&mut self, status: Wanted<Status>) -> Result<()> {
        if self.state == State::Ended {
            self.state = self.afterwards;
            // SAFETY: it was set for the state that has just been left.
            return unsafe { self.outcome.assume_init_read() }.map(|found| give(status, found));
        }
        let from_nobody = self.state == State::Delivered && self.item_size != RECEIVES_NOTHING;
        self.state = self.rest();
        give(status, if from_nobody { FROM_NOBODY } else { Status::EMPTY });
        Ok(())
    }

    /// Whether a wait would return at once. If so, the outcome is kept for the wait to give.
    ///
    /// MPICH 5's `MPI_Request_get_status` would complete a persistent request, and lose its status.
    #[inline(always)]
    pub(super) fn has_finished(&mut self, mpi: &Mpi) -> bool {
        if self.state == State::Active {
            let mut status = MaybeUninit::uninit();
            let done = self.advance(mpi, false, Some(&mut status));
            if matches!(done, Ok(false)) {
                return false;
            }
            // SAFETY: an operation that succeeds gives its status.
            self.outcome.write(done.map(|_| unsafe { status.assume_init() }));
            (self.afterwards, self.state) = (self.state, State::Ended);
        }
        true
    }
}

#[inline(always)]
pub(super) fn give(wanted: Wanted<Status>, status: Status) {
    wanted.map(|wanted| wanted.write(status));
}

/// Registers the request that `post` makes. Nothing can fail while MPI has the memory.
///
/// `post` leaves the request null if it finishes the operation itself, or has nothing to do, as
/// with `PROC_NULL`. MPIs get the status of such a request wrong, and Intel MPI 2021.6 crashes.
#[inline(always)]
pub(super) fn begin<const N: usize>(
    mut plan: Plan<[Operand; N]>,
    form: Form,
    post: impl FnOnce(&[Operand; N], *mut Raw) -> Result<()>,
) -> Result<Serial> {
    plan.operands.iter_mut().for_each(Operand::pin);
    let first = plan.operands.first().filter(|_| Plan::receives(&plan));
    let (mpi, item_size) = (plan.mpi, first.map(|it| it.item_size));
    let (mut held, idle) = match plan.operands.iter().all(Operand::holds_nothing) {
        true => (None, Some(ManuallyDrop::new(plan))),
        false => (Some(try_box(plan)?), None),
    };
    let mut new = Unposted::without_request(mpi, form, item_size)?;
    let plan = held.as_deref().or(idle.as_deref());
    let posted = plan.map_or(Ok(()), |plan| post(&plan.operands, &mut new.0.request));
    if let Some(plan) = held.take() {
        new.0.held = Held::Plan(plan);
    }
    new.conclude(mpi, posted)
}

/// The same with no plan, for memory that needs no mapping and no pin. A receive has an `item_size`.
/// `post` always makes a request.
#[inline(always)]
pub(super) fn begin_fast(
    form: Form,
    item_size: Option<i64>,
    post: impl FnOnce(*mut Raw) -> Result<()>,
) -> Result<Serial> {
    Unposted::new(form, item_size)?.post(form, post)
}

/// The same for a message to or from `PROC_NULL`.
#[inline(never)]
pub(super) fn begin_without_peer(mpi: &Mpi, form: Form, item_size: Option<i64>) -> Result<Serial> {
    Unposted::without_request(mpi, form, item_size)?.conclude(mpi, Ok(()))
}

/// Registers a persistent send, which calls `repost` at each start.
pub(super) fn begin_reposted(mut plan: Plan<[Operand; 1]>, repost: Repost) -> Result<Serial> {
    plan.operands.iter_mut().for_each(Operand::pin);
    let mpi = plan.mpi;
    let held = Held::Reposted(try_box((repost, try_box(plan)? as Box<Plan>))?);
    let mut new = Unposted::without_request(mpi, Form::Persistent, None)?;
    new.0.held = held;
    new.conclude(mpi, Ok(()))
}

/// A transfer that MPI has not been given yet. It must be posted or abandoned.
#[must_use]
pub(super) struct Unposted(Taken);

impl Unposted {
    #[inline(always)]
    pub(super) fn new(form: Form, item_size: Option<i64>) -> Result<Self> {
        let mut transfer = TRANSFERS.insert()?;
        (transfer.form, transfer.item_size) = (form, item_size.unwrap_or(RECEIVES_NOTHING));
        Ok(Self(transfer))
    }

    /// One that receives no message, and memory that lasts as long as it does.
    #[inline(always)]
    pub(super) fn with_room(form: Form, words: usize) -> Result<(Self, *mut u64)> {
        /// So many words may stay with an early slot, which spares its next transfer an allocation.
        const MOST_KEPT: usize = 128;
        #[cold]
        #[inline(never)]
        fn allocate(transfer: &mut Transfer, words: usize, is_early: bool) -> Result<()> {
            transfer.room = heap::room(words).map_or_else(|| heap::exhausted(8 * words), Ok)?;
            if words > MOST_KEPT || !is_early {
                transfer.held = Held::Room;
            }
            Ok(())
        }
        let mut new = Self::new(form, None)?;
        let is_early = new.0.is_early();
        if new.0.room.capacity() < words
            && let Err(error) = allocate(&mut new.0, words, is_early)
        {
            new.abandon();
            return Err(error);
        }
        let room = new.0.room.as_mut_ptr();
        Ok((new, room))
    }

    /// Keeps `mpishim_free_mem` from freeing the memory, if it is from an allocation.
    #[inline(always)]
    pub(super) fn pinning(mut self, allocation: Serial) -> Self {
        if allocation != Serial::NONE
            && let Some(pin) = Pin::new(allocation)
        {
            self.0.held = Held::Pin(pin);
        }
        self
    }

    #[inline(always)]
    fn without_request(mpi: &Mpi, form: Form, item_size: Option<i64>) -> Result<Self> {
        let mut new = Self::new(form, item_size)?;
        new.0.request = mpi.constant(MPISHIM_REQUEST_NULL);
        Ok(new)
    }

    /// `post` makes its request. `form` is the one that it was made with, which the compiler knows.
    #[inline(always)]
    pub(super) fn post(
        mut self,
        form: Form,
        post: impl FnOnce(*mut Raw) -> Result<()>,
    ) -> Result<Serial> {
        // A narrow handle fills only the lower half.
        self.0.request = Raw::default();
        self.0.state = if form == Form::Persistent { State::Inactive } else { State::Active };
        let posted = post(&mut self.0.request);
        self.keep_if(posted)
    }

    /// For one that may have been left without a request.
    #[inline(always)]
    fn conclude(mut self, mpi: &Mpi, mut posted: Result<()>) -> Result<Serial> {
        self.0.state = State::Inactive;
        if posted.is_ok() && self.0.form != Form::Persistent {
            posted = self.0.started(mpi);
        }
        self.keep_if(posted)
    }

    #[inline(always)]
    fn keep_if(self, posted: Result<()>) -> Result<Serial> {
        if let Err(error) = posted {
            self.abandon();
            return Err(error);
        }
        Ok(self.0.serial())
    }

    #[cold]
    #[inline(never)]
    pub(super) fn abandon(self) {
        remove(self.0);
    }
}

#[inline(always)]
fn remove(mut transfer: Taken) {
    #[inline(never)]
    fn release(it: &mut Transfer) {
        match std::mem::replace(&mut it.held, Held::Nothing) {
            Held::Pin(pin) => drop(pin),
            Held::Room => it.room = Vec::new(),
            plan => drop(plan),
        }
    }
    if !matches!(transfer.held, Held::Nothing) {
        unlikely();
        release(&mut transfer);
    }
    TRANSFERS.remove(transfer);
}

#[cold]
pub(super) fn absent(id: mpishim_transfer, why: Absent) -> Error {
    match why {
        Absent::Taken => Error::new(
            MPISHIM_ERR_PENDING,
            format_args!("another thread is working on this transfer"),
        ),
        Absent::Unknown => Error::new(
            MPISHIM_ERR_FREED,
            format_args!(
                "{id:#x} is no live transfer; it has finished or was freed, perhaps through a copy"
            ),
        ),
    }
}

/// Takes a transfer to work on, until `put_back`. MPI is active.
#[inline(always)]
pub(super) fn take(id: mpishim_transfer, may_race: bool) -> Result<Taken> {
    TRANSFERS.take(Serial(id), may_race).map_err(|why| absent(id, why))
}

/// If the transfer is over, it is dropped, and `*id` is 0.
#[inline(always)]
pub(super) fn put_back(id: &mut mpishim_transfer, transfer: Taken) {
    if transfer.state == State::Over {
        *id = 0;
        remove(transfer);
    }
}

#[inline(always)]
fn with<R>(
    id: &mut mpishim_transfer,
    action: impl FnOnce(&'static Mpi, &mut Transfer) -> Result<R>,
) -> Result<R> {
    let &Checker { mpi, threads_may_race, .. } = Checker::active()?;
    let mut transfer = take(*id, threads_may_race)?;
    let result = action(mpi, &mut transfer);
    put_back(id, transfer);
    result
}

#[inline(always)]
pub(crate) fn start(mut id: mpishim_transfer) -> Result<()> {
    with(&mut id, |mpi, transfer| {
        if transfer.form != Form::Persistent {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "only a persistent transfer can be started; make it with the PERSISTENT mode"
            );
        }
        if transfer.state != State::Inactive {
            return fail!(
                MPISHIM_ERR_PENDING,
                "the transfer is still active; wait for it before starting it again"
            );
        }
        transfer.plan().map_or(Ok(()), Plan::reload)?;
        if let Held::Reposted(both) = &transfer.held {
            let mut request = Raw::default();
            both.0(&mut request)?;
            transfer.request = request;
        } else if transfer.has_request(mpi) {
            // SAFETY: the request is persistent and inactive.
            unsafe { mpi.MPI_Start(&mut transfer.request)? };
        }
        transfer.started(mpi)
    })
}

#[inline(always)]
pub(crate) fn cancel(mut id: mpishim_transfer) -> Result<()> {
    with(&mut id, |mpi, transfer| {
        if transfer.item_size == RECEIVES_NOTHING {
            let what = match transfer.form {
                Form::OneSided => "one-sided transfer",
                Form::Collective => "collective",
                _ => "send",
            };
            return fail!(
                MPISHIM_ERR_UNSUPPORTED,
                "only a receive can be cancelled, and this is a {what}; wait for it"
            );
        }
        match transfer.state {
            // SAFETY: the request is active.
            State::Active => unsafe { mpi.MPI_Cancel(&mut transfer.request) },
            _ => Ok(()),
        }
    })
}

/// Whether the transfer has finished, which `block` waits for. If it succeeded, it gives its status.
#[inline(always)]
pub(crate) fn complete(
    id: &mut mpishim_transfer,
    block: bool,
    status: Wanted<Status>,
) -> Result<bool> {
    if let Some(checker) = Checker::running()
        && let Ok(transfer) = TRANSFERS.take(Serial(*id), checker.threads_may_race)
        && usually(transfer.is_plain())
    {
        return complete_plain(checker.mpi, id, transfer, block, status);
    }
    if *id == 0 {
        give(status, Status::EMPTY);
        return Ok(true);
    }
    general_path(move || {
        let &Checker { mpi, threads_may_race, .. } = Checker::active()?;
        let mut transfer = take(*id, threads_may_race)?;
        match transfer.advance(mpi, block, status) {
            Ok(done) => finish(id, transfer).map(|()| done),
            Err(error) => Err(finish_failed(id, transfer, error)),
        }
    })
}

/// The fast path of `complete`, for a transfer that `is_plain`.
#[inline(always)]
pub(super) fn complete_plain(
    mpi: &Mpi,
    id: &mut mpishim_transfer,
    mut transfer: Taken,
    block: bool,
    status: Wanted<Status>,
) -> Result<bool> {
    match transfer.advance_request(mpi, block, status) {
        Ok(done) => {
            put_back(id, transfer);
            Ok(done)
        }
        Err(error) => Err(finish_failed(id, transfer, error)),
    }
}

/// Writes back the results that are due, and puts the transfer back.
#[inline(always)]
pub(super) fn finish(id: &mut mpishim_transfer, mut transfer: Taken) -> Result<()> {
    let delivered = transfer.deliver();
    put_back(id, transfer);
    delivered
}

/// The same for a transfer that has failed. A failure to write back comes first.
#[cold]
pub(super) fn finish_failed(id: &mut mpishim_transfer, transfer: Taken, error: Error) -> Error {
    finish(id, transfer).err().unwrap_or(error)
}

/// The status of a transfer that failed so.
pub(crate) fn failed(error: &Error) -> Status {
    let class = if error.class() == 0 { MPISHIM_CLASS_OTHER } else { error.class() };
    Status { error: class, ..Status::EMPTY }
}

#[inline(always)]
pub(crate) fn free(id: &mut mpishim_transfer) -> Result<()> {
    if *id == 0 {
        return Ok(());
    }
    with(id, |mpi, transfer| {
        if transfer.state != State::Inactive {
            return fail!(
                MPISHIM_ERR_PENDING,
                "the transfer is still active, and MPI may be using its memory; wait for it first"
            );
        }
        if transfer.has_request(mpi) {
            // SAFETY: the request is inactive.
            unsafe { mpi.MPI_Request_free(&mut transfer.request)? };
        }
        transfer.state = State::Over;
        Ok(())
    })
}
