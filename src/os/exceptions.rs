//! Stops an exception that the user's code throws through MPI, or straight at us.
//!
//! Rust cannot: `catch_unwind` may abort on another language's exception. So the call is made from
//! a frame whose personality routine takes every exception. The unwinder cleans up the frames in
//! between, as it would for the caller's own `catch`, and the call then seems to return.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::fmt::{Display, Formatter};
use std::mem::{ManuallyDrop, transmute};

use super::peek;

/// The start of the unwinder's `_Unwind_Exception`.
#[repr(C)]
struct Header {
    class: u64,
    cleanup: *const c_void,
    private: [usize; 2],
}

/// An exception that has been stopped. Dropping it ends it.
pub(crate) struct Thrown(*mut Header);

/// Tells an exception's address from a result.
const THROWN: usize = 1 << 63;

type Body = unsafe extern "C-unwind" fn(*mut c_void) -> usize;

/// Makes a call that gives an `int`. `call` must use the `C-unwind` ABI, and not panic.
#[inline(always)]
pub(crate) fn catching(call: impl FnOnce() -> c_int) -> Result<c_int, Thrown> {
    outcome(catching_word(call))
}

/// The same, giving a word for `outcome`, which is 0 for a result of 0.
#[inline(always)]
pub(crate) fn catching_word<F: FnOnce() -> c_int>(call: F) -> usize {
    unsafe extern "C-unwind" fn body<F: FnOnce() -> c_int>(call: *mut c_void) -> usize {
        // SAFETY: it is the closure below, which is taken once.
        (unsafe { call.cast::<F>().read() })() as u32 as usize
    }
    let mut call = ManuallyDrop::new(call);
    // SAFETY: `body` takes this closure.
    unsafe { frame::call((&raw mut call).cast(), body::<F>) }
}

