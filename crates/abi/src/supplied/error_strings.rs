//! The errors that a program adds: strings that are too long for the host, and their removal.
//!
//! Before MPI 4.1 nothing can be removed. There we list what was added, and strike it off; its number
//! is not used again.

use std::ffi::{CStr, c_char};
use std::sync::Mutex;

use mpishim_mpi::Calls;
use mpishim_mpi::Constant::MAX_ERROR_STRING;

use crate::failure::{Message, Result, check, code_of, copy_text};
use crate::host::{Host, host, supply};
use crate::{Map, lock, new_map};

struct Added {
    class: i32,
    text: Option<Box<Message>>,
}

static ADDED: Mutex<Map<i32, Added>> = Mutex::new(new_map());

pub fn install(host: &mut Host) {
    if !Calls::is_present(host.own.Remove_error_code) || host.is_open_mpi() {
        let calls = &mut host.mpi.calls;
        (calls.Add_error_class, calls.Add_error_code) = (add_class, add_code);
        (calls.Add_error_string, calls.Error_string) = (add_string, error_string);
    }
    supply!(host:
        Remove_error_class = remove_class,
        Remove_error_code = remove_code,
        Remove_error_string = remove_string,
    );
}

fn list(code: i32, class: i32) -> Result {
    let mut added = lock(&ADDED);
    added.try_reserve(1).map_err(|_| refusal!(ERR_NO_MEM, "out of memory"))?;
    added.insert(code, Added { class, text: None });
    Ok(())
}

unsafe extern "C-unwind" fn add_class(class: *mut i32) -> i32 {
    code_of(|| check((host().real.Add_error_class)(class)).and_then(|()| list(*class, *class)))
}

unsafe extern "C-unwind" fn add_code(class: i32, code: *mut i32) -> i32 {
    code_of(|| check((host().real.Add_error_code)(class, code)).and_then(|()| list(*code, class)))
}

unsafe extern "C-unwind" fn add_string(code: i32, text: *mut c_char) -> i32 {
    let (host, mut whole) = (host(), Message::EMPTY);
    let Some(given) =
        text.as_ref().map(|it| CStr::from_ptr(it).to_bytes()).filter(|it| it.len() < whole.0.len())
    else {
        return (host.real.Add_error_string)(code, text);
    };
    whole.0[..given.len()].copy_from_slice(given);
    let mut start = whole;
    start.0[host.value(MAX_ERROR_STRING) as usize - 1] = 0;
    code_of(|| {
        check((host.real.Add_error_string)(code, start.0.as_mut_ptr().cast()))?;
        let mut added = lock(&ADDED);
        added.entry(code).or_insert(Added { class: 0, text: None }).text = Some(Box::new(whole));
        Ok(())
    })
}

/// The face gives room for a `Message`.
unsafe extern "C-unwind" fn error_string(code: i32, text: *mut c_char, length: *mut i32) -> i32 {
    code_of(|| {
        check((host().real.Error_string)(code, text, length))?;
        let start = CStr::from_ptr(text).to_bytes();
        // Another binding may have replaced the string since.
        if start.len() == host().value(MAX_ERROR_STRING) as usize - 1
            && let Some(Added { text: Some(whole), .. }) = lock(&ADDED).get(&code)
            && whole.0.starts_with(start)
        {
            *length = copy_text(whole.text().to_bytes(), text, whole.0.len());
        }
        Ok(())
    })
}

fn strike_off(code: i32, is_class: bool) -> i32 {
    let mut added = lock(&ADDED);
    let obstacle = match added.get(&code) {
        None => "was not added through this interface, or was removed",
        Some(it) if it.class == code && !is_class => "is a class",
        Some(it) if it.class != code && is_class => "is not a class",
        Some(_) if added.iter().any(|(&other, it)| other != code && it.class == code) => {
            "still has codes"
        }
        Some(Added { text: Some(_), .. }) => "still has a string",
        Some(_) => {
            added.remove(&code);
            return 0;
        }
    };
    refusal!(ERR_ARG, "the error {obstacle}").code()
}

extern "C-unwind" fn remove_class(class: i32) -> i32 {
    strike_off(class, true)
}

extern "C-unwind" fn remove_code(code: i32) -> i32 {
    strike_off(code, false)
}

unsafe extern "C-unwind" fn remove_string(code: i32) -> i32 {
    let removed = lock(&ADDED).get_mut(&code).and_then(|it| it.text.take());
    match removed {
        Some(_) => (host().real.Add_error_string)(code, c"".as_ptr().cast_mut()),
        None => refusal!(ERR_ARG, "the error has no string that was added through this interface")
            .code(),
    }
}
