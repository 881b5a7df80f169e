//! The folders that commands can change: the project, and git's folder if that lies outside it.
//! An indexed path is relative for the first and absolute for the second.

use std::io;
use std::path::{Path, PathBuf};

use super::Project;
use super::git::Repository;
use crate::sys::fs::Dir;

pub(super) struct Roots {
    pub project: Project,
    pub repository: Option<Repository>,
    outside: Option<(PathBuf, Dir)>,
}

impl Roots {
    pub fn new(project: &Project) -> Self {
        let repository = Repository::at(project.root());
        let outside = repository.as_ref().and_then(Repository::folder_outside);
        let outside = outside.and_then(|folder| Some((folder.into(), Dir::open(folder).ok()?)));
        Self { project: project.clone(), repository, outside }
    }

    pub fn git_folder(&self) -> Option<&Path> {
        self.outside.as_ref().map(|(folder, _)| folder.as_path())
    }

    pub fn absolute(&self, path: &Path) -> PathBuf {
        self.project.root().join(path)
    }

    /// The root that holds `path`, and the way from there.
    pub fn locate<'a>(&self, path: &'a Path) -> io::Result<(&Dir, &'a Path)> {
        if path.is_relative() {
            return Ok((self.project.dir(), path));
        }
        let (folder, dir) = self.outside.as_ref().ok_or(io::ErrorKind::NotFound)?;
        Ok((dir, path.strip_prefix(folder).map_err(|_| io::ErrorKind::NotFound)?))
    }

    pub fn open_dir(&self, path: &Path) -> io::Result<Dir> {
        let (root, path) = self.locate(path)?;
        root.open_dir(path)
    }
}

/// Keeps the last folder open, since sorted paths mostly share theirs.
pub(super) struct Cursor<'a> {
    roots: &'a Roots,
    last: Option<(PathBuf, Dir)>,
}

impl<'a> Cursor<'a> {
    pub fn new(roots: &'a Roots) -> Self {
        Self { roots, last: None }
    }

    pub fn open(&mut self, folder: &Path) -> io::Result<&Dir> {
        let open = match self.last.take() {
            Some(last) if last.0.as_os_str() == folder.as_os_str() => last,
            _ => (folder.into(), self.roots.open_dir(folder)?),
        };
        Ok(&self.last.insert(open).1)
    }
}

/// Turns the errors for a path that is gone, or has become a symlink, into `None`.
pub(super) fn unless_gone<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.raw_os_error() == Some(libc::ELOOP) => Ok(None),
        result => crate::sys::fs::if_present(result),
    }
}

pub(super) fn is_denied(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
}
