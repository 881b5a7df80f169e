//! Searches one file, a buffer of whole lines at a time.

use std::fs::File;
use std::io::{self, Read};

use crate::format::regex::{Matcher, scan};
use crate::redact;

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
    pub fn search(&mut self, file: File, size: u64, keep: usize) -> io::Result<Matches> {
        self.buffer.resize(BUFFER_BYTES, 0);
        self.buffer.shrink_to_fit();
        // Stopping at the size saves a read, and ends the search of a file that keeps growing.
        let mut file = file.take(size);
        let (mut matches, mut filled, mut number) = (Matches::default(), 0, 1);
        loop {
            if filled == self.buffer.len() {
                if filled >= MAX_LINE_BYTES {
                    return Err(io::Error::other(format!("line {number} is longer than 32 MiB")));
                }
                self.buffer.resize(filled * 2, 0);
            }
            let read = file.read(&mut self.buffer[filled..])?;
            filled += read;
            let (text, is_last) = (&self.buffer[..filled], read == 0 || file.limit() == 0);
            if number == 1 && scan::find(0, &text[..filled.min(BINARY_PROBE_BYTES)]).is_some() {
                return Ok(Matches { is_binary: true, ..matches });
            }
            let newline = || text.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
            let text = &text[..if is_last { filled } else { newline() }];
            let bare = text.strip_prefix("\u{feff}".as_bytes()).filter(|_| number == 1);
            matches.add(&mut self.matcher, bare.unwrap_or(text), number, keep)?;
            if is_last || (self.stop)() {
                return Ok(matches);
            }
            number += scan::count(b'\n', text);
            let used = text.len();
            self.buffer.copy_within(used..filled, 0);
            filled -= used;
        }
    }
}

impl Matches {
    /// `number` is that of the first line of `text`.
    fn add(&mut self, matcher: &mut Matcher, text: &[u8], mut number: usize, keep: usize) -> io::Result<()> {
        let mut counted = 0;
        let searched = matcher.each_line(text, |found| {
            self.count += 1;
            if self.lines.len() < keep {
                number += scan::count(b'\n', &text[counted..found.line.start]);
                counted = found.line.start;
                self.lines.push((number, excerpt(&text[found.line], found.column)));
            }
        });
        searched.map_err(|_| io::ErrorKind::Interrupted.into())
    }
}

/// The line, or the part of it around `column`. Credentials are masked before the cut is made,
/// since half of one would no longer be recognised.
fn excerpt(line: &[u8], column: usize) -> String {
    if line.len() <= SHOWN_BYTES {
        return String::from_utf8_lossy(line).into();
    }
    let from = column.saturating_sub(CONTEXT_BYTES);
    let masked = |end: usize| {
        redact::all(&String::from_utf8_lossy(&line[from..end.min(line.len())])).into_owned()
    };
    let (text, column) = (masked(column + CONTEXT_BYTES), masked(column).len());
    let start = text.floor_char_boundary(column.saturating_sub(SHOWN_BYTES * 2 / 3));
    let end = text.floor_char_boundary(start + SHOWN_BYTES);
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", mark(start > 0), &text[start..end], mark(end < text.len()))
}
