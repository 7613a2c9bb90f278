//! Messages that are copied to the heap and sent from there.

use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mpishim_mpi::Constant::*;
use mpishim_mpi::{Data, Raw, Status, copy_nothing};

use crate::failure::{Result, answer, check, code_of};
use crate::host::host;
use crate::lock;

/// The arguments of a send.
#[derive(Clone, Copy)]
pub struct Send {
    pub address: usize,
    pub count: i64,
    pub datatype: Raw,
    pub destination: i32,
    pub tag: i32,
    pub comm: Raw,
}

/// Whose buffer a copy counts against, for flushing.
#[derive(Clone, Copy, PartialEq)]
pub enum Account {
    Comm(Raw),
    /// The process's or a session's.
    Shared,
    /// It is no buffered send.
    Nobody,
}

struct Copy {
    account: Account,
    request: Raw,
    _bytes: Vec<MaybeUninit<u8>>,
}

struct Pending {
    copies: Vec<Copy>,
    /// The copies are tested only when there are so many, so that sends take linear time.
    test_at: usize,
}

static PENDING: Mutex<Pending> = Mutex::new(Pending { copies: Vec::new(), test_at: 1 });

/// Waits for the chosen copies, and frees all that have left.
pub unsafe fn drain(must_leave: impl Fn(Account) -> bool) -> Result {
    let (host, mut outcome) = (host(), Ok(()));
    let mut copies = std::mem::take(&mut lock(&PENDING).copies);
    copies.retain_mut(|it| {
        let (mut has_left, ignored) = (1, host.pointer(STATUS_IGNORE));
        outcome = outcome.and(check(match must_leave(it.account) {
            true => (host.real.Wait)(&mut it.request, ignored),
            false => (host.real.Test)(&mut it.request, &mut has_left, ignored),
        }));
        has_left == 0
    });
    let mut pending = lock(&PENDING);
    pending.test_at = 2 * copies.len() + 1;
    std::mem::swap(&mut pending.copies, &mut copies);
    pending.copies.append(&mut copies);
    outcome
}

impl Send {
    pub unsafe fn send_a_copy(self, account: Account) -> Result {
        let (real, Self { count, datatype, comm, .. }) = (&host().real, self);
        let is_due = {
            let pending = lock(&PENDING);
            pending.copies.len() >= pending.test_at
        };
        if is_due {
            drain(|_| false)?;
        }
        let size = answer(|out| (real.Pack_size_c)(count, datatype, comm, out))?;
        let mut bytes = Vec::<MaybeUninit<u8>>::new();
        if bytes.try_reserve_exact(size as usize).and(lock(&PENDING).copies.try_reserve(1)).is_err()
        {
            return Err(refusal!(ERR_BUFFER, "no memory for a copy of {size} bytes"));
        }
        let (start, mut used) = (bytes.as_mut_ptr().cast(), 0);
        if size > 0 {
            check((real.Pack_c)(
                self.address as Data,
                count,
                datatype,
                start,
                size,
                &mut used,
                comm,
            ))?;
        }
        let packed = host().handle(PACKED);
        let request = answer(|out| {
            (real.Isend_c)(start, used, packed, self.destination, self.tag, comm, out)
        })?;
        lock(&PENDING).copies.push(Copy { account, request, _bytes: bytes });
        drain_at_finalize();
        Ok(())
    }
}

/// Whoever calls `MPI_Finalize`, the attributes of `MPI_COMM_SELF` go first.
unsafe fn drain_at_finalize() {
    unsafe extern "C-unwind" fn on_delete() -> i32 {
        code_of(|| drain(|_| true))
    }
    static IS_SET: AtomicBool = AtomicBool::new(false);
    let host = host();
    let create = |out| {
        (host.own.Comm_create_keyval)(copy_nothing as Data, on_delete as Data, out, null_mut())
    };
    if !IS_SET.load(Relaxed)
        && host.has_world()
        && !IS_SET.swap(true, Relaxed)
        && let Ok(key) = answer(create)
    {
        (host.own.Comm_set_attr)(host.handle(COMM_SELF), key, null_mut());
    }
}

/// Gives a request that is complete. It needs no communicator, as a session may have none.
pub unsafe fn complete_request(request: *mut Raw) -> Result {
    unsafe extern "C" fn query(_: Data, status: *mut Status) -> i32 {
        let host = host();
        if status == host.pointer(STATUS_IGNORE) {
            return 0;
        }
        let source = status.cast::<i32>().add(host.abi.status.source);
        (*source, *source.add(1)) = (host.int(ANY_SOURCE), host.int(ANY_TAG));
        (host.own.Status_set_cancelled)(status, 0);
        (host.own.Status_set_elements)(status, host.handle(BYTE), 0)
    }
    extern "C" fn nothing() -> i32 {
        0
    }
    let (own, nothing) = (&host().own, nothing as Data);
    check((own.Grequest_start)(query as Data, nothing, nothing, null_mut(), request))?;
    check((own.Grequest_complete)(*request))
}
