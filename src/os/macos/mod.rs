//! macOS. `linux/` documents each item.

pub(super) mod dependencies;
pub(super) mod object_file;
pub(super) mod objects;
pub(super) mod peek;
pub(super) mod probe;
pub(super) mod process;
pub(super) mod stack;

pub(crate) use objects::ask_for_changes as loads;

pub(crate) fn known_loads() -> Option<u64> {
    Some(loads())
}

pub(crate) fn loader_changes() -> Option<u64> {
    None
}

pub(crate) const HAS_ONE_NAMESPACE: bool = false;

/// Homebrew's, on Apple silicon and on Intel.
pub(crate) const PACKAGE_FOLDERS: [&str; 2] = ["/opt/homebrew/lib", "/usr/local/lib"];

pub(crate) fn library_file(stem: &str, version: Option<u32>) -> String {
    version.map_or(format!("{stem}.dylib"), |version| format!("{stem}.{version}.dylib"))
}

pub(crate) fn library_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".dylib")?.split('.').next()
}
