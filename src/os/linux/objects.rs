//! The objects that the dynamic loader has loaded.

use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::os::library::{global_symbol, text};

/// Visits the loaded objects until `visit` gives true. It must not call the loader.
fn each_object<F: FnMut(&libc::dl_phdr_info) -> bool>(mut visit: F) {
    unsafe extern "C" fn call<F: FnMut(&libc::dl_phdr_info) -> bool>(
        info: *mut libc::dl_phdr_info,
        _: usize,
        visit: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid record, and the closure given below.
        unsafe { (*visit.cast::<F>())(&*info) }.into()
    }
    // SAFETY: the closure outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(call::<F>), (&raw mut visit).cast()) };
}

/// The paths of the loaded objects in load order, starting with "" for the executable. Each comes
/// with the address that the offsets in its file count from.
pub(crate) fn objects_with_bases() -> Vec<(String, usize)> {
    let mut objects = Vec::new();
    each_object(|info| {
        // SAFETY: the loader's names are C strings.
        objects.push((unsafe { text(info.dlpi_name) }, info.dlpi_addr as usize));
        false
    });
    objects
}

/// How many objects have been loaded or unloaded: what `loader_changes` gives, where it can tell.
pub(crate) fn ask_for_changes() -> u64 {
    let mut changes = 0;
    each_object(|info| {
        changes = info.dlpi_adds + info.dlpi_subs;
        true
    });
    changes
}

fn loaded(headers: &[libc::Elf64_Phdr]) -> impl Iterator<Item = &libc::Elf64_Phdr> {
    headers.iter().filter(|it| it.p_type == libc::PT_LOAD)
}

/// Applies `action` to the object that holds `address`, and to its program headers.
fn with_object_at<R>(
    address: usize,
    action: impl Fn(&libc::dl_phdr_info, &[libc::Elf64_Phdr]) -> Option<R>,
) -> Option<R> {
    let mut result = None;
    each_object(|info| {
        // SAFETY: the loader gives that many program headers.
        let headers = unsafe { std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into()) };
        let offset = (address as u64).wrapping_sub(info.dlpi_addr);
        let found = loaded(headers).any(|it| offset.wrapping_sub(it.p_vaddr) < it.p_memsz);
        if found {
            result = action(info, headers);
        }
        found
    });
    result
}

/// The path of the object that holds `address`; "" is the executable.
pub(crate) fn file_of(address: usize) -> Option<String> {
    // SAFETY: the loader's names are C strings.
    with_object_at(address, |info, _| Some(unsafe { text(info.dlpi_name) }))
}

/// The addresses of the object that holds `address`. This takes no memory.
pub(crate) fn extent_of(address: usize) -> Option<Range<usize>> {
    with_object_at(address, |info, headers| {
        let (first, last, base) =
            (loaded(headers).next()?, loaded(headers).last()?, info.dlpi_addr);
        Some((base + first.p_vaddr) as usize..(base + last.p_vaddr + last.p_memsz) as usize)
    })
}

/// `_dl_find_object`, which the GNU C library has from 2.35, or 0. It takes no lock.
static FIND_OBJECT: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn find_lock_free_search() {
    FIND_OBJECT.store(global_symbol("_dl_find_object").unwrap_or(0), Relaxed);
}

/// Whether the address is in the executable or a library.
#[inline(never)]
pub(crate) fn is_in_object(address: usize) -> bool {
    type Search = unsafe extern "C" fn(usize, *mut [usize; 32]) -> c_int;
    let mut found = std::mem::MaybeUninit::uninit();
    match FIND_OBJECT.load(Relaxed) {
        0 => extent_of(address).is_some(),
        // SAFETY: that is its signature, with more room than its answer takes.
        search => unsafe {
            std::mem::transmute::<usize, Search>(search)(address, found.as_mut_ptr()) == 0
        },
    }
}

/// The size of the exported variable that starts at `address`.
pub(crate) fn symbol_size(address: usize) -> Option<usize> {
    const RTLD_DL_SYMENT: c_int = 1;
    let mut info = std::mem::MaybeUninit::uninit();
    let mut entry = std::ptr::null_mut();
    // SAFETY: the address is only compared, and both outputs have room.
    let found =
        unsafe { libc::dladdr1(address as _, info.as_mut_ptr(), &mut entry, RTLD_DL_SYMENT) };
    // SAFETY: on success the loader gives null or an entry of a loaded object's symbol table.
    let entry = (found != 0).then(|| unsafe { entry.cast::<libc::Elf64_Sym>().as_ref() })??;
    Some(entry.st_size as usize)
}

/// The initialised data, and the zero-filled data after it, of the object that holds `address`.
pub(crate) fn data_segment(address: usize) -> Option<(Range<usize>, Range<usize>)> {
    with_object_at(address, |info, headers| {
        let writable = loaded(headers).filter(|it| it.p_flags & libc::PF_W != 0);
        let data = writable.max_by_key(|it| it.p_memsz)?;
        let start = (info.dlpi_addr + data.p_vaddr) as usize;
        let middle = start + data.p_filesz as usize;
        Some((start..middle, middle..start + data.p_memsz as usize))
    })
}
