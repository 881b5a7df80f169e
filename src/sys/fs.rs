//! File access through folder descriptors. Nothing here follows a symlink or leaves the folder,
//! so a name that is swapped after it was checked fails instead of leading somewhere else.

use std::ffi::{CStr, CString, OsStr, OsString};
use std::fs::{File, Permissions};
use std::io;
use std::mem;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use super::{c_string, check};

/// How many the kernel follows in one path.
pub const MAX_SYMLINKS: usize = 40;

/// An open folder. A `path` argument may have several parts; a `name` must have one.
#[derive(Debug)]
pub struct Dir(File);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Dir,
    Symlink,
    /// A FIFO, socket or device.
    Special,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: OsString,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stat {
    pub kind: Kind,
    /// The permission bits only.
    pub mode: u32,
    pub size: u64,
    pub links: u64,
    pub device: u64,
    pub inode: u64,
    /// User and group.
    pub owner: (u32, u32),
    /// Seconds and nanoseconds, as is `changed`, which no program can set.
    pub modified: (i64, i64),
    pub changed: (i64, i64),
}

impl Kind {
    fn of(mode: libc::mode_t) -> Self {
        match mode & libc::S_IFMT {
            libc::S_IFREG => Self::File,
            libc::S_IFDIR => Self::Dir,
            libc::S_IFLNK => Self::Symlink,
            _ => Self::Special,
        }
    }
}

impl Dir {
    /// The one call that follows symlinks: it is for paths that the user chose.
    pub fn open(path: &Path) -> io::Result<Self> {
        File::options().read(true).custom_flags(libc::O_DIRECTORY).open(path).map(Self)
    }

    /// An empty path opens this folder again.
    pub fn open_dir(&self, path: impl AsRef<Path>) -> io::Result<Self> {
        self.open_beneath(path.as_ref(), libc::O_RDONLY | libc::O_DIRECTORY, 0).map(Self)
    }

    /// Opens a regular file for reading. Anything else is an error, and a FIFO does not block.
    pub fn open_file(&self, path: impl AsRef<Path>) -> io::Result<(File, Stat)> {
        let flags = libc::O_RDONLY | libc::O_NONBLOCK | libc::O_NOCTTY;
        let file = self.open_beneath(path.as_ref(), flags, 0)?;
        match stat(&file)? {
            stat if stat.kind == Kind::File => Ok((file, stat)),
            _ => Err(io::Error::other("it is not a regular file")),
        }
    }

    /// Makes a file for writing. Fails if the name is taken.
    pub fn create_file(&self, name: &OsStr, mode: u32) -> io::Result<File> {
        self.open_beneath(name.as_ref(), libc::O_WRONLY | libc::O_CREAT | libc::O_EXCL, mode)
    }

    fn open_beneath(&self, path: &Path, flags: i32, mode: u32) -> io::Result<File> {
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        let resolve = libc::RESOLVE_BENEATH | libc::RESOLVE_NO_SYMLINKS;
        super::confine::files::open(Some(self.as_fd()), path, flags, mode, resolve)
    }

    /// All entries but `.` and `..`, in no order. It reads on from where the last call ended, so
    /// call it once for each time that the folder is opened.
    pub fn entries(&self) -> io::Result<Vec<Entry>> {
        // Offsets in `linux_dirent64`.
        const LENGTH: usize = 16;
        const TYPE: usize = 18;
        const NAME: usize = 19;
        let (mut entries, mut buffer) = (Vec::new(), [0u8; 16 << 10]);
        loop {
            // SAFETY: the kernel writes at most `len` bytes, all inside `buffer`.
            let filled = check(unsafe {
                libc::syscall(libc::SYS_getdents64, self.fd(), buffer.as_mut_ptr(), buffer.len())
            })?;
            let mut records = &buffer[..filled as usize];
            if records.is_empty() {
                return Ok(entries);
            }
            while !records.is_empty() {
                let length = u16::from_ne_bytes([records[LENGTH], records[LENGTH + 1]]);
                let (record, rest) = records.split_at(length.into());
                records = rest;
                let name = CStr::from_bytes_until_nul(&record[NAME..]).map_err(io::Error::other)?;
                let name = OsStr::from_bytes(name.to_bytes());
                let kind = match record[TYPE] {
                    _ if name == "." || name == ".." => None,
                    libc::DT_UNKNOWN => if_present(self.stat(name))?.map(|stat| stat.kind),
                    known => Some(Kind::of(libc::mode_t::from(known) << 12)),
                };
                entries.extend(kind.map(|kind| Entry { name: name.into(), kind }));
            }
        }
    }

