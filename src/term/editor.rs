//! The text being typed, and what each editing key does to it. No input or output happens here.

use std::ops::Range;

use super::keys::Key;
use super::sanitise::sanitise;
use super::width::{char_width, width};

/// A larger paste is shown as a label, so that editing around it stays quick and readable.
const FOLD_LINES: usize = 12;
const FOLD_BYTES: usize = 2000;
const UNDO_STEPS: usize = 200;

#[derive(Default)]
pub struct Editor {
    text: String,
    cursor: usize,
    killed: String,
    undo: Vec<(String, usize)>,
    /// Each folded paste, after its label.
    folded: Vec<(String, String)>,
    /// Oldest first.
    history: Vec<String>,
    /// While browsing the history: the entry shown, and the text that was there before.
    browsing: Option<(usize, String)>,
}

impl Editor {
    pub fn with_history(history: Vec<String>) -> Self {
        Self { history, ..Self::default() }
    }

    /// The shown text before the cursor, and after it.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether the text is an entry of the history, reached with Up or Down.
    pub fn is_browsing(&self) -> bool {
        self.browsing.as_ref().is_some_and(|(at, _)| self.history[*at] == self.text)
    }

    /// The text with its pastes unfolded.
    pub fn whole(&self) -> String {
        let (mut whole, mut rest) = (String::new(), self.text.as_str());
        while let Some(character) = rest.chars().next() {
            let paste = self.folded.iter().find(|(label, _)| rest.starts_with(label));
            let length = paste.map_or(character.len_utf8(), |(label, _)| label.len());
            whole.push_str(paste.map_or(&rest[..length], |(_, text)| text));
            rest = &rest[length..];
        }
        whole
    }

    /// Empties the editor, and returns what it held, which joins the history.
    pub fn take(&mut self) -> String {
        let mut whole = self.whole();
        // What a label hides must not be taken for a command, which a leading space prevents.
        if whole.starts_with(['!', '/']) && self.text.starts_with('[') {
            whole.insert(0, ' ');
        }
        if !whole.trim().is_empty() && self.history.last() != Some(&whole) {
            self.history.push(whole.clone());
        }
        let (history, killed) =
            (std::mem::take(&mut self.history), std::mem::take(&mut self.killed));
        *self = Self { history, killed, ..Self::default() };
        whole
    }

    pub fn set(&mut self, text: &str) {
        let shown = self.fold(text);
        self.replace(0..self.text.len(), &shown);
    }

    /// Replaces the last `length` bytes before the cursor.
    pub fn complete(&mut self, length: usize, text: &str) {
        self.replace(self.cursor - length..self.cursor, &sanitise(text));
    }

    /// The latest entry of the history before `end` that contains `query`, in any case.
    pub fn search(&self, query: &str, end: usize) -> Option<(usize, &str)> {
        let (query, entries) = (query.to_lowercase(), self.history.iter().take(end).enumerate());
        let found = entries.rev().find(|(_, entry)| entry.to_lowercase().contains(&query));
        found.map(|(at, entry)| (at, entry.as_str()))
    }

    pub fn press(&mut self, key: &Key) {
        let here = self.cursor;
        let (start, end) = (self.line_start(here), self.line_end(here));
        let (previous, next) = (self.previous(here), self.next(here));
        match key {
            Key::Char(character) => self.complete(0, character.encode_utf8(&mut [0; 4])),
            Key::Ctrl('j') => self.replace(here..here, "\n"),
            Key::Paste(text) => {
                let shown = self.fold(text);
                self.replace(here..here, &shown);
            }
            Key::Ctrl('a') => self.cursor = start,
            Key::Ctrl('e') => self.cursor = end,
            Key::Ctrl('b') => self.cursor = previous,
            Key::Ctrl('f') => self.cursor = next,
            Key::Alt('b') => self.cursor = self.word_start(char::is_alphanumeric),
            Key::Alt('f') => self.cursor = self.word_end(),
            Key::Ctrl('p') if start > 0 => self.move_to_line(self.line_start(start - 1)),
            Key::Ctrl('n') if end < self.text.len() => self.move_to_line(end + 1),
            Key::Ctrl('p') => self.browse(-1),
            Key::Ctrl('n') => self.browse(1),
            Key::Ctrl('h') => self.replace(previous..here, ""),
            Key::Ctrl('d') | Key::Delete => self.replace(here..next, ""),
            Key::Ctrl('k') => self.kill(here..end.max(next)),
            Key::Ctrl('u') => self.kill(start.min(previous)..here),
            Key::Ctrl('w') => self.kill(self.word_start(|c| !c.is_whitespace())..here),
            Key::Alt('\x7f') => self.kill(self.word_start(char::is_alphanumeric)..here),
            Key::Alt('d') => self.kill(here..self.word_end()),
            Key::Ctrl('y') => self.replace(here..here, &self.killed.clone()),
            Key::Ctrl('t') => self.transpose(if here == end { previous } else { here }),
            Key::Ctrl('_') => {
                (self.text, self.cursor) = self.undo.pop().unwrap_or((self.text.clone(), here))
            }
            _ => {}
        }
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        // The letters of a word are undone together.
        let is_in_word =
            range.is_empty() && text.len() == 1 && text != " " && !self.undo.is_empty();
        if !is_in_word {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.undo.push((self.text.clone(), self.cursor));
        }
        self.cursor = range.start + text.len();
        self.text.replace_range(range, text);
    }

