//! The one gate between a path that the model wrote and a file.
//!
//! The gate follows symlinks itself and judges every name on the way. What it returns holds no
//! symlink, and is only ever opened by calls that refuse one, so a later swap leads nowhere.

use std::ffi::{OsStr, OsString};
use std::fs::{File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use super::spelling::unspell;
use super::{Project, spell};
use crate::digest::random_hex;
use crate::error::{Context, Error, Exit, Result};
use crate::policy::PathClass;
use crate::sys::fs::{Dir, Kind, MAX_SYMLINKS, Stat, if_present};

const MAX_PATH: usize = libc::PATH_MAX as usize;

/// Proof that a path is inside the project and is no secret. The file need not exist.
#[derive(Debug)]
pub struct ProjectPath {
    project: Project,
    relative: PathBuf,
    class: PathClass,
}

impl Project {
    /// Takes a path from the root, or an absolute one inside it, as [`spell`] writes it.
    pub fn resolve(&self, written: &str) -> Result<ProjectPath> {
        let path = unspell(written);
        if path.as_os_str().len() >= MAX_PATH || path.as_os_str().as_encoded_bytes().contains(&0) {
            return Err(Exit::Usage.error("a path must be under 4096 bytes and hold no NUL"));
        }
        let (rules, shown) = (self.reload_ignore_file()?, spell(&path));
        let step = format_args!("look up {shown}");
        // Unless the project has such a name, the model means the home folder.
        if path.starts_with("~") && self.stat("~".as_ref()).cannot(step)?.is_none() {
            return Err(outside(&shown));
        }
        let mut pending = self.parts(&path).ok_or_else(|| outside(&shown))?;
        let (mut relative, mut class, mut symlinks) = (PathBuf::new(), PathClass::Ordinary, 0);
        while let Some(name) = pending.pop() {
            if name != ".." {
                relative.push(&name);
            } else if !relative.pop() {
                return Err(outside(&shown));
            }
            let kind = self.stat(&relative).cannot(step)?.map(|stat| stat.kind);
            let is_last = pending.is_empty();
            let here = rules.classify(&relative, !is_last || kind == Some(Kind::Dir));
            if here == PathClass::Secret {
                let error = Exit::Denied.error(format!("{shown} is a secret path"));
                return Err(error.hint("Secret files are never read or written. Ask the user."));
            }
            // Writing through a protected symlink changes what is read under its name.
            if is_last || kind == Some(Kind::Symlink) {
                class = stricter(class, here);
            }
            if kind == Some(Kind::Symlink) {
                symlinks += 1;
                if symlinks > MAX_SYMLINKS {
                    return Err(io::Error::from_raw_os_error(libc::ELOOP)).cannot(step);
                }
                relative.pop();
                let folder = self.dir().open_dir(&relative);
                let target = folder.and_then(|folder| folder.read_link(&name)).cannot(step)?;
                if target.is_absolute() {
                    relative.clear();
                }
                pending.extend(self.parts(&target).ok_or_else(|| outside(&shown))?);
            }
        }
        Ok(ProjectPath { project: self.clone(), relative, class })
    }

    /// The names to follow, last first. `None` for an absolute path that does not pass the root.
    fn parts(&self, path: &Path) -> Option<Vec<OsString>> {
        let path = match path.strip_prefix(self.root()) {
            Ok(relative) => relative,
            Err(_) if path.is_relative() => path,
            // The user may know the root by a name with a symlink in it.
            Err(_) => {
                let is_root =
                    |above: &&Path| above.canonicalize().is_ok_and(|it| it == self.root());
                path.strip_prefix(path.ancestors().filter(is_root).last()?).ok()?
            }
        };
        Some(path.iter().rev().filter(|name| *name != ".").map(OsString::from).collect())
    }

    pub(super) fn stat(&self, relative: &Path) -> io::Result<Option<Stat>> {
        let (folder, name) = split(relative);
        if_present(self.dir().open_dir(folder).and_then(|folder| folder.stat(name)))
    }
}

impl ProjectPath {
    /// Free of symlinks, and empty for the root.
    pub fn relative(&self) -> &Path {
        &self.relative
    }

    /// `None` if nothing has this name.
    pub fn stat(&self) -> Result<Option<Stat>> {
        self.project.stat(&self.relative).cannot(format_args!("look up {self}"))
    }

    /// Opens a regular file for reading. `None` if nothing has this name.
    pub fn open_file(&self) -> Result<Option<File>> {
        // Merely opening a device can act on it, so look first.
        if self.regular_file()?.is_none() {
            return Ok(None);
        }
        let opened = if_present(self.project.dir().open_file(&self.relative));
        Ok(opened.cannot(format_args!("read {self}"))?.map(|(file, _)| file))
    }

    pub fn open_dir(&self) -> Result<Dir> {
        self.project.dir().open_dir(&self.relative).cannot(format_args!("open the folder {self}"))
    }

    /// Makes or replaces the file, whole or not at all, and any missing folders above it. The mode
    /// stays. The file's other hard links, if it has any, keep the old content.
    pub fn replace(&self, content: &[u8]) -> Result<()> {
        if self.class == PathClass::Obeyed {
            let message = format!("{self} is never writable: git or belay obeys it");
            return Err(Exit::Denied.error(message).hint("Ask the user to change it."));
        }
        let (old, step) = (self.regular_file()?, format_args!("write {self}"));
        let (folder, name) = split(&self.relative);
        let folder = make_folders(self.project.dir(), folder).cannot(step)?;
        let staged = OsString::from(format!(".belay-{}", random_hex::<8>()?));
        let written = replace_with(&folder, &staged, name, || {
            let mut file =
                folder.create_file(&staged, if old.is_some() { 0o600 } else { 0o666 })?;
            file.write_all(content)?;
            old.iter().try_for_each(|old| set_owner_and_mode(&file, old.owner, old.mode))?;
            file.sync_data()
        });
        written.cannot(step)
    }

    fn regular_file(&self) -> Result<Option<Stat>> {
        match self.stat()? {
            Some(Stat { kind: Kind::Dir, .. }) => {
                Err(Exit::Failure.error(format!("{self} is a folder, not a file")))
            }
            Some(Stat { kind: Kind::Symlink | Kind::Special, .. }) => {
                Err(Exit::Failure.error(format!("{self} is not a regular file")))
            }
            file_or_nothing => Ok(file_or_nothing),
        }
    }
}

impl std::fmt::Display for ProjectPath {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let is_root = self.relative.as_os_str().is_empty();
        out.write_str(&spell(if is_root { Path::new(".") } else { &self.relative }))
    }
}

