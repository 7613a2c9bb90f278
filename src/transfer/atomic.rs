//! One-sided operations that are atomic for each element.

use std::ffi::c_int;

use super::counts::Run;
use super::fast_access;
use super::general_path;
use super::operand::Operand;
use super::operation;
use super::overlap::keep_apart;
use super::pieces::in_pieces;
use super::target::{Address, Target, wants_parts};
use super::window::Window;
use crate::buffer::{Buffer, MAP_DIRECT, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::Raw;
use crate::mpi::vendor::Arithmetic;
use crate::serial::Serial;

/// A buffer of an atomic operation, for which GPU-aware MPIs do not take device memory.
#[inline(always)]
fn operand(target: &Target, view: &View, options: u32, is_in_pieces: bool) -> Result<Operand> {
    let (mpi, options) = (target.win.mpi, options | MPISHIM_MAP_HOST);
    if wants_parts(view, options, is_in_pieces)
        && let Some(grain) = view.grain(mpi, options & MPISHIM_MAP_WRITE != 0)
    {
        target.unstaged(view, options, grain, is_in_pieces)
    } else if is_in_pieces {
        Operand::elements(mpi, view, 1, options)
    } else if options & MAP_DIRECT == 0 {
        Operand::elements(mpi, view, view.count(), options)
    } else {
        Operand::whole(mpi, view, options)
    }
}

/// MPI's form of the operation, and the length of the pieces that it must go in, if any.
#[inline(always)]
fn choose(win: &Window, op: mpishim_constant, view: &View) -> Result<(Raw, Option<c_int>)> {
    /// Given one datatype for 2³¹ elements, MPICH crashes and Intel MPI gives wrong data; MPICH
    /// 4.0's `_c` function hangs.
    const LONGEST: c_int = 1 << 30;
    let (raw, size) = (operation::one_sided(win.mpi, op, view)?, view.item_size());
    if win.faults.compares_as_signed && size >= 4 && matches!(op, MPISHIM_MAX | MPISHIM_MIN) {
        check_signed(win, op, view)?;
    }
    if op == MPISHIM_SUM
        && size <= 2
        && let Some(length) = Arithmetic::longest_wrapping_sum(win.mpi, size)?
        && view.count() > length.into()
    {
        return Ok((raw, Some(length)));
    }
    Ok((raw, c_int::try_from(view.count()).is_err().then_some(LONGEST)))
}

fn check_signed(win: &Window, op: mpishim_constant, view: &View) -> Result<()> {
    const UNSIGNED: [mpishim_constant; 5] = [
        MPISHIM_UNSIGNED,
        MPISHIM_UNSIGNED_LONG,
        MPISHIM_UNSIGNED_LONG_LONG,
        MPISHIM_UINT32_T,
        MPISHIM_UINT64_T,
    ];
    let datatype = view.element_datatype(win.mpi);
    if UNSIGNED.iter().any(|&it| Some(win.mpi.constant(it)) == datatype) {
        return fail!(
            MPISHIM_ERR_OP,
            "one-sided {} is refused for {}, as {} compares such values as signed in this window; use a signed type",
            if op == MPISHIM_MAX { "MPI_MAX" } else { "MPI_MIN" },
            view.type_name(),
            win.mpi.identity
        );
    }
    Ok(())
}

#[inline(always)]
pub(crate) fn accumulate(
    at: Address,
    origin: &Buffer,
    op: mpishim_constant,
    with_request: bool,
) -> Result<Serial> {
    match fast_access::accumulate(at, origin, op, with_request) {
        Some(outcome) => outcome,
        None => general_path(move || general_accumulate(at, origin, op, with_request)),
    }
}

#[inline(always)]
fn general_accumulate(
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
    let (mpi, (op, pieces)) = (win.mpi, choose(&win, op, &view)?);
    let target @ Target { rank, disp, .. } = Target::new(win, at, &view, with_request)?;
    let operands = [operand(&target, &view, target.reading(&view), pieces.is_some())?];
    target.issue((&view, operands), pieces.is_some(), |[out], request| {
        // SAFETY: the arguments were checked, and staging is kept until the operation is complete.
        in_pieces(mpi, &view, pieces, request, |piece, request| unsafe {
            let (data, here) = piece.of(&view, out)?;
            let Run { count, datatype, .. } = here;
            let Run { count: there, datatype: there_type, .. } = piece.there;
            match request {
                None => mpi.MPI_Accumulate(
                    data, count, datatype, rank, disp, there, there_type, op, win.raw,
                ),
                Some(request) => mpi.MPI_Raccumulate(
                    data, count, datatype, rank, disp, there, there_type, op, win.raw, request,
                ),
            }
        })
    })
}

/// The forms of an operation that also fetches the target's old contents.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fetch {
    Many,
    ManyWithRequest,
    One,
}

