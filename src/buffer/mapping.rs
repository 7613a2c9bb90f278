//! Turning a buffer into the `(data, count, datatype)` that MPI takes.

use std::ops::Range;

use super::batch::Batch;
use super::datatype_cache;
use super::datatypes::Derived;
use super::dense::Dense;
use super::device_copy;
use super::layout::Layout;
use super::record::Usage;
use super::shared::Shared;
use super::staging::{Returns, Staging};
use super::view::{Item, View, is_sentinel};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::memory::{Access, Place, Scratch, gpu_aware, heap};
use crate::mpi::vendor::{Call, Fault};
use crate::mpi::{Mpi, Raw};

/// A mapping option for receives and persistent transfers: staging starts without the user's values.
pub(crate) const MAP_UNFILLED: u32 = 1 << 31;
/// A mapping option for a transfer with `PROC_NULL`: the buffer is checked, and MPI gets no data.
pub(crate) const MAP_NOTHING: u32 = 1 << 30;
/// A mapping option for a call that writes scattered bytes: only those that changed go back.
pub(crate) const MAP_CHANGES: u32 = 1 << 29;
/// A mapping option: any layout goes as a datatype, unless MPI cannot reach the memory.
pub(crate) const MAP_DIRECT: u32 = 1 << 28;
/// Two bits of the mapping options hold a `Usage`. If both are 0, the access decides it.
const USAGE_SHIFT: u32 = 26;

impl Usage {
    /// The mapping option that chooses it.
    pub(crate) const fn option(self) -> u32 {
        (self as u32) << USAGE_SHIFT
    }

    #[inline(always)]
    fn of(options: u32) -> Self {
        match [Self::Sent, Self::Received, Self::Forwarded, Self::Accessed]
            [(options >> USAGE_SHIFT) as usize % 4]
        {
            Self::Sent if options & MPISHIM_MAP_WRITE != 0 => Self::Received,
            usage => usage,
        }
    }
}

/// A buffer as MPI can take it. Dropping it writes nothing back.
pub(crate) struct Mapped {
    pub(crate) address: *mut u8,
    pub(crate) count: i64,
    pub(crate) datatype: Raw,
    derived: Option<Shared<Derived>>,
    memory: Memory,
}

enum Memory {
    /// The user's own, which no device is working on.
    Idle,
    /// The user's own, once its stream has been waited for.
    Streamed(Box<Place>),
    Staged(Box<Staging>),
}

// SAFETY: the addresses are of memory, and of a stream, that are tied to no thread.
unsafe impl Send for Mapped {}