/// What the word from a catching frame stands for.
#[inline(always)]
pub(crate) fn outcome(word: usize) -> Result<c_int, Thrown> {
    if word & THROWN == 0 { Ok(word as c_int) } else { Err(Thrown((word ^ THROWN) as *mut Header)) }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub(crate) use frame::relay;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod frame {
    use super::*;

    unsafe extern "C" {
        fn _Unwind_SetGR(context: *mut c_void, register: c_int, value: usize);
    }

    const INSTALL_CONTEXT: c_int = 7;

    /// Resumes the frame just after its call, with the exception in the result's register.
    extern "C" fn personality(
        _: c_int,
        actions: c_int,
        _: u64,
        exception: usize,
        context: *mut c_void,
    ) -> c_int {
        const SEARCH_PHASE: c_int = 1;
        const HANDLER_FRAME: c_int = 4;
        const HANDLER_FOUND: c_int = 6;
        const CONTINUE_UNWIND: c_int = 8;
        if actions & SEARCH_PHASE != 0 {
            return HANDLER_FOUND;
        }
        // A thread that is cancelled or exits has no search phase, and goes on ending.
        if actions & HANDLER_FRAME == 0 {
            return CONTINUE_UNWIND;
        }
        // SAFETY: the unwinder gave the context, and lets a handler set register 0.
        unsafe { _Unwind_SetGR(context, 0, exception | THROWN) };
        INSTALL_CONTEXT
    }

    macro_rules! frame {
        ($($instruction:literal)*) => {
            /// # Safety
            /// `body` may be called with `argument`.
            #[unsafe(naked)]
            pub(super) unsafe extern "C" fn call(argument: *mut c_void, body: Body) -> usize {
                // 0x1b is an offset of 32 bits, which only a hidden symbol can have.
                std::arch::naked_asm!(
                    ".cfi_startproc", ".hidden {0}", ".cfi_personality 0x1b, {0}",
                    $($instruction,)* "ret", ".cfi_endproc", sym personality
                )
            }
        };
    }

    /// As `personality`, but resumes after the `mov eax, eax` that follows the call in `relay`.
    #[cfg(target_arch = "x86_64")]
    extern "C" fn relay_personality(
        version: c_int,
        actions: c_int,
        class: u64,
        exception: usize,
        context: *mut c_void,
    ) -> c_int {
        unsafe extern "C" {
            fn _Unwind_GetIP(context: *mut c_void) -> usize;
            fn _Unwind_SetIP(context: *mut c_void, address: usize);
        }
        let answer = personality(version, actions, class, exception, context);
        if answer == INSTALL_CONTEXT {
            // SAFETY: the unwinder gave the context, and lets a handler choose where it resumes.
            unsafe { _Unwind_SetIP(context, _Unwind_GetIP(context) + 2) };
        }
        answer
    }

    /// A catching frame with no closure in between, for a function that gives an `int`.
    ///
    /// # Safety
    /// It is called with the function's `N` arguments, all integers or pointers, and then with the
    /// function's address. It gives a word for `outcome`.
    #[cfg(target_arch = "x86_64")]
    #[unsafe(naked)]
    pub(crate) unsafe extern "C" fn relay<const N: usize>() {
        // Six arguments come in registers. The others are copied, below padding that aligns the stack.
        std::arch::naked_asm!(
            ".cfi_startproc", ".hidden {personality}", ".cfi_personality 0x1b, {personality}",
            ".if {padding}", "push rax", ".cfi_adjust_cfa_offset 8", ".endif",
            ".rept {copied}", "push qword ptr [rsp + {size}]", ".cfi_adjust_cfa_offset 8", ".endr",
            ".if {n} == 0", "call rdi",
            ".elseif {n} == 1", "call rsi",
            ".elseif {n} == 2", "call rdx",
            ".elseif {n} == 3", "call rcx",
            ".elseif {n} == 4", "call r8",
            ".elseif {n} == 5", "call r9",
            ".else", "call qword ptr [rsp + {size} + 8 + 8 * {copied}]", ".endif",
            "mov eax, eax", "add rsp, {size}", ".cfi_def_cfa_offset 8", "ret", ".cfi_endproc",
            personality = sym relay_personality,
            n = const N,
            copied = const N.saturating_sub(6),
            padding = const 1 - N.saturating_sub(6) % 2,
            size = const 8 * (N.saturating_sub(6) | 1),
        )
    }

    #[cfg(target_arch = "x86_64")]
    frame!("push rax" ".cfi_def_cfa_offset 16" "call rsi" "pop rcx" ".cfi_def_cfa_offset 8");
    #[cfg(target_arch = "aarch64")]
    frame!(
        "str x30, [sp, -16]!" ".cfi_def_cfa_offset 16" ".cfi_offset x30, -16" "blr x1"
        "ldr x30, [sp], 16" ".cfi_def_cfa_offset 0" ".cfi_restore x30"
    );
}

/// Elsewhere an exception ends the process.
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod frame {
    pub(super) unsafe extern "C" fn call(argument: *mut super::c_void, body: super::Body) -> usize {
        // SAFETY: the caller's promise.
        unsafe { body(argument) }
    }
}

impl Thrown {
    fn header(&self) -> &Header {
        // SAFETY: the exception lasts until it is dropped.
        unsafe { &*self.0 }
    }

    /// For an exception of C++, 0 if it holds its object, and 1 if it refers to another's.
    fn cpp_variant(&self) -> Option<u8> {
        let [.., c, plus, plus_plus, variant] = self.header().class.to_be_bytes();
        ([c, plus, plus_plus] == *b"C++").then_some(variant)
    }

    /// The `what()` of a `std::exception` with no other base. The layouts are the Itanium ABI's.
    fn what(&self) -> Option<&CStr> {
        const TYPE_BEFORE_HEADER: usize = 80;
        let word = |address: usize| peek(address).map(usize::from_le_bytes);
        let name = |info: usize| word(info + 8);
        let only_base = |&info: &usize| {
            let its_class = name(word(word(info)?.checked_sub(8)?)?)?;
            word(info + 16).filter(|_| peek(its_class) == Some(*b"N10__cxxabiv120__si_class"))
        };
        let thrown = self.cpp_variant().filter(|&variant| variant == 0).map(|_| self.0.addr())?;
        std::iter::successors(word(thrown - TYPE_BEFORE_HEADER), only_base)
            .find(|&info| name(info).and_then(peek) == Some(*b"St9exception\0"))?;
        let object = thrown + size_of::<Header>();
        let what = word(word(object)? + 16)?;
        // SAFETY: it is the virtual function after the two destructors, and gives a C string.
        unsafe {
            let text = transmute::<usize, extern "C" fn(usize) -> *const c_char>(what)(object);
            (!text.is_null()).then(|| CStr::from_ptr(text))
        }
    }

    /// Catches it as C++ would, which keeps `std::uncaught_exceptions` right, if the library that
    /// threw it exports the functions for that.
    fn catch_in_its_runtime(&self) -> Option<()> {
        // SAFETY: the loader gets C strings, and the two functions have these signatures.
        unsafe {
            let mut place = std::mem::zeroed();
            libc::dladdr(self.header().cleanup, &mut place);
            let loaded = libc::dlopen(place.dli_fname, libc::RTLD_NOLOAD | libc::RTLD_LAZY);
            let library = if loaded.is_null() { libc::RTLD_DEFAULT } else { loaded };
            let find =
                |name: &CStr| Some(libc::dlsym(library, name.as_ptr()).addr()).filter(|&it| it > 0);
            let (begin, end) = (find(c"__cxa_begin_catch")?, find(c"__cxa_end_catch")?);
            transmute::<usize, extern "C" fn(*mut Header) -> usize>(begin)(self.0);
            transmute::<usize, extern "C" fn()>(end)();
        }
        Some(())
    }
}

impl Display for Thrown {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("threw an exception")?;
        self.what().map_or(Ok(()), |what| write!(formatter, ": {}", crate::error::Lossy(what)))
    }
}

impl Drop for Thrown {
    /// Another language's exception is leaked: deleting a Rust panic, for one, aborts.
    #[cold]
    fn drop(&mut self) {
        unsafe extern "C" {
            fn _Unwind_DeleteException(exception: *mut Header);
        }
        if self.cpp_variant().is_some() && self.catch_in_its_runtime().is_none() {
            // SAFETY: whoever stops an exception owns it.
            unsafe { _Unwind_DeleteException(self.0) };
        }
    }
}
