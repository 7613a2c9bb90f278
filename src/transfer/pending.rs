//! Non-blocking and persistent transfers, which hold their staging until MPI is done with it.

use crate::buffer::{Mapped, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::active;
use crate::handle::status::{NativeStatus, Status};
use crate::memory::allocation::Pin;
use crate::mpi::{Mpi, Raw};
use crate::serial::{Registry, Serial};

/// `None` while a thread is working on the transfer, which it does without the registry's lock.
static TRANSFERS: Registry<Option<Box<Transfer>>> = Registry::new();

/// A mapping, and the pin that keeps its allocation from being freed.
pub(super) struct Held {
    pub(super) mapped: Mapped,
    _pin: Option<Pin>,
}

impl Held {
    #[inline]
    pub(super) fn new(view: &View, mapped: Mapped) -> Self {
        Self { mapped, _pin: view.pin() }
    }
}

/// What a transfer's status means.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// It has none, and all of what was mapped for writing is written.
    Whole,
    /// A message of elements of this size arrives, or none does from `PROC_NULL`.
    Receive { item_size: i64, from_nobody: bool },
}

impl Role {
    /// Writes back what arrived, and gives the portable status if it is wanted.
    #[inline]
    pub(super) fn finish(
        self,
        mpi: &Mpi,
        mapped: &mut Mapped,
        native: &mut NativeStatus,
        wanted: bool,
    ) -> Result<Status> {
        match self {
            Self::Whole => mapped.store(None).map(|()| Status::EMPTY),
            // Some MPIs leave this status unset after a non-blocking receive.
            Self::Receive { from_nobody: true, .. } => {
                Ok(Status { source: MPISHIM_PROC_NULL, ..Status::EMPTY })
            }
            Self::Receive { .. } if !wanted && !mapped.is_staged() => Ok(Status::EMPTY),
            Self::Receive { item_size, .. } => {
                let status = Status { error: 0, ..native.portable(mpi, item_size)? };
                if status.cancelled != 0 {
                    return Ok(Status { cancelled: 1, ..Status::EMPTY });
                }
                if mapped.is_staged() {
                    mapped.store(Some(native.nbytes(mpi)?))?;
                }
                Ok(status)
            }
        }
    }
}

pub(super) struct Transfer {
    request: Raw,
    /// The memory that is written if any is, then any other.
    held: (Held, Option<Held>),
    role: Role,
    sort: Sort,
    is_active: bool,
}

/// What sort of request MPI makes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Immediate,
    Persistent,
    OneSided,
}

/// Registers the request that `post` makes. Nothing can fail once MPI has the memory.
pub(super) fn begin(
    held: (Held, Option<Held>),
    role: Role,
    sort: Sort,
    post: impl FnOnce(*mut Raw) -> Result<()>,
) -> Result<Serial> {
    let request = Raw::default();
    let mut transfer =
        Box::new(Transfer { request, held, role, sort, is_active: sort != Sort::Persistent });
    let serial = TRANSFERS.insert(None)?;
    if let Err(error) = post(&mut transfer.request) {
        TRANSFERS.remove(serial);
        return Err(error);
    }
    TRANSFERS.with(serial, |slot| *slot = Some(transfer));
    Ok(serial)
}

fn unknown<T>(id: mpishim_transfer) -> Result<T> {
    fail!(
        MPISHIM_ERR_FREED,
        "{id:#x} is no live transfer; it has finished or was freed, perhaps through a copy"
    )
}

