//! What the tree's index needs: inotify, and locks that show a process to be alive.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::{c_string, check, owned};

/// A write through `mmap` gives no event, so closing a file that was open for writing counts too.
const CHANGES: u32 = libc::IN_CREATE
    | libc::IN_DELETE
    | libc::IN_MOVE
    | libc::IN_MODIFY
    | libc::IN_CLOSE_WRITE
    | libc::IN_ATTRIB;

pub struct Watcher(File);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Watch(i32);

pub enum Event<'a> {
    /// Something happened to this entry of a watched folder.
    Changed(Watch, &'a OsStr),
    /// The folder is gone.
    Ended(Watch),
    /// Anything may have changed.
    Lost,
}

impl Watcher {
    pub fn new() -> io::Result<Self> {
        // SAFETY: takes only an integer.
        let inotify = owned(unsafe { libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC) })?;
        Ok(Self(inotify.into()))
    }

    /// A folder that is already watched, even under an earlier name, keeps its watch.
    pub fn add(&self, folder: &Path) -> io::Result<Watch> {
        let mask = CHANGES | libc::IN_ONLYDIR | libc::IN_DONT_FOLLOW | libc::IN_EXCL_UNLINK;
        let folder = c_string(folder)?;
        // SAFETY: `folder` ends in NUL and outlives the call.
        check(unsafe { libc::inotify_add_watch(self.0.as_raw_fd(), folder.as_ptr(), mask) })
            .map(Watch)
    }

    /// Reports the events that are waiting. It ends even if a busy program keeps adding more.
    pub fn drain(&self, mut report: impl FnMut(Event)) -> io::Result<()> {
        const HEADER: usize = size_of::<libc::inotify_event>();
        const MOST_READS: usize = 1024;
        let mut buffer = [0; 4096];
        for _ in 0..MOST_READS {
            let mut records = match (&self.0).read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(()),
                filled => &buffer[..filled?],
            };
            while let Some((header, rest)) = records.split_first_chunk::<HEADER>() {
                let field = |at: usize| header.as_chunks().0[at];
                let (watch, mask) = (i32::from_ne_bytes(field(0)), u32::from_ne_bytes(field(1)));
                let (padded, rest) = rest.split_at(u32::from_ne_bytes(field(3)) as usize);
                let name = padded.split(|byte| *byte == 0).next().unwrap_or_default();
                if mask & (libc::IN_Q_OVERFLOW | libc::IN_UNMOUNT) != 0 {
                    report(Event::Lost);
                } else if mask & libc::IN_IGNORED != 0 {
                    report(Event::Ended(Watch(watch)));
                } else if !name.is_empty() {
                    report(Event::Changed(Watch(watch), OsStr::from_bytes(name)));
                }
                records = rest;
            }
        }
        report(Event::Lost);
        Ok(())
    }
}

/// Whether every change to this file system passes through this kernel, and so gives an event.
pub fn is_local(open: &impl AsFd) -> io::Result<bool> {
    const LOCAL: [u32; 9] = [
        0xef53,      // ext2, ext3, ext4
        0x5846_5342, // XFS
        0x9123_683e, // Btrfs
        0xf2f5_2010, // F2FS
        0x2fc1_2fc1, // ZFS
        0xca45_1a4e, // bcachefs
        0x0102_1994, // tmpfs
        0x8584_58f6, // ramfs
        0x794c_7630, // overlayfs
    ];
    // SAFETY: `statfs` holds only integers, for which zero is valid.
    let mut raw: libc::statfs = unsafe { mem::zeroed() };
    // SAFETY: the kernel writes one `statfs` to `raw`.
    check(unsafe { libc::fstatfs(open.as_fd().as_raw_fd(), &mut raw) })?;
    Ok(LOCAL.contains(&(raw.f_type as u32)))
}

/// glibc reuses freed memory only in the thread that took it.
pub fn return_freed_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: takes only an integer, and touches no memory that is in use.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Locks or unlocks one byte. The kernel unlocks it when `file` is closed, however that happens.
pub fn hold_byte(file: &File, at: u64, held: bool) -> io::Result<()> {
    let kind = if held { libc::F_WRLCK } else { libc::F_UNLCK };
    byte_lock(file, libc::F_OFD_SETLK, kind, at).map(drop)
}

/// Whether the byte is locked through some other opening of the file.
pub fn is_byte_held(file: &File, at: u64) -> io::Result<bool> {
    Ok(byte_lock(file, libc::F_OFD_GETLK, libc::F_WRLCK, at)? != libc::F_UNLCK)
}

fn byte_lock(file: &File, command: i32, kind: i32, at: u64) -> io::Result<i32> {
    let l_start = at.try_into().map_err(io::Error::other)?;
    let mut lock = libc::flock { l_type: kind as i16, l_whence: 0, l_start, l_len: 1, l_pid: 0 };
    // SAFETY: both commands take a pointer to one `flock`, and `lock` outlives the call.
    check(unsafe { libc::fcntl(file.as_raw_fd(), command, &mut lock) })?;
    Ok(lock.l_type.into())
}
