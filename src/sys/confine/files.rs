//! The file calls that std lacks.

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::Path;

use libc::{AT_FDCWD, c_int};

use crate::sys::{c_string, check, owned};

/// `openat2`, relative to `base` or else the current folder. `resolve` holds `RESOLVE_*` flags.
pub fn open(
    base: Option<BorrowedFd>,
    path: &Path,
    flags: c_int,
    mode: u32,
    resolve: u64,
) -> io::Result<File> {
    let (base, path) = (base.map_or(AT_FDCWD, |fd| fd.as_raw_fd()), c_string(path)?);
    let how = [u64::from((flags | libc::O_CLOEXEC).cast_unsigned()), mode.into(), resolve];
    let (path, size) = (path.as_ptr(), size_of_val(&how));
    // SAFETY: the kernel reads the string to its NUL, and `how`, which is laid out as an open_how.
    owned(unsafe { libc::syscall(libc::SYS_openat2, base, path, how.as_ptr(), size) })
        .map(File::from)
}

/// `flags` holds `RENAME_*` flags.
pub fn rename(from: &Path, to: &Path, flags: u32) -> io::Result<()> {
    let (from, to) = (c_string(from)?, c_string(to)?);
    let (from, to) = (from.as_ptr(), to.as_ptr());
    // SAFETY: the kernel reads both strings to their NULs.
    check(unsafe { libc::syscall(libc::SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, flags) })
        .map(drop)
}

/// Links what `from` leads to, which lets it be a descriptor's entry in `/proc`.
pub fn link_following(from: &Path, to: &Path) -> io::Result<()> {
    let (from, to, follow) = (c_string(from)?, c_string(to)?, libc::AT_SYMLINK_FOLLOW);
    // SAFETY: the kernel reads both strings to their NULs.
    check(unsafe { libc::linkat(AT_FDCWD, from.as_ptr(), AT_FDCWD, to.as_ptr(), follow) }).map(drop)
}

pub fn make_fifo(path: &Path, mode: u32) -> io::Result<()> {
    let path = c_string(path)?;
    // SAFETY: the kernel reads the string to its NUL.
    check(unsafe { libc::mkfifo(path.as_ptr(), mode) }).map(drop)
}

/// Seconds and nanoseconds of the access time, then of the modification time.
pub type Times = [i64; 4];
pub const NOW: Times = [0, libc::UTIME_NOW, 0, libc::UTIME_NOW];

pub fn set_times(path: &Path, times: &Times) -> io::Result<()> {
    let path = c_string(path)?;
    // SAFETY: the kernel reads the string to its NUL, and two timespecs, each two 64-bit integers.
    check(unsafe { libc::utimensat(AT_FDCWD, path.as_ptr(), times.as_ptr().cast(), 0) }).map(drop)
}

/// A file that lives in memory and has no name.
pub fn anonymous() -> io::Result<File> {
    // SAFETY: the kernel reads the literal to its NUL.
    owned(unsafe { libc::memfd_create(c"belay".as_ptr(), libc::MFD_CLOEXEC) }).map(File::from)
}