    /// Describes a symlink itself, not its target.
    pub fn stat(&self, name: impl AsRef<OsStr>) -> io::Result<Stat> {
        stat_at(self.as_fd(), &one_name(name.as_ref())?, libc::AT_SYMLINK_NOFOLLOW)
    }

    pub fn read_link(&self, name: &OsStr) -> io::Result<PathBuf> {
        let (name, mut target) = (one_name(name)?, vec![0u8; libc::PATH_MAX as usize]);
        // SAFETY: `name` ends in NUL, and the kernel writes at most `len` bytes into `target`.
        let length = check(unsafe {
            libc::readlinkat(self.fd(), name.as_ptr(), target.as_mut_ptr().cast(), target.len())
        })?;
        target.truncate(length.unsigned_abs());
        Ok(OsString::from_vec(target).into())
    }

    pub fn make_dir(&self, name: &OsStr, mode: u32) -> io::Result<()> {
        let name = one_name(name)?;
        // SAFETY: `name` ends in NUL and outlives the call.
        check(unsafe { libc::mkdirat(self.fd(), name.as_ptr(), mode) }).map(drop)
    }

    pub fn make_symlink(&self, name: &OsStr, target: &OsStr) -> io::Result<()> {
        let (name, target) = (one_name(name)?, c_string(target)?);
        // SAFETY: both strings end in NUL and outlive the call.
        check(unsafe { libc::symlinkat(target.as_ptr(), self.fd(), name.as_ptr()) }).map(drop)
    }

    /// Replaces `to`, if it exists, in one step.
    pub fn rename(&self, from: &OsStr, to: &OsStr) -> io::Result<()> {
        let (from, to) = (one_name(from)?, one_name(to)?);
        // SAFETY: both strings end in NUL and outlive the call.
        check(unsafe { libc::renameat(self.fd(), from.as_ptr(), self.fd(), to.as_ptr()) }).map(drop)
    }

    /// Removes one entry. A folder must be empty.
    pub fn remove(&self, name: &OsStr, kind: Kind) -> io::Result<()> {
        let name = one_name(name)?;
        let flags = if kind == Kind::Dir { libc::AT_REMOVEDIR } else { 0 };
        // SAFETY: `name` ends in NUL and outlives the call.
        check(unsafe { libc::unlinkat(self.fd(), name.as_ptr(), flags) }).map(drop)
    }

    /// Works on a folder that cannot be opened for reading, too.
    pub fn set_folder_mode(&self, path: &Path, mode: u32) -> io::Result<()> {
        let permissions = Permissions::from_mode(mode);
        match self.open_dir(path) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                let handle = self.open_beneath(path, libc::O_PATH | libc::O_DIRECTORY, 0)?;
                let by_handle = format!("/proc/self/fd/{}", handle.as_raw_fd());
                std::fs::set_permissions(by_handle, permissions)
            }
            opened => opened?.0.set_permissions(permissions),
        }
    }

    fn fd(&self) -> i32 {
        self.0.as_raw_fd()
    }
}

impl AsFd for Dir {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

fn stat(open: &impl AsFd) -> io::Result<Stat> {
    stat_at(open.as_fd(), c"", libc::AT_EMPTY_PATH)
}

/// Nothing for a path that cannot be listed.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Turns "no such file", also when a part of the path is no folder, into `None`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.raw_os_error(), Some(libc::ENOENT | libc::ENOTDIR)) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

#[allow(clippy::useless_conversion, reason = "the link count is narrower on aarch64")]
fn stat_at(at: BorrowedFd, name: &CStr, flags: i32) -> io::Result<Stat> {
    // SAFETY: `stat` holds only integers, for which zero is valid.
    let mut raw: libc::stat = unsafe { mem::zeroed() };
    // SAFETY: `name` ends in NUL, and the kernel writes one `stat` to `raw`.
    check(unsafe { libc::fstatat(at.as_raw_fd(), name.as_ptr(), &mut raw, flags) })?;
    Ok(Stat {
        kind: Kind::of(raw.st_mode),
        mode: raw.st_mode & 0o7777,
        size: raw.st_size.unsigned_abs(),
        links: raw.st_nlink.into(),
        device: raw.st_dev,
        inode: raw.st_ino,
        owner: (raw.st_uid, raw.st_gid),
        modified: (raw.st_mtime, raw.st_mtime_nsec),
        changed: (raw.st_ctime, raw.st_ctime_nsec),
    })
}

/// The calls that take a name would follow a symlink in a longer path.
fn one_name(name: &OsStr) -> io::Result<CString> {
    match name.as_bytes().contains(&b'/') || name == ".." {
        true => Err(io::ErrorKind::InvalidFilename.into()),
        false => c_string(name),
    }
}

pub fn is_program(file: std::fs::Metadata) -> bool {
    file.is_file() && file.permissions().mode() & 0o111 != 0
}
