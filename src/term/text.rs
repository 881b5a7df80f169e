//! Styled text that is safe to show.

use super::Stream;
use super::sanitise::{is_invisible, sanitise, spell_controls, spelling};
use super::width::{char_width, is_mark, width};
use crate::redact;

const TAB: &str = "    ";
/// To fit a window, a table's column is not made narrower than this, nor than a word such as an id
/// or a time that is no longer than the next.
const NARROWEST_COLUMN: usize = 12;
const UNBROKEN_WORD: usize = 20;
const COLUMN_GAP: usize = 2;

type Cell = (Style, char);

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
        self.break_rows(columns, |_, room| (room, room))
    }

    /// Breaks into rows of at most `columns`, at spaces where possible.
    pub fn wrap(&self, columns: usize) -> Vec<Text> {
        self.break_rows(columns, |line, room| {
            let space = (room / 3 + 1..=room).rfind(|&at| line[at].1 == ' ');
            space.map_or((room, room), |at| (at, at + 1))
        })
    }

    /// As [`Self::wrap`], but a space at a break starts the next row, where it can be seen.
    pub(super) fn wrap_exactly(&self, columns: usize) -> Vec<Text> {
        self.break_rows(columns, |line, room| {
            let ends_word = |&at: &usize| line[at].1 == ' ' && line[at - 1].1 != ' ';
            let end = (room / 3 + 1..=room).rfind(ends_word).unwrap_or(room);
            (end, end)
        })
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

    /// `cut` gets a line and how many of its cells fit, which is at least one and not all. It says
    /// where the row ends, and where the next one starts.
    fn break_rows(&self, columns: usize, cut: fn(&[Cell], usize) -> (usize, usize)) -> Vec<Text> {
        let mut cells: Vec<Cell> = Vec::new();
        for (style, text) in &self.spans {
            cells.extend(text.replace('\t', TAB).chars().map(|character| (*style, character)));
        }
        let mut rows = Vec::new();
        for mut line in cells.split(|&(_, character)| character == '\n') {
            while let Some(room) = first_overflow(line, columns) {
                let (end, next) = cut(line, room);
                rows.push(Self::of_cells(&line[..end]));
                line = &line[next..];
            }
            rows.push(Self::of_cells(line));
        }
        if rows.len() > 1 {
            rows.pop_if(|last| last.is_empty());
        }
        rows
    }

    fn of_cells(cells: &[Cell]) -> Self {
        let mut row = Self::new();
        cells.iter().for_each(|(style, c)| row.push_inert(*style, c.encode_utf8(&mut [0; 4])));
        row
    }

    fn on_one_line(mut self) -> Self {
        for (_, text) in &mut self.spans {
            *text = text.replace('\n', "␊").replace('\t', " ");
        }
        self
    }
}

/// The first cell that does not fit. A row always takes one character, however wide.
fn first_overflow(line: &[Cell], columns: usize) -> Option<usize> {
    let mut used = 0;
    line.iter().position(|&(_, character)| {
        let is_first = used == 0;
        used += char_width(character);
        used > columns && !is_first
    })
}

/// Colours a unified diff. As on a card, nothing is dropped, and only known values are masked.
pub fn diff(unified: &str) -> Text {
    let mut text = Text::new();
    for (style, line) in diff_lines(&spell_controls(&redact::known(unified))) {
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

/// Lines up `rows` under `headings`, which may be empty. In a pipe, each row is one line.
pub fn table<C: Into<Text>>(headings: &[&str], rows: impl IntoIterator<Item = Vec<C>>) -> Text {
    let headings = headings.iter().map(|name| Text::styled(Style::Bold, name)).collect();
    let rows = rows.into_iter().map(|row| row.into_iter().map(C::into).collect());
    table_within(Stream::Out.columns(), [headings].into_iter().chain(rows))
}

/// The widest cells wrap, if that makes the table fit in `columns`.
pub(super) fn table_within(columns: usize, rows: impl Iterator<Item = Vec<Text>>) -> Text {
    let rows: Vec<Vec<_>> =
        rows.map(|row| row.into_iter().map(Text::on_one_line).collect()).collect();
    let widths = column_widths(&rows, columns);
    let mut text = Text::new();
    for row in rows {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, &room)| cell.wrap(room)).collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut gap = 0;
            for (cell, width) in cells.iter().zip(&widths) {
                let piece = cell.get(line).cloned().unwrap_or_default();
                if !piece.is_empty() {
                    text.push_inert(Style::Plain, &" ".repeat(std::mem::take(&mut gap)));
                    text = text.then(&piece);
                }
                gap += width.saturating_sub(piece.width()) + COLUMN_GAP;
            }
            text.push_inert(Style::Plain, "\n");
        }
    }
    text
}

fn column_widths(rows: &[Vec<Text>], columns: usize) -> Vec<usize> {
    let longest_word = |cell: &Text| cell.render(false).split(' ').map(width).max().unwrap_or(0);
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let (mut whole, mut least) = (vec![0; count], vec![0; count]);
    for (at, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        whole[at] = cell.width().max(whole[at]);
        least[at] = longest_word(cell).min(UNBROKEN_WORD).max(least[at]);
    }
    let capped = |cap: usize| -> Vec<_> {
        whole.iter().zip(&least).map(|(&whole, &least)| whole.min(cap.max(least))).collect()
    };
    let gaps = count.saturating_sub(1) * COLUMN_GAP;
    let fits = |widths: &Vec<usize>| widths.iter().sum::<usize>() + gaps <= columns;
    (NARROWEST_COLUMN..=columns).rev().map(capped).find(fits).unwrap_or(whole)
}
