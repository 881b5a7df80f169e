//! Keeps text within a limit. The start and the end of long output say the most, so both stay.

use std::collections::VecDeque;

use crate::{redact, term};

/// Kept beyond the limit until it has been redacted, so that no cut falls inside a secret.
const MARGIN: usize = 8 << 10;
const LIVE_LINES: usize = 5;

/// The head and tail of a stream of any length, in bounded memory.
pub(super) struct Capture {
    limit: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total: u64,
}

impl Capture {
    pub fn new(limit: usize) -> Self {
        Self { limit, head: Vec::new(), tail: VecDeque::new(), total: 0 }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let keep = self.limit / 2 + MARGIN;
        self.total += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(keep - self.head.len()));
        self.head.extend(head);
        self.tail.extend(&rest[rest.len().saturating_sub(keep)..]);
        self.tail.drain(..self.tail.len().saturating_sub(keep));
    }

    pub fn len(&self) -> usize {
        self.total.try_into().unwrap_or(usize::MAX)
    }

    /// Redacted, and cut to `limit`, which is at most the one that this was made with.
    pub fn text(&self, limit: usize) -> String {
        let kept: Vec<u8> = self.head.iter().chain(&self.tail).copied().collect();
        if kept.len() == self.len() {
            return clip(&readable(&kept), limit);
        }
        let (head, tail) = kept.split_at(self.head.len());
        join_ends(&readable(head), &readable(tail), limit, self.len())
    }

    /// The last few whole lines. An unfinished one could hold half of a secret.
    pub fn latest_lines(&self) -> String {
        let text = self.text(self.limit);
        let whole = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
        let start = whole.rmatch_indices('\n').nth(LIVE_LINES - 1).map_or(0, |(at, _)| at + 1);
        whole[start..].into()
    }
}

fn readable(bytes: &[u8]) -> String {
    redact::all(&term::sanitise(&String::from_utf8_lossy(bytes))).into()
}

/// At most `limit` bytes of `text`, and a line in place of the rest.
pub fn clip(text: &str, limit: usize) -> String {
    if text.len() <= limit { text.into() } else { join_ends(text, text, limit, text.len()) }
}

fn join_ends(start: &str, end: &str, limit: usize, total: usize) -> String {
    let head = &start[..start.floor_char_boundary(limit / 2)];
    let tail = &end[end.ceil_char_boundary(end.len().saturating_sub(limit / 2))..];
    let left_out = total.saturating_sub(head.len() + tail.len());
    format!("{head}\n[… {left_out} bytes left out …]\n{tail}")
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
