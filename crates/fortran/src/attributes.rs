//! Attributes, which are integers in Fortran and addresses in C.
//!
//! The standard says that C reads a value that Fortran set as the address of an integer, and that
//! Fortran reads one that C set as that address. So Fortran's value lives in a cell, whose address
//! MPI keeps, and a set of those addresses tells the two apart.
//!
//! `V` is the type of a value: of the address kind, or in MPI 1's routines a default integer.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

use mpishim_mpi::{Constant, Role};

use crate::arguments::{Number, Ref};
use crate::c::{self, Handle};
use crate::callbacks::{Procedure, call};
use crate::errors::Result;
use crate::handles::{c2f, handle};

static CELLS: Mutex<BTreeMap<usize, Box<i64>>> = Mutex::new(BTreeMap::new());

fn cells() -> MutexGuard<'static, BTreeMap<usize, Box<i64>>> {
    mpishim_mpi::lock(&CELLS)
}

fn new_cell(value: i64) -> usize {
    let cell = Box::new(value);
    let address = (&raw const *cell).expose_provenance();
    cells().insert(address, cell);
    address
}

/// The value of an attribute that Fortran set.
fn in_cell(stored: usize) -> Option<i64> {
    cells().get(&stored).map(|it| **it)
}

fn value_of<V: Number>(stored: usize) -> V {
    V::wrapping(in_cell(stored).unwrap_or(stored as i64))
}

pub fn set<I: Number, V: Number>(
    kind: Role,
    object: Ref<I>,
    keyval: Ref<I>,
    value: Ref<V>,
) -> Result<i32> {
    let set = match kind {
        Role::Comm => c::MPI_Comm_set_attr,
        Role::Win => c::MPI_Win_set_attr,
        _ => c::MPI_Type_set_attr,
    };
    let (object, keyval) = (handle(kind, object, "the handle")?, keyval.number("keyval")?);
    let cell = new_cell(value.get().into());
    // SAFETY: MPI only keeps the address.
    let code = unsafe { set(object, keyval, cell as *mut c_void) };
    if code != 0 {
        cells().remove(&cell);
    }
    Ok(code)
}

pub fn get<I: Number, V: Number>(
    kind: Role,
    object: Ref<I>,
    keyval: Ref<I>,
    value: Ref<V>,
    flag: Ref<I>,
) -> Result<i32> {
    let get = match kind {
        Role::Comm => c::MPI_Comm_get_attr,
        Role::Win => c::MPI_Win_get_attr,
        _ => c::MPI_Type_get_attr,
    };
    let (object, keyval) = (handle(kind, object, "the handle")?, keyval.number("keyval")?);
    let (mut stored, mut found) = (0_usize, i32::UNSET);
    // SAFETY: it writes one address and one int.
    let code = unsafe { get(object, keyval, (&raw mut stored).cast(), &mut found) };
    flag.give_logical(found);
    if code == 0 && found != 0 {
        let predefined =
            Role::Keyval.constants().iter().find(|it| c::value(**it) == keyval as isize);
        value.set(match predefined {
            None | Some(Constant::KEYVAL_INVALID) => value_of(stored),
            Some(Constant::WIN_BASE) => V::wrapping(stored as i64),
            Some(Constant::WIN_SIZE) => V::wrapping(Ref::to(stored as *mut i64).get()),
            Some(_) => Ref::to(stored as *mut i32).get().into(),
        });
    }
    Ok(code)
}

/// C's extra state. MPI does not say when it has last used a key, so this is never freed.
struct Key<V> {
    kind: Role,
    copy: Procedure,
    delete: Procedure,
    extra_state: V,
}

extern "C-unwind" fn on_copy<I: Number, V: Number>(
    object: Handle,
    keyval: i32,
    key: &Key<V>,
    stored: usize,
    copy: &mut usize,
    is_copied: &mut i32,
) -> i32 {
    let (mut object, mut keyval) = (c2f::<I>(key.kind, object), I::from(keyval));
    let (mut state, mut given, mut made) = (key.extra_state, value_of::<V>(stored), V::from(0));
    let (mut flag, mut ierror) = (I::from(0), I::from(0));
    call!(key.copy, object, keyval, state, given, made, flag, ierror);
    *is_copied = (flag != 0.into()).into();
    if *is_copied != 0 && ierror == 0.into() {
        // The copy of an address that C set is an address too.
        *copy =
            if in_cell(stored).is_some() { new_cell(made.into()) } else { made.into() as usize };
    }
    i32::wrapping(ierror.into())
}

extern "C-unwind" fn on_delete<I: Number, V: Number>(
    object: Handle,
    keyval: i32,
    stored: usize,
    key: &Key<V>,
) -> i32 {
    let (mut object, mut keyval) = (c2f::<I>(key.kind, object), I::from(keyval));
    let (mut value, mut state, mut ierror) = (value_of::<V>(stored), key.extra_state, I::from(0));
    call!(key.delete, object, keyval, value, state, ierror);
    if ierror == 0.into() {
        cells().remove(&stored);
    }
    i32::wrapping(ierror.into())
}

pub fn create_keyval<I: Number, V: Number>(
    kind: Role,
    copy: Ref<u8>,
    delete: Ref<u8>,
    keyval: Ref<I>,
    extra_state: Ref<V>,
) -> Result<i32> {
    let create = match kind {
        Role::Comm => c::MPI_Comm_create_keyval,
        Role::Win => c::MPI_Win_create_keyval,
        _ => c::MPI_Type_create_keyval,
    };
    let key =
        Key { kind, copy: copy.into(), delete: delete.into(), extra_state: extra_state.get() };
    let (key, mut made) = (Box::into_raw(Box::new(key)), i32::UNSET);
    let callbacks: [*mut c_void; 2] = [on_copy::<I, V> as _, on_delete::<I, V> as _];
    // SAFETY: the callbacks have C's signatures, and their state lasts for ever.
    let code = unsafe { create(callbacks[0], callbacks[1], &mut made, key.cast()) };
    keyval.give(made, "keyval")?;
    Ok(code)
}

/// `MPI_COMM_NULL_COPY_FN` and its like.
pub fn copy_nothing<I: Number, V>(
    _: Ref<I>,
    _: Ref<I>,
    _: Ref<V>,
    _: Ref<V>,
    _: Ref<V>,
    flag: Ref<I>,
) -> Result<i32> {
    flag.give_logical(0);
    Ok(0)
}

/// `MPI_COMM_DUP_FN` and its like.
pub fn copy_value<I: Number, V: Number>(
    _: Ref<I>,
    _: Ref<I>,
    _: Ref<V>,
    given: Ref<V>,
    made: Ref<V>,
    flag: Ref<I>,
) -> Result<i32> {
    made.set(given.get());
    flag.give_logical(1);
    Ok(0)
}
