//! One-sided operations. The target is a dense run of the origin's elements.

use std::ffi::c_int;

use super::pending::{self, Held, Role, Sort};
use super::window::Window;
use super::{RECEIVE, Run, check_apart, native_rank, reduction};
use crate::buffer::{Buffer, Mapped, Plain, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::Handle;
use crate::mpi::faults::Fault;
use crate::mpi::{Mpi, Raw};
use crate::serial::Serial;

/// GPU-aware MPIs do not take device memory for atomic operations.
const ATOMIC: u32 = MPISHIM_MAP_CONTIGUOUS | MPISHIM_MAP_HOST;

/// Where an operation goes, as the user gave it.
#[derive(Clone, Copy)]
pub(crate) struct Address {
    pub(crate) win: Handle,
    pub(crate) rank: i32,
    pub(crate) disp: i64,
}

/// A checked place in a window.
struct Target {
    win: Window,
    is_nobody: bool,
    /// In MPI's form.
    rank: c_int,
    disp: i64,
    run: Run,
}

impl Target {
    #[inline]
    fn new(win: Window, Address { rank, disp, .. }: Address, view: &View) -> Result<Self> {
        let (mpi, is_nobody) = (win.mpi, rank == MPISHIM_PROC_NULL);
        let native = native_rank(mpi, "target", rank, win.ranks)?;
        if disp < 0 {
            return fail!(MPISHIM_ERR_COUNT, "the target displacement {disp} is negative");
        }
        if !is_nobody
            && let Some(extent) = win.extent(rank)?
            && !extent.holds(disp, view.span())
        {
            let (low, high) = extent.bytes(disp, view.span());
            return fail!(
                MPISHIM_ERR_COUNT,
                "the access covers bytes {low} to {high}, past the end or start of the {} bytes that rank {rank} exposes; displacements count units of {} bytes",
                extent.nbytes,
                extent.unit
            );
        }
        let run = match view.element_datatype(mpi) {
            Some(datatype) => Run::new(mpi, view.count(), datatype)?,
            None => Run::new(mpi, view.count() * view.item_size(), mpi.constant(MPISHIM_BYTE))?,
        };
        Ok(Self { win, is_nobody, rank: native, disp, run })
    }

    /// Maps the memory that the operation writes. `PROC_NULL` writes nothing to it.
    #[inline]
    fn map_result(&self, view: &View, options: u32) -> Result<Mapped> {
        view.check_writable()?;
        view.map(self.win.mpi, options | if self.is_nobody { MPISHIM_MAP_READ } else { RECEIVE })
    }

    /// Keeps a mapping of an operation that has begun, if it is staged. MPI itself keeps datatypes.
    #[inline]
    fn keep(&self, mapped: Mapped) -> Result<()> {
        if mapped.is_staged() && !self.is_nobody {
            match self.win.record() {
                Ok(record) => record.stage(self.rank, mapped),
                Err(error) => {
                    std::mem::forget(mapped);
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// Begins an operation: with a request if one is wanted, which `post` is then given.
    #[inline]
    fn begin(
        &self,
        (view, mapped): (&View, Mapped),
        other: Option<(&View, Mapped)>,
        with_request: bool,
        post: impl FnOnce(Option<*mut Raw>) -> Result<()>,
    ) -> Result<Serial> {
        if with_request {
            let held =
                (Held::new(view, mapped), other.map(|(view, mapped)| Held::new(view, mapped)));
            return pending::begin(held, Role::Whole, Sort::OneSided, |request| {
                post(Some(request))
            });
        }
        post(None)?;
        self.keep(mapped)
            .and(other.map_or(Ok(()), |(_, mapped)| self.keep(mapped)))
            .map(|()| Serial::NONE)
    }
}

/// Puts the buffer, or gets into it. The serial is that of the request, if one is wanted.
#[inline(always)]
pub(crate) fn copy(
    at: Address,
    buffer: &Buffer,
    is_get: bool,
    with_request: bool,
) -> Result<Serial> {
    let (win, Address { rank, disp, .. }) = (Window::new(at.win)?, at);
    if !with_request
        && let Some(Plain { address, count, datatype, item_size }) = buffer.plain(win.mpi, is_get)
        && (0..win.ranks).contains(&rank)
        && disp >= 0
        && win
            .extent(rank)?
            .is_none_or(|extent| extent.holds(disp, (0, i64::from(count) * item_size)))
    {
        let copy = if is_get { Mpi::MPI_Get } else { Mpi::MPI_Put };
        // SAFETY: everything was checked.
        unsafe { copy(win.mpi, address, count, datatype, rank, disp, count, datatype, win.raw)? };
        return Ok(Serial::NONE);
    }
    copy_mapped(win, at, buffer, is_get, with_request)
}

#[inline(never)]
fn copy_mapped(
    win: Window,
    at: Address,
    buffer: &Buffer,
    is_get: bool,
    with_request: bool,
) -> Result<Serial> {
    let view = buffer.view()?;
    let target = Target::new(win, at, &view)?;
    let packed = with_request && win.mpi.has_fault(Fault::EarlyRget);
    let mapped = if is_get {
        target.map_result(&view, if packed { MPISHIM_MAP_CONTIGUOUS } else { 0 })?
    } else {
        view.map(win.mpi, MPISHIM_MAP_READ)?
    };
    let (mpi, data, count, datatype) =
        (win.mpi, mapped.address, mapped.count as c_int, mapped.datatype);
    let Target { rank, disp, run: Run { count: there, datatype: there_type, .. }, .. } = target;
    // SAFETY: everything was checked, and staging is kept until the operation is complete.
    target.begin((&view, mapped), None, with_request, |request| unsafe {
        match (is_get, request) {
            (false, None) => {
                mpi.MPI_Put(data, count, datatype, rank, disp, there, there_type, win.raw)
            }
            (true, None) => {
                mpi.MPI_Get(data, count, datatype, rank, disp, there, there_type, win.raw)
            }
            (false, Some(request)) => {
                mpi.MPI_Rput(data, count, datatype, rank, disp, there, there_type, win.raw, request)
            }
            (true, Some(request)) => {
                mpi.MPI_Rget(data, count, datatype, rank, disp, there, there_type, win.raw, request)
            }
        }
    })
}

pub(crate) fn accumulate(
    at: Address,
    origin: &Buffer,
    op: mpishim_constant,
    with_request: bool,
) -> Result<Serial> {
    let (win, view) = (Window::new(at.win)?, origin.view()?);
    if op == MPISHIM_NO_OP {
        return fail!(
            MPISHIM_ERR_OP,
            "MPI_NO_OP on {} is only for get-accumulate and fetch-and-op",
            view.type_name()
        );
    }
    let (mpi, op, target) =
        (win.mpi, reduction::operation(win.mpi, op, &view, true)?, Target::new(win, at, &view)?);
    let mapped = view.map(mpi, MPISHIM_MAP_READ | ATOMIC)?;
    let data = mapped.address;
    let Target { rank, disp, run: Run { count, datatype, .. }, .. } = target;
    // SAFETY: everything was checked, and staging is kept until the operation is complete.
    target.begin((&view, mapped), None, with_request, |request| unsafe {
        match request {
            None => {
                mpi.MPI_Accumulate(data, count, datatype, rank, disp, count, datatype, op, win.raw)
            }
            Some(request) => mpi.MPI_Raccumulate(
                data, count, datatype, rank, disp, count, datatype, op, win.raw, request,
            ),
        }
    })
}

/// The forms of an operation that also fetches the target's old contents.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fetch {
    Many,
    ManyWithRequest,
    One,
}

fn check_single(view: &View) -> Result<()> {
    match view.count() {
        1 => Ok(()),
        count => fail!(
            MPISHIM_ERR_COUNT,
            "this operation takes one element, but the buffer holds {count}"
        ),
    }
}

/// Get-accumulate, or fetch-and-op. `NO_OP` ignores `origin`.
pub(crate) fn fetch(
    at: Address,
    origin: Option<&Buffer>,
    result: &Buffer,
    op: mpishim_constant,
    form: Fetch,
) -> Result<Serial> {
    let (win, result) = (Window::new(at.win)?, result.view()?);
    let origin = match origin {
        _ if op == MPISHIM_NO_OP => None,
        Some(origin) => Some(origin.view()?),
        None => {
            return fail!(
                MPISHIM_ERR_NULL_POINTER,
                "`origin` is a null pointer, which only NO_OP allows"
            );
        }
    };
    if let Some(origin) = &origin {
        reduction::check_alike(origin, &result).and_then(|()| check_apart(origin, &result))?;
    }
    if form == Fetch::One {
        check_single(&result)?;
    }
    let (mpi, op, target) = (
        win.mpi,
        reduction::operation(win.mpi, op, &result, true)?,
        Target::new(win, at, &result)?,
    );
    let into = target.map_result(&result, ATOMIC)?;
    let out = origin
        .as_ref()
        .map(|origin| Ok((origin, origin.map(mpi, MPISHIM_MAP_READ | ATOMIC)?)))
        .transpose()?;
    let Target { rank, disp, run: Run { count, datatype, .. }, .. } = target;
    // Some MPIs read the origin even for `NO_OP`.
    static NOTHING: [u128; 2] = [0; 2];
    let (data, sent) = out
        .as_ref()
        .map_or((NOTHING.as_ptr().cast_mut().cast(), 0), |(_, out)| (out.address, count));
    let old = into.address;
    // SAFETY: everything was checked, and staging is kept until the operation is complete.
    target.begin((&result, into), out, form == Fetch::ManyWithRequest, |request| unsafe {
        match request {
            None if form == Fetch::One => {
                mpi.MPI_Fetch_and_op(data, old, datatype, rank, disp, op, win.raw)
            }
            None => mpi.MPI_Get_accumulate(
                data, sent, datatype, old, count, datatype, rank, disp, count, datatype, op,
                win.raw,
            ),
            Some(request) => mpi.MPI_Rget_accumulate(
                data, sent, datatype, old, count, datatype, rank, disp, count, datatype, op,
                win.raw, request,
            ),
        }
    })
}

pub(crate) fn compare_and_swap(
    at: Address,
    origin: &Buffer,
    compare: &Buffer,
    result: &Buffer,
) -> Result<()> {
    let (win, origin, compare, result) =
        (Window::new(at.win)?, origin.view()?, compare.view()?, result.view()?);
    for input in [&origin, &compare] {
        reduction::check_alike(input, &result).and_then(|()| check_apart(input, &result))?;
    }
    check_single(&result)?;
    reduction::check_comparable(win.mpi, &result)?;
    let target = Target::new(win, at, &result)?;
    let read = |view: &View| view.map(win.mpi, MPISHIM_MAP_READ | ATOMIC);
    let (new, expected, old) =
        (read(&origin)?, read(&compare)?, target.map_result(&result, ATOMIC)?);
    // SAFETY: everything was checked, and staging is kept until the operation is complete.
    unsafe {
        win.mpi.MPI_Compare_and_swap(
            new.address,
            expected.address,
            old.address,
            old.datatype,
            target.rank,
            target.disp,
            win.raw,
        )?
    };
    [new, expected, old].into_iter().map(|mapped| target.keep(mapped)).fold(Ok(()), Result::and)
}
