//! A pager of belay's own. Another program would have to be found on a PATH that may lead into the
//! project, and would run outside the sandbox.

use std::fs::File;

use super::keys::{self, Key};
use super::screen::{self, Stream};
use super::{Card, Style, Text};
use crate::error::{Context, Result};
use crate::sys::tty::{self, Mode};

pub(super) fn page(terminal: &File, card: &Card) -> Result<()> {
    let (mut keyboard, _pause) = (keys::keyboard(), screen::pause());
    let _mode = tty::enter(Mode::Paging).cannot("use the terminal")?;
    let typed_ahead = keyboard.waiting.len();
    let (mut rows, mut columns, mut top) = (Vec::new(), 0, 0);
    loop {
        let size = tty::size(terminal);
        if size.columns != columns {
            (rows, columns) = (card.draw(size.columns).rows(usize::MAX), size.columns);
        }
        let height = size.rows.max(2) - 1;
        let last = rows.len().saturating_sub(height);
        for key in keyboard.waiting.split_off(typed_ahead) {
            top = match key {
                Key::Char('q') | Key::Escape | Key::Ctrl('c') => return Ok(()),
                Key::Char('j') | Key::Ctrl('n') | Key::Enter => top + 1,
                Key::Char('k') | Key::Ctrl('p') => top.max(1) - 1,
                Key::Char(' ' | 'f') | Key::Ctrl('f') | Key::Page { up: false } => top + height,
                Key::Char('b') | Key::Ctrl('b') | Key::Page { up: true } => {
                    top.max(height) - height
                }
                Key::Char('g') | Key::Ctrl('a') => 0,
                Key::Char('G') | Key::Ctrl('e') => last,
                _ => top,
            }
            .min(last);
        }
        top = top.min(last);
        let end = rows.len().min(top + height);
        let keys = format!("{}-{end} of {} · q back · space b j k g G move", top + 1, rows.len());
        let mut text = Text::new();
        rows[top..end].iter().for_each(|row| text.line(row.clone()));
        screen::write(Stream::Tty, b"\x1b[H\x1b[J");
        let text = text.then(&Text::styled(Style::Spelled, keys).fit(columns));
        screen::show(&text).cannot("use the terminal")?;
        keyboard.wait(terminal, None)?;
    }
}
