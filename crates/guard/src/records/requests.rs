//! The requests that the program has, and the buffers that they keep in use.
//!
//! The table takes no lock, and a request may take another's place in it. Wherever a record is lost
//! or in doubt, a mistake goes unreported; no request seems pending that is not.

use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering::Relaxed};

use mpishim_mpi::{Constant, Raw, Role, hash};

use crate::callers::origin::Origin;
use crate::checks::context::{Context, Handles};
use crate::loader::entries::Entry;
use crate::table::{Form, Held, Start};
use crate::thread::Thread;

const PLACES: usize = 8192;

// A key is a request's C value, with these above it.
const VALUE: usize = (1 << 60) - 1;
const IS_RECORDED: usize = 1 << 60;
const IS_PERSISTENT: usize = 1 << 61;
const IS_PENDING: usize = 1 << 62;

#[repr(align(64))]
struct Record {
    key: AtomicUsize,
    origin: AtomicUsize,
    entry: AtomicUsize,
    /// Each address is mixed with the request's value, so that it matches nothing if another thread
    /// has written the key.
    buffers: [AtomicUsize; 2],
    datatypes: [AtomicUsize; 2],
}

// SAFETY: all its fields are integers.
static RECORDS: [Record; PLACES] = unsafe { std::mem::zeroed() };
/// The place of the record that last had each buffer.
static BY_BUFFER: [AtomicU16; PLACES] = [const { AtomicU16::new(0) }; PLACES];
/// How many persistent requests may be pending. Completion leaves their handles as they are.
static RESTARTED: AtomicUsize = AtomicUsize::new(0);

/// A request that has not been completed, or not been freed.
#[derive(Clone, Copy)]
pub struct Request {
    pub by: &'static Entry,
    pub origin: Origin,
    pub is_pending: bool,
}

impl Record {
    #[inline(always)]
    fn of(request: Raw) -> Option<(&'static Self, usize)> {
        let record = &RECORDS[hash::index::<PLACES>(request.0)];
        let key = record.key.load(Relaxed);
        (key & (VALUE | IS_RECORDED) == request.0 | IS_RECORDED).then_some((record, key))
    }

    fn read(&self) -> Option<Request> {
        let key = Some(self.key.load(Relaxed)).filter(|&it| it != 0)?;
        // SAFETY: it is null or an entry, and those last for ever.
        let by = unsafe { (self.entry.load(Relaxed) as *const Entry).as_ref() }?;
        let origin = Some(Origin(self.origin.load(Relaxed))).filter(|it| !it.is_internal())?;
        Some(Request { by, origin, is_pending: key & IS_PENDING != 0 })
    }
}

/// The address and the datatype of a buffer, if the call uses it.
#[inline(always)]
fn in_use<const SHAPE: usize>(context: Context<SHAPE>, held: &Held) -> Option<(usize, Raw)> {
    let parameter = context.call.parameter(held.buffer);
    let Form::Buffer(length) = parameter.form else { return None };
    let nobody = context.mpi.table.int(Constant::PROC_NULL);
    let has_peer = held.peer.is_none_or(|it| context.int(it) != Some(nobody));
    (has_peer && context.length(length)? > 0 && context.is_read(parameter)).then_some(())?;
    let datatype = context.native(Role::Datatype, context.bits(Role::Datatype, held.datatype)?)?;
    Some((context.call.buffer(held.buffer)?, datatype))
}

/// Notes the request that a call has just made.
#[inline(always)]
pub fn add<const SHAPE: usize>(context: Context<SHAPE>, start: &Start, request: Raw) {
    let place = hash::index::<PLACES>(request.0);
    // MPI gives one handle for all the sends that were done at once.
    let (record, is_shared) = (&RECORDS[place], Record::of(request).is_some());
    let state = if start.is_persistent { IS_PERSISTENT } else { IS_PENDING };
    record.buffers.iter().for_each(|it| it.store(0, Relaxed));
    record.origin.store(Origin::of(context.call.caller).0, Relaxed);
    record.entry.store(std::ptr::from_ref(context.call.entry).expose_provenance(), Relaxed);
    record.key.store(request.0 | IS_RECORDED | state, Relaxed);
    if is_shared {
        return;
    }
    for (index, held) in (0..2).zip(start.held) {
        if let Some((address, datatype)) = in_use(context, held) {
            record.datatypes[index].store(datatype.0, Relaxed);
            record.buffers[index].store(address ^ request.0, Relaxed);
            BY_BUFFER[hash::index::<PLACES>(address)].store(place as u16, Relaxed);
        }
    }
}

/// Whether a call has made this request, and none has ended it since.
#[inline(always)]
pub fn has(request: Raw) -> bool {
    Record::of(request).is_some()
}

#[inline(always)]
pub fn remove(request: Raw) {
    if let Some((record, _)) = Record::of(request) {
        record.key.store(0, Relaxed);
    }
}

/// Flips `IS_PENDING` of the requests whose state is `from`, and counts them.
#[inline(always)]
fn flip<const SHAPE: usize>(context: Context<SHAPE>, requests: Handles, from: usize) -> usize {
    let mut count = 0;
    for index in 0..requests.count {
        if let Some((record, key)) =
            context.native(Role::Request, requests.get(index)).and_then(Record::of)
            && key & (IS_PERSISTENT | IS_PENDING) == from
        {
            record.key.store(key ^ IS_PENDING, Relaxed);
            count += 1;
        }
    }
    count
}

