//! Terminal modes, kept where a signal handler or the panic hook can undo them.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};

use super::{check, owned};

/// The controlling terminal, and its settings before belay changed any.
static TERMINAL: OnceLock<Option<(File, libc::termios)>> = OnceLock::new();
/// These two differ while belay is suspended or in the background.
static WANTED: AtomicU8 = AtomicU8::new(Mode::Original as u8);
static APPLIED: AtomicU8 = AtomicU8::new(Mode::Original as u8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Original,
    /// The kernel edits and echoes one line.
    Line,
    /// The same, without echo.
    Unseen,
    /// Key by key, with pastes bracketed. Ctrl-C and Ctrl-Z still send signals.
    Watching,
    /// Key by key, with pastes bracketed. Ctrl-C and Ctrl-Z are keys.
    Editing,
    /// Key by key, on the alternate screen.
    Paging,
    /// Every byte passes unchanged, both ways.
    Raw,
}

impl Mode {
    fn from_stored(number: u8) -> Self {
        use Mode::{Editing, Line, Original, Paging, Raw, Unseen, Watching};
        let changed = [Line, Unseen, Watching, Editing, Paging, Raw];
        changed.into_iter().find(|&mode| mode as u8 == number).unwrap_or(Original)
    }

    /// What to send the terminal on entering this mode, and on leaving it.
    fn requests(self) -> (&'static [u8], &'static [u8]) {
        match self {
            Self::Watching | Self::Editing => (b"\x1b[?2004h", b"\x1b[?2004l"),
            Self::Paging => (b"\x1b[?1049h", b"\x1b[?1049l"),
            _ => (b"", b""),
        }
    }

    fn adjust(self, mut settings: libc::termios) -> libc::termios {
        use libc::{ECHO, ICANON, ICRNL, IEXTEN, ISIG, IXON};
        match self {
            Self::Original => {}
            Self::Line | Self::Unseen => {
                let echo = if self == Self::Line { ECHO } else { 0 };
                settings.c_lflag = settings.c_lflag & !ECHO | ICANON | ISIG | echo;
                settings.c_iflag |= ICRNL;
            }
            Self::Watching | Self::Editing | Self::Paging => {
                let signals = if self == Self::Watching { ISIG } else { 0 };
                settings.c_lflag = settings.c_lflag & !(ECHO | ICANON | IEXTEN | ISIG) | signals;
                settings.c_iflag &= !(ICRNL | IXON);
                (settings.c_cc[libc::VMIN], settings.c_cc[libc::VTIME]) = (1, 0);
            }
            // SAFETY: cfmakeraw only edits the struct, which is initialised and ours.
            Self::Raw => unsafe { libc::cfmakeraw(&mut settings) },
        }
        settings
    }
}

/// The controlling terminal, if there is one.
pub fn terminal() -> Option<&'static File> {
    let open = || {
        let file = OpenOptions::new().read(true).write(true).open("/dev/tty").ok()?;
        let mut settings = MaybeUninit::<libc::termios>::zeroed();
        // SAFETY: tcgetattr writes one termios, and `settings` has room for one.
        check(unsafe { libc::tcgetattr(file.as_raw_fd(), settings.as_mut_ptr()) }).ok()?;
        // SAFETY: a termios holds only integers, and every byte was zeroed or written above.
        Some((file, unsafe { settings.assume_init() }))
    };
    TERMINAL.get_or_init(open).as_ref().map(|(file, _)| file)
}

/// Puts the previous mode back when dropped.
#[must_use]
pub struct ModeGuard(Mode);

pub fn enter(mode: Mode) -> io::Result<ModeGuard> {
    terminal().ok_or(io::ErrorKind::NotFound)?;
    let guard = ModeGuard(Mode::from_stored(WANTED.swap(mode as u8, SeqCst)));
    apply(mode).map(|()| guard)
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        WANTED.store(self.0 as u8, SeqCst);
        resume();
    }
}

