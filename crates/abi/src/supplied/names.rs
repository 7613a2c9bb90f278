//! The names of objects. Open MPI keeps 63 characters where the standard ABI promises 127, so a
//! longer name is also kept whole in an attribute.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicIsize, Ordering::*};

use mpishim_mpi::Constant::MAX_OBJECT_NAME;
use mpishim_mpi::{ABSENT, Calls, Data, Raw, Role, STANDARD, copy_nothing};

use crate::failure::{answer, check, code_of, copy_text};
use crate::host::{Host, host};

const ROOM: usize = STANDARD.number(MAX_OBJECT_NAME).unwrap() as usize;
const COMM: usize = 0;
const DATATYPE: usize = 1;
const WIN: usize = 2;

/// The key of each kind's attribute, once a name has needed it.
static KEYS: [AtomicIsize; 3] = [const { AtomicIsize::new(ABSENT) }; 3];

pub fn install(host: &mut Host) {
    let keeps_less = (host.value(MAX_OBJECT_NAME) as usize) < ROOM;
    let calls = &mut host.mpi.calls;
    if keeps_less {
        (calls.Comm_set_name, calls.Type_set_name) = (set::<COMM>, set::<DATATYPE>);
        calls.Win_set_name = set::<WIN>;
    }
    if keeps_less || host.mpi.level < 41 {
        (calls.Comm_get_name, calls.Type_get_name) = (get::<COMM>, get::<DATATYPE>);
        calls.Win_get_name = get::<WIN>;
    }
}

unsafe extern "C" fn free_name(_: Raw, _: i32, name: Data, _: Data) -> i32 {
    libc::free(name);
    0
}

unsafe extern "C-unwind" fn set<const KIND: usize>(object: Raw, name: *mut c_char) -> i32 {
    let (host, key) = (host(), &KEYS[KIND]);
    let (real, own): (&Calls, &Calls) = (&host.real, &host.own);
    code_of(|| {
        check([real.Comm_set_name, real.Type_set_name, real.Win_set_name][KIND](object, name))?;
        let is_long = libc::strlen(name) >= host.value(MAX_OBJECT_NAME) as usize;
        if is_long && key.load(Acquire) == ABSENT {
            let create =
                [own.Comm_create_keyval, own.Type_create_keyval, own.Win_create_keyval][KIND];
            let made =
                answer(|out| create(copy_nothing as Data, free_name as Data, out, null_mut()))?;
            let _ = key.compare_exchange(ABSENT, made as isize, AcqRel, Acquire);
        }
        match key.load(Acquire) {
            ABSENT => Ok(()),
            key => {
                let whole = if is_long { libc::strndup(name, ROOM - 1) } else { null_mut() };
                let set = [own.Comm_set_attr, own.Type_set_attr, own.Win_set_attr][KIND];
                check(set(object, key as i32, whole.cast()))
            }
        }
    })
}

unsafe extern "C-unwind" fn get<const KIND: usize>(
    object: Raw,
    name: *mut c_char,
    length: *mut i32,
) -> i32 {
    let host = host();
    let (real, own): (&Calls, &Calls) = (&host.real, &host.own);
    // MPI 4.1 gave the null handles names.
    let null = [Role::Comm, Role::Datatype, Role::Win][KIND].constants()[0];
    if object == host.handle(null) && !name.is_null() && !length.is_null() {
        *length = copy_text(null.name().as_bytes(), name, ROOM);
        return 0;
    }
    code_of(|| {
        check([real.Comm_get_name, real.Type_get_name, real.Win_get_name][KIND](
            object, name, length,
        ))?;
        let (key, mut whole) = (KEYS[KIND].load(Acquire), null_mut::<c_char>());
        if key != ABSENT && *length == host.int(MAX_OBJECT_NAME) - 1 {
            let get = [own.Comm_get_attr, own.Type_get_attr, own.Win_get_attr][KIND];
            check(get(object, key as i32, (&raw mut whole).cast(), &mut 0))?;
        }
        // Another binding may have renamed it since.
        if !whole.is_null() && libc::strncmp(whole, name, *length as usize) == 0 {
            *length = copy_text(CStr::from_ptr(whole).to_bytes(), name, ROOM);
        }
        Ok(())
    })
}
