//! One buffer of a call: what MPI is given for it, and what must come back to the user's memory.

use std::ffi::c_int;
use std::sync::atomic::AtomicU8;

use super::counts::Run;
use super::delivery::Written;
use super::table::Table;
use crate::buffer::{Buffer, Dense, MAP_NOTHING, MAP_UNFILLED, Mapped, View};
use crate::constants::*;
use crate::error::Result;
use crate::memory::allocation::Pin;
use crate::mpi::vendor::Fault;
use crate::mpi::{Int, Mpi, Raw};
use crate::serial::Serial;

/// The mapping of memory that MPI fills, or of which a status tells how much it has filled.
pub(super) const RECEIVE: u32 = MPISHIM_MAP_WRITE | MAP_UNFILLED;

/// That of memory which keeps the values that MPI does not write. Every result of a collective is
/// such: MPIs let a peer send less than is expected, and nothing tells how much has come.
pub(super) const UPDATE: u32 = MPISHIM_MAP_READ | MPISHIM_MAP_WRITE;

/// Which part of a buffer an operation writes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Writes {
    Nothing,
    /// All of it, or all of its blocks if it has any.
    All,
    /// As many bytes as the status says.
    Message,
}

pub(super) struct Operand {
    pub(super) address: *mut u8,
    pub(super) run: Run,
    pub(super) writes: Writes,
    /// The bytes of data in one element, in which a status counts.
    pub(super) item_size: i64,
    pub(super) table: Option<Box<Table>>,
    /// Whether MPI is given a byte of ours in place of an empty buffer. Nothing may arrive there.
    pub(super) is_spare: bool,
    /// `None` if MPI takes the user's memory as it is.
    mapped: Option<Mapped>,
    /// The bytes of staging that MPI has written and the user does not have yet.
    due: usize,
    on_device: bool,
    allocation: Serial,
    pin: Option<Pin>,
}

// SAFETY: the address is of memory that is tied to no thread.
unsafe impl Send for Operand {}

impl Operand {
    /// A buffer that the call lacks, for which MPI takes an address such as `MPI_IN_PLACE`.
    #[inline(always)]
    pub(super) fn absent(address: *mut u8, datatype: Raw) -> Self {
        Self {
            address,
            run: Run::of(0, datatype),
            writes: Writes::Nothing,
            item_size: 0,
            table: None,
            is_spare: false,
            mapped: None,
            due: 0,
            on_device: false,
            allocation: Serial::NONE,
            pin: None,
        }
    }

    /// A buffer that this rank of a collective does not use.
    #[inline(always)]
    pub(super) fn unused(mpi: &Mpi) -> Self {
        Self::absent(std::ptr::null_mut(), mpi.constant(MPISHIM_BYTE))
    }

    #[inline(always)]
    pub(super) fn in_place(mpi: &Mpi) -> Self {
        Self::absent(mpi.pointer(Int::IN_PLACE), mpi.constant(MPISHIM_BYTE))
    }

    /// The whole of a buffer that MPI takes as it is, in a call that has no status.
    #[inline(always)]
    pub(super) fn dense(Dense { address, count, datatype, .. }: Dense, buffer: &Buffer) -> Self {
        let mut operand = Self::absent(address, datatype);
        (operand.run.count, operand.allocation) = (count, Serial(buffer.allocation));
        operand
    }

    /// `count` is that of each call on elements an extent apart, or `None` for the whole buffer.
    #[inline(always)]
    fn new(mpi: &'static Mpi, view: &View, count: Option<i64>, options: u32) -> Result<Self> {
        let Some(dense) = view.dense_with(mpi, options)? else {
            if let Some((address, datatype)) = view.as_empty(mpi) {
                let run = Run::of(count.map_or(0, |count| count as c_int), datatype);
                return Ok(Self::at(address, run, view, options));
            }
            return Self::mapped(mpi, view, count, options);
        };
        // No more are counted than the buffer holds.
        let run = Run::of(count.map_or(dense.count, |count| count as c_int), dense.datatype);
        Ok(Self::at(dense.address, run, view, options))
    }

    #[inline(never)]
    fn mapped(mpi: &'static Mpi, view: &View, count: Option<i64>, options: u32) -> Result<Self> {
        let mapped = view.map(mpi, options | count.map_or(0, |_| in_order(view)))?;
        let (count, datatype) = match count {
            Some(count) => (count, view.datatype_for(mpi, options).unwrap_or(mapped.datatype)),
            None => (mapped.count, mapped.datatype),
        };
        // SAFETY: the datatype is the mapping's, or was checked with the view.
        let run = unsafe { Run::new(mpi, count, datatype) }?;
        let mut operand = Self::at(mapped.address, run, view, options);
        operand.mapped = (!mapped.holds_nothing()).then_some(mapped);
        Ok(operand)
    }

