//! Loading libraries, and finding their symbols.

use std::ffi::{CStr, CString, c_int, c_void};
use std::ptr::NonNull;

/// A reference to a loaded object, which keeps it loaded.
pub(crate) struct Library(NonNull<c_void>);

// SAFETY: the loader's handles may be used from any thread.
unsafe impl Send for Library {}
// SAFETY: as above.
unsafe impl Sync for Library {}

impl Library {
    /// The object of this name or path if it is loaded; the empty name is the executable.
    pub(crate) fn open_loaded(name: &str) -> Option<Self> {
        Self::dlopen(name, libc::RTLD_NOLOAD | libc::RTLD_LOCAL).ok()
    }

    /// Loads an object, or gives the loader's reason.
    pub(crate) fn open(name: &str, global: bool) -> Result<Self, String> {
        Self::dlopen(name, if global { libc::RTLD_GLOBAL } else { libc::RTLD_LOCAL })
    }

    fn dlopen(name: &str, flags: c_int) -> Result<Self, String> {
        let name = CString::new(name).map_err(|error| error.to_string())?;
        let path = if name.is_empty() { std::ptr::null() } else { name.as_ptr() };
        // SAFETY: the path is null or a C string.
        let handle = unsafe { libc::dlopen(path, flags | libc::RTLD_LAZY) };
        // SAFETY: `dlerror` gives null or a C string.
        NonNull::new(handle).map(Self).ok_or_else(|| unsafe { text(libc::dlerror()) })
    }

    /// A symbol of this object or of its dependencies.
    pub(crate) fn symbol(&self, name: &str) -> Option<usize> {
        // SAFETY: the handle is an open library's.
        unsafe { dlsym(self.0.as_ptr(), name) }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // SAFETY: the handle came from `dlopen` and is closed once.
        unsafe { libc::dlclose(self.0.as_ptr()) };
    }
}

/// A symbol as the executable would bind it, preloaded libraries included.
pub(crate) fn global_symbol(name: &str) -> Option<usize> {
    // SAFETY: `dlsym` takes the default handle.
    unsafe { dlsym(libc::RTLD_DEFAULT, name) }
}

/// # Safety
/// `handle` is one that `dlsym` takes.
unsafe fn dlsym(handle: *mut c_void, name: &str) -> Option<usize> {
    // On the stack, since memory may have run out.
    let mut room = [0; 512];
    room.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
    let name = CStr::from_bytes_with_nul(room.get(..=name.len())?).ok()?;
    // SAFETY: the handle is open and the name is a C string.
    let address = unsafe { libc::dlsym(handle, name.as_ptr()) };
    if address.is_null() {
        // SAFETY: always safe. It keeps our probe out of the program's next `dlerror`.
        unsafe { libc::dlerror() };
    }
    NonNull::new(address).map(|address| address.as_ptr().expose_provenance())
}

/// # Safety
/// `string` is null or a C string.
pub(super) unsafe fn text(string: *const libc::c_char) -> String {
    // SAFETY: by the contract.
    let string = (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) });
    string.unwrap_or_default().to_string_lossy().into_owned()
}
