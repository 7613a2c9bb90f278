//! What a program or library depends on, learnt without running any of its code.

use std::process::{Command, Stdio};

use super::objects::file_of;

/// The name and path of each object that `file` needs, directly or not, in the order in which a new
/// process would load them; or why it could not. It asks the dynamic loader, as `ldd` does.
pub(crate) fn dependencies(file: &str) -> Result<Vec<(String, String)>, String> {
    // SAFETY: it only reads the auxiliary vector.
    let loader = file_of(unsafe { libc::getauxval(libc::AT_BASE) } as usize);
    let mut command = Command::new(loader.ok_or("this process has no dynamic loader")?);
    command.args(["--list", file]).env_remove("LD_PRELOAD").env_remove("LD_AUDIT");
    let output = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(complaint
            .rsplit("shared libraries: ")
            .next()
            .unwrap_or_default()
            .trim()
            .into());
    }
    let parse = |line: &str| {
        let entry = line.trim().rsplit_once(" (0x")?.0;
        // A library that is needed by its path is listed by that alone.
        let (name, path) = entry.split_once(" => ").unwrap_or((entry, entry));
        path.contains('/').then(|| (name.into(), path.into()))
    };
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(parse).collect())
}
