//! The one place that writes. Output is appended, and so stays in the scrollback.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, OnceLock};

use super::Text;
use crate::sys::{interrupt, tty};

static STDOUT_FAILURE: OnceLock<io::Error> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stream {
    Out,
    Err,
    /// The controlling terminal.
    Tty,
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        static OUT: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
        static ERR: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
        match self {
            Self::Out => *OUT,
            Self::Err => *ERR,
            Self::Tty => tty::terminal().is_some(),
        }
    }

    /// The width to wrap at: that of the window, and no limit for a file or a pipe.
    pub fn columns(self) -> usize {
        match self {
            Self::Out if self.is_terminal() => tty::size(io::stdout()).columns,
            Self::Err if self.is_terminal() => tty::size(io::stderr()).columns,
            Self::Tty => tty::terminal().map_or(usize::MAX, |file| tty::size(file).columns),
            _ => usize::MAX,
        }
    }

    fn is_coloured(self) -> bool {
        static WANTED: LazyLock<bool> =
            LazyLock::new(|| env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()));
        self.is_terminal() && *WANTED && !is_dumb()
    }

    fn send(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Out => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Self::Err => io::stderr().write_all(bytes),
            Self::Tty => tty::terminal().ok_or(io::ErrorKind::NotFound)?.write_all(bytes),
        }
    }
}

pub(super) fn is_dumb() -> bool {
    static DUMB: LazyLock<bool> =
        LazyLock::new(|| env::var_os("TERM").is_some_and(|t| t == "dumb"));
    *DUMB
}

/// Why stdout stopped taking output, if it did.
pub fn stdout_failure() -> Option<&'static io::Error> {
    STDOUT_FAILURE.get()
}

pub(super) fn write_lines(stream: Stream, text: &Text) {
    let end = if text.ends_line() { "" } else { "\n" };
    write(stream, (text.render(stream.is_coloured()) + end).as_bytes());
}

/// When stdout fails, nobody is reading: the turn is interrupted, and the exit code tells.
pub(super) fn write(stream: Stream, bytes: &[u8]) {
    if let (Stream::Out, Err(error)) = (stream, stream.send(bytes)) {
        STDOUT_FAILURE.get_or_init(|| error);
        interrupt::raise();
    }
}

pub(super) fn show(stream: Stream, text: &Text) -> io::Result<()> {
    stream.send(text.render(stream.is_coloured()).as_bytes())
}
