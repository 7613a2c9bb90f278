//! What the ranks tell each other of a window that they have just made.
//!
//! Some may have made it with plain MPI, and will tell nothing. Only time can show that, since a
//! message of ours could meet a receive of the user's. MPI's constructors return once every rank has
//! come, however late, so a rank that takes part does so within moments.

use std::ffi::{CStr, c_int};
use std::time::{Duration, Instant};

use super::extent::{Bounds, Extent};
use crate::constants::*;
use crate::error::{Result, fail, try_box, try_vec};
use crate::mpi::{Int, Mpi, Raw, output};
use crate::transfer::Comm;

const HINT: &CStr = c"mpishim_plain_peers";
const PATIENCE: Duration = Duration::from_secs(10);

/// MPIs match non-blocking collectives by their number. So many that send nothing go first, which
/// keeps ours from the next ones of a plain rank, such as those in its `MPI_Comm_dup`.
const EMPTY_COLLECTIVES: usize = 16;

/// How the other ranks make the window.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Peers {
    Plain,
    Mpishim,
    Unstated,
}

impl Peers {
    /// # Safety
    /// The info object is live or null.
    pub(super) unsafe fn stated_in(mpi: &Mpi, info: Raw) -> Result<Self> {
        if info == mpi.constant(MPISHIM_INFO_NULL) {
            return Ok(Self::Unstated);
        }
        // SAFETY: the caller's promise.
        match unsafe { mpi.info_value(info, HINT) }?.as_deref() {
            None => Ok(Self::Unstated),
            Some(b"true") => Ok(Self::Plain),
            Some(b"false") => Ok(Self::Mpishim),
            Some(other) => fail!(
                MPISHIM_ERR_ARGUMENT,
                "the info hint {HINT:?} is \"{}\", but must be \"true\" or \"false\"",
                other.escape_ascii()
            ),
        }
    }
}

/// All that MPI reads or writes until the exchange is over.
struct Exchange {
    /// The words of an extent and their complements, whose maxima give both extremes; then a flag.
    words: [i64; 2 * Extent::WORDS + 1],
    zeros: Vec<c_int>,
    nothing: [u8; 2],
    requests: [Raw; EMPTY_COLLECTIVES + 1],
}

impl Exchange {
    /// Whether it has finished in time.
    fn run(&mut self, &Comm { mpi, raw, .. }: &Comm, peers: Peers) -> Result<bool> {
        let (byte, zeros) = (mpi.constant(MPISHIM_BYTE), self.zeros.as_ptr());
        let ([from, into], [empty @ .., last]) = (&mut self.nothing, &mut self.requests);
        for request in empty {
            // SAFETY: there is a count and a displacement of 0 for each rank.
            unsafe {
                mpi.PMPI_Ialltoallv(
                    from, zeros, zeros, byte, into, zeros, zeros, byte, raw, request,
                )?
            };
        }
        let (words, count) = (self.words.as_mut_ptr().cast(), self.words.len() as c_int);
        let (long, max) = (mpi.constant(MPISHIM_LONG_LONG), mpi.constant(MPISHIM_MAX));
        // SAFETY: the operand has that many integers.
        unsafe {
            mpi.PMPI_Iallreduce(mpi.pointer(Int::IN_PLACE), words, count, long, max, raw, last)?
        };

        let (mut waited, mut before) = (Duration::ZERO, Instant::now());
        for request in &mut self.requests {
            let status = mpi.pointer(Int::STATUS_IGNORE);
            // SAFETY: the request is active.
            while output(|done| unsafe { mpi.PMPI_Test(request, done, status) })? == 0 {
                // The time for which the whole job is suspended does not count.
                let since = std::mem::replace(&mut before, Instant::now());
                waited += (before - since).min(Duration::from_millis(100));
                if waited > PATIENCE && peers == Peers::Unstated {
                    return Ok(false);
                }
                if waited > Duration::from_millis(10) {
                    std::thread::sleep(Duration::from_micros(50));
                }
            }
        }
        Ok(true)
    }
}

/// Every rank's extent, and whether any rank has an objection. One entry serves if they are equal.
pub(super) fn agree(
    comm: &Comm,
    peers: Peers,
    mut own: Extent,
    objects: bool,
) -> Result<(Bounds, bool)> {
    const WORDS: usize = Extent::WORDS;
    if comm.peers == 1 {
        return Ok((Bounds::Equal(own), objects));
    }
    if peers == Peers::Plain {
        return Ok((Bounds::Unknown, objects));
    }
    let mut words = [objects.into(); 2 * WORDS + 1];
    words[..WORDS].copy_from_slice(&own.words());
    words[WORDS..2 * WORDS].copy_from_slice(&own.words().map(|word| !word));
    let (zeros, requests) = (try_vec((0..comm.peers).map(|_| Ok(0)))?, Default::default());
    let mut exchange = try_box(Exchange { words, zeros, nothing: [0; 2], requests })?;
    let outcome = exchange.run(comm, peers);
    if !matches!(outcome, Ok(true)) {
        // A collective cannot be cancelled.
        Box::leak(exchange);
        return outcome.and_then(|_| refuse_plain_peers());
    }
    let (words, any_objects) = (exchange.words, exchange.words[2 * WORDS] != 0);
    if (0..WORDS).all(|index| words[index] == !words[WORDS + index]) {
        return Ok((Bounds::Equal(own), any_objects));
    }
    let mut all = try_vec((0..comm.peers).map(|_| Ok(own)))?;
    let (from, into) = ((&raw mut own).cast(), all.as_mut_ptr().cast());
    let (count, long) = (WORDS as c_int, comm.mpi.constant(MPISHIM_LONG_LONG));
    // SAFETY: an extent has that many integers, and every rank has come to this branch.
    unsafe { comm.mpi.PMPI_Allgather(from, count, long, into, count, long, comm.raw)? };
    Ok((Bounds::ByRank(all), any_objects))
}

#[cold]
fn refuse_plain_peers<T>() -> Result<T> {
    fail!(
        MPISHIM_ERR_MISMATCH,
        "other ranks have made this window with plain MPI, as they did not answer mpishim within {} s; \
         say so on every rank that uses mpishim, with the info hint {HINT:?} = \"true\", or plain_peers=True in Python. \
         The window and its communicator are of no further use, so end the job",
        PATIENCE.as_secs()
    )
}
