//! Info objects while MPI does not run, which MPI 4 allows and an older host does not.
//!
//! Such an object is a list of ours, with a handle that no host uses. When it is first used with MPI
//! running, it is copied to one of the host's, which stands for it from then on.

use std::ffi::{CStr, CString, c_char};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mpishim_mpi::Constant::{INFO_ENV, INFO_NULL};
use mpishim_mpi::{Calls, Raw};
use once_cell::race::OnceBox;

use crate::failure::{Result, answer, code_of, copy_text, output};
use crate::host::{Host, host};
use crate::lock;

type Entries = Vec<(CString, CString)>;

struct Early {
    handle: Raw,
    entries: Entries,
    copy: Option<Raw>,
}

/// The handles are the odd numbers from here. They fit MPICH's `int`, whose bits call them invalid,
/// and no object of Open MPI's has an odd address.
const FIRST: usize = 0x1d00_0001;

static ALL: Mutex<Vec<Early>> = Mutex::new(Vec::new());
static ANY: AtomicBool = AtomicBool::new(false);
/// The host's own functions.
static OWN: OnceBox<Calls> = OnceBox::new();

pub fn install(host: &mut Host) {
    if host.level < 40 {
        let real = &mut host.real;
        OWN.get_or_init(|| Box::new(*real));
        (real.Info_create, real.Info_dup, real.Info_free) = (create, dup, free);
        (real.Info_set, real.Info_delete, real.Info_get) = (set, delete, get);
        (real.Info_get_valuelen, real.Info_get_nkeys, real.Info_get_nthkey) = (length, count, key);
    }
}

fn own() -> &'static Calls {
    OWN.get().unwrap_or(&host().own)
}

/// Whether there has been one.
#[inline(always)]
pub fn any() -> bool {
    ANY.load(Relaxed)
}

/// Works on the object, if it is one of ours.
fn with<T>(info: Raw, body: impl FnOnce(&mut Early) -> T) -> Option<T> {
    any().then(|| lock(&ALL).iter_mut().find(|it| it.handle == info).map(body))?
}

/// The handle that the host's functions take for one of ours.
pub unsafe fn current_form(info: Raw) -> Option<Raw> {
    let (entries, copy) = with(info, |it| (it.entries.clone(), it.copy))?;
    if copy.is_some() || !host().has_world() {
        return copy.or(Some(info));
    }
    let mut made = answer(|out| (own().Info_create)(out)).ok()?;
    for (key, value) in entries {
        (own().Info_set)(made, key.as_ptr().cast_mut(), value.as_ptr().cast_mut());
    }
    let copy = with(info, |it| *it.copy.get_or_insert(made));
    if copy != Some(made) {
        (own().Info_free)(&mut made);
    }
    copy
}

unsafe fn add(entries: Entries, info: *mut Raw) -> i32 {
    code_of(|| {
        let (info, mut all) = (output(info)?, lock(&ALL));
        *info = Raw(all.last().map_or(FIRST, |it| it.handle.0 + 2));
        ANY.store(true, Relaxed);
        all.push(Early { handle: *info, entries, copy: None });
        Ok(())
    })
}

unsafe extern "C-unwind" fn create(info: *mut Raw) -> i32 {
    if host().has_world() { (own().Info_create)(info) } else { add(Entries::new(), info) }
}

unsafe extern "C-unwind" fn dup(info: Raw, made: *mut Raw) -> i32 {
    match with(info, |it| it.entries.clone()) {
        Some(entries) => add(entries, made),
        None if info == host().handle(INFO_ENV) && !host().has_world() => add(Entries::new(), made),
        None => (own().Info_dup)(info, made),
    }
}

unsafe extern "C-unwind" fn free(info: *mut Raw) -> i32 {
    if any()
        && let Some(info) = info.as_mut()
    {
        let is_ours = with(*info, |_| ()).is_some();
        let has_copy = lock(&ALL).iter().any(|it| it.copy == Some(*info));
        lock(&ALL).retain(|it| it.handle != *info && it.copy != Some(*info));
        if is_ours || (has_copy && !host().has_world()) {
            *info = host().handle(INFO_NULL);
            return 0;
        }
    }
    (own().Info_free)(info)
}

unsafe fn text<'a>(text: *const c_char) -> Result<&'a CStr> {
    output(text.cast_mut()).map(|start| CStr::from_ptr(start))
}

/// The code of a body that works on our entries, or `None` for an object of the host's.
fn on_entries(info: Raw, body: impl FnOnce(&mut Entries) -> Result) -> Option<i32> {
    with(info, |it| code_of(|| body(&mut it.entries)))
}

unsafe fn position(entries: &Entries, key: *const c_char) -> Result<Option<usize>> {
    text(key).map(|key| entries.iter().position(|it| *it.0 == *key))
}

unsafe extern "C-unwind" fn set(info: Raw, key: *mut c_char, value: *mut c_char) -> i32 {
    let ours = on_entries(info, |entries| {
        match position(entries, key)? {
            Some(at) => entries[at].1 = text(value)?.into(),
            None => entries.push((text(key)?.into(), text(value)?.into())),
        }
        Ok(())
    });
    ours.unwrap_or_else(|| (own().Info_set)(info, key, value))
}

unsafe extern "C-unwind" fn delete(info: Raw, key: *mut c_char) -> i32 {
    let ours = on_entries(info, |entries| {
        let at = position(entries, key)?
            .ok_or_else(|| refusal!(ERR_INFO_NOKEY, "it has no such key"))?;
        entries.remove(at);
        Ok(())
    });
    ours.unwrap_or_else(|| (own().Info_delete)(info, key))
}

unsafe fn find(entries: &Entries, key: *const c_char, flag: *mut i32) -> Result<Option<&[u8]>> {
    let found = position(entries, key)?.map(|at| entries[at].1.to_bytes());
    *output(flag)? = found.is_some().into();
    Ok(found)
}

unsafe extern "C-unwind" fn get(
    info: Raw,
    key: *mut c_char,
    room: i32,
    value: *mut c_char,
    flag: *mut i32,
) -> i32 {
    let ours = on_entries(info, |entries| {
        if let Some(found) = find(entries, key, flag)? {
            copy_text(found, output(value)?, room.max(0) as usize + 1);
        }
        Ok(())
    });
    ours.unwrap_or_else(|| (own().Info_get)(info, key, room, value, flag))
}

unsafe extern "C-unwind" fn length(
    info: Raw,
    key: *mut c_char,
    length: *mut i32,
    flag: *mut i32,
) -> i32 {
    let ours = on_entries(info, |entries| {
        if let Some(found) = find(entries, key, flag)? {
            *output(length)? = found.len() as i32;
        }
        Ok(())
    });
    ours.unwrap_or_else(|| (own().Info_get_valuelen)(info, key, length, flag))
}

unsafe extern "C-unwind" fn count(info: Raw, count: *mut i32) -> i32 {
    let ours = on_entries(info, |entries| output(count).map(|count| *count = entries.len() as i32));
    ours.unwrap_or_else(|| (own().Info_get_nkeys)(info, count))
}

unsafe extern "C-unwind" fn key(info: Raw, index: i32, key: *mut c_char) -> i32 {
    let ours = on_entries(info, |entries| {
        let found = entries
            .get(index as usize)
            .ok_or_else(|| refusal!(ERR_ARG, "it has no key {index}"))?;
        copy_text(found.0.to_bytes(), output(key)?, usize::MAX);
        Ok(())
    });
    ours.unwrap_or_else(|| (own().Info_get_nthkey)(info, index, key))
}
