//! Counts and displacements beyond an `int`, on an MPI that has no `_c` functions.
//!
//! Other ranks cannot know that this one's values are wide, and may be calling MPI themselves. So
//! the call stays the same one. A block that is too long, as both of its ends know, travels as a
//! message. The rest are counted from the middle, in larger units, or in a copy that closes them up.

use std::ffi::c_int;

use crate::buffer::View;
use crate::buffer::datatypes::Derived;
use crate::constants::*;
use crate::error::{Error, Result, fail, try_box, try_vec};
use crate::memory::Scratch;
use crate::mpi::{Function, Mpi};
use crate::transfer::Comm;
use crate::transfer::counts::Run;
use crate::transfer::operand::{Operand, Writes};
use crate::transfer::table::{ClosedUp, Long, Table};

#[inline(always)]
pub(super) fn has_functions(mpi: &Mpi) -> bool {
    mpi.has(Function::MPI_Alltoallv_c)
}

#[inline(always)]
fn is_long(count: i64) -> bool {
    count > c_int::MAX.into()
}

/// Where each block starts if it follows the last.
#[inline(always)]
pub(super) fn running_sums(counts: impl Iterator<Item = i64>) -> Result<Vec<i64>> {
    try_vec(
        counts
            .scan(0_i64, |end, count| Some(Ok(std::mem::replace(end, end.saturating_add(count))))),
    )
}

/// The table for these blocks of a host operand, whose address and datatype it may change.
#[cold]
pub(super) fn fit(
    mpi: &'static Mpi,
    operand: &mut Operand,
    view: &View,
    counts: &[i64],
    starts: &[i64],
) -> Result<Table> {
    let (extent, element, base) = (view.extent(), operand.run.datatype, operand.address);
    let at = |base: *mut u8, start: i64| base.wrapping_offset((start * extent) as isize);
    let mut table = Table::default();
    for (peer, (&count, &start)) in
        (0..).zip(counts.iter().zip(starts)).filter(|(_, (count, _))| is_long(**count))
    {
        let is_sent = operand.writes == Writes::Nothing;
        // SAFETY: the datatype is the operand's.
        let run = unsafe { Run::new(mpi, count, element) }?;
        table.add_long(Long {
            peer,
            is_sent,
            address: at(base, start),
            run,
            nbytes: count * view.item_size(),
        })?;
    }
    let short = try_vec(counts.iter().map(|&count| Ok(if is_long(count) { 0 } else { count })))?;
    let fitted = match Fitted::new(&short, starts)? {
        Some(fitted) => fitted,
        None => {
            let closer = running_sums(short.iter().copied())?;
            let Some(fitted) = Fitted::new(&short, &closer)?.filter(|_| view.packs_densely())
            else {
                return fail!(
                    MPISHIM_ERR_RANGE,
                    "{} counts blocks in an int, and these span more than 2^32 elements with no common factor; \
                     give counts that have one, or use alltoallw on every rank",
                    mpi.identity
                );
            };
            let scratch = Scratch::new((short.iter().sum::<i64>() * extent) as usize, None)?;
            let block = |rank: usize| {
                Ok((
                    at(base, starts[rank]),
                    at(scratch.address(), closer[rank]),
                    (short[rank] * extent) as usize,
                ))
            };
            let blocks = try_vec((0..short.len()).map(block))?;
            // SAFETY: each block was checked against the buffer, and the scratch has room for all.
            blocks.iter().for_each(|&(place, copy, nbytes)| unsafe {
                copy.copy_from_nonoverlapping(place, nbytes)
            });
            operand.address = scratch.address();
            table.closed_up = Some(ClosedUp { _scratch: scratch, blocks });
            fitted
        }
    };
    (operand.address, table.narrow) = (at(operand.address, fitted.middle), fitted.values);
    if fitted.unit > 1 {
        // SAFETY: the datatype is the operand's.
        operand.run = Run::from(unsafe { Derived::run(mpi, element, fitted.unit, 0) }?);
    }
    Ok(table)
}

/// Counts, and then displacements from the element `middle`, in units of so many elements.
#[derive(Debug, PartialEq)]
struct Fitted {
    middle: i64,
    unit: i64,
    values: Vec<c_int>,
}

