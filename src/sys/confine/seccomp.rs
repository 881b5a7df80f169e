//! Installing seccomp filters, and answering the calls that they hand to a supervisor.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};

use libc::{c_long, c_ulong, sock_filter};

use super::patiently;
use crate::sys::{check, owned};

fn load(program: &[sock_filter], flags: c_ulong) -> io::Result<c_long> {
    let len = program.len().try_into().map_err(io::Error::other)?;
    let program = libc::sock_fprog { len, filter: program.as_ptr().cast_mut() };
    // Without SPEC_ALLOW, kernels before 5.16 slow filtered processes down with mitigations.
    let (mode, flags) =
        (libc::SECCOMP_SET_MODE_FILTER, flags | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW);
    // SAFETY: the kernel copies `len` instructions from the slice, and never writes to it.
    check(unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &program) })
}

pub fn install(program: &[sock_filter]) -> io::Result<()> {
    load(program, 0).map(drop)
}

/// Returns the listener. Once it has received a call, only a fatal signal can interrupt that call,
/// so nothing that the supervisor did is done a second time by a restart.
pub fn install_supervised(program: &[sock_filter]) -> io::Result<OwnedFd> {
    let flags =
        libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV;
    owned(load(program, flags)?)
}

pub struct Listener(pub OwnedFd);

impl Listener {
    pub fn new(fd: OwnedFd) -> Self {
        const SYNC_WAKE_UP: c_ulong = 1;
        // SAFETY: takes only integers. It is a matter of speed, which Linux before 6.6 refuses.
        unsafe { libc::ioctl(fd.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP) };
        Self(fd)
    }

    pub fn receive(&self) -> io::Result<libc::seccomp_notif> {
        // SAFETY: the struct holds only integers, and the kernel wants it zeroed.
        let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        let request = libc::SECCOMP_IOCTL_NOTIF_RECV;
        // SAFETY: the kernel writes one seccomp_notif, whose size is part of the request's number.
        patiently(|| unsafe { libc::ioctl(self.0.as_raw_fd(), request, &mut call) })?;
        Ok(call)
    }

    pub fn finish(&self, id: u64, result: io::Result<i32>) {
        let (val, error) = match result {
            Ok(value) => (value.into(), 0),
            Err(error) => (0, -error.raw_os_error().unwrap_or(libc::EIO)),
        };
        self.respond(libc::seccomp_notif_resp { id, val, error, flags: 0 });
    }

    /// Lets the kernel run the call, with whatever its pointers lead to by then.
    pub fn resume(&self, id: u64) {
        let flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
        self.respond(libc::seccomp_notif_resp { id, val: 0, error: 0, flags });
    }

    fn respond(&self, response: libc::seccomp_notif_resp) {
        // SAFETY: the kernel reads one seccomp_notif_resp. It fails only if the caller has died.
        unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &response) };
    }

    /// Gives the caller a copy of `fd`, and returns its number there.
    pub fn give(&self, id: u64, fd: BorrowedFd, cloexec: bool) -> io::Result<i32> {
        let gift = libc::seccomp_notif_addfd {
            id,
            flags: 0,
            srcfd: fd.as_raw_fd().cast_unsigned(),
            newfd: 0,
            newfd_flags: if cloexec { libc::O_CLOEXEC.cast_unsigned() } else { 0 },
        };
        // SAFETY: the kernel reads one seccomp_notif_addfd, which outlives the call.
        check(unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_ADDFD, &gift) })
    }
}
