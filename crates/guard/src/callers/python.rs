//! The frames of a thread's Python code, through the interpreter's C interface.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null_mut;
use std::sync::{Mutex, OnceLock};

use mpishim_mpi::lock;

type Pointer = *mut c_void;

macro_rules! interface {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        struct Interface { $($name: unsafe extern "C-unwind" fn($($argument),*) $(-> $result)?),* }

        impl Interface {
            fn find() -> Option<Self> {
                Some(Self { $($name: {
                    let name = concat!(stringify!($name), "\0").as_ptr().cast();
                    // SAFETY: the name is a C string, and this is the function's signature.
                    unsafe {
                        std::mem::transmute::<Pointer, Option<unsafe extern "C-unwind" fn($($argument),*) $(-> $result)?>>(
                            libc::dlsym(libc::RTLD_DEFAULT, name),
                        )
                    }?
                }),* })
            }
        }
    };
}

// Python has had all of these since 3.9.
interface! {
    Py_IsInitialized() -> c_int;
    PyGILState_GetThisThreadState() -> Pointer;
    PyGILState_Check() -> c_int;
    PyGILState_Ensure() -> c_int;
    PyGILState_Release(c_int);
    PyInterpreterState_Main() -> Pointer;
    PyInterpreterState_ThreadHead(Pointer) -> Pointer;
    PyThreadState_Next(Pointer) -> Pointer;
    PyThreadState_GetFrame(Pointer) -> Pointer;
    PyFrame_GetBack(Pointer) -> Pointer;
    PyFrame_GetCode(Pointer) -> Pointer;
    PyFrame_GetLineNumber(Pointer) -> c_int;
    PyObject_GetAttrString(Pointer, *const c_char) -> Pointer;
    PyUnicode_AsUTF8(Pointer) -> *const c_char;
    PyErr_Fetch(&mut Pointer, &mut Pointer, &mut Pointer);
    PyErr_Restore(Pointer, Pointer, Pointer);
    Py_DecRef(Pointer);
}

static INTERFACE: OnceLock<Interface> = OnceLock::new();

/// An address in the interpreter, if the process has one by now.
pub fn find() -> Option<usize> {
    if INTERFACE.get().is_none() {
        match Interface::find() {
            Some(found) => drop(INTERFACE.set(found)),
            // SAFETY: always safe. It keeps our probe out of the program's next `dlerror`.
            None => drop(unsafe { libc::dlerror() }),
        }
    }
    INTERFACE.get().map(|it| it.PyThreadState_GetFrame as usize)
}

/// A function, or a module's own code.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Code {
    pub function: String,
    pub file: String,
}

/// Up to `count` of this thread's frames, each with its line, from the innermost. Reading them takes
/// the GIL. Unless it `may_wait` for that, it gives none where another thread could hold it, since
/// that one may be waiting for a lock of ours.
pub fn frames(count: usize, may_wait: bool) -> Vec<(&'static Code, i32)> {
    let Some(python) = INTERFACE.get() else { return Vec::new() };
    // SAFETY: these need no GIL.
    let state = unsafe {
        if (python.Py_IsInitialized)() == 0 {
            return Vec::new();
        }
        let state = (python.PyGILState_GetThisThreadState)();
        let is_alone = || {
            (python.PyInterpreterState_ThreadHead)((python.PyInterpreterState_Main)()) == state
                && (python.PyThreadState_Next)(state).is_null()
        };
        if state.is_null() || !(may_wait || (python.PyGILState_Check)() != 0 || is_alone()) {
            return Vec::new();
        }
        state
    };
    let (mut found, mut error) = (Vec::new(), (null_mut(), null_mut(), null_mut()));
    // SAFETY: the GIL is held throughout, and each frame is a new reference.
    unsafe {
        let gil = (python.PyGILState_Ensure)();
        (python.PyErr_Fetch)(&mut error.0, &mut error.1, &mut error.2);
        let mut frame = (python.PyThreadState_GetFrame)(state);
        while !frame.is_null() {
            let code = python.code((python.PyFrame_GetCode)(frame));
            if !code.file.starts_with("<frozen ") {
                found.push((code, (python.PyFrame_GetLineNumber)(frame)));
            }
            let outer =
                if found.len() < count { (python.PyFrame_GetBack)(frame) } else { null_mut() };
            (python.Py_DecRef)(std::mem::replace(&mut frame, outer));
        }
        (python.PyErr_Restore)(error.0, error.1, error.2);
        (python.PyGILState_Release)(gil);
    }
    found
}

impl Interface {
    /// It keeps the first reference to each object, so that no other gets its address.
    ///
    /// # Safety
    /// The GIL is held, and `object` is a new reference to a code object.
    unsafe fn code(&self, object: Pointer) -> &'static Code {
        static CODES: Mutex<BTreeMap<usize, &Code>> = Mutex::new(BTreeMap::new());
        let known = lock(&CODES).get(&object.addr()).copied();
        if let Some(code) = known {
            // SAFETY: the caller's promise.
            unsafe { (self.Py_DecRef)(object) };
            return code;
        }
        // SAFETY: the text lives as long as the attribute's reference.
        let text = |name: &CStr| unsafe {
            let attribute = (self.PyObject_GetAttrString)(object, name.as_ptr());
            let text = (!attribute.is_null()).then(|| (self.PyUnicode_AsUTF8)(attribute));
            let text = text.filter(|it| !it.is_null()).map_or(c"?", |it| CStr::from_ptr(it));
            let text = text.to_string_lossy().into_owned();
            (self.Py_DecRef)(attribute);
            text
        };
        let code =
            Box::leak(Box::new(Code { function: text(c"co_name"), file: text(c"co_filename") }));
        lock(&CODES).insert(object.addr(), code);
        code
    }
}
