//! Why a call fails, on its way up to the face.

use std::cell::Cell;
use std::ffi::CStr;
use std::fmt::Arguments;
use std::io::Write;
use std::num::NonZeroI32;

use mpishim_mpi::{Constant, STANDARD};

/// The `Failure` of a call that we refuse, from an error class and a message.
macro_rules! refusal {
    ($class:ident, $($message:tt)*) => {
        $crate::failure::Refusal::note(mpishim_mpi::Constant::$class, format_args!($($message)*))
    };
}

/// An error code of the host, or `REFUSED`, or `LACKING`.
#[derive(Clone, Copy)]
pub struct Failure(NonZeroI32);

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The code of a call that we refuse. The thread's `Refusal` says why.
pub const REFUSED: i32 = -0x7265_6675;

impl Failure {
    /// The fast path gives up. Nobody reads its reason.
    pub const MISS: Self = Self(NonZeroI32::new(REFUSED).unwrap());

    pub fn code(self) -> i32 {
        self.0.get()
    }
}

/// The result of one of the host's functions.
#[inline(always)]
pub fn check(code: i32) -> Result {
    NonZeroI32::new(code).map_or(Ok(()), |code| Err(Failure(code)))
}

/// The opposite, for a function that we supply.
#[inline(always)]
pub fn code_of(body: impl FnOnce() -> Result) -> i32 {
    body().map_or_else(Failure::code, |()| 0)
}

/// The one answer of one of the host's functions.
#[inline(always)]
pub fn answer<T: Default>(call: impl FnOnce(*mut T) -> i32) -> Result<T> {
    let mut answer = T::default();
    check(call(&mut answer)).map(|()| answer)
}

/// A place that the caller gave for an answer.
pub unsafe fn output<'a, T>(place: *mut T) -> Result<&'a mut T> {
    place.as_mut().ok_or_else(|| refusal!(ERR_ARG, "an argument is a null pointer"))
}

const ROOM: usize = STANDARD.number(Constant::MAX_ERROR_STRING).unwrap() as usize;

/// The text of an error. It needs no heap, and what does not fit is cut off.
#[derive(Clone, Copy)]
pub struct Message(pub [u8; ROOM]);

impl Message {
    pub const EMPTY: Self = Self([0; ROOM]);

    pub fn new(text: Arguments) -> Self {
        let mut message = Self::EMPTY;
        let _ = (&mut message.0[..ROOM - 1]).write_fmt(text);
        message
    }

    pub fn text(&self) -> &CStr {
        CStr::from_bytes_until_nul(&self.0).unwrap_or_default()
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut pieces = self.text().to_bytes().utf8_chunks();
        pieces.try_for_each(|piece| formatter.write_str(piece.valid()))
    }
}

/// Copies as much of the text as fits in `room` bytes, with a terminator, and gives its length.
pub unsafe fn copy_text(text: &[u8], to: *mut std::ffi::c_char, room: usize) -> i32 {
    let length = text.len().min(room.saturating_sub(1));
    if room > 0 {
        to.cast::<u8>().copy_from(text.as_ptr(), length);
        *to.add(length) = 0;
    }
    length as i32
}

#[derive(Clone, Copy)]
pub struct Refusal {
    pub class: Constant,
    pub message: Message,
}

thread_local! {
    static LATEST: Cell<Refusal> =
        const { Cell::new(Refusal { class: Constant::ERR_INTERN, message: Message::EMPTY }) };
    /// Whether that is of a wrong handle.
    static IS_MISTAKE: Cell<bool> = const { Cell::new(false) };
}

impl Refusal {
    #[cold]
    pub fn note(class: Constant, text: Arguments) -> Failure {
        LATEST.set(Self { class, message: Message::new(text) });
        IS_MISTAKE.set(false);
        Failure::MISS
    }

    /// The same for a wrong handle, which no program can have meant.
    pub fn note_mistake(class: Constant, text: Arguments) -> Failure {
        let failure = Self::note(class, text);
        IS_MISTAKE.set(true);
        failure
    }

    /// `mpishim run` watches the host's functions, which a refused call never reaches. So it is told
    /// if the latest refusal, which now has this message, is of a mistake.
    pub fn tell_the_guard(message: &Message) {
        if IS_MISTAKE.take() {
            // SAFETY: the guard's function of this name takes a C string.
            unsafe {
                let found = libc::dlsym(libc::RTLD_DEFAULT, c"mpishim_guard_refused_".as_ptr());
                let report: Option<extern "C-unwind" fn(*const u8)> = std::mem::transmute(found);
                report.inspect(|report| report(message.0.as_ptr()));
            }
        }
    }

    pub fn latest() -> Self {
        LATEST.get()
    }
}

/// The message of libmpishim's latest failure.
pub fn last_error() -> std::borrow::Cow<'static, str> {
    // SAFETY: it gives a C string, which lasts until the thread's next call of libmpishim.
    unsafe { CStr::from_ptr(mpishim_sys::mpishim_last_error()) }.to_string_lossy()
}

/// What `MPI_ERRORS_ARE_FATAL` does, for when there is no running MPI to do it.
pub fn end_process(message: impl std::fmt::Display) -> ! {
    print(message);
    std::process::exit(1)
}

pub fn print(message: impl std::fmt::Display) {
    // One write, so that the lines of several ranks do not mix.
    let _ = std::io::stderr().write_all(format!("mpishim: {message}\n").as_bytes());
}