impl View<'_> {
    #[inline(always)]
    fn dense(&self, mpi: &Mpi, options: u32) -> Option<Dense> {
        let count = i32::try_from(self.count()).ok().filter(|&count| count > 0)?;
        let datatype = self.datatype_for(mpi, options)?;
        (self.is_contiguous() && self.is_idle_host_memory()).then(|| Dense {
            address: self.address(),
            count,
            datatype,
            item_size: self.item_size(),
        })
    }

    /// The datatype of one element under these options. Only a record's depends on them.
    #[inline(always)]
    pub(crate) fn datatype_for(&self, mpi: &Mpi, options: u32) -> Option<Raw> {
        match self.item {
            Item::Custom(custom) => Some(custom.datatype(Usage::of(options))),
            _ => self.element_datatype(mpi),
        }
    }

    /// The fast path of `map`, if these options leave the buffer as it is.
    #[inline(always)]
    pub(crate) fn dense_with(&self, mpi: &Mpi, options: u32) -> Result<Option<Dense>> {
        if options & MPISHIM_MAP_WRITE != 0 {
            self.check_not_read_only()?;
        }
        Ok(if options & MPISHIM_MAP_COPY == 0 { self.dense(mpi, options) } else { None })
    }

    /// The address and the datatype that `map` would give, if there are no elements, on the host.
    #[inline(always)]
    pub(crate) fn as_empty(&self, mpi: &Mpi) -> Option<(*mut u8, Raw)> {
        let (Item::Element(element), 0) = (self.item, self.count()) else { return None };
        let datatype = element.datatype_in(mpi).filter(|_| self.is_idle_host_memory())?;
        Some((unless_sentinel(self.address()), datatype))
    }

    /// The option that keeps device memory from a kind of call that this MPI may not take it in.
    #[inline]
    pub(crate) fn options_for(&self, mpi: &Mpi, call: Call) -> Result<u32> {
        let stages = self.on_device() && !gpu_aware::takes(mpi, self.buffer.device, call)?;
        Ok(if stages { MPISHIM_MAP_HOST } else { 0 })
    }

    /// `options` are `MPISHIM_MAP_` and `MAP_` bits. Device memory is mapped as for a message; any
    /// other call adds `options_for`.
    #[inline(always)]
    pub(crate) fn map(&self, mpi: &'static Mpi, options: u32) -> Result<Mapped> {
        if let Some(Dense { address, count, datatype, .. }) = self.dense_with(mpi, options)? {
            return Ok(Mapped::direct(address, count.into(), datatype));
        }
        self.general_map(mpi, options)
    }

    #[inline(never)]
    fn general_map(&self, mpi: &'static Mpi, options: u32) -> Result<Mapped> {
        let has = |option: u32| options & option != 0;
        let layout = self.layout();
        if has(MPISHIM_MAP_WRITE) {
            self.check_distinct(&layout)?;
        }
        if has(MAP_NOTHING) {
            return Ok(Mapped::direct(std::ptr::null_mut(), 0, mpi.constant(MPISHIM_BYTE)));
        }
        if has(MPISHIM_MAP_CONTIGUOUS) && !self.packs_densely() {
            return fail!(
                MPISHIM_ERR_TYPE,
                "contiguous memory is needed, but the buffer's datatype has gaps; describe the elements with strides instead"
            );
        }
        let options = options | self.options_for(mpi, Call::Message)?;
        let staged = layout.nbytes() > 0 && self.needs_staging(mpi, &layout, options);

        let mut derived = None;
        let mut datatype = match self.datatype_for(mpi, options) {
            Some(datatype) => datatype,
            None => derived.insert(Shared::new(Derived::opaque(mpi, self.item_size())?)?).raw(),
        };
        let mut count = self.count();
        let whole = if !staged && !layout.dims().is_empty() {
            let (element, size) = match derived {
                None if self.would_be_misplaced(mpi, &layout) => (mpi.constant(MPISHIM_BYTE), 1),
                _ => (datatype, self.item_size()),
            };
            // SAFETY: the datatype is predefined, was just made, or was checked with the view.
            Some(unsafe {
                match derived {
                    None => datatype_cache::strided(mpi, element, size, &layout)?,
                    Some(_) => Shared::new(Derived::strided(mpi, element, size, &layout)?)?,
                }
            })
        } else if count > i64::from(i32::MAX) && !has(MPISHIM_MAP_CONTIGUOUS) {
            // SAFETY: the datatype is predefined, was just made, or was checked with the view.
            Some(Shared::new(unsafe { Derived::run(mpi, datatype, count, 0) }?)?)
        } else {
            None
        };
        if let Some(whole) = whole {
            (count, datatype) = (1, derived.insert(whole).raw());
        }

        let mut address = self.address();
        if layout.nbytes() == 0 {
            // MPI must not see the address of an empty buffer on a device.
            address =
                if self.on_device() { std::ptr::null_mut() } else { unless_sentinel(address) };
        }
        let memory = if staged {
            let staging = self.stage(mpi, &layout, options)?;
            address = staging.address().wrapping_offset(self.anchor().1 as isize);
            Memory::Staged(staging)
        } else if let Some(place) = self.place() {
            place.wait()?;
            Memory::Streamed(heap::boxed(place)?)
        } else {
            Memory::Idle
        };
        Ok(Mapped { address, count, datatype, derived, memory })
    }

    fn stage(&self, mpi: &Mpi, layout: &Layout, options: u32) -> Result<Box<Staging>> {
        let has = |option: u32| options & option != 0;
        let returns = match self.item {
            _ if !has(MPISHIM_MAP_WRITE) => Returns::Nothing,
            _ if has(MAP_CHANGES) => Returns::Changes,
            Item::Element(_) => Returns::Named,
            Item::Custom(custom) if custom.predefined && custom.is_dense() => Returns::Named,
            Item::Custom(custom) if self.count() * custom.size == self.span().1 - self.span().0 => {
                Returns::All
            }
            Item::Custom(_) => Returns::Changes,
        };
        let place = self.on_device().then(|| self.place()).flatten();
        let access = place.as_ref().map(Place::enter).transpose()?;
        let on_device = match &access {
            Some(access)
                if !has(MPISHIM_MAP_HOST | MPISHIM_MAP_COPY) && returns != Returns::Changes =>
            {
                device_scratch(mpi, access, layout.nbytes())?
            }
            _ => None,
        };
        let scratch =
            on_device.map_or_else(|| Scratch::new(layout.nbytes(), access.as_ref()), Ok)?;
        let mut staging = Staging::new(self, layout, returns, scratch, access.as_ref())?;
        if !has(MAP_UNFILLED) || staging.needs_filling() {
            staging.load()?;
        } else {
            staging.skip_load()?;
        }
        Ok(staging)
    }

    fn needs_staging(&self, mpi: &Mpi, layout: &Layout, options: u32) -> bool {
        let has = |option: u32| options & option != 0;
        if has(MPISHIM_MAP_COPY) || self.is_excerpt() || (self.on_device() && has(MPISHIM_MAP_HOST))
        {
            return true;
        }
        let (Item::Element(element), [.., innermost]) = (self.item, layout.dims()) else {
            return false;
        };
        if has(MAP_DIRECT) && !has(MPISHIM_MAP_CONTIGUOUS) {
            // A result can be described as bytes, but the origin of an accumulate cannot.
            return !has(MPISHIM_MAP_WRITE) && self.would_be_misplaced(mpi, layout);
        }
        // Datatypes get only what every MPI handles well: Open MPI reads a stride of -1 as "the
        // extent", engines copy elements as aligned values, and none of them tiles a transpose.
        let offsets = layout
            .dims()
            .iter()
            .fold(self.address().addr(), |bits, dim| bits | dim.stride as usize);
        let aligned = offsets.trailing_zeros() >= element.size.min(8).trailing_zeros();
        let faster = if self.on_device() {
            mpi.prefers_device_datatype(layout.run())
        } else {
            mpi.prefers_datatype(layout.run(), innermost.stride.unsigned_abs(), layout.nbytes())
        };
        let sound = || aligned && layout.is_ascending() && !mpi.has_fault(Fault::LeakyDatatypes);
        has(MPISHIM_MAP_CONTIGUOUS) || !(faster && sound()) || self.would_be_misplaced(mpi, layout)
    }

    /// Whether MPI would go to the wrong places through a datatype made of the elements.
    fn would_be_misplaced(&self, mpi: &Mpi, layout: &Layout) -> bool {
        layout.dims().iter().any(|dim| dim.stride as i64 % self.item_size() != 0)
            && mpi.has_fault(Fault::RoundedStride)
    }
}

