//! Fast paths for a one-sided access of dense host memory, to a window that is cached.
//!
//! Each gives `None` for any other access, a wrong one included, which then takes the general path.

use super::operation;
use super::pending::{self, Form};
use super::target::Address;
use super::window::Window;
use crate::buffer::{Buffer, Dense};
use crate::constants::*;
use crate::error::Result;
use crate::mpi::Raw;
use crate::serial::Serial;

impl Window {
    /// Whether the target has room for these elements.
    #[inline(always)]
    fn takes(&self, Address { rank, disp, .. }: Address, buffer: &Buffer, data: Dense) -> bool {
        (rank as u32) < self.ranks as u32
            && disp >= 0
            && self.extent(rank).is_none_or(|it| it.takes(disp, buffer.element, data.nbytes()))
    }
}

/// A transfer must keep `mpishim_free_mem` from freeing its memory, as the general path does.
#[inline(always)]
fn needs_no_pin(buffer: &Buffer, with_request: bool) -> bool {
    !with_request || buffer.allocation == 0
}

#[inline(always)]
fn issue(
    with_request: bool,
    post: impl FnOnce(Option<*mut Raw>) -> Result<()>,
) -> Option<Result<Serial>> {
    Some(match with_request {
        true => pending::begin_fast(
            Form::OneSided,
            None,
            #[inline(always)]
            |request| post(Some(request)),
        ),
        false => post(None).map(|()| Serial::NONE),
    })
}

/// The window and the data of an access with one buffer, which is counted if it passes.
#[inline(always)]
fn single(
    at: Address,
    buffer: &Buffer,
    writes: bool,
    with_request: bool,
) -> Option<(Window, Dense)> {
    let win = Window::cached(at.win).filter(|_| needs_no_pin(buffer, with_request))?;
    let data = buffer.dense(writes)?;
    (win.takes(at, buffer, data) && win.admits_access()).then_some((win, data))
}

#[inline(always)]
pub(super) fn copy(
    at @ Address { rank, disp, .. }: Address,
    buffer: &Buffer,
    is_get: bool,
    with_request: bool,
) -> Option<Result<Serial>> {
    let (Window { mpi, raw, .. }, data) = single(at, buffer, is_get, with_request)?;
    let (data, count, of) = data.data();
    // SAFETY: everything was checked.
    issue(
        with_request,
        #[inline(always)]
        |request| unsafe {
            match (is_get, request) {
                (false, None) => mpi.MPI_Put(data, count, of, rank, disp, count, of, raw),
                (true, None) => mpi.MPI_Get(data, count, of, rank, disp, count, of, raw),
                (false, Some(it)) => mpi.MPI_Rput(data, count, of, rank, disp, count, of, raw, it),
                (true, Some(it)) => mpi.MPI_Rget(data, count, of, rank, disp, count, of, raw, it),
            }
        },
    )
}

/// `REPLACE` is sound wherever `SUM` is.
#[inline(always)]
fn is_common(buffer: &Buffer, op: mpishim_constant) -> bool {
    operation::is_common(buffer.element, if op == MPISHIM_REPLACE { MPISHIM_SUM } else { op })
}

#[inline(always)]
pub(super) fn accumulate(
    at @ Address { rank, disp, .. }: Address,
    origin: &Buffer,
    op: mpishim_constant,
    with_request: bool,
) -> Option<Result<Serial>> {
    let origin = Some(origin).filter(|it| is_common(it, op))?;
    let (Window { mpi, raw, .. }, data) = single(at, origin, false, with_request)?;
    let ((data, count, of), op) = (data.data(), mpi.constant(op));
    // SAFETY: everything was checked.
    issue(
        with_request,
        #[inline(always)]
        |request| unsafe {
            match request {
                None => mpi.MPI_Accumulate(data, count, of, rank, disp, count, of, op, raw),
                Some(it) => {
                    mpi.MPI_Raccumulate(data, count, of, rank, disp, count, of, op, raw, it)
                }
            }
        },
    )
}

/// A get-accumulate, or if it `is_single` a fetch-and-op.
#[inline(always)]
pub(super) fn fetch(
    at @ Address { rank, disp, .. }: Address,
    (origin, result): (&Buffer, &Buffer),
    op: mpishim_constant,
    (is_single, with_request): (bool, bool),
) -> Option<Result<Serial>> {
    let win @ Window { mpi, raw, .. } = Window::cached(at.win)?;
    let [out, into] = origin.dense_pair(result)?;
    let suits = is_common(result, op)
        && out.count == into.count
        && (!is_single || into.count == 1)
        && needs_no_pin(origin, with_request)
        && needs_no_pin(result, with_request);
    if !(suits && win.takes(at, result, into) && win.admits_access()) {
        return None;
    }
    let (new, (old, n, of), op) = (out.address, into.data(), mpi.constant(op));
    // SAFETY: everything was checked.
    issue(
        with_request,
        #[inline(always)]
        |request| unsafe {
            match request {
                None if is_single => mpi.MPI_Fetch_and_op(new, old, of, rank, disp, op, raw),
                None => mpi.MPI_Get_accumulate(new, n, of, old, n, of, rank, disp, n, of, op, raw),
                Some(it) => {
                    mpi.MPI_Rget_accumulate(new, n, of, old, n, of, rank, disp, n, of, op, raw, it)
                }
            }
        },
    )
}

#[inline(always)]
pub(super) fn compare_and_swap(
    at @ Address { rank, disp, .. }: Address,
    [origin, compare, result]: [&Buffer; 3],
) -> Option<Result<()>> {
    let win @ Window { mpi, raw, .. } = Window::cached(at.win)?;
    let ([new, old], expected) = (origin.dense_pair(result)?, compare.dense(false)?);
    let is_integer = matches!(
        result.element,
        MPISHIM_ELEMENT_INT32
            | MPISHIM_ELEMENT_INT64
            | MPISHIM_ELEMENT_UINT32
            | MPISHIM_ELEMENT_UINT64
    );
    if !(is_integer
        && compare.element == result.element
        && expected.is_apart_from(old)
        && [new.count, expected.count, old.count] == [1; 3]
        && win.takes(at, result, old))
    {
        return None;
    }
    // SAFETY: everything was checked.
    Some(unsafe {
        mpi.MPI_Compare_and_swap(
            new.address,
            expected.address,
            old.address,
            old.datatype,
            rank,
            disp,
            raw,
        )
    })
}
