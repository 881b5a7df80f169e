//! Namespaces and mounts.

use std::ffi::CStr;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

use libc::{c_int, c_ulong};

use super::socket;
use crate::sys::{c_string, check};

/// `flags` holds `CLONE_NEW*` flags.
pub fn unshare(flags: c_int) -> io::Result<()> {
    // SAFETY: unshare takes an integer, and new namespaces change no memory.
    check(unsafe { libc::unshare(flags) }).map(drop)
}

pub fn mount(source: &Path, target: &Path, kind: &CStr, flags: c_ulong) -> io::Result<()> {
    let (source, target, options) = (c_string(source)?, c_string(target)?, std::ptr::null());
    // SAFETY: the kernel reads the three strings to their NULs, and accepts null options.
    check(unsafe { libc::mount(source.as_ptr(), target.as_ptr(), kind.as_ptr(), flags, options) })
        .map(drop)
}

pub fn bring_loopback_up() -> io::Result<()> {
    let socket = socket::open(libc::AF_INET, libc::SOCK_DGRAM, 0)?;
    // An ifreq: sixteen bytes of name, then the flags.
    let mut request = [0u8; size_of::<libc::ifreq>()];
    request[..2].copy_from_slice(b"lo");
    request[16..18].copy_from_slice(&(libc::IFF_UP as u16).to_ne_bytes());
    // SAFETY: the kernel copies one ifreq, the size of `request`.
    check(unsafe { libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS as _, request.as_ptr()) })
        .map(drop)
}

/// The mount table of this process's namespace.
pub struct Mounts(File);

impl Mounts {
    pub fn watch() -> io::Result<Self> {
        File::open("/proc/self/mountinfo").map(Self)
    }

    /// Since the last call, as proc_pid_mounts(5) describes.
    pub fn have_changed(&self) -> bool {
        let mut polled = libc::pollfd { fd: self.0.as_raw_fd(), events: libc::POLLPRI, revents: 0 };
        // SAFETY: the kernel reads and writes one pollfd, which outlives the call.
        unsafe { libc::poll(&mut polled, 1, 0) != 0 }
    }
}
