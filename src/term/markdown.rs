//! Draws Markdown as it streams in. Work is done a line at a time, so it stays linear, and anything
//! that is not understood is shown as it was written.

use super::text::{Style, Text, table_within};

/// A longer line is drawn in parts, which bounds the search for a closing marker.
const LONGEST_LINE: usize = 4096;
/// A longer table is lined up in parts.
const LONGEST_TABLE: usize = 100;

/// A fenced code block.
#[derive(Clone)]
struct Fence {
    marker: String,
    is_diff: bool,
}

#[derive(Clone, Default)]
pub struct Markdown {
    line: String,
    /// Whether the start of `line` was already drawn.
    is_continued: bool,
    has_begun: bool,
    /// Blank lines are drawn as one, and only between others.
    owes_gap: bool,
    fence: Option<Fence>,
    table: Vec<String>,
}

impl Markdown {
    /// Returns the lines that `chunk` finishes.
    pub fn push(&mut self, chunk: &str, columns: usize) -> Text {
        let mut drawn = Text::new();
        for character in chunk.chars() {
            let is_long = self.line.len() >= LONGEST_LINE + if character == ' ' { 0 } else { 200 };
            if character == '\n' || is_long {
                drawn = drawn.then(&self.end_line(columns));
                self.is_continued = character != '\n';
            }
            if character != '\n' && !(is_long && character == ' ') {
                self.line.push(character);
            }
        }
        drawn
    }

    /// Returns the rest, and makes this ready for a new text.
    pub fn finish(&mut self, columns: usize) -> Text {
        let line = if self.line.is_empty() { Text::new() } else { self.end_line(columns) };
        line.then(&std::mem::take(self).end_table(columns))
    }

    /// The rows of what is not finished yet.
    pub fn preview(&self, columns: usize) -> Vec<Text> {
        let rest = self.clone().finish(columns);
        if rest.is_empty() { Vec::new() } else { rest.rows(columns) }
    }

    fn end_line(&mut self, columns: usize) -> Text {
        let line = std::mem::take(&mut self.line);
        if self.fence.is_none() && line.trim().is_empty() {
            self.owes_gap = self.has_begun;
            return self.end_table(columns);
        }
        self.has_begun = true;
        let gap = if std::mem::take(&mut self.owes_gap) { "\n" } else { "" };
        Text::from(gap).then(&self.draw(line, columns))
    }

    fn draw(&mut self, line: String, columns: usize) -> Text {
        let content = line.trim_start();
        if let Some(fence) = &self.fence {
            let marker = &fence.marker;
            let closes = content.starts_with(marker)
                && content.trim_end().trim_matches(['`', '~']).is_empty();
            let style = match line.bytes().next() {
                _ if closes => Style::Dim,
                Some(b'+') if fence.is_diff => Style::Good,
                Some(b'-') if fence.is_diff => Style::Bad,
                _ => Style::Code,
            };
            self.fence.take_if(|_| closes);
            // Code is neither wrapped nor indented, so that it can be copied.
            return Text::styled(style, line).plain("\n");
        }
        if self.is_continued {
            return inline(&line, Style::Plain).hang(&Text::new(), columns);
        }
        if content.starts_with('|') && self.table.len() < LONGEST_TABLE {
            self.table.push(line);
            return Text::new();
        }
        let before = self.end_table(columns);
        let language = content.trim_start_matches(['`', '~']);
        let marker = &content[..content.len() - language.len()];
        if marker.len() >= 3 && !language.contains('`') {
            self.fence = Some(Fence { marker: marker.into(), is_diff: language.trim() == "diff" });
            return before.with(Style::Dim, line).plain("\n");
        }
        before.then(&block(&line, columns))
    }

