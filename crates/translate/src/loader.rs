//! Calls to the dynamic loader. None leaves a message for the program's next `dlerror`.

use std::ffi::{CStr, CString, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use mpishim_loader::objects;

fn take_error() -> String {
    // SAFETY: it gives null or a C string.
    let text = unsafe { libc::dlerror().as_ref().map(|it| CStr::from_ptr(it)) };
    text.unwrap_or_default().to_string_lossy().into()
}

/// Opens a library for good, and gives its handle.
pub fn open(path: &Path, flags: c_int) -> Result<usize, String> {
    let path = CString::new(path.as_os_str().as_bytes()).map_err(|it| it.to_string())?;
    // SAFETY: the path is a C string.
    let handle = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | flags) };
    if handle.is_null() { Err(take_error()) } else { Ok(handle.expose_provenance()) }
}

/// The first definition among the objects whose symbols serve all others.
pub fn global_symbol(name: &[u8]) -> Option<usize> {
    let name = CString::new(name).ok()?;
    // It is never closed, since each `dlclose` sorts all of the objects.
    // SAFETY: the name is a C string.
    let address =
        unsafe { libc::dlsym(libc::dlopen(std::ptr::null(), libc::RTLD_LAZY), name.as_ptr()) };
    take_error();
    (!address.is_null()).then(|| address.expose_provenance())
}

/// This library does not need libmpishim, which a shell under `mpishim exec` has no use for.
pub fn of_libmpishim(function: &str) -> Result<usize, &'static str> {
    global_symbol(function.as_bytes()).ok_or("libmpishim is not loaded")
}

/// The name under which the loader has the object of this handle.
pub fn name_of(handle: usize) -> Vec<u8> {
    let mut map: *const [*const std::ffi::c_char; 2] = std::ptr::null();
    // SAFETY: the handle is open. A `link_map` starts with the base, and then the name.
    unsafe {
        libc::dlinfo(handle as _, libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
        CStr::from_ptr((*map)[1]).to_bytes().into()
    }
}

/// This library's file.
pub fn own_file() -> PathBuf {
    let path = objects::at((own_file as *const ()).addr()).map(|it| it.path()).unwrap_or_default();
    path.canonicalize().unwrap_or(path)
}
