//! What a program or library depends on. dyld cannot be asked, so this follows the load commands.

use std::path::Path;

use super::object_file::ObjectFile;

/// A library that is no file is left out: the system's own are not, and a weak one need not be.
pub(crate) fn dependencies(file: &str) -> Result<Vec<(String, Option<String>)>, String> {
    let folder_of = |path: &str| Path::new(path).with_file_name("").to_string_lossy().into_owned();
    let mut found = vec![(String::new(), file.to_string())];
    let (mut run_paths, mut next) = (Vec::new(), 0);
    while let Some((_, user)) = found.get(next).cloned() {
        next += 1;
        let Some(contents) = ObjectFile::open(&user) else { continue };
        let expand = |path: &str| {
            path.replace("@loader_path", &folder_of(&user))
                .replace("@executable_path", &folder_of(file))
        };
        run_paths.extend(contents.run_paths().iter().map(|it| expand(it)));
        for name in contents.needed() {
            if found.iter().any(|(known, _)| *known == name) {
                continue;
            }
            let places = run_paths.iter().map(|folder| name.replace("@rpath", folder));
            let leaf = crate::os::file_name(&name);
            let chosen = std::env::var("DYLD_LIBRARY_PATH").unwrap_or_default();
            let first = chosen.split_terminator(':').map(|folder| format!("{folder}/{leaf}"));
            let path =
                first.chain([expand(&name)]).chain(places).find(|it| Path::new(it).is_file());
            found.extend(path.map(|path| (name, path)));
        }
    }
    Ok(found.into_iter().skip(1).map(|(name, path)| (name, Some(path))).collect())
}

/// Only loading a library tells which file dyld takes.
pub(crate) fn locate(name: &str) -> Result<String, String> {
    Err(format!("{name} must be loaded to be found"))
}
