//! Translates one library, for `mpishim.load`. Each export gives null, or why it refuses.

use std::ffi::{CStr, CString, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use mpishim_loader::programs;

use crate::aliases::{self, Folder};
use crate::process::Side;
use crate::{bind, exec, loader, names, refusal, watch};

/// Refuses what the loader would refuse less clearly, or not at all.
pub fn check_file(file: &Path, folder: &Folder) -> Result<(), String> {
    let title = file.display().to_string();
    if programs::has_static_mpi(file) {
        return Err(refusal::static_mpi(&title));
    }
    let abi = programs::needed(file).iter().find_map(|it| aliases::abi_of(it));
    let Some(abi) = abi.filter(|&it| it != folder.host_abi) else { return Ok(()) };
    let name = programs::find_import(file, names::is_of_mpi_f08);
    name.map_or(Ok(()), |name| Err(refusal::symbol(&title, abi, &name)))
}

fn verdict(result: Result<(), String>) -> *const c_char {
    result.err().map_or(std::ptr::null(), |it| CString::new(it).unwrap_or_default().into_raw())
}

/// Makes the process ready for the loader to open the library.
#[unsafe(no_mangle)]
unsafe extern "C" fn mpishim_translate_prepare_(path: *const c_char) -> *const c_char {
    // SAFETY: the package gives a C string.
    let path = Path::new(OsStr::from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes()));
    exec::MAY_MIX.store(true, Relaxed);
    if let Ok(load) = loader::of_libmpishim("mpishim_runtime_load") {
        // SAFETY: that is its signature. If it fails, the folder is refused for the same reason.
        unsafe { std::mem::transmute::<usize, extern "C" fn() -> i32>(load)() };
    }
    verdict(Folder::make().and_then(|it| check_file(path, &it).and_then(|()| it.open(|_| true))))
}

/// Judges a library that `dlopen` has opened, and gives the ABI that it is translated from, or 0.
/// One that has no start-up code, or was open before, is bound only now.
#[unsafe(no_mangle)]
extern "C" fn mpishim_translate_finish_(handle: usize, abi: &mut i32) -> *const c_char {
    let (before, name) = (watch::latest(), loader::name_of(handle));
    let now = before.next();
    let process = now.as_ref().unwrap_or(&before);
    let root = process.objects.iter().position(|it| it.name == name).unwrap_or(0);
    let closure = process.closure(root);
    let results: Vec<_> = closure.iter().map(|&it| bind::object(process, it)).collect();
    *abi = match process.linked_side(root) {
        Some(Side::Guest(abi)) => abi,
        _ => 0,
    };
    let conflict = bind::conflict(process, root).map_or(Ok(()), Err);
    verdict(results.into_iter().fold(conflict, Result::and))
}
