//! The entry points that the host calls in place of a guest's callbacks.
//!
//! Operations and error handlers carry no state of ours, so each distinct function needs an entry
//! point of its own, from a fixed number. The first functions keep theirs for ever, and find them
//! without a lock. The others get them on loan. MPI does not say when it has made its last call, as
//! a freed operation may still be in use. But once it gives an object's number to a new one, the old
//! one is gone, and its loans end.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::*};

use mpishim_mpi::{Data, Raw, Role, hash};

use crate::failure::Result;
use crate::host::host;
use crate::{Map, lock, new_map};

/// No callback has more than six arguments, all of which travel in integer registers. The adapter
/// translates them, and calls the function that it is given first.
pub(super) type Adapter = unsafe fn(Data, &[usize; 6]) -> i32;
type EntryPoint = unsafe extern "C-unwind" fn(usize, usize, usize, usize, usize, usize) -> i32;

const FOR_EVER: usize = 256;
const ON_LOAN: usize = 1024;

struct Slot {
    function: AtomicUsize,
    adapter: AtomicUsize,
}

static SLOTS: [Slot; FOR_EVER + ON_LOAN] =
    [const { Slot { function: AtomicUsize::new(0), adapter: AtomicUsize::new(0) } };
        FOR_EVER + ON_LOAN];

impl Slot {
    fn holds(&self, function: Data, adapter: Adapter) -> bool {
        self.adapter.load(Acquire) == adapter as usize
            && self.function.load(Relaxed) == function as usize
    }

    fn fill(&self, function: Data, adapter: Adapter) {
        self.function.store(function as usize, Relaxed);
        self.adapter.store(adapter as usize, Release);
    }
}

unsafe extern "C-unwind" fn entry_point<const N: usize>(
    a: usize,
    b: usize,
    c: usize,
    d: usize,
    e: usize,
    f: usize,
) -> i32 {
    let adapter = std::mem::transmute::<usize, Adapter>(SLOTS[N].adapter.load(Acquire));
    adapter(SLOTS[N].function.load(Relaxed) as Data, &[a, b, c, d, e, f])
}

macro_rules! entry_points {
    ($($row:literal)* ; $columns:tt) => { [$(entry_points!($row, $columns)),*] };
    ($row:literal, [$($column:literal)*]) => { [$(entry_point::<{ 32 * $row + $column }>),*] };
}

static ENTRY_POINTS: [[EntryPoint; 32]; (FOR_EVER + ON_LOAN) / 32] = entry_points!(
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35
    36 37 38 39;
    [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31]
);

struct Loans {
    /// How many objects, or calls that are making one, use each slot.
    users: [usize; ON_LOAN],
    by_object: Map<(Role, i32), Vec<usize>>,
}

static LOANS: Mutex<Loans> = Mutex::new(Loans { users: [0; ON_LOAN], by_object: new_map() });

/// The entry points of one call.
#[derive(Default)]
pub(super) struct Entries {
    on_loan: Vec<usize>,
}

impl Entries {
    #[inline(always)]
    pub fn add(&mut self, function: Data, adapter: Adapter) -> Result<Data> {
        let first = hash::index::<FOR_EVER>(function as usize ^ adapter as usize);
        let near = (first..first + 4).map(|it| it % FOR_EVER);
        let slot = match near.clone().find(|&it| SLOTS[it].holds(function, adapter)) {
            Some(slot) => slot,
            None => self.take_slot(near, function, adapter)?,
        };
        Ok(ENTRY_POINTS[slot / 32][slot % 32] as Data)
    }

    #[cold]
    fn take_slot(
        &mut self,
        mut near: impl Iterator<Item = usize>,
        function: Data,
        adapter: Adapter,
    ) -> Result<usize> {
        let mut loans = lock(&LOANS);
        if let Some(slot) = near.find(|&it| SLOTS[it].adapter.load(Relaxed) == 0) {
            SLOTS[slot].fill(function, adapter);
            return Ok(slot);
        }
        let shared = SLOTS[FOR_EVER..].iter().position(|it| it.holds(function, adapter));
        let free = || loans.users.iter().position(|&users| users == 0);
        let Some(loan) = shared.or_else(free).filter(|_| self.on_loan.try_reserve(1).is_ok())
        else {
            return Err(refusal!(
                ERR_NO_MEM,
                "a process can have at most {ON_LOAN} distinct callback functions in use at once"
            ));
        };
        SLOTS[FOR_EVER + loan].fill(function, adapter);
        loans.users[loan] += 1;
        self.on_loan.push(loan);
        Ok(FOR_EVER + loan)
    }

    /// The call has made this object, or else something that lasts for ever.
    #[inline(always)]
    pub unsafe fn give_to(&mut self, object: Option<(Role, Raw)>) {
        if !self.on_loan.is_empty() {
            self.lend(object);
        }
    }

    #[cold]
    unsafe fn lend(&mut self, object: Option<(Role, Raw)>) {
        let on_loan = std::mem::take(&mut self.on_loan);
        if let Some((role, object)) = object {
            let key = (role, host().c2f(role, object));
            let by_object = &mut lock(&LOANS).by_object;
            if by_object.try_reserve(1).is_ok() {
                self.on_loan = by_object.insert(key, on_loan).unwrap_or_default();
            }
        }
    }
}

impl Drop for Entries {
    #[inline(always)]
    fn drop(&mut self) {
        for &loan in &self.on_loan {
            lock(&LOANS).users[loan] -= 1;
        }
    }
}
