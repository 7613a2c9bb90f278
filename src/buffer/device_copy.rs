//! Copies between strided device memory and a packed host copy of it in logical order.

use super::layout::{Dim, Layout};
use super::pack::{pack, unpack};
use crate::error::Result;
use crate::memory::pool::Scratch;
use crate::memory::{Access, Direction, Region};

/// Copies all of `layout`, and waits until that is done. The device is visited in memory order,
/// which takes the fewest driver calls; any transposing or reversing happens on the host.
///
/// # Safety
/// `device` is valid over the layout and `packed` for its size.
pub(super) unsafe fn copy(
    access: &Access,
    direction: Direction,
    layout: &Layout,
    device: *mut u8,
    packed: *mut u8,
) -> Result<()> {
    let order = layout.memory_order();
    let device = device.wrapping_offset(order.offset);
    let transfer = |host| {
        // SAFETY: `sorted` is the caller's bytes, and `host` holds them packed until after the wait.
        let queued = unsafe {
            queue(access, direction, order.sorted.run(), order.sorted.dims(), device, host)
        };
        // After a failure too, since earlier copies may still be using the host memory.
        queued.and(access.wait())
    };
    if order.packed.dims().is_empty() {
        return transfer(packed);
    }
    let scratch = Scratch::new(order.sorted.nbytes(), Some(access))?;
    let first = scratch.address().wrapping_offset(order.packed_offset);
    match direction {
        Direction::ToHost => {
            // SAFETY: from `first`, `order.packed` stays inside the scratch block.
            transfer(scratch.address()).map(|()| unsafe { pack(&order.packed, first, packed) })
        }
        Direction::ToDevice => {
            // SAFETY: as above.
            unsafe { unpack(&order.packed, first, packed) };
            transfer(scratch.address())
        }
    }
}

/// Queues runs of `width` bytes along `dims`, which have positive strides, with as many dimensions
/// in each driver call as it can take.
///
/// # Safety
/// `device` is valid over those runs and `host` for their sum, until the stream is waited for.
pub(super) unsafe fn queue(
    access: &Access,
    direction: Direction,
    width: usize,
    dims: &[Dim],
    device: *mut u8,
    host: *mut u8,
) -> Result<()> {
    let is_pitch = |dim: &Dim| (width..=access.max_pitch()).contains(&(dim.stride as usize));
    let row = Region { device, host, width, rows: 1, pitch: width, planes: 1, plane_rows: 1 };
    let plane = |dim: &Dim| Region {
        rows: dim.len,
        pitch: dim.stride as usize,
        plane_rows: dim.len,
        ..row
    };
    let region = match dims {
        [] => row,
        [rows] if is_pitch(rows) => plane(rows),
        [planes, rows]
            if is_pitch(rows)
                && planes.stride % rows.stride == 0
                && planes.stride / rows.stride >= rows.len as isize =>
        {
            Region {
                planes: planes.len,
                plane_rows: (planes.stride / rows.stride) as usize,
                ..plane(rows)
            }
        }
        [outer, inner @ ..] => {
            let packed = inner.iter().fold(width, |size, dim| size * dim.len);
            return (0..outer.len).try_for_each(|index| {
                let (device, host) = (
                    device.wrapping_add(index * outer.stride as usize),
                    host.wrapping_add(index * packed),
                );
                // SAFETY: `index` is within the outer dimension.
                unsafe { queue(access, direction, width, inner, device, host) }
            });
        }
    };
    // SAFETY: the caller's promise; the pitch was checked above.
    unsafe { access.copy(direction, &region) }
}
