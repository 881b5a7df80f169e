//! Turns what a terminal sends into keys, however it is split between reads.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::error::{Context, Error, Result};
use crate::sys::interrupt::{self, Woken};
use crate::sys::signal;

/// A larger paste is refused whole, rather than cut short.
pub const LONGEST_PASTE: usize = 8 << 20;
const LONGEST_SEQUENCE: usize = 32;
const QUIET: Duration = Duration::from_millis(600);
const PASTE_END: &[u8] = b"\x1b[201~";
/// With nothing after it for this long, an escape byte was the Esc key.
const ESCAPE_DELAY: Duration = Duration::from_millis(40);

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Char(char),
    /// Keys with a readline equivalent arrive as that: Home is `Ctrl('a')`, Tab is `Ctrl('i')`.
    Ctrl(char),
    Alt(char),
    Enter,
    Delete,
    Escape,
    Page {
        up: bool,
    },
    Paste(String),
    OversizedPaste,
}

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or of a character.
    held: Vec<u8>,
    /// Set inside a bracketed paste.
    paste: Option<Vec<u8>>,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Key> {
        bytes.iter().filter_map(|&byte| self.take(byte)).collect()
    }

    /// Says that nothing followed for a while.
    pub fn pause(&mut self) -> Option<Key> {
        self.holds_escape().then(|| {
            self.held.clear();
            Key::Escape
        })
    }

    fn holds_escape(&self) -> bool {
        self.held == b"\x1b"
    }

    fn take(&mut self, byte: u8) -> Option<Key> {
        if let Some(paste) = &mut self.paste {
            if paste.len() > LONGEST_PASTE + 2 * PASTE_END.len() {
                // Only the tail matters now, to find the end.
                paste.remove(paste.len() - PASTE_END.len());
            }
            paste.push(byte);
            let key = match paste.strip_suffix(PASTE_END)? {
                text if text.len() > LONGEST_PASTE => Key::OversizedPaste,
                text => Key::Paste(
                    String::from_utf8_lossy(text).replace("\r\n", "\n").replace('\r', "\n"),
                ),
            };
            self.paste = None;
            return Some(key);
        }
        if self.held.first().is_some_and(|first| !first.is_ascii()) && byte & 0xc0 != 0x80 {
            self.held.clear();
        }
        self.held.push(byte);
        let key = match self.held[..] {
            [0x1b] | [0x1b, b'[' | b'O'] => return None,
            [0x1b, 0x1b] => return self.held.pop().map(|_| Key::Escape),
            [0x1b, b'[', .., 0x20..=0x3f] if self.held.len() < LONGEST_SEQUENCE => return None,
            [0x1b, b'[', b'2', b'0', b'0', b'~'] => {
                self.paste = Some(Vec::new());
                None
            }
            [0x1b, b'[' | b'O', ref rest @ ..] => sequence(rest),
            [0x1b, b'\r' | b'\n'] => Some(Key::Char('\n')),
            [0x1b, 0x7f | 8] => Some(Key::Alt('\x7f')),
            [0x1b, letter] => Some(Key::Alt(letter.into())),
            [b'\r'] => Some(Key::Enter),
            [0x7f] => Some(Key::Ctrl('h')),
            [control @ ..0x20] => Some(Key::Ctrl(char::from(control + 0x40).to_ascii_lowercase())),
            _ => match str::from_utf8(&self.held) {
                Err(error) if error.error_len().is_none() => return None,
                text => text.ok().and_then(|text| text.chars().next()).map(Key::Char),
            },
        };
        self.held.clear();
        key
    }
}

/// What follows `ESC [` or `ESC O`.
fn sequence(rest: &[u8]) -> Option<Key> {
    Some(match rest {
        b"A" => Key::Ctrl('p'),
        b"B" => Key::Ctrl('n'),
        b"C" => Key::Ctrl('f'),
        b"D" => Key::Ctrl('b'),
        b"H" | b"1~" | b"7~" => Key::Ctrl('a'),
        b"F" | b"4~" | b"8~" => Key::Ctrl('e'),
        b"1;3C" | b"1;5C" => Key::Alt('f'),
        b"1;3D" | b"1;5D" => Key::Alt('b'),
        b"3~" => Key::Delete,
        b"3;3~" | b"3;5~" => Key::Alt('d'),
        b"5~" | b"6~" => Key::Page { up: rest == b"5~" },
        // Shift-Enter, on the terminals that tell it from Enter.
        b"13;2u" | b"27;2;13~" => Key::Char('\n'),
        _ => return None,
    })
}

/// Keys that were read and not yet used. Only the holder of [`keyboard`] reads the terminal.
#[derive(Default)]
pub(super) struct Keyboard {
    decoder: Decoder,
    pub(super) waiting: VecDeque<Key>,
    last_typed: Option<Instant>,
}

pub(super) static KEYBOARD: LazyLock<Mutex<Keyboard>> = LazyLock::new(Mutex::default);

pub(super) fn keyboard() -> MutexGuard<'static, Keyboard> {
    crate::threads::lock(&KEYBOARD)
}

impl Keyboard {
    /// Waits for keys, for a request to redraw, or for `timeout`.
    pub(super) fn wait(&mut self, terminal: &File, timeout: Option<Duration>) -> Result<()> {
        let sources = [terminal.as_fd(), signal::redraw_requests().cannot("watch the window")?];
        let timeout = if self.decoder.holds_escape() { Some(ESCAPE_DELAY) } else { timeout };
        match interrupt::wait_readable(&sources, timeout).cannot("read the terminal")? {
            Woken::Ready(0) => self.read(terminal).cannot("read the terminal")?,
            Woken::Ready(_) => signal::redrawn(),
            Woken::TimedOut => self.waiting.extend(self.decoder.pause()),
            Woken::Interrupted => return Err(Error::interrupted()),
        }
        Ok(())
    }

    /// Someone in the middle of typing their next message must not finish it as an answer.
    pub(super) fn wait_for_quiet(&mut self, terminal: &File) -> Result<()> {
        self.wait(terminal, Some(Duration::ZERO))?;
        let is_recent = |typed: Instant| typed.elapsed() < QUIET;
        while (!self.waiting.is_empty() || self.decoder.paste.is_some())
            && self.last_typed.is_some_and(is_recent)
        {
            self.wait(terminal, Some(QUIET))?;
        }
        // The rest of any unfinished sequence is about to be thrown away.
        self.decoder = Decoder::default();
        Ok(())
    }

    fn read(&mut self, mut terminal: &File) -> io::Result<()> {
        let mut bytes = [0; 4096];
        let length = terminal.read(&mut bytes)?;
        self.waiting.extend(self.decoder.push(&bytes[..length]));
        self.last_typed = Some(Instant::now());
        if length == 0 { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(()) }
    }
}
