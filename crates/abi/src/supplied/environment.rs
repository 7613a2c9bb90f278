//! Starting MPI, what it says of its surroundings, and communicators that are made with hints.

use std::ffi::{CStr, c_char};

use mpishim_mpi::Constant::*;
use mpishim_mpi::{Calls, Data, Raw};
use mpishim_sys::ERR_MISMATCH;

use super::long_infos::{keys, value_of};
use crate::failure::{Result, answer, check, code_of, last_error, output};
use crate::host::{Host, host, supply};

unsafe extern "C" {
    safe fn mpishim_check_mpi_() -> i32;
}

/// Our values of the ways to split that a host lacks.
const HW_GUIDED: i32 = 0x7700;
const RESOURCE_GUIDED: i32 = 0x7701;
const HW_UNGUIDED: i32 = 0x7702;

pub fn install(host: &mut Host) {
    let mpi = &mut host.mpi;
    (mpi.calls.Init, mpi.calls.Init_thread, mpi.calls.Abi_get_info) =
        (init, init_thread, abi_get_info);
    // Intel MPI 2021.13 has sessions but little else of MPI 4, and numbers these in its own way.
    let is_mpi_4 = Calls::is_present(mpi.own.Info_get_string);
    for (constant, ours) in [
        (COMM_TYPE_HW_GUIDED, HW_GUIDED),
        (COMM_TYPE_RESOURCE_GUIDED, RESOURCE_GUIDED),
        (COMM_TYPE_HW_UNGUIDED, HW_UNGUIDED),
    ] {
        if !(is_mpi_4 && mpi.has(constant)) {
            mpi.values[constant as usize] = ours as isize;
            mpi.calls.Comm_split_type = comm_split_type;
        }
    }
    supply!(host:
        Abi_get_fortran_info = abi_get_fortran_info,
        Comm_idup_with_info = comm_idup_with_info,
        Get_hw_resource_info = get_hw_resource_info,
        Info_create_env = info_create_env,
    );
}

/// This library may have chosen the MPI. Under another MPI's launcher, every process would run on as
/// rank 0 of 1.
fn check_job(code: i32) -> i32 {
    match code {
        0 if mpishim_check_mpi_() == ERR_MISMATCH => refusal!(ERR_OTHER, "{}", last_error()).code(),
        code => code,
    }
}

unsafe extern "C-unwind" fn init(count: *mut i32, words: Data) -> i32 {
    check_job((host().real.Init)(count, words))
}

unsafe extern "C-unwind" fn init_thread(
    count: *mut i32,
    words: Data,
    required: i32,
    provided: *mut i32,
) -> i32 {
    check_job((host().real.Init_thread)(count, words, required, provided))
}

unsafe fn set(info: Raw, key: &CStr, value: &CStr) -> Result {
    check((host().calls.Info_set)(info, key.as_ptr().cast_mut(), value.as_ptr().cast_mut()))
}

unsafe extern "C-unwind" fn abi_get_info(info: *mut Raw) -> i32 {
    code_of(|| {
        check((host().calls.Info_create)(info))?;
        let sizes = [c"mpi_aint_size", c"mpi_count_size", c"mpi_offset_size"];
        sizes.into_iter().try_for_each(|key| set(*info, key, c"8"))
    })
}

/// The null handle says that nothing is known of Fortran.
unsafe extern "C-unwind" fn abi_get_fortran_info(info: *mut Raw) -> i32 {
    code_of(|| output(info).map(|info| *info = host().handle(INFO_NULL)))
}

/// An empty info object says that nothing is known of the hardware.
unsafe extern "C-unwind" fn get_hw_resource_info(info: *mut Raw) -> i32 {
    (host().calls.Info_create)(info)
}

/// Until MPI runs, all that is known is the command.
unsafe extern "C-unwind" fn info_create_env(count: i32, words: Data, info: *mut Raw) -> i32 {
    let host = host();
    if host.has_world() {
        return (host.calls.Info_dup)(host.handle(INFO_ENV), info);
    }
    code_of(|| {
        check((host.calls.Info_create)(info))?;
        match words.cast::<*const c_char>().as_ref().filter(|it| count > 0 && !it.is_null()) {
            Some(&command) => set(*info, c"command", CStr::from_ptr(command)),
            None => Ok(()),
        }
    })
}

/// MPI may ignore hints. But before MPI 4 a duplicate inherits those of its parent, so one that is
/// promised there and not here would change what the new communicator does.
unsafe extern "C-unwind" fn comm_idup_with_info(
    comm: Raw,
    info: Raw,
    made: *mut Raw,
    request: *mut Raw,
) -> i32 {
    code_of(|| {
        let host = host();
        let mut inherited = answer(|out| (host.own.Comm_get_info)(comm, out))?;
        let is_promised =
            |info, key: &CStr| value_of(info, key).is_ok_and(|it| it.as_deref() == Some(c"true"));
        let unwanted = keys(inherited).map(|all| {
            let mut promises =
                all.into_iter().filter(|it| it.to_bytes().starts_with(b"mpi_assert_"));
            promises.find(|key| is_promised(inherited, key) && !is_promised(info, key))
        });
        (host.own.Info_free)(&mut inherited);
        match unwanted? {
            Some(key) => Err(refusal!(
                ERR_UNSUPPORTED_OPERATION,
                "{} would copy the hint {key:?}; use MPI_Comm_dup_with_info",
                host.name
            )),
            None => check((host.real.Comm_idup)(comm, made, request)),
        }
    })
}

unsafe extern "C-unwind" fn comm_split_type(
    comm: Raw,
    way: i32,
    key: i32,
    info: Raw,
    made: *mut Raw,
) -> i32 {
    code_of(|| {
        let host = host();
        let split = |way, made| check((host.real.Comm_split_type)(comm, way, key, info, made));
        let guided = host.int(COMM_TYPE_HW_GUIDED);
        match way {
            RESOURCE_GUIDED if value_of(info, c"mpi_pset_name")?.is_some() => Err(refusal!(
                ERR_UNSUPPORTED_OPERATION,
                "{} cannot split by a process set",
                host.name
            )),
            RESOURCE_GUIDED if guided != HW_GUIDED => split(guided, made),
            // A resource that MPI does not know gives the null communicator.
            RESOURCE_GUIDED | HW_GUIDED => {
                let resource = value_of(info, c"mpi_hw_resource_type")?;
                let is_memory = resource.as_deref() == Some(c"mpi_shared_memory");
                split(host.int(if is_memory { COMM_TYPE_SHARED } else { UNDEFINED }), made)
            }
            // Nodes are the one level that is known, and the parts must be smaller than the whole.
            HW_UNGUIDED => {
                split(host.int(COMM_TYPE_SHARED), made)?;
                let is_whole = host.members(*made) == host.members(comm);
                if is_whole { check((host.own.Comm_free)(made)) } else { Ok(()) }
            }
            _ => split(way, made),
        }
    })
}