    #[inline(always)]
    fn at(address: *mut u8, run: Run, view: &View, options: u32) -> Self {
        Self {
            address,
            run,
            writes: if options & MPISHIM_MAP_WRITE != 0 { Writes::All } else { Writes::Nothing },
            item_size: view.item_size(),
            table: None,
            is_spare: false,
            mapped: None,
            due: 0,
            on_device: view.on_device(),
            allocation: view.allocation(),
            pin: None,
        }
    }

    /// The whole buffer, with whichever count and datatype the mapping finds best.
    #[inline(always)]
    pub(super) fn whole(mpi: &'static Mpi, view: &View, options: u32) -> Result<Self> {
        Self::new(mpi, view, None, options)
    }

    /// A buffer into which a message of any length is received.
    #[inline(always)]
    pub(super) fn message(mpi: &'static Mpi, view: &View, options: u32) -> Result<Self> {
        let mut operand = Self::whole(mpi, view, options)?;
        operand.writes = Writes::Message;
        let is_empty = view.nbytes() == 0 && options & MAP_NOTHING == 0;
        if is_empty && mpi.has_fault(Fault::DroppedMessage) {
            static SPARE: AtomicU8 = AtomicU8::new(0);
            (operand.address, operand.run) =
                (SPARE.as_ptr(), Run::of(1, mpi.constant(MPISHIM_BYTE)));
            operand.is_spare = true;
        }
        Ok(operand)
    }

    /// The buffer's elements an extent apart, counted `count` at a time.
    ///
    /// Every collective takes its buffers so. The count and the datatype then depend on no rank's
    /// layout, which matters as MPIs choose an algorithm, and cut a message up, by the count.
    #[inline(always)]
    pub(super) fn elements(
        mpi: &'static Mpi,
        view: &View,
        count: i64,
        options: u32,
    ) -> Result<Self> {
        Self::new(mpi, view, Some(count), options)
    }

    /// Whether there is nothing to write back, and nothing to drop.
    #[inline(always)]
    pub(super) fn holds_nothing(&self) -> bool {
        self.mapped.is_none()
            && !self.is_spare
            && !self.run.is_derived()
            && self.table.is_none()
            && self.pin.is_none()
    }

    #[inline(always)]
    pub(super) fn is_staged(&self) -> bool {
        self.mapped.as_ref().is_some_and(Mapped::is_staged)
    }

    /// Whether the user's memory has the result only after a write-back.
    #[inline(always)]
    pub(super) fn awaits_delivery(&self) -> bool {
        self.writes != Writes::Nothing && self.is_staged()
    }

    /// Keeps `mpishim_free_mem` from freeing the memory.
    #[inline(always)]
    pub(super) fn pin(&mut self) {
        if self.allocation != Serial::NONE {
            self.pin = Pin::new(self.allocation);
        }
    }

    /// Readies the buffer for another run of a persistent operation.
    pub(super) fn reload(&mut self) -> Result<()> {
        match (&mut self.mapped, self.writes) {
            (None, _) => Ok(()),
            (Some(mapped), Writes::Message) => mapped.rearm(),
            (Some(mapped), _) => mapped.load(),
        }
    }

    /// Notes that MPI has written the first `nbytes`, or the blocks if there are any.
    #[inline(always)]
    pub(super) fn note_written(&mut self, nbytes: usize) {
        if let Some(Table { closed_up: Some(it), .. }) = self.table.as_deref()
            && self.writes != Writes::Nothing
        {
            for &(place, copy, nbytes) in &it.blocks {
                // SAFETY: the block lies in the mapping, and its copy in the scratch.
                unsafe { place.copy_from_nonoverlapping(copy, nbytes) };
            }
        }
        if self.awaits_delivery() {
            self.due = nbytes;
        }
    }

    #[inline(always)]
    pub(super) fn is_due(&self) -> bool {
        self.due > 0
    }

    #[inline(always)]
    pub(super) fn is_due_on_device(&self) -> bool {
        self.is_due() && self.on_device
    }

    /// What has yet to be written back. It is given only once.
    #[inline(always)]
    pub(super) fn take_due(&mut self) -> Option<(&mut Mapped, Written<'_>)> {
        let nbytes = std::mem::take(&mut self.due);
        let mapped = self.mapped.as_mut().filter(|_| nbytes > 0)?;
        let blocks = self.table.as_ref().and_then(|table| table.written.as_deref());
        Some((mapped, blocks.map_or(Written::First(nbytes), Written::Blocks)))
    }

    /// Gives up the staging, if there is any. MPI itself keeps a datatype that is in use.
    pub(super) fn take_staging(&mut self) -> Option<Mapped> {
        let mut mapped = self.mapped.take_if(|mapped| mapped.is_staged())?;
        if self.writes == Writes::Nothing {
            // MPI may end the epoch unseen, after which the user may free the memory.
            mapped.unpin();
        }
        Some(mapped)
    }
}

/// The mapping option that lays a buffer's elements an extent apart, as its own datatype's are.
#[inline(always)]
pub(super) fn in_order(view: &View) -> u32 {
    if view.custom_datatype().is_some() { 0 } else { MPISHIM_MAP_CONTIGUOUS }
}