#[inline(always)]
pub fn restart<const SHAPE: usize>(context: Context<SHAPE>, requests: Handles) {
    RESTARTED.fetch_add(flip(context, requests, IS_PERSISTENT), Relaxed);
}

#[inline(always)]
fn settle_persistent<const SHAPE: usize>(context: Context<SHAPE>, requests: Handles) {
    if RESTARTED.load(Relaxed) != 0 {
        RESTARTED.fetch_sub(flip(context, requests, IS_PERSISTENT | IS_PENDING), Relaxed);
    }
}

/// Takes these operations for done, though the requests stay.
#[inline(never)]
pub fn settle(context: Context, requests: Handles) {
    settle_persistent(context, requests);
    flip(context, requests, IS_PENDING);
}

/// Makes a call that waits for requests or tests them, and forgets those whose handles it changes.
/// A persistent one is taken for done.
#[inline(always)]
pub fn complete<const SHAPE: usize>(
    context: Context<SHAPE>,
    thread: &Thread,
    requests: Handles,
    call: impl Fn() -> usize,
) -> usize {
    const FEW: usize = 4;
    settle_persistent(context, requests);
    let watched = || {
        // It stays counted if a handler leaves the call by an exception or `longjmp`.
        thread.open_completions.store(thread.open_completions.load(Relaxed) + 1, Relaxed);
        call()
    };
    let result;
    if requests.count == 1 && !context.call.is_fortran() {
        let before = requests.get(0);
        result = watched();
        remove_if_changed(before, requests.get(0));
    } else if requests.count <= FEW && !context.call.is_fortran() {
        let before: [_; FEW] =
            std::array::from_fn(|it| if it < requests.count { requests.get(it) } else { 0 });
        result = watched();
        (0..requests.count).for_each(|it| remove_if_changed(before[it], requests.get(it)));
    } else {
        let before = Snapshot::take(context.general(), requests);
        result = watched();
        before.remove_changed(requests);
    }
    if context.call.has_failed(result) {
        settle(context.general(), requests);
    }
    thread.open_completions.store(thread.open_completions.load(Relaxed) - 1, Relaxed);
    result
}

#[inline(always)]
fn remove_if_changed(before: u64, after: u64) {
    if before != after {
        remove(Raw(before as usize));
    }
}

/// An array of requests before a call.
struct Snapshot {
    bytes: Vec<u8>,
    /// For Fortran's integers, which cannot be converted afterwards.
    natives: Option<Vec<Option<Raw>>>,
}

impl Snapshot {
    fn bytes<'a>(requests: Handles) -> &'a [u8] {
        match requests.count {
            0 => &[],
            // SAFETY: the handles are readable, and only this thread's call writes them.
            count => unsafe {
                std::slice::from_raw_parts(requests.start as _, count * requests.width)
            },
        }
    }

    #[inline(never)]
    fn take(context: Context, requests: Handles) -> Self {
        let natives = (0..requests.count).map(|it| context.native(Role::Request, requests.get(it)));
        Self {
            bytes: Self::bytes(requests).into(),
            natives: context.call.is_fortran().then(|| natives.collect()),
        }
    }

    #[inline(never)]
    fn remove_changed(self, requests: Handles) {
        if self.bytes == Self::bytes(requests) {
            return;
        }
        let before = Handles { start: self.bytes.as_ptr().expose_provenance(), ..requests };
        let indices = 0..requests.count;
        match &self.natives {
            None => indices.for_each(|it| remove_if_changed(before.get(it), requests.get(it))),
            Some(natives) => indices
                .filter(|&it| before.get(it) != requests.get(it))
                .flat_map(|it| natives[it])
                .for_each(remove),
        }
    }
}

/// Whether a request may have been completed by a call that has not told us yet.
fn is_in_doubt() -> bool {
    Thread::all().any(|it| it.open_completions.load(Relaxed) != 0)
}

#[inline(always)]
fn by_buffer(address: usize) -> &'static Record {
    &RECORDS[usize::from(BY_BUFFER[hash::index::<PLACES>(address)].load(Relaxed)) % PLACES]
}

/// The fast path of `pending_on`.
#[inline(always)]
pub fn may_be_pending_on(address: usize) -> bool {
    by_buffer(address).key.load(Relaxed) & IS_PENDING != 0
}

/// The pending request that has a buffer at this address, with the buffer's datatype.
pub fn pending_on(address: usize) -> Option<(Request, Raw)> {
    let record = by_buffer(address);
    let key = Some(record.key.load(Relaxed)).filter(|it| it & IS_PENDING != 0)?;
    let index = record.buffers.iter().position(|it| it.load(Relaxed) == address ^ (key & VALUE))?;
    Some((record.read().filter(|_| !is_in_doubt())?, Raw(record.datatypes[index].load(Relaxed))))
}

/// Takes out every record.
pub fn take() -> Vec<Request> {
    let take = |record: &Record| record.read().inspect(|_| record.key.store(0, Relaxed));
    if is_in_doubt() { Vec::new() } else { RECORDS.iter().filter_map(take).collect() }
}