    fn kill(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.killed = self.text[range.clone()].into();
            self.replace(range, "");
        }
    }

    fn transpose(&mut self, middle: usize) {
        let (start, end) = (self.previous(middle), self.next(middle));
        let swapped = format!("{}{}", &self.text[middle..end], &self.text[start..middle]);
        self.replace(start..end, &swapped);
    }

    /// What to show for pasted text. Controls are only ever kept behind a label.
    fn fold(&mut self, text: &str) -> String {
        let lines = text.lines().count();
        if lines <= FOLD_LINES && text.len() <= FOLD_BYTES && sanitise(text) == text {
            return text.into();
        }
        let size =
            if lines > 1 { format!("{lines} lines") } else { format!("{} bytes", text.len()) };
        let label = format!("[paste {}: {size}]", self.folded.len() + 1);
        self.folded.push((label.clone(), text.into()));
        label
    }

    fn browse(&mut self, step: isize) {
        let (at, draft) = self.browsing.take().unwrap_or((self.history.len(), self.whole()));
        let to = at.saturating_add_signed(step).min(self.history.len());
        if to != at {
            self.set(&self.history.get(to).unwrap_or(&draft).clone());
        }
        self.browsing = Some((to, draft)).filter(|_| to < self.history.len());
    }

    fn move_to_line(&mut self, start: usize) {
        let column = width(&self.text[self.line_start(self.cursor)..self.cursor]);
        let end = self.line_end(start);
        self.cursor = start;
        while self.cursor < end && width(&self.text[start..self.next(self.cursor)]) <= column {
            self.cursor = self.next(self.cursor);
        }
    }

    fn line_start(&self, from: usize) -> usize {
        self.text[..from].rfind('\n').map_or(0, |at| at + 1)
    }

    fn line_end(&self, from: usize) -> usize {
        self.text[from..].find('\n').map_or(self.text.len(), |at| from + at)
    }

    /// One step back. A character with its marks is one step, and so is a paste's label.
    fn previous(&self, from: usize) -> usize {
        let before = &self.text[..from];
        let before_label = self.folded.iter().find_map(|(label, _)| before.strip_suffix(label));
        before_label.map(str::len).or(before.rfind(|c| char_width(c) > 0)).unwrap_or(0)
    }

    fn next(&self, from: usize) -> usize {
        let after = &self.text[from..];
        let after_label = self.folded.iter().find_map(|(label, _)| after.strip_prefix(label));
        let rest = after_label.or(after.strip_prefix(|_| true)).unwrap_or_default();
        self.text.len() - rest.trim_start_matches(|c| char_width(c) == 0).len()
    }

    /// Words are crossed in steps, so that no move ends inside a label.
    fn word_start(&self, is_in_word: fn(char) -> bool) -> usize {
        let word_end = self.halves().0.trim_end_matches(|c| !is_in_word(c));
        let (goal, mut at) = (word_end.trim_end_matches(is_in_word).len(), self.cursor);
        while at > goal {
            at = self.previous(at);
        }
        at
    }

    fn word_end(&self) -> usize {
        let word = self.halves().1.trim_start_matches(|c: char| !c.is_alphanumeric());
        let goal = self.text.len() - word.trim_start_matches(char::is_alphanumeric).len();
        let mut at = self.cursor;
        while at < goal {
            at = self.next(at);
        }
        at
    }
}
