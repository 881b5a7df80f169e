//! Regular expressions over lines, in time linear in the text.
//!
//! A pattern is parsed, then compiled to a nondeterministic automaton, from which each
//! [`Matcher`] builds a deterministic one as it goes. Literals that any match must contain let a
//! search pass over most lines without running either.

mod class;
mod literal;
mod matcher;
mod parse;
mod program;
pub mod scan;

use std::ops::Range;

pub use class::named_ascii_class;
pub use matcher::{Matcher, Stopped};

use crate::error::{Exit, Result};

pub const MAX_PATTERN_BYTES: usize = 8192;

#[derive(Debug)]
pub struct Regex {
    program: program::Program,
    /// Every match contains one of these. Empty when there is no such short list.
    literals: Vec<literal::Literal>,
    /// The CR of a CRLF is part of the line only for a pattern that spells one out.
    sees_carriage_return: bool,
}

/// A line that matched.
#[derive(Debug, PartialEq)]
pub struct Found {
    /// Without its line end.
    pub line: Range<usize>,
    /// Where in the line a match was first complete.
    pub column: usize,
}

impl Regex {
    pub fn new(pattern: &str) -> Result<Self> {
        let invalid = |problem| Exit::Usage.error(format!("invalid pattern: {problem}"));
        if pattern.len() > MAX_PATTERN_BYTES {
            return Err(invalid(format!("it is longer than {MAX_PATTERN_BYTES} bytes")));
        }
        let (root, sees_carriage_return) = parse::parse(pattern).map_err(invalid)?;
        let program = program::Program::compile(&root).map_err(invalid)?;
        Ok(Self { program, literals: literal::required(&root), sees_carriage_return })
    }

    /// `stop` is asked whenever matching does costly work, and ends it by answering true.
    pub fn matcher<'a>(&'a self, stop: &'a dyn Fn() -> bool) -> Matcher<'a> {
        Matcher::new(self, stop)
    }
}

impl Matcher<'_> {
    /// Reports each line of `text` that matches, in order.
    pub fn each_line(
        &mut self,
        text: &[u8],
        mut report: impl FnMut(Found),
    ) -> std::result::Result<(), Stopped> {
        let regex = self.regex;
        let mut candidates = literal::Candidates::new(&regex.literals, text);
        let mut from = 0;
        while let Some(at) = candidates.next_from(from) {
            let before = text[from..at].iter().rposition(|byte| *byte == b'\n');
            let start = before.map_or(from, |newline| from + newline + 1);
            let end = scan::find(b'\n', &text[at..]).map_or(text.len(), |length| at + length);
            let whole = &text[start..end];
            let bare = whole.strip_suffix(b"\r").unwrap_or(whole);
            if let Some(column) =
                self.find(if regex.sees_carriage_return { whole } else { bare })?
            {
                report(Found { line: start..start + bare.len(), column });
            }
            from = end + 1;
        }
        Ok(())
    }
}
