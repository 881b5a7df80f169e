//! Following symlinks. A command can point one in the project anywhere, so a path that passes
//! through one must never decide what is run outside the sandbox, or what is opened up to it.

use std::path::{Component, Path, PathBuf};

use crate::sys::fs::MAX_SYMLINKS;

/// Where `path` leads, if that exists and no symlink on the way lies in one of `writable`.
pub fn resolve(path: &Path, writable: &[impl AsRef<Path>]) -> Option<PathBuf> {
    let (links, target) = follow(&std::path::absolute(path).ok()?);
    let is_fixed = !links.iter().any(|link| lies_in(link, writable));
    (is_fixed && target.symlink_metadata().is_ok_and(|it| !it.is_symlink())).then_some(target)
}

/// The same, if what it leads to lies in none of them either.
pub fn resolve_outside(path: &Path, writable: &[impl AsRef<Path>]) -> Option<PathBuf> {
    resolve(path, writable).filter(|target| path.is_absolute() && !lies_in(target, writable))
}

fn lies_in(path: &Path, folders: &[impl AsRef<Path>]) -> bool {
    folders.iter().any(|folder| path.starts_with(folder))
}

/// The symlinks on the way to an absolute path, and where it leads, whether or not that exists.
pub fn follow(path: &Path) -> (Vec<PathBuf>, PathBuf) {
    let (mut links, mut reached, mut rest) = (Vec::new(), PathBuf::new(), path.to_owned());
    loop {
        let mut parts = rest.components();
        match parts.next() {
            None => return (links, reached),
            Some(Component::ParentDir) => drop(reached.pop()),
            Some(Component::CurDir) => {}
            Some(part) => reached.push(part),
        }
        rest = parts.as_path().into();
        if let Some(target) = reached.read_link().ok().filter(|_| links.len() < MAX_SYMLINKS) {
            links.push(reached.clone());
            reached.pop();
            rest = target.join(rest);
        }
    }
}
