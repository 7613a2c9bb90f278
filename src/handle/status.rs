//! The portable status, and its native forms.
//!
//! On every known MPI a Fortran status is the C struct's integers, so MPI's own status
//! conversions, which some lack and which abort on `MPI_STATUS_IGNORE`, are not used.

use std::ffi::c_void;

use super::{Handle, arrays};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::twins::{self, SOURCES, TAGS};
use crate::mpi::{Kind, Mpi, output};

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

    /// The bytes received.
    #[inline]
    pub(crate) fn nbytes(&mut self, mpi: &Mpi) -> Result<i64> {
        // SAFETY: MPI only decodes the status's integers.
        output(|count| unsafe {
            mpi.PMPI_Get_elements_x(self.as_ptr(), mpi.constant(MPISHIM_BYTE), count)
        })
    }

    /// The portable form, counting elements of `item_size` bytes.
    #[inline]
    pub(crate) fn portable(&mut self, mpi: &Mpi, item_size: i64) -> Result<Status> {
        let nbytes = self.nbytes(mpi)?;
        let count = match nbytes {
            0 => 0,
            nbytes if nbytes > 0 && item_size > 0 && nbytes % item_size == 0 => nbytes / item_size,
            _ => MPISHIM_UNDEFINED.into(),
        };
        // SAFETY: MPI only decodes the status's integers.
        let cancelled = output(|flag| unsafe { mpi.PMPI_Test_cancelled(self.as_ptr(), flag) })?;
        Ok(Status {
            source: twins::from_native(mpi, &SOURCES, self.0[mpi.status.source / 4]),
            tag: twins::from_native(mpi, &TAGS, self.0[mpi.status.tag / 4]),
            error: self.0[mpi.status.error / 4],
            cancelled: (cancelled != 0).into(),
            count,
            nbytes,
        })
    }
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
    #[inline]
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Status> {
        let mut native = NativeStatus::default();
        for (index, field) in native.0[..self.mpi.status.size / 4].iter_mut().enumerate() {
            *field = arrays::integer(bytes, self.integer_bytes, index) as i32;
        }
        native.portable(self.mpi, self.item_size)
    }

    /// # Safety
    /// `to` has the room that `nbytes` gives.
    #[inline]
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
        // SAFETY: the storage has room for a status.
        unsafe {
            mpi.PMPI_Status_set_elements_x(native.as_ptr(), mpi.constant(MPISHIM_BYTE), nbytes)?;
            mpi.PMPI_Status_set_cancelled(native.as_ptr(), (status.cancelled != 0).into())?;
        }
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
