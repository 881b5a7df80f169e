//! Reads one message: draws the [`Editor`], and adds search and completion to it.

use std::fs::File;
use std::io::{self, BufRead};

use super::editor::Editor;
use super::keys::{self, Key, LONGEST_PASTE};
use super::width::width;
use super::{Style, Text, screen};
use crate::error::{Context, Result};
use crate::sys::signal;
use crate::sys::tty::{self, Mode, ModeGuard};

const MARK: &str = "› ";
const MOST_OFFERS: usize = 8;

/// Given the text before the cursor, offers replacements for its last word, with descriptions.
pub type Completer<'a> = &'a dyn Fn(&str) -> Vec<(String, &'static str)>;

pub enum Entered {
    Message(String),
    /// The person wants to go on in their own editor.
    ForEditor(String),
    End,
}

/// A search of the history, and the entry that it has reached.
struct Search {
    query: String,
    at: usize,
}

pub struct Prompt {
    pub editor: Editor,
    search: Option<Search>,
    /// The offer that Tab takes, once Up or Down has picked one.
    picked: Option<usize>,
    /// Shown in place of the status until the next key.
    notice: Option<String>,
    /// Between messages too, keys are neither echoed nor translated.
    _mode: Option<ModeGuard>,
}

impl Prompt {
    pub fn new(history: Vec<String>) -> Self {
        let _mode = (!screen::is_dumb()).then(|| tty::enter(Mode::Watching).ok()).flatten();
        let editor = Editor::with_history(history);
        Self { editor, search: None, picked: None, notice: None, _mode }
    }

    pub fn read(&mut self, status: &Text, completer: Completer) -> Result<Entered> {
        let Some(terminal) = tty::terminal().filter(|_| !screen::is_dumb()) else {
            return read_plainly(status);
        };
        let _mode = tty::enter(Mode::Editing).cannot("use the terminal")?;
        let mut keyboard = keys::keyboard();
        loop {
            while let Some(key) = keyboard.waiting.pop_front() {
                if let Some(entered) = self.press(&key, terminal, completer) {
                    screen::erase();
                    return Ok(entered);
                }
            }
            self.draw(terminal, status, completer);
            keyboard.wait(terminal, None).inspect_err(|_| screen::erase())?;
        }
    }

    /// Keeps what was typed during a turn from being sent before the person has seen it again.
    pub fn hold_typed_ahead(&mut self) {
        keys::keyboard().waiting.retain(|key| *key != Key::Enter);
    }

    fn press(&mut self, key: &Key, terminal: &File, completer: Completer) -> Option<Entered> {
        let (was_warned, picked) = (self.notice.take().is_some(), self.picked.take());
        if self.search_takes(key) {
            return None;
        }
        let offers = || completer(self.editor.halves().0);
        match key {
            Key::Enter | Key::Ctrl('i') if picked.is_some() => self.complete(&offers(), picked),
            Key::Ctrl('i') => self.complete(&offers(), None),
            Key::Ctrl('n' | 'p') if !self.editor.is_browsing() && offers().len() > 1 => {
                let count = offers().len();
                self.picked = Some(match key {
                    Key::Ctrl('n') => picked.map_or(0, |at| (at + 1) % count),
                    _ => (picked.unwrap_or(0) + count - 1) % count,
                });
            }
            Key::Enter if self.editor.halves().0.ends_with('\\') => self.editor.complete(1, "\n"),
            Key::Enter if !self.editor.is_empty() => {
                let (rows, _) = self.rows(tty::size(terminal).columns, Style::Bold);
                let echo = rows.iter().fold(Text::new(), |text, row| text.then(row).plain("\n"));
                screen::frame(&echo, &[], None);
                return Some(Entered::Message(self.editor.take()));
            }
            Key::Ctrl('c') if !self.editor.is_empty() => drop(self.editor.take()),
            Key::Ctrl('c') if was_warned => return Some(Entered::End),
            Key::Ctrl('c') => self.notice = Some("Ctrl-C again to leave".into()),
            Key::Ctrl('d') if self.editor.is_empty() => return Some(Entered::End),
            Key::Ctrl('g') => return Some(Entered::ForEditor(self.editor.whole())),
            Key::Ctrl('l') => screen::clear(),
            Key::Ctrl('r') => self.search = Some(Search { query: String::new(), at: usize::MAX }),
            Key::Ctrl('z') => {
                screen::erase();
                signal::suspend();
            }
            Key::OversizedPaste => {
                self.notice = Some(format!("Not pasted: the limit is {} MiB", LONGEST_PASTE >> 20));
            }
            _ => self.editor.press(key),
        }
        None
    }

    /// Whether a search used the key. A key that it has no use for ends it, keeping the match.
    fn search_takes(&mut self, key: &Key) -> bool {
        let Some(Search { mut query, at }) = self.search.take() else { return false };
        let end = match key {
            Key::Ctrl('r') => at,
            Key::Char(character) => {
                query.push(*character);
                at.saturating_add(1)
            }
            Key::Ctrl('h') => query.pop().map_or(at, |_| usize::MAX),
            _ => return matches!(key, Key::Enter | Key::Escape | Key::Ctrl('g')),
        };
        let found = self.editor.search(&query, end).map(|(at, entry)| (at, entry.to_string()));
        match &found {
            Some((_, entry)) => self.editor.set(entry),
            None => self.notice = Some(format!("no earlier match: {query}")),
        }
        self.search = Some(Search { query, at: found.map_or(at, |(at, _)| at) });
        true
    }

    /// Takes the picked offer, or else as much as all the offers share.
    fn complete(&mut self, offers: &[(String, &str)], picked: Option<usize>) {
        let typed = self.editor.halves().0.rsplit(char::is_whitespace).next().unwrap_or("").len();
        let offers = picked.and_then(|at| offers.get(at..=at)).unwrap_or(offers);
        let Some((first, _)) = offers.first() else { return };
        let mut shared = first.clone();
        while offers.iter().any(|(offer, _)| !offer.starts_with(&shared)) {
            shared.pop();
        }
        if offers.len() == 1 && !shared.ends_with('/') {
            self.editor.complete(typed, &(shared + " "));
        } else if offers.len() == 1 || shared.len() > typed {
            self.editor.complete(typed, &shared);
        } else {
            self.picked = Some(0);
        }
    }

    fn draw(&self, terminal: &File, status: &Text, completer: Completer) {
        let size = tty::size(terminal);
        let (mut rows, (mut row, column)) = self.rows(size.columns, Style::Plain);
        let is_typing = self.search.is_none() && !self.editor.is_browsing();
        let offers = if is_typing { completer(self.editor.halves().0) } else { Vec::new() };
        let below = match (&self.notice, &self.search) {
            (Some(notice), _) => vec![Text::styled(Style::Warning, notice)],
            (_, Some(search)) => {
                vec![Text::styled(Style::Warning, "search: ").plain(&search.query)]
            }
            _ if offers.is_empty() => vec![status.clone()],
            _ => self.menu(&offers, MOST_OFFERS.min(size.rows / 3).max(1)),
        };
        // A message taller than the window shows the part around the cursor.
        let room = size.rows.saturating_sub(below.len() + 1).max(1);
        let above = (row + 1).saturating_sub(room);
        rows = rows.into_iter().skip(above).take(room).collect();
        row -= above;
        rows.extend(below.iter().map(|line| Text::from("  ").then(line)));
        screen::frame(&Text::new(), &rows, Some((row, column)));
    }

    fn menu(&self, offers: &[(String, &str)], most: usize) -> Vec<Text> {
        let first = self.picked.map_or(0, |at| (at + 1).saturating_sub(most));
        let shown = offers.iter().enumerate().skip(first).take(most).map(|(at, (offer, about))| {
            let style = if self.picked == Some(at) { Style::Spelled } else { Style::Code };
            vec![Text::styled(style, offer), Text::styled(Style::Dim, about)]
        });
        let mut rows = super::text::table_within(usize::MAX, shown).rows(usize::MAX);
        if let more @ 1.. = offers.len().saturating_sub(first + most) {
            rows.push(Text::styled(Style::Dim, format!("and {more} more")));
        }
        rows
    }

    /// The message's rows, and the cursor's row and column.
    fn rows(&self, columns: usize, style: Style) -> (Vec<Text>, (usize, usize)) {
        let (before, after) = self.editor.halves();
        // The last column stays free for the cursor.
        let room = columns.saturating_sub(width(MARK) + 1).max(2);
        let wrap = |text: &str| Text::unredacted(style, &format!("{text}\n")).wrap(room);
        // The rest of the word decides which row it is on. The cursor is found from the word's end.
        let rest_of_word = after.split(char::is_whitespace).next().unwrap_or_default();
        let mut widths: Vec<_> =
            wrap(&format!("{before}{rest_of_word}")).iter().map(Text::width).collect();
        let mut back = width(rest_of_word);
        while let Some(passed) = widths.pop_if(|last| *last < back) {
            back -= passed;
        }
        let column = width(MARK) + widths.pop().map_or(0, |last| last - back);
        let rows = wrap(&format!("{before}{after}")).into_iter().enumerate().map(|(at, row)| {
            if at == 0 { Text::styled(Style::Heading, MARK) } else { Text::from("  ") }.then(&row)
        });
        (rows.collect(), (widths.len(), column))
    }
}

/// For a terminal that cannot move its cursor: the kernel edits the line.
fn read_plainly(status: &Text) -> Result<Entered> {
    super::print(status);
    super::print_piece(&Text::from(MARK));
    let mut line = Vec::new();
    Ok(match io::stdin().lock().read_until(b'\n', &mut line).cannot("read the terminal")? {
        0 => Entered::End,
        _ => Entered::Message(String::from_utf8_lossy(&line).trim_end().into()),
    })
}