    fn end_table(&mut self, columns: usize) -> Text {
        let lines = std::mem::take(&mut self.table);
        let is_rule = |line: &String| line.chars().all(|character| "|-: ".contains(character));
        let has_headings = lines.get(1).is_some_and(is_rule);
        let rows = lines.iter().enumerate().filter(|&(at, _)| !(has_headings && at == 1));
        let lined_up = table_within(
            columns,
            rows.map(|(at, line)| {
                let style = if has_headings && at == 0 { Style::Bold } else { Style::Plain };
                // No line holds a newline, so one can stand in for an escaped bar.
                let line = line.trim().replace("\\|", "\n");
                let cells = line.trim_start_matches('|').split_terminator('|');
                cells.map(|cell| inline(&cell.trim().replace('\n', "|"), style)).collect()
            }),
        );
        if lined_up.rows(usize::MAX).iter().all(|row| row.width() <= columns) {
            return lined_up;
        }
        lines.iter().fold(Text::new(), |text, line| text.then(&block(line, columns)))
    }
}

/// A heading, rule, quotation, list item or line of prose.
fn block(line: &str, columns: usize) -> Text {
    let content = line.trim_start();
    let indent = Text::from(&line[..line.len() - content.len()].replace('\t', "    "));
    let (first, rest) = content.split_once(' ').unwrap_or((content, ""));
    let is_all =
        |allowed: fn(char) -> bool, text: &str| !text.is_empty() && text.chars().all(allowed);
    let is_number = |text| is_all(|character| character.is_ascii_digit(), text);
    let (marker, style, body) = match first {
        "---" | "***" | "___" if rest.is_empty() => ("─".repeat(columns.min(40)), Style::Plain, ""),
        _ if rest.is_empty() && first != ">" => (String::new(), Style::Plain, content),
        "-" | "*" | "+" => ("• ".into(), Style::Plain, rest),
        ">" => ("▎ ".into(), Style::Italic, rest),
        _ if is_all(|c| c == '#', first) => (format!("{first} "), Style::Heading, rest),
        _ if first.strip_suffix(['.', ')']).is_some_and(is_number) => {
            (format!("{first} "), Style::Plain, rest)
        }
        _ => (String::new(), Style::Plain, content),
    };
    inline(body, style).hang(&indent.with(Style::Dim, marker), columns)
}

/// Code spans, emphasis and links. A link's address is always shown.
fn inline(line: &str, style: Style) -> Text {
    let (mut text, mut done, mut at) = (Text::new(), 0, 0);
    // A marker with no partner here has none further on either.
    let mut unmatched = Vec::new();
    while let Some(found) = line[at..].find(['`', '*', '[']) {
        let (before, rest) = line.split_at(at + found);
        let marker = &rest[..rest.len() - rest.trim_start_matches(&rest[..1]).len()];
        at = before.len() + marker.len();
        let is_in_word = marker.starts_with('*')
            && before.ends_with(|c: char| c.is_alphanumeric() || "/.\\".contains(c));
        let is_loose = marker.starts_with('*') && line[at..].starts_with([' ', '.', '/']);
        if is_in_word || is_loose || unmatched.contains(&marker) {
            continue;
        }
        match span(marker, &line[at..], style) {
            Some((inner, after)) => {
                text = text.with(style, &before[done..]).then(&inner);
                (done, at) = (line.len() - after.len(), line.len() - after.len());
            }
            None if marker == "[" && line[at..].contains("](") => {}
            None => unmatched.push(marker),
        }
    }
    text.with(style, &line[done..])
}

/// The span that `marker` opens, and what follows it.
fn span<'a>(marker: &str, rest: &'a str, style: Style) -> Option<(Text, &'a str)> {
    if marker == "[" {
        let (label, rest) = rest.split_once(']')?;
        let (address, after) = rest.strip_prefix('(')?.split_once(')')?;
        let link = Text::styled(style, label).with(Style::Dim, format!(" ({address})"));
        return address.contains("://").then_some((link, after));
    }
    let (inner, after) = rest.split_once(marker)?;
    match marker {
        _ if marker.starts_with('`') => Some((Text::styled(Style::Code, inner), after)),
        _ if inner.ends_with(' ') || after.starts_with(char::is_alphanumeric) => None,
        "*" => Some((inline(inner, Style::Italic), after)),
        "**" | "***" => Some((inline(inner, Style::Bold), after)),
        _ => None,
    }
}