fn outside(shown: &str) -> Error {
    let error = Exit::Denied.error(format!("{shown} is outside the project"));
    error.hint("Use a path inside the project, relative to its root.")
}

pub(super) fn stricter(one: PathClass, other: PathClass) -> PathClass {
    std::cmp::max_by_key(one, other, |class| *class as u8)
}

/// A path's folder and its name in that folder.
pub(super) fn split(path: &Path) -> (&Path, &OsStr) {
    (path.parent().unwrap_or(path), path.file_name().unwrap_or(".".as_ref()))
}

pub(super) fn make_folders(root: &Dir, path: &Path) -> io::Result<Dir> {
    if let Some(folder) = if_present(root.open_dir(path))? {
        return Ok(folder);
    }
    path.iter().try_fold(root.open_dir("")?, |folder, name| match folder.make_dir(name, 0o777) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => folder.open_dir(name),
    })
}

/// Has `stage` make the entry `staged`, and gives it the `name`. A failure leaves no trace.
pub(super) fn replace_with(
    folder: &Dir,
    staged: &OsStr,
    name: &OsStr,
    stage: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let replaced = stage().and_then(|()| folder.rename(staged, name));
    replaced.inspect_err(|_| drop(folder.remove(staged, Kind::File)))
}

pub(super) fn set_owner_and_mode(file: &File, owner: (u32, u32), mode: u32) -> io::Result<()> {
    // Only root can give a file away. Under another owner, set-id bits would mean something else.
    let kept = fchown(file, Some(owner.0), Some(owner.1)).is_ok();
    if !kept {
        let _ = fchown(file, None, Some(owner.1));
    }
    file.set_permissions(Permissions::from_mode(if kept { mode } else { mode & 0o777 }))
}
