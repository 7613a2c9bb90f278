//! Handles as the portable `mpi.h` has them. A predefined one has the standard ABI's value, and any
//! other has the value of the native handle, zero-extended.

use once_cell::race::OnceBox;

use super::{Handle, active};
use crate::constants::*;
use crate::error::{Result, fail, need_room};
use crate::mpi::abi::{HANDLES, UNNAMED};
use crate::mpi::{Kind, Mpi, Raw};

/// The kind and standard value of each predefined handle, and the native one if this MPI has it.
fn predefined(mpi: &Mpi) -> Result<&'static Vec<(Kind, u64, Option<Raw>)>> {
    static ROWS: OnceBox<Vec<(Kind, u64, Option<Raw>)>> = OnceBox::new();
    ROWS.get_or_try_init(|| {
        need_room()?;
        let (mut version, mut subversion) = (0, 0);
        // SAFETY: it may be called at any time.
        let _ = unsafe { mpi.PMPI_Get_version(&mut version, &mut subversion) };
        // As `level` in api/mpi/constants.py.
        let has_sessions = mpi.try_constant(MPISHIM_SESSION_NULL).is_some();
        let level = (10 * version + subversion).max(40 * i32::from(has_sessions));
        let named =
            HANDLES.iter().map(|row| (row.kind, row.standard, mpi.try_constant(row.constant)));
        let unnamed = UNNAMED.iter().map(|&(kind, standard, mpich, since, open_mpi)| {
            let native = match mpi.abi() {
                MPISHIM_ABI_MPICH => (level >= since).then_some(mpich.into()),
                MPISHIM_ABI_OPEN_MPI => mpi.symbol(open_mpi).map(|address| address as u64),
                MPISHIM_ABI_STANDARD => Some(standard.into()),
                _ => None,
            };
            (kind, standard, native.map(Raw))
        });
        let widen = |(kind, standard, native): (_, u32, _)| (kind, standard.into(), native);
        Ok(Box::new(named.chain(unnamed).map(widen).collect()))
    })
}

pub(crate) fn from_standard(kind: Kind, value: u64) -> Result<Handle> {
    let mpi = active()?;
    match predefined(mpi)?.iter().find(|row| (row.0, row.1) == (kind, value)) {
        None => Handle::from_value(kind, value),
        Some((.., Some(native))) => Handle::from_value(kind, native.0),
        Some(_) => fail!(
            MPISHIM_ERR_UNSUPPORTED,
            "{} lacks the standard ABI's predefined {kind} {value:#x}",
            mpi.identity
        ),
    }
}

pub(crate) fn to_standard(handle: Handle, kind: Kind) -> Result<u64> {
    let (mpi, raw) = handle.checked(kind)?;
    let row = predefined(mpi)?.iter().find(|row| (row.0, row.2) == (kind, Some(raw)));
    Ok(row.map_or(raw.0, |row| row.1))
}