/// MPI must not take an empty buffer's address for `MPI_IN_PLACE`.
#[inline(always)]
pub(super) fn unless_sentinel(address: *mut u8) -> *mut u8 {
    if is_sentinel(address.addr()) { std::ptr::null_mut() } else { address }
}

/// Device memory to pack into for an MPI that takes it, if that is faster and there is room.
fn device_scratch(mpi: &Mpi, access: &Access, nbytes: usize) -> Result<Option<Scratch>> {
    // MPI copies in whichever context the thread has.
    let suits = access.is_the_threads_own()
        && mpi.prefers_device_scratch(nbytes, gpu_aware::is_overridden());
    let kernels = suits.then(|| device_copy::kernels(access)).flatten();
    kernels.map_or(Ok(None), |kernels| Scratch::on_device(nbytes, &kernels))
}

impl Mapped {
    #[inline(always)]
    fn direct(address: *mut u8, count: i64, datatype: Raw) -> Self {
        Self { address, count, datatype, derived: None, memory: Memory::Idle }
    }

    #[inline]
    pub(crate) fn is_staged(&self) -> bool {
        matches!(self.memory, Memory::Staged(_))
    }

    /// Whether MPI takes the user's memory as it is, with nothing to hold or to wait for.
    #[inline]
    pub(crate) fn holds_nothing(&self) -> bool {
        matches!(self.memory, Memory::Idle) && self.derived.is_none()
    }

    /// Whether the datatype is one that we made.
    pub(crate) fn is_derived(&self) -> bool {
        self.derived.is_some()
    }

    /// Whether dropping this would invalidate the address or the datatype.
    #[inline]
    pub(crate) fn holds_resources(&self) -> bool {
        self.is_staged() || self.derived.is_some()
    }

    /// Lets the user's memory be freed, for staging that is never loaded or stored again.
    pub(crate) fn unpin(&mut self) {
        if let Memory::Staged(staging) = &mut self.memory {
            staging.pin = None;
        }
    }

    /// Waits for the stream, and copies the user's memory into staging again.
    #[inline]
    pub(crate) fn load(&mut self) -> Result<()> {
        match &mut self.memory {
            Memory::Idle => Ok(()),
            Memory::Streamed(place) => place.wait(),
            Memory::Staged(staging) => staging.load(),
        }
    }

    /// Readies a persistent receive for another message.
    #[inline]
    pub(crate) fn rearm(&mut self) -> Result<()> {
        match &self.memory {
            Memory::Staged(staging) if !staging.needs_filling() => staging.skip_load(),
            _ => self.load(),
        }
    }

    /// Writes all of the staging back.
    #[inline]
    pub(crate) fn store_all(&mut self) -> Result<()> {
        let mut batch = Batch::default();
        self.store(0..usize::MAX, &mut batch).and(batch.finish())
    }

    /// Writes back these bytes of data, in logical order. With the user's own datatype or with
    /// `MAP_CHANGES`, any range that is not empty writes back all that MPI wrote. Keep this mapping
    /// until the batch has finished.
    #[inline]
    pub(crate) fn store(&mut self, bytes: Range<usize>, batch: &mut Batch) -> Result<()> {
        match &mut self.memory {
            Memory::Staged(staging) => staging.store(bytes, batch),
            _ => Ok(()),
        }
    }
}
