//! What a library depends on, learnt without running any of its code.

use std::process::{Command, Stdio};

use super::file_of;

/// The name and path of each object that `library` needs, directly or not, as a new process would
/// find them. It asks the dynamic loader, as `ldd` does, and gives nothing if that fails.
pub(crate) fn dependencies(library: &str) -> Vec<(String, String)> {
    // SAFETY: it only reads the auxiliary vector.
    let loader = file_of(unsafe { libc::getauxval(libc::AT_BASE) } as usize);
    let list = |loader| {
        let mut command = Command::new(loader);
        command.args(["--list", library]).env_remove("LD_PRELOAD").stdin(Stdio::null());
        command.output().ok()
    };
    let listing = loader.and_then(list).map(|output| output.stdout).unwrap_or_default();
    let parse = |line: &str| {
        let (name, rest) = line.trim().split_once(" => ")?;
        Some((name.into(), rest.rsplit_once(" (0x")?.0.into()))
    };
    String::from_utf8_lossy(&listing).lines().filter_map(parse).collect()
}
