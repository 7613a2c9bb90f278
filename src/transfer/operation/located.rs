//! `MINLOC` and `MAXLOC`. MPI has them only for its own pair datatypes, so records of a value and an
//! index, and adjacent elements taken two at a time, get kernels of ours.

use std::ffi::{CStr, c_int, c_void};

use crate::buffer::record::{self, mpishim_field};
use crate::buffer::{View, size_of_element};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::handle::datatype;
use crate::mpi::vendor::Kernel;
use crate::mpi::{Mpi, Raw};

/// `None` if MPI's own operation fits. Otherwise a kernel, and the datatype of a pair if the buffer's
/// element is half of one.
pub(super) fn choose(
    mpi: &'static Mpi,
    op: mpishim_constant,
    view: &View,
) -> Result<Option<(Kernel, Option<Raw>)>> {
    let find = if op == MPISHIM_MINLOC { kernel::<true> } else { kernel::<false> };
    let found = match view.custom_datatype() {
        // SAFETY: the datatype was checked with the view.
        Some(datatype) if unsafe { is_mpis_pair(mpi, datatype) }? => return Ok(None),
        Some(datatype) => record::pair(datatype)
            .and_then(|(fields, extent)| find(fields, extent))
            .map(|it| (it, None)),
        None => {
            let (element, size) = (view.element(), size_of_element(view.element())?);
            let fields = [0, size].map(|offset| mpishim_field { offset, count: 1, element });
            let with_pair = |kernel| Ok((kernel, Some(record::datatype(mpi, &fields, 2 * size)?)));
            find(fields, 2 * size).map(with_pair).transpose()?
        }
    };
    if found.is_none() {
        return fail!(
            MPISHIM_ERR_OP,
            "{} is not supported for {}; give pairs of a value and an index: adjacent int32, int64, float32 or float64, \
             a record of two such fields, or a datatype such as MPI_DOUBLE_INT",
            if op == MPISHIM_MINLOC { "MPI_MINLOC" } else { "MPI_MAXLOC" },
            view.type_name()
        );
    }
    Ok(found)
}

/// # Safety
/// The datatype is live.
unsafe fn is_mpis_pair(mpi: &Mpi, datatype: Raw) -> Result<bool> {
    // SAFETY: the datatype is live.
    let (name, is_predefined) = unsafe {
        let name = mpi.name_of(datatype, Mpi::PMPI_Type_get_name)?;
        (name, datatype::describe(mpi, datatype)?.predefined != 0)
    };
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_bytes();
    let with_int = ["FLOAT", "DOUBLE", "LONG", "SHORT", "LONG_DOUBLE"].map(str::as_bytes);
    let doubled = ["INT", "INTEGER", "REAL", "DOUBLE_PRECISION"].map(str::as_bytes);
    let value = name.strip_prefix(b"MPI_").and_then(|it| it.strip_suffix(b"_INT"));
    Ok(is_predefined
        && (value.is_some_and(|it| with_int.contains(&it))
            || name.strip_prefix(b"MPI_2").is_some_and(|it| doubled.contains(&it))))
}

fn kernel<const LEAST: bool>(fields: [mpishim_field; 2], extent: i64) -> Option<Kernel> {
    fn with_value<V: PartialOrd, const LEAST: bool>(
        [value, index]: [mpishim_field; 2],
        extent: i64,
    ) -> Option<Kernel> {
        let layout = (index.offset as usize, extent as usize);
        match index.element {
            _ if (value.offset, value.count, index.count) != (0, 1, 1) => None,
            MPISHIM_ELEMENT_INT32 => with_layout::<V, i32, LEAST>(layout),
            MPISHIM_ELEMENT_INT64 => with_layout::<V, i64, LEAST>(layout),
            same if same == value.element => with_layout::<V, V, LEAST>(layout),
            _ => None,
        }
    }
    fn with_layout<V: PartialOrd, I: PartialOrd, const LEAST: bool>(
        layout: (usize, usize),
    ) -> Option<Kernel> {
        let kernels: [(_, Kernel); 2] = [
            (layout_of::<V, I>(true), combine::<V, I, LEAST, true>),
            (layout_of::<V, I>(false), combine::<V, I, LEAST, false>),
        ];
        kernels.into_iter().find(|(fitting, _)| *fitting == layout).map(|(_, kernel)| kernel)
    }
    match fields[0].element {
        MPISHIM_ELEMENT_INT32 => with_value::<i32, LEAST>(fields, extent),
        MPISHIM_ELEMENT_INT64 => with_value::<i64, LEAST>(fields, extent),
        MPISHIM_ELEMENT_FLOAT32 => with_value::<f32, LEAST>(fields, extent),
        MPISHIM_ELEMENT_FLOAT64 => with_value::<f64, LEAST>(fields, extent),
        _ => None,
    }
}

/// The offset of the index and the extent, with no padding or with C's.
fn layout_of<V, I>(is_packed: bool) -> (usize, usize) {
    let (value, index) = (size_of::<V>(), size_of::<I>());
    if is_packed { (value, value + index) } else { (value.max(index), 2 * value.max(index)) }
}

/// A NaN wins, and of equal values the lower index does.
unsafe extern "C" fn combine<
    V: PartialOrd,
    I: PartialOrd,
    const LEAST: bool,
    const PACKED: bool,
>(
    from: *mut u8,
    into: *mut u8,
    count: &c_int,
    _: *const c_void,
) {
    let (offset, extent) = layout_of::<V, I>(PACKED);
    for pair in 0..*count as usize {
        // SAFETY: MPI passes two vectors of `count` pairs with this layout.
        unsafe {
            let [from, into] = [from, into].map(|it| it.add(pair * extent));
            let read = |at: *mut u8| {
                (at.cast::<V>().read_unaligned(), at.add(offset).cast::<I>().read_unaligned())
            };
            let ((value, index), (old, old_index)) = (read(from), read(into));
            let is_nan = |it: &V| it.partial_cmp(it).is_none();
            let order = value.partial_cmp(&old).map(|it| if LEAST { it } else { it.reverse() });
            let order = order.unwrap_or_else(|| is_nan(&old).cmp(&is_nan(&value)));
            if order.is_lt() || (order.is_eq() && index < old_index) {
                into.cast::<V>().write_unaligned(value);
                into.add(offset).cast::<I>().write_unaligned(index);
            }
        }
    }
}
