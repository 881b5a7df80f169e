//! The request to stop the current turn, and waits that end when it is raised.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, IntoRawFd};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::{check, owned};

static RAISED: AtomicBool = AtomicBool::new(false);
/// An eventfd that is readable while the interrupt is raised. It is never closed.
static WAKER: AtomicI32 = AtomicI32::new(-1);

/// Lets [`raise`] wake threads that are waiting. Call it once, before any signal handler is set.
pub fn prepare() -> io::Result<()> {
    // SAFETY: eventfd takes only integers.
    let waker = owned(unsafe { libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK) })?;
    WAKER.store(waker.into_raw_fd(), SeqCst);
    Ok(())
}

/// Safe to call from a signal handler.
pub fn raise() {
    RAISED.store(true, SeqCst);
    // SAFETY: takes only integers, and the descriptor is ours or -1.
    unsafe { libc::eventfd_write(WAKER.load(SeqCst), 1) };
}

pub fn clear() {
    RAISED.store(false, SeqCst);
    let mut count = 0;
    // SAFETY: the kernel writes one u64 to `count`, which outlives the call.
    unsafe { libc::eventfd_read(WAKER.load(SeqCst), &mut count) };
}

pub fn is_raised() -> bool {
    RAISED.load(SeqCst)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Woken {
    /// The descriptor at this index is ready, or has closed.
    Ready(usize),
    TimedOut,
    Interrupted,
}

/// Waits for input on any of `sources`. With none, it is a sleep that an interrupt ends.
pub fn wait_readable(sources: &[BorrowedFd], timeout: Option<Duration>) -> io::Result<Woken> {
    wait(sources, libc::POLLIN, timeout)
}

pub fn wait_writable(sink: BorrowedFd, timeout: Option<Duration>) -> io::Result<Woken> {
    wait(&[sink], libc::POLLOUT, timeout)
}

fn wait(fds: &[BorrowedFd], events: i16, timeout: Option<Duration>) -> io::Result<Woken> {
    let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let mut polled: Vec<_> =
        fds.iter().map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events, revents: 0 }).collect();
    polled.push(libc::pollfd { fd: WAKER.load(SeqCst), events: libc::POLLIN, revents: 0 });
    while !is_raised() {
        let millis = deadline.map_or(-1, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            i32::try_from(left.as_micros().div_ceil(1000)).unwrap_or(i32::MAX)
        });
        // SAFETY: the pointer and count describe `polled`, which outlives the call.
        match check(unsafe { libc::poll(polled.as_mut_ptr(), polled.len() as _, millis) }) {
            Ok(0) => return Ok(Woken::TimedOut),
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
        let ready = polled.iter().take(fds.len()).position(|entry| entry.revents != 0);
        if let Some(index) = ready.filter(|_| !is_raised()) {
            return Ok(Woken::Ready(index));
        }
    }
    Ok(Woken::Interrupted)
}
