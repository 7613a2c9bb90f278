//! How many objects the loader has ever loaded, and unloaded. Asking it takes its lock, and 20 ns.
//!
//! glibc keeps the count in `_rtld_global`, at an offset that varies. So we look for the words there
//! that hold what it tells us. A few others may, by chance: while all agree, that is the count.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, AtomicU64};

use super::objects::symbol_size;
use crate::os::library::global_symbol;

/// Two words that never agree.
static UNSET: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(1)];

/// The count is among these words unless one of `UNSET` is. They are written under the loader's lock.
static CANDIDATES: [AtomicPtr<AtomicU64>; 3] = [unset(0), unset(1), unset(1)];

const fn unset(index: usize) -> AtomicPtr<AtomicU64> {
    AtomicPtr::new((&raw const UNSET[index]).cast_mut())
}

/// A number that changes whenever an object is loaded.
#[inline(always)]
pub(crate) fn loads() -> u64 {
    known_loads().unwrap_or_else(ask_the_loader)
}

/// The same, if that shows with no call.
#[inline(always)]
pub(crate) fn known_loads() -> Option<u64> {
    // SAFETY: each is a static of ours or of the loader's.
    let [first, second, third] =
        CANDIDATES.each_ref().map(|word| unsafe { &*word.load(Relaxed) }.load(Relaxed));
    (first == second && second == third).then_some(first)
}

/// glibc's count of the objects that are loaded now, or null.
static LOADED: AtomicPtr<AtomicU32> = AtomicPtr::new(std::ptr::null_mut());

/// A number that changes whenever an object of the program's own namespace is loaded or unloaded, if
/// that shows with no call.
#[inline(always)]
pub(crate) fn loader_changes() -> Option<u64> {
    // SAFETY: it is null, or a variable of the loader's.
    let loaded = unsafe { LOADED.load(Relaxed).as_ref() }?.load(Relaxed);
    Some(2 * known_loads()? - u64::from(loaded))
}

/// `_rtld_global` starts with the first namespace: its list of objects, and the length of that. It is
/// believed only if that is the number of all objects, and they are the ones that we see.
fn find_loaded(words: &'static [AtomicU64], info: &libc::dl_phdr_info) {
    if let [list, length, ..] = words
        && list.load(Relaxed) != 0
        && u64::from(length.load(Relaxed) as u32) == info.dlpi_adds.wrapping_sub(info.dlpi_subs)
    {
        LOADED.store(length.as_ptr().cast(), Relaxed);
    }
}

/// The words of `_rtld_global`, or none if they have been searched before.
fn words_to_search() -> &'static [AtomicU64] {
    static IS_SEARCHED: AtomicBool = AtomicBool::new(false);
    let is_first = !IS_SEARCHED.load(Relaxed) && !IS_SEARCHED.swap(true, Relaxed);
    let address = is_first.then(|| global_symbol("_rtld_global")).flatten();
    let found = address.filter(|it| it % 8 == 0).and_then(|it| Some((it, symbol_size(it)?)));
    // SAFETY: the loader's variable has this size, and lasts as long as the process.
    found.map_or(&[], |(at, size)| unsafe { std::slice::from_raw_parts(at as *const _, size / 8) })
}

#[cold]
fn ask_the_loader() -> u64 {
    type State = (&'static [AtomicU64], u64);
    unsafe extern "C" fn visit(info: *mut libc::dl_phdr_info, _: usize, it: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record, and the state given below.
        let ((words, count), info) = unsafe { (&mut *it.cast::<State>(), &*info) };
        *count = info.dlpi_adds;
        choose(words, *count);
        find_loaded(words, info);
        1
    }
    let mut state: State = (words_to_search(), 0);
    // SAFETY: the state outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut state).cast()) };
    state.1
}

/// Makes those of `words` that hold the count the candidates, or else drops the candidates that do
/// not. The loader's lock keeps the count from changing meanwhile.
fn choose(words: &'static [AtomicU64], count: u64) {
    let holds_count = |word: &&AtomicU64| word.load(Relaxed) == count;
    let point = |place: &AtomicPtr<_>, word: &AtomicU64| {
        place.store(std::ptr::from_ref(word).cast_mut(), Relaxed)
    };
    let found = words.iter().filter(holds_count);
    if (1..=CANDIDATES.len()).contains(&found.clone().count()) {
        return CANDIDATES.iter().zip(found.cycle()).for_each(|(place, word)| point(place, word));
    }
    // SAFETY: each is a static of ours or of the loader's.
    let known = CANDIDATES.each_ref().map(|word| unsafe { &*word.load(Relaxed) });
    let is_set = |word: &&AtomicU64| !UNSET.as_ptr_range().contains(&std::ptr::from_ref(*word));
    if let Some(right) = known.into_iter().filter(is_set).find(holds_count) {
        let wrong = CANDIDATES.iter().zip(known).filter(|(_, word)| !holds_count(word));
        wrong.for_each(|(place, _)| point(place, right));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_load_is_seen_even_if_as_many_objects_are_unloaded() {
        for _ in 0..3 {
            let before = loads();
            // SAFETY: the C library's own resolver has no constructor that matters here.
            unsafe { libc::dlclose(libc::dlopen(c"libresolv.so.2".as_ptr(), libc::RTLD_LAZY)) };
            assert!(loads() > before);
        }
    }

    #[test]
    fn an_unload_is_a_change() {
        loads();
        // SAFETY: this library of glibc's has no constructor that matters here.
        let library = unsafe { libc::dlopen(c"libBrokenLocale.so.1".as_ptr(), libc::RTLD_LAZY) };
        loads();
        let before = loader_changes().unwrap();
        // SAFETY: it has just been opened.
        unsafe { libc::dlclose(library) };
        assert_ne!(loader_changes(), Some(before));
        // The first unload shows that some words only seemed to be the count, and this drops them.
        loads();
        assert!(loader_changes().unwrap() > before);
    }
}
