//! The portable status, and its native forms.
//!
//! On every known MPI a Fortran status is the C struct's integers, so MPI's own status
//! conversions, which some lack and which abort on `MPI_STATUS_IGNORE`, are not used.

use std::ffi::c_void;

use mpishim_mpi::branches::usually;

use super::{Handle, arrays};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::twins::{self, SOURCES, TAGS};
use crate::mpi::{Kind, Mpi, output, vendor};

/// The outcome of a receive, the same on every MPI.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(non_camel_case_types)]
pub struct mpishim_status {
    /// The sender's rank, `MPISHIM_PROC_NULL` or `MPISHIM_ANY_SOURCE`.
    pub source: i32,
    /// The message's tag, or `MPISHIM_ANY_TAG`.
    pub tag: i32,
    /// MPI's own error code, or the `MPISHIM_CLASS_` constant of a failed transfer; 0 is success.
    pub error: i32,
    /// 1 if the transfer was cancelled, else 0.
    pub cancelled: i32,
    /// The elements received, or `MPISHIM_UNDEFINED` if that is no whole number.
    pub count: i64,
    /// The bytes received.
    pub nbytes: i64,
}

pub(crate) type Status = mpishim_status;

impl mpishim_status {
    /// The status of a transfer that received nothing.
    pub(crate) const EMPTY: Self = Self {
        source: MPISHIM_ANY_SOURCE,
        tag: MPISHIM_ANY_TAG,
        error: 0,
        cancelled: 0,
        count: 0,
        nbytes: 0,
    };
}

/// Room for any MPI's `MPI_Status`.
#[derive(Default)]
#[repr(C, align(8))]
pub(crate) struct NativeStatus([i32; 16]);

impl NativeStatus {
    #[inline]
    pub(crate) fn as_ptr(&mut self) -> *mut c_void {
        self.0.as_mut_ptr().cast()
    }

    #[inline(always)]
    fn words(&self) -> &[u32; 16] {
        // SAFETY: the two arrays differ only in their sign.
        unsafe { &*self.0.as_ptr().cast() }
    }

    /// The bytes received.
    #[inline(always)]
    pub(crate) fn nbytes(&self, mpi: &Mpi) -> Result<i64> {
        mpi.private_fields(self.words()).map(|(nbytes, _)| nbytes)
    }

    /// The fast path of `decode`, for a message that has come from a rank and has a plain count.
    #[inline(always)]
    pub(crate) fn of_arrival(&self, item_size: i64) -> Option<Status> {
        let ([source, tag], nbytes, is_cancelled) = vendor::fields_of_status(self.words())?;
        let count = shifted(nbytes, item_size)?;
        let is_plain = usually(!is_cancelled) && usually(source | tag >= 0);
        is_plain.then_some(Status { source, tag, error: 0, cancelled: 0, count, nbytes })
    }

    /// The status of a message, counting elements of `item_size` bytes, and MPI's flag of cancellation.
    #[inline(always)]
    pub(crate) fn decode(&self, mpi: &Mpi, item_size: i64) -> Result<(Status, bool)> {
        let words = self.words();
        let (nbytes, is_cancelled) = mpi.private_fields(words)?;
        let count = shifted(nbytes, item_size).unwrap_or_else(|| divided(nbytes, item_size));
        let field = |offset: usize| words[offset / 4 % 16] as i32;
        let (source, tag) = (field(mpi.status.source), field(mpi.status.tag));
        let source = if source >= 0 { source } else { twins::from_native(mpi, &SOURCES, source) };
        let tag = if tag >= 0 { tag } else { twins::from_native(mpi, &TAGS, tag) };
        Ok((Status { source, tag, error: 0, cancelled: 0, count, nbytes }, is_cancelled))
    }
}

/// The fast path of `divided`. Most sizes are powers of two, and dividing takes longer than all the rest.
#[inline(always)]
fn shifted(nbytes: i64, item_size: i64) -> Option<i64> {
    (usually(nbytes >= 0) && usually((item_size | nbytes) & (item_size - 1) == 0))
        .then(|| nbytes.wrapping_shr(item_size.trailing_zeros()))
}

