//! A file or folder held by descriptor, so that what is judged is what is then acted on.

use std::ffi::OsStr;
use std::fs::{self, DirBuilder, File, Metadata};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

use crate::sys::confine::files;

/// A device's number and an inode's.
pub type Inode = (u64, u64);

pub fn inode(metadata: &Metadata) -> Inode {
    (metadata.dev(), metadata.ino())
}

pub fn inode_at(path: &Path) -> Option<Inode> {
    fs::symlink_metadata(path).ok().as_ref().map(inode)
}

/// Holding one gives no right to read or write.
pub struct Node {
    handle: File,
    /// As it was when the node was opened.
    pub metadata: Metadata,
}

impl Node {
    /// `resolve` holds `RESOLVE_*` flags. Without `follow`, a final symlink is itself the node.
    pub fn find(base: Option<&Self>, path: &Path, follow: bool, resolve: u64) -> io::Result<Self> {
        let flags = libc::O_PATH | if follow { 0 } else { libc::O_NOFOLLOW };
        Self::of(files::open(base.map(AsFd::as_fd), path, flags, 0, resolve)?)
    }

    pub fn of(handle: File) -> io::Result<Self> {
        Ok(Self { metadata: handle.metadata()?, handle })
    }

    /// Follows no symlink anywhere in `path`.
    pub fn at(path: &Path) -> io::Result<Self> {
        Self::find(None, path, false, libc::RESOLVE_NO_SYMLINKS)
    }

    pub fn child(&self, name: impl AsRef<OsStr>) -> io::Result<Self> {
        Self::find(Some(self), name.as_ref().as_ref(), false, libc::RESOLVE_NO_SYMLINKS)
    }

    /// A path that leads to this very node, whatever is renamed meanwhile.
    pub fn handle(&self) -> PathBuf {
        format!("/proc/self/fd/{}", self.handle.as_raw_fd()).into()
    }

    /// Where the node is now. `None` for what has no name, as a pipe or a deleted file has not.
    pub fn location(&self) -> Option<PathBuf> {
        let path = fs::read_link(self.handle()).ok().filter(|path| path.is_absolute())?;
        // A name that was removed is still reported, with " (deleted)" after it.
        (inode_at(&path)? == inode(&self.metadata)).then_some(path)
    }

    /// Makes the folder `name` in this one, if it is missing.
    pub fn make_folder(&self, name: impl AsRef<OsStr>) -> io::Result<Self> {
        let found = self.child(&name).or_else(|_| {
            let _ = DirBuilder::new().mode(0o700).create(self.handle().join(name.as_ref()));
            self.child(name)
        })?;
        if found.metadata.is_dir() { Ok(found) } else { Err(io::ErrorKind::NotADirectory.into()) }
    }

    /// Refuses anything but a regular file, so that a FIFO cannot block it.
    pub fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        match (self.metadata.is_file(), self.metadata.len() <= limit) {
            (false, _) => Err(io::ErrorKind::InvalidInput.into()),
            (_, false) => Err(io::ErrorKind::FileTooLarge.into()),
            _ => fs::read(self.handle()),
        }
    }

    pub fn read_text(&self, limit: u64) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.read(limit)?).into_owned())
    }

    /// Opens it for real.
    pub fn open(&self, flags: i32) -> io::Result<File> {
        files::open(None, &self.handle(), flags | libc::O_NOCTTY, 0, 0)
    }
}

impl From<Node> for File {
    fn from(node: Node) -> Self {
        node.handle
    }
}

impl AsFd for Node {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.handle.as_fd()
    }
}

/// Visits all below `folder`, following no symlink. `visit` says whether to enter a folder.
pub fn walk(
    folder: &Path,
    mut visit: impl FnMut(&Path, fs::FileType) -> io::Result<bool>,
) -> io::Result<()> {
    let mut pending = vec![folder.to_path_buf()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, kind) = (entry.path(), entry.file_type()?);
            if visit(&path, kind)? && kind.is_dir() {
                pending.push(path);
            }
        }
    }
    Ok(())
}
