//! What the collectives share: a rank's part in a call, and running a plan in either form.

use std::ffi::c_int;

use crate::buffer::{Buffer, Usage, View, check_same_type};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::{Int, Mpi, Raw};
use crate::serial::Serial;
use crate::transfer::operand::{Operand, UPDATE};
use crate::transfer::overlap::{Apart, keep_apart};
use crate::transfer::pending::{self, Form};
use crate::transfer::plan::{Plan, finish_others};
use crate::transfer::{Comm, no_such_rank};

/// Where a non-blocking call leaves its request.
pub(super) type Request = Option<*mut Raw>;

/// Calls the first function of `mpi`, or the second if there is a request.
macro_rules! either {
    ($mpi:ident, $request:expr, $blocking:ident | $starting:ident($($argument:expr),* $(,)?)) => {
        match $request {
            None => $mpi.$blocking($($argument),*),
            Some(request) => $mpi.$starting($($argument,)* request),
        }
    };
}
pub(super) use either;

#[inline(always)]
pub(super) fn launch<const BEGINS: bool, const N: usize>(
    mpi: &'static Mpi,
    operands: [Operand; N],
    call: impl FnOnce(&[Operand; N], Request) -> Result<()>,
) -> Result<Serial> {
    let post = |operands: &[Operand; N], request: Request| {
        let outcome = call(operands, request);
        if BEGINS && outcome.is_ok() {
            return outcome;
        }
        // After a failure too, as the memory is about to be released.
        outcome.and(finish_others(mpi, operands, true).unwrap_or(Ok(())))
    };
    let plan = Plan::new(mpi, operands);
    if BEGINS {
        return pending::begin(plan, Form::Collective, |operands, request| {
            post(operands, Some(request))
        });
    }
    plan.run(|operands| post(operands, None)).map(|()| Serial::NONE)
}

/// The same with no plan, for memory that needs no mapping and no pin.
#[inline(always)]
pub(super) fn launch_fast<const BEGINS: bool>(
    call: impl FnOnce(Request) -> Result<()>,
) -> Result<Serial> {
    match BEGINS {
        true => pending::begin_fast(
            Form::Collective,
            None,
            #[inline(always)]
            |request| call(Some(request)),
        ),
        false => call(None).map(|()| Serial::NONE),
    }
}

/// A rank's part in a call that has a root.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// That of an intracommunicator, which has a share of its own.
    Root,
    /// That of an intercommunicator, which has none.
    RemoteRoot,
    Member,
    /// Another rank of a remote root's group.
    Idle,
}

impl Comm {
    /// MPI's form of the root, and this rank's part.
    #[inline(always)]
    pub(super) fn rooted(&self, root: i32) -> Result<(c_int, Part)> {
        match root {
            MPISHIM_ROOT if self.is_inter => Ok((self.mpi.int(Int::ROOT), Part::RemoteRoot)),
            MPISHIM_PROC_NULL if self.is_inter => Ok((self.mpi.int(Int::PROC_NULL), Part::Idle)),
            _ if !(0..self.peers).contains(&root) => no_such_rank("root", root, self.peers),
            _ if !self.is_inter && root == self.rank()? => Ok((root, Part::Root)),
            _ => Ok((root, Part::Member)),
        }
    }

    /// The mapping of an allgather's result, from which MPI also sends. Under `Fault::SplitElement`
    /// no datatype of padded records suits every peer: with the fields' types we lose what a peer
    /// with packed records sends, and with bytes a peer in plain MPI loses what we send. MPI
    /// reports the first in a blocking call, and neither in a non-blocking one. Between groups it
    /// forwards bytes anyway.
    #[inline(always)]
    pub(super) fn forwarded<const BEGINS: bool>(&self, result: &View) -> Result<u32> {
        // No MPICH cuts up a message that is shorter.
        const ONE_CHUNK: i64 = 4096;
        if self.is_inter {
            return Ok(UPDATE);
        }
        if BEGINS && self.peers > 1 && result.nbytes() > ONE_CHUNK && result.may_be_split(self.mpi)
        {
            return fail!(
                MPISHIM_ERR_UNSUPPORTED,
                "{} can lose data in a non-blocking allgather of over {ONE_CHUNK} bytes of padded records with fields of several sizes; \
                 use the blocking call, packed records or bytes",
                self.mpi.identity
            );
        }
        Ok(UPDATE | Usage::Forwarded.option())
    }
}

/// The view of a buffer that this rank must give.
#[inline(always)]
pub(super) fn needed<'a>(buffer: Option<&'a Buffer>, name: &str) -> Result<View<'a>> {
    match buffer {
        Some(buffer) => buffer.view(),
        None => fail!(
            MPISHIM_ERR_NULL_POINTER,
            "`{name}` is missing, but this rank uses it; only the root of an intracommunicator may work in place"
        ),
    }
}

/// Which way a call goes between a buffer with a part for each rank and this rank's own part.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    pub(super) call: &'static str,
    /// Whether the first buffer is the one that is written.
    pub(super) gathers: bool,
    /// The mapping of the one that is written.
    pub(super) write: u32,
}

impl Flow {
    pub(super) const fn gather(call: &'static str, write: u32) -> Self {
        Self { call, gathers: true, write }
    }

    pub(super) const fn scatter(call: &'static str) -> Self {
        Self { call, gathers: false, write: UPDATE }
    }

    /// The mappings of the two buffers.
    #[inline(always)]
    pub(super) fn mappings(self, apart: Apart) -> [u32; 2] {
        self.arrange([MPISHIM_MAP_READ | apart.send, self.write | apart.recv])
    }

    /// Their mappings, if they hold one type and do not overlap.
    #[inline(always)]
    pub(super) fn check(self, all: &View, own: &View) -> Result<[u32; 2]> {
        let [send, recv] = self.arrange([all, own]);
        check_same_type(self.call, ("send", send), ("recv", recv))?;
        keep_apart(send, recv).map(|apart| self.mappings(apart))
    }

    /// Turns what is of `send` and `recv` into what is of the two buffers, or back.
    #[inline(always)]
    pub(super) fn arrange<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.gathers { [second, first] } else { [first, second] }
    }
}