#[cold]
fn divided(nbytes: i64, item_size: i64) -> i64 {
    let is_whole = nbytes >= 0 && nbytes.checked_rem(item_size) == Some(0);
    if is_whole { nbytes / item_size } else { MPISHIM_UNDEFINED.into() }
}

/// How a native status of some form is stored.
pub(crate) struct Form {
    pub(crate) mpi: &'static Mpi,
    item_size: i64,
    integer_bytes: usize,
}

impl Form {
    /// The count of a status in this form is in elements of `datatype`.
    #[inline(always)]
    pub(crate) fn new(form: i32, datatype: Handle) -> Result<Self> {
        let integer_bytes = match form {
            MPISHIM_STATUS_C | MPISHIM_STATUS_FORTRAN4 => 4,
            MPISHIM_STATUS_FORTRAN8 => 8,
            _ => {
                return fail!(
                    MPISHIM_ERR_ARGUMENT,
                    "{form} is no form of status; use an MPISHIM_STATUS_ constant"
                );
            }
        };
        let (mpi, datatype) = datatype.usable(Kind::Datatype)?;
        // SAFETY: the datatype is live.
        let item_size = output(|size| unsafe { mpi.PMPI_Type_size_x(datatype, size) })?;
        Ok(Self { mpi, item_size, integer_bytes })
    }

    /// The bytes of such a status, if the `available` ones suffice.
    #[inline]
    pub(crate) fn nbytes(&self, available: usize) -> Result<usize> {
        let (integers, identity) = (self.mpi.status.size / 4, &self.mpi.identity);
        let needed = integers * self.integer_bytes;
        if available < needed {
            return fail!(
                MPISHIM_ERR_RANGE,
                "the status is too short: {available} bytes, and {identity} needs {needed} ({integers} integers)"
            );
        }
        Ok(needed)
    }

    /// `bytes` has the length that `nbytes` gives.
    #[inline(always)]
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Status> {
        let mut native = NativeStatus::default();
        let fields = native.0.iter_mut();
        match self.integer_bytes {
            4 => fields.zip(bytes.as_chunks().0).for_each(|(to, it)| *to = i32::from_le_bytes(*it)),
            _ => fields
                .zip(bytes.as_chunks().0)
                .for_each(|(to, it)| *to = i64::from_le_bytes(*it) as i32),
        }
        let (status, is_cancelled) = native.decode(self.mpi, self.item_size)?;
        let error = native.0[self.mpi.status.error / 4];
        Ok(Status { error, cancelled: is_cancelled.into(), ..status })
    }

    /// # Safety
    /// `to` has the room that `nbytes` gives.
    #[inline(always)]
    pub(crate) unsafe fn write(&self, status: Status, to: *mut u8) -> Result<()> {
        let mpi = self.mpi;
        let Some(nbytes) = status.count.checked_mul(self.item_size).filter(|_| status.count >= 0)
        else {
            return fail!(
                MPISHIM_ERR_COUNT,
                "the status's count {} is negative, undefined or too large; a count of MPI_BYTE is always whole",
                status.count
            );
        };
        let mut native = NativeStatus::default();
        // SAFETY: the two arrays differ only in their sign.
        let words = unsafe { &mut *native.as_ptr().cast() };
        mpi.set_private_fields(words, nbytes, status.cancelled != 0)?;
        native.0[mpi.status.source / 4] =
            twins::to_native(mpi, &SOURCES, twins::rank(status.source)?);
        native.0[mpi.status.tag / 4] = twins::to_native(mpi, &TAGS, twins::tag(status.tag));
        native.0[mpi.status.error / 4] = status.error;
        let integers = native.0[..mpi.status.size / 4].iter().map(|&value| value.into());
        // SAFETY: the caller's promise.
        unsafe { arrays::write_integers(integers, to, self.integer_bytes) };
        Ok(())
    }
}
