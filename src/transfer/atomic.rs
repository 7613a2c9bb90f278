//! One-sided operations that are atomic for each element.

use std::ffi::c_int;

use super::one_sided::{Address, Target};
use super::window::Window;
use super::{Run, check_apart, reduction};
use crate::buffer::{Buffer, View};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Int, Mpi, Raw};
use crate::serial::Serial;

/// GPU-aware MPIs do not take device memory for atomic operations.
const ATOMIC: u32 = MPISHIM_MAP_CONTIGUOUS | MPISHIM_MAP_HOST;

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
    let (data, datatype, Target { rank, disp, .. }) = (mapped.address, mapped.datatype, target);
    // SAFETY: everything was checked, and staging is kept until the operation is complete.
    let post = |&Piece { offset, count, ref there }: &Piece, request| unsafe {
        let (data, &Run { count: there, datatype: there_type, .. }) = (data.add(offset), there);
        match request {
            None => mpi
                .MPI_Accumulate(data, count, datatype, rank, disp, there, there_type, op, win.raw),
            Some(request) => mpi.MPI_Raccumulate(
                data, count, datatype, rank, disp, there, there_type, op, win.raw, request,
            ),
        }
    };
    target.begin((&view, mapped), None, with_request, |request| {
        in_pieces(mpi, &view, datatype, request, post)
    })
}

/// Some elements of an atomic operation, `offset` bytes into its origin and its target.
struct Piece {
    offset: usize,
    count: c_int,
    there: Run,
}

/// Posts an atomic operation, in pieces if an `int` cannot count its elements. Given one datatype
/// for so many, MPICH crashes and Intel MPI gives wrong data; MPICH 4.0's `_c` function hangs.
#[inline]
fn in_pieces(
    mpi: &'static Mpi,
    view: &View,
    datatype: Raw,
    request: Option<*mut Raw>,
    post: impl Fn(&Piece, Option<*mut Raw>) -> Result<()>,
) -> Result<()> {
    const PIECE: i64 = 1 << 30;
    let first = c_int::try_from(view.count()).unwrap_or(PIECE as c_int);
    let piece = |start: i64| {
        let (offset, count) = (start * view.extent(), PIECE.min(view.count() - start));
        let there = Run::at(mpi, count, datatype, offset)?;
        Ok(Piece { offset: offset as usize, count: count as c_int, there })
    };
    let others = (first.into()..view.count()).step_by(PIECE as usize).map(piece);
    // The farthest goes first, so that nothing has begun if MPI finds it outside the window.
    for piece in others.collect::<Result<Vec<_>>>()?.iter().rev() {
        post(piece, request)?;
        if let Some(request) = request {
            // SAFETY: `post` has just made the request, which the next piece needs.
            unsafe { mpi.MPI_Wait(request, mpi.pointer(Int::STATUS_IGNORE))? };
        }
    }
    post(&Piece { offset: 0, count: first, there: Run::new(mpi, first.into(), datatype)? }, request)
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
    let (old, datatype, Target { rank, disp, .. }) = (into.address, into.datatype, target);
    let data = out.as_ref().map(|(_, out)| out.address);
    // Some MPIs read the origin even for `NO_OP`.
    static NOTHING: [u128; 2] = [0; 2];
    // SAFETY: everything was checked, and staging is kept until the operation is complete.
    let post = |&Piece { offset, count, ref there }: &Piece, request| unsafe {
        let (data, sent) =
            data.map_or((NOTHING.as_ptr().cast_mut().cast(), 0), |data| (data.add(offset), count));
        let (old, &Run { count: there, datatype: there_type, .. }) = (old.add(offset), there);
        match request {
            None if form == Fetch::One => {
                mpi.MPI_Fetch_and_op(data, old, datatype, rank, disp, op, win.raw)
            }
            None => mpi.MPI_Get_accumulate(
                data, sent, datatype, old, count, datatype, rank, disp, there, there_type, op,
                win.raw,
            ),
            Some(request) => mpi.MPI_Rget_accumulate(
                data, sent, datatype, old, count, datatype, rank, disp, there, there_type, op,
                win.raw, request,
            ),
        }
    };
    target.begin((&result, into), out, form == Fetch::ManyWithRequest, |request| {
        in_pieces(mpi, &result, datatype, request, post)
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
