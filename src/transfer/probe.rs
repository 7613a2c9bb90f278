//! Asking for a message without receiving it.

use super::Comm;
use super::received::FROM_NOBODY;
use crate::buffer::size_of_element;
use crate::constants::*;
use crate::error::Result;
use crate::handle::Handle;
use crate::handle::status::{NativeStatus, Status};
use crate::mpi::{Kind, output};

/// The status of a matching message, which `block` waits for. It counts in `datatype` if there is
/// one, and otherwise in `element`.
#[inline(always)]
pub(crate) fn probe(
    comm: Handle,
    (source, tag): (i32, i32),
    (element, datatype): (mpishim_element, Option<Handle>),
    block: bool,
) -> Result<Option<Status>> {
    let comm = Comm::for_peer(comm, source)?;
    let (mpi, from) = (comm.mpi, comm.from(source, tag)?);
    let item_size = match datatype.map(|it| it.usable(Kind::Datatype)).transpose()? {
        // SAFETY: the datatype is live.
        Some((_, datatype)) => output(|size| unsafe { mpi.PMPI_Type_size_x(datatype, size) })?,
        None => size_of_element(element)?,
    };
    if !from.has_peer(mpi) {
        return Ok(Some(FROM_NOBODY));
    }
    let (mut native, mut found) = (NativeStatus::default(), 1);
    // SAFETY: the arguments were checked, and the outputs are locals.
    unsafe {
        match block {
            true => mpi.MPI_Probe(from.peer, from.tag, comm.raw, native.as_ptr())?,
            false => mpi.MPI_Iprobe(from.peer, from.tag, comm.raw, &mut found, native.as_ptr())?,
        }
    }
    if found == 0 {
        return Ok(None);
    }
    if let Some(status) = native.of_arrival(item_size) {
        return Ok(Some(status));
    }
    // MPICH leaves the flag of cancellation as an earlier request had it.
    native.decode(mpi, item_size).map(|(status, _)| Some(status))
}
