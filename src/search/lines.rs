//! Searches one file, a buffer of whole lines at a time.

use std::fs::File;
use std::io::{self, Read};

use crate::format::regex::{Found, Matcher, scan};
use crate::redact;

const BOM: &[u8] = "\u{feff}".as_bytes();
const BUFFER_BYTES: usize = 64 << 10;
const MAX_LINE_BYTES: usize = 32 << 20;
/// As in git, a NUL this near the start makes a file binary.
const BINARY_PROBE_BYTES: usize = 8000;
/// How much of a long line is shown, and how much around that is read for credentials to mask.
const SHOWN_BYTES: usize = 300;
const CONTEXT_BYTES: usize = 8 << 10;

#[derive(Default)]
pub struct Matches {
    /// The first few, each with its number.
    pub lines: Vec<(usize, String)>,
    pub count: usize,
    pub is_binary: bool,
}

pub struct Searcher<'a> {
    matcher: Matcher<'a>,
    stop: &'a dyn Fn() -> bool,
    buffer: Vec<u8>,
}

impl<'a> Searcher<'a> {
    pub fn new(matcher: Matcher<'a>, stop: &'a dyn Fn() -> bool) -> Self {
        Self { matcher, stop, buffer: Vec::new() }
    }

    /// Counts the lines that match in a file of `size` bytes, and keeps the first `keep` of them.
    /// Once `stop` has answered true, the result is incomplete.
    pub fn search(&mut self, file: File, size: u64, keep: usize) -> io::Result<Matches> {
        self.buffer.resize(BUFFER_BYTES, 0);
        self.buffer.shrink_to_fit();
        // Stopping at the size saves a read, and ends the search of a file that keeps growing.
        let mut file = file.take(size);
        // The buffer holds text already searched up to `start`, then new text up to `filled`.
        let (mut matches, mut start, mut filled, mut number) = (Matches::default(), 0, 0, 1);
        loop {
            if filled == self.buffer.len() {
                if filled >= MAX_LINE_BYTES {
                    return Err(io::Error::other(format!("line {number} is 32 MiB or longer")));
                }
                self.buffer.resize(filled * 2, 0);
            }
            let read = file.read(&mut self.buffer[filled..])?;
            filled += read;
            let (text, is_last) = (&self.buffer[..filled], read == 0 || file.limit() == 0);
            if number == 1 && matches!(text, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
                return Err(io::Error::other("it is UTF-16; convert it with iconv"));
            }
            if number == 1 && scan::find(0, &text[..filled.min(BINARY_PROBE_BYTES)]).is_some() {
                return Ok(Matches { is_binary: true, ..matches });
            }
            if number == 1 && text.starts_with(BOM) {
                start = BOM.len();
            }
            let newline = || text.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
            let end = if is_last { filled } else { newline().max(start) };
            let mut counted = start;
            let searched = self.matcher.each_line(&text[start..end], |Found { line, column }| {
                matches.count += 1;
                if matches.lines.len() < keep {
                    let (before, line) = text[..start + line.end].split_at(start + line.start);
                    number += scan::count(b'\n', &before[counted..]);
                    counted = before.len();
                    matches.lines.push((number, excerpt(before, line, column)));
                }
            });
            if is_last || searched.is_err() || (self.stop)() {
                return Ok(matches);
            }
            number += scan::count(b'\n', &text[counted..end]);
            let dropped = end.saturating_sub(CONTEXT_BYTES);
            self.buffer.copy_within(dropped..filled, 0);
            (start, filled) = (end - dropped, filled - dropped);
        }
    }
}

/// The line, or the part of it around `column`. Credentials are masked first: half of one, or one
/// line of a private key, would no longer be recognised.
fn excerpt(before: &[u8], line: &[u8], column: usize) -> String {
    let before = String::from_utf8_lossy(&before[before.len().saturating_sub(CONTEXT_BYTES)..]);
    let before = if before.contains("PRIVATE KEY") { &before } else { "" };
    let masked = |end: usize| {
        let part = &line[column.saturating_sub(CONTEXT_BYTES)..end.min(line.len())];
        let text = format!("{before}{}", String::from_utf8_lossy(part));
        String::from(redact::all(&text).rsplit('\n').next().unwrap_or_default())
    };
    let text = masked(column + CONTEXT_BYTES);
    if text.len() <= SHOWN_BYTES {
        return text;
    }
    let start = text.floor_char_boundary(masked(column).len().saturating_sub(SHOWN_BYTES * 2 / 3));
    let end = text.floor_char_boundary(start + SHOWN_BYTES);
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", mark(start > 0), &text[start..end], mark(end < text.len()))
}
