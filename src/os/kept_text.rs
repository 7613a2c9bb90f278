//! A text that a thread keeps for its caller. A `thread_local!` with a destructor cannot serve: its
//! first use aborts if memory has run out, and it is gone in the thread's last destructors.

use std::ffi::c_char;
use std::num::NonZeroUsize;

use once_cell::race::OnceNonZeroUsize;

/// One C string for each thread, which the C library frees with the thread.
pub(crate) struct KeptText(OnceNonZeroUsize);

impl KeptText {
    pub(crate) const fn new() -> Self {
        Self(OnceNonZeroUsize::new())
    }

    fn key(&self) -> Option<libc::pthread_key_t> {
        let create = || {
            let mut key = 0;
            // SAFETY: the key's values come from `malloc`.
            let code = unsafe { libc::pthread_key_create(&mut key, Some(libc::free)) };
            NonZeroUsize::new(key as usize + 1).filter(|_| code == 0).ok_or(())
        };
        self.0.get_or_try_init(create).ok().map(|key| (key.get() - 1) as _)
    }

    /// This thread's text, or null.
    pub(crate) fn get(&self) -> *const c_char {
        // SAFETY: the key is never deleted.
        self.key().map_or(std::ptr::null(), |key| unsafe { libc::pthread_getspecific(key) }.cast())
    }

    /// Replaces this thread's text, unless there is no memory for it.
    pub(crate) fn set(&self, text: impl Iterator<Item = u8> + Clone) -> Option<()> {
        let (key, old) = (self.key()?, self.get());
        // SAFETY: the new block has room for the text and its terminator, and the old one is ours.
        unsafe {
            let new = libc::calloc(text.clone().count() + 1, 1).cast::<u8>();
            if new.is_null() || libc::pthread_setspecific(key, new.cast()) != 0 {
                libc::free(new.cast());
                return None;
            }
            text.enumerate().for_each(|(index, byte)| new.add(index).write(byte));
            libc::free(old.cast_mut().cast());
        }
        Some(())
    }
}
