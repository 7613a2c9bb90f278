// What the three drop-ins have in common. Each includes this, and defines `ABI`.

/// Exports each name as a jump to the face's function, which leaves every argument as it is.
macro_rules! jumps {
    ($prefix:literal; $($name:literal)*) => {$(
        const _: () = {
            #[unsafe(export_name = $name)]
            #[unsafe(naked)]
            extern "C" fn jump() {
                #[cfg(target_arch = "x86_64")]
                std::arch::naked_asm!(concat!("jmp ", $prefix, $name, "@PLT"));
                #[cfg(target_arch = "aarch64")]
                std::arch::naked_asm!(concat!("b ", $prefix, $name));
            }
        };
    )*};
}

/// Exports objects of which only the address matters. The loader warns if a program's copy of one is
/// smaller than ours, and not if it is larger.
macro_rules! objects {
    ($($name:literal)*) => {$(
        const _: () = {
            #[unsafe(export_name = $name)]
            static mut OBJECT: usize = 0;
        };
    )*};
}

/// Exports variables, each of which points at memory of its own.
#[allow(unused_macros, reason = "the standard ABI has none")]
macro_rules! pointers {
    ($($name:literal)*) => {$(
        const _: () = {
            static mut TARGET: [i32; 8] = [0; 8];
            #[unsafe(export_name = $name)]
            static mut POINTER: *mut [i32; 8] = &raw mut TARGET;
        };
    )*};
}

/// Exports Fortran's common blocks with their sizes in bytes. Only their addresses matter.
#[allow(unused_macros, reason = "the standard ABI has none")]
macro_rules! common_blocks {
    ($($name:literal $bytes:literal)*) => {$(
        const _: () = {
            #[unsafe(export_name = $name)]
            static mut BLOCK: [i32; usize::div_ceil($bytes, 4)] = [0; usize::div_ceil($bytes, 4)];
        };
    )*};
}

/// Exports an attribute's copy callback that keeps the value, or one that does not.
#[allow(unused_macros, reason = "the standard ABI has none")]
macro_rules! copy_callbacks {
    ($keeps:literal; $($name:literal)*) => {$(
        const _: () = {
            #[unsafe(export_name = $name)]
            extern "C" fn copy(
                _object: usize, _key: i32, _state: usize, value: usize, copy: &mut usize, flag: &mut i32,
            ) -> i32 {
                if $keeps {
                    *copy = value;
                }
                *flag = $keeps.into();
                0
            }
        };
    )*};
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));

/// Tells libmpishim and the translator that this is no MPI.
#[repr(C)]
struct DropIn {
    abi: i32,
    prefix: [u8; 28],
}

#[unsafe(export_name = "mpishim_drop_in_")]
static DROP_IN: DropIn = {
    let (mut prefix, text) = ([0; 28], PREFIX.to_bytes());
    prefix.split_at_mut(text.len()).0.copy_from_slice(text);
    DropIn { abi: ABI, prefix }
};

/// The address that the guest has for one of our variables, whose name is a C string.
extern "C" fn variable(name: *const std::ffi::c_char) -> usize {
    unsafe extern "C" {
        fn mpishim_translate_variable_(abi: i32, name: *const std::ffi::c_char) -> usize;
    }
    // SAFETY: see above.
    unsafe { mpishim_translate_variable_(ABI, name) }
}

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = {
    type Find = extern "C" fn(*const std::ffi::c_char) -> usize;
    unsafe extern "C" {
        safe fn mpishim_portable_guest_symbols_(abi: i32, find: Find);
    }
    extern "C" fn construct() {
        mpishim_portable_guest_symbols_(ABI, variable);
    }
    construct
};
