//! Signals. While a [`Catching`] exists, SIGINT, SIGTERM and SIGHUP raise the interrupt, so that
//! the turn can record how it ended. Otherwise they end belay. Either way the terminal is restored.

use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};

use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, c_int};

use super::{check, interrupt, owned, tty};

/// This many signals in a row end belay even during a turn, in case the turn is stuck.
const INSISTENCE: usize = 4;

static CATCHERS: AtomicUsize = AtomicUsize::new(0);
static UNHEEDED: AtomicUsize = AtomicUsize::new(0);
static ENDING: AtomicI32 = AtomicI32::new(0);
static SUSPENSIONS: AtomicUsize = AtomicUsize::new(0);
static REDRAW: OnceLock<OwnedFd> = OnceLock::new();

pub fn install() -> io::Result<()> {
    interrupt::prepare()?;
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP] {
        // What the parent ignored stays ignored: that is how nohup works.
        if set(signal, handler())? == SIG_IGN {
            set(signal, SIG_IGN)?;
        }
    }
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        tty::restore();
        report(panic);
    }));
    Ok(())
}

#[must_use]
pub struct Catching(());

pub fn catch() -> Catching {
    CATCHERS.fetch_add(1, SeqCst);
    Catching(())
}

impl Drop for Catching {
    fn drop(&mut self) {
        CATCHERS.fetch_sub(1, SeqCst);
    }
}

/// The SIGTERM or SIGHUP that was caught. Unlike SIGINT, it ends the chat along with the turn.
pub fn ending() -> Option<u8> {
    u8::try_from(ENDING.load(SeqCst)).ok().filter(|&signal| signal != 0)
}

/// Suspends the job, as Ctrl-Z does.
pub fn suspend() {
    // SAFETY: kill takes only integers.
    unsafe { libc::kill(0, SIGTSTP) };
}

/// How often belay was suspended. When this changes, a shell has written to the screen.
pub fn suspensions() -> usize {
    SUSPENSIONS.load(SeqCst)
}

/// Readable from when the window changes size, or belay resumes, until [`redrawn`].
pub fn redraw_requests() -> io::Result<BorrowedFd<'static>> {
    if let Some(requests) = REDRAW.get() {
        return Ok(requests.as_fd());
    }
    // SAFETY: eventfd takes only integers.
    let made = owned(unsafe { libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK) })?;
    set(SIGWINCH, handler())?;
    Ok(REDRAW.get_or_init(|| made).as_fd())
}

pub fn redrawn() {
    if let Some(requests) = REDRAW.get() {
        // SAFETY: the kernel writes one u64, to a temporary that outlives the call.
        unsafe { libc::eventfd_read(requests.as_raw_fd(), &mut 0) };
    }
}

fn handler() -> libc::sighandler_t {
    handle as extern "C" fn(c_int) as libc::sighandler_t
}

/// Returns the previous disposition.
fn set(signal: c_int, disposition: libc::sighandler_t) -> io::Result<libc::sighandler_t> {
    // SAFETY: a sigaction holds integers and an optional function, for which zero is valid.
    let mut action: libc::sigaction = unsafe { std::mem::zeroed() };
    let mut previous = action;
    action.sa_sigaction = disposition;
    // NODEFER lets the handler raise its own signal again, with the default effect.
    action.sa_flags = libc::SA_RESTART | libc::SA_NODEFER;
    // SAFETY: both structs outlive the call. The disposition is a constant or `handle`, which
    // takes no lock and does not allocate.
    check(unsafe { libc::sigaction(signal, &action, &mut previous) })?;
    Ok(previous.sa_sigaction)
}

extern "C" fn handle(signal: c_int) {
    let errno = io::Error::last_os_error().raw_os_error().unwrap_or(0);
    match signal {
        SIGWINCH => request_redraw(),
        SIGTSTP => {
            take_default_effect(signal);
            let _ = set(signal, handler());
            SUSPENSIONS.fetch_add(1, SeqCst);
            tty::resume();
            request_redraw();
        }
        SIGINT | SIGTERM | SIGHUP if CATCHERS.load(SeqCst) > 0 && !is_insistent() => {
            if signal != SIGINT {
                ENDING.store(signal, SeqCst);
            }
            interrupt::raise();
        }
        _ => {
            take_default_effect(signal);
            // SAFETY: _exit takes an integer. Only a container's first process gets here, since
            // the kernel spares it the default effect.
            unsafe { libc::_exit(128 + signal) }
        }
    }
    // SAFETY: __errno_location takes no arguments and cannot fail.
    let location = unsafe { libc::__errno_location() };
    // SAFETY: it points to this thread's errno, which the interrupted code may be about to read.
    unsafe { *location = errno };
}

fn is_insistent() -> bool {
    if !interrupt::is_raised() {
        UNHEEDED.store(0, SeqCst);
    }
    UNHEEDED.fetch_add(1, SeqCst) + 1 >= INSISTENCE
}

fn take_default_effect(signal: c_int) {
    tty::restore();
    let _ = set(signal, SIG_DFL);
    // SAFETY: raise takes only an integer.
    unsafe { libc::raise(signal) };
}

fn request_redraw() {
    if let Some(requests) = REDRAW.get() {
        // SAFETY: takes only integers, and the descriptor is never closed.
        unsafe { libc::eventfd_write(requests.as_raw_fd(), 1) };
    }
}
