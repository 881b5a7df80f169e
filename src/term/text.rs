//! Styled text that is safe to show.

use super::sanitise::{is_invisible, sanitise, spelling};
use super::width::{char_width, is_mark, width};
use crate::redact;

const TAB: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Bold,
    Dim,
    Italic,
    Heading,
    /// Commands, paths and other things to type.
    Code,
    Good,
    Warning,
    Bad,
    /// The spelling of a character that cannot be seen.
    Spelled,
}

impl Style {
    /// Only the terminal's own palette, which suits its background.
    fn parameters(self) -> Option<&'static str> {
        Some(match self {
            Self::Plain => return None,
            Self::Bold => "1",
            Self::Dim => "2",
            Self::Italic => "3",
            Self::Heading => "1;35",
            Self::Code => "36",
            Self::Good => "32",
            Self::Warning => "33",
            Self::Bad => "31",
            Self::Spelled => "7",
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    spans: Vec<(Style, String)>,
}

impl<S: AsRef<str>> From<S> for Text {
    fn from(text: S) -> Self {
        Self::styled(Style::Plain, text)
    }
}

impl Text {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn styled(style: Style, text: impl AsRef<str>) -> Self {
        Self::new().with(style, text)
    }

    /// One line in which every character can be seen. Only secrets known by their exact value are
    /// masked: a pattern could be made to cover part of a command.
    pub fn exact(style: Style, text: &str) -> Self {
        let mut line = Self::new();
        // How many marks may still follow. On anything but a letter, or piled up, they could
        // disguise it or cover the rows nearby.
        let mut marks_left: u8 = 0;
        for character in redact::known(text).chars() {
            let is_mark = is_mark(character);
            match character {
                '\t' => line.push_inert(Style::Dim, "→   "),
                _ if is_invisible(character) || is_mark && marks_left == 0 => {
                    line.push_inert(Style::Spelled, &spelling(character));
                }
                _ => line.push_inert(style, character.encode_utf8(&mut [0; 4])),
            }
            marks_left = match character.is_alphabetic() {
                _ if is_mark => marks_left.saturating_sub(1),
                true => 3,
                false => 0,
            };
        }
        line
    }

    /// For what the person is typing, and for parts of JSON that was masked whole.
    pub(super) fn unredacted(style: Style, text: &str) -> Self {
        let mut inert = Self::new();
        inert.push_inert(style, &sanitise(text));
        inert
    }

    pub fn push(&mut self, style: Style, text: impl AsRef<str>) {
        // In this order, since dropping a colour sequence can join the halves of a secret.
        self.push_inert(style, &redact::all(&sanitise(text.as_ref())));
    }

    #[must_use]
    pub fn with(mut self, style: Style, text: impl AsRef<str>) -> Self {
        self.push(style, text);
        self
    }

    #[must_use]
    pub fn plain(self, text: impl AsRef<str>) -> Self {
        self.with(Style::Plain, text)
    }

    #[must_use]
    pub fn then(mut self, more: &Text) -> Self {
        more.spans.iter().for_each(|(style, text)| self.push_inert(*style, text));
        self
    }

    /// Adds `line` and a newline.
    pub fn line(&mut self, line: impl Into<Text>) {
        *self = std::mem::take(self).then(&line.into());
        self.push_inert(Style::Plain, "\n");
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|(_, text)| width(text)).sum()
    }

    /// Breaks into rows of at most `columns`, anywhere. No character is dropped.
    pub fn rows(&self, columns: usize) -> Vec<Text> {
        self.break_rows(columns, false)
    }

    /// Breaks into rows of at most `columns`, at spaces where possible.
    pub fn wrap(&self, columns: usize) -> Vec<Text> {
        self.break_rows(columns, true)
    }

    /// Wraps into whole lines that line up after `lead`.
    #[must_use]
    pub fn hang(&self, lead: &Text, columns: usize) -> Text {
        let margin = lead.width().min(columns / 2);
        let mut text = lead.clone();
        for (at, row) in self.wrap(columns - margin).into_iter().enumerate() {
            text.push_inert(Style::Plain, &" ".repeat(if at == 0 { 0 } else { margin }));
            text.line(row);
        }
        text
    }

    /// With a newline at the end, unless it has one or is empty.
    #[must_use]
    pub fn ended(mut self) -> Text {
        if self.spans.last().is_some_and(|(_, text)| !text.ends_with('\n')) {
            self.push_inert(Style::Plain, "\n");
        }
        self
    }

    /// The first row, with an ellipsis if there is more.
    #[must_use]
    pub fn fit(&self, columns: usize) -> Text {
        let mut rows = self.rows(columns);
        if rows.len() > 1 {
            return rows[0].rows(columns.saturating_sub(1)).swap_remove(0).with(Style::Dim, "…");
        }
        rows.pop().unwrap_or_default()
    }

    /// The characters to write, with escape sequences for the styles if `coloured`.
    pub fn render(&self, coloured: bool) -> String {
        let mut rendered = String::new();
        for (style, text) in &self.spans {
            match style.parameters().filter(|_| coloured) {
                Some(parameters) => rendered.extend(["\x1b[", parameters, "m", text, "\x1b[0m"]),
                None => rendered.push_str(text),
            }
        }
        rendered
    }

    fn push_inert(&mut self, style: Style, text: &str) {
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some((last, span)) if *last == style => span.push_str(text),
            _ => self.spans.push((style, text.into())),
        }
    }