/// Works on a transfer. One whose request has become null is over: it is dropped, and `*id` is 0.
fn with<R>(
    id: &mut mpishim_transfer,
    action: impl FnOnce(&'static Mpi, &mut Transfer) -> Result<R>,
) -> Result<R> {
    let (mpi, serial) = (active()?, Serial(*id));
    let Some(slot) = TRANSFERS.with(serial, Option::take) else { return unknown(*id) };
    let Some(mut transfer) = slot else {
        return fail!(MPISHIM_ERR_PENDING, "another thread is working on this transfer");
    };
    let result = action(mpi, &mut transfer);
    if transfer.request == mpi.constant(MPISHIM_REQUEST_NULL) {
        TRANSFERS.remove(serial);
        *id = 0;
    } else {
        TRANSFERS.with(serial, |slot| *slot = Some(transfer));
    }
    result
}

pub(crate) fn start(mut id: mpishim_transfer) -> Result<()> {
    with(&mut id, |mpi, transfer| {
        if transfer.sort != Sort::Persistent {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "only a persistent transfer can be started; make it with the PERSISTENT mode"
            );
        }
        if transfer.is_active {
            return fail!(
                MPISHIM_ERR_PENDING,
                "the transfer is still active; wait for it before starting it again"
            );
        }
        match transfer.role {
            Role::Whole => transfer.held.0.mapped.load()?,
            Role::Receive { .. } => transfer.held.0.mapped.rearm()?,
        }
        // SAFETY: the request is persistent and inactive.
        unsafe { mpi.MPI_Start(&mut transfer.request)? };
        transfer.is_active = true;
        Ok(())
    })
}

pub(crate) fn cancel(mut id: mpishim_transfer) -> Result<()> {
    with(&mut id, |mpi, transfer| match transfer.role {
        Role::Receive { from_nobody: false, .. } if transfer.is_active => {
            // SAFETY: the request is active.
            unsafe { mpi.MPI_Cancel(&mut transfer.request) }
        }
        Role::Receive { .. } => Ok(()),
        Role::Whole => {
            let what = if transfer.sort == Sort::OneSided { "one-sided transfer" } else { "send" };
            fail!(
                MPISHIM_ERR_UNSUPPORTED,
                "only a receive can be cancelled, and this is a {what}; wait for it"
            )
        }
    })
}

/// The transfer's status if it has finished, which `block` waits for.
pub(crate) fn complete(id: &mut mpishim_transfer, block: bool) -> Result<Option<Status>> {
    if *id == 0 {
        return Ok(Some(Status::EMPTY));
    }
    with(id, |mpi, transfer| {
        if !transfer.is_active {
            return Ok(Some(Status::EMPTY));
        }
        let (mut native, mut done) = (NativeStatus::default(), 1);
        // SAFETY: the request is active, and its memory is held.
        let result = unsafe {
            match block {
                true => mpi.MPI_Wait(&mut transfer.request, native.as_ptr()),
                false => mpi.MPI_Test(&mut transfer.request, &mut done, native.as_ptr()),
            }
        };
        // A request that fails has finished.
        transfer.is_active = result.is_ok() && done == 0;
        result?;
        (done != 0)
            .then(|| transfer.role.finish(mpi, &mut transfer.held.0.mapped, &mut native, true))
            .transpose()
    })
}

/// Waits for every transfer even if one fails, and gives the first failure.
pub(crate) fn wait_all(ids: &mut [mpishim_transfer]) -> Result<Vec<Status>> {
    let mut sorted: Vec<_> = ids.iter().copied().filter(|&id| id != 0).collect();
    sorted.sort_unstable();
    if let Some(&id) = sorted.iter().find(|&&id| !TRANSFERS.is_live(Serial(id))) {
        return unknown(id);
    }
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        return fail!(MPISHIM_ERR_ARGUMENT, "the transfer {:#x} is in the list twice", pair[0]);
    }
    let wait = |(index, id)| match complete(id, true) {
        Ok(status) => Ok(status.unwrap_or(Status::EMPTY)),
        Err(error) => Err(error.within(format_args!("transfer {index}"))),
    };
    ids.iter_mut().enumerate().map(wait).collect::<Vec<_>>().into_iter().collect()
}

pub(crate) fn free(id: &mut mpishim_transfer) -> Result<()> {
    if *id == 0 {
        return Ok(());
    }
    with(id, |mpi, transfer| {
        if transfer.is_active {
            return fail!(
                MPISHIM_ERR_PENDING,
                "the transfer is still active, and MPI may be using its memory; wait for it first"
            );
        }
        // SAFETY: the request is inactive.
        unsafe { mpi.MPI_Request_free(&mut transfer.request) }
    })
}
