//! A packed host copy that stands in for the user's memory.

use std::ops::Range;

use super::device_copy;
use super::layout::Layout;
use super::pack::{pack, unpack};
use super::view::{Item, View};
use crate::error::Result;
use crate::memory::allocation::Pin;
use crate::memory::pool::Scratch;
use crate::memory::{Access, Direction};

/// Which bytes of the copy go back to the user.
enum Returns {
    /// As many as were received, since they lie in logical order.
    Prefix,
    /// All: a custom datatype has no gaps, but may fill the bytes in any order.
    All,
    /// Those that differ from this pristine copy: a custom datatype has gaps, and another pending
    /// receive may be writing to them.
    Changes(Scratch),
}

pub(super) struct Staging {
    layout: Layout,
    /// Where `layout` starts in the user's memory.
    user: *mut u8,
    on_device: bool,
    scratch: Scratch,
    returns: Option<Returns>,
    _pin: Option<Pin>,
}

impl Staging {
    /// `access` is there if the memory is not plain host memory. Nothing is copied yet.
    pub(super) fn new(
        view: &View,
        layout: &Layout,
        writes: bool,
        access: Option<&Access>,
    ) -> Result<Box<Self>> {
        let (nbytes, on_device) = (layout.nbytes(), view.on_device());
        let returns = match view.item {
            _ if !writes => None,
            Item::Element(_) => Some(Returns::Prefix),
            Item::Custom(custom) if custom.predefined && custom.is_dense() => Some(Returns::Prefix),
            Item::Custom(custom) if (view.count() * custom.size) as usize == nbytes => {
                Some(Returns::All)
            }
            Item::Custom(_) => Some(Returns::Changes(Scratch::new(nbytes, None)?)),
        };
        let scratch = Scratch::new(nbytes, access.filter(|_| on_device))?;
        let (user, _pin) = (view.address().wrapping_offset(view.span().0 as isize), view.pin());
        Ok(Box::new(Self { layout: *layout, user, on_device, scratch, returns, _pin }))
    }

    pub(super) fn address(&self) -> *mut u8 {
        self.scratch.address()
    }

    pub(super) fn writes(&self) -> bool {
        self.returns.is_some()
    }

    /// Whether even a receive must start from the user's values.
    pub(super) fn needs_filling(&self) -> bool {
        matches!(self.returns, Some(Returns::All | Returns::Changes(_)))
    }

    pub(super) fn load(&mut self, access: Option<&Access>) -> Result<()> {
        // SAFETY: the user keeps the memory alive, and the scratch has the layout's size.
        unsafe {
            match access.filter(|_| self.on_device) {
                Some(access) => device_copy::copy(
                    access,
                    Direction::ToHost,
                    &self.layout,
                    self.user,
                    self.address(),
                )?,
                None => pack(&self.layout, self.user, self.address()),
            }
        }
        if let Some(Returns::Changes(pristine)) = &self.returns {
            // SAFETY: both blocks have the layout's size.
            unsafe {
                pristine.address().copy_from_nonoverlapping(self.address(), self.layout.nbytes())
            };
        }
        Ok(())
    }

    /// Writes back what a message of `nbytes`, or of any length, may have changed.
    pub(super) fn store(&mut self, nbytes: Option<usize>, access: Option<&Access>) -> Result<()> {
        let access = access.filter(|_| self.on_device);
        let store = |offset: isize, packed: usize, layout: &Layout| {
            let (user, packed) =
                (self.user.wrapping_offset(offset), self.address().wrapping_add(packed));
            // SAFETY: this is part of the layout, in memory that the user keeps alive and lets us write.
            unsafe {
                match access {
                    Some(access) => {
                        device_copy::copy(access, Direction::ToDevice, layout, user, packed)?
                    }
                    None => unpack(layout, user, packed),
                }
            }
            Ok(())
        };
        match (&self.returns, nbytes) {
            (None, _) | (_, Some(0)) => Ok(()),
            (Some(Returns::Prefix), Some(nbytes)) if nbytes < self.layout.nbytes() => self
                .layout
                .prefix(nbytes)
                .try_for_each(|(offset, packed, part)| store(offset, packed, &part)),
            (Some(Returns::Prefix | Returns::All), _) => store(0, 0, &self.layout),
            (Some(Returns::Changes(pristine)), _) => self.store_changes(pristine, access),
        }
    }

    fn store_changes(&self, pristine: &Scratch, access: Option<&Access>) -> Result<()> {
        let nbytes = self.layout.nbytes();
        // SAFETY: both blocks are ours, `load` filled them, and MPI has finished with the scratch.
        let (new, old) = unsafe {
            (
                std::slice::from_raw_parts(self.address(), nbytes),
                std::slice::from_raw_parts_mut(pristine.address(), nbytes),
            )
        };
        let written = changes(new, old).try_for_each(|run| {
            let (user, changed) =
                (self.user.wrapping_add(run.start), self.address().wrapping_add(run.start));
            // SAFETY: the run is within the reach of the datatype; the stream is waited for below.
            unsafe {
                match access {
                    Some(access) => device_copy::queue(
                        access,
                        Direction::ToDevice,
                        run.len(),
                        &[],
                        user,
                        changed,
                    )?,
                    None => user.copy_from_nonoverlapping(changed, run.len()),
                }
            }
            Ok(())
        });
        old.copy_from_slice(new);
        written.and(access.map_or(Ok(()), Access::wait))
    }
}

/// The runs of bytes in which two slices of one length differ.
pub(super) fn changes(new: &[u8], old: &[u8]) -> impl Iterator<Item = Range<usize>> {
    const BLOCK: usize = 32;
    let mut end = 0;
    std::iter::from_fn(move || {
        let blocks =
            new[end..].as_chunks::<BLOCK>().0.iter().zip(old[end..].as_chunks::<BLOCK>().0);
        end += BLOCK * blocks.take_while(|(new, old)| new == old).count();
        let start = (end..new.len()).find(|&at| new[at] != old[at])?;
        end = (start..new.len()).find(|&at| new[at] == old[at]).unwrap_or(new.len());
        Some(start..end)
    })
}
