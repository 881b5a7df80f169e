//! Passing descriptors, and the socket calls that the supervisor makes for a command.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};

use libc::c_int;

use super::patiently;
use crate::sys::{check, owned};

const MAX_PASSED: usize = 8;

/// A control message with descriptors. They follow the header directly, as its size is aligned.
#[repr(C)]
struct Passed {
    header: libc::cmsghdr,
    fds: [c_int; MAX_PASSED],
}

fn empty_message() -> (libc::msghdr, Passed) {
    // SAFETY: both hold only integers and raw pointers, for which zero is valid.
    unsafe { std::mem::zeroed() }
}

/// Sends some of `bytes`, with all of `fds`.
pub fn send(socket: BorrowedFd, bytes: &[u8], fds: &[BorrowedFd]) -> io::Result<usize> {
    let (mut message, mut passed) = empty_message();
    let slots = passed.fds.get_mut(..fds.len()).ok_or(io::ErrorKind::InvalidInput)?;
    slots.iter_mut().zip(fds).for_each(|(slot, fd)| *slot = fd.as_raw_fd());
    let length = size_of::<libc::cmsghdr>() + size_of_val(slots);
    passed.header.cmsg_len = length as _;
    (passed.header.cmsg_level, passed.header.cmsg_type) = (libc::SOL_SOCKET, libc::SCM_RIGHTS);
    let mut data = libc::iovec { iov_base: bytes.as_ptr().cast_mut().cast(), iov_len: bytes.len() };
    (message.msg_iov, message.msg_iovlen) = (&mut data, 1);
    (message.msg_control, message.msg_controllen) = ((&raw mut passed).cast(), length as _);
    // SAFETY: the message points to `bytes` and `passed` with their true lengths; both are only read.
    patiently(|| unsafe { libc::sendmsg(socket.as_raw_fd(), &message, libc::MSG_NOSIGNAL) })
        .map(isize::unsigned_abs)
}

/// Fills `buffer`, unless the peer closes first, and returns the descriptors that came with it.
pub fn receive(socket: BorrowedFd, buffer: &mut [u8]) -> io::Result<(usize, Vec<OwnedFd>)> {
    let (mut message, mut passed) = empty_message();
    let mut data = libc::iovec { iov_base: buffer.as_mut_ptr().cast(), iov_len: buffer.len() };
    (message.msg_iov, message.msg_iovlen) = (&mut data, 1);
    message.msg_control = (&raw mut passed).cast();
    message.msg_controllen = size_of::<Passed>() as _;
    let flags = libc::MSG_CMSG_CLOEXEC | libc::MSG_WAITALL;
    // SAFETY: the kernel writes within `buffer` and `passed`, whose lengths the message gives.
    let length = patiently(|| unsafe { libc::recvmsg(socket.as_raw_fd(), &mut message, flags) })?;
    let filled = match passed.header.cmsg_type {
        libc::SCM_RIGHTS => (passed.header.cmsg_len as u32 as usize) - size_of::<libc::cmsghdr>(),
        _ => 0,
    };
    let fds = passed.fds.into_iter().take(filled / size_of::<c_int>()).map(owned);
    Ok((length.unsigned_abs(), fds.collect::<io::Result<_>>()?))
}

pub fn open(family: c_int, kind: c_int, protocol: c_int) -> io::Result<OwnedFd> {
    // SAFETY: socket takes only integers.
    owned(unsafe { libc::socket(family, kind | libc::SOCK_CLOEXEC, protocol) })
}

pub fn open_pair(kind: c_int) -> io::Result<[OwnedFd; 2]> {
    let (mut fds, kind) = ([-1; 2], kind | libc::SOCK_CLOEXEC);
    // SAFETY: the kernel writes two integers to `fds`.
    check(unsafe { libc::socketpair(libc::AF_UNIX, kind, 0, fds.as_mut_ptr()) })?;
    Ok([owned(fds[0])?, owned(fds[1])?])
}

/// Ties a socket to the loopback device. Undoing that takes a capability.
pub fn tie_to_loopback(socket: BorrowedFd) -> io::Result<()> {
    let (fd, name) = (socket.as_raw_fd(), c"lo".as_ptr().cast());
    // SAFETY: the kernel reads the two bytes of the name.
    check(unsafe { libc::setsockopt(fd, libc::SOL_SOCKET, libc::SO_BINDTODEVICE, name, 2) })
        .map(drop)
}

pub fn is_blocking(socket: BorrowedFd) -> io::Result<bool> {
    // SAFETY: F_GETFL takes only integers.
    Ok(check(unsafe { libc::fcntl(socket.as_raw_fd(), libc::F_GETFL) })? & libc::O_NONBLOCK == 0)
}

/// A number that no other socket has had since the machine started.
pub fn cookie(socket: BorrowedFd) -> io::Result<u64> {
    const SO_COOKIE: c_int = 57;
    let (mut cookie, mut size) = (0u64, 8);
    let (fd, value) = (socket.as_raw_fd(), (&raw mut cookie).cast());
    // SAFETY: the kernel writes at most `size` bytes, the size of `cookie`.
    check(unsafe { libc::getsockopt(fd, libc::SOL_SOCKET, SO_COOKIE, value, &mut size) })?;
    Ok(cookie)
}

/// `address` holds the bytes of a `sockaddr`, here and below.
pub fn connect(socket: BorrowedFd, address: &[u8]) -> io::Result<()> {
    let (start, length) = (address.as_ptr().cast(), address.len() as _);
    // SAFETY: the kernel copies `length` bytes from the slice, and needs no alignment.
    check(unsafe { libc::connect(socket.as_raw_fd(), start, length) }).map(drop)
}

pub fn bind(socket: BorrowedFd, address: &[u8]) -> io::Result<()> {
    let (start, length) = (address.as_ptr().cast(), address.len() as _);
    // SAFETY: the kernel copies `length` bytes from the slice, and needs no alignment.
    check(unsafe { libc::bind(socket.as_raw_fd(), start, length) }).map(drop)
}