pub fn mode() -> Mode {
    Mode::from_stored(APPLIED.load(SeqCst))
}

/// Leaves the terminal as belay found it. Safe to call from a signal handler.
pub(super) fn restore() {
    let _ = apply(Mode::Original);
}

/// Undoes [`restore`], after a suspension. Safe to call from a signal handler.
pub(super) fn resume() {
    let wanted = Mode::from_stored(WANTED.load(SeqCst));
    // A turn can go on in the background, where a change of mode would stop it.
    if wanted != Mode::Watching || terminal().is_some_and(is_foreground) {
        let _ = apply(wanted);
    }
}

fn apply(to: Mode) -> io::Result<()> {
    let from = Mode::from_stored(APPLIED.swap(to as u8, SeqCst));
    let Some(Some((file, original))) = TERMINAL.get().filter(|_| from != to) else { return Ok(()) };
    // SAFETY: tcsetattr reads one termios, which lives until the call returns.
    check(unsafe { libc::tcsetattr(file.as_raw_fd(), libc::TCSANOW, &to.adjust(*original)) })?;
    if from.requests() != to.requests() {
        (&*file).write_all(from.requests().1)?;
        (&*file).write_all(to.requests().0)?;
    }
    Ok(())
}

/// Discards what was typed and not yet read.
pub fn drop_input(terminal: &File) -> io::Result<()> {
    // SAFETY: tcflush takes only integers.
    check(unsafe { libc::tcflush(terminal.as_raw_fd(), libc::TCIFLUSH) }).map(drop)
}

/// False for a background job, which the kernel stops if it reads or changes modes.
pub fn is_foreground(terminal: impl AsFd) -> bool {
    // SAFETY: tcgetpgrp takes only an integer.
    let owner = unsafe { libc::tcgetpgrp(terminal.as_fd().as_raw_fd()) };
    // SAFETY: getpgrp takes no arguments and cannot fail.
    owner == unsafe { libc::getpgrp() }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// 80 by 24 for a terminal that does not say, such as a serial line.
pub fn size(terminal: impl AsFd) -> Size {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCGWINSZ writes one winsize, to `size`, which outlives the call.
    unsafe { libc::ioctl(terminal.as_fd().as_raw_fd(), libc::TIOCGWINSZ, &mut size) };
    let or = |told: u16, usual| if told == 0 { usual } else { usize::from(told) };
    Size { columns: or(size.ws_col, 80), rows: or(size.ws_row, 24) }
}

/// Also sends SIGWINCH to whatever runs on the terminal.
pub fn set_size(terminal: impl AsFd, size: Size) -> io::Result<()> {
    let [ws_row, ws_col] = [size.rows, size.columns].map(|n| u16::try_from(n).unwrap_or(u16::MAX));
    let size = libc::winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCSWINSZ reads one winsize, which outlives the call.
    check(unsafe { libc::ioctl(terminal.as_fd().as_raw_fd(), libc::TIOCSWINSZ, &size) }).map(drop)
}

/// A new pseudo-terminal: the end that belay keeps, and the end for a child.
pub fn open_pty(size: Size) -> io::Result<(File, File)> {
    let flags = libc::O_RDWR | libc::O_NOCTTY | libc::O_CLOEXEC;
    // SAFETY: posix_openpt takes only an integer.
    let ours = owned(unsafe { libc::posix_openpt(flags) })?;
    // SAFETY: unlockpt takes only an integer.
    check(unsafe { libc::unlockpt(ours.as_raw_fd()) })?;
    // SAFETY: TIOCGPTPEER takes the flags of the new descriptor, as an integer.
    let theirs = owned(unsafe { libc::ioctl(ours.as_raw_fd(), libc::TIOCGPTPEER, flags) })?;
    set_size(&ours, size)?;
    Ok((ours.into(), theirs.into()))
}
