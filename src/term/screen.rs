//! The one place that writes. Output is appended, and so stays in the scrollback. Below it may be a
//! live area, for the spinner or the line being edited, which is the only part ever redrawn.

use std::env;
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, OnceLock};

use super::Text;
use crate::sys::tty::{self, Size};
use crate::sys::{interrupt, signal};
use crate::threads::lock;

const ERASE_ROW: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";
/// Between these, a terminal that knows them shows nothing half drawn.
const FRAME: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

static STDOUT_FAILURE: OnceLock<io::Error> = OnceLock::new();
static LIVE: Mutex<Live> =
    Mutex::new(Live { drawn: Vec::new(), cursor: (0, 0), columns: 0, suspensions: 0, pauses: 0 });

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

    pub(super) fn render(self, text: &Text) -> String {
        static WANTED: LazyLock<bool> =
            LazyLock::new(|| env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()));
        text.render(self.is_terminal() && *WANTED && !is_dumb())
    }

    fn send(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Out => send(io::stdout().lock(), bytes),
            Self::Err => send(io::stderr().lock(), bytes),
            Self::Tty => send(tty::terminal().ok_or(io::ErrorKind::NotFound)?, bytes),
        }
    }
}

/// `write_all` and `flush`, for a sink that another program may have made non-blocking.
fn send(mut sink: impl Write, mut bytes: &[u8]) -> io::Result<()> {
    loop {
        let outcome = if bytes.is_empty() { sink.flush().map(|()| 0) } else { sink.write(bytes) };
        match outcome {
            Ok(0) if bytes.is_empty() => return Ok(()),
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(written) => bytes = &bytes[written..],
            Err(error) if matches!(error.kind(), WouldBlock | Interrupted) => {
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
            Err(error) => return Err(error),
        }
    }
}

pub(super) fn is_dumb() -> bool {
    static DUMB: LazyLock<bool> =
        LazyLock::new(|| env::var_os("TERM").is_none_or(|name| name == "dumb"));
    *DUMB
}

/// Whether there can be a live area. Not in a pipeline, whose other programs share the screen.
pub fn can_redraw() -> bool {
    Stream::Out.is_terminal() && !is_dumb() && tty::is_foreground(io::stdout())
}

/// Why stdout stopped taking output, if it did.
pub fn stdout_failure() -> Option<&'static io::Error> {
    STDOUT_FAILURE.get()
}

pub(super) fn write_lines(stream: Stream, text: &Text) {
    write(stream, stream.render(&text.clone().ended()).as_bytes());
}

/// When stdout fails, nobody is reading: the turn is interrupted, and the exit code tells.
pub(super) fn write(stream: Stream, bytes: &[u8]) {
    if let (Stream::Out, Err(error)) = (stream, append(stream, bytes)) {
        STDOUT_FAILURE.get_or_init(|| error);
        interrupt::raise();
    }
}

/// Writes to the controlling terminal, and says if that failed.
pub(super) fn show(text: &Text) -> io::Result<()> {
    append(Stream::Tty, Stream::Tty.render(text).as_bytes())
}

/// Output takes the place of the live area, which comes back below it with the next frame.
fn append(stream: Stream, bytes: &[u8]) -> io::Result<()> {
    let mut live = lock(&LIVE);
    if !live.drawn.is_empty() && !bytes.is_empty() && stream.is_terminal() {
        live.draw(&Text::new(), &[], None);
    }
    stream.send(bytes)
}

/// Appends `finished` lines to stdout and draws `rows` below them, as one frame. Rows are cut to
/// the window. The cursor goes to the given row and column, or else to the start of the last row.
pub(super) fn frame(finished: &Text, rows: &[Text], cursor: Option<(usize, usize)>) {
    let mut live = lock(&LIVE);
    let rows = if live.pauses > 0 { &[] } else { rows };
    live.draw(finished, rows, cursor);
}

pub(super) fn erase() {
    frame(&Text::new(), &[], None);
}

pub(super) fn clear() {
    let mut live = lock(&LIVE);
    (live.drawn, live.cursor) = (Vec::new(), (0, 0));
    let _ = Stream::Out.send(b"\x1b[H\x1b[2J");
}

/// While this exists there is no live area, so nothing can move or cover a question.
pub(super) struct Pause(());

pub(super) fn pause() -> Pause {
    let mut live = lock(&LIVE);
    live.pauses += 1;
    live.draw(&Text::new(), &[], None);
    Pause(())
}

impl Drop for Pause {
    fn drop(&mut self) {
        lock(&LIVE).pauses -= 1;
    }
}

struct Live {
    drawn: Vec<Text>,
    /// The row and column within `drawn`.
    cursor: (usize, usize),
    /// The window's width and the count of suspensions when `drawn` was drawn.
    columns: usize,
    suspensions: usize,
    pauses: usize,
}

impl Live {
    fn draw(&mut self, finished: &Text, rows: &[Text], cursor: Option<(usize, usize)>) {
        if self.drawn.is_empty() && rows.is_empty() && finished.is_empty() {
            return;
        }
        let Size { columns, rows: height } = tty::size(io::stdout());
        // A row that has scrolled off cannot be erased, and neither can one that wraps unasked.
        let hidden = rows.len().saturating_sub(height.max(2) - 1);
        let rows: Vec<_> = rows[hidden..].iter().map(|row| row.fit(columns)).collect();
        let (row, column) = cursor.unwrap_or((hidden + rows.len().saturating_sub(1), 0));
        let cursor = (row.saturating_sub(hidden), column);
        if self.suspensions != signal::suspensions() {
            (self.drawn, self.cursor, self.suspensions) = (vec![], (0, 0), signal::suspensions());
        }
        let is_intact = columns == self.columns && finished.is_empty();
        if is_intact && rows == self.drawn && cursor == self.cursor {
            return;
        }
        let mut out = format!("{}\r{}", FRAME[0], up(self.rows_above_cursor(columns)));
        if !is_intact {
            // Rows are erased one by one: some terminals take erasing all from the top left
            // corner as clearing the screen, and copy the live area to the scrollback.
            out += &format!("{ERASE_ROW}\x1b[C{ERASE_BELOW}\r{}", Stream::Out.render(finished));
        }
        for (at, row) in rows.iter().enumerate() {
            out += if at > 0 { "\r\n" } else { "" };
            if !is_intact || self.drawn.get(at) != Some(row) {
                out += &format!("{ERASE_ROW}{}", Stream::Out.render(row));
            }
        }
        if is_intact && rows.is_empty() {
            out += &format!("{ERASE_ROW}\x1b[C{ERASE_BELOW}");
        } else if is_intact && rows.len() < self.drawn.len() {
            out += &format!("\r\n{ERASE_BELOW}{}", up(1));
        }
        out += &format!("\r{}", up(rows.len().saturating_sub(cursor.0 + 1)));
        if cursor.1 > 0 {
            out += &format!("\x1b[{}C", cursor.1);
        }
        let _ = Stream::Out.send((out + FRAME[1]).as_bytes());
        (self.drawn, self.cursor, self.columns) = (rows, cursor, columns);
    }

    /// When a window narrows, the terminal wraps the rows that no longer fit.
    fn rows_above_cursor(&self, columns: usize) -> usize {
        let above = self.drawn.iter().take(self.cursor.0);
        above.map(|row| row.width().div_ceil(columns).max(1)).sum::<usize>()
            + self.cursor.1 / columns
    }
}

fn up(rows: usize) -> String {
    if rows == 0 { String::new() } else { format!("\x1b[{rows}A") }
}
