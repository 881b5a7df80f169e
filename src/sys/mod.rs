//! Every `unsafe` block and libc call, behind safe functions.

pub mod confine;
pub mod fs;
pub mod interrupt;
pub mod resolver;
pub mod secret;
pub mod signal;
pub mod tty;
pub mod watch;

use std::ffi::{CString, OsStr};
use std::io::{self, PipeReader, Read};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;

/// Turns a call's `-1` into the error that it stands for.
fn check<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Takes ownership of the descriptor that a call returned. Pass nothing else: this is private to
/// `sys` because a descriptor with another owner would be closed twice.
fn owned(result: impl Into<i64>) -> io::Result<OwnedFd> {
    let fd = i32::try_from(check(result.into())?).map_err(io::Error::other)?;
    // SAFETY: the kernel has just made this descriptor, and nothing else knows its number.
    Ok(unsafe { OwnedFd::from_raw_fd(fd) })
}

fn c_string(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

pub fn user_id() -> u32 {
    // SAFETY: geteuid takes no arguments and cannot fail.
    unsafe { libc::geteuid() }
}

/// Fills `bytes` from the kernel's generator, which needs no `/dev`.
pub fn fill_random(mut bytes: &mut [u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        // SAFETY: the kernel writes at most `len` bytes, all inside the borrowed slice.
        let filled = check(unsafe { libc::getrandom(bytes.as_mut_ptr().cast(), bytes.len(), 0) })?;
        bytes = &mut bytes[filled.unsigned_abs()..];
    }
    Ok(())
}

/// Reads what a pipe holds now, without waiting for more.
pub fn take_buffered(pipe: &PipeReader) -> io::Result<Vec<u8>> {
    let mut held: libc::c_int = 0;
    // SAFETY: FIONREAD writes one int to `held`, which outlives the call.
    check(unsafe { libc::ioctl(pipe.as_raw_fd(), libc::FIONREAD, &mut held) })?;
    let mut bytes = Vec::new();
    pipe.take(held.unsigned_abs().into()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where `needle` first occurs in `haystack`, in linear time.
pub fn find(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    let (start, wanted) = (haystack.as_ptr(), needle.as_ptr());
    // SAFETY: each pointer comes with the length of its own slice, and memmem only reads them.
    let found = unsafe { libc::memmem(start.cast(), haystack.len(), wanted.cast(), needle.len()) };
    (!found.is_null()).then(|| found.addr() - start.addr())
}
