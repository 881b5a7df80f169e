//! `edit_file`: splices bytes, so that everything outside the match stays exactly as it was.

use std::collections::HashSet;

use super::change::{LARGEST_FILE, Original, with_crlf};
use super::output::clip;
use super::{Arguments, Kind, Parameter, Proposal, Tool, Workbench};
use crate::error::{Error, Exit};
use crate::redact;
use crate::sys::find;

const SHOWN_LINES: usize = 12;
const SHOWN_WIDTH: usize = 200;
const PARAMETERS: &[Parameter] = &[
    Parameter::required("path", Kind::Text),
    Parameter::required("old", Kind::Text),
    Parameter::required("new", Kind::Text),
    Parameter::optional("all", Kind::Switch),
];

pub(super) fn tool() -> Tool {
    let description = "In a file that you have read, replace old with new. \
        old must match exactly, and only once unless all is true.";
    Tool::built_in("edit_file", description, PARAMETERS, propose)
}

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let original = Original::load(arguments.text("path"), bench)?;
    let (old, new) = (arguments.text("old").replace("\r\n", "\n"), arguments.text("new"));
    let Some(content) = &original.content else {
        let error = Exit::Failure.error(format!("{} does not exist", original.path));
        return Err(error.hint("Create it with write_file."));
    };
    if old.is_empty() || old == new {
        return Err(
            Exit::Usage.error("old must be text from the file, and new must differ from it")
        );
    }
    let (view, all) = (LfView::of(content), arguments.switch("all"));
    // A single edit is ambiguous even if its matches overlap, as `aa` does in `aaa`.
    let (stride, most) = if all { (old.len(), usize::MAX) } else { (1, SHOWN_LINES) };
    let next = |from: usize| Some(from + find(view.bytes.get(from..)?, old.as_bytes())?);
    let starts: Vec<_> =
        std::iter::successors(next(0), |at| next(at + stride)).take(most).collect();
    match starts.len() {
        0 => Err(view.no_match(&old)),
        2.. if !all => Err(view.several_matches(&starts)),
        _ => {
            let content = view.splice(content, &starts, old.len(), new);
            original.change(new, content, bench)
        }
    }
}

/// A file with LF for each CRLF, as the model sees it.
struct LfView {
    bytes: Vec<u8>,
    /// Where in `bytes` each LF is, and how many CRs were dropped up to and including its own.
    line_ends: Vec<(usize, usize)>,
}

impl LfView {
    fn of(content: &[u8]) -> Self {
        let (mut bytes, mut line_ends, mut dropped) = (Vec::new(), Vec::new(), 0);
        for line in content.split_inclusive(|&byte| byte == b'\n') {
            match line.strip_suffix(b"\r\n") {
                Some(text) => {
                    bytes.extend(text.iter().chain(b"\n"));
                    dropped += 1;
                }
                None => bytes.extend(line),
            }
            if line.ends_with(b"\n") {
                line_ends.push((bytes.len() - 1, dropped));
            }
        }
        Self { bytes, line_ends }
    }

    /// Counts from 0.
    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&(end, _)| end < offset)
    }

    fn dropped_before(&self, line: usize) -> usize {
        line.checked_sub(1).and_then(|line| self.line_ends.get(line)).map_or(0, |end| end.1)
    }

    /// New lines end as the line of the match does, or for an unended last line, the one before.
    fn is_crlf_at(&self, offset: usize) -> bool {
        let line = self.line_at(offset).min(self.line_ends.len().saturating_sub(1));
        self.dropped_before(line + 1) > self.dropped_before(line)
    }

    fn splice(&self, content: &[u8], starts: &[usize], length: usize, new: &str) -> Vec<u8> {
        let in_file = |offset| offset + self.dropped_before(self.line_at(offset));
        let (crlf, mut spliced, mut done) = (with_crlf(new), Vec::new(), 0);
        for &start in starts {
            spliced.extend(&content[done..in_file(start)]);
            spliced.extend(if self.is_crlf_at(start) { &crlf } else { new }.as_bytes());
            done = in_file(start + length);
            // The change will be refused for its size, so it need not grow further.
            if spliced.len() as u64 > LARGEST_FILE {
                break;
            }
        }
        spliced.extend(&content[done..]);
        spliced
    }

    fn several_matches(&self, starts: &[usize]) -> Error {
        let lines = self.quote(starts.iter().map(|&start| self.line_at(start)).collect());
        let error = Exit::Failure.error(format!("old matches more than once:\n{lines}"));
        error.hint("Add the lines around the one that you mean, or set all.")
    }

    /// Shows the place most like the longest line of `old`, by the pairs of bytes that they share.
    fn no_match(&self, old: &str) -> Error {
        let old_lines = old.lines().map(str::trim).enumerate();
        let (above, wanted) = old_lines.max_by_key(|(_, line)| line.len()).unwrap_or_default();
        let pairs: HashSet<_> = wanted.as_bytes().windows(2).collect();
        let likeness = |line: &[u8]| {
            let shared = line.windows(2).filter(|pair| pairs.contains(pair)).count();
            1000 * shared.min(wanted.len()) / (1 + line.len() + wanted.len())
        };
        let lines = self.bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).enumerate();
        let nearest =
            lines.min_by_key(|(_, line)| usize::MAX - likeness(line)).map_or(0, |it| it.0);
        let first = nearest.saturating_sub(above.min(SHOWN_LINES / 2) + 1);
        let lines = self.quote((first..).take(SHOWN_LINES.min(old.lines().count() + 2)).collect());
        let error =
            Exit::Failure.error(format!("old is not in the file. The nearest lines:\n{lines}"));
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        error.hint(if old.contains('\u{fffd}') || redact::contains_mask(old) {
            "Leave masks, and the mark for bytes that are not UTF-8, out of old."
        } else if squeezed(&String::from_utf8_lossy(&self.bytes)).contains(&squeezed(old)) {
            "Only white space differs: indentation, spaces that end a line, no-break spaces or a \
            lone CR. Copy it exactly, or match a shorter piece."
        } else {
            "Copy old exactly, with its indentation and without line numbers."
        })
    }

    fn quote(&self, numbers: Vec<usize>) -> String {
        let text = String::from_utf8_lossy(&self.bytes);
        let text = redact::all(&text);
        let chosen = text.lines().enumerate().filter(|(number, _)| numbers.contains(number));
        let quoted =
            chosen.map(|(number, line)| format!("{}:{}", number + 1, clip(line, SHOWN_WIDTH)));
        quoted.collect::<Vec<_>>().join("\n")
    }
}
