//! The images that dyld has loaded.

use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::os::library::text;

type Header = *const c_void;

unsafe extern "C" {
    safe fn _dyld_image_count() -> u32;
    // These two give null for an image that has been unloaded meanwhile.
    safe fn _dyld_get_image_header(index: u32) -> Header;
    safe fn _dyld_get_image_name(index: u32) -> *const c_char;
    safe fn _dyld_register_func_for_add_image(call: extern "C" fn(Header, isize));
    safe fn _dyld_register_func_for_remove_image(call: extern "C" fn(Header, isize));
    safe fn _NSGetMachExecuteHeader() -> Header;
    fn getsegmentdata(image: Header, segment: *const c_char, size: &mut usize) -> usize;
    fn getsectiondata(
        image: Header,
        segment: *const c_char,
        section: *const c_char,
        size: &mut usize,
    ) -> usize;
}

/// # Safety
/// `name` is null or a C string.
unsafe fn path_of(image: Header, name: *const c_char) -> String {
    // SAFETY: by the contract.
    if image == _NSGetMachExecuteHeader() { String::new() } else { unsafe { text(name) } }
}

pub(crate) fn objects_with_bases() -> Vec<(String, usize)> {
    let describe = |index| {
        let (image, name) = (_dyld_get_image_header(index), _dyld_get_image_name(index));
        // SAFETY: dyld's names are C strings.
        (!image.is_null() && !name.is_null())
            .then(|| (unsafe { path_of(image, name) }, image.addr()))
    };
    let mut objects: Vec<_> = (0.._dyld_image_count()).filter_map(describe).collect();
    // Inserted libraries come before the executable.
    objects.sort_by_key(|(path, _)| !path.is_empty());
    objects
}

/// dyld never unloads a library that has registered for its changes.
pub(crate) fn ask_for_changes() -> u64 {
    static CHANGES: AtomicU64 = AtomicU64::new(0);
    static REGISTER: Once = Once::new();
    extern "C" fn count(_: Header, _: isize) {
        CHANGES.fetch_add(1, Relaxed);
    }
    REGISTER.call_once(|| {
        _dyld_register_func_for_add_image(count);
        _dyld_register_func_for_remove_image(count);
    });
    CHANGES.load(Relaxed)
}

fn image_at(address: usize) -> Option<libc::Dl_info> {
    let mut info = MaybeUninit::uninit();
    // SAFETY: the address is only compared, and success fills the output.
    unsafe { (libc::dladdr(address as _, info.as_mut_ptr()) != 0).then(|| info.assume_init()) }
}

pub(crate) fn file_of(address: usize) -> Option<String> {
    // SAFETY: dyld's names are C strings.
    image_at(address).map(|it| unsafe { path_of(it.dli_fbase, it.dli_fname) })
}

/// A segment, or a section of it, of the image that holds `address`.
fn part(address: usize, segment: &CStr, section: Option<&CStr>) -> Option<Range<usize>> {
    let (image, mut size) = (image_at(address)?.dli_fbase, 0);
    // SAFETY: the image is loaded, and the names are C strings.
    let start = unsafe {
        match section {
            Some(name) => getsectiondata(image, segment.as_ptr(), name.as_ptr(), &mut size),
            None => getsegmentdata(image, segment.as_ptr(), &mut size),
        }
    };
    (start != 0).then_some(start..start + size)
}

pub(crate) fn extent_of(address: usize) -> Option<Range<usize>> {
    part(address, c"__TEXT", None)
}

/// Mach-O records no sizes.
pub(crate) fn symbol_size(_address: usize) -> Option<usize> {
    None
}

pub(crate) fn data_segment(address: usize) -> Option<(Range<usize>, Range<usize>)> {
    let data = part(address, c"__DATA", Some(c"__data"))?;
    let zeroed = data.end..part(address, c"__DATA", None)?.end;
    Some((data, zeroed))
}

pub(crate) fn is_in_object(address: usize) -> bool {
    extent_of(address).is_some()
}

/// This loader has no search that takes nanoseconds.
pub(crate) fn find_lock_free_search() {}