impl Fetch {
    pub(crate) fn many(with_request: bool) -> Self {
        if with_request { Self::ManyWithRequest } else { Self::Many }
    }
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
#[inline(always)]
pub(crate) fn fetch(
    at: Address,
    origin: Option<&Buffer>,
    result: &Buffer,
    op: mpishim_constant,
    form: Fetch,
) -> Result<Serial> {
    let how = (form == Fetch::One, form == Fetch::ManyWithRequest);
    if let Some(origin) = origin
        && let Some(outcome) = fast_access::fetch(at, (origin, result), op, how)
    {
        return outcome;
    }
    general_path(move || general_fetch(at, origin, result, op, form))
}

#[inline(always)]
fn general_fetch(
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
    let apart = match &origin {
        Some(origin) => {
            operation::check_alike(origin, &result).and_then(|()| keep_apart(origin, &result))?
        }
        None => Default::default(),
    };
    if form == Fetch::One {
        check_single(&result)?;
    }
    let (mpi, (op, pieces)) = (win.mpi, choose(&win, op, &result)?);
    let target @ Target { rank, disp, .. } =
        Target::new(win, at, &result, form == Fetch::ManyWithRequest)?.fetching();
    // Some MPIs read the origin even for `NO_OP`.
    static NOTHING: [u128; 2] = [0; 2];
    let into = operand(&target, &result, target.writing(&result), pieces.is_some())?;
    let out = match &origin {
        Some(origin) => {
            operand(&target, origin, target.reading(origin) | apart.send, pieces.is_some())?
        }
        None => Operand::absent(
            NOTHING.as_ptr().cast_mut().cast(),
            result.element_datatype(mpi).unwrap_or_default(),
        ),
    };
    target.issue((&result, [into, out]), pieces.is_some(), |[into, out], request| {
        // SAFETY: the arguments were checked, and staging is kept until the operation is complete.
        in_pieces(mpi, &result, pieces, request, |piece, request| unsafe {
            let (data, from) = match &origin {
                Some(origin) => piece.of(origin, out)?,
                None => (out.address, Run::of(0, out.run.datatype)),
            };
            let (old, here) = piece.of(&result, into)?;
            let (sent, sent_type) = (from.count, from.datatype);
            let Run { count, datatype, .. } = here;
            let Run { count: there, datatype: there_type, .. } = piece.there;
            match request {
                None if form == Fetch::One => {
                    mpi.MPI_Fetch_and_op(data, old, there_type, rank, disp, op, win.raw)
                }
                None => mpi.MPI_Get_accumulate(
                    data, sent, sent_type, old, count, datatype, rank, disp, there, there_type, op,
                    win.raw,
                ),
                Some(request) => mpi.MPI_Rget_accumulate(
                    data, sent, sent_type, old, count, datatype, rank, disp, there, there_type, op,
                    win.raw, request,
                ),
            }
        })
    })
}

#[inline(always)]
pub(crate) fn compare_and_swap(
    at: Address,
    origin: &Buffer,
    compare: &Buffer,
    result: &Buffer,
) -> Result<()> {
    match fast_access::compare_and_swap(at, [origin, compare, result]) {
        Some(outcome) => outcome,
        None => general_path(move || general_swap(at, [origin, compare, result])),
    }
}

#[inline(always)]
fn general_swap(at: Address, [origin, compare, result]: [&Buffer; 3]) -> Result<()> {
    let (win, origin, compare, result) =
        (Window::new(at.win)?, origin.view()?, compare.view()?, result.view()?);
    for input in [&origin, &compare] {
        operation::check_alike(input, &result).and_then(|()| keep_apart(input, &result))?;
    }
    check_single(&result)?;
    operation::check_comparable(win.mpi, &result)?;
    let (mpi, target) = (win.mpi, Target::new(win, at, &result, false)?);
    let read = |view: &View| operand(&target, view, target.reading(view), false);
    let operands = [
        operand(&target, &result, target.writing(&result), false)?,
        read(&origin)?,
        read(&compare)?,
    ];
    // SAFETY: the arguments were checked, and staging is kept until the operation is complete.
    let post = |[old, new, expected]: &[Operand; 3]| unsafe {
        mpi.MPI_Compare_and_swap(
            new.address,
            expected.address,
            old.address,
            old.run.datatype,
            target.rank,
            target.disp,
            win.raw,
        )
    };
    target.issue_without_request((&result, operands), false, post)
}
