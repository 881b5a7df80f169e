//! TCP whose every wait ends at a deadline or on an interrupt.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::Host;
use crate::error::{Error, Exit, Result};
use crate::sys::interrupt::{self, Woken};

pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// How long an address may keep the host's next one waiting.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(3);

thread_local! {
    /// When this thread's reads and writes give up. ureq's own timeouts are fixed once a request
    /// is sent, and a stream's deadline has to move as the stream advances.
    pub static DEADLINE: Cell<Instant> = Cell::new(Instant::now());
}

pub fn connect(host: &Host, addresses: &[IpAddr], port: u16, end: Instant) -> Result<TcpStream> {
    let mut first_cause = None;
    for (position, &ip) in addresses.iter().enumerate() {
        let limit = if position + 1 < addresses.len() { ATTEMPT_TIMEOUT } else { CONNECT_TIMEOUT };
        match on_thread(end, move || TcpStream::connect_timeout(&(ip, port).into(), limit)) {
            Ok(stream) => return Ok(stream),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    let cause = first_cause.unwrap_or(ErrorKind::AddrNotAvailable.into());
    Err(failure(format_args!("connect to {host}:{port}"), &cause))
}

/// Runs a call that cannot be interrupted, and leaves it behind if the wait for it ends first.
pub fn on_thread<T: Send + 'static>(
    end: Instant,
    call: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    let left = time_left(end)?;
    let (finished, running) = io::pipe()?;
    let worker = thread::Builder::new().spawn(move || {
        let _closed_on_return = running;
        call()
    })?;
    require_ready(interrupt::wait_readable(&[finished.as_fd()], Some(left))?)?;
    worker.join().map_err(|_| ErrorKind::Other)?
}

pub fn failure(step: impl Display, cause: &dyn Display) -> Error {
    if interrupt::is_raised() {
        return Error::interrupted();
    }
    Exit::Unavailable.error(format!("cannot {step}: {cause}"))
}

/// A non-blocking stream, read and written as a blocking one until [`DEADLINE`].
pub struct Socket(pub Arc<TcpStream>);

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let left = time_left(DEADLINE.get())?;
            require_ready(interrupt::wait_readable(&[self.0.as_fd()], Some(left))?)?;
            match self.0.as_ref().read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => return result,
            }
        }
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            let left = time_left(DEADLINE.get())?;
            match self.0.as_ref().write(bytes).map_err(|error| (error.kind(), error)) {
                Err((ErrorKind::WouldBlock, _)) => {}
                // A server may refuse a large request and hang up before all of it is sent. The
                // next read finds its answer, or else the closed connection.
                Err((ErrorKind::BrokenPipe | ErrorKind::ConnectionReset, _)) => {
                    return Ok(bytes.len());
                }
                result => return result.map_err(|(_, error)| error),
            }
            require_ready(interrupt::wait_writable(self.0.as_fd(), Some(left))?)?;
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn time_left(end: Instant) -> io::Result<Duration> {
    if interrupt::is_raised() {
        require_ready(Woken::Interrupted)?;
    }
    Ok(end.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?)
}

fn require_ready(woken: Woken) -> io::Result<()> {
    match woken {
        Woken::Ready(_) => Ok(()),
        Woken::TimedOut => Err(ErrorKind::TimedOut.into()),
        // Not `ErrorKind::Interrupted`, which std and rustls answer by trying again.
        Woken::Interrupted => Err(io::Error::other("interrupted")),
    }
}