impl Fitted {
    fn new(counts: &[i64], starts: &[i64]) -> Result<Option<Self>> {
        fn gcd(a: i64, b: i64) -> i64 {
            if b == 0 { a } else { gcd(b, a % b) }
        }
        let blocks = || counts.iter().zip(starts).filter(|(count, _)| **count > 0);
        let first = blocks().map(|(_, &start)| start).min().unwrap_or(0);
        let range = blocks().map(|(_, &start)| start - first).max().unwrap_or(0);
        let fits = |unit: &i64| !is_long((range / unit + 1) / 2);
        let common =
            || blocks().fold(0, |unit, (&count, &start)| gcd(gcd(unit, count), start - first));
        let Some(unit) = Some(1).filter(fits).or_else(|| Some(common()).filter(fits)) else {
            return Ok(None);
        };
        let middle = first + range / unit / 2 * unit;
        let offsets = counts
            .iter()
            .zip(starts)
            .map(|(&count, &start)| if count > 0 { start - middle } else { 0 });
        let values =
            try_vec(counts.iter().copied().chain(offsets).map(|it| Ok((it / unit) as c_int)))?;
        Ok(Some(Self { middle, unit, values }))
    }
}

impl Table {
    fn add_long(&mut self, long: Long) -> Result<()> {
        self.long.try_reserve(1).map_err(|_| Error::no_memory()).map(|()| self.long.push(long))
    }
}

/// The operand of a rank's own block, which goes to or comes from each of `peers`.
#[inline(always)]
pub(super) fn own_block(
    mpi: &'static Mpi,
    view: &View,
    options: u32,
    peers: impl Iterator<Item = i32>,
) -> Result<Operand> {
    if !is_long(view.count()) || has_functions(mpi) {
        return Operand::elements(mpi, view, view.count(), options);
    }
    let mut operand = Operand::elements(mpi, view, 1, options)?;
    let (mut table, is_sent) = (try_box(Table::default())?, operand.writes == Writes::Nothing);
    for peer in peers {
        // SAFETY: the datatype is the operand's.
        let run = unsafe { Run::new(mpi, view.count(), operand.run.datatype) }?;
        table.add_long(Long {
            peer,
            is_sent,
            address: operand.address,
            run,
            nbytes: view.nbytes(),
        })?;
    }
    (operand.run.count, operand.table) = (0, Some(table));
    Ok(operand)
}

/// For a call in place, in which this rank's own block stays. With `is_shared` the others get it.
pub(super) fn keep_own_block(comm: &Comm, all: &mut Operand, is_shared: bool) -> Result<()> {
    let Some(table) = all.table.as_deref_mut().filter(|it| !it.long.is_empty()) else {
        return Ok(());
    };
    let rank = comm.rank()?;
    let Some(index) = table.long.iter().position(|it| it.peer == rank) else { return Ok(()) };
    let Long { address, run, nbytes, .. } = table.long.remove(index);
    for peer in (0..comm.peers).filter(|&peer| is_shared && peer != rank) {
        table.add_long(Long {
            peer,
            is_sent: true,
            address,
            run: Run::of(run.count, run.datatype),
            nbytes,
        })?;
    }
    table._runs = try_vec([Ok((run, 0))].into_iter())?;
    Ok(())
}

/// Starts the messages of the blocks that are too long. They have the highest tag.
#[inline(always)]
pub(super) fn post_long_blocks(comm: &Comm, operands: &[Operand]) -> Result<()> {
    for table in operands.iter().filter_map(|operand| operand.table.as_deref()) {
        for Long { peer, is_sent, address, run, nbytes } in &table.long {
            let (post, tag) =
                (if *is_sent { Mpi::MPI_Isend } else { Mpi::MPI_Irecv }, comm.highest_tag()?);
            // SAFETY: the block lies in an operand, which the plan holds until this has finished.
            table.others.borrow_mut().post((!is_sent).then_some(*nbytes), |request| unsafe {
                post(comm.mpi, *address, run.count, run.datatype, *peer, tag, comm.raw, request)
            })?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitted_values_give_the_blocks_back() {
        const G: i64 = 1 << 30;
        for (counts, starts, unit) in [
            (vec![3, 0, 5], vec![9 * G, 0, 9 * G + 7], 1),
            (vec![3, 5], vec![0, 4 * G - 2], 1),
            (vec![G; 8], (0..8).rev().map(|rank| 1 + rank * G).collect(), G),
        ] {
            let it = Fitted::new(&counts, &starts).unwrap().unwrap();
            assert_eq!(it.unit, unit);
            for rank in (0..counts.len()).filter(|&rank| counts[rank] > 0) {
                assert_eq!(i64::from(it.values[rank]) * unit, counts[rank]);
                assert_eq!(
                    it.middle + i64::from(it.values[counts.len() + rank]) * unit,
                    starts[rank]
                );
            }
        }
        assert_eq!(Fitted::new(&[3, 5], &[0, 4 * G]).unwrap(), None);
    }
}
