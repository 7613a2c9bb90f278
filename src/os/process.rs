//! Where this process runs, and what started it.

use std::ffi::CStr;
use std::fs;

pub(crate) fn host_name() -> String {
    let mut name = [0_u8; 256];
    // SAFETY: the name has room, and keeps its last zero.
    unsafe { libc::gethostname(name.as_mut_ptr().cast(), name.len() - 1) };
    CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned()
}

/// Another process. What may not be read of it reads as empty.
pub(crate) struct Process(u32);

/// This process's parent, its parent, and so on.
pub(crate) fn ancestors() -> impl Iterator<Item = Process> {
    std::iter::successors(Some(Process(std::os::unix::process::parent_id())), Process::parent)
}

impl Process {
    pub(crate) fn own() -> Self {
        Self(std::process::id())
    }

    fn read(&self, file: &str) -> String {
        let bytes = fs::read(format!("/proc/{}/{file}", self.0)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn parent(&self) -> Option<Self> {
        let status = self.read("status");
        status.lines().find_map(|line| line.strip_prefix("PPid:")?.trim().parse().ok()).map(Self)
    }

    /// The value that a variable had when the process started.
    pub(crate) fn variable(&self, name: &str) -> Option<String> {
        let value = |entry: &str| Some(entry.strip_prefix(name)?.strip_prefix('=')?.into());
        self.read("environ").split('\0').find_map(value)
    }

    /// Whether it has mapped a file whose path passes the test.
    pub(crate) fn maps(&self, test: impl Fn(&str) -> bool) -> bool {
        self.read("maps").lines().any(|line| line.find('/').is_some_and(|at| test(&line[at..])))
    }
}
