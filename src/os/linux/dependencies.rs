//! What a program or library depends on, learnt without running any of its code.

use std::path::Path;
use std::process::{Command, Stdio};

use super::objects::file_of;

/// The name of each object that `file` needs, directly or not, with its path if it is found, in the
/// order in which a new process would load them. It asks the dynamic loader, as `ldd` does.
pub(crate) fn dependencies(file: &str) -> Result<Vec<(String, Option<String>)>, String> {
    trace(file, "")
}

/// The file that the loader would open for this name or path, if it would find all that that needs.
pub(crate) fn locate(name: &str) -> Result<String, String> {
    let missing = |name: &str| format!("{name} is not found");
    let (objects, path) = if !name.contains('/') {
        let objects = trace(&file_of(locate as *const () as usize).unwrap_or_default(), name)?;
        let path = objects.iter().find(|it| it.0 == name).and_then(|it| it.1.clone());
        (objects, path.ok_or_else(|| missing(name))?)
    } else if Path::new(name).is_file() {
        (dependencies(name)?, name.into())
    } else {
        return Err(missing(name));
    };
    objects.iter().find(|it| it.1.is_none()).map_or(Ok(path), |it| Err(missing(&it.0)))
}

fn trace(file: &str, preload: &str) -> Result<Vec<(String, Option<String>)>, String> {
    // SAFETY: it only reads the auxiliary vector.
    let loader = file_of(unsafe { libc::getauxval(libc::AT_BASE) } as usize);
    let mut command = Command::new(loader.ok_or("this process has no dynamic loader")?);
    // Unlike `--list`, this goes on after a library that is missing.
    command.arg(file).env("LD_TRACE_LOADED_OBJECTS", "1");
    command.env("LD_PRELOAD", preload).env_remove("LD_AUDIT");
    let output = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    // The lines of the list are "\tNAME => PATH (ADDRESS)", or "\tPATH (ADDRESS)" for a library that
    // is needed by its path. One that is not found has no address.
    let parse = |line: &str| {
        let line = line.strip_prefix('\t')?;
        let Some((entry, _)) = line.rsplit_once(" (0x") else {
            return Some((line.split_once(" => ")?.0.into(), None));
        };
        let (name, path) = entry.split_once(" => ").unwrap_or((entry, entry));
        path.contains('/').then(|| (name.into(), Some(path.into())))
    };
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(parse).collect())
}