    fn break_rows(&self, columns: usize, at_spaces: bool) -> Vec<Text> {
        let collect = |cells: &[(Style, char)]| {
            let mut row = Text::new();
            cells.iter().for_each(|(style, c)| row.push_inert(*style, c.encode_utf8(&mut [0; 4])));
            row
        };
        let (mut rows, mut cells, mut used) = (Vec::new(), Vec::new(), 0);
        for (style, text) in &self.spans {
            for character in text.replace('\t', TAB).chars() {
                let is_full = used > 0 && used + char_width(character) > columns;
                if character == '\n' || is_full && at_spaces && character == ' ' {
                    rows.push(collect(&std::mem::take(&mut cells)));
                    used = 0;
                    continue;
                }
                if is_full {
                    let space = cells.iter().rposition(|&(_, c)| c == ' ');
                    let space = space.filter(|&at| at_spaces && at > cells.len() / 3);
                    rows.push(collect(&cells[..space.unwrap_or(cells.len())]));
                    cells.drain(..space.map_or(cells.len(), |at| at + 1));
                    used = cells.iter().map(|&(_, c)| char_width(c)).sum();
                }
                cells.push((*style, character));
                used += char_width(character);
            }
        }
        if !cells.is_empty() || rows.is_empty() {
            rows.push(collect(&cells));
        }
        rows
    }
}

/// Colours a unified diff. As on a card, only known values are masked.
pub fn diff(unified: &str) -> Text {
    let mut text = Text::new();
    for (style, line) in diff_lines(&redact::known(&sanitise(unified))) {
        text.push_inert(style, line);
        text.push_inert(Style::Plain, "\n");
    }
    text
}

pub(super) fn diff_lines(unified: &str) -> impl Iterator<Item = (Style, &str)> {
    // Inside a hunk, `--- x` is a removed line and not a heading, so the hunk's lines are counted.
    let mut left: usize = 0;
    unified.split_terminator('\n').map(move |line| {
        let (style, sides) = match line.bytes().next() {
            Some(b'@') => {
                let count = |range: &str| range.split_once(',').map_or(Ok(1), |(_, n)| n.parse());
                let counts = line.split(' ').skip(1).take(2).flat_map(count);
                left = counts.fold(0, usize::saturating_add);
                (Style::Code, 0)
            }
            _ if left == 0 && (line.starts_with("--- ") || line.starts_with("+++ ")) => {
                (Style::Bold, 0)
            }
            Some(b'+') => (Style::Good, 1),
            Some(b'-') => (Style::Bad, 1),
            Some(b'\\') => (Style::Dim, 0),
            _ => (Style::Plain, 2),
        };
        left = left.saturating_sub(sides);
        (style, line)
    })
}

/// Lines up `rows` under `headings`, which may be empty. A cell is kept to one line.
pub fn table<C: Into<Text>>(headings: &[&str], rows: impl IntoIterator<Item = Vec<C>>) -> Text {
    let one_line = |cell: C| {
        let mut cell: Text = cell.into();
        cell.spans
            .iter_mut()
            .for_each(|(_, text)| *text = text.replace('\n', "␊").replace('\t', " "));
        cell
    };
    let mut lines = vec![headings.iter().map(|name| Text::styled(Style::Bold, name)).collect()];
    lines.extend(rows.into_iter().map(|row| row.into_iter().map(one_line).collect::<Vec<_>>()));
    let widest = |at| lines.iter().flat_map(|row| row.get(at)).map(Text::width).max().unwrap_or(0);
    let widths: Vec<_> = (0..lines.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
    let mut text = Text::new();
    for row in lines.iter().filter(|row| !row.is_empty()) {
        let mut gap = 0;
        for (cell, width) in row.iter().zip(&widths) {
            if !cell.is_empty() {
                text.push_inert(Style::Plain, &" ".repeat(std::mem::take(&mut gap)));
                text = text.then(cell);
            }
            gap += width - cell.width() + 2;
        }
        text.push_inert(Style::Plain, "\n");
    }
    text
}
